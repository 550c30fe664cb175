"""How every game words a chance, so that an exact figure can be told from an estimate."""

from fractions import Fraction

from longtable.kit.words import percent

_LONGEST = 9_999
"""The largest denominator worth reading. Two pairs of d6 need 1,296."""


def exactly(chance: Fraction) -> str:
    """Such as "75%", or "58% (7/12)" where the percentage is rounded and the fraction is short."""
    is_rounded = (chance * 100).denominator > 1
    return percent(chance) + f" ({chance})" * (is_rounded and chance.denominator <= _LONGEST)


def roughly(chance: Fraction | float) -> str:
    """Such as "about 58%": for a figure that is approximate, or guesses at a secret or at someone's reply."""
    return f"about {percent(Fraction(chance))}"
