"""What every game with a referee needs: figures and who runs them, secrets, amendments, pictures and talk.

The referee has seat 0. A game's state extends `Campaign`, and its figures extend `Piece`.
"""

from longtable.kit.content import load_cards
from longtable.kit.referee.amend import Amend, Subject
from longtable.kit.referee.campaign import REFEREE, Campaign, Picture, Piece, reseat, roles, tell
from longtable.kit.referee.figures import HandOver, Remove, Speak, named, pick_figure
from longtable.kit.referee.pictures import PutAway, ShowPicture

CARDS = load_cards(__name__)
"""For the rules that these cite. A game adds them to its own."""

__all__ = [
    "CARDS",
    "REFEREE",
    "Amend",
    "Campaign",
    "HandOver",
    "Picture",
    "Piece",
    "PutAway",
    "Remove",
    "ShowPicture",
    "Speak",
    "Subject",
    "named",
    "pick_figure",
    "reseat",
    "roles",
    "tell",
]
