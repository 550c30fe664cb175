"""The book's numbers for battles."""

from msgspec import Struct

from longtable.games.anglerre.content.figures import PACKAGE
from longtable.kit import load_content

SEE_BATTLE, MINDLINK, MASS_EFFECT, WATERSPOUT, RUIN = (
    "See Battle",
    "Mindlink",
    "Mass Effect",
    "Waterspout",
    "Ruin",
)


class Warfare(Struct, frozen=True):
    alert: int
    ambushed: int
    """On the detection of one that lies in wait."""
    divined: int
    great_weapon: int
    """The rating from which a weapon stands out to Battlefield Divination."""
    ambush: int
    grappled: int
    position: int
    full_defence: int
    """On its own attacks."""
    repel: int
    repelling: int
    land_escape: int
    hit_and_run: int
    """The zones that it must move."""
    gig_boxes: tuple[int, int]
    """Of a boarding gig and of an assault gig."""
    scales_up: int
    heads: dict[int, int]
    """The fewest troops that make each scale."""
    see_battle: int
    most_fog: int
    last_exchange: int
    """Where only bots play."""
    granted: dict[str, list[str]]


WARFARE = load_content(PACKAGE, "battles/figures", Warfare)


def scale_of(heads: int) -> int:
    return max((scale for scale, fewest in WARFARE.heads.items() if heads >= fewest), default=0)
