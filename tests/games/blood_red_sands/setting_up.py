"""Tables for the tests of an Ordeal's set-up. Ann is the hero, and Ben keeps the records.

`rolled` stops where the Record Keeper may add an element, with the lists that the test names. `drafting`
goes on to the first pick, and `unveiled` to where the Factions look over their dice.
"""

from longtable.games.blood_red_sands.content.tables import KINDS, KINGS, TABLES, entries
from longtable.games.blood_red_sands.rules.ordeal import generating
from longtable.games.blood_red_sands.rules.saga.cycles import BeginOrdeal
from longtable.games.blood_red_sands.state import Ending, Hero, Player, Record, Score, Situation
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.table import Sheet, Table
from tests.games.blood_red_sands.tale import begun

KING = next(king for king in KINGS if king.id == "evergreen")
ELEMENTS = {
    each.name: each for tables in (TABLES, KING.tables) for kind in KINDS for each in entries(tables, kind)
}
TOWN, RIVALS, SHEPHERDS = "Market Town", "Internal Rivals", "Nomadic Shepherds"
WARLORD, SLAVERS = "Independent Warlord", "Slavers"
OPPOSED, ALIGNED = "Salters", "Royal Gardeners"
"""The King's Thematic Factions."""

FACTIONS = [OPPOSED, TOWN, RIVALS, WARLORD, SHEPHERDS, SLAVERS]
OBJECTIVES = ["Subjugation", "Conquest", "Become the Ruler"]
EXTRAS = ["Citadel", "Extensive Tunnels", "Natural Fortress", "Righteous Anger", "Old Debts"]


def opening(seats=5, *, totals=None, cycle=1, keeper=1, hero=None, ordeals=1, arrange=None, **more):
    """An Ordeal of a Saga as it begins. With `totals` or a returning `hero`'s sheet, it is not the first."""

    def begin(state):
        saga = state.saga
        saga.king, saga.cycle = KING, cycle
        if totals or hero:
            saga.totals = totals or saga.totals
            saga.records = [Record(1, 0, None, "", 1, Ending.LEFT, [Score(0, 0)] * seats)]
        if hero:
            saga.heroes[0] = Hero(2, 2, "Born in ash.", _components(state, hero), ordeals)
        if arrange:
            arrange(state)
        return BeginOrdeal(0, keeper)

    return begun("saga", seats, arrange=begin, auction=False, **more)


def _components(state, sheet):
    scribe, player = Table.__new__(Table), Player(0, "Ann", None, [], 0)
    scribe.faces, scribe.plain = {}, set()
    scribe._write(state, player, Sheet(sheet))
    player.main.extra_slots = max(0, len(player.main.slots) - 6)
    return player.components


def rolled(
    seats=5, *, geography="Ruin Fields", factions=None, objectives=None, extras=None, blanks=(), **more
):
    table, players = opening(seats, **more), seats - 1
    situation = Situation(players, edges=table.state.matrix.edges, blanks=list(blanks))
    factions, extras = factions or FACTIONS[: players + 1], extras or EXTRAS[:players]
    for name in [geography, *factions, *(objectives or OBJECTIVES[: players // 2 + 1]), *extras]:
        generating.enter(situation, ELEMENTS[name])
    table.state.situation = situation
    table._reload()
    return table


def drafting(seats=5, **more):
    table = rolled(seats, **more)
    table.seats[table.ordeal.keeper].does("KeepTheLists", ANY)
    return table


def drafter(table):
    return next(seat for seat in table.waiting_for if seat.asked[0].startswith("Assign"))


def assign(table, kind, row, value=None, target=None, **more):
    """The next pick of the draft, by whoever has the turn."""
    given = {name: each for name, each in [("value", value), ("target", target)] if each is not None}
    drafter(table).does(f"Assign{kind}", row=row, **given, **more)


def press_on(table, until):
    """Everyone takes the first thing they are asked as it stands, until somebody is asked `until`."""
    while not (asked := [seat for seat in table.waiting_for if until in seat.asked]):
        seat = table.waiting_for[-1]
        seat.does(seat.asked[0], ANY)
    return asked[0]


def unveil(table):
    while table.ordeal.stage != "muster":
        seat = table.waiting_for[-1]
        seat.does(seat.asked[0], ANY)
    return table


def unveiled(seats=5, **more):
    return unveil(drafting(seats, **more))


def playing(table, faction):
    return next(seat for seat in table.seats if seat.sheet.faction == faction)


def heard_by(table, seat):
    return " ".join(entry.text for entry in table.log if entry.is_for(seat and seat.seat))


def names(elements):
    return [str(each) for each in elements]
