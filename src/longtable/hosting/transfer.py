"""Moving a table between a store and an archive. Either may be done while a server uses the store."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress

import msgspec

from longtable import shelf
from longtable.engine.errors import Malformed
from longtable.engine.game import AnyGame
from longtable.engine.match import Match
from longtable.engine.steps import SeatId
from longtable.hosting import log, pictures, seating, unheard, updates
from longtable.hosting.rehearsal import rehearsing
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.tokens import Links
from longtable.hosting.views import Created
from longtable.store.archive import Archive, Player, Record, saved_match
from longtable.store.database import Store
from longtable.store.errors import Damaged
from longtable.store.rows import Seat


def export_table(store: Store, table_id: str) -> Archive:
    """No rule is run, so this works even if the table's game is broken or no longer installed.

    A damaged table is exported as far as its records can be read and follow from one another.
    """
    terms, seats = store.terms(table_id), store.seats(table_id)
    records = _sound_records(store, table_id)
    while (since := store.seats(table_id)) != seats:  # A seat changed hands meanwhile.
        seats, records = since, _sound_records(store, table_id)
    places = [seats.get(n, Seat(n, name, is_empty=True)) for n, name in enumerate(terms.names)]
    return Archive(
        game=terms.game,
        scenario=terms.scenario,
        rules=terms.rules,
        seats=[_player(seat) for seat in places],
        seed=terms.seed,
        pace=terms.pace,
        limit=store.affairs(table_id).limit,
        records=records,
        pictures=[store.picture(table_id, each) for each in sorted(store.picture_sizes(table_id))],
    )


def _sound_records(store: Store, table_id: str) -> list[Record]:
    try:
        records = store.history(table_id)
    except Damaged:
        records = store.salvage(table_id)
    first = records[0].sequence if records else 1
    records = [each for sequence, each in enumerate(records, first) if each.sequence == sequence]
    while records:
        with suppress(Malformed):
            saved_match(records)
            break
        records.pop()
    return records


def _player(seat: Seat) -> Player:
    """A seat that is lent to a bot, or waits for a newcomer, goes back to its person."""
    if seat.lenders and not seat.token_hash:
        return Player(seat.name)
    return Player(seat.name, seat.bot, seat.is_empty)


def for_seat(archive: Archive, seat: SeatId) -> Archive:
    """An export for a player. The game's secrets are in it, but no trace of others' whispers."""
    return msgspec.structs.replace(archive, records=list(unheard.by(seat, archive.records)))


def import_table(
    store: Store,
    archive: Archive,
    games: Mapping[str, AnyGame],
    links: Links,
    draw: Callable[[Snapshot], object] | None = None,
) -> Created:
    """Save an archive as a new table, where the importer holds every person's seat. All or nothing.

    It is refused if `draw` fails on it.
    """
    has_referee = shelf.find(archive.game, games).scenario(archive.scenario).referee is not None
    wanted = [_wanted(seat, has_referee or bool(archive.records)) for seat in archive.seats]
    plan = seating.TablePlan(
        archive.game, archive.scenario, wanted, archive.rules, archive.seed, archive.pace
    )
    empty, seats, created = seating.lay(plan, games, links)
    seats = _with_one_host(seats, empty.referee)
    match = _verified(archive, empty.game) if archive.records else None
    _verify_pictures(archive)
    update = updates.with_seats(empty.but(match=match), seats) if match else updates.seated(empty, seats)
    if archive.limit:
        update = updates.joined(update, updates.arranged(update.after, limit=archive.limit))
    if draw and match:
        with rehearsing(empty.game):
            draw(update.after)
    write = updates.timed(empty, update, time.time()).write
    write.terms, write.records, write.pictures = (
        empty.terms,
        archive.records or write.records,
        archive.pictures,
    )
    store.save([write])
    return created


def _wanted(seat: Player, may_stay_open: bool) -> seating.SeatPlan:
    if seat.empty and may_stay_open:
        return seating.SeatPlan("invite", seat.name)
    return seating.SeatPlan("bot" if seat.bot else "me", seat.name, seat.bot)


def _with_one_host(seats: list[Seat], referee: int | None) -> list[Seat]:
    """The other links will be handed to players, who must not be able to take over the rest."""
    people = [seat.number for seat in seats if not seat.bot]
    host = referee if referee in people else min(people, default=None)
    return [msgspec.structs.replace(seat, is_host=seat.number == host) for seat in seats]


def _verify_pictures(archive: Archive) -> None:
    pictures.require_room([len(each.data) for each in archive.pictures])
    ids = [each.id for each in archive.pictures]
    for number, picture in enumerate(archive.pictures, 1):
        if not pictures.is_sound(picture) or ids.count(picture.id) > 1:
            raise Malformed(f"This table export is damaged: its picture number {number} cannot be used.")


def _verified(archive: Archive, game: AnyGame) -> Match:
    saved = saved_match(archive.records)
    with rehearsing(game):
        match = Match.load(game, saved)
        msgspec.json.encode([match.sight(reader) for reader in log.readers(match)])
    if disagreement := _disagreement(archive, match):
        raise Malformed(f"This table export is damaged: {disagreement}.")
    return match


def _disagreement(archive: Archive, match: Match) -> str | None:
    """Where the file contradicts the match in it, if it does."""
    readers, last = log.readers(match), archive.records[-1].sequence
    entries = [entry for record in archive.records for entry in record.log]
    if len(archive.seats) != len(readers) - 1:
        return f"it lists {len(archive.seats)} seats for a game of {len(readers) - 1}"
    if last != match.books.sequence:
        return f"its last record is number {last}, but its game stands at {match.books.sequence}"
    if any(record.seat not in readers for record in archive.records):
        return "a move is by a seat that is not at the table"
    if any(not 0 <= (record.undoes or 0) <= record.sequence for record in archive.records):
        return "it takes back a move that had not been made"
    if not all((record.prompt or "").isprintable() for record in archive.records):
        return "a move answers a question that cannot have been asked"
    if any(entry.by not in readers for entry in entries):
        return "its log names a seat that is not at the table"
    if any(sum(entry.is_for(seat) for entry in entries) != match.reader(seat).lines for seat in readers):
        return "lines have been added to its log or lost from it"
    return None
