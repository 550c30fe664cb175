"""How much a store holds. These calls block."""

import sqlalchemy as sa

from longtable.store.database import Store
from longtable.store.schema import tables


def count_tables(store: Store) -> int:
    with store.transaction() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(tables)) or 0
