"""From one block to a foe, with all that was unsure about it."""

import re
from collections.abc import Collection
from typing import Any, Literal

from longtable.engine import Refused
from longtable.games.anglerre.content.shapes import AspectSheet, Disease, Foe, Taken
from longtable.games.anglerre.reading.aspects import aspects_in, natures_in
from longtable.games.anglerre.reading.blocks import Block
from longtable.games.anglerre.reading.catalogue import Catalogue
from longtable.games.anglerre.reading.diseases import DISEASE, diseases_in
from longtable.games.anglerre.reading.gear import Outfitter
from longtable.games.anglerre.reading.minions import group_in
from longtable.games.anglerre.reading.sections import boxes_in, figure_in, figures_of, grades_in, sections_of
from longtable.games.anglerre.reading.skills import skill_called, skills_in
from longtable.games.anglerre.reading.stunts import printed_stunts, stunts_in
from longtable.games.anglerre.reading.words import (
    BULLET,
    MOST_ABOUT,
    MOST_NAME,
    RATINGS,
    WORDS,
    bare,
    fitted,
    one_line,
    quoted,
)

_OTHERS = {
    r"\bsecrets stress ?:|\b(?:trap|hazard)\n": "a trap or a hazard",
    r"\bstructural stress ?:": "a construct or a unit",
    r"\bscope ?:": "an organization",
}
_COST = re.compile(r"(summonable (?:\+|and|plus) )?\b(\d\d?) (?:\(!\) )?advances", re.I)
_MADE_BY = re.compile(r"\b(?:summon|raise|plant)(?: \w+){1,4}?(?= stunt\b)", re.I)
_FIGURES = {"fate points": "fate", "scale": "scale", "consequences": "consequences"}


