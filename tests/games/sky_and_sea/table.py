"""A table that stages each test's own encounter, and then plays through the prompts as people would.

    chom, ogre = table = battle("Chom", foe("Ogre", grace=2, gear=["Spear"]))
    chom.attacks(ogre, 4, way="Spear")
    ogre.counters(6)

A name alone is a built-in character. Each hero has a seat of its own, and all start in the first zone.
Numbers after a move are the faces of its dice, all of which must be used. An option is named by its label or
its figure.
"""

import tomlkit

from longtable.games.sky_and_sea import GAME, odds
from longtable.games.sky_and_sea.content import CONTENT
from longtable.games.sky_and_sea.content.shapes import Pool
from tests.games import refereed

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


class Table(refereed.Table):
    game = GAME

    @property
    def guide(self):
        return self.referee

    def seat(self, number):
        return Seat(self, number)

    def __iter__(self):
        return iter([Actor(self, figure.id) for figure in self.state.figures])

    @property
    def round(self):
        return self.state.battle.round, self.state.battle.phase

    @property
    def outcome(self):
        """Of the last Attack."""
        return self.state.battle.blow.outcome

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


class Seat(refereed.Seat):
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
