"""A game as a story: its cast, its chapters and its ending, in pieces that any format can set."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from longtable.engine.position import Entry
from longtable.engine.telling import ROUND, Character, Voices
from longtable.hosting.past import GAME_KINDS, Hindsight
from longtable.store.database import Store

LONG_PARAGRAPH = 420
"""Outside a round, a paragraph ends with the line that takes it past this many characters."""


class Sentence(NamedTuple):
    text: str
    is_spoken: bool = False


@dataclass
class Block:
    kind: Literal["heading", "narration", "speech", "events", "round", "verdict"]
    title: str = ""
    """The words of a heading or a verdict, the name of a round, or who speaks."""
    sentences: list[Sentence] = field(default_factory=list)
    secret: str = ""
    """Its mark, if not everyone read it."""
    depth: int = 0
    """Of a heading: 1 for the largest that this story has."""


class Player(NamedTuple):
    name: str
    role: str
    characters: list[Character]


@dataclass(frozen=True)
class Chronicle:
    title: str
    game: str
    note: str
    """Whose secrets it holds, if anyone's."""
    cast: list[Player]
    blocks: list[Block]
    ending: str | None


def compose(store: Store, past: Hindsight, *, mechanics: bool = False) -> Chronicle:
    """Without what was undone, or said in private. `mechanics` keeps every other line whole. This blocks."""
    now, writer = past.now, _Writer(past, mechanics)
    for line in past.lines(store):
        if not line.undone and (line.entry.kind in GAME_KINDS or line.entry.to is None):
            writer.add(line.entry)
    sight, blocks = now.started().sight(past.seat), writer.finish()
    ending = sight.result.says if sight.result else None
    if blocks and blocks[-1].sentences[-1:] == [Sentence(ending or "")]:
        blocks[-1].sentences.pop()
    if blocks and not blocks[-1].sentences and blocks[-1].title in ("", ending):
        blocks.pop()
    if blocks and (blocks[0].kind, blocks[0].title) == ("heading", now.scenario.title):
        del blocks[0]
    characters = now.game.telling.cast(sight.view)
    cast = [
        Player(name, role.role, [each for each in characters if each.seat == seat])
        for seat, (name, role) in enumerate(zip(now.names, now.scenario.roles, strict=False))
    ]
    return Chronicle(now.scenario.title, now.game.title, _note(past, blocks), cast, blocks, ending)


def _note(past: Hindsight, blocks: list[Block]) -> str:
    if past.shown == "all" and any(block.secret for block in blocks):
        return "With the secrets that were kept in play."
    if past.shown == "mine" and past.reader is not None:
        return f"As {past.now.names[past.reader]} knows it, secrets included."
    return ""


class _Writer:
    """Gathers lines into paragraphs."""

    def __init__(self, past: Hindsight, mechanics: bool) -> None:
        self._past = past
        self._telling = past.now.game.telling
        self._voices = Voices(self._telling)
        self._mechanics = mechanics
        self._blocks: list[Block] = []
        self._in_a_round = False

    def add(self, entry: Entry) -> None:
        self._voices.note(entry)
        if entry.kind == "heading":
            self._head(entry)
        elif entry.kind == "words":
            self._quote(entry)
        elif self._mechanics:
            self._tell(self._past.wording(entry), entry)
        elif entry.kind == "line" and (text := self._telling.retold(entry)):
            self._tell(text, entry)

    def finish(self) -> list[Block]:
        for block, following in pairwise(self._blocks):
            if block.kind == following.kind == "round" and not (block.sentences or following.title):
                following.title = block.title
        blocks = [block for block in self._blocks if block.sentences or block.kind in ("heading", "verdict")]
        levels = sorted({block.depth for block in blocks if block.kind == "heading"})
        for block in blocks:
            block.depth = levels.index(block.depth) + 1 if block.depth else 0
        return blocks

    def _head(self, entry: Entry) -> None:
        level = self._telling.level(entry)
        self._in_a_round = level == ROUND
        if level == ROUND:
            self._blocks.append(Block("round", entry.text))
        elif level:
            self._blocks.append(Block("heading", entry.text, depth=level))
        elif self._mechanics or self._telling.retold(entry):
            self._blocks.append(Block("verdict", entry.text))

    def _quote(self, entry: Entry) -> None:
        past = self._past
        words, secret = [Sentence(entry.text)], past.secrecy(entry)
        if entry.by == past.now.referee:
            self._blocks.append(Block("narration", "", words, secret))
        elif self._in_a_round:
            self._tell(past.wording(entry), entry)
        else:
            self._blocks.append(Block("speech", past.speaker(entry), words, secret))

    def _tell(self, text: str, entry: Entry) -> None:
        secret = self._past.secrecy(entry)
        text = text if self._mechanics else self._voices.voiced(text, entry)
        if not self._has_room(text, secret):
            self._blocks.append(Block("round" if self._in_a_round else "events", secret=secret))
        sentences = self._blocks[-1].sentences
        sentence = Sentence(text, entry.kind in ("words", "chat"))
        both = self._joined(sentences[-1], sentence) if sentences else None
        if both is None:
            sentences.append(sentence)
        else:
            sentences[-1:] = [Sentence(both)] if both else []

    def _joined(self, first: Sentence, second: Sentence) -> str | None:
        is_whole = self._mechanics or first.is_spoken or second.is_spoken
        return None if is_whole else self._telling.joined(first.text, second.text)

    def _has_room(self, text: str, secret: str) -> bool:
        last, breaks = self._blocks[-1] if self._blocks else None, self._telling.breaks
        if last is None or last.kind not in ("events", "round") or last.secret != secret:
            return False
        if breaks and last.sentences and re.match(breaks, text):
            return False
        return last.kind == "round" or sum(len(each.text) for each in last.sentences) < LONG_PARAGRAPH
