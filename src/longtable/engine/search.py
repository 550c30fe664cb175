"""The search behind `sharp`: try a few moves in the same imagined futures, and keep the best.

It counts simulated moves and never time, so a seed repeats. It reads the position only through the seat's
view and the pending steps, which are public.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from math import ceil, log2, sqrt, tanh
from random import Random
from statistics import fmean
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from longtable.engine import forms
from longtable.engine.chance import Chance
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow, Open
from longtable.engine.position import Habits, Result
from longtable.engine.steps import Prompt, SeatId

S = TypeVar("S")

FEWEST_FUTURES = 4
"""With fewer, nothing can be said of the noise."""
SETTLED = 40
"""After so many futures with one score, more would teach nothing."""
LONGEST = 8
"""No playout may take more than one part in this many of the budget."""
SHORTEST = 24
"""But it may always take this many moves."""
_STRIDES = [sqrt(n) % 1 for n in range(2, 400) if all(n % (k * k) for k in range(2, 20))]
"""The roots of square-free numbers, so that no two rolls keep step."""

PlayOne = Callable[[Flow, SeatId, Chance, Random], bool]
"""Makes a seat's next move in a playout, and says whether there was one to make."""


@dataclass(frozen=True, kw_only=True)
class Outlook(Generic[S]):
    """How far to play on from a move, and how to judge where that leads."""

    lead: Callable[[S], float] = lambda state: 0.0
    """How well the seat stands in an unfinished game, as the logarithm of the odds that it wins."""
    until: Callable[[S, Prompt[S]], bool] = lambda state, prompt: False
    """Whether a playout stops here, given the next question."""
    budget: int = 1000
    """How many moves may be simulated. A live table multiplies it."""
    margin: float = 1.0
    """By how many standard errors another move must beat the usual one."""


class Candidate(NamedTuple):
    chosen: Open
    answer: forms.Wire
    why: str = ""


class Verdict(NamedTuple):
    best: Candidate
    tried: int
    """How many legal moves were compared."""
    playouts: int


@dataclass
class _Trial:
    candidate: Candidate
    scores: list[float] = field(default_factory=list)
    """One for each future that it has been played in, in order."""
    is_legal: bool = True
    sure: dict[bytes, float | None] = field(default_factory=dict)
    """Its score in each world where that owed nothing to luck."""


class _Luck(Chance):
    """The dice of one future, laid out so that a few futures are a fair sample.

    From each pair of futures to the next, every roll moves round its die by a fixed irrational share. Within
    a pair, one rolls low wherever the other rolls high.
    """

    def __init__(self, seed: int, future: int) -> None:
        self.is_used = False
        self.for_bots = seed + future + 1
        self._start, self._strides = Random(seed).random, cycle(_STRIDES)
        self._pair, self._is_mirrored = divmod(future, 2)

    def roll(self, sides: int) -> int:
        self.is_used = True
        below = int((self._start() + self._pair * next(self._strides)) % 1 * sides)
        return sides - below if self._is_mirrored else below + 1


