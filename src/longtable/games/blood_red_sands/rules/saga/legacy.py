"""What one Saga leaves to the next, and the code that carries it from table to table."""

import base64
import binascii
import zlib

import msgspec
from msgspec import structs

from longtable.engine import Refused
from longtable.games.blood_red_sands.content.tables import KINGS, TABLES
from longtable.games.blood_red_sands.state import (
    Alignment,
    Effect,
    Extra,
    Faction,
    Hero,
    Legacy,
    Power,
    Revenant,
    Sketch,
    WitchKing,
)

LONGEST_CODE = 30_000
_PREFIX = "saga1-"
"""Names the format. A later one takes a new prefix, and this one must still be read."""
_MOST_BYTES = 500_000
_MOST_EDGE = 20


def write(legacy: Legacy) -> str:
    return _PREFIX + base64.urlsafe_b64encode(zlib.compress(msgspec.json.encode(legacy), 9)).decode().rstrip(
        "="
    )


def read(code: str) -> Legacy:
    """Spaces and line breaks from copying make no difference. No code is a first Saga."""
    code = "".join(code.split()).strip("\"'“”\ufeff")
    if not code:
        return Legacy()
    if not code.lower().startswith(_PREFIX):
        raise Refused(f"That is not a Saga code: one begins with “{_PREFIX}”.", rule="BRS-H08")
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(base64.urlsafe_b64decode(code[len(_PREFIX) :] + "=="), _MOST_BYTES)
        legacy = msgspec.json.decode(text, type=Legacy) if inflater.eof else None
    except (ValueError, binascii.Error, zlib.error, msgspec.DecodeError):
        legacy = None
    if legacy is None or not _is_sound(legacy):
        raise Refused("That Saga code is cut short or mistyped. Copy the whole of it again.", rule="BRS-H08")
    return legacy


def _is_sound(legacy: Legacy) -> bool:
    """Some King is left to face, and the group's own Geography leans on no entry that is missing."""
    extras, twists = ([each.name for each in table] for table in (TABLES.extras, TABLES.twists))
    return bool(unbeaten(legacy)) and all(
        each.twist in ["", *twists]
        and all(name in ["", *extras] for name in [each.extra, *each.second_extras])
        for each in legacy.entries.geography
    )


def unbeaten(legacy: Legacy) -> list[WitchKing]:
    """The Kings still on their thrones, each with the Final Ordeal as earlier Sagas have left it."""
    return [_as_left(legacy, king) for king in KINGS if king.id not in legacy.fallen]


def _as_left(legacy: Legacy, original: WitchKing) -> WitchKing:
    if (throne := legacy.thrones.get(original.id)) is None:
        return original
    king = msgspec.json.decode(msgspec.json.encode(original), type=WitchKing)
    if usurper := throne.usurper:
        king.name, king.tale = usurper.name, f"Once a hero, who slew {original} and took the throne."
        king.final.king = structs.replace(
            usurper, dice=(usurper.dice + king.final.king.dice[len(usurper.dice) :])
        )
    for each in king.final.factions:
        if name := throne.replaced.get(each.faction.name):
            each.faction = Faction(
                name=name,
                tale=f"Risen on the ruins of {each.faction}.",
                home=each.faction.home,
                main=Sketch(name),
            )
        each.target = throne.replaced.get(each.target, each.target)
        each.is_favoured = each.faction.name == throne.favoured
    return king


def raise_revenant(hero: Hero, edge: int, king: WitchKing) -> Revenant:
    """A hero who swore to the Mad God and lost becomes an Extra, made of their Legends (BRS-191)."""
    name = f"{hero.components[0].name}, risen"[:40]
    extra = Extra(
        name=name,
        tale=f"Once hunted {king}, and now serves the Mad God.",
        rule="BRS-191",
        kind="component",
        powers=[Power(Effect.MORE_EDGE, edge - 1)],
        sketch=Sketch(
            name, {slot.trait: slot.aspect for slot in sorted(hero.legends, key=lambda s: -s.size)}
        ),
        alignment=Alignment.ALIGNED,
    )
    return strengthen(Revenant(extra, king.id))


def strengthen(revenant: Revenant) -> Revenant:
    """It brings one more Edge each time that it has been featured."""
    edge = min(_MOST_EDGE, sum(power.amount for power in revenant.extra.powers) + 1)
    says = f"Its Faction is Aligned, and has {edge} more Edge."
    revenant.extra = structs.replace(revenant.extra, says=says, powers=[Power(Effect.MORE_EDGE, edge)])
    return revenant
