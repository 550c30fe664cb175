"""Draws docs/clash.png: one moment of a real game, on a laptop and on a phone."""

import base64
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.browser.visitor import DESKTOP, Visitor, launch  # noqa: E402
from tests.server import Server  # noqa: E402

SEED = 8
PHONE = {"width": 390, "height": 720}


def main():
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        me = Visitor(browser, server, DESKTOP)
        me.sit("me", "bot", seed=SEED)
        me.play_until("AdvanceAttack")
        me.play_until("AdvanceDefence")
        me.hint()
        for _ in range(2):  # put a die back and pick it again, which leaves the preview without the hint
            me.page.locator("main .me .die:enabled").first.click()
        me.log.get_by_role("button", name="why?").nth(-3).click()
        images = ""
        for size in (DESKTOP, PHONE):
            me.page.set_viewport_size(size)
            me.page.wait_for_timeout(500)
            images += f'<img src="data:image/png;base64,{base64.b64encode(me.page.screenshot()).decode()}">'
        sheet = browser.new_page(viewport={"width": 1280 + 20 + 390, "height": 720})
        sheet.set_content(f'<body style="margin: 0; display: flex; gap: 20px">{images}')
        sheet.screenshot(path=ROOT / "docs" / "clash.png", omit_background=True)


if __name__ == "__main__":
    main()
