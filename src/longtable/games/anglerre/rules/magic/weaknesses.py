"""Taking on limitations, and living with them."""

from longtable.engine import Form, Pick, Picks, Play, Prompt
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Limitation
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.magic import limits
from longtable.games.anglerre.state import Figure, State
from longtable.kit import listed, pick
from longtable.kit.referee import tell


def must_choose(state: State, figure: Figure) -> bool:
    return (
        state.rules.perilous_magic
        and bool(figure.powers)
        and not set(MAGIC.perilous) & set(figure.limitations)
    )


class ChooseLimitation(Act):
    def form(self, state: State) -> Form:
        fields = [
            Pick(
                "limitation",
                "Limitation",
                MAGIC.perilous,
                say=lambda name: f"{name}: {MAGIC.limitations[name].about}",
                default=MAGIC.perilous[0],
            )
        ]
        label = f"Magic takes a toll of {state.figure(self.who).label}"
        advice = f"Every caster here is also {listed(MAGIC.always_perilous)}."
        return Form(label, fields, rule="LOA-465", button="Bear it", help=advice)

    def resolve(self, play: Play[State], limitation: Limitation) -> None:
        figure = play.state.figure(self.who)
        forced = [name for power in figure.powers for name in limits.on(figure, power, is_personal=False)]
        for name in [limitation, *MAGIC.always_perilous, *forced]:
            limits.impose(figure, name)
        tell(play, figure, f"bears {listed(figure.limitations)}.", rule="LOA-465")


class Limit(Prompt[State]):
    whim = 0.03

    def form(self, state: State) -> Form:
        fields = [
            pick("figure", "Who", [each for each in state.present if each.is_a_person]),
            Picks("limitations", "Add or lift", list(MAGIC.limitations), min=1, max=4, default=["Showy"]),
        ]
        return Form("Limit someone's powers", fields, rule="LOA-H40", button="Limitations", rare=True)

    def resolve(self, play: Play[State], figure: Figure, limitations: list[Limitation]) -> None:
        for name in limitations:
            (limits.lift if name in figure.limitations else limits.impose)(figure, name)
        figure.stress = {
            track: min(marked, sheet.boxes(figure, track)) for track, marked in figure.stress.items()
        }
        tell(play, figure, f"bears {listed(figure.limitations) or 'no limitation'}.", rule="LOA-H40")


def exposed(state: State) -> list[Figure]:
    return [each for each in state.figures if "Exposure" in each.limitations and each.is_present]


class Expose(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        fields = [pick("figure", "Who", exposed(state))]
        return Form("An exchange of contact with their bane", fields, rule="LOA-H40", button="Exposure")

    def resolve(self, play: Play[State], figure: Figure) -> None:
        tell(play, figure, "touches what they cannot bear.", rule="LOA-H40")
        harm.hurt(play, figure, MAGIC.exposure)
