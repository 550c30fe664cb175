"""Fate points, and their ledger."""

from longtable.engine import Play, Refused
from longtable.games.anglerre.content import FIGURES, budget
from longtable.games.anglerre.state import Entry, Figure, State
from longtable.kit import count


def purse(state: State, figure: Figure) -> Figure:
    """Whose Fate points a figure spends. An Independent companion has its patron's, and a part its body's."""
    owner = figure.patron if figure.is_independent else figure.body
    return (state.find(owner) if owner else None) or figure


def refresh_rate(figure: Figure) -> int:
    compulsions = sum(each.is_compulsion for each in figure.aspects) * (
        figure.scale >= FIGURES.creatures.gigantic
    )
    return budget.most_refresh(figure.level, figure.extra_refresh) + compulsions - len(figure.taken)


def require(state: State, figure: Figure, points: int, rule: str) -> None:
    if (has := purse(state, figure).fate) < points:
        raise Refused(f"That costs {count(points, 'Fate point')}, and {figure.label} has {has}.", rule=rule)


def gain(play: Play[State], figure: Figure, points: int, why: str) -> None:
    """Minions and things keep none."""
    state = play.state
    holder = purse(state, figure)
    points = max(int(points), -holder.fate)
    if not points or holder.tier in ("minions", "thing"):
        return
    holder.fate += points
    if not holder.unseen:
        state.ledger = [*state.ledger, Entry(holder.label, points, holder.fate, why)][-FIGURES.ledger_lines :]
    if points < 0 and holder.borrowed:
        returned, holder.borrowed = holder.borrowed[:-points], holder.borrowed[-points:]
        for owner in filter(None, map(state.find, returned)):
            gain(play, owner, 1, "Luck comes back")


def pay(play: Play[State], figure: Figure, points: int, why: str) -> None:
    gain(play, figure, -points, why)


def refresh(play: Play[State]) -> None:
    for hero in play.state.party:
        lent = sum(each.borrowed.count(hero.id) for each in play.state.figures)
        gain(play, hero, max(refresh_rate(hero) - hero.fate - lent, 0), "Refresh")
    play.say("Fate points refresh. Anyone with more than their rate keeps them.", rule="LOA-020")
