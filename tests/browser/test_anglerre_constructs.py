"""Legends of Anglerre: a ship is designed, crewed, damaged and repaired, and a group takes to the road."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.games.anglerre.errands import file_with


def sit_down(visitor):
    wren = {"name": "Wren", "skills": {"Pilot": 4, "Artificer": 9}, "stunts": [{"stunt": "Engineer"}]}
    heroes = [wren | {"waived": True}, {"name": "Hob", "skills": {"Athletics": 1}}]
    encounter = file_with(hero=heroes, encounter=[{"name": "The quay", "heroes": ["Wren", "Hob"]}])
    teller, ann = visitor(), visitor(PHONE)
    rules = {"encounter": encounter, "play_on": True}
    ann.join(teller.sit("me", "invite", game="anglerre", scenario="encounter", rules=rules)["invite"], "Ann")
    return teller, ann


def answer(visitor, label, value):
    """A short list of choices is a row of buttons, and a long one a menu."""
    fields = visitor.page.locator("#fields")
    menu = fields.get_by_role("combobox", name=label, exact=True)
    menu.or_(fields.get_by_text(value, exact=True)).first.wait_for(state="attached")
    if menu.count():
        menu.last.select_option(label=value)
    else:
        fields.get_by_text(value, exact=True).click()


def test_a_ship_is_designed_crewed_damaged_and_repaired(visitor):
    teller, ann = sit_down(visitor)
    card = ann.page.locator(".construct", has_text="Tern")
    sails = card.locator(".components li", has_text="Water Manoeuvre")
    ann.choose("Design a ship or castle")
    ann.confirm()
    ann.page.get_by_role("textbox", name="Name").fill("Tern")
    expect(ann.says).to_contain_text("10 of 10 skill points")
    ann.click("Add a stunt")
    answer(ann, "Stunt", "Oar Swipe (Water Manoeuvre)")
    expect(ann.says).to_contain_text("Oar Swipe needs Oars")
    answer(ann, "Stunt", "Oars (Water Manoeuvre)")
    expect(ann.says).to_contain_text("1 more stunt would be free")
    assert ann.faults() == []
    ann.confirm()
    expect(teller.label).to_contain_text("Wren would have Tern")
    teller.confirm()

    card.get_by_role("button", name="Take a post").click()
    answer(ann, "Post", "Water Manoeuvre (Pilot)")
    expect(ann.says).to_contain_text("will be rolled at Great (+4)")
    ann.confirm()
    expect(sails).to_contain_text("Wren")

    teller.click("Damage it")
    answer(teller, "On", "Water Manoeuvre")
    teller.confirm()
    expect(sails).to_contain_text("was +3")
    card.get_by_role("button", name="Repair it", exact=True).click()
    expect(ann.says).to_contain_text("100% to succeed")
    ann.confirm()
    ann.await_turn()
    ann.confirm()
    expect(ann.log).to_contain_text("Tern is rid of “Battered Rigging”")
    expect(sails).not_to_contain_text("was")
    assert (ann.faults(), teller.faults()) == ([], [])


def test_a_group_travels_a_road(visitor):
    teller, ann = sit_down(visitor)
    ann.choose("Travel as a group")
    ann.confirm()
    teller.click("Send it on a journey")
    teller.confirm()
    expect(ann.page.locator(".road")).to_contain_text("A Ford in Spate")
    assert ann.faults() == []
    while "Arrive" not in ann.asked:
        ann.await_turn()
        ann.confirm()
    ann.confirm()
    expect(ann.log).to_contain_text("The Company comes to the end of the road")
