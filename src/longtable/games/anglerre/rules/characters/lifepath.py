"""The lifepath tables."""

from collections.abc import Iterator

from longtable.engine import Form, Pick, Play
from longtable.games.anglerre.content import CONTENT, LIFEPATH
from longtable.games.anglerre.content.figures import LifeTable, Row
from longtable.games.anglerre.rules.basics import aspects, cast
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.skills.errands import Asked
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.kit.referee import roll_for, tell

_TABLES = {table.name: table for table in LIFEPATH.tables}
_DEEPEST = 4
_ANY_POWER = "power"


def _rolled(play: Play[State], figure: Figure, name: str, depth: int = 0) -> Iterator[tuple[LifeTable, Row]]:
    table = _TABLES[name]
    faces = roll_for(play, figure, [6] * (1 + (table.dice == "d6-d6")), name.lower())
    row = next(row for row in table.rows if faces[0] - sum(faces[1:]) <= row.upto)
    yield table, row
    for following in [*row.then, *table.then] if depth < _DEEPEST else ():
        yield from _rolled(play, figure, following, depth + 1)


class RollLifepath(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        return Form(
            "Roll a past",
            rule="LOA-053",
            button=cast.button(state, self.who, "Roll a lifepath"),
            help="It suggests aspects, and gives a family skill and family funds.",
        )

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        assert figure.making is not None
        results = [list(_rolled(play, figure, name)) for name in LIFEPATH.start]
        figure.making.has_lifepath = True
        tell(play, figure, "has a past.", rule="LOA-053")
        for rolled in results:
            line = " ".join(f"{table.name}: {row.says}." for table, row in rolled)
            figure.lifepath.append(line)
            play.say(line, rule="LOA-053")
            for table, row in rolled:
                figure.making.suggested += [table.aspect.format(row.says)[:80]] * bool(table.aspect)
                figure.family_funds = figure.family_funds if row.resources is None else row.resources
                if row.skill == _ANY_POWER:
                    play.then(FamilyPower(figure.runner, figure.id))
                elif row.skill:
                    _learn(figure, row.skill)


def _learn(figure: Figure, skill: str) -> None:
    """It is paid for like any other."""
    if skill not in figure.skills and building.points_left(figure) > 0:
        cast.set_skills(figure, figure.skills | {skill: 1}, CONTENT.built_in)


class FamilyPower(Asked):
    def form(self, state: State) -> Form:
        powers = [name for name, skill in CONTENT.built_in.of("skill").items() if skill.power]
        return Form(
            "Your family taught you a power",
            [Pick("power", "Power", powers, default=powers[0])],
            rule="LOA-053",
            button="Learn it",
            help="A power needs an aspect, and you are given one if you have none.",
        )

    def resolve(self, play: Play[State], power: str) -> None:
        figure = play.state.figure(self.who)
        if all(each.kind != "power" for each in figure.aspects):
            aspects.place(
                play, figure, Aspect(text=f"A Family Gift for {power}", kind="power", helps=[power])
            )
        _learn(figure, power)
        tell(play, figure, f"was brought up to {power}.", rule="LOA-053")
