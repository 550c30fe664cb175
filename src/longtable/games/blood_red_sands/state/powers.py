"""Aspects, and the special powers that Extras, Factions, Twists and Witch Kings are made of."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

Amount = Annotated[int, Meta(ge=0, le=20)]


class Aspect(StrEnum):
    """In the order of the Battle Mat, which is the order in which they take effect."""

    FUSED = "Soul Fused"
    BLESSED = "Blessed"
    FINESSE = "Finesse"
    FORGED = "Soul Forged"
    FORCE = "Force"
    FORTITUDE = "Fortitude"
    REAPER = "Soul Reaper"
    UNLIVING = "Unliving"

    @property
    def is_sorcery(self) -> bool:
        return self in ANY_SORCERY


FUSED, BLESSED, FINESSE, FORGED, FORCE, FORTITUDE, REAPER, UNLIVING = Aspect
STANDARD_ASPECTS = (FORCE, FORTITUDE, FINESSE)
SORCERY_ASPECTS = (FUSED, BLESSED, FORGED, REAPER)
ANY_SORCERY = frozenset(SORCERY_ASPECTS)


class Effect(StrEnum):
    """What a power does. "Its dice" are those of the Component or Trait that has it, or else the player's."""

    # In building
    FREE_SORCERY = "free-sorcery"
    """`amount` of its dice (0 for any number), up to `size`, take one of `aspects` free. `only`: no other."""
    TWO_FOR_ONE = "two-for-one"
    """One discarded die pays for two dice of `aspects` that the player builds together."""
    BARRED_ASPECT = "barred-aspect"
    """The player cannot take `aspects`, and stolen ones do nothing."""
    ADDED_ASPECTS = "added-aspects"
    """The first `amount` of its dice also have `aspects`."""
    MORE_SLOTS = "more-slots"
    """The Component has `amount` more slots."""
    UNLIVING = "unliving"
    """Its dice have no Aspect but Unliving."""
    MORE_DICE = "more-dice"
    """The player begins with `amount` more sets, as far as the Bone Yard has them."""
    MORE_EDGE = "more-edge"
    """The player begins with `amount` more Edge."""

    # In scenes
    TUNNELS = "tunnels"
    """No offer and no call keeps the player's Components out of a scene."""
    FORESIGHT = "foresight"
    """The player wins tied rolls, in Contests and over who is in a scene."""
    INCOME = "income"
    """As each Chapter opens, the player draws the `amount` smallest dice in the Bone Yard."""
    TITHE = "tithe"
    """After each Clash that they fight in, the player discards their `amount` smallest Horde dice."""
    REGROWTH = "regrowth"
    """As each Chapter opens, `amount` Devastated Traits of the Main Component take Horde dice again."""
    DREAD = "dread"
    """The hero gains `amount` Doom after each Clash in which they face this player."""

    # In Clashes
    FORTRESS = "fortress"
    """Where the Component stands, opponents commit only `amount` Components at the start."""
    LEGION = "legion"
    """The player commits `amount` more Components at the start."""
    FRENZY = "frenzy"
    """On the opening roll and on a Refresh, one of its Force dice takes its top face."""
    PACK = "pack"
    """When one of its dice is damaged, another that is Available takes its top face."""
    STUMBLE = "stumble"
    """On the opening roll and on a Refresh, the player rerolls their highest die."""
    RADIANCE = "radiance"
    """Its Blessed dice Advance at their top face. A Reaper that steals one of its dice draws another."""
    MANY_TOTEMS = "many-totems"
    """The player's Soul Fused dice are `size` at most, and any number may be added at once."""
    THIEVING_REAPERS = "thieving-reapers"
    """The player's Soul Reapers steal, and never Refresh."""
    SOUL_WELL = "soul-well"
    """Where the Component stands, a die that the player rerolls with Edge may become a Soul Reaper."""
    SILENCE = "silence"
    """The `aspects` of those who fight against the player do nothing."""
    INTANGIBLE = "intangible"
    """A damage roll only ever Batters its dice."""
    ANGER = "anger"
    """Each die of the Main Component that is Devastated deals the opponent one Force hit."""
    BLOOD_STONE = "blood-stone"
    """The Trait's die shrinks by a size to undo damage that Devastates another of the player's dice."""
    FEAST = "feast"
    """The dice that the player Devastates go to their Horde."""
    DESPAIR = "despair"
    """The player has `amount` tokens of Doom to spend against anyone."""


class Power(Struct, omit_defaults=True, forbid_unknown_fields=True):
    effect: Effect
    amount: Amount = 1
    aspects: list[Aspect] = []
    size: int = 0
    """The largest die that it applies to, or 0 for any."""
    only: bool = False


class Boon(Struct, omit_defaults=True):
    """Powers that a player holds. Those of a Component or a Trait are lost with it."""

    name: str
    says: str
    rule: str
    powers: list[Power]
    component: str = ""
    slot: str = ""
    spent: int = 0
    """Tokens of Doom."""
    price: int | None = None
    """If it is set, the powers do nothing until they are given to a Component, for this many Horde dice."""
    is_renamed: bool = False
    """Its player has given the Trait a name of their own."""

    @property
    def added_aspects(self) -> list[Aspect]:
        return [
            each for power in self.powers if power.effect is Effect.ADDED_ASPECTS for each in power.aspects
        ]

    @property
    def id(self) -> str:
        return self.name

    def __str__(self) -> str:
        return self.name
