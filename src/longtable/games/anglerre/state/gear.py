"""What a figure carries, and the poisons that may be on it."""

from typing import Literal

from msgspec import Struct

from longtable.games.anglerre.content.items import Item, LimitationKind


class Poison(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    kind: Literal["damaging", "slow", "exotic", "airborne", "contact"]
    """The last two are diseases."""
    potency: int
    subtlety: int = 0
    by: str = ""
    extra: int = 0
    is_relentless: bool = False
    visions: int = 1
    period: str = "a day"


class Gear(Struct, kw_only=True, omit_defaults=True):
    item: Item
    is_ready: bool = False
    used: int = 0
    is_broken: bool = False
    is_empty: bool = False
    is_spent: bool = False
    """Its last shot has been called, so that nothing but new ammunition will do."""
    is_drained: bool = False
    """Its charges have run out."""
    dropped: int | None = None
    """The shifts of the manoeuvre that knocked it away."""
    quality_lost: int = 0
    neglect: int = 0
    works_until: int = 0
    """When it breaks again, after a thump."""
    for_the_session: bool = False
    plain: Item | None = None
    """What it goes back to when the game session ends."""
    secret: Item | None = None
    """What it really is. Only the Story Teller knows."""
    is_resting: bool = False
    """Its powers are gone until the scene ends."""
    recharges_at: int = 0
    balks: list[LimitationKind] = []
    """What its carrier has yet to overcome."""
    yields_to: list[str] = []
    """The figures that have overcome it."""
    strain: int = 0
    """Its Composure stress."""
    wear: int = 0
    """Its Physical stress."""
    lender: str = ""
    shelved: list[str] = []
    """The stunts in its Spell Slots that came from its owner's sheet."""
    is_primed: bool = True
    trigger: Literal["", "jolted", "fumbled"] = ""
    """What has just happened to its Hair Trigger."""
    poison: Poison | None = None

    @property
    def id(self) -> str:
        return self.item.name


class Plans(Struct, frozen=True):
    item: Item
    time: str
    """To build it, once it is paid for. What a seller has ready takes none."""

    @property
    def id(self) -> str:
        return self.item.name
