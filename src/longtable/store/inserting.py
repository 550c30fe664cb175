"""Adding many rows with one statement, straight through the driver.

SQLite's driver gives up the interpreter's lock several times for each statement that it runs, and has to
win it back from the event loop. Given a row at a time, that costs more than the writing.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa
from msgspec import Struct, structs
from sqlalchemy.engine.interfaces import DBAPICursor

from longtable.store.schema import Json

_AT_ONCE = 50

Row = tuple[str, Struct]
"""A table's ID, and its other columns as the fields of a Struct."""
_Encoders = list[tuple[int, Callable[[Any], str | None]]]


def insert(cursor: DBAPICursor, dialect: str, table: sa.Table, rows: Sequence[Row]) -> None:
    for start in range(0, len(rows), _AT_ONCE):
        some = rows[start : start + _AT_ONCE]
        names = "table_id", *some[0][1].__struct_fields__
        head, marks, encoders = _statement(dialect, table, names)
        values: list[Any] = []
        for table_id, fields in some:
            values += table_id, *structs.astuple(fields)
        for place, encode in encoders:
            values[place :: len(names)] = map(encode, values[place :: len(names)])
        cursor.execute(head + ", ".join([marks] * len(some)), values)


@cache
def _statement(dialect: str, table: sa.Table, names: Sequence[str]) -> tuple[str, str, _Encoders]:
    """Its beginning, the marks for one row, and how to store each column that is JSON."""
    columns = ", ".join(f'"{name}"' for name in names)
    marks = ", ".join(["?" if dialect == "sqlite" else "%s"] * len(names))
    kinds = enumerate(table.c[name].type for name in names)
    encoders: _Encoders = [(place, kind.stored) for place, kind in kinds if isinstance(kind, Json)]
    return f"INSERT INTO {table.name} ({columns}) VALUES ", f"({marks})", encoders
