"""What a campaign keeps beyond its heroes."""

from msgspec import Struct


class Saga(Struct, kw_only=True, omit_defaults=True):
    pass
