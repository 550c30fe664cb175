"""A group's own table entries, written in the format of the files in `content/tables`."""

from collections.abc import Iterator

from longtable.engine import Refused, no_such
from longtable.games.blood_red_sands.content import CARDS
from longtable.games.blood_red_sands.content.tables import KINDS, KINGS, TABLES, entries
from longtable.games.blood_red_sands.state import (
    HOUSE_CONTENT,
    THE_HERO,
    THE_KING,
    Element,
    Extra,
    Faction,
    Geography,
    Goal,
    Objective,
    Tables,
    Twist,
    Upheaval,
)
from longtable.kit import read_toml

LONGEST = 20_000
_LONGEST_NAME = 40
_LONGEST_TEXT = 280


def add_entries(tables: Tables, text: str) -> None:
    """Add all of these entries to a group's tables, or refuse them all. One of the same name is replaced."""
    try:
        own = read_toml(text, Tables)
    except Refused as fault:
        raise Refused(f"Your own table entries: {fault}", rule=HOUSE_CONTENT) from fault
    taken = [
        each.name for kind in KINDS for t in [TABLES, *(k.tables for k in KINGS)] for each in entries(t, kind)
    ]
    taken += [THE_HERO, THE_KING, *(each.faction.name for king in KINGS for each in king.final.factions)]
    for kind in KINDS:
        for element in entries(own, kind):
            for flaw in faults_of(element, taken):
                raise Refused(
                    f"Your own table entries: in {kind}, “{element.name[:40]}”: {flaw}", rule=HOUSE_CONTENT
                )
            taken.append(element.name)
    for kind in KINDS:
        kept = [each for each in entries(tables, kind) if each.name not in taken]
        setattr(tables, kind, kept + entries(own, kind))


def faults_of(element: Element, taken: list[str]) -> Iterator[str]:
    if element.name.casefold() in [name.casefold() for name in taken]:
        yield "another entry already has that name."
    for name in _names(element):
        if not 0 < len(name.strip()) <= _LONGEST_NAME:
            yield f"a name or Trait takes 1 to {_LONGEST_NAME} characters, and “{name[:60]}” has {len(name)}."
    if max(len(element.tale), len(element.says)) > _LONGEST_TEXT:
        yield f"its tale and what it says take at most {_LONGEST_TEXT} characters each."
    if element.rule not in CARDS:
        yield f"there is no rule card {element.rule[:40]!r}. Leave the rule out."
    if element.thematic or getattr(element, "alignment", None):
        yield "only a Witch King's entries are Thematic or bring an Alignment."
    match element:
        case Geography():
            yield from _unknown("Extra", [element.extra, *element.second_extras], TABLES.extras)
            yield from _unknown("Twist", [element.twist], TABLES.twists)
            if 0 < len(set(element.second_extras)) < 5:
                yield "it needs five different second Extras, one for each Faction there could be."
        case Objective(goal=Goal.OPPOSE | Goal.SURVIVE):
            yield "Oppose and Survive are standard Objectives, and are not rolled."
        case Objective() if "{target}" not in element.tale:
            yield "its tale must name {target}."
        case Twist(upheaval=Upheaval.SICKNESS | Upheaval.SUMMONING) if not element.words:
            yield "it needs words: the Weakness or the place."


def _names(element: Element) -> Iterator[str]:
    yield element.name
    if isinstance(element, Geography):
        yield from element.places
    if isinstance(element, Faction) and element.home:
        yield element.home
    for sketch in filter(None, (getattr(element, part, None) for part in ("main", "follower", "sketch"))):
        yield from (sketch.name, *sketch.traits)


def _unknown(what: str, names: list[str], table: list[Extra] | list[Twist]) -> Iterator[str]:
    known = [each.name for each in table]
    return (no_such(what, name, known) for name in names if name and name not in known)
