"""Suggested narration: house lines filled in with the names, Traits and places in play."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from longtable.engine import Later, Text
from longtable.games.blood_red_sands.state import Component, Sands
from longtable.kit import listed, mid_sentence

LONGEST = 280
MOST_SUGGESTIONS = 8
_SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] )|(?<=[.!?]\u2019 )|(?<=\u2018))[a-z]")
_AFTER_THE_NOUN = re.compile(r",| (?:of|from|in|with) ")
_PLURAL_NOUN = re.compile(r"(?:^| )[a-z-]*[^\W\dsuiA-Z]s$")


def lines(table: Sands, patterns: Sequence[str], **names: object) -> Sequence[str]:
    """Some of the patterns, filled in. Which come first changes as the tale goes on."""
    return Later(partial(_lines, table, patterns, names))


def _lines(table: Sands, patterns: Sequence[str], names: dict[str, object]) -> Sequence[str]:
    tale = table.ordeal
    turn = (5 * tale.number + 3 * tale.chapter + tale.scenes + tale.pains if tale else 0) % len(patterns)
    chosen = (*patterns[turn:], *patterns[:turn])[:MOST_SUGGESTIONS]
    return _filled_in(chosen, table.place, *[(key, str(name or "")) for key, name in names.items()])


@lru_cache(maxsize=4096)
def _filled_in(patterns: tuple[str, ...], place: str, *names: tuple[str, str]) -> tuple[str, ...]:
    """A seat is shown the same suggestions after move upon move."""
    known = defaultdict(str, place=place)
    known |= {key: the(name) if key == "faction" else in_passing(name) for key, name in names}
    return tuple(_SENTENCE_START.sub(_capital, each.format_map(known))[:LONGEST] for each in patterns)


def _capital(found: re.Match[str]) -> str:
    return found[0].upper()


def in_passing(name: object) -> str:
    """A name as it reads in the middle of a sentence: "the conscripts"."""
    return mid_sentence(str(name or ""))


def company(names: Iterable[object]) -> str:
    """Several names in the middle of a sentence: "Karn and the conscripts"."""
    return listed(map(in_passing, names))


def does(name: object, singular: str, plural: str) -> str:
    """A name and the verb that agrees with it: "The howlers lose". A proper name is one person."""
    text = str(name)
    return f"{text} {plural if _is_plural(text) else singular}"


@lru_cache(maxsize=1024)
def _is_plural(name: str) -> bool:
    return bool(_PLURAL_NOUN.search(_AFTER_THE_NOUN.split(name)[0]))


def the(faction: object) -> str:
    """A Faction's name with its article: "the Market Town"."""
    text = in_passing(faction)
    return text if text.startswith(("the ", "a ", "an ")) or not text else f"the {text}"


def telling(label: str, suggestions: Sequence[str], rule: str, *, required: bool = False) -> Text:
    """The box for narration. Where the book does not demand any, it is folded away."""
    return Text("words", label, suggestions, required=required, max=LONGEST, folded=not required, rule=rule)


def epithet(table: Sands, component: Component | None) -> str:
    """One of a Component's Traits."""
    dice = component.dice if component else []
    return dice[(table.tale.chapter + table.tale.pains) % len(dice)].trait if dice else ""
