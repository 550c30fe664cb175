"""Units of one kind that join, grow a scale, and part again."""

from collections.abc import Sequence
from copy import deepcopy

from msgspec import structs

from longtable.engine import Entries, Play
from longtable.games.anglerre.content import TRACKS
from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.figures import WAREHOUSING, YARD
from longtable.games.anglerre.content.constructs.shapes import Construct, Fitted, Legend
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.battles import field, generals
from longtable.games.anglerre.rules.battles.tactic import Tactic, as_unit
from longtable.games.anglerre.rules.constructs import parts, sheets
from longtable.games.anglerre.state import Figure, Holder, Roll, State
from longtable.games.anglerre.state.battle import Doings, Station
from longtable.games.anglerre.state.table import MOST_GREAT
from longtable.kit.referee import tell

_NUMBERS = "Strength in Numbers"


def scaled_up(written: Construct, entries: Entries) -> Construct:
    """The next scale's pyramid, filled with its own skills in their order, and then more of its weapon."""
    grown = structs.replace(written, scale=written.scale + 1, combined=True, structural=0, morale=0, earned=0)
    pyramid = YARD.sizes[grown.scale].pyramids[grown.advanced]
    ratings = [rating for rating, number in enumerate(pyramid, 1) for _ in range(number)][::-1]
    own = sorted(written.skills, key=lambda each: -each.rating)
    needed = [Fitted(skill=skill) for skill in budget.required(grown) if not budget.rated(written, skill)]
    arms = [
        each
        for each in own
        if entries.of("fitting")[each.skill].group == "offensive"
        and not entries.of("fitting")[each.skill].most
    ]
    waiting = [*own, *needed, *(arms[:1] or [Fitted(skill=WAREHOUSING)]) * len(ratings)]
    waiting, skills = waiting[: max(len(ratings), len(own) + len(needed))], []
    for rating in [*ratings, *[1] * len(waiting)][: len(waiting)]:
        caps = [budget.cap_of(entries.of("fitting")[each.skill], grown) or rating for each in waiting]
        place = next((n for n, cap in enumerate(caps) if cap >= rating), 0)
        skills.append(structs.replace(waiting.pop(place), rating=min(rating, caps[place])))
    more = [Legend(text=_NUMBERS)] * all(each.text != _NUMBERS for each in written.aspects)
    return structs.replace(grown, skills=skills, aspects=[*written.aspects, *more])


def recast(unit: Figure, written: Construct, members: int) -> None:
    """Regrouping never destroys a unit: it keeps a box on each track."""
    unit.as_craft.members = members
    entries = sheets.entries_of(unit)
    sheets.rewrite(unit, structs.replace(written, name=unit.called), entries)
    unit.stress = {track: min(marked, unit.boxes[track] - 1) for track, marked in unit.stress.items()}


def _kind(unit: Figure) -> object:
    craft = unit.as_craft
    return craft.build, unit.scale, [(each.id, each.rating) for each in craft.components]


def _is_at_hand(state: State, unit: Figure) -> bool:
    """It takes an order, and a headquarters to make the roll."""
    if not state.open_battle.is_mass or unit.as_craft.build in ("party", "building"):
        return False
    army = field.army(state, unit)
    has_an_order = army.orders > 0 or field.doings(state, unit).is_ordered
    return has_an_order and field.find(state, army.headquarters) is not None


class Regrouping(Tactic):
    rule, takes_an_order = "LOA-436", True

    def check(self, state: State, unit: Figure, target: Holder, scale: int) -> Roll:
        return self.contest(unit, target, generals.regrouping(state, field.party(unit)), scale)


class Combine(Regrouping):
    says = "Combine with {}"
    about = "Each member after the first is a box on both tracks, and ten make one unit of the next scale."

    def _total(self, unit: Figure, other: Figure) -> int:
        return unit.as_craft.members + other.as_craft.members

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return [
            each
            for each in (field.comrades(state, unit) if _is_at_hand(state, unit) else ())
            if _kind(each) == _kind(unit)
            if not (
                parts.damage(each)
                or parts.berthed(state, each)
                or each.id == field.army(state, each).headquarters
            )
            if self._total(unit, each) < WARFARE.scales_up or unit.scale + 1 in YARD.sizes
        ]

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        return self.check(
            state, unit, target, unit.scale + (self._total(unit, as_unit(target)) >= WARFARE.scales_up)
        )

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        state, other, craft = play.state, as_unit(target), unit.as_craft
        total, written = self._total(unit, other), structs.replace(sheets.sheet_of(unit), combined=True)
        unit.stress = {track: sheet.marked(unit, track) + sheet.marked(other, track) for track in TRACKS}
        if total >= WARFARE.scales_up:
            craft.made_of.append(written)
            recast(unit, scaled_up(written, sheets.entries_of(unit)), 1)
            tell(play, unit, f"takes in {other.label}, and is scale {unit.scale}.", rule="LOA-435")
        else:
            recast(unit, written, total)
            tell(play, unit, f"takes in {other.label}, and is {total} strong.", rule="LOA-435")
        if total > WARFARE.scales_up:
            other.stress = {}
            recast(other, written, total - WARFARE.scales_up)
            tell(play, other, f"is left with {total - WARFARE.scales_up}.", rule="LOA-H67")
        else:
            craft.crew |= other.as_craft.crew
            field.let_go(state, other)
            state.great.remove(other)
            del state.open_battle.stations[other.id]


class Divide(Regrouping):
    says = "Split in two"
    about = "A unit of ten goes back to its members' scale."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        craft = unit.as_craft
        return [unit] * bool(
            _is_at_hand(state, unit)
            and (craft.members > 1 or craft.made_of)
            and len(state.great) < MOST_GREAT
        )

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        return self.check(state, unit, target, unit.scale)

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        state, craft, marked = play.state, unit.as_craft, dict(unit.stress)
        written, total = (
            (sheets.sheet_of(unit), craft.members)
            if craft.members > 1
            else (craft.made_of.pop(), WARFARE.scales_up)
        )
        entries = sheets.entries_of(unit)
        other = sheets.figure_of(written, entries, is_hero=unit.is_hero, seat=unit.seat)
        other.called, other.zone, other.fate = unit.called, unit.zone, 0
        other.as_craft.made_of, other.as_craft.owner = deepcopy(craft.made_of), craft.owner
        unit.stress = {track: stress - stress // 2 for track, stress in marked.items()}
        other.stress = {track: stress // 2 for track, stress in marked.items()}
        recast(unit, written, total - total // 2)
        recast(other, written, total // 2)
        state.found(other)
        taken = [each.letter for each in state.great if each.called == unit.called]
        other.letter = next(str(n) for n in range(2, MOST_GREAT + 2) if str(n) not in taken)
        battle, own = state.open_battle, field.station(state, unit)
        battle.stations[other.id] = Station(
            doings=Doings(phases=["special"]), is_hidden=own.is_hidden, flees=own.flees
        )
        battle.raised += [other.id] * (unit.id in battle.raised)
        tell(play, unit, f"splits, and {other.label} takes the field.", rule=self.rule)


TACTICS = [Combine(), Divide()]
