"""A table that stages each test's own battle, and plays it through the prompts.

    gull, shark = table = battle(ship("Gull", Ranged_Combat=2), ship("Shark", side="foes"))
    gull.does("Volley", +2)

`does` first lets every phase and turn go by until that unit may do it. Numbers are its throws of
d6 - d6, in order. Any other throw is 0, unless `table.throws` has queued it. Windows pass, unless they are
in `table.stops`.
"""

from collections import deque

import tomlkit

from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.battles import field
from tests.games.anglerre import table as people

_PLACING = (
    "side",
    "zone",
    "members",
    "heads",
    "heroes",
    "leader",
    "is_hidden",
    "lies_in_wait",
    "is_alert",
    "is_docked",
)
_AFTER_A_MOVE = ("Say", "Review", "Brace", "MayShield", "MaySurprise", "MayCounter")
_IDLE = ("Carry", "Pass", "Absorb", "StayYourHand", "SoundTheAdvance")
_MOST_WAITS = 80


def unit(name, stunts=(), aspects=(), **more):
    """A capitalised keyword is a skill: a rating, several of them, or a dict of them by their choice."""
    skills = []
    for key in [key for key in more if key[0].isupper()]:
        given = more.pop(key)
        for choice, ratings in (given if isinstance(given, dict) else {"": given}).items():
            for rating in ratings if isinstance(ratings, list) else [ratings] * bool(ratings):
                skills.append({"skill": key.replace("_", " "), "rating": rating, "choice": choice})
    force = {"construct": name, "side": "heroes"} | {key: more.pop(key) for key in _PLACING if key in more}
    written = {"name": name, "scale": 4, "skills": skills, "stunts": list(stunts)}
    return "construct", written | {"aspects": [{"text": each} for each in aspects]} | more, force


def _usual(more):
    """The heroes' go first."""
    return {"Systems": 1 if more.get("side") == "foes" else 3} | more


def ship(name, **more):
    return unit(name, **{"build": "ship", "Water_Manoeuvre": 2} | _usual(more))


def troops(name, **more):
    return unit(name, **{"build": "troops", "Land_Manoeuvre": 2} | _usual(more))


def castle(name, **more):
    return unit(name, **{"build": "building"} | _usual(more))


def row(ground="shore", **barriers):
    return [zone | {"ground": ground, "barrier": barriers.get(zone["name"], 0)} for zone in people.ROW]


def file_of(cast, **staging):
    file = {"game": "anglerre", "hero": [], "foe": [], "construct": []}
    written = {"name": "A test", "zones": row(), "forces": []} | staging
    for kind, entry, *force in cast:
        file[kind].append(entry)
        written["forces"] += force
    for force in written["forces"]:
        if written["zones"]:
            force.setdefault("zone", "Here")
    return tomlkit.dumps({key: value for key, value in file.items() if value} | {"battle": [written]})


def battle(*cast, rules=None, **staging):
    """With no hero in the cast, one who is of no use sits with the first force."""
    if all(kind != "hero" for kind, *_ in cast):
        cast = (*cast, people.hero())
        next(force for _, _, force in cast[:-1] if force["side"] == "heroes")["heroes"] = ["Ann"]
    players = sum(kind == "hero" for kind, *_ in cast)
    return Table("war", players, battle=file_of(cast, **staging), **{"play_on": True} | (rules or {}))


def war(*cast, **staging):
    return battle(*cast, between="armies", **staging)


class Dice:
    def __init__(self):
        self.faces, self.blanks = deque(), 0

    def roll(self, sides):
        self.blanks += not self.faces
        assert self.blanks < 400, "A tie for initiative needs its dice."
        return self.faces.popleft() if self.faces else 3


