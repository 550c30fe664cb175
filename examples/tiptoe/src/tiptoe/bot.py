from longtable.engine import Move, Pass, Turn

from .rules import PRIZES, Grab, Snatch, SneakOut
from .view import View, risk


def steady(turn: Turn[View]) -> Move | None:
    sack = turn.view.thieves[turn.seat].sack
    others = 4 * (sum(thief.in_the_cave for thief in turn.view.thieves) - 1)  # Their noise, before we leave.

    def worth(loot: float, *noises: int) -> float:
        return (sack + loot) * (1 - risk(turn.view, *(noise + others for noise in noises)))

    if (snatch := turn.offered(Snatch)) and (wait := turn.offered(Pass)):
        if snatch.loot >= 6 and worth(snatch.loot, 2 * snatch.loot) > worth(0, snatch.loot):
            return Move(snatch, why="That is worth the racket.")
        return Move(wait, why="Save your snatch for a better moment.")
    if (grab := turn.offered(Grab)) and (out := turn.offered(SneakOut)):
        best, sides = max((worth((sides + 1) / 2, *range(1, sides + 1)), sides) for sides in PRIZES)
        if best > sack:
            return Move(grab, {"sides": sides}, "The loot outweighs the risk.")
        return Move(out, why="You have more to lose than to gain.")
    return None
