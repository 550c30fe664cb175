"""The services that an operator allows. A player names only a mailbox at one, and never a server."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, quote, urlencode, urlsplit

from longtable.engine.errors import Malformed, Refused


class Kind(NamedTuple):
    id: str
    title: str
    asks: str
    example: str
    shape: str
    """All that a player may send. Its first group, the mailbox, is the only part that is used."""


DISCORD = Kind(
    "discord",
    "Discord",
    "Webhook URL",
    "https://discord.com/api/webhooks/1234…/AbCd…",
    r"(?:https://(?:ptb\.|canary\.)?discord(?:app)?\.com/api/webhooks/)?(\d{15,22}/[\w-]{20,100})/?",
)
SLACK = Kind(
    "slack",
    "Slack",
    "Incoming webhook URL",
    "https://hooks.slack.com/services/T01…/B01…/AbCd…",
    r"(?:https://hooks\.slack\.com/services/)?(T[A-Z\d]{6,20}/B[A-Z\d]{6,20}/[A-Za-z\d]{16,64})/?",
)
NTFY = Kind("ntfy", "ntfy", "Topic", "my-turn-k7w2q9", r"([A-Za-z\d][\w-]{0,47})")
MAIL = Kind(
    "mail",
    "Mail",
    "Mail address",
    "you@example.org",
    r"(\w[\w.+-]{0,63}@(?:[A-Za-z\d][A-Za-z\d-]{0,62}\.){1,5}[A-Za-z]{2,24})",
)

_NAMED = {"discord": "discord://", "slack": "slack://", "ntfy": "ntfys://ntfy.sh"}
_KINDS = {"discord": DISCORD, "slack": SLACK, "ntfy": NTFY, "ntfys": NTFY, "mailto": MAIL, "mailtos": MAIL}
_FIXED = {
    DISCORD: {"avatar": "no", "format": "text"},
    SLACK: {"image": "no", "footer": "no"},
    NTFY: {"mode": "private", "image": "no"},  # In its other mode, Apprise takes the host for a topic.
    MAIL: {"wkd": "no", "format": "text"},  # A key would be looked for at the player's own domain.
}
_OTHER_HEARERS = {"to", "cc", "bcc", "email"}
_ADVICE = "Give discord, slack, ntfy, or a server such as ntfys://HOST or mailtos://USER:PASSWORD@HOST."


class Service(NamedTuple):
    kind: Kind
    base: SplitResult
    """The operator's Apprise URL, which lacks a mailbox."""

    def mailbox(self, typed: str) -> str:
        """Raises Refused unless a player's text names one mailbox, and nothing else."""
        if match := re.fullmatch(self.kind.shape, typed.strip(), re.ASCII):
            return match[1]
        kind = self.kind
        only = ", with up to 48 letters, digits, - and _" if kind is NTFY else ""
        raise Refused(f"{kind.asks}: write it like {kind.example}{only}.")

    def url(self, typed: str) -> str:
        """The Apprise URL of a player's mailbox. Raises Refused."""
        mailbox, base = self.mailbox(typed), self.base
        arguments = {name.lower(): value for name, value in parse_qsl(base.query.replace("+", "%2B"))}
        arguments |= _FIXED[self.kind] | {"redirect": "no"}
        if self.kind is MAIL:
            place, arguments["to"] = base.netloc, mailbox
        elif self.kind is NTFY:
            place = f"{base.netloc}/{base.path.strip('/')}{mailbox}"
        else:
            place = mailbox
        return f"{base.scheme}://{place}?{urlencode(arguments, quote_via=quote)}"


def allow(settings: Iterable[str]) -> dict[str, Service]:
    """Services by ID. Raises Malformed, in words that repeat no URL, since one may hold a password."""
    services: dict[str, Service] = {}
    for service in map(_read, settings):
        if services.setdefault(service.kind.id, service) != service:
            raise Malformed(f"--notices names two {service.kind.id} services. Choose one.")
    return services


def _read(setting: str) -> Service:
    unknown = Malformed(f"--notices names no service that Longtable can use. {_ADVICE}")
    try:
        base = urlsplit(_NAMED.get(setting.lower(), setting))
        kind, _ = _KINDS[base.scheme], base.port
    except (KeyError, ValueError):
        raise unknown from None
    if bool(base.hostname) != (kind in (NTFY, MAIL)) or base.fragment:
        raise unknown
    hearers = _OTHER_HEARERS & {name.lower() for name, _ in parse_qsl(base.query)}
    if hearers or not re.fullmatch(r"(/[\w-]{0,16})?" if kind is NTFY else "/?", base.path, re.ASCII):
        prefix = " A path may be only a prefix for topics, of up to 16 characters." if kind is NTFY else ""
        raise Malformed(f"--notices: leave the recipient out of the {kind.id} URL. Players give it.{prefix}")
    return Service(kind, base)
