"""The steady bot in a battle. The first prompt and its defaults are sound play, so it decides little."""

from dataclasses import replace

from longtable.engine import Move, Pass, Turn
from longtable.games.anglerre.bot import spending
from longtable.games.anglerre.rules.battles import (
    damage,
    escape,
    interrupts,
    lone_attacks,
    turns,
    unusual_weapons,
)
from longtable.games.anglerre.rules.rolling import invoking
from longtable.games.anglerre.state import State

_WORTH_A_BLOW = 0.4
"""The least stress that a lone character should expect of an attack."""
_WHY = {
    "SpecialAction": "It is the best use of the special action.",
    "MoveUnit": "That is as far as it needs to go.",
    "Ram": "It deals far more than it takes.",
    "Volley": "That target has the least to stop it with.",
    "Daunt": "Their nerve is weaker than their armour.",
    "Absorb": "This is the least that keeps it in the battle.",
    "Carry": "Nothing in this phase is worth doing.",
}


def decide(turn: Turn[State]) -> Move | None:
    view, usual = turn.view, turn.required[0]
    if view.battle is None:
        return None
    if view.is_rolling:
        purses = [
            each
            for each in turn.optional
            if isinstance(each, invoking.Assist) and view.figure(each.who).craft
        ]
        return spending.decide(replace(turn, required=[*purses, *turn.required]))
    for shield in [each for each in turn.required if isinstance(each, damage.ShieldIt)]:
        slot = None if view.figure(shield.who).wounds else shield.enough(view)
        if slot and slot.grade != "Extreme" and damage.least(view, shield.blow) is None:
            return Move(shield, why="Otherwise it is lost, with you aboard.")
    alone, wait = turn.offered(lone_attacks.StrikeAlone), turn.offered(lone_attacks.StayYourHand)
    if alone and wait and lone_attacks.prospect(view, view.figure(alone.who)) < _WORTH_A_BLOW:
        return Move(wait, why="You could hardly scratch it.")
    if (counter := turn.offered(unusual_weapons.Counteract)) and isinstance(usual, Pass):
        return Move(counter, why="Morale is hard to get back.")
    if (
        isinstance(usual, Pass)
        and isinstance(usual.window, escape.MayFlee)
        and (run := turn.offered(escape.RunForIt))
    ):
        for unit in run.able(view):
            if (
                escape.is_desperate(view, unit)
                and unit.wounds
                and not (unit.is_hero or view.open_battle.is_mass)
            ):
                return Move(run, {"unit": unit}, "It cannot take another hit.")
    is_aimless = isinstance(usual, interrupts.MoveUnit) and not usual.is_usual(view)
    if is_aimless and (stay := turn.offered(Pass) or turn.offered(turns.Carry)):
        return Move(stay, why="Everything is where it should be.")
    why = _WHY.get(type(usual).__name__)
    return Move(usual, why=why) if why else None
