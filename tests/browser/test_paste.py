"""Stat blocks, pasted or in a PDF: previewed, and only then added."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.games.anglerre.reading.printing import MARSH, block, paged, pdf


def test_a_pasted_block_is_previewed_with_its_doubts_and_then_added(visitor):
    me = visitor(PHONE)
    page, dialog = me.page, me.page.locator("#ask")
    page.goto("/library/anglerre")
    me.click("Paste stat blocks")
    dialog.get_by_role("textbox").fill("A shopping list")
    me.click("Read it")
    expect(dialog.get_by_role("alert")).to_contain_text("No stat blocks were found")

    text = block("Moss <i>Hob</i>", skills="Good (+3) Pincers", boxes=4) + block("Pit", "Fair Quality Trap")
    dialog.get_by_role("textbox").fill(text)
    me.click("Read it")
    expect(dialog).to_contain_text("1 entry to add, 1 with something to check, and 1 left out")
    expect(dialog.get_by_text("4 Physical, 2 Composure")).to_be_visible()
    expect(dialog.get_by_role("list", name="To check in Moss <i>Hob</i>")).to_contain_text("a natural attack")
    assert me.faults() == []
    me.click("Change the text")
    expect(dialog.get_by_role("textbox")).to_have_value(text)
    me.click("Read it")
    me.click("Add to my library")
    expect(page.get_by_role("button", name="Edit: Moss <i>Hob</i>")).to_be_visible()


def test_a_pdf_is_previewed_and_closing_the_preview_saves_nothing(visitor):
    me = visitor()
    page = me.page
    page.goto("/library/anglerre")
    file = {"name": "marsh.pdf", "mimeType": "application/pdf", "buffer": pdf(paged(MARSH))}
    for decision in "Close", "Add to my library":
        page.locator("#file").set_input_files(file)
        expect(page.locator("#ask")).to_contain_text("3 entries to add")
        me.click(decision)
    expect(page.get_by_role("button", name="Edit: Dame Tallow")).to_be_visible()

    page.goto("/library/sky-and-sea")
    expect(page.get_by_role("button", name="Import a file")).to_be_visible()
    expect(page.locator("#paste")).to_have_count(0)
