"""Putting any entry to the test: in whatever plays it, or else in the place of one of its kind."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice

from msgspec import Struct

from longtable.engine import Refused
from longtable.kit.references import Key, Plain, renamed
from longtable.kit.variants import by_key, family, file_of
from longtable.library.library import Library

MOST_TRIALS = 12


class Trial(Struct):
    label: str
    scenario: str
    rules: dict[str, str]


def trials_of(game_id: str, library: Library, key: Key) -> list[Trial]:
    content, kinds = library.content, library.kinds
    known = by_key(content, library.entries)
    playable = [each for each in known if kinds[each[0]].played_in]
    roots = [key] if key in playable else sorted(playable, key=lambda each: each not in library.own)
    families = [family(content, known, root) for root in roots]
    having = ((_name(members), members) for members in families if key in members)
    swapped = (_swaps(library, members, family(content, known, key)) for members in families)
    found = []
    for label, members in islice(chain(having, *swapped), MOST_TRIALS):
        kind = kinds[next(iter(members))[0]]
        found.append(Trial(label, kind.played_in or "", {kind.id: file_of(game_id, content, members)}))
    if not found:
        raise Refused(f"Nothing that can be played has any {kinds[key[0]].title.lower()} in it yet.")
    return found


def _name(members: Mapping[Key, Plain]) -> str:
    return str(next(iter(members.values()))["name"])


def _swaps(
    library: Library, members: Mapping[Key, Plain], newcomer: Mapping[Key, Plain]
) -> Iterator[tuple[str, dict[Key, Plain]]]:
    """A family that lacks an entry, with that in the place of each of its kind in turn."""
    key, name = next(iter(newcomer)), _name(newcomer)
    for old in [] if key in members else [each for each in members if each[0] == key[0]]:
        rest = {k: renamed(e, library.kinds[k[0]], {old: name}) for k, e in members.items() if k != old}
        yield f"{_name(members)}, with {name} for {members[old]['name']}", {**rest, **newcomer}
