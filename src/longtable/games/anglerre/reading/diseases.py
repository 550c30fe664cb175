"""The diseases that a block gives among its equipment or in its notes."""

import re
from collections.abc import Mapping
from typing import Any, get_args, get_type_hints

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.shapes import Disease
from longtable.games.anglerre.reading.words import MOST_NAME, RUNG, one_line, quoted

DISEASE = "Disease"

_WRITTEN = re.compile(
    rf"(?:{RUNG} )?\b(?P<name>(?:^|(?<=[).] ))(?:[\w'-]{{1,18}} ){{1,3}}|[\w'-]{{1,18}} )"
    r"\((?P<detail>[^()]{0,80}?)[,; ]*(?i:(?:time )?period): ?(?P<period>[^()]{1,30})\)"
)
_PERIODS = get_args(get_type_hints(Disease)["period"])
_WAYS = re.compile(r"contact|airborne|bitten|bite", re.I)


def diseases_in(text: str, skills: Mapping[str, int], doubts: list[str]) -> list[Disease]:
    """Its potency is as written, or else the creature's skill of that name."""
    diseases = []
    for found in _WRITTEN.finditer(one_line(text)):
        detail = found["detail"]
        name = detail if detail and not _WAYS.search(detail) else found["name"]
        potency = int(found[3]) if found[3] else skills.get(DISEASE)
        if potency is None:
            doubts.append(f"{quoted(name)} has no potency, and is given the least.")
        diseases.append(
            Disease(
                name=name.strip().title()[:MOST_NAME],
                potency=potency or 1,
                airborne="airborne" in detail.lower(),
                period=_period(found["period"], doubts),
            )
        )
    return diseases


def _period(written: str, doubts: list[str]) -> Any:
    unit = re.sub(r"^(?:1|one|an?) ", "", written.strip().lower())
    time = next((each for each in FIGURES.times if each.partition(" ")[2] == unit), "a day")
    shorter = [each for each in _PERIODS if FIGURES.times[each] <= FIGURES.times[time]] or _PERIODS[:1]
    if shorter[-1].partition(" ")[2] != unit:
        doubts.append(f"The period {quoted(written)} is read as {shorter[-1]}.")
    return shorter[-1]
