"""Going to an Otherworld, by raid or by dying, and coming back."""

from msgspec import structs

from longtable.engine import Ask, Form, Pick, Play, Prompt, Refused, Text, toggle
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.rules.basics import aspects, cast, declaring, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, pick_skill
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Aspect, Figure, Part, Roll, Side, State, Use
from longtable.games.anglerre.state.saga import Sojourn
from longtable.kit import choose, pick
from longtable.kit.referee import REFEREE, tell

RULE = "LOA-452"
_HAS_TRIED = Use("The way back", "session")
_OF_THE_DEAD = "Land of the Dead"


def _send(play: Play[State], figure: Figure, sojourn: Sojourn) -> None:
    play.state.saga.sojourns[figure.id] = sojourn
    figure.aspects = [each for each in figure.aspects if each.how != RULE]
    aspects.place(play, figure, Aspect(text=f"In the {sojourn.world}", kind="stance", how=RULE))
    tell(play, figure, f"is in the {sojourn.world}: {SAGA.depths[sojourn.depth - 1].lower()}.", rule=RULE)


def _leave(state: State, figure: Figure) -> Sojourn:
    figure.aspects = [each for each in figure.aspects if each.how != RULE]
    return state.saga.sojourns.pop(figure.id)


def come_home(play: Play[State], figure: Figure) -> None:
    sojourn = _leave(play.state, figure)
    figure.destiny = structs.replace(figure.destiny, returns=figure.destiny.returns + 1)
    tell(play, figure, f"comes back from the {sojourn.world}{', alive' * sojourn.is_a_shade}.", rule=RULE)


