"""What a figure's special items do for it just now, and using one up."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from longtable.engine import Play
from longtable.games.anglerre.content import CONTENT, FIGURES
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.content.improving import WEAPON_SKILLS, is_power
from longtable.games.anglerre.content.items import SPECIAL, Improvement, ImprovementKind, Item
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.state import Figure, Gear, State
from longtable.kit.referee import tell

CHARGED, DRAINED = "Charged Item", "Out of Charges"
_AUGMENTS: dict[ImprovementKind, Effect] = {
    "Augment Alteration": Effect(amount=SPECIAL.augment, given=["power"], on=["manoeuvre"]),
    "Augment Attack": Effect(amount=SPECIAL.augment, given=["power"], on=["attack"]),
    "Augment Defence": Effect(amount=SPECIAL.augment, given=["power"], on=["defend", "block"]),
}


def renews(gear: Gear) -> bool:
    return any(each.renews for each in gear.item.stores)


def works(gear: Gear) -> bool:
    is_harmed = gear.is_broken or gear.quality_lost or gear.dropped is not None
    return not (is_harmed or gear.is_drained or gear.is_resting or gear.balks)


def usable(figure: Figure) -> list[Gear]:
    """What it carries whose powers are at its call."""
    return [gear for gear in figure.gear if works(gear)]


def use_up(play: Play[State], figure: Figure, gear: Gear) -> None:
    """One dose, one charge, or its one use of the scene."""
    item, charges = gear.item, gear.item.limitation("Charges")
    gear.is_resting = renews(gear)
    if gear.is_resting or not item.uses:
        return
    gear.used += 1
    if charges and charges.per and not gear.recharges_at:
        gear.recharges_at = play.state.seconds + FIGURES.times[f"a {charges.per}"]
    if gear.used >= item.uses and charges:
        gear.is_drained = True
        play.say(f"{gear.id} is out of charges.", rule="LOA-349", to=figure.audience)
    elif gear.used >= item.uses:
        figure.gear.remove(gear)
        tell(play, figure, f"has used the last of {gear.id}.", rule="LOA-083")


def amount(gear: Gear, kind: ImprovementKind) -> int:
    """How many of an improvement are working."""
    return gear.item.improved(kind) if gear.item.improvements and works(gear) else 0


def is_cut_off(figure: Figure, name: str) -> bool:
    """Whether a skill or a stunt of its own lies in an item that it cannot use."""
    if name not in figure.imbued:
        return False
    gear = figure.owns(figure.imbued[name])
    return gear is None or not works(gear)


def is_stranded(state: State, figure: Figure) -> bool:
    """A character who is an item goes nowhere without its bearer."""
    return bool(figure.bearer) and all(each.called != figure.bearer for each in state.attached(figure))


def ally_falls(state: State, ally: Figure) -> None:
    """Its improvements are lost to its patron for the rest of the scene."""
    patron = state.find(ally.patron)
    for gear in patron.gear if patron else ():
        gear.is_resting |= gear.item.ally == ally.called


# On rolls


class Gift(NamedTuple):
    name: str
    effect: Effect
    item: str = ""
    """The weapon that must be in use."""


def effects(figure: Figure, gear: Gear) -> Iterator[Gift]:
    for each in gear.item.improvements if works(gear) else ():
        yield from _effects(figure, gear.item, each)


def _effects(figure: Figure, item: Item, each: Improvement) -> Iterator[Gift]:
    """A weapon adds to its own skill when it is used, and magic to any other. Craft has to be claimed."""
    skill = each.instead or each.skill
    weapon = item.name * any(skill == form.used_with for form in [item] * item.is_weapon + _forms(item))
    when = each.says or "you are using it" * (not weapon and not item.is_magical)
    if each.kind == "Craftsmanship":
        yield Gift(item.name, Effect(amount=SPECIAL.craftsmanship, skills=[skill], when=when), weapon)
    elif each.kind == "Upgrade":
        is_general = item.is_magical and any(other.skill == skill for other in item.having("Craftsmanship"))
        bonus = SPECIAL.upgrade - SPECIAL.craftsmanship * is_general
        yield Gift(item.name, Effect(amount=bonus, skills=[skill], when=each.says or "it helps"), weapon)
    elif each.kind == "Alternate Skill Usage":
        has = [*figure.powers, *(power.skill for power in item.having("Power Skill"))]
        if each.skill in has or not is_power(each.skill, CONTENT.built_in):
            yield Gift(
                item.name, Effect(kind="substitute", use=each.skill, skills=[skill], when=when), weapon
            )
    elif each.kind == "Power Amplifier":
        yield Gift(item.name, Effect(amount=item.improvements.count(each), skills=[each.skill]))
    elif each.kind == "Countermagic":
        against = Effect(amount=1, skills=[each.skill] * bool(each.skill), given=["power", "against a power"])
        yield Gift(item.name, against)
        yield Gift(item.name, structs.replace(against, given=["power", "block"], when="it is against magic"))
    elif each.kind == "Power Battery":
        yield Gift(item.name, Effect(amount=MAGIC.battery, given=["power", "hits"], per="scene"))
        yield Gift(f"{item.name}'s reserve", Effect(amount=FIGURES.spin, given=["power", "hits"], per="day"))
    elif each.kind in _AUGMENTS:
        yield Gift(item.name, _AUGMENTS[each.kind])


def _forms(item: Item) -> list[Item]:
    """The weapons that it can be, besides any that it is."""
    skills = [
        each.skill or WEAPON_SKILLS[0] for each in item.having("Armed") if each.skill or not item.is_weapon
    ]
    skills += [each.skill for each in item.having("Additional Capability") if each.skill in WEAPON_SKILLS]
    return [
        structs.replace(item, kind="ranged", skill="", reach=SPECIAL.armed_reach)
        if skill == WEAPON_SKILLS[1]
        else structs.replace(item, kind="melee", skill="", reach=0)
        for skill in dict.fromkeys(skills)
        if not (item.is_weapon and skill == item.used_with)
    ]


def as_weapons(gear: Gear) -> list[Gear]:
    """What its improvements have made of it, each as that weapon."""
    is_ready, forms = gear.is_ready or not gear.item.is_weapon, _forms(gear.item) if works(gear) else []
    return [structs.replace(gear, item=form, is_ready=is_ready) for form in forms]


def larger(figure: Figure, item: str | None = None) -> int:
    """How many scales more than usual it reaches upwards with an item, or with the best that it has."""
    return max((amount(gear, "Maximization") for gear in figure.gear if item in (None, gear.id)), default=0)


# Protection and aspects


def stops(gear: Gear, *, only_magic: bool = False) -> int:
    item = gear.item
    added = item.stops - item.armour if item.improvements and works(gear) else 0
    return added * item.is_magical if only_magic else item.armour + added


def wards(gear: Gear) -> list[Grade]:
    """The consequences that its magic can take."""
    return gear.item.wards if gear.item.improvements and works(gear) else []


def aspects_of(gear: Gear) -> list[str]:
    item = gear.item
    if not (item.improvements or item.limitations):
        return []
    return [
        *[f"Rugged: {item.name}"] * (item.is_magical and bool(amount(gear, "Rugged"))),
        *(each.says for each in item.having("Intelligent")),
        *[DRAINED if gear.is_drained else CHARGED] * bool(item.limitation("Charges")),
        *[f"Attuned to {item.name}"] * bool(item.limitation("Attunement") and "Attunement" not in gear.balks),
    ]


def jolt(figure: Figure) -> None:
    """Its carrier has been hurt."""
    for gear in figure.gear:
        if gear.item.improvements and gear.is_primed and amount(gear, "Hair Trigger"):
            gear.trigger = gear.trigger or "jolted"
