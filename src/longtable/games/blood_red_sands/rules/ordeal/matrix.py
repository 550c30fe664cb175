"""The matrix of the Ordeal Record Sheet: the links that leave the situation possible to complete."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import Any, Literal, NamedTuple

from msgspec import structs

from longtable.engine import Refused
from longtable.games.blood_red_sands.rules.narration import the
from longtable.games.blood_red_sands.state import Alignment, Element, Goal, Objective, Row, Situation

Part = Literal["objective", "extra", "second_extra", "edge", "alignment", "opens"]
PARTS: tuple[Part, ...] = ("objective", "extra", "second_extra", "edge", "alignment", "opens")

OPPOSE = Objective(name="Oppose", tale="Make {target} fail.", goal=Goal.OPPOSE, rule="BRS-051")
SURVIVE = Objective(name="Survive", tale="Come through alive.", goal=Goal.SURVIVE, rule="BRS-052")
_SIDES = (Alignment.ALIGNED, Alignment.OPPOSED)


class Link(NamedTuple):
    """One turn of the draft: a Faction, by name, is given one thing."""

    part: Part
    row: str
    value: Any
    target: str = ""


def aim(row: Row, target: str = "") -> str:
    """A Faction's Objective, in words."""
    return row.objective.tale.replace("{target}", target or the(row.target)) if row.objective else ""


def _on_offer(situation: Situation, part: Part) -> Sequence[Any]:
    rows = [row for row in situation.rows if row.is_locked]
    unplaced = [each for each in _SIDES if all(row.alignment is not each for row in rows)]
    offers: dict[Part, Sequence[Any]] = {
        "objective": situation.objectives or [OPPOSE, SURVIVE],
        "extra": situation.extras,
        "second_extra": situation.second_extras,
        "edge": list(dict.fromkeys(situation.edges)),
        "alignment": [*unplaced, Alignment.NEUTRAL] if unplaced else [],
        "opens": [] if any(row.opens for row in rows) else [True],
    }
    return offers[part]


def links(situation: Situation, part: Part) -> Iterator[Link]:
    """The legal ones of a kind."""
    rows = [row for row in situation.rows if part == "opens" or getattr(row, part) is None]
    for value in _on_offer(situation, part):
        for row in rows:
            has_target = part == "objective" and value.goal is not Goal.SURVIVE
            for target in [other.id for other in situation.rows if other is not row] if has_target else [""]:
                if not objection(situation, link := Link(part, row.id, value, target)):
                    yield link


def open_parts(situation: Situation) -> list[Part]:
    return [part for part in PARTS if next(links(situation, part), None)]


def objection(situation: Situation, link: Link) -> Refused | None:
    """Why a link cannot be made, if it cannot."""
    if link.part == "objective" and (refusal := _against_objective(situation, link)):
        return refusal
    trial = structs.replace(situation, rows=[structs.replace(each) for each in situation.rows])
    _write(trial, link)
    reasons = [_obstacle(trial, cast) for cast in _casts(trial)]
    if not reasons:
        return Refused(f"That would lock in more than {situation.players} Factions.", rule="BRS-049")
    return reasons[0] if all(reasons) else None


def _against_objective(situation: Situation, link: Link) -> Refused | None:
    row, target, rows = link.row, link.target, situation.rows
    if target == row:
        return Refused(f"{row} cannot be its own target.", rule="BRS-048")
    if link.value.goal is Goal.SURVIVE:
        if all(other.target != row for other in rows):
            return Refused(f"Nobody targets {row}, so it has nothing to Survive.", rule="BRS-052")
        if any(other.objective == SURVIVE for other in rows):
            return Refused("Another Faction already has the Objective to Survive.", rule="BRS-050")
    if link.value.goal is Goal.OPPOSE:
        opposed = {other.id: other.target for other in rows if other.objective == OPPOSE}
        if opposed.get(target) == row:
            return Refused(f"{target} Opposes {row}, and two cannot Oppose each other.", rule="BRS-051")
        if target in opposed.values():
            return Refused(f"Another Faction already Opposes {target}.", rule="BRS-050")
    return None


