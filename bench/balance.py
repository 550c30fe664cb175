"""The figures in docs/balance.md: every ready scenario and entry, played by `steady` on all sides.

Give game IDs, or `GAME:WORD` for the rows that have a word, to play only those. `--games N` sets how many.
"""

import argparse
from contextlib import suppress

from longtable import shelf
from longtable.engine import Refused
from longtable.lab.crews import hire
from longtable.lab.findings import in_percent, with_interval
from longtable.lab.study import Study
from longtable.lab.subject import Subject

GAMES = {"anglerre": 200}
USUAL_GAMES = 400
LEFT_OUT = ("open", "encounter", "own-adventure", "saga")
"""These have no content of their own, or only sides that are alike."""


def subjects(game):
    """The scenarios, and then the built-in entries that none of them plays."""
    ready = [(each, {}) for each in game.scenarios if each.id not in LEFT_OUT]
    titles = [each.title for each, _ in ready]
    for kind in game.content.kinds if game.content else ():
        names = [name for name in game.content.built_in.of(kind.id) if name not in titles]
        ready += [(game.scenario(kind.played_in), {kind.id: name}) for name in names if kind.played_in]
    for scenario, rules in ready:
        with suppress(Refused):  # A bare map has nobody on it.
            yield Subject(game.id, game.setup(scenario.id, [None] * scenario.seats, rules, unattended=True))


def row(subject, games, crew):
    study = Study(subject, games, seed=1)
    for _ in study.run(crew):
        pass
    (found,) = study.findings().variants
    falls = in_percent(found.anyone_falls.estimate) if found.anyone_falls else ""
    cells = (
        subject.title,
        subject.side,
        with_interval(found.chance),
        in_percent(found.wins.draws / games),
        falls,
    )
    return f"| {' | '.join(cells)} | {found.length.median} {found.length.label.lower()} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", default=list(shelf.installed()))
    parser.add_argument("--games", type=int)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    print(
        "| Content | Side | Wins (95% interval) | Drawn | Someone falls | Median length |\n"
        + "|---" * 6
        + "|"
    )
    with hire(asked.jobs) as crew:
        for game_id, _, word in (each.partition(":") for each in asked.only):
            for subject in subjects(shelf.find(game_id)):
                if word in subject.title:
                    print(row(subject, asked.games or GAMES.get(game_id, USUAL_GAMES), crew), flush=True)


if __name__ == "__main__":
    main()
