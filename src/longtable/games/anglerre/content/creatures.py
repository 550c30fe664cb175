"""The rules of building a creature: what justifies an ability, what its size allows, and its poisons."""

from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from longtable.engine import Entries
from longtable.games.anglerre.content.figures import FIGURES
from longtable.games.anglerre.content.shapes import AspectSheet, Foe, Sheet, Stunt
from longtable.kit import count

_EXPLAINING = ("monstrous", "size", "racial", "power", "mythic")
_SIZES = FIGURES.creatures


class Venom(NamedTuple):
    """A way to spend the advances of the stunt Poison."""

    kind: Literal["damaging", "exotic"]
    potency: int
    subtlety: int
    more_ways: int
    more_uses: int

    @property
    def label(self) -> str:
        bought = {
            f"Potency {self.potency}": True,
            f"Subtlety {self.subtlety}": self.subtlety,
            f"{1 + self.more_ways} ways to apply it": self.more_ways,
            f"{1 + self.more_uses} uses a scene": self.more_uses,
        }
        return f"{self.kind.title()}: {', '.join(words for words in bought if bought[words])}"


def _venoms() -> Iterator[Venom]:
    for spent in product(range(_SIZES.poison_advances, -1, -1), repeat=4):
        if sum(spent) == _SIZES.poison_advances:
            yield from (Venom("damaging", *spent), Venom("exotic", *spent))


VENOMS = {venom.label: venom for venom in _venoms()}


def venom(choice: str) -> Venom:
    """With no choice made, it is all Potency."""
    return VENOMS.get(choice) or next(iter(VENOMS.values()))


def size_words(scale: int) -> str:
    """Such as "Large (scale 4)"."""
    return f"{_SIZES.scales[min(scale, len(_SIZES.scales) - 1)]} (scale {scale})"


def peak_of(foe: Foe) -> int:
    return max(foe.skills.values(), default=foe.quality)


def scale_of(foe: Foe) -> int:
    """A dragon is at least as large as its peak skill makes it."""
    by_peak = _SIZES.scale_by_peak.get(foe.race, {})
    return max([foe.scale, *(scale for peak, scale in by_peak.items() if peak_of(foe) >= peak)])


def explanation(sheet: Sheet) -> AspectSheet | None:
    """The aspect that justifies its special abilities."""
    return next((each for each in sheet.aspects if each.kind in _EXPLAINING), None)


def unmet(stunt: Stunt, sheet: Sheet) -> list[str]:
    """A foe's being a monster is justification enough for an ability."""
    scale, is_a_foe = (scale_of(sheet), True) if isinstance(sheet, Foe) else (sheet.scale, False)
    lacks = {
        "a monstrous, racial, power or mythic aspect": stunt.origin == "ability"
        and not (is_a_foe or explanation(sheet)),
        "an aspect marked monstrous or mythic": any(effect.does == "unusual" for effect in stunt.effects)
        and not (is_a_foe or any(each.kind in ("monstrous", "mythic") for each in sheet.aspects)),
        "an aspect marked size": stunt.origin in ("gigantic", "tiny")
        and all(each.kind != "size" for each in sheet.aspects),
        f"scale {_SIZES.gigantic} or more": stunt.origin == "gigantic" and scale < _SIZES.gigantic,
        f"scale {_SIZES.tiny} or less": stunt.origin == "tiny" and scale > _SIZES.tiny,
        "a foe's sheet": stunt.origin == "weakness" and not is_a_foe,
    }
    return [words for words in lacks if lacks[words]]


def _weaknesses(sheet: Sheet, entries: Entries) -> list[str]:
    """The kind of each, whether it is written as an aspect or as a stunt."""
    own = {
        each.text: str(each.kind)
        for each in sheet.aspects
        if each.kind.startswith("weak") or "weakness" in each.kind
    }
    stunts = [entries.of("stunt")[taken.stunt] for taken in sheet.stunts if taken.choice not in own]
    return [*own.values(), *(each.brings or "" for each in stunts if each.origin == "weakness")]


def breaches(sheet: Sheet, entries: Entries) -> Iterator[str]:
    stunts, has = [entries.of("stunt")[taken.stunt] for taken in sheet.stunts], _weaknesses(sheet, entries)
    does = [effect.does for stunt in stunts for effect in stunt.effects]
    if len(has) < (due := sum(stunt.weaknesses for stunt in stunts)):
        yield f"Its size stunts cost {count(due, 'weakness', 'weaknesses')}, and it has {len(has)}."
    if has.count("major weakness") < does.count("unusual"):
        yield "Unusual Attack needs a Major weakness each time that it is taken."
    if not isinstance(sheet, Foe):
        return
    if bool(sheet.parts) != ("has parts" in does or "comes in parts" in does):
        yield "Body parts go with Dispersed Body Structure or Run for your Life!, and each needs the other."
    own = [each for each in sheet.aspects if each.kind != "weak spot" and "weakness" not in each.kind]
    if "infinitesimal" in does:
        if sheet.skills or len(own) != sheet.quality:
            yield f"An infinitesimal has no skills, and as many aspects as its quality: {sheet.quality}."
    elif sheet.tier == "extra" and len(own) > (most := 2 * max(peak_of(sheet), 1)):
        yield f"An extra has at most {most} aspects, which is twice its peak skill."


def summary(foe: Foe, entries: Entries) -> str:
    """Its size, and how a named creature compares with the budget of its power level."""
    said = [f"{size_words(scale_of(foe))}."] * (scale_of(foe) != Foe(name=foe.name).scale)
    levels = [(name, level) for name, level in FIGURES.levels.items() if level.peak == peak_of(foe)]
    for name, level in levels * (foe.tier == "named"):
        points = sum(rating for rating in foe.skills.values() if rating > 0)
        stunts = sum(entries.of("stunt")[taken.stunt].origin != "weakness" for taken in foe.stunts)
        said.append(
            f"For its level, {name}: {points} of {level.points} skill points, "
            f"{len(foe.aspects)} of {level.aspects} aspects, {stunts} of {level.stunts} stunts."
        )
    return "".join(f" {words}" for words in said)
