"""How long `longtable` takes from being started to serving its lobby, with a new data folder each time.

Usage: python bench/start_up.py [RUNS [COMMAND]]
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

TARGET = 2.0


@contextmanager
def serving(command: str) -> Iterator[tuple[str, float]]:
    """The address of a server that has served its lobby, and the seconds that took."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    with TemporaryDirectory() as folder:
        words, began = [command, "--no-browser", "--port", "0", "--data", folder], time.perf_counter()
        with subprocess.Popen(words, stdout=subprocess.PIPE, cwd=folder, env=env) as server:
            try:
                address = re.search(r"http://(\S+)", server.stdout.readline().decode())[1]
                connection = HTTPConnection(address)
                connection.request("GET", "/")
                assert connection.getresponse().status == 200
                yield f"http://{address}", time.perf_counter() - began
            finally:
                server.terminate()


def measure(command: str, runs: int) -> None:
    clock, processor = [], []
    for _ in range(runs):
        before = sum(os.times()[2:4])
        with serving(command) as (_, seconds):
            clock.append(seconds)
        processor.append(sum(os.times()[2:4]) - before)
    print(f"Ready in {statistics.median(clock):.2f} s, the median of {runs} (target {TARGET:.0f} s).")
    print(f"Each run: {', '.join(f'{each:.2f}' for each in clock)}")
    print(f"Processor time, with stopping: {', '.join(f'{each:.2f}' for each in processor)}")


if __name__ == "__main__":
    runs, command = [*sys.argv[1:], None, None][:2]
    measure(command or shutil.which("longtable", path=Path(sys.executable).parent), int(runs or 5))
