"""The limits on an item's improvements, and how each is put in words."""

from collections import Counter
from collections.abc import Iterator

from longtable.engine import Entries
from longtable.games.anglerre.content import budget
from longtable.games.anglerre.content.items import SPECIAL, Improvement, Item, Stored
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.shapes import Ally, Sheet, Stunt
from longtable.kit import count, listed

WEAPON_SKILLS = ("Melee Weapons", "Ranged Weapons")
CASTERS = "Magic User"
_INSCRIBABLE = (
    "casts on a zone",
    "casts afar",
    "casts for longer",
    "casts on more",
    "casts subtly",
    "out of scale",
)
"""The stunts of a magic user that shape one casting."""
_NEEDS = {
    "skill": "a skill",
    "power": "a power",
    "instead": "the skill that it stands in for",
    "stunt": "a stunt",
    "advance": "an advance",
    "says": "a few words on what it does",
}


def is_power(name: str, entries: Entries) -> bool:
    return name in entries.of("skill") and bool(entries.of("skill")[name].power)


def is_stunt_of(stunt: Stunt, power: str) -> bool:
    """A stunt of Elements is one of each element."""
    return stunt.group in (power, power.partition(" (")[0])


def is_power_stunt(stunt: Stunt, entries: Entries) -> bool:
    return is_power(stunt.group, entries) and not _gives_an_item(stunt)


def _gives_an_item(stunt: Stunt) -> bool:
    return "device" in stunt.by_sort


def may_be_stored(stunt: Stunt, power: str, form: str) -> bool:
    is_a_casters = form == "inscription" and stunt.group == CASTERS
    is_a_casters &= any(each.does in _INSCRIBABLE for each in stunt.effects)
    return (is_stunt_of(stunt, power) or is_a_casters) and not _gives_an_item(stunt)


def breaches(item: Item, entries: Entries) -> Iterator[str]:
    """An item of the Story Teller's own making has no limits, but must still say what it does."""
    for each in item.improvements:
        yield from _lacks(each, entries)
    for stored in item.stores:
        yield from _stored_breaches(stored, entries)
    if len({each.kind for each in item.limitations}) < len(item.limitations):
        yield "The same limitation is listed twice. Take one out."
    if not item.ad_hoc:
        yield from _too_many(item)
        yield from _armour_breaches(item)
        yield from _magic_breaches(item, entries)


def _lacks(each: Improvement, entries: Entries) -> Iterator[str]:
    for need in SPECIAL.kinds[each.kind].needs:
        if not (is_power(each.skill, entries) if need == "power" else getattr(each, need)):
            yield f"{each.kind} needs {_NEEDS[need]}."
    if each.kind == "Armed" and each.skill not in ("", *WEAPON_SKILLS):
        yield f"Armed is used with {listed(WEAPON_SKILLS, 'or')}."
    if each.kind == "Alternate Skill Usage" and each.skill == each.instead:
        yield f"{each.skill} cannot stand in for itself."
    if (
        each.kind == "Spell Slot"
        and each.stunt
        and not is_power_stunt(entries.of("stunt")[each.stunt], entries)
    ):
        yield f"A Spell Slot holds a power's stunt, and {each.stunt} is not one."


def _stored_breaches(stored: Stored, entries: Entries) -> Iterator[str]:
    if not is_power(stored.power, entries):
        yield f"{stored.power} is not a power, so it cannot be stored."
    for name in stored.stunts:
        if not may_be_stored(entries.of("stunt")[name], stored.power, stored.form):
            yield f"{name} is not a stunt of {stored.power}."
    if stored.form != "inscription" and stored.manipulations:
        yield "Only an inscription holds manipulations."


def _too_many(item: Item) -> Iterator[str]:
    for (name, chosen), times in Counter(
        (each.kind, each.skill or each.stunt) for each in item.improvements
    ).items():
        kind = SPECIAL.kinds[name]
        most = (item.is_magical and kind.most_by_magic) or kind.most
        if most and times > most:
            yield (
                f"{name} can be taken only {'once' if most == 1 else count(most, 'time')}"
                + f" for {chosen}" * bool(chosen)
                + "."
            )


