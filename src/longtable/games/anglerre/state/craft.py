"""What makes a figure a construct or a unit."""

from msgspec import Struct


class Craft(Struct, kw_only=True, omit_defaults=True):
    pass
