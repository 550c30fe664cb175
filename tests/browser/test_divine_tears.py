"""Offensive: Divine Tears: a club's week on three phones, and a quick battle."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

GAME = "divine-tears"
ROSTER = "Our list;;\r\nUnit;Size;Points\r\nÉclaireurs;8;200\r\nKnights;3;1 200\r\n"


def awaits(person, kind):
    person.page.locator(f'#bar[data-kind="{kind}"]:not([aria-busy])').wait_for()


def piece(person, piece_id):
    return person.page.locator(f'main [data-piece="{piece_id}"]')


def march(person, company, to):
    awaits(person, "GiveOrders")
    piece(person, company).click()
    piece(person, to).click()
    expect(person.go).to_contain_text(f"{company} marches to")
    person.confirm()


def test_three_players_fight_a_week_from_orders_to_debriefing(visitor, tmp_path):
    ann, bea, cy = (visitor(PHONE) for _ in range(3))
    rules = {"weather": "no"}
    made = ann.sit("me", "invite", "invite", game=GAME, scenario="campaign", rules=rules)
    bea.join(made["invite"], "Bea")
    bea.label.wait_for()
    cy.join(made["invite"], "Cy")

    awaits(ann, "Muster")
    ann.page.locator("main").get_by_role("button", name="Choose alliances").click()
    ann.page.get_by_label("Meanders of Darkness").check()
    ann.confirm()
    awaits(ann, "Muster")
    ann.confirm()

    awaits(ann, "GiveOrders")
    expect(piece(ann, "gorge")).to_be_disabled()
    assert ann.faults() == []
    march(ann, "MD1", "village")
    march(bea, "WL2", "village")
    march(cy, "PD1", "valley")
    ann.choose("Call time")
    ann.confirm()

    for player in ann, bea:
        awaits(player, "ChooseWay")
        player.confirm()
        awaits(player, "WriteList")
    ann.confirm()
    (tmp_path / "list.csv").write_bytes(ROSTER.encode("cp1252"))
    bea.page.get_by_label("Paste or import").check()
    with bea.page.expect_file_chooser() as chooser:
        bea.click("Open a file…")
    chooser.value.set_files(tmp_path / "list.csv")
    expect(bea.says).to_contain_text("2 units, 1,400 AP: Éclaireurs (8)")
    bea.confirm()

    awaits(bea, "ScoreRound")
    expect(bea.page.locator(".battle")).to_contain_text("Enter by the Light HQ road")
    expect(cy.page.locator(".fixtures")).to_contain_text("With miniatures, round 1")
    for held in "House 1: Light", "House 2: Light", "House 3: Darkness", "House 3: Light":
        bea.click(held)
    bea.confirm()
    awaits(bea, "ScoreRound")
    bea.click("Correct a tick")
    bea.confirm()
    awaits(bea, "ScoreRound")
    bea.click("Supplies 1: Darkness")
    expect(bea.says).to_contain_text("Light scores 9 Elixir and 150 MP. Darkness scores 250 MP.")
    assert bea.faults() == []
    for _ in range(3):
        awaits(bea, "ScoreRound")
        bea.confirm()

    awaits(ann, "ConfirmResult")
    expect(ann.label).to_contain_text("Light wins on Elixir")
    ann.confirm()
    awaits(ann, "CountSurvivors")
    ann.confirm()
    awaits(bea, "CountSurvivors")
    bea.page.locator("#fields").get_by_label("Éclaireurs").fill("3")
    bea.confirm()
    for _ in range(2):
        awaits(bea, "Decorate")
        piece(bea, "WL2-2").click()
        bea.confirm()
    awaits(ann, "CloseWeek")
    ann.confirm()

    expect(cy.page.locator(".standings .light").first).to_contain_text("20 Elixir · 450 MP")
    expect(piece(cy, "village")).to_have_accessible_name("Village of Homestead, held by Light")
    expect(piece(cy, "WL2")).to_have_accessible_name("WL2, 1200 AP, at Village of Homestead")
    cy.click("Sheets")
    cy.page.locator("#sheets summary", has_text="WL2").click()
    with cy.page.expect_download() as download:
        cy.page.get_by_role("link", name="Export WL2 as CSV").click()
    assert '"Knights","infantry",1,3' in Path(download.value.path()).read_text(encoding="utf-8-sig")
    assert cy.faults() == []


def test_a_quick_battle_is_fought_by_touch_against_a_bot(visitor):
    me = visitor()
    me.sit("me", "bot", game=GAME, scenario="mission", rules={"mission": "oasis"}, at=["MoveUnits"])
    piece(me, "WL1-3").click()
    me.page.locator(".zone").first.click(position={"x": 8, "y": 60})
    expect(me.go).to_have_text("Move to Tower")
    me.confirm()
    expect(me.page.locator(".zone").first.locator('[data-piece="WL1-3"]')).to_be_visible()
    assert me.faults() == []
    while not me.is_over:
        me.follow_hint()
        me.await_turn()
    expect(me.label).to_contain_text("Oasis of Blood:")
    me.click("Next mission")
    expect(me.page.locator(".battle h2")).to_have_text("Observation Post")
