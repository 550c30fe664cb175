"""The limitation Memorization: preparing the day's castings."""

from longtable.engine import Form, Number, Pick, Play, Refused, Rows, Values
from longtable.games.anglerre.content.ladder import TIMES
from longtable.games.anglerre.rules.basics import cast, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.magic import sources
from longtable.games.anglerre.rules.magic.durations import BRIEF
from longtable.games.anglerre.state import Figure, Memorized, State, Use
from longtable.kit import count, listed
from longtable.kit.referee import tell

_STUDIED = Use("Memorization", "day")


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
