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
    found = []
    for who in org.as_realm.leaders:
        if leader := state.here(who):
            found.append(leader)
    return found


def heroes(state: State, org: Figure) -> list[Figure]:
    found = on_the_table(state, org)
    return found and [each for each in found if each.is_hero]


def _notables_id(org: Figure, number: int) -> str:
    return f"{org.id}-{number}"


def named(state: State, org: Figure) -> list[Leader]:
    found = []
    for each in on_the_table(state, org):
        leadership = sheet.rating(each, "Leadership")
        found.append(Leader(each.id, each.label, each.runner, leadership, each.is_delegated, each))
    for n, notable in enumerate(org.as_realm.notables):
        found.append(
            Leader(_notables_id(org, n), notable.name, org.runner, notable.leadership, org.is_delegated)
        )
    return found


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
    if org.id not in state.politics.busy:
        return True
    for who in org.as_realm.leaders:
        if _is_free(state, org, who) and state.here(who):
            return True
    return any(_is_free(state, org, _notables_id(org, n)) for n in range(len(org.as_realm.notables)))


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


def _scales(org: Figure) -> tuple[int, int]:
    """Its own, and that of its holding."""
    larger = 0
    for each in org.as_realm.holding.qualities if org.as_realm.holding else ():
        larger += each.larger
    return org.scale, org.scale + larger


def _is_in_scale(one: Figure, other: Figure, most: int) -> bool:
    return abs(one.scale - other.scale) <= most or any(
        abs(mine - theirs) <= most for mine in _scales(one) for theirs in _scales(other)
    )


def within_reach(state: State, org: Figure) -> list[Figure]:
    """The others that it can have dealings with, those of the other side first."""
    most = reach(state, org)
    rivals: list[Figure] = []
    allies: list[Figure] = []
    for other in charter.standing(state):
        if other is not org and _is_in_scale(org, other, most):
            (allies if other.is_hero == org.is_hero else rivals).append(other)
    return rivals + allies


def fronts(org: Figure, target: Figure) -> list[str]:
    """Where it can get at another: wherever both reach, or else at that one's headquarters."""
    theirs = target.as_realm.regions
    return [each for each in theirs if each in org.as_realm.regions] or theirs[:1]
