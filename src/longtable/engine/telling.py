"""How a game's log reads as a story: its chapters, its cast, and what is only book-keeping."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from longtable.engine.position import Entry
from longtable.engine.steps import SeatId

V = TypeVar("V")

PART, CHAPTER, SCENE, ROUND = 1, 2, 3, 4


class Character(NamedTuple):
    """Someone in the story, and the seat that plays them."""

    seat: SeatId
    name: str
    about: str = ""


def _nobody(_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Telling(Generic[V]):
    """Lines and headings are told apart by the rules that they cite."""

    cast: Callable[[V], Sequence[Character]] = _nobody
    mechanics: Collection[str] = ()
    """The rules whose lines the story leaves out. Narration always stays."""
    trims: Mapping[str, str] = field(default_factory=dict)
    """Patterns, and what the story has in their place. They take the dice out of a line that stays."""
    joins: Mapping[str, str] = field(default_factory=dict)
    """Patterns for two trimmed lines with a line break between, and the one sentence that they make."""
    breaks: str = ""
    """A pattern for how a line begins, as the story has it, if it starts a new paragraph."""
    parts: Collection[str] = ()
    """The rules whose headings stand above a chapter's."""
    scenes: Collection[str] = ()
    """The rules whose headings stand within a chapter."""
    rounds: str = r"Round \d+"
    """A pattern for how the heading of a round begins. A round is told as one paragraph."""
    castings: Mapping[str, str] = field(default_factory=dict)
    """Rules, and a pattern for their lines that give a `player` a `character`, or with no player end one."""
    in_character: Collection[str] = ()
    """The rules whose lines name those characters in place of their players."""

    def level(self, heading: Entry) -> int:
        """0 for a heading that is a whole sentence, such as a verdict, which begins nothing."""
        if heading.text.endswith("."):
            return 0
        if re.match(self.rounds, heading.text):
            return ROUND
        return PART if heading.rule in self.parts else SCENE if heading.rule in self.scenes else CHAPTER

    def retold(self, line: Entry) -> str:
        """A line as the story has it, or "" if it is left out."""
        text = "" if line.rule in self.mechanics else line.text
        for pattern, replacement in self.trims.items():
            text = re.sub(pattern, replacement, text)
        return text

    def joined(self, first: str, second: str) -> str | None:
        """One sentence for two: "" if both are left out, and None if they stay apart."""
        if first == second:
            return first
        for pattern, replacement in self.joins.items():
            if found := re.fullmatch(pattern, f"{first}\n{second}"):
                return found.expand(replacement)
        return None


class Voices:
    """Who plays whom, as far as the log has been read."""

    def __init__(self, telling: Telling[Any]) -> None:
        self._telling = telling
        self._characters: dict[str, str] = {}

    def note(self, line: Entry) -> None:
        pattern = self._telling.castings.get(line.rule or "")
        if pattern and line.kind == "line" and (found := re.match(pattern, line.text)):
            if player := found.groupdict().get("player"):
                self._characters[player] = found["character"]
            else:
                self._characters = {p: c for p, c in self._characters.items() if c != found["character"]}

    def voiced(self, text: str, line: Entry) -> str:
        """What is told of a line, in its characters' names. Whatever is in quotes stays as it is."""
        if not self._characters or line.rule not in self._telling.in_character:
            return text
        names = sorted([*self._characters, *self._characters.values()], key=len, reverse=True)
        return re.sub(rf"“[^”]*”|(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)", self._name, text)

    def _name(self, found: re.Match[str]) -> str:
        name = self._characters.get(found[0], found[0])
        return f"t{name[1:]}" if found.start() and name.startswith("The ") else name
