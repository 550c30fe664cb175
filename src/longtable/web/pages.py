"""The pages. Each is a shell for a small script that uses the API; none holds anything secret."""

import hashlib
import re
from importlib.resources import files
from pathlib import Path
from typing import Any

from litestar import MediaType, Request, Response, Router, get
from litestar.datastructures import CacheControlHeader
from litestar.params import FromPath
from litestar.static_files import create_static_files_router
from markupsafe import Markup

from longtable import shelf
from longtable.engine.errors import Unknown
from longtable.engine.game import AnyGame, Lesson
from longtable.web import lab_api
from longtable.web.context import bearer_of, host_of, links_for
from longtable.web.errors import explain, respond
from longtable.web.panels import templates, templates_of

Visit = Request[Any, Any, Any]
Page = Response[str]

_FRESH = {"Cache-Control": "no-cache"}
_FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}
_IMPORT = re.compile(r'^@import "([\w/-]+\.css)";$', re.MULTILINE)
_STATIC = Path(str(files("longtable.web") / "static"))
_DIGEST = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(_STATIC.rglob("*.*")))).hexdigest()
_EDITION = f"/static-{_DIGEST[:10]}"
"""Where pages find their scripts and styles. It changes when they do, so a browser never asks twice."""


def _page(name: str, status: int = 200, game: AnyGame | None = None, **context: object) -> Page:
    html = (
        templates()
        .get_template(f"pages/{name}.html")
        .render(game=game, here=name, static=_EDITION, **context)
    )
    return Response(html, status_code=status, media_type=MediaType.HTML, headers=_FRESH)


def _fragment(game: AnyGame, name: str, **context: object) -> Markup:
    return Markup(templates_of(game).get_template(f"{name}.html").render(context))


def _game(request: Visit, game_id: str) -> AnyGame:
    return shelf.find(game_id, host_of(request).games)


@get("/")
async def lobby(request: Visit) -> Page:
    games = list(host_of(request).games.values())
    return _page("lobby", games=games, covers={game.id: _fragment(game, "cover") for game in games})


@get("/games/{game_id:str}")
async def game_page(request: Visit, game_id: FromPath[str]) -> Page:
    game = _game(request, game_id)
    return _page("game", game=game, cover=_fragment(game, "cover"))


@get("/new/{game_id:str}/{scenario_id:str}")
async def set_up(request: Visit, game_id: FromPath[str], scenario_id: FromPath[str]) -> Page:
    game = _game(request, game_id)
    return _page("set-up", game=game, scenario=game.scenario(scenario_id))


@get("/import")
async def import_page() -> Page:
    return _page("import")


@get("/join/{code:str}")
async def join(request: Visit, code: FromPath[str]) -> Page:
    invitation = (await host_of(request).invited_to(code)).now.invitation()
    return _page("join", game=_game(request, invitation.game), invitation=invitation, code=code)


@get("/t/{table_id:str}")
async def table(request: Visit, table_id: FromPath[str]) -> Page:
    now = (await host_of(request).table(table_id)).now
    game, scenario = now.game, now.game.scenario(now.terms.scenario)
    primer = _fragment(game, "primer", scenario=scenario)
    return _page("table", game=game, scenario=scenario, table_id=table_id, primer=primer)


@get("/t/{table_id:str}/replay")
async def replay(request: Visit, table_id: FromPath[str]) -> Page:
    return _page("replay", game=(await host_of(request).table(table_id)).now.game, table_id=table_id)


@get("/t/{table_id:str}/chronicle")
async def chronicle(request: Visit, table_id: FromPath[str]) -> Page:
    now = (await host_of(request).table(table_id)).now
    return _page("chronicle", title=now.game.title, terms=now.terms, table_id=table_id)


@get("/t/{table_id:str}/dice")
async def dice_page(request: Visit, table_id: FromPath[str]) -> Page:
    return _page("dice", game=(await host_of(request).table(table_id)).now.game, table_id=table_id)


