"""Putting a position that was reached without a browser on a running server."""

from contextlib import closing

from longtable.engine.match import Match
from longtable.hosting.tokens import Links
from longtable.hosting.transfer import import_table
from longtable.store.archive import Archive, Player, record
from longtable.store.connect import url_in
from longtable.store.database import Store


def import_position(server, flow, scenario, *, me, bots="steady", rules=None, log=()):
    """Gives the link of the seat `me`. With `bots=None` people have the other seats, so nothing moves."""
    seats = [Player(each.name, None if each.seat == me else bots) for each in flow.position.state.players]
    archive = Archive(
        game=flow.game.id,
        scenario=scenario,
        rules=rules or {},
        seats=seats,
        seed=1,
        pace=0,
        records=[record(None, Match.take_up(flow, list(log), []))],
    )
    with closing(Store(url_in(server.data_dir))) as store:
        created = import_table(store, archive, {flow.game.id: flow.game}, Links(server.url, server.url))
    return created.seats[me].link
