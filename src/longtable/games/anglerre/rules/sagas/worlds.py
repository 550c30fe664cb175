"""Making a world or a plane, by dice or by choice."""

from collections.abc import Iterator, Sequence

from longtable.engine import Field, Form, Pick, Play, Prompt, Refused, Text
from longtable.games.anglerre.content.sagas.shapes import WORLD_TABLES, WORLDS, Finding, WorldTable
from longtable.games.anglerre.state import State
from longtable.games.anglerre.state.saga import Lore

RULE = "LOA-461"
MOST_WORLDS = 6


def _thrown(play: Play[State], table: WorldTable, seat: int) -> int:
    if table.dice == "d6":
        return play.roll([6], by=seat, why=table.name)[0]
    names = ["plus", "minus"] if table.dice == "d6-d6" else ["first", "second"]
    one, other = play.roll([6, 6], by=seat, why=table.name, names=names)
    return one - other if table.dice == "d6-d6" else 3 * (one - 1) + (other + 1) // 2


def _consult(
    play: Play[State], name: str, seat: int, picked: Finding | None = None, *, is_again: bool = False
) -> Iterator[Lore]:
    """A table that sends you back to itself does so only once: a second such row is rolled again."""
    table, row = WORLD_TABLES[name], picked
    while row is None or (is_again and name in row.then):
        thrown = _thrown(play, table, seat)
        row = next(each for each in table.rows if thrown <= each.upto)
    if row.says:
        yield Lore(name, row.says, row.law)
    for other in [*row.then, *table.then]:
        yield from _consult(play, other, seat, is_again=other == name)


class MakeWorld(Prompt[State]):
    whim = 0.02

    def _tables(self) -> Sequence[tuple[str, str, str]]:
        return [(name.lower(), name, kind) for kind, names in WORLDS.starts.items() for name in names]

    def form(self, state: State) -> Form:
        fields: list[Field] = [
            Pick("kind", "Make", list(WORLDS.starts), default=next(iter(WORLDS.starts))),
            Text("name", "Called", ["The World", "The Far Side"], required=True, max=40),
            *(
                Pick(
                    key,
                    name,
                    WORLD_TABLES[name].rows,
                    say=lambda row: row.says,
                    optional=True,
                    folded=True,
                    when=("kind", [kind]),
                )
                for key, name, kind in self._tables()
            ),
        ]
        advice = "Whatever you do not choose is rolled. Use an old name to make that one afresh."
        return Form("Make a world", fields, rule=RULE, button="Make a world", help=advice, rare=True)

    def resolve(self, play: Play[State], kind: str, name: str, **picked: Finding | None) -> None:
        saga = play.state.saga
        if len(saga.worlds) >= MOST_WORLDS and name not in saga.worlds:
            raise Refused(
                f"A campaign holds {MOST_WORLDS} worlds. Use an old name to replace one.", rule=RULE
            )
        saga.worlds[name] = [
            lore
            for table in WORLDS.starts[kind]
            for lore in _consult(play, table, self.seat, picked[table.lower()])
        ]
        saga.world = saga.world or name
        play.heading(name, rule=RULE)
        for lore in saga.worlds[name]:
            play.say(f"{lore.table}: {lore.says}.", rule=RULE)


class CrossWorlds(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        others = [name for name in state.saga.worlds if name != state.saga.world]
        fields = [Pick("world", "To", others, default=others[0])]
        advice = "Only the laws of the world that they are in hold."
        return Form(
            "Take the story to another world",
            fields,
            rule=RULE,
            button="Change worlds",
            help=advice,
            rare=True,
        )

    def resolve(self, play: Play[State], world: str) -> None:
        play.state.saga.world = world
        play.say(f"The story moves to {world}.", rule=RULE)
