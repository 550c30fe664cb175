"""How anything that goes wrong is told to a client, over HTTP and the socket alike."""

import logging
from typing import Any

from litestar import MediaType, Request, Response
from litestar.exceptions import HTTPException, ValidationException
from litestar.openapi import ResponseSpec
from msgspec import Struct

from longtable.engine.errors import Denied, Malformed, NotOpen, Refused, Unknown
from longtable.hosting.chat import TooFast
from longtable.hosting.errors import TooLarge
from longtable.hosting.tokens import BadToken
from longtable.lab.laboratory import Busy
from longtable.library.files import FileTooLarge
from longtable.store.errors import Unavailable
from longtable.web.allowances import Wait
from longtable.web.bodies import TOO_MUCH, TooSlow
from longtable.web.door import Forbidden, NeedsKey

_USUAL_WAIT_SECONDS = 10

_STATUSES: dict[type[Denied], int] = {
    Malformed: 400,
    BadToken: 401,
    Forbidden: 403,
    Unknown: 404,
    TooSlow: 408,
    NotOpen: 409,
    TooLarge: 413,
    FileTooLarge: 413,
    Refused: 422,
    TooFast: 429,
    Busy: 429,
    Unavailable: 503,
}

_MEANINGS = {
    400: "The request is malformed.",
    401: "No valid token was sent.",
    403: "The Host or the Origin is not this server's, or the server's key is needed.",
    404: "There is nothing at this address.",
    405: "This address does not take that method.",
    409: "That is not open to this seat now.",
    413: TOO_MUCH,
    422: "That is against the rules.",
    429: "That was too fast.",
    500: "Longtable ran into a bug, and the table is as it was. The server's log has the details.",
    503: "The database, or this table in it, cannot be read or written.",
}

logger = logging.getLogger(__name__)


class Problem(Struct, omit_defaults=True):
    error: str
    rule: str | None = None
    needs_key: bool = False


def explain(fault: Exception) -> tuple[int, Problem]:
    """The status and the words for a fault. A bug is logged, and its details go to no client."""
    for kind, status in _STATUSES.items():
        if isinstance(fault, kind):
            return status, Problem(fault.message, fault.rule, isinstance(fault, NeedsKey))
    if isinstance(fault, ValidationException):
        return 400, Problem(f"The request is malformed: {_details(fault)}.")
    if isinstance(fault, HTTPException) and fault.status_code < 500:
        return fault.status_code, Problem(_MEANINGS.get(fault.status_code, fault.detail))
    logger.error("A request failed.", exc_info=fault)
    return 500, Problem(_MEANINGS[500])


def _details(fault: ValidationException) -> str:
    """What Litestar found wrong first. It calls the body "data", and says only that of an empty one."""
    if not isinstance(fault.extra, list):
        return "a parameter is missing"
    message, place = fault.extra[0]["message"][:200], fault.extra[0].get("key", "data")
    if message == "'data'":
        return "it needs a JSON object as its body"
    return str(message) if place == "data" else f"{message} in `{place}`"


def respond(_: Request[Any, Any, Any], fault: Exception) -> Response[Problem]:
    status, problem = explain(fault)
    headers = dict(fault.headers or {}) if isinstance(fault, HTTPException) else {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status == 429:
        headers["Retry-After"] = str(wait_after(fault))
    return Response(problem, status_code=status, headers=headers, media_type=MediaType.JSON)


def wait_after(fault: Exception) -> int:
    return fault.seconds if isinstance(fault, Wait) else _USUAL_WAIT_SECONDS


def documented(*statuses: int) -> dict[int, ResponseSpec]:
    """A route's errors, for the OpenAPI document. Any can meet the gate, a bug or a failing database."""
    return {
        status: ResponseSpec(Problem, description=_MEANINGS[status], generate_examples=False)
        for status in sorted({400, 403, *statuses, 429, 500, 503})
    }
