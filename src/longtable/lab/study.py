"""The questions that the lab answers. Each plays some variants of a subject on the same seeds."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from longtable.engine import Number
from longtable.engine.errors import Denied, Malformed, Refused
from longtable.lab.crews import Crew
from longtable.lab.findings import Findings, Variant, in_percent, in_points, variant_of, with_interval
from longtable.lab.simulation import Run, play
from longtable.lab.subject import Subject, Value

MOST_VALUES = 24
MOST_STEPS = 12
"""A range with more numbers in it than this is sampled at even steps."""
NEAR_ENOUGH = 0.01
MOST_MISSES = 10
"""How far a search looks from a number that the game refuses, for one that it takes."""


class Arm(NamedTuple):
    label: str
    value: Value | None
    run: Run

    @property
    def chance(self) -> float:
        return self.run.costs.won.bit_count() / self.run.tally.games


class Study:
    """How does the subject go?"""

    swept: str | None = None
    target: float | None = None

    def __init__(self, subject: Subject, games: int, seed: int) -> None:
        self.subject = subject
        self.games = games
        self.seed = seed
        self.arms = self._first_arms()
        self.base = self.arms[0]
        self._complete = False
        self._seconds = 0.0

    @property
    def played(self) -> int:
        return sum(arm.run.tally.games for arm in self.arms)

    @property
    def planned(self) -> int:
        """The most games that it will play."""
        return self.games * len(self.arms)

    @property
    def begun(self) -> list[Arm]:
        """The arms that the findings have variants for."""
        return [arm for arm in self.arms if arm.run.tally.games]

    def run(self, crew: Crew) -> Generator[None, None, None]:
        """Yields several times a second. To stop it, close it."""
        started = time.perf_counter()
        for _ in self._play(crew):
            self._seconds = time.perf_counter() - started
            yield
        self._complete = True

    def findings(self) -> Findings | None:
        """None until the base has played a game."""
        subject, arms = self.subject, self.begun
        if self.base not in arms:
            return None
        variants = [variant_of(*arm, self.base.run) for arm in arms]
        main = arms.index(self._main())
        bots = " against ".join(subject.bots)
        conditions = [f"{len(self.base.run.plan.setup.names)} seats", f"bots: {bots}", f"seed {self.seed}"]
        return Findings(
            title=f"{subject.game.title}: {subject.title}",
            conditions="; ".join([*self._fixed(), *conditions]),
            side=subject.side,
            seed=self.seed,
            falling=subject.game.lab.falling,
            swept=self.swept,
            target=self.target,
            verdict=self._verdict(variants, variants[main]),
            complete=self._complete,
            seconds=round(self._seconds, 6),
            base=arms.index(self.base),
            main=main,
            variants=variants,
        )

    def _arm(self, label: str, subject: Subject, value: Value | None = None) -> Arm:
        return Arm(label, value, Run.of(subject.plan(self.seed)))

    def _first_arms(self) -> list[Arm]:
        return [self._arm(self.subject.title, self.subject)]

    def _play(self, crew: Crew) -> Iterator[None]:
        return play([arm.run for arm in self.arms], self.games, crew)

    def _fixed(self) -> list[str]:
        return self.subject.differences()

    def _main(self) -> Arm:
        return self.base

    def _verdict(self, variants: Sequence[Variant], main: Variant) -> str:
        return f"The chance of a win for {self.subject.side} is {with_interval(main.chance)}."


class Comparison(Study):
    """What difference does it make?"""

    def __init__(self, subject: Subject, other: Subject, games: int, seed: int) -> None:
        self._other = other
        super().__init__(subject, games, seed)

    def _first_arms(self) -> list[Arm]:
        one, other = self.subject, self._other
        if one.side != other.side:
            raise Malformed(f"One variant is measured for {one.side} and the other for {other.side}.")
        if one.setup == other.setup:
            labels = ["As it stands", ", ".join(other.differences(one)) or "The same again"]
        else:
            labels = [one.title, ", ".join([other.title, *other.differences(one)])]
        return [self._arm(f"A: {labels[0]}", one), self._arm(f"B: {labels[1]}", other)]

    def _verdict(self, variants: Sequence[Variant], main: Variant) -> str:
        if (change := variants[-1].difference) is None:
            return "B has yet to finish a game."
        said = f"B changes the chance of a win for {self.subject.side} by {in_points(change)}."
        return said + " These games cannot tell that from no change." * (change.low <= 0 <= change.high)


class Sweep(Study):
    """How does it go at each value of a setting? Without `values`, its whole range is sampled."""

    def __init__(self, subject: Subject, name: str, values: Sequence[Value], games: int, seed: int) -> None:
        self._setting = subject.setting(name)
        self._values = values
        self._now = subject.stands_at(self._setting)
        self.swept = self._setting.field.label
        super().__init__(subject, games, seed)
        self.base = next((arm for arm in self.arms if arm.value == self._now), self.arms[0])

    def _first_arms(self) -> list[Arm]:
        field, values = self._setting.field, self._values
        if not values:
            values = (
                self._open_range() if isinstance(field, Number) else list(map(field.write, field.options))
            )
        if isinstance(values, range):
            values = _sampled(values)
        if len(values) > MOST_VALUES:
            raise Malformed(f"A sweep takes at most {MOST_VALUES} values, not {len(values)}.")
        values = list(dict.fromkeys(map(self._setting.read, values)))
        return [self._arm_at(value) for value in (sorted(values) if isinstance(field, Number) else values)]

    def _arm_at(self, value: Value) -> Arm:
        label = self._setting.say(value)
        try:
            return self._arm(label, self.subject.changed({self._setting.field.name: value}), value)
        except Denied as denial:
            raise Refused(f"“{self.swept}” cannot be {label}. {denial.message}") from denial

    def _open_range(self) -> range:
        """The numbers around its present one that the game will take."""
        field, now = self._setting.field, int(self._now)
        assert isinstance(field, Number)
        return range(self._furthest(now, field.min), self._furthest(now, field.max) + 1)

    def _furthest(self, taken: int, bound: int) -> int:
        tried = bound
        while tried != taken:
            try:
                self._arm_at(tried)
                taken = tried
            except Denied:
                bound = tried
            tried = taken + int((bound - taken) / 2)
        return taken

    def _fixed(self) -> list[str]:
        return [each for each in super()._fixed() if not each.startswith(f"{self.swept} = ")]

    def _verdict(self, variants: Sequence[Variant], main: Variant) -> str:
        low, high = (pick(variants, key=lambda each: each.chance.estimate) for pick in (min, max))
        said = f"The chance of a win for {self.subject.side} is"
        if low.chance.estimate == high.chance.estimate:
            return f"{said} {in_percent(low.chance.estimate)} at every value."
        best, worst = (f"{in_percent(each.chance.estimate)} at “{each.label}”" for each in (high, low))
        return f"{said} between {worst} and {best}."


class Search(Sweep):
    """Which value gives this chance? It tries both ends and the present one, and then halves the gap."""

    target: float

    def __init__(
        self, subject: Subject, name: str, values: Sequence[Value], target: float, games: int, seed: int
    ) -> None:
        self.target = target
        super().__init__(subject, name, values, games, seed)
        self._most_arms = len(self.arms) + (self._numbers[-1] - self._numbers[0]).bit_length()

    @property
    def planned(self) -> int:
        return self.games * (len(self.arms) if self._complete else self._most_arms)

    @property
    def _numbers(self) -> list[int]:
        return [int(arm.value or 0) for arm in self.arms]

    def _first_arms(self) -> list[Arm]:
        if not isinstance(self._setting.field, Number):
            raise Malformed(f"Only a number can be searched, and “{self.swept}” is a choice. Sweep it.")
        values = self._values or self._open_range()
        ends = [values[0], values[-1]] if isinstance(values, range) else values
        numbers = [int(self._setting.read(each)) for each in ends]
        least, most = min(numbers), max(numbers)
        return [self._arm_at(each) for each in sorted({least, most, min(max(int(self._now), least), most)})]

    def _play(self, crew: Crew) -> Iterator[None]:
        yield from super()._play(crew)
        while len(self.arms) < self._most_arms and (arm := self._next_arm()):
            self.arms = sorted([*self.arms, arm], key=lambda each: int(each.value or 0))
            yield from super()._play(crew)

    def _crossings(self) -> list[tuple[int, int]]:
        """The neighbouring numbers between which the chance passes the target, the nearest to hand first."""
        gaps = zip(
            pairwise(self._numbers), pairwise(arm.chance - self.target for arm in self.arms), strict=True
        )
        found = [gap for gap, (one, other) in gaps if one * other <= 0]
        return sorted(found, key=lambda gap: min(abs(end - int(self._now)) for end in gap))

    def _next_arm(self) -> Arm | None:
        if abs(self._main().chance - self.target) <= max(NEAR_ENOUGH, 1 / self.games):
            return None
        for low, high in self._crossings()[:1]:
            middle = (low + high) // 2
            near = range(max(low + 1, middle - MOST_MISSES), min(high, middle + MOST_MISSES))
            for number in sorted(near, key=lambda each: abs(each - middle)):
                with suppress(Denied):
                    return self._arm_at(number)
        return None

    def _main(self) -> Arm:
        """Of two that are as close, it is the smaller change."""
        most = max(arm.run.tally.games for arm in self.arms)
        arms = [arm for arm in self.begun if 2 * arm.run.tally.games > most]
        return min(arms, key=lambda a: (abs(a.chance - self.target), abs(int(a.value or 0) - int(self._now))))

    def _verdict(self, variants: Sequence[Variant], main: Variant) -> str:
        target = in_percent(self.target)
        answer = f"“{self.swept}” at {main.label}, which gives {with_interval(main.chance)}"
        if not self._complete:
            return f"The closest to {target} so far is {answer}."
        if main.chance.low <= self.target <= main.chance.high:
            return f"To make it {target}, set {answer}."
        if self._crossings():
            return f"The chance jumps past {target} between two values. The closest is {answer}."
        return (
            f"Nothing from {self._numbers[0]} to {self._numbers[-1]} gave {target}. The closest is {answer}."
        )


def between(first: int, last: int) -> range:
    """With both ends, in either order."""
    return range(min(first, last), max(first, last) + 1)


def _sampled(numbers: range) -> list[int]:
    first, last = numbers[0], numbers[-1]
    return [*range(first, last, max(1, -((first - last) // (MOST_STEPS - 1)))), last]
