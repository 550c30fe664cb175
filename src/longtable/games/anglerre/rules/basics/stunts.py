"""Which of a figure's effects there are, whether they can be paid for, and paying."""

from collections.abc import Callable, Collection

from longtable.engine import Play
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Effect, Procedure, Sort
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.rules.basics import fate
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.state import Figure, Gear, Held, State, Use
from longtable.games.anglerre.state.repertoire import Trait as Trait

_OF_ITEMS: set[Sort] = {"any", "toggle", "bonus", "substitute"}
"""The sorts of effect that a special item can have."""


def traits(figure: Figure, sort: Sort = "any") -> list[Trait]:
    found = []
    for held in figure.stunts:
        if sort in held.stunt.by_sort:
            for effect in held.stunt.by_sort[sort]:
                if not (effect.chosen or effect.during or figure.imbued) or _counts(figure, held, effect):
                    found.append(Trait(held.stunt.name, held.choice, effect))
    if sort in _OF_ITEMS:
        for gear in figure.gear:
            if gear.item.improvements:
                found += _of_item(figure, gear, sort)
    return found


def sorts(figure: Figure) -> set[Sort]:
    """All the sorts of effect that it may have, so that a roll need not look for any other."""
    found: set[Sort] = set()
    for held in figure.stunts:
        found.update(held.stunt.by_sort)
    for gear in figure.gear:
        if gear.item.improvements:
            return found | _OF_ITEMS
    return found


def _counts(figure: Figure, held: Held, effect: Effect) -> bool:
    """Those of a stance count only while it is held."""
    if improvements.is_cut_off(figure, held.stunt.name) or effect.chosen not in ("", held.choice):
        return False
    return not effect.during or holds(figure, held.stunt.name)


def _of_item(figure: Figure, gear: Gear, sort: Sort) -> list[Trait]:
    gifts = improvements.effects(figure, gear)
    return [Trait(each.name, "", each.effect, each.item) for each in gifts if sort in each.effect.sorts]


def holds(figure: Figure, stance: str) -> bool:
    return any(aspect.kind == "stance" and aspect.how == stance for aspect in figure.aspects)


knacks: Callable[[Figure, Procedure], list[Trait]] = traits
"""Those that bend one procedure."""


def knack(figure: Figure, does: Procedure) -> Trait | None:
    for held in figure.stunts:
        if does in held.stunt.by_sort:
            return next(iter(knacks(figure, does)), None)
    return None


def has_any(figure: Figure, procedures: Collection[Procedure]) -> bool:
    for held in figure.stunts:
        if not held.stunt.by_sort.keys().isdisjoint(procedures):
            return any(knack(figure, each) for each in procedures)
    return False


def amount(figure: Figure, does: Procedure) -> int:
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
    use, copies = use_of(trait, foe), sum(held.stunt.name == trait.name for held in figure.stunts)
    is_left = use is None or figure.used.count(use) < max(copies, 1)
    return is_left and fate.purse(state, figure).fate >= price(figure, trait)


def ready(state: State, figure: Figure, does: Procedure, foe: str = "") -> Trait | None:
    """A procedure of the figure's that it can afford and has not used up."""
    for trait in knacks(figure, does):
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
