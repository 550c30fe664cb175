"""A whole server on a system that knows only ASCII, and has its own ideas of what a script is."""

import os
import subprocess
import sys

from tests.install.tour import tour
from tests.server import Server
from tests.web.client import connect

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
AS_ON_WINDOWS = """
import mimetypes
from longtable.cli import main

mimetypes.add_type("text/plain", ".js")
main()
"""


def test_every_game_is_served_and_backed_up(tmp_path):
    (tmp_path / "as_on_windows.py").write_text(AS_ON_WINDOWS)
    data, env = (
        tmp_path / "Åsa's 100% #1",
        ASCII | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])},
    )
    with Server(data, env=env, module="as_on_windows") as server, connect(server) as http:
        pages = tour(http)
        script = next(path for path in pages if path.endswith(".js"))
        assert http.get(script).headers["Content-Type"].startswith("text/javascript")
    assert "Azraeém" in pages["/"]
    assert sum(path.endswith("/board.css") for path in pages) >= 5
    assert "Traceback" not in server.output

    command = [sys.executable, "-m", "longtable", "backup", data / "copy", "--data", data]
    assert subprocess.check_output(command, env=os.environ | env).isascii()
    assert "Åsa 竜".encode() in (data / "copy").read_bytes()
