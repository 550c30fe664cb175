import time
from contextlib import closing

import pytest
from litestar.testing import TestClient

from longtable import shelf
from longtable.lab import laboratory
from longtable.store.connect import url_in
from longtable.store.database import Store
from longtable.web.app import create_app
from tests.lab.leap import BUGGY
from tests.refereed import AMBUSH
from tests.toy import TOY
from tests.web.client import ambush, create

LONG = {"game": "toy", "games": 100_000}


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    """One server, so that its workers are started once."""
    games = {"toy": TOY, "ambush": AMBUSH, "buggy": BUGGY, "sky": shelf.find("sky-and-sea")}
    store = Store(url_in(tmp_path_factory.mktemp("lab")))
    with closing(store), TestClient(create_app(store, games), base_url="http://table.test") as client:
        yield client


def start(http, **question):
    return http.post("/api/lab/studies", json=question).raise_for_status().json()["id"]


def watch(http, study, until=lambda now: now["state"] != "running"):
    while not until(now := http.get(f"/api/lab/studies/{study}").raise_for_status().json()):
        time.sleep(0.05)
    return now


def test_a_study_gives_findings_reports_and_replays(http):
    study = start(http, game="toy", games=20, sweep={"setting": "goal", "values": [10, 30]})
    now, path = watch(http, study), f"/api/lab/studies/{study}"
    assert (now["state"], now["played"], now["planned"], "<svg" in now["html"]) == ("done", 40, 40, True)
    assert http.get(f"{path}/report/json").json()["variants"] == now["findings"]["variants"]
    assert "attachment" in http.get(f"{path}/report/csv").headers["Content-Disposition"]
    assert "Goal = 30" in http.get(f"{path}?opened=1").json()["html"]

    example = {"variant": 1, "game": now["findings"]["variants"][1]["worst"]["game"]}
    link = http.post(f"{path}/replays", json=example).raise_for_status().json()["link"]
    assert http.post(f"{path}/replays", json=example).json()["link"] == link
    table, _, code = link.removeprefix("/t/").partition("/replay#")
    shown = http.get(f"/api/tables/{table}", headers={"Authorization": f"Bearer {code}"}).json()
    assert (shown["over"], shown["rules"]["goal"]) == (True, 30)
    assert shown["result"]["side"] != "North"
    assert http.post(f"{path}/replays", json={"game": 21}).status_code == 404


def test_a_cancelled_study_keeps_what_it_found_and_makes_room(http, monkeypatch):
    monkeypatch.setattr(laboratory, "MOST_AT_ONCE", 1)
    study = start(http, **LONG)
    watch(http, study, lambda now: now["findings"])
    assert http.post("/api/lab/studies", json=LONG).status_code == 429
    http.post(f"/api/lab/studies/{study}/cancel").raise_for_status()
    now = watch(http, study)
    assert (now["state"], now["findings"]["complete"]) == ("stopped", False)
    assert 0 < now["findings"]["variants"][0]["games"] == now["played"] < 100_000
    assert watch(http, start(http, game="toy", games=1))["state"] == "done"


@pytest.mark.parametrize(("limit", "says"), [("UNWATCHED_SECONDS", "nobody"), ("MOST_SECONDS", "minutes")])
def test_a_study_does_not_run_for_ever(http, monkeypatch, limit, says):
    monkeypatch.setattr(laboratory, limit, -1)
    assert says in watch(http, start(http, **LONG))["note"]


def test_a_bug_in_a_game_fails_only_its_study(http):
    now = watch(http, start(http, game="buggy", games=1))
    assert (now["state"], "In game 1 of seed 0" in now["note"]) == ("failed", True)


@pytest.mark.parametrize(
    ("question", "status", "says"),
    [
        ({"game": "tests.toy:MEET"}, 404, "There is no game"),
        ({"scenario": "pyproject.toml"}, 404, "There is no scenario"),
        ({"game": "ambush", "rules": {"ogre": "pyproject.toml"}}, 422, "Unknown ogre"),
        ({"games": 0}, 400, "games"),
        ({"games": 60_000, "versus": {"goal": 9}}, 422, "120,000 games"),
        ({"bot": "stedy"}, 404, "did you mean 'steady'"),
        ({"side": "Nroth"}, 404, "no side"),
        ({"changes": {"gaol": 9}}, 404, "did you mean 'goal'"),
        ({"changes": {"goal": 1}}, 422, "1 is not from 5 to 500"),
        ({"sweep": {"setting": "goal", "between": [5, 10**9]}}, 422, "not from 5 to 500"),
        ({"sweep": {"setting": "bot", "target": 0.7}}, 400, "is a choice"),
        ({"sweep": {"setting": "bot", "between": [1, 2]}}, 404, "no bot setting"),
        ({"sweep": {"setting": "goal"}, "versus": {}}, 400, "not both"),
    ],
)
def test_a_bad_question_is_told_why(http, question, status, says):
    reply = http.post("/api/lab/studies", json={"game": "toy"} | question)
    assert (reply.status_code, says in reply.json()["error"]) == (status, True), reply.text


def test_only_a_referee_may_test_a_table_and_nothing_shows_there(http):
    party = ambush(http, "me", "me", "me", rules={"ogre": "Runt"})
    keeper, hero, _ = party.seats
    before = [each.look() for each in party.seats]
    for path in "/lab/settings", "/lab/studies":
        assert [each.post(path).status_code for each in (hero, party.watcher, party.reader("x"))] == [
            409,
            409,
            401,
        ]
    assert create(http).seats[0].post("/lab/studies").status_code == 409
    findings = watch(http, keeper.post("/lab/studies", games=5).json()["id"])["findings"]
    assert (findings["side"], findings["variants"][0]["finished"]) == ("Heroes", 5)
    assert [each.look() for each in party.seats] == before


def test_an_unsaved_foe_is_tested_in_the_place_of_another(http):
    draft = {"kind": "foe", "entry": {"name": "Ogre", "life": 77}}
    first, *others = http.post("/api/library/sky/trials", json=draft).raise_for_status().json()
    assert (first.pop("label"), len(others)) == ("Ghouls in the mist, with Ogre for Ghoul", 8)
    settings = http.post("/api/lab/settings", json={"game": "sky"} | first).json()["settings"]
    defaults = {each["name"]: each["default"] for each in settings}
    assert (defaults["Ogre.count"], defaults["Ogre.life"], "Ghoul.life" in defaults) == (2, 77, False)
    draft["entry"]["life"] = -1
    assert "Life" in http.post("/api/library/sky/trials", json=draft).json()["error"]
