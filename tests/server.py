"""A real `longtable serve` in a process of its own, on a loopback port that it keeps across restarts."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Self

PATIENCE = 60
"""Seconds to wait for a server before calling it hung. It is no measure of speed."""


class Server:
    """Use it in a `with`, or call `start` and `stop`. `env` adds to the process's environment."""

    def __init__(
        self, data_dir: Path, *flags: str, env: Mapping[str, str] | None = None, module: str = "longtable"
    ) -> None:
        self._module = module
        self.data_dir = data_dir
        self.port = 0
        self.exit_code: int | None = None
        self._flags = flags
        self._env = {**os.environ, **(env or {})}
        self._log = data_dir / "server-output.txt"
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def output(self) -> str:
        """All that the server has printed on either stream, over all its runs."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self) -> Self:
        """Return once the port is taken. A request made from then on is answered."""
        self.data_dir.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", self._module, "serve", "--no-browser", *self._flags]
        command += [
            "--port",
            str(self.port),
            *([] if "--db" in self._flags else ["--data", str(self.data_dir)]),
        ]
        with self._log.open("ab") as log:
            earlier = len(self.output)
            self._process = subprocess.Popen(command, stdout=log, stderr=log, env=self._env)
        deadline = time.monotonic() + PATIENCE
        while not (announced := re.search(r"http://127\.0\.0\.1:(\d+) ", self.output[earlier:])):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        self.port = int(announced[1])
        return self

    def stop(self) -> None:
        """As Ctrl-C does."""
        self._end(signal.SIGINT)

    def kill(self) -> None:
        """As `kill -9` does."""
        self._end(signal.SIGKILL)

    def restart(self) -> None:
        self.stop()
        self.start()

    def _end(self, sign: signal.Signals) -> None:
        if process := self._process:
            self._process = None
            process.send_signal(sign)
            try:
                self.exit_code = process.wait(PATIENCE)
            finally:
                process.kill()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()


def with_toy(folder: Path, entry: str = "toy = tests.toy:TOY") -> dict[str, str]:
    """An environment in which the toy game is installed, by way of some metadata written to `folder`."""
    metadata = folder / "toy-1.dist-info"
    metadata.mkdir(parents=True, exist_ok=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: toy\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text(f"[longtable.games]\n{entry}\n")
    root = Path(__file__).parents[1]
    return {"PYTHONPATH": os.pathsep.join(map(str, [folder, root, root / "src"]))}
