"""Legends of Anglerre: an item is built and used, and a trap is placed and met."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.games.anglerre.errands import file_with

GAME = "anglerre"


def sit_down(visitor):
    """Ann, who has a stunt that gives an item, is in a corridor."""
    sheet = {"name": "Wren", "skills": {"Stealth": 1}, "stunts": [{"stunt": "Personal Magical Item"}]}
    zones = [{"name": "Gate"}, {"name": "Mill", "column": 2}]
    encounter = file_with(hero=[sheet], encounter=[{"name": "The mill", "zones": zones, "heroes": ["Wren"]}])
    teller, ann = visitor(), visitor(PHONE)
    rules = {"encounter": encounter, "play_on": True}
    ann.join(teller.sit("me", "invite", game=GAME, scenario="encounter", rules=rules)["invite"], "Ann")
    return teller, ann


def add(visitor, kind):
    visitor.click("Add an improvement")
    visitor.page.get_by_role("combobox", name="Improvement").last.select_option(value=kind)


def test_a_magical_item_is_built_within_its_limits_and_adds_to_a_roll(visitor):
    teller, ann = sit_down(visitor)
    page = ann.page
    ann.choose("Design an item")
    page.get_by_role("textbox", name="Name").fill("Moth Cloak")
    add(ann, "Craftsmanship")
    expect(ann.says).to_contain_text("1 of 3 spent")
    add(ann, "Armoured")
    expect(ann.says).to_contain_text("3 of 3 spent")
    add(ann, "Power Battery")
    expect(ann.says).to_contain_text("gives 3 improvements here, and that is 4")
    page.locator("#fields").get_by_role("button", name="Remove").last.click()
    expect(ann.says).to_contain_text("General Enchantment (Stealth)")
    assert ann.faults() == []
    ann.confirm()
    expect(teller.page.locator("main .fighter", has_text="Wren")).to_contain_text("Armour 1")

    ann.choose("Use a skill")
    ann.confirm()
    teller.await_turn()
    expect(teller.label).to_contain_text("with Stealth")
    teller.confirm()
    expect(page.locator("main .roll")).to_contain_text("Moth Cloak")


def test_a_hidden_trap_is_seen_only_once_someone_walks_into_its_zone(visitor):
    teller, ann = sit_down(visitor)
    teller.choose("Place a trap")
    teller.page.get_by_label("Trap", exact=True).select_option(label="Rotten Gallery")
    teller.confirm()
    expect(teller.page.locator(".zone", has_text="Mill").locator(".pawn")).to_contain_text("Rotten Gallery")
    seen = ann.read_table()
    assert "Rotten" not in ann.page.locator("main").inner_html() + str([seen["view"], seen["log"]])

    ann.choose("Walk")
    ann.confirm()
    expect(ann.page.locator(".zone", has_text="Mill").locator(".pawn")).to_have_count(2)
    expect(ann.log).to_contain_text("Wren comes upon Rotten Gallery")
    assert (ann.faults(), teller.faults()) == ([], [])
