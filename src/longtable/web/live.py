"""The WebSocket: it pushes a reader's table whenever that changes, and takes moves."""

import asyncio
import time
from contextlib import aclosing, suppress
from hashlib import sha256
from typing import Any, TypeVar

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath
from litestar.types import Receive, Scope, Send
from msgspec import Raw, Struct, structs

from longtable.engine.errors import Denied, Malformed, NotOpen
from longtable.engine.forms import Later
from longtable.engine.steps import SeatId
from longtable.hosting import TableView, viewing
from longtable.hosting.log import Told
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.table import Table
from longtable.hosting.tokens import BadToken
from longtable.web import allowances, bodies, panels
from longtable.web.context import host_of, links_for
from longtable.web.errors import explain, wait_after
from longtable.web.redrawing import Alike, Splice

HELLO_SECONDS = 10.0

Socket = WebSocket[Any, Any, Any]
T = TypeVar("T")

_encode = msgspec.json.Encoder().encode


class Hello(Struct):
    token: str = ""
    panels: bool = False
    lean: bool = False
    sheets: bool = True
    """Whether to keep that panel up to date once it has been sent."""


class Push(TableView, tag="table", tag_field="type", kw_only=True):
    """Its view, log and prompts are JSON already."""

    log: Any
    prompts: list[Any]
    panels: dict[str, str | Splice] | None = None


class Done(Struct, tag="done", tag_field="type"):
    key: str | None
    version: int


class Error(Struct, tag="error", tag_field="type", omit_defaults=True):
    key: str | None
    error: str
    status: int
    rule: str | None = None
    retry_after: int | None = None


def with_line(scope: Scope, receive: Receive, send: Send) -> Scope:
    """Note the server's own ends of a socket, so that messages need not pass through the framework."""
    scope.setdefault("state", {}).update(receive=receive, send=send)
    return scope


@websocket("/api/tables/{table_id:str}/live")
async def live(socket: Socket, table_id: FromPath[str]) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            table = await host_of(socket).table(table_id)
            seat = table.now.admit(hello.token)
        except WebSocketDisconnect:
            raise
        except Exception as fault:
            await _turn_away(socket, fault)
        else:
            await Session(socket, table, seat, hello).run()


async def refuse(socket: Socket, denial: Denied) -> None:
    """A browser tells its page nothing of a failed handshake, so the socket is opened to say why."""
    with suppress(WebSocketDisconnect):
        await socket.accept()
        await _turn_away(socket, denial)


