"""A block's skills: rows of names under a rating, with nothing between one name and the next."""

import re
from collections.abc import Iterator
from typing import Literal

from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.shapes import Skill
from longtable.games.anglerre.reading.catalogue import READ, Catalogue
from longtable.games.anglerre.reading.words import MOST_NAME, RATINGS, RUNG, WORDS, bare, fitted, quoted

_WORD = re.compile(r"\([^()]{0,80}\)|[^\s(,;]+")
_SPACED_OUT = re.compile(r"\b[^\W\d]{1,2}(?: [^\W\d]\b){4,}")
_MOST_WORDS = 4
_PLAIN = {
    name for name, skill in CONTENT.built_in.of("skill").items() if not (skill.power or skill.counts_as)
}


def skills_in(text: str, catalogue: Catalogue, notes: list[str], doubts: list[str]) -> dict[str, int]:
    skills: dict[str, int] = {}
    _, *rows = re.split(RUNG, text)
    for word, sign, figure, names in zip(rows[::4], rows[1::4], rows[2::4], rows[3::4], strict=True):
        rating = int(sign + figure)
        if RATINGS.get(word.lower()) != rating:
            doubts.append(f"{word} is not {rating:+} on the ladder. The figure is used.")
        for printed, detail in _names(names, catalogue):
            name = skill_called(printed, detail, catalogue, notes, doubts)
            if name in skills:
                doubts.append(f"{name} is listed twice. The first rating is used.")
            skills.setdefault(name, rating)
    return skills


def _names(row: str, catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    """Each with what follows it in brackets."""
    words = _WORD.findall(_SPACED_OUT.sub(lambda found: found[0].replace(" ", ""), row))
    at = 0
    while at < len(words):
        end = _end_of_name(words, at, catalogue)
        has_detail = end < len(words) and words[end].startswith("(")
        if bare(name := " ".join(words[at:end])):
            yield name, words[end].strip("( )") if has_detail else ""
        at = end + has_detail


def _end_of_name(words: list[str], at: int, catalogue: Catalogue) -> int:
    """The longest name that the game knows, or else one word, and then whatever cannot stand alone."""
    ends = range(min(at + _MOST_WORDS, len(words)), at, -1)
    plain = (end for end in ends if not any(word.startswith("(") for word in words[at:end]))
    end = next((end for end in plain if catalogue.skills.get(" ".join(words[at:end]))), at + 1)
    while end < len(words) and not words[end].startswith("("):
        pair = [word.lower() for word in words[end - 1 : end + 1]]
        is_second = pair[1] in WORDS.skills.seconds and " ".join(words[at:end]) not in _PLAIN
        if not (is_second or set(pair) & set(WORDS.links)):
            break
        end += 1
    return end


def natural_attack(name: str) -> Literal["", "Fists", "Ranged Weapons"]:
    last = bare(name.split()[-1]) if name.split() else ""
    return next((skill for skill, words in WORDS.attacks.items() if last in map(bare, words)), "")


def skill_called(printed: str, detail: str, catalogue: Catalogue, notes: list[str], doubts: list[str]) -> str:
    """The library's name for it. One that it lacks is made."""
    skills = catalogue.skills
    if detail and (whole := skills.get(f"{printed} ({detail})")):
        return whole.name
    if bare(printed) in map(bare, WORDS.attacks) and natural_attack(detail):
        printed, detail = detail, ""
    first, *rest = printed.split()
    skill = skills.get(printed) or skills.get(f"Elements ({printed})")
    if not skill and rest and rest[0].lower() == "of" and (skill := skills.get(first)):
        notes.append(f"{printed}.")
    if not skill:
        name = fitted(
            printed if printed[0].isupper() and not printed.isupper() else printed.title(), MOST_NAME, doubts
        )
        skill = catalogue.keep("skill", skills, Skill(name=name, about=READ, counts_as=natural_attack(name)))
    if skill.about == READ:
        what = f"a natural attack, like {skill.counts_as}" if skill.counts_as else "which no rule calls for"
        doubts.append(f"{skill.name} is not one of the game's skills. It is a skill of your library, {what}.")
    elif bare(skill.name) != bare(printed):
        doubts.append(f"The skill {quoted(printed)} is read as {skill.name}.")
    if detail:
        notes.append(f"{skill.name} ({detail}).")
        doubts.append(f"{quoted(detail)}, after {skill.name}, is kept only as a note.")
    return skill.name
