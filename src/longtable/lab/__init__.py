"""Playing games in bulk: the simulator and the conformance check."""
