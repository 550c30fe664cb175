"""When Sky & Sea Were Not Named: its battles, for a Guide and a party of heroes."""

from longtable.engine import Credit, Game
from longtable.games.sky_and_sea import bot, content, view
from longtable.games.sky_and_sea.board import board
from longtable.games.sky_and_sea.house_rules import HOUSE_RULES
from longtable.games.sky_and_sea.invariants import faults
from longtable.games.sky_and_sea.lab import LAB
from longtable.games.sky_and_sea.rules.anytime import anytime
from longtable.games.sky_and_sea.scenarios import SCENARIOS
from longtable.games.sky_and_sea.state import State, View
from longtable.games.sky_and_sea.telling import TELLING
from longtable.kit import load_lessons
from longtable.kit.referee import reseat

GAME: Game[State, View] = Game(
    id="sky-and-sea",
    title="When Sky & Sea Were Not Named",
    blurb="Quick, risky battles on one die at a time. Keep your grace up, take the high ground, and counter.",
    credit=Credit(
        "When Sky & Sea Were Not Named",
        "Purple People Games",
        note="We have only the book's Battle page. Whatever it leaves open is a house ruling, marked as one, "
        "and every character and encounter beyond its one example is house content.",
    ),
    package=__name__,
    state=State,
    view=view.view,
    imagine=view.imagine,
    anytime=anytime,
    reseat=reseat,
    faults=faults,
    lab=LAB,
    steady=bot.steady,
    sharp=bot.sharp,
    board=board,
    telling=TELLING,
    cards=content.CARDS,
    lessons=load_lessons(__name__),
    content=content.CONTENT,
    scenarios=SCENARIOS,
    house_rules=HOUSE_RULES,
    topics={
        "counters": "Countering a melee Attack",
        "reactions": "Reacting to a hit",
        "holds": "Hanging on when wounded",
    },
)
