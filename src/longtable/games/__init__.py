"""The games that ship with Longtable, each found through the `longtable.games` entry point."""
