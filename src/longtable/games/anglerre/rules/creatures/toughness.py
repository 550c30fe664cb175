"""Stunts that keep stress off a body: protection, immunity, and being at home in an element."""

from collections.abc import Iterator
from typing import NamedTuple

from longtable.engine import Play
from longtable.games.anglerre.rules.basics import stunts
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.state import Figure, State, Use
from longtable.kit.referee import tell

IGNORES = "ignores the attack"
AT_HOME = "at home"
_IMMUNE = Use("immunity", "exchange")
_SPARE = Use("a point of protection", "exchange")


class Guard(NamedTuple):
    id: str
    label: str
    trait: stunts.Trait
    less: int


def spared(state: State, figure: Figure, stress: int) -> int:
    """How much of an attack is kept off by what was paid for earlier in this exchange."""
    if not (used := anatomy.body_of(state, figure).used):
        return 0
    return stress if _IMMUNE in used else min(stress, used.count(_SPARE))


def use_up(play: Play[State], figure: Figure, points: int) -> None:
    used = anatomy.body_of(play.state, figure).used
    for _ in range(min(points, used.count(_SPARE))):
        used.remove(_SPARE)
    tell(play, figure, f"is still guarded, and ignores {points} stress.", rule="LOA-307")


def against_attack(state: State, figure: Figure, stress: int, *, finds_a_weakness: bool) -> Iterator[Guard]:
    body = anatomy.body_of(state, figure)
    if stress and not finds_a_weakness:
        if trait := stunts.ready(state, body, "protected"):
            less = trait.effect.amount
            yield Guard("protected", f"{trait.label}: -{less} in this exchange", trait, less)
        if trait := stunts.ready(state, body, "immune"):
            yield Guard("immune", f"{trait.label}: no stress in this exchange", trait, stress)
    if trait := stunts.ready(state, body, "at home"):
        yield Guard(IGNORES, f"{trait.label}: ignore it, if it is {_element(figure)}", trait, stress)


def against_hazard(state: State, figure: Figure, stress: int) -> Iterator[Guard]:
    if trait := stunts.knack(figure, "at home"):
        yield Guard(AT_HOME, f"{trait.name}: no harm, if it is {_element(figure)}", trait, stress)
    elif trait := stunts.ready(state, figure, "endures"):
        yield Guard("endures", f"{trait.label}: bear it, if it is {_element(figure)}", trait, stress)


def _element(figure: Figure) -> str:
    return next((each.choice for each in stunts.knacks(figure, "endures") if each.choice), "your element")


def raise_guard(play: Play[State], figure: Figure, guard: Guard, stress: int) -> None:
    """What Protection does not need for this hit is kept for the next."""
    body = anatomy.body_of(play.state, figure)
    if guard.id != AT_HOME:
        stunts.pay_for(play, body, guard.trait)
    body.used += [_IMMUNE] * (guard.id == "immune") + [_SPARE] * (guard.less - stress)
    rule = "LOA-355" if anatomy.is_gigantic(figure) and guard.id == "immune" else "LOA-307"
    spares = {"immune": "all stress in this exchange", "protected": f"{guard.less} stress in this exchange"}
    tell(play, figure, f"uses {guard.trait.name}, and ignores {spares.get(guard.id, 'it')}.", rule=rule)
