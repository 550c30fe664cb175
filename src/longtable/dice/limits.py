"""How large an expression may be. These keep reading and rolling quick; `cost` does so for the odds."""

from longtable.dice.tree import Node, Pool, bounds, walk
from longtable.engine import Refused

MOST_CHARACTERS = 1_000
MOST_BRACKETS = 20
MOST_TERMS = 100
MOST_DICE = 1_000
MOST_SIDES = 1_000_000
LARGEST_NUMBER = 1_000_000_000
LARGEST_TOTAL = 10**15


def check_text(text: str) -> None:
    depth = 0
    for character in text[:MOST_CHARACTERS]:
        depth += (character in "({") - (character in ")}")
        if depth > MOST_BRACKETS:
            raise Refused(f"Those brackets go too deep: the limit is {MOST_BRACKETS} inside one another.")
    if len(text) > MOST_CHARACTERS:
        raise Refused(f"That is too long for dice: the limit is {MOST_CHARACTERS:,} characters.")


def check_tree(root: Node) -> None:
    parts = list(walk(root))
    pools = [part for part in parts if isinstance(part, Pool)]
    terms = sum(isinstance(part, int) for part in parts) + sum(len(pool.members) for pool in pools)
    if terms > MOST_TERMS:
        raise Refused(f"That has {terms} terms: the limit is {MOST_TERMS}.")
    if (dice := sum(pool.size for pool in pools)) > MOST_DICE:
        raise Refused(f"That is {dice:,} dice: the limit is {MOST_DICE:,}.")
    if any(member.die.sides > MOST_SIDES for pool in pools for member in pool.members):
        raise Refused(f"That die has too many sides: the limit is {MOST_SIDES:,}.")
    if any(max(map(abs, bounds(part))) > LARGEST_TOTAL for part in parts):
        raise Refused(f"That total could be too large: the limit is {LARGEST_TOTAL:,}.")
