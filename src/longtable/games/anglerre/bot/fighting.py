"""What to do with a turn."""

from fractions import Fraction

from longtable.engine import Move, Turn
from longtable.games.anglerre.bot import conjuring, prowling
from longtable.games.anglerre.rules.basics import sheet, zones
from longtable.games.anglerre.rules.conflicts import attacks, manoeuvres, moving, targeting, turns
from longtable.games.anglerre.rules.creatures import multiple_attacks
from longtable.games.anglerre.rules.skills import tasks
from longtable.games.anglerre.state import Figure, State

FEEBLE = Fraction(3, 4)
"""The stress to expect, below which setting up an advantage does more."""
BLUSTER = 2
"""The stress to expect from words, below which one who has a blade does better to close in."""


def decide(turn: Turn[State]) -> Move | None:
    if isinstance(again := turn.required[0], multiple_attacks.NextAttack):
        _, target = _best_target(turn.view, turn.view.figure(again.who))
        if target:
            return Move(again, {"target": target}, "It has another attack, at no penalty.")
        return Move(turn.required[1], why="There is nobody left in reach.")
    defend = next((each for each in turn.required if isinstance(each, turns.FullDefence)), None)
    if defend is None:
        return None
    view, figure = turn.view, turn.view.figure(defend.who)
    if move := prowling.decide(turn, figure):
        return move
    attack = next((each for each in turn.required if isinstance(each, attacks.Attack)), None)
    dealt, target = _best_target(view, figure) if attack else (Fraction(0), None)
    if move := conjuring.decide(turn, figure, dealt):
        return move
    if target and dealt < BLUSTER and (move := _close_in(turn, figure, target)):
        return move
    if attack and target:
        return (dealt < FEEBLE and not figure.part and _set_up(turn, figure, target)) or Move(
            attack, {"target": target}, f"{target.label} is the one you can hurt most."
        )
    foes = targeting.visible(view, figure)
    if (
        (sprint := turn.offered(moving.Sprint))
        and foes
        and 0 < zones.distance(view, figure.zone, foes[0].zone) < zones.OUT_OF_REACH
    ):
        return Move(sprint, {"to": view.zone(foes[0].zone)}, "Nobody is in reach from here.")
    if (
        not foes
        and (search := turn.offered(tasks.Attempt))
        and search.who == figure.id
        and not (figure.gaze or sheet.is_barred(figure, "Investigation"))
    ):
        return Move(search, {"task": "Search"}, "They are hiding.")
    return Move(defend, why="There is nobody to strike.")


def _best_target(view: State, figure: Figure) -> tuple[Fraction, Figure | None]:
    found = [
        (best[2], each)
        for each in targeting.targets(view, figure)
        if each.is_a_person and (best := attacks.best(view, figure, each))
    ]
    return max(found, key=lambda each: _appeal(view, *each), default=(Fraction(0), None))


def _close_in(turn: Turn[State], figure: Figure, target: Figure) -> Move | None:
    """Or two who are out of each other's reach would stand and shout until one gave up."""
    view, sprint = turn.view, turn.offered(moving.Sprint)
    has_a_blade = any(gear.item.kind == "melee" for gear in sheet.wielded(figure))
    if not (sprint and has_a_blade and view.fight.kind == "physical" and target.zone != figure.zone):
        return None
    best = attacks.best(view, figure, target)
    if best is None or best[0].track == "Physical":
        return None
    return Move(sprint, {"to": view.zone(target.zone)}, f"Words do little to {target.label}, so close in.")


def _appeal(view: State, dealt: Fraction, target: Figure) -> Fraction:
    """Finishing someone off counts for more than starting on another."""
    left = max(sheet.boxes_left(target, "Physical" if view.fight.kind == "physical" else "Composure"), 1)
    is_a_limb = bool(target.body and view.here(target.body))
    return (
        min(dealt, Fraction(left))
        / (1 + is_a_limb)
        * (1 + Fraction(3, left + 2 * max(sheet.room(view, target), 0) + 1))
    )


def _set_up(turn: Turn[State], figure: Figure, target: Figure) -> Move | None:
    view, manoeuvre = turn.view, turn.offered(manoeuvres.Manoeuvre)
    has_a_tag = any(aspect.free == figure.id for holder in view.holders for aspect in holder.aspects)
    if manoeuvre is None or has_a_tag or figure.gaze or figure.tier == "minions":
        return None
    skills = [skill for skill in sheet.rollable(view, figure) if skill != "Athletics"]
    text = "In Position" if view.fight.kind == "physical" else "Well Prepared"
    return Move(
        manoeuvre,
        {"target": figure, "text": text, "skill": skills[0]},
        f"{target.label} is hard to hurt, so earn a free +2 first.",
    )
