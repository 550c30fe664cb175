"""Taking on limitations, and living with them."""

from longtable.engine import Form, Number, Pick, Picks, Play, Prompt, Refused, Rows, Values
from longtable.games.anglerre.content.ladder import TIMES
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Limitation
from longtable.games.anglerre.rules.basics import cast, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.magic import limits, sources
from longtable.games.anglerre.rules.magic.durations import BRIEF
from longtable.games.anglerre.state import Figure, Memorized, State, Use
from longtable.kit import count, listed, pick
from longtable.kit.referee import tell

_STUDIED = Use("Memorization", "day")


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
    return [each for each in state.present if "Exposure" in each.limitations]


class Expose(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        fields = [pick("figure", "Who", exposed(state))]
        return Form("An exchange of contact with their bane", fields, rule="LOA-H40", button="Exposure")

    def resolve(self, play: Play[State], figure: Figure) -> None:
        tell(play, figure, "touches what they cannot bear.", rule="LOA-H40")
        harm.hurt(play, figure, MAGIC.exposure)


def _learnable(state: State, figure: Figure) -> dict[str, str]:
    found = sources.options(state, figure)
    return {
        each.id: each.source.power
        for each in found
        if each.source.kind == "own" and each.working.does != "defend"
    }


def may_memorize(state: State, figure: Figure) -> bool:
    return (
        "Memorization" in figure.limitations
        and _STUDIED not in figure.used
        and bool(_learnable(state, figure))
    )


class Memorize(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        workings = list(_learnable(state, state.figure(self.who)))
        row = [
            Pick("working", "Use", workings, default=workings[0]),
            Number("zones", "Range in zones", 0, 12, default=0),
            Number("targets", "Targets", 1, 12, default=1),
            Pick("duration", "For", TIMES[1:], default=BRIEF),
        ]
        return Form(
            "Prepare the day's castings",
            [Rows("castings", "Castings", row, min=1, max=24, add="Add a casting", default=[])],
            rule="LOA-H40",
            button=cast.button(state, self.who, "Memorize"),
            help="As many of each power as your rating. When you cast one, one manipulation may change.",
        )

    def resolve(self, play: Play[State], castings: list[Values]) -> None:
        figure, powers = play.state.figure(self.who), _learnable(play.state, play.state.figure(self.who))
        learned = [
            Memorized(
                row["working"],
                powers[row["working"]],
                row["zones"],
                row["targets"],
                TIMES.index(row["duration"]) - 1,
            )
            for row in castings
        ]
        for power in figure.powers:
            if sum(each.power == power for each in learned) > (most := max(sheet.rating(figure, power), 0)):
                raise Refused(
                    f"{figure.label} can memorize {count(most, 'casting')} of {power}.", rule="LOA-H40"
                )
        figure.memorized = learned
        figure.used.append(_STUDIED)
        tell(play, figure, f"memorizes {listed(each.working for each in learned)}.", rule="LOA-H40")
