"""Keeping tables: in a database, and in a file that carries one table elsewhere."""
