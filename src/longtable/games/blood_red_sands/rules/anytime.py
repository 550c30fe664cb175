"""What the book allows at any time."""

from longtable.engine import Prompt, SeatId
from longtable.games.blood_red_sands.rules.calls import ImproviseCall, callable_players
from longtable.games.blood_red_sands.rules.challenges import RiseUp
from longtable.games.blood_red_sands.rules.clash.blessed import Sacrifice
from longtable.games.blood_red_sands.rules.clash.doom import SpendDoom, has_doom
from longtable.games.blood_red_sands.rules.clash.rerolls import SpendEdge
from longtable.games.blood_red_sands.rules.clash.surrender import ProposeSurrender
from longtable.games.blood_red_sands.rules.clash.yielding import Yield
from longtable.games.blood_red_sands.rules.components.building import Build, FillSlots, can_build
from longtable.games.blood_red_sands.rules.components.powers import Designate
from longtable.games.blood_red_sands.rules.ordeal.heroes import ScrapFeature
from longtable.games.blood_red_sands.rules.ordeal.scenes import Narrate
from longtable.games.blood_red_sands.state import Sands, State


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    """A live table asks this for every seat after every move."""
    clash, ordeal = state.clash, state.ordeal
    prompts = _in_a_clash(state, seat) if clash and clash.stage == "fighting" else []
    is_preparing, is_in_play = seat in state.preparing, state.is_in_play and not state.is_a("judging")
    if is_in_play and (clash or (ordeal and ordeal.scene)):
        prompts += [ImproviseCall(seat, on) for on in callable_players(state, seat)]
    if is_in_play and ordeal and (narrate := Narrate(seat)).is_possible(state):
        prompts.append(narrate)
    if (is_in_play or is_preparing) and not _has_rolled(state, seat):
        if can_build(state, state.players[seat]):
            prompts.append(Build(seat))
        if not is_preparing and (fill := FillSlots(seat)).is_possible(state):
            prompts.append(fill)
        if (designate := Designate(seat)).components(state):
            prompts.append(designate)
        if ordeal and not (is_preparing or clash) and (scrap := ScrapFeature(seat)).features(state):
            prompts.append(scrap)
    if not state.challenges or all(challenge.by != seat for challenge in state.challenges):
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
    """What a player may do out of turn, once the dice are rolled."""
    clash = table.mat
    prompts: list[Prompt[State]] = []
    if clash.side_of(seat) is not None and not (fighter := clash.fighter(seat)).has_yielded:
        if (edge := SpendEdge(seat)).is_possible(table):
            prompts.append(edge)
        if (sacrifice := Sacrifice(seat)).dice(table):
            prompts.append(sacrifice)
        if fighter.may_yield:
            prompts.append(Yield(seat))
        if clash.sides[fighter.side].leader == seat and (terms := ProposeSurrender(seat)).is_possible(table):
            prompts.append(terms)
    if has_doom(table, seat) and (doom := SpendDoom(seat)).dice(table):
        prompts.append(doom)
    return prompts
