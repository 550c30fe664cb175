"""Strange surroundings: the gravity, air and radiation of other planes."""

from longtable.engine import Form, Number, Pick, Picks, Play, Prompt, Step, Text
from longtable.games.anglerre.content import TRACKS
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.damage import harm, perils
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Aspect, Figure, Part, Poison, Roll, Side, State
from longtable.games.anglerre.state.saga import Ray
from longtable.kit import choose
from longtable.kit.referee import named, tell

_RESISTED_BY: dict[Track, str] = {"Physical": "Endurance", "Composure": "Resolve"}
_KINDS = {
    "gravity": "Gravity",
    "air": "Thin or heavy air",
    "fumes": "Poisonous air",
    "radiation": "Radiation",
}


def people(state: State) -> list[Figure]:
    return [each for each in state.present if each.is_a_person]


class Surround(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        harms = ("kind", ["fumes", "radiation"])
        fields = [
            choose("kind", "What is strange", _KINDS),
            Text("gravity", "Aspect", SAGA.gravities, required=True, max=60, when=("kind", ["gravity"])),
            Text("air", "Aspect", SAGA.airs, required=True, max=60, when=("kind", ["air"])),
            Text("name", "Called", ["The Grey Light"], required=True, max=40, when=harms),
            Number("intensity", "Intensity", 1, 8, default=3, when=harms),
            Pick("track", "It harms", TRACKS, default=TRACKS[0], when=("kind", ["radiation"])),
            Picks(
                "victims",
                "Who is exposed",
                people(state),
                say=named,
                min=1,
                default=people(state),
                when=harms,
            ),
        ]
        return Form(
            "Another plane's nature", fields, rule="LOA-462", button="Set strange surroundings", rare=True
        )

    def resolve(
        self,
        play: Play[State],
        kind: str,
        name: str,
        intensity: int,
        track: Track,
        victims: list[Figure] | None,
        **texts: str,
    ) -> None:
        state = play.state
        if kind in texts:
            state.scene.aspects = [each for each in state.scene.aspects if each.how != kind]
            aspects.place(play, state.scene, Aspect(text=texts[kind], how=kind))
            play.say(f"{state.scene.label} has “{texts[kind]}”.", rule="LOA-462")
        for victim in victims or ():
            tell(play, victim, f"is exposed to {name}, at {rung(intensity)}.", rule="LOA-462")
            if kind == "fumes":
                perils.afflict(play, victim, Poison(name=name, kind="damaging", potency=intensity))
            else:
                state.saga.rays.append(
                    Ray(who=victim.id, name=name, intensity=intensity, track=track, left=intensity)
                )


class Radiate(Step[State]):
    """One exchange of every radiation. Outside a conflict they follow each other at once."""

    def run(self, play: Play[State]) -> None:
        saga = play.state.saga
        for ray in saga.rays:
            ray.left -= 1
            play.then(Irradiated(ray.who, ray.name, ray.intensity, ray.track))
        saga.rays = [each for each in saga.rays if each.left]


class Irradiated(WhileStanding):
    name: str
    intensity: int
    track: Track

    def run(self, play: Play[State]) -> None:
        victim = play.state.figure(self.who)
        sides = [
            Side(label=self.name, base=Part("Intensity", self.intensity)),
            side_of(play.state, victim, _RESISTED_BY[self.track], []),
        ]
        roll = Roll(title=f"{self.name} attacks {victim.label}", rule="LOA-462", sides=sides)
        rolls.begin(play, roll, Seared(self.track))


class Seared(rolls.Outcome):
    track: Track

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.shifts:
            harm.hurt(play, play.state.figure(roll.other.who), roll.shifts, self.track)
