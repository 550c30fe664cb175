"""A table that stages each test's own encounter, and then plays through the prompts as people would.

    ann, ogre = table = fight(hero(Melee_Weapons=3, gear=["Long Sword"]), foe())
    ann.does("Attack", +2, 0)
    ogre.does("TakeHit")

Numbers after a move are its throws of d6 - d6, in order, and all must be used. `d6(4)` is a single die.
Heroes act before foes, in the order of the cast, unless their skills say otherwise. Foes have no Fate points.
"""

import tomlkit

from longtable.engine.match import Match
from longtable.games.anglerre import GAME
from longtable.games.anglerre.rules.basics import sheet
from tests.games import refereed

_BAND = ("count", "zone", "unseen")
ROW = [{"name": name, "column": column} for column, name in enumerate(["Here", "Near", "Far", "Beyond"], 1)]


class d6(int):
    """A face, where a plain number would be a whole throw."""


def _sheet(name, aspects, stunts, more):
    """A capitalised keyword is a skill. A stunt is its name, or its name and its choice."""
    skills = {key.replace("_", " "): more.pop(key) for key in list(more) if key[0].isupper()}
    taken = [(each, "") if isinstance(each, str) else each for each in stunts]
    return {
        "name": name,
        "skills": skills,
        "aspects": [{"text": each} if isinstance(each, str) else each for each in aspects],
        "stunts": [{"stunt": stunt, "choice": choice} for stunt, choice in taken],
    } | more


def hero(name="Ann", aspects=(), stunts=(), **more):
    """The build rules are waived. `fate` replaces its refresh."""
    return "hero", _sheet(name, aspects, stunts, {"waived": True} | more)


def foe(name="Ogre", aspects=(), stunts=(), **more):
    """`count`, `zone` and `unseen` place it."""
    return "foe", _sheet(name, aspects, stunts, more)


def minions(name="Thugs", count=3, **more):
    return foe(name, tier="minions", count=count, **more)


def secret(text, **more):
    return {"text": text, "secret": True} | more


def file_of(cast, library=None, **staging):
    file = {"game": "anglerre", **(library or {}), "hero": [], "foe": []}
    encounter = {"name": "A test", "zones": ROW, "heroes": [], "foes": []} | staging
    for kind, written in cast:
        if kind == "hero":
            encounter["heroes"].append(written["name"])
        else:
            band = {key: written[key] for key in _BAND if key in written}
            encounter["foes"].append({"foe": written["name"], "zone": encounter["zones"][0]["name"]} | band)
        left_out = ("fate",) if kind == "hero" else _BAND
        file[kind].append({key: value for key, value in written.items() if key not in left_out})
    return tomlkit.dumps({key: value for key, value in file.items() if value} | {"encounter": [encounter]})


def scene(*cast, rules=None, **staging):
    """Free play. `staging` is any field of an encounter, or a `library` of entries by kind."""
    heroes = [written for kind, written in cast if kind == "hero"]
    table = Table(
        "encounter", len(heroes), encounter=file_of(cast, **staging), **{"play_on": True} | (rules or {})
    )
    if purses := {each["name"]: each["fate"] for each in heroes if "fate" in each}:
        for name, points in purses.items():
            table[name].figure.fate = points
        table.match = Match.load(GAME, table.match.saved)
    return table


def fight(*cast, **staging):
    table = scene(*cast, **staging)
    table.referee.does("Begin")
    return table


class Table(refereed.Table):
    game = GAME

    def seat(self, number):
        return Seat(self, number)

    def __iter__(self):
        return iter([Actor(self, figure.id) for figure in self.state.figures])

    @property
    def roll(self):
        return self.state.open_roll

    @property
    def up(self):
        """Whose turn it is."""
        return Actor(self, self.state.fight.up).label

    def settles(self):
        """Everyone lets the roll stand, and lets pass whatever follows, up to the next real question."""
        while passing := [seat for seat in self.waiting_for if "Pass" in seat.asked]:
            passing[0].does("Pass")


class Seat(refereed.Seat):
    def does(self, prompt, /, *throws, **answer):
        faces = [[each] if isinstance(each, d6) else [max(each, 0) + 1, max(-each, 0) + 1] for each in throws]
        super().does(prompt, *(int(face) for throw in faces for face in throw), **answer)

    def _wire(self, kind, answer):
        """An option may be named by any part of its label that tells it from the others."""

        def labelled(name, value):
            options = self.field(kind, name).get("options", [])
            if isinstance(value, list):
                return [labelled(name, each) for each in value]
            if not isinstance(value, str) or any(value in each.values() for each in options):
                return value
            alike = [each["label"] for each in options if value in each["label"]]
            return alike[0] if len(alike) == 1 else value

        return super()._wire(kind, {name: labelled(name, value) for name, value in answer.items()})

    def always_asks(self, *topics):
        self.does("SetHabits", **dict.fromkeys(topics, "Always ask"))


class Actor(Seat):
    """A figure, and the seat that runs it. It has the figure's attributes."""

    def __init__(self, table, figure_id):
        self.table, self.id = table, figure_id

    @property
    def figure(self):
        return self.table.state.figure(self.id)

    @property
    def seat(self):
        return self.figure.runner

    def __getattr__(self, name):
        return getattr(self.figure, name)

    def prompt(self, kind):
        """Of a seat's prompts of one kind, the one that is about this figure."""
        shown = [each for each in self.sight.prompts if each["kind"] == kind]
        every = self.table.match.flow.open_to(self.seat) if len(shown) > 1 else ()
        opened = [each.prompt for each in every if type(each.prompt).__name__ == kind]
        own = [number for number, each in enumerate(opened) if getattr(each, "who", "") == self.id]
        return shown[own[0]] if own else super().prompt(kind)

    @property
    def stunts(self):
        return list(self.figure.stunts)

    @property
    def texts(self):
        return [aspect.text for aspect in self.aspects]

    @property
    def grades(self):
        """Of its own consequences."""
        return [aspect.wound.grade for aspect in self.wounds]

    @property
    def place(self):
        return self.table.state.zone(self.zone).label

    def marked(self, track="Physical"):
        return sheet.marked(self.figure, track)

    def boxes(self, track="Physical"):
        return sheet.boxes(self.figure, track)
