"""The lifepath tables."""

from collections.abc import Iterator

from longtable.engine import Form, Play
from longtable.games.anglerre.content import CONTENT, LIFEPATH
from longtable.games.anglerre.content.figures import LifeTable, Row
from longtable.games.anglerre.rules import cast
from longtable.games.anglerre.rules.acts import Act
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import roll_for, tell

_TABLES = {table.name: table for table in LIFEPATH.tables}
_DEEPEST = 4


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
            button="Roll a lifepath",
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
                if row.skill in CONTENT.built_in.of("skill") and row.skill not in figure.skills:
                    cast.set_skills(figure, figure.skills | {row.skill: 1}, CONTENT.built_in)
