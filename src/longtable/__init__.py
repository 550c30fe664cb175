"""Longtable: a game table that knows the rules. Games are written against `longtable.engine`."""
