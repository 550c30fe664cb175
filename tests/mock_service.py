"""Stand-ins, on loopback, for the services that notices go to."""

import json
import queue
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, ThreadingTCPServer

from tests.server import PATIENCE


class _Web(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server
        mock.got.put({"path": self.path} | json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        mock.may_answer.wait(PATIENCE)
        self.send_response(mock.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(b"ok")

    def log_message(self, *_):
        pass


class _Mail(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        recipients = []
        while (line := self.rfile.readline().decode().strip()) and line.upper() != "QUIT":
            if line.upper().startswith("RCPT TO:"):
                recipients.append(line[8:].strip("<>"))
            elif line.upper() == "DATA":
                self.wfile.write(b"354 go on\r\n")
                data = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.got.put((recipients, message_from_bytes(data, policy=policy.default)))
            self.wfile.write(b"250 ok\r\n")
        self.wfile.write(b"221 bye\r\n")


@contextmanager
def _running(mock):
    mock.got, mock.status, mock.may_answer = queue.Queue(), 200, threading.Event()
    mock.address = f"127.0.0.1:{mock.server_address[1]}"
    mock.may_answer.set()
    threading.Thread(target=mock.serve_forever, args=[0.01], daemon=True).start()
    with mock:
        try:
            yield mock
        finally:
            mock.may_answer.set()
            mock.shutdown()


def web_service():
    """It puts each JSON request in `got`, and replies with `status` once it `may_answer`."""
    return _running(ThreadingHTTPServer(("127.0.0.1", 0), _Web))


def mail_service():
    return _running(ThreadingTCPServer(("127.0.0.1", 0), _Mail))


def taken(mock):
    """All that has come since the last call."""
    return [mock.got.get() for _ in range(mock.got.qsize())]