@get("/screen/{code:str}")
async def screen(request: Visit, code: FromPath[str]) -> Page:
    """Found by the invitation's code, which is also its only token: it can be no more than a watcher."""
    now = (await host_of(request).invited_to(code)).now
    invite = links_for(request).invite(code)
    return _page("screen", game=now.game, table_id=now.terms.id, code=code, invite=invite)


@get("/t/{table_id:str}/pictures/{picture_id:str}")
async def picture(request: Visit, table_id: FromPath[str], picture_id: FromPath[str]) -> Response[bytes]:
    """An `<img>` can send no header, so the table's page also keeps each seat's token in a cookie."""
    tokens = [token for name, token in request.cookies.items() if name.startswith("seat-")]
    found = await host_of(request).picture(table_id, picture_id, [bearer_of(request), *tokens])
    return Response(found.data, media_type=found.media_type, headers=_FOR_EVER)


@get("/rules/{game_id:str}")
async def rules(request: Visit, game_id: FromPath[str]) -> Page:
    return _page("rules", game=_game(request, game_id))


@get("/library/{game_id:str}")
async def library(request: Visit, game_id: FromPath[str]) -> Page:
    game = _game(request, game_id)
    if not game.content:
        raise Unknown(f"{game.title} has no library.")
    with_libraries = [each.id for each in host_of(request).games.values() if each.content]
    return _page("library", game=game, games=with_libraries)


@get("/lab/{game_id:str}")
async def lab(request: Visit, game_id: FromPath[str]) -> Page:
    game = _game(request, game_id)
    await lab_api.warm(request, game)
    return _page("lab", game=game, **lab_api.FOR_THE_PAGE)


@get("/games/{game_id:str}/lessons.json")
async def lessons(request: Visit, game_id: FromPath[str]) -> Response[dict[str, Lesson]]:
    return Response(dict(_game(request, game_id).lessons), headers=_FRESH)


@get("/games/{game_id:str}/board.css")
async def stylesheet(request: Visit, game_id: FromPath[str]) -> Page:
    game = _game(request, game_id)
    if not game.board:
        raise Unknown(f"{game.title} has no stylesheet.")
    return Response(_css(game, "board.css"), media_type="text/css", headers=_FRESH)


def _css(game: AnyGame, path: str) -> str:
    """A stylesheet in the game's `board` folder, with those that it imports from there written out."""
    css = files(game.package).joinpath("board", path).read_text(encoding="utf-8")
    return _IMPORT.sub(lambda found: _css(game, found[1]), css)


@get("/credits")
async def credits_page(request: Visit) -> Page:
    return _page("credits", games=list(host_of(request).games.values()))


@get(["/api/docs", "/docs"])
async def api_reference(request: Visit) -> Page:
    return _page("api", document=request.app.openapi_schema.to_schema())


def _trouble(_: Visit, fault: Exception) -> Page:
    status, problem = explain(fault)
    return _page("trouble", status, message=problem.error)


def on_fault(request: Visit, fault: Exception) -> Response[Any]:
    """For a fault outside any page's route, such as a mistyped address: a browser gets a page."""
    is_a_visit = "text/html" in request.headers.get("Accept", "") and not request.url.path.startswith("/api/")
    return _trouble(request, fault) if is_a_visit else respond(request, fault)


ROUTES = [
    Router(
        "/",
        route_handlers=[
            lobby,
            game_page,
            set_up,
            import_page,
            join,
            table,
            replay,
            chronicle,
            dice_page,
            screen,
            picture,
            rules,
            library,
            lab,
            lab_api.findings_css,
            lessons,
            stylesheet,
            credits_page,
            api_reference,
        ],
        exception_handlers={Exception: _trouble},
    ),
    create_static_files_router("/static", [_STATIC], cache_control=CacheControlHeader(no_cache=True)),
    create_static_files_router(
        _EDITION,
        [_STATIC],
        name="edition",
        cache_control=CacheControlHeader(max_age=31_536_000, immutable=True),
    ),
]
