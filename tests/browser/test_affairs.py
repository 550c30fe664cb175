"""The table's own affairs, in two games: seats on loan, links, time, going back, export and archive."""

import pytest
from playwright.sync_api import expect

from tests.browser import shortcut
from tests.browser.visitor import PHONE
from tests.web.client import Reader, connect

GAMES = {
    "clash": (["me", "invite"], {}),
    "ghouls": (["bot", "me", "invite"], {"game": "sky-and-sea", "scenario": "ghouls"}),
}


@pytest.fixture(params=GAMES)
def pair(request, visitor):
    """Hal, who hosts on a desktop, and Ann on a phone. Both have moved, and dice have been rolled."""
    hal, ann = visitor(), visitor(PHONE)
    players, plan = GAMES[request.param]
    made = hal.sit(
        seats=[{"player": each, "name": "Hal" if each == "me" else None} for each in players], **plan
    )
    ann.join(made["invite"], "Ann")
    expect(ann.log).not_to_be_empty()
    tokens = [hal.token, ann.token]
    shortcut.follow_hints(hal.server, made["id"], tokens, until=lambda _, moves: moves >= 6)
    for person in hal, ann:
        person.page.on("dialog", lambda question: question.accept())
    return hal, ann, made


def from_menu(person, label, seat=None):
    person.click("Table")
    if seat and not person.page.get_by_role("button", name=f"{label}: {seat}").count():
        person.page.locator("#menu summary b", has_text=seat).click()
    person.click(f"{label}: {seat}" if seat else label)


def take_back(person):
    person.click("Take my seat back")
    expect(person.page.locator("#affairs")).to_be_empty()


def link_shown(person):
    expect(person.page.locator("#seat-link img")).to_be_visible()
    link = person.page.get_by_label("The seat's link").input_value()
    person.click("Close")
    return link


def test_a_seat_is_lent_taken_back_moved_and_given_a_new_link(pair, visitor):
    hal, ann, made = pair
    from_menu(hal, "Lend to a newcomer", "Ann")
    expect(ann.page.locator("#affairs")).to_contain_text("Ann's seat is open for a newcomer")
    other = visitor(PHONE)
    other.join(made["invite"], "Cy")
    expect(other.log).to_contain_text("Cy stands in for Ann.")
    expect(ann.page.locator("#affairs")).to_contain_text("Cy is playing for Ann.")
    take_back(ann)
    expect(other.label).to_contain_text("You no longer have a seat")

    from_menu(ann, "Lend to a bot", "Ann")
    expect(hal.log).to_contain_text("Ann lends their seat to a bot.")
    take_back(ann)

    from_menu(ann, "Play on another device")
    other.page.goto("/")
    other.page.goto(link_shown(ann))
    expect(other.log).to_contain_text("Ann takes their seat back.")
    other.page.on("dialog", lambda question: question.accept())
    from_menu(other, "New link", "Ann")
    expect(ann.label).to_contain_text("it has a new link")
    assert link_shown(other).endswith(other.token)
    other.page.reload()
    expect(other.log).to_contain_text("Ann makes a new link for their seat")
    other.click("Table")
    assert other.faults() == []


def test_the_table_goes_back_runs_out_of_time_and_moves_to_a_new_one(pair):
    hal, ann, made = pair
    from_menu(ann, "Undo past a roll")
    ann.page.locator("#going-back > div > button").last.click()
    expect(ann.page.locator("#affairs")).to_contain_text("Waiting for Hal.")
    assert ann.faults() == []
    hal.click("Agree")
    expect(hal.log).to_contain_text("Ann takes play back to before")
    expect(hal.log.locator(".undone").first).to_be_attached()

    from_menu(hal, "Time limit")
    hal.page.get_by_label("Wait for a person").select_option(label="1 day")
    hal.click("Set the limit")
    expect(ann.page.locator("#affairs")).to_contain_text("You have 24 hours to answer")
    with connect(hal.server) as http:
        host = Reader(http, made["id"], hal.token)
        host.post("/limit", limit={"seconds": 1})
        expect(hal.log).to_contain_text("Ann is out of time")
        host.post("/limit", limit=None)

    from_menu(ann, "Export")
    hal.click("Agree")
    with ann.page.expect_download() as download:
        ann.click("Download")
    from_menu(hal, "Archive")
    expect(ann.label).to_have_text("This table is archived")
    from_menu(hal, "Delete")
    expect(ann.label).to_have_text("This table has been deleted.")

    hal.page.get_by_role("link", name="Import").click()
    chooser = hal.page.get_by_label("The exported file")
    chooser.set_input_files({"name": "notes.json", "mimeType": "text/plain", "buffer": b"Shopping"})
    expect(hal.page.locator("#trouble")).to_contain_text("not a Longtable table export")
    chooser.set_input_files(download.value.path())
    hal.click("Sit here: Ann")
    expect(hal.log).to_contain_text("Ann exports the table")
