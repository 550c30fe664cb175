"""What is kept of the games played. It is the same however they were cut into batches."""

from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct

from longtable.engine.lab import Toll
from longtable.lab.playout import Playout

MOST_NAMES = 24
"""Heroes or resources. A game that makes up new names as it goes must not fill the memory."""


class Wins(Struct):
    by_side: dict[str, int]
    by_bot: dict[str, int]
    draws: int = 0


class Tally(Struct, kw_only=True):
    """The counts that `longtable simulate --json` begins with."""

    games: int = 0
    finished: int = 0
    capped: int = 0
    decisions: int = 0
    seconds: float = 0.0
    wins: Wins
    endings: dict[str, int] = {}

    def count(self, playout: Playout, winning_bot: str) -> None:
        self.games += 1
        self.decisions += playout.decisions
        if playout.result is None:
            return
        self.finished += 1
        self.capped += playout.result.capped
        if how := playout.result.how:
            self.endings[how] = self.endings.get(how, 0) + 1
        if (side := playout.result.side) is None:
            self.wins.draws += 1
        else:
            self.wins.by_side[side] += 1
            self.wins.by_bot[winning_bot] += 1

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.finished += other.finished
        self.capped += other.capped
        self.decisions += other.decisions
        self.wins.draws += other.wins.draws
        for side, wins in other.wins.by_side.items():
            self.wins.by_side[side] += wins
        for bot, wins in other.wins.by_bot.items():
            self.wins.by_bot[bot] += wins
        endings = Counter(self.endings) + Counter(other.endings)
        self.endings = dict(sorted(endings.items(), key=lambda each: (-each[1], each[0])))


class Fate(IntEnum):
    """How a game went for the side that is measured, the best first."""

    WON = 0
    DRAWN = 1
    UNFINISHED = 2
    LOST = 3


class Sort(NamedTuple):
    """Games of one sort are alike, as far as choosing a typical one goes."""

    fate: Fate
    fallen: int
    length: int


class Sample(NamedTuple):
    """One game, which can be played again from its number."""

    number: int
    sort: Sort
    cost: int = 0

    @property
    def badness(self) -> tuple[int, ...]:
        return self.sort.fate, self.sort.fallen, self.cost, -self.number


@dataclass
class Costs:
    """What the games did to one side, counted by value and not by game, but for one bit each in `won`."""

    games: int = 0
    won: int = 0
    present: Counter[str] = field(default_factory=Counter)
    falls: Counter[str] = field(default_factory=Counter)
    wipes: int = 0
    unit: str = ""
    spent: dict[str, Counter[int]] = field(default_factory=dict)
    sorts: Counter[Sort] = field(default_factory=Counter)
    firsts: dict[Sort, int] = field(default_factory=dict)
    worst: Sample | None = None

    def count(self, number: int, playout: Playout, side: str, before: Toll, after: Toll) -> None:
        fallen = [name for name, has_fallen in after.fallen.items() if has_fallen]
        spent = {name: total - before.spent.get(name, 0) for name, total in after.spent.items()}
        length = after.length - before.length if after.unit else playout.decisions
        sort = Sort(_fate(playout, side), len(fallen), length)
        self.won |= (sort.fate is Fate.WON) << self.games
        self.games += 1
        self.present.update(after.fallen.keys())
        self.falls.update(fallen)
        self.wipes += 0 < len(fallen) == len(after.fallen)
        self.unit = self.unit or after.unit or "Decisions"
        for name, amount in spent.items():
            self.spent.setdefault(name, Counter())[amount] += 1
        self.sorts[sort] += 1
        self.firsts.setdefault(sort, number)
        self._consider(Sample(number, sort, next(iter(spent.values()), 0)))

    def add(self, later: "Costs") -> None:
        self.won |= later.won << self.games
        self.games += later.games
        for name, games in later.present.items():
            if name in self.present or len(self.present) < MOST_NAMES:
                self.present[name] += games
                self.falls[name] += later.falls[name]
        self.wipes += later.wipes
        self.unit = self.unit or later.unit
        for name, amounts in later.spent.items():
            if name in self.spent or len(self.spent) < MOST_NAMES:
                self.spent.setdefault(name, Counter()).update(amounts)
        self.sorts.update(later.sorts)
        for sort, number in later.firsts.items():
            self.firsts.setdefault(sort, number)
        if later.worst:
            self._consider(later.worst)

    def typical(self) -> Sample:
        """It has the commonest fate and, among such games, the middle number of fallen and length."""
        fate = max(Fate, key=lambda each: sum(n for sort, n in self.sorts.items() if sort.fate is each))
        alike = sorted(sort for sort in self.sorts if sort.fate is fate)
        fallen = self._middle(alike).fallen
        sort = self._middle([each for each in alike if each.fallen == fallen])
        return Sample(self.firsts[sort], sort)

    def _middle(self, sorts: list[Sort]) -> Sort:
        left = (sum(self.sorts[sort] for sort in sorts) + 1) // 2
        return next(sort for sort in sorts if (left := left - self.sorts[sort]) <= 0)

    def _consider(self, sample: Sample) -> None:
        if self.worst is None or sample.badness > self.worst.badness:
            self.worst = sample


def _fate(playout: Playout, side: str) -> Fate:
    if playout.result is None:
        return Fate.UNFINISHED
    return {side: Fate.WON, None: Fate.DRAWN}.get(playout.result.side, Fate.LOST)
