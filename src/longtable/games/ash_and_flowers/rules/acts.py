"""What the steps and prompts of a figure have in common, and its rolls."""

from functools import partial

from longtable import dice
from longtable.engine import Play
from longtable.games.ash_and_flowers.content.shapes import PARALYZED
from longtable.games.ash_and_flowers.rules import numbers
from longtable.games.ash_and_flowers.state import Figure, State
from longtable.kit.referee import Personal, roll_for


class WhileAlive(Personal[State]):
    """A step of one figure's, which lapses if that dies."""

    def lapses(self, state: State) -> bool:
        figure = state.find(self.who)
        return figure is None or not figure.is_alive


def is_up(state: State, figure_id: str) -> bool:
    """A reset puts every token back, which ends the turn."""
    fight = state.fight
    if not (fight and fight.victor is None and fight.up == figure_id and fight.drawn):
        return False
    figure = state.find(figure_id)
    return figure is not None and figure.stands and not (figure.spells and figure.under(PARALYZED))


class InTurn(WhileAlive):
    """Part of a figure's turn."""

    def lapses(self, state: State) -> bool:
        return not is_up(state, self.who)


def roll_dice(play: Play[State], figure: Figure, expression: str, why: str) -> dice.Rolled:
    return dice.parse(expression).roll(partial(roll_for, play, figure, why=why))


def d20(play: Play[State], figure: Figure, why: str, bonus: int, target: int) -> tuple[bool, str]:
    """Whether a roll reaches its target, and the sum in words. Every d20 comes here, to be Dazzled."""
    (face,), dazzled = roll_for(play, figure, [20], why), numbers.dazzled(play.state, figure)
    total = face + bonus - dazzled
    parts = f" {'+-'[bonus < 0]} {abs(bonus)}" if bonus else ""
    parts += f" - {dazzled} (Dazzled)" if dazzled else ""
    return total >= target, f"{face}{parts} = {total}" if parts else str(face)
