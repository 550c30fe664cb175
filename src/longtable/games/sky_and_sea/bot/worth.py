"""What an Attack is worth, in life, with a guess for each number that is not known."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from longtable import dice
from longtable.games.sky_and_sea import odds
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import Ability, Knack, Pool
from longtable.games.sky_and_sea.rules import arms, ways
from longtable.games.sky_and_sea.rules.arms import Bands
from longtable.games.sky_and_sea.rules.ways import Way
from longtable.games.sky_and_sea.state import Figure, Glimpse, Harm, Outcome, Span, View

Seen = Figure | Glimpse

GRACE = 1.5
"""What a point of grace is worth."""
COST = 0.6
"""What a point of any other pool is."""
HOLD = 2.0
LIKELY_LIFE = 16
LIKELY_GUARD = 2


def guess(body: Seen, pool: Pool) -> int:
    return body.now.get(pool, max(4, LIKELY_LIFE - body.wounds) if pool is Pool.LIFE else FIGURES.average)


def _within(span: Span, number: int) -> int:
    return max(span.least, number if span.most is None else min(number, span.most))


def _likely_bands(view: View, target: Seen, *, ranged: bool) -> Bands:
    known = odds.known_bands(target, view.rules, ranged=ranged)
    grace = _within(known.miss, FIGURES.average - 1)
    return Bands(grace, _within(known.safe, grace + LIKELY_GUARD))


def brace_chance(figure: Figure, other: Seen) -> float:
    return float(odds.to_beat(figure.dice[Knack.BRACE], guess(other, Pool.STRENGTH)))


def enemies(view: View, figure: Seen) -> list[Seen]:
    return [each for each in view.bodies if each.is_hero != figure.is_hero and not each.fallen]


def targets(view: View, figure: Figure) -> list[Seen]:
    everyone = enemies(view, figure)
    locked = [each for each in everyone if each.id == figure.holding or each.holding == figure.id]
    return locked or [each for each in everyone if not (each.hidden or each.unseen)]


def is_locked(view: View, body: Seen) -> bool:
    return bool(body.holding) or view.is_held(body)


class Plan(NamedTuple):
    worth: float
    target: Seen
    way: Way
    declared: Sequence[Ability]

    @property
    def answer(self) -> dict[str, object]:
        return {"way": self.way, "abilities": [ability.name for ability in self.declared]}


def best_attack(
    view: View, attacker: Figure, targets: Sequence[Seen], *, counters: bool = False
) -> Plan | None:
    return max(plans(view, attacker, targets, counters=counters), key=lambda plan: plan.worth, default=None)


def plans(view: View, attacker: Figure, targets: Sequence[Seen], *, counters: bool = False) -> Iterator[Plan]:
    options = ways.ways(attacker, may_draw=not counters)
    counter = [Ability(name="Counter", pays=Pool.AWARENESS, cost=FIGURES.counter_cost)] * counters
    affordable = [each for each in ways.declarable(attacker) if ways.can_pay(attacker, [each, *counter])]
    for target in targets:
        is_held = view.is_held(target)
        for way in options:
            if ways.reaches(way, attacker, target):
                conditions = ways.conditions(attacker, ranged=way.ranged, target_is_held=is_held)
                fit = [each for each in affordable if ways.applies(each, conditions)]
                for declared in [[], *([each] for each in fit)]:
                    abilities = ways.at_work(attacker, declared, conditions)
                    yield Plan(_worth(view, attacker, target, way, abilities), target, way, declared)


def _worth(view: View, attacker: Figure, target: Seen, way: Way, abilities: Sequence[Ability]) -> float:
    bands, rules = _likely_bands(view, target, ranged=way.ranged), view.rules
    hit = lethal = 0.0
    for result, chance in odds.results(attacker, ways.throw(way, abilities, rules)).items():
        outcome = arms.outcome(result, bands, rules, ranged=way.ranged)
        hit += float(chance) * (outcome is not Outcome.MISS)
        lethal += float(chance) * (outcome is Outcome.LETHAL)
    cost = sum(COST * each.cost for each in abilities if each.pays)
    if way.gear is None:
        return hit * _grab_worth(view, attacker, target, bands.miss) - cost
    harm, life = ways.harm(attacker, way, abilities), guess(target, Pool.LIFE)
    grace = max(0, harm.grace - rules.clay_reduction * any(each.clay for each in target.abilities))
    damage = _mean_life(attacker, harm)
    wound = (
        min(damage, life)
        + HOLD * bool(target.holding)
        + (LIKELY_LIFE / 3 if damage >= life else damage / life)
    )
    exposed = COST * (attacker.place.high and not way.ranged) + COST * _loses_guard(attacker, way)
    return hit * GRACE * min(grace, max(bands.miss, 1)) + lethal * wound - cost - exposed


def _loses_guard(attacker: Figure, way: Way) -> bool:
    return way.gear is not None and not set(attacker.wielded) <= set(arms.in_hand_for(attacker, way.gear))


def _grab_worth(view: View, attacker: Figure, target: Seen, grace: int) -> float:
    if is_locked(view, attacker) or is_locked(view, target):
        return brace_chance(attacker, target) * (GRACE + HOLD * bool(target.holding)) * bool(target.holding)
    liking = 2.5 if attacker.tactic == "grab" else 0.6
    return brace_chance(attacker, target) * liking * GRACE * min(grace, FIGURES.restrain_damage)


def _mean_life(attacker: Figure, harm: Harm) -> float:
    rolled = sum((attacker.dice[knack] + 1) / 2 for knack in harm.dice)
    return max(0.0, harm.life + rolled + sum(map(_mean, harm.extra)))


@lru_cache(maxsize=256)
def _mean(expression: str) -> float:
    """Near enough: what it comes to when every die shows its middle face."""
    return dice.parse(expression).roll(lambda dice: [(sides + 1) // 2 for sides in dice]).total
