"""What a table turns down besides moves."""

from longtable.engine.errors import Denied


class TooLarge(Denied):
    """Over a limit, which the message names."""
