"""Long forms and long logs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE

pytestmark = pytest.mark.toys


def scribe(me):
    me.sit("me", "bot", game="scribe", scenario="race")
    me.await_turn()
    return me


@pytest.mark.parametrize("size", [PHONE, {"width": 390, "height": 640}], ids=["tall", "short"])
def test_a_long_form_scrolls_inside_the_bar(visitor, size):
    me = scribe(visitor(size))
    tale = me.page.get_by_role("textbox", name="Tale")
    height = tale.bounding_box()["height"]
    tale.fill("It was a long night. " * 8)
    tale.press("Enter")
    me.page.keyboard.type("The end.")
    assert tale.bounding_box()["height"] > 1.5 * height

    expect(me.page.get_by_role("group", name="Quills").get_by_text("Quills")).to_be_attached()
    me.click("Add another")
    last = me.page.get_by_label("Wet").nth(6)
    expect(last).to_be_in_viewport()
    last.check()
    expect(last).to_be_in_viewport()
    expect(me.go).to_be_in_viewport(ratio=1)
    assert me.page.locator("main").bounding_box()["height"] > 0.3 * size["height"]
    assert me.page.locator("#fields").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    assert me.faults() == []

    me.confirm()
    expect(me.log.locator(".words")).to_have_text([re.compile(r"night\. The end\.")])


def test_a_long_log_is_drawn_only_near_the_screen(visitor):
    me = scribe(visitor())
    me.page.get_by_label("Lines").fill("30000")
    me.confirm()
    me.click("Show it from the start")
    expect(me.log.get_by_text("Line 1 of")).to_be_in_viewport()

    scroll = me.page.locator("#scroll")
    scroll.evaluate("(box) => box.scrollTop = box.scrollHeight / 2")
    expect(me.log.get_by_text("Line 15000 of")).to_be_attached()
    expect(me.log.get_by_text("Line 1 of")).not_to_be_attached()
    assert me.log.locator(".entry").count() <= 600

    scroll.evaluate("(box) => box.scrollTop = box.scrollHeight")
    me.confirm()
    expect(me.log.get_by_text("Line 30001 of")).to_be_in_viewport()


def test_a_log_that_comes_into_view_on_a_wider_screen_is_at_its_end(visitor):
    me = scribe(visitor(PHONE))
    me.page.get_by_label("Lines").fill("60")
    me.confirm()
    me.page.set_viewport_size(DESKTOP)
    expect(me.log.get_by_text("Line 60 of")).to_be_in_viewport()
