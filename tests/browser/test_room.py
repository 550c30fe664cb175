"""Round one table: real dice and cards, the dice page and the shared screen."""

import json
import re

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.web.client import Reader, connect, create

TELEVISION = {"width": 1920, "height": 1080}


def go_by_hand(me, *labels):
    me.await_turn()
    me.choose("Standing orders and dice")
    for label in labels:
        me.page.get_by_label(label, exact=True).check()
    me.confirm()


def overheard(page):
    """All that passes either way on the sockets that the page opens from now on."""
    frames = []

    def note(frame):
        frames.append(frame)

    page.on("websocket", lambda socket: [socket.on(way, note) for way in ("framesent", "framereceived")])
    return frames


def open_from_menu(me, link):
    me.click("Table")
    address = me.page.get_by_role("link", name=link, exact=True).get_attribute("href")
    me.page.goto(address)


@pytest.mark.parametrize(
    ("game", "scenario", "seats"),
    [("sky-and-sea", "ghouls", ("bot", "me")), ("anglerre", "skirmish", ("bot", "me"))],
)
def test_a_whole_tables_dice_take_a_touch_each_and_reach_the_dice_page(visitor, game, scenario, seats):
    me = visitor(PHONE)
    me.sit(*seats, game=game, scenario=scenario)
    go_by_hand(me, "I roll real dice", "The whole table, bots too")
    for _ in range(12):
        me.play_until("EnterFaces")
        for _ in me.page.get_by_role("spinbutton").all():
            me.page.locator("#fields .keys").get_by_role("button", name="3", exact=True).click()
        me.confirm()
        if "rolls real dice for" in me.log.text_content():
            break
    expect(me.log).to_contain_text("Player 1 rolls real dice for")

    open_from_menu(me, "How the dice have fallen")
    bots_chart = me.page.locator("#tally section").first.locator(".tallied.real").first
    expect(bots_chart).to_contain_text("mean 3.00")
    expect(bots_chart.get_by_role("img")).to_have_attribute("aria-label", re.compile("1: 0; 2: 0; 3: [1-9]"))
    assert me.faults() == []


def test_a_real_tarot_card_takes_two_touches(visitor):
    me = visitor(PHONE)
    me.sit("me", "bot", game="ash-and-flowers", scenario="boss", seed=8, at=["DrawCard"])
    go_by_hand(me, "Tarot cards")
    me.confirm()
    me.click("Cups")
    me.click("Two of Cups")
    expect(me.says).to_have_text("You drew: Two of Cups.")
    assert me.faults() == []
    me.confirm()
    expect(me.log).to_contain_text("Referee draws by hand: Two of Cups.")
    expect(me.log).to_contain_text("draws the Two of Cups")


def test_the_mines_cards_are_turned_up_by_hand(visitor):
    me = visitor(PHONE)
    me.sit(
        "me",
        "bot",
        game="divine-tears",
        scenario="mission",
        rules={"mission": "mines", "battle_mode": "quick"},
        at=["MoveUnits"],
    )
    go_by_hand(me, "Cards for the Mines")
    me.play_until("EnterCard")
    me.click("rock")
    me.confirm()
    expect(me.log).to_contain_text(re.compile("draws by hand.*: rock."))


@pytest.mark.parametrize(
    ("game", "scenario", "seats"),
    [("blood-red-sands", "clash", ("bot", "me")), ("sky-and-sea", "ghouls", ("me", "bot"))],
)
def test_the_shared_screen_only_watches_even_in_the_hosts_browser(visitor, server, game, scenario, seats):
    host = visitor(TELEVISION)
    made = host.sit(*seats, game=game, scenario=scenario)
    host.await_turn()
    token = host.token
    with connect(server) as http:
        seat = Reader(http, made["id"], token)
        seat.post("/chat", text="/secret d20 for the trapdoor").raise_for_status()
        frames = overheard(host.page)
        open_from_menu(host, "Shared screen")
        table = seat.look()
        expect(host.page.locator("#turn")).to_contain_text(table["seats"][table["seat"]]["name"])
        seat.post("/chat", text="<b>Pass the crisps</b>").raise_for_status()
    expect(host.page.locator("#latest p").last).to_contain_text("<b>Pass the crisps</b>")

    secrets = [token, *(line["text"] for line in table["log"] if line["private"] and line["text"].isascii())]
    assert not [
        secret for secret in [*secrets, "trapdoor"] if secret in "".join(frames) + host.page.content()
    ]
    assert {json.loads(frame).get("seat") for frame in frames} == {None}
    assert host.page.locator("main button:enabled").count() == 0
    assert host.page.evaluate("Number(document.querySelector('main').style.zoom)") > 1.3
    assert host.faults() == []


@pytest.mark.parametrize(
    ("game", "scenario", "on_board"),
    [("blood-red-sands", "clash", "Vessa"), ("divine-tears", "mission", "Darkness")],
)
def test_a_phone_joins_by_the_screens_code_and_is_asked_while_the_screen_shows_the_board(
    visitor, game, scenario, on_board
):
    screen, phone = visitor(), visitor(PHONE)
    with connect(screen.server) as http:
        invite = create(http, "invite", "bot", game=game, scenario=scenario, seed=1).created["invite"]
    screen.page.goto(invite)
    screen.page.get_by_role("link", name="Use this as the shared screen").click()
    expect(screen.page.locator("#present li").first).to_contain_text("free")
    drawn = screen.page.locator("#welcome svg path").last.get_attribute("d")
    assert f'd="{drawn}"' in segno.make(invite, micro=False).svg_inline(light="#fff")

    phone.join(invite, "Mira")
    phone.await_turn()
    expect(screen.page.locator("#turn")).to_contain_text("Mira")
    expect(screen.page.locator("main")).to_contain_text(on_board)
    expect(screen.page.locator("#welcome h2")).to_have_text("Scan to watch")
