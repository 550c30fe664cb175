"""Blood Red Sands, by Ralph Mazza: a competitive story game fought out with pools of dice."""

from longtable.engine import Credit, Game, Pick, Role, Scenario, toggle
from longtable.games.blood_red_sands import board, bot, content, view
from longtable.games.blood_red_sands.invariants import faults
from longtable.games.blood_red_sands.rules import one_clash
from longtable.games.blood_red_sands.rules.anytime import anytime
from longtable.games.blood_red_sands.state import State, View

_OPENINGS = {opening.id: opening.title for opening in content.CLASH.openings}

GAME: Game[State, View] = Game(
    id="blood-red-sands",
    title="Blood Red Sands",
    blurb="Swords, sorcery and handfuls of dice. Dare each other over the stakes, then fight for them.",
    credit=Credit(
        "Blood Red Sands, beta version 3.1 (2009)",
        "Ralph A. Mazza",
        "Ramshead Publishing",
        "The characters, scenes and suggested words in the Clash are house content.",
    ),
    package=__name__,
    state=State,
    view=view.view,
    imagine=view.imagine,
    anytime=anytime,
    faults=faults,
    steady=bot.steady,
    board=board.lay_out,
    cards=content.CARDS,
    scenarios=[
        Scenario(
            id="clash",
            title="A Clash",
            blurb="A hero and a sorceress fight at a desert well, and up to four others take sides.",
            minutes="15 to 30",
            roles=[Role(seat.role, seat.side, seat.name) for seat in content.CLASH.seats],
            seats=2,
            min_seats=2,
            start=one_clash.start,
        )
    ],
    house_rules=[
        Pick(
            "opening", "Opening", list(_OPENINGS), say=_OPENINGS.__getitem__, default="ambush", rule="BRS-H01"
        ),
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
    },
)
