"""The figures in docs/balance.md. Exits 1 if a game does not finish, or an interval lies outside its aim.

Give game IDs, or `GAME:WORD` for the rows that have a word, to play only those.
"""

import argparse
import sys
from contextlib import suppress

from simulating import row

from longtable import shelf
from longtable.engine import Refused
from longtable.lab.crews import hire
from longtable.lab.findings import in_percent, with_interval
from longtable.lab.study import Study
from longtable.lab.subject import Subject

GAMES = {"sky-and-sea": 400, "ash-and-flowers": 400, "anglerre": 100}
NO_CONTENT = ("open", "encounter", "own-adventure")

AIMS = {"easy": (0.9, 1), "fair": (0.65, 0.95), "even": (0.25, 0.75), "deadly": (0.15, 0.45)}
MEANT = {
    "Ghouls in the mist": "easy",
    "Jackals at the well": "easy",
    "The drowned causeway": "even",
    "The cold kiln": "deadly",
    "The road to the sea": "even",
    "The Thorn Regent": "even",
    "The ferry landing": "easy",
    "Moths among the hives": "easy",
    "The flooded mill": "easy",
    "The gate of salt": "easy",
    "The last lamp-house": "easy",
    "The Ford at Withy Cross": "even",
    "The Arbiter's Peace": "even",
    "One Night Ahead": "even",
    "The Warden's Kitchen": "easy",
    "The Beacon Stair": "easy",
    "The Siege of Crookback": "even",
}
"""Whatever is not here is meant to be fair."""


def subjects(game):
    """The scenarios, and then the built-in entries that none of them plays, each with a name for its row."""
    ready = [(each, {}) for each in game.scenarios if each.id not in NO_CONTENT]
    titles = [each.title for each, _ in ready]
    for kind in game.content.kinds:
        names = [name for name in game.content.built_in.of(kind.id) if name not in titles]
        ready += [(game.scenario(kind.played_in), {kind.id: name}) for name in names if kind.played_in]
    for scenario, rules in ready:
        with suppress(Refused):  # A bare map has nobody on it.
            subject = Subject(
                game.id, game.setup(scenario.id, [None] * scenario.seats, rules, unattended=True)
            )
            yield subject.title if rules else f"`{scenario.id}` {subject.title}", subject


def is_as_meant(name, subject, games, crew):
    study, meant = Study(subject, games, seed=1), MEANT.get(subject.title, "fair")
    for _ in study.run(crew):
        pass
    (found,), (least, most) = study.findings().variants, AIMS[meant]
    shares = map(in_percent, (found.wins.draws / games, found.anyone_falls.estimate))
    length = f"{found.length.median} {found.length.label.lower()}"
    print(row(name, meant, with_interval(found.chance), *shares, length), flush=True)
    return found.finished == games and found.chance.high >= least and found.chance.low <= most


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", default=list(GAMES))
    parser.add_argument("--games", type=int)
    parser.add_argument("--jobs", type=int)
    asked, missed = parser.parse_args(), False
    with hire(asked.jobs) as crew:
        for game_id, _, word in (each.partition(":") for each in asked.only):
            game = shelf.find(game_id)
            print(row(game.title, "Meant to be", "The heroes win", "Drawn", "Someone falls", "Median length"))
            print("|---" * 6 + "|")
            for name, subject in subjects(game):
                if word in name:
                    missed |= not is_as_meant(name, subject, asked.games or GAMES[game_id], crew)
            print()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