class Search:
    """One decision of one seat."""

    def __init__(
        self, flow: Flow, seat: SeatId, outlook: Outlook[Any], play_one: PlayOne, rng: Random, effort: float
    ) -> None:
        self._flow, self._seat, self._outlook, self._play_one = flow, seat, outlook, play_one
        self._view = flow.game.view(flow.position.state, seat)
        self._seed = rng.getrandbits(48)
        self._budget = round(outlook.budget * effort)
        self._worlds: list[bytes] = []
        self._spent = self._playouts = 0

    def compare(self, candidates: Sequence[Candidate], *, favours_first: bool) -> Verdict:
        """Successive halving. The likeliest candidates come first, as the budget may not reach the last."""
        trials = self._audition(candidates)
        if not trials:
            return Verdict(candidates[0], 0, self._playouts)
        usual = trials[0] if favours_first and trials[0].candidate is candidates[0] else None
        rivals = [trial for trial in trials if trial is not usual]
        rounds = ceil(log2(len(rivals))) + 1 if rivals else 0
        for left in range(rounds, 0, -1):
            self._play_round([usual, *rivals] if usual else rivals, (self._budget - self._spent) // left)
            rivals.sort(key=lambda trial: -fmean(trial.scores))
            del rivals[ceil(len(rivals) / 2) :]
        stands = usual and not (rivals and self._is_better(rivals[0], usual))
        return Verdict((usual if usual and stands else rivals[0]).candidate, len(trials), self._playouts)

    def _audition(self, candidates: Sequence[Candidate]) -> list[_Trial]:
        """The legal ones among as many as half the budget can give two playouts each."""
        trials: list[_Trial] = []
        for candidate in candidates:
            if len(trials) > 1 and self._spent > self._budget // 2:
                break
            self._play_pair(trial := _Trial(candidate))
            trials += [trial] * trial.is_legal
        return trials

    def _play_round(self, trials: Sequence[_Trial], moves: int) -> None:
        """Play them all in further futures, while these moves last and there is anything to learn."""
        limit = self._spent + moves
        while len(trials) > 1 and not _are_settled(trials):
            is_short = len(trials) == 2 and len(trials[0].scores) < FEWEST_FUTURES
            if self._spent + len(trials) * self._spent / self._playouts > limit and not is_short:
                return
            self._spent += 1  # Even if every score is known already.
            for trial in trials:
                self._play_pair(trial)

    def _play_pair(self, trial: _Trial) -> None:
        """A playout that has met no chance is not played again in the same world."""
        world = self._world(len(trial.scores) // 2)
        for _ in range(2):
            luck = _Luck(self._seed, len(trial.scores))
            score = trial.sure[world] if world in trial.sure else self._play(trial.candidate, world, luck)
            if not luck.is_used:
                trial.sure[world] = score
            trial.is_legal &= score is not None
            trial.scores.append(score or 0.0)

    def _play(self, candidate: Candidate, world: bytes, luck: _Luck) -> float | None:
        """What a move is worth in one future, or None if it is refused there."""
        flow, rng = Flow(self._flow.game, self._flow.game.decode(world)), Random(luck.for_bots)
        self._spent += 2  # The copy costs about as much as a move.
        try:
            if (chosen := _same_question(flow, candidate.chosen)) is None:
                return None
            flow.answer(chosen, forms.read(flow.form(chosen).fields, candidate.answer), luck, is_heard=False)
        except Refused:
            return None
        self._playouts += 1
        for _ in range(max(SHORTEST, self._budget // LONGEST)):
            if not (prompt := flow.next_prompt) or self._outlook.until(flow.position.state, prompt):
                break
            self._spent += 1
            if not self._play_one(flow, prompt.seat, luck, rng):
                break
        if result := flow.position.result:
            return _score(result, self._seat)
        return (1 + tanh(self._outlook.lead(flow.position.state) / 2)) / 2

    def _world(self, number: int) -> bytes:
        """The position with its secrets made up, and with nobody's standing orders or real dice."""
        if number == len(self._worlds):
            position = self._flow.position
            state = self._flow.game.imagine(self._view, Random(f"{self._seed}/{number}"))
            habits = [Habits() for _ in position.habits]
            self._worlds.append(
                msgspec.json.encode(msgspec.structs.replace(position, state=state, habits=habits))
            )
        return self._worlds[number]

    def _is_better(self, rival: _Trial, usual: _Trial) -> bool:
        gains = _gains(rival, usual)
        mean = fmean(gains)
        variance = sum((gain - mean) ** 2 for gain in gains) / max(1, len(gains) - 1)
        return mean > 1e-9 + self._outlook.margin * sqrt(variance / len(gains))


def _gains(rival: _Trial, usual: _Trial) -> list[float]:
    """By how much the rival did better, in each future and its mirror image together."""
    each = [ours - theirs for ours, theirs in zip(rival.scores, usual.scores, strict=True)]
    return [(one + other) / 2 for one, other in zip(each[::2], each[1::2], strict=True)]


def _are_settled(trials: Sequence[_Trial]) -> bool:
    """Whether luck has made no difference to any of them, over enough futures to believe it."""
    return all(len(trial.scores) >= SETTLED and len(set(trial.scores)) == 1 for trial in trials)


def _same_question(flow: Flow, like: Open) -> Open | None:
    group = flow.required if like.required else flow.options if like.thread else flow.anytime
    return next((each for each in group(like.prompt.seat) if each.prompt == like.prompt), None)


def _score(result: Result, seat: SeatId) -> float:
    return 1.0 if seat in result.winners else 0.0 if result.winners or result.side else 0.5
