"""The library's skills, stunts and gear by their printed names, and the entries made for those it lacks."""

import re
import textwrap
from typing import Any, TypeVar

from msgspec.structs import replace

from longtable.engine import Entries, Refused
from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.content.shapes import Named, Skill, Stunt
from longtable.games.anglerre.reading.words import MOST_NAME, Names

N = TypeVar("N", bound=Named)

READ = "Read from a stat block."
_MOST_OWNER = 20
_MOST_NAMESAKES = 20


class Catalogue:
    def __init__(self, entries: Entries) -> None:
        self.skills = Names[Skill](entries.of("skill"))
        self.stunts = Names[Stunt](entries.of("stunt"))
        self.items = Names[Item](entries.of("item"))
        self.advances = list(entries.of("advance"))
        self.made: dict[str, dict[str, Any]] = {"skill": {}, "stunt": {}, "item": {}}

    def keep(self, kind: str, names: Names[N], entry: N, owner: str = "") -> N:
        """A new entry, or its like if there is one. If its name is another's, `owner` tells them apart."""
        short = textwrap.wrap(re.split(r" \(|,|(?i: the | of )", owner)[0] or kind, _MOST_OWNER)[0]
        for ending in "", f" ({short})", *(f" ({short} {n})" for n in range(2, _MOST_NAMESAKES)):
            named = replace(entry, name=entry.name[: MOST_NAME - len(ending)].rstrip() + ending)
            if (there := names.get(named.name)) is None:
                names.add(named.name, named)
                self.made[kind][named.name] = named
                return named
            if there == replace(named, name=there.name):
                return there
        raise Refused(f"More than {_MOST_NAMESAKES} different things are called “{entry.name}”.")
