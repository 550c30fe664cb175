"""Giving each block its title, which a page's layout may have put somewhere else."""

import re
from bisect import bisect
from collections import Counter

from longtable.games.anglerre.reading.blocks import Block
from longtable.games.anglerre.reading.lines import Paragraph
from longtable.games.anglerre.reading.words import WORDS, bare

_FURTHEST = 3
"""In blocks."""
_MOST_CANDIDATES = 24
_LONGEST = 80
_STEM = 4


def entitle(blocks: list[Block], paragraphs: list[Paragraph]) -> None:
    """A title straight above a block is its own, unless the layout there is plainly disturbed."""
    above = [_above(block, paragraphs) for block in blocks]
    for number, (block, titles) in enumerate(zip(blocks, above, strict=True)):
        near = range(max(number - 1, 0), min(number + 2, len(blocks)))
        lacking = [blocks[n] for n in near if not above[n] and blocks[n].rank]
        is_for_minions = any(each.is_minions for each in lacking) and not block.is_minions
        is_a_pile = len(titles) > 1 and titles[-2].casefold() != titles[-1].casefold()
        if titles and not (is_for_minions and _is_plural(titles[-1])) and not (is_a_pile and block.rank):
            block.title = titles[-1]
    _match_the_rest(blocks, paragraphs)


def _above(block: Block, paragraphs: list[Paragraph]) -> list[str]:
    titles: list[str] = []
    for each in reversed(paragraphs[max(block.at - _MOST_CANDIDATES, 0) : block.at]):
        if each.sort != "title" and (titles or each.sort != "other" or len(each.text) > _LONGEST):
            break
        titles.insert(0, each.text)
    return titles


def _is_plural(title: str) -> bool:
    title = re.sub(r" ?\(.*", "", title).lower()
    return bool(
        re.search(r"^\d|[^sui]s$|\bmen$|^(?:pack|flock|swarm|nest|brood)\b|\b(?:pack|brood|spawn)$", title)
    )


def _stems(text: str) -> set[str]:
    return {bare(word)[:_STEM] for word in re.findall(r"[^\W\d]+", text.lower()) if word not in WORDS.links}


def _match_the_rest(blocks: list[Block], paragraphs: list[Paragraph]) -> None:
    taken = {bare(block.title) for block in blocks}
    starts = [block.at for block in blocks]
    spare = [
        at for at, each in enumerate(paragraphs) if each.sort == "title" and bare(each.text) not in taken
    ]
    times = Counter(paragraphs[at].text for at in spare)
    pairs = []
    for number, block in enumerate(blocks):
        if block.title or not block.rank:
            continue
        middle = bisect(spare, block.at)
        for at in spare[max(middle - _MOST_CANDIDATES, 0) : middle + _MOST_CANDIDATES]:
            if (distance := abs(bisect(starts, at) - number)) <= _FURTHEST:
                fit = _fit(block, paragraphs[at : at + 3], times[paragraphs[at].text] > 1) - distance / 2
                pairs.append((-fit - (at == block.at - 1), abs(at - block.at), number, paragraphs[at].text))
    used = set()
    for misfit, _, number, title in sorted(pairs):
        if not blocks[number].title and title not in used and misfit < 2:
            blocks[number].title, blocks[number].is_guessed = title, True
            used.add(title)


def _fit(block: Block, title_and_after: list[Paragraph], is_repeated: bool) -> float:
    """An entry has a heading over its prose, and its extra often has the same name."""
    title, *after = title_and_after
    stems, is_plural = _stems(title.text), _is_plural(title.text)
    prose = next((each.text for each in after if each.sort == "prose"), "")
    is_heading = bool(stems) and stems <= _stems(prose) and not is_repeated
    number = (3 if is_plural else -1) if block.is_minions else -3 * is_plural
    return (
        number
        - 2 * is_heading
        + 2 * (is_repeated and block.tier == "extra")
        + len(stems & _stems(block.text)) / max(len(stems), 1)
    )
