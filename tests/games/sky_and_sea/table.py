"""A table that stages each test's own encounter, and then plays through the prompts as people would.

    chom, ogre = table = battle("Chom", foe("Ogre", grace=2, gear=["Spear"]))
    chom.attacks(ogre, 4, way="Spear")
    ogre.counters(6)

A name alone is a built-in character. Each hero has a seat of its own, and all start in the first zone.
Numbers after a move are the faces of its dice, all of which must be used. An option is named by its label or
its figure.
"""

import re
from contextlib import contextmanager

import pytest
import tomlkit

from longtable.engine import Refused
from longtable.engine.chance import Scripted
from longtable.engine.match import Match
from longtable.games.sky_and_sea import GAME, odds
from longtable.games.sky_and_sea.content import CONTENT
from longtable.games.sky_and_sea.content.shapes import Pool

ZONES = [{"name": "Yard", "cover": "Barrels", "height": "Roof"}, {"name": "Lane"}, {"name": "Field"}]
_BAND = ("count", "zone", "on_high", "unseen")


def hero(name="Ann", **sheet):
    """Every attribute is 3, life is 10 and Move is a d12, unless the sheet says otherwise."""
    return "hero", {"name": name, "move": "d12"} | sheet


def foe(name="Ogre", **sheet):
    """As a hero. The sheet may also say how many there are and where they start."""
    return "foe", {"name": name, "move": "d12"} | sheet


def ability(name, **effects):
    return "ability", {"name": name} | effects


def gear(name, **figures):
    return "gear", {"name": name} | figures


def encounter_file(cast, zones):
    file, encounter = {}, {"name": "A test", "heroes": [], "zones": zones, "foes": []}
    for each in cast:
        is_built_in = isinstance(each, str)
        kind, sheet = (_kind_of(each), {"name": each}) if is_built_in else each
        if kind == "hero":
            encounter["heroes"].append(sheet["name"])
        if kind == "foe":
            band = {key: sheet[key] for key in _BAND if key in sheet}
            encounter["foes"].append({"foe": sheet["name"], "zone": zones[0]["name"]} | band)
        if not is_built_in:
            file.setdefault(kind, []).append({key: sheet[key] for key in sheet if key not in _BAND})
    return tomlkit.dumps({"game": GAME.id, **file, "encounter": [encounter]}), len(encounter["heroes"])


def _kind_of(name):
    return "hero" if name in CONTENT.built_in.of("hero") else "foe"


def scene(*cast, zones=ZONES, players=None, **rules):
    """The scene is set, and the battle has yet to begin. The table stays open after it."""
    file, heroes = encounter_file(cast, zones)
    return Table("encounter", players or heroes, **{"encounter": file, "play_on": True} | rules)


def battle(*cast, **more):
    """Every hero Acts First."""
    table = scene(*cast, **more)
    table.guide.does("Begin", *[1] * len(table.state.heroes), threshold=0)
    return table


def beset(*cast, **more):
    """No hero Acts First, so it is the foes' round."""
    table = scene(*cast, **more)
    table.guide.does("Begin", *[1] * len(table.state.heroes), threshold=1)
    return table


@contextmanager
def refused(message):
    with pytest.raises(Refused, match=re.escape(message)) as caught:
        yield caught


class Table:
    """It is saved and loaded at every move, and the game's invariants are checked."""

    def __init__(self, scenario, players, *, unattended=False, empty=(), **rules):
        self.log = []
        self.guide, *self.players = [Seat(self, seat) for seat in range(1 + players)]
        self.watcher = Seat(self, None)
        setup = GAME.setup(scenario, [None] * (1 + players), rules, unattended=unattended, empty=empty)
        self.accept(Match.start(GAME, setup, Scripted()))

    def accept(self, change):
        self.match = Match.load(GAME, change.match.saved)
        self.log += change.log
        assert not GAME.faults(self.state)
        assert {entry.rule for entry in change.log} <= GAME.all_cards.keys()

    def __iter__(self):
        return iter([Actor(self, figure.id) for figure in self.state.figures])

    def __getitem__(self, label):
        return next(actor for actor in self if actor.label == label)

    @property
    def state(self):
        return self.match.flow.position.state

    @property
    def result(self):
        return self.match.sight(None).result

    @property
    def round(self):
        return self.state.battle.round, self.state.battle.phase

    @property
    def outcome(self):
        """Of the last Attack."""
        return self.state.battle.blow.outcome

    @property
    def waiting_for(self):
        return [Seat(self, seat) for seat in self.match.flow.waiting_for]

    def let_it_pass(self):
        while passing := [seat for seat in self.waiting_for if "Pass" in seat.asked]:
            passing[0].does("Pass")

    def wait_for(self, actor):
        """The others wait, until it may take a turn. They must have nothing to recover but awareness."""
        self.let_it_pass()
        while actor.acted or actor.is_hero == (self.state.battle.phase == "foes"):
            seat = self.waiting_for[0]
            pools = seat.options("Recover", "pool") if seat.prompt("Recover")["fields"] else ["Awareness"]
            assert "Awareness" in pools, "Waiting would bring back grace."
            seat.does("Recover", **({"pool": "Awareness"} if seat.prompt("Recover")["fields"] else {}))


