import pytest
from litestar.testing import TestClient

from longtable.web.app import create_app
from tests.toy import TOY
from tests.web.client import create, plan


def test_the_games_are_listed_with_their_scenarios(http):
    (game,) = http.get("/api/games").json()
    (race,) = game["scenarios"]
    assert (game["id"], game["title"]) == ("toy", "Knucklebones")
    assert (race["id"], race["seats"], race["min_seats"], race["max_seats"]) == ("race", 2, 2, 4)
    assert [role["side"] for role in race["roles"]] == ["North", "East", "South", "West"]


def test_rule_cards_come_by_id_with_the_tables_own(http):
    cards = http.get("/api/games/toy/rules").json()
    assert (cards["TOY-1"]["title"], cards["LT-03"]["title"]) == ("Rule 1", "Undo")
    assert http.get("/api/games/chess/rules").status_code == 404


def test_only_the_hosts_seats_get_a_token_and_a_link(http):
    reply = http.post("/api/tables", json=plan("me", "invite", "bot"))
    created = reply.json()
    mine, *others = created["seats"]
    assert reply.status_code == 201
    assert mine["link"] == f"http://table.test/t/{created['id']}#{mine['token']}"
    assert others == [{"name": "East"}, {"name": "South"}]
    assert created["invite"].startswith("http://table.test/join/")


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        (plan(game="toys"), 404, "did you mean 'toy'"),
        (plan(scenario="joust"), 404, "Choose from: race"),
        (plan("me", {"player": "bot", "bot": "stedy"}), 404, "did you mean 'steady'"),
        (plan("me"), 422, "2 to 4 seats, not 1"),
        (plan(*["me"] * 5), 422, "2 to 4 seats, not 5"),
        (plan(rules={"goal": 4}), 422, "4 is not from 5 to 500"),
        (plan("me", {"player": "me", "name": "x" * 41}), 422, "41 characters; the most is 40"),
        (plan(rules={"gaol": 9}), 400, "did you mean 'goal'"),
        (plan("me", "you"), 400, "seats[1].player"),
        (plan(pace=-1), 400, "pace"),
        (plan(seed="lucky"), 400, "seed"),
        ({"game": "toy"}, 400, "scenario"),
    ],
)
def test_a_bad_plan_is_turned_down_with_its_cause(http, body, status, says):
    reply = http.post("/api/tables", json=body)
    assert reply.status_code == status
    assert says in reply.json()["error"]


def test_names_are_tidied_and_made_distinct(http):
    names = [" Ada\n\x1bL ", "ada l", "x" * 40, "x" * 40]
    party = create(http, *({"player": "me", "name": name} for name in names))
    assert party.watcher.look()["view"]["names"] == ["Ada L", "ada l 2", "x" * 40, "x" * 38 + " 2"]


def test_a_table_starts_when_its_last_seat_is_taken(http):
    party = create(http, {"player": "me", "name": "Ada"}, "invite", "invite")
    (host,) = party.seats
    before = host.look()
    assert (before["started"], before["over"], before["view"], before["prompts"]) == (False, False, {}, [])
    assert [seat["player"] for seat in before["seats"]] == ["person", "open", "open"]

    reply = party.join("Ada", seat=2)
    guest, between = reply.json(), host.look()
    assert reply.status_code == 201
    assert guest["link"] == f"http://table.test/t/{guest['id']}#{guest['token']}"
    assert party.reader(guest["token"]).look()["seat"] == 2

    party.join("")
    after = host.look()
    assert (between["started"], after["started"]) == (False, True)
    assert after["view"]["names"] == ["Ada", "East", "Ada 2"]
    assert before["version"] < between["version"] < after["version"]


def test_nothing_can_be_played_before_the_start(http):
    (host,) = create(http, "me", "invite").seats
    for path in ("/moves", "/preview", "/undo", "/chat"):
        assert host.post(path, prompt="0-1", text="Hello").status_code == 409
    assert (host.get("/hint").status_code, host.get("/log").json()) == (204, [])


def test_a_seat_can_be_taken_only_once(http):
    party = create(http, "me", "invite")
    assert party.join("Bo", seat=0).status_code == 409
    assert party.join("Bo", seat=2).status_code == 404
    assert party.join("Bo", seat=-1).status_code == 404
    assert party.join("Bo").status_code == 201
    assert party.join("Cy").status_code == 409


def test_an_invitation_shows_the_table(http):
    party = create(http, "invite", {"player": "bot", "bot": "random"})
    assert http.get(f"/api/invites/{party.code}").json() == {
        "id": party.created["id"],
        "game": "toy",
        "title": "Knucklebones",
        "scenario": "race",
        "scenario_title": "Race",
        "started": False,
        "over": False,
        "seats": [
            {"name": "North", "role": "Racer", "side": "North", "player": "open"},
            {"name": "East", "role": "Racer", "side": "East", "player": "bot", "bot": "random"},
        ],
    }
    assert http.get("/api/invites/nonsense").status_code == 404
    assert http.post(f"/api/invites/{party.created['id']}", json={"name": "Bo"}).status_code == 404


def test_only_the_host_gives_an_open_seat_to_a_bot(http):
    party = create(http, "me", "invite", "invite")
    (host,), guest = party.seats, party.reader(party.join("Bo").json()["token"])
    assert guest.post("/seats/2/bot").status_code == 409
    assert party.watcher.post("/seats/2/bot").status_code == 409
    assert host.post("/seats/1/bot").status_code == 409
    assert host.post("/seats/2/bot").status_code == 200
    assert (host.look()["started"], host.look()["seats"][2]["bot"]) == (True, "steady")


@pytest.mark.parametrize(
    ("used", "for_guests"),
    [("http://127.0.0.1:8420", "http://192.0.2.7:8420"), ("https://table.test", "https://table.test")],
)
def test_a_shared_server_never_invites_guests_to_localhost(store, used, for_guests):
    with TestClient(
        create_app(store, {"toy": TOY}, shared_url="http://192.0.2.7:8420"), base_url=used
    ) as http:
        party = create(http)
        assert party.created["invite"] == party.watcher.look()["invite"] == f"{for_guests}/join/{party.code}"
        assert party.created["seats"][0]["link"].startswith(f"{used}/t/")
