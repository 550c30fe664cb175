"""What a battle's score is worth to the campaign."""

from longtable.games.divine_tears.state import Battle, Force, State, Status


def is_doubled(battle: Battle, force: Force) -> bool:
    for rival in () if battle.is_crossroads else battle.forces:
        if rival is not force and rival.is_eliminated:
            return True
    return False


def elixir(state: State, battle: Battle, force: Force) -> int:
    """What it banks (DT-G17, DT-G18). At a Crossroads it counts only for experience."""
    most = state.rules.mission_max
    is_last = force.status is Status.STANDING and len(battle.standing) == 1
    earned = most if is_last else min(most, force.elixir * (2 if is_doubled(battle, force) else 1))
    return max(0, earned - force.resurrections)


def mp(state: State, force: Force) -> int:
    """Capped, and less what has been spent on this mission's casualties."""
    return max(0, min(force.mp, state.phase.most_mp) - force.spent)
