"""Running the application on a port."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr
import uvicorn
from litestar import Litestar

from longtable.engine.errors import Denied
from longtable.web.allowances import SOCKETS
from longtable.web.bodies import MOST_BYTES
from longtable.web.wire import Wire

LOOPBACK = "127.0.0.1"

_COLLECTIONS = (25_000, 0, 8)
"""A search for cycles stalls every table, and a move leaves none. Rarer searches would be too long."""
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "bridge", "tun", "utun", "wg", "tailscale")


def listen(port: int, *, share: bool) -> socket.socket:
    """Take a port, on loopback or else on every interface. Connections wait on it until `run` is called."""
    try:
        return socket.create_server(("" if share else LOOPBACK, port), backlog=2048)
    except OSError as fault:
        why = (
            "is in use"
            if fault.errno == errno.EADDRINUSE
            else f"cannot be used ({os.strerror(fault.errno or 0)})"
        )
        raise Denied(f"Port {port} {why}. Choose another with --port.") from fault


def network_addresses() -> list[str]:
    """This machine's addresses, the likeliest to reach guests first. Nothing is sent to find them."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL) or "virtual" in adapter.nice_name.lower()
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((is_virtual, not address.is_private, str(address)))
    return [address for *_, address in sorted(ranked, key=lambda each: each[:2])]


def machine_names() -> list[str]:
    """What others on the network may call this machine. Nothing is looked up."""
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return [name, short, f"{short}.local"]


def _allow_many_sockets() -> None:
    """Systems commonly start a program with room for only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * SOCKETS.most if most == resource.RLIM_INFINITY else min(most, 2 * SOCKETS.most)
        if 0 <= now < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def run(app: Litestar, listener: socket.socket, proxies: Sequence[str] = ()) -> None:
    """Serve until interrupted or terminated. No request is logged: an invitation's address is secret."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        lifespan="on",
        ws=Wire,
        ws_max_size=4 * MOST_BYTES,  # Up to here, a message that is too large is still told so.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
    )
    _allow_many_sockets()
    gc.set_threshold(*_COLLECTIONS)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
