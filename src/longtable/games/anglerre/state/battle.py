"""A battle of constructs or armies that is under way."""

from msgspec import Struct


class Battle(Struct, kw_only=True, omit_defaults=True):
    pass
