"""`longtable serve`: run the server."""

import gc
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_network
from typing import Annotated

import typer

from longtable.cli.storage import Data, Db, open_store
from longtable.cli.streams import has_blocks
from longtable.engine.errors import Malformed
from longtable.web.door import MOST_TABLES, Door, name_in, origin_of

DEFAULT_PORT = 8420


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes a free one.")] = DEFAULT_PORT,
    data: Data = None,
    db: Db = None,
    share: Annotated[bool, typer.Option("--share", help="Let others on your network join.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the lobby.")] = False,
    notices: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SERVICE",
            envvar="LONGTABLE_NOTICES",
            help="Allow turn notices by discord, slack, ntfy, or your own ntfys:// or mailtos:// server.",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="LONGTABLE_PUBLIC_URL", help="The address that players use."),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", envvar="LONGTABLE_ALLOW_HOST", help="Another name to answer to."),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            envvar="LONGTABLE_PROXY",
            help="The address or network of a proxy whose X-Forwarded headers are to be believed.",
        ),
    ] = None,
    key: Annotated[
        str | None,
        typer.Option(envvar="LONGTABLE_KEY", help="Ask for this before a new table, an import or a study."),
    ] = None,
    most_tables: Annotated[int, typer.Option(min=0, help="How many tables to keep at most.")] = MOST_TABLES,
) -> None:
    """Serve the lobby and the tables. Unless they are shared, only this computer can reach them."""
    with _loading():
        import webbrowser

        from longtable.hosting.notices.outbox import Outbox
        from longtable.web import server
        from longtable.web.app import create_app

    public_url = _origin(public_url) if public_url else None
    names = [*server.machine_names(), *map(_name, allow_host or [])]
    names += [_name(public_url.partition("://")[2])] if public_url else []
    door = Door(names, share, public_url, _key(key), most_tables)
    proxies = [_network(each) for each in proxy or []]
    with server.listen(port, share=share) as listener, open_store(data, db) as store:
        port = listener.getsockname()[1]
        url = f"http://{server.LOOPBACK}:{port}"
        shared = [f"http://{address}:{port}" for address in server.network_addresses()] if share else []
        shared_url = public_url or next(iter(shared), None)
        outbox = Outbox(notices or [], shared_url or url)
        with _loading():
            app = create_app(store, shared_url=shared_url, outbox=outbox, door=door)
        print(f"Longtable is at {url} (Ctrl-C stops it).")
        if share:
            _print_shared(shared)
        elif not public_url:
            print("Only this computer can reach it. Add --share to let friends on your network join.")
        if public_url:
            warning = "" if key else " Anyone there can make tables, unless you add --key."
            print(f"Players reach it at {public_url}.{warning}")
        sys.stdout.flush()
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.run(app, listener, proxies)


@contextmanager
def _loading() -> Iterator[None]:
    """What is loaded meanwhile lasts as long as the server, so it is never searched for garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _origin(url: str) -> str:
    if not (origin := origin_of(url)):
        raise Malformed("--public-url takes an address with no path, such as https://table.example.org.")
    return origin


def _name(host: str) -> str:
    if not (name := name_in(host)):
        raise Malformed(f"--allow-host takes a name such as table.example.org, and not {host!r}.")
    return name


def _network(proxy: str) -> str:
    try:
        return str(ip_network(proxy, strict=False))
    except ValueError:
        raise Malformed(
            f"--proxy takes an address such as 127.0.0.1 or 10.0.0.0/8, and not {proxy!r}."
        ) from None


def _key(key: str | None) -> str | None:
    if key is not None and not re.fullmatch(r"[!-~]{8,200}", key):
        raise Malformed("--key takes 8 to 200 ASCII letters, digits and punctuation marks, with no spaces.")
    return key


def _print_shared(urls: list[str]) -> None:
    import segno

    if not urls:
        print("This computer is on no network, so nobody else can reach it yet.")
        return
    first, *others = urls
    print(f"Friends on your network can open {first}" + "".join(f" or {url}" for url in others))
    segno.make_qr(first).terminal(out=sys.stdout, compact=has_blocks(), border=2)
