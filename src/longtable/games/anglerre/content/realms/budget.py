"""The rules of building an organization. Each breach is a sentence that says what to change."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from longtable.engine import Entries
from longtable.games.anglerre.content.budget import pyramid_breaches
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.figures import FIGURES
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.shapes import Chosen, Organization, RealmStunt
from longtable.games.anglerre.content.workings import family
from longtable.kit import an, count, listed

SKILL, STUNT, QUALITY = "organization-skill", "organization-stunt", "holding-quality"


def ratings(sheet: Organization) -> dict[str, int]:
    return {each.id: each.rating for each in sheet.skills}


def spent(sheet: Organization) -> int:
    return sum(each.rating for each in sheet.skills) + len(sheet.qualities)


def allowance(sheet: Organization) -> int:
    return REALMS.points_a_scale * sheet.scale + sheet.earned


def refresh(sheet: Organization) -> int:
    return FIGURES.refresh + sheet.extra_refresh - len(sheet.stunts)


def size_words(scale: int) -> str:
    return f"{FIGURES.creatures.scales[scale]} (scale {scale})"


def boxes(skills: Mapping[str, int], stunts: Sequence[RealmStunt], track: Track) -> int:
    best = max((skills[name] for name in skills if family(name) in REALMS.box_skills[track]), default=0)
    edges = [edge for stunt in stunts for edge in stunt.edges]
    return FIGURES.boxes + best + sum(e.amount for e in edges if (e.kind, e.track) == ("boxes", track))


def faults(sheet: Organization, entries: Entries) -> Iterator[str]:
    """What makes no sense, and so cannot be waived."""
    for what, names in (
        ("region", sheet.regions),
        ("skill", [each.id for each in sheet.skills]),
        ("aspect", [each.text for each in sheet.aspects] + [sheet.past] * bool(sheet.past)),
        ("quality", sheet.qualities),
        ("leader", [each.name for each in sheet.notables]),
        ("unit", [each.name for each in sheet.troops]),
    ):
        for name in [name for name in names if Counter(map(str.casefold, names))[name.casefold()] > 1]:
            yield f"The {what} {name} is listed twice. Take one out."
    for each in sheet.skills:
        by = entries.of(SKILL)[each.skill].by
        if by == "region" and each.of not in sheet.regions:
            yield f"{each.skill} needs one of its regions: {listed(sheet.regions, 'or')}."
        elif each.of and not by:
            yield f"{each.skill} has no region or type. Take out “{each.of}”."
    for site in [each for each in sheet.sites if each not in sheet.regions]:
        yield f"The holding stands in {site}, which is not one of its regions."
    if sheet.past and not any(entries.of(QUALITY)[name].has_a_past for name in sheet.qualities):
        yield "Only an Ancient holding has an aspect of its past."


def unmet(taken: Chosen, sheet: Organization, entries: Entries) -> Iterator[str]:
    """What a sheet lacks for one of its stunts."""
    stunt = entries.of(STUNT)[taken.stunt]
    others = [entries.of(STUNT)[each.stunt] for each in sheet.stunts if each.stunt != stunt.name]
    yield from (name for name in stunt.needs if all(each.name != name for each in others))
    if sum(each.skill == stunt.skill for each in others) < stunt.needs_others:
        yield count(stunt.needs_others, f"other {stunt.skill} stunt")
    if entries.of(SKILL)[stunt.skill].barred and all(each.skill != stunt.skill for each in sheet.skills):
        yield f"the skill {stunt.skill}"
    if stunt.choice == "region" and taken.choice not in sheet.regions:
        yield "one of its regions as its choice"
    elif stunt.choice == "aspect" and all(each.secret or each.text != taken.choice for each in sheet.aspects):
        yield "one of its open aspects as its choice"
    elif stunt.choice and not taken.choice:
        yield f"{an(stunt.choice.lower())} as its choice"


def stunt_breaches(sheet: Organization, entries: Entries) -> Iterator[str]:
    times = Counter(each.stunt for each in sheet.stunts)
    for taken in sheet.stunts:
        stunt = entries.of(STUNT)[taken.stunt]
        if lacks := list(unmet(taken, sheet, entries)):
            yield f"{stunt.name} needs {listed(lacks)}."
        if times[stunt.name] > (most := sheet.scale if stunt.repeats and not stunt.choice else 1) and (
            not (stunt.repeats and stunt.choice) or sheet.stunts.count(taken) > 1
        ):
            yield f"{stunt.name} can be taken only {'once' if most == 1 else f'{most} times'} like that."
    if refresh(sheet) < 0:
        yield f"That is {len(sheet.stunts)} stunts, which takes its refresh below 0."


def breaches(sheet: Organization, entries: Entries) -> Iterator[str]:
    if spent(sheet) > allowance(sheet):
        yield f"That is {spent(sheet)} skill points, and scale {sheet.scale} has {allowance(sheet)}."
    yield from pyramid_breaches(ratings(sheet))
    if len(sheet.aspects) > sheet.scale:
        yield f"That is {len(sheet.aspects)} aspects, and scale {sheet.scale} has {sheet.scale}."
    yield from stunt_breaches(sheet, entries)
