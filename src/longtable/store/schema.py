"""The database's tables. A game's rows are only ever added, so the primary keys alone keep it from forking.

A change here needs a new file in `migrations/versions`, and `REVISION` raised to match.
"""

import zlib
from base64 import b64decode, b64encode
from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sa

from longtable.engine.position import Entry, Rolled
from longtable.store.archive import TimeLimit
from longtable.store.errors import Damaged
from longtable.store.rows import Lender, Motion

REVISION = "0005"
_WORTH_PACKING = 700

_encode = msgspec.json.Encoder().encode


class Json(sa.TypeDecorator[Any]):
    """A value of a given shape, as JSON in plain text. JSONB would reorder keys, and rules may iterate."""

    impl = sa.Text
    cache_ok = True

    def __init__(self, shape: Any = Any) -> None:
        super().__init__()
        self.shape = shape

    @staticmethod
    def stored(value: Any) -> str | None:
        return None if value is None else _encode(value).decode()

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> str | None:
        return self.stored(value)

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Any:
        try:
            return None if value is None else msgspec.json.decode(value, type=self.shape)
        except (msgspec.DecodeError, TypeError, ValueError, RecursionError) as fault:
            raise Damaged(f"Part of what is stored cannot be read: {fault}.") from fault


class Packed(Json):
    """The same, but a long value is "z" and then its zlib stream in Base64. No JSON begins so.

    It stays text, so that a backup can copy it unread between kinds of database.
    """

    cache_ok = True

    @staticmethod
    def stored(value: Any) -> str | None:
        if value is None:
            return None
        text = _encode(value)
        return (text if len(text) < _WORTH_PACKING else b"z" + b64encode(zlib.compress(text))).decode()

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Any:
        if isinstance(value, str) and value.startswith("z"):
            try:
                value = zlib.decompress(b64decode(value[1:])).decode()
            except (ValueError, zlib.error) as fault:
                raise Damaged(f"Part of what is stored cannot be read: {fault}.") from fault
        return super().process_result_value(value, dialect)


metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("invite", sa.Text, nullable=False, unique=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("scenario", sa.Text, nullable=False),
    sa.Column("rules", Json(), nullable=False),
    sa.Column("names", Json(), nullable=False),
    sa.Column("seed", Json()),
    sa.Column("pace", sa.Double, nullable=False),
)

seatings = sa.Table(
    "seatings",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("serial", sa.Integer, primary_key=True),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("bot", sa.Text),
    sa.Column("token_hash", sa.Text),
    sa.Column("is_host", sa.Boolean, nullable=False),
    sa.Column("is_empty", sa.Boolean, nullable=False),
    sa.Column("person", sa.Integer, nullable=False, server_default="0"),
    sa.Column("lenders", Json(tuple[Lender, ...]), nullable=False, server_default="[]"),
)

affairs = sa.Table(
    "affairs",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("serial", sa.Integer, primary_key=True),
    sa.Column("limit", Json(TimeLimit)),
    sa.Column("motion", Json(Motion)),
    sa.Column("is_archived", sa.Boolean, nullable=False),
)

clocks = sa.Table(
    "clocks",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("next_due", sa.Double, nullable=False, index=True),
    sa.Column("due", Json(dict[str, float]), nullable=False),
)

memos = sa.Table(
    "memos",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("person", sa.Integer, primary_key=True),
    sa.Column("topic", sa.Text, primary_key=True),
    sa.Column("value", Json(), nullable=False),
)

pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("media_type", sa.Text, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

records = sa.Table(
    "records",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("sequence", sa.Integer, primary_key=True),
    sa.Column("time", Json(datetime), nullable=False),
    sa.Column("seat", sa.Integer),
    sa.Column("prompt", sa.Text),
    sa.Column("answer", Json()),
    sa.Column("drawn", Json(), nullable=False),
    sa.Column("rolled", Json(list[Rolled]), nullable=False, server_default="[]"),
    sa.Column("log", Json(list[Entry]), nullable=False),
    sa.Column("undoes", sa.Integer),
    sa.Column("keyframe", Packed()),
    sa.Column("delta", Packed(), nullable=False),
)

receipts = sa.Table(
    "receipts",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("key_hash", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
)

epochs = sa.Table("epochs", metadata, sa.Column("epoch", sa.Integer, primary_key=True, autoincrement=False))
"""One row. It rises when rows are replaced under the servers, which must then forget what they have read."""

libraries = sa.Table(
    "libraries",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("entries", Json(), nullable=False),
)

gifts = sa.Table(
    "gifts",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("code", sa.Text, nullable=False, unique=True),
    sa.Column("entries", Json(), nullable=False),
)
