"""uvicorn's WebSocket, with fewer copies and calls to the system for each move."""

from struct import pack
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

_SHORT = 200
_TEXT = 0x81


class Wire(WebSocketsSansIOProtocol):
    """It must be run without compression."""

    _held = b""

    def data_received(self, data: bytes) -> None:
        """Reading pauses only once a message is already waiting, and not for each one."""
        if self.read_paused or not self.queue.empty():
            return super().data_received(data)
        self.read_paused = True
        try:
            return super().data_received(data)
        finally:
            self.read_paused = False

    async def send(self, message: Any) -> None:
        """A short text waits out this turn of the event loop, so a reply shares a packet with its push."""
        text = message.get("text")
        if (
            text is None
            or self.conn.state is not OPEN
            or not self.writable.is_set()
            or self.transport.is_closing()
        ):
            self._let_go()
            return await super().send(message)
        payload = text.encode()
        if len(payload) < _SHORT and not self._held:
            self._held = _header(len(payload)) + payload
            self.loop.call_soon(self._let_go)
        else:
            held, self._held = self._held, b""
            self.transport.write(b"".join((held, _header(len(payload)), payload)))
        return None

    def _let_go(self) -> None:
        held, self._held = self._held, b""
        if held and self.conn.state is OPEN and not self.transport.is_closing():
            self.transport.write(held)


def _header(size: int) -> bytes:
    """Of a whole text from a server, with no extension (RFC 6455, section 5.2)."""
    if size < 126:
        return pack("!BB", _TEXT, size)
    return pack("!BBH", _TEXT, 126, size) if size < 2**16 else pack("!BBQ", _TEXT, 127, size)
