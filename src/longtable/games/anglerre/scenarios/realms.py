"""The scenarios of organizations."""

from longtable.engine import Scenario
from longtable.games.anglerre.state import State

SCENARIOS: list[Scenario[State]] = []
