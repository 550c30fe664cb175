"""Which of a figure's effects there are, whether they can be paid for, and paying."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import get_args

from longtable.engine import Play
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact, Procedure, Sort
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.rules.basics import fate
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.state import Figure, Gear, State, Use
from longtable.games.anglerre.state.repertoire import Trait as Trait

_OF_ITEMS: frozenset[Sort] = frozenset(["any", "toggle", "bonus", "substitute", "dice"])
"""The sorts of effect that a special item can have."""
_EVERY_FACT: frozenset[Fact] = frozenset(get_args(Fact))


def traits(figure: Figure, sort: Sort = "any") -> Sequence[Trait]:
    """Those that count just now, of its stunts and then of its items."""
    index = figure.stunts.by_sort
    found: Sequence[Trait] = ()
    if sort in index:
        found = _counting(figure, index[sort]) if figure.imbued or "during" in index else index[sort]
    if sort in _OF_ITEMS:
        for gear in figure.gear:
            if gear.item.improvements:
                found = [*found, *_of_item(figure, gear, sort)]
    return found


def _counting(figure: Figure, every: Sequence[Trait]) -> list[Trait]:
    """Those of a stance count only while it is held."""
    return [
        each
        for each in every
        if not improvements.is_cut_off(figure, each.name)
        and (not each.effect.during or holds(figure, each.name))
    ]


def shared_with(state: State, figure: Figure) -> list[tuple[Figure, Trait]]:
    """The effects that its allies let it use, each with its owner."""
    found = []
    for other in state.figures:
        if other.is_hero is figure.is_hero and "shared" in other.stunts.sorts and other is not figure:
            for trait in traits(other, "shared") if other.is_about else ():
                found.append((other, trait))
    return found


def sorts_in_reach(state: State, figure: Figure) -> frozenset[Sort]:
    """All that its stunts, its items and its allies may bring to a roll, which need look for no other."""
    sorts = figure.stunts.sorts
    for gear in figure.gear:
        if gear.item.improvements:
            sorts |= _OF_ITEMS
    for other in state.figures:
        if other.is_hero is figure.is_hero and "shared" in other.stunts.sorts:
            sorts |= other.stunts.sorts
    return sorts


def facts_asked(state: State, figure: Figure) -> frozenset[Fact]:
    """All that those may ask about a roll, so that no other need be worked out."""
    for gear in figure.gear:
        if gear.item.improvements:
            return _EVERY_FACT
    facts = figure.stunts.facts
    for other in state.figures:
        if other.is_hero is figure.is_hero and "shared" in other.stunts.sorts:
            facts |= other.stunts.facts
    return facts


def _of_item(figure: Figure, gear: Gear, sort: Sort) -> list[Trait]:
    gifts = improvements.effects(figure, gear)
    return [Trait(each.name, "", each.effect, each.item) for each in gifts if sort in each.effect.sorts]


def holds(figure: Figure, stance: str) -> bool:
    return any(aspect.kind == "stance" and aspect.how == stance for aspect in figure.aspects)


knacks: Callable[[Figure, Procedure], Sequence[Trait]] = traits
"""Those that bend one procedure."""


def knack(figure: Figure, does: Procedure) -> Trait | None:
    found = does in figure.stunts.sorts and knacks(figure, does)
    return found[0] if found else None


def has_any(figure: Figure, procedures: Collection[Procedure]) -> bool:
    if figure.stunts.sorts.isdisjoint(procedures):
        return False
    return any(map(partial(knack, figure), procedures))


def amount(figure: Figure, does: Procedure) -> int:
    if does not in figure.stunts.sorts:
        return 0
    return sum(each.effect.amount for each in knacks(figure, does))


def scale_reach(figure: Figure, *, by_a_power: bool = False) -> int:
    """How many scales from its own it can affect, before that takes spin."""
    if knack(figure, "reaches further"):
        for each in knacks(figure, "out of scale"):
            if "power" not in (each.effect.unless if by_a_power else each.effect.given):
                return SAGA.mythic_reach
    return FIGURES.scale_reach


def given_by(state: State, follower: Figure) -> str:
    """The stunt of its patron's that it comes from."""
    patron = state.find(follower.patron)
    return next((each.stunt for each in patron.allies if each.name == follower.called), "") if patron else ""


def patrons_knack(state: State, follower: Figure, does: Procedure) -> Trait | None:
    """A procedure of the stunt that it comes from."""
    patron = state.find(follower.patron)
    found = knacks(patron, does) if patron else []
    return next((each for each in found if each.name == given_by(state, follower)), None)


def written_out(stunt: str) -> Use:
    """Its ally for one scene has gone, and it gives no other in this adventure."""
    return Use(f"The ally of {stunt}", "adventure")


def use_of(trait: Trait, foe: str = "") -> Use | None:
    per = trait.effect.per
    return per and Use(trait.name, per, foe if per == "opponent" else "")


def price(figure: Figure, trait: Trait) -> int:
    return trait.effect.cost + (figure.used.count(Use(trait.name, "scene")) if trait.effect.rises else 0)


def can_use(state: State, figure: Figure, trait: Trait, foe: str = "") -> bool:
    """Each time that a stunt has been taken gives one use."""
    if trait.effect.per and (use := use_of(trait, foe)) and use in figure.used:
        copies = [held.stunt.name for held in figure.stunts].count(trait.name)
        if figure.used.count(use) >= copies:
            return False
    return fate.purse(state, figure).fate >= price(figure, trait)


def ready(state: State, figure: Figure, does: Procedure, foe: str = "") -> Trait | None:
    """A procedure of the figure's that it can afford and has not used up."""
    for trait in knacks(figure, does) if does in figure.stunts.sorts else ():
        if can_use(state, figure, trait, foe):
            return trait
    return None


def pay_for(play: Play[State], figure: Figure, trait: Trait, foe: str = "") -> None:
    fate.pay(play, figure, price(figure, trait), trait.name)
    if use := use_of(trait, foe):
        figure.used.append(use)
    if trait.effect.rises:
        figure.used.append(Use(trait.name, "scene"))


def renew(figure: Figure, *periods: str) -> None:
    figure.used = [use for use in figure.used if use.per not in periods]
