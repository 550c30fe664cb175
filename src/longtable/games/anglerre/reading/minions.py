"""A group of minions: a sentence, its aspects, and then its boxes twice over, alone and attached."""

import re
from typing import NamedTuple

from longtable.engine import Refused
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.reading.words import BOX, number_in, one_line, quoted

_BONUS = re.compile(r"\(\+(\d) bonus\)", re.I)
_ATTACK = re.compile(r"\((?P<skills>[^()+]{1,80}?) ?\+(?P<total>\d)(?:, ?(?P<more>[^()]{1,60}))?\)")
_ROWS = 2


class Group(NamedTuple):
    sentence: str
    aspects: str
    number: int
    attacks: list[str]
    more: str
    """What its attack also carries, such as a poison."""


def group_in(text: str, title: str, quality: int, doubts: list[str]) -> Group:
    plain = re.sub(r"[^\S\n]+", " ", text.replace(BOX, " "))
    plain = re.sub(r"\([^()]{0,100}\)", lambda found: one_line(found[0]), plain)
    bonus, attack = _BONUS.search(plain), _ATTACK.search(plain)
    if not (bonus or attack):
        raise Refused("These minions have no line with their group bonus or their attack.")
    opening = plain[: min(each.start() for each in (bonus, attack) if each)]
    sentence, *aspects = re.split(r"(?i)\baspects ?:", opening, maxsplit=1)
    number = _number(title, sentence, text.count(BOX), quality, doubts)
    usual = sum(number >= size for size in FIGURES.group_sizes)
    if not attack:
        doubts.append("No attack is given for them.")
    elif int(attack["total"]) != quality + usual:
        doubts.append(
            f"The block has them attack at +{attack['total']}. "
            f"By the rules, {number} of them attack at +{quality + usual}."
        )
    return Group(
        one_line(sentence),
        _without_label(aspects[0].strip(), doubts) if aspects else "",
        number,
        [each.strip() for each in attack["skills"].split("/") if re.search(r"\w", each)] if attack else [],
        (attack and attack["more"]) or "",
    )


def _number(title: str, sentence: str, boxes: int, quality: int, doubts: list[str]) -> int:
    by_boxes, over = divmod(boxes, _ROWS * max(quality, 1))
    said = number_in(sentence.partition("(")[0]) or number_in(title) or by_boxes
    if not said:
        doubts.append("Nothing says how many they are, so there is one.")
    elif boxes and (over or by_boxes != said):
        doubts.append(
            f"There are {said} of them, though their {boxes} boxes do not make two rows for so many."
        )
    return said or 1


def _without_label(text: str, doubts: list[str]) -> str:
    """The name of the first row of boxes runs on from the last aspect."""
    words = list(re.finditer(r"\S+", text))
    capitals = [word.start() for word in words[1:-1] if word[0][0].isupper()]
    marked = re.search(r"\s(?:- (?=[A-Z])|(?i:independent)\b)|\n(?=.*\Z)", text)
    if marked is None and not capitals:
        doubts.append(f"{quoted(text)} may end with the name of their row of boxes.")
        return text
    end = marked.start() if marked else capitals[-1]
    if not marked:
        doubts.append(f"{quoted(text[end:])} is taken to be the name of their row of boxes, and no aspect.")
    return text[:end]
