"""uvicorn's WebSocket, with a move's reply and the push that follows it sent in one packet."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

SHORT = 200


class Wire(WebSocketsSansIOProtocol):
    """A short text waits for the end of this turn of the event loop, or for whatever is next written."""

    _is_holding = False

    async def send(self, message: Any) -> None:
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
