"""Treasure: finding it, selling it, and how much it matters in a campaign."""

from longtable.engine import Ask, Form, Number, Pick, Picks, Play, Prompt, Refused, Step, Text
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.shapes import SAGA, Wealth
from longtable.games.anglerre.rules.basics import cast
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State
from longtable.games.anglerre.state.saga import Asset, Purse
from longtable.kit import an, choose, count, listed
from longtable.kit.referee import REFEREE, named, tell

_MOST_KEPT = 12
_MOST_COINS = 100_000


class AwardTreasure(Prompt[State]):
    whim = 0.03
    pauses = False

    def form(self, state: State) -> Form:
        kinds = {
            "treasure": "A treasure that can be spent",
            "valuable": "One that must be sold first",
            "favour": "A debt that is owed to them",
            "coins": "Coins, counted",
            "service": "A favour that is owed to them, and is not money",
        }
        fields = [
            Picks("heroes", "To each of", state.party, say=named, min=1, default=state.party),
            choose("kind", "What", kinds),
            Pick(
                "quality",
                "Quality",
                range(SAGA.best_treasure + 1),
                say=lambda each: f"{rung(each)}: {SAGA.treasures[each].lower()}",
                default=3,
                when=("kind", list(kinds)[:3]),
            ),
            Text("what", "It is", ["A silver ewer"], required=True, max=40, when=("kind", ["valuable"])),
            Text(
                "debtor",
                "Owed by",
                ["The miller"],
                required=True,
                max=40,
                when=("kind", ["favour", "service"]),
            ),
            Pick("means", "Their Resources", range(1, 9), say=rung, default=2, when=("kind", ["service"])),
            Number("coins", "Coins", 1, _MOST_COINS, default=50, when=("kind", ["coins"]), rule="LOA-457"),
        ]
        return Form("Hand out treasure", fields, rule="LOA-456", button="Give treasure", rare=True)

    def resolve(
        self,
        play: Play[State],
        heroes: list[Figure],
        kind: str,
        quality: int,
        what: str,
        debtor: str,
        means: int,
        coins: int,
    ) -> None:
        for hero in heroes * (kind != "coins"):
            purse = play.state.saga.purse(hero.id)
            if len(hero.treasures) + len(purse.valuables) + len(purse.favours + purse.services) >= _MOST_KEPT:
                raise Refused(f"{hero.label} has {_MOST_KEPT} treasures, which is the most.", rule="LOA-456")
        for hero in heroes:
            purse = play.state.saga.purses.setdefault(hero.id, Purse())
            if kind == "coins":
                purse.coins += coins
                tell(play, hero, f"gains {count(coins, 'coin')}.", rule="LOA-457")
            elif kind == "favour":
                purse.favours.append(Asset(debtor, quality))
                tell(play, hero, f"is owed {rung(quality)} by {debtor}.", rule="LOA-458")
            elif kind == "service":
                purse.services.append(Asset(debtor, means))
                tell(play, hero, f"is owed a favour by {debtor}, worth {means:+} on a roll.", rule="LOA-458")
            elif kind == "valuable":
                purse.valuables.append(Asset(what, quality))
                tell(play, hero, f"gains {an(rung(quality))} treasure to sell: {what}.", rule="LOA-456")
            else:
                hero.treasures.append(quality)
                tell(play, hero, f"gains {an(rung(quality))} treasure.", rule="LOA-456")


class SellValuable(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        valuables = state.saga.purse(self.who).valuables
        words = {place: f"{each.what}: {rung(each.quality)}" for place, each in enumerate(valuables)}
        button = cast.button(state, self.who, "Sell a treasure")
        advice = "It is your Rapport against the merchant's Resolve."
        return Form(
            "Find a buyer", [choose("place", "For", words)], rule="LOA-456", button=button, help=advice
        )

    def resolve(self, play: Play[State], place: int) -> None:
        play.then(Merchant(REFEREE, self.who, play.state.saga.purse(self.who).valuables[place]))


class Merchant(Ask[State]):
    who: str
    valuable: Asset

    def lapses(self, state: State) -> bool:
        return state.here(self.who) is None

    def form(self, state: State) -> Form:
        fields = [Pick("resolve", "The merchant's Resolve", range(9), say=rung, default=2)]
        label = f"{state.figure(self.who).label} would sell: {self.valuable.what}"
        return Form(label, fields, rule="LOA-456", button="Haggle")

    def resolve(self, play: Play[State], resolve: int) -> None:
        figure = play.state.figure(self.who)
        sides = [
            side_of(play.state, figure, "Rapport", ["acting", "test", "social"]),
            Side(label="The merchant", base=Part("Resolve", resolve)),
        ]
        rolls.begin(
            play, Roll(title=f"{figure.label} haggles", rule="LOA-456", sides=sides), Haggled(self.valuable)
        )


class Haggled(rolls.Outcome):
    valuable: Asset

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure, quality = play.state.figure(roll.actor.who), self.valuable.quality
        if roll.succeeds:
            play.state.saga.purses[figure.id].valuables.remove(self.valuable)
            figure.treasures.append(quality)
        does = (
            f"sells it, for {an(rung(quality))} treasure."
            if roll.succeeds
            else "gets no fair offer, and keeps it."
        )
        tell(play, figure, does, rule="LOA-456")


class SetWealth(Prompt[State]):
    whim = 0.01

    def form(self, state: State) -> Form:
        styles = {style: each.says for style, each in SAGA.styles.items()}
        fields = [choose("style", "Heroes' wealth", styles, default=state.saga.wealth)]
        return Form("How much does money matter?", fields, rule="LOA-460", button="Set wealth", rare=True)

    def resolve(self, play: Play[State], style: Wealth) -> None:
        play.state.saga.wealth, play.state.saga.settled = style, play.state.adventures
        play.say(f"Wealth in this campaign. {SAGA.styles[style].says}.", rule="LOA-460")


def must_carouse(state: State) -> bool:
    return state.saga.wealth == "swords" and state.saga.settled < state.adventures


class Carouse(Step[State]):
    """Each hero keeps their best treasure. Of two that are equal, it is the one that needs no selling."""

    def run(self, play: Play[State]) -> None:
        state = play.state
        state.saga.settled = state.adventures
        for hero in state.party:
            purse = state.saga.purse(hero.id)
            qualities = sorted([*hero.treasures, *(each.quality for each in purse.valuables)])
            if lost := qualities[:-1]:
                hero.treasures = [each for each in hero.treasures if each == qualities[-1]][:1]
                best = [each for each in purse.valuables if each.quality == qualities[-1]]
                purse.valuables = [] if hero.treasures else best[:1]
                tell(
                    play, hero, f"squanders all but one treasure: {listed(map(rung, lost))}.", rule="LOA-460"
                )
