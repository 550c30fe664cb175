"""Treasure: finding it, selling it, putting it to use, and how much it matters in a campaign."""

from typing import Any

from longtable.engine import Ask, Field, Form, Number, Offer, Pick, Picks, Play, Prompt, Refused, Step, Text
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.shapes import SAGA, Wealth
from longtable.games.anglerre.content.shapes import Stunt
from longtable.games.anglerre.rules.basics import cast, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import side_of
from longtable.games.anglerre.state import Figure, Held, Part, Roll, Side, State, Use
from longtable.games.anglerre.state.saga import Asset, Boon, Purse
from longtable.kit import an, choose, count, listed, pick
from longtable.kit.referee import REFEREE, named, tell

_BOUGHT = "a treasure"
_MOST_KEPT = 12
_MOST_COINS = 100_000
_SPANS = {
    "roll": "One roll",
    "scene": "The scene",
    "session": "The game session",
    "adventure": "The adventure",
}


class AwardTreasure(Prompt[State]):
    whim = 0.03
    pauses = False

    def form(self, state: State) -> Form:
        kinds = {
            "treasure": "A treasure that can be spent",
            "valuable": "One that must be sold first",
            "favour": "A debt that is owed to them",
            "coins": "Coins, counted",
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
            Text("debtor", "Owed by", ["The miller"], required=True, max=40, when=("kind", ["favour"])),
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
        coins: int,
    ) -> None:
        for hero in heroes * (kind != "coins"):
            purse = play.state.saga.purse(hero.id)
            if len(hero.treasures) + len(purse.valuables) + len(purse.favours) >= _MOST_KEPT:
                raise Refused(f"{hero.label} has {_MOST_KEPT} treasures, which is the most.", rule="LOA-456")
        for hero in heroes:
            purse = play.state.saga.purses.setdefault(hero.id, Purse())
            if kind == "coins":
                purse.coins += coins
                tell(play, hero, f"gains {count(coins, 'coin')}.", rule="LOA-457")
            elif kind == "favour":
                purse.favours.append(Asset(debtor, quality))
                tell(play, hero, f"is owed {rung(quality)} by {debtor}.", rule="LOA-458")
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


def _uses(figure: Figure) -> dict[str, str]:
    uses = {
        "manoeuvre": ("Buy a bonus to a skill", True),
        "debt": ("Pay off a debt", figure.debt is not None),
        "workspace": ("Improve a workspace", figure.workspaces),
        "wealth": ("Raise Resources, as an advancement", figure.advancement),
        "stress": ("Clear stress", figure.tier != "named" and any(figure.stress.values())),
    }
    return {use: words for use, (words, is_open) in uses.items() if is_open}


def _require_more(treasure: int, than: int, what: str) -> None:
    if treasure <= than:
        raise Refused(f"The treasure must be better than {what}, which is {rung(than)}.", rule="LOA-459")


class SpendTreasure(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        figure, for_a_bonus = state.figure(self.who), ("use", ["manoeuvre"])
        skills = (
            sheet.rollable(state, figure) if figure.tier == "named" else list(figure.skills) or sheet.SKILLS
        )
        fields: list[Field] = [
            Pick(
                "treasure", "Treasure", sorted(set(figure.treasures)), say=rung, default=max(figure.treasures)
            ),
            choose("use", "To", _uses(figure)),
            Pick("skill", "Skill", skills, default=skills[0], when=for_a_bonus),
            Text(
                "words",
                "How",
                ["Drinks for the House", "New Clothes"],
                required=True,
                max=40,
                when=for_a_bonus,
            ),
        ]
        if kinds := list(figure.workspaces):
            fields.append(Pick("kind", "Workspace", kinds, default=kinds[0], when=("use", ["workspace"])))
        button = cast.button(state, self.who, "Use a treasure")
        return Form(f"{figure.label} spends a treasure", fields, rule="LOA-459", button=button)

    def resolve(
        self, play: Play[State], treasure: int, use: str, skill: str, words: str, kind: str = ""
    ) -> None:
        figure = play.state.figure(self.who)
        if use == "manoeuvre":
            if any(held.stunt.name == words for held in figure.stunts):
                raise Refused(f"{figure.label} has {words} already. Call it something else.", rule="LOA-459")
            play.then(JudgeLargesse(REFEREE, self.who, treasure, skill, words))
            return
        if use == "stress":
            play.then(PatchWithGold(self.seat, REFEREE, self.who, treasure))
            return
        if use == "debt":
            does = _repay(figure, treasure)
        elif use == "workspace":
            _require_more(treasure, figure.workspaces[kind], f"the {kind.lower()}")
            figure.workspaces[kind] += 1
            does = f"has {an(rung(figure.workspaces[kind]))} {kind.lower()}"
        else:
            does = _enrich(play.state, figure, treasure)
        figure.treasures.remove(treasure)
        tell(play, figure, f"spends {an(rung(treasure))} treasure, and {does}.", rule="LOA-459")


def _repay(figure: Figure, treasure: int) -> str:
    if treasure < (figure.debt or 0):
        raise Refused(f"The debt is {rung(figure.debt or 0)}, and takes a treasure as good.", rule="LOA-458")
    figure.debt, figure.aspects = None, [each for each in figure.aspects if each.how != "debt"]
    return "is out of debt"


def _enrich(state: State, figure: Figure, treasure: int) -> str:
    if state.saga.wealth == "boundless":
        raise Refused("There is no Resources skill in this campaign.", rule="LOA-460")
    rating = figure.skills.get("Resources", 0)
    _require_more(treasure, rating, "Resources")
    skills = figure.skills | {"Resources": rating + 1}
    building.require_pyramid(skills)
    cast.set_skills(figure, skills, sheet.catalogue(state))
    figure.earned, figure.advancement = figure.earned + 1, ""
    return f"has Resources at {rung(rating + 1)}"


class PatchWithGold(Offer[State]):
    who: str
    treasure: int

    rule = "LOA-459"
    yes, no = "Allow it", "Forbid it"

    def lapses(self, state: State) -> bool:
        figure = state.find(self.who)
        return figure is None or self.treasure not in figure.treasures

    def question(self, state: State) -> str:
        return (
            f"{state.figure(self.who).label} would spend {an(rung(self.treasure))} treasure to clear stress"
        )

    def accepted(self, play: Play[State]) -> None:
        figure, left = play.state.figure(self.who), self.treasure
        for track, marked in figure.stress.items():
            figure.stress[track], left = max(marked - left, 0), max(left - marked, 0)
        figure.treasures.remove(self.treasure)
        figure.treasures += [left] * bool(left)
        tell(play, figure, f"clears {self.treasure - left} stress with as much treasure.", rule="LOA-459")

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "cannot buy its way out of that.", rule="LOA-459")


