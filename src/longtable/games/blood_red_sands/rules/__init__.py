"""The rules, one file for each section of the book. Those here apply both in a Clash and outside one."""
