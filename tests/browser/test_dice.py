from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def test_dice_and_their_odds_on_a_phone(visitor):
    me = visitor(PHONE)
    me.sit("me", "bot")
    me.await_turn()
    me.click("Log")
    box = me.page.get_by_label("Say something")

    me.click("Dice commands")
    me.page.get_by_role("button", name="/roll").click()
    me.page.keyboard.type("3d1kh2+\n")
    expect(me.page.locator("#chat-trouble")).to_contain_text("Put a number or dice there")
    expect(box).to_have_value("/roll 3d1kh2+")
    me.page.keyboard.type("5 # <b>to hit</b>\n")
    roll = me.log.locator(".roll")
    expect(roll).to_contain_text("rolls 3d1kh2 + 5")
    expect(roll.locator("q, s, strong")).to_have_text(["<b>to hit</b>", "1", "= 7"])

    box.fill("/odds 2d6")
    me.click("Send")
    expect(me.log.get_by_role("row", name="7 16.7% 58.3%")).to_be_in_viewport()
    assert me.faults() == []
