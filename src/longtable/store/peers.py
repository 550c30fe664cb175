"""The other servers on a PostgreSQL database: word of their changes, and who runs a table's bots."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from longtable.engine.steps import SeatId

CHANNEL = "longtable"
_LOOK_UP_SECONDS = 0.25
"""How long the listener waits before it sees whether to stop, or connects again."""

logger = logging.getLogger(__name__)


class Word(Struct, array_like=True):
    """What one server tells the others of a table. `seat` is whoever moved, hurried or held the bots."""

    table_id: str
    about: Literal["change", "hurry", "hold", "let go"]
    seat: SeatId | None = None


class Peers:
    """These methods block."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._name = secrets.token_hex(8)
        self._leasing = threading.Lock()
        self._lessee: Any = None

    def tell(self, connection: sa.Connection, words: list[Word]) -> None:
        """They hear of it when the transaction commits, and not if it fails."""
        said = [{"said": msgspec.json.encode([self._name, word]).decode()} for word in words]
        connection.execute(sa.text(f"SELECT pg_notify('{CHANNEL}', :said)"), said)

    @contextmanager
    def listening(self, hear: Callable[[Word | None], None]) -> Iterator[None]:
        """`hear` is called on another thread. It is given None whenever words may have been missed."""
        stop = threading.Event()
        listener = threading.Thread(target=self._listen, args=[hear, stop], name="peers", daemon=True)
        listener.start()
        try:
            yield
        finally:
            stop.set()
            listener.join(4 * _LOOK_UP_SECONDS)

    def _listen(self, hear: Callable[[Word | None], None], stop: threading.Event) -> None:
        import psycopg

        while not stop.is_set():
            with suppress(psycopg.Error), self._connect() as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                hear(None)
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_LOOK_UP_SECONDS):
                        with suppress(msgspec.DecodeError):
                            sender, word = msgspec.json.decode(notice.payload, type=tuple[str, Word])
                            if sender != self._name:
                                hear(word)
            stop.wait(_LOOK_UP_SECONDS)

    def lease(self, table_id: str) -> bool:
        """Whether this server may now run a table's bots. The lease ends with its process, if not before."""
        return self._lock("pg_try_advisory_lock", table_id)

    def release(self, table_id: str) -> None:
        self._lock("pg_advisory_unlock", table_id)

    def _lock(self, function: str, table_id: str) -> bool:
        import psycopg

        with self._leasing:
            try:
                if self._lessee is None or self._lessee.closed:
                    self._lessee = self._connect()
                query = f"SELECT {function}(hashtextextended(%s, 0))"
                return bool(self._lessee.execute(query, [table_id]).fetchone()[0])
            except psycopg.Error as fault:
                logger.error("The database failed: %s", fault)
                return False

    def _connect(self) -> Any:
        """A connection outside the pool, since locks and LISTEN belong to a session."""
        import psycopg

        _, options = self._engine.dialect.create_connect_args(self._engine.url)
        return psycopg.connect(**options, autocommit=True)

    def close(self) -> None:
        if self._lessee is not None:
            self._lessee.close()
