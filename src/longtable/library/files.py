"""Whole files of entries, out of a library and in from a disk."""

from pathlib import Path

from longtable.engine import Kind, Refused
from longtable.engine.errors import Denied, Malformed
from longtable.engine.game import AnyGame
from longtable.kit import listed
from longtable.kit.entry_files import decoded, read_file
from longtable.kit.references import plain
from longtable.kit.writing import to_toml
from longtable.library.library import Library, kept

MOST_FILE_BYTES = 1024 * 1024
MOST_BOOK_BYTES = 64 * 1024 * 1024


class FileTooLarge(Denied):
    def __init__(self, name: str, most: int) -> None:
        super().__init__(f"{name or 'That file'} is too large: the most is {most // 1024**2} MiB.")


def most_bytes(game: AnyGame) -> int:
    """A game that has a reader may be given a whole book."""
    return MOST_BOOK_BYTES if game.reader else MOST_FILE_BYTES


def bytes_of(file: Path, most: int = MOST_FILE_BYTES) -> bytes:
    if file.is_dir():
        raise Malformed(f"{file} is a folder. Give one file.")
    with file.open("rb") as opened:
        data = opened.read(most + 1)
    if len(data) > most:
        raise FileTooLarge(str(file), most)
    return data


def exported(
    game_id: str, library: Library, kind: str | None, name: str | None, *, built_in: bool = False
) -> str:
    """One entry, all of a kind, or the whole library, with what they need."""
    if name is not None:
        if kind is None:
            raise Malformed("Give the entry's kind as well as its name.")
        return to_toml(game_id, library.gathered([library.find(library.kind(kind), name)]))
    kinds = library.kinds if kind is None else [library.kind(kind).id]
    keys = library.everything if built_in else library.own
    entries = library.gathered(key for each in kinds for key in keys if key[0] == each)
    if kind is None:  # Also what an older or newer game has left: unknown kinds, and namesakes.
        named = set(library.own.values())
        entries += [(row.kind, row.entry) for row in library.rows if row.id not in named]
    return to_toml(game_id, entries)


def to_play(game_id: str, library: Library, file: Path) -> tuple[Kind, str]:
    """A file's last entry that can be played, as text that also has all it needs from the library."""
    content = library.content
    drafts = read_file(decoded(bytes_of(file)), content.kinds, library.entries, game_id, str(file)).drafts
    for draft in reversed(drafts):
        if draft.kind.played_in:
            together = Library(content, [kept(each.kind, plain(each.entry)) for each in drafts], library)
            return draft.kind, to_toml(game_id, together.gathered([draft.key]))
    headings = listed((f"[[{kind.id}]]" for kind in content.kinds if kind.played_in), "or")
    raise Refused(f"{file}: This file has nothing to play. Add an entry under {headings}.")
