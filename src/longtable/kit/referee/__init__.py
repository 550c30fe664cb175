"""What every game with a referee needs: figures and who runs them, secrets, amendments, pictures and talk.

The referee has seat 0. A game's state extends `Campaign`, and its figures extend `Piece`.
"""

from longtable.kit.content import load_cards
from longtable.kit.referee.amend import HOUSE, Amend, Subject, amount, rules_as_set
from longtable.kit.referee.campaign import (
    MOST_FIGURES,
    REFEREE,
    Campaign,
    Picture,
    Piece,
    reseat,
    roles,
    roll_for,
    tell,
)
from longtable.kit.referee.figures import HandOver, Remove, Speak, named, pick_figure
from longtable.kit.referee.party import MOST_PLAYERS, PLAY_ON, BringHero, Close
from longtable.kit.referee.pictures import PutAway, ShowPicture, drop_pictures

CARDS = load_cards(__name__)
"""For the rules that these cite. A game adds them to its own."""

__all__ = [
    "CARDS",
    "HOUSE",
    "MOST_FIGURES",
    "MOST_PLAYERS",
    "PLAY_ON",
    "REFEREE",
    "Amend",
    "BringHero",
    "Campaign",
    "Close",
    "HandOver",
    "Picture",
    "Piece",
    "PutAway",
    "Remove",
    "ShowPicture",
    "Speak",
    "Subject",
    "amount",
    "drop_pictures",
    "named",
    "pick_figure",
    "reseat",
    "roles",
    "roll_for",
    "rules_as_set",
    "tell",
]
