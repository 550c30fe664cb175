"""What every game with a referee needs: figures and who runs them, secrets, amendments, pictures and talk.

The referee has seat 0. A game's state extends `Campaign`, and its figures extend `Piece`.
"""

from longtable.kit.content import load_cards
from longtable.kit.referee.amend import HOUSE, Amend, Subject, amount, rules_as_set
from longtable.kit.referee.campaign import (
    FOES,
    HEROES,
    REFEREE,
    Campaign,
    Piece,
    Victor,
    reseat,
    roll_for,
    tell,
)
from longtable.kit.referee.figures import (
    Act,
    HandOver,
    Personal,
    Remove,
    Speak,
    as_character,
    named,
    pick_figure,
)
from longtable.kit.referee.party import MOST_PLAYERS, PLAY_ON, BringHero, Close
from longtable.kit.referee.pictures import PutAway, ShowPicture
from longtable.kit.referee.scenes import AddFoes, Curtain, EndFight, Reveal, SetScene, result_of
from longtable.kit.referee.setting import empty_table, seats
from longtable.kit.referee.unattended import closing, figure_dial, last_lead, leave_to_bots

CARDS = load_cards(__name__)
"""For the rules that these cite. A game adds them to its own."""

__all__ = [
    "CARDS",
    "FOES",
    "HEROES",
    "HOUSE",
    "MOST_PLAYERS",
    "PLAY_ON",
    "REFEREE",
    "Act",
    "AddFoes",
    "Amend",
    "BringHero",
    "Campaign",
    "Close",
    "Curtain",
    "EndFight",
    "HandOver",
    "Personal",
    "Piece",
    "PutAway",
    "Remove",
    "Reveal",
    "SetScene",
    "ShowPicture",
    "Speak",
    "Subject",
    "Victor",
    "amount",
    "as_character",
    "closing",
    "empty_table",
    "figure_dial",
    "last_lead",
    "leave_to_bots",
    "named",
    "pick_figure",
    "reseat",
    "result_of",
    "roll_for",
    "rules_as_set",
    "seats",
    "tell",
]
