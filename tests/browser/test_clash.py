"""Clashes, played by clicking."""

import time

from playwright.sync_api import expect

from tests.browser import shortcut
from tests.browser.visitor import PHONE

LONGEST_GAME = 600
"""Seconds after which a game is taken to have hung. It is no measure of speed."""


def skip(players, table_id, **how):
    """The players leave the table, their hints are followed, and they come back."""
    tokens = [player.token for player in players]
    for player in players:
        player.page.goto("about:blank")
    shortcut.follow_hints(players[0].server, table_id, tokens, **how)
    for player in players:
        player.page.goto(f"/t/{table_id}")
        expect(player.label).not_to_be_empty()
        expect(player.log).not_to_be_empty()


def refreshes(table):
    clash = table["view"]["clash"]
    return len(clash["refreshes"]) if clash else 0


def is_nearly_over(table, _):
    """The Refreshes and the Vows are spent, and a player is down to their last few dice."""
    view = table["view"]
    if refreshes(table) < 3 or len(view["players"][0]["vows"]) < 2:
        return False
    return any(sum("state" not in die for die in each["dice"]) <= 6 for each in view["clash"]["fighters"])


def test_two_browsers_finish_a_clash_through_a_server_restart(visitor, server):
    host, guest = visitor(), visitor()
    made = host.sit("me", "invite", seed=4)
    guest.join(made["invite"], "Dana")
    guest.await_turn()
    skip([host, guest], made["id"], until=lambda table, _: refreshes(table) == 2)
    touched, has_restarted, has_skipped = {host: 0, guest: 0}, False, False
    deadline = time.monotonic() + LONGEST_GAME

    while not (host.is_over and guest.is_over):
        assert time.monotonic() < deadline
        for player in (host, guest):
            if player.asked:
                touched[player] += player.take_turn()
                for other in (host, guest):
                    other.catch_up_with(player)
        if not has_restarted and min(touched.values()) >= 4:
            server.kill()
            for player in (host, guest):
                expect(player.page.get_by_text("The connection is lost")).to_be_visible()
            server.start()
            for player in (host, guest):
                expect(player.page.get_by_text("The connection is lost")).to_be_hidden()
            has_restarted, touched = True, dict.fromkeys(touched, 0)
        elif has_restarted and min(touched.values()) and not (has_skipped or host.is_over):
            skip([host, guest], made["id"], until=is_nearly_over)
            has_skipped = True

    assert has_restarted and min(touched.values()) > 0
    verdict = host.page.locator(".verdict").inner_text()
    assert verdict in ("Orsk wins the Clash.", "Dana wins the Clash.")
    expect(guest.page.locator(".verdict")).to_have_text(verdict)
    expect((host if verdict.startswith("Orsk") else guest).label).to_contain_text("Victory!")

    host.click("Play again")
    guest.page.get_by_role("link", name="Join Orsk's new game").click()
    guest.click("Take the seat")
    expect(host.page.locator("main h2")).to_have_text(["Dana", "Orsk"])


def test_a_phone_plays_a_bot_to_the_end_and_axe_finds_no_serious_fault(visitor):
    me = visitor(PHONE)
    made = me.sit("me", "bot", seed=3)
    checked, touched, has_skipped = set(), 0, False
    me.await_turn()
    while not me.is_over:
        if me.asked not in checked:
            checked.add(me.asked)
            assert me.faults() == [], me.asked
        touched += me.take_turn()
        if touched >= 8 and not has_skipped:
            skip([me], made["id"], until=is_nearly_over)
            has_skipped = True
        me.await_turn()

    assert {"Ready", "Trigger", "NamePain", "Commit", "AdvanceAttack", "AdvanceDefence"} <= checked
    assert touched >= 8
    assert me.faults() == []
    expect(me.label).to_contain_text("wins the Clash")

    me.click("Play again")
    expect(me.label).to_contain_text("Look over your dice")


def test_six_seats_fit_a_phone(visitor):
    me = visitor(PHONE)
    made = me.sit("bot", "bot", "me", "bot", "bot", "bot", at=["Join"])
    assert me.faults() == []
    me.follow_hint()
    skip([me], made["id"], until=shortcut.asks("AdvanceAttack", "AdvanceDefence"))
    me.await_turn()
    assert me.page.locator("main .player").count() == 6
    assert me.faults() == []
