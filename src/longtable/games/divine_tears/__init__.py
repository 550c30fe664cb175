"""Offensive: Divine Tears: a club's map campaign for Confrontation, with its organiser's paperwork done."""

from longtable.engine import Credit, Game
from longtable.games.divine_tears import bot, reading
from longtable.games.divine_tears.board import board
from longtable.games.divine_tears.content import CARDS, LESSONS, kinds
from longtable.games.divine_tears.house_rules import HOUSE_RULES
from longtable.games.divine_tears.invariants import faults
from longtable.games.divine_tears.lab import LAB
from longtable.games.divine_tears.rules.anytime import anytime, reseat
from longtable.games.divine_tears.scenarios import SCENARIOS
from longtable.games.divine_tears.state import State
from longtable.games.divine_tears.telling import TELLING
from longtable.games.divine_tears.view import imagine, view

GAME: Game[State, State] = Game(
    id="divine-tears",
    title="Offensive: Divine Tears",
    blurb="Three alliances war over ten regions. Fight on screen, or with your Confrontation miniatures.",
    credit=Credit(
        "Offensive: Divine Tears, version 1.0 (2010)",
        "Brian Berman, with Arnaud Cuidet, Collin Kelly, Jean-Baptiste Lullin and Nicolas Raoult",
        note="The Confrontation core rules and army books are not included. The quick battle and its units "
        "are ours. So are the routes, prices and weather numbers, which our copy lost.",
    ),
    package=__name__,
    state=State,
    view=view,
    imagine=imagine,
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
    lessons=LESSONS,
    content=kinds.CONTENT,
    reader=reading.READER,
    scenarios=SCENARIOS,
    house_rules=HOUSE_RULES,
)
