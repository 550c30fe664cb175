"""The beginning and the end of a Saga, and the screens that only a Saga has."""

from playwright.sync_api import expect

from longtable.games.blood_red_sands.content.tables import KINGS
from tests.browser.prepared import import_position
from tests.browser.visitor import PHONE
from tests.games.blood_red_sands.endings import won_by


def test_a_saga_ends_and_its_button_begins_the_next_without_the_fallen_king(visitor, server):
    me, ended = visitor(PHONE), won_by("hero")
    seat = ended["hero"].seat
    me.page.goto(import_position(server, ended.match.flow.position, "saga", me=seat))
    me.await_turn()
    while me.asked:
        me.follow_hint()
        me.await_turn()

    expect(me.page.locator(".verdict")).to_contain_text("Hero wins the Saga")
    expect(me.page.locator(".ranks")).to_contain_text("Victor")
    expect(me.page.locator("main .saga")).to_contain_text(f"Fallen Kings: {KINGS[0]}")
    code = me.page.get_by_label("The Saga code").input_value()
    me.click("Copy the code")
    expect(me.page.get_by_role("button", name="Copied")).to_be_visible()
    assert me.faults() == []

    me.click("Begin the next Saga")
    expect(me.page.locator("main")).to_contain_text("Who plays the first hero?")
    assert me.read_table()["rules"]["legacy"] == code
    assert me.faults() == []
    me.click("Sheets")
    expect(me.page.locator("#sheets")).to_contain_text(f"Fallen Kings: {KINGS[0]}")


def test_the_first_hero_chooses_a_king_and_a_hero_by_touch(visitor):
    me = visitor()
    me.sit("me", "bot", "bot", "bot", scenario="saga", rules={"auction": "no"})
    me.await_turn()
    me.touch(".kings")
    assert me.faults() == []
    me.confirm()
    expect(me.log).to_contain_text(f"The Witch King is {KINGS[-1]}")

    name = me.touch(".choices").locator(".told").inner_text().split(" · ")[0]
    expect(me.page.get_by_label("Name", exact=True).first).to_have_value(name)
    me.confirm()
    expect(me.page.locator("main .me")).to_contain_text(name)
