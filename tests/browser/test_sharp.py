"""Choosing the sharp bot, and asking it for a hint."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def test_sharp_takes_a_seat_from_the_set_up_page_and_a_hint_can_think_harder(visitor):
    me = visitor(PHONE)
    me.page.goto("/new/blood-red-sands/clash")
    me.page.get_by_label("Who plays Vessa").select_option("sharp")
    me.click("Open the table")
    me.await_turn()
    me.follow_hint()
    expect(me.label).to_contain_text("Defy it")  # So the bot has got ready too.

    me.sit("me", "bot", at=["AdvanceAttack"])
    me.hint()
    me.click("Think harder")
    expect(me.says).to_contain_text("playouts")
    assert me.faults() == []
    me.confirm()
    expect(me.log).to_contain_text("Orsk attacks")
