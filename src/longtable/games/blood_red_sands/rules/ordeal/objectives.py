"""Objectives: how each kind is checked, and telling the table when one has been won or lost."""

from longtable.engine import Play, SeatId, Step
from longtable.games.blood_red_sands.state import Goal, Sands, State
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


def test_of(goal: Goal, amount: int, target: str) -> str:
    """What the engine looks for, in words."""
    return (
        "Met "
        + {
            Goal.CLAIM: f"by claiming it as Pain or Spoils against {target}.",
            Goal.SLAY: f"if the Main Character of {target} dies.",
            Goal.RAZE: f"if {target} loses {count(amount, 'whole Component')}.",
            Goal.WOUND: f"by Devastating {count(amount, 'die', 'dice')} of {target}.",
            Goal.STEAL: f"by stealing {count(amount, 'Trait')} from {target}.",
            Goal.OATH: f"by getting {count(amount, 'Oath')} from {target}.",
            Goal.SHAME: f"by inflicting {count(amount, 'Weakness', 'Weaknesses')} on {target}.",
            Goal.CAPTURE: f"by Constraining the Main Character of {target} for {count(amount, 'Chapter')}.",
            Goal.DEFEAT: f"by winning {count(amount, 'Clash', 'Clashes')} against {target}.",
            Goal.OUTSCORE: f"by ending at least {amount} VP ahead of {target}.",
            Goal.OPPOSE: f"if {target} fails.",
            Goal.SURVIVE: "if the Main Character is alive at the end, which triples the VP.",
        }[goal]
    )


def progress(table: Sands, seat: SeatId) -> int:
    """How far a Faction has come towards the `amount` of its Objective."""
    agenda, player = table.agenda(seat), table.players[seat]
    if agenda is None or agenda.target is None:
        return 0
    target = table.players[agenda.target]
    return {
        Goal.CLAIM: agenda.amount * (not target.living),
        Goal.SLAY: agenda.amount * target.main.is_destroyed,
        Goal.RAZE: len(target.components) - len(target.living),
        Goal.OUTSCORE: player.vp - target.vp,
    }.get(agenda.goal, player.feat(agenda.goal, target.seat))


def verdict(table: Sands, seat: SeatId, *, at_the_end: bool) -> bool | None:
    """Whether an Objective is met. Before the end, None while it could still go either way."""
    agenda, player = table.agenda(seat), table.players[seat]
    if agenda is None or player.objective_met is not None:
        return player.objective_met
    if agenda.goal is Goal.SURVIVE:
        return False if player.main.is_destroyed else at_the_end or None
    if agenda.goal is Goal.OPPOSE and agenda.target is not None:
        if not table.agenda(agenda.target):  # The hero or the Witch King, who fails by falling.
            return bool(table.players[agenda.target].fate) if at_the_end else None
        theirs = verdict(table, agenda.target, at_the_end=at_the_end)
        return None if theirs is None else not theirs
    is_met = progress(table, seat) >= agenda.amount
    return is_met if at_the_end else (is_met and agenda.goal is not Goal.OUTSCORE) or None


class CheckObjectives(Step[State]):
    """One that is won or lost for good has been shown by the fiction. Even silence tells the hero something."""

    def run(self, play: Play[State]) -> None:
        state = play.state
        play.reveal()
        for player in state.factions:
            if (
                player.objective_met is None
                and (met := verdict(state, player.seat, at_the_end=False)) is not None
            ):
                player.objective_met, player.objective = met, state.agendas[player.seat].objective
                play.say(
                    f"{player} has {'met' if met else 'lost'} their Objective: {player.objective}",
                    rule="BRS-H06",
                )
