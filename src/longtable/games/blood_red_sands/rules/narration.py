"""Suggested narration: house lines filled in with the names, Traits and places in play."""

from collections import defaultdict
from collections.abc import Sequence

from longtable.engine import Text
from longtable.games.blood_red_sands.state import Component, Sands

LONGEST = 280
MOST_SUGGESTIONS = 8


def lines(table: Sands, patterns: Sequence[str], **names: object) -> list[str]:
    """Some of the patterns, filled in. Which come first changes as the tale goes on."""
    tale = table.ordeal
    turn = (5 * tale.number + 3 * tale.chapter + tale.scenes + tale.pains if tale else 0) % len(patterns)
    known = defaultdict(str, {"place": table.place} | names)
    filled = [
        each.format_map(known)[:LONGEST] for each in [*patterns[turn:], *patterns[:turn]][:MOST_SUGGESTIONS]
    ]
    return [line if line.startswith("the ") else line[:1].upper() + line[1:] for line in filled]


def telling(label: str, suggestions: Sequence[str], rule: str, *, required: bool = False) -> Text:
    """The box for narration. Where the book does not demand any, it is folded away."""
    return Text("words", label, suggestions, required=required, max=LONGEST, folded=not required, rule=rule)


def epithet(table: Sands, component: Component | None) -> str:
    """One of a Component's Traits."""
    dice = component.dice if component else []
    return dice[(table.tale.chapter + table.tale.pains) % len(dice)].trait if dice else ""