def _armour_breaches(item: Item) -> Iterator[str]:
    armoured = item.having("Armoured")
    if (spent := sum(map(item.cost_of, armoured))) > SPECIAL.most_armoured:
        yield f"That is {spent} improvements on Armoured, and the most is {SPECIAL.most_armoured}."
    if item.is_magical:
        return
    if any(each.grade for each in armoured):
        yield "Only magic buys a consequence with Armoured."
    if item.kind == "shield" and spent > 1:
        yield "Craft adds only 1 to a shield's armour."
    if item.kind == "armour" and spent > item.armour:
        yield f"Craft can at most double what armour stops, and this stops {item.armour}."


def _magic_breaches(item: Item, entries: Entries) -> Iterator[str]:
    for each in [*item.having("Craftsmanship"), *item.having("Upgrade")]:
        if is_power(each.skill, entries):
            yield f"{name_of(item, each)} cannot add to a power. Power Amplifier does."
    for each in item.having("Power Stunt"):
        stunt = entries.of("stunt").get(each.stunt)
        if stunt and not any(is_stunt_of(stunt, power.skill) for power in item.having("Power Skill")):
            yield f"{each.stunt} needs the item to have its power, as a Power Skill."
    if item.is_magical and item.improved("Miniaturization") and item.scale > SPECIAL.most_shrunk:
        yield f"Magic shrinks nothing above scale {SPECIAL.most_shrunk}, and this is scale {item.scale}."
    advances = Counter(each.advance for each in item.having("Companion Advance") if each.advance)
    if advances and not item.improved("Intelligent"):
        yield "Only an Intelligent item can take companion advances."
    for name, times in advances.items():
        advance = entries.of("advance")[name]
        if advance.gives in ("numbers", "summons", "variety", "stunt"):
            yield f"An item cannot take {name}."
        elif times > advance.most:
            yield f"{name} can be taken only {count(advance.most, 'time')}."


def mind_of(item: Item) -> Ally:
    """An Intelligent item, as a companion."""
    return Ally(
        name=item.name,
        about=item.about,
        scopes=["physical" if item.is_weapon else "mental"],
        advances=[each.advance for each in item.having("Companion Advance")],
    )


def will_of(item: Item, entries: Entries) -> int:
    """What it resists with: its best skill if it has a mind, and else its quality."""
    return budget.company(mind_of(item), entries).quality if item.improved("Intelligent") else item.quality


def sheet_breaches(sheet: Sheet, entries: Entries) -> Iterator[str]:
    """Items that lean on stunts which the sheet lacks, or on more than they give."""
    paid = sum((Counter(entries.of("item")[name].paid_by) for name in sheet.gear), Counter[str]())
    for name, points in paid.items():
        effects = [each for each in entries.of("stunt")[name].effects if each.kind in ("device", "ally")]
        given = sum(each.amount + bool(each.use) for each in effects) * sum(
            taken.stunt == name for taken in sheet.stunts
        )
        if points > given:
            yield f"The gear takes {count(points, 'improvement')} from {name}, and the sheet has {given}."


def name_of(item: Item, each: Improvement) -> str:
    return (item.is_magical and SPECIAL.kinds[each.kind].by_magic) or each.kind


def improvement_words(item: Item, each: Improvement) -> str:
    skill = f"{each.skill} for {each.instead}" if each.instead else each.skill
    details = ", ".join(filter(None, [skill, each.stunt, each.advance, each.grade, each.says]))
    return name_of(item, each) + f" ({details})" * bool(details)


def stored_words(stored: Stored) -> str:
    holds = [
        *stored.stunts,
        *[count(stored.manipulations, "manipulation")] * bool(stored.manipulations),
        *[f"{count(stored.fate, 'Fate point')} paid"] * bool(stored.fate),
    ]
    return (
        f"{stored.form} of {stored.power} at {rung(stored.rating)}"
        + f" with {listed(holds)}" * bool(holds)
        + ", once a scene" * stored.renews
    )