class Table(people.Table):
    def __init__(self, *args, **rules):
        self.dice, self.stops = Dice(), []
        super().__init__(*args, **rules)

    def seat(self, number):
        return Seat(self, number)

    def __iter__(self):
        return iter([Unit(self, each.id) for each in self.state.great])

    def __getitem__(self, label):
        return next(
            Unit(self, each.id) for each in [*self.state.great, *self.state.figures] if each.label == label
        )

    @property
    def battle(self):
        return self.state.battle

    @property
    def heard(self):
        return self.referee.heard

    @property
    def ours(self):
        return self.battle.armies["heroes"]

    @property
    def theirs(self):
        return self.battle.armies["foes"]

    def throws(self, *throws):
        self.dice.faces += [face for each in throws for face in (max(each, 0) + 1, max(-each, 0) + 1)]

    def _opened(self):
        return [each.prompt for each in self.match.flow.asked]

    def _let_by(self, kinds, windows=None):
        for prompt in self._opened():
            kind, window = type(prompt).__name__, type(getattr(prompt, "window", prompt)).__name__
            if kind in kinds and window not in self.stops and (windows is None or window in windows):
                self.seat(prompt.seat).answers(kind)
                return True
        return False

    def settles(self):
        while self._let_by(["Pass"], _AFTER_A_MOVE):
            pass

    def until(self, is_there):
        for _ in range(_MOST_WAITS):
            if is_there():
                return
            assert self._let_by(_IDLE), f"Play waits for {self._opened()}."
        raise AssertionError("It never came to that.")

    def next_exchange(self):
        now = self.battle.exchange if self.battle else 0
        self.until(lambda: self.battle is None or self.battle.exchange > now)
        self.settles()


class Seat(people.Seat):
    place = 0
    """Which of several prompts of one kind is meant."""

    def prompt(self, kind):
        return (
            [each for each in self.sight.prompts if each["kind"] == kind][self.place]
            if self.place
            else super().prompt(kind)
        )

    def answers(self, kind, /, **answer):
        table = self.table
        table.accept(
            table.match.move(self.seat, self.prompt(kind)["id"], self._wire(kind, answer), table.dice)
        )

    def does(self, kind, /, *throws, **answer):
        self.table.throws(*throws)
        self.answers(kind, **answer)
        self.table.settles()


class Unit:
    """A construct or a character, with its attributes, and whichever seat is asked about it."""

    def __init__(self, table, figure_id):
        self.table, self.id = table, figure_id

    def __getattr__(self, name):
        return getattr(self.table.state.figure(self.id), name)

    def asker(self, kind):
        """The seat that could do this with it now, if any."""
        for number in range(len(self.table.state.names)):
            opened = [each.prompt for each in self.table.match.flow.open_to(number)]
            for place, prompt in enumerate(each for each in opened if type(each).__name__ == kind):
                if self._is_meant(prompt):
                    seat = self.table.seat(number)
                    seat.place = place
                    return seat
        return None

    surprises = False

    def _is_meant(self, prompt):
        about = [
            *getattr(prompt, "units", ()),
            getattr(prompt if hasattr(prompt, "who") else getattr(prompt, "blow", None), "who", ""),
        ]
        return self.id in about and (getattr(prompt, "leave", "") == "surprise") == self.surprises

    @property
    def by_surprise(self):
        other = Unit(self.table, self.id)
        other.surprises = True
        return other

    def turn(self, kind):
        self.table.until(lambda: self.asker(kind))
        return self.asker(kind)

    def _answer(self, seat, kind, answer):
        is_chosen = any(each["name"] == "unit" for each in seat.prompt(kind)["fields"])
        named = {name: value.id if isinstance(value, Unit) else value for name, value in answer.items()}
        return ({"unit": self.id} if is_chosen else {}) | named

    def does(self, kind, /, *throws, **answer):
        seat = self.turn(kind)
        seat.does(kind, *throws, **self._answer(seat, kind, answer))

    def foresees(self, kind, /, **answer):
        seat = self.turn(kind)
        return seat.foresees(kind, **self._answer(seat, kind, answer)).says

    def tries(self, ploy, *throws, **answer):
        self.does("SpecialAction", *throws, ploy=ploy, **answer)

    @property
    def ploys(self):
        return self.turn("SpecialAction").options("SpecialAction", "ploy")

    @property
    def place(self):
        return self.table.state.zone(self.zone).label

    @property
    def station(self):
        return field.station(self.table.state, self)

    @property
    def texts(self):
        return [each.text for each in self.aspects]

    @property
    def grades(self):
        return [each.wound.grade for each in self.wounds]

    def marked(self, track="Physical"):
        return sheet.marked(self, track)


def sums(table, title):
    """The latest line of the log that adds up a roll with this in its title."""
    return next(
        each.text
        for each in reversed(table.log)
        if title in each.text.partition(":")[0] + ":"
        and (" against " in each.text or " defends: " in each.text)
    )


def dealt(table):
    """The stress of each hit so far."""
    return [int(each.text.split("hits for ")[1].split()[0]) for each in table.log if "hits for " in each.text]
