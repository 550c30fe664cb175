"""The matrix of the Ordeal Record Sheet: the links that leave the situation possible to complete."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import Any, Literal

from msgspec import Struct, structs

from longtable.engine import Refused
from longtable.games.blood_red_sands.rules.narration import the
from longtable.games.blood_red_sands.state import Alignment, Element, Goal, Objective, Row, Situation

Part = Literal["objective", "extra", "second_extra", "edge", "alignment", "opens"]
PARTS: tuple[Part, ...] = ("objective", "extra", "second_extra", "edge", "alignment", "opens")

OPPOSE = Objective(name="Oppose", tale="Make {target} fail.", goal=Goal.OPPOSE, rule="BRS-051")
SURVIVE = Objective(name="Survive", tale="Come through alive.", goal=Goal.SURVIVE, rule="BRS-052")
_SIDES = (Alignment.ALIGNED, Alignment.OPPOSED)


class Link(Struct, frozen=True):
    """One turn of the draft: a Faction, by name, is given one thing."""

    part: Part
    row: str
    value: Any
    target: str = ""


def aim(row: Row, target: str = "") -> str:
    """A Faction's Objective, in words."""
    return row.objective.tale.replace("{target}", target or the(row.target)) if row.objective else ""


def _on_offer(situation: Situation, part: Part) -> Sequence[Any]:
    match part:
        case "objective":
            return situation.objectives or [OPPOSE, SURVIVE]
        case "extra":
            return situation.extras
        case "second_extra":
            return situation.second_extras
        case "edge":
            return list(dict.fromkeys(situation.edges))
        case "alignment":
            placed = [row.alignment for row in situation.rows if row.is_locked]
            unplaced = [each for each in _SIDES if each not in placed]
            return [*unplaced, Alignment.NEUTRAL] if unplaced else []
        case "opens":
            return [] if any(row.opens and row.is_locked for row in situation.rows) else [True]


def links(situation: Situation, part: Part) -> Iterator[Link]:
    """The legal ones of a kind."""
    values = _on_offer(situation, part)
    rows = values and [row.id for row in situation.rows if part == "opens" or getattr(row, part) is None]
    if not rows:
        return
    names = [row.id for row in situation.rows] if part == "objective" else []
    locked = [row.id for row in situation.rows if row.is_locked] if names else []
    leaves_a_way: dict[tuple[object, ...], bool] = {}
    for value in values:
        has_target = part == "objective" and value.goal is not SURVIVE.goal
        bearing = value if part == "alignment" else getattr(value, "thematic", None)
        for row in rows:
            for target in [other for other in names if other != row] if has_target else [""]:
                link = Link(part, row, value, target)
                if part == "objective" and _against_objective(situation, link):
                    continue
                # All that bears on the rest of the draft, so that links that are alike are tried once.
                gist = row, "" if target in locked else target, bearing
                if gist not in leaves_a_way:
                    leaves_a_way[gist] = not _dead_end(situation, link)
                if leaves_a_way[gist]:
                    yield link


def open_parts(situation: Situation) -> list[Part]:
    return [part for part in PARTS if next(links(situation, part), None)]


def objection(situation: Situation, link: Link) -> Refused | None:
    """Why a link cannot be made, if it cannot."""
    refusal = _against_objective(situation, link) if link.part == "objective" else None
    return refusal or _dead_end(situation, link)


def _is_harmless(situation: Situation, link: Link) -> bool:
    """Whether a link locks no Faction in, and leaves alone all else that `_obstacle` looks at."""
    if link.part == "alignment" or (link.part == "extra" and situation.reserved):
        return False
    if not (situation.row(link.row).is_locked and situation.row(link.target or link.row).is_locked):
        return False
    return link.part not in ("objective", "extra") or link.value.thematic or _has_a_theme(situation)


def _has_a_theme(situation: Situation) -> bool:
    """Whether a Thematic element is sure to be used."""
    for row in situation.rows:
        for element in (row.faction, row.objective, row.extra) if row.is_locked else ():
            if element and element.thematic:
                return True
    return bool(situation.geography and situation.geography.thematic)


def _dead_end(situation: Situation, link: Link) -> Refused | None:
    if _is_harmless(situation, link):
        return None
    trial = structs.replace(situation, rows=list(map(structs.replace, situation.rows)))
    _write(trial, link)
    first = None
    for cast in _casts(trial):
        if not (reason := _obstacle(trial, cast)):
            return None
        first = first or reason
    return first or Refused(f"That would lock in more than {situation.players} Factions.", rule="BRS-049")


