"""Kill a loaded server again and again, and check that nothing is lost: python -m bench.kills [ROUNDS]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.kills import survive
from tests.server import Server, with_toy

if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder), env=with_toy(Path(folder))) as server:
        tally = survive(server, int(sys.argv[1]) if sys.argv[1:] else 100)
    print(
        f"{tally['kills']} kills: all {tally['casts']} acknowledged casts are there once, and "
        f"{tally['sent_again']} moves had to be sent again. Bots and clocks resumed each time."
    )
