"""Turning spin into a village, a city and a nation."""

from longtable.engine import Field, Form, Offer, Pick, Play, Refused, Rows, Text, Values
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.realms import budget
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.shapes import Organization, Trait
from longtable.games.anglerre.rules.basics import aspects, cast, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.realms import charter, leaders
from longtable.games.anglerre.rules.sagas import epic_spin
from longtable.games.anglerre.state import Aspect, Figure, Plot, State
from longtable.games.anglerre.state.table import MOST_GREAT
from longtable.kit import count
from longtable.kit.referee import REFEREE, tell

RULE = "LOA-450"
_HOME = "Home"
_PLOTS = ("Find the Land", "Last the First Winter", "Be Treated as Equals")


def settlement(state: State, founder: Figure) -> Figure | None:
    return state.here(state.saga.settlements.get(founder.id, ""))


def may_found(state: State, founder: Figure) -> bool:
    has_room = settlement(state, founder) or len(state.great) < MOST_GREAT
    return bool(epic_spin.of(state, founder).points and stunts.knack(founder, "founds") and has_room)


def _skills(home: str) -> list[str]:
    kinds = [each for each in CONTENT.built_in.of(budget.SKILL).values() if not each.barred]
    return [f"{each.name} ({home})" if each.by == "region" else each.name for each in kinds]


def _raised(town: Figure | None, raises: list[str]) -> dict[str, int]:
    skills = dict(town.skills) if town else {}
    for name in raises:
        skills[name] = skills.get(name, 0) + 1
    return skills


class Settle(Act):
    nests = False

    def form(self, state: State) -> Form:
        founder = state.figure(self.who)
        town, points = settlement(state, founder), epic_spin.of(state, founder).points
        has = town.skills if town else {}
        names = list(dict.fromkeys([*_skills(town.as_realm.regions[0] if town else _HOME), *has]))
        usual = [{"skill": name} for name in sorted(names, key=lambda name: has.get(name, 0))[:points]]
        row = [Pick("skill", "Skill", names, say=lambda name: f"{name} {has.get(name, 0):+}")]
        fields: list[Field] = [
            Rows("raises", "Each +1", row, min=1, max=points, add="Raise another", default=usual)
        ]
        if town is None:
            fields += [
                Text("name", "Called", ["New Hope"], required=True, max=36),
                Text("aspect", "Its aspect", ["We Came with Nothing"], required=True, max=80),
            ]
            if not any(each.kind == "future" for each in founder.aspects):
                fields.append(
                    Text(
                        "goal",
                        "Your future aspect",
                        ["We Will Have a Land of Our Own"],
                        required=True,
                        max=80,
                    )
                )
        return Form(
            f"Put {points} spin into {town.label if town else 'a settlement'}",
            fields,
            rule=RULE,
            button=cast.button(state, self.who, "Draw settlers"),
        )

    def resolve(
        self, play: Play[State], raises: list[Values], name: str = "", aspect: str = "", goal: str = ""
    ) -> None:
        founder, skills = play.state.figure(self.who), [row["skill"] for row in raises]
        building.require_pyramid(_raised(settlement(play.state, founder), skills))
        if goal and aspects.named(founder, goal):
            raise Refused(f"{founder.label} has “{goal}” already.", rule=RULE)
        play.then(Settlers(self.seat, REFEREE, self.who, skills, name, aspect, goal))


class Settlers(Offer[State]):
    who: str
    raises: list[str]
    name: str
    aspect: str
    goal: str

    rule = RULE
    yes, no = "They come", "That roll draws nobody"

    def lapses(self, state: State) -> bool:
        founder = state.here(self.who)
        return not (founder and may_found(state, founder) and (self.name or settlement(state, founder)))

    def question(self, state: State) -> str:
        founder = state.figure(self.who)
        return f"{founder.label} would draw settlers with {epic_spin.of(state, founder).skill}"

    def terms(self, state: State) -> str:
        return f"It gives their settlement {count(len(self.raises), 'skill point')}."

    def _found(self, state: State, founder: Figure) -> Figure:
        skills = [charter.rated(self.raises[0], 1)]
        sheet = Organization(
            name=self.name, scale=1, regions=[_HOME], skills=skills, aspects=[Trait(text=self.aspect)]
        )
        town = charter.found(state, sheet, CONTENT.built_in)
        leaders.appoint(town, [founder])
        state.saga.settlements[founder.id] = town.id
        if self.goal:
            founder.aspects.append(
                Aspect(text=self.goal, kind="future", plots=[Plot(each) for each in _PLOTS])
            )
        return town

    def accepted(self, play: Play[State]) -> None:
        state, founder = play.state, play.state.figure(self.who)
        won, town = epic_spin.of(state, founder), settlement(state, founder)
        won.points, skills = max(won.points - len(self.raises), 0), _raised(town, self.raises)
        town = town or self._found(state, founder)
        town.skills, points = skills, sum(skills.values())
        most = max(each.effect.amount for each in stunts.knacks(founder, "founds"))
        town.scale = max(town.scale, min(points // REALMS.points_a_scale, most))
        town.earned = max(points - REALMS.points_a_scale * town.scale, 0)
        charter.refit(town)
        tell(play, town, f"has {count(points, 'skill point')}, and is of scale {town.scale}.", rule=RULE)

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "draws no settlers with that.", rule=RULE)
