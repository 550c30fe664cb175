"""What one Saga leaves to the next, and the code that carries it from table to table.

A code is a `Keepsake` as JSON, compressed with a checksum and spelt in base 32. Only its letters and digits
count, in either case, so it comes unharmed through e-mail, chat and a phone's corrections.
"""

import base64
import re
import unicodedata
import zlib
from copy import deepcopy
from itertools import chain, count
from typing import TypeVar

import msgspec
from msgspec import structs

from longtable.engine import Refused
from longtable.games.blood_red_sands.content.own import faults_of as faults_of_entry
from longtable.games.blood_red_sands.content.tables import KINDS, KINGS, TABLES, entries
from longtable.games.blood_red_sands.rules.components.building import LONGEST_NAME
from longtable.games.blood_red_sands.rules.saga import keepsake, mad_god
from longtable.games.blood_red_sands.rules.saga.keepsake import Keepsake
from longtable.games.blood_red_sands.state import (
    THE_HERO,
    THE_KING,
    Faction,
    Legacy,
    Preset,
    Sketch,
    Tables,
    Throne,
    WitchKing,
)

T = TypeVar("T")

LONGEST_CODE = 30_000
MOST_ENTRIES = 200
"""Of the group's own, in each table."""

_LONGEST_WRITTEN = 24_000
"""Leaves room for the spaces and quote marks that copying adds."""
_FORMAT = "saga1"
"""A later format takes a new name, and this one must still be read."""
_MOST_BYTES = 500_000
_RULE = "BRS-H08"


# The Witch Kings


def unbeaten(legacy: Legacy) -> list[WitchKing]:
    """The Kings still on their thrones, each with the Final Ordeal as it now stands."""
    return [_as_left(legacy, king) for king in KINGS if king.id not in legacy.fallen]


def _as_left(legacy: Legacy, original: WitchKing) -> WitchKing:
    throne = legacy.thrones.get(original.id)
    if throne is None:
        return original
    king = deepcopy(original)
    if usurper := throne.usurper:
        king.name, king.tale = usurper.name, f"Once a hero, who now sits on the throne of {original}."
        granted = king.final.king.dice[len(usurper.dice) :]
        king.final.king = Preset(usurper.name, usurper.dice + granted)
    for each in king.final.factions:
        if name := throne.replaced.get(each.faction.name):
            tale = f"Risen on the ruins of {each.faction}."
            each.faction = Faction(name=name, tale=tale, home=each.faction.home, main=Sketch(name))
        each.target = throne.replaced.get(each.target, each.target)
        each.is_favoured = each.faction.name == throne.favoured
    return king


# Writing


def write(legacy: Legacy) -> str:
    packed = zlib.compress(_as_json(legacy), 9)
    return f"{_FORMAT}-{base64.b32encode(packed).decode().rstrip('=').lower()}"


def abridged(legacy: Legacy) -> Legacy:
    """As much as a code has room for. The oldest entries and revenants are the first to go."""
    most = MOST_ENTRIES
    while most and not _fits(_newest(legacy, most)):
        most = most * 9 // 10
    return _newest(legacy, most)


def _fits(legacy: Legacy) -> bool:
    return len(_as_json(legacy)) < _MOST_BYTES and len(write(legacy)) <= _LONGEST_WRITTEN


def _newest(legacy: Legacy, most: int) -> Legacy:
    def last(things: list[T]) -> list[T]:
        return things[max(0, len(things) - most) :]

    tables = {kind: last(getattr(legacy.entries, kind)) for kind in KINDS}
    return structs.replace(legacy, revenants=last(legacy.revenants), entries=Tables(**tables))


def _as_json(legacy: Legacy) -> bytes:
    kept = Keepsake(legacy.sagas, legacy.fallen, legacy.heirs, entries=legacy.entries)
    kept.thrones = msgspec.convert(msgspec.to_builtins(legacy.thrones), dict[str, keepsake.Throne])
    for risen in legacy.revenants:
        name, traits = risen.extra.name, risen.extra.sketch.traits if risen.extra.sketch else {}
        kept.revenants.append(keepsake.Revenant(name, traits, risen.until, mad_god.edge_of(risen)))
    return msgspec.json.encode(kept)


