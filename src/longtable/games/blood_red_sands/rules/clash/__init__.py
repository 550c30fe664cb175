"""The Clash, from its trigger to its aftermath (the book's Chapter VI)."""
