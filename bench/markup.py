"""Put markup in every text field that play meets, in every scenario: python -m bench.markup [MOVES]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from longtable import shelf
from tests.fuzz.hunt import serving
from tests.fuzz.markup import Vandal, lab_reports, leaks, pages_of


def main(moves="300", *games):
    found = 0
    with TemporaryDirectory() as folder, serving(Path(folder)) as http:
        store = http.app.state.store
        for game in map(shelf.find, games or shelf.installed()):
            vandal = Vandal(store, game)
            pages = list(lab_reports(vandal))
            for scenario in game.scenarios:
                pages += pages_of(http, vandal.play(scenario.id, int(moves)), frames=15)
            for where, leak in {where: leak for where, html in pages for leak in leaks(html)}.items():
                found += 1
                print(f"  {where}: {leak}")
            rest = ", ".join(sorted(".".join(each) for each in vandal.met - vandal.filled))
            print(
                f"{game.id}: {len(vandal.filled)} of {len(vandal.met)} text fields filled. Not: {rest}",
                flush=True,
            )
    print(f"{found} leaks")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
