"""Legends of Anglerre: a gigantic creature is dropped into a scene."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE


@pytest.mark.rule("LOA-471", "LOA-359")
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_gigantic_creature_is_dropped_in_two_clicks(visitor, size):
    teller = visitor(size)
    teller.sit("me", "bot", "bot", "bot", game="anglerre", scenario="skirmish", at=["Begin"])
    page = teller.page
    page.get_by_role("group", name="Drop in a creature").get_by_role("button", name="Zmey").click()
    expect(teller.says).to_contain_text("For 3 heroes: more than the book advises.")
    teller.go.click()

    parts = page.locator(".fighter", has_text="Zmey:")
    expect(parts.nth(1)).to_be_visible()
    expect(parts.first).to_contain_text("scale 4")
    expect(parts.first).to_contain_text("vital part")
    expect(parts.first.locator(".build .bad").first).to_be_visible()
    expect(page.locator(".pawn", has_text="Zmey:")).to_have_count(parts.count())
    assert teller.faults() == []
