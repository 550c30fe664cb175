"""The web application: the API, the socket and the pages, behind one set of headers."""

import mimetypes
from collections.abc import Mapping

from litestar import Litestar, Router
from litestar.datastructures import MutableScopeHeaders, State
from litestar.enums import ScopeType
from litestar.middleware import DefineMiddleware
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from longtable.engine.game import AnyGame
from longtable.hosting import Host
from longtable.hosting.notices.notifier import Notifier
from longtable.hosting.notices.outbox import Outbox
from longtable.store.database import Store
from longtable.web import (
    affairs_api,
    bodies,
    lab_api,
    library_api,
    live,
    lobby_api,
    openapi,
    pages,
    past_api,
    personal_api,
    table_api,
)
from longtable.web.allowances import Ledger
from longtable.web.door import Door
from longtable.web.gate import Gate
from longtable.web.redrawing import Alike

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Python asks the system for these. Windows often says text/plain, and browsers will not run that."""


def create_app(
    store: Store,
    games: Mapping[str, AnyGame] | None = None,
    *,
    shared_url: str | None = None,
    outbox: Outbox | None = None,
    door: Door | None = None,
) -> Litestar:
    """Serve a store's tables. `games` defaults to those installed; `shared_url` is where guests find us."""
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    host, ledger = Host(store, games), Ledger()
    notifier = Notifier(host, store, outbox or Outbox())
    app = Litestar(
        [
            lobby_api.ROUTER,
            table_api.ROUTER,
            affairs_api.ROUTER,
            affairs_api.import_table,
            personal_api.ROUTER,
            past_api.ROUTER,
            library_api.ROUTER,
            lab_api.ROUTER,
            live.live,
            openapi.document,
            Router("/", route_handlers=pages.ROUTES, include_in_schema=False),
        ],
        state=State(
            {
                "host": host,
                "store": store,
                "notifier": notifier,
                "shared_url": shared_url,
                "ledger": ledger,
                "alike": Alike(),
            }
        ),
        middleware=[DefineMiddleware(Gate, door or Door(), ledger, store)],
        lifespan=[lambda _: host.running(), lambda _: notifier.running(), lab_api.running],
        exception_handlers={Exception: pages.on_fault},
        request_class=bodies.GuardedRequest,
        request_max_body_size=bodies.MOST_BYTES,
        openapi_config=openapi.config(),
        logging_config=None,
    )
    app.asgi_handler = _with_headers(app.asgi_handler)
    return app


def _with_headers(inner: ASGIApp) -> ASGIApp:
    """Around everything, so that a reply which no route gave has them too."""

    async def outer(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            return await inner(live.with_line(scope, receive, send), receive, send)
        is_api = scope["path"].startswith("/api/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders.from_message(message)
                headers.update(_HEADERS)
                if is_api:
                    headers["Cache-Control"] = "no-store"
            await send(message)

        return await inner(scope, receive, send_with_headers)

    return outer
