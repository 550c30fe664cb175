"""Finding where each stat block starts and ends, and the parts that a page's layout has carried off."""

import re
from dataclasses import dataclass, field

from longtable.engine import Unread
from longtable.games.anglerre.reading.lines import Paragraph
from longtable.games.anglerre.reading.paragraphs import BARE_HEADING
from longtable.games.anglerre.reading.words import BULLET, RANK, RUNG, quoted

_FIGURES = re.compile(r"(?:physical|structural) stress ?:", re.I)
_ASPECTS = re.compile(r"\baspects\b(?! and\b)", re.I)
_STUNT = re.compile(rf"({BULLET}) ?[^:]{{1,60}}:")
_STRAY = re.compile(rf"Aspects(?: [^a-z(]|$)|Stunts\W{{1,4}}{BULLET}")
_FURTHEST = 2
"""How many blocks away a part may have strayed."""
_LONGEST_ASIDE = 4


@dataclass
class Block:
    at: int
    """The place of its first paragraph."""
    line: int
    rank: re.Match[str] | None
    text: str = ""
    title: str = ""
    is_guessed: bool = False
    """Whether its title was not plainly its own."""
    lore: list[str] = field(default_factory=list)
    """The prose between the last block and this one."""
    doubts: list[str] = field(default_factory=list)

    @property
    def tier(self) -> str:
        return self.rank["tier"].lower() if self.rank else ""

    @property
    def is_minions(self) -> bool:
        return self.tier.startswith("minion")


@dataclass
class _Stray:
    after: int
    """The number of the block that it follows."""
    paragraphs: list[Paragraph]
    above: list[str]
    """Titles straight above it, which may be the end of a list of skills."""
    is_after_prose: bool


def blocks_of(paragraphs: list[Paragraph]) -> tuple[list[Block], list[Unread]]:
    """A paragraph that a block takes becomes of the sort "stats". The unread are strays that fit no block."""
    starts = [at for at in range(len(paragraphs)) if _starts_a_block(paragraphs, at)]
    blocks: list[Block] = []
    strays: list[_Stray] = []
    lore = [each.text for each in paragraphs[: min(starts, default=0)] if each.sort == "prose"][-1:]
    for at, end in zip(starts, [*starts[1:], len(paragraphs)], strict=False):
        block = Block(at, paragraphs[at].line, RANK.fullmatch(paragraphs[at].text), lore=lore)
        rest = _fill(block, paragraphs[at + bool(block.rank) : end], is_last=end == len(paragraphs))
        if block.rank:
            strays += _strays(len(blocks), rest, [*blocks[-_FURTHEST:], block])
        blocks.append(block)
        lore = [each.text for each in rest if each.sort == "prose"]
    unread = [
        Unread(each.paragraphs[0].line, "", f"{quoted(each.paragraphs[0].text)} fits no block near it.")
        for each in strays
        if not _rejoin(each, blocks)
    ]
    return blocks, unread


def _starts_a_block(paragraphs: list[Paragraph], at: int) -> bool:
    if paragraphs[at].sort == "rank":
        return True
    has_rank = at > 0 and paragraphs[at - 1].sort == "rank"
    return bool(_FIGURES.match(paragraphs[at].text)) and not has_rank


def _fill(block: Block, following: list[Paragraph], *, is_last: bool) -> list[Paragraph]:
    """Gives the block its text, and returns the paragraphs that are left."""
    end, has_aspects, has_stunts = 0, False, False
    for at, each in enumerate(following):
        is_headed = at > 0 and BARE_HEADING.fullmatch(following[at - 1].text)
        is_opening = block.is_minions and not has_aspects and (at == 0 or re.search(RUNG, each.text))
        is_again = _STRAY.match(each.text) and (has_aspects if each.text[0] == "A" else has_stunts)
        if is_again or (block.is_minions and _STUNT.match(each.text)):
            break
        if each.sort == "stats" or is_headed or is_opening:
            end, has_aspects = at + 1, has_aspects or bool(_ASPECTS.search(each.text))
            has_stunts = has_stunts or bool(_STUNT.search(each.text))
        elif each.sort == "prose":
            break
    is_listed = any(BARE_HEADING.fullmatch(each.text) for each in following[:end])
    while end and end < len(following) and _trails(following[end : end + 2], is_listed, is_last):
        end += 1
    for each in following[:end]:
        each.sort = "stats"
    block.text = "\n".join(each.text for each in following[:end])
    if (rest := following[end:]) and rest[0].sort == "other" and (is_last or len(rest) > 1):
        block.doubts.append(f"What follows it, {quoted(rest[0].text)}, is not read as part of it.")
    return rest


def _trails(next_two: list[Paragraph], is_listed: bool, is_last: bool) -> bool:
    """Whether a line without any mark of a stat block goes on with the last list of the one above."""
    this, *after = next_two
    heads_something = after[0].sort == "prose" and this.sort == "title" if after else not is_last
    return not (this.is_apart or heads_something) and (
        this.sort == "other" or (this.sort == "title" and is_listed)
    )


def _strays(after: int, rest: list[Paragraph], near: list[Block]) -> list[_Stray]:
    bullets = {found[1] for block in near for found in _STUNT.finditer(block.text)}
    found: list[_Stray] = []
    asides, is_open = 0, False
    for at, each in enumerate(rest):
        asides += each.sort == "prose"
        stunt = _STUNT.match(each.text)
        if asides > _LONGEST_ASIDE or (
            each.sort == "stats" and not (is_open or stunt or _STRAY.match(each.text))
        ):
            break
        if is_open and (each.sort in ("stats", "other") or not each.is_apart) and each.sort != "prose":
            found[-1].paragraphs.append(each)
        elif is_open := bool(_STRAY.match(each.text) or (stunt and stunt[1] in bullets)):
            above = [other.text for other in rest[:at] if other.sort == "title"]
            found.append(_Stray(after, [each], above, asides > 0))
    for stray in found:
        while stray.paragraphs[-1].sort == "title":
            stray.paragraphs.pop()
    return found


def _rejoin(stray: _Stray, blocks: list[Block]) -> bool:
    """Aspects go to the nearest block that has none, and stunts to the last before them that can have any."""
    text = "\n".join(each.text for each in stray.paragraphs)
    is_aspects = text.startswith("Aspects")
    steps = range(1, _FURTHEST + 1) if is_aspects else ()
    numbers = [*(stray.after + step for step in steps), *range(stray.after, stray.after - _FURTHEST, -1)]
    for block in (blocks[number] for number in numbers if 0 <= number < len(blocks)):
        if block.is_minions and stray.is_after_prose and not is_aspects:
            return False
        if block.rank and not block.is_minions and not (is_aspects and _ASPECTS.search(block.text)):
            later = rf"(?:\bStunts\W{{1,4}})?{BULLET}|" * is_aspects + r"\b(?:Advances|Equipment|Notes)\b|\Z"
            before, after = re.split(f"(?={later})", block.text, maxsplit=1)
            block.text = f"{before}\n{text}\n{after}"
            block.doubts.append(f"{quoted(text)} stands apart from the block, and is read as part of it.")
            if is_aspects and stray.above:
                block.doubts.append(
                    f"{quoted(', '.join(stray.above))}, above that, may be skills of it. "
                    "They have no rating, and are left out."
                )
            return True
    return False
