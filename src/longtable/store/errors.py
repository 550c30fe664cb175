"""The ways the store can fail. In each, nothing has been saved."""

from longtable.engine.errors import Denied, NotOpen


class Conflict(NotOpen):
    """Another writer has already taken this sequence number, change of seat or key at the table."""


class Unavailable(Denied):
    """The database, or a table in it, cannot be read or written."""


class Damaged(Unavailable):
    """The database works, but what it holds of one table or library makes no sense."""
