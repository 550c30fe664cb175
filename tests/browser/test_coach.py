"""The coach: which lesson it shows, when, and how often."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import SMALL_PHONE

pytestmark = pytest.mark.toys


def sit(me, game="tutor"):
    me.sit("me", "bot", game=game, scenario="race")
    me.await_turn()
    return me.page.locator("#coach[aria-live=polite] h2")


def test_each_lesson_is_shown_once_and_the_open_prompts_comes_first(visitor):
    me = visitor(SMALL_PHONE, coached=True)
    tip = sit(me)
    expect(tip).to_have_text("Tip Charms")
    me.click("The rule")
    expect(me.page.locator("#card")).to_contain_text("Rule 1")
    me.click("Close")

    me.follow_hint()  # A move takes the place of "Got it".
    expect(tip).to_have_text("Tip Turns")
    board, coach, bar = (me.page.locator(part).bounding_box() for part in ("main", "#coach", "footer"))
    assert board["height"] > SMALL_PHONE["height"] / 3
    assert board["y"] + board["height"] <= coach["y"] and coach["y"] + coach["height"] <= bar["y"]
    expect(me.go).to_be_in_viewport(ratio=1)
    assert me.faults() == []

    me.click("Got it")
    expect(me.page.locator("#coach p")).to_have_text("Nobody sees <b>yours</b>.")  # The log cited its rule.
    me.click("Got it")
    expect(tip).to_have_text("Tip Truces")
    me.click("Got it")
    expect(tip).to_have_count(0)
    expect(sit(me)).to_have_count(0)


def test_the_log_stays_at_its_end_as_tips_come_and_go(visitor):
    me = visitor({"width": 1280, "height": 380}, coached=True)
    sit(me)
    for _ in range(5):
        me.follow_hint()
        me.await_turn()
        expect(me.log.locator(".entry").last).to_be_in_viewport()
    assert me.page.locator("#scroll").evaluate("(log) => log.scrollTop") > 0


def test_tips_are_turned_off_and_on_again_and_can_all_be_read_under_help(visitor):
    me = visitor(coached=True)
    tip = sit(me)
    expect(tip).to_have_text("Tip Charms")
    me.click("Got it")
    me.click("No more tips")
    expect(sit(me)).to_have_count(0)

    me.click("Help")
    me.page.get_by_text("Read all the tips (5)").click()
    expect(me.page.get_by_text("You may spoil one cast.")).to_be_visible()
    me.page.get_by_label("Show a tip when something new comes up").check()
    expect(tip).to_have_text("Tip Secrets")
    me.click("Start the tips again")
    expect(tip).to_have_text("Tip Charms")

    expect(sit(me, "toy")).to_have_count(0)
    expect(me.page.locator("#tips")).to_have_count(0)
