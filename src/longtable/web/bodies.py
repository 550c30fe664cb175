"""What clients send, and the limits on it."""

from typing import Annotated, Any

import msgspec
from litestar import Request
from msgspec import Meta, Struct

from longtable.engine.errors import Denied, Malformed
from longtable.engine.steps import SeatId
from longtable.hosting.errors import TooLarge

MOST_BYTES = 640 * 1024
"""Room for the 50,000 characters of a library's entry, even if JSON spends 12 bytes on each."""
MOST_DEPTH = 20
TOO_MUCH = f"That is too much to send: the most is {MOST_BYTES // 1024} KiB."

_TOO_DEEP = f"The request is nested more than {MOST_DEPTH} levels deep."
_OBJECT = msgspec.json.Decoder(dict[str, Any])


class TooSlow(Denied):
    """A body that was still on its way when its time ran out."""


class Draft(Struct):
    """An answer to a prompt, finished or not."""

    prompt: str
    answer: dict[str, Any] = {}


class Move(Draft):
    key: Annotated[str | None, Meta(description="Sent again with the same key, a move happens once.")] = None


class Guest(Struct):
    name: str
    seat: SeatId | None = None


class Hold(Struct):
    held: bool = True


class Remark(Struct):
    text: str
    to: Annotated[SeatId | None, Meta(description="The one seat that is to hear it.")] = None


def parse(data: bytes) -> dict[str, Any]:
    """A request's body or a socket's message. Raises TooLarge or Malformed."""
    if len(data) > MOST_BYTES:
        raise TooLarge(TOO_MUCH)
    try:
        document = _OBJECT.decode(data)
    except RecursionError:
        raise Malformed(_TOO_DEEP) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as fault:
        raise Malformed(f"The request is not a JSON object: {fault}.") from fault
    if data.count(b"{") + data.count(b"[") > MOST_DEPTH and _is_deeper(document, MOST_DEPTH):
        raise Malformed(_TOO_DEEP)
    return document


def _is_deeper(node: object, levels: int) -> bool:
    if not isinstance(node, dict | list):
        return False
    children = node.values() if isinstance(node, dict) else node
    return levels == 0 or any(_is_deeper(child, levels - 1) for child in children)


class GuardedRequest(Request[Any, Any, Any]):
    """Makes Litestar read bodies through `parse`."""

    async def json(self) -> dict[str, Any]:
        return parse(await self.body())
