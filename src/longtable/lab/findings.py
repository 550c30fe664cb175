"""What a study has found so far. Every report is drawn from this."""

from collections import Counter
from fractions import Fraction

from msgspec import Struct

from longtable.kit.words import percent
from longtable.lab.intervals import Estimate, Spread, difference, share, spread
from longtable.lab.simulation import Run
from longtable.lab.tally import Costs, Fate, Sample, Wins

_FATES = {Fate.WON: "a win", Fate.DRAWN: "a draw", Fate.UNFINISHED: "unfinished", Fate.LOST: "a loss"}


class Example(Struct, frozen=True):
    game: int
    """Counted from 1."""
    says: str


class Chances(Struct, frozen=True):
    by_side: dict[str, Estimate]
    by_bot: dict[str, Estimate]


class Variant(Struct, frozen=True, kw_only=True):
    games: int
    finished: int
    capped: int
    decisions: int
    wins: Wins
    endings: dict[str, int]
    label: str
    value: int | str | None
    """Of the setting that is swept."""
    chance: Estimate
    """That the side which is measured wins."""
    difference: Estimate | None
    """From the base variant's chance, on the same seeds."""
    chances: Chances
    falls: dict[str, Estimate]
    anyone_falls: Estimate | None
    everyone_falls: Estimate | None
    length: Spread
    spent: list[Spread]
    typical: Example
    worst: Example


class Findings(Struct, frozen=True, kw_only=True):
    title: str
    conditions: str
    side: str
    seed: int
    falling: str
    swept: str | None
    target: float | None
    verdict: str
    complete: bool
    seconds: float
    base: int
    """The place in `variants` of the one that the others are compared with."""
    main: int
    """That of the answer: the closest to the target, or else the base."""
    variants: list[Variant]


def variant_of(label: str, value: int | str | None, run: Run, base: Run) -> Variant:
    tally, costs, games = run.tally, run.costs, run.tally.games
    assert costs.worst is not None, "No game has been played."
    wins, lengths = tally.wins, Counter[int]()
    for sort, count in costs.sorts.items():
        lengths[sort.length] += count
    with_fallen = sum(count for sort, count in costs.sorts.items() if sort.fallen)
    pairs = 0 if run is base else min(games, base.tally.games)
    return Variant(
        games=games,
        finished=tally.finished,
        capped=tally.capped,
        decisions=tally.decisions,
        wins=Wins(dict(wins.by_side), dict(wins.by_bot), wins.draws),
        endings=dict(tally.endings),
        label=label,
        value=value,
        chance=share(costs.won.bit_count(), games),
        difference=difference(base.costs.won, costs.won, pairs) if pairs else None,
        chances=Chances(
            *({n: share(won, games) for n, won in by.items()} for by in (wins.by_side, wins.by_bot))
        ),
        falls={name: share(costs.falls[name], present) for name, present in costs.present.items()},
        anyone_falls=share(with_fallen, games) if costs.present else None,
        everyone_falls=share(costs.wipes, games) if costs.present else None,
        length=spread(costs.unit, lengths),
        spent=[spread(name, amounts) for name, amounts in costs.spent.items()],
        typical=_example(costs.typical(), costs),
        worst=_example(costs.worst, costs),
    )


def _example(sample: Sample, costs: Costs) -> Example:
    fate, fallen, length = sample.sort
    toll = f", with {fallen or 'none'} fallen" if costs.present else ""
    return Example(sample.number + 1, f"{_FATES[fate].capitalize()}{toll}. {costs.unit}: {length:,}.")


def in_percent(chance: float) -> str:
    return percent(Fraction(chance))


def with_interval(chance: Estimate) -> str:
    return f"{in_percent(chance.estimate)} ({in_percent(chance.low)} to {in_percent(chance.high)})"


def in_points(change: Estimate) -> str:
    estimate, low, high = (f"{100 * each:+z.1f}" for each in (change.estimate, change.low, change.high))
    return f"{estimate} points ({low} to {high})"
