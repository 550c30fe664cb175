"""What the board needs worked out about a battle."""

from functools import partial
from typing import Any

from longtable.engine import SeatId
from longtable.games.anglerre.content.battles.kinds import goal_words
from longtable.games.anglerre.content.battles.shapes import Goal, Party
from longtable.games.anglerre.rules.battles import (
    field,
    generals,
    orders,
    personnel,
    sequence,
    victory,
    weapons,
)
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.state import Figure, State
from longtable.kit import count, listed


def _marks(view: State, unit: Figure) -> list[tuple[str, str]]:
    """How it stands: some words, and whether that is good or bad for it."""
    own, battle = field.station(view, unit), view.open_battle
    held, troops = view.find(own.holds), own.troops
    boarded = view.find(troops.target) if troops else None
    marks = {
        ("undetected", "good"): own.is_hidden,
        ("has acted", ""): battle.is_mass and own.doings.phases,
        ("needs no orders", ""): battle.is_mass
        and orders.is_independent(view, unit)
        and not own.doings.phases,
        (f"defence {own.doings.defence or 0:+}", ""): own.doings.defence is not None,
        (f"shielded at {own.doings.guard or 0:+}", "good"): own.doings.guard is not None,
        (f"position {own.doings.position or 0:+}", ""): own.doings.position is not None,
        ("full defence", "good"): own.doings.full_defence,
        ("holding", ""): own.doings.is_holding,
        ("entrenched", "good"): weapons.is_entrenched(view, unit),
        ("ready to repel", "good"): own.repels,
        (f"grapples {held.label if held else ''}", "good"): held,
        (f"squads on {boarded.label if boarded else ''}", "good"): boarded,
        ("squads on the way", ""): troops and not boarded,
        ("on fire", "bad"): own.fire,
        ("running" + f", {count(own.lead, 'zone')} off the map" * bool(own.lead), "bad"): own.flees,
    }
    return [mark for mark, is_so in marks.items() if is_so]


def _skills(unit: Figure) -> list[tuple[str, int, bool]]:
    """Each component, with its rating now and whether it is damaged."""
    return [
        (
            part.choice or part.skill if part.fitting.group == "offensive" else part.skill,
            rating,
            rating < part.rating,
        )
        for part in parts.working(unit)
        for rating in [parts.effective(unit, part)]
    ]


def _fate(view: State, unit: Figure) -> str:
    berth = view.find(unit.as_craft.berth)
    gone = {"conceded": "surrendered"}.get(gone := field.station(view, unit).gone, gone)
    return unit.out or gone or (f"inside {berth.label}" if berth else "")


def _aims(view: State, side: Party) -> str:
    own = [each for each in view.open_battle.goals if each.side == side]
    return listed(map(goal_words, own or [Goal(aim="rout")]), "or")


def helpers(view: State, seat: SeatId | None) -> dict[str, Any]:
    battle = view.battle
    if battle is None:
        return {}
    stages = {"detection": "Detection", "orders": "Orders"} if battle.is_mass else {}
    stages |= {str(stage): words for stage, words in sequence.PHASES.items()}
    turn = f"{'Day' if battle.is_siege else 'Exchange'} {battle.exchange}"
    return {
        "turn": turn,
        "status": f"{turn} · {stages.get(battle.stage, 'Detection')}"
        if battle.exchange
        else "Before the battle",
        "stages": stages if battle.exchange else {},
        "on_the_field": field.units(view),
        "roster": partial(field.roster, view),
        "marks": partial(_marks, view),
        "skills": _skills,
        "fate": partial(_fate, view),
        "aims": partial(_aims, view),
        "general": partial(generals.name, view),
        "strength": partial(victory.strength, view),
        "flags": [each.headquarters for each in battle.armies.values()],
        "post_words": personnel.post_words,
    }
