"""What the book allows at any time."""

from longtable.engine import Prompt, SeatId
from longtable.games.blood_red_sands.rules import clash
from longtable.games.blood_red_sands.rules.challenges import RiseUp
from longtable.games.blood_red_sands.rules.components import Build, FillSlots, can_build
from longtable.games.blood_red_sands.state import State


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    prompts = list(clash.at_any_time(state, seat)) if state.clash else []
    if state.clash is None or state.clash.stage != "fighting":
        if can_build(state, state.players[seat]):
            prompts.append(Build(seat))
        if seat not in state.preparing and FillSlots(seat).is_possible(state):
            prompts.append(FillSlots(seat))
    if all(challenge.by != seat for challenge in state.challenges):
        prompts.append(RiseUp(seat))
    return prompts
