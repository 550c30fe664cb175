"""People and constructs drawn from an organization, and its holding as a construct."""

from itertools import cycle
from typing import NamedTuple

from msgspec import structs

from longtable.engine import Form, Number, Pick, Picks, Play, Prompt, Refused, Text
from longtable.games.anglerre.content import CONTENT, FIGURES
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.content.constructs.shapes import Build, Construct, Fitted, Legend
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.shapes import Foe
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.rules.basics import cast, sheet
from longtable.games.anglerre.rules.constructs import sheets
from longtable.games.anglerre.rules.realms import charter
from longtable.games.anglerre.state import Figure, State
from longtable.kit import choose, listed, pick
from longtable.kit.referee import tell

_BUILDS: dict[Build, str] = {
    "ship": "A ship",
    "troops": "A unit of troops",
    "machine": "A war machine",
    "flier": "A flier",
}


class Asset(NamedTuple):
    org: Figure
    skill: str

    @property
    def id(self) -> str:
        return f"{self.org.id} {self.skill}"

    @property
    def rating(self) -> int:
        return charter.rating(self.org, self.skill)

    @property
    def label(self) -> str:
        return f"{self.org.label}: {self.skill} {self.rating:+}"


def assets(state: State) -> list[Asset]:
    return [Asset(org, skill) for org in charter.standing(state) for skill in org.skills]


def _ratings(asset: Asset, names: list[str]) -> dict[str, int]:
    """The first is at the organization's own rating, and the others one lower."""
    ratings = {name: asset.rating - bool(n) for n, name in enumerate(dict.fromkeys(names))}
    return {name: rating for name, rating in ratings.items() if rating > 0}


def add_people(state: State, asset: Asset, name: str, number: int, skills: list[str]) -> list[Figure]:
    """With no skills named, they have those that usually go with the organization's."""
    usual = charter.kinds_of_skill(asset.org)[family(asset.skill)].people
    known = [each for each in skills or usual if each in sheet.SKILLS]
    foe = Foe(name=name, about=f"Of {asset.org.label}.", tier="extra", skills=_ratings(asset, known), grit=0)
    boxes = min(max(asset.rating, 0) + 1, FIGURES.boxes)
    foe = structs.replace(foe, physical=boxes, composure=boxes)
    added = cast.add_foes(state, foe, CONTENT.built_in, number, state.zones[-1].id)
    for each in added if asset.org.is_hero else ():
        each.is_hero, each.seat, each.zone = True, asset.org.seat, state.zones[0].id
    return added


def _launch(play: Play[State], org: Figure, plan: Construct, rule: str) -> None:
    figure = sheets.figure_of(plan, CONTENT.built_in, is_hero=org.is_hero, seat=org.seat)
    figure.as_craft.owner = org.id
    play.state.found(figure)
    skills = listed(f"{each.skill} {each.rating:+}" for each in plan.skills)
    tell(play, figure, f"is {org.label}'s, with {skills}.", rule=rule)


class DrawPeople(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        fields = [
            pick("asset", "From", assets(state)),
            Text("name", "Called", ["Guard", "Agent", "Envoy"], required=True, max=30),
            Number("number", "How many", 1, 6, default=1),
            Pick("main", "Best skill", sheet.SKILLS, optional=True, folded=True),
            Picks("others", "Related skills", sheet.SKILLS, max=6, folded=True),
        ]
        advice = "One skill is at the organization's rating, and related ones are 1 lower."
        label = "Bring on an organization's people"
        return Form(label, fields, rule="LOA-372", button="Its people", help=advice, rare=True)

    def resolve(
        self, play: Play[State], asset: Asset, name: str, number: int, main: str | None, others: list[str]
    ) -> None:
        if others and not main:
            raise Refused("Choose their best skill too, or leave both to the table.", rule="LOA-372")
        play.state.check_room(number)
        for each in add_people(play.state, asset, name, number, [main, *others] if main else []):
            tell(play, each, f"appears, for {asset.org.label}.", rule="LOA-372")


class DrawConstruct(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        fittings = list(CONTENT.built_in.of("fitting"))
        fields = [
            pick("asset", "From", assets(state)),
            Text("name", "Called", ["Vanguard"], required=True, max=40),
            choose("build", "It is", _BUILDS),
            Number("scale", "Scale", min(YARD.sizes), max(YARD.sizes), default=4),
            Pick("main", "Best skill", fittings, default=REALMS.drawn[0]),
            Picks("others", "Related skills", fittings, max=6, default=REALMS.drawn[1:]),
        ]
        advice = (
            "One skill is at the organization's rating. Related ones are 1 lower, and so is how it moves."
        )
        label = "Bring on an organization's ship, troops or engine"
        return Form(label, fields, rule="LOA-372", button="Its ships or troops", help=advice, rare=True)

    def resolve(
        self,
        play: Play[State],
        asset: Asset,
        name: str,
        build: Build,
        scale: int,
        main: str,
        others: list[str],
    ) -> None:
        ratings = _ratings(asset, [main, *others, YARD.moves_by[build]])
        ratings.setdefault(YARD.moves_by[build], 1)
        skills = [Fitted(skill=skill, rating=min(rating, 9)) for skill, rating in ratings.items()]
        _launch(play, asset.org, Construct(name=name, build=build, scale=scale, skills=skills), "LOA-372")


def as_construct(org: Figure) -> Construct:
    """It has the usual pyramid of its scale, filled with the first skills that it may take."""
    holding = org.as_realm.holding
    assert holding is not None
    scale = min(max(org.scale, min(YARD.sizes)), max(YARD.sizes))
    texts = [each.name for each in holding.qualities]
    texts += [each.text for each in org.aspects if each.how == charter.OF_THE_HOLDING]
    plan = Construct(
        name=holding.name, build="building", scale=scale, aspects=[Legend(text=each) for each in texts]
    )
    needed, usual = budget.required(plan), cycle(REALMS.holding_skills)
    levels = [n for n, many in enumerate(YARD.sizes[scale].pyramids[0], 1) for _ in range(many)][::-1]
    skills: list[Fitted] = []

    def is_open(name: str) -> bool:
        return not 0 < CONTENT.built_in.of("fitting")[name].most <= sum(each.skill == name for each in skills)

    for place, level in enumerate(levels):
        name = needed.pop(0) if needed and place else next(filter(is_open, usual))
        skills.append(Fitted(skill=name, rating=level))
    return structs.replace(plan, skills=skills)


def with_holdings(state: State) -> list[Figure]:
    """Those whose holding is not on the table yet."""
    built = [(each.craft.owner, each.called) for each in state.great if each.craft]
    holdings = [(org, org.as_realm.holding) for org in charter.standing(state)]
    return [org for org, holding in holdings if holding and (org.id, holding.name) not in built]


class DrawHolding(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        fields = [pick("org", "Of", with_holdings(state))]
        advice = "It has the skills and boxes of a construct of its scale, and its qualities become aspects."
        label = "Play a holding as a construct"
        return Form(label, fields, rule="LOA-371", button="Its holding", help=advice, rare=True)

    def resolve(self, play: Play[State], org: Figure) -> None:
        _launch(play, org, as_construct(org), "LOA-371")
