"""The secrets that open a table, and the links that carry them."""

import hashlib
import secrets
from typing import NamedTuple

from longtable.engine.errors import Denied


class BadToken(Denied):
    """Neither the token of a seat at this table nor its invitation."""


def new_table_id() -> str:
    return secrets.token_hex(6)


def new_invite() -> str:
    return secrets.token_hex(10)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    """A token is too random to guess, so a fast hash with no salt is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Links(NamedTuple):
    """Where the server is: for whoever is asking, and for the guests they invite."""

    base: str
    guests_base: str

    def seat(self, table_id: str, token: str) -> str:
        """The token goes in the fragment, which a browser sends to no server."""
        return f"{self.base}/t/{table_id}#{token}"

    def invite(self, code: str) -> str:
        return f"{self.guests_base}/join/{code}"
