"""The bot when another is Chronicler: coming to scenes, weighing Pain against its price, and Contests."""

from collections.abc import Sequence

from longtable.engine import Accept, Move, Pass, SeatId, Turn
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.bot.hurting import goal_against
from longtable.games.blood_red_sands.bot.loyalties import favour, might, might_here
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules import piles
from longtable.games.blood_red_sands.rules.ordeal.answers import (
    Counter,
    Defy,
    Haggle,
    OthersMayContest,
    TakeThePain,
    within_reach,
)
from longtable.games.blood_red_sands.rules.ordeal.casting import (
    Bribe,
    CallToCome,
    Dodge,
    Relocate,
    Resist,
    Summons,
)
from longtable.games.blood_red_sands.rules.ordeal.contests import (
    AnswerWindow,
    CallToHold,
    CallToSeize,
    Contest,
    ForceClash,
    StandFirm,
    chance_to_win,
    offered,
)
from longtable.games.blood_red_sands.rules.ordeal.heroes import NewTrait
from longtable.games.blood_red_sands.rules.ordeal.scenes import Arrive
from longtable.games.blood_red_sands.rules.stealing import TakeComponent, TakeTrait
from longtable.games.blood_red_sands.state import Goal, Loose, Pain, PainKind, View
from longtable.kit import percent

_COSTS = {
    PainKind.WEAKNESS: 5,
    PainKind.OATH: 4,
    PainKind.CONSTRAIN: 5,
    PainKind.OBJECTIVE: 14,
    PainKind.FREEDOM: 3,
}
"""In pips, as a Devastated die costs its size and a little for the slot."""
_DEATH = 40


def decide(turn: Turn[View]) -> Move | None:
    view = turn.view
    match turn.required[0]:
        case Arrive() as prompt:
            return _arrive(turn, prompt)
        case TakeThePain():
            return _answer(turn)
        case StandFirm() as prompt:
            wager = view.tale.wagers[0]
            if wager.edge > 1 or (not wager.edge and not view.players[turn.seat].horde):
                return Move(turn.required[1], why="What they wager is worth more than the role.")
            return Move(prompt, why="Keep the tale if you can. If you lose, you get their wager.")
        case Accept(offer=Counter() as counter) as prompt:
            is_fair = cost(view, counter.by, counter.pains) >= 0.8 * cost(
                view, counter.by, view.tale.package.pains
            )
            if is_fair and all(die.home is None or die.is_offered for die in counter.dice):
                return Move(prompt, why="They still suffer, and the Bone Yard pays.")
            return Move(turn.required[1], why="That lets them off too lightly.")
        case Accept(offer=Bribe()):
            return _bribe(turn)
        case Pass(window=Summons()):
            return _summons(turn)
        case Pass(window=OthersMayContest()):
            return _interfere(turn)
        case Pass(window=AnswerWindow() as window):
            is_stronger = might_here(view, turn.seat) > might_here(view, window.on)
            if call := turn.offered(CallToHold) or (is_stronger and turn.offered(ForceClash)):
                return Move(call, why="This is what the Weakness was for.")
            return Move(turn.required[0], why="Save it for a better moment.")
        case TakeTrait() as prompt:
            return Move(prompt, why="A stolen Trait costs only a Horde die.")
        case TakeComponent() | NewTrait() | Relocate() as prompt:
            return Move(prompt, why="Use the best that you have.")
    return None


def cost(view: View, seat: SeatId, pains: Sequence[Pain]) -> int:
    player, agenda = view.players[seat], view.agenda(seat)
    lost = [found[1] for each in pains if (found := player.holder_of(each.slot))]
    total = sum(3 + slot.size * (1 + slot.legendary) for slot in lost) + sum(
        _COSTS.get(each.kind, 0) for each in pains
    )
    must_live = player.is_hero or player.is_king or (agenda and agenda.goal is Goal.SURVIVE)
    left = [slot for slot in player.main.dice if slot not in lost]
    return total + _DEATH * bool(must_live and len(left) <= 2 and len(left) < len(player.main.dice))


def _best_dice(view: View, seat: SeatId) -> list[Loose]:
    return piles.horde_of(view, seat)[: max(1, len(offered(view)))]


def _contest(turn: Turn[View], least_chance: float) -> Move | None:
    contest, dice = turn.offered(Contest), _best_dice(turn.view, turn.seat)
    if (
        contest
        and dice
        and (chance := chance_to_win(turn.view, turn.seat, [die.size for die in dice])) >= least_chance
    ):
        answer = {"dice": dice, "words": turn.rng.choice(TALES.contests)}
        return Move(
            contest,
            answer,
            f"A Contest wins {percent(chance)} of the time, and if you lose you keep all the dice.",
        )
    return None