# Reading


def read(code: str) -> Legacy:
    """No code at all is a first Saga. Words before or after a code make no difference."""
    text = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code).lower()))
    if not text:
        return Legacy()
    bodies = {body for body in text.split(_FORMAT)[1:] if body}
    if len(bodies) > 1:
        raise Refused("That is more than one Saga code. Paste only the latest.", rule=_RULE)
    if _FORMAT not in text:
        raise Refused(f"That is not a Saga code: one begins with “{_FORMAT}-”.", rule=_RULE)
    kept = _unpack("".join(bodies))
    if kept is None or not _is_sound(kept):
        raise Refused("That Saga code is cut short or mistyped. Copy the whole of it again.", rule=_RULE)
    return _restore(kept)


def _unpack(body: str) -> Keepsake | None:
    digits = re.split("[^a-z2-7]", body)[0]
    inflater = zlib.decompressobj()
    try:
        packed = base64.b32decode(digits + "a" * (-len(digits) % 8), casefold=True)
        text = inflater.decompress(packed, _MOST_BYTES)
        return msgspec.json.decode(text, type=Keepsake) if inflater.eof else None
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError):
        return None


def _is_sound(kept: Keepsake) -> bool:
    """Whether play could have left it: some King is still to be faced, and all that it names is known."""
    kings = {king.id for king in KINGS}
    tables = [entries(kept.entries, kind) for kind in KINDS]
    return (
        set(kept.fallen) < kings
        and max(len(kept.revenants), *map(len, tables)) <= MOST_ENTRIES
        and all(_is_a_throne(king, throne) for king, throne in kept.thrones.items())
        and all(each.until in kings for each in kept.revenants)
        and all(set(each.traits.values()) <= set(mad_god.REVENANT_ASPECTS) for each in kept.revenants)
        and not any(any(faults_of_entry(each, [])) for each in chain(*tables))
    )


def _is_a_throne(king_id: str, throne: keepsake.Throne) -> bool:
    king = next((king for king in KINGS if king.id == king_id), None)
    if king is None:
        return False
    first_names = [each.faction.name for each in king.final.factions]
    names = [THE_HERO, THE_KING, *(throne.replaced.get(name, name) for name in first_names)]
    dice = throne.usurper.dice if throne.usurper else []
    return (
        set(throne.replaced) <= set(first_names)
        and len(set(names)) == len(names)
        and all(die.aspect in mad_god.KINGLY_ASPECTS for die in dice)
    )


class _Names:
    """No two elements may share a name, though one Saga's invention may be another King's Thematic one."""

    def __init__(self) -> None:
        tables = [TABLES, *(king.tables for king in KINGS)]
        elements = [each for table in tables for kind in KINDS for each in entries(table, kind)]
        elements += [each.faction for king in KINGS for each in king.final.factions]
        self._taken = {THE_HERO, THE_KING, *(each.name.casefold() for each in elements)}

    def fresh(self, name: str) -> str:
        numbered = (f"{name[: LONGEST_NAME - 4].rstrip()} {number}" for number in count(2))
        found = next(each for each in chain([name], numbered) if each.casefold() not in self._taken)
        self._taken.add(found.casefold())
        return found


def _restore(kept: Keepsake) -> Legacy:
    names = _Names()
    legacy = Legacy(kept.sagas, list(dict.fromkeys(kept.fallen)), kept.heirs, entries=kept.entries)
    legacy.thrones = msgspec.convert(msgspec.to_builtins(kept.thrones), dict[str, Throne])
    for kind in KINDS:
        for element in entries(legacy.entries, kind):
            element.name = names.fresh(element.name)
    for risen in kept.revenants:
        sketch = Sketch(names.fresh(risen.name), risen.traits)
        legacy.revenants.append(mad_god.revenant(sketch, risen.until, risen.edge))
    return legacy
