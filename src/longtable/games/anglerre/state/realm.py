"""What makes a figure an organization, and the calendar on which they act."""

from msgspec import Struct


class Realm(Struct, kw_only=True, omit_defaults=True):
    pass


class Politics(Struct, kw_only=True, omit_defaults=True):
    pass
