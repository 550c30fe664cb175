"""Ash and Flowers of Azraeém: a fight by touch, the foe editor, and the adventure."""

from playwright.sync_api import expect

from tests.browser import shortcut
from tests.browser.visitor import PHONE

GAME = "ash-and-flowers"


def test_a_hero_walks_and_attacks_by_touch_on_a_phone(visitor):
    me = visitor(PHONE)
    me.sit("bot", "me", game=GAME, scenario="skirmish", seed=3, at=["UseMove"])
    me.page.locator("#answers [data-kind=Walk]").click()
    me.touch(".stage")
    expect(me.go).to_contain_text("feet (1 action)")
    me.confirm()
    expect(me.label).to_contain_text("has 2 actions")
    target = me.touch(".stage").get_attribute("aria-label")
    expect(me.says).to_contain_text(target)
    assert me.faults() == []
    me.confirm()
    expect(me.log).to_contain_text(f"on {target}")


def test_a_card_turns_over_and_leaves_the_spread_before_its_move_plays(visitor):
    referee = visitor()
    referee.sit("me", "bot", game=GAME, scenario="boss", seed=5, at=["DrawCard"])
    doom = referee.page.locator("main .spread tr", has_text="The long winter")
    expect(doom.locator("td").first).to_have_attribute("title", "1/39")
    referee.confirm()
    card = referee.page.locator(".oracle .tarot.changed .face").get_attribute("aria-label")
    expect(referee.page.locator("main .tabs .gone")).to_have_attribute("title", card)
    expect(doom.locator("td").first).to_have_attribute("title", "2/77")
    expect(referee.label).to_contain_text(card)
    assert referee.faults() == []
    referee.confirm()
    expect(referee.log).to_contain_text("The Thorn Regent uses")


def test_the_foe_editor_says_which_groups_have_no_move(visitor):
    me = visitor(PHONE)
    page, verdict = me.page, me.page.locator("#verdict")
    page.goto(f"/library/{GAME}?new=foe")
    page.get_by_label("Name", exact=True).fill("Imp")
    expect(verdict).to_contain_text("Still missing: Aces; Twos to fours; Fives; Sixes to nines; Tens.")
    for group in "Aces", "Twos to fours", "Fives", "Sixes to nines", "Tens":
        me.click(f"Add: {group}")
        move = page.get_by_role("group", name=group, exact=True)
        move.get_by_label("Name", exact=True).fill("Nip")
        move.get_by_label("Damage", exact=True).fill("d4")
    expect(verdict).to_contain_text("A deck of 40 cards, without: Court cards; Weakening majors")
    page.get_by_label("A boss").check()
    expect(verdict).to_contain_text("A boss uses all 78 cards. Still missing: Court cards")
    assert me.faults() == []


def test_the_adventure_is_played_to_an_ending_through_a_death_and_a_revival(visitor):
    me = visitor(PHONE)
    page, clock = me.page, me.page.locator(".clock")
    made = me.sit("bot", "me", game=GAME, scenario="adventure", seed=1)

    def choose(*labels):
        for label in labels:
            page.locator(".leads button:enabled", has_text=label).click()
            me.confirm()

    expect(clock).to_contain_text("Heading for Ruin (0)")
    assert me.faults() == []
    choose("Take the ford", "Press on", "keep to the road", "Go on to the mill", "Send someone into the race")
    page.locator(".rosters").get_by_role("button", name="Maro", exact=True).click()
    me.confirm()
    maro = page.locator("main .fighter", has_text="Maro")
    expect(maro).to_contain_text("dead: 45 h to reach a Spring")
    expect(clock).to_contain_text("The millers")

    choose("Lay the dead in the pool")
    expect(maro).to_contain_text("Deathseer 1")
    expect(me.label).to_contain_text("Maro may try a Soul Heal")
    me.play_until("Choose")
    choose(
        "Climb to the salt flats",
        "Go the long way round",
        "Begin the last climb",
        "Pass by",
        "Go down",
    )
    me.confirm()
    me.play_until("UseMove")
    shortcut.follow_hints(me.server, made["id"], [me.token], until=shortcut.asks("LeaveToFate"))
    expect(me.label).to_contain_text("A bitter peace, with 3 units left")
    page.locator("#answers [data-kind=ComeThrough]").click()
    page.locator(".rosters [data-piece]:enabled").first.click()
    me.confirm()
    expect(page.locator(".ending h2")).to_have_text("A bitter peace")
    assert me.faults() == []


def test_a_long_adventure_is_edited_a_scene_at_a_time(visitor):
    me = visitor()
    page = me.page
    page.goto(f"/library/{GAME}")
    me.click("Adventures")
    me.click("Duplicate: The Five Lamps")
    me.click("Edit: The Five Lamps (copy)")
    page.locator("summary", has_text="The ford").click()
    scene = page.locator("details[open]")
    scene.get_by_label("Name", exact=True).fill("The shallows")
    page.keyboard.press("Tab")
    expect(page.locator("summary", has_text="The shallows")).to_be_visible()
    expect(page.locator("#verdict")).to_contain_text("in 5 chapters")
    assert page.locator("#controls select").count() < 10
    me.click("Save")
    expect(page.locator("#news")).to_contain_text("is saved")
