"""Checking one scenario, trial after trial, until a fault is found."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from longtable.lab.check.audit import Audit
from longtable.lab.check.faults import Check, Failure, Fault
from longtable.lab.check.trial import Trial
from longtable.lab.check.walk import Walk
from longtable.lab.check.witness import Summons, Witness, summon
from longtable.lab.reference import load_game
from longtable.store.archive import Archive, Player, Record

MOST_MOVES = 5_000
"""A game that is still going after this many moves is taken to be endless."""
HASH_SEEDS = (1, 2)


@dataclass
class Report:
    games: int = 0
    moves: int = 0
    failure: Failure | None = None


def check_scenario(
    reference: str,
    scenario: str,
    *,
    games: int,
    seed: int,
    most_moves: int = MOST_MOVES,
    progress: Callable[[int], None] | None = None,
) -> Report:
    """Check the game that `load_game` finds by `reference`. `progress` is told how many games have passed."""
    game, report = load_game(reference), Report()
    summons = Summons(reference, game.scenario(scenario).id, seed, games, most_moves)
    with ExitStack() as stack:
        witnesses = [stack.enter_context(summon(summons, hash_seed)) for hash_seed in HASH_SEEDS]
        for number in range(1, games + 1):
            outcome = _try(Trial.draw(game, scenario, seed, number), witnesses, most_moves)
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
            audit.follow(walk.advance())
    except Exception as cause:
        move_number, move = (walk.moves, walk.doing) if walk else (0, "starting the game")
        records = audit.records[: max(move_number, 1)] if audit else []
        return Failure(cause, _table(trial, records), trial.seed, trial.number, move_number, move)


def _table(trial: Trial, records: list[Record]) -> Archive:
    """Every seat is a person's, so that no bot moves on before the fault can be looked at."""
    seats = [Player(role.name) for role in trial.game.scenario(trial.scenario).roles[: trial.seats]]
    return Archive(
        game=trial.game.id, scenario=trial.scenario, rules=trial.rules, seats=seats, records=records
    )
