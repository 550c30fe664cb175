"""How the log reads as a chronicle."""

from longtable.engine import Character, Telling
from longtable.games.blood_red_sands.state import View

_DICE = (
    "013 015 087 105 106 109 119 123 129 132 133 134 135 136 137 138 139 142 "  # the work of a Clash
    "001 093 101 169 G08 G36 192 200 H05"
)
_DEEDS = (
    "081 082 084 085 092 103 104 113 144 155 H06 "  # dealings
    "110 111 114 115 116 117 118 127 128 143 145 146 147 148 151 153 182"  # the fight
)


def _rules(numbers: str) -> set[str]:
    return {f"BRS-{number}" for number in numbers.split()}


def _cast(view: View) -> list[Character]:
    """In a Saga, everyone's hero. Factions come and go."""
    if view.saga and view.saga.is_whole:
        heroes = [(seat, hero) for seat, hero in view.saga.heroes.items() if hero.components]
        return [Character(seat, str(hero), hero.origin) for seat, hero in heroes]
    return [
        Character(player.seat, player.main.name, player.faction or "The hero")
        for player in view.players
        if player.components
    ]


TELLING = Telling(
    cast=_cast,
    mechanics=_rules(_DICE),
    in_character=_rules(_DEEDS),
    castings={
        "BRS-H01": r"(?P<player>.+) plays (?P<character>.+)\.$",
        "BRS-058": r"(?P<player>.+?) plays [^:]+: (?P<character>.+), at ",
        "BRS-027": r"(?P<player>.+?) rises and tells of (?P<character>[^,]+?)(,|\.$)",
        "BRS-179": r"(?P<player>.+?) plays (?P<character>.+?), with \d+ Edge",
        "BRS-020": r"(?P<character>.+) (is|are) destroyed",
    },
    trims={
        r"^.*” \(d\d+\) (rolls \d+ for damage|is \w+, so it is only).*|^That blow lets .*": "",
        r"^.* (scores \d+ VP|loses “.*” \(d\d+\) for good|takes \d*d\d+[^.]*)\.$": "",
        r"^“.*” \(d\d+\) stays at 1 until .*": "",
        r"^.* has bid\.$|^To even the fight, .*": "",
        r"^.*, an Extra of the .*": "",
        r" needs \d+ dice, .*": " is hard pressed, and hurt.",
        r" with \d+( \+ \d+)*( = \d+)?(, and keeps .*|\.)$": ".",
        r" cannot reach \d+, and is Routed": " is Routed",
        r", and rolls [\d, ]+(and \d+)?\.$": ".",
        r" \(d\d+\)| Offered for it: .*": "",
    },
    joins={r"(.* (?:attacks|strikes back at) (.+))\.\n\2 (blocks|reverses it|is .*)\.": r"\1, who \3."},
    breaks=r".* (plays the|rises and tells of) ",
    parts={"BRS-002", "BRS-033", "BRS-175", "BRS-177", "BRS-185"},
    scenes={"BRS-069", "BRS-095", "BRS-153"},
)
