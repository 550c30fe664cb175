"""A block's equipment: names, each with its figures in brackets."""

import re
from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.reading.catalogue import READ, Catalogue
from longtable.games.anglerre.reading.sections import grades_in
from longtable.games.anglerre.reading.skills import natural_attack
from longtable.games.anglerre.reading.words import (
    LADDER,
    MOST_NAME,
    MOST_WORDING,
    bare,
    fitted,
    one_line,
    quoted,
)
from longtable.kit import listed

_PIECE = re.compile(rf"\s*(?P<name>(?:{LADDER} \([-+]\d\) )?[^()\n]+)(?:\((?P<detail>[^()]*)\)?)?")
_FIGURES = {
    "damage": re.compile(r"\+(\d) damage(?: bonus)?", re.I),
    "reach": re.compile(r"range (\d)", re.I),
    "armour": re.compile(r"[-+](\d) armou?r(?: bonus)?", re.I),
}
_FOLLOWS = re.compile(r"-\d Athletics penalty|\d (?:minor|major|severe|extreme)(?: consequences?)?", re.I)
"""What an item's armour and slots already say."""
_MOST_ASPECTS = 4


class Outfitter:
    """Reads one creature's equipment. `stunts` are as its block prints them."""

    def __init__(
        self,
        owner: str,
        skills: Collection[str],
        stunts: list[str],
        catalogue: Catalogue,
        notes: list[str],
        doubts: list[str],
    ) -> None:
        self._owner, self._skills, self._stunts = owner, skills, stunts
        self._catalogue, self._notes, self._doubts = catalogue, notes, doubts

    def gear(self, text: str, slots: list[Grade]) -> list[str]:
        """`slots` are the consequences that its armour takes in all. A disease is not gear."""
        items = []
        for found in _PIECE.finditer(text):
            name, detail = one_line(found["name"]).strip(",; "), one_line(found["detail"] or "")
            if not bare(name) or re.search(r"(?i)period:", detail):
                continue
            if self._is_of_its_body(name, detail):
                self._notes.append(f"{one_line(found[0])}.")
                self._doubts.append(f"{quoted(found[0])} is kept only as a note: it is part of the creature.")
            else:
                items.append(self._item(name, detail))
        return list(dict.fromkeys(self._kept(item) for item in self._with_slots(items, slots)))

    def _is_of_its_body(self, name: str, detail: str) -> bool:
        """A natural attack without damage of its own, or what a stunt gives already."""
        figures = [found[0].lower() for sign in _FIGURES.values() if (found := sign.search(detail))]
        words = set(map(bare, name.split()))
        for stunt in self._stunts:
            called, _, does = stunt.partition(":")
            if figures and figures[0] in does.lower() and words & set(map(bare, called.split())):
                return True
        return not figures and bool(words & set(map(bare, self._skills)))

    def _item(self, name: str, detail: str) -> Item:
        written, _, aspects = detail.partition(":")
        figures = {
            field: int(found[1]) for field, sign in _FIGURES.items() if (found := sign.search(written))
        }
        rest = written
        for sign in [*_FIGURES.values(), _FOLLOWS]:
            rest = sign.sub("", rest)
        if rest := re.sub(r"^[ ,;]+|[ ,;+]+$", "", rest):
            self._doubts.append(f"{quoted(rest)}, of {quoted(name)}, is kept only as a note.")
            self._notes.append(f"{name}: {rest}.")
        known, slots = self._catalogue.items.get(name), grades_in(written)
        is_alike = known and all(getattr(known, field) == figure for field, figure in figures.items())
        if known and is_alike and known.about != READ and slots in ([], known.slots):
            return known
        item = Item(
            name=fitted(name, MOST_NAME, self._doubts),
            about=READ,
            base=known.name if known and known.about != READ else "",
            damage=figures.get("damage", 0),
            reach=figures.get("reach", 0),
            armour=figures.get("armour", 0),
            slots=slots,
            aspects=[each.strip()[:MOST_WORDING] for each in aspects.split(",") if each.strip()][
                :_MOST_ASPECTS
            ],
        )
        if "damage" in figures or item.reach:
            own = (
                each for each in self._skills if natural_attack(each) and bare(each) == bare(name.split()[-1])
            )
            return replace(item, kind="ranged" if item.reach else "melee", skill=next(own, ""))
        if re.search(r"\bshield\b", name, re.I):
            return replace(item, kind="shield")
        return (
            replace(item, kind="armour")
            if item.armour or slots or re.search(r"\barmou?r\b", name, re.I)
            else item
        )

    def _with_slots(self, items: list[Item], slots: list[Grade]) -> list[Item]:
        """Those that no item accounts for go to its armour."""
        had = Counter(grade for item in items for grade in item.slots)
        if not (left := list((Counter(slots) - had).elements())):
            return items
        suit = next((each for each in items if each.kind == "armour"), None)
        suit = suit or next((each for each in items if each.armour), None)
        if suit is None:
            return [
                *items,
                Item(name=f"Armour ({listed(left)})"[:MOST_NAME], about=READ, kind="armour", slots=left),
            ]
        return [
            replace(each, about=READ, slots=[*each.slots, *left]) if each is suit else each for each in items
        ]

    def _kept(self, item: Item) -> str:
        if item.about != READ:
            return item.name
        item = self._catalogue.keep("item", self._catalogue.items, item, self._owner)
        self._doubts.append(
            f"{item.name} is not in the game's gear. It is a library item, of the kind “{item.kind}”."
        )
        return item.name
