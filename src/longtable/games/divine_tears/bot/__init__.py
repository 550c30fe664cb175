"""The `steady` bot, which also gives the hints."""

from longtable.engine import Move, Turn
from longtable.games.divine_tears.bot import strategy, tactics
from longtable.games.divine_tears.bot.searching import sharp
from longtable.games.divine_tears.content import ARMIES
from longtable.games.divine_tears.rules.experience import Decorate
from longtable.games.divine_tears.rules.forces import ChooseWay
from longtable.games.divine_tears.rules.lists import WriteList
from longtable.games.divine_tears.rules.planning import GiveOrders
from longtable.games.divine_tears.rules.quick import MoveUnits
from longtable.games.divine_tears.rules.reporting import ConfirmResult, ScoreRound, StandBack
from longtable.games.divine_tears.rules.steps import Question
from longtable.games.divine_tears.state import State, Way

__all__ = ["sharp", "steady"]


def steady(turn: Turn[State]) -> Move | None:
    match prompt := turn.required[0]:
        case GiveOrders():
            return strategy.plan(turn, prompt)
        case MoveUnits():
            return tactics.manoeuvre(turn, prompt)
        case ChooseWay():
            return Move(
                prompt, {"way": Way.QUICK}, "A quick battle needs no miniatures and no other rulebook."
            )
        case WriteList():
            affinity, element = turn.rng.choice(list(ARMIES.families)), turn.rng.choice(ARMIES.elements)
            answer, company = {"source": "house"}, turn.view.company(prompt.company_id)
            if (company.army or ARMIES.alliances[company.side].armies[0]) not in turn.view.affinities:
                answer |= {"affinity": affinity, "element": element}
            return Move(prompt, answer, "House units fill the list.")
        case ScoreRound():
            stand_back = next(
                each
                for each in turn.optional
                if isinstance(each, StandBack) and each.battle_id == prompt.battle_id
            )
            return Move(
                stand_back, why="No bot can see your table. Go back and tick it yourself, or leave it."
            )
        case Decorate():
            return Move(prompt, why="A unit in good order will live to use it.")
        case Question() | ConfirmResult():
            return Move(prompt, why="What is filled in will do.")
        case _:
            return None
