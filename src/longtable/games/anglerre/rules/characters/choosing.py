"""Choosing skills, aspects and stunts for a character who is being made."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import (
    Field,
    Form,
    Offer,
    Pick,
    Play,
    Preview,
    Refused,
    Rows,
    Values,
)
from longtable.games.anglerre.content import FIGURES, budget
from longtable.games.anglerre.content.kinds import stunt_summary
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import cast, fate, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.characters import building, gifts
from longtable.games.anglerre.state import Aspect, Figure, Held, State
from longtable.kit import count, listed
from longtable.kit.referee import REFEREE, tell


class ChooseSkills(Act):
    def _ratings(self, figure: Figure) -> range:
        return range(FIGURES.levels[figure.level].peak + 2, 0, -1)

    def form(self, state: State) -> Form:
        figure, level = state.figure(self.who), FIGURES.levels[state.figure(self.who).level]
        names = building.skill_names(state, figure)
        fields = [
            Rows(
                f"at{rating}",
                rung(rating),
                [Pick("skill", "Skill", names)],
                max=12,
                add=f"Add one at {rating:+}",
                folded=rating > level.peak,
                default=[{"skill": name} for name, has in self._draft(state).items() if has == rating],
            )
            for rating in self._ratings(figure)
        ]
        advice = (
            f"{level.points} points. A skill costs its rating, "
            "and each level needs more skills than the one above."
        )
        return Form(
            f"{figure.label}'s skills",
            fields,
            rule="LOA-046",
            button=cast.button(state, self.who, "Choose skills"),
            help=advice,
        )

    def _draft(self, state: State) -> dict[str, int]:
        """What it has, or else a usual pyramid to start from."""
        figure = state.figure(self.who)
        return (
            figure.skills
            if len(figure.skills) > 1
            else building.usual_skills(state, figure, building.build_of(figure))
        )

    def sample(self, state: State, rng: Random) -> Values:
        return {
            f"at{n}": [{"skill": name} for name, has in self._draft(state).items() if has == n]
            for n in self._ratings(state.figure(self.who))
        }

    def _skills(self, figure: Figure, answer: Values) -> dict[str, int]:
        chosen = [(row["skill"], rating) for rating in self._ratings(figure) for row in answer[f"at{rating}"]]
        if twice := [name for name, _ in chosen if sum(other == name for other, _ in chosen) > 1]:
            raise Refused(f"{twice[0]} is there twice.", rule="LOA-045")
        if (spent := budget.points(dict(chosen))) > (
            most := FIGURES.levels[figure.level].points + figure.earned
        ):
            raise Refused(
                f"That costs {spent} points, and {budget.a_character(figure.level)} has {most}.",
                rule="LOA-045",
            )
        building.require_pyramid(dict(chosen))
        return dict(chosen)

    def preview(self, view: State, **answer: Any) -> Preview:
        figure = view.figure(self.who)
        after = structs.replace(figure, skills=self._skills(figure, answer))
        boxes = (
            f"{sheet.boxes(after, 'Physical')} Physical and {sheet.boxes(after, 'Composure')} Composure boxes"
        )
        left, found = count(building.points_left(after), "point"), building.breaches(view, after)
        return Preview(" ".join([f"{left} left.", f"{boxes}.", *found]))

    def resolve(self, play: Play[State], **answer: Any) -> None:
        figure = play.state.figure(self.who)
        cast.set_skills(figure, self._skills(figure, answer), sheet.catalogue(play.state))
        tell(
            play,
            figure,
            "has "
            f"{listed(f'{name} {rating:+}' for name, rating in figure.skills.items()) or 'no skills yet'}.",
            rule="LOA-045",
        )


def reward(play: Play[State], figure: Figure) -> None:
    making = figure.making
    if making and making.on_the_fly and making.fate_gained < FIGURES.on_the_fly_fate:
        making.fate_gained += 1
        fate.gain(play, figure, 1, "Filling in the sheet")


class AddSkill(Act):
    pauses = False

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        names = [name for name in building.skill_names(state, figure) if name not in figure.skills]
        ratings = range(min(FIGURES.levels[figure.level].peak, building.points_left(figure)), 0, -1)
        fields = [
            Pick("skill", "Skill", names, default=names[0]),
            Pick("rating", "At", ratings, say=rung, default=ratings[-1]),
        ]
        return Form(
            f"{figure.label} turns out to have a skill",
            fields,
            rule="LOA-050",
            button=cast.button(state, self.who, "Add a skill"),
            help=f"{count(building.points_left(figure), 'point')} left.",
        )

    def resolve(self, play: Play[State], skill: str, rating: int) -> None:
        figure = play.state.figure(self.who)
        skills = figure.skills | {skill: rating}
        if (needed := budget.cheapest_pyramid(skills)) > (most := FIGURES.on_the_fly_points + figure.earned):
            raise Refused(
                f"A pyramid with that in it would cost {needed} points, and there are {most}.", rule="LOA-046"
            )
        cast.set_skills(figure, skills, sheet.catalogue(play.state))
        tell(play, figure, f"has {skill} at {rung(rating)}.", rule="LOA-050")


class AddAspect(Act):
    pauses = False

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        return Form(
            f"A new aspect for {figure.label}",
            building.aspect_fields(building.suggested_aspects(figure)[:6]),
            rule="LOA-047",
            button=cast.button(state, self.who, "Add an aspect"),
        )

    def resolve(self, play: Play[State], **answer: Any) -> None:
        figure = play.state.figure(self.who)
        figure.aspects.append(building.aspect_from(figure, answer))
        tell(play, figure, f"has {building.said(figure.aspects[-1])}.", rule="LOA-047")
        reward(play, figure)


class AddStunt(Act):
    pauses = False

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        advice = (
            "These are the ones whose prerequisites you meet. Each costs you 1 Fate point a game session."
        )
        return Form(
            f"Stunt {len(figure.taken) + 1} for {figure.label}",
            building.stunt_fields(state, figure),
            rule="LOA-051",
            button=cast.button(state, self.who, "Add a stunt"),
            help=advice,
        )

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return building.stunt_fields(view, view.figure(self.who), answer["group"], answer["stunt"])[1:]

    def preview(self, view: State, **answer: Any) -> Preview:
        figure = view.figure(self.who)
        stunt = building.stunt_from(view, figure, answer).stunt
        is_unskilled = budget.is_unskilled(stunt, cast.as_hero(figure), sheet.catalogue(view))
        return Preview(
            stunt_summary(stunt)
            + f" Without {stunt.group} it takes the Story Teller's leave." * is_unskilled,
            f"Take {stunt.name}",
        )

    def resolve(self, play: Play[State], **answer: Any) -> None:
        figure = play.state.figure(self.who)
        held = building.stunt_from(play.state, figure, answer)
        if held.stunt.origin == "ability" and self.seat != REFEREE:
            play.then(Sanction(self.seat, REFEREE, self.who, held))
        else:
            _take_stunt(play, figure, held)


def _take_stunt(play: Play[State], figure: Figure, held: Held) -> None:
    building.add_stunt(play.state, figure, held)
    tell(play, figure, f"takes {held.stunt.name}.", rule="LOA-051")
    gifts.gained(play, figure, held.stunt)
    reward(play, figure)


class Sanction(Offer[State]):
    """A special ability takes the Story Teller's leave."""

    who: str
    held: Held

    rule = "LOA-302"
    yes, no = "Allow it", "Refuse it"

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def question(self, state: State) -> str:
        figure = state.figure(self.who)
        return f"{figure.label} would take {self.held.stunt.name}, for {gifts.reason(figure)}"

    def terms(self, state: State) -> str:
        return self.held.stunt.about

    def accepted(self, play: Play[State]) -> None:
        _take_stunt(play, play.state.figure(self.who), self.held)

    def declined(self, play: Play[State]) -> None:
        play.say(f"The Story Teller does not allow {self.held.stunt.name}.", rule="LOA-302")


class TakeBack(Act):
    whim = 0.1

    def _things(self, figure: Figure) -> dict[str, Held | Aspect]:
        return {f"Stunt: {each.stunt.name}": each for each in figure.taken} | {
            f"Aspect: {each.text}": each for each in building.own_aspects(figure)
        }

    def form(self, state: State) -> Form:
        return Form(
            "Take back a choice",
            [Pick("what", "What", list(self._things(state.figure(self.who))))],
            rule="LOA-051",
            button=cast.button(state, self.who, "Take one back"),
        )

    def resolve(self, play: Play[State], what: str) -> None:
        figure = play.state.figure(self.who)
        thing = self._things(figure)[what]
        if isinstance(thing, Held):
            figure.stunts = building.without(play.state, figure, thing)
            building.drop_what_it_gave(play.state, figure)
        else:
            figure.aspects.remove(thing)
        tell(
            play,
            figure,
            f"gives up {thing.stunt.name if isinstance(thing, Held) else building.said(thing)}.",
            rule="LOA-051",
        )
