"""The ways a request can be turned down. Each message is written for the player who will read it."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Self


class Denied(Exception):
    """Something asked for was not done, and nothing has changed."""

    def __init__(self, message: str, *, rule: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.rule = rule


class Refused(Denied):
    """Against the rules. A step raises this before it changes anything or uses any chance."""


class Malformed(Denied):
    """Not of the shape that was asked for."""


class NotOpen(Denied):
    """This seat is not being asked that."""


class Unknown(Denied):
    """No such thing."""

    @classmethod
    def among(cls, what: str, name: str, known: Iterable[str]) -> Self:
        return cls(no_such(what, name, known))


def no_such(what: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, with the nearest known one or else all of them."""
    names = list(known)
    name = name[:40]
    if near := get_close_matches(name.lower(), names, n=1):
        return f"There is no {what} {name!r}; did you mean {near[0]!r}?"
    return f"There is no {what} {name!r}." + (f" Choose from: {', '.join(names)}." if names else "")
