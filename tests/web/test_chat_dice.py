import pytest

from tests.web.client import create


def last(reader):
    return reader.look()["log"][-1]


def test_a_roll_reaches_everyone_and_talk_cannot_pass_for_one(http):
    party = create(http)
    party.seats[1].post("/chat", text="/R 3D1 kh2+1 to <b>hit</b>")
    roll = last(party.watcher)
    assert roll["text"] == "rolls 3d1kh2 + 1 and gets 3: 3d1kh2 [(1), 1, 1] + 1 “to <b>hit</b>”"
    assert (roll["kind"], roll["by"], roll["rule"], roll["throw"]["total"]) == ("roll", 1, "LT-04", 3)

    party.seats[1].post("/chat", text=roll["text"])
    assert last(party.watcher)["kind"] == "chat" and "throw" not in last(party.watcher)
    party.seats[1].post("/chat", text="//roll d6")
    assert (last(party.watcher)["kind"], last(party.watcher)["text"]) == ("chat", "/roll d6")


def test_odds_come_with_a_chart(http):
    party = create(http)
    party.seats[0].post("/chat", text="/odds d20 + 4 ≥ 19")
    line = last(party.watcher)
    assert line["text"] == "asks the odds of 1d20 + 4 >= 19: yes, 30.0% of the time"
    assert [(bar["totals"], bar["chance"]) for bar in line["chart"]["bars"]] == [
        ("No", "70.0%"),
        ("Yes", "30.0%"),
    ]


@pytest.mark.parametrize("text", ["/secret d20", "/gmroll d20", "/help"])
def test_without_a_referee_secret_rolls_and_help_change_nothing_for_others(http, text):
    party = create(http)
    others = [party.seats[1], party.watcher]
    before = [(reader.get().content, reader.get("/log").content) for reader in others]
    party.seats[0].post("/chat", text=text)
    assert last(party.seats[0])["private"]
    assert [(reader.get().content, reader.get("/log").content) for reader in others] == before


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("/secert d20", "did you mean /secret?"),
        ("/2d6", "did you mean /roll 2d6?"),
        ("/dance", "Choose from /roll"),
        ("/roll", "Say which dice"),
        ("/roll 4d6 kj3", "Cannot read"),
        ("/odds 1000d1000", "limit"),
    ],
)
def test_a_faulty_command_is_refused_and_is_not_said_aloud(http, text, says):
    party = create(http)
    reply = party.seats[0].post("/chat", text=text)
    assert (reply.status_code, reply.json()["rule"]) == (422, "LT-04")
    assert says in reply.json()["error"]
    assert party.seats[0].texts() == []
