"""The toy game, with lessons for the coach."""

from dataclasses import replace

from longtable.engine import Lesson
from tests import toy

LONGEST = "Cast the die to go far, or walk to be sure of where you land. " * 4

GAME = replace(
    toy.TOY,
    id="tutor",
    lessons={
        "jinxes": Lesson("Jinxes", "You may spoil one cast.", rules=("TOY-3",)),
        "truces": Lesson("Truces", "Anyone may offer a draw.", prompts=("ProposeTruce",)),
        "secrets": Lesson("Secrets", "Nobody sees <b>yours</b>.", rules=("TOY-1",)),
        "charms": Lesson("Charms", "Hide a good one.", rules=("TOY-1",), prompts=("HideCharm",)),
        "turns": Lesson("Turns", LONGEST[:240], rules=("TOY-2",)),
    },
)
