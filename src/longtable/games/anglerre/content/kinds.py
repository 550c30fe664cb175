"""The kinds of entry in a library: what is a fault in each, and how it is summed up."""

from collections import Counter
from collections.abc import Sequence

from longtable.engine import Entries, Kind, Refused
from longtable.games.anglerre.content import budget, creatures, improving, magic
from longtable.games.anglerre.content.figures import FIGURES, TASKS
from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.shapes import (
    Advance,
    Build,
    Encounter,
    Foe,
    Hero,
    Race,
    Sheet,
    Skill,
    Stunt,
)
from longtable.games.anglerre.content.traps import Trap, trap_breaches, trap_words
from longtable.kit import an, count, listed, upper_first

MOST_FOES = 12
_WORN = ("armour", "shield")
_NEEDS = {
    "substitute": "skills",
    "ease": "sources",
    "procedure": "does",
    "unlock": "task",
    "stance": "says",
    "declare": "says",
    "boxes": "track",
    "soak": "track",
    "force": "mode",
    "complement": "use",
}


def _check_stunt(stunt: Stunt, entries: Entries) -> None:
    magic.check_workings(stunt)
    for effect in stunt.effects:
        is_open = effect.is_toggle or stunt.choice == "element"
        needed = "use" if effect.kind == "substitute" and not is_open else _NEEDS.get(effect.kind)
        if needed and needed != "skills" and not getattr(effect, needed):
            raise Refused(f"An effect of the kind `{effect.kind}` needs its `{needed}`.")
        if effect.task and effect.task not in TASKS:
            raise Refused(f"There is no task “{effect.task}”. Choose one of {listed(TASKS, 'or')}.")


def needs_words(stunt: Stunt) -> list[str]:
    one = [*stunt.needs_one, *[f"an aspect marked {stunt.or_aspect}"] * bool(stunt.or_aspect)]
    return [
        *stunt.needs,
        *[listed(one, "or")] * bool(one),
        *(count(number, f"other {group} stunt") for group, number in stunt.needs_others.items()),
        *(f"an aspect marked {kind}" for kind in stunt.needs_aspects),
        *[count(stunt.needs_powers, f"{stunt.group} skill")] * bool(stunt.needs_powers),
        *[f"{stunt.group} at {rung(stunt.needs_rating)}"] * bool(stunt.needs_rating),
    ]


def stunt_summary(stunt: Stunt, entries: Entries | None = None) -> str:
    needs = needs_words(stunt)
    benefits = len({effect.kind for effect in stunt.effects})
    is_cheap = stunt.group == "Custom" and benefits > max(len(needs), 1)
    return (
        f"{stunt.group}. {stunt.about}"
        + f" Needs {listed(needs)}." * bool(needs)
        + " The table plays this one: it has no effect on the dice." * (not (stunt.effects or stunt.workings))
        + f" Warning: {benefits} benefits call for about as many prerequisites." * is_cheap
    )


def item_words(item: Item) -> list[str]:
    """Its figures, less its price."""
    damage = item.damage + item.improved("Armed")
    return [
        *[f"+{damage} damage" + f" (+{item.both_hands} in both hands)" * bool(item.both_hands)]
        * bool(damage),
        *["two-handed"] * item.two_handed,
        *[f"range {item.reach}"] * bool(item.reach),
        *[f"force {item.force}, area {item.area}"] * bool(item.force),
        *[item.special or ""] * bool(item.special),
        *[f"ignores {item.ignores} armour"] * bool(item.ignores),
        *[f"stops {item.stops}"] * bool(item.stops),
        *[f"takes {an(listed(item.slots))} consequence"] * bool(item.slots),
        *[f"scale {item.scale}"] * bool(item.scale),
        *[f"packs to scale {item.packed_scale}"] * (item.packed_scale < item.scale),
        *(improving.improvement_words(item, each) for each in item.improvements),
        *map(improving.stored_words, item.stores),
        *[count(item.uses, "use")] * bool(item.uses and (item.stores or item.limitations)),
        *(
            "major " * each.major + each.kind + f" by the {each.per}" * bool(each.per)
            for each in item.limitations
        ),
    ]


def item_summary(item: Item, entries: Entries | None = None) -> str:
    price = f"{item.rolls} x " * (item.rolls > 1) + rung(item.price) + ", restricted" * item.restricted
    facts = ", ".join([*item_words(item), *item.aspects])
    return (
        f"{item.about} "
        + f"{upper_first(facts)}. " * bool(facts)
        + f"That is {count(item.points, 'advance' if item.stores else 'improvement')}. " * bool(item.points)
        + f"Costs {price}."
        + _warned(armour_warnings([item]))
    )


def armour_warnings(items: Sequence[Item]) -> list[str]:
    """Only one suit and one shield count at a time."""
    best = [max((each.stops for each in items if each.kind == kind), default=0) for kind in _WORN]
    total = sum(best) + sum(each.stops for each in items if each.kind not in _WORN)
    return [f"Armour that stops {total} lets few blows through."] * (total > FIGURES.sensible_armour)


def _sheet_armour(sheet: Sheet, entries: Entries) -> list[str]:
    return armour_warnings([entries.of("item")[name] for name in sheet.gear])


def _check_item(item: Item, entries: Entries) -> None:
    for breach in improving.breaches(item, entries):
        raise Refused(breach)


def _check_trap(trap: Trap, entries: Entries) -> None:
    for breach in trap_breaches(trap):
        raise Refused(breach)


