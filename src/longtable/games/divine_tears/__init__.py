"""Offensive: Divine Tears: a club's map campaign for Confrontation, with its organiser's paperwork done."""

from longtable.engine import Credit, Game
from longtable.games.divine_tears import bot, library
from longtable.games.divine_tears.board import board
from longtable.games.divine_tears.content import CARDS
from longtable.games.divine_tears.house_rules import HOUSE_RULES
from longtable.games.divine_tears.invariants import faults
from longtable.games.divine_tears.lab import LAB
from longtable.games.divine_tears.rules.organiser import anytime, reseat
from longtable.games.divine_tears.scenarios import SCENARIOS
from longtable.games.divine_tears.state import State
from longtable.games.divine_tears.telling import TELLING

GAME: Game[State, State] = Game(
    id="divine-tears",
    title="Offensive: Divine Tears",
    blurb="A club's map campaign for Confrontation. You fight; it keeps the map, the lists and the score.",
    credit=Credit(
        "Offensive: Divine Tears, version 1.0 (2010)",
        "Brian Berman, with Arnaud Cuidet, Collin Kelly, Jean-Baptiste Lullin and Nicolas Raoult",
        note="The Confrontation core rules and army books are not included. The quick battle and its units "
        "are ours. So are the routes, prices and weather numbers, which our copy lost.",
    ),
    package=__name__,
    state=State,
    view=lambda state, seat: state,
    imagine=lambda view, rng: view,
    anytime=anytime,
    reseat=reseat,
    faults=faults,
    decks={"mines": "Cards for the Mines"},
    lab=LAB,
    steady=bot.steady,
    sharp=bot.sharp,
    telling=TELLING,
    board=board,
    cards=CARDS,
    content=library.CONTENT,
    reader=library.READER,
    scenarios=SCENARIOS,
    house_rules=HOUSE_RULES,
)
