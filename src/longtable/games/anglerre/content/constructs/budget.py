"""The rules of building a construct. Each breach is a sentence that says what to change."""

from collections import Counter
from collections.abc import Iterator

from longtable.engine import Entries
from longtable.games.anglerre.content import budget
from longtable.games.anglerre.content.constructs.figures import DOCKS, HARDENED, RANGED, SYSTEMS, YARD
from longtable.games.anglerre.content.constructs.shapes import Construct, Fitted, Fitting, Theme, Upgrade
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.figures import FIGURES
from longtable.games.anglerre.content.ladder import rung
from longtable.kit import an, count, listed, upper_first

_ASPECTS: dict[Theme, str] = {
    "plain": "an aspect that explains it",
    "magical": "an aspect marked magical",
    "weapon": "an aspect marked weapon",
}


def size_words(scale: int, is_advanced: bool = False) -> str:
    return f"{YARD.sizes[scale].name} ({scale})" + " advanced" * is_advanced


def spent(sheet: Construct) -> int:
    return sum(each.rating for each in sheet.skills)


def ceiling(sheet: Construct) -> int:
    """The most that it can be improved to at its scale."""
    larger = YARD.sizes.get(sheet.scale + 1)
    return larger.points[sheet.advanced] if larger else YARD.most_points


def allowance(sheet: Construct) -> int:
    return min(YARD.sizes[sheet.scale].points[sheet.advanced] + sheet.earned, ceiling(sheet))


def rated(sheet: Construct, skill: str) -> int:
    best = 0
    for each in sheet.skills:
        if each.skill == skill and each.rating > best:
            best = each.rating
    return best


def free_stunts(sheet: Construct) -> int:
    """Those that a player's construct has besides the ones that cost refresh."""
    return rated(sheet, SYSTEMS) * (sheet.scale >= YARD.systems_from)


def refresh(sheet: Construct) -> int:
    paid = len(sheet.stunts) - min(sheet.bonus, free_stunts(sheet))
    return FIGURES.refresh + sheet.extra_refresh - max(paid, 0)


def usual_boxes(sheet: Construct, entries: Entries, track: Track) -> int:
    total = YARD.sizes[sheet.scale].boxes + (rated(sheet, HARDENED) if track == "Physical" else 0)
    for name in sheet.stunts:
        for effect in entries.of("upgrade")[name].effects:
            if effect.kind == "boxes" and effect.track == track:
                total += effect.amount
    return total


def boxes(sheet: Construct, entries: Entries, track: Track) -> int:
    return (sheet.structural if track == "Physical" else sheet.morale) or usual_boxes(sheet, entries, track)


def _lacks_aspect(theme: Theme | None, sheet: Construct) -> list[str]:
    if theme is None or any(theme in ("plain", each.theme) for each in sheet.aspects):
        return []
    return [_ASPECTS[theme]]


def unmet(stunt: Upgrade, sheet: Construct, entries: Entries) -> list[str]:
    """What a sheet lacks for a stunt, which may be on it already."""
    others = [entries.of("upgrade")[name] for name in sheet.stunts if name != stunt.name]
    names = [each.name for each in others]
    needs = [*stunt.needs, *(stunt.ship_needs if sheet.build == "ship" else ())]
    return [
        *[stunt.skill] * bool(stunt.skill and not rated(sheet, stunt.skill)),
        *["a combined unit"] * (not stunt.skill and not sheet.combined),
        *(name for name in needs if name not in names),
        *[count(stunt.needs_others, f"other {stunt.skill} stunt")]
        * (sum(each.skill == stunt.skill for each in others) < stunt.needs_others),
        *_lacks_aspect(stunt.needs_aspect, sheet),
        *[f"a scale of {stunt.needs_scale}"] * (sheet.scale < stunt.needs_scale),
        *["an advanced construct"] * (stunt.needs_advanced and not sheet.advanced),
        *[f"{an(listed(stunt.builds, 'or'))}"] * bool(stunt.builds and sheet.build not in stunt.builds),
        *(f"no {name} beside it" for name in names if name in stunt.excludes),
    ]


def cap_of(fitting: Fitting, sheet: Construct) -> int:
    """0 for none."""
    return (fitting.vessel_cap if sheet.build in ("ship", "flier") else 0) or fitting.cap


