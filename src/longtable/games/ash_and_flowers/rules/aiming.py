"""Where a foe goes and whom it aims at, when nobody chooses for it."""

from collections import Counter
from typing import NamedTuple

from msgspec import structs

from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.shapes import Move
from longtable.games.ash_and_flowers.rules import numbers, stage
from longtable.games.ash_and_flowers.state import Figure, Square, State


def ways(move: Move) -> dict[str, Move]:
    """A ten may be an attack or a heal."""
    if not (move.is_hostile and move.heal):
        return {"attack" if move.is_hostile else "aid": move}
    heal = Move(name=move.name, targets="ally", reach=max(move.reach, FIGURES.stride_feet), heal=move.heal)
    return {"attack": structs.replace(move, heal=""), "aid": heal}


def usual_way(foe: Figure, move: Move) -> Move:
    if not (move.is_hostile and move.heal):
        return move
    return ways(move)["aid" if 2 * foe.health <= foe.most_health else "attack"]


def reached(state: State, foe: Figure, move: Move, square: Square) -> list[Figure]:
    """All that a move could be used on from a square, the nearest first."""
    if move.is_hostile:
        return stage.in_reach(square, state.enemies(foe), move.reach)
    others = [] if move.targets == "self" else [each for each in state.allies(foe) if each is not foe]
    return [foe, *stage.in_reach(square, others, move.reach)]


def best_square(state: State, foe: Figure, move: Move) -> Square:
    """The nearest that has most of its targets in reach or, with none, the one nearest to the party."""
    here, span = foe.square, stage.steps_in(move.reach)
    if not (move.is_hostile and numbers.can_move(foe)):
        return here
    standing = [each for each in state.figures if each.is_hero != foe.is_hero and each.stands]
    wanted = min(len(standing), {"one": 1, "two": 2}.get(move.targets, len(standing)))
    away = [here.steps_to(each.square) for each in standing]
    if len([steps for steps in away if steps <= span]) >= wanted:
        return here
    near = [each for each, steps in zip(standing, away, strict=True) if steps <= stage.STRIDE + span]
    if near and min(wanted, len(near)) == 1:
        square = stage.closest([stage.straight(here, each.square, span) for each in near], here)
        if stage.is_free(state, foe, square):
            return square
    caught: Counter[Square] = Counter()
    for each in near:
        caught.update(stage.free_squares(state, foe, (here, stage.STRIDE), (each.square, span)))
    if not caught:
        return stage.toward(state, foe, stage.nearest(here, standing)[0].square)
    most = min(wanted, max(caught.values()))
    return stage.closest([square for square, number in caught.items() if number >= most], here)


class Aim(NamedTuple):
    """Those who are targets for sure, and those who tie for the `places` that are left."""

    sure: list[Figure]
    tied: list[Figure]
    places: int


def usual_targets(state: State, foe: Figure, move: Move, square: Square) -> Aim:
    found = reached(state, foe, move, square)
    if move.targets in ("all", "allies", "self"):
        return Aim(found, [], 0)
    if move.targets == "ally":
        return Aim([min(found, key=lambda each: each.health / each.most_health)], [], 0)
    standing, wanted = [each for each in found if each.stands], 1 if move.targets == "one" else 2
    if len(standing) <= wanted:
        return Aim(standing, [], 0)
    limit = square.steps_to(standing[wanted - 1].square)
    sure = [each for each in standing if square.steps_to(each.square) < limit]
    tied = [each for each in standing if square.steps_to(each.square) == limit]
    return Aim(sure + tied, [], 0) if len(sure + tied) == wanted else Aim(sure, tied, wanted - len(sure))
