"""The routes for what is one person's own: their list of tables, their place in a log, notes and notices."""

import asyncio
from typing import Annotated, Any

from litestar import Request, Router, get, post
from litestar.params import FromQuery, JSONBody
from msgspec import Meta, Struct

from longtable.engine.errors import NotOpen, Unknown
from longtable.engine.steps import SeatId
from longtable.hosting import news, notes, standing
from longtable.hosting.notices.notifier import Notifier
from longtable.hosting.notices.outbox import Destination
from longtable.hosting.tokens import BadToken
from longtable.store.memos import Memos
from longtable.web.context import Connection, bearer_of, host_of, store_of
from longtable.web.errors import documented, explain
from longtable.web.table_api import Visit, admit, admit_again

MOST_TABLES = 25


class Held(Struct):
    id: str
    tokens: Annotated[list[str], Meta(max_length=40)]


class HeldTables(Struct):
    tables: Annotated[list[Held], Meta(max_length=MOST_TABLES)]


class Mark(Struct):
    line: Annotated[int, Meta(ge=0)]


class Offered(Struct):
    id: str
    title: str
    asks: str
    example: str
    host: str | None


class NoticeSettings(Struct):
    services: list[Offered]
    destination: Destination | None
    trouble: str | None


class Choice(Struct):
    destination: Destination | None


@post("/standings", status_code=200, summary="See how some tables stand", responses=documented(413))
async def list_standings(
    request: Request[Any, Any, Any], data: JSONBody[HeldTables]
) -> list[standing.Standing]:
    """Each for the holder of the tokens given with it."""
    return [await _standing(request, held) for held in data.tables]


async def _standing(request: Connection, held: Held) -> standing.Standing:
    try:
        table = await host_of(request).table(held.id)
        return await asyncio.to_thread(standing.of, table.now, held.tokens, store_of(request))
    except Exception as fault:  # One broken table must not hide the others.
        is_shut = isinstance(fault, BadToken | Unknown)
        return standing.Standing(held.id, "shut" if is_shut else "unknown", explain(fault)[1].error)


@get("/news", summary="Read what happened since this person last looked", responses=documented(401, 404))
async def read_news(request: Visit, after: FromQuery[int | None] = None) -> news.News:
    """The lines after the last one seen, or after line `after` if that is later, without the passes."""
    (table, seat), store = request.user, store_of(request)
    now = table.now
    stored = None if seat is None else await asyncio.to_thread(news.seen, _memos(request))
    seen = max((line for line in (stored, after) if line is not None), default=None)
    passages = store.passages(now.terms.id, now.match.books.sequence if now.match else 0)
    return await asyncio.to_thread(news.since, seen, now, seat, passages)


@post("/seen", status_code=204, summary="Mark the log as read", responses=documented(401, 404, 409, 413))
async def mark_seen(request: Visit, data: JSONBody[Mark]) -> None:
    """Up to the line with that `n`. Nobody else is told."""
    memos = _memos(request)
    await asyncio.to_thread(news.mark_seen, memos, request.user.table.now, _seat(request), data.line)
    await _notifier(request).acknowledge(memos)


@get("/notes", summary="Read this person's notes", responses=documented(401, 404, 409))
async def read_notes(request: Visit) -> notes.Notes:
    return await asyncio.to_thread(notes.read, _memos(request))


@post("/notes", status_code=200, summary="Save this person's notes", responses=documented(401, 404, 409, 413))
async def save_notes(request: Visit, data: JSONBody[notes.Notes]) -> notes.Notes:
    """409 if `revision` is not the one that is stored."""
    return await asyncio.to_thread(notes.save, _memos(request), data)


@get("/notices", summary="See where this person's notices go", responses=documented(401, 404, 409))
async def read_notices(request: Visit) -> NoticeSettings:
    return await _settings(request)


@post(
    "/notices",
    status_code=200,
    summary="Choose where notices go",
    responses=documented(401, 404, 409, 413, 422),
)
async def choose_notices(request: Visit, data: JSONBody[Choice]) -> NoticeSettings:
    """A `destination` of null stops them."""
    await _notifier(request).choose(_memos(request), data.destination)
    return await _settings(request)


@post(
    "/notices/test",
    status_code=204,
    summary="Send a test notice",
    responses=documented(401, 404, 409, 413, 422, 429),
)
async def try_notices(request: Visit, data: JSONBody[Destination]) -> None:
    """The reply comes once the service has taken it."""
    await _notifier(request).try_out(request.user.table.now, _seat(request), data)


async def _settings(request: Visit) -> NoticeSettings:
    notifier, memos = _notifier(request), _memos(request)
    offered = [
        Offered(kind.id, kind.title, kind.asks, kind.example, base.hostname if kind.id == "ntfy" else None)
        for kind, base in notifier.outbox.services.values()
    ]
    return NoticeSettings(offered, await notifier.destination(memos), await notifier.trouble(memos))


def _seat(request: Visit) -> SeatId:
    """Asked afresh, as the seat may have changed hands since the request was admitted."""
    if (seat := request.user.table.now.admit(bearer_of(request))) is None:
        raise NotOpen("You are watching this table. Only a seat can do that.")
    return seat


def _memos(request: Visit) -> Memos:
    now = request.user.table.now
    return Memos(store_of(request), now.terms.id, now.seats[_seat(request)].person)


def _notifier(request: Connection) -> Notifier:
    notifier: Notifier = request.app.state.notifier
    return notifier


ROUTER = Router(
    "/api",
    route_handlers=[
        list_standings,
        Router(
            "/tables/{table_id:str}",
            route_handlers=[
                read_news,
                mark_seen,
                read_notes,
                save_notes,
                read_notices,
                choose_notices,
                try_notices,
            ],
            guards=[admit],
            before_request=admit_again,
            security=[{"token": []}],
        ),
    ],
    tags=["Over days"],
)
