"""The dice page's figures, and the shared screen's page."""

from longtable.engine.position import Rolled
from longtable.hosting import tally
from tests.web.client import ambush, create


def charts(reader):
    rollers = reader.get("/dice").raise_for_status().json()["rollers"]
    return {(each["seat"], die["sides"], die["real"]): die for each in rollers for die in each["dice"]}


def test_real_dice_are_counted_apart_and_a_roll_handed_back_is_the_tables(http):
    party = create(http).hide_charms()
    north, east = party.seats
    assert charts(north) == {}
    north.play("SetHabits", own_dice="yes", scope="table")
    north.play("Cast")
    north.play("EnterFaces", die1=2)
    while "Cast" not in [each["kind"] for each in east.look()["prompts"]]:
        assert east.follow_hint() or north.follow_hint()
    east.play("Cast")
    east.play("RollForMe")
    found = charts(party.watcher)
    assert list(found) == [(0, 6, True), (1, 6, False)]
    assert (found[0, 6, True]["counts"], found[0, 6, True]["mean"]) == ([0, 1, 0, 0, 0, 0], 2)


def test_dice_in_chat_count_only_for_those_who_saw_them(refereed):
    party = ambush(refereed, "me", "me", "me")
    referee, ann, bob = party.seats
    ann.post("/chat", text="/roll 4d6kh3 + 2dF").raise_for_status()
    ann.post("/chat", text="/secret 2d20").raise_for_status()
    bob.post("/chat", text='"throw": 5d6').raise_for_status()
    seen = [
        {key[1]: die["rolls"] for key, die in charts(each).items()}
        for each in (referee, ann, bob, party.watcher)
    ]
    assert seen == [{6: 4, 20: 2}, {6: 4, 20: 2}, {6: 4}, {6: 4}]


def test_a_secret_roll_changes_nothing_on_the_page_of_a_reader_it_is_kept_from():
    open_rolls = [Rolled(0, [6] * 12, [6, 5, 6, 4, 6, 3] * 2), Rolled(None, [4], [1])]
    secret = [Rolled(0, [6, 10], [1, 1], seen_by=[0])]
    for reader, is_same in (0, False), (1, True), (None, True):
        pages = [tally.count(rolled, ["Ann", "Bob"], reader) for rolled in (open_rolls, open_rolls + secret)]
        assert (pages[0] == pages[1]) is is_same


def test_the_figures_need_a_token(http):
    assert create(http).reader("wrong").get("/dice").status_code == 401


def test_the_shared_screen_opens_with_the_invitation_and_never_a_seats_token(http):
    party = create(http)
    assert party.created["invite"] in http.get(f"/screen/{party.code}").text
    refusal = http.get(f"/screen/{party.seats[0].token}")
    assert refusal.status_code == 404 and "That invitation is not known here" in refusal.text
