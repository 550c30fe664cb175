"""Telling people, through a service such as ntfy, that it is their move."""
