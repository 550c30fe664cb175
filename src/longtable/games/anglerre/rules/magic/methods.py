"""What each kind of working does to a roll beforehand, and to its target afterwards."""

from collections.abc import Callable
from typing import NamedTuple

from longtable.engine import Play
from longtable.games.anglerre.state import Casting, Figure, Holder, Roll, State


class Moment(NamedTuple):
    """A casting as it meets one target. For one that is aimed at nothing, that is the scene."""

    state: State
    casting: Casting
    roll: Roll
    target: Holder

    @property
    def caster(self) -> Figure:
        return self.state.figure(self.casting.who)

    @property
    def figure(self) -> Figure:
        assert isinstance(self.target, Figure)
        return self.target

    @property
    def named(self) -> str:
        """The gear or the illness of the target's that it is aimed at."""
        return self.casting.subject.partition("/")[2]


def _nothing(*_: object) -> None:
    return None


class Method(NamedTuple):
    work: Callable[[Play[State], Moment], None]
    prepare: Callable[[Moment], None] = _nothing
    """It fits the roll to the working, or raises Refused."""
    tried: Callable[[Play[State], Moment], None] = _nothing
    """What follows whether or not it worked."""
