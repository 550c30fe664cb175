"""The balance lab's page, from the lobby, an editor and a referee's table."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

GAME = "sky-and-sea"


def opened_by(visitor, action):
    """Go on in the tab that this opens."""
    with visitor.page.expect_popup() as popup:
        action()
    visitor.page = popup.value
    visitor.page.on("pageerror", lambda error: visitor.errors.append(str(error)))
    return visitor.page


def test_a_scenario_is_tested_swept_and_replayed_on_a_phone(visitor):
    guide = visitor(PHONE)
    page = guide.page
    page.goto(f"/games/{GAME}")
    page.get_by_role("link", name="Test it in the lab").first.click()
    expect(page.locator(".headline")).to_contain_text("chance of a win for Heroes")
    guide.click("Cancel")
    expect(page.locator("#note")).to_have_text("Cancelled.")
    expect(page.get_by_role("table", name="Who falls")).to_contain_text("Wandu")

    page.get_by_label("Sweep").check()
    page.get_by_label("To", exact=True).fill("3")
    page.get_by_text("Side, bots").click()
    page.get_by_label("Games for each").fill("4")
    guide.click("Run")
    expect(page.locator("#played")).to_contain_text("12 games in")
    guide.click("3")
    expect(page.get_by_role("heading", name="Ghoul: How many = 3")).to_be_visible()
    assert guide.faults() == []
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert len(download.value.path().read_bytes().splitlines()) == 4
    replay = opened_by(guide, lambda: guide.click("Replay the worst game"))
    expect(replay.locator("main")).to_contain_text("Wandu")


def test_a_foe_is_tested_before_it_is_saved(visitor):
    guide = visitor()
    guide.page.goto(f"/library/{GAME}?new=foe")
    guide.page.get_by_label("Name", exact=True).fill("<i>Ogre</i>")
    page = opened_by(guide, lambda: guide.click("Test this foe"))
    expect(page.get_by_label("What to test")).to_contain_text(
        "Ghouls in the mist, with <i>Ogre</i> for Ghoul"
    )
    page.get_by_label("Compare").check()
    guide.click("Run")
    expect(page.get_by_role("heading", name="B: <i>Ogre</i>: How many = 3")).to_be_visible()
    guide.click("Cancel")
    expect(page.locator("#note")).to_have_text("Cancelled.")


def test_a_referee_tests_the_table_as_it_stands(visitor):
    guide = visitor()
    guide.sit("me", "bot", game=GAME, scenario="jackals")
    guide.await_turn()
    guide.click("Table")
    page = opened_by(guide, guide.page.get_by_role("link", name="Test this encounter").click)
    expect(page.get_by_role("table", name="Who falls")).to_contain_text("Ishmet")
    guide.click("Cancel")
    expect(page.locator("#note")).to_have_text("Cancelled.")
