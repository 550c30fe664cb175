"""Finding the database, and opening it with the settings that make a commit last."""

import sqlite3
from pathlib import Path

import sqlalchemy as sa
from platformdirs import user_data_path
from sqlalchemy.exc import ArgumentError, DBAPIError

from longtable.store.errors import Unavailable
from longtable.store.migrations import migrate

FILE_NAME = "longtable.sqlite"
_PATIENCE = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "20000"}
"""So that a PostgreSQL server that has gone silent gives an error, and no hang."""
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "wal_autocheckpoint = 5000")
"""A checkpoint holds up the commits behind it, so the log may first reach 20 MB."""
_EXAMPLES = "Give one like sqlite:///tables.sqlite or postgresql://user@host/name."


def url_in(folder: Path) -> sa.URL:
    """The address of the SQLite file in a data folder. The folder is made if need be, for its owner alone."""
    if folder.exists() and not folder.is_dir():
        raise Unavailable(f"{folder} is a file, so it cannot be the data folder.")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return sa.URL.create("sqlite", database=str(folder / FILE_NAME))


def usual_folder() -> Path:
    return user_data_path("longtable", appauthor=False)


def file_of(engine: sa.Engine) -> Path | None:
    return Path(engine.url.database or "").absolute() if engine.name == "sqlite" else None


def backups_of(engine: sa.Engine) -> Path:
    """The folder for the backups that are made unasked."""
    return (file.parent if (file := file_of(engine)) else usual_folder()) / "backups"


def connect(address: str | sa.URL) -> sa.Engine:
    """Open a database and bring its schema up to date. Raises Unavailable, never showing a password."""
    engine = _engine(address)
    try:
        migrate(engine, backups_of(engine))
    except DBAPIError as fault:
        where = engine.url.database if engine.name == "sqlite" else engine.url.set(query={})
        raise Unavailable(f"The database {where} cannot be opened: {fault.orig}") from fault
    return engine


def _engine(address: str | sa.URL) -> sa.Engine:
    try:
        url = sa.make_url(address)
        match url.drivername:
            case "sqlite":
                return _sqlite(url)
            case "postgresql" | "postgres" | "postgresql+psycopg":
                return _postgresql(url)
    except (ArgumentError, ValueError) as fault:
        raise Unavailable(f"That is not a database URL. {_EXAMPLES}") from fault
    raise Unavailable(f"Longtable cannot keep tables in {url.drivername}. {_EXAMPLES}")


def _sqlite(url: sa.URL) -> sa.Engine:
    if url.database in (None, "", ":memory:"):
        raise Unavailable(f"A SQLite URL must name a file, or no table would be kept. {_EXAMPLES}")
    engine = sa.create_engine(url, hide_parameters=True, pool_use_lifo=True)  # The last has a warm cache.

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_PATIENCE, **url.query})
    try:
        return sa.create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except ImportError as fault:
        raise Unavailable("PostgreSQL needs its driver: pip install 'longtable[postgresql]'") from fault
