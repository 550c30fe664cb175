"""What a table turns down besides moves."""

from longtable.engine.errors import Denied, NotOpen


class TooLarge(Denied):
    """Over a limit, which the message names."""


class Archived(NotOpen):
    """Nothing is played at a table until it is reopened."""
