"""Every page that the server has, and the check that is made of each."""

import re

import pytest
from litestar import Router
from playwright.sync_api import expect

from longtable.web import pages
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.web.client import connect, create

READY = {
    "/": ".shelf",
    "/games/{game_id}": ".ways-to-play",
    "/new/{game_id}/{scenario_id}": "#set-up",
    "/rules/{game_id}": "#rule-list summary",
    "/library/{game_id}": ".entries",
    "/lab/{game_id}": "#asking:enabled",
    "/join/{code}": "#join",
    "/t/{table_id}": "#bar.yours",
    "/t/{table_id}/replay": "#log .entry",
    "/t/{table_id}/chronicle": ".chronicle",
    "/t/{table_id}/dice": "#tally > *",
    "/screen/{code}": "#latest p",
    "/import": "#export-file",
    "/credits": "cite",
    "/api/docs": ".route",
    "/games/no-such-game": "text=Go to the lobby",
}
"""Each page's route, and something that it has once it is drawn."""


def test_no_page_is_left_out_of_the_list():
    routes = {route.path_format for route in Router("/", route_handlers=pages.ROUTES).routes}
    others = re.compile(r"/static|\.(css|json)$|/pictures/|^/docs$")
    assert {path for path in routes if not others.search(path)} == set(READY) - {"/games/no-such-game"}


@pytest.mark.parametrize("size", [DESKTOP, SMALL_PHONE], ids=["desktop", "small phone"])
def test_axe_finds_no_serious_fault_on_any_page(visitor, server, size):
    with connect(server) as http:
        party = create(http, "bot", "me", game="sky-and-sea", scenario="ghouls", seed=1)
    known = {"game_id": "sky-and-sea", "scenario_id": "ghouls", "table_id": party.created["id"]}
    me = visitor(size)
    for route, ready in READY.items():
        token = f"#{party.seats[0].token}" if route.startswith("/t/") else ""
        me.page.goto(route.format(code=party.code, **known) + token)
        expect(me.page.locator(ready).first).to_be_attached()
        assert me.faults() == [], route


def test_the_check_finds_faint_text_where_the_same_element_passed_before(visitor):
    me = visitor()
    me.page.goto("/credits")
    assert me.faults() == []
    me.page.locator(".sheet").last.evaluate("(sheet) => { sheet.style.background = '#ccc'; }")
    me.page.locator("main").evaluate("(main) => main.append(document.createElement('button'))")
    assert [rule for rule, _ in me.faults()] == ["button-name", "color-contrast"]
