"""What every request passes before its route, and before its body is read: the door and its allowances."""

import asyncio
import time
from typing import NamedTuple, cast
from urllib.parse import unquote_to_bytes

from litestar import WebSocket
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, ReceiveMessage, Scope, Send

from longtable.engine.errors import Denied, Refused
from longtable.store import census
from longtable.store.database import Store
from longtable.web import allowances as a
from longtable.web import door, live
from longtable.web.bodies import TooSlow
from longtable.web.context import token_in

BODY_SECONDS = 300
"""For a request that holds a place in a crowd."""

_KEY = door.KEY_HEADER.lower().encode()
_FORWARDING = frozenset([b"x-forwarded-for", b"x-forwarded-proto", b"x-real-ip", b"forwarded"])


class Toll(NamedTuple):
    rate: a.Rate
    crowd: a.Crowd | None = None
    needs_key: bool = False
    makes_a_table: bool = False


def _each(toll: Toll, handlers: str) -> dict[str, Toll]:
    return dict.fromkeys(handlers.split(), toll)


TOLLS = {
    "live": Toll(a.CONNECTIONS, a.SOCKETS),
    "create_table": Toll(a.TABLES, needs_key=True, makes_a_table=True),
    "import_table": Toll(a.IMPORTS, a.IMPORTING, needs_key=True, makes_a_table=True),
    "import_entries": Toll(a.IMPORTS, a.IMPORTING, needs_key=True),
    "make_replay": Toll(a.STUDIES, needs_key=True, makes_a_table=True),
    "upload_picture": Toll(a.PICTURES, a.UPLOADING),
    **_each(Toll(a.STUDIES, needs_key=True), "start_study start_table_study"),
    **_each(Toll(a.MOVES), "make_move undo_move"),
    **_each(Toll(a.PREVIEWS), "preview_move ask_hint"),
    **_each(Toll(a.FRAMES, a.READING), "read_frame read_news list_standings list_turning_points"),
    **_each(Toll(a.HISTORIES, a.READING), "read_log read_outline read_chronicle read_dice export_table"),
    **_each(Toll(a.AFFAIRS), "put_motion answer_motion lend_seat take_seat_back reissue_link"),
    **_each(Toll(a.AFFAIRS), "set_limit archive_table seat_bot free_seat"),
    **_each(Toll(a.LIBRARY), "read_library check_entry find_trials export_entries read_gift accept_gift"),
    **_each(Toll(a.LIBRARY), "add_entry change_entry delete_entry duplicate_entry give_entry"),
    **_each(Toll(a.LIBRARY), "list_settings list_table_settings download_report"),
}
"""By the name of a route's handler. Any other pays `_USUAL`."""
_USUAL = Toll(a.OTHERS)


class Gate:
    def __init__(self, settled: door.Door, ledger: a.Ledger, store: Store, *, app: ASGIApp) -> None:
        self._app = app
        self._door = settled
        self._ledger = ledger
        self._store = store

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._pass(scope, receive, send)
        except Denied as denial:
            if scope["type"] != ScopeType.WEBSOCKET:
                raise
            socket: live.Socket = WebSocket(scope, receive, send)
            await live.refuse(socket, denial)

    async def _pass(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        toll = TOLLS.get(scope["route_handler"].handler_name, _USUAL)
        caller = scope["state"]["caller"] = self._caller(scope, headers)
        if caller is not None:
            token = token_in(headers.get(b"authorization", b"").decode("latin-1"))
            is_a_search = toll.rate is a.PREVIEWS and b"sharp" in unquote_to_bytes(scope["query_string"])
            self._ledger.charge(a.SEARCHES if is_a_search else toll.rate, caller, token, time.monotonic())
        if toll.needs_key:  # After the charge, which so bounds guessing.
            self._door.require_key(headers.get(_KEY, b""))
        if toll.makes_a_table:
            await self._require_room()
        if toll.crowd is None:
            return await self._app(scope, receive, send)
        with self._ledger.among(toll.crowd, caller):
            is_http = scope["type"] == ScopeType.HTTP
            return await self._app(scope, _in_time(receive) if is_http else receive, send)

    def _caller(self, scope: Scope, headers: dict[bytes, bytes]) -> str | None:
        hosts = [value for name, value in scope["headers"] if name == b"host"]
        host = b",".join(hosts)[:300].decode("latin-1").lower()
        self._door.require_host(host)
        if (origin := headers.get(b"origin")) is not None:
            self._door.require_origin(origin[:300].decode("latin-1").lower(), host)
        address, _ = scope.get("client") or ("", 0)
        return door.caller(address[:64], host, not _FORWARDING.isdisjoint(headers))

    async def _require_room(self) -> None:
        if await asyncio.to_thread(census.count_tables, self._store) >= self._door.most_tables:
            raise Refused(
                f"This server is full: it keeps at most {self._door.most_tables:,} tables. "
                "Delete one, or ask its operator to raise --most-tables."
            )


def _in_time(receive: Receive) -> Receive:
    deadline = asyncio.get_running_loop().time() + BODY_SECONDS

    async def receive_in_time() -> ReceiveMessage:
        try:
            async with asyncio.timeout_at(deadline):
                return await receive()
        except TimeoutError:
            raise TooSlow(f"That took more than {BODY_SECONDS // 60} minutes to send.") from None

    return cast(Receive, receive_in_time)
