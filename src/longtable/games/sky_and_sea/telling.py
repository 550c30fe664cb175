"""How the log reads as a chronicle."""

from longtable.engine import Character, Telling
from longtable.games.sky_and_sea.state import View
from longtable.kit.referee import as_character


def _cast(view: View) -> list[Character]:
    return [as_character(hero, hero.calling, hero.about) for hero in view.heroes]


TELLING = Telling(
    cast=_cast,
    mechanics={f"SKY-{number}" for number in ["008", "024", "026", "027", "034", "065", "067", "G27"]},
    trims={
        r" rolls \d+ on a d\d+, and": "",
        r": \d+ on a d\d+.* and gets there\.$": ", and gets there.",
        r": \d+ on a d\d+.* That makes \d+ focus\.$": ", and falls short.",
        r": \d+ on a d\d+[^.]* beats [^.]*\.": ", and succeeds.",
        r": \d+ on a d\d+[^.]* does not beat [^.]*\.": ", and fails.",
        r"\): \d+ on a d\d+[^.]*\.$": ").",
        r"^(A lethal hit on .*): \d.*|, and takes \d+ grace.*": r"\1.",
        r" \(grace \d+[^)]*\)|, for \d+ [a-z-]+(?=\.$)": "",
    },
    joins={
        r"(.*\))\.\nIt misses .*": r"\1, and misses.",
        r"(.*\))\.\nA lethal hit on .*": r"\1, and wounds.",
        r"(.*\))\.\n.* guards it\.": r"\1, but meets a guard.",
        r"(.+) (uses .*)\.\n\1 ((?:attacks|counters) .*)": r"\1 \2 and \3",
    },
    rounds=r"Round \d+|Act First",
)
