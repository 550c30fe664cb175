"""Positions for the tests of how an Ordeal and a Saga end.

`ended` is an Ordeal whose play has just stopped, `between` a Saga between two Ordeals, and `final` the
middle of a Final Ordeal. In the first and the last, the sheets are as `tale` deals them.
"""

from longtable.engine import Step
from longtable.games.blood_red_sands.content.tables import KINGS, TABLES
from longtable.games.blood_red_sands.rules.ordeal.chapters import Chapter, CloseChapter, Tell
from longtable.games.blood_red_sands.rules.ordeal.epilogue import TellEpilogue
from longtable.games.blood_red_sands.rules.ordeal.growth import HeroChanges
from longtable.games.blood_red_sands.rules.ordeal.scoring import OrdealEnds
from longtable.games.blood_red_sands.rules.ordeal.seating import clear_table
from longtable.games.blood_red_sands.rules.saga import legacy
from longtable.games.blood_red_sands.rules.saga.cycles import AfterOrdeal
from longtable.games.blood_red_sands.rules.saga.ranks import Reckon
from longtable.games.blood_red_sands.state import (
    HOUSE_CONTENT,
    Aspect,
    Boon,
    Component,
    Ending,
    Hero,
    Ordeal,
    Record,
    Score,
    Situation,
    Slot,
    State,
    Vow,
    VowKind,
)
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.tale import NAMES, begun, tale

HERO = "might d10, wits d10, grit d8, guile d6, speed d6, grudge d4 legend; Spear: point d8, haft d4"
STRONG = "d10 9, d8 6, d4 1, d4 2"
FRAIL = "d10 6, d8 5, d6 4; Axe: d4 1, d4 2, d10 9, d10 9"
"""Three dice that `strike` damages all at once, and a Feature to fight on with."""


def write_in(state, **columns):
    """`vp={"ann": 3}` gives Ann 3 VP."""
    for column, values in columns.items():
        for name, value in values.items():
            setattr(player(state, name), column, value)


def player(state, name):
    return next(each for each in state.players if each.name == name.title())


def aim(state, name, goal, target=None, amount=1):
    agenda = state.agendas[player(state, name).seat]
    agenda.goal, agenda.amount, agenda.target = goal, amount, target and player(state, target).seat


def hurt(doer, victim, **pain):
    """The Chronicler inflicts Pain, and it is accepted."""
    doer.does("InflictPain", **pain)
    victim.does("TakeThePain", ANY)
    doer.table.let_it_pass()


def clash(doer, victim):
    """The Chronicler threatens a Weakness, and the two fight over it until the dice are rolled."""
    doer.does("InflictPain", other=[{"component": victim.sheet.main.name}])
    victim.does("Defy")
    doer.table.to_arms()


def strike(strong, frail, rolls):
    """Odd rolls Devastate, and even ones Batter."""
    clash(strong, frail)
    strong.attacks(9, 6)
    frail.defends(6, 5, 4, rolls=rolls)


def go_on(table, until=None):
    """Give the default answers until somebody is asked a prompt of that kind. Returns who was asked what."""
    asked = []
    while table.waiting_for and not any(until in seat.asked for seat in table.waiting_for):
        seat = table.waiting_for[0]
        asked.append((seat.name, seat.asked[0]))
        seat.does(seat.asked[0], ANY)
    assert until is None or table.waiting_for, f"The game ended before anybody was asked {until}."
    return asked


class PlayHasStopped(Step[State]):
    def run(self, play):
        play.then(OrdealEnds(), TellEpilogue(), HeroChanges(), AfterOrdeal())


def ended(hero_vp=8, *, met=("cat",), vows=(), hero=HERO, fate=None, arrange=None, **columns):
    """Ann is Aligned and the Record Keeper, Ben is Opposed, and Cat, Dan and Eve are Neutral.

    Their VP are 0 to 4 in that order. Each of `vows` is a kind and a name.
    """

    def stop(state):
        write_in(state, vp={name: seat for seat, name in enumerate(NAMES[:5])} | {"hero": hero_vp})
        write_in(state, discarded={name: seat for seat, name in enumerate(NAMES[:5])})
        write_in(state, objective_met=dict.fromkeys(met, True), **columns)
        state.hero.vows = [Vow(VowKind(kind), player(state, name).seat) for kind, name in vows]
        state.hero.doom, state.hero.fate, state.tale.ending = 1 + len(vows), fate, Ending.LEFT
        state.annals.heroes[state.hero.seat].edge = 2
        if arrange:
            arrange(state)
        return PlayHasStopped()

    return tale(**dict.fromkeys(NAMES[:5], "d6"), hero=hero, arrange=stop)


