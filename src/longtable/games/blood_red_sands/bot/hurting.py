"""Which Pain a bot inflicts as Chronicler, and what it offers for it."""

from typing import Any

from longtable.engine import Move, SeatId, Turn
from longtable.games.blood_red_sands.bot.loyalties import favour, might_here
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.ordeal.answers import within_reach
from longtable.games.blood_red_sands.rules.ordeal.casting import refuges
from longtable.games.blood_red_sands.rules.ordeal.objectives import progress
from longtable.games.blood_red_sands.rules.ordeal.offers import InflictPain
from longtable.games.blood_red_sands.state import Component, Goal, PainKind, View

Answer = dict[str, Any]

MOST_AT_ONCE = 4
_NEED_A_CLASH = (Goal.DEFEAT, Goal.OUTSCORE, Goal.OPPOSE)
_BLANK_ROW = dict.fromkeys(("weakness", "oath", "place", "barred"))


def goal_against(view: View, seat: SeatId, victim: SeatId) -> Goal | None:
    """What a seat's Objective still wants of this player."""
    agenda = view.agenda(seat)
    return (
        agenda.goal
        if agenda and agenda.target == victim and view.players[seat].objective_met is None
        else None
    )


def inflict(turn: Turn[View], prompt: InflictPain, victim: SeatId) -> Move:
    """Buy an Objective with the world's help and good dice. Otherwise goad the weak, and pay the strong."""
    view, seat, rng = turn.view, turn.seat, turn.rng
    goal = goal_against(view, seat, victim)
    lead = might_here(view, seat) / max(1, might_here(view, victim))
    is_buying = goal is not None and goal not in _NEED_A_CLASH and lead < 1.6
    wants_a_clash = not is_buying and (lead >= 0.7 or view.players[seat].is_hero or goal is Goal.DEFEAT)
    answer: Answer = {"dice": [], "other": [], "steal": False}
    answer |= _for_goal(turn, victim, goal) or _for_spite(turn, victim, is_heavy=wants_a_clash)
    rows = [_BLANK_ROW | row for row in answer["other"]]
    pains = prompt.pains(view, answer["dice"], rows, answer["steal"], "objective" in answer)
    reach = sorted(within_reach(view), key=lambda die: -die.size)
    from_the_yard = [die for die in reach if die.home is None]
    answer["offer"] = from_the_yard[: 1 if wants_a_clash else len(pains)] or reach[-1:]
    answer["oath"] = "" if answer["offer"] else rng.choice(SUGGEST.oaths)
    first, *_, world = prompt.doers(view)
    answer["doer"] = doer = first if wants_a_clash or (goal and not is_buying) else world
    answer["words"] = prompt.words(view, pains, doer.component).suggestions[0]
    why = "Let the world do it, so that they cannot answer with a Clash."
    if doer is first:
        why = "Only a Clash scores VP. A large die is hard to Contest, so they may well fight."
    return Move(prompt, answer, f"It brings your Objective nearer. {why}" if goal else why)


def _for_goal(turn: Turn[View], victim: SeatId, goal: Goal | None) -> Answer | None:
    view, agenda, theirs = turn.view, turn.view.agenda(turn.seat), turn.view.in_scene(victim)
    if agenda is None or goal is None:
        return None
    needed = min(MOST_AT_ONCE, max(1, agenda.amount - progress(view, turn.seat)))
    smallest = sorted((slot for each in theirs for slot in each.dice), key=lambda slot: slot.size)
    if goal is Goal.CLAIM and pain.may_claim(view, turn.seat, victim):
        return {"objective": True}
    if goal is Goal.WOUND or (goal is Goal.STEAL and len(smallest) > needed + 1):
        return {"dice": smallest[:needed], "steal": goal is Goal.STEAL and not view.players[victim].is_hero}
    if goal is Goal.RAZE:
        return {"dice": min(theirs, key=lambda each: len(each.dice)).dice}
    if goal is Goal.SLAY and theirs[0].main:
        return {"dice": theirs[0].dice}
    rows = [affliction(turn, theirs[0], goal, number) for number in range(needed)]
    return {"other": rows} if rows[0] else None


def _for_spite(turn: Turn[View], victim: SeatId, *, is_heavy: bool) -> Answer:
    view, rng, theirs = turn.view, turn.rng, turn.view.in_scene(victim)
    is_mortal_foe = favour(view, turn.seat, victim) < -5
    mark = theirs[0] if is_mortal_foe else rng.choice(theirs)
    best = sorted(mark.dice, key=lambda slot: -slot.size)
    if not is_mortal_foe and rng.random() < 0.3:
        row = affliction(turn, mark, rng.choice([Goal.SHAME, Goal.SHAME, Goal.OATH, Goal.CAPTURE]))
        return {"other": [row], "dice": best[: is_heavy and len(best) > 1]}
    return {
        "dice": best[: rng.randint(2, 3)] if is_heavy else best[:1],
        "steal": not mark.main and rng.random() < 0.1,
    }


def affliction(turn: Turn[View], component: Component, goal: Goal | None, number: int = 0) -> Answer | None:
    """The Weakness, Oath or Constraint that serves a goal, as a form's row. Each `number` has other words."""
    if goal is None:
        return None
    turn_of_phrase = 3 * turn.view.tale.chapter + turn.seat + len(component.weaknesses) + number
    if goal is Goal.SHAME:
        return {
            "kind": PainKind.WEAKNESS,
            "component": component,
            "weakness": _nth(SUGGEST.weaknesses, turn_of_phrase),
        }
    if goal is Goal.OATH:
        return {"kind": PainKind.OATH, "component": component, "oath": _nth(SUGGEST.oaths, turn_of_phrase)}
    if goal is Goal.CAPTURE:
        held = [each.place for each in component.constraints if not each.barred]
        places = held or [each.name for each in refuges(turn.view, component)] or [component.place]
        return {"kind": PainKind.CONSTRAIN, "component": component, "place": places[0]}
    return None


def _nth(phrases: list[str], number: int) -> str:
    return phrases[number % len(phrases)]
