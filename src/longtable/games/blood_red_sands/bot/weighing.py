"""Weighing Pain against its price, the odds of a Contest and the chances of a Clash."""

from collections.abc import Sequence

from longtable.engine import Move, SeatId, Turn
from longtable.games.blood_red_sands.bot.hurting import goal_against
from longtable.games.blood_red_sands.bot.loyalties import favour, might_here, must_live
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.components import piles
from longtable.games.blood_red_sands.rules.ordeal.answers import (
    Defy,
    Haggle,
    within_reach,
)
from longtable.games.blood_red_sands.rules.ordeal.contests import (
    CallToSeize,
    Contest,
    chance_to_win,
    offered,
)
from longtable.games.blood_red_sands.rules.ordeal.objectives import progress
from longtable.games.blood_red_sands.state import Goal, Pain, PainKind, View
from longtable.kit import exactly, roughly

# All in pips, as a Devastated die costs its size and a little for the slot.
_COSTS = {PainKind.WEAKNESS: 5, PainKind.OATH: 4, PainKind.CONSTRAIN: 5, PainKind.FREEDOM: 3}
_A_SLOT = 3
_A_COMPONENT = 8
_A_MAIN_CHARACTER = 20
_THEIR_OBJECTIVE = 26
_DEATH = 40
_AN_EDGE_TOKEN = 10

_SERVES = {
    PainKind.DEVASTATE: (Goal.WOUND, Goal.STEAL),
    PainKind.WEAKNESS: (Goal.SHAME,),
    PainKind.OATH: (Goal.OATH,),
    PainKind.CONSTRAIN: (Goal.CAPTURE,),
}


def cost(view: View, seat: SeatId, pains: Sequence[Pain]) -> int:
    player = view.players[seat]
    lost = [found[1] for each in pains if (found := player.holder_of(each.slot))]
    total = sum(_A_SLOT + slot.size * (1 + slot.legendary) for slot in lost)
    total += sum(_COSTS.get(each.kind, 0) for each in pains)
    for component in player.living:
        if all(slot in lost for slot in component.dice):
            total += _A_MAIN_CHARACTER if component.main else _A_COMPONENT
    left = [slot for slot in player.main.dice if slot not in lost]
    if must_live(view, seat) and len(left) < len(player.main.dice) and len(left) <= 2:
        total += _DEATH
    return total + _THEIR_OBJECTIVE * _wins_their_objective(view, seat, pains)


def _wins_their_objective(view: View, seat: SeatId, pains: Sequence[Pain]) -> bool:
    if any(each.kind is PainKind.OBJECTIVE for each in pains):
        return True
    goal, agenda = goal_against(view, view.chronicler, seat), view.agenda(view.chronicler)
    steps = sum(goal in _SERVES.get(each.kind, ()) for each in pains)
    return bool(agenda and steps and progress(view, view.chronicler) + steps >= agenda.amount)


def _lead(view: View, seat: SeatId) -> float:
    """How a Clash with the Chronicler looks: above 1 is good."""
    others = [each for each in view.left_of(seat) if each != view.chronicler and view.in_scene(each)]
    friends = sum(might_here(view, each) for each in others if favour(view, seat, each) > 0)
    return (might_here(view, seat) + friends / 2) / max(1, might_here(view, view.chronicler))


def answer_pain(turn: Turn[View]) -> Move:
    view, seat, package = turn.view, turn.seat, turn.view.tale.package
    me, lead, fight = view.players[seat], _lead(view, seat), turn.offered(Defy)
    loss = cost(view, seat, package.pains) - sum(offered(view)) - _COSTS[PainKind.OATH] * bool(package.oath)
    has_an_aim = view.agenda(seat) and me.objective_met is None
    wants_the_tale = has_an_aim and not goal_against(view, seat, view.chronicler)
    if wants_the_tale and loss > 0 and lead < 1.3 and (move := contest(turn, 0.45)):
        return move
    is_fragile = (me.is_hero or me.is_king) and len(me.main.dice) <= 2
    if fight and not is_fragile and lead >= (0.55 if loss > 0 else 0.9):
        return Move(fight, why="You stand a fair chance, and only a Clash scores Victory Points.")
    if loss <= 0:
        return Move(turn.required[0], why="The dice are worth more than the Pain costs.")
    if loss > 10 and (call := turn.offered(CallToSeize)):
        return Move(call, why="That undoes it, with no roll.")
    if move := _haggle(turn, loss) or _contest_with_edge(turn, loss) or contest(turn, 0.45):
        return move
    if fight and loss > 8:
        return Move(fight, why="The odds are poor, but the Pain is worse.")
    return contest(turn, 0.2) or Move(turn.required[0], why="You have no good way to refuse it.")


def contest(turn: Turn[View], least_chance: float) -> Move | None:
    view, prompt = turn.view, turn.offered(Contest)
    dice = piles.horde_of(view, turn.seat)[: max(1, len(offered(view)))]
    chance = chance_to_win(view, turn.seat, [die.size for die in dice]) if prompt and dice else None
    if prompt is None or chance is None or chance < least_chance:
        return None
    often = exactly(chance) if offered(view) else roughly(chance)
    why = f"A Contest wins {often} of the time, and if you lose you keep all the dice."
    return Move(prompt, {"dice": dice, "words": turn.rng.choice(TALES.contests)}, why)


def _contest_with_edge(turn: Turn[View], loss: int) -> Move | None:
    """Only if it cannot be outbid."""
    prompt, players = turn.offered(Contest), turn.view.players
    needed = max(1, players[turn.view.chronicler].edge)
    if prompt and loss >= _AN_EDGE_TOKEN * (needed + 1) and players[turn.seat].edge >= needed:
        return Move(prompt, {"edge": needed}, "This is worth Edge, which beats any dice.")
    return None


def _haggle(turn: Turn[View], loss: int) -> Move | None:
    """For the best of the Bone Yard, if that would make up for a small loss."""
    view, prompt, package = turn.view, turn.offered(Haggle), turn.view.tale.package
    reach = [die for die in within_reach(view) if die.home is None or die.is_offered]
    better = sorted(reach, key=lambda die: -die.size)[: len(package.pains) - bool(package.oath)]
    gain = sum(die.size for die in better) - sum(offered(view))
    if prompt and not package.haggles and loss <= min(gain, 12):
        return Move(prompt, {"offer": better}, "For those dice it would be worth taking.")
    return None