def _answer(turn: Turn[View]) -> Move:
    view, seat, package = turn.view, turn.seat, turn.view.tale.package
    me, loss = (
        view.players[seat],
        cost(view, seat, package.pains) - sum(offered(view)) - 3 * bool(package.oath),
    )
    friends = [s for s in view.left_of(seat) if s != view.chronicler and view.in_scene(s)]
    mine = might_here(view, seat) + sum(might_here(view, s) for s in friends if favour(view, seat, s) > 0) / 2
    lead = mine / max(1, might_here(view, view.chronicler))
    fight, is_fragile = turn.offered(Defy), (me.is_hero or me.is_king) and len(me.main.dice) <= 2
    has_own_aim = (
        me.objective_met is None and view.agenda(seat) and not goal_against(view, seat, view.chronicler)
    )
    if has_own_aim and loss > 0 and lead < 1.3 and (move := _contest(turn, 0.45)):
        return move
    if fight and not is_fragile and (lead >= 0.9 or (loss > 0 and lead >= 0.55)):
        return Move(fight, why="You stand a fair chance, and only a Clash scores Victory Points.")
    if loss <= 0:
        return Move(turn.required[0], why="The dice are worth more than the Pain costs.")
    if loss > 10 and (call := turn.offered(CallToSeize)):
        return Move(call, why="That undoes it, with no roll.")
    if move := _haggle(turn, loss) or _contest(turn, 0.45):
        return move
    if (
        (contest := turn.offered(Contest))
        and loss >= _DEATH / 2
        and me.edge > view.players[view.chronicler].edge - 1
        and me.edge
    ):
        return Move(
            contest, {"edge": max(1, view.players[view.chronicler].edge)}, "This is worth Edge to be sure of."
        )
    if fight and loss > 8:
        return Move(fight, why="The odds are poor, but the Pain is worse.")
    return _contest(turn, 0.2) or Move(turn.required[0], why="You have no good way to refuse it.")


def _haggle(turn: Turn[View], loss: int) -> Move | None:
    view, haggle, package = turn.view, turn.offered(Haggle), turn.view.tale.package
    reach = sorted(
        (d for d in within_reach(view) if d.home is None or d.is_offered), key=lambda die: -die.size
    )
    better = reach[: len(package.pains)]
    if haggle and not package.haggles and sum(die.size for die in better) - sum(offered(view)) >= loss:
        return Move(haggle, {"offer": better}, "For those dice it would be worth taking.")
    return None


def _arrive(turn: Turn[View], prompt: Arrive) -> Move:
    view, seat = turn.view, turn.seat
    me, here = view.players[seat], [s for s in view.left_of(seat) if view.in_scene(s)]
    has_a_stake = any(abs(favour(view, seat, other)) > 1 for other in here) or me.vp < view.tale.chapter
    if view.in_scene(seat) or me.is_hero or me.is_king or (has_a_stake and might(me.living) > 30):
        return Move(prompt, why="Only those who are there can fight, and score.")
    return Move(prompt, {"components": []}, "It is not your quarrel.")


def _summons(turn: Turn[View]) -> Move:
    view, dodge, me = turn.view, turn.offered(Dodge), turn.view.players[turn.seat]
    is_outmatched = might(me.living) < 0.5 * might(view.players[view.chronicler].living)
    if dodge and me.horde and is_outmatched and favour(view, turn.seat, view.chronicler) < 0:
        return Move(dodge, why="You would lose that fight. A die is cheaper.")
    return Move(turn.required[0], why="Keep your dice, and go.")


def _bribe(turn: Turn[View]) -> Move:
    view, resist, horde = turn.view, turn.offered(Resist), turn.view.players[turn.seat].horde
    wager = view.tale.wagers[0]
    if resist and horde and wager.dice and (chance := odds.roll_off(max(horde), wager.dice[0])) >= 0.4:
        return Move(resist, why=f"You win {percent(chance)} of the time, and if you lose you take both dice.")
    if call := turn.offered(CallToCome):
        return Move(call, why="That brings them, with no roll.")
    return Move(turn.required[0], why="Take what is offered.")


def _interfere(turn: Turn[View]) -> Move:
    view = turn.view
    cares = favour(view, turn.seat, view.tale.package.to) > favour(view, turn.seat, view.chronicler) + 1
    if cares and (move := _contest(turn, 0.4)):
        return move
    return Move(turn.required[0], why="It is not worth your dice.")
