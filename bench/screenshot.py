"""Draws docs/pictures: a moment of each game, on a laptop and on a phone.

Give the IDs of some games to draw only those.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.browser import shortcut  # noqa: E402
from tests.browser.visitor import DESKTOP, Visitor, launch  # noqa: E402
from tests.server import Server  # noqa: E402

PHONE = {"width": 390, "height": 720}
GAP = 20
CLEAR = 255
"""The one colour of the palette that is kept for the gap."""


def skip(me, made, until):
    tokens = [seat["token"] for seat in made["seats"] if "token" in seat]
    shortcut.follow_hints(me.server, made["id"], tokens, until=until)
    me.page.reload()
    me.await_turn()
    me.page.wait_for_timeout(500)
    me.page.evaluate("document.querySelector('#news-close').click()")


def after(moves, kind):
    return lambda table, made: made >= moves and shortcut.asks(kind)(table, made)


def blood_red_sands(me):
    skip(me, me.sit("me", "bot", seed=8), after(6, "AdvanceDefence"))
    me.hint()
    for _ in range(2):  # Put a die back and pick it again, which leaves the preview without the hint.
        me.page.locator("main .me .die:enabled").first.click()
    me.log.get_by_role("button", name="why?").nth(-3).click()


def sky_and_sea(me):
    skip(me, me.sit("bot", "me", game="sky-and-sea", scenario="ghouls", seed=3), after(8, "Attack"))


def ash_and_flowers(me):
    skip(me, me.sit("me", "bot", game="ash-and-flowers", scenario="boss", seed=8), after(4, "PlayCard"))
    while not me.page.locator(".oracle .face.major").count():
        me.follow_hint()
        me.play_until("PlayCard")


def anglerre(me):
    skip(me, me.sit("bot", "me", game="anglerre", scenario="skirmish", seed=3), after(8, "Attack"))
    me.follow_hint()
    me.await_turn()


def divine_tears(me):
    def is_mid_week_3(table, _):
        return table["view"]["week"] == 3 and 0 < len(table["view"]["turns"]) < 7

    made = me.sit("bot", "me", "bot", "bot", game="divine-tears", scenario="campaign", seed=4)
    skip(me, made, is_mid_week_3)
    me.hint()


MOMENTS = {
    moment.__name__.replace("_", "-"): moment
    for moment in (blood_red_sands, sky_and_sea, ash_and_flowers, anglerre, divine_tears)
}


def draw(page, path):
    sheet = Image.new("RGB", (DESKTOP["width"] + GAP + PHONE["width"], DESKTOP["height"]))
    for size, left in ((DESKTOP, 0), (PHONE, DESKTOP["width"] + GAP)):
        page.set_viewport_size(size)
        page.evaluate("document.activeElement.blur()")
        page.wait_for_timeout(500)
        sheet.paste(Image.open(io.BytesIO(page.screenshot())), (left, 0))
    small = sheet.quantize(CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    small.putpalette([*small.getpalette(), *[0] * 768][:768])
    small.paste(CLEAR, (DESKTOP["width"], 0, DESKTOP["width"] + GAP, DESKTOP["height"]))
    small.save(path, optimize=True, transparency=CLEAR)


def main(games):
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for game in games or MOMENTS:
            me = Visitor(browser, server, DESKTOP)
            MOMENTS[game](me)
            draw(me.page, ROOT / "docs" / "pictures" / f"{game}.png")
            me.leave()


if __name__ == "__main__":
    main(sys.argv[1:])
