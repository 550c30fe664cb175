"""When Sky & Sea Were Not Named, alone on a phone and with a Guide."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

GAME = "sky-and-sea"


def card(person, name):
    return person.page.locator("main .fighter", has=person.page.get_by_role("heading", name=name))


def test_the_books_fight_is_played_to_its_end_alone_on_a_phone(visitor):
    me = visitor(PHONE)
    me.sit("bot", "me", game=GAME, scenario="ghouls", seed=3, at=["Attack"])
    expect(card(me, "Chom").locator(".ruler")).to_contain_text("guarded 4\N{EN DASH}7")
    target = me.touch(".stage").locator(".name").inner_text()
    expect(me.says).to_contain_text(target)
    assert me.faults() == []
    while not me.is_over:
        me.follow_hint()
        me.await_turn()
    expect(me.page.locator(".ending")).to_have_text("The heroes win")
    assert me.faults() == []


def build_foe(guide):
    """In the library's editor, which the form opens beside the table."""
    with guide.page.expect_popup() as opened:
        guide.page.get_by_role("link", name="Make one…").click()
    editor = opened.value
    editor.get_by_label("Name", exact=True).fill("Mire troll")
    editor.get_by_label("Seen as").fill("Mossy heap")
    editor.get_by_label("Grace", exact=True).fill("9")
    expect(editor.locator("#verdict")).to_contain_text("Grace: ")
    editor.get_by_label("Grace", exact=True).fill("6")
    editor.get_by_label("Life", exact=True).fill("83")
    editor.get_by_label("Move", exact=True).select_option("d4")
    editor.get_by_label("Add to Gear").select_option("Axe")
    expect(editor.locator("#verdict")).to_contain_text("83 life. Hit on 7, lethal on 8")
    editor.get_by_role("button", name="Save").click()
    expect(editor.locator("#news")).to_have_text("Mire troll is saved.")
    editor.close()
    guide.page.evaluate("dispatchEvent(new Event('focus'))")


def test_a_guide_builds_a_foe_runs_it_hidden_and_amends_it_in_mid_counter(visitor):
    guide, ann, bea = visitor(), visitor(PHONE), visitor()
    fields = guide.page.locator("#fields")
    made = guide.sit("me", "invite", "invite", game=GAME, scenario="open")
    for player, name in (ann, "Ann"), (bea, "Bea"):
        player.join(made["invite"], name)
    for player, hero in (ann, "Tavik"), (bea, "Oruna"):
        player.page.locator("main").get_by_role("button", name="Bring a hero").click()
        player.page.get_by_label("Hero", exact=True).select_option(label=hero)
        player.confirm()

    guide.page.locator("main").get_by_role("button", name="Add foes").click()
    build_foe(guide)
    expect(fields.locator(".summary")).to_contain_text("83 life")
    fields.get_by_label("Unseen by the players").check()
    guide.confirm()
    expect(card(guide, "Mossy heap")).to_contain_text("unseen")
    fields.get_by_label("To Act First, beat", exact=True).fill("12")
    guide.confirm()
    for player in ann, bea:
        expect(player.log).to_contain_text("Round 1: the foes", ignore_case=True)
        assert "Mossy" not in player.page.content() + str(player.read_table())

    expect(guide.says).to_contain_text("Tavik")
    guide.confirm()  # A d4 cannot beat Tavik's grace, so he may counter.
    expect(ann.page.locator("#bar")).to_have_attribute("data-kind", "Counter")
    expect(ann.says).to_contain_text("still unknown")
    guide.click("Amend: Mossy heap")
    fields.locator("select").nth(1).select_option(label="Grace")
    fields.get_by_role("spinbutton", name="Grace").fill("0")
    guide.confirm()
    expect(guide.log).to_contain_text("Grace: 6 becomes 0")
    expect(bea.log).to_contain_text("amends Mossy heap.")

    ann.catch_up_with(bea)
    ann.confirm()
    expect(bea.log).to_contain_text("A lethal hit on Mossy heap")
    guide.confirm(guide.page.locator("#answers [data-kind=Pass]"))
    expect(bea.label).to_contain_text("Oruna's turn")
    bea.confirm()
    expect(ann.log).to_contain_text("Oruna attacks Mossy heap")
    for player in ann, bea:
        assert "Mire troll" not in player.page.content() + str(player.read_table())
    assert guide.faults() == []
