"""Whom a server answers: by which names, for which pages, and with what key."""

import hmac
import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from longtable.engine.errors import Denied

KEY_HEADER = "Longtable-Key"
MOST_TABLES = 100_000

_HOST = re.compile(r"(?:([a-z\d_.-]{1,253})|\[([a-f\d:.]{2,45})\])(?::(\d{1,5}))?", re.ASCII)
_USUAL_PORTS = {"http": ":80", "https": ":443"}


class Forbidden(Denied):
    """Not for this server, or not from one of its pages."""


class NeedsKey(Forbidden):
    """The operator has set a key for this."""


@dataclass(frozen=True)
class Door:
    """What the operator has settled. By default any name is answered, as suits a client in this process."""

    names: Collection[str] | None = None
    """Besides `localhost` and loopback addresses."""
    is_shared: bool = False
    """Then any bare address is answered too. Only a name can be pointed here by another site."""
    public_url: str | None = None
    key: str | None = None
    most_tables: int = MOST_TABLES

    def require_host(self, host: str) -> None:
        if (name := name_in(host)) is None:
            raise Forbidden("The request needs one Host header, with a name and perhaps a port.")
        if self.names is None or name in self.names or is_loopback(name):
            return
        if not (self.is_shared and _address(name)):
            raise Forbidden(
                f"This server does not answer to the name {name}. If it should, as behind a proxy, "
                f"its operator can add --public-url https://{host} or --allow-host {name}."
            )

    def require_origin(self, origin: str, host: str) -> None:
        scheme, _, site = origin.partition("://")
        if site == host.removesuffix(_USUAL_PORTS.get(scheme, "")) or origin == self.public_url:
            return
        advice = f"have it pass the Host header on, or add --public-url {origin}."
        raise Forbidden(
            "This server takes requests only from its own pages."
            + (f" If {origin} is its proxy, the operator can {advice}" if name_in(site) else "")
        )

    def require_key(self, given: bytes) -> None:
        if self.key is None or hmac.compare_digest(given, self.key.encode()):
            return
        if given:
            raise NeedsKey("That is not this server's key.")
        raise NeedsKey(
            f"That needs this server's key, which its operator has. It goes in a {KEY_HEADER} header."
        )


@lru_cache(256)
def name_in(host: str) -> str | None:
    """The name or address in a Host header, if it is well formed."""
    found = _HOST.fullmatch(host.lower())
    if (
        not found
        or int(found[3] or 0) > 65535
        or (found[2] and not isinstance(_address(found[2]), IPv6Address))
    ):
        return None
    return (found[1] or found[2]).removesuffix(".")


def origin_of(url: str) -> str | None:
    """An address with no path as a browser would give it, if it is one."""
    scheme, _, site = url.lower().removesuffix("/").partition("://")
    if scheme not in _USUAL_PORTS or not name_in(site):
        return None
    return f"{scheme}://{site.removesuffix(_USUAL_PORTS[scheme])}"


@lru_cache(256)
def is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name == "localhost"


@lru_cache(4096)
def caller(address: str, host: str, is_forwarded: bool) -> str | None:
    """Whose allowance a request draws on. None is a program on this machine, or in this process."""
    found = _address(address)
    if not is_forwarded and (found is None or (found.is_loopback and is_loopback(name_in(host) or ""))):
        return None
    if isinstance(found, IPv6Address):  # One household has a whole /64.
        return str(found.ipv4_mapped or IPv6Network((int(found), 64), strict=False))
    return address


def _address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None
