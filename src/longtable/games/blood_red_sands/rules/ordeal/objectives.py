"""Objectives: how each kind is checked, and telling the table when one has been won or lost."""

from longtable.engine import Play, SeatId, Step
from longtable.games.blood_red_sands.state import Agenda, Goal, Sands, State
from longtable.kit import count

GOAL_NAMES = {
    Goal.CLAIM: "Claiming it by Pain",
    Goal.SLAY: "Their Main Character's death",
    Goal.RAZE: "Destroying Components",
    Goal.WOUND: "Devastating dice",
    Goal.STEAL: "Stealing Traits",
    Goal.OATH: "Extracting Oaths",
    Goal.SHAME: "Inflicting Weaknesses",
    Goal.CAPTURE: "Constraining their Main Character",
    Goal.DEFEAT: "Winning Clashes",
    Goal.OUTSCORE: "Outscoring them",
}
CHECKABLE = list(GOAL_NAMES)
_OPPOSE, _SURVIVE, _CAPTURE = Goal.OPPOSE, Goal.SURVIVE, Goal.CAPTURE
_CLAIM, _SLAY, _RAZE, _OUTSCORE = Goal.CLAIM, Goal.SLAY, Goal.RAZE, Goal.OUTSCORE


def criterion(goal: Goal, amount: int, target: str) -> str:
    """What the engine looks for, in words."""
    tests = {
        Goal.CLAIM: f"by claiming it as Pain or Spoils against {target}, or if they lose every Component",
        Goal.SLAY: f"if the Main Character of {target} dies",
        Goal.RAZE: f"if {target} loses {count(amount, 'whole Component')}",
        Goal.WOUND: f"by Devastating {count(amount, 'die', 'dice')} of {target}",
        Goal.STEAL: f"by stealing {count(amount, 'Trait')} from {target}",
        Goal.OATH: f"by getting {count(amount, 'Oath')} from {target}",
        Goal.SHAME: f"by inflicting {count(amount, 'Weakness', 'Weaknesses')} on {target}",
        Goal.CAPTURE: f"by Constraining the Main Character of {target} for {count(amount, 'Chapter')}",
        Goal.DEFEAT: f"by winning {count(amount, 'Clash', 'Clashes')} against {target}",
        Goal.OUTSCORE: f"by ending at least {amount} VP ahead of {target}",
        Goal.OPPOSE: f"if {target} fails",
        Goal.SURVIVE: "if the Main Character is alive at the end, which triples the VP",
    }
    return f"Met {tests[goal]}."


def progress(table: Sands, seat: SeatId) -> int:
    """How far a Faction has come towards the `amount` of its Objective."""
    agenda, player = table.agenda(seat), table.players[seat]
    if agenda is None or agenda.target is None:
        return 0
    target = table.players[agenda.target]
    if agenda.goal is _CLAIM:
        return 0 if target.has_dice() else agenda.amount
    if agenda.goal is _SLAY:
        return agenda.amount if target.main.is_destroyed else 0
    if agenda.goal is _RAZE:
        return len(target.components) - len(target.living)
    if agenda.goal is _OUTSCORE:
        return player.vp - target.vp
    return player.feat(agenda.goal, target.seat)


def verdict(table: Sands, seat: SeatId, *, at_the_end: bool) -> bool | None:
    """Whether an Objective is met. Before the end, None while it could still go either way."""
    agenda, player = table.agenda(seat), table.players[seat]
    if agenda is None or player.objective_met is not None:
        return player.objective_met
    if agenda.goal is _OPPOSE and agenda.target is not None:
        return _has_failed(table, agenda.target, at_the_end=at_the_end)
    if agenda.goal is _SURVIVE:
        is_alive = not player.main.is_destroyed
        return None if is_alive and not at_the_end else is_alive
    is_met = progress(table, seat) >= agenda.amount
    if at_the_end:
        return is_met
    if is_met and agenda.goal is not _OUTSCORE:
        return True
    return False if _is_out_of_reach(table, agenda) else None


def _has_failed(table: Sands, seat: SeatId, *, at_the_end: bool) -> bool | None:
    """The hero and the Witch King have no Objective, and fail by falling."""
    if table.agenda(seat) is None:
        return bool(table.players[seat].fate) if at_the_end else None
    is_met = verdict(table, seat, at_the_end=at_the_end)
    return None if is_met is None else not is_met


def _is_out_of_reach(table: Sands, agenda: Agenda) -> bool:
    """A Faction can always build anew, but a dead Main Character can never be taken prisoner."""
    if agenda.goal is not _CAPTURE or agenda.target is None:
        return False
    return table.players[agenda.target].main.is_destroyed


def announce_objectives(play: Play[State]) -> None:
    """One that is won or lost for good has been shown by the fiction (BRS-H06)."""
    state = play.state
    for player in state.factions:
        is_met = verdict(state, player.seat, at_the_end=False) if player.objective_met is None else None
        if is_met is not None:
            player.objective_met, player.objective = is_met, state.agendas[player.seat].objective
            outcome = "met" if is_met else "lost"
            play.reveal()
            play.say(f"{player} has {outcome} their Objective: {player.objective}", rule="BRS-H06")


class CheckObjectives(Step[State]):
    """Even silence tells the hero something, so the move cannot be taken back."""

    def run(self, play: Play[State]) -> None:
        play.reveal()
        announce_objectives(play)
