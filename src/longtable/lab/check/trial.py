"""The conditions of one game of the check, all drawn from its seed."""

from dataclasses import dataclass
from random import Random
from typing import Self

from longtable.engine import forms
from longtable.engine.chance import Seeded
from longtable.engine.errors import Refused
from longtable.engine.game import AnyGame, Setup

MOST_DRAWS = 100
"""How many sets of house rules may be refused before a trial settles for the usual ones."""
WHOLE_EVERY = 10
"""One trial in this many is played at full length, and the others under the scenario's `brief` rules."""


class CountedChance(Seeded):
    """Keeps its own count of rolls, so that the check need not take the engine's word for it."""

    used = 0

    def roll(self, sides: int) -> int:
        self.used += 1
        return super().roll(sides)


@dataclass(frozen=True)
class Trial:
    game: AnyGame
    scenario: str
    seed: int
    number: int
    seats: int
    rules: forms.Wire
    bots: list[str]
    reckless: bool
    """Whether seats also make the moves that no bot would, such as giving up. In most trials they do not."""

    @classmethod
    def draw(cls, game: AnyGame, scenario_id: str, seed: int, number: int, *, brief: bool = False) -> Self:
        """Trial 1 is a usual game, played to its end. Later ones take every seat count in turn."""
        scenario, rng = game.scenario(scenario_id), Random(f"{seed}/{number}/trial")
        counts = range(scenario.min_seats, len(scenario.roles) + 1)
        seats = counts[(counts.index(scenario.seats) + number - 1) % len(counts)]
        fixed = dict(scenario.brief) if brief or number % WHOLE_EVERY != 1 else {}
        rules = fixed if number == 1 else _draw_rules(game, scenario_id, seats, fixed, rng)
        steadiness = rng.choice([0, 0.5, 0.9])
        bots = ["steady" if rng.random() < steadiness else "random" for _ in range(seats)]
        reckless = number > 1 and rng.random() < 1 / 3
        return cls(game, scenario_id, seed, number, seats, rules, bots, reckless)

    def setup(self) -> Setup:
        return self.game.setup(self.scenario, [None] * self.seats, self.rules, unattended=True)

    def bots_seats(self) -> list[int]:
        """In every other trial the engine takes the last seat for a bot's, whose dice another may enter."""
        return [] if self.number % 2 else [self.seats - 1]

    def chance(self) -> CountedChance:
        return CountedChance(f"{self.seed}/{self.number}")

    def rng(self, purpose: str) -> Random:
        return Random(f"{self.seed}/{self.number}/{purpose}")


def _draw_rules(game: AnyGame, scenario_id: str, seats: int, fixed: forms.Wire, rng: Random) -> forms.Wire:
    fields = game.house_rules_of(scenario_id)
    for _ in range(MOST_DRAWS):
        rules = forms.write(fields, forms.sample(fields, rng)) | fixed
        try:
            game.setup(scenario_id, [None] * seats, rules, unattended=True)
        except Refused:
            continue
        except Exception:
            return rules  # The trial will crash in the same way, and report it with these rules.
        return rules
    return fixed
