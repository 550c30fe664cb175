"""Whole Ordeals against bots, played by clicking."""

import json
import re

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

QUIET_WAYS = ("StayOut", "PassTheTale", "Flinch")
"""These keep a game short."""


class Player:
    """Tells the tale once by touching the board, keeps out of Clashes, and otherwise follows the hints."""

    def __init__(self, visitor, checks):
        """`checks` are the prompts at which the page is searched for faults."""
        self.me, self.page, self.checks, self.met = visitor, visitor.page, checks, set()

    def play(self):
        self.me.await_turn()
        while not self.me.is_over:
            self.answer(self.me.asked)
            self.me.await_turn()

    def answer(self, kind):
        is_new = kind not in self.met
        self.met.add(kind)
        if is_new and kind in self.checks:
            assert self.me.faults() == [], kind
        by_touch = {
            "AssignObjective": self.draft,
            "PickFaction": self.pick_the_first_chronicler,
            "TakeTheTale": self.me.confirm,
            "FrameScene": self.frame,
            "InflictPain": self.inflict,
        }
        quiet_way = self.page.locator(", ".join(f"#answers [data-kind={way}]" for way in QUIET_WAYS))
        if is_new and kind in by_touch:
            by_touch[kind]()
        elif quiet_way.count():
            self.me.confirm(quiet_way.first)
            if self.me.asked in QUIET_WAYS:
                self.me.confirm()
        elif kind in ("TakeThePain", "Pass"):
            self.me.confirm()
        else:
            self.me.follow_hint()

    def draft(self):
        faction = self.me.touch(".matrix").inner_text()
        expect(self.me.says).to_contain_text(faction)
        self.me.confirm()
        row = self.page.locator(".faction", has=self.page.get_by_role("button", name=faction))
        expect(row.locator(".objective-given:not(.blank)")).to_be_visible()

    def pick_the_first_chronicler(self):
        self.page.locator(".faction", has_text="first Chronicler").get_by_role("button").click()
        self.me.confirm()

    def frame(self):
        place = self.me.touch(".map").inner_text()
        self.me.touch(".rival h3")
        expect(self.me.says).to_contain_text(place)
        self.me.confirm()
        expect(self.page.locator(".map .staged")).to_contain_text(place)

    def inflict(self):
        trait = self.me.touch(".rival .component").get_attribute("title").split(" (")[0]
        self.page.locator("main .yard [aria-pressed=true]").click()
        size = self.me.touch(".yard").text_content().strip()
        expect(self.me.says).to_contain_text(re.compile(f"{re.escape(trait)}.* gets {size}"))
        self.me.confirm()
        expect(self.me.log).to_contain_text(trait)


def test_the_hero_plays_an_ordeal_on_a_phone(visitor):
    me = visitor(PHONE)
    me.sit("me", "bot", "bot", "bot", scenario="ordeal", rules={"chapter_cap": 2})
    hero = Player(me, checks=["InflictPain"])
    hero.play()

    assert {"FrameScene", "InflictPain", "WriteChronicle"} <= hero.met
    expect(me.page.locator(".verdict")).to_contain_text("the Ordeal, with")
    expect(me.page.locator(".results > li")).to_have_count(4)
    assert me.faults() == []


def test_a_faction_player_drafts_an_ordeal_and_plays_it(visitor):
    me = visitor()
    me.sit("bot", "me", "bot", "bot", scenario="ordeal", rules={"quick": "no", "chapter_cap": 1})
    faction = Player(me, checks=["AssignObjective", "FrameScene"])
    faction.play()

    assert {
        "AssignObjective",
        "DrawMap",
        "PickFaction",
        "FrameScene",
        "InflictPain",
        "Declare",
    } <= faction.met
    expect(me.page.locator(".results > li", has_text="you ·")).to_contain_text(re.compile("Met:|Not met:"))
    assert me.faults() == []


def test_the_lobby_and_the_set_up_page_seat_a_player_as_the_hero_or_a_faction(visitor):
    me = visitor(PHONE)
    me.page.goto("/games/blood-red-sands")
    me.click("Play the hero against bots")
    expect(me.page.locator("main .goal")).to_contain_text("0 of the 8 VP")
    me.click("New here? An Ordeal in one minute")
    expect(me.page.get_by_text("The victim answers")).to_be_visible()

    me.page.goto("/new/blood-red-sands/ordeal")
    me.page.get_by_label("Who plays Bedric").select_option("steady")
    me.page.get_by_label("Name for Ansa's player").fill("Sam")
    me.page.get_by_label("I play a Faction").check()
    me.click("Open the table")
    expect(me.page.locator("main .goal")).to_contain_text("Your Objective")
    expect(me.page.locator("main .me h2")).to_have_text("Sam")


def secrets_in(text, view, revealed):
    """What `text` tells that the hero may not know at `view`. `revealed` is the view once play is over."""
    secrets = []
    for seat, agenda in revealed["known"].items():
        now, at_last = view["players"][int(seat)], revealed["players"][int(seat)]
        if "objective" not in now:
            secrets.append(agenda["objective"])
        if "is_met" not in now:
            secrets += [boon["says"] for boon in at_last["boons"] if boon["name"] != at_last["faction"]]
        if not any(player.get("alignment") == agenda["alignment"] for player in view["players"]):
            secrets.append(agenda["alignment"])
    return [secret for secret in secrets if secret in text.replace("&#39;", "'")]


def test_nothing_sent_to_the_hero_holds_a_factions_secrets(visitor):
    me, frames, replies, heard = visitor(), [], [], []
    me.page.on("websocket", lambda ws: ws.on("framereceived", lambda data: frames.append(json.loads(data))))
    me.page.on("response", lambda reply: replies.append(reply) if "/api/tables" in reply.url else None)
    me.sit("me", "bot", "bot", "bot", scenario="ordeal", rules={"quick": "no", "chapter_cap": 1})
    hero = Player(me, checks=[])
    me.play_until("CreateHero")
    while me.read_table()["waiting_for"] != [0]:  # until the bots have built the Ordeal
        me.page.wait_for_timeout(200)
    while True:
        me.await_turn()
        table = me.read_table()
        if table["view"]["known"]:
            break
        sent = [*frames, *(reply.json() for reply in replies if reply.status == 200), table]
        heard += [(text, table["view"]) for text in [me.page.content(), *map(as_text, sent)]]
        frames.clear()
        replies.clear()
        hero.answer(me.asked)

    revealed = table["view"]
    assert revealed["ordeal"]["ending"] and "play" in [view["ordeal"]["stage"] for _, view in heard]
    assert [leak for text, view in heard for leak in secrets_in(text, view, revealed)] == []
    assert len(secrets_in(as_text(table), heard[0][1], revealed)) >= 9  # so a leak would be noticed


def as_text(reply):
    """Without the book's figures and the Witch King's tables, which are the same in every game."""
    if isinstance(view := reply.get("view"), dict):
        reply = reply | {"view": view | {"figures": None, "saga": view["saga"] | {"king": None}}}
    return json.dumps(reply, ensure_ascii=False)
