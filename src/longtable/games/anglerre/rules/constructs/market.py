"""Selling a construct's cargo."""

from collections.abc import Sequence

from longtable.engine import Field, Play, Refused, Text
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.rules.constructs import duties, holds
from longtable.games.anglerre.rules.constructs.duties import About, Chore
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State
from longtable.games.anglerre.state.craft import Load, Market
from longtable.kit import count, pick
from longtable.kit.referee import tell


def _market(figure: Figure, name: str) -> Market:
    known = figure.as_craft.market
    return known if known and known.name.casefold() == name.casefold() else Market(name=name)


class SellCargo(Chore):
    words, rule = "Sell cargo", "LOA-401"
    needs_leave = True

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(figure.as_craft.hold and self.payers(state))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        craft = figure.as_craft
        here = craft.market.name if craft.market else craft.place or "The nearest market"
        return [
            pick("load", "What", holds.cargo(figure)),
            pick("hand", "Who haggles", self.payers(state)),
            Text("at", "Where", [here], required=True, max=60),
        ]

    def roll(self, state: State, figure: Figure, load: Load, hand: Figure, at: str) -> tuple[Roll, About]:
        market = _market(figure, at)
        if market.refusals >= YARD.refusals:
            raise Refused(
                f"After {market.refusals} failures there is no buyer at {at}. Try elsewhere.", rule=self.rule
            )
        duties.require_time(state, market.opens_at, "There will be no buyer", self.rule)
        merchant = Side(label="A merchant", skill="Resolve", given=[Part("Resolve", YARD.merchant)])
        sides = [side_of(state, hand, "Rapport", ["acting", "test"]), merchant]
        roll = Roll(title=f"{hand.label} sells {load.what} at {at}", rule=self.rule, sides=sides, needs=1)
        return reckon(state, roll), Sold(self.who, load, at)


class Sold(About):
    load: Load
    at: str

    def promise(self, state: State) -> str:
        return f"Each shift sells a load, for {self.load.quality:+} on one roll of Resources."

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.who)
        craft = figure.as_craft
        market = craft.market = _market(figure, self.at)
        if roll.succeeds:
            sold, market.refusals = holds.take(figure, self.load, roll.shifts), 0
            craft.takings += [self.load.quality] * sold
            tell(
                play,
                figure,
                f"sells {count(sold, 'load')}. Each adds {self.load.quality} to one roll of Resources.",
                rule="LOA-401",
            )
        else:
            market.refusals, market.opens_at = (
                market.refusals + 1,
                play.state.seconds + FIGURES.times["a day"],
            )
            tell(
                play,
                figure,
                f"finds no buyer {'today' if market.refusals < YARD.refusals else 'here at all'}.",
                rule="LOA-401",
            )
