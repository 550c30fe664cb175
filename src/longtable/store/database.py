"""Every query that Longtable makes. These block, so a server calls them off its event loop."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

import sqlalchemy as sa
from msgspec import Struct, structs
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as NoConnection

from longtable.engine.errors import Unknown
from longtable.engine.steps import SeatId
from longtable.store.archive import Picture, Record
from longtable.store.connect import backups_of, connect, file_of
from longtable.store.errors import Conflict, Damaged, Unavailable
from longtable.store.inserting import Row, insert
from longtable.store.peers import Peers, Word
from longtable.store.rows import Affairs, Listed, Mark, Passage, Seat, Terms, Write
from longtable.store.schema import (
    affairs,
    clocks,
    epochs,
    libraries,
    metadata,
    pictures,
    receipts,
    records,
    seatings,
    tables,
)

PAGE = 100
"""How many passages of a log are read at a time."""
_LAST = 2**31 - 1
_DEADLOCK = "40P01"
_OVERTAKEN = "The table moved on before that could be saved. Look again."

logger = logging.getLogger(__name__)


def _of_the_table(figure: sa.ColumnElement[int], table: sa.Table) -> sa.ScalarSelect[int]:
    return sa.select(sa.func.coalesce(figure, 0)).where(table.c.table_id == tables.c.id).scalar_subquery()


def _last(column: sa.Column[int]) -> sa.ScalarSelect[int]:
    return _of_the_table(sa.func.max(column), column.table)


_EPOCH = sa.select(epochs.c.epoch)
_EPOCH_AS_TEXT = str(_EPOCH)
_MARK = sa.select(
    _EPOCH.scalar_subquery(),
    *map(_last, [records.c.sequence, seatings.c.serial, affairs.c.serial]),
    _of_the_table(sa.func.count(pictures.c.id), pictures),
).select_from(tables)


class Store:
    """The tables kept in one database. Any method may raise Unavailable."""

    def __init__(self, url: str | sa.URL) -> None:
        self.engine = connect(url)
        self.file, self.backups = file_of(self.engine), backups_of(self.engine)
        self.peers = None if self.file else Peers(self.engine)
        """None where no other server may share the store."""
        self._driver = self.engine.dialect.loaded_dbapi
        self._inode = self._inode_now()

    def close(self) -> None:
        if self.peers:
            self.peers.close()
        self.engine.dispose()

    def save(self, writes: Sequence[Write]) -> None:
        """Commit all of these or none. Raises Conflict if any of them has been overtaken."""
        additions: dict[sa.Table, list[Row]] = {
            pictures: [(write.table_id, picture) for write in writes for picture in write.pictures],
            seatings: [(write.table_id, seat) for write in writes for seat in write.seats],
            records: [(write.table_id, record) for write in writes for record in write.records],
            receipts: [(write.table_id, write.receipt) for write in writes if write.receipt],
            affairs: [(write.table_id, write.affairs) for write in writes if write.affairs],
        }
        running = [
            {"table_id": write.table_id, "next_due": min(write.clocks.values()), "due": write.clocks}
            for write in writes
            if write.clocks
        ]
        with self.transaction() as connection, closing(connection.connection.cursor()) as cursor:
            if made := [structs.asdict(write.terms) for write in writes if write.terms]:
                connection.execute(tables.insert(), made)
            for table, rows in additions.items():
                insert(cursor, self.engine.name, table, rows)
            if wound := [write.table_id for write in writes if write.clocks is not None]:
                connection.execute(clocks.delete().where(clocks.c.table_id.in_(wound)))
            if running:
                connection.execute(clocks.insert(), running)
            # Read after writing, when no restore can come between.
            cursor.execute(_EPOCH_AS_TEXT)
            if {write.epoch for write in writes} - {None, cursor.fetchall()[0][0]}:
                raise Conflict(_OVERTAKEN)
            if self.peers:
                self.peers.tell(connection, [Word(write.table_id, "change", write.mover) for write in writes])

    def tell(self, word: Word) -> None:
        if self.peers:
            with self.transaction() as connection:
                self.peers.tell(connection, [word])

    def delete(self, table_id: str) -> None:
        with self.transaction() as connection:
            self.remove(connection, table_id)
            if self.peers:
                self.peers.tell(connection, [Word(table_id, "change")])

    def remove(self, connection: sa.Connection, table_id: str) -> None:
        for table in metadata.sorted_tables:
            if "table_id" in table.c:
                connection.execute(table.delete().filter_by(table_id=table_id))
        connection.execute(tables.delete().filter_by(id=table_id))

    @contextmanager
    def upheaval(self) -> Iterator[sa.Connection]:
        """A transaction that may replace rows. Servers then read every table afresh."""
        with self.transaction() as connection:
            if self.peers:
                names = ", ".join(table.name for table in metadata.sorted_tables)
                connection.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
            connection.execute(epochs.update().values(epoch=epochs.c.epoch + 1))
            yield connection

    def epoch(self) -> int:
        return int(self._read(_EPOCH)[0].epoch)

    def mark(self, table_id: str) -> Mark:
        """Raises Unknown."""
        if not (rows := self._read(_MARK.where(tables.c.id == table_id)) if table_id.isprintable() else []):
            raise Unknown(f"There is no table {table_id[:40]!r} here.")
        return Mark(*rows[0])

    def is_empty(self) -> bool:
        return not self._read(sa.union_all(sa.select(tables.c.id), sa.select(libraries.c.owner)).limit(1))

    def inventory(self) -> Iterator[Listed]:
        """No JSON is read, so a damaged table is listed like any other."""
        seated: dict[str, dict[int, str]] = {}
        for row in self._read(sa.select(*seatings.c["table_id", "number", "name"]).order_by("serial")):
            seated.setdefault(row.table_id, {})[row.number] = row.name
        query = sa.select(*tables.c["id", "game", "scenario"], _last(records.c.sequence)).order_by(
            "game", "id"
        )
        for table_id, game, scenario, last in self._read(query):
            yield Listed(table_id, game, scenario, last, [*seated.get(table_id, {}).values()])

    def terms(self, table_id: str) -> Terms:
        return self._terms(tables.c.id, table_id, f"There is no table {table_id[:40]!r} here.")

    def invited_to(self, code: str) -> Terms:
        return self._terms(tables.c.invite, code, "That invitation is not known here. Check the whole link.")

    def _terms(self, column: sa.Column[str], wanted: str, otherwise: str) -> Terms:
        # PostgreSQL would fail on a NUL, rather than find nothing.
        rows = self._read(_select(tables, Terms).where(column == wanted)) if wanted.isprintable() else []
        if not rows:
            raise Unknown(otherwise)
        return Terms(*rows[0])

    def seats(self, table_id: str) -> dict[SeatId, Seat]:
        """The latest word on each seat that there has been any on."""
        query = _select(seatings, Seat).where(seatings.c.table_id == table_id).order_by(seatings.c.serial)
        return {row.number: Seat(*row) for row in self._read(query)}

    def affairs(self, table_id: str) -> Affairs:
        query = _select(affairs, Affairs).filter_by(table_id=table_id).order_by(affairs.c.serial.desc())
        return next((Affairs(*row) for row in self._read(query.limit(1))), Affairs())

    def clocks(self, table_id: str) -> dict[str, float]:
        return next((row.due for row in self._read(sa.select(clocks.c.due).filter_by(table_id=table_id))), {})

    def due_by(self, time: float) -> list[str]:
        """The tables with a clock that has run out by then."""
        query = sa.select(clocks.c.table_id).where(clocks.c.next_due <= time)
        return [row.table_id for row in self._read(query)]

    def picture_sizes(self, table_id: str) -> dict[str, int]:
        """The bytes in each of a table's pictures, by ID."""
        query = sa.select(pictures.c.id, sa.func.length(pictures.c.data)).filter_by(table_id=table_id)
        return dict(map(tuple, self._read(query)))

    def picture(self, table_id: str, picture_id: str) -> Picture:
        query = _select(pictures, Picture).filter_by(table_id=table_id, id=picture_id)
        if not (rows := self._read(query) if (table_id + picture_id).isprintable() else []):
            raise Unknown("There is no such picture here.")
        return Picture(*rows[0])

    def history(self, table_id: str) -> list[Record]:
        return self.records(table_id, 0)

    def salvage(self, table_id: str) -> list[Record]:
        """The history as far as the first record that is missing or cannot be read."""
        found: list[Record] = []
        with suppress(Damaged):
            while more := self.records(table_id, len(found) + 1, len(found) + 1):
                found += more
        return found

    def latest(self, table_id: str, last: int = _LAST) -> list[Record]:
        """The records from a keyframe to `last`: all that is needed to open the table as it then stood."""
        keyframe = (
            sa.select(records.c.sequence)
            .where(records.c.table_id == table_id, records.c.sequence <= last)
            .where(records.c.keyframe.is_not(None))
            .order_by(records.c.sequence.desc())
            .limit(1)
        )
        return self.records(table_id, sa.func.coalesce(keyframe.correlate(None).scalar_subquery(), 0), last)

    def records(self, table_id: str, first: int | sa.ColumnElement[int], last: int = _LAST) -> list[Record]:
        span = records.c.sequence.between(first, last)
        query = _select(records, Record).where(records.c.table_id == table_id, span)
        return [Record(**row._asdict()) for row in self._read(query.order_by(records.c.sequence))]

    def passages(self, table_id: str, last: int) -> Iterator[Passage]:
        """The log from the record `last` backwards, read only as far as the caller goes."""
        newest_first = (
            _select(records, Passage)
            .where(records.c.table_id == table_id)
            .order_by(records.c.sequence.desc())
            .limit(PAGE)
        )
        while rows := self._read(newest_first.where(records.c.sequence <= last)):
            yield from (Passage(*row) for row in rows)
            last = rows[-1].sequence - 1

    def first_reply(self, table_id: str, seat: SeatId, key_hash: str) -> int | None:
        """The version that a seat's move with this key was answered with, if it has made one."""
        query = sa.select(receipts.c.version).filter_by(table_id=table_id, seat=seat, key_hash=key_hash)
        return next((row.version for row in self._read(query)), None)

    def _read(self, query: sa.Executable) -> Sequence[Any]:
        with self.transaction() as connection:
            return connection.execute(query).all()

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        if self._inode_now() != self._inode:  # SQLite would go on writing to a file that has no name.
            raise Unavailable(
                "The database file has been moved or deleted. Nothing is saved until it is back."
            )
        try:
            with self.engine.begin() as connection:
                yield connection
        except (DBAPIError, self._driver.Error) as fault:
            cause = fault.orig if isinstance(fault, DBAPIError) else fault
            if isinstance(cause, self._driver.IntegrityError) or getattr(cause, "sqlstate", "") == _DEADLOCK:
                raise Conflict(_OVERTAKEN) from fault
            logger.error("The database failed: %s", cause)
            raise Unavailable(f"{_in_words(cause)} Try again shortly.") from fault
        except NoConnection as fault:
            raise Unavailable("The database is too busy. Try again shortly.") from fault

    def _inode_now(self) -> int | None:
        with suppress(OSError):
            return self.file.stat().st_ino if self.file else None
        return None


def _in_words(cause: BaseException | None) -> str:
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
    if code in ("SQLITE_FULL", "53100"):
        return "The server's disk is full, so nothing was saved."
    if code == "SQLITE_IOERR_WRITE":
        return "The server's disk cannot be written to and may be full, so nothing was saved."
    return "The database could not be read or written."


def _select(table: sa.Table, shape: type[Struct]) -> sa.Select[Any]:
    return sa.select(*(table.c[name] for name in shape.__struct_fields__))
