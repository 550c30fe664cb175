"""How the log reads as a chronicle."""

from longtable.engine import Character, Telling
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import as_character

_FIGURES = "009 022 025 026 029 084 095 117 127 128 370 419 426 G67"


def _cast(view: State) -> list[Character]:
    return [as_character(hero, _calling(hero), hero.about) for hero in view.party]


def _calling(hero: Figure) -> str:
    return " ".join(filter(None, [hero.race.name if hero.race else "", hero.occupation]))


TELLING = Telling(
    cast=_cast,
    mechanics={f"LOA-{number}" for number in _FIGURES.split()},
    trims={
        r"^.* may tag “.*” once for free\.$": "",
        r"^.* (defends: [-+]\d+ \(|sets its defence at |has \d+ orders?\b|can (pick out|target) ).*": "",
        r"^“.*”( on .*)? (lasts for .*|ends)\.$": "",
        r"^.* (looks for the enemy|gives orders|moves): [-+]\d+ \(.*": "",
        r": [-+]\d+ \(.*": ".",
        r"(consequence: “[^”]*”\.) Its .*": r"\1",
        r"^[-+]\d+ against [^.]*\. ": "",
        r", with \d+ shifts?\.$|, and \d+ Fate points?\.$": ".",
        r" (miss|misses|fails?) by \d+\.$": r" \1.",
        r" (hits?)( for \d+|, but deals? no) stress\.$": r" \1.",
    },
    joins={
        r".* (looks for the enemy|gives orders|moves)\.\n.* (fails|has an? \w+ success)\.": "",
        r"(.+ (?:attacks|sends envoys to) .*), and misses\.\n.* in vain\.": r"\1, in vain.",
        r"(.*, and hits)\.\n.* (?:attacks|presses) .* for \d+ stress\.": r"\1.",
        r"(.+?) (.*)\.\n\1 (hits?|miss|misses|fails?|(?:has|have) an? \w+ success)\.": r"\1 \2, and \3.",
        r"(.+) offers to concede: (.*)\n\1 concedes, and is out\.": r"\1 concedes: \2",
        r"(.+) (takes an? .*)\.\n\1 takes (an? .*)": r"\1 \2, and \3",
    },
    scenes={"LOA-183", "LOA-384", "LOA-385"},
    rounds=r"(Exchange|Day) \d+",
)
