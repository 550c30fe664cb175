"""Legends of Anglerre: aspects, Fate points, and conflicts of blades or words on a map of zones."""

from longtable.engine import Credit, Game
from longtable.games.anglerre import bot, content, view
from longtable.games.anglerre.board import board
from longtable.games.anglerre.house_rules import HOUSE_RULES
from longtable.games.anglerre.invariants import faults
from longtable.games.anglerre.lab import LAB
from longtable.games.anglerre.reading import READER
from longtable.games.anglerre.rules.anytime import anytime
from longtable.games.anglerre.rules.rolling import prospects
from longtable.games.anglerre.scenarios import SCENARIOS
from longtable.games.anglerre.state import State
from longtable.games.anglerre.telling import TELLING
from longtable.kit.referee import reseat

GAME: Game[State, State] = Game(
    id="anglerre",
    title="Legends of Anglerre",
    blurb="Heroic fantasy in which who you are wins fights, and gets you into them.",
    credit=Credit(
        "Legends of Anglerre",
        "Sarah Newton and Chris Birch",
        "Cubicle 7, 2010",
        note="Every hero, foe and encounter here is house content.",
        licence="The book's licence opens the mechanics of its chapters 3, 10, 12, 14 and 15. It reserves "
        "its art, characters, names, examples and settings, the Starblazer material, the descriptions of "
        "skills and stunts, and all of mass combat and the bestiary. We implement mechanics only, mass "
        "combat's included, and reproduce none of its text, open or reserved.",
    ),
    package=__name__,
    state=State,
    view=view.view,
    imagine=view.imagine,
    anytime=anytime,
    reseat=reseat,
    faults=faults,
    lab=LAB,
    odds=prospects.of_answer,
    steady=bot.steady,
    sharp=bot.sharp,
    board=board,
    telling=TELLING,
    cards=content.CARDS,
    lessons=content.LESSONS,
    content=content.CONTENT,
    reader=READER,
    scenarios=SCENARIOS,
    house_rules=HOUSE_RULES,
    topics={
        "rolls": "Adding to a roll",
        "brace": "Choices before a roll",
        "manoeuvres": "Buying off a manoeuvre",
        "chases": "Manoeuvring in pursuit",
        "spin": "Steering spin",
        "overflow": "Using overflow",
        "between": "Acting out of turn",
        "stunts": "Stunts that answer something",
        "defeat": "Contesting a defeat",
        "battle": "Fleeing, surprises and taking a hit for a construct",
        "rulings": "Ruling on players' rolls",
    },
)
