"""Tables for the tests of an Ordeal and a Saga. They play through prompts, as those of `table.py` do.

`tale` deals sheets of the test's own, in the middle of a Chapter:

    ann, ben, hero = table = tale(ann="d8, d6", ben=Sheet("d6 iron, d4", horde=[8]), hero="d10, d4 legend")
    ann.does("InflictPain", dice=["iron"], offer=["yard-d6-0"])

The first player named is the Chronicler. The Factions are Aligned, Opposed and then Neutral, in the order
named, and each has an Objective to claim from the next. The scene is at the ford, and whatever is `(absent)`
or `(immobile)` is at the hill. `arrange` may change the state before play begins.

`begun` starts a real scenario from its beginning, with seeded chance.
"""

from random import Random

from longtable.engine import Step
from longtable.engine.chance import Seeded
from longtable.games.blood_red_sands import GAME
from longtable.games.blood_red_sands.content.tables import KINGS
from longtable.games.blood_red_sands.rules.ordeal.chapters import Chapter, CloseChapter, Tell
from longtable.games.blood_red_sands.rules.ordeal.epilogue import TellEpilogue
from longtable.games.blood_red_sands.rules.ordeal.growth import HeroChanges
from longtable.games.blood_red_sands.rules.ordeal.scoring import OrdealEnds
from longtable.games.blood_red_sands.rules.saga.cycles import AfterOrdeal
from longtable.games.blood_red_sands.state import (
    Agenda,
    Geography,
    Hero,
    Legacy,
    Ordeal,
    Saga,
    Scene,
    Situation,
    State,
)
from tests.games.blood_red_sands.seat import Seat
from tests.games.blood_red_sands.table import PLACE, Sheet, Table

PLACES = [PLACE, "the hill", "the jail"]
NAMES = ["ann", "ben", "cat", "dan", "eve", "fay"]
ORDERS = {"summons": "always", "contests": "always", "doom": "always", "results": "always"}


class Midway(Step[State]):
    def run(self, play):
        play.then(
            Tell(), CloseChapter(), Chapter(), OrdealEnds(), TellEpilogue(), HeroChanges(), AfterOrdeal()
        )


class Tale(Table):
    def __init__(self, state, first, *, seed=0, orders=None):
        self.named, self.luck = len(state.players), Seeded(seed)
        self.seats = [Seat(self, player.seat, player.name) for player in state.players]
        self._begin(state, first, self.luck, ORDERS | (orders or {}))

    @property
    def ordeal(self):
        return self.state.ordeal

    @property
    def saga(self):
        return self.state.saga

    def follow_hint(self, seat=None):
        """The move that `steady` would make, with seeded chance."""
        seat = (seat or self.waiting_for[0]).seat
        hint = self.match.hint(seat, "steady", Random(self.match.books.sequence))
        self.accept(self.match.move(seat, hint.prompt, hint.answer, self.luck))

    def play_until(self, kind):
        """Follow hints until somebody is asked a prompt of this kind, and return that seat."""
        while not (asked := [seat for seat in self.waiting_for if kind in seat.asked]):
            assert not self.result, f"The game ended before anybody was asked {kind}."
            self.follow_hint()
        return asked[0]


def begun(scenario="ordeal", seats=5, *, seed=0, orders=None, arrange=None, **rules):
    """The players are Ann, Ben, Cat, Dan, Eve and Fay."""
    setup = GAME.setup(scenario, [name.title() for name in NAMES[:seats]], rules, unattended=False)
    state, first = GAME.scenario(scenario).start(setup)
    table = Tale.__new__(Tale)
    table.faces, table.plain = {}, set()
    table.__init__(state, (arrange and arrange(state)) or first, seed=seed, orders=orders)
    return table


def tale(*, scene=True, chapter=2, bone_yard=None, rules=None, orders=None, arrange=None, **sheets):
    """With `scene=False` the Chronicler has yet to set one. `arrange` may return a step to begin with."""
    table = Tale.__new__(Tale)
    sheets.setdefault("hero", "Hero (absent): d4")
    table.sheets = {name: Sheet(each) if isinstance(each, str) else each for name, each in sheets.items()}
    table.seats = [Seat(table, seat, name) for seat, name in enumerate(sheets)]
    table.faces, table.plain = {}, set()
    state = table._deal([], rules or {}, chronicler=0, prepare=False)
    state.bone_yard = [4, 6, 8, 10] * 5 if bone_yard is None else bone_yard
    seats = [player.seat for player in state.factions]
    state.ordeal = Ordeal(
        1, keeper=seats[0], stage="play", geography=Geography(name="The Waste"), chapter=chapter
    )
    state.situation = Situation(len(seats))
    state.saga = Saga(False, False, False, [0] * len(sheets), Legacy(), KINGS[0], featured=[state.hero.seat])
    state.saga.heroes[state.hero.seat] = Hero(state.hero.edge, state.hero.doom, "Born in ash.")
    for number, player in enumerate(state.factions):
        alignment, target = (
            ["Aligned", "Opposed", "Neutral"][min(number, 2)],
            seats[(number + 1) % len(seats)],
        )
        state.agendas[player.seat] = Agenda(alignment, f"Crown {player}", target=target)
        player.is_met = True
    for place in PLACES:
        state.mapped(place)
    state.ordeal.scene, state.ordeal.scenes, state.place = (Scene(), 1, PLACE) if scene else (None, 0, "")
    for component in (each for player in state.players for each in player.components):
        state.move(component, PLACES[2 if component.constraints else 0 if component.present else 1])
    first = (arrange and arrange(state)) or Midway()
    state.edge_in_play = sum(player.edge for player in state.players)
    table.__init__(state, first, orders=orders)
    table.named = len(sheets)
    return table