def veteran(state, seat, legends=(4,), *, doom=1, ordeals=1, features=0):
    """A hero's sheet, on which the first die of each size in `legends` is Legendary."""

    def component(name, sizes, main):
        slots = [Slot(state.fresh_id("slot"), d, f"{name} {n}", Aspect.FORCE) for n, d in enumerate(sizes)]
        return Component(state.fresh_id("component"), seat, name, main, slots)

    main = component(f"Sir {state.name(seat)}", [10, 10, 8, 6, 6, 4], True)
    for size in legends:
        next(slot for slot in main.slots if slot.size == size and not slot.legendary).legendary = True
    gear = [component(f"Gear {number}", [10, 8, 6, 4], False) for number in range(features)]
    state.annals.heroes[seat] = Hero(2, doom, "Born in ash.", [main, *gear], ordeals)
    return state.annals.heroes[seat]


def between(featured, vp, *, discarded=None, cycle=1, out=(), fate=None, seed=0, arrange=None, **rules):
    """The last of the seats `featured` in this Cycle has just been the hero, and met this `fate`.

    `vp` is what each seat scored in that Ordeal, and has in the Saga.
    """

    def pause(state):
        saga, hero, seats = state.annals, featured[-1], range(len(vp))
        saga.king, saga.returning = legacy.unbeaten(saga.legacy)[0], TABLES.factions[:5]
        saga.cycle, saga.featured, saga.out, saga.totals = cycle, list(featured), list(out), list(vp)
        for seat in featured if cycle == 1 else saga.running:
            veteran(state, seat, ordeals=cycle - (seat not in featured))
        clear_table(state, Ordeal(1, state.left_of(hero)[0], stage="growth"), [hero], {})
        state.situation, state.hero.fate = Situation(len(vp) - 1), fate
        scores = [Score(*each) for each in zip(vp, discarded or seats, strict=True)]
        saga.records.append(Record(cycle, hero, None, "the Waste", 1, Ending.LEFT, scores))
        if arrange:
            arrange(state)
        return AfterOrdeal()

    return begun("saga", len(vp), seed=seed, arrange=pause, **{"quick": True, "auction": False} | rules)


def last_hero(vp, *, arrange=None, **more):
    """Ann's is the only hero left, so the Final Ordeal is set up."""
    return between([0], vp, cycle=3, out=range(1, len(vp)), arrange=arrange, **more)


class FinalChapter(Step[State]):
    def run(self, play):
        play.then(Tell(), CloseChapter(), Chapter(), OrdealEnds(), Reckon())


def final(*, vows=0, fates=None, arrange=None, **sheets):
    """One player is called `king`. Unless they are named too, Ann, Ben and Cat are added out of the scene.

    They play the first King's three Factions, and have 5, 9 and 1 VP.
    """
    for name in NAMES[:3]:
        sheets.setdefault(name, f"{name.title()} (absent): d6")

    def confront(state):
        king, saga = player(state, "king"), state.annals
        king.is_king, state.tale.kind, saga.is_whole = True, "final", True
        king.boons = [Boon(saga.foe.name, "", HOUSE_CONTENT, [])]
        del state.agendas[king.seat]
        for each, preset in zip(state.factions, KINGS[0].final.factions, strict=False):
            each.faction = preset.faction.name
        for agenda in state.agendas.values():
            agenda.alignment = ""
        kinds = [VowKind.SLAY, VowKind.DIE, VowKind.SERVE]
        state.hero.vows = [Vow(kind, king.seat) for kind in kinds[:vows]]
        write_in(state, vp={"ann": 5, "ben": 9, "cat": 1}, fate=fates or {})
        if arrange:
            arrange(state)
        return FinalChapter()

    return tale(**sheets, arrange=confront)


def won_by(winner, *, hero=HERO, **more):
    """A Final Ordeal in which the other has died, and whose last Chapter has ended."""
    table = final(king="d10", hero=hero, fates={"hero" if winner == "king" else "king": "dead"}, **more)
    table["king"].does("PassTheTale", ANY)
    return table


def code_of(table):
    go_on(table)
    return table.result.sequel["legacy"]
