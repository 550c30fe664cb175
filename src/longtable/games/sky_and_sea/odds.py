"""Exact chances, from what one seat knows. Where it lacks a number, it gets the possible range."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from longtable.games.sky_and_sea.content.shapes import Ability, Knack, Pool
from longtable.games.sky_and_sea.rules import arms, ways
from longtable.games.sky_and_sea.rules.arms import Bands
from longtable.games.sky_and_sea.state import Figure, Glimpse, Harm, HouseRules, Outcome, Place, Span, View
from longtable.kit import exactly, listed, percent, roughly

_UNBOUNDED = 1000


def to_beat(sides: int, number: int) -> Fraction:
    return Fraction(min(sides, max(0, sides - number)), sides)


def rush(figure: Figure, to: Place) -> Fraction:
    return to_beat(figure.dice[Knack.MOVE], figure.weight - figure.focus * (figure.goal == to))


def against(
    figure: Figure, knack: Knack, other: Figure | Glimpse, pool: Pool, *, is_sure: bool = True
) -> str:
    """A roll that must beat another's attribute, in words."""
    must_beat = f"A d{figure.dice[knack]} must beat {other.label}'s {pool}"
    if (number := other.now.get(pool)) is None:
        return f"{must_beat}, which you do not know."
    chance = to_beat(figure.dice[knack], number)
    return f"{must_beat} {number}: {exactly(chance) if is_sure else roughly(chance)}."


def act_first_words(heroes: Sequence[Figure], threshold: int) -> str:
    chances = (f"{each.label} {exactly(to_beat(each.dice[Knack.MANEUVER], threshold))}" for each in heroes)
    return f"To Act First: {listed(chances)}."


def evade_words(view: View, figure: Figure) -> str:
    enemies = [each for each in view.bodies if each.is_hero != figure.is_hero and not each.fallen]
    if not enemies or any(Pool.AWARENESS not in each.now for each in enemies):
        return f"A d{figure.dice[Knack.MANEUVER]} must beat the foes' awareness, which you do not know."
    keenest = max(enemies, key=lambda each: each.now[Pool.AWARENESS])
    caveat = "" if view.is_whole else " A foe that you have not seen may be keener."
    return against(figure, Knack.MANEUVER, keenest, Pool.AWARENESS, is_sure=view.is_whole) + caveat


class Known(NamedTuple):
    """What is known of a figure's `Bands`."""

    miss: Span
    safe: Span

    @property
    def weakest(self) -> Bands:
        return Bands(self.miss.least, self.safe.least)

    @property
    def strongest(self) -> Bands:
        miss, safe = (_UNBOUNDED if span.most is None else span.most for span in self)
        return Bands(miss, safe)


def known_bands(body: Figure | Glimpse, rules: HouseRules, *, ranged: bool) -> Known:
    grace, safe = body.clues.grace, body.clues.ranged if ranged else body.clues.melee
    if (exactly := body.now.get(Pool.GRACE)) is not None:
        grace = Span(exactly, exactly)
    least, most = Known(grace, safe).weakest, Known(grace, safe).strongest
    least, most = Bands(least.miss, max(least.miss, least.safe)), Bands(min(most.miss, most.safe), most.safe)
    if body.kit is not None:  # With the guard known, either bound follows from the other.
        guard = arms.active_guard(body, body.kit, rules, ranged=ranged)
        least = arms.bands_at(max(least.miss, least.safe - guard), guard, rules, ranged=ranged)
        if most.miss < _UNBOUNDED:
            most = arms.bands_at(
                max(least.miss, min(most.miss, most.safe - guard)), guard, rules, ranged=ranged
            )
    return Known(_span(least.miss, most.miss), _span(least.safe, most.safe))


def _span(least: int, most: int) -> Span:
    return Span(least, None if most == _UNBOUNDED else most)


@cache
def _kept(better: tuple[int, ...], worse: tuple[int, ...]) -> dict[int, Fraction]:
    """The chance of each face counting: the best of some dice, and then the worst of that and some others."""

    def over(face: int) -> Fraction:
        none_better = Fraction(1)
        for sides in better:
            none_better *= 1 - to_beat(sides, face)
        chance = 1 - none_better
        for sides in worse:
            chance *= to_beat(sides, face)
        return chance

    return {face: over(face - 1) - over(face) for face in range(1, min([max(better), *worse]) + 1)}


