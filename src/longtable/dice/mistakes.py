"""Saying where notation went wrong, and how to mend it."""

import re

from longtable.engine import Refused

_SHOWN = 20
_CLOSER = {"(": ")", "{": "}"}

_FIXES = [
    # What ends the text before the fault, what starts the text from the fault on, and the fix.
    ("", r"[/÷]", "There is no division: use +, - and *."),
    ("", r"[\[\]]", "Use round brackets, as in (d6+1)*2."),
    (r"\d", r"[.,]\d", "Use whole numbers, with no point or comma."),
    (r"d ?", r"\(", "Give the sides as a plain number, as in d6."),
    (r"(?<![a-z])d ?", "", "Give the sides after d, as in d6, dF or d%."),
    (r"r ?o ?[<>= ]*", "", "Give the face to reroll after ro, as in ro1 or ro<3."),
    (r"d ?[\df%]+ ?", r"r+ ?[<>=\d]", "To reroll once, write ro, as in 2d6ro1."),
    (r"d ?[\df%]+", r"d ?\d", "Put + between dice, or drop the lowest with dl, as in 4d6dl1."),
    (r"d ?[\df%]+ ?", r"[hl] ?\d*$", "Keep with kh or kl, and drop with dh or dl, as in 4d6kh3."),
    (r"\) ?", r"k|d ?[hl]", "To keep among several dice, use braces, as in {3d4+2d8}kh2."),
    (r"\) ?", r"d ?[\df%]", "Give the count as a plain number, as in 2d6, or put + or * before the die."),
    ("", r"k|d ?[hl]|r ?o|!", "That goes straight after dice, as in 4d6kh3, 2d6ro1 or d6!."),
    (r"= ?", r"[<>]", "Write a comparison as >= or <=."),
    (r"[-+*x<>=,({] ?", "", "Put a number or dice there, such as 2 or d6."),
    (r".", r"[<>=]", "Compare only once, or use brackets, as in (d20>=5) * (d20<=15)."),
    (r".", r",", "Commas go only between totals in braces, as in {2d6, d12}kh1."),
    (r".", r"[\d({]|d ?[\df%]", "Put +, - or * between the two."),
]


def explain(text: str, at: int) -> Refused:
    """The refusal of tidied text that cannot be read from place `at` on."""
    if not text:
        return Refused("Say which dice, such as 2d6+1.")
    before, after = text[:at], text[at:]
    seen = ("…" if len(before) > _SHOWN else "") + before[-_SHOWN:].strip()
    rest = after[:_SHOWN].strip() + ("…" if len(after) > _SHOWN else "")
    if not after:
        where = f"The dice stop short after “{seen}”."
    elif before:
        where = f"Cannot read “{rest}” after “{seen}”."
    else:
        where = f"Cannot read “{rest}” as dice."
    return Refused(f"{where} {_fix(before, after)}")


def _fix(before: str, after: str) -> str:
    if not re.match(r"[a-z]{3}", after) or re.match(r"k[hl]|d[hl]", after):
        for ending, start, fix in _FIXES:
            if re.search(f"(?:{ending})$", before) and re.match(start, after):
                return fix
    unclosed = []
    for character in before:
        if character in _CLOSER:
            unclosed.append(character)
        elif character in _CLOSER.values():
            unclosed.pop()
    if after[:1] in ("", ")", "}"):
        return (
            f"Close the bracket with {_CLOSER[unclosed[-1]]}."
            if unclosed
            else "That bracket was never opened."
        )
    return "Write dice like 2d6+1, 4d6kh3 or d20>=15."
