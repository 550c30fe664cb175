"""A hero's turn: whichever move is worth most, counting what its actions could otherwise do."""

from functools import lru_cache

from longtable import dice
from longtable.engine import Move, Turn
from longtable.games.ash_and_flowers import odds
from longtable.games.ash_and_flowers.content.shapes import HeroMove, Influence
from longtable.games.ash_and_flowers.rules import numbers, turns
from longtable.games.ash_and_flowers.rules.moves import ScythesEdge
from longtable.games.ash_and_flowers.state import Figure, State

# What things are worth, in points of damage.
_INFLUENCES = {
    Influence.SAPPED: 3.0,
    Influence.PARALYZED: 7.0,
    Influence.IMMOBILIZED: 1.0,
    Influence.DAZZLED: 0.6,
    Influence.EXPOSED: 1.0,
    Influence.EMPOWERED: 0.9,
    Influence.WARDED: 0.8,
}
_A_KILL, _A_RESCUE, _AGAINST_A_BOSS = 6.0, 20.0, 2.5


def decide(turn: Turn[State]) -> Move | None:
    if edge := turn.offered(ScythesEdge):
        helps = edge.blow.damage // 2 < turn.view.figure(edge.blow.target).health
        return (
            Move(edge, why="Half of it would not down them.")
            if helps
            else Move(turn.required[-1], why="Half would down them too.")
        )
    if not (end := turn.offered(turns.EndTurn)):
        return None
    view, hero = turn.view, turn.view.figure(end.who)
    rated = ranked(view, hero)
    plan, worth = rated[0] if rated else (None, 0)
    if plan and worth > 0 and (use := turn.offered(turns.UseMove)):
        return Move(use, answer(plan), _why(plan))
    is_far = all(hero.square.steps_to(foe.square) > 1 for foe in view.enemies(hero))
    if is_far and not any(plan.move.is_hostile for plan, _ in rated) and (walk := turn.offered(turns.Walk)):
        return Move(walk, why="Nothing is in reach yet.")
    return Move(end, why="Nothing more would help.")


def ranked(view: State, hero: Figure) -> list[tuple[turns.Plan, float]]:
    """Every plan with its worth. The first does most for its actions."""
    rated = [
        (plan, _worth(view, hero, plan)) for move in hero.moves for plan in turns.plans(view, hero, move)
    ]
    an_action = max(
        (
            worth
            for plan, worth in rated
            if plan.move.actions == 1 and not plan.move.uses and plan.move.damage
        ),
        default=0,
    )
    return sorted(rated, key=lambda each: an_action * each[0].actions - each[1])


def answer(plan: turns.Plan) -> dict[str, object]:
    if plan.move.targets in ("self", "allies"):
        return {"move": plan.move.name}
    return {"move": plan.move.name, "foe" if plan.move.is_hostile else "ally": plan.targets[0]}


def _why(plan: turns.Plan) -> str:
    if plan.move.heal:
        return "Healing is worth more than a blow just now."
    return "This does the most for its actions."


@lru_cache(maxsize=256)
def _mean(expression: str) -> float:
    return float(sum(total * chance for total, chance in dice.parse(expression).odds().items()))


def _worth(view: State, hero: Figure, plan: turns.Plan) -> float:
    move = plan.move
    return sum(
        float(odds.to_land(view, hero, move, each)) * _on_one(view, hero, move, each) for each in plan.targets
    )


def _on_one(view: State, hero: Figure, move: HeroMove, target: Figure) -> float:
    worth = 0.0
    if move.damage:
        shift = sum(numbers.damage_shifts(view, target, move).values())
        dealt = max(0.1, _mean(move.damage) + hero.under(Influence.EMPOWERED) + shift)
        worth += min(dealt, target.health) + _A_KILL * min(1, dealt / target.health) ** 2
    if move.heal:
        lost = target.most_health - target.health
        healed = min(lost, max(0, _mean(move.heal) + numbers.deathseer(target).healing))
        worth += 1.6 * healed * lost / target.most_health + _A_RESCUE * (not target.stands)
    if move.influence and target.stands and not target.under(move.influence):
        level = 1 if move.influence.binds_a_turn else move.level
        worth += _INFLUENCES[move.influence] * level * (_AGAINST_A_BOSS if target.is_boss else 1)
    return worth
