"""What a game is made of. No I/O and no clock.

The names here are the public surface for writing a game. The submodules are Longtable's own.
"""

from longtable.engine.bots import Move, Study, Turn
from longtable.engine.content import Content, Entries, Kind
from longtable.engine.errors import Refused, no_such
from longtable.engine.forms import (
    Field,
    Form,
    FromLibrary,
    Later,
    Number,
    Pick,
    Picks,
    Preview,
    Rows,
    Sheet,
    Text,
    Upload,
    Values,
    any_of,
    some_of,
    tidy,
    toggle,
)
from longtable.engine.forms import read as read_answer
from longtable.engine.game import Card, Credit, Game, Lesson, Role, Scenario, Setup
from longtable.engine.lab import Dial, Lab, Toll
from longtable.engine.parley import Accept, Ballot, Decline, Forgo, Offer, Pass, SeatBySeat, Vote, Window
from longtable.engine.play import Play
from longtable.engine.position import Result
from longtable.engine.reading import Found, Reader, Reading, Unread
from longtable.engine.steps import Alarm, Ask, Choice, Prompt, SeatId, Step
from longtable.engine.telling import Character, Telling

__all__ = [
    "Accept",
    "Alarm",
    "Ask",
    "Ballot",
    "Card",
    "Character",
    "Choice",
    "Content",
    "Credit",
    "Decline",
    "Dial",
    "Entries",
    "Field",
    "Forgo",
    "Form",
    "Found",
    "FromLibrary",
    "Game",
    "Kind",
    "Lab",
    "Later",
    "Lesson",
    "Move",
    "Number",
    "Offer",
    "Pass",
    "Pick",
    "Picks",
    "Play",
    "Preview",
    "Prompt",
    "Reader",
    "Reading",
    "Refused",
    "Result",
    "Role",
    "Rows",
    "Scenario",
    "SeatBySeat",
    "SeatId",
    "Setup",
    "Sheet",
    "Step",
    "Study",
    "Telling",
    "Text",
    "Toll",
    "Turn",
    "Unread",
    "Upload",
    "Values",
    "Vote",
    "Window",
    "any_of",
    "no_such",
    "read_answer",
    "some_of",
    "tidy",
    "toggle",
]
