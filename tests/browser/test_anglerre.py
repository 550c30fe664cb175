"""Legends of Anglerre: making a character, a fight between people, the map, and the catalogues."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

GAME = "anglerre"
KNEE = "A Knee That Never Healed"


def aspect(visitor, text):
    return visitor.page.locator("main .rosters .aspect", has_text=text)


def beside(visitor, kind):
    return visitor.page.locator(f"#answers [data-kind={kind}]")


def make_a_character(me):
    page = me.page
    page.get_by_label("Name", exact=True).fill("Wren")
    page.get_by_label("Phase by phase").check()
    page.get_by_label("Occupation").select_option(label="Fighter: Sword and Shield Fighter")
    page.locator('select[data-key="/level"]').select_option(value="Good")
    me.confirm()
    for first, second in (
        ("Miller's Daughter", "Hot Temper"),
        ("Held the Bridge", "Owes Money"),
        ("Loyal", "Vain"),
    ):
        if me.asked == "DealLegends":
            me.confirm()
        expect(page.get_by_role("textbox", name="What happened")).to_be_visible()
        page.get_by_role("textbox", name="First aspect").fill(first)
        page.get_by_role("textbox", name="Second aspect").fill(second)
        me.confirm()
    average = page.get_by_role("group", name="Average (+1)")
    for _ in range(3):
        average.get_by_role("button", name="Remove").last.click()
    expect(me.says).to_contain_text("The pyramid has 3 skills at Fair (+2)")
    for skill in "Investigation", "Stealth", "Survival":
        me.click("Add one at +1")
        average.get_by_role("combobox").last.select_option(label=skill)
    expect(me.says).to_contain_text("0 points left")
    assert me.faults() == []
    me.confirm()
    for _ in range(3):
        me.confirm()
    expect(page.locator(".budget")).to_contain_text("3/3 stunts")
    while me.asked == "ChooseGear":
        me.confirm()
    me.confirm()
    expect(me.log).to_contain_text("Wren is ready")


def draw_a_scene(teller):
    page = teller.page
    teller.choose("A new scene")
    page.get_by_role("textbox", name="Zones in a row").fill("Bridge, Bank")
    teller.confirm()
    teller.click("Draw a zone in column 1, row 2")
    page.get_by_role("textbox", name="Name").fill("Shallows")
    teller.confirm()
    teller.click("Border south of Bridge: 0")
    teller.confirm()
    page.locator("main").get_by_role("button", name="Add foes").click()
    page.get_by_label("Foe", exact=True).select_option(label="Captain Hask")
    page.locator(".zone").get_by_role("button", name="Bridge", exact=True).click()
    teller.confirm()
    expect(page.locator(".zone", has_text="Bridge").locator(".pawn")).to_have_count(3)
    assert teller.faults() == []


def answer(visitor, kind):
    expect(visitor.page.locator("#bar.yours")).to_have_attribute("data-kind", kind)
    visitor.confirm()


def throw(visitor, plus, minus):
    visitor.page.get_by_role("spinbutton", name="d6 plus").fill(str(plus))
    visitor.page.get_by_role("spinbutton", name="d6 minus").fill(str(minus))
    visitor.confirm()


def test_a_character_is_built_and_fights_through_a_compel_a_secret_a_consequence_and_a_concession(visitor):
    teller, ann, bea = people = visitor(), visitor(PHONE), visitor()
    made = teller.sit("me", "invite", "invite", game=GAME, scenario="open")
    for player, name in (ann, "Ann"), (bea, "Bea"):
        player.join(made["invite"], name)
    beside(bea, "BringHero").click()
    bea.page.get_by_label("Hero", exact=True).select_option(label="Tamsin")
    bea.confirm()
    make_a_character(ann)
    draw_a_scene(teller)
    for each in people:
        each.choose("Standing orders and dice")
        each.page.get_by_label("I roll real dice").check()
        each.confirm()

    bea.choose("Use a skill")
    bea.page.get_by_role("combobox", name="What").select_option(label="Assess")
    bea.confirm()
    answer(teller, "Judge")
    throw(bea, 1, 2)
    throw(teller, 3, 3)
    answer(teller, "Pass")
    answer(bea, "Pass")
    answer(teller, "Find")
    expect(aspect(bea, KNEE)).to_contain_text("free: Tamsin")
    expect(ann.log).to_contain_text("Tamsin has a notable success")
    assert KNEE not in ann.page.content() + str(ann.read_table())

    answer(teller, "Begin")
    expect(bea.label).to_contain_text("Tamsin's turn")
    teller.choose("Compel")
    aspect(teller, "Hot Temper").click()
    teller.confirm()
    expect(ann.label).to_contain_text("Hot Temper")
    ann.confirm()
    expect(teller.page.locator("main .ledger li").first).to_contain_text("+1 Wren A compel 8 left")

    answer(bea, "Attack")
    throw(bea, 6, 1)
    throw(teller, 3, 3)
    answer(teller, "TakeHit")
    bea.page.locator(".likeliest [data-prompt]", has_text=KNEE).click()
    expect(bea.says).to_contain_text("free")
    assert bea.faults() == []
    bea.confirm()
    expect(aspect(ann, KNEE)).to_be_visible()
    expect(ann.page.locator(".roll")).to_contain_text(f"{KNEE} +2")
    answer(bea, "Pass")
    expect(teller.label).to_contain_text("hit for 9 Physical stress")
    teller.page.get_by_label("Major (-4)", exact=True).check()
    teller.confirm()
    expect(aspect(ann, "Gashed Arm")).to_contain_text("free: Tamsin")
    assert ann.faults() == []

    answer(ann, "Attack")
    throw(ann, 6, 1)
    throw(teller, 1, 1)
    expect(teller.label).to_contain_text("is hit for")
    beside(teller, "Concede").click()
    teller.confirm()
    answer(ann, "Pass")
    expect(ann.label).to_contain_text("Captain Hask offers to concede")
    ann.confirm()
    expect(bea.log).to_contain_text("The heroes win", ignore_case=True)


def test_an_attack_is_three_clicks_and_a_defence_one_on_a_phone(visitor):
    me = visitor(PHONE)
    me.sit("bot", "me", game=GAME, scenario="skirmish", seed=3, at=["Attack"])
    me.page.locator(".pawn", has_text="Toll Thugs A").click()
    expect(me.says).to_contain_text(" to hit")
    assert me.faults() == []
    me.confirm()
    expect(me.says).to_contain_text("With +2")
    answer(me, "Pass")
    me.play_until("TakeHit")
    expect(me.go).to_contain_text("Take")
    assert me.faults() == []
    me.confirm()


def test_the_catalogue_of_stunts_can_be_searched(visitor):
    me = visitor(PHONE)
    me.page.goto(f"/library/{GAME}")
    me.page.get_by_role("searchbox").fill("riposte")
    expect(me.page.get_by_role("heading", name="Riposte")).to_be_visible()
    expect(me.page.get_by_role("heading", name="Linguist")).to_be_hidden()
    assert me.faults() == []
