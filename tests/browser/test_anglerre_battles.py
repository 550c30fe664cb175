"""Legends of Anglerre: a sea fight and a battle of armies, played by touch."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

GAME = "anglerre"


def piece(visitor, name):
    return visitor.page.locator(".battle [data-piece]", has_text=name)


def fits_the_shared_screen(visitor, made):
    visitor.page.goto(f"/screen/{made['invite'].rpartition('/')[2]}")
    visitor.page.locator("main .loa").wait_for()
    return visitor.page.locator("main").evaluate("(board) => board.scrollHeight <= board.clientHeight + 1")


def play_out(visitor):
    """With the usual answer each time, which is one press of the main button."""
    while not visitor.is_over:
        visitor.confirm()
        visitor.page.locator("#bar.yours:not([aria-busy]), .ending").first.wait_for()


def test_a_galley_is_steered_by_touch_and_fights_to_the_end_on_a_phone(visitor):
    me = visitor(PHONE)
    me.sit("bot", "me", game=GAME, scenario="sea-battle", seed=2, at=["MoveUnit"])
    expect(me.page.locator(".phases [aria-current]")).to_have_text("Movement")
    expect(me.page.locator(".forces .fighter", has_text="Ember")).to_contain_text("undetected")
    expect(piece(me, "Ember")).to_have_count(0)
    piece(me, "The Channel").click()
    expect(me.says).to_contain_text("sure to get there")
    assert me.faults() == []
    me.confirm()
    expect(me.log).to_contain_text("Marsh Harrier moves to The Channel")
    me.await_turn()
    play_out(me)
    expect(me.page.locator(".ending")).to_contain_text("The heroes")


def test_a_general_orders_a_unit_and_picks_a_target_by_touch(visitor):
    me = visitor()
    made = me.sit("bot", "me", game=GAME, scenario="war", seed=3, at=["MoveUnit"])
    expect(me.page.locator(".generals")).to_contain_text("Orders")
    piece(me, "Lower Levy").click()
    piece(me, "The Ford").click()
    expect(me.go).to_contain_text("Move to The Ford")
    assert me.faults() == []
    me.confirm()
    expect(me.page.locator(".zone", has=me.page.get_by_role("heading", name="The Ford"))).to_contain_text(
        "Lower Levy"
    )
    me.play_until("Volley")
    me.page.locator(".battle .pawn.foe:enabled").first.click()
    expect(me.says).to_contain_text("of the time")
    me.confirm()
    expect(me.log).to_contain_text(" attacks ")
    me.click("Sheet: Grey Squadron")
    expect(me.page.locator(".record[open]", has_text="Grey Squadron")).to_contain_text("+2 to ram")
    assert fits_the_shared_screen(me, made)
