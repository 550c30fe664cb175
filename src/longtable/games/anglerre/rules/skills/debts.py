"""Debts. One of gambling keeps its debtor out of games, and one for goods on credit does not."""

from longtable.engine import Play
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.games.anglerre.state.figure import Debt


def owe(play: Play[State], figure: Figure, kind: Debt, quality: int, text: str = "") -> None:
    """With a `text`, it is an aspect until it is paid."""
    figure.debts[kind] = quality
    if text:
        aspects.place(play, figure, Aspect(text=text, kind="temporary", how=f"a {kind} debt"))


def pay_off(figure: Figure) -> None:
    """The smaller, if it has two."""
    if figure.debts:
        kind = min(figure.debts, key=figure.debts.__getitem__)
        del figure.debts[kind]
        figure.aspects = [each for each in figure.aspects if each.how != f"a {kind} debt"]
