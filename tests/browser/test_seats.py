"""A referee's table: from the lobby to seats that change hands."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

pytestmark = pytest.mark.toys

SHORTCUT = """document.querySelector("[data-panel=status]").innerHTML =
    '<button data-prompt="Amend" data-field-what="life" data-field-to="7">Wound it</button>'"""


def start_from_lobby(person, label):
    person.page.goto("/games/ambush")
    cave = person.page.get_by_role("article", name="The cave")
    cave.get_by_role("link", name=label).click()
    expect(person.page.get_by_role("button", name="Torches…")).to_be_visible()
    person.click("Open the table")


def test_a_referee_starts_early_and_a_guest_comes_and_goes(visitor):
    referee, guest = visitor(), visitor(PHONE)
    start_from_lobby(referee, "Run it for friends")
    invitation = referee.page.get_by_label("The invitation", exact=True).input_value()
    referee.page.locator("main").get_by_role("button", name="Start now").click()
    expect(referee.label).to_contain_text("Move the ogre")

    guest.page.goto(invitation)
    expect(guest.page.get_by_role("radio", name="Ash")).to_be_checked()
    guest.join(invitation, "Ann")
    expect(referee.log).to_contain_text("Ann joins the table.")
    referee.choose("Hand over")
    referee.confirm()
    expect(guest.label).to_contain_text("Your turn")
    tops = guest.page.locator("#answers button").evaluate_all("all => all.map((each) => each.offsetTop)")
    assert len(tops) == 7 and len(set(tops)) == 2, "Six moves and the hint take two rows."
    guest.click("Let the others go first")
    expect(guest.page.get_by_role("button", name="Let the others go first")).to_have_count(0)

    for person in referee, guest:
        person.page.evaluate(SHORTCUT)
        person.click("Table")
    expect(referee.page.locator("#house-rules")).to_contain_text("Ogre: Grub")
    expect(guest.page.locator("#house-rules")).to_have_text("Torches: 2")
    assert referee.faults() == []
    referee.click("Give to a bot: Birch")
    expect(guest.page.locator("[data-prompt=Amend]")).to_have_attribute("hidden", "")
    guest.page.once("dialog", lambda question: question.accept())
    guest.page.locator("#menu summary", has_text="Ann").click()
    guest.click("Leave: Ann")
    expect(guest.label).to_contain_text("You no longer have a seat at this table")
    guest.page.get_by_role("link", name="Watch or join again").click()
    expect(guest.page.get_by_role("radio", name="Ash")).to_be_checked()
    expect(guest.page.locator("#back")).to_be_hidden()

    referee.click("Close")
    referee.click("Wound it")
    expect(referee.page.get_by_role("radio", name="life")).to_be_checked()
    expect(referee.page.get_by_label("To", exact=True)).to_have_value("7")


def test_playing_alone_is_offered_in_the_lobby_and_at_set_up(visitor):
    me = visitor()
    start_from_lobby(me, "Play alone")
    expect(me.label).to_contain_text("Your turn")
    assert [seat["player"] for seat in me.read_table()["seats"]] == ["bot", "person"]

    me.page.goto("/new/ambush/cave?ogre=Runt")
    expect(me.page.get_by_role("radio", name="I referee")).to_be_checked()
    expect(me.page.get_by_role("button", name="Torches…")).to_be_visible()
    me.page.get_by_role("radio", name="I play alone").check()
    me.click("Open the table")
    me.click("Strike")
    expect(me.label).to_contain_text("The ogre falls.")
