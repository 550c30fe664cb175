"""The rules of building a character or a companion. Each breach is a sentence that says what to change."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from longtable.engine import Entries
from longtable.games.anglerre.content import creatures
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.content.figures import FIGURES
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.content.shapes import Advance, Ally, Destiny, Hero, Level, Sheet, Stunt, Taken
from longtable.games.anglerre.content.workings import family
from longtable.kit import an, count, listed

POWER, PARAGON, CHAMPION = "Power", "Paragon", "Divine Champion"
_ADVANCES_AGAIN = 3
"""What taking an ally's stunt again adds to that ally."""
_ALLIES_A_TIME = 3


def points(skills: Mapping[str, int]) -> int:
    return sum(rating for rating in skills.values() if rating > 0)


def peak(skills: Mapping[str, int]) -> int:
    return max(skills.values(), default=0)


def pyramid_breaches(skills: Mapping[str, int]) -> Iterator[str]:
    levels = Counter(skills.values())
    for rating in range(peak(skills), 1, -1):
        if levels[rating] and levels[rating - 1] <= levels[rating]:
            above, below = count(levels[rating], "skill"), levels[rating - 1]
            yield (
                f"The pyramid has {above} at {rung(rating)}, "
                f"so it needs more at {rung(rating - 1)} than {below}."
            )


def cheapest_pyramid(skills: Mapping[str, int]) -> int:
    """The points of the least legal pyramid that has these skills in it."""
    levels, above, total = Counter(skills.values()), 0, 0
    for rating in range(peak(skills), 0, -1):
        above = max(levels[rating], above + 1)
        total += above * rating
    return total


def a_character(level: Level) -> str:
    return f"{'an' if level == 'Epic' else 'a'} {level} character"


def most_refresh(level: Level, extra: int) -> int:
    """Before stunts are taken off. It is also the most aspects."""
    return FIGURES.refresh + FIGURES.levels[level].refresh + extra


def refresh(hero: Hero) -> int:
    compulsions = sum(each.compulsion for each in hero.aspects) * (hero.scale >= FIGURES.creatures.gigantic)
    return most_refresh(hero.level, hero.extra_refresh) + compulsions - len(hero.stunts)


def unmet(stunt: Stunt, choice: str, sheet: Sheet, entries: Entries) -> list[str]:
    """What a sheet lacks for a stunt, which may be on it already."""
    others = [entries.of("stunt")[taken.stunt] for taken in sheet.stunts if taken.stunt != stunt.name]
    names, kinds = [other.name for other in others], [aspect.kind for aspect in sheet.aspects]
    lacks = [name for name in stunt.needs if name not in names]
    if stunt.needs_one and not set(stunt.needs_one) & set(names) and stunt.or_aspect not in kinds:
        lacks.append(
            listed([*stunt.needs_one, *[f"an aspect marked {stunt.or_aspect}"] * bool(stunt.or_aspect)], "or")
        )
    if isinstance(sheet, Hero):
        destiny = sheet.destiny or Destiny()
        lacks += _unearned(stunt, destiny, kinds.count("future"), others)
        kinds += ["future"] * bool(destiny.quests and any(each.stunt == stunt.name for each in sheet.stunts))
    for group, number in stunt.needs_others.items():
        if sum(_is_of(other, group) for other in others) < number:
            lacks.append(count(number, f"other {group} stunt"))
    lacks += [f"an aspect marked {kind}" for kind in stunt.needs_aspects if kind not in kinds]
    if stunt.origin == "race" and sheet.race != stunt.group:
        lacks.append(f"the race {stunt.group}")
    lacks += [f"no {name} beside it" for name in names if name in stunt.excludes]
    lacks += [f"no {other.name} beside it" for other in others if stunt.name in other.excludes]
    lacks += creatures.unmet(stunt, sheet)
    if len(_of_family(sheet, stunt.group)) < stunt.needs_powers:
        lacks.append(count(stunt.needs_powers, f"{stunt.group} skill"))
    if sheet.skills.get(stunt.group, 0) < stunt.needs_rating:
        lacks.append(f"{stunt.group} at {rung(stunt.needs_rating)}")
    if (
        (allowed := choices(stunt, sheet, entries)) is not None
        and choice not in allowed
        and (choice or stunt.choice != "poison")
    ):
        lacks.append(
            "one of its aspects as its choice"
            if stunt.choice == "aspect"
            else f"{an(stunt.choice)} as its choice"
        )
    return lacks


