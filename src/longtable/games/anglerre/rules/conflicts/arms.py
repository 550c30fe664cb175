"""What a figure can attack with, and how far each of those reaches."""

from collections.abc import Iterator

from msgspec import Struct

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact, Track
from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.rules.basics import aspects, sheet, stunts
from longtable.games.anglerre.rules.conflicts import areas
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.rolling import aftermath
from longtable.games.anglerre.state import Figure, Gear, State
from longtable.kit import an

IMPROVISED = Item(name="Improvised weapon", kind="melee", damage=FIGURES.improvised_damage)
_ORDINARY = "a weapon"
_SOCIAL = {"Intimidation": "Threats", "Deceit": "Lies", "Rapport": "Charm"}
_AIMS = {"Intimidation": "frighten", "Deceit": "deceive", "Rapport": "charm"}


class Means(Struct, frozen=True):
    """A way to attack."""

    id: str
    skill: str
    gear: Gear | None = None
    both_hands: bool = False
    limb: anatomy.Limb | None = None

    @property
    def track(self) -> Track:
        return "Composure" if self.skill in _SOCIAL and not self.gear else "Physical"

    @property
    def damage(self) -> int:
        if not self.gear:
            return 0
        item = self.gear.item
        armed = improvements.amount(self.gear, "Armed")
        return (item.both_hands if self.both_hands and item.both_hands else item.damage) + armed

    @property
    def label(self) -> str:
        return f"{self.id} (+{self.damage})" if self.damage else self.id

    def deed(self, target: Figure) -> str:
        """What using it is called in the log."""
        if self.track == "Composure" and not self.limb:
            return f"tries to {_AIMS[self.skill]} {target.label}"
        return f"attacks {target.label} with {self.id if self.gear or self.limb else self.skill}"

    @property
    def facts(self) -> list[Fact]:
        if self.track == "Composure":
            return ["social"]
        item = self.gear.item if self.gear else None
        is_spat = self.limb is not None and self.limb.is_ranged
        about: dict[Fact, object] = {
            "physical": True,
            "melee": item.kind == "melee" if item else not is_spat,
            "thrown": item and item.kind == "thrown",
            "missile": item.kind != "melee" if item else is_spat,
            "armed": item,
            "improvised": item and item.name == IMPROVISED.name,
            "two-handed": self.both_hands,
            "axe or hammer": item and item.hafted,
        }
        return [fact for fact in about if about[fact]]


BEST = Means("The best I have", "")
_WORDS = [Means(f"{words} ({skill})", skill) for skill, words in _SOCIAL.items()]


def means_of(state: State, figure: Figure) -> list[Means]:
    if figure.is_infinitesimal:
        return []
    found = list(_WORDS)
    if figure.part and not sheet.boxes(figure, "Composure"):
        found = []
    if (not state.conflict or state.conflict.kind == "physical") and not figure.is_made("intangible"):
        found[:0] = [*_naturals(figure), *(() if figure.part else _arms(state, figure))]
    if struck := figure.posture.struck:
        found = [each for each in found if place_of(figure, each) not in ("", *struck)]
    barred = sheet.barred(figure)
    return [
        each
        for each in found
        if each.skill not in barred and (not figure.gaze or each.skill == "Intimidation")
    ]


def _naturals(figure: Figure) -> Iterator[Means]:
    for limb in anatomy.limbs(figure):
        if not (limb.is_ranged and aspects.named(figure, aftermath.OUT_OF_AMMUNITION)):
            yield Means(limb.name, limb.skill, limb=limb)


def place_of(figure: Figure, means: Means) -> str:
    """Its place among a creature's several attacks. With none, it can only be the turn's one attack."""
    if means.limb:
        return means.id
    tails = [each.name for each in stunts.knacks(figure, "limb") if each.effect.mode == "besides"]
    is_skilled = figure.skills.get(means.skill, 0) > 0 and bool(figure.naturals or tails)
    if means.gear:
        return _ORDINARY * (is_skilled and means.gear.item is not IMPROVISED)
    if not (is_skilled and means.skill == "Fists"):
        return ""
    has_claws = any(limb.skill == "Fists" for limb in anatomy.limbs(figure) if limb.stunt not in tails)
    return _ORDINARY * (not has_claws)


def _arms(state: State, figure: Figure) -> Iterator[Means]:
    for gear in figure.gear:
        item = gear.item
        if item.is_weapon and item.special not in areas.RUINS and not (gear.is_broken or gear.is_empty):
            yield Means(item.name, item.used_with, gear, item.two_handed)
            if item.both_hands:
                yield Means(f"{item.name}, in both hands", item.used_with, gear, True)
    for gear in improvements.arms(figure):
        yield Means(
            f"{gear.id}, as {an(gear.item.kind)} weapon", gear.item.used_with, gear, gear.item.two_handed
        )
    yield Means("Fists", "Fists")
    if not figure.owns(IMPROVISED.name):
        yield Means(IMPROVISED.name, "Melee Weapons", Gear(item=IMPROVISED))
    if state.things:
        yield from (
            Means(f"{words} ({skill})", skill)
            for skill, words in {"Might": "Brute force", "Drive": "Ramming"}.items()
        )


def reach(figure: Figure, means: Means, *, is_plain: bool = False) -> int:
    if means.limb and means.limb.is_ranged:
        return FIGURES.creatures.natural_reach
    if not means.gear:
        return FIGURES.earshot if means.track == "Composure" else 0
    most = means.gear.item.reach
    for trait in () if is_plain else stunts.traits(figure, "range"):
        if means.skill in trait.effect.skills and set(trait.effect.given) <= set(means.facts):
            most += trait.effect.amount
    return most
