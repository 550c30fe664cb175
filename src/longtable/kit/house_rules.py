"""Declaring house rules."""

from longtable.engine import Pick


def one_of(name: str, label: str, rule: str, *, folded: bool = True, **choices: str) -> Pick:
    """A house rule whose values are the keywords, each with its label. The first is the usual one."""
    usual = next(iter(choices))
    return Pick(name, label, list(choices), say=choices.__getitem__, default=usual, rule=rule, folded=folded)
