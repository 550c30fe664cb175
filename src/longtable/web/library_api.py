"""The routes of a library. It belongs to whoever holds its key, which their browser made."""

import re
from asyncio import to_thread
from typing import Any

from litestar import Request, Response, Router, delete, get, post, put
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Struct

from longtable import shelf
from longtable.engine.forms import tidy
from longtable.hosting.tokens import BadToken, hashed
from longtable.library.files import FileTooLarge
from longtable.library.keeper import Keeper
from longtable.library.trials import Trial
from longtable.library.views import Checked, EntryView, Gift, LibraryView, Named, Report
from longtable.web.context import host_of, links_for
from longtable.web.errors import documented

AnyRequest = Request[Any, Any, Any]

_KEY = re.compile(r"[!-~]{16,200}")
_NOBODY = "nobody"
"""The owner of the empty library that is shown to those without a key."""


class NewEntry(Struct):
    kind: str
    entry: dict[str, Any]


class DraftEntry(NewEntry):
    id: str | None = None
    """The entry that it would replace."""


class ChangedEntry(Struct):
    entry: dict[str, Any]
    kind: str | None = None


class GiftLink(Struct):
    code: str
    link: str


def _keeper(request: AnyRequest, game_id: str, *, needs_key: bool = True) -> Keeper:
    game = shelf.find(game_id, host_of(request).games)
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    key = key.strip()
    if (key or needs_key) and not (scheme.lower() == "bearer" and _KEY.fullmatch(key)):
        raise BadToken("That needs a library's key: 16 to 200 random letters and digits, as a bearer token.")
    return Keeper(request.app.state.store, game, hashed(key) if key else _NOBODY)


@get(summary="List the kinds of entry, and every entry on offer", responses=documented(401, 404))
async def read_library(request: AnyRequest, game_id: FromPath[str]) -> LibraryView:
    """Without a key, only the operator's entries and the built-in ones."""
    return await to_thread(_keeper(request, game_id, needs_key=False).view)


@post("/check", summary="Find an entry's faults", status_code=200, responses=documented(401, 404, 413, 422))
async def check_entry(request: AnyRequest, game_id: FromPath[str], data: JSONBody[DraftEntry]) -> Checked:
    """Saves nothing."""
    return await to_thread(_keeper(request, game_id, needs_key=False).check, data.kind, data.entry, data.id)


@post(
    "/trials", summary="Find ways to test an entry", status_code=200, responses=documented(401, 404, 413, 422)
)
async def find_trials(request: AnyRequest, game_id: FromPath[str], data: JSONBody[DraftEntry]) -> list[Trial]:
    """Each is a subject for the lab. The entry need not have been saved, and is not."""
    return await to_thread(_keeper(request, game_id, needs_key=False).trials, data.kind, data.entry, data.id)


@post("/entries", summary="Add an entry", responses=documented(401, 404, 413, 422))
async def add_entry(request: AnyRequest, game_id: FromPath[str], data: JSONBody[NewEntry]) -> EntryView:
    return await to_thread(_keeper(request, game_id).save, data.kind, data.entry)


@put("/entries/{entry_id:str}", summary="Change an entry", responses=documented(401, 404, 413, 422))
async def change_entry(
    request: AnyRequest, game_id: FromPath[str], entry_id: FromPath[str], data: JSONBody[ChangedEntry]
) -> EntryView:
    """A new name carries through the entries that name it."""
    return await to_thread(_keeper(request, game_id).save, data.kind, data.entry, entry_id)


@delete("/entries/{entry_id:str}", summary="Delete an entry", responses=documented(401, 404, 422))
async def delete_entry(request: AnyRequest, game_id: FromPath[str], entry_id: FromPath[str]) -> None:
    """It is refused while other entries need it."""
    await to_thread(_keeper(request, game_id).delete, entry_id)


@post("/duplicate", summary="Copy any entry on offer", responses=documented(401, 404, 413, 422))
async def duplicate_entry(request: AnyRequest, game_id: FromPath[str], data: JSONBody[Named]) -> EntryView:
    return await to_thread(_keeper(request, game_id).duplicate, data.kind, data.name)


@get("/export", summary="Export entries as TOML", media_type="text/plain", responses=documented(401, 404))
async def export_entries(
    request: AnyRequest,
    game_id: FromPath[str],
    kind: FromQuery[str | None] = None,
    name: FromQuery[str | None] = None,
) -> Response[str]:
    """The whole library, or one entry after all that it needs."""
    text = await to_thread(_keeper(request, game_id, needs_key=False).export, kind, name)
    return Response(text, headers={"Content-Disposition": f'attachment; filename="{game_id}.toml"'})


@post(
    "/import",
    summary="Import a TOML file, or a text or PDF that the game can read",
    status_code=200,
    request_max_body_size=None,
    responses=documented(401, 404, 413, 422),
)
async def import_entries(
    request: AnyRequest,
    game_id: FromPath[str],
    filename: FromQuery[str] = "",
    dry_run: FromQuery[bool] = False,
    replace: FromQuery[bool] = False,
) -> Report:
    """The body is the file's bytes. Only with `replace` does an entry overwrite one of the same name."""
    keeper, name, data = _keeper(request, game_id), tidy(filename)[:100], bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > keeper.most_bytes:
            raise FileTooLarge(name, keeper.most_bytes)
    return await to_thread(keeper.import_file, bytes(data), name, dry_run=dry_run, replace=replace)


@post("/gifts", summary="Hand an entry to someone", responses=documented(401, 404, 413, 422))
async def give_entry(request: AnyRequest, game_id: FromPath[str], data: JSONBody[Named]) -> GiftLink:
    code = await to_thread(_keeper(request, game_id).give, data.kind, data.name)
    return GiftLink(code, f"{links_for(request).guests_base}/library/{game_id}?gift={code}")


@get("/gifts/{code:str}", summary="See what a gift holds", responses=documented(401, 404, 422))
async def read_gift(request: AnyRequest, game_id: FromPath[str], code: FromPath[str]) -> Gift:
    return await to_thread(_keeper(request, game_id, needs_key=False).gift, code)


@post("/gifts/{code:str}", summary="Accept a gift", status_code=200, responses=documented(401, 404, 422))
async def accept_gift(request: AnyRequest, game_id: FromPath[str], code: FromPath[str]) -> Report:
    """It is imported with all that it needs."""
    return await to_thread(_keeper(request, game_id).accept, code)


ROUTER = Router(
    "/api/library/{game_id:str}",
    route_handlers=[
        read_library,
        check_entry,
        find_trials,
        add_entry,
        change_entry,
        delete_entry,
        duplicate_entry,
        export_entries,
        import_entries,
        give_entry,
        read_gift,
        accept_gift,
    ],
    security=[{"key": []}],
    tags=["Library"],
)
