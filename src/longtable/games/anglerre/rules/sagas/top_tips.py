"""The Story Teller's notes: what the party is good at, an outline, and extras who grow as they are needed."""

from longtable.engine import Form, Pick, Play, Prompt, Refused, Text
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.rules.basics import aspects, cast, sheet
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.kit import listed, pick
from longtable.kit.referee import REFEREE, tell

RULE = "LOA-464"


def peaks(hero: Figure) -> list[tuple[str, int]]:
    return sorted(hero.skills.items(), key=lambda each: -each[1])[: SAGA.peak_skills]


def missing(state: State) -> list[str]:
    return [skill for skill in sheet.SKILLS if all(hero.skills.get(skill, 0) < 1 for hero in state.party)]


class Outline(Prompt[State]):
    whim = 0.01
    pauses = False

    def form(self, state: State) -> Form:
        fields = [
            Text(f"beat{number}", beat, [state.saga.outline.get(beat, "To be decided.")], max=200)
            for number, beat in enumerate(SAGA.beats)
        ]
        advice = "Only you see it. Begin with any beat. One that you leave empty stays as it was."
        return Form(
            "Outline the adventure", fields, rule=RULE, button="Write an outline", help=advice, rare=True
        )

    def resolve(self, play: Play[State], **answer: str) -> None:
        written = {beat: answer[f"beat{number}"] for number, beat in enumerate(SAGA.beats)}
        play.state.saga.outline |= {beat: words for beat, words in written.items() if words}
        play.say("You note down your outline.", rule=RULE, to=[REFEREE])


def extras(state: State) -> list[Figure]:
    return [each for each in state.foes if each.tier in ("named", "extra") and not each.out]


class FleshOut(Prompt[State]):
    whim = 0.01
    pauses = False

    def form(self, state: State) -> Form:
        fields = [
            pick("figure", "Who", extras(state)),
            Pick("skill", "A skill", sheet.SKILLS, optional=True),
            Pick("rating", "At", range(1, 9), say=rung, default=2, when=("skill", sheet.SKILLS)),
            Text("aspect", "An aspect", ["Was Not Always a Guard"], max=80),
        ]
        return Form(
            "Fill a blank on an extra's sheet", fields, rule=RULE, button="Flesh out an extra", rare=True
        )

    def resolve(self, play: Play[State], figure: Figure, skill: str | None, rating: int, aspect: str) -> None:
        if not (skill or aspect):
            raise Refused("Choose a skill, or write an aspect.", rule=RULE)
        if skill in figure.skills or aspects.named(figure, aspect):
            raise Refused(f"That is on {figure.label}'s sheet already.", rule=RULE)
        if skill:
            cast.set_skills(figure, figure.skills | {skill: rating}, sheet.catalogue(play.state))
        if aspect:
            aspects.place(play, figure, Aspect(text=aspect))
        gains = [*([f"{skill} at {rung(rating)}"] if skill else ()), *[f"“{aspect}”"] * bool(aspect)]
        tell(play, figure, f"turns out to have {listed(gains)}.", rule=RULE)
