"""The flags that say where tables are kept, shared by every command that opens the store."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from longtable.engine.errors import Malformed, Unknown

if TYPE_CHECKING:
    from longtable.store.database import Store

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The folder to keep tables in.", show_default="your data folder"),
]
Db = Annotated[
    str | None, typer.Option(metavar="URL", help="A SQLite or PostgreSQL database to use instead.")
]


def open_store(data: Path | None, db: str | None, *, must_exist: bool = False) -> "closing[Store]":
    from platformdirs import user_data_path

    from longtable.store.connect import FILE_NAME, url_in
    from longtable.store.database import Store

    if db is not None:
        if data is not None:
            raise Malformed("Give --data or --db, not both.")
        return closing(Store(db))
    folder = data.expanduser() if data else user_data_path("longtable", appauthor=False)
    if must_exist and not (folder / FILE_NAME).exists():
        raise Unknown(f"No tables are kept in {folder}. Give the server's folder with --data.")
    return closing(Store(url_in(folder)))
