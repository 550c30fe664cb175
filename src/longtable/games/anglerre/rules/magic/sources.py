"""What a figure can cast: by its own powers, a cantrip, an item or a bound creature."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Literal

from msgspec import Struct, structs

from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.effects import Nature, Procedure
from longtable.games.anglerre.content.items import ImprovementKind, Stored
from longtable.games.anglerre.content.magic import MAGIC, Trapping
from longtable.games.anglerre.content.shapes import Stunt
from longtable.games.anglerre.content.workings import Guard, Working, family, parameter
from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.magic import asking
from longtable.games.anglerre.state import Figure, Gear, Held, State

_KINDS = {"attack": "attack", "aspect": "aspect", "block": "block", "shield": "armour"}


class Source(Struct, frozen=True):
    power: str
    rating: int
    kind: Literal["own", "cantrip", "book", "item", "stored", "bound"] = "own"
    label: str = ""
    """The item, or the cantrip."""
    stored: Stored | None = None
    techniques: tuple[Trait, ...] = ()
    """The magic user's stunts that are written into an inscription."""
    makes_element: bool = False
    """It has Create Element, and so needs none at hand."""

    @property
    def form(self) -> str:
        return self.stored.form if self.stored else ""

    @property
    def is_personal(self) -> bool:
        """Whether the caster's own limitations bear on it."""
        return self.kind in ("own", "cantrip", "book")


class Option(Struct, frozen=True, dict=True):
    id: str
    name: str
    working: Working
    source: Source
    about: str = ""
    is_stunt: bool = False

    @cached_property
    def questions(self) -> list[str]:
        return asking.questions(self.working, self.source.power, is_stunt=self.is_stunt)

    @cached_property
    def label(self) -> str:
        """Where its name does not say what it does in a fight, this does."""
        kind = "" if self.working.name else _KINDS.get(self.working.does, "")
        return f"{self.id} {self.source.rating + self.working.bonus:+}" + f" ({kind})" * bool(kind)

    @property
    def title(self) -> str:
        """Without what it is cast by."""
        return self.id.removesuffix(f", by {self.source.label}")

    @property
    def suggestions(self) -> list[str]:
        return [each.replace("{}", parameter(self.source.power) or "Element") for each in self.working.says]


class Basics(Struct, frozen=True):
    """Workings of a power that belong to no trapping."""

    name: str
    workings: Sequence[Working]
    about: str = ""


Lore = Stunt | Trapping | Basics


def natures(figure: Figure) -> list[Nature]:
    is_ghostly = stunts.knack(figure, "seems undead") or figure.is_made("spirit")
    return [*figure.natures, "undead"] if is_ghostly else figure.natures


def is_any(figure: Figure, kinds: Sequence[Nature]) -> bool:
    return bool(kinds) and not set(natures(figure)).isdisjoint(kinds)


def is_blind_to(figure: Figure, other: Figure) -> bool:
    """Whether a spell of the other's keeps it from seeing them."""
    veils = [each.spell for each in figure.charms if "blinds" in each.manner]
    return any(each.spell in veils and each.by == other.id for each in figure.aspects) if veils else False


def improved(figure: Figure, kind: ImprovementKind) -> int:
    return sum(improvements.amount(gear, kind) for gear in figure.gear)


@lru_cache(maxsize=1024)
def _built_in(power: str) -> list[Trapping]:
    return [each for each in CONTENT.built_in.of("trapping").values() if each.power in (power, family(power))]


def trappings(state: State, power: str) -> list[Trapping]:
    if not state.custom_trappings:
        return _built_in(power)
    return _built_in(power) + [
        each for each in state.custom_trappings if each.power in (power, family(power))
    ]


@lru_cache(maxsize=1024)
def _title(name: str, use: str, power: str) -> str:
    """Project Fire, for Project Element."""
    name = name.removesuffix(f" ({family(power)})")
    if (what := parameter(power)) and family(power) == "Elements":
        name = re.sub(r"Elemental$", f"{what} Elemental", re.sub(r"Element(al(?= ))?\b", what, name))
    elif what:
        name = f"{name} ({what})"
    return f"{name}: {use}" if use else name


def _of(lore: Lore, source: Source) -> list[Option]:
    by = f", by {source.label}" * bool(source.label)
    return [
        Option(
            _title(lore.name, each.name, source.power) + by,
            lore.name,
            each,
            source,
            lore.about,
            isinstance(lore, Stunt),
        )
        for each in lore.workings
    ]


def _lore_of(known: list[Trapping], power: str) -> list[Lore]:
    """What anyone who has a power with these trappings can do with it."""
    basics = ({} if known else MAGIC.bare) | MAGIC.general
    return [*known, *(Basics(f"{name} with {power}", workings) for name, workings in basics.items())]


def _of_power(state: State, source: Source) -> Sequence[Option]:
    if source.kind == "own" and not state.custom_trappings:
        return _of_a_built_in_power(source.power, source.rating)
    return _of_trappings(trappings(state, source.power), source)


@lru_cache(maxsize=256)
def _of_a_built_in_power(power: str, rating: int) -> Sequence[Option]:
    return _of_trappings(_built_in(power), Source(power, rating))


def _of_trappings(known: list[Trapping], source: Source) -> Sequence[Option]:
    return tuple([option for lore in _lore_of(known, source.power) for option in _of(lore, source)])


def _serves(held: Held, power: str) -> bool:
    return held.stunt.group in (power, family(power)) and (
        held.stunt.choice != "element" or held.choice in ("", power)
    )


def _usable(figure: Figure) -> list[Source]:
    """Each power that it may use, the best first."""
    barred = sheet.barred(figure)
    found = [Source(power, sheet.rating(figure, power)) for power in figure.powers if power not in barred]
    return sorted(found, key=attrgetter("rating"), reverse=True)


