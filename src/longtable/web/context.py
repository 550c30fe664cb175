"""What a handler needs to know about the server that a request has reached."""

from typing import Any
from urllib.parse import urlsplit

from litestar.connection import ASGIConnection

from longtable.hosting import Host
from longtable.hosting.tokens import Links
from longtable.store.database import Store

Connection = ASGIConnection[Any, Any, Any, Any]

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def host_of(connection: Connection) -> Host:
    host: Host = connection.app.state.host
    return host


def store_of(connection: Connection) -> Store:
    store: Store = connection.app.state.store
    return store


def bearer_of(connection: Connection) -> str:
    """The token in a request's header, or "" if it has none."""
    return token_in(connection.headers.get("Authorization", ""))


def token_in(authorization: str) -> str:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def links_for(connection: Connection) -> Links:
    """Links by the address that the client used, unless guests could not use it and a shared one is known."""
    url = connection.base_url
    base = f"{'https' if url.scheme in ('https', 'wss') else 'http'}://{url.netloc}"
    shared: str | None = connection.app.state.shared_url
    if shared and urlsplit(shared).netloc == url.netloc:  # A proxy may have taken the TLS off.
        return Links(shared, shared)
    return Links(base, shared if shared and urlsplit(base).hostname in _LOOPBACK else base)