def _unearned(stunt: Stunt, destiny: Destiny, futures: int, others: Sequence[Stunt]) -> Iterator[str]:
    if stunt.origin == "calling" and stunt.group not in destiny.callings:
        yield f"the occupation {stunt.group}"
    if stunt.group == PARAGON and len(destiny.paragon) < SAGA.paragon_skills:
        yield count(SAGA.paragon_skills, "paragon skill")
    if (
        stunt.group == CHAMPION
        and 0 < futures <= sum(each.group == CHAMPION for each in others) - destiny.quests
    ):
        yield "a future aspect of its own"
    if destiny.returns < stunt.needs_returns:
        yield "a return from an Otherworld"


def _of_family(sheet: Sheet, skill: str) -> list[str]:
    return [name for name, rating in sheet.skills.items() if family(name) == skill and rating > 0]


def _is_of(stunt: Stunt, group: str) -> bool:
    return "power" in stunt.needs_aspects if group == POWER else stunt.group == group


def choices(stunt: Stunt, sheet: Sheet, entries: Entries) -> list[str] | None:
    """What may be chosen with a stunt, unless that is any words at all."""
    items = entries.of("item").values()
    match stunt.choice:
        case "aspect":
            return [aspect.text for aspect in sheet.aspects]
        case "weapon":
            return [item.name for item in items if item.is_weapon]
        case "armour":
            return [item.name for item in items if item.kind == "armour"]
        case "poison":
            return list(creatures.VENOMS)
        case "skill":
            skills = entries.of("skill")
            return [name for name in skills if name in sheet.skills or not skills[name].counts_as]
        case "ordinary skill":
            return [name for name in sheet.skills if not entries.of("skill")[name].power]
        case "class of skills":
            return list(FIGURES.scope_skills)
        case "kind of item":
            return [each.chosen for each in stunt.effects if each.chosen]
        case "element":
            return _of_family(sheet, stunt.group)
        case "power stunt":
            stunts = entries.of("stunt").values()
            return [
                each.name
                for each in stunts
                if each.workings
                and not (each.needs or each.needs_one or each.needs_others or each.needs_powers)
            ]
        case "power for a skill":
            skills = entries.of("skill")
            powers = [name for name in sheet.skills if skills[name].power]
            return [
                f"{power} for {name}"
                for power in powers
                for name in skills
                if not (skills[name].power or skills[name].counts_as)
            ]
    return None


def is_unskilled(stunt: Stunt, sheet: Sheet, entries: Entries) -> bool:
    return (
        stunt.origin == "skill"
        and stunt.group in entries.of("skill")
        and not _of_family(sheet, stunt.group)
        and sheet.skills.get(stunt.group, 0) < 1
    )


def stunt_breaches(sheet: Sheet, entries: Entries) -> Iterator[str]:
    for name, times in Counter(taken.stunt for taken in sheet.stunts).items():
        if times > 1 and not entries.of("stunt")[name].repeats:
            yield f"{name} can be taken only once."
        elif times > (entries.of("stunt")[name].most or times):
            yield f"{name} can be taken only {count(entries.of('stunt')[name].most, 'time')}."
    for taken in sheet.stunts:
        if lacks := unmet(entries.of("stunt")[taken.stunt], taken.choice, sheet, entries):
            yield f"{taken.stunt} needs {listed(lacks)}."
    yield from creatures.breaches(sheet, entries)


def nature_breaches(sheet: Sheet, entries: Entries, *, is_magic_open: bool = False) -> Iterator[str]:
    kinds = [aspect.kind for aspect in sheet.aspects]
    does = [each.does for taken in sheet.stunts for each in entries.of("stunt")[taken.stunt].effects]
    if not (is_magic_open or "power" in kinds or "incarnates" in does) and (
        powers := [name for name in sheet.skills if entries.of("skill")[name].power]
    ):
        yield f"{powers[0]} is a power, so it needs an aspect marked power."
    if sheet.race and "racial" not in kinds:
        yield f"The race {sheet.race} needs an aspect marked racial."


