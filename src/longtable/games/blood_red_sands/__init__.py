"""Blood Red Sands, by Ralph Mazza: a competitive story game fought out with pools of dice."""

from longtable.engine import Credit, Game
from longtable.games.blood_red_sands import board, bot, content, view
from longtable.games.blood_red_sands.house_rules import HOUSE_RULES
from longtable.games.blood_red_sands.invariants import faults
from longtable.games.blood_red_sands.lab import LAB
from longtable.games.blood_red_sands.rules.anytime import anytime
from longtable.games.blood_red_sands.rules.seats import reseat
from longtable.games.blood_red_sands.scenarios import SCENARIOS
from longtable.games.blood_red_sands.state import State, View
from longtable.games.blood_red_sands.telling import TELLING
from longtable.kit import load_lessons

GAME: Game[State, View] = Game(
    id="blood-red-sands",
    title="Blood Red Sands",
    blurb="Swords, sorcery and handfuls of dice. Take turns telling a grim tale, and fight over how it goes.",
    credit=Credit(
        "Blood Red Sands, beta version 3.1 (2009)",
        "Ralph A. Mazza",
        "Ramshead Publishing",
        "The element tables, Witch Kings, characters, scenes and suggested words are house content.",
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
    board=board.board,
    telling=TELLING,
    cards=content.CARDS,
    scenarios=SCENARIOS,
    house_rules=HOUSE_RULES,
    lessons=load_lessons(__name__),
    topics={
        "calls": "Calling on a Weakness or Oath",
        "sacrifice": "Sacrificing a Blessed die",
        "pleas": "Offering a Weakness to save a die",
        "yielding": "Yielding after a defence",
        "finesse": "Rerolling a die with Finesse",
        "force": "Choosing which die their Force damages (unasked, your least)",
        "fortitude": "Choosing which die your Fortitude mends (unasked, a Devastated or large one)",
        "reinforcing": "Reinforcing after a round",
        "footing": "Spending Edge on a die that slips",
        "traits": "Saying which of two like dice is damaged",
        "summons": "Paying to stay out of a scene",
        "contests": "Contesting Pain that another accepts",
        "doom": "Spending Doom on dice about to be Advanced",
        "results": "Disputing a Faction's result",
    },
)
