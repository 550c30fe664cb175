"""uvicorn's WebSocket, with fewer calls to the system for each move."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

SHORT = 200


class Wire(WebSocketsSansIOProtocol):
    _is_holding = False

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
            return await super().send(message)
        self.conn.send_text(text.encode())
        if len(text) > SHORT or self._is_holding:
            return self._write()
        self._is_holding = True
        self.loop.call_soon(self._write)
        return None

    def _write(self) -> None:
        self._is_holding = False
        if (frames := self.conn.data_to_send()) and not self.transport.is_closing():
            self.transport.write(b"".join(frames))
