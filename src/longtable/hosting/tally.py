"""The dice page: each seat's rolls beside chance, from only those that a reader may know of."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct

from longtable.dice import fairness
from longtable.engine.position import Entry, Rolled
from longtable.engine.steps import SeatId
from longtable.hosting.snapshot import Snapshot
from longtable.store import rolls
from longtable.store.database import Store

_CHAT_DICE = {f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20, 100)} | {"d%": 100}


class DieTally(Struct):
    """One roller's rolls of one kind of die: either the `real` ones, or those that the table rolled."""

    sides: int
    real: bool
    rolls: int
    counts: list[int]
    """How often each face came up, from 1."""
    mean: float
    fair_mean: float
    finding: fairness.Finding
    says: str


class Overall(Struct):
    """All of a roller's `real` dice, or all those that the table rolled, if they are of several kinds."""

    real: bool
    rolls: int
    finding: fairness.Finding
    says: str


class RollerTally(Struct):
    seat: SeatId | None
    """None for the dice that belong to no seat."""
    name: str
    dice: list[DieTally]
    overall: list[Overall]


class Tally(Struct):
    rollers: list[RollerTally]


def read(now: Snapshot, reader: SeatId | None, store: Store) -> Tally:
    """This blocks."""
    in_chat = (each for entry in rolls.in_chat(store, now.terms.id) for each in _thrown(entry))
    return count([*rolls.in_play(store, now.terms.id), *in_chat], now.names, reader)


def _thrown(entry: Entry) -> Iterator[Rolled]:
    """Every face that fell, those that were dropped or rolled again too."""
    for die in entry.throw.dice if entry.throw else ():
        if sides := _CHAT_DICE.get(die.die):
            faces = [int(face) for face in re.findall(r"\d{1,9}", die.shown)]
            yield Rolled(entry.by, [sides] * len(faces), faces, seen_by=entry.to)


def count(rolled: Iterable[Rolled], names: list[str], reader: SeatId | None) -> Tally:
    seen: dict[tuple[int, bool, SeatId | None], Counter[int]] = defaultdict(Counter)
    for each in rolled:
        if each.seen_by is None or reader in each.seen_by:
            for sides, face in zip(each.sides, each.faces, strict=False):
                if sides > 1 and 1 <= face <= sides <= fairness.MOST_SIDES:
                    seen[sides, each.real, each.by][face] += 1
    rollers = {
        seat: RollerTally(seat, name, [], []) for seat, name in [*enumerate(names), (None, "The table")]
    }
    among = len(seen) + sum(kinds > 1 for kinds in Counter((real, by) for _, real, by in seen).values())
    for (sides, real, by), faces in sorted(seen.items(), key=lambda item: item[0][:2]):
        rollers.get(by, rollers[None]).dice.append(_tally(sides, real, faces, among))
    for roller in rollers.values():
        roller.overall = list(_overall(roller.dice, among))
    return Tally([each for each in rollers.values() if each.dice])


def _overall(dice: list[DieTally], among: int) -> Iterator[Overall]:
    for real in (False, True):
        if len(counts := [each.counts for each in dice if each.real is real]) > 1:
            yield Overall(real, sum(map(sum, counts)), *fairness.judge_together(counts, among))


def _tally(sides: int, real: bool, faces: Counter[int], among: int) -> DieTally:
    counts = [faces[face] for face in range(1, sides + 1)]
    verdict = fairness.judge(counts, among)
    return DieTally(sides, real, faces.total(), counts, fairness.mean(counts), (sides + 1) / 2, *verdict)
