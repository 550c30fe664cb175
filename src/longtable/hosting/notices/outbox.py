"""Sending through Apprise. Each service has threads of its own, so a slow one holds up nothing else."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from longtable.engine.errors import Malformed, Refused
from longtable.hosting.chat import TooFast
from longtable.hosting.notices import services

if TYPE_CHECKING:
    from apprise import Apprise

THREADS = 4
MOST_WAITING = 200
MOST_AN_HOUR = 60
"""To one mailbox."""
MOST_TESTS_AN_HOUR = 6

_SAMPLES = {
    "discord": f"{'1' * 18}/{'a' * 68}",
    "slack": f"T00000000/B00000000/{'a' * 24}",
    "ntfy": "topic",
    "mail": "you@example.org",
}


class Destination(Struct, frozen=True):
    service: str
    to: str
    """A topic, a webhook's URL or a mail address, as the service asks."""


class Notice(NamedTuple):
    title: str
    body: str


class Undelivered(Refused):
    """A service did not take a notice."""


class Outbox:
    """`settings` name the allowed services, and `url` is where links lead. Raises Malformed."""

    def __init__(self, settings: Iterable[str] = (), url: str = "") -> None:
        self.services = services.allow(settings)
        self.url = url
        if self.services and not find_spec("apprise"):
            raise Malformed("--notices needs Apprise: pip install 'longtable[notices]'.")
        for name, service in self.services.items():
            if not _apprise(service.url(_SAMPLES[name])):
                raise Malformed(f"--notices: Apprise cannot use that {name} URL.")
        self._threads = {name: ThreadPoolExecutor(THREADS, name) for name in self.services}
        self._waiting: Counter[str] = Counter()
        self._sent: Counter[tuple[str, str, bool]] = Counter()
        self._hour_began = time.monotonic()

    def service(self, destination: Destination) -> services.Service:
        """Raises Refused."""
        if destination.service not in self.services:
            allowed = ", ".join(self.services)
            raise Refused(f"This server sends notices only by {allowed}." if allowed else _OFF)
        return self.services[destination.service]

    async def send(self, destination: Destination, notice: Notice, *, is_a_test: bool = False) -> None:
        """Raises Refused, TooFast or Undelivered. What a service replies is never passed on."""
        service, name = self.service(destination), destination.service
        self._count(name, service.mailbox(destination.to), is_a_test)
        if self._waiting[name] >= MOST_WAITING:
            raise Undelivered(f"{service.kind.title} is too far behind to take a notice. Try again later.")
        self._waiting[name] += 1
        try:
            sending = self._threads[name].submit(_deliver, service.url(destination.to), notice)
            is_sent = await asyncio.wrap_future(sending)
        finally:
            self._waiting[name] -= 1
        if not is_sent:
            raise Undelivered(
                f"{service.kind.title} did not take the notice. Check what you entered, or try again later."
            )

    def _count(self, name: str, mailbox: str, is_a_test: bool) -> None:
        if time.monotonic() - self._hour_began > 3600:
            self._sent, self._hour_began = Counter(), time.monotonic()
        key, most = (name, mailbox.lower(), is_a_test), MOST_TESTS_AN_HOUR if is_a_test else MOST_AN_HOUR
        if self._sent[key] >= most:
            what = "tests" if is_a_test else "notices"
            raise TooFast(f"That is more than {most} {what} to one place in an hour. Try again later.")
        self._sent[key] += 1


_OFF = "This server sends no notices. Its operator can allow them with --notices."


def _apprise(url: str) -> "Apprise":
    from apprise import Apprise, AppriseAsset

    asset = AppriseAsset(app_id="Longtable", app_desc="Longtable", async_mode=False, http_redirects=False)
    apprise = Apprise(asset=asset)
    if service := Apprise.instantiate(url, asset):  # `add` would split a text into several URLs.
        apprise.add(service)
    return apprise


def _deliver(url: str, notice: Notice) -> bool:
    return bool(_apprise(url).notify(notice.body, notice.title, body_format="text"))
