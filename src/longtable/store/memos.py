"""What a table keeps for one person alone. These queries block, and any may raise Unavailable."""

from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from longtable.store.database import Store
from longtable.store.errors import Conflict
from longtable.store.schema import memos


class Memos(NamedTuple):
    """One person's memos at one table: a JSON value for each topic. No export holds them."""

    store: Store
    table_id: str
    person: int

    def read(self, topic: str) -> Any:
        """None if there is no such memo."""
        with self.store.transaction() as connection:
            return connection.scalar(sa.select(memos.c.value).filter_by(**self._key(topic)))

    def write(self, topic: str, value: object) -> None:
        if not self._update(topic, value) and not self.add(topic, value):
            self._update(topic, value)

    def add(self, topic: str, value: object) -> bool:
        """Write a memo unless there is one. Of two servers that try at once, one is told False."""
        with suppress(Conflict):
            with self.store.transaction() as connection:
                connection.execute(memos.insert().values(**self._key(topic), value=value))
            return True
        return False

    def swap(self, topic: str, old: object, new: object) -> bool:
        """Write a memo if it is still `old`."""
        return self.add(topic, new) if old is None else self._update(topic, new, memos.c.value == old)

    def drop(self, topic: str) -> None:
        if self.read(topic) is not None:  # Most calls find none, and so take no write lock.
            with self.store.transaction() as connection:
                connection.execute(memos.delete().filter_by(**self._key(topic)))

    def _update(self, topic: str, value: object, *conditions: sa.ColumnElement[bool]) -> bool:
        update = memos.update().filter_by(**self._key(topic)).where(*conditions).values(value=value)
        with self.store.transaction() as connection:
            return bool(connection.execute(update).rowcount)

    def _key(self, topic: str) -> dict[str, object]:
        return {"table_id": self.table_id, "person": self.person, "topic": topic}
