"""The library's page, and the controls that bring its entries and pictures to a table."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

GAME = "sky-and-sea"


def choose_file(page, button, name, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})


def test_a_guide_amends_a_value_from_what_it_stands_at_and_uploads_a_map(visitor):
    guide = visitor(PHONE)
    page = guide.page
    guide.sit("me", "bot", game=GAME, scenario="ghouls")
    guide.await_turn()
    fields = page.locator("#fields")

    guide.choose("Amend")
    subject, value = fields.locator("select").first, fields.locator("select").nth(1)
    expect(fields.get_by_role("spinbutton", name="Life")).to_have_value("10")
    fields.get_by_role("spinbutton", name="Life").fill("3")
    subject.select_option(label="Chom")
    expect(fields.get_by_role("spinbutton", name="Life")).to_have_value("16")
    value.select_option(label="Name")
    expect(fields.get_by_role("textbox", name="Name")).to_have_value("Chom")

    guide.choose("Give")
    fields.get_by_label("Search: Gear or ability").press_sequentially(" STEP one")
    expect(fields.get_by_label("Gear or ability", exact=True).locator("option")).to_have_text(
        ["One Step Ahead"]
    )
    expect(fields.locator(".summary")).to_contain_text("When hit")

    guide.choose("Show a picture")
    choose_file(page, "Choose a picture", "map.png", b"Not a picture")
    expect(fields.get_by_role("alert")).to_have_text("That is not a PNG, JPEG, GIF or WebP picture.")
    picture = io.BytesIO()
    Image.new("RGB", (60, 40), "teal").save(picture, "PNG")
    choose_file(page, "Choose a picture", "map.png", picture.getvalue())
    expect(fields.get_by_alt_text("The chosen picture")).to_have_js_property("naturalWidth", 60)
    guide.confirm()
    expect(guide.log).to_contain_text("shows a map")
    expect(page.locator(".pictures img")).to_have_js_property("naturalWidth", 60)


def test_an_encounter_is_made_checked_as_it_is_typed_and_played(visitor):
    me = visitor(PHONE)
    page, verdict = me.page, me.page.locator("#verdict")
    page.goto(f"/library/{GAME}?new=encounter")
    page.get_by_label("Name", exact=True).first.fill("<i>Toll</i> bridge")
    me.click("Save")
    expect(verdict).to_contain_text("Name: ")
    page.get_by_role("group", name="Zones 1").get_by_label("Name").fill("The bridge")
    page.get_by_label("Foe", exact=True).select_option("Dune jackal")
    page.get_by_label("On the high ground").check()
    expect(verdict).to_contain_text("The bridge is flat")
    page.reload()
    page.get_by_label("High ground", exact=True).fill("The tower")
    page.get_by_label("Zone", exact=True).select_option("The bridge")
    page.get_by_role("group", name="Zones 1").get_by_label("Name").fill("The ford")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Zone", exact=True)).to_have_value("The ford")
    expect(verdict).to_have_text("Dune jackal, in 1 zone.")
    assert me.faults() == []
    me.click("Save")

    page.get_by_role("link", name="Play: <i>Toll</i> bridge").click()
    page.get_by_role("radio", name="I play alone").check()
    expect(page.locator(".summary")).to_contain_text("Dune jackal")
    assert page.get_by_role("heading", name="Seats").bounding_box()["height"] < 40
    me.click("Open the table")
    expect(page.locator(".stage h2")).to_contain_text("<i>Toll</i> bridge")
    expect(page.locator(".stage .high")).to_contain_text("Lean hound")


def test_entries_travel_by_file_by_gift_and_by_key(visitor):
    me, friend, my_phone = visitor(), visitor(), visitor(PHONE)
    camp = (Path(__file__).parents[1] / "library" / "camp.toml").read_text(encoding="utf-8")
    me.page.goto(f"/library/{GAME}")
    choose_file(me.page, "Import a file", "camp.toml", camp.replace("Light shield", "sper").encode())
    expect(me.page.locator("#trouble")).to_contain_text("did you mean 'Spear'?")
    choose_file(me.page, "Import a file", "camp.toml", camp.encode("utf-16"))
    with me.page.expect_download() as download:
        me.click("Export: The camp")
    assert 'name = "Épée"' in download.value.path().read_text(encoding="utf-8")
    assert me.faults() == []

    me.click("Foes")
    me.click("Hand over: Bandit")
    friend.page.goto(me.page.locator("#ask input").input_value())
    friend.click("Add it to my library")
    expect(friend.page.get_by_role("button", name="Edit: Bandit")).to_be_visible()

    my_phone.page.goto(f"/library/{GAME}?new=foe")
    my_phone.page.get_by_label("Name", exact=True).fill("Made on the phone")
    my_phone.click("Save")
    expect(my_phone.page.locator("#news")).to_contain_text("is saved")
    me.click("Close")
    me.click("Use it on another device")
    my_phone.page.goto(me.page.locator("#ask input").input_value())
    my_phone.click("Use it here")
    for name in "Bandit", "Made on the phone":
        expect(my_phone.page.get_by_role("button", name=f"Edit: {name}")).to_be_visible()
    assert "key" not in my_phone.page.url
