"""The route behind the dice page, for a group that doubts its luck."""

import asyncio

from litestar import Router, get

from longtable.hosting import tally
from longtable.web import table_api
from longtable.web.errors import documented


@get("/dice", summary="Compare each seat's rolls with chance", responses=documented(401, 404))
async def read_dice(request: table_api.Visit) -> tally.Tally:
    """Only the rolls that this reader may know of are counted."""
    table, seat = request.user
    return await asyncio.to_thread(tally.read, table.now, seat, request.app.state.store)


ROUTERS = [
    Router(
        "/api/tables/{table_id:str}",
        route_handlers=[read_dice],
        guards=[table_api.admit],
        security=[{"token": []}],
        tags=["Table"],
    )
]
