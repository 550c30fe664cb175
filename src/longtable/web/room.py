"""The routes for a group round one table: the shared screen and the dice page."""

import asyncio

from litestar import Router, get
from litestar.params import FromPath

from longtable.hosting import tally
from longtable.web import pages, table_api
from longtable.web.context import host_of, links_for
from longtable.web.errors import documented


@get("/dice", summary="Compare each seat's rolls with chance", responses=documented(401, 404))
async def read_dice(request: table_api.Visit) -> tally.Tally:
    """Only the rolls that this reader may know of are counted."""
    table, seat = request.user
    return await asyncio.to_thread(tally.read, table.now, seat, request.app.state.store)


@get("/t/{table_id:str}/dice")
async def dice_page(request: pages.Visit, table_id: FromPath[str]) -> pages.Page:
    game = (await host_of(request).table(table_id)).now.game
    return pages._page("dice", game=game, table_id=table_id)


@get("/screen/{code:str}")
async def screen(request: pages.Visit, code: FromPath[str]) -> pages.Page:
    """Found by the invitation's code, which is also its only token: it can be no more than a watcher."""
    now = (await host_of(request).invited_to(code)).now
    invite = links_for(request).invite(code)
    return pages._page("screen", game=now.game, table_id=now.terms.id, code=code, invite=invite)


ROUTERS = [
    Router(
        "/api/tables/{table_id:str}",
        route_handlers=[read_dice],
        guards=[table_api.admit],
        security=[{"token": []}],
        tags=["Table"],
    ),
    Router(
        "/",
        route_handlers=[dice_page, screen],
        exception_handlers={Exception: pages._trouble},
        include_in_schema=False,
    ),
]
