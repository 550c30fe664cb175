"""Special actions that mend or hearten a unit while the battle goes on."""

from collections.abc import Sequence

from longtable.engine import Play
from longtable.games.anglerre.content import GRADES, TRACKS
from longtable.games.anglerre.content.constructs.figures import REPAIR
from longtable.games.anglerre.content.effects import Procedure, Track
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.battles import field, manoeuvres, personnel
from longtable.games.anglerre.rules.battles.personnel import LEADERSHIP
from longtable.games.anglerre.rules.battles.tactic import Tactic, as_unit
from longtable.games.anglerre.rules.constructs import parts, posts, repairs
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.state import Figure, Holder, Part, Roll, Side, State
from longtable.games.anglerre.state.craft import ABOARD
from longtable.kit import an, count
from longtable.kit.referee import tell


def _mender(state: State, unit: Figure) -> Side | None:
    """The best who is not busy steering or fighting, with the help of a friend's repair team."""
    crew = unit.as_craft.crew
    free = [
        side
        for who, side in repairs.menders(state, unit).items()
        if crew.get(who, REPAIR) in (REPAIR, ABOARD)
    ]
    if not free:
        return None
    side = free[0]
    side.backers = [each.id for each in personnel.backers(state, unit) if each.id != side.who]
    if side.who != unit.id:
        side.aboard, side.also = unit.id, REPAIR
    tenders = [each for each in field.comrades(state, unit) if parts.perk(each, "repair team")]
    side.given += [Part(each.label, each.skills[REPAIR]) for each in tenders[:1]]
    return side


def _clear(play: Play[State], unit: Figure, track: Track, boxes: int, rule: str) -> None:
    boxes = min(boxes, sheet.marked(unit, track))
    unit.stress[track] = sheet.marked(unit, track) - boxes
    tell(
        play,
        unit,
        f"clears {count(boxes, parts.TRACK_NAMES[track] + ' box', parts.TRACK_NAMES[track] + ' boxes')}.",
        rule=rule,
    )


class DamageControl(Tactic):
    says, rule = "Repair a consequence", "LOA-429"
    about = "It gets one try. After a failure, only a yard can mend it."

    def __init__(self, grade: Grade) -> None:
        self.grade = grade

    @property
    def id(self) -> str:
        return f"Repair{self.grade}"

    def label(self, target: Holder) -> str:
        return f"Repair {an(self.grade)} consequence"

    def _jobs(self, unit: Figure) -> list[Card]:
        return [
            each for each in repairs.jobs(unit) if each.aspect.wound and each.aspect.wound.grade == self.grade
        ]

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return [unit] * bool(self._jobs(unit) and _mender(state, unit))

    def _repair(self, state: State, unit: Figure) -> tuple[Roll, rolls.Outcome]:
        side = _mender(state, unit)
        assert side is not None
        return repairs.field_repair(state, unit, self._jobs(unit)[-1], side, in_battle=True)

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        return self._repair(state, unit)[0]

    def outcome(self, state: State, unit: Figure) -> rolls.Outcome:
        return self._repair(state, unit)[1]


class ShoreUp(Tactic):
    says, rule = "Shore up the latest damage", "LOA-H69"
    counts_shifts = True
    about = "Every 2 shifts clear a Structural box that was marked in the last exchange."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return [unit] * bool(field.station(state, unit).fresh and _mender(state, unit))

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        side = _mender(state, unit)
        assert side is not None
        return self.contest(unit, target, side, 0, needs=1)

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        assert roll is not None
        _clear(
            play,
            unit,
            "Physical",
            min((roll.shifts + 1) // 2, field.station(play.state, unit).fresh),
            self.rule,
        )


def _war_lord(state: State, unit: Figure, does: Procedure) -> Side | None:
    for hand in posts.aboard(state, unit):
        if stunts.knack(hand, does):
            side = personnel.for_a_hand(
                state, unit, hand, LEADERSHIP, personnel.own_side(state, unit, LEADERSHIP, ["acting"])
            )
            personnel.grant(state, side, "orders" if hand is personnel.general_of(state, unit) else "unit")
            return side
    return None


def _in_earshot(state: State, unit: Figure) -> list[Figure]:
    return [unit, *field.comrades(state, unit)]


class Inspire(manoeuvres.Outwit):
    says, rule, is_hostile = "Make a speech to {}", "LOA-448", False
    about = "It gets an aspect, and a free tag on it."
    words = "Inspired"

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return _in_earshot(state, unit) if _war_lord(state, unit, "inspires") else ()

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        side = _war_lord(state, unit, "inspires")
        assert side is not None
        side.facts.append("manoeuvre")
        return self.contest(unit, target, side, 0)


class RallyUnit(Tactic):
    says, rule = "Rally {}", "LOA-448"
    counts_shifts = True
    about = "Every 2 shifts clear a box of its worse track."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        near = _in_earshot(state, unit) if _war_lord(state, unit, "rallies") else ()
        return [
            each for each in near if any(each.stress.values()) and each.as_craft.build in ("troops", "party")
        ]

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        side = _war_lord(state, unit, "rallies")
        assert side is not None
        return self.contest(unit, target, side, 0, needs=1)

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        assert roll is not None
        worse = max(TRACKS, key=lambda track: sheet.marked(as_unit(target), track))
        _clear(play, as_unit(target), worse, (roll.shifts + 1) // 2, self.rule)


TACTICS = [*map(DamageControl, GRADES[:-1]), ShoreUp(), Inspire(), RallyUnit()]
