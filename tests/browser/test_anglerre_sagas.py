"""Legends of Anglerre: drawing a map together, and the Story Teller's side of a campaign."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

GAME = "anglerre"


def answer(visitor, kind, cell=None):
    visitor.page.locator(f"#bar.yours[data-kind={kind}]:not([aria-busy])").wait_for()
    if cell:
        visitor.page.locator(f".atlas [data-piece={cell}]").click()
    visitor.confirm()


def campaign(visitor):
    panel = visitor.page.locator("#campaign")
    if panel.get_attribute("open") is None:
        panel.locator("summary").click()
    return panel


def follow(visitor, link):
    campaign(visitor).get_by_role("button", name=link).first.click()


def draw_a_map(teller, ann):
    follow(teller, "Draw a map")
    teller.page.get_by_label("Places").fill("3")
    teller.confirm()
    for kind, cells in {
        "MarkPlace": ["A2", "C1", "D4"],
        "DrawLine": [None] * 2,
        "DrawLink": [None] * 3,
        "NamePlace": [None] * 3,
        "AddSight": ["B4", "E2"],
    }.items():
        for hand, cell in zip([ann, teller, ann], cells, strict=False):
            answer(hand, kind, cell)
        if kind == "DrawLink":
            assert ann.faults() == []


def test_a_map_is_drawn_in_turns_and_a_hidden_plot_fires_its_event(visitor):
    teller, ann = visitor(), visitor(PHONE)
    ann.join(teller.sit("me", "invite", game=GAME, scenario="open")["invite"], "Ann")
    answer(ann, "NewHero")
    expect(campaign(teller)).to_contain_text("Nobody has")
    draw_a_map(teller, ann)
    follow(teller, "Go to Saltby")
    teller.confirm()
    expect(ann.page.locator(".scene header")).to_contain_text("Everything Has a Price")
    expect(campaign(ann).locator(".is-here")).to_have_text("Saltby")

    follow(teller, "Plan a hidden plot")
    teller.confirm()
    follow(teller, "They give themselves away")
    teller.confirm()
    expect(teller.page.locator(".plot .marked:visible")).to_have_count(2)
    expect(ann.log).to_contain_text("Strangers have been asking")
    assert "Gathering Storm" not in ann.page.content() + str(ann.read_table())

    follow(teller, "Make a world")
    teller.confirm()
    expect(campaign(ann)).to_contain_text("Cosmology")
    assert teller.faults() == ann.faults() == []


def test_the_tale_is_played_alone_from_its_first_roll_to_its_parley(visitor):
    me = visitor(PHONE)
    me.sit("bot", "me", game=GAME, scenario="adventure")
    tale = me.page.locator(".tale")
    expect(tale).to_contain_text("A skill test")
    me.page.get_by_label("Pip runs a rope").check()
    expect(me.says).to_contain_text("Athletics +3 against +2: 72%")
    assert me.faults() == []
    answer(me, "TakeAWay")
    answer(me, "TurnThePage")
    expect(me.label).to_contain_text("Compel")
    answer(me, "Accept")
    answer(me, "TakeAWay")
    me.play_until("JoinIn")
    expect(tale).to_contain_text("His is first.")
    expect(me.page.locator(".scene header")).to_contain_text("free: Pip")
    me.confirm()
    expect(me.page.locator("details.lesson")).to_contain_text("A conflict of words")
    assert me.faults() == []
