"""How the log reads as a chronicle."""

from longtable.engine import Character, Telling
from longtable.games.ash_and_flowers.state import State
from longtable.kit.referee import as_character


def _cast(view: State) -> list[Character]:
    return [as_character(hero, hero.calling, hero.about) for hero in view.party]


TELLING = Telling(
    cast=_cast,
    mechanics={f"ASH-{number}" for number in ["012", "040", "041", "G15", "G16", "G20", "G26", "H01", "H02"]},
    trims={
        r"^.* draws .* ✦\.$": "",
        r"^.*'s token is drawn\..*": "",
        r"(is downed\.) More damage .*": r"\1",
        r": \d+( [-+] \d+[^=]*= \d+)? against \d+, and": ", and",
    },
    joins={
        r"(.+) uses (.+) on ([^,]+)\.\n\1 uses (.+) on \3\.": r"\1 uses \2 and \4 on \3.",
        r"(.+) (uses .*)\.\n\1 uses (.*)": r"\1 \2, then \3",
    },
)
