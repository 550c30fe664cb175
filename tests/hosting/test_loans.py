"""Seats that are lent and taken back, and links that are made anew."""

import pytest

from longtable.engine.errors import NotOpen
from longtable.hosting import Host
from longtable.hosting.steward import Steward
from longtable.hosting.tokens import BadToken
from longtable.hosting.transfer import export_table, import_table
from tests.hosting.tables import LINKS, bots_rest, hide_charms, lay, play, seen, texts

pytestmark = pytest.mark.anyio


async def gathered(host, guests=("Ann", "Bea")):
    """North hosts. Returns the table and the guests' tokens."""
    table = await lay(host, "me", *["invite"] * len(guests))
    tokens = [(await table.claim(name, None, LINKS)).token for name in guests]
    await hide_charms(table)
    return table, *tokens


async def test_a_bot_plays_a_lent_seat_while_its_person_watches_and_then_comes_back(host, store):
    table, ann, _ = await gathered(host)
    person = table.now.seats[1].person
    await Steward(table, store, 0).lend(1, "bot")
    await play(table, 0, "Walk")
    await bots_rest(table)
    assert "North lends Ann's seat to a bot." in texts(table)
    assert any(text.startswith("Ann casts") for text in texts(table))

    table = await Host(store, host.games).table(table.now.terms.id)
    away = table.now.view(table.now.admit(ann), LINKS, ann)
    assert (away.seat, away.lent, away.view.secrets[1], away.seats[1].lent_by) == (None, 1, -1, "Ann")
    assert table.now.view(None, LINKS, table.now.terms.invite).lent is None
    await table.take_back(ann)
    assert (table.now.admit(ann), table.now.seats[1].person) == (1, person)
    assert texts(table)[-1] == "Ann takes their seat back." and seen(table).seats[1].lent_by is None
    with pytest.raises(NotOpen, match="lent no seat"):
        await table.take_back(ann)


async def test_a_seat_lent_to_a_newcomer_waits_for_one_who_loses_it_when_its_person_returns(host, store):
    table, ann, _ = await gathered(host)
    await play(table, 0, "Walk")
    await Steward(table, store, 1).lend(1, "guest")
    await bots_rest(table)
    assert seen(table).waiting_for == [1]

    cy = (await table.claim("Cy", None, LINKS)).token
    assert texts(table)[-1] == "Cy stands in for Ann."
    await Steward(table, store, 1).lend(1, "guest")
    await table.take_back(cy)
    assert seen(table).seats[1].lent_by == "Ann"
    await table.take_back(ann)
    with pytest.raises(BadToken):
        table.now.admit(cy)


async def test_an_absent_hosts_seat_is_lent_once_all_the_others_agree(host, store):
    table, *_ = await gathered(host)
    with pytest.raises(NotOpen, match="needs the table to agree"):
        await Steward(table, store, 1).lend(0, "bot")
    await Steward(table, store, 1).ask("bot", 0)
    motion = seen(table).motion
    assert (motion.says, motion.waiting_for) == ("to lend North's seat to a bot", [2])
    await Steward(table, store, 2).answer(motion.number, agrees=True)
    assert (seen(table).seats[0].player, seen(table).motion) == ("bot", None)
    assert seen(table, 1).keeps_seats


async def test_the_last_person_cannot_leave_the_bots_to_it(host, store):
    table = await lay(host, "me", "steady")
    with pytest.raises(NotOpen, match="will simply wait for you"):
        await Steward(table, store, 0).lend(0, "bot")


async def test_a_new_link_ends_the_old_one_in_the_open_and_costs_no_undo(host, store):
    table, ann, bea = await gathered(host)
    await play(table, 0, "Walk")
    fresh = await Steward(table, store, 0).relink(1)
    assert table.now.admit(fresh) == 1 and seen(table, 0).can_undo
    assert texts(table)[-1] == "makes a new link for Ann's seat, which ends the old one."
    with pytest.raises(BadToken, match="given a new link"):
        table.now.admit(ann)

    await Steward(table, store, 2).lend(2, "bot")
    fresh = await Steward(table, store, 0).relink(2)
    assert table.now.lent_by(fresh) == 2
    with pytest.raises(BadToken):
        table.now.admit(bea)


async def test_a_guest_makes_the_hosts_new_link_only_by_consent_and_only_once(host, store):
    table, *_ = await gathered(host)
    ann = Steward(table, store, 1)
    await ann.ask("link", 0)
    with pytest.raises(NotOpen, match="needs the table to agree"):
        await ann.relink(0)
    await Steward(table, store, 2).answer(seen(table).motion.number, agrees=True)
    for steward, seat in (ann, 2), (Steward(table, store, 2), 0):
        with pytest.raises(NotOpen):
            await steward.relink(seat)
    token = await ann.relink(0)
    assert table.now.admit(token) == 0
    with pytest.raises(NotOpen):
        await ann.relink(0)


async def test_an_import_gives_a_lent_seat_to_its_person_and_has_one_host(host, store):
    table, *_ = await gathered(host)
    await Steward(table, store, 1).lend(1, "bot")
    await table.free(2, 2)
    copy = await host.table(
        import_table(store, export_table(store, table.now.terms.id), host.games, LINKS).id
    )
    assert [(seat.name, seat.player) for seat in seen(copy).seats[1:]] == [
        ("Ann", "person"),
        ("South", "open"),
    ]
    assert copy.now.keepers == [0]
