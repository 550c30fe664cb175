"""Legends of Anglerre: ruling a kingdom for a week, and building an organization, by clicking."""

from playwright.sync_api import expect

from tests.browser.test_anglerre_battles import fits_the_shared_screen
from tests.browser.visitor import PHONE

GAME = "anglerre"


def card(visitor, name):
    return visitor.page.locator("main .realm", has=visitor.page.locator("h4", has_text=name))


def test_a_newcomer_gives_battle_and_trades_on_a_phone(visitor):
    me = visitor(PHONE)
    me.sit("bot", "me", game=GAME, scenario="kingdoms", seed=3, rules={"weeks": 1}, at=["SendArms"])
    expect(me.page.locator(".calendar [aria-current]")).to_have_text("Week 1")
    expect(me.page.locator(".regions li", has_text="Heron Keep")).to_contain_text("Control +2")
    expect(card(me, "Harrowmere")).to_contain_class("is-up")
    me.click("Trade: The Ash Bell")
    expect(me.says).to_contain_text("Trade +1 against Trade +0: 66%")
    assert me.faults() == []
    me.confirm()
    me.play_until("SendArms")
    expect(card(me, "Harrowmere").locator(".spent")).to_have_text("Maud")
    me.click("Battle for Greyfell, against The Iron March")
    expect(me.says).to_contain_text("Isolde (Leadership +1) has 1 unit")
    me.confirm()
    me.play_until("PressHome")
    expect(me.page.locator(".hosts")).to_contain_text("Heron Guard")
    assert me.faults() == []
    me.page.locator("#answers").get_by_role("button", name="Withdraw").click()
    me.confirm()
    me.await_turn()
    while not me.is_over:
        me.follow_hint()
        me.page.locator("#bar.yours:not([aria-busy]), #answers :text('Play again')").first.wait_for()
    expect(me.log).to_contain_text("with a claim of")


def test_the_story_teller_builds_a_temple_at_an_open_table_and_plays_a_week(visitor):
    me = visitor()
    made = me.sit("me", "bot", game=GAME, scenario="open", at=["SetScene"])
    me.choose("Add an organization")
    me.confirm()
    me.choose("Add an organization")
    me.page.locator("#bar").get_by_label("It is").select_option(label="A new temple")
    me.page.get_by_role("textbox", name="Called").fill("The <b>Quiet</b> House")
    expect(me.says).to_contain_text("12 of 12 skill points")
    me.confirm()
    me.choose("Play a week")
    me.confirm()
    me.page.locator("main").get_by_role("button", name="The <b>Quiet</b> House", exact=True).click()
    me.confirm()
    expect(me.log).to_contain_text("Harrowmere attacks The <b>Quiet</b> House in The Mere")
    me.click("Sheet: The <b>Quiet</b> House")
    expect(me.page.locator("#sheet-g2")).to_contain_text("Godhead")
    assert me.faults() == []
    assert fits_the_shared_screen(me, made)
