"""The replay, the chronicle, printing and standing orders, each in two games."""

from contextlib import closing
from functools import cache
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from longtable import shelf
from longtable.hosting.tokens import Links
from longtable.store.connect import url_in
from longtable.store.database import Store
from tests.browser.visitor import DESKTOP, PHONE
from tests.played import SHORT, play

NAMES = ["Ana", "<i>Bram</i>", "Cleo", "Dov", "Edda"]


@cache
def finished(game):
    return play(shelf.installed()[game], SHORT[game], names=NAMES)


def open_table(me, game, records=None):
    """As seat 1, at a game that is over or was left after so many records."""
    with closing(Store(url_in(me.server.data_dir))) as store:
        created = finished(game).save(store, records, Links(me.server.url, me.server.url))
    me.page.goto(created.seats[1].link)
    me.page.locator("main > *").first.wait_for(state="attached")
    return me.page


def shows_step(page, step):
    expect(page.locator("#table")).to_have_attribute("data-step", str(step))


def test_a_finished_battle_is_replayed_with_its_secrets_and_from_any_seat(visitor):
    page = open_table(me := visitor(), "sky-and-sea")
    page.locator("footer").get_by_role("link", name="Replay").click()
    shows_step(page, 1)
    me.click("Step forward")
    shows_step(page, 2)
    page.get_by_label("Jump to").select_option(label="Round 1: the foes")
    expect(me.log.locator(".this-step.heading")).to_contain_text("Round 1: the foes")
    me.click("Next heading")
    expect(page.locator("[data-panel=status]")).to_contain_text("Round 1 · the heroes")
    assert me.faults() == []

    page.keyboard.press("End")
    expect(page.locator("main")).to_contain_text("win")
    expect(me.log.locator(".secret").first).to_have_text("only Ana")
    page.get_by_label("What is shown").select_option(label="What <i>Bram</i> saw")
    expect(me.log.locator(".secret")).to_have_count(0)
    page.get_by_label("What is shown").select_option(label="Everything, from Cleo's seat")
    expect(page.locator("main .fighter", has_text="Matreyis")).to_contain_text("you")


def test_a_running_clash_is_replayed_on_a_phone_only_as_the_seat_saw_it(visitor):
    page = open_table(me := visitor(PHONE), "blood-red-sands", 30)
    me.click("Table")
    page.locator("#menu").get_by_role("link", name="Replay").click()
    shows_step(page, 1)
    expect(page.get_by_label("What is shown").locator("option")).to_have_text(
        ["What <i>Bram</i> saw", "What watchers saw"]
    )
    slider = page.get_by_role("slider")
    last = int(slider.get_attribute("max"))
    slider.fill(str(last - 1))
    shows_step(page, last - 1)
    page.keyboard.press("ArrowLeft")
    shows_step(page, last - 2)
    page.get_by_label("Speed").select_option("4")
    me.click("Play")
    shows_step(page, last)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.locator("main .die").first).to_be_visible()
    assert me.faults() == []
    page.wait_for_url(f"**?step={last}")
    page.reload()
    shows_step(page, last)


@pytest.mark.parametrize(
    ("game", "size", "button", "file", "detail"),
    [
        ("sky-and-sea", PHONE, "Save as HTML", "sky-and-sea-ghouls.html", " on a d"),
        ("divine-tears", DESKTOP, "Markdown", "divine-tears-mission.md", "Authority"),
    ],
)
def test_the_chronicle_is_read_and_saved(visitor, game, size, button, file, detail):
    page = open_table(me := visitor(size), game)
    page.locator("footer").get_by_role("link", name="Chronicle").click()
    story, ending = page.locator("article"), finished(game).match.sight(None).result.says
    expect(story.locator(".ending")).to_have_text(ending)
    expect(story.locator("dt").nth(1)).to_have_text("<i>Bram</i>")
    expect(story).not_to_contain_text(detail)
    assert me.faults() == []
    page.get_by_label("Every roll and rule").check()
    expect(story).to_contain_text(detail)
    with page.expect_download() as saved:
        me.click(button)
    text = saved.value.path().read_text(encoding="utf-8")
    assert (saved.value.suggested_filename, ending in text, detail in text) == (file, True, True)
    assert not any(reference in text for reference in ("<script", "<link", "src=", "url("))


def printed(page, button):
    """The words on each page of paper."""
    page.evaluate("() => { window.print = () => (document.body.dataset.printed = 'yes'); }")
    button.click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    return [" ".join(each.extract_text().split()) for each in PdfReader(BytesIO(page.pdf())).pages]


def test_sheets_print_unfolded_and_without_the_rest_of_the_page(visitor):
    page = open_table(me := visitor(), "ash-and-flowers", 3)
    me.click("Sheets")
    paper = " ".join(printed(page, page.get_by_role("button", name="Print", exact=True)))
    assert [words for words in ("Brannoch", "Shield bash", "Maro", "Evil eye") if words not in paper] == []
    assert not any(words in paper for words in ("Print", "why?", "token is drawn"))


def test_a_briefing_and_a_roster_each_print_on_one_page(visitor):
    page = open_table(me := visitor(), "divine-tears", 2)
    (briefing,) = printed(page, page.get_by_role("button", name="Print the briefing"))
    assert all(words in briefing for words in ("Setting up", "Objectives", "The score", "<i>Bram</i>"))

    page = open_table(me, "divine-tears")
    me.click("Sheets")
    page.locator("#roster-MD1 summary").click()
    (roster,) = printed(page, page.locator("#roster-MD1").get_by_role("button", name="Print its roster"))
    assert "Champion of MD1" in roster
    assert not any(words in roster for words in ("WL1", "CSV", "Print"))


@pytest.mark.parametrize(
    ("game", "scenario", "players", "kind", "topic"),
    [
        ("blood-red-sands", "clash", ["me", "bot"], "FinesseReroll", "Rerolling a die with Finesse"),
        ("sky-and-sea", "ghouls", ["bot", "me"], "Counter", "Countering a melee Attack"),
    ],
)
def test_a_reaction_can_be_told_to_stop_asking(visitor, game, scenario, players, kind, topic):
    me = visitor()
    me.sit(*players, game=game, scenario=scenario, at=[kind])
    asked = me.page.locator("#bar").get_attribute("data-prompt")
    me.click("Stop asking me this")
    expect(me.page.locator("#bar")).not_to_have_attribute("data-prompt", asked)
    me.await_turn()
    me.choose("Standing orders")
    expect(me.page.get_by_role("group", name=topic).get_by_label("Never ask")).to_be_checked()
