"""Ash and Flowers of Azraeém: fights that a tarot deck directs, the Augur Clock, and Deathseer."""

from longtable.engine import Credit, Game
from longtable.games.ash_and_flowers import bot, content, view
from longtable.games.ash_and_flowers.board import board
from longtable.games.ash_and_flowers.house_rules import HOUSE_RULES
from longtable.games.ash_and_flowers.invariants import faults
from longtable.games.ash_and_flowers.lab import LAB
from longtable.games.ash_and_flowers.rules.anytime import anytime
from longtable.games.ash_and_flowers.scenarios import SCENARIOS
from longtable.games.ash_and_flowers.state import State
from longtable.games.ash_and_flowers.telling import TELLING
from longtable.kit import load_lessons
from longtable.kit.referee import reseat

GAME: Game[State, State] = Game(
    id="ash-and-flowers",
    title="Ash and Flowers of Azraeém",
    blurb="A tarot deck plays the foes, a clock runs down to calamity, and you may die three times.",
    credit=Credit(
        "Ash and Flowers of Azraeém",
        "an author who is not named on the page that we have",
        note="We have only the game's rules page. Whatever it leaves open is a house ruling, marked as one, "
        "and every hero, foe and adventure is house content.",
    ),
    package=__name__,
    state=State,
    view=view.view,
    imagine=view.imagine,
    anytime=anytime,
    reseat=reseat,
    faults=faults,
    lab=LAB,
    decks={"tarot": "Tarot cards", "tokens": "Turn tokens"},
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
        "scythe": "Using Scythe's Edge",
        "hymn": "Using Hymn for the Lost",
        "soul": "Calling a Lost Soul",
    },
)
