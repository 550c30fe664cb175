"""The guide's game and a new one, installed as a stranger's would be, get everything with no more code."""

import os
import subprocess
import sys
import time
from contextlib import chdir
from pathlib import Path

from tests.cli.command import longtable
from tests.server import PATIENCE, Server
from tests.web.client import connect, create

EXAMPLES = Path(__file__).parents[2] / "examples"


def python(*words, **more):
    done = subprocess.run([sys.executable, *words], capture_output=True, text=True, check=False, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def passes_its_tests(folder):
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return " passed" in python("-m", "pytest", "-p", "no:cacheprovider", cwd=folder, env=env)


def test_they_are_tested_installed_checked_and_played(tmp_path, monkeypatch):
    """One test, since each part would otherwise pay for the install and the server."""
    with chdir(tmp_path):
        longtable("new-game", "pig-run")
    packages, site = [tmp_path / "pig-run", EXAMPLES / "tiptoe"], tmp_path / "site"
    assert all(map(passes_its_tests, packages))

    python("-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation", "-t", site, *packages)
    monkeypatch.syspath_prepend(site)
    for game in "pig-run", "tiptoe":
        code, printed, complaint = longtable("check", game, "--games", 3, "--out", tmp_path)
        assert (code, "no fault in 3 games" in printed) == (0, True), complaint

    env = {"PYTHONPATH": os.pathsep.join(sys.path)}
    with Server(tmp_path / "data", env=env) as server, connect(server) as http:
        lobby = http.get("/").text
        assert "Pig Run" in lobby and "Rob a sleeping dragon" in lobby
        undoes_and_is_saved(server, http)
        party = is_played_by_another_program_and_a_random_bot(http)
        is_replayed(party)
        is_studied(http)


def undoes_and_is_saved(server, http):
    """At this seed the first crown is worth a snatch, which both rivals are asked about."""
    magpie, weasel, _ = create(http, "me", "me", "me", game="tiptoe", scenario="heist", seed=2).seats
    magpie.play("Grab", sides="12")
    before = weasel.look()
    weasel.play("Pass")
    assert weasel.look()["waiting_for"] == [2]
    server.restart()
    weasel.post("/undo").raise_for_status()
    assert (weasel.look()["view"], weasel.look()["waiting_for"]) == (before["view"], [1, 2])


def is_played_by_another_program_and_a_random_bot(http):
    party = create(
        http, "invite", {"player": "bot", "bot": "random"}, game="tiptoe", scenario="heist", seed=1
    )
    env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    # With -S it has only the standard library.
    said = python("-S", EXAMPLES / "play_a_seat.py", party.created["invite"], env=env, timeout=PATIENCE)
    table = party.watcher.look()
    assert (said.strip(), table["seats"][0]["name"]) == (table["result"]["says"], "Robot")
    return party


def is_replayed(party):
    outline = party.watcher.get("/replay").raise_for_status().json()
    assert [each["text"] for each in outline["headings"]] == [f"Night {n} of 3" for n in (1, 2, 3)]
    public, whole = (party.watcher.get(f"/replay/1?{how}").json() for how in ("", "shown=all&seat=0"))
    assert [each["view"]["thieves"][0]["die"] is None for each in (public, whole)] == [True, False]
    assert "Robot" in public["panels"]["board"]


def is_studied(http):
    asked = {"game": "tiptoe", "games": 4, "sweep": {"setting": "nights", "values": [1, 2]}}
    study = http.post("/api/lab/studies", json=asked).raise_for_status().json()["id"]
    while (now := http.get(f"/api/lab/studies/{study}").json())["state"] == "running":
        time.sleep(0.05)
    assert (now["state"], now["played"]) == ("done", 8)
