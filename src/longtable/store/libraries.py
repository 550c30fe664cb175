"""The queries for libraries and gifts. These block, and any may raise Unavailable."""

from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from longtable.engine.errors import Refused, Unknown
from longtable.store.database import Store
from longtable.store.errors import Conflict
from longtable.store.schema import gifts, libraries

MOST_LIBRARIES = 10_000
"""At one server. Anyone can start one, with a key that they make up."""


class Kept(Struct, frozen=True):
    """An entry as it is stored. `format` is its kind's at the time."""

    id: str
    kind: str
    format: int
    entry: dict[str, Any]


class Libraries:
    """Each library is one row, so a change is whole, and its revision stops two changes from crossing."""

    def __init__(self, store: Store, game: str) -> None:
        self._store = store
        self._game = game

    def read(self, owner: str) -> tuple[int, list[Kept]]:
        """A library's revision and its entries. One that was never written has revision 0."""
        query = sa.select(libraries.c.revision, libraries.c.entries).filter_by(owner=owner, game=self._game)
        with self._store.transaction() as connection:
            row = connection.execute(query).first()
        return (row.revision, msgspec.convert(row.entries, list[Kept])) if row else (0, [])

    def write(self, owner: str, revision: int, entries: list[Kept]) -> None:
        """Raises Conflict if the library is no longer at the revision that was read."""
        which = {"owner": owner, "game": self._game}
        values = {"revision": revision + 1, "entries": entries}
        update = libraries.update().filter_by(**which, revision=revision).values(values)
        with self._store.transaction() as connection:
            if not revision:
                _require_room(connection)
                connection.execute(libraries.insert().values(which | values))
            elif not connection.execute(update).rowcount:
                raise Conflict("The library changed before that could be saved.")

    def add_gift(self, owner: str, code: str, entries: list[Kept], keep: int) -> None:
        """Only the giver's last `keep` gifts are kept."""
        which = {"owner": owner, "game": self._game}
        with self._store.transaction() as connection:
            number = (connection.scalar(sa.select(sa.func.max(gifts.c.number)).filter_by(**which)) or 0) + 1
            connection.execute(gifts.insert().values(**which, number=number, code=code, entries=entries))
            connection.execute(gifts.delete().filter_by(**which).where(gifts.c.number <= number - keep))

    def gift(self, code: str) -> list[Kept]:
        query = sa.select(gifts.c.entries).filter_by(game=self._game, code=code)
        with self._store.transaction() as connection:
            entries = connection.scalar(query) if code.isprintable() else None
        if entries is None:
            raise Unknown("That gift is not known here. Check the whole link, or ask for a new one.")
        return msgspec.convert(entries, list[Kept])


def _require_room(connection: sa.Connection) -> None:
    if (connection.scalar(sa.select(sa.func.count()).select_from(libraries)) or 0) >= MOST_LIBRARIES:
        raise Refused(f"This server is full: it keeps at most {MOST_LIBRARIES:,} libraries.")