def _trap_summary(trap: Trap, entries: Entries) -> str:
    return f"{trap.about} {trap_words(trap)} Costs {rung(trap.quality)}.".lstrip()


def _best(sheet: Sheet) -> str:
    return ", ".join(f"{name} {rating:+}" for name, rating in Counter(sheet.skills).most_common(3))


def _check_sheet(sheet: Sheet, entries: Entries) -> None:
    for what, names in ("aspect", [each.text.casefold() for each in sheet.aspects]), ("item", sheet.gear):
        if len(set(names)) < len(names):
            raise Refused(f"The same {what} is listed twice. Take one out.")


def _check_hero(hero: Hero, entries: Entries) -> None:
    _check_sheet(hero, entries)
    if not hero.waived and (
        found := [*budget.breaches(hero, entries), *improving.sheet_breaches(hero, entries)]
    ):
        raise Refused(f"{found[0]} Change that, or have the Story Teller waive the build rules.")


def _warned(found: list[str]) -> str:
    return f" Warning: {' '.join(found)}" * bool(found)


def _hero_summary(hero: Hero, entries: Entries) -> str:
    level = FIGURES.levels[hero.level]
    spent = f"{budget.points(hero.skills)} of {level.points + hero.earned} skill points"
    has = f"{len(hero.aspects)} of {level.aspects} aspects, {len(hero.stunts)} of {level.stunts} stunts"
    what = " ".join(filter(None, [hero.level, hero.race, hero.occupation]))
    return f"{what}: {_best(hero)}. {spent}, {has}, refresh {budget.refresh(hero)}." + _warned(
        [*budget.breaches(hero, entries), *_sheet_armour(hero, entries)]
    )


def foe_warnings(foe: Foe, entries: Entries) -> list[str]:
    pyramid = budget.pyramid_breaches(foe.skills) if foe.tier == "named" else ()
    is_too_good = foe.tier == "minions" and foe.quality > FIGURES.best_minion
    return [
        *pyramid,
        *budget.nature_breaches(foe, entries),
        *budget.stunt_breaches(foe, entries),
        *[f"Minions are at best {rung(FIGURES.best_minion)}."] * is_too_good,
        *_sheet_armour(foe, entries),
    ]


def _foe_summary(foe: Foe, entries: Entries) -> str:
    what = {
        "minions": f"{rung(foe.quality)} minions, for {foe.scope} conflicts",
        "thing": f"A thing of {rung(foe.quality)} quality",
    }.get(foe.tier, f"{foe.tier.title()}: {_best(foe)}, {count(foe.fate, 'Fate point')}")
    return f"{what}." + creatures.summary(foe, entries) + _warned(foe_warnings(foe, entries))


def _check_foe(foe: Foe, entries: Entries) -> None:
    _check_sheet(foe, entries)
    if foe.tier == "minions" and not foe.quality:
        raise Refused("Minions have a quality of at least 1, which is also their stress boxes.")


def _check_encounter(encounter: Encounter, entries: Entries) -> None:
    places = {zone.name: (zone.column, zone.row) for zone in encounter.zones}
    if len(set(places.values())) < len(encounter.zones):
        raise Refused("Two zones have the same name, or the same column and row.")
    for border in encounter.borders:
        if sum(abs(a - b) for a, b in zip(places[border.between], places[border.other], strict=True)) != 1:
            raise Refused(
                f"{border.between} and {border.other} are not side by side, so they have no border."
            )
    foes = sum(1 if entries.of("foe")[band.foe].tier == "minions" else band.count for band in encounter.foes)
    if foes > MOST_FOES:
        raise Refused(f"That is {foes} foes and groups of minions, and the most is {MOST_FOES}.")


def _encounter_summary(encounter: Encounter, entries: Entries) -> str:
    foes = listed(band.foe + f" ({band.count})" * (band.count > 1) for band in encounter.foes)
    return (
        f"A {encounter.conflict} conflict in {count(len(encounter.zones) or 1, 'zone')}: {foes or 'no foes'}."
    )


def _about(entry: Skill | Advance | Race, entries: Entries) -> str:
    return entry.about


def _build_summary(build: Build, entries: Entries) -> str:
    return f"{build.occupation}. {build.about} {listed(build.skills)}."


KINDS = [
    Kind(id="skill", title="Skill", plural="Skills", shape=Skill, summary=_about),
    Kind(id="advance", title="Companion advance", plural="Companion advances", shape=Advance, summary=_about),
    Kind(id="stunt", title="Stunt", plural="Stunts", shape=Stunt, check=_check_stunt, summary=stunt_summary),
    *magic.KINDS,
    Kind(id="item", title="Item", plural="Gear", shape=Item, check=_check_item, summary=item_summary),
    Kind(id="trap", title="Trap", plural="Traps", shape=Trap, check=_check_trap, summary=_trap_summary),
    Kind(id="race", title="Race", plural="Races", shape=Race, summary=_about),
    Kind(id="build", title="Build", plural="Occupations", shape=Build, summary=_build_summary),
    Kind(id="hero", title="Hero", plural="Heroes", shape=Hero, check=_check_hero, summary=_hero_summary),
    Kind(id="foe", title="Foe", plural="Foes", shape=Foe, check=_check_foe, summary=_foe_summary),
    Kind(
        id="encounter",
        title="Encounter",
        plural="Encounters",
        shape=Encounter,
        check=_check_encounter,
        summary=_encounter_summary,
        played_in="encounter",
    ),
]
