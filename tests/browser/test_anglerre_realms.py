"""Legends of Anglerre: ruling a kingdom for a week, and building an organization, by clicking."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

GAME = "anglerre"


def card(visitor, name):
    return visitor.page.locator("main .realm", has=visitor.page.locator("h4", has_text=name))


def test_a_newcomer_trades_gives_battle_and_hears_the_arbiter_on_a_phone(visitor):
    me = visitor(PHONE)
    me.sit("bot", "me", game=GAME, scenario="kingdoms", seed=3, rules={"weeks": 1}, at=["SendTraders"])
    expect(me.page.locator(".calendar [aria-current]")).to_have_text("Week 1")
    expect(me.page.locator(".regions li", has_text="Heron Keep")).to_contain_text("Control +2")
    expect(card(me, "Lantern Guild")).to_contain_class("is-up")
    me.click("Trade: The Ash Bell")
    expect(me.says).to_contain_text("Trade +2 against Trade +0")
    assert me.faults() == []
    me.confirm()
    me.play_until("SendArms")
    expect(card(me, "Lantern Guild")).to_contain_text("trade with The Ash Bell")
    me.click("Battle for Greyfell, against The Iron March")
    expect(me.says).to_contain_text("Maud (Leadership +2) has 1 unit")
    me.confirm()
    me.play_until("PressHome")
    expect(me.page.locator(".hosts")).to_contain_text("Heron Guard")
    assert me.faults() == []
    me.confirm(me.page.locator("#answers [data-kind=PressHome], #answers .go").first)
    me.play_until("SendArms", "PressHome")
    me.page.wait_for_function("document.querySelector('#log').textContent.includes('attacks in Greyfell')")


def test_a_player_founds_a_guild_and_the_story_teller_plays_a_week_of_it(visitor):
    me = visitor()
    me.sit("me", game=GAME, scenario="open")
