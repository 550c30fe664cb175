"""What looking back over a long game costs, in CPU time. Run it as `python -m bench.replays`.

Bots play the first moves of a Saga, and those records are stored over and over until the log is long enough.
"""

import argparse
import math
import statistics
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from litestar.testing import TestClient
from msgspec import structs

from longtable.engine.match import Match
from longtable.games.blood_red_sands import GAME
from longtable.store.connect import url_in
from longtable.store.database import Store
from longtable.web.app import create_app
from tests.played import play


def lengthened(played, lines):
    times = math.ceil(lines / played.match.reader(0).lines)
    records = [structs.replace(each, sequence=n) for n, each in enumerate(played.records * times, 1)]
    books = played.match.books
    books.sequence = len(records)
    for reader in books.readers:
        reader.lines *= times
    records[-1] = structs.replace(records[-1], keyframe=Match(played.match.flow, books).saved, delta=[])
    played.records = records
    return played


def timed(http, path):
    began = time.process_time()
    reply = http.get(path).raise_for_status()
    return reply, (time.process_time() - began) * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1000)
    parser.add_argument("--lines", type=int, default=30_000)
    asked = parser.parse_args()
    played = lengthened(play(GAME, "saga", rules={}, most_moves=asked.moves), asked.lines)
    with TemporaryDirectory() as folder, closing(Store(url_in(Path(folder)))) as store:
        created, lines = played.save(store), played.match.reader(0).lines
        del played
        with TestClient(create_app(store)) as http:
            http.headers["Authorization"] = f"Bearer {created.seats[0].token}"
            table = f"/api/tables/{created.id}"
            timed(http, table)
            outline, opening = timed(http, f"{table}/replay")
            steps = outline.json()["steps"]
            frames = sorted(
                timed(http, f"{table}/replay/{n + 1}")[1] for n in Random(1).sample(range(steps), 100)
            )
            story, telling = timed(http, f"{table}/chronicle")
    print(f"{lines:,} lines in {steps:,} steps")
    print(f"Opening the replay: {opening:.0f} ms")
    print(f"A step at random: median {statistics.median(frames):.0f} ms, 95th percentile {frames[94]:.0f} ms")
    print(f"The chronicle: {telling:.0f} ms, {len(story.content) / 1000:.0f} kB")


if __name__ == "__main__":
    main()
