"""Reading back the dice that a table has rolled, without its positions. These queries block."""

import sqlalchemy as sa

from longtable.engine.position import Entry, Rolled
from longtable.store.database import Store
from longtable.store.schema import records


def in_play(store: Store, table_id: str) -> list[Rolled]:
    """Those of moves that were taken back too, since they did fall."""
    query = sa.select(records.c.rolled).where(
        records.c.table_id == table_id, sa.type_coerce(records.c.rolled, sa.Text) != "[]"
    )
    with store.transaction() as connection:
        return [each for rolled in connection.scalars(query) for each in rolled]


def in_chat(store: Store, table_id: str) -> list[Entry]:
    """The lines that have a `throw`."""
    query = sa.select(records.c.log).where(
        records.c.table_id == table_id, sa.type_coerce(records.c.log, sa.Text).contains('"throw":')
    )
    with store.transaction() as connection:
        return [entry for log in connection.scalars(query) for entry in log if entry.throw]