def _against_objective(situation: Situation, link: Link) -> Refused | None:
    row, target, rows = link.row, link.target, situation.rows
    if target == row:
        return Refused(f"{row} cannot be its own target.", rule="BRS-048")
    if link.value.goal is SURVIVE.goal:
        if all(other.target != row for other in rows):
            return Refused(f"Nobody targets {row}, so it has nothing to Survive.", rule="BRS-052")
        if any(other.objective == SURVIVE for other in rows):
            return Refused("Another Faction already has the Objective to Survive.", rule="BRS-050")
    if link.value.goal is OPPOSE.goal:
        opposed = {other.id: other.target for other in rows if other.objective == OPPOSE}
        if opposed.get(target) == row:
            return Refused(f"{target} Opposes {row}, and two cannot Oppose each other.", rule="BRS-051")
        if target in opposed.values():
            return Refused(f"Another Faction already Opposes {target}.", rule="BRS-050")
    return None


def _write(situation: Situation, link: Link) -> None:
    """The lists are replaced and not changed, so that a shallow copy can try a link."""
    row = situation.row(link.row)
    setattr(row, link.part, link.value)
    row.is_locked = True
    if link.target:
        row.target, situation.row(link.target).is_locked = link.target, True
    if link.part in ("objective", "extra", "second_extra", "edge"):
        left = list(getattr(situation, f"{link.part}s"))
        if link.value in left:
            left.remove(link.value)
        setattr(situation, f"{link.part}s", left)


def _casts(situation: Situation) -> Iterator[list[Row]]:
    """Every way to choose one Faction for each player that keeps those already locked in."""
    locked = [row for row in situation.rows if row.is_locked]
    if len(locked) == situation.players:
        yield locked
    elif len(locked) < situation.players:
        spare = [row for row in situation.rows if not row.is_locked]
        for more in combinations(spare, situation.players - len(locked)):
            yield [*locked, *more]


def _obstacle(situation: Situation, cast: list[Row]) -> Refused | None:
    """What would keep the situation from being completed with these Factions (BRS-G12)."""
    alignments, unplaced = [row.alignment for row in cast], []
    for side in _SIDES:
        if side not in alignments:
            unplaced.append(side)
        elif alignments.count(side) > 1:
            return Refused(f"Only one Faction can be {side}.", rule="BRS-044")
        elif side in situation.reserved and cast[alignments.index(side)].extra:
            return _reserved(situation, side)
    if alignments.count(None) < len(unplaced):
        return Refused("One Faction must be Aligned, and one Opposed.", rule="BRS-044")
    if situation.reserved:
        waiting = [side for side in unplaced if side in situation.reserved]
        if sum(row.alignment is None and row.extra is None for row in cast) < len(waiting):
            return _reserved(situation, waiting[0])
    for element in _usable(situation, cast):
        if element and element.thematic:
            return None
    return Refused("That leaves no room for a Thematic element, and one must be used.", rule="BRS-053")


def _reserved(situation: Situation, side: Alignment) -> Refused:
    return Refused(f"The {side} Faction's Extra must be {situation.reserved[side]}.", rule="BRS-207")


def _usable(situation: Situation, cast: list[Row]) -> list[Element | None]:
    """The elements that these Factions have, and those that they still have room for."""
    usable: list[Element | None] = [situation.geography]
    lack_objective = lack_extra = 0
    for row in cast:
        usable += row.faction, row.objective, row.extra
        lack_objective += row.objective is None
        lack_extra += row.extra is None
    if lack_objective:
        usable += situation.objectives
    if lack_extra > len(situation.reserved):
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
        parts = [row.id for cast in casts for row in cast]
        situation.rows = [row for row in situation.rows if row.id in parts]
        for row in situation.rows:
            row.is_locked = parts.count(row.id) == len(casts)
            if row.is_locked and row.alignment and row.alignment in situation.reserved:
                row.extra = situation.reserved.pop(row.alignment)
                forced.append(Link("extra", row.id, row.extra))
        if (link := _only_link(situation)) is None:
            break
        forced.append(link)
    if not _on_offer(situation, "alignment"):
        for row in situation.rows:
            row.alignment = row.alignment or Alignment.NEUTRAL
    return forced, [row for row in before if row.id not in parts]