def _skill_breaches(fitted: Fitted, sheet: Construct, entries: Entries) -> Iterator[str]:
    fitting: Fitting = entries.of("fitting")[fitted.skill]
    same = [each for each in sheet.skills if each.skill == fitted.skill]
    if 0 < cap_of(fitting, sheet) < fitted.rating:
        yield f"{fitting.name} can be {rung(cap_of(fitting, sheet))} at most here."
    if 0 < fitting.most < len(same):
        yield f"{fitting.name} can be taken only {'once' if fitting.most == 1 else f'{fitting.most} times'}."
    if fitting.choices and fitted.choice not in fitting.choices:
        yield f"{fitting.name} must be for {listed(fitting.choices, 'or')}."
    elif fitting.choices and sum(each.choice == fitted.choice for each in same) > 1:
        yield f"{fitting.name} can be taken only once for {fitted.choice}."
    needs = [name for name in fitting.needs if name != SYSTEMS or sheet.scale >= YARD.systems_from]
    lacks = [*(name for name in needs if not rated(sheet, name)), *_lacks_aspect(fitting.needs_aspect, sheet)]
    if lacks:
        yield f"{fitting.name} needs {listed(lacks)}."


def required(sheet: Construct) -> list[str]:
    return [
        *filter(None, [YARD.moves_by.get(sheet.build)]),
        *[SYSTEMS] * (sheet.scale >= YARD.systems_from),
        *[DOCKS] * (sheet.scale >= YARD.docks_from),
    ]


def _breaches(sheet: Construct, entries: Entries) -> Iterator[str]:
    what = (
        f"{upper_first(an(size_words(sheet.scale, sheet.advanced)))} {sheet.build.replace('troops', 'unit')}"
    )
    if spent(sheet) > allowance(sheet):
        yield f"{what} has {allowance(sheet)} skill points, and this spends {spent(sheet)}."
    yield from (f"{what} must have {skill}." for skill in required(sheet) if not rated(sheet, skill))
    if rated(sheet, SYSTEMS) and sheet.scale < YARD.systems_from and sheet.build != "party":
        yield f"{what} is too small for Systems, and counts as {rung(YARD.small_systems)} without it."
    for fitted in sheet.skills:
        yield from _skill_breaches(fitted, sheet, entries)
    if len(sheet.aspects) > sheet.scale and sheet.build != "party":
        yield f"{what} has {sheet.scale} aspects at most."
    for name, times in Counter(sheet.stunts).items():
        stunt: Upgrade = entries.of("upgrade")[name]
        if lacks := unmet(stunt, sheet, entries):
            yield f"{name} needs {listed(lacks)}."
        if times > stunt.most:
            yield f"{name} can be taken only {'once' if stunt.most == 1 else f'{stunt.most} times'}."
    if sheet.bonus > free_stunts(sheet):
        yield f"Its Systems give it {count(free_stunts(sheet), 'free stunt')}, not {sheet.bonus}."
    if refresh(sheet) < 0:
        yield f"{count(len(sheet.stunts), 'stunt')} would take its refresh below 0."


def breaches(sheet: Construct, entries: Entries, *, pyramid: bool = True) -> list[str]:
    ratings = {str(n): each.rating for n, each in enumerate(sheet.skills) if pyramid}
    return list(dict.fromkeys([*_breaches(sheet, entries), *budget.pyramid_breaches(ratings)]))


def advice(sheet: Construct, entries: Entries) -> list[str]:
    """What the book only recommends."""
    guns = sum(each.rating for each in sheet.skills if each.skill == RANGED)
    perks = [perk.does for name in sheet.stunts for perk in entries.of("upgrade")[name].perks]
    is_overgunned = sheet.build == "ship" and guns > YARD.vessel_guns and "broadsides" not in perks
    return [
        f"A ship without Cannon or magic seldom has over {rung(YARD.vessel_guns)} {RANGED}."
    ] * is_overgunned


def restricted(sheet: Construct, entries: Entries) -> list[str]:
    found = [entries.of("fitting")[each.skill] for each in sheet.skills]
    found += [entries.of("upgrade")[name] for name in sheet.stunts]
    return list(dict.fromkeys(each.name for each in found if each.restricted))
