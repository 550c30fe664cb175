"""The rules, one file to a part of the book's page. The Guide's own are in `guide`."""
