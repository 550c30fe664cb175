"""`longtable serve`: run the server."""

import re
import sys
import threading
from typing import Annotated

import typer

from longtable.cli.storage import Data, Db, open_store
from longtable.engine.errors import Malformed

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
        typer.Option(metavar="URL", envvar="LONGTABLE_PUBLIC_URL", help="The address to put in links."),
    ] = None,
) -> None:
    """Serve the lobby and the tables. Unless they are shared, only this computer can reach them."""
    import webbrowser

    from longtable.hosting.notices.outbox import Outbox
    from longtable.web import server
    from longtable.web.app import create_app

    with server.listen(port, share=share) as listener, open_store(data, db) as store:
        port = listener.getsockname()[1]
        url = f"http://{server.LOOPBACK}:{port}"
        shared = [f"http://{address}:{port}" for address in server.network_addresses()] if share else []
        shared_url = _origin(public_url) if public_url else next(iter(shared), None)
        app = create_app(store, shared_url=shared_url, outbox=Outbox(notices or [], shared_url or url))
        print(f"Longtable is at {url} (Ctrl-C stops it).")
        if share:
            _print_shared(shared)
        else:
            print("Only this computer can reach it. Add --share to let friends on your network join.")
        sys.stdout.flush()
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.run(app, listener)


def _origin(url: str) -> str:
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?/?", url):
        raise Malformed("--public-url takes an address with no path, such as https://table.example.org.")
    return url.rstrip("/")


def _print_shared(urls: list[str]) -> None:
    import segno

    if not urls:
        print("This computer is on no network, so nobody else can reach it yet.")
        return
    first, *others = urls
    print(f"Friends on your network can open {first}" + "".join(f" or {url}" for url in others))
    has_blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(first).terminal(out=sys.stdout, compact=has_blocks, border=2)
