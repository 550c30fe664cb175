"""What a figure can attack with, and how far each of those reaches."""

from collections.abc import Sequence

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
_DELIVERIES: dict[str, list[Fact]] = {"melee": ["melee"], "thrown": ["thrown", "missile"]}
_AIMS = {"Intimidation": "frighten", "Deceit": "deceive", "Rapport": "charm"}


class Means(Struct, frozen=True):
    """A way to attack."""

    id: str
    skill: str
    gear: Gear | None = None
    both_hands: bool = False
    limb: anatomy.Limb | None = None
    track: Track = "Physical"

    @property
    def damage(self) -> int:
        if not self.gear:
            return 0
        item = self.gear.item
        armed = improvements.amount(self.gear, "Armed") if item.improvements else 0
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
        if not self.gear:
            return ["physical", "missile" if self.limb and self.limb.is_ranged else "melee"]
        item = self.gear.item
        facts: list[Fact] = ["physical", *_DELIVERIES.get(item.kind, ["missile"]), "armed"]
        if item.name == IMPROVISED.name:
            facts.append("improvised")
        if self.both_hands:
            facts.append("two-handed")
        if item.hafted:
            facts.append("axe or hammer")
        return facts


BEST = Means("The best I have", "")
_WORDS = tuple(Means(f"{words} ({skill})", skill, track="Composure") for skill, words in _SOCIAL.items())
_FISTS = Means("Fists", "Fists")
_AGAINST_THINGS = (Means("Brute force (Might)", "Might"), Means("Ramming (Drive)", "Drive"))


def means_of(state: State, figure: Figure, skills: Sequence[str] = ()) -> list[Means]:
    """With any `skills`, only those that use one."""
    return [*blows_of(state, figure, skills), *words_of(figure, skills)]


def words_of(figure: Figure, skills: Sequence[str] = ()) -> Sequence[Means]:
    if figure.is_infinitesimal or (figure.part and not sheet.boxes(figure, "Composure")):
        return ()
    return _allowed(figure, _WORDS, skills)


def blows_of(state: State, figure: Figure, skills: Sequence[str] = ()) -> Sequence[Means]:
    is_a_fight = not state.conflict or state.conflict.kind == "physical"
    if not is_a_fight or figure.is_infinitesimal or figure.is_made("intangible"):
        return ()
    return _allowed(figure, _naturals(figure) + ([] if figure.part else _arms(state, figure)), skills)


def _allowed(figure: Figure, every: Sequence[Means], skills: Sequence[str]) -> Sequence[Means]:
    barred, struck = sheet.barred(figure), figure.posture.struck
    if not (barred or struck or skills or figure.gaze):
        return every
    found = []
    for means in every:
        if (
            means.skill not in barred
            and (not skills or means.skill in skills)
            and (not figure.gaze or means.skill == "Intimidation")
            and (not struck or place_of(figure, means) not in ("", *struck))
        ):
            found.append(means)
    return found


def _naturals(figure: Figure) -> list[Means]:
    found = []
    for limb in anatomy.limbs(figure):
        if not (limb.is_ranged and aspects.named(figure, aftermath.OUT_OF_AMMUNITION)):
            track: Track = "Composure" if limb.skill in _SOCIAL else "Physical"
            found.append(Means(limb.name, limb.skill, limb=limb, track=track))
    return found


def place_of(figure: Figure, means: Means) -> str:
    """Its place among a creature's several attacks. With none, it can only be the turn's one attack."""
    if means.limb:
        return means.id
    if not (figure.naturals or "limb" in figure.stunts.sorts):
        return ""
    tails = [each.name for each in stunts.knacks(figure, "limb") if each.effect.mode == "besides"]
    is_skilled = figure.skills.get(means.skill, 0) > 0 and bool(figure.naturals or tails)
    if means.gear:
        return _ORDINARY * (is_skilled and means.gear.item is not IMPROVISED)
    if not (is_skilled and means.skill == "Fists"):
        return ""
    has_claws = any(limb.skill == "Fists" for limb in anatomy.limbs(figure) if limb.stunt not in tails)
    return _ORDINARY * (not has_claws)


def _arms(state: State, figure: Figure) -> list[Means]:
    found, improved = [], []
    for gear in figure.gear:
        item = gear.item
        if item.is_weapon and item.special not in areas.RUINS and not (gear.is_broken or gear.is_empty):
            found.append(Means(item.name, item.used_with, gear, item.two_handed))
            if item.both_hands:
                found.append(Means(f"{item.name}, in both hands", item.used_with, gear, True))
        if item.improvements:
            improved += improvements.as_weapons(gear)
    for gear in improved:
        item = gear.item
        found.append(Means(f"{gear.id}, as {an(item.kind)} weapon", item.used_with, gear, item.two_handed))
    found.append(_FISTS)
    if not figure.owns(IMPROVISED.name):
        found.append(Means(IMPROVISED.name, "Melee Weapons", Gear(item=IMPROVISED)))
    if state.things:
        found += _AGAINST_THINGS
    return found


def reach(figure: Figure, means: Means, *, is_plain: bool = False) -> int:
    if means.limb and means.limb.is_ranged:
        return FIGURES.creatures.natural_reach
    if not means.gear:
        return FIGURES.earshot if means.track == "Composure" else 0
    most = means.gear.item.reach
    for trait in stunts.traits(figure, "range") if "range" in figure.stunts.sorts and not is_plain else ():
        if means.skill in trait.effect.skills and set(trait.effect.given) <= set(means.facts):
            most += trait.effect.amount
    return most
