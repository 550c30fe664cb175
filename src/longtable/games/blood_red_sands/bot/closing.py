"""The bot after play: it declares what the sheets say, and tells its part of the ending."""

from longtable.engine import Ballot, Move, Pass, Text, Turn
from longtable.games.blood_red_sands.rules.ordeal.declarations import (
    Declare,
    LastWord,
    NextToDeclare,
    Overrule,
)
from longtable.games.blood_red_sands.rules.ordeal.epilogue import NextNeutral, Speak
from longtable.games.blood_red_sands.rules.ordeal.growth import (
    Bestow,
    MarkLegend,
    RaiseTrait,
    WriteChronicle,
)
from longtable.games.blood_red_sands.rules.ordeal.scoring import TellTheFall
from longtable.games.blood_red_sands.rules.saga.ranks import Supplant
from longtable.games.blood_red_sands.rules.saga.retirement import Coda
from longtable.games.blood_red_sands.state import View


def decide(turn: Turn[View]) -> Move | None:
    match turn.required[0]:
        case (
            Declare() | TellTheFall() | Speak() | Bestow() | WriteChronicle() | Coda() | Supplant() as prompt
        ):
            boxes = [
                each for each in prompt.form(turn.view).fields if isinstance(each, Text) and each.suggestions
            ]
            return Move(
                prompt,
                {box.name: turn.rng.choice(box.suggestions) for box in boxes},
                "The words are yours to choose.",
            )
        case MarkLegend() as prompt:
            return Move(prompt, why="A Legend on your own sheet can never be lost with a Feature.")
        case RaiseTrait() as prompt:
            return Move(prompt, why="Raise a Legend if you can, as it always shows its top face.")
        case NextToDeclare() | NextNeutral() as prompt:
            return Move(prompt, why="The order changes no score.")
        case Pass(window=LastWord()) as prompt:
            return Move(prompt, why="The results are as the sheets have them.")
        case Ballot(rule=Overrule.rule):
            return Move(turn.required[1], why="Trust the sheets.")
    return None
