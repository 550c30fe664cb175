"""The former name of `ongoing`."""

from importlib import import_module
from typing import TYPE_CHECKING

_MOVED_TO = "longtable.games.anglerre.rules.magic.ongoing"

if TYPE_CHECKING:
    from longtable.games.anglerre.rules.magic.ongoing import *  # noqa: F403
else:

    def __getattr__(name):
        return getattr(import_module(_MOVED_TO), name)

    import_module(_MOVED_TO)
