"""The kinds of library entry for whole campaigns."""

from longtable.engine import Entries, Kind, Refused
from longtable.games.anglerre.content.sagas.shapes import Location
from longtable.kit import listed


def _check(location: Location, entries: Entries) -> None:
    if len({each.name for each in location.challenges}) < len(location.challenges):
        raise Refused("Two challenges have the same name. Rename one.")


def _summary(location: Location, entries: Entries) -> str:
    return (
        f"{location.about} {listed(f'{each.name} {each.rating:+}' for each in location.challenges)}.".lstrip()
    )


KINDS: list[Kind] = [
    Kind(id="location", title="Location", plural="Locations", shape=Location, check=_check, summary=_summary)
]
FILES: list[str] = ["occupations", "locations", "tale_cast"]
"""Its built-in entries, in the order in which they are read."""
