"""A clash of two constructs that is settled with one roll."""

from collections.abc import Sequence

from longtable.engine import Field, Form, Pick, Play, Preview, Prompt, Refused, Values
from longtable.games.anglerre.content.constructs.figures import SYSTEMS
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.rules.constructs.damage import inflict
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.kit import choose, count, pick
from longtable.kit.referee import tell

_STAKES: dict[str, str] = {
    "Physical": "Structural stress",
    "Composure": "Morale stress",
    "escape": "Getting away, or a manoeuvre",
}


def rivals(state: State, *, is_hero: bool) -> list[Figure]:
    return [each for each in parts.constructs(state) if each.is_hero == is_hero and each.skills]


def _equivalent(unit: Figure, other: Figure, skill: str) -> str:
    """The same skill or, if it has none, its best of that group."""
    group = next((each.fitting.group for each in parts.working(unit, skill)), "general")
    alike = [each.skill for each in parts.working(other) if each.fitting.group == group != "general"]
    return skill if skill in other.skills else next(iter(alike), SYSTEMS)


class QuickClash(Prompt[State]):
    whim = 0.02

    def _skills(self, units: Sequence[Figure]) -> Field:
        skills = list(dict.fromkeys(skill for each in units for skill in each.skills))
        return Pick("skill", "With", skills, default=skills[0])

    def form(self, state: State) -> Form:
        ours = rivals(state, is_hero=True)
        fields = [
            pick("unit", "The heroes'", ours),
            pick("other", "Against", rivals(state, is_hero=False)),
            self._skills(ours),
            choose("stake", "The winner's shifts are for", _STAKES),
        ]
        return Form("Settle a clash with one roll", fields, rule="LOA-416", button="A quick clash", rare=True)

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return [self._skills([answer["unit"]])] if answer["unit"] else ()

    def _roll(self, state: State, unit: Figure, other: Figure, skill: str) -> Roll:
        if skill not in unit.skills:
            raise Refused(f"{unit.label} has no {skill}.", rule="LOA-416")
        sides = [
            posts.side_for(state, unit, skill, ["acting"]),
            posts.side_for(state, other, _equivalent(unit, other, skill), ["acting"]),
        ]
        return reckon(state, Roll(title=f"{unit.label} against {other.label}", rule="LOA-416", sides=sides))

    def preview(self, view: State, unit: Figure, other: Figure, skill: str, stake: str) -> Preview:
        return Preview(attacks.forecast(view, self._roll(view, unit, other, skill)))

    def resolve(self, play: Play[State], unit: Figure, other: Figure, skill: str, stake: str) -> None:
        track: Track | None = (
            "Physical" if stake == "Physical" else "Composure" if stake == "Composure" else None
        )
        rolls.begin(play, self._roll(play.state, unit, other, skill), Clashed(track))


class Clashed(rolls.Outcome):
    track: Track | None

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, stress = play.state, abs(roll.margin)
        winner, loser = (state.figure(each.who) for each in roll.sides[:: 1 if roll.succeeds else -1])
        tell(play, winner, f"has the better of it, by {count(stress, 'shift')}.", rule="LOA-416")
        if self.track is None or not stress:
            return
        while stress >= sheet.boxes_left(loser, self.track) and (
            slots := sheet.free_slots(state, loser, self.track)
        ):
            slot = next(
                (each for each in slots if stress - each.absorbs < sheet.boxes_left(loser, self.track)),
                slots[-1],
            )
            inflict(play, loser, slot, self.track, by=winner.id)
            stress = max(stress - slot.absorbs, 0)
        loser.stress[self.track] = min(
            sheet.marked(loser, self.track) + stress, sheet.boxes(loser, self.track)
        )
        loser.out = "" if sheet.boxes_left(loser, self.track) else "beaten"
        tell(
            play,
            loser,
            f"takes {stress} {parts.TRACK_NAMES[self.track]} stress"
            + ", and is beaten" * bool(loser.out)
            + ".",
            rule="LOA-416",
        )
