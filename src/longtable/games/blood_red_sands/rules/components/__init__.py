"""Components, and the dice that they are built from (the book's Chapter II)."""
