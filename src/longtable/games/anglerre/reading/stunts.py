"""A block's stunts: linked to the library's by name, or else kept as their text."""

import re
from collections.abc import Collection, Iterator, Mapping

from longtable.games.anglerre.content.creatures import venom
from longtable.games.anglerre.content.shapes import Stunt, Taken
from longtable.games.anglerre.reading.catalogue import Catalogue
from longtable.games.anglerre.reading.words import (
    BULLET,
    MOST_ABOUT,
    MOST_NAME,
    MOST_WORDING,
    RUNG,
    WORDS,
    bare,
    fitted,
    one_line,
    quoted,
)
from longtable.kit import count, upper_first

IMPORTED = "Imported"

_NAME = re.compile(
    r"(?P<name>[^:(*]{1,60}?)\**(?: ?\((?P<choice>[^()]{1,80})\))?(?: ?[x\xd7] ?(?P<times>\d))?\**"
    r"(?: [\u2013\u2014-] (?P<called>[^:]{1,60}))? ?(?::|$)(?P<text>.*)",
    re.I,
)
_NAME_IN_RUN = re.compile(
    r"\s(?=[A-Z][\w\u2019'-]*(?: (?:[A-Z&/][\w\u2019'-]*|of|the|to|as|a|in|for|than|with|and)){0,5}"
    r"(?: \([^()]{1,40}\))?(?: x ?\d)?: )"
)
_RUNS_ON = re.compile(r"(?<=[a-z] )(?:All stunts\b|(?:[A-Z][a-z]+ ){1,2}[A-Z][a-z]+: [a-z]).*")
_TOLD_IN_TEXT = {
    "Gargantuan": re.compile(r"outnumbered when facing (\d)", re.I),
    "Extreme Conditions": re.compile(r"against (\w+?)[- ]?based", re.I),
}
"""Where a stunt's choice is to be found, if it is not in brackets."""
_DAMAGE = re.compile(r"\+(\d) damage", re.I)


def printed_stunts(text: str, doubts: list[str]) -> list[str]:
    text = one_line(text)
    if not text or re.search(BULLET, text):
        return [each for each in map(str.strip, re.split(BULLET, text)) if each]
    doubts.append("Its stunts have no bullets, and are parted before each name and colon.")
    parts: list[str] = []
    for part in _NAME_IN_RUN.split(text):
        if parts and ":" not in parts[-1]:
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def stunts_in(
    printed: list[str], skills: Mapping[str, int], owner: str, catalogue: Catalogue, doubts: list[str]
) -> list[Taken]:
    taken = []
    for each in printed:
        parts = _NAME.fullmatch(each)
        if not parts or not bare(parts["name"]):
            doubts.append(f"{quoted(each)} has no name, and is left out of its stunts.")
            continue
        name, text = parts["name"], parts["text"].strip()
        printed_choice = parts["choice"] or parts["called"] or ""
        stunt, choice = next(_meanings(name, printed_choice, skills, catalogue), (None, printed_choice))
        if stunt is None or (stunt.group == IMPORTED and not stunt.effects):
            stunt = _text_only(name, text, owner, catalogue, doubts)
        elif bare(stunt.name) not in (bare(name), bare(f"{name} {printed_choice}")):
            doubts.append(f"The stunt {quoted(name)} is read as {stunt.name}.")
        if not (stunt.effects or stunt.workings):
            doubts.append(f"The stunt {stunt.name} is text only, for the table to play.")
        choice = _choice(stunt, choice, text, skills, doubts)
        times = _times(stunt, int(parts["times"] or 1), doubts)
        _compare_damage(stunt, text, skills, doubts)
        taken += [Taken(stunt=stunt.name, choice=fitted(choice, MOST_WORDING, doubts))] * times
        if run_on := _RUNS_ON.search(text):
            doubts.append(f"{quoted(run_on[0])} has no bullet, and is not read as a stunt of its own.")
    return taken


def _meanings(
    name: str, choice: str, skills: Collection[str], catalogue: Catalogue
) -> Iterator[tuple[Stunt, str]]:
    """The library's stunts that it may be, the likeliest first, each with its choice."""
    elements = {found[1]: each for each in skills if (found := re.fullmatch(r"Elements \((.+)\)", each))}
    tries = [(f"{name} ({choice})", "")] * bool(choice)
    tries += [*((f"{name} ({skill})", choice) for skill in skills), (name, choice)]
    for element, skill in elements.items():
        words = re.compile(f"{re.escape(element)}|{re.escape(WORDS.elements.get(element, element))}", re.I)
        tries += [(words.sub(general, name), skill) for general in ("Element", "Elemental", "")]
    for printed, chosen in tries:
        if (stunt := catalogue.stunts.get(printed)) and ("(" in printed) <= ("(" in stunt.name):
            yield stunt, chosen


def _text_only(name: str, text: str, owner: str, catalogue: Catalogue, doubts: list[str]) -> Stunt:
    name = fitted(name.title() if name.islower() or name.isupper() else name, MOST_NAME, doubts)
    about = fitted(upper_first(text), MOST_ABOUT - 1, doubts)
    about += "." * (about[-1:] not in ".!?…")
    return catalogue.keep(
        "stunt", catalogue.stunts, Stunt(name=name, about=about, group=IMPORTED, origin="general"), owner
    )


def _choice(stunt: Stunt, choice: str, text: str, skills: Collection[str], doubts: list[str]) -> str:
    if stunt.name in _TOLD_IN_TEXT and (told := _TOLD_IN_TEXT[stunt.name].search(text)):
        return told[1].lower()
    if stunt.choice == "poison":
        potency, usual = re.search(RUNG, text), venom("").potency
        if choice or (potency and int(potency[3]) != usual):
            doubts.append(
                f"Its poison is the usual one, of potency {usual}, and not {quoted(choice or text)}."
            )
        return ""
    if stunt.choice == "skill":
        meant = [each for each in skills if choice and bare(choice) in bare(each)]
        if not meant and (best := next(iter(skills), "")):
            doubts.append(f"{stunt.name} names none of its skills, and is given its best: {best}.")
            return best
        return meant[0] if meant else choice
    if stunt.choice == "element" and stunt.group == "Elements":
        own = [each for each in skills if each.startswith(stunt.group) and bare(choice) in bare(each)]
        if own and not choice:
            doubts.append(f"{stunt.name} names no element, and is given {own[0]}.")
        choice = own[0] if own else choice
    if stunt.choice in ("weapon", "armour", "aspect") and not choice:
        doubts.append(f"{stunt.name} needs its {stunt.choice} chosen. Do that in the editor.")
    return choice


def _times(stunt: Stunt, times: int, doubts: list[str]) -> int:
    most = (stunt.most or times) if stunt.repeats else 1
    if times > most:
        doubts.append(f"{stunt.name} is taken {count(most, 'time')}, where the block has it {times} times.")
    return max(min(times, most), 1)


def _compare_damage(stunt: Stunt, text: str, skills: Mapping[str, int], doubts: list[str]) -> None:
    """A natural weapon adds the rating of its attack, whatever the block says that it adds."""
    damage = next((each for each in stunt.effects if each.kind == "damage"), None)
    if damage and (printed := _DAMAGE.match(text)):
        limbs = [skills[name] for each in stunt.effects for name in each.skills if name in skills]
        gives = max(limbs, default=skills.get(damage.use, 0)) if damage.use else damage.amount
        if gives != int(printed[1]):
            doubts.append(
                f"By the rules its {stunt.name} gives +{gives} damage, where the block has +{printed[1]}."
            )
