"""Getting to a table: the lobby, invitations, watchers and shared screens."""

import re

import pytest
from playwright.sync_api import expect

from longtable import shelf
from tests.browser.visitor import PHONE

MARKUP = "<img src=x onerror=alert(1)>&amp;"
SECOND_SOCKET_LAGS = """let sockets = 0;
WebSocket = class extends WebSocket {
    set onmessage(hear) {
        const lag = sockets++ * 200;
        this.addEventListener("message", (event) => setTimeout(hear, lag, event));
    }
};"""


@pytest.mark.parametrize("game", shelf.installed().values(), ids=lambda game: game.id)
def test_the_lobby_says_what_a_game_is_and_its_first_move_is_the_second_click(visitor, game):
    me, first = visitor(PHONE, coached=True), game.scenarios[0]
    me.page.goto("/")
    box = me.page.get_by_role("article", name=game.title)
    expect(box).to_contain_text(game.blurb)
    expect(box).to_contain_text(re.compile(rf"1 (to|or) \d+ players · First game: {re.escape(first.lasts)}"))
    box.get_by_role("button", name="Play now").click()
    me.await_turn()
    me.confirm()


def test_one_click_starts_a_clash_and_the_lobby_remembers_it(visitor):
    me = visitor()
    me.page.goto("/")
    me.page.locator("#blood-red-sands").get_by_role("button", name="Play now").click()
    expect(me.label).to_contain_text("Look over your dice")
    assert "#" not in me.page.url

    me.page.goto("/")
    me.page.get_by_role("link", name=re.compile("Orsk and Vessa.*Your move")).click()
    expect(me.label).to_contain_text("Look over your dice")


def test_a_host_sets_seats_and_house_rules_and_a_guest_joins(visitor):
    host, guest = visitor(), visitor(PHONE)
    host.page.goto("/")
    host.page.get_by_role("article", name="Blood Red Sands").get_by_role("link", name="With friends").click()
    host.page.get_by_label("Name for Orsk's player").fill("Sam")
    host.click("Add a seat")
    host.page.get_by_label("Who plays Ilun").select_option("invite")
    host.page.get_by_label("Legends roll for damage").check()
    host.click("Open the table")

    invitation = host.page.get_by_label("The invitation", exact=True).input_value()
    assert host.faults() == []
    guest.page.goto(invitation)
    assert guest.faults() == []
    guest.join(invitation, MARKUP)
    expect(host.page.locator("main")).to_contain_text(MARKUP)
    host.click("Give to a bot: Ilun")

    for player in (host, guest):
        expect(player.label).to_contain_text("Look over your dice")
    expect(host.page.locator("main h2")).to_have_text([MARKUP, "Sam", "Ilun"])
    guest.click("Table")
    expect(guest.page.locator("#menu")).to_contain_text("Legends roll for damage: Yes")
    assert host.page.locator("main img").count() == 0


def test_real_dice_are_chosen_at_set_up(visitor):
    me = visitor()
    me.page.goto("/new/blood-red-sands/clash")
    me.page.get_by_label("Who plays Vessa").select_option("steady")
    me.page.get_by_role("combobox", name="Dice").select_option("Everyone rolls real dice")
    me.click("Open the table")
    expect(me.log).to_contain_text("Orsk has everyone use real dice")


def test_house_rules_that_do_not_fit_the_seats_are_explained(visitor):
    me = visitor()
    me.page.goto("/new/blood-red-sands/clash")
    me.page.get_by_label("Two Factions quarrel").check()
    me.click("Open the table")
    expect(me.page.get_by_role("alert")).to_contain_text("needs 3 seats, not 2")
    expect(me.page.get_by_label("Two Factions quarrel")).to_be_checked()


def test_a_watcher_and_the_hero_see_no_agenda_but_a_faction_does(visitor):
    hero, faction, watcher = visitor(), visitor(), visitor()
    invitation = hero.sit("me", "invite")["invite"]
    faction.join(invitation, "Dana")
    expect(faction.page.locator("main")).to_contain_text("Hidden from the hero")
    expect(faction.log).to_contain_text("Its Objective")

    watcher.page.goto(invitation)
    watcher.page.get_by_role("link", name="Watch").click()
    expect(watcher.says).to_contain_text("You are watching")
    for reader in (hero, watcher):
        expect(reader.log).to_contain_text("Dusk at the Last Well")
        assert not re.search("Objective|Aligned|Opposed|Neutral", reader.page.content())
    assert watcher.page.locator("footer button:visible, #chat:visible").count() == 0


def test_seats_that_share_a_screen_are_parted_by_a_curtain(visitor):
    us = visitor()
    us.sit("me", "me")
    us.click("I am Orsk")
    expect(us.page.locator("main .me h2")).to_have_text("Orsk")
    us.go.click()

    expect(us.page.get_by_role("heading", name="Pass the screen to Vessa")).to_be_visible()
    for key in ("Enter", "Escape", "Escape"):
        us.page.keyboard.press(key)
    expect(us.page.get_by_role("button", name="I am Vessa")).to_be_visible()
    assert "Hidden from the hero" not in us.page.content()
    assert us.faults() == []
    us.click("I am Vessa")
    expect(us.page.locator("main")).to_contain_text("Hidden from the hero")
    us.go.click()

    us.page.get_by_label("We trust each other").check()
    us.click("I am Orsk")
    expect(us.go).to_have_text("That is not how it happened!")
    assert "Hidden from the hero" not in us.page.content()
    us.go.click()
    expect(us.label).to_contain_text("Open the bidding")


def test_seats_with_no_secrets_get_no_curtain_even_if_one_hears_of_a_move_late(visitor):
    us = visitor()
    us.page.add_init_script(SECOND_SOCKET_LAGS)
    us.sit("me", "me", game="divine-tears", scenario="mission")
    for _ in range(4):
        us.await_turn()
        us.follow_hint()
        us.page.wait_for_timeout(300)
    expect(us.page.locator("#curtain")).to_be_hidden()


def test_a_browser_without_a_seat_is_told_so(visitor):
    table = visitor().sit("me", "bot")["id"]
    stranger = visitor()
    stranger.page.goto(f"/t/{table}")
    expect(stranger.label).to_contain_text("This browser has no seat here")
    stranger.page.goto("/join/nonsense")
    expect(stranger.page.get_by_role("link", name="Go to the lobby")).to_be_visible()


@pytest.mark.toys
def test_a_game_with_no_board_of_its_own_can_be_played(visitor):
    me = visitor()
    me.sit("me", "bot", game="toy", scenario="race")
    expect(me.page.locator("main")).to_contain_text("Scores")
    me.await_turn()
    while not me.is_over:
        me.follow_hint()
        me.await_turn()
    expect(me.label).to_contain_text("wins")


@pytest.mark.toys
def test_a_sequel_carries_on_under_the_same_house_rules(visitor):
    me = visitor()
    me.page.goto("/new/meet/relay")
    me.page.get_by_label("Who plays East").select_option("steady")
    me.page.get_by_label("Goal").fill("99")
    me.click("Baton…")
    me.page.get_by_label("Baton").fill("Go")
    me.click("Open the table")
    for baton in ("Go", "GoNNNNNNNNNNNNNN…"):
        me.await_turn()
        me.click("Table")
        expect(me.page.locator("#house-rules li")).to_have_text([f"Baton: {baton}", "Goal: 99"])
        me.click("Close")
        with me.page.expect_navigation():
            me.click("Run the next leg")
