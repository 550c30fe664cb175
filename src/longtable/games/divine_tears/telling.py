"""How the log reads as a chronicle."""

from longtable.engine import Character, Telling
from longtable.games.divine_tears.state import State
from longtable.kit import listed


def _cast(view: State) -> list[Character]:
    return [
        Character(seat, each.side, _forces(view, seat)) for seat, each in enumerate(view.players) if each.side
    ]


def _forces(view: State, seat: int) -> str:
    return listed(company.label for company in view.companies if company.commander == seat)


TELLING = Telling(
    cast=_cast,
    mechanics={
        f"DT-{number}" for number in ["010", "025", "031", "037", "126", "139", "143", "164", "172", "G43"]
    },
    trims={
        r"^(.*), round 1\. Authority: .*": r"\1: battle is joined.",
        r"^.*, round (\d+): (\w+) .* is on (\d+) Elixir\.$": r"After round \1, \2 has \3 Elixir.",
        r"^.*, round \d+[.:] .*": "",
        r"^Fighting at (.*?): .* Eliminated: (.*)": r"The fighting at \1 is the end of \2",
        r"^Fighting at .*|^.* structure points? left\.$|^.* more Elixir as the battle ends\.$": "",
        r"^.* kills 0 fighters\.$": "",
        r"^The weather roll is \d+: Fair weather\.$": "",
        r"^The weather roll is \d+": "The weather",
        r"(loses [\d,]+ AP, and is worth [\d,]+\.) Destroyed: .*": r"\1",
    },
    joins={
        r"(After round \d+, )(.*)\.\n\1(\w+) has (\d+) Elixir\.": r"\1\2 and \3 \4.",
        r"(The fighting at .* is the end of )(.*)\.\n\1(.*)": r"\1\2; then of \3",
        r"(.+) (earns|takes) (.*)\.\n\1 \2 (.*)": r"\1 \2 \3 and \4",
    },
    breaks=r".*: battle is joined",
    scenes={"DT-056", "DT-058"},
)
