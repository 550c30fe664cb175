"""An entry with some of what it needs changed, as a file that a table can play."""

from collections.abc import Mapping

from longtable.engine import Content, Entries
from longtable.kit.references import Key, Plain, key_of, needs, plain
from longtable.kit.writing import to_toml


def by_key(content: Content, entries: Entries) -> dict[Key, object]:
    return {key_of(k.id, name): each for k in content.kinds for name, each in entries.of(k.id).items()}


def family(content: Content, known: Mapping[Key, object], root: Key) -> dict[Key, Plain]:
    """An entry and all that it needs, the nearest first."""
    kinds = {kind.id: kind for kind in content.kinds}
    found, waiting = {}, [root]
    for key in waiting:
        if key in known and key not in found:
            found[key] = plain(known[key])
            waiting += needs(found[key], kinds[key[0]])
    return found


def file_of(game_id: str, content: Content, members: Mapping[Key, Plain]) -> str:
    """A family as TOML that ends with its root. What the game comes with is left out, if it can be."""
    kinds, built_in = {kind.id: kind for kind in content.kinds}, by_key(content, content.built_in)
    written = [key for key, each in members.items() if key not in built_in or plain(built_in[key]) != each]
    wanted = {key: needs(each, kinds[key[0]]) for key, each in members.items()}
    for changed in written:  # A built-in entry would go on naming the original.
        written += [key for key in members if changed in wanted[key] and key not in written]
    root, *rest = members
    order = [*(key for key in reversed(rest) if key in written), root]
    return to_toml(game_id, [(key[0], members[key]) for key in order])