class Session:
    """One admitted socket. Pushes have a task of their own, so a socket that stalls holds up only itself."""

    def __init__(self, socket: Socket, table: Table, seat: SeatId | None, hello: Hello) -> None:
        self._socket = socket
        self._table = table
        self._seat = seat
        self._admitted_among: object = None
        self._links = links_for(socket)
        self._hello = hello
        self._ledger: allowances.Ledger = socket.app.state.ledger
        self._alike: Alike = socket.app.state.alike
        self._caller: str | None = socket.scope["state"]["caller"]
        self._panels = panels.Shown(may_splice=hello.lean)
        self._setting: tuple[object, Push] | None = None
        self._lines = Told.of([])
        self._prompts: dict[str, Raw] = {}

    async def run(self) -> None:
        try:
            with self._ledger.among(allowances.READERS, (self._table.now.terms.id, self._seat)):
                await asyncio.create_task(self._serve())  # So that no message wakes all the middleware.
        except allowances.Wait as crowded:
            await _turn_away(self._socket, crowded)

    async def _serve(self) -> None:
        pushing = asyncio.create_task(self._push_changes())
        try:
            while True:
                reply = await self._reply(await _receive(self._socket))
                if pushing.done():  # The socket has been closed, or turned away.
                    return
                await _send(self._socket, reply)
        finally:
            pushing.cancel()

    async def _reply(self, data: bytes) -> Done | Push | Error:
        key = None
        try:
            message = bodies.parse(data)
            key = given if isinstance(given := message.get("key"), str) else None
            self._ledger.charge(allowances.MOVES, self._caller, self._hello.token, time.monotonic())
            if message.get("type") == "sheets" and self._hello.panels:
                self._require_same_seat(self._table.now)
                self._hello.sheets = message.get("wanted") is True
                return self._push(self._table.now)
            if message.get("type") != "move":
                raise Malformed('After the token, this socket takes only messages of "type": "move".')
            move = _convert(message, bodies.Move)
            self._require_same_seat(self._table.now)
            return Done(key, await self._table.move(self._seat, move.prompt, move.answer, move.key))
        except Exception as fault:
            return _error(fault, key)

    async def _push_changes(self) -> None:
        with suppress(WebSocketDisconnect):
            try:
                async with aclosing(self._table.follow(self._seat)) as changes:
                    async for now in changes:
                        self._require_same_seat(now)
                        await _send(self._socket, self._push(now))
            except Denied as ended:
                await _turn_away(self._socket, ended)

    def _require_same_seat(self, now: Snapshot) -> None:
        if now.seats is not self._admitted_among and now.admit(self._hello.token) != self._seat:
            raise NotOpen("Your seat has been lent or taken back. Connect again.")
        self._admitted_among = now.seats

    def _push(self, now: Snapshot) -> Push | Error:
        try:
            push = viewing.with_play(self._setting_in(now), now)
            (view, prompts), lines = viewing.as_json(now, self._seat), now.recent_lines(self._seat)
            if self._hello.panels:
                push.panels = self._changed_panels(now, push, view)
            if self._hello.lean:
                push.view = sha256(_encode(view)).hexdigest()[:16] if self._hello.panels else view
                push.log, self._lines = lines.less(self._lines), lines
                push.prompts = self._less_repeats(prompts)
            else:
                push.view, push.log, push.prompts = view, Raw(lines.text), list(prompts.values())
        except Exception as fault:
            return _error(fault)
        return push

    def _setting_in(self, now: Snapshot) -> Push:
        changes = now.epoch, now.seatings, now.affairs.serial
        if self._setting is None or self._setting[0] != changes:
            self._setting = changes, viewing.setting(Push, now, self._seat, self._links, self._hello.token)
        return self._setting[1]

    def _changed_panels(self, now: Snapshot, push: Push, view_json: object) -> dict[str, str | Splice]:
        seat, links, match = self._seat, self._links, self._table.spread_out(now)
        table = structs.replace(
            push,
            view=match.spread.view(seat) if match else {},
            log=Later(lambda: now.view(seat, links).log),
            prompts=Later(lambda: now.view(seat, links).prompts),
        )
        return self._panels.redraw(now.game, table, self._alike.at(now, view_json), self._hello.sheets)

    def _less_repeats(self, prompts: dict[str, Raw]) -> list[Any]:
        """Most of a referee's tools stay as they were, and their forms are most of a push."""
        sent, self._prompts = self._prompts, prompts
        return [{"id": each} if sent.get(each) == text else text for each, text in prompts.items()]


async def _turn_away(socket: Socket, fault: Exception) -> None:
    error = _error(fault)
    await _send(socket, error)
    await socket.close(4000 + error.status)


async def _hello(socket: Socket) -> Hello:
    try:
        data = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
    except TimeoutError:
        raise BadToken('Send {"token": ...} as soon as the socket opens.') from None
    return _convert(bodies.parse(data), Hello)


async def _receive(socket: Socket) -> bytes:
    event = await socket.scope["state"]["receive"]()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="The client has gone.")
    return event.get("bytes") or (event.get("text") or "").encode()


async def _send(socket: Socket, message: Struct) -> None:
    try:
        await socket.scope["state"]["send"]({"type": "websocket.send", "text": _encode(message).decode()})
    except OSError as fault:
        raise WebSocketDisconnect(detail="The client has gone.") from fault


def _convert(message: dict[str, Any], shape: type[T]) -> T:
    try:
        return msgspec.convert(message, shape)
    except msgspec.ValidationError as fault:
        raise Malformed(f"The message is malformed: {fault}.") from fault


def _error(fault: Exception, key: str | None = None) -> Error:
    status, problem = explain(fault)
    return Error(key, problem.error, status, problem.rule, wait_after(fault) if status == 429 else None)
