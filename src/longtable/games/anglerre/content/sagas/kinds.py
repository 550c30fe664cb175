"""The kinds of library entry for whole campaigns."""

from longtable.engine import Kind

KINDS: list[Kind] = []
FILES: list[str] = []
"""Its built-in entries, in the order in which they are read."""
