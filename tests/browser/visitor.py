"""Someone at a browser, who plays only by clicking what is on the page."""

import os
import shutil
from collections import defaultdict
from importlib.metadata import entry_points

from playwright.sync_api import Error, expect

from tests.browser import axe, shortcut
from tests.web.client import connect

DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 800}
SMALL_PHONE = {"width": 360, "height": 640}
PATIENCE_MS = 30_000

_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

_UNTIL = """([selector, patience]) => new Promise((resolve, reject) => {
    const look = () => document.querySelector(selector) && (watcher.disconnect(), resolve());
    const watcher = new MutationObserver(look);
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(() => reject(new Error(`No ${selector}. ${window.bar?.innerText}`)), patience);
    look();
})"""
_PRESS = """async ([selector, patience]) => {
    for (const end = Date.now() + patience; Date.now() < end; await new Promise(requestAnimationFrame)) {
        const button = document.querySelector(`${selector}:enabled:not([aria-disabled=true])`);
        if (!button) continue;
        button.scrollIntoViewIfNeeded();
        const { x, y, width, height } = button.getBoundingClientRect();
        if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2))) continue;
        const { prompt } = bar.dataset;
        button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
        button.focus({ focusVisible: false });
        button.dispatchEvent(new PointerEvent("pointerup", { bubbles: true }));
        button.click();
        return prompt;
    }
    throw new Error(`${selector} is missing, refused or covered. ${window.bar?.innerText}`);
}"""
_SPILLS = """[document.documentElement, ...document.querySelectorAll("main")]
    .some((box) => box.scrollWidth > box.clientWidth)"""

_NO_TIPS = "".join(
    f'if (origin !== "null") localStorage["longtable.tips.{game}"] ??= "false";'
    for game in entry_points(group="longtable.games").names
)

