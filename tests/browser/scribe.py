"""A game with a very long form, and a move that writes a very long log."""

from dataclasses import replace

from longtable.engine import Ask, Form, Number, Pick, Rows, Text, toggle
from tests import toy

INKS = ["Lampblack ground with gum", "Oak gall and iron, left a month to darken", "Red", "Green", "Blue"]


class Write(Ask[toy.State]):
    def form(self, state):
        quill = [
            Text("name", "Name"),
            Pick("ink", "Ink", INKS, default=INKS[1]),
            Number("n", "Nibs", 1, 9, 1),
        ]
        fields = [
            Number("lines", "Lines", 0, 30_000, 1),
            Text("tale", "Tale", ["Once upon a time."], max=2000),
            *(Text(f"title{n}", f"Title {n}", ["Untitled"]) for n in range(5)),
            Rows("quills", "Quills", [*quill, toggle("wet", "Wet")], max=9, default=[{}] * 6),
        ]
        return Form("Write", fields, rule="TOY-1", button="Write", help="Fill in the whole form. " * 8)

    def resolve(self, play, lines, tale, **_):
        play.quote(self.seat, tale, rule="TOY-1")
        for _ in range(lines):
            play.state.goal += 1
            play.say(f"Line {play.state.goal} of the chronicle, as the scribe has it.", rule="TOY-1")
        play.then(Write(self.seat))


def start(setup):
    return toy.State(setup.names, 0, [0, 0], [1, 1]), Write(0)


GAME = replace(
    toy.TOY,
    id="scribe",
    package=__name__,
    scenarios=[replace(toy.TOY.scenarios[0], start=start)],
    anytime=lambda state, seat: [],
)
