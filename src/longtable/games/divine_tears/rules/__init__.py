"""The rules, a file for each section of the book, and the organiser's tools."""
