"""The server's key, and markup in a real page."""

from contextlib import closing

import msgspec
from playwright.sync_api import expect

from longtable import shelf
from longtable.store.connect import url_in
from longtable.store.database import Store
from tests.browser.visitor import PHONE, Visitor
from tests.fuzz.markup import MARK, Vandal
from tests.server import Server


def test_a_page_asks_for_the_key_once(chromium, tmp_path):
    with Server(tmp_path, "--key", "open-sesame") as server:
        host = Visitor(chromium, server, PHONE)
        page, start = host.page, host.page.get_by_role("button", name="Play now A Clash").first
        page.goto("/")
        start.click()
        host.click("Close")
        expect(page.locator("#trouble")).to_contain_text("needs this server's key")
        start.click()
        page.get_by_label("Key", exact=True).fill("open-barley")
        host.click("Continue")
        expect(page.locator("dialog [role=alert]")).to_have_text("That is not this server's key.")
        assert host.faults() == []
        page.get_by_label("Key", exact=True).fill("open-sesame")
        page.keyboard.press("Enter")
        page.wait_for_url("**/t/*")
        page.goto("/")
        start.click()
        page.wait_for_url("**/t/*")
        page.context.close()
    assert host.errors == []


def test_markup_shows_as_text(visitor, server):
    with closing(Store(url_in(server.data_dir))) as store:
        made = msgspec.to_builtins(Vandal(store, shelf.find("sky-and-sea")).play("ghouls", 12).save(store))
    page, token, code = visitor().page, made["seats"][0]["token"], made["invite"].rpartition("/")[2]
    paths = [f"/t/{made['id']}{tail}#{token}" for tail in ("", "/replay", "/chronicle")]
    for path in [*paths, f"/screen/{code}", f"/join/{code}", "/"]:
        page.goto(path)
        expect(page.locator("body")).to_contain_text(MARK)
        assert page.locator("q8, [q8]").count() == 0