class Raid(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        worlds = [each.effect.says for each in stunts.knacks(figure, "raids")]
        skills = sorted(sheet.rollable(state, figure), key=lambda skill: skill != "Dimensions")
        fields = [Pick("world", "Into the", worlds, default=worlds[0]), pick_skill(figure, skills)]
        button = cast.button(state, self.who, "Raid an Otherworld")
        return Form("Look for a way in", fields, rule=RULE, button=button)

    def resolve(self, play: Play[State], world: str, skill: str) -> None:
        play.then(Threshold(REFEREE, self.who, skill, world))


class Threshold(Ask[State]):
    """The way into a world or, with none named, the way back."""

    who: str
    skill: str
    world: str = ""

    def lapses(self, state: State) -> bool:
        return state.here(self.who) is None

    def form(self, state: State) -> Form:
        name, ratings = state.figure(self.who).label, range(SAGA.hardest_entrance + 1)
        if not self.world:
            fields = [
                Pick("rating", "What bars the way", ratings, say=rung, default=ratings[len(ratings) // 2])
            ]
            return Form(f"{name} fights to come back", fields, rule="LOA-449", button="Rule")
        advice = "From +0 in the holiest place at the holiest hour, to +8 in an ordinary street."
        fields = [Pick("rating", "Difficulty", ratings, say=rung, default=ratings[-1])]
        return Form(f"{name} seeks the {self.world}", fields, rule="LOA-G72", button="Rule", help=advice)

    def resolve(self, play: Play[State], rating: int) -> None:
        state, figure = play.state, play.state.figure(self.who)
        side = side_of(state, figure, self.skill, ["acting", "test"])
        if self.world:
            roll = actions.unopposed(state, f"{figure.label} seeks the {self.world}", RULE, side, rating)
        else:
            sides = [side, Side(label="The gatekeeper", base=Part("The gatekeeper", rating))]
            roll = Roll(title=f"{figure.label} fights to come back", rule="LOA-449", sides=sides)
        rolls.begin(play, roll, Crossed(self.world))


class Crossed(rolls.Outcome):
    world: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(roll.actor.who)
        sojourn = play.state.saga.sojourns.get(figure.id)
        if self.world and roll.succeeds:
            _send(play, figure, Sojourn(self.world))
        elif sojourn and roll.succeeds:
            come_home(play, figure)
        elif sojourn and sojourn.is_a_shade:
            _leave(play.state, figure)
            figure.is_dead, figure.out = True, "dead"
            tell(play, figure, "stays among the dead, until another game session.", rule="LOA-449")


def may_fight_back(state: State, figure: Figure) -> bool:
    is_away = figure.is_dead or (figure.is_present and figure.id in state.saga.sojourns)
    return is_away and _HAS_TRIED not in figure.used and bool(stunts.knack(figure, "fights back"))


class FightBack(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [pick_skill(figure, sheet.rollable(state, figure))]
        label, advice = f"{figure.label} tries for the living world", "You have one try in a game session."
        return Form(label, fields, rule="LOA-449", button="Fight your way back", help=advice)

    def resolve(self, play: Play[State], skill: str) -> None:
        figure = play.state.figure(self.who)
        figure.used.append(_HAS_TRIED)
        if figure.is_dead:
            figure.is_dead, figure.out, figure.stress = False, "", {}
            _send(play, figure, Sojourn(_OF_THE_DEAD, is_a_shade=True))
        play.then(Threshold(REFEREE, self.who, skill))


class Strand(Prompt[State]):
    """The Story Teller says where in an Otherworld the story has taken someone."""

    whim = 0.01

    def form(self, state: State) -> Form:
        depths = dict(enumerate(SAGA.depths, 1))
        worlds = [*(each.world for each in state.saga.sojourns.values()), "Underworld", "Godworld"]
        fields = [
            pick("figure", "Who", [each for each in state.party if each.is_present]),
            choose("depth", "Is now", depths | {0: "Home again"}),
            Text(
                "world",
                "In the",
                list(dict.fromkeys(worlds)),
                required=True,
                max=30,
                when=("depth", list(depths)),
            ),
        ]
        return Form("A journey in an Otherworld", fields, rule=RULE, button="An Otherworld", rare=True)

    def resolve(self, play: Play[State], figure: Figure, depth: int, world: str) -> None:
        if depth:
            _send(play, figure, Sojourn(world, depth))
        elif figure.id in play.state.saga.sojourns:
            come_home(play, figure)
        else:
            raise Refused(f"{figure.label} is not in an Otherworld.", rule=RULE)


def may_cheat_death(figure: Figure) -> bool:
    return figure.is_dead and figure.fate > 0 and bool(stunts.knack(figure, "cheats death"))


class CheatDeath(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            Text("story", "How", ["I had put my heart somewhere safe."], required=True, max=200),
            Text("aspect", "The aspect that it leaves", ["Casts No Shadow"], required=True, max=80),
            *[toggle("was_seen", "I was seen to die, and come back utterly changed")]
            * (not figure.destiny.has_cheated),
        ]
        label = f"{figure.label} comes back, for half their Fate points"
        return Form(label, fields, rule=RULE, button="Cheat Death")

    def resolve(self, play: Play[State], story: str, aspect: str, was_seen: bool = False) -> None:
        if aspects.named(play.state.figure(self.who), aspect):
            raise Refused(f"You have “{aspect}” already. Each death leaves a new aspect.", rule=RULE)
        play.then(DeathCheated(self.seat, REFEREE, self.who, story, aspect, was_seen))


class DeathCheated(declaring.Survival):
    aspect: str
    was_seen: bool

    rule = RULE
    yes, no = "Allow it", "Refuse it"

    def terms(self, state: State) -> str:
        condition = "They must be utterly changed." if self.was_seen else "Nobody must have seen them die."
        return f"“{self.story}” They would be “{self.aspect}”. {condition}"

    def accepted(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        super().accepted(play)
        figure.destiny = structs.replace(
            figure.destiny, has_cheated=figure.destiny.has_cheated or self.was_seen
        )
        aspects.place(play, figure, Aspect(text=self.aspect, kind="mythic"))
        tell(play, figure, f"is now “{self.aspect}”.", rule=RULE)
