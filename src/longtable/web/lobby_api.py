"""The routes that need no token: the games, making a table, and invitations."""

from typing import Any, cast

from litestar import Request, Router, get, post
from litestar.params import FromPath, JSONBody

from longtable import shelf
from longtable.engine.game import Card
from longtable.hosting.seating import TablePlan
from longtable.hosting.shapes import GameListing
from longtable.hosting.views import Claimed, Created, Invitation
from longtable.web.bodies import Guest
from longtable.web.context import host_of, links_for
from longtable.web.errors import documented

AnyRequest = Request[Any, Any, Any]


@get("/games", summary="List the games and their scenarios")
async def list_games(request: AnyRequest) -> list[GameListing]:
    return [cast(GameListing, game.describe()) for game in host_of(request).games.values()]


@get("/games/{game_id:str}/rules", summary="Read a game's rule cards, by ID", responses=documented(404))
async def read_rules(request: AnyRequest, game_id: FromPath[str]) -> dict[str, Card]:
    return dict(shelf.find(game_id, host_of(request).games).all_cards)


@post("/tables", summary="Make a table", responses=documented(404, 413, 422))
async def create_table(request: AnyRequest, data: JSONBody[TablePlan]) -> Created:
    """The game starts once every seat is taken, or when its referee says. Only `me` seats get a token."""
    return await host_of(request).create(data, links_for(request))


@get("/invites/{code:str}", summary="Read an invitation", responses=documented(404))
async def read_invitation(request: AnyRequest, code: FromPath[str]) -> Invitation:
    table = await host_of(request).invited_to(code)
    return table.now.invitation()


@post("/invites/{code:str}", summary="Take a seat", responses=documented(404, 409, 413, 422))
async def claim_seat(request: AnyRequest, code: FromPath[str], data: JSONBody[Guest]) -> Claimed:
    """Without `seat`, the first open one is taken, and a referee's only if there is no other."""
    table = await host_of(request).invited_to(code)
    return await table.claim(data.name, data.seat, links_for(request))


ROUTER = Router(
    "/api", route_handlers=[list_games, read_rules, create_table, read_invitation, claim_seat], tags=["Lobby"]
)
