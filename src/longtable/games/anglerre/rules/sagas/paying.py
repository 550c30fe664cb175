"""What can make up for a failed roll of Resources: a treasure, coins, or a debt that is owed to you."""

from itertools import count as counting
from typing import Literal, NamedTuple

from longtable.engine import Play
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.saga import Asset, Purse
from longtable.kit import an, count, upper_first
from longtable.kit.referee import tell


def coins_for(bonus: int) -> int:
    """The fewest that give it. Past +3, each bonus takes that many thousands more."""
    if bonus <= len(SAGA.coins):
        return SAGA.coins[bonus - 1] if bonus > 0 else 0
    return SAGA.coin_step * (1 + sum(range(len(SAGA.coins) + 1, bonus + 1)))


def coin_bonus(coins: int) -> int:
    return next(bonus for bonus in counting() if coins < coins_for(bonus + 1))


def coin_price(bonus: int, coins: int) -> int:
    """The top of the bonus's band, or all that there is."""
    tops = [0, *(fewest - 1 for fewest in SAGA.coins[1:]), SAGA.coin_step]
    return min(tops[max(bonus, 0)] if bonus < len(tops) else coins_for(bonus), coins)


class Means(NamedTuple):
    kind: Literal["treasure", "coins", "favour"]
    place: int
    label: str

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.place}"


def enough_for(state: State, figure: Figure, short: int) -> list[Means]:
    """Only one counts on a roll, so each must cover the whole of it. The least treasure comes first."""
    purse = state.saga.purse(figure.id)
    found = [
        Means(
            "treasure",
            each,
            upper_first(
                an(f"{rung(each)} treasure, leaving {rung(each - short) if each > short else 'nothing'}")
            ),
        )
        for each in sorted(set(figure.treasures))
        if each >= short
    ]
    if coin_bonus(purse.coins) >= short:
        found.append(Means("coins", 0, count(coin_price(short, purse.coins), "coin")))
    return found + [
        Means("favour", place, f"What {each.what} owes you")
        for place, each in enumerate(purse.favours)
        if each.quality >= short
    ]


def pay_in_coin(play: Play[State], figure: Figure, bonus: int) -> None:
    purse = play.state.saga.purses.setdefault(figure.id, Purse())
    price = coin_price(bonus, purse.coins)
    purse.coins -= price
    tell(play, figure, f"pays {count(price, 'coin')}, and has {purse.coins} left.", rule="LOA-457")


def draw_on(play: Play[State], figure: Figure, means: Means, short: int) -> None:
    if means.kind == "coins":
        pay_in_coin(play, figure, short)
    elif means.kind == "favour":
        owed = play.state.saga.purses[figure.id].favours
        debtor, left = owed[means.place].what, owed[means.place].quality - short
        owed[means.place : means.place + 1] = [Asset(debtor, left)] * bool(left)
        rest = f", and is still owed {rung(left)}" * bool(left)
        tell(play, figure, f"calls in {short} of what {debtor} owes{rest}.", rule="LOA-458")
    else:
        left = means.place - short
        figure.treasures.remove(means.place)
        figure.treasures += [left] * bool(left)
        rest = f"which is now {rung(left)}" if left else "which is used up"
        tell(play, figure, f"makes up {short} from a treasure, {rest}.", rule="LOA-456")
