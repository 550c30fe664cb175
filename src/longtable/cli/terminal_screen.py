"""Lines out and lines in. Nothing shown here is read as Rich markup."""

import io
import sys

from rich.console import Console
from rich.text import Text

from longtable.engine.forms import tidy


class Leave(Exception):
    """The person has quit, or the input has ended."""


class Screen:
    def __init__(self) -> None:
        self._console = Console(soft_wrap=True)
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
            sys.stdin.reconfigure(errors="replace")

    def say(self, text: str = "", style: str = "", *, aside: str | None = None) -> None:
        self._console.print(Text.assemble((text, style), (f"  {aside}" if aside else "", "dim")))

    def complain(self, text: str, *, rule: str | None = None) -> None:
        self.say(text, "red", aside=rule)

    def read(self, question: str) -> str:
        try:
            line = tidy(input(f"{question} > "))
        except EOFError:
            self.say()
            raise Leave from None
        if not sys.stdin.isatty():
            self.say(line)
        return line
