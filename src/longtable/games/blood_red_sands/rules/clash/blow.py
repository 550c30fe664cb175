"""An attack as its target sees it: what it takes to meet it."""

from collections.abc import Collection, Sequence
from itertools import combinations
from math import inf

from msgspec import Struct

from longtable.games.blood_red_sands.rules.clash.dice import can_mix, free_fused, outcome_of, total
from longtable.games.blood_red_sands.state import ANY_SORCERY, ROUTED, Die, Outcome, Sands


class Blow(Struct):
    """The dice of an attack, added up once so that one defence after another can be weighed against them."""

    dice: Sequence[Die]
    score: int
    """Against a defence without Sorcery."""
    void: Collection[str] = ()
    """The Soul Fused dice of either hand that add nothing."""

    def shortfall(self, defence: Sequence[Die]) -> float:
        """How much a defence lacks. Dice that cannot be Advanced together lack more than any can add."""
        reached = 0
        for die in defence:
            if die.power in ANY_SORCERY:
                return self._shortfall_of_sorcery(defence)
            reached += die.face
        return self.score - reached

    def _shortfall_of_sorcery(self, defence: Sequence[Die]) -> float:
        if not can_mix(defence):
            return inf
        return total(self.dice, defence, self.void) - total(defence, self.dice, self.void)

    def is_met_by(self, defence: Sequence[Die]) -> bool:
        return bool(defence) and self.shortfall(defence) <= 0

    def strongest_answer(self, must: Sequence[Die], free: Sequence[Die]) -> list[Die] | None:
        """A defence that holds, if there is any. Sorcery can count against it, so each choice is tried."""
        plain, sorcery = _parted(free)
        if self.is_met_by(sure := [*must, *plain]):
            return sure
        for size in range(1, len(sorcery) + 1):
            for some in combinations(sorcery, size):
                if self.is_met_by(dice := [*sure, *some]):
                    return dice
        return None

    def best_answer(self, must: Sequence[Die], free: Sequence[Die]) -> Outcome:
        """The best that a defender can do: with each choice of Sorcery, the highest plain dice."""
        plain, sorcery = _parted(free)
        faces = [die.face for die in plain]
        faces.sort(reverse=True)
        fewest = self._fewest_counted(must, faces)
        for size in range(1, len(sorcery) + 1):
            if fewest == 1 or (fewest and size > 2 and size - len(free_fused(sorcery, 0)) > 2):
                break  # No more Sorcery could better a Reversal, or make a Block.
            for some in combinations(sorcery, size):
                if (counted := self._fewest_counted([*must, *some], faces)) and not 0 < fewest <= counted:
                    fewest = counted
        return outcome_of(fewest) if fewest else ROUTED

    def _fewest_counted(self, dice: Sequence[Die], faces: Sequence[int]) -> int:
        """How many count once enough of these faces are added to some dice, or 0 if all are too few."""
        short, number = self.shortfall(dice), len(dice)
        for face in faces:
            if number and short <= 0:
                break
            short, number = short - face, number + 1
        if short > 0:
            return 0
        return (number - len(free_fused(dice, 0)) if dice else number) or 1


def _parted(dice: Sequence[Die]) -> tuple[list[Die], list[Die]]:
    """Those without Sorcery, and those with it."""
    plain, sorcery = [], []
    for die in dice:
        if die.power in ANY_SORCERY:
            sorcery.append(die)
        else:
            plain.append(die)
    return plain, sorcery


def blow_of(dice: Sequence[Die], void: Collection[str] = ()) -> Blow:
    return Blow(dice, total(dice, (), void), void)


def standing_blow(table: Sands) -> Blow:
    """That of the present Exchange."""
    exchange = table.exchange
    return blow_of(table.mat.advanced(exchange.attack), exchange.void)
