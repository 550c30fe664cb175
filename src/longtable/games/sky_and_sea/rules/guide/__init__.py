"""The Guide's tools."""
