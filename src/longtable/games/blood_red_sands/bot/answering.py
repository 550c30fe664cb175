"""The bot when another is Chronicler: coming to scenes, and answering offers and Contests."""

from longtable.engine import Accept, Move, Pass, Turn
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.bot.loyalties import favour, might, might_here
from longtable.games.blood_red_sands.bot.weighing import answer_pain, contest, cost
from longtable.games.blood_red_sands.rules.ordeal.answers import (
    Counter,
    OthersMayContest,
    TakeThePain,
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
    ForceClash,
    StandFirm,
)
from longtable.games.blood_red_sands.rules.ordeal.heroes import NewTrait
from longtable.games.blood_red_sands.rules.ordeal.scenes import Arrive
from longtable.games.blood_red_sands.rules.stealing import TakeComponent, TakeTrait
from longtable.games.blood_red_sands.state import View
from longtable.kit import exactly


def decide(turn: Turn[View]) -> Move | None:
    view = turn.view
    match turn.required[0]:
        case Arrive() as prompt:
            return _arrive(turn, prompt)
        case TakeThePain():
            return answer_pain(turn)
        case StandFirm() as prompt:
            wager = view.tale.wagers[0]
            if wager.edge > 1 or (not wager.edge and not view.players[turn.seat].horde):
                return Move(turn.required[1], why="What they wager is worth more than the role.")
            return Move(prompt, why="Keep the tale if you can. If you lose, you get their wager.")
        case Accept(offer=Counter() as counter) as prompt:
            asked, told = (cost(view, counter.by, each.pains) for each in (counter, view.tale.package))
            if asked >= 0.8 * told and all(die.home is None or die.is_offered for die in counter.dice):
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


def _arrive(turn: Turn[View], prompt: Arrive) -> Move:
    view, seat = turn.view, turn.seat
    me, here = view.players[seat], [s for s in view.left_of(seat) if view.in_scene(s)]
    has_a_stake = any(favour(view, seat, other) < -1 for other in here) or turn.rng.random() < 0.2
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
        return Move(resist, why=f"You win {exactly(chance)} of the time, and if you lose you take both dice.")
    if call := turn.offered(CallToCome):
        return Move(call, why="That brings them, with no roll.")
    return Move(turn.required[0], why="Take what is offered.")


def _interfere(turn: Turn[View]) -> Move:
    view = turn.view
    cares = favour(view, turn.seat, view.tale.package.to) > favour(view, turn.seat, view.chronicler) + 1
    if cares and (move := contest(turn, 0.4)):
        return move
    return Move(turn.required[0], why="It is not worth your dice.")
