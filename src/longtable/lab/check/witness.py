"""One seed gives one game: other processes, with other hash seeds, play the same trials and report back."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

import msgspec
from msgspec import Struct

from longtable.lab.check.faults import Check, Fault
from longtable.lab.check.trial import Trial
from longtable.lab.check.walk import Walk
from longtable.lab.reference import load_game

_PROGRAM = "import sys; from longtable.lab.check.witness import testify; testify(sys.argv[1])"
_MARK = "fingerprint "
"""Sets a witness's reports apart from anything that the game itself prints."""


class Summons(Struct):
    """What a witness is to play."""

    game: str
    scenario: str
    seed: int
    games: int
    brief: bool
    most_moves: int


class Witness:
    def __init__(self, hash_seed: int, output: IO[str]) -> None:
        self._hash_seed = hash_seed
        self._fingerprints = (line.partition(_MARK)[2].strip() for line in output if _MARK in line)

    def confirm(self, walk: Walk) -> None:
        """Call this at the start of each trial and after each move."""
        if next(self._fingerprints, None) != walk.fingerprint():
            raise Fault(
                Check.DETERMINISM,
                f"The same seed gives another game in a process with PYTHONHASHSEED={self._hash_seed}. "
                "Look for iteration over a set, or a use of hash(), id(), the clock or the random module.",
            )


@contextmanager
def summon(summons: Summons, hash_seed: int) -> Iterator[Witness]:
    """Start a witness, which plays ahead while this process does the slower checks."""
    command = [sys.executable, "-c", _PROGRAM, json.dumps(msgspec.to_builtins(summons))]
    environment = os.environ | {"PYTHONHASHSEED": str(hash_seed), "PYTHONPATH": os.pathsep.join(sys.path)}
    environment["PYTHONIOENCODING"] = "utf-8"  # The game may print anything, whatever the locale.
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdout is not None
        try:
            yield Witness(hash_seed, process.stdout)
        finally:
            process.kill()


def testify(argument: str) -> None:
    """The witness's side. It stops quietly at any fault, which the checking process reports for itself."""
    summons = msgspec.json.decode(argument, type=Summons)
    game = load_game(summons.game)
    with suppress(Exception, KeyboardInterrupt):
        for number in range(1, summons.games + 1):
            walk = Walk(Trial.draw(game, summons.scenario, summons.seed, number, brief=summons.brief))
            print(_MARK + walk.fingerprint(), flush=True)
            while walk.flow.asked and walk.moves < summons.most_moves:
                walk.advance()
                print(_MARK + walk.fingerprint(), flush=True)
