"""Fantasy locations: a place whose challenges are each a roll or a conflict."""

from longtable.engine import Form, Number, Play, Preview, Prompt, toggle
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.rules.basics import aspects, cast, sheet
from longtable.games.anglerre.rules.basics.acts import Act, pick_skill
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Aspect, Part, Roll, Side, State
from longtable.games.anglerre.state.saga import Obstacle
from longtable.kit import choose, chosen_entry, entry_field, listed
from longtable.kit.referee import tell


def ahead(state: State) -> list[Obstacle]:
    """They last for as long as the scene has their location's aspect."""
    is_there = state.saga.obstacles and aspects.named(state.scene, state.saga.location)
    return [each for each in state.saga.obstacles if not each.is_overcome] if is_there else []


class SetLocation(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        fields = [
            entry_field("location", "Location", CONTENT, "location"),
            toggle("is_long", "Each challenge is a conflict, and not one roll"),
            Number("boxes", "Stress boxes", 1, 12, default=SAGA.location_boxes, when=("is_long", [True])),
        ]
        advice = "For more detail, place it as a trap or bring it as a construct."
        return Form(
            "Make a challenge of a place",
            fields,
            rule="LOA-463",
            button="Set a location",
            help=advice,
            rare=True,
        )

    def resolve(self, play: Play[State], location: str, is_long: bool, boxes: int | None) -> None:
        state, chosen = play.state, chosen_entry(location, CONTENT, "location").entry
        state.scene.aspects = [each for each in state.scene.aspects if each.text != state.saga.location]
        aspects.place(play, state.scene, Aspect(text=chosen.name))
        state.saga.location = chosen.name
        state.saga.obstacles = [
            Obstacle(name=each.name, rating=each.rating, boxes=boxes or 0) for each in chosen.challenges
        ]
        challenges = listed(f"{each.name.lower()} at {rung(each.rating)}" for each in chosen.challenges)
        play.say(f"{chosen.name}. {chosen.about} Ahead: {challenges}.", rule="LOA-463")


class FaceChallenge(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            choose(
                "obstacle", "Challenge", {each.name: f"{each.name} {each.rating:+}" for each in ahead(state)}
            ),
            pick_skill(figure, sheet.rollable(state, figure)),
        ]
        button = cast.button(state, self.who, "Face a challenge")
        return Form(state.saga.location, fields, rule="LOA-463", button=button)

    def _roll(self, state: State, name: str, skill: str) -> Roll:
        figure, obstacle = state.figure(self.who), next(each for each in ahead(state) if each.name == name)
        side = actions.acting(state, figure, skill, ["test"], None, actions.Aside())
        other = Side(label=name, base=Part(name, obstacle.rating), rolls=bool(obstacle.boxes))
        return reckon(
            state, Roll(title=f"{figure.label}: {name.lower()}", rule="LOA-463", sides=[side, other])
        )

    def preview(self, view: State, obstacle: str, skill: str) -> Preview:
        roll = self._roll(view, obstacle, skill)
        stakes = " Whoever loses takes the difference as stress." * roll.other.rolls
        return Preview(f"{odds.in_words(roll)}.{stakes}", "Roll")

    def resolve(self, play: Play[State], obstacle: str, skill: str) -> None:
        rolls.begin(play, self._roll(play.state, obstacle, skill), Faced(), needs_leave=True)


class Faced(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(roll.actor.who)
        for obstacle in [each for each in ahead(play.state) if each.name == roll.other.label]:
            obstacle.marked = min(obstacle.marked + roll.shifts, obstacle.boxes)
            obstacle.is_overcome = roll.succeeds and obstacle.marked == obstacle.boxes
            if obstacle.is_overcome:
                tell(play, figure, f"overcomes the challenge: {obstacle.name.lower()}.", rule="LOA-463")
            elif obstacle.boxes and not roll.succeeds:
                is_of_the_mind = actions.manner(play.state, roll.actor.using) == "social"
                harm.hurt(play, figure, -roll.margin, "Composure" if is_of_the_mind else "Physical")
