"""Verbs that agree with a figure whose name is a plural, as that of a group of minions usually is."""

import re
from functools import lru_cache

_PLURAL = re.compile(r"(?:[^su']s|men|folk|people|dead|mice|geese)$", re.I)
_VERB = re.compile(r"(^|, and |, but )((?:now|only|still|also) )?(is|was|[a-z]+[^s\W]s)\b")
_IRREGULAR = {
    "is": "are",
    "was": "were",
    "has": "have",
    "does": "do",
    "goes": "go",
    "dies": "die",
    "lies": "lie",
}
_NO_VERBS = ("its", "his", "this", "as", "thus", "always")


@lru_cache(maxsize=256)
def is_plural(name: str) -> bool:
    """By the word that it hangs on, which is the last before any "of"."""
    return _PLURAL.search(name.partition(" of ")[0]) is not None


@lru_cache(maxsize=1024)
def for_many(does: str) -> str:
    """ "takes 2, and has 3 left" becomes "take 2, and have 3 left". What is quoted stays as it is."""
    words, quote, rest = does.partition("“")
    return _VERB.sub(lambda found: f"{found[1]}{found[2] or ''}{_plain(found[3])}", words) + quote + rest


def _plain(verb: str) -> str:
    if verb in _IRREGULAR or verb in _NO_VERBS:
        return _IRREGULAR.get(verb, verb)
    if verb.endswith("ies"):
        return f"{verb[:-3]}y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes")) else verb[:-1]
