"""A table that deals each test its own sheets, and then plays through the prompts as a player would.

    ann, ben = table = fight(ann="d10 7, d8 5 force", ben="d10 9, d6 3; Axe: haft d8 2 forged")
    ann.attacks(7, 5)
    ben.defends(9, 3, rolls=[1])  # Ann's Force strikes the haft, and the odd roll Devastates it.

The first player named is the Chronicler and the second is the target. One called `hero` is the Hero
Player; without one, the hero sits last and is out of the scene.

On a sheet, semicolons part the Components (the Main one first) and commas part their dice. A die is its
size and, in any order: the face it first rolls, an Aspect, `legend`, `crossed` or `reopened`, and a
word for its Trait. A die with no Aspect is plain, as if a Stipulation had taken its power. A Component's
name may be followed by `(absent)`, `(immobile)` or `(jailed)`.

In an answer, a die is named by the face it shows or by its Trait, and anything else by part of its label.
`rolls` scripts the move's chance, all of which must be used.
"""

import re
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import pytest

from longtable.engine import Refused, Setup, Step
from longtable.engine.chance import Scripted
from longtable.engine.flow import Flow
from longtable.engine.match import Match
from longtable.engine.position import Order
from longtable.games.blood_red_sands import GAME
from longtable.games.blood_red_sands.content import FIGURES
from longtable.games.blood_red_sands.rules.clash.trigger import Trigger
from longtable.games.blood_red_sands.rules.one_clash import Reckoning, SetTheScene
from longtable.games.blood_red_sands.state import (
    Agenda,
    Aspect,
    Component,
    Constraint,
    Deed,
    HouseRules,
    PainKind,
    Player,
    Slot,
    SlotState,
    State,
    Weakness,
)
from tests.games.blood_red_sands.seat import Seat

PLACE = "the ford"
ASPECTS = {
    aspect.name.lower(): aspect
    for aspect in sorted(
        Aspect, key=lambda each: (each is Aspect.UNLIVING, each.is_sorcery, each is Aspect.BLESSED)
    )
}
ORDERS = {"traits": "always", "calls": "always", "sacrifice": "always", "pleas": "never", "yielding": "never"}
"""Standing orders, unless a test gives others. No test then hangs on what is thought to matter."""


@dataclass
class Sheet:
    """A record sheet with more on it than Components. Weaknesses and Oaths are on the Main one."""

    components: str
    horde: list[int] = field(default_factory=list)
    edge: int = 0
    joins: str | None = None
    weaknesses: list[str] = field(default_factory=list)
    sworn_to: str | None = None
    defeated_by: str | None = None
    objective_met: bool | None = None


@dataclass
class Told:
    """Pain that the Chronicler has narrated. Components count from 0, and a `doer` of None is the world."""

    kind: str = "weakness"
    words: str = "Shamed"
    doer: int | None = 0
    victim: int = 0


class Opening(Step[State]):
    def run(self, play):
        play.then(Trigger(play.state.target), Reckoning())


@contextmanager
def refused(message):
    with pytest.raises(Refused, match=re.escape(message)) as caught:
        yield caught


def scene(**sheets):
    """The Chronicler has told of the Pain, and the target has yet to answer."""
    return Table(**sheets)


def bidding(**sheets):
    """The Clash is triggered. With the usual single Pain, it has been bid and the target is to answer."""
    table = Table(**sheets)
    table.seats[table.state.target].does("Trigger")
    return table


def fight(**sheets):
    """The dice are rolled, and the Chronicler's side is to attack."""
    return bidding(**sheets).to_arms()


