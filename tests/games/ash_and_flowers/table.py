"""A table that stages each test's own encounter, and then plays through the prompts as people would.

    ann, ogre = table = fight(hero(), foe(health=20))
    ann.uses("Strike", 5)
    ann.ends()
    ogre.plays("Two of Cups", 3)

The sheets start as the inventory's starters, but that foes stand 5 feet from the party. Numbers after a move
are the faces of its dice, all of which must be used. What is drawn is the first of its pile, so turns go in
the order of the cast, unless the move names cards or figures to be drawn.
"""

from unittest.mock import patch

import tomlkit

from longtable.engine import Play
from longtable.games.ash_and_flowers import GAME
from longtable.games.ash_and_flowers.rules import numbers
from longtable.games.ash_and_flowers.state import Square
from tests.games import refereed

MOVES = [
    {"name": "Strike", "damage": "d8"},
    {"name": "Heavy strike", "actions": 2, "damage": "2d8+2"},
    {"name": "Bolt", "reach": 50, "damage": "2d6", "magic": "raw"},
    {"name": "Mend", "actions": 2, "targets": "ally", "reach": 30, "heal": "2d6"},
]
PIPS = {
    "aces": {"name": "Sap", "reach": 30, "influence": "sapped", "magic": "concocted", "against": "instinct"},
    "two_to_four": {"name": "Claw", "damage": "d6"},
    "fives": {"name": "Pin", "influence": "immobilized"},
    "six_to_nine": {"name": "Grit", "targets": "two", "reach": 30, "damage": "d6", "influence": "dazzled"},
    "tens": {"name": "Maul", "damage": "2d6", "heal": "3d6"},
}
_WIDE = {"targets": "all", "reach": 160, "magic": "raw", "against": "fortitude"}
_NEAR = _WIDE | {"reach": 50}
BOSS = {
    "boss": True,
    "courts": {"name": "Rage", "targets": "self", "influence": "empowered", "level": 2},
    "weakening": _NEAR | {"name": "Freeze", "influence": "paralyzed", "magic": "concocted"},
    "heavy": _NEAR | {"name": "Blast", "damage": "3d6", "elemental": True, "against": "reflex"},
    "four_star": _WIDE | {"name": "Quake", "damage": "4d8"},
    "five_star": _WIDE | {"name": "Doom", "damage": "8d8"},
    "weakened": {"name": "Reeling"},
    "weaknesses": [{"name": "Soft spot", "to": "raw"}],
}
_BAND = ("count", "distance", "unseen")


def hero(name="Ann", **sheet):
    return "hero", {"name": name, "armor": 1, "magic": 4, "moves": MOVES} | sheet


def foe(name="Ogre", **sheet):
    return "foe", {"name": name, "health": 35, "fortitude": 11, "reflex": 11, "instinct": 11} | PIPS | sheet


def boss(name="Dragon", **sheet):
    usual = {"health": 180, "armor": 2, "magic": 5, "fortitude": 14, "reflex": 14, "instinct": 14}
    return foe(name, **usual | BOSS | sheet)


def file_of(cast, **more):
    file, encounter = {"hero": [], "foe": []}, {"name": "A test", "heroes": [], "foes": []}
    for kind, sheet in cast:
        if kind == "hero":
            encounter["heroes"].append(sheet["name"])
        else:
            encounter["foes"].append(
                {"foe": sheet["name"], "distance": 5} | {k: sheet[k] for k in _BAND if k in sheet}
            )
        file[kind].append({key: sheet[key] for key in sheet if key not in _BAND})
    return tomlkit.dumps(file | {"encounter": [encounter]} | more)


def scene(*cast, **rules):
    """The fight has yet to begin, and the table stays open after it. Each hero has a seat of its own."""
    players = sum(kind == "hero" for kind, _ in cast)
    return Table("encounter", players, **{"encounter": file_of(cast), "play_on": True} | rules)


def fight(*cast, **rules):
    table = scene(*cast, **rules)
    table.referee.does("Begin")
    return table


def beset(*cast, **rules):
    """The last of the cast goes first."""
    table = scene(*cast, **rules)
    table.referee.does("Begin", list(table)[-1])
    return table


def story(scenes, *cast, **rules):
    """An adventure of these scenes, for one player. Its one fight is called "A test"."""
    cast = cast or (hero(), hero("Bea"), foe())
    tale = {
        "name": "A tale",
        "heroes": [sheet["name"] for kind, sheet in cast if kind == "hero"],
        "scenes": scenes,
    }
    return Table("own-adventure", 1, adventure=file_of(cast, adventure=[tale]), **rules)


class Table(refereed.Table):
    game = GAME

    def seat(self, number):
        return Seat(self, number)

    def __iter__(self):
        return iter([Actor(self, figure.id) for figure in self.state.figures])

    @property
    def up(self):
        return self.state.figure(self.state.fight.up).label

    @property
    def pool(self):
        return [self.state.figure(token).label for token in self.state.fight.pool]


class Seat(refereed.Seat):
    def does(self, prompt, /, *script, **answer):
        wanted = [
            each.id if isinstance(each, Actor) else each for each in script if not isinstance(each, int)
        ]

        def draw(play, pile):
            play.reveal()
            names = [getattr(each, "name", getattr(each, "id", each)) for each in pile]
            return pile.pop(names.index(wanted.pop(0)) if wanted and wanted[0] in names else 0)

        with patch.object(Play, "draw", draw):
            super().does(prompt, *(each for each in script if isinstance(each, int)), **answer)
        assert not wanted, f"{wanted} could not be drawn."

    def chooses(self, label, *script, **answer):
        self.does("Choose", *script, lead=label, **answer)


class Actor(Seat):
    """A figure, played by whichever seat runs it."""

    def __init__(self, table, figure_id):
        self.table, self.id = table, figure_id

    @property
    def seat(self):
        return self.runner

    @property
    def figure(self):
        return self.table.state.figure(self.id)

    def __getattr__(self, name):
        return getattr(self.figure, name)

    @property
    def dazzled(self):
        return numbers.dazzled(self.table.state, self.figure)

    def _acts(self, prompt, *script, **answer):
        assert self.table.up == self.label
        self.does(prompt, *script, **answer)

    def uses(self, move, *script, **aim):
        self._acts("UseMove", *script, move=move, **aim)

    def walks(self, x, y):
        self._acts("Walk", to=Square(x, y).id)

    def ends(self, *script):
        self._acts("EndTurn", *script)

    def draws(self, card):
        self._acts("DrawCard", card)

    def plays(self, card, *script):
        self.draws(card)
        self.does("PlayCard", *script)

    def draws_the_star(self, *script):
        self.draws("The Star")
        self.does("DrawTwo", *script)

    def idles(self):
        """A foe's turn in which nothing comes of its card."""
        self._acts("DrawCard")
        self.does("Direct", targets=[])

    def dies(self):
        """Of a flight that leaves it behind, so it must not be the party's only hero."""
        self.table.referee.amends(self, health=0)
        self.table.referee.does("Begin")
        self.table.referee.does("EndFight", victor="The foes")
        assert not self.is_alive
