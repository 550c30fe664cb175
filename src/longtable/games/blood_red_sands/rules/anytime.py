"""What the book allows at any time."""

from longtable.engine import Prompt, SeatId
from longtable.games.blood_red_sands.rules.calls import ImproviseCall, callable_weaknesses
from longtable.games.blood_red_sands.rules.challenges import RiseUp
from longtable.games.blood_red_sands.rules.clash.blessed import Sacrifice
from longtable.games.blood_red_sands.rules.clash.doom import SpendDoom
from longtable.games.blood_red_sands.rules.clash.rerolls import SpendEdge
from longtable.games.blood_red_sands.rules.clash.surrender import ProposeSurrender
from longtable.games.blood_red_sands.rules.clash.yielding import Yield
from longtable.games.blood_red_sands.rules.components.building import Build, FillSlots, can_build
from longtable.games.blood_red_sands.rules.components.powers import Designate
from longtable.games.blood_red_sands.rules.ordeal.heroes import ScrapFeature
from longtable.games.blood_red_sands.rules.ordeal.scenes import Narrate
from longtable.games.blood_red_sands.state import Sands, State


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    prompts = _in_a_clash(state, seat) if state.clash else []
    is_preparing, is_in_play = seat in state.preparing, state.is_in_play and not state.is_a("judging")
    if is_in_play and (state.clash or (state.ordeal and state.ordeal.scene)):
        prompts += [
            ImproviseCall(seat, on) for on in state.left_of(seat) if callable_weaknesses(state, seat, on)
        ]
    if is_in_play and state.ordeal and Narrate(seat).voices(state):
        prompts.append(Narrate(seat))
    if (is_in_play or is_preparing) and not _has_rolled(state, seat):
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


def _has_rolled(table: Sands, seat: SeatId) -> bool:
    """From then on a player builds only by Reinforcing. A bystander has not, nor a guest yet to commit."""
    clash = table.clash
    if clash is None or clash.stage != "fighting" or clash.side_of(seat) is None:
        return False
    fighter = clash.fighter(seat)
    return bool(fighter.components) or fighter.has_yielded


def _in_a_clash(table: Sands, seat: SeatId) -> list[Prompt[State]]:
    """What a player may do out of turn in a Clash."""
    clash, prompts = table.mat, list[Prompt[State]]()
    if clash.stage == "fighting" and clash.side_of(seat) is not None and not clash.fighter(seat).has_yielded:
        fighter = clash.fighter(seat)
        if SpendEdge(seat).is_possible(table):
            prompts.append(SpendEdge(seat))
        if Sacrifice(seat).dice(table):
            prompts.append(Sacrifice(seat))
        if fighter.may_yield:
            prompts.append(Yield(seat))
        damage_is_pending = any(die.damage for each in clash.fighters for die in each.dice)
        is_undecided = clash.exchange is None or clash.exchange.outcome is None
        rival_stands = not clash.fighter(clash.rival(seat)).has_yielded
        if (
            clash.sides[fighter.side].leader == seat
            and is_undecided
            and rival_stands
            and not damage_is_pending
            and not table.is_a("judging")
        ):
            prompts.append(ProposeSurrender(seat))
    if clash.stage == "fighting" and table.players[seat].boons and SpendDoom(seat).dice(table):
        prompts.append(SpendDoom(seat))
    return prompts