class Table:
    """The game's invariants are checked after every move."""

    def __init__(
        self,
        *,
        told=None,
        bone_yard=None,
        bone_yard_edge=0,
        orders=None,
        rules=None,
        chronicler=0,
        prepare=False,
        **sheets,
    ):
        self.named = len(sheets)
        sheets.setdefault("hero", "Hero (absent): d4")
        self.sheets = {name: Sheet(each) if isinstance(each, str) else each for name, each in sheets.items()}
        self.seats = [Seat(self, seat, name) for seat, name in enumerate(sheets)]
        self.faces, self.plain, self.log = {}, set(), []
        state = self._deal(told or [Told()], rules or {}, chronicler, prepare)
        state.bone_yard = [4, 6, 8, 10] * 5 if bone_yard is None else bone_yard
        state.bone_yard_edge = bone_yard_edge
        state.edge_in_play = bone_yard_edge + sum(player.edge for player in state.players)
        first, draws = (SetTheScene(), [1, 1] * (len(sheets) - 1)) if prepare else (Opening(), [])
        self._begin(state, first, Scripted(*draws), orders)

    def _begin(self, state, first, chance, orders):
        self._faults = GAME.faults(
            state
        )  # The sheets need not add up to whole sets, but must stay as they are.
        game = replace(GAME, scenarios=[replace(GAME.scenarios[0], start=lambda _: (state, first))])
        game.__dict__["_saver"] = GAME._saver
        setup = Setup("clash", [seat.name for seat in self.seats], {}, unattended=False)
        change = Match.start(game, setup, chance)
        self.match, self.log = change.match, change.log
        for habits in self.match.flow.position.habits:
            habits.orders = {topic: Order(order) for topic, order in (ORDERS | (orders or {})).items()}
        self._reload()

    def _deal(self, told, rules, chronicler, prepare):
        """With `prepare`, the hero is named first and is the target, as in the scenario."""
        chronicler, target = (1, 0) if prepare else (chronicler, 1)
        state = State(
            figures=FIGURES,
            rules=HouseRules(**{"legends_bleed": False, "exhaustion": False} | rules),
            players=[],
            bone_yard=[],
            edge_in_play=0,
            place=PLACE,
            scene="A ford.",
            chronicler=chronicler,
            target=target,
            preparing=list(range(len(self.seats))) * prepare,
        )
        for seat, (name, sheet) in enumerate(self.sheets.items()):
            faction = None if name == "hero" else f"House of {name.title()}"
            player = Player(seat, name.title(), faction, list(sheet.horde), sheet.edge)
            player.objective_met = sheet.objective_met
            state.players.append(player)
            self._write(state, player, sheet)
            if faction:
                state.agendas[seat] = Agenda(
                    ["Aligned", "Opposed", "Neutral"][min(seat, 2)], f"Crown {player}"
                )
        for each in told:
            doer = None if each.doer is None else state.players[chronicler].components[each.doer].id
            victim = state.players[target].components[each.victim].id
            state.deeds.append(
                Deed(state.fresh_id("deed"), "…", doer, victim, PainKind(each.kind), each.words)
            )
        return state

    def _write(self, state, player, sheet):
        dice = []
        for text in sheet.components.split(";"):
            title, _, listed = text.rpartition(":")
            name = title.partition("(")[0].strip() or player.name
            component = Component(state.fresh_id("component"), player.seat, name, main=not player.components)
            component.present = "(absent)" not in title and "(immobile)" not in title
            component.immobile = "(immobile)" in title
            component.constraints = [Constraint("the jail")] * ("(jailed)" in title)
            component.slots = [self._slot(state, words.split()) for words in listed.split(",")]
            player.components.append(component)
            dice += component.slots
        for slot in dice:
            if slot.id in self.plain:  # An Aspect that no like die has, so that it is nobody's twin.
                taken = [other.aspect for other in dice if other.size == slot.size]
                slot.aspect = next(aspect for aspect in ASPECTS.values() if aspect not in taken)
        marks = [(text, "weakness", None) for text in sheet.weaknesses]
        if sheet.sworn_to:
            marks.append(("I will stand by you", "oath", self[sheet.sworn_to].seat))
        if sheet.defeated_by:
            marks.append((f"Defeated by {sheet.defeated_by.title()}", "defeat", self[sheet.defeated_by].seat))
        player.main.weaknesses = [Weakness(state.fresh_id("weakness"), *mark) for mark in marks]

    def _slot(self, state, words):
        slot = Slot(state.fresh_id("slot"), 0, "", None)
        for word in words:
            if re.fullmatch(r"d\d+", word):
                slot.size = int(word[1:])
            elif word.isdigit():
                self.faces[slot.id] = int(word)
            elif word in ASPECTS:
                slot.aspect = ASPECTS[word]
            elif word == "legend":
                slot.legendary = True
            elif word in ("crossed", "reopened"):
                slot.state = SlotState(word)
            else:
                slot.trait = word
        slot.trait = slot.trait or f"d{slot.size}"
        if slot.aspect is None:
            self.plain.add(slot.id)
        return slot

    def _reload(self):
        """Take up a position that has been altered in place."""
        game = self.match.game
        self.match = Match.load(game, Match(Flow(game, self.match.flow.position), self.match.books).saved)

    def accept(self, change):
        self.match = change.match
        self.log += change.log
        fighters = self.state.clash.fighters if self.state.clash else []
        if fresh := [die for each in fighters for die in each.dice if die.slot in self.plain and die.power]:
            for die in fresh:
                die.power = None
            self._reload()
        assert GAME.faults(self.state) == self._faults
        assert all(entry.rule in GAME.all_cards for entry in change.log)

    def __iter__(self):
        return iter(self.seats[: self.named])

    def __getitem__(self, name):
        return next(seat for seat in self.seats if seat.name == name.title())

    @property
    def state(self):
        return self.match.flow.position.state

    @property
    def clash(self):
        return self.state.clash

    @property
    def result(self):
        return self.match.sight(None).result

    @property
    def winners(self):
        return [self.seats[seat] for seat in self.result.winners]

    @property
    def waiting_for(self):
        return [self.seats[seat] for seat in self.match.flow.waiting_for]

    @property
    def outcome(self):
        """Of the last Exchange."""
        return self.clash.recap.outcome

    @property
    def scores(self):
        """Of the last Exchange."""
        return self.clash.recap.attack_score, self.clash.recap.defence_score

    def said(self, text):
        return any(text in entry.text for entry in self.log)

    def let_it_pass(self):
        while passing := [seat for seat in self.waiting_for if seat.asked[0] == "Pass"]:
            passing[0].passes()

    def to_arms(self):
        """Call, take sides as the sheets say, commit the first two Components each, and roll."""
        while self.clash.stage != "fighting":
            seat = self.waiting_for[0]
            if "CallSpoils" in seat.asked:
                seat.does("CallSpoils")
            elif "StayOut" in seat.asked:
                leader = self.sheets[seat.name.lower()].joins
                seat.does(f"Join {leader.title()}" if leader else "StayOut")
                self.let_it_pass()
            else:
                ready = seat.options("Commit", "components")
                seat.commits(*[each.name for each in seat.sheet.components if each.name in ready][:2])
        return self
