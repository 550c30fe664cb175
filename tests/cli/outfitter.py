"""A game of one question that has every kind of field. Its result repeats the answer."""

from dataclasses import replace

from msgspec import Struct

from longtable.engine import Ask, Form, Move, Number, Pick, Picks, Result, Rows, Text
from tests import toy


class Camp(Struct):
    def __str__(self):
        return "~ the camp ~"


def _weapons(options):
    return Picks("weapons", "Weapons", options, min=1, max=2, default=["axe"])


class Outfit(Ask[toy.State]):
    def form(self, state):
        pack = [Text("name", "Name", required=True), Number("count", "Count", 1, 5, 1)]
        fields = [
            Pick("mount", "Mount", ["foot", "horse"], default="foot"),
            Number("speed", "Speed", 1, 5, when=("mount", ["horse"])),
            _weapons(["axe", "club", "bow"]),
            Rows("packs", "Packs", pack, max=3, default=[{"name": "Bread", "count": 3}]),
            Pick("banner", "Banner", ["red", "blue"], default="red", optional=True, folded=True),
        ]
        return Form("Outfit", fields, rule="TOY-1")

    def narrow(self, view, answer):
        return [_weapons(["axe", "club"])] if answer["mount"] == "foot" else []

    def resolve(self, play, **answer):
        packs = ", ".join(f"{pack['name']} x{pack['count']}" for pack in answer["packs"])
        shown = answer | {"packs": f"[{packs}]"}
        play.finish(Result([], None, " ".join(f"{name}={value}" for name, value in shown.items())))


GAME = replace(
    toy.TOY,
    package=__name__,
    scenarios=[replace(toy.TOY.scenarios[0], start=lambda setup: (toy.start(setup)[0], Outfit(0)))],
    view=lambda state, seat: Camp(),
    steady=lambda turn: Move(turn.required[0]),
)
