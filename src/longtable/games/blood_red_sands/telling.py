"""How the log reads as a chronicle."""

from longtable.engine.telling import Character, Telling
from longtable.games.blood_red_sands.state import View

_DICE = (
    "013 015 087 105 106 109 119 123 129 132 133 134 135 136 137 138 139 142 "  # the work of a Clash
    "001 093 101 169 G08 G36 192 200 H05"
)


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
    mechanics={f"BRS-{number}" for number in _DICE.split()},
    trims={
        r"^“.*” \(d\d+\) rolls \d+ for damage.*": "",
        r"^.* (scores \d+ VP|loses “.*” \(d\d+\) for good|takes \d*d\d+[^.]*)\.$": "",
        r"^“.*” \(d\d+\) stays at 1 until .*": "",
        r"^.* has bid\.$": "",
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
