"""What every special action has."""

from collections.abc import Sequence
from typing import ClassVar

from longtable.engine import Play
from longtable.games.anglerre.content.constructs.figures import SYSTEMS
from longtable.games.anglerre.rules.battles import personnel
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Figure, Holder, Roll, Side, State
from longtable.kit import lower_first


class Tactic:
    says: ClassVar[str]
    """Its name, with {} for its target."""
    rule: ClassVar[str]
    about: ClassVar[str]
    is_hostile: ClassVar[bool] = False
    counts_shifts: ClassVar[bool] = False
    """Whether it matters by how much its roll succeeds."""
    is_free: ClassVar[bool] = False
    """It is not the unit's special action."""
    takes_an_order: ClassVar[bool] = False
    """Even from a unit that needs none. It is the general's roll."""

    @property
    def id(self) -> str:
        return type(self).__name__

    def label(self, target: Holder) -> str:
        return self.says.format(target.label)

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        """With none, it cannot be done now."""
        return [unit]

    def cost(self, state: State, unit: Figure) -> int:
        """In Fate points."""
        return 0

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll | None:
        return None

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        """Do it, once any roll has succeeded."""
        raise NotImplementedError

    def outcome(self, state: State, unit: Figure) -> rolls.Outcome | None:
        """What settles its roll, if that is another rule and not `work`."""
        return None

    def falls_short(self, play: Play[State], unit: Figure, roll: Roll) -> None:
        """What a failed roll still achieves."""

    def contest(self, unit: Figure, target: Holder, mine: Side, other: Side | int, *, needs: int = 0) -> Roll:
        title = f"{unit.label} tries to {lower_first(self.label(target))}"
        sides = [mine, difficulty(other) if isinstance(other, int) else other]
        return Roll(
            title=title, rule=self.rule, sides=sides, needs=needs, is_pass_or_fail=not self.counts_shifts
        )


def as_unit(target: Holder) -> Figure:
    assert isinstance(target, Figure)
    return target


def best_of(state: State, unit: Figure, *skills: str) -> Side:
    """How it resists with the best that it has of some skills."""
    skill = max(
        (each for each in skills if each in unit.skills), key=unit.skills.__getitem__, default=SYSTEMS
    )
    return personnel.own_side(state, unit, skill, ["defend"])


def steers_by(unit: Figure) -> str:
    return unit.as_craft.helm or SYSTEMS
