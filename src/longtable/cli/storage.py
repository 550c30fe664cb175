"""The flags that say where tables are kept, shared by every command that opens the store."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from longtable.engine.errors import Malformed, Unknown
from longtable.engine.game import AnyGame

if TYPE_CHECKING:
    from longtable.library.library import Library
    from longtable.store.database import Store

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The folder to keep tables in.", show_default="your data folder"),
]
Db = Annotated[
    str | None, typer.Option(metavar="URL", help="A SQLite or PostgreSQL database to use instead.")
]


def open_store(data: Path | None, db: str | None, *, must_exist: bool = False) -> "closing[Store]":
    from longtable.store.connect import url_in
    from longtable.store.database import Store

    if db is not None:
        if data is not None:
            raise Malformed("Give --data or --db, not both.")
        return closing(Store(db))
    if must_exist and not has_store(data, db):
        raise Unknown(f"No tables are kept in {_folder(data)}. Give the server's folder with --data.")
    return closing(Store(url_in(_folder(data))))


def operators_library(game: AnyGame, data: Path | None, db: str | None) -> "Library":
    """It is empty if no store is named and there is none in the usual place."""
    from longtable.library.keeper import OPERATOR, Keeper, content_of
    from longtable.library.library import Library

    if data is None and not has_store(data, db):
        return Library(content_of(game), [])
    with open_store(data, db, must_exist=True) as store:
        return Keeper(store, game, OPERATOR).library()


def has_store(data: Path | None, db: str | None) -> bool:
    from longtable.store.connect import FILE_NAME

    return db is not None or (_folder(data) / FILE_NAME).exists()


def _folder(data: Path | None) -> Path:
    from longtable.store.connect import usual_folder

    return data.expanduser() if data else usual_folder()