def results(attacker: Figure, throw: ways.Throw) -> dict[int, Fraction]:
    better = tuple(attacker.dice[knack] for knack in (Knack.MOVE, *throw.advantage))
    worse = tuple(attacker.dice[knack] for knack in throw.disadvantage)
    return {face + throw.bonus: chance for face, chance in _kept(better, worse).items()}


def chances(
    rolls: dict[int, Fraction], bands: Bands, rules: HouseRules, *, ranged: bool
) -> dict[Outcome, Fraction]:
    found = dict.fromkeys(Outcome, Fraction(0))
    for result, chance in rolls.items():
        found[arms.outcome(result, bands, rules, ranged=ranged)] += chance
    return found


class Forecast(NamedTuple):
    """An Attack's chances if its target is as strong as it might be, and if it is as weak."""

    worst: dict[Outcome, Fraction]
    best: dict[Outcome, Fraction]
    roll: str
    deals: str
    grabs: bool
    may_react: bool

    @property
    def words(self) -> str:
        hit = 1 - self.worst[Outcome.MISS], 1 - self.best[Outcome.MISS]
        lethal = self.worst[Outcome.LETHAL], self.best[Outcome.LETHAL]
        if hit == lethal == (Fraction(0), Fraction(1)):
            odds = "its defences are still unknown"
        elif self.grabs:
            odds = f"hit {_range(*hit)}"
        elif self.worst == self.best:
            odds = ", ".join(f"{outcome} {exactly(chance)}" for outcome, chance in self.best.items())
        else:
            odds = f"from what you know, hit {_range(*hit)}, lethal {_range(*lethal)}"
        return f"{self.roll}: {odds}{', before any reaction' * self.may_react}. {self.deals}"


def _range(least: Fraction, most: Fraction) -> str:
    return exactly(least) if least == most else f"{percent(least)[:-1]} to {percent(most)}"


def forecast(
    view: View, attacker: Figure, target: Figure | Glimpse, way: ways.Way, declared: Sequence[Ability]
) -> Forecast:
    conditions = ways.conditions(attacker, ranged=way.ranged, target_is_held=view.is_held(target))
    abilities = ways.at_work(attacker, declared, conditions)
    throw, known = ways.throw(way, abilities, view.rules), known_bands(target, view.rules, ranged=way.ranged)
    rolls = results(attacker, throw)
    worst, best = (
        chances(rolls, each, view.rules, ranged=way.ranged) for each in (known.strongest, known.weakest)
    )
    roll = f"d{attacker.dice[Knack.MOVE]}" + f"{throw.bonus:+}" * bool(throw.bonus)
    roll += " with advantage" * bool(throw.advantage) + " with disadvantage" * bool(throw.disadvantage)
    deals = (
        _deals(attacker, ways.harm(attacker, way, abilities)) if way.gear else "A hit can Restrain or Shove."
    )
    may_react = any(each.use == "reaction" for each in target.abilities)
    return Forecast(worst, best, f"{target.label}, {roll}", deals, way.gear is None, may_react)


def _deals(attacker: Figure, harm: Harm) -> str:
    life = " + ".join([str(harm.life), *(f"d{attacker.dice[knack]}" for knack in harm.dice), *harm.extra])
    return f"Deals {harm.grace} grace, and {life} life if lethal."


def escape(view: View, ability: Ability) -> Fraction | None:
    """The chance that a reaction turns the Attack under way into a miss, if the attacker's die is known."""
    blow = view.fight.blow
    assert blow is not None
    target, attacker = view.figure(blow.target), view.body(blow.attacker)
    grace = target.now[Pool.GRACE] - ability.cost * (ability.pays is Pool.GRACE)
    guard = arms.active_guard(target, target.kit, view.rules, ranged=blow.ranged)
    bands = arms.bands_at(grace, guard, view.rules, ranged=blow.ranged)

    def misses(kept: int) -> bool:
        result = kept + blow.bonus + ability.bonus
        is_spoiled = ability.must_beat is not None and result <= target.core[ability.must_beat]
        return is_spoiled or arms.outcome(result, bands, view.rules, ranged=blow.ranged) is Outcome.MISS

    if misses(blow.kept) or not ability.disadvantage:
        return Fraction(misses(blow.kept))
    if (sides := attacker.dice.get(ability.disadvantage)) is None:
        return None
    return Fraction(sum(misses(min(face, blow.kept)) for face in range(1, sides + 1)), sides)


def escape_words(view: View, ability: Ability) -> str:
    chance = escape(view, ability)
    return (
        "This may turn it into a miss."
        if chance is None
        else f"The chance that it then misses is {exactly(chance)}."
    )
