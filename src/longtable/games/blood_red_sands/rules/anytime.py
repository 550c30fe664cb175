"""What the book allows at any time."""

from longtable.engine import Prompt, SeatId
from longtable.games.blood_red_sands.rules import clash
from longtable.games.blood_red_sands.rules.calls import ImproviseCall, callable_weaknesses
from longtable.games.blood_red_sands.rules.challenges import RiseUp
from longtable.games.blood_red_sands.rules.components import Build, FillSlots, can_build
from longtable.games.blood_red_sands.rules.ordeal.heroes import ScrapFeature
from longtable.games.blood_red_sands.rules.ordeal.scenes import Narrate
from longtable.games.blood_red_sands.rules.powers import Designate
from longtable.games.blood_red_sands.state import State


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    prompts = list(clash.at_any_time(state, seat)) if state.clash else []
    is_preparing, is_in_play = seat in state.preparing, state.is_in_play and not state.is_a("judging")
    if is_in_play and (state.clash or (state.ordeal and state.ordeal.scene)):
        prompts += [
            ImproviseCall(seat, on) for on in state.left_of(seat) if callable_weaknesses(state, seat, on)
        ]
    if is_in_play and state.ordeal and Narrate(seat).voices(state):
        prompts.append(Narrate(seat))
    if (is_in_play or is_preparing) and (state.clash is None or state.clash.stage != "fighting"):
        if can_build(state, state.players[seat]):
            prompts.append(Build(seat))
        if not is_preparing and FillSlots(seat).is_possible(state):
            prompts.append(FillSlots(seat))
        if Designate(seat).components(state):
            prompts.append(Designate(seat))
        if state.ordeal and not (is_preparing or state.clash) and ScrapFeature(seat).features(state):
            prompts.append(ScrapFeature(seat))
    if all(challenge.by != seat for challenge in state.challenges):
        prompts.append(RiseUp(seat))
    return prompts