_vacant = defaultdict(list)
"""By browser and server: the contexts that visitors have left, with our scripts in their caches."""

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright):
    path = os.environ.get("LONGTABLE_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    return playwright.chromium.launch(executable_path=path, args=_QUIET)


def _new_context(browser, server):
    return browser.new_context(base_url=server.url, reduced_motion="reduce", permissions=["clipboard-write"])


class Visitor:
    def __init__(self, browser, server, size, *, coached=False):
        """Unless `coached`, they have turned off the tips of every installed game."""
        self.server = server
        self._vacant = _vacant[browser, server.url]
        context = self._vacant.pop() if self._vacant else _new_context(browser, server)
        self.page = context.new_page()
        self.page.set_viewport_size(size)
        forget = {"origin": server.url, "storageTypes": "cookies,local_storage,service_workers"}
        session = context.new_cdp_session(self.page)
        session.send("Storage.clearDataForOrigin", forget)
        session.detach()
        if not coached:
            self.page.add_init_script(_NO_TIPS)
        self.page.set_default_timeout(PATIENCE_MS)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)
        self.label, self.says = self.page.locator("#label"), self.page.locator("#says")
        self.log, self.go = self.page.locator("#log"), self.page.locator("#answers .go")

    def leave(self):
        """Close every tab. The next visitor gets this browser with nothing in it but its cache."""
        context = self.page.context
        if tabs := context.pages:
            for tab in tabs:
                tab.close()
            self._vacant.append(context)

    def _note_error(self, message):
        """A request that fails is left out, as the page handles that and some tests bring it about."""
        is_handled = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not is_handled:
            self.errors.append(message.text)

    def sit(self, *players, seed=1, game="blood-red-sands", scenario="clash", at=(), **plan):
        """Make a seeded table through the API, and open it with every "me" seat. Returns the reply.

        With `at`, hints have been followed up to one of those prompts.
        """
        seats = [{"player": player} for player in players]
        plan = {"game": game, "scenario": scenario, "seats": seats, "seed": seed, "pace": 0} | plan
        with connect(self.server) as http:
            made = http.post("/api/tables", json=plan).raise_for_status().json()
        tokens = [seat["token"] for seat in made["seats"] if "token" in seat]
        if at:
            shortcut.follow_hints(self.server, made["id"], tokens, until=shortcut.asks(*at))
        self.page.goto(f"/t/{made['id']}#{','.join(tokens)}")
        if at:
            self.await_turn()
        return made

    def join(self, invitation, name):
        self.page.goto(invitation)
        self.page.get_by_label("Your name").fill(name)
        self.click("Take the seat")

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def choose(self, name):
        """Turn to one of the things that can be done at any time."""
        also = self.page.locator("#also")
        expect(also.locator("button", has_text=name)).to_be_attached()
        if not also.get_by_role("button", name=name).count():
            self.click("More…")
        also.get_by_role("button", name=name).click()

    @property
    def asked(self):
        """The kind of prompt in the bar, or "" if play is not waiting for this page."""
        return self.page.evaluate("document.querySelector('#bar').dataset.kind ?? ''")

    @property
    def is_over(self):
        return self.page.evaluate("document.querySelector('footer .looking-back')?.hidden === false")

    def until(self, selector):
        """Wait for an element of the page that is open. Playwright would poll for it, which is slower."""
        self.page.evaluate(_UNTIL, [selector, PATIENCE_MS])

    def _press(self, selector):
        """Click a button of the bar once a finger could, and give the ID of the prompt that it belonged to.

        Playwright's own click costs as much as the move that it makes.
        """
        return self.page.evaluate(_PRESS, [selector, PATIENCE_MS])

    def await_turn(self):
        yours = "#bar.yours:not([aria-busy])"
        try:
            self.until(yours)
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
            self.page.locator(yours).wait_for()

    def catch_up_with(self, mover):
        """Wait until this page shows the mover's latest line, so that its bar is not out of date."""
        expect(self.log).to_contain_text(
            mover.log.locator(".entry:not(:has(.secret)) span").last.text_content()
        )

    def confirm(self, button=None):
        """Press the main button or another, and wait until the question has been answered."""
        if button:
            prompt = self.page.evaluate("document.querySelector('#bar').dataset.prompt")
            button.click()
        else:
            prompt = self._press("#answers .go")
        self.until(f'#bar:not([data-prompt="{prompt}"], [aria-busy=true])')

    def hint(self):
        self._press("#answers [data-key=hint]")
        self.until("#bar:not([aria-busy]) #says b")
        assert "Hint:" in self.page.evaluate("document.querySelector('#says').textContent")

    def follow_hint(self):
        self.hint()
        self.confirm()

    def play_until(self, *kinds):
        """Follow the hints until one of these prompts is in the bar."""
        self.await_turn()
        while self.asked not in kinds:
            assert not self.is_over, f"The game ended without {kinds}."
            self.follow_hint()
            self.await_turn()

    def touch(self, within):
        """Pick the last piece on show in a part of the board that is not picked yet, and return it."""
        unpicked = self.page.locator(f"main {within} [data-piece][aria-pressed=false]:visible").last
        piece = self.page.locator(f'main {within} [data-piece="{unpicked.get_attribute("data-piece")}"]')
        piece.click()
        expect(piece).to_have_attribute("aria-pressed", "true")
        return piece

    def read_table(self):
        """The table on this page, as the API gives it to the same seat."""
        table = self.page.locator("#table").get_attribute("data-id")
        ask = """async (id) => {
            const { call, tokensFor } = await import("/static/api.js");
            return call(`/tables/${id}`, { token: tokensFor(id)[0] });
        }"""
        return self.page.evaluate(ask, table)

    @property
    def token(self):
        ask = "async (id) => (await import('/static/api.js')).tokensFor(id)[0]"
        return self.page.evaluate(ask, self.page.locator("#table").get_attribute("data-id"))

    def dice(self, *, picked):
        return self.page.locator(f"main .die:enabled[aria-pressed={str(picked).lower()}]")

    def take_turn(self):
        """Follow the hint. Its attack or defence dice are put back, and picked again by touching them."""
        self.hint()
        touched = 0
        if self.asked in ("AdvanceAttack", "AdvanceDefence"):
            ids = [die.get_attribute("data-piece") for die in self.dice(picked=True).all()]
            for picked in (False, True):
                for piece in ids:
                    die = self.page.locator(f'main [data-piece="{piece}"]')
                    die.click()
                    expect(die).to_have_attribute("aria-pressed", str(picked).lower())
                    touched += picked
        self.confirm()
        return touched

    def faults(self):
        """What axe finds serious or worse on the page as it is, and any sideways scrolling."""
        return [*axe.serious_faults(self.page), *["too wide"] * self.page.evaluate(_SPILLS)]