class Seat:
    def __init__(self, table, seat):
        self.table, self.seat = table, seat

    def __hash__(self):
        return self.seat

    def __eq__(self, other):
        return self.seat == other.seat

    def __repr__(self):
        return f"seat {self.seat}"

    @property
    def sight(self):
        return self.table.match.sight(self.seat)

    @property
    def asked(self):
        return [prompt["kind"] for prompt in self.sight.prompts if prompt["required"]]

    @property
    def offered(self):
        return [prompt["kind"] for prompt in self.sight.prompts if not prompt["required"]]

    def prompt(self, kind):
        found = [each for each in self.sight.prompts if each["kind"] == kind]
        assert found, f"{kind} is not open to {self}, which is asked {self.asked}."
        return found[0]

    def field(self, kind, name):
        return next(field for field in self.prompt(kind)["fields"] if field["name"] == name)

    def options(self, kind, name):
        return [option["label"] for option in self.field(kind, name)["options"]]

    def _wire(self, kind, answer):
        def named(value, options):
            if isinstance(value, list):
                return [named(each, options) for each in value]
            if isinstance(value, Actor):
                return value.id
            return next((each["id"] for each in options if each["label"] == value), value)

        return {
            name: named(value, self.field(kind, name).get("options", [])) for name, value in answer.items()
        }

    def does(self, prompt, /, *faces, **answer):
        chance, match = Scripted(*faces), self.table.match
        self.table.accept(
            match.move(self.seat, self.prompt(prompt)["id"], self._wire(prompt, answer), chance)
        )
        assert not chance.faces, "The move left scripted faces unused."

    def foresees(self, prompt, /, **answer):
        return self.table.match.preview(self.seat, self.prompt(prompt)["id"], self._wire(prompt, answer))

    def amends(self, subject, **value):
        (what,) = value
        self.does("Amend", subject=subject, what=what, **value)

    def undoes(self):
        self.table.accept(self.table.match.undo(self.seat))

    @property
    def heard(self):
        return "\n".join(entry.text for entry in self.table.log if entry.is_for(self.seat))

    def sees(self, actor):
        return self.sight.view.body(actor.id)

    def knows_bands(self, actor, *, ranged=False):
        """The least and the most that its highest miss may be, and the same for its highest guarded hit."""
        known = odds.known_bands(self.sees(actor), self.sight.view.rules, ranged=ranged)
        return [(span.least, span.most) for span in known]


class Actor(Seat):
    """A figure, played by whichever seat runs it."""

    def __init__(self, table, figure_id):
        self.table, self.id = table, figure_id

    @property
    def seat(self):
        return self.runner

    def __getattr__(self, name):
        figure = self.table.state.figure(self.id)
        return figure.now[Pool(name)] if name in list(Pool) else getattr(figure, name)

    @property
    def where(self):
        return self.table.state.scene.name(self.place)

    def bands(self, *, ranged=False):
        """The highest result that misses, and the highest that is guarded, as the Guide is shown them."""
        return tuple(least for least, _ in self.table.guide.knows_bands(self, ranged=ranged))

    def attacks(self, target, *faces, **answer):
        self.does("Attack", *faces, target=target, **answer)

    def strikes(self, target, *faces, **answer):
        """Attack on its next turn, and nobody responds. Gives the outcome."""
        self.table.wait_for(self)
        self.attacks(target, *faces, **answer)
        self.table.let_it_pass()
        return self.table.outcome if self.table.state.battle else None

    def counters(self, *faces, **answer):
        self.does("Counter", *faces, **answer)

    def restrains(self, target):
        """Grab with a 12, and Brace with the highest face."""
        self.attacks(target, 12, way="Grab")
        self.does("Restrain", self.dice["brace"])
        assert self.holding == target.id

    def waits(self):
        self.does("Recover")
