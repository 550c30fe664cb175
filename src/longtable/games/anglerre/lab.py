"""What the balance lab measures and may vary."""

from longtable.engine import Dial, Lab, Refused, Toll
from longtable.games.anglerre.rules.battles import field
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import figure_dial, leave_to_bots

_MOST_SKILL = 8
_MOST_FATE = 20


def _ours(state: State) -> list[Figure]:
    """The heroes, and the constructs, units and organizations on their side."""
    return [*state.party, *(each for each in state.great if each.is_hero)]


def _is_out(state: State, figure: Figure) -> bool:
    has_left = state.battle and figure.id in state.battle.stations and not field.is_left(state, figure)
    return bool(figure.out or has_left)


def _length(state: State) -> tuple[int, str]:
    if state.saga.tale and state.saga.tale.closes:
        return len(state.record), "Conflicts"
    if state.politics.rivalry and not state.closes:
        return state.politics.week, "Weeks"
    if state.ahead or len(state.record) > 1:
        return len(state.record), "Conflicts"
    fight = state.battle or state.conflict
    return fight.exchange if fight else 0, "Exchanges"


def _toll(state: State, side: str) -> Toll:
    ours = _ours(state)
    spent = {
        "Consequences taken": sum(len(each.wounds) for each in ours),
        "Fate points spent, net": -sum(each.fate for each in ours),
    }
    return Toll({each.label: _is_out(state, each) for each in ours}, spent, *_length(state))


def _rehearse(state: State) -> None:
    """Between the fights of the tale or of a rivalry, the rest of that is played."""
    story = state.saga.tale or state.politics.rivalry
    has_foes = any(foe.is_a_person and not foe.out for foe in state.foes)
    has_fight = bool(state.is_fighting or state.battle or (has_foes and not story))
    if not _ours(state) or not (has_fight or story):
        raise Refused("There is no conflict to test. Put heroes and foes on the table first.")
    leave_to_bots(state, closes=has_fight)
    if story:
        story.closes = not has_fight
    if has_fight:
        state.record = []


def _dials(state: State) -> list[Dial]:
    dials = []
    for foe in state.foes:
        if foe.out or not foe.is_a_person or foe.tier == "minions":
            continue
        dials.append(figure_dial(state, foe, "Fate points", foe.fate, (0, _MOST_FATE), "fate"))
        for skill, rating in foe.skills.items():
            dials.append(figure_dial(state, foe, skill, rating, (0, _MOST_SKILL), f"skills.{skill}"))
    return dials


LAB = Lab(toll=_toll, falling="Taken out, or off the field, at the end", rehearse=_rehearse, dials=_dials)
