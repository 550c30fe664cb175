"""Blood Red Sands, by Ralph Mazza: a competitive story game fought out with pools of dice."""

from longtable.engine import Credit, Game, toggle
from longtable.games.blood_red_sands import board, bot, content, view
from longtable.games.blood_red_sands.invariants import faults
from longtable.games.blood_red_sands.lab import LAB
from longtable.games.blood_red_sands.rules.anytime import anytime
from longtable.games.blood_red_sands.rules.seats import reseat
from longtable.games.blood_red_sands.scenarios import SCENARIOS
from longtable.games.blood_red_sands.state import State, View
from longtable.games.blood_red_sands.telling import TELLING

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
    board=board.lay_out,
    telling=TELLING,
    cards=content.CARDS,
    scenarios=SCENARIOS,
    house_rules=[
        toggle(
            "legends_bleed",
            "Legends roll for damage",
            help="A Legendary die can then be Devastated by a damage roll. As written, it is only Battered.",
            rule="BRS-G08",
        ),
        toggle(
            "exhaustion",
            f"Exhaustion from round {content.FIGURES.exhaustion_round}",
            help="Aspects stop making dice Available, so the Clash must end. Always on if only bots play.",
            rule="BRS-G28",
        ),
    ],
    topics={
        "calls": "Calling on a Weakness or Oath",
        "sacrifice": "Sacrificing a Blessed die",
        "pleas": "Offering a Weakness to save a die",
        "yielding": "Yielding after a defence",
        "finesse": "Rerolling a die with Finesse",
        "reinforcing": "Reinforcing after a round",
        "footing": "Spending Edge on a die that slips",
        "traits": "Saying which of two like dice is damaged",
        "summons": "Paying to stay out of a scene",
        "contests": "Contesting Pain that another accepts",
        "doom": "Spending Doom on dice about to be Advanced",
        "results": "Disputing a Faction's result",
    },
)
