"""Reading a table's past. These block, and may raise Unavailable."""

import sqlalchemy as sa

from longtable.store.archive import Record
from longtable.store.database import Store
from longtable.store.rows import Passage
from longtable.store.schema import records


def whole_log(store: Store, table_id: str, last: int) -> list[Passage]:
    """Every passage up to the record `last`, newest first, in one query."""
    query = (
        sa.select(*(records.c[name] for name in Passage.__struct_fields__))
        .where(records.c.table_id == table_id, records.c.sequence <= last)
        .order_by(records.c.sequence.desc())
    )
    with store.transaction() as connection:
        return [Passage(*row) for row in connection.execute(query)]


def leading_to(store: Store, table_id: str, sequence: int) -> list[Record]:
    """A record, and those before it as far back as a keyframe."""
    until_then = (records.c.table_id == table_id, records.c.sequence <= sequence)
    keyframe = (
        sa.select(records.c.sequence)
        .where(*until_then, records.c.keyframe.is_not(None))
        .order_by(records.c.sequence.desc())
        .limit(1)
    )
    query = (
        sa.select(*(records.c[name] for name in Record.__struct_fields__))
        .where(*until_then, records.c.sequence >= keyframe.correlate(None).scalar_subquery())
        .order_by(records.c.sequence)
    )
    with store.transaction() as connection:
        return [Record(**row._asdict()) for row in connection.execute(query)]
