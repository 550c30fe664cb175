"""The routes about a table rather than its game: seats on loan, links, consent, time, export and import."""

import asyncio
from typing import Annotated, Any, Literal

import segno
from litestar import MediaType, Request, Response, Router, get, post
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from longtable.hosting import log, transfer
from longtable.hosting.errors import TooLarge
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.steward import Steward
from longtable.hosting.views import Created, TurningPoint
from longtable.store import archive
from longtable.store.archive import TimeLimit
from longtable.store.rows import Matter
from longtable.web import panels
from longtable.web.context import bearer_of, host_of, links_for, store_of
from longtable.web.errors import Problem, documented, respond
from longtable.web.table_api import Done, Visit, admit, admit_again

MOST_IMPORT_MIB = 64
MOST_IMPORT_VALUES = 4_000_000
"""A file of nothing but brackets would take twenty times its size to hold."""
_FOR_A_LARGER_ONE = "The operator can import a larger one with `longtable import-table`."


class Loan(Struct):
    to: Literal["bot", "guest"]


class SeatLink(Struct):
    token: str
    link: str
    qr: str
    """The link as a QR code, in a `data:` address."""


class Limit(Struct):
    limit: TimeLimit | None


class Asked(Struct):
    matter: Matter
    about: Annotated[int | None, Meta(description="A seat or, for an undo, a turning point's line.")] = None


class Answer(Struct):
    agree: bool


class Archiving(Struct):
    archived: bool = True


def _steward(request: Visit) -> Steward:
    return Steward(request.user.table, store_of(request), request.user.seat)


def _errors(*statuses: int) -> dict[int, ResponseSpec]:
    return documented(401, 404, 409, *statuses)


def _seat_link(request: Visit, token: str) -> SeatLink:
    """By the address that another device can use."""
    links = links_for(request)
    link = links._replace(base=links.guests_base).seat(request.path_params["table_id"], token)
    return SeatLink(token, link, segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True))


@post("/seats/{number:int}/lend", status_code=200, summary="Lend a seat", responses=_errors(413))
async def lend_seat(request: Visit, number: FromPath[int], data: JSONBody[Loan]) -> Done:
    """Your own or, for the host or the referee, any person's. Its token watches until it comes back."""
    return Done(await _steward(request).lend(number, data.to))


@post("/take-back", status_code=200, summary="Take back the seat that this token lent", responses=_errors())
async def take_seat_back(request: Visit) -> Done:
    return Done(await request.user.table.take_back(bearer_of(request)))


@get("/link", summary="This token's link, for another device", responses=documented(401, 404))
async def read_link(request: Visit) -> SeatLink:
    return _seat_link(request, bearer_of(request))


@post("/seats/{number:int}/link", summary="Make a new link, and end the old one", responses=_errors())
async def reissue_link(request: Visit, number: FromPath[int]) -> SeatLink:
    """For your own seat. Another's needs the host, the referee or a carried motion. The table is told."""
    return _seat_link(request, await _steward(request).relink(number))


@post("/limit", status_code=200, summary="Set or lift the time limit", responses=_errors(413))
async def set_limit(request: Visit, data: JSONBody[Limit]) -> Done:
    """For the host or the referee."""
    return Done(await _steward(request).set_limit(data.limit))


@get("/turning-points", summary="List the moves that play could go back to", responses=_errors())
async def list_turning_points(request: Visit) -> list[TurningPoint]:
    return await _steward(request).turning_points()


@post("/motions", status_code=200, summary="Ask the table to agree", responses=_errors(413))
async def put_motion(request: Visit, data: JSONBody[Asked]) -> Done:
    """An undo or a loan happens once it is carried. An export or a link is then the asker's to fetch."""
    return Done(await _steward(request).ask(data.matter, data.about))


@post("/motions/{number:int}", status_code=200, summary="Agree, refuse or withdraw", responses=_errors(413))
async def answer_motion(request: Visit, number: FromPath[int], data: JSONBody[Answer]) -> Done:
    return Done(await _steward(request).answer(number, agrees=data.agree))


@post("/export", status_code=200, summary="Export the table", responses=_errors())
async def export_table(request: Visit) -> Response[bytes]:
    """For any seat once the game is over. Until then it needs the referee or a carried motion."""
    exported = await asyncio.to_thread(archive.encode, await _steward(request).export())
    return Response(exported, media_type=MediaType.JSON)


@post("/archive", status_code=200, summary="Archive or reopen the table", responses=_errors(413))
async def archive_table(request: Visit, data: JSONBody[Archiving]) -> Done:
    """For the host or the referee."""
    return Done(await _steward(request).set_archived(data.archived))


def _export_too_large(request: Request[Any, Any, Any], _: Exception) -> Response[Problem]:
    return respond(request, TooLarge(f"That file is over {MOST_IMPORT_MIB} MiB. {_FOR_A_LARGER_ONE}"))


def _read_export(data: bytes) -> archive.Archive:
    if sum(map(data.count, b",[{")) > MOST_IMPORT_VALUES:
        raise TooLarge(f"That file holds over {MOST_IMPORT_VALUES:,} values. {_FOR_A_LARGER_ONE}")
    return archive.decode(data)


@post(
    "/api/imports",
    summary="Make a table from an export",
    responses=documented(404, 413, 422),
    request_max_body_size=MOST_IMPORT_MIB * 2**20,
    exception_handlers={413: _export_too_large},
    tags=["Lobby"],
)
async def import_table(request: Request[Any, Any, Any]) -> Created:
    """The body is the file. The reply has a token for every person's seat."""
    exported = await asyncio.to_thread(_read_export, await request.body())
    games, links = host_of(request).games, links_for(request)
    links = links._replace(base=links.guests_base)

    def draw(now: Snapshot) -> None:
        for reader in log.readers(now.started()):
            panels.render(now.game, now.view(reader, links))

    return await asyncio.to_thread(transfer.import_table, store_of(request), exported, games, links, draw)


ROUTER = Router(
    "/api/tables/{table_id:str}",
    route_handlers=[
        lend_seat,
        take_seat_back,
        read_link,
        reissue_link,
        set_limit,
        list_turning_points,
        put_motion,
        answer_motion,
        export_table,
        archive_table,
    ],
    guards=[admit],
    before_request=admit_again,
    security=[{"token": []}],
    tags=["Table"],
)
