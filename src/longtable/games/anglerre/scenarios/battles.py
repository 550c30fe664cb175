"""The scenarios of battles of constructs and armies."""

from longtable.engine import Scenario
from longtable.games.anglerre.state import State

SCENARIOS: list[Scenario[State]] = []
