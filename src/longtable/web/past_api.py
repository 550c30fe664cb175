"""The routes that look back over a table: its replay, its chronicle and its dice."""

import asyncio
from typing import Literal
from weakref import WeakKeyDictionary

from litestar import Response, Router, get
from litestar.params import FromPath, FromQuery
from msgspec import structs

from longtable.engine.steps import SeatId
from longtable.hosting import chronicle, tally
from longtable.hosting.past import Hindsight, Shown
from longtable.hosting.replay import Frame, Outline, Replay
from longtable.hosting.table import Table
from longtable.web import chronicle_files, panels
from longtable.web.context import links_for
from longtable.web.errors import documented
from longtable.web.table_api import Visit, admit

_ERRORS = documented(401, 404, 409)
_replays: WeakKeyDictionary[Table, dict[tuple[SeatId | None, Shown], Replay]] = WeakKeyDictionary()
"""Kept for as long as their table is in memory."""


async def _replay(request: Visit, shown: Shown, step: int | None = None) -> Replay:
    """One that is up to date or, given a step, at least reaches past it."""
    table, reader = request.user
    past, kept = Hindsight(table.now, reader, shown), _replays.setdefault(table, {})
    replay = kept.get((reader, shown))
    if replay is None or not (replay.past.now is past.now or (step and step < replay.steps)):
        replay = kept[reader, shown] = await asyncio.to_thread(Replay, request.app.state.store, past)
    return replay


@get("/replay", summary="Count the replay's steps and list its headings", responses=_ERRORS)
async def read_outline(request: Visit, shown: FromQuery[Shown] = "mine") -> Outline:
    """`shown` is what this seat knew, what a watcher knew or, once the game is over, everything."""
    return await asyncio.to_thread((await _replay(request, shown)).outline)


@get("/replay/{step:int}", summary="See the table at one step of the replay", responses=_ERRORS)
async def read_frame(
    request: Visit,
    step: FromPath[int],
    shown: FromQuery[Shown] = "mine",
    seat: FromQuery[SeatId | None] = None,
) -> Frame:
    """With everything shown, `seat` asks for any seat's view."""
    replay = await _replay(request, shown, step)
    now, seat = replay.past.now, replay.past.seat if seat is None else seat
    replay.past.require_view_of(seat)
    table = structs.replace(now.view(seat, links_for(request)), log=[], prompts=[], waiting_for=[])

    def draw() -> Frame:
        frame = replay.frame(step, seat)
        then = structs.replace(table, view=frame.view, result=frame.result, over=frame.result is not None)
        drawn = panels.render(now.game, then)
        return structs.replace(frame, panels={name: drawn[name] for name in panels.PANELS})

    return await asyncio.to_thread(draw)


@get("/chronicle", summary="Read the game as a story", responses=_ERRORS, media_type="text/html")
async def read_chronicle(
    request: Visit,
    shown: FromQuery[Shown] = "mine",
    mechanics: FromQuery[bool] = False,
    form: FromQuery[Literal["html", "markdown", "fragment"]] = "html",
) -> Response[str]:
    """One file that needs no other or, as a `fragment`, the story's HTML alone."""
    table, reader = request.user
    past = Hindsight(table.now, reader, shown)
    story = await asyncio.to_thread(chronicle.compose, request.app.state.store, past, mechanics=mechanics)
    write = {
        "html": chronicle_files.html,
        "markdown": chronicle_files.markdown,
        "fragment": chronicle_files.fragment,
    }[form]
    media_type = "text/markdown" if form == "markdown" else "text/html"
    return Response(await asyncio.to_thread(write, story), media_type=media_type)


@get("/dice", summary="Compare each seat's rolls with chance", responses=documented(401, 404))
async def read_dice(request: Visit) -> tally.Tally:
    """Only the rolls that this reader may know of are counted."""
    table, seat = request.user
    return await asyncio.to_thread(tally.read, table.now, seat, request.app.state.store)


ROUTER = Router(
    "/api/tables/{table_id:str}",
    route_handlers=[read_outline, read_frame, read_chronicle, read_dice],
    guards=[admit],
    security=[{"token": []}],
    tags=["Looking back"],
)
