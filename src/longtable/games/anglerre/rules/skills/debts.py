"""Debts: of gambling, and of buying on credit."""

from longtable.games.anglerre.state import Figure


def pay_off(figure: Figure) -> None:
    figure.debt, figure.aspects = None, [each for each in figure.aspects if each.how != "debt"]
