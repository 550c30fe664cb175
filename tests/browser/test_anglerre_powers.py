"""Legends of Anglerre: a creature is imported, and then fought with spells and a summoning."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.games.anglerre.errands import file_with
from tests.games.anglerre.reading.printing import block


def use(mage, working):
    mage.await_turn()
    mage.page.get_by_role("combobox", name="Use").select_option(value=working)
    expect(mage.go).to_have_text(working)


def settle(teller, mage):
    """Each takes their hints, until it is Orla's turn."""
    for _ in range(40):
        if mage.asked == "Cast" and mage.page.locator("#bar.yours:not([aria-busy])").count():
            return
        asked = [each for each in (teller, mage) if each.page.locator("#bar.yours:not([aria-busy])").count()]
        if asked:
            asked[0].follow_hint()
            (mage if asked[0] is teller else teller).catch_up_with(asked[0])
        else:
            mage.page.wait_for_timeout(100)
    raise AssertionError("Orla's turn did not come.")


@pytest.mark.rule("LOA-301", "LOA-312")
def test_a_caster_summons_and_burns_an_imported_creature(visitor):
    teller, mage = visitor(), visitor(PHONE)
    teller.page.goto("/library/anglerre")
    teller.click("Paste stat blocks")
    teller.page.locator("#ask").get_by_role("textbox").fill(block("Moss Hob", skills="Average (+1) Fists"))
    teller.click("Read it")
    teller.click("Add to my library")
    expect(teller.page.get_by_role("button", name="Edit: Moss Hob")).to_be_visible()

    zones = [{"name": "Kilns"}, {"name": "Bog", "column": 2}]
    rules = {"encounter": file_with(encounter=[{"name": "The bog", "zones": zones, "heroes": ["Orla"]}])}
    made = teller.sit("me", "invite", game="anglerre", scenario="encounter", rules=rules | {"play_on": True})
    mage.join(made["invite"], "Ann")
    teller.page.get_by_role("group", name="Drop in a creature").get_by_role("button", name="Moss Hob").click()
    expect(teller.go).to_have_text("Add Moss Hob")
    teller.confirm()
    expect(teller.go).to_have_text("Begin")
    teller.confirm()

    settle(teller, mage)
    use(mage, "Summon Greater Fire Elemental")
    expect(mage.says).to_contain_text("It costs 1 Fate point.")
    mage.confirm()
    teller.catch_up_with(mage)
    settle(teller, mage)
    expect(mage.page.locator(".pawn", has_text="Clinker")).to_be_visible()
    expect(mage.page.locator(".spells")).to_contain_text("for the scene")

    use(mage, "Fire Storm")
    mage.page.get_by_role("combobox", name="For").select_option(value="a month")
    expect(mage.says).to_contain_text("manipulations, and Elements (Fire) at Great (+4) allows 4")
    mage.page.get_by_role("combobox", name="For").select_option(value="a minute")
    expect(mage.says).to_contain_text("Duration -2")
    expect(mage.says).to_contain_text(" to hit")
    assert mage.faults() == []
    mage.confirm()
    expect(teller.log).to_contain_text("Orla attacks Moss Hob with Fire Storm")
    assert teller.errors + mage.errors == []