def _stunts_of(figure: Figure, power: str) -> list[Stunt]:
    found = []
    for held in figure.stunts:
        if (
            held.stunt.workings
            and _serves(held, power)
            and not improvements.is_cut_off(figure, held.stunt.name)
        ):
            found.append(held.stunt)
    return found


def _own(state: State, figure: Figure, by: Source | None = None) -> Iterator[Option]:
    """Of each power, its stunts and then the rest."""
    for own in _usable(figure):
        source = structs.replace(by, power=own.power, rating=own.rating) if by else own
        for stunt in _stunts_of(figure, source.power):
            yield from _of(stunt, source)
        yield from _of_power(state, source)


def _named(state: State, names: Sequence[str]) -> list[Stunt]:
    known = sheet.catalogue(state).of("stunt") if state.custom_stunts else CONTENT.built_in.of("stunt")
    return [known[name] for name in names if name in known]


def _borrowed(stunt: Stunt, source: Source) -> list[Option]:
    """A stunt that is always on for its owner must be cast by one who has it from elsewhere."""
    lends = [each for each in stunt.effects if each.kind not in ("procedure", "ally", "device")]
    if stunt.workings or not lends:
        return _of(stunt, source)
    gift = Working(on="friend", lasts="scene", says=[stunt.name], lends=lends)
    return _of(structs.replace(stunt, workings=[gift]), source)


def _creates(held: Sequence[Stunt]) -> bool:
    return any("creates" in working.manner for stunt in held for working in stunt.workings)


def _of_stored(state: State, gear: Gear, stored: Stored) -> list[Option]:
    """Its power's stunts, or with none the trappings. What creates an element can also hurl and shape it."""
    held = _named(state, stored.stunts)
    techniques = tuple(Trait(each.name, "", effect) for each in held for effect in each.effects)
    source = Source(stored.power, stored.rating, "stored", gear.id, stored, techniques, _creates(held))
    own = [option for each in held for option in _borrowed(each, source)]
    known: Sequence[Lore] = trappings(state, stored.power) or _lore_of([], stored.power)
    return own + [
        each
        for lore in known
        for each in _of(lore, source)
        if not own or (source.makes_element and "element" in each.working.manner)
    ]


def _of_gear(state: State, figure: Figure, gear: Gear) -> Iterator[Option]:
    item = gear.item
    for stored in item.stores:
        yield from _of_stored(state, gear, stored)
    for power in [each.skill for each in item.having("Power Skill")]:
        held = _named(state, [each.stunt for each in item.having("Power Stunt")])
        held = [each for each in held if _serves(Held(each), power)]
        source = Source(power, 0, "item", gear.id, makes_element=_creates(held))
        yield from (option for each in held for option in _borrowed(each, source))
        yield from _of_power(state, source)
    for stunt in _named(state, [each.stunt for each in item.having("Spell Slot")]):
        for power in [each for each in figure.powers if _serves(Held(stunt), each)]:
            yield from _of(stunt, Source(power, sheet.rating(figure, power), "book", gear.id))


def has_any(state: State, figure: Figure) -> bool:
    """Whether it has anything that could give it a working."""
    for gear in figure.gear:
        if gear.item.stores or gear.item.improvements:
            return True
    has_a_vessel = state.spells and any(spell.creature for spell in state.spells)
    return bool(figure.powers or "cantrip" in figure.stunts.sorts or has_a_vessel)


def every(state: State, figure: Figure) -> Iterator[Option]:
    yield from _own(state, figure)
    for stunt in _named(state, [each.choice for each in stunts.knacks(figure, "cantrip")]):
        yield from _borrowed(stunt, Source(stunt.group, 0, "cantrip", "cantrip"))
    for gear in improvements.usable(figure):
        if gear.item.stores or gear.item.improvements:
            yield from _of_gear(state, figure, gear)
    for spell in state.spells:
        if spell.creature and (vessel := figure.owns(spell.vessel)) and improvements.works(vessel):
            yield from _own(state, spell.creature, Source("", 0, "bound", spell.vessel))


def options(state: State, figure: Figure) -> list[Option]:
    """Its defences too, which are not cast."""
    found: dict[str, Option] = {}
    for option in every(state, figure):
        found.setdefault(option.id, option)
    return list(found.values())


def technique(caster: Figure, source: Source, does: Procedure) -> Trait | None:
    """A magic user's stunt that bears on a casting: the caster's own, or one that is inscribed."""
    inscribed = (each for each in source.techniques if each.effect.does == does)
    return stunts.knack(caster, does) or next(inscribed, None)


def strikes(state: State, power: str) -> bool:
    """Whether anyone who has it can wound any foe with it."""
    return any(
        working.track == "Physical" and not (working.only or working.needs or "charged" in working.manner)
        for trapping in trappings(state, power)
        for working in trapping.workings
    )


def can_cast(state: State, figure: Figure) -> bool:
    """Any one power that it may use has a working besides its defences."""
    barred = sheet.barred(figure)
    for power in figure.powers:
        if power not in barred:
            return True
    return any(each.working.does != "defend" for each in every(state, figure))


def guards(state: State, figure: Figure, threats: Sequence[Guard], power: str = "") -> list[str]:
    """The powers with which its trappings and stunts let it defend. `power` is the one that it faces."""
    found = []
    for source in _usable(figure):
        wanted = {*threats, "own power"} if power == source.power else set(threats)
        workings = [each.working for each in _of_power(state, source) if each.working.guards]
        for stunt in _stunts_of(figure, source.power):
            workings += stunt.workings
        if any(not wanted.isdisjoint(each.guards) for each in workings):
            found.append(source.power)
    return found
