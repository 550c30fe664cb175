"""Choices before play: the auction, the hero, the draft and the choice of a Faction."""

from longtable.engine import Ballot, Move, Turn
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.components.powers import Designate
from longtable.games.blood_red_sands.rules.components.preparing import Ready
from longtable.games.blood_red_sands.rules.ordeal import matrix
from longtable.games.blood_red_sands.rules.ordeal.draft import Assign, PickFaction, StartOver
from longtable.games.blood_red_sands.rules.ordeal.heroes import CreateHero, Muster, unplayed
from longtable.games.blood_red_sands.rules.ordeal.keeper import DrawMap, KeepTheLists, PickThematic, RollAgain
from longtable.games.blood_red_sands.rules.saga import legacy
from longtable.games.blood_red_sands.rules.saga.auction import AlterBid, SealBid
from longtable.games.blood_red_sands.rules.saga.cycles import ChooseKing
from longtable.games.blood_red_sands.rules.saga.final import BringBack
from longtable.games.blood_red_sands.state import Effect, Goal, Row, View

_HARD_GOALS = (Goal.SLAY, Goal.OUTSCORE, Goal.RAZE)
_BURDENS = (Effect.STUMBLE, Effect.TITHE)


def decide(turn: Turn[View]) -> Move | None:
    view, rng = turn.view, turn.rng
    match turn.required[0]:
        case SealBid() as prompt:
            return Move(
                prompt, {"bid": rng.randint(1, 6)}, "The first hero is worth a few points, but not all."
            )
        case AlterBid() as prompt:
            return Move(prompt, why="Stay as near to your bid as you may.")
        case ChooseKing() as prompt:
            return Move(
                prompt,
                {"king": rng.choice(legacy.unbeaten(view.annals.legacy))},
                "Each is as deadly as the next.",
            )
        case CreateHero() as prompt:
            ready = rng.choice(unplayed(view))
            return Move(
                prompt,
                {"ready": ready, "name": ready.hero.name, "origin": ready.origin},
                "All have the same dice.",
            )
        case Muster() as prompt:
            return Move(prompt, why="Take your strongest Features.")
        case PickThematic() | RollAgain() | KeepTheLists() | DrawMap() | BringBack() as prompt:
            return Move(prompt, why="What the tables give will serve.")
        case Assign():
            return _draft(turn)
        case Ballot(rule=StartOver.rule):
            return Move(turn.required[1], why="This situation will do.")
        case PickFaction() as prompt:
            row = max(
                (row for row in view.matrix.rows if row.seat is None), key=lambda row: _appeal(view, row)
            )
            return Move(
                prompt, {"row": row}, "It has the best mix of Edge, Extra and an Objective within reach."
            )
        case Ready() if (designate := turn.offered(Designate)) and len(view.players[turn.seat].boons) < 2:
            return Move(designate, why="Your Faction's own rule is worth a small die.")
    return None


def _draft(turn: Turn[View]) -> Move:
    """Objectives first, aimed at a Faction that nobody targets yet, so that everyone has an enemy."""
    situation, rng = turn.view.matrix, turn.rng
    prompt = turn.required[0] if rng.random() < 0.6 else rng.choice(turn.required)
    assert isinstance(prompt, Assign)
    links, targeted = list(matrix.links(situation, prompt.part)), [row.target for row in situation.rows]
    wanted = [
        link for link in links if link.value != "Neutral" and (not link.target or link.target not in targeted)
    ]
    link = rng.choice(wanted or links)
    answer = {"row": situation.row(link.row), "value": link.value, "target": link.target or None}
    if link.target:
        answer["words"] = rng.choice(TALES.motives)
    why = f"Nobody is after {link.target} yet." if link.target and link in wanted else ""
    return Move(prompt, answer, why or "You may end up with any of the Factions, so keep them even.")


def _appeal(view: View, row: Row) -> int:
    enemies = sum(other.target == row.id for other in view.matrix.rows)
    is_burdened = any(power.effect in _BURDENS for extra in row.extras for power in extra.powers)
    is_hard = row.objective is not None and row.objective.goal in _HARD_GOALS
    return (row.edge or 0) + row.opens - enemies - 2 * is_hard - 2 * is_burdened
