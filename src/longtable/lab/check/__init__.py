"""The conformance check: random play that holds any game to what the engine promises its players.

A `Walk` plays one `Trial` in place. An `Audit` follows it move by move as a live table would, and the
other modules each hold one kind of check.
"""

from longtable.lab.check.faults import Check, Failure
from longtable.lab.check.run import Report, check_scenario, usual_games

__all__ = ["Check", "Failure", "Report", "check_scenario", "usual_games"]
