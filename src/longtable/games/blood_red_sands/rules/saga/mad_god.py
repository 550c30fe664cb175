"""What becomes of a hero who swears to serve the Mad God: a usurper, or a revenant."""

from longtable.engine import tidy
from longtable.games.blood_red_sands.rules.components.building import LONGEST_NAME
from longtable.games.blood_red_sands.state import (
    SORCERY_ASPECTS,
    STANDARD_ASPECTS,
    Alignment,
    Aspect,
    Effect,
    Extra,
    Hero,
    Power,
    Preset,
    ReadyDie,
    Revenant,
    Sketch,
    Slot,
    WitchKing,
)

REVENANT_TRAITS = 4
MOST_REVENANT_EDGE = 20
REVENANT_ASPECTS = STANDARD_ASPECTS + SORCERY_ASPECTS
KINGLY_ASPECTS = tuple(aspect for aspect in REVENANT_ASPECTS if aspect is not Aspect.BLESSED)


def _name(text: str, room: int = LONGEST_NAME) -> str:
    return tidy(text)[:room].rstrip() or "Nameless"


def _aspect(slot: Slot, allowed: tuple[Aspect, ...]) -> Aspect:
    return slot.aspect if slot.aspect in allowed else Aspect.FORCE


def as_usurper(hero: Hero) -> Preset:
    """A hero who swore to the Mad God and won takes the throne, and is Blessed no more (BRS-191)."""
    main = hero.components[0]
    dice = [
        ReadyDie(slot.size, _aspect(slot, KINGLY_ASPECTS), _name(slot.trait), slot.legendary)
        for slot in main.slots
    ]
    return Preset(_name(main.name), dice)


def as_revenant(hero: Hero, king: WitchKing, edge: int) -> Revenant:
    """One who swore and lost becomes an Extra, made of their greatest Legends (BRS-191)."""
    title = ", risen"
    name = _name(hero.components[0].name, LONGEST_NAME - len(title)) + title
    legends = sorted(hero.legends, key=lambda slot: -slot.size)[:REVENANT_TRAITS]
    traits = {_name(slot.trait): _aspect(slot, REVENANT_ASPECTS) for slot in legends}
    return revenant(Sketch(name, traits), king.id, edge)


def revenant(sketch: Sketch, until: str, edge: int) -> Revenant:
    extra = Extra(
        name=sketch.name,
        tale="Once a hero, and now a servant of the Mad God.",
        says=f"A Component. Its Faction is Aligned, and has {edge} more Edge.",
        rule="BRS-191",
        kind="component",
        powers=[Power(Effect.MORE_EDGE, edge)],
        sketch=sketch,
        alignment=Alignment.ALIGNED,
    )
    return Revenant(extra, until)


def edge_of(risen: Revenant) -> int:
    return risen.extra.powers[0].amount


def strengthened(risen: Revenant) -> Revenant:
    """It brings one more Edge for each Ordeal that it has been featured in."""
    assert risen.extra.sketch is not None
    return revenant(risen.extra.sketch, risen.until, min(MOST_REVENANT_EDGE, edge_of(risen) + 1))