def _count(state: State, lasts: str) -> int:
    return {"scene": state.scenes, "session": state.sessions}.get(lasts, state.adventures)


class JudgeLargesse(Ask[State]):
    who: str
    treasure: int
    skill: str
    words: str

    def lapses(self, state: State) -> bool:
        figure = state.find(self.who)
        return figure is None or self.treasure not in figure.treasures

    def form(self, state: State) -> Form:
        fields = [
            Number(
                "bonus",
                "Bonus",
                0,
                SAGA.best_treasure,
                default=min(self.treasure, SAGA.best_treasure),
                help="0 forbids it.",
            ),
            choose("lasts", "For", _SPANS),
        ]
        label = (
            f"{state.figure(self.who).label} would spend {an(rung(self.treasure))} treasure on {self.skill}"
        )
        return Form(label, fields, rule="LOA-459", button="Rule", help=f"“{self.words}”")

    def resolve(self, play: Play[State], bonus: int, lasts: Any) -> None:
        state, figure = play.state, play.state.figure(self.who)
        if not bonus:
            tell(play, figure, "keeps the treasure: money will not help with that.", rule="LOA-459")
            return
        about = f"{bonus:+} to {self.skill}, for {_SPANS[lasts].lower()}."
        effect = Effect(amount=bonus, skills=[self.skill], per="adventure" if lasts == "roll" else None)
        figure.treasures.remove(self.treasure)
        figure.stunts.append(Held(Stunt(name=self.words, about=about, effects=[effect]), lent_by=_BOUGHT))
        state.saga.boons.append(Boon(self.who, self.words, lasts, _count(state, lasts)))
        tell(play, figure, f"spends a treasure on “{self.words}”: {about}", rule="LOA-459")


def lapsed(state: State) -> list[Boon]:
    return [
        each
        for each in state.saga.boons
        if (figure := state.find(each.who)) is None
        or _count(state, each.lasts) > each.since
        or Use(each.name, "adventure") in figure.used
    ]


class BoonsLapse(Step[State]):
    def run(self, play: Play[State]) -> None:
        for boon in lapsed(play.state):
            play.state.saga.boons.remove(boon)
            if figure := play.state.find(boon.who):
                figure.stunts = [
                    each for each in figure.stunts if (each.lent_by, each.stunt.name) != (_BOUGHT, boon.name)
                ]
                figure.used = [each for each in figure.used if each.stunt != boon.name]


def shared(state: State) -> list[int]:
    """The qualities of which every hero has a treasure."""
    heroes = [hero for hero in state.party if not hero.is_dead]
    return (
        [each for each in sorted(set(heroes[0].treasures)) if all(each in one.treasures for one in heroes)]
        if heroes
        else []
    )


def holdings(state: State) -> list[Figure]:
    return [each for each in state.great if each.is_hero and each.is_present]


class PoolTreasure(Prompt[State]):
    """The Story Teller records what the players have agreed."""

    whim = 0.1

    def form(self, state: State) -> Form:
        fields = [
            Pick("quality", "Each hero gives", shared(state), say=rung, default=shared(state)[0]),
            pick("to", "To", holdings(state)),
        ]
        return Form("The party pools its treasure", fields, rule="LOA-459", button="Pool treasure", rare=True)

    def resolve(self, play: Play[State], quality: int, to: Figure) -> None:
        for hero in [each for each in play.state.party if not each.is_dead]:
            hero.treasures.remove(quality)
        to.treasures.append(quality)
        tell(play, to, f"gains {an(rung(quality))} treasure, made of one from each hero.", rule="LOA-459")


class SetWealth(Prompt[State]):
    whim = 0.01

    def form(self, state: State) -> Form:
        styles = {style: each.says for style, each in SAGA.styles.items()}
        fields = [choose("style", "Heroes' wealth", styles, default=state.saga.wealth)]
        return Form("How much does money matter?", fields, rule="LOA-460", button="Wealth", rare=True)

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
