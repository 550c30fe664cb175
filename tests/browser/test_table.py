"""What the table's page does besides taking moves: previews, "why?", chat, undo, forms and the keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

MARKUP = "<script>alert(1)</script> & <b>bold</b>"


@pytest.fixture
def pair(visitor):
    hero, faction = visitor(), visitor()
    faction.join(hero.sit("me", "invite")["invite"], "Dana")
    for player in (hero, faction):
        player.await_turn()
    return hero, faction


def test_a_selection_is_previewed_and_a_short_defence_is_refused_with_the_numbers(visitor):
    me = visitor()
    me.sit("me", "bot", at=["AdvanceDefence"])
    score = int(re.search(r"reach (\d+)", me.label.inner_text())[1])
    dice = me.page.locator("main .lane:is(.force, .fortitude, .finesse) .die:enabled")
    lowest = min(dice.all(), key=lambda die: int(die.get_attribute("data-watch")))
    refusal = f"Those dice total {lowest.get_attribute('data-watch')}; you need {score}."

    lowest.click()
    expect(me.says).to_have_text(refusal)
    me.go.click(force=True)
    expect(me.says.locator(".trouble")).to_have_text(refusal)
    expect(lowest).to_have_attribute("aria-pressed", "true")

    me.says.get_by_role("button", name="why?").click()
    expect(me.page.locator("#card")).to_contain_text("The defence")


def test_a_double_click_makes_one_move(visitor):
    me = visitor()
    me.sit("me", "bot")
    me.await_turn()
    me.go.hover()
    for count in (1, 2):
        me.page.mouse.down(click_count=count)
        me.page.mouse.up(click_count=count)
        expect(me.go).to_have_text("That is not how it happened!")
        me.go.hover()
    me.page.get_by_label("Say something").fill("Still here")
    me.click("Send")
    expect(me.log).to_contain_text("Still here")
    assert me.asked == "Trigger"


@pytest.mark.toys
def test_a_click_is_not_lost_when_a_late_preview_rewords_the_button(visitor):
    me, late = visitor(), []
    me.sit("me", "bot", game="toy", scenario="race", at=["Cast"])

    def hold(route):
        late.append(route)

    me.page.route("**/preview", hold)
    me.click("Walk")
    me.go.hover()
    me.page.mouse.down()
    late[-1].continue_()
    expect(me.says).to_have_text("You would stand on 1.")
    me.page.mouse.up()
    expect(me.log).to_contain_text("North walks 1.")


def test_why_opens_the_card_of_a_log_line(visitor):
    me = visitor()
    me.sit("me", "bot")
    me.play_until("NamePain")
    line = me.log.locator(".entry", has_text="triggers a Clash")
    line.get_by_role("button", name="why?").click()
    expect(line.locator(".card")).to_contain_text(re.compile("Triggering a Clash.*book · BRS-092"))
    assert me.faults() == []


def test_chat_is_shown_as_text_and_typing_survives_other_moves(pair):
    hero, faction = pair
    hero.choose("Challenge")
    objection = hero.page.get_by_role("textbox", name="Your objection")
    objection.fill("Half a thou")

    faction.page.get_by_label("Say something").fill(MARKUP)
    faction.click("Send")
    faction.confirm()
    expect(hero.log).to_contain_text(f"Dana: {MARKUP}")
    expect(hero.page.locator("main .to-move")).to_have_count(1)

    hero.page.keyboard.type("ght")
    hero.page.reload()
    hero.choose("Challenge")
    expect(objection).to_have_value("Half a thought")
    hero.confirm()
    expect(faction.label).to_contain_text("Orsk Challenges you: “Half a thought”")


def test_both_sides_rebuild_at_once_and_a_misclick_is_undone(pair):
    for player, name in zip(pair, ("The Widow's Axe", "The Salt Hounds"), strict=True):
        player.choose(f"Rebuild {name}")
        player.page.get_by_role("textbox", name="Name").fill(f"Not {name}")
    hero, faction = pair
    assert hero.faults() == []
    faction.page.get_by_role("button", name="Remove").last.click()
    faction.confirm()
    hero.confirm()
    expect(faction.page.locator("main")).to_contain_text("Not The Widow's Axe")
    expect(
        hero.page.locator("main .component", has_text="Not The Salt Hounds").locator(".die")
    ).to_have_count(3)

    hero.click("Undo")
    expect(faction.page.locator("main")).not_to_contain_text("Not The Widow's Axe")
    expect(faction.log.locator(".undone")).to_contain_text("Orsk rebuilds Not The Widow's Axe")
    expect(faction.page.locator("main")).to_contain_text("Not The Salt Hounds")


def test_a_move_made_while_the_server_is_down_lands_once_it_is_back(pair, server):
    hero, faction = pair
    faction.confirm()
    server.kill()
    hero.go.click()
    server.start()
    expect(hero.go).to_have_text("That is not how it happened!")
    expect(faction.label).to_have_text("Waiting for Orsk…")


def test_real_dice_are_typed_in_checked_and_marked(visitor):
    me = visitor(PHONE)
    me.sit("me", "bot")
    me.await_turn()
    me.choose("Standing orders and dice")
    me.page.get_by_label("I roll real dice").check()
    me.confirm()
    me.play_until("EnterFaces")

    faces = me.page.get_by_role("spinbutton")
    for face in faces.all():
        face.fill("3")
    faces.last.fill("11")
    expect(me.says).to_contain_text("11 is not from 1 to")
    assert me.faults() == []
    faces.last.fill("3")
    me.confirm()
    expect(me.log).to_contain_text("Orsk rolls real dice: 3 on a d10")
    expect(me.page.locator("main .me .die:not(:has(.star)) text")).to_have_text(["3"] * 9)


def test_a_window_can_be_told_to_stop_asking(visitor):
    me = visitor()
    me.sit("me", "bot", at=["Pass"])
    window = me.page.locator("#bar").get_attribute("data-prompt")
    me.click("Stop asking me this")
    expect(me.page.locator("#bar")).not_to_have_attribute("data-prompt", window)
    me.await_turn()
    me.choose("Standing orders and dice")
    expect(me.page.get_by_role("radio", name="Never ask", checked=True)).to_have_count(1)


def test_dice_can_be_picked_with_the_keyboard_alone(visitor):
    me = visitor()
    me.sit("me", "bot", at=["AdvanceAttack"])
    me.page.locator("main").focus()
    while me.dice(picked=True).count() < 2:
        me.page.keyboard.press("Tab")
        if me.page.locator(":focus").get_attribute("aria-pressed") == "false":
            me.page.keyboard.press("Space")
    expect(me.go).to_have_text(re.compile(r"Attack with \d+"))
    while not me.page.locator("#answers .go:focus").count():
        me.page.keyboard.press("Tab")
    me.page.keyboard.press("Enter")
    expect(me.log).to_contain_text(re.compile("Orsk (attacks|strikes back at) Vessa"))


def test_the_sheets_the_primer_and_the_log_open_on_a_phone(visitor):
    me = visitor(PHONE)
    me.sit("me", "bot")
    me.await_turn()
    for button, text in (("Sheets", "Bone Yard"), ("Help", "Reversal"), ("Table", "seeded")):
        me.click(button)
        expect(me.page.locator("dialog[open]")).to_contain_text(text)
        assert me.faults() == [], button
        me.click("Close")
    me.click("Log")
    expect(me.log).to_be_visible()
    assert me.faults() == []


def test_two_people_haggle_flinch_and_come_to_terms(pair):
    hero, faction = pair
    hero.page.set_viewport_size(PHONE)
    for player in (hero, faction, hero, faction):  # ready, ready, the trigger, the opening bid
        player.await_turn()
        player.confirm()

    hero.click("Stipulate")
    hero.page.get_by_label("Stipulation").select_option("traits")
    hero.page.get_by_role("button", name="Lash of grit").click()
    expect(hero.says).to_contain_text("Dana may not use “Lash of grit”")
    assert hero.faults() == []
    hero.confirm()
    faction.click("Refuse")
    expect(hero.log).to_contain_text("It is still Orsk's bid")

    hero.click("Flinch")
    expect(hero.says).to_contain_text("All Pain and Stipulations are wiped")
    hero.confirm()
    expect(faction.label).to_contain_text("Orsk is about to Flinch")
    for player in (faction, faction, hero):  # let it stand, commit, commit
        player.await_turn()
        player.confirm()

    hero.choose("Surrender terms")
    hero.click("Add a Weakness, Constraint or Oath")
    hero.page.get_by_role("combobox", name="Pain").select_option("oath")
    hero.page.get_by_role("textbox", name="Oath").fill("I will dig no more")
    assert hero.faults() == []
    hero.confirm()
    expect(faction.says).to_contain_text("swears to Dana: “I will dig no more”")
    faction.confirm()
    expect(hero.page.locator(".verdict")).to_have_text("Dana wins the Clash.")
    expect(hero.page.locator(".ending .spoils")).to_contain_text("I will dig no more")