def _write(situation: Situation, link: Link) -> None:
    """The lists are replaced and not changed, so that a shallow copy can try a link."""
    setattr(situation.row(link.row), link.part, link.value)
    if link.target:
        situation.row(link.row).target = link.target
    for row in situation.rows:
        row.is_locked |= row.id in (link.row, link.target)
    if link.part in ("objective", "extra", "second_extra", "edge"):
        left = list(getattr(situation, f"{link.part}s"))
        if link.value in left:
            left.remove(link.value)
        setattr(situation, f"{link.part}s", left)


def _casts(situation: Situation) -> Iterator[list[Row]]:
    """Every way to choose one Faction for each player that keeps those already locked in."""
    locked = [row for row in situation.rows if row.is_locked]
    if len(locked) <= situation.players:
        spare = [row for row in situation.rows if not row.is_locked]
        yield from (locked + list(more) for more in combinations(spare, situation.players - len(locked)))


def _obstacle(situation: Situation, cast: list[Row]) -> Refused | None:
    """What would keep the situation from being completed with these Factions (BRS-G12)."""
    unplaced = []
    for side in _SIDES:
        holders = [row for row in cast if row.alignment is side]
        if len(holders) > 1:
            return Refused(f"Only one Faction can be {side}.", rule="BRS-044")
        if holders and holders[0].extra and side in situation.reserved:
            return _reserved(situation, side)
        unplaced += [] if holders else [side]
    blank = [row for row in cast if row.alignment is None]
    if len(blank) < len(unplaced):
        return Refused("One Faction must be Aligned, and one Opposed.", rule="BRS-044")
    waiting = [side for side in unplaced if side in situation.reserved]
    if sum(row.extra is None for row in blank) < len(waiting):
        return _reserved(situation, waiting[0])
    if not any(element.thematic for element in _usable(situation, cast)):
        return Refused("That leaves no room for a Thematic element, and one must be used.", rule="BRS-053")
    return None


def _reserved(situation: Situation, side: Alignment) -> Refused:
    return Refused(f"The {side} Faction's Extra must be {situation.reserved[side]}.", rule="BRS-207")


def _usable(situation: Situation, cast: list[Row]) -> list[Element]:
    """The elements that these Factions have, and those that they still have room for."""
    linked = [each for row in cast for each in (row.faction, row.objective, row.extra)]
    usable: list[Element] = [each for each in [situation.geography, *linked] if each]
    if any(row.objective is None for row in cast):
        usable += situation.objectives
    if sum(row.extra is None for row in cast) > len(situation.reserved):
        usable += situation.extras
    return usable


def _only_link(situation: Situation) -> Link | None:
    """One that is the last of its kind, and so no choice."""
    for part in PARTS:
        if len(found := list(islice(links(situation, part), 2))) == 1:
            return found[0]
    return None


def make(situation: Situation, link: Link | None) -> tuple[list[Link], list[Row]]:
    """Make a legal link, or none, and all it forces. Returns the links forced and the Factions dropped."""
    forced, before = [], situation.rows
    while True:
        if link:
            _write(situation, link)
        casts = [cast for cast in _casts(situation) if not _obstacle(situation, cast)]
        situation.rows = [row for row in situation.rows if any(row in cast for cast in casts)]
        for row in situation.rows:
            row.is_locked = all(row in cast for cast in casts)
            if row.is_locked and row.alignment and row.alignment in situation.reserved:
                row.extra = situation.reserved.pop(row.alignment)
                forced.append(Link("extra", row.id, row.extra))
        if (link := _only_link(situation)) is None:
            break
        forced.append(link)
    if not _on_offer(situation, "alignment"):
        for row in situation.rows:
            row.alignment = row.alignment or Alignment.NEUTRAL
    return forced, [row for row in before if row not in situation.rows]
