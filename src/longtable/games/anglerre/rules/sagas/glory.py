"""The former name of `epic_spin`."""

from importlib import import_module
from typing import TYPE_CHECKING

_MOVED_TO = "longtable.games.anglerre.rules.sagas.epic_spin"

if TYPE_CHECKING:
    from longtable.games.anglerre.rules.sagas.epic_spin import *  # noqa: F403
else:

    def __getattr__(name):
        return getattr(import_module(_MOVED_TO), name)

    import_module(_MOVED_TO)
