"""Moving a table between a store and an archive. Either may be done while a server uses the store."""

from collections.abc import Mapping

import msgspec

from longtable.engine.errors import Denied, Malformed
from longtable.engine.game import AnyGame
from longtable.engine.match import Match
from longtable.hosting import log, seating, updates
from longtable.hosting.tokens import Links
from longtable.hosting.views import Created
from longtable.store.archive import Archive, Player, saved_match
from longtable.store.database import Store
from longtable.store.rows import Write


def export_table(store: Store, table_id: str) -> Archive:
    """No rule is run, so this works even if the table's game is broken or no longer installed."""
    terms, records, seats = store.terms(table_id), store.history(table_id), store.seats(table_id)
    players = [
        Player(seats[number].name, seats[number].bot) if number in seats else Player(name)
        for number, name in enumerate(terms.names)
    ]
    return Archive(
        game=terms.game,
        scenario=terms.scenario,
        rules=terms.rules,
        seats=players,
        seed=terms.seed,
        pace=terms.pace,
        records=records,
    )


def import_table(store: Store, archive: Archive, games: Mapping[str, AnyGame], links: Links) -> Created:
    """Save an archive as a new table, where the importer holds every person's seat. All or nothing."""
    wanted = [seating.SeatPlan("bot" if seat.bot else "me", seat.name, seat.bot) for seat in archive.seats]
    plan = seating.TablePlan(
        archive.game, archive.scenario, wanted, archive.rules, archive.seed, archive.pace
    )
    empty, seats, created = seating.lay(plan, games, links)
    if archive.records:
        _verify(archive, empty.game)
    records = archive.records or updates.seated(empty, seats).write.records
    store.save([Write(created.id, empty.terms, seats, records)])
    return created


def _verify(archive: Archive, game: AnyGame) -> None:
    try:
        match = Match.load(game, saved_match(archive.records))
        msgspec.json.encode([match.sight(reader) for reader in log.readers(match)])
    except Denied:
        raise
    except Exception as fault:
        raise Malformed(f"This table export is damaged: {game.title} cannot show it ({fault!r}).") from fault
    if disagreement := _disagreement(archive, match):
        raise Malformed(f"This table export is damaged: {disagreement}.")


def _disagreement(archive: Archive, match: Match) -> str | None:
    """Where the file contradicts the match in it, if it does."""
    readers, last = log.readers(match), archive.records[-1].sequence
    entries = [entry for record in archive.records for entry in record.log]
    if len(archive.seats) != len(readers) - 1:
        return f"it lists {len(archive.seats)} seats for a game of {len(readers) - 1}"
    if last != match.books.sequence:
        return f"its last record is number {last}, but its game stands at {match.books.sequence}"
    if any(entry.by not in readers for entry in entries):
        return "its log names a seat that is not at the table"
    if any(sum(entry.is_for(seat) for entry in entries) != match.reader(seat).lines for seat in readers):
        return "lines have been added to its log or lost from it"
    return None
