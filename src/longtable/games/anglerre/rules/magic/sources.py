"""What a figure can cast: by its own powers, a cantrip, an item or a bound creature."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from msgspec import Struct, structs

from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.effects import Nature
from longtable.games.anglerre.content.items import ImprovementKind, Stored
from longtable.games.anglerre.content.magic import MAGIC, Trapping
from longtable.games.anglerre.content.shapes import Stunt
from longtable.games.anglerre.content.workings import Guard, Working, family, parameter
from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.state import Figure, Gear, Held, State


class Source(Struct, frozen=True):
    power: str
    rating: int
    kind: Literal["own", "cantrip", "book", "item", "stored", "bound"] = "own"
    label: str = ""
    """The item, or the cantrip."""
    stored: Stored | None = None

    @property
    def is_personal(self) -> bool:
        """Whether the caster's own limitations bear on it."""
        return self.kind in ("own", "cantrip", "book")


class Option(Struct, frozen=True):
    id: str
    name: str
    working: Working
    source: Source
    about: str = ""
    is_stunt: bool = False

    @property
    def label(self) -> str:
        return f"{self.id} {self.source.rating + self.working.bonus:+}"

    @property
    def suggestions(self) -> list[str]:
        return [each.replace("{}", parameter(self.source.power) or "Element") for each in self.working.says]


def natures(figure: Figure) -> list[Nature]:
    is_ghostly = stunts.knack(figure, "seems undead") or figure.is_made("spirit")
    return [*figure.natures, "undead"] if is_ghostly else figure.natures


def is_any(figure: Figure, kinds: Sequence[Nature]) -> bool:
    return any(each in kinds for each in natures(figure))


def is_blind_to(figure: Figure, other: Figure) -> bool:
    """Whether a spell of the other's keeps it from seeing them."""
    veils = [each.spell for each in figure.charms if "blinds" in each.manner]
    return any(each.spell in veils and each.by == other.id for each in figure.aspects) if veils else False


def improved(figure: Figure, kind: ImprovementKind) -> int:
    return sum(improvements.amount(gear, kind) for gear in figure.gear)


@cache
def _built_in(power: str) -> list[Trapping]:
    return [each for each in CONTENT.built_in.of("trapping").values() if each.power in (power, family(power))]


def trappings(state: State, power: str) -> list[Trapping]:
    return _built_in(power) + [
        each for each in state.custom_trappings if each.power in (power, family(power))
    ]


@cache
def _title(name: str, use: str, power: str) -> str:
    """Project Fire, for Project Element."""
    name = name.removesuffix(f" ({family(power)})")
    if (what := parameter(power)) and family(power) == "Elements":
        name = re.sub(r"Elemental$", f"{what} Elemental", re.sub(r"Element(al(?= ))?\b", what, name))
    elif what:
        name = f"{name} ({what})"
    return f"{name}: {use}" if use else name


def _of(
    name: str, workings: Sequence[Working], source: Source, about: str, *, is_stunt: bool
) -> list[Option]:
    by = f", by {source.label}" * bool(source.label)
    return [
        Option(_title(name, each.name, source.power) + by, name, each, source, about, is_stunt)
        for each in workings
    ]


def _of_stunt(stunt: Stunt, source: Source) -> list[Option]:
    return _of(stunt.name, stunt.workings, source, stunt.about, is_stunt=True)


def _of_power(state: State, source: Source) -> Iterator[Option]:
    known = trappings(state, source.power)
    for each in known:
        yield from _of(each.name, each.workings, source, each.about, is_stunt=False)
    for name, workings in (({} if known else MAGIC.bare) | MAGIC.general).items():
        yield from _of(f"{name} with {source.power}", workings, source, "", is_stunt=False)


def _serves(held: Held, power: str) -> bool:
    return held.stunt.group in (power, family(power)) and (
        held.stunt.choice != "element" or held.choice in ("", power)
    )


def _own(state: State, figure: Figure, by: Source | None = None) -> Iterator[Option]:
    for power in sorted(figure.powers, key=lambda name: -sheet.rating(figure, name)):
        if not sheet.is_barred(figure, power):
            source = structs.replace(by or Source(power, 0), power=power, rating=sheet.rating(figure, power))
            for held in figure.stunts:
                if _serves(held, power) and not improvements.is_cut_off(figure, held.stunt.name):
                    yield from _of_stunt(held.stunt, source)
            yield from _of_power(state, source)


def _named(state: State, names: Sequence[str]) -> list[Stunt]:
    known = sheet.catalogue(state).of("stunt") if state.custom_stunts else CONTENT.built_in.of("stunt")
    return [known[name] for name in names if name in known]


def _of_gear(state: State, figure: Figure, gear: Gear) -> Iterator[Option]:
    item = gear.item
    for stored in item.stores:
        source = Source(stored.power, stored.rating, "stored", gear.id, stored)
        held = [each for each in _named(state, stored.stunts) if each.workings]
        yield from (option for each in held for option in _of_stunt(each, source))
        yield from () if held else _of_power(state, source)
    for power in [each.skill for each in item.having("Power Skill")]:
        source = Source(power, 0, "item", gear.id)
        for stunt in _named(state, [each.stunt for each in item.having("Power Stunt")]):
            yield from _of_stunt(stunt, source) * _serves(Held(stunt), power)
        yield from _of_power(state, source)
    for stunt in _named(state, [each.stunt for each in item.having("Spell Slot")]):
        for power in [each for each in figure.powers if _serves(Held(stunt), each)]:
            yield from _of_stunt(stunt, Source(power, sheet.rating(figure, power), "book", gear.id))


def _every(state: State, figure: Figure) -> Iterator[Option]:
    yield from _own(state, figure)
    for stunt in _named(state, [each.choice for each in stunts.knacks(figure, "cantrip")]):
        yield from _of_stunt(stunt, Source(stunt.group, 0, "cantrip", "cantrip"))
    for gear in improvements.usable(figure):
        if gear.item.stores or gear.item.improvements:
            yield from _of_gear(state, figure, gear)
    for spell in state.spells:
        if spell.creature and (vessel := figure.owns(spell.vessel)) and improvements.works(vessel):
            yield from _own(state, spell.creature, Source("", 0, "bound", spell.vessel))


def options(state: State, figure: Figure) -> list[Option]:
    """Its defences too, which are not cast."""
    found: dict[str, Option] = {}
    for option in _every(state, figure):
        found.setdefault(option.id, option)
    return list(found.values())


def can_cast(state: State, figure: Figure) -> bool:
    return any(each.working.does != "defend" for each in _every(state, figure))


def guards(state: State, figure: Figure, threats: Sequence[Guard], power: str = "") -> list[str]:
    """The powers with which its trappings and stunts let it defend. `power` is the one that it faces."""
    found = [
        option.source.power
        for option in _own(state, figure)
        for guard in option.working.guards
        if guard in threats or (guard == "own power" and power == option.source.power)
    ]
    return list(dict.fromkeys(found))