def breaches(hero: Hero, entries: Entries, *, is_magic_open: bool = False) -> list[str]:
    """All that would take the Story Teller's leave. Leaving things unspent is no breach."""
    found = [*_budget_breaches(hero, entries), *pyramid_breaches(hero.skills)]
    found += [*nature_breaches(hero, entries, is_magic_open=is_magic_open), *stunt_breaches(hero, entries)]
    stunts = [entries.of("stunt")[taken.stunt] for taken in hero.stunts]
    found += [
        f"{stunt.name} is a stunt of {stunt.group}, which is not among the skills."
        for stunt in stunts
        if is_unskilled(stunt, hero, entries)
    ]
    for ally in hero.allies:
        found += ally_breaches(ally, hero, entries)
    return found


def _budget_breaches(hero: Hero, entries: Entries) -> Iterator[str]:
    level, race = FIGURES.levels[hero.level], entries.of("race").get(hero.race)
    if (spent := points(hero.skills)) > (most := level.points + hero.earned):
        yield f"The skills cost {spent} points, and {a_character(hero.level)} has {most}."
    if any(rating < 0 for rating in hero.skills.values()):
        yield "No skill starts below Mediocre (+0)."
    if peak(hero.skills) > level.peak and not (hero.earned or (race and race.any_peak)):
        yield f"A{a_character(hero.level)[1:]} starts with no skill above {rung(level.peak)}."
    stunts, aspects = max(len(hero.stunts) - level.stunts, 0), max(len(hero.aspects) - level.aspects, 0)
    if stunts + aspects + hero.extra_refresh > hero.adventures:
        has = f"{count(len(hero.aspects), 'aspect')} and {count(len(hero.stunts), 'stunt')}"
        yield f"That is {has}, and {a_character(hero.level)} starts with {level.aspects} and {level.stunts}."
    if refresh(hero) < 1:
        yield "So many stunts leave no refresh."
    if len(hero.aspects) > (most := most_refresh(hero.level, hero.extra_refresh)):
        yield f"The most aspects is {most}: refresh plus stunts."
    if hero.scale > (largest := race.most_scale if race else 2):
        yield f"{hero.race or 'A human'} is at most scale {largest}."
    if (picks := len(hero.aspects) + len(hero.stunts)) < len(hero.gear) and not hero.earned:
        yield f"That is {count(len(hero.gear), 'item')}, and there is one for each aspect and stunt: {picks}."


class Company(NamedTuple):
    """What a companion's advances come to."""

    quality: int
    number: int
    ratings: list[int]
    taken: Counter[str]
    """How many advances give each thing."""


def ally_effects(stunt: Stunt) -> list[Effect]:
    return [effect for effect in stunt.by_sort.get("ally", ()) if not effect.adds]


def ally_effect(ally: Ally, entries: Entries) -> Effect | None:
    """Of a stunt that offers more than one kind of ally, the first that has room for these advances."""
    offered = ally_effects(entries.of("stunt")[ally.stunt]) if ally.stunt else []
    return next(
        (each for each in offered if each.amount >= len(ally.advances)), offered[-1] if offered else None
    )


def advances_of(ally: Ally, entries: Entries) -> list[Advance]:
    effect = ally_effect(ally, entries)
    return [entries.of("advance")[name] for name in [*(effect.advances if effect else ()), *ally.advances]]


def company(ally: Ally, entries: Entries) -> Company:
    taken = Counter[str](advance.gives for advance in advances_of(ally, entries))
    quality = 1 + taken["quality"]
    columns = [range(1, quality - column + 1) for column in range(1 + taken["column"])]
    ratings = sorted((rating for column in columns for rating in column), reverse=True)
    return Company(quality, _ALLIES_A_TIME * taken["numbers"] or 1, ratings, taken)


