"""The routes of one table. Each needs a seat's token, or the invitation's code to watch."""

from typing import Any, Literal, NamedTuple

from litestar import Request, Response, Router, delete, get, post
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Struct

from longtable.engine.match import Foresight, Hint
from longtable.engine.steps import SeatId
from longtable.hosting import LogLine, TableView, pictures
from longtable.hosting.steward import Steward
from longtable.hosting.table import Table
from longtable.hosting.views import Uploaded
from longtable.web.bodies import Draft, Hold, Move, Remark
from longtable.web.context import Connection, bearer_of, host_of, links_for, store_of
from longtable.web.errors import Problem, documented, respond


class Visitor(NamedTuple):
    table: Table
    seat: SeatId | None


class Done(Struct):
    version: int


Visit = Request[Visitor, Any, Any]


async def admit(connection: Connection, _: object) -> None:
    """Runs before every route here, and before its body is read."""
    table = await host_of(connection).table(connection.path_params["table_id"])
    connection.scope["user"] = Visitor(table, table.now.admit(bearer_of(connection)))


async def admit_again(request: Visit) -> None:
    """A seat may be freed while a slow body is on its way."""
    await request.body()
    await admit(request, None)


def _errors(*statuses: int) -> dict[int, ResponseSpec]:
    return documented(401, 404, *statuses)


@get(summary="See the table as this seat may", responses=_errors())
async def read_table(request: Visit) -> TableView:
    """A WebSocket at `/api/tables/{table_id}/live` pushes the same whenever `version` rises."""
    table, seat = request.user
    return table.now.view(seat, links_for(request), bearer_of(request))


@delete(summary="Delete the table for good", responses=_errors(409))
async def delete_table(request: Visit) -> None:
    """For the host or the referee. While others are playing, it must be archived first."""
    Steward(request.user.table, store_of(request), request.user.seat).require_right_to_delete()
    await host_of(request).delete(request.user.table)


@get("/log", summary="Read this seat's whole log", responses=_errors())
async def read_log(request: Visit) -> list[LogLine]:
    table, seat = request.user
    return await table.whole_log(seat)


@get(
    "/hint",
    summary="Ask for a legal move",
    responses={204: ResponseSpec(None, description="Play is not waiting for this seat."), **_errors()},
)
async def ask_hint(request: Visit, bot: FromQuery[Literal["steady", "sharp"]] = "steady") -> Response[Hint]:
    """`steady` answers at once. `sharp` searches first, which can take a second or two."""
    table, seat = request.user
    hint: Any = await table.searched_hint(seat) if bot == "sharp" else table.hint(seat)
    return Response(hint, status_code=200 if hint else 204)


@post("/preview", status_code=200, summary="See what an answer would do", responses=_errors(409, 413))
async def preview_move(request: Visit, data: JSONBody[Draft]) -> Foresight:
    """The answer may be unfinished. Nothing is rolled or changed."""
    table, seat = request.user
    return table.preview(seat, data.prompt, data.answer)


@post("/moves", status_code=200, summary="Answer a prompt", responses=_errors(409, 413, 422))
async def make_move(request: Visit, data: JSONBody[Move]) -> Done:
    """The reply comes once the move is on disk."""
    table, seat = request.user
    return Done(await table.move(seat, data.prompt, data.answer, data.key))


@post("/undo", status_code=200, summary="Take back this seat's last move", responses=_errors(409))
async def undo_move(request: Visit) -> Done:
    table, seat = request.user
    return Done(await table.undo(seat))


@post("/chat", status_code=200, summary="Say something", responses=_errors(409, 413, 422, 429))
async def send_chat(request: Visit, data: JSONBody[Remark]) -> Done:
    table, seat = request.user
    return Done(await table.chat(seat, data.text, data.to))


@post("/hurry", status_code=200, summary="Make the bots skip their waits", responses=_errors(409))
async def hurry_bots(request: Visit) -> Done:
    """It lasts until the bots rest. Where `bots_wait` or `lingers`, it ends only that wait."""
    table, seat = request.user
    return Done(await table.hurry(seat))


@post("/hold", status_code=200, summary="Make the bots wait for this seat", responses=_errors(409, 413))
async def hold_bots(request: Visit, data: JSONBody[Hold]) -> Done:
    """At a table with a referee. It ends by itself, when the seat moves, or when anyone hurries the bots."""
    table, seat = request.user
    return Done(await table.hold(seat, data.held))


@post(
    "/seats/{number:int}/bot", status_code=200, summary="Give an open seat to a bot", responses=_errors(409)
)
async def seat_bot(request: Visit, number: FromPath[int]) -> Done:
    """For the host or the referee."""
    table, seat = request.user
    return Done(await table.give_to_bot(seat, number))


@post("/seats/{number:int}/free", status_code=200, summary="Leave or free a seat", responses=_errors(409))
async def free_seat(request: Visit, number: FromPath[int]) -> Done:
    """Your own seat or, for the host or the referee, any person's or bot's."""
    table, seat = request.user
    return Done(await table.free(seat, number))


@get("/entries", summary="Name the library entries among the house rules", responses=_errors())
async def name_entries(request: Visit) -> dict[str, str]:
    """By house rule, for those that this seat is sent."""
    table, seat = request.user
    return table.now.entry_names(seat)


def _picture_too_large(request: Visit, _: Exception) -> Response[Problem]:
    return respond(request, pictures.too_many_bytes())


@post(
    "/pictures",
    summary="Upload a picture",
    responses=_errors(409, 422)
    | {413: ResponseSpec(Problem, description="Over a limit on pictures.", generate_examples=False)},
    request_max_body_size=pictures.MOST_BYTES,
    exception_handlers={413: _picture_too_large},
)
async def upload_picture(request: Visit) -> Uploaded:
    """For the referee. The body is the bytes of a PNG, JPEG, GIF or WebP file."""
    table, seat = request.user
    return await table.upload(seat, await request.body())


ROUTER = Router(
    "/api/tables/{table_id:str}",
    route_handlers=[
        read_table,
        delete_table,
        read_log,
        ask_hint,
        preview_move,
        make_move,
        undo_move,
        send_chat,
        hurry_bots,
        hold_bots,
        seat_bot,
        free_seat,
        name_entries,
        upload_picture,
    ],
    guards=[admit],
    before_request=admit_again,
    security=[{"token": []}],
    tags=["Table"],
)
