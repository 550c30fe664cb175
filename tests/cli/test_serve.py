"""`serve` up to the point where it starts answering. `test_process.py` has the real thing."""

import queue
import socket
import webbrowser

import ifaddr
import pytest

from longtable.cli.serve import serve
from longtable.web import server
from tests.cli.command import longtable
from tests.server import PATIENCE


def adapter(name, *addresses):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])


@pytest.fixture
def served(monkeypatch):
    """What `serve` asked to listen on, and what it ran. It is given loopback whatever it asks for."""
    seen, create_server = {}, socket.create_server

    def on_loopback(address, **options):
        seen["interface"] = address[0]
        return create_server(("127.0.0.1", 0), **options)

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(server, "run", lambda app, it, _: seen.update(app=app, port=it.getsockname()[1]))
    return seen


def test_by_default_it_listens_on_loopback_and_opens_the_browser(served, monkeypatch, tmp_path):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    serve(data=tmp_path)
    assert (served["interface"], served["app"].state.shared_url) == ("127.0.0.1", None)
    assert opened.get(timeout=PATIENCE) == f"http://127.0.0.1:{served['port']}"


def test_sharing_gives_the_real_networks_address_and_a_qr_code(served, monkeypatch, tmp_path, capsys):
    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "198.51.100.1"),
        adapter("eth0", "169.254.3.4"),
        adapter("wlan0", "192.0.2.7"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    serve(data=tmp_path, share=True, no_browser=True)
    printed, port = capsys.readouterr().out, served["port"]
    assert (served["interface"], served["app"].state.shared_url) == ("", f"http://192.0.2.7:{port}")
    assert f"open http://192.0.2.7:{port} or http://198.51.100.1:{port}\n" in printed
    assert "█" in printed


def test_sharing_with_no_network_says_so(served, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter("lo", "127.0.0.1")])
    serve(data=tmp_path, share=True, no_browser=True)
    assert "on no network" in capsys.readouterr().out


def test_a_terminal_without_block_characters_still_gets_a_qr_code(served, monkeypatch, tmp_path):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter("wlan0", "192.0.2.7")])
    code, printed, _ = longtable("--share", "--no-browser", "--data", tmp_path, encoding="cp1252")
    assert (code, "?" in printed) == (0, False)
    assert printed.count("\x1b[7m") > 100
