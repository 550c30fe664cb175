"""What to do with a figure's turn."""

from collections.abc import Iterator

from msgspec import structs

from longtable.engine import Move, Turn
from longtable.games.sky_and_sea import odds
from longtable.games.sky_and_sea.bot import worth
from longtable.games.sky_and_sea.bot.worth import GRACE, HOLD, Plan
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import Knack, Pool
from longtable.games.sky_and_sea.rules import arms, attacks, footing, holds, position, ways
from longtable.games.sky_and_sea.state import Figure, Place, View

LATER = 0.6
"""What an Attack next turn is worth, beside one now."""

Idea = tuple[float, Move]


def decide(turn: Turn[View]) -> Move | None:
    if (wait := turn.offered(footing.Recover)) is None:
        return None
    view, figure = turn.view, turn.view.figure(wait.who)
    plan = worth.best_attack(view, figure, worth.targets(view, figure))
    if rearm := _rearm(turn, figure, plan):
        return rearm
    ideas = [*_fighting(turn, figure, plan), *_moving(turn, figure, plan), *_resting(turn, figure, wait)]
    return max(ideas, key=lambda idea: idea[0])[1]


def _rearm(turn: Turn[View], figure: Figure, plan: Plan | None) -> Move | None:
    """Fill an idle hand, unless it is wanted for the Attack in mind."""
    ready, spare = turn.offered(footing.Ready), arms.free_hands(figure)
    if ready is None or not spare or figure.tactic == "grab":
        return None
    if plan and (plan.way.gear is None or plan.way.gear.name not in figure.wielded):
        return None
    guard = max((gear.guard for gear in arms.at_the_ready(figure, figure.kit)), default=0)
    for gear in arms.armaments(figure):
        if gear.name not in figure.wielded and gear.hands <= spare and gear.guard > guard:
            answer = {"wielded": [*figure.wielded, gear.name], "guard": None}
            return Move(ready, answer, "A free hand can hold something to guard with.")
    return None


def _fighting(turn: Turn[View], figure: Figure, plan: Plan | None) -> Iterator[Idea]:
    view = turn.view
    if plan and (attack := turn.offered(attacks.Attack)):
        why = "A wound may break that hold." if plan.target.holding else "This Attack promises the most."
        why = why if plan.way.gear else "A hold strips grace, and guard does not stop it."
        yield plan.worth, Move(attack, {"target": plan.target, **plan.answer}, why)
    if tighten := turn.offered(holds.Tighten):
        victim = view.body(figure.holding or "")
        strips = min(FIGURES.restrain_damage, worth.guess(victim, Pool.GRACE))
        why = "With less grace, the next blow is likelier to be lethal."
        yield worth.brace_chance(figure, victim) * GRACE * strips, Move(tighten, why=why)
    if escape := turn.offered(holds.Escape):
        holder = next(each for each in view.bodies if each.holding == figure.id)
        yield (
            worth.brace_chance(figure, holder) * HOLD,
            Move(escape, why="You have a fair chance to get free."),
        )
    if search := turn.offered(position.Search):
        hider = next(each for each in worth.enemies(view, figure) if each.hidden and not each.unseen)
        yield 0.3, Move(search, {"hider": hider}, "The hidden cannot be attacked until they are found.")


def _moving(turn: Turn[View], figure: Figure, plan: Plan | None) -> Iterator[Idea]:
    view, now = turn.view, plan.worth if plan else 0
    if evade := turn.offered(position.Evade):
        ambush = worth.best_attack(view, structs.replace(figure, hidden=True), worth.targets(view, figure))
        chance = float(odds.to_beat(figure.dice[Knack.MANEUVER], FIGURES.average))
        if figure.tactic == "ambush" and ambush and ambush.worth > now:
            yield chance * LATER * ambush.worth, Move(evade, why="An Attack from hiding is far deadlier.")
    if (rush := turn.offered(position.Rush)) is None:
        return
    for place in position.within_a_rush(view.scene, figure):
        gain = _worth_of(view, figure, place) - _worth_of(view, figure, figure.place)
        if gain > 0:
            why = "High ground is out of reach of melee." if place.high else "Get within reach of an enemy."
            yield (
                now * (1 - LATER) + gain * (LATER + float(odds.rush(figure, place))),
                Move(rush, {"to": place}, why),
            )


def _worth_of(view: View, figure: Figure, place: Place) -> float:
    """A shooter wants high ground. Anyone else wants an enemy in reach, or failing that to be nearer one."""
    there, everyone = structs.replace(figure, place=place), worth.enemies(view, figure)
    if figure.tactic == "shoot":
        return HOLD * (place.high and not any(ways.in_reach(each, there) for each in everyone))
    seen = [each for each in everyone if not each.unseen]
    steps = min(
        (abs(each.place.zone - place.zone) + (each.place.high > place.high) for each in seen), default=0
    )
    is_rock = all(way.gear is FIGURES.rock for way in ways.ways(figure, may_draw=True) if way.ranged)
    return -steps * (2 * HOLD if is_rock else HOLD)


def _resting(turn: Turn[View], figure: Figure, wait: footing.Recover) -> Iterator[Idea]:
    threats = sum(ways.in_reach(each, figure) for each in worth.enemies(turn.view, figure))
    lost = figure.core[Pool.GRACE] - figure.now[Pool.GRACE]
    if (stand := turn.offered(footing.StandFast)) and lost > 1 and not figure.standing_fast:
        gain = lost * (0.5 + 0.25 * min(threats, 2)) - worth.COST
        yield gain, Move(stand, why="With so little grace, the next blows would be lethal.")
    pools = footing.run_down(figure)
    yield 0.1, Move(wait, {"pool": pools[0]} if pools else {}, "There is nothing better to do yet.")
