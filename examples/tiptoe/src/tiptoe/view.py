from fractions import Fraction
from random import Random

from msgspec import Struct, structs

from longtable import dice
from longtable.engine import SeatId

from .state import State, Thief


class SeenThief(Thief):
    die: int | None = None


class View(Struct):
    night: int
    final_night: int
    noise: int
    thieves: list[SeenThief]


def view(state: State, seat: SeatId | None) -> View:
    thieves = [SeenThief(**structs.asdict(thief)) for thief in state.thieves]
    for owner, thief in enumerate(thieves):
        if owner == seat or not thief.in_the_cave:
            thief.die = state.dice[owner]
    return View(state.night, state.final_night, state.noise, thieves)


def imagine(seen: View, rng: Random) -> State:
    thieves = [Thief(t.name, t.gold, t.sack, t.in_the_cave, t.may_snatch) for t in seen.thieves]
    while True:
        faces = [thief.die or rng.randint(1, 20) for thief in seen.thieves] + [rng.randint(1, 20)]
        if sum(faces) >= seen.noise:  # The dragon is still asleep.
            return State(thieves, seen.final_night, faces, seen.night, seen.noise)


def risk(seen: View, *noises: int) -> Fraction:
    """The chance that one of these noises, each as likely as the next, wakes the dragon."""
    known = [thief.die for thief in seen.thieves if thief.die]
    hidden = dice.parse(f"{len(seen.thieves) + 1 - len(known)}d20 + {sum(known)}").odds()
    possible = {sleep: chance for sleep, chance in hidden.items() if sleep >= seen.noise}
    woken = [chance for noise in noises for sleep, chance in possible.items() if sleep < seen.noise + noise]
    return Fraction(sum(woken), sum(possible.values()) * len(noises))
