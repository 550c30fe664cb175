"""Putting a position that was reached without a browser on a running server."""

from contextlib import closing

from longtable.engine.flow import Flow
from longtable.engine.match import Match
from longtable.games.blood_red_sands import GAME
from longtable.hosting.tokens import Links
from longtable.hosting.transfer import import_table
from longtable.store.archive import Archive, Player, record
from longtable.store.connect import url_in
from longtable.store.database import Store


def import_position(server, position, scenario, *, me, bots="steady", log=()):
    """Gives the link of the seat `me`. With `bots=None` people have the other seats, so nothing moves."""
    seats = [Player(each.name, None if each.seat == me else bots) for each in position.state.players]
    start = Match.take_up(Flow(GAME, position), list(log), [])
    archive = Archive(
        game=GAME.id, scenario=scenario, rules={}, seats=seats, seed=1, pace=0, records=[record(None, start)]
    )
    with closing(Store(url_in(server.data_dir))) as store:
        created = import_table(store, archive, {GAME.id: GAME}, Links(server.url, server.url))
    return created.seats[me].link
