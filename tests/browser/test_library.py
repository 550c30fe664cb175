"""The library's page, and the controls that bring its entries and pictures to a table."""

import io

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
