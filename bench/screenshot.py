"""Draws the pictures in docs: moments of real games, on a laptop and on a phone.

Give `clash`, `ordeal`, `ghouls`, `oracle`, `aspects` or `campaign` to draw only that one.
"""

import base64
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.browser import shortcut  # noqa: E402
from tests.browser.visitor import DESKTOP, Visitor, launch  # noqa: E402
from tests.server import Server  # noqa: E402

PHONE = {"width": 390, "height": 720}
GAP = 20


def clash(me):
    me.sit("me", "bot", seed=8)
    me.play_until("AdvanceAttack")
    me.play_until("AdvanceDefence")
    me.hint()
    for _ in range(2):  # put a die back and pick it again, which leaves the preview without the hint
        me.page.locator("main .me .die:enabled").first.click()
    me.log.get_by_role("button", name="why?").nth(-3).click()


def ordeal(me):
    me.sit("me", "bot", "bot", "bot", scenario="ordeal", seed=2)
    me.play_until("InflictPain")
    me.page.locator("main .rival .die:enabled").nth(2).click()


def ghouls(me):
    me.sit("bot", "me", game="sky-and-sea", scenario="ghouls", seed=3)
    for _ in range(4):
        me.play_until("Attack")
        me.follow_hint()
    me.play_until("Attack")


def oracle(me):
    me.sit("me", "bot", game="ash-and-flowers", scenario="boss", seed=8)
    me.play_until("PlayCard")
    while not me.page.locator(".oracle .face.major").count():
        me.follow_hint()
        me.play_until("PlayCard")


def aspects(me):
    me.sit("bot", "me", game="anglerre", scenario="skirmish", seed=3)
    for _ in range(4):
        me.play_until("Attack")
        me.follow_hint()
    me.await_turn()
    me.page.locator(".likeliest [data-prompt]").first.click()


def campaign(me):
    made = me.sit("bot", "me", "bot", "bot", game="divine-tears", scenario="campaign", seed=4)

    def is_mid_week_3(table, _):
        return table["view"]["week"] == 3 and 0 < len(table["view"]["turns"]) < 7

    shortcut.follow_hints(me.server, made["id"], [made["seats"][1]["token"]], until=is_mid_week_3)
    me.page.reload()
    me.click("Got it")
    me.page.locator("main .at-portals").click()


MOMENTS = {
    "clash": clash,
    "ordeal": ordeal,
    "ghouls": ghouls,
    "oracle": oracle,
    "aspects": aspects,
    "campaign": campaign,
}


def draw(browser, page, path):
    images = ""
    for size in (DESKTOP, PHONE):
        page.set_viewport_size(size)
        page.wait_for_timeout(500)
        images += f'<img src="data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}">'
    sheet = browser.new_page(viewport=DESKTOP | {"width": DESKTOP["width"] + GAP + PHONE["width"]})
    sheet.set_content(f'<body style="margin: 0; display: flex; gap: {GAP}px">{images}')
    sheet.screenshot(path=path, omit_background=True)


def main(names):
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for name in names or MOMENTS:
            me = Visitor(browser, server, DESKTOP)
            MOMENTS[name](me)
            draw(browser, me.page, ROOT / "docs" / f"{name}.png")


if __name__ == "__main__":
    main(sys.argv[1:])
