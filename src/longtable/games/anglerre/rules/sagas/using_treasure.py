"""Using treasure: bonuses, debts, workspaces and wealth, pooling it, and calling in a favour."""

from typing import Any

from longtable.engine import Ask, Field, Form, Number, Offer, Pick, Play, Prompt, Refused, Step, Text
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.content.shapes import Stunt
from longtable.games.anglerre.rules.basics import cast, sheet
from longtable.games.anglerre.rules.basics.acts import Act, pick_skill
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.skills import debts
from longtable.games.anglerre.state import Figure, Held, Repertoire, State, Use
from longtable.games.anglerre.state.saga import Asset, Boon
from longtable.kit import an, choose, pick
from longtable.kit.referee import REFEREE, tell

_BOUGHT = "a treasure"
_SPANS = {
    "roll": "One roll",
    "scene": "The scene",
    "session": "The game session",
    "adventure": "The adventure",
}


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
            Pick("skill", "A bonus to", skills, default=skills[0], when=for_a_bonus),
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
        advice = "The Story Teller says how big a bonus is, and how long it lasts. The treasure is then gone."
        return Form(f"{figure.label} spends a treasure", fields, rule="LOA-459", button=button, help=advice)

    def resolve(
        self, play: Play[State], treasure: int, use: str, skill: str, words: str, kind: str = ""
    ) -> None:
        figure = play.state.figure(self.who)
        if use == "manoeuvre":
            if figure.has_stunt(words):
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
    debts.pay_off(figure)
    return "is out of debt" if figure.debt is None else "pays off one debt"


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
        figure.treasures.remove(self.treasure)
        about = _grant(state, figure, self.words, bonus, self.skill, lasts)
        tell(play, figure, f"spends a treasure on “{self.words}”: {about}", rule="LOA-459")


def _grant(state: State, figure: Figure, name: str, bonus: int, skill: str, lasts: Any) -> str:
    """Gives the bonus as a stunt, and returns what that says."""
    about = f"{bonus:+} to {skill}, for {_SPANS[lasts].lower()}."
    effect = Effect(amount=bonus, skills=[skill], per="adventure" if lasts == "roll" else None)
    bought = Held(Stunt(name=name, about=about, effects=[effect]), lent_by=_BOUGHT)
    figure.stunts = Repertoire([*figure.stunts, bought])
    state.saga.boons.append(Boon(figure.id, name, lasts, _count(state, lasts)))
    return about


def _as_a_stunt(favour: Asset) -> str:
    return f"{favour.what}'s Favour"


class CallInFavour(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        figure, owed = state.figure(self.who), enumerate(state.saga.purse(self.who).services)
        fields = [
            choose("place", "From", {place: f"{each.what} {each.quality:+}" for place, each in owed}),
            pick_skill(figure, sheet.rollable(state, figure)),
        ]
        button = cast.button(state, self.who, "Call in a favour")
        advice = "Their Resources is added to one roll, if the Story Teller agrees that they could help."
        return Form("Call in a favour", fields, rule="LOA-458", button=button, help=advice)

    def resolve(self, play: Play[State], place: int, skill: str) -> None:
        favour = play.state.saga.purse(self.who).services[place]
        if play.state.figure(self.who).has_stunt(_as_a_stunt(favour)):
            raise Refused(f"{favour.what} is helping already. Use that favour first.", rule="LOA-458")
        play.then(FavourAsked(self.seat, REFEREE, self.who, favour, skill))


class FavourAsked(Offer[State]):
    who: str
    favour: Asset
    skill: str

    rule = "LOA-458"
    yes, no = "Allow it", "They cannot help"

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None or self.favour not in state.saga.purse(self.who).services

    def question(self, state: State) -> str:
        return f"{state.figure(self.who).label} asks {self.favour.what} for help with {self.skill}"

    def accepted(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        state.saga.purses[self.who].services.remove(self.favour)
        about = _grant(state, figure, _as_a_stunt(self.favour), self.favour.quality, self.skill, "roll")
        tell(play, figure, f"calls in a favour from {self.favour.what}: {about}", rule="LOA-458")

    def declined(self, play: Play[State]) -> None:
        play.say(f"{self.favour.what} cannot help with that, and still owes the favour.", rule="LOA-458")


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
                figure.stunts = Repertoire(
                    each for each in figure.stunts if (each.lent_by, each.stunt.name) != (_BOUGHT, boon.name)
                )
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
