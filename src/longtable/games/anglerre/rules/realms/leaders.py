"""Who leads an organization, what that lets it reach, and whose action it is."""

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.realms import charter
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE


class Leader(Struct, frozen=True):
    """A figure, a named leader who is not on the table, or the council of one that has neither."""

    id: str
    label: str
    seat: SeatId
    leadership: int
    is_delegated: bool = False
    figure: Figure | None = None


def on_the_table(state: State, org: Figure) -> list[Figure]:
    return [each for each in map(state.here, org.as_realm.leaders) if each]


def heroes(state: State, org: Figure) -> list[Figure]:
    return [each for each in on_the_table(state, org) if each.is_hero]


def named(state: State, org: Figure) -> list[Leader]:
    figures = [
        Leader(each.id, each.label, each.runner, sheet.rating(each, "Leadership"), each.is_delegated, each)
        for each in on_the_table(state, org)
    ]
    notables = [
        Leader(f"{org.id}-{n}", each.name, org.runner, each.leadership, org.is_delegated)
        for n, each in enumerate(org.as_realm.notables)
    ]
    return figures + notables


def council(org: Figure) -> Leader:
    return Leader(org.id, "Its council", org.runner, 0, org.is_delegated)


def find(state: State, org: Figure, leader_id: str) -> Leader:
    return next((each for each in named(state, org) if each.id == leader_id), council(org))


def stood_down(org: Figure, leader_id: str) -> str:
    """Among the busy, it leaves a leader free to act for another organization."""
    return f"{leader_id} for {org.id}"


def _is_free(state: State, org: Figure, leader_id: str) -> bool:
    busy = state.politics.busy
    return not (leader_id in busy or stood_down(org, leader_id) in busy)


def free(state: State, org: Figure) -> list[Leader]:
    """Those who have yet to act this week. With none, it still has its one action."""
    left = [each for each in named(state, org) if _is_free(state, org, each.id)]
    return left or [council(org)] * (org.id not in state.politics.busy)


def can_act(state: State, org: Figure) -> bool:
    return org.id not in state.politics.busy or bool(free(state, org))


def hand_to(org: Figure, leader: Leader) -> None:
    """Whoever last acted for it spends its Fate points and takes its hits."""
    org.seat, org.by_bot = leader.seat, leader.is_delegated


def appoint(org: Figure, figures: list[Figure]) -> None:
    """Its leaders learn its secrets."""
    org.as_realm.leaders = [each.id for each in figures]
    if figures:
        org.seat, org.is_hero = figures[0].seat, figures[0].is_hero
    seats = {each.seat for each in figures} - {REFEREE}
    for aspect in org.aspects:
        aspect.known = None if aspect.known is None else sorted({*aspect.known, *seats})


def reach(state: State, org: Figure) -> int:
    return REALMS.led_reach if org.as_realm.notables or on_the_table(state, org) else REALMS.reach


def _scales(org: Figure) -> list[int]:
    holding = org.as_realm.holding
    return [org.scale, org.scale + sum(each.larger for each in holding.qualities)] if holding else [org.scale]


def within_reach(state: State, org: Figure) -> list[Figure]:
    """The others that it can have dealings with, those of the other side first."""
    most, own = reach(state, org), _scales(org)
    found = [
        other
        for other in charter.standing(state)
        if other is not org and any(abs(a - b) <= most for b in _scales(other) for a in own)
    ]
    return sorted(found, key=lambda other: other.is_hero == org.is_hero)


def fronts(org: Figure, target: Figure) -> list[str]:
    """Where it can get at another: wherever both reach, or else at that one's headquarters."""
    theirs = target.as_realm.regions
    return [each for each in theirs if each in org.as_realm.regions] or theirs[:1]
