"""What docs/lab.md shows. Give `memory`, `first`, `tables` or `picture` to make only that."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright

from tests.browser.visitor import Visitor, launch
from tests.server import Server
from tests.web.client import connect, create

CHEAPEST = ["sky-and-sea", "--scenario", "ghouls", "--set", "ghoul.count=1", "--set", "ghoul.life=1"]
FIRSTS = {
    "sky-and-sea": "ghouls",
    "ash-and-flowers": "boss",
    "blood-red-sands": "clash",
    "divine-tears": "campaign",
    "anglerre": "skirmish",
}
MOVES = 300


def memory():
    """The most that `longtable simulate` holds, with the games played in its own process."""
    for games in 1_000, 100_000:
        command = [
            sys.executable,
            "-m",
            "longtable",
            "simulate",
            *CHEAPEST,
            "--bots",
            "random",
            "--jobs",
            "1",
            "--json",
        ]
        with subprocess.Popen([*command, "--games", str(games)], stdout=subprocess.PIPE) as process:
            finished = json.load(process.stdout)["finished"]
            peak = os.wait4(process.pid, 0)[2].ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
        print(f"{finished:,} games: {peak:.1f} MiB at most", flush=True)


def start(http, game, scenario):
    """Do as the page does, and wait for the first estimate. Gives the study's path."""
    subject = {"game": game, "scenario": scenario}
    http.get(f"/lab/{game}").raise_for_status()
    http.post("/api/lab/settings", json=subject).raise_for_status()
    path = f"/api/lab/studies/{http.post('/api/lab/studies', json=subject | {'games': 100_000}).json()['id']}"
    while not http.get(path).json()["findings"]:
        time.sleep(0.15)
    return path


def first():
    """From opening the page to the first estimate: on a server that has no workers yet, and then again."""
    for game, scenario in FIRSTS.items():
        with TemporaryDirectory() as folder, Server(Path(folder)) as server, connect(server) as http:
            http.get("/")
            seconds = []
            for _ in range(2):
                began = time.perf_counter()
                path = start(http, game, scenario)
                seconds.append(time.perf_counter() - began)
                http.post(f"{path}/cancel")
                time.sleep(4)
        print(f"{game} {scenario}: {seconds[0]:.1f} s at first, then {seconds[1]:.1f} s", flush=True)


def move_times(http):
    times = []
    while len(times) < MOVES:
        party = create(http, "me", "me", game="blood-red-sands", scenario="clash", seed=len(times))
        while hints := [(seat, hint) for seat in party.seats if (hint := seat.get("/hint")).content]:
            seat, hint = hints[0]
            began = time.perf_counter()
            seat.post("/moves", **hint.json()).raise_for_status()
            times.append(1000 * (time.perf_counter() - began))
    return f"median {median(times):.1f} ms, 95% within {sorted(times)[len(times) * 95 // 100]:.1f} ms"


def tables():
    """How long the same moves take at a live table, with the lab idle and with it on every core."""
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, connect(server) as http:
        move_times(http)
        print(f"A move, with the lab idle: {move_times(http)}", flush=True)
        path = start(http, "sky-and-sea", "ghouls")
        print(f"A move, with the lab busy: {move_times(http)}", flush=True)
        assert http.get(path).json()["state"] == "running"


def picture():
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        page = Visitor(launch(playwright), server, {"width": 1280, "height": 860}).page
        page.goto("/lab/sky-and-sea?scenario=ghouls")
        page.locator(".headline").wait_for()
        page.get_by_label("Sweep").check()
        page.get_by_label("To", exact=True).fill("6")
        page.get_by_role("button", name="Run").click()
        page.locator("#answer[data-state=done] .curve").wait_for(timeout=0)
        page.screenshot(path=Path(__file__).parents[1] / "docs" / "lab.png")


if __name__ == "__main__":
    for measure in memory, first, tables, picture:
        if measure.__name__ in (sys.argv[1:] or [measure.__name__]):
            measure()
