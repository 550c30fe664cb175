"""Loose dice: the Hordes and the Bone Yard, as pieces to choose and to move."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from longtable.engine import SeatId
from longtable.games.blood_red_sands.state import Loose, Sands, State


def pile(table: Sands, home: SeatId | None) -> list[int]:
    return table.bone_yard if home is None else table.players[home].horde


def horde_of(table: Sands, home: SeatId | None) -> list[Loose]:
    """The dice of a Horde, or of the Bone Yard, the largest first."""
    dice = pile(table, home)
    found: list[Loose] = []
    for size in sorted(set(dice), reverse=True):
        found += _alike(size, home, dice.count(size))
    return found


@cache
def _alike(size: int, home: SeatId | None, number: int) -> tuple[Loose, ...]:
    return tuple(Loose(size, home, each) for each in range(number))


def can_pick_up(table: Sands, dice: Sequence[Loose]) -> bool:
    """Whether the piles still hold all of these dice."""
    wanted = Counter((die.home, die.size) for die in dice)
    return all(pile(table, home).count(size) >= number for (home, size), number in wanted.items())


def pick_up(state: State, dice: Sequence[Loose]) -> list[Loose]:
    """Take dice from their piles, as far as they are still there, to be offered."""
    taken: list[Loose] = []
    for die in dice:
        if die.size in pile(state, die.home):
            pile(state, die.home).remove(die.size)
            taken.append(Loose(die.size, die.home, len(taken), is_offered=True))
    return taken


def put_back(state: State, dice: list[Loose]) -> None:
    for die in dice:
        pile(state, die.home).append(die.size)
    dice.clear()


def draw(state: State, seat: SeatId, number: int, *, largest: bool = False) -> list[int]:
    """Move dice from the Bone Yard to a Horde, as far as it has any (BRS-G03)."""
    dice = sorted(state.bone_yard, reverse=largest)[:number]
    for size in dice:
        state.bone_yard.remove(size)
        state.players[seat].horde.append(size)
    return dice


def discard(state: State, seat: SeatId, number: int, *, largest: bool = False) -> list[int]:
    """Move dice from a Horde to the Bone Yard. They count as Discarded (BRS-G07)."""
    player = state.players[seat]
    dice = sorted(player.horde, reverse=largest)[:number]
    for size in dice:
        player.horde.remove(size)
        state.bone_yard.append(size)
    player.discarded += len(dice)
    return dice