class Creature:
    """`names` are the text's proper names, and `lore` its prose near the block."""

    def __init__(
        self, block: Block, catalogue: Catalogue, names: Collection[tuple[str, str]], lore: list[str]
    ) -> None:
        self.doubts = list(block.doubts)
        self._block, self._catalogue, self._names, self._lore = block, catalogue, names, lore
        self._notes: list[str] = []
        self._name = ""

    def foe(self) -> Foe:
        """Raises Refused, with the reason, if the block is not a creature's or lacks too much."""
        block = self._block
        self._check()
        if block.is_guessed:
            self.doubts.append(
                f"No title is plainly its own. {quoted(block.title)} is the likeliest near it."
            )
        title = re.sub(r"^\d+ ", "", block.title) if block.is_minions else block.title
        self._name = fitted(
            title.title() if title.islower() or title.isupper() else title, MOST_NAME, self.doubts
        )
        fields = self._minions() if block.is_minions else self._single()
        summoning = self._summoning()
        signs = [self._name, *(each.text for each in fields["aspects"] if each.kind == "plain")]
        fields["natures"] = natures_in([*_MADE_BY.findall(summoning), *signs], self.doubts)
        fields["advances"] = self._advances(fields.pop("listed", ""), summoning)
        return Foe(name=self._name, about=fitted(" ".join(self._notes), MOST_ABOUT, self.doubts), **fields)

    def _check(self) -> None:
        block = self._block
        for sign, what in _OTHERS.items():
            if re.search(sign, f"{block.tier}\n{block.text[:300]}", re.I):
                raise Refused(f"This is {what}, and only creatures are read.")
        if block.tier.startswith("sum of parts"):
            raise Refused(
                "The table of a Sum of Parts creature's parts cannot be read. Make it in the editor."
            )
        if not block.text:
            raise Refused("No statistics follow this rank.")
        if not block.rank and not sections_of(block.text).get("skills"):
            raise Refused(
                "This has stress boxes, but neither a rank nor skills laid out as a creature's are."
            )
        if not bare(block.title):
            raise Refused("It has no name. Put one on the line above it.")

    def _quality(self) -> int:
        printed = self._block.rank["quality"].title() if self._block.rank else ""
        if meant := WORDS.aliases.get(printed):
            self.doubts.append(f"The quality {printed} is read as {meant}.")
        return RATINGS.get((meant or printed).lower(), 1)

    def _tier(self) -> Literal["named", "extra"]:
        tier = self._block.tier
        if not tier:
            self.doubts.append("It has no rank, such as “Good Extra”, and is taken to be a named character.")
        elif tier == "companion":
            self.doubts.append("A companion is read as an extra.")
        return "named" if tier in ("", "elite", "named", "named character", "pc") else "extra"

    def _minions(self) -> dict[str, Any]:
        quality, catalogue = self._quality(), self._catalogue
        group = group_in(self._block.text, self._block.title, quality, self.doubts)
        self._notes += [group.sentence] * bool(group.sentence)
        skills, gear = [], []
        for attack in group.attacks:
            if (item := catalogue.items.get(attack)) and item.is_weapon and not catalogue.skills.get(attack):
                self.doubts.append(f"{quoted(attack)} is read as their weapon, used with {item.used_with}.")
                skills.append(item.used_with)
                gear.append(item.name)
            else:
                skills.append(skill_called(attack, "", catalogue, self._notes, self.doubts))
        carried = catalogue.stunts.get(group.more)
        is_diseased = bare(DISEASE) in map(bare, [group.more, *skills])
        if is_diseased:
            self.doubts.append("Their disease is given their quality as its potency, and the usual period.")
        elif group.more and not carried:
            self._notes.append(f"Their attack carries: {group.more}.")
            self.doubts.append(f"{quoted(group.more)}, after their attack, is kept only as a note.")
        return {
            "tier": "minions",
            "quality": quality,
            "number": group.number,
            "skills": dict.fromkeys(skills, quality),
            "gear": gear,
            "stunts": [Taken(stunt=carried.name)] if carried else [],
            "diseases": [Disease(name=DISEASE, potency=quality)] * is_diseased,
            "aspects": aspects_in(group.aspects, self._names, self.doubts),
        }

    def _single(self) -> dict[str, Any]:
        sections, catalogue, doubts = sections_of(self._block.text), self._catalogue, self.doubts
        figures = figures_of(sections[""], doubts)
        if not figures:
            raise Refused("It has no stress boxes, Fate points or scale.")
        slots = grades_in(figures.pop("armour", ""))
        usual, plus, more = figures.get("consequences", "").partition("+")
        fields = self._figures(figures | {"consequences": usual.strip()})
        skills = skills_in(sections.get("skills", ""), catalogue, self._notes, doubts)
        printed = printed_stunts(sections.get("stunts", ""), doubts)
        stunts = stunts_in(printed, skills, self._name, catalogue, doubts)
        linked = (catalogue.stunts.get(each.stunt) for each in stunts)
        if plus and not any(effect.kind == "slot" for each in linked if each for effect in each.effects):
            doubts.append(
                f"None of its stunts gives the further consequence {quoted(more)}, which is left out."
            )
        outfitter = Outfitter(self._name, skills, printed, catalogue, self._notes, doubts)
        gear = outfitter.gear(sections.get("equipment", ""), slots)
        if notes := one_line(re.sub(BULLET, "", sections.get("notes", ""))):
            self._notes.append(notes)
        for heading in ("aspects",) if self._block.tier == "infinitesimal" else ("skills", "aspects"):
            if not sections.get(heading):
                doubts.append(f"No {heading} were found.")
        aspects, weaknesses = self._weaknesses(aspects_in(sections.get("aspects", ""), self._names, doubts))
        return fields | {
            "tier": self._tier(),
            "quality": self._quality() if self._block.rank else max([1, *skills.values()]),
            "skills": skills,
            "aspects": aspects,
            "stunts": stunts + weaknesses,
            "diseases": diseases_in(f"{sections.get('equipment', '')} . {notes}", skills, doubts),
            "gear": gear,
            "listed": sections.get("advances", ""),
        }

    def _weaknesses(self, aspects: list[AspectSheet]) -> tuple[list[AspectSheet], list[Taken]]:
        """A block lists monstrous weaknesses among its aspects, and the library has them as stunts."""
        kept, taken = [], []
        for aspect in aspects:
            label, _, name = aspect.text.partition(":")
            if bare(label) == bare("Monstrous weakness") and (stunt := self._catalogue.stunts.get(name)):
                taken.append(Taken(stunt=stunt.name))
            else:
                kept.append(aspect)
        return kept, taken

    def _figures(self, figures: dict[str, str]) -> dict[str, Any]:
        found: dict[str, int | None] = {}
        absent = "n/a" if self._block.tier == "infinitesimal" else ""
        for track in ("physical", "composure"):
            found[track] = boxes_in(figures.pop(f"{track} stress", absent), track.title(), self.doubts)
        for label, field in _FIGURES.items():
            found[field] = figure_in(figures.pop(label, ""), label.capitalize(), self.doubts)
        self.doubts += [f"{quoted(f'{label}: {value}')} is left out." for label, value in figures.items()]
        return {field: figure for field, figure in found.items() if figure is not None}

    def _summoning(self) -> str:
        """The sentence near the block that says what it costs to summon this creature."""
        block = self._block
        own = [each for each in block.lore[-1:] if _COST.search(each)]
        named = [
            each for each in self._lore if self._name.casefold() in each.casefold() and _COST.search(each)
        ]
        is_listed = bool(re.search(r"(?i)advances:?\s+summonable", block.text))
        for text in [*own, *reversed(named)]:
            sentence = next(each for each in re.split(r"(?<=\.) ", text) if _COST.search(each))
            is_a_group = bool(re.search(r"(?i)strength in numbers", sentence))
            if is_a_group == block.is_minions and (is_a_group or is_listed):
                return sentence
        return ""

    def _advances(self, listed: str, summoning: str) -> int:
        cost = _COST.search(summoning)
        said = int(cost[2]) + bool(cost[1]) if cost else 0
        if not listed:
            return said
        rest = one_line(listed)
        names = "|".join(
            sorted(
                (re.escape(each.removesuffix("s")) for each in self._catalogue.advances),
                key=len,
                reverse=True,
            )
        )
        advance = re.compile(rf"\b(?:{names})s?\b(?: ?[x\xd7] ?(\d\d?))?", re.I)
        total = sum(int(times or 1) for times in advance.findall(rest))
        if unknown := advance.sub("", rest).strip(" ,"):
            self.doubts.append(f"{quoted(unknown)}, among its advances, is not counted.")
        if said and said != total:
            self.doubts.append(f"Its advances add up to {total}, where the text says {said}.")
        return total
