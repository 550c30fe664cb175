"""Where a foe goes and whom it aims at, when nobody chooses for it."""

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
    options = ways(move)
    return options.get("aid" if 2 * foe.health <= foe.most_health else "attack", next(iter(options.values())))


def reached(state: State, foe: Figure, move: Move, square: Square) -> list[Figure]:
    """All that a move could be used on from a square, the nearest first."""
    if move.is_hostile:
        return stage.in_reach(square, state.enemies(foe), move.reach)
    others = [] if move.targets == "self" else [each for each in state.allies(foe) if each is not foe]
    return [foe, *stage.in_reach(square, others, move.reach)]


def best_square(state: State, foe: Figure, move: Move) -> Square:
    """The nearest that has most of its targets in reach or, with none, the one nearest to the party."""
    here, standing = foe.square, [each for each in state.enemies(foe) if each.stands]
    if not (move.is_hostile and numbers.can_move(foe)):
        return here
    wanted, steps = (
        min(len(standing), {"one": 1, "two": 2}.get(move.targets, len(standing))),
        stage.steps_in(move.reach),
    )

    def caught(square: Square) -> int:
        return min(wanted, sum(square.steps_to(each.square) <= steps for each in standing))

    if caught(here) == wanted:
        return here
    near = {
        at: None
        for each in standing
        for at in stage.free_squares(state, foe, (here, stage.STRIDE), (each.square, steps))
    }
    if not near:
        return stage.toward(state, foe, stage.nearest(here, standing)[0].square)
    return min(near, key=lambda square: (-caught(square), stage.as_the_crow_flies(square, here)))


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
