"""Checking one scenario, trial after trial, until a fault is found."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Any

from longtable.engine.game import Scenario
from longtable.lab.check.audit import Audit
from longtable.lab.check.faults import Check, Failure, Fault
from longtable.lab.check.trial import Trial
from longtable.lab.check.walk import Walk
from longtable.lab.check.witness import Summons, Witness, summon
from longtable.lab.reference import load_game
from longtable.store.archive import Archive, Player, Record

MOST_MOVES = 5_000
MOST_LENGTHS = 10
"""A game is taken to be endless once it is past MOST_MOVES, and this many times its usual length."""
MOST_GAMES = 15
HASH_SEEDS = (1, 2)


@dataclass
class Report:
    games: int = 0
    moves: int = 0
    failure: Failure | None = None


def usual_games(scenario: Scenario[Any]) -> int:
    """How many games to check: 15 of up to 300 moves, 7 of 1,500, 3 of 15,000."""
    return min(MOST_GAMES, ceil(MOST_GAMES * sqrt(Scenario.moves / scenario.moves)))


def check_scenario(
    reference: str,
    scenario: str,
    *,
    games: int,
    seed: int,
    brief: bool = False,
    most_moves: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Report:
    """Check the game that `load_game` finds by `reference`. `progress` is told how many games have passed.

    With `brief`, no game is played at its full length.
    """
    game, report = load_game(reference), Report()
    usual_moves = game.scenario(scenario).moves
    most_moves = most_moves or max(MOST_MOVES, MOST_LENGTHS * usual_moves)
    summons = Summons(reference, scenario, seed, games, brief, most_moves)
    with ExitStack() as stack:
        witnesses = [stack.enter_context(summon(summons, hash_seed)) for hash_seed in HASH_SEEDS]
        for number in range(1, games + 1):
            outcome = _try(Trial.draw(game, scenario, seed, number, brief=brief), witnesses, most_moves)
            if isinstance(outcome, Failure):
                report.failure = outcome
                break
            report.games += 1
            report.moves += outcome
            if progress:
                progress(number)
    return report


def _try(trial: Trial, witnesses: Sequence[Witness], most_moves: int) -> Failure | int:
    """Play one trial. Gives its failure, or else the number of its moves."""
    walk = audit = None
    try:
        walk = Walk(trial)
        audit = Audit(walk)
        audit.check_start()
        while True:
            for witness in witnesses:
                witness.confirm(walk)
            if walk.flow.position.result:
                return walk.moves
            if walk.moves == most_moves:
                raise Fault(Check.ENDLESS, f"The game is still going after {most_moves:,} moves.")
            audit.advance()
    except Exception as cause:
        move_number, move = (walk.moves, walk.doing) if walk else (0, "starting the game")
        records = audit.records_before_the_move() if audit else []
        return Failure(cause, _table(trial, records), trial.seed, trial.number, move_number, move)


def _table(trial: Trial, records: list[Record]) -> Archive:
    """Every seat is a person's, so that no bot moves on before the fault can be looked at."""
    seats = [Player(role.name) for role in trial.game.scenario(trial.scenario).roles[: trial.seats]]
    return Archive(
        game=trial.game.id, scenario=trial.scenario, rules=trial.rules, seats=seats, records=records
    )
