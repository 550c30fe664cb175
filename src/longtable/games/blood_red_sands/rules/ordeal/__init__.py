"""An Ordeal, from the rolling of its elements to the hero's growth."""
