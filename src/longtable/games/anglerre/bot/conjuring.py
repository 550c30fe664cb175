"""When to use a power, and which."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from longtable.engine import Field, Move, Refused, Turn
from longtable.games.anglerre import odds
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.rules.basics import aspects, fate, sheet
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.magic import aiming, casting, planning
from longtable.games.anglerre.rules.magic.planning import Plan
from longtable.games.anglerre.rules.magic.sources import Option
from longtable.games.anglerre.state import Figure, State

_A_FATE_POINT, _A_CONSEQUENCE, _A_SUMMONS, _A_CHARGE = 2, 3, 9, 2
"""What each is worth, in stress."""
_HURT, _TARGETS = 3, 2


class Idea(NamedTuple):
    worth: Fraction
    option: Option
    target: Figure | None
    why: str


def decide(turn: Turn[State], figure: Figure, dealt: Fraction) -> Move | None:
    """`dealt` is the stress that its best weapon would deal."""
    cast = turn.offered(casting.Cast)
    if cast is None or cast.who != figure.id:
        return None
    best = max(_ideas(turn.view, figure), key=lambda idea: idea.worth, default=None)
    if best is None or best.worth <= max(dealt, Fraction(1, 2)):
        return None
    return Move(
        cast, {"working": best.option.id} | ({"targets": [best.target]} if best.target else {}), best.why
    )


def _ideas(view: State, figure: Figure) -> Iterator[Idea]:
    options = casting.castable(view, figure)
    fields = casting.fields_for(view, figure, options)
    needs_a_charge = any("charged" in each.working.manner for each in options)
    for option in options:
        working = option.working
        is_a_charge = needs_a_charge and option.suggestions == [MAGIC.charged] and working.on == "friend"
        if not (working.does in ("attack", "heal", "shield", "summon") or is_a_charge):
            continue
        if view.fight.kind != "physical" and (working.does == "summon" or working.track == "Physical"):
            continue
        apt = [each for each in aiming.targets(view, figure, working) if isinstance(each, Figure)]
        apt = [
            each
            for each in apt
            if each.is_a_person and (each.is_hero != figure.is_hero) == bool(working.track)
        ]
        aims: list[Figure | None] = (
            [None] if working.does == "summon" else [*apt[: 1 if is_a_charge else _TARGETS]]
        )
        for target in aims:
            with suppress(Refused):
                plan = _plan(view, figure, option, target, fields)
                worth, why = _worth(view, plan, target)
                yield Idea(worth - _A_FATE_POINT * plan.cost, option, target, why)


def _plan(
    view: State, figure: Figure, option: Option, target: Figure | None, fields: Sequence[Field]
) -> Plan:
    answer = casting.answered(fields, {"working": option.id} | ({"targets": [target.id]} if target else {}))
    plan = planning.plan(view, figure, option, answer)
    fate.require(view, figure, plan.cost, "LOA-301")
    return plan


def _worth(view: State, plan: Plan, target: Figure | None) -> tuple[Fraction, str]:
    working, chance = plan.casting.working, odds.chance(plan.roll, 0, 1)
    shifts = max(plan.roll.margin, 0)
    if target is None:
        return _A_SUMMONS * chance, "Another pair of hands is worth the Fate point."
    if working.does == "attack":
        suits = (working.track == "Physical") == (view.fight.kind == "physical")
        stress = attacks.expected_stress(view, plan.roll) * (working.forces != "instead")
        dealt = min(stress, Fraction(sheet.boxes_left(target, working.track or "Physical")))
        worth = dealt + _A_CONSEQUENCE * chance * bool(working.forces)
        return worth / (2 - suits), "It is your best weapon."
    if working.does == "heal":
        marked = max(sheet.marked(target, track) for track in sheet.tracks(target))
        return chance * min(marked, shifts) * (marked >= _HURT), f"{target.label} is badly hurt."
    if working.does == "shield":
        is_bare = not any(each.pool for each in target.charms) and sheet.marked(target, "Physical")
        return chance * shifts * bool(is_bare), f"{target.label} cannot take many more blows."
    return chance * _A_CHARGE * (not aspects.named(target, MAGIC.charged)), "You must be Charged to Blast."
