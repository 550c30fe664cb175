"""Ways to damage a sound text or document."""

import re
from random import Random

from hypothesis import strategies as st

ODD_WORDS = [
    *["", " ", "\n", "\r", "\t", "\0", "\f", "\ufeff", "\u2028", "\u202e", "😀", "İ", "ß", "²", "٣", "½"],
    *["0", "-1", "+99", "1e999", "nan", "inf", "0x10", "1_0", "1.5", "9" * 25, "9" * 5000, "a" * 5000],
    *["true", "[]", "{}", '""', "1979-05-27", "[" * 600, "(" * 600, "a." * 600, " " * 5000],
    *"\"'()[]{},;:|=#\\/*!<>%",
]
ODD_VALUES = [
    *[None, True, -1, 0, 1, 2, 7, 10**6, 2**31, 2**63, -(2**63) - 1, 10**30, 0.5, 1e308],
    *["", "?", "\0", "<b>", "9" * 5000, "0001-01-01T00:00:00+23:59", [], [None], [[]], [99], {}, {"?": 1}],
]

_PLACE = st.binary(min_size=4, max_size=4).map(int.from_bytes)
_TOKENS = re.compile(r"\w+|\W")


def text_edits():
    word = st.sampled_from(ODD_WORDS) | st.text(st.characters(codec="utf-8"), max_size=4)
    how = st.sampled_from(["replace", "insert", "number", "number", "borrow", "drop", "repeat", "cut"])
    return st.lists(st.tuples(how, _PLACE, word), min_size=1, max_size=3)


def edited_text(text, edits):
    tokens = _TOKENS.findall(text)
    for how, place, word in edits:
        numbers = [n for n, token in enumerate(tokens) if token.isdigit()] if how == "number" else []
        at = pick(numbers or range(len(tokens) or 1), place)
        match how:
            case "insert":
                tokens.insert(at, word)
            case "borrow":
                tokens[at : at + 1] = tokens[at // 2 : at // 2 + 1]
            case "drop":
                del tokens[at : at + 1 + place % 8]
            case "repeat":
                tokens[at:at] = tokens[at : at + 1 + place % 20] * (1 + place % 50)
            case "cut":
                del tokens[at:]
            case _:
                tokens[at : at + 1] = [word]
    return "".join(tokens)


def document_edits():
    how = st.sampled_from(["replace", "alike", "alike", "drop", "repeat", "nest"])
    return st.lists(st.tuples(how, _PLACE, st.sampled_from(ODD_VALUES)), min_size=1, max_size=2)


def edit_document(document, edits):
    """In place. Each kind of place is as likely as any other, however often it occurs. Says what it did."""
    done = []
    for how, place, value in edits:
        kinds = {}
        for kind, parent, key in _places(document):
            kinds.setdefault(kind, []).append((parent, key))
        if not kinds:
            break
        kind = pick(list(kinds), place)
        parent, key = pick(kinds[kind], place + 1)
        match how:
            case "drop":
                del parent[key]
            case "repeat" if isinstance(parent, list):
                parent.insert(key, parent[key])
            case "nest":
                for _ in range(pick([1, 30, 400], place)):
                    parent[key] = [parent[key]]
            case "alike":
                parent[key] = pick([v for v in ODD_VALUES if type(v) is type(parent[key])], place)
            case _:
                parent[key] = value
        done.append(f"{how} {kind}: {'' if how in ('drop', 'nest', 'repeat') else repr(parent[key])[:40]}")
    return done


def _places(node, kind="", levels=12):
    if levels and isinstance(node, dict | list) and not any(node is each for each in ODD_VALUES):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            inner = f"{kind}.{key}" if isinstance(node, dict) else f"{kind}[]"
            yield inner, node, key
            yield from _places(child, inner, levels - 1)


def pick(choices, place):
    """Hypothesis favours small numbers, so they are scattered first."""
    return Random(place).choice(choices)
