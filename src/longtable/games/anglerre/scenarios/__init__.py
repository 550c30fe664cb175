"""The ways to play, from the smallest to the largest, and then those of one's own making."""

from longtable.games.anglerre.scenarios import battles, conflicts, realms, sagas

*_READY, _ENCOUNTER, _OPEN = conflicts.SCENARIOS
SCENARIOS = [*_READY, *battles.SCENARIOS, *realms.SCENARIOS, *sagas.SCENARIOS, _ENCOUNTER, _OPEN]