def free_advances(ally: Ally, sheet: Sheet, entries: Entries) -> int:
    """Its stunt's own, and those of further stunts that the patron's other allies have not used."""
    effect = ally_effect(ally, entries)
    if effect is None:
        return len(ally.advances)
    others = [other for other in sheet.allies if other.stunt == ally.stunt and other.name != ally.name]
    stunts = [entries.of("stunt")[taken.stunt] for taken in sheet.stunts]
    spare = max(sum(stunt.name == ally.stunt for stunt in stunts) - 1 - len(others), 0)
    adding = [ally.stunt, *["summons"] * any(each.gives == "summons" for each in advances_of(ally, entries))]
    added = sum(each.amount for stunt in stunts for each in stunt.effects if each.adds in adding)
    used = sum(max(len(other.advances) - effect.amount, 0) for other in others)
    again = FIGURES.advances_again.get(ally.stunt, _ADVANCES_AGAIN)
    brief = sum(each.amount for each in entries.of("stunt")[ally.stunt].effects if each.does == "one scene")
    return effect.amount + brief * ally.is_brief + max(again * spare + added - used, 0)


def ally_breaches(ally: Ally, sheet: Sheet, entries: Entries) -> list[str]:
    effect, advances, made = ally_effect(ally, entries), advances_of(ally, entries), company(ally, entries)
    names = Counter(advance.name for advance in advances)
    found = []
    if ally.stunt and (effect is None or all(taken.stunt != ally.stunt for taken in sheet.stunts)):
        found.append(f"needs a stunt of its patron's that gives an ally, and {ally.stunt} is not one")
    if len(ally.advances) > (most := free_advances(ally, sheet, entries)):
        found.append(f"has {count(len(ally.advances), 'advance')}, and its stunt gives {most}")
    if len(ally.advances) > (limit := FIGURES.most_advances.get(ally.stunt, len(ally.advances))):
        found.append(f"can never have more than {count(limit, 'advance')} of its own")
    for advance in {each.name: each for each in advances}.values():
        if names[advance.name] > advance.most:
            found.append(f"can take {advance.name} only {count(advance.most, 'time')}")
        if advance.needs and advance.needs not in names:
            found.append(f"needs {advance.needs} for {advance.name}")
    cap = peak(sheet.skills) - (2 if made.number > 1 else 1)
    if made.quality > cap and any(entries.of("advance")[name].gives == "quality" for name in ally.advances):
        found.append(f"can be no better than {rung(cap)}")
    if len(ally.skills) > len(made.ratings):
        found.append(f"has room for {count(len(made.ratings), 'skill')}")
    if len(ally.scopes) > 1 + made.taken["scope"]:
        found.append("needs a Scope advance for each further kind of conflict")
    if len(ally.aspects) > (2 if made.number > 1 else 2 * made.quality):
        found.append("has too many aspects: two for minions, and twice its quality for a companion")
    found += _ally_stunt_breaches(ally.stunts, made.taken["stunt"], sheet, entries)
    if effect:
        found += _ally_kind_breaches(ally, effect, made)
    return [f"{ally.name} {breach}." for breach in found]


def _ally_stunt_breaches(
    stunts: Sequence[Taken], advances: int, sheet: Sheet, entries: Entries
) -> Iterator[str]:
    if len(stunts) > advances:
        yield "needs a Stunt advance for each stunt"
    if advances > max(len(sheet.stunts) - 1, 0):
        yield "must have fewer stunts than its patron"
    if any(each.kind == "ally" for taken in stunts for each in entries.of("stunt")[taken.stunt].effects):
        yield "cannot have allies of its own"


def _ally_kind_breaches(ally: Ally, effect: Effect, made: Company) -> Iterator[str]:
    if effect.use and effect.use not in ally.skills:
        yield f"must have {effect.use} among its skills"
    if effect.mode == "animal":
        if made.taken["quality"] + made.taken["column"] < 2:
            yield "is an animal, so two of its advances are Quality or Skilled"
        if set(ally.scopes) - {"physical"}:
            yield "is an animal, and helps only in physical conflicts"
        if len(set(ally.skills) - set(FIGURES.animal_skills)) > 1:
            yield f"is an animal, so all but one of its skills are of {listed(FIGURES.animal_skills)}"
