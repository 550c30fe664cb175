"""The map: where a company may go, supply lines and access zones."""

from collections.abc import Callable, Mapping, Sequence

from longtable.games.divine_tears.content.shapes import Place, Side
from longtable.games.divine_tears.state import DEFENDING, OPEN_GROUND, Company, Order, State

OASIS = "oasis"


def distances(places: Mapping[str, Place], start: str, is_open: Callable[[str], bool]) -> dict[str, int]:
    """How many routes it takes to each place that can be reached through open ones."""
    found, frontier = {start: 0}, [start]
    for here in frontier:
        for there in places[here].routes:
            if there not in found and is_open(there):
                found[there] = found[here] + 1
                frontier.append(there)
    return found


def routes(places: Mapping[str, Place]) -> list[tuple[str, str]]:
    """Each route once, as its two ends."""
    order = list(places)
    return [
        (here, there)
        for index, here in enumerate(order)
        for there in places[here].routes
        if there in order[index:]
    ]


def is_supplied(state: State, company: Company) -> bool:
    """Whether its alliance holds every region on some path from its HQ to it (DT-017)."""
    side = company.side
    return company.at in distances(state.book.places, state.hq(side), lambda at: state.holder(at) == side)


def may_enter(state: State, side: Side, place: str) -> bool:
    return state.book.places[place].camp in ("", side)


def enemies_at(state: State, side: Side, place: str) -> list[Company]:
    """Those that stand there and have not been ordered away, or have been ordered there."""
    return [each for each in state.companies if each.side != side and each.bound_for == place]


def why_stuck(company: Company) -> tuple[str, str] | None:
    """The reason that a company cannot move, and its rule."""
    if not company.has_units:
        return "has no units", "DT-036"
    return ("has been sabotaged", "DT-051") if company.sabotaged else None


def staying(company: Company) -> Order:
    return Order(company.at, company.snowbound or DEFENDING)


def ways_out(state: State, company: Company) -> dict[str, str]:
    """Where a company can be ordered, teleports aside, and by way of which place. The first is to stay."""
    found = {company.at: ""}
    if why_stuck(company):
        return found
    side = company.side
    for there in _exits(state, company):
        if may_enter(state, side, there):
            found[there] = company.at
    is_near = OASIS in found and company.at != OASIS and state.holder(OASIS) == side
    if is_near and not enemies_at(state, side, OASIS):
        for there in state.book.places[OASIS].routes:
            if may_enter(state, side, there):
                found.setdefault(there, OASIS)
    return found


def _order(company: Company, to: str, via: str) -> Order:
    return Order(to, via, via) if via else staying(company)


def orders(state: State, company: Company) -> dict[str, Order]:
    """The order for each of its `ways_out`."""
    return {to: _order(company, to, via) for to, via in ways_out(state, company).items()}


def order_to(state: State, company: Company, to: str) -> Order | None:
    """None if it cannot go there."""
    if to == company.at:
        return staying(company)
    via = ways_out(state, company).get(to)
    return _order(company, to, via) if via else None


def _exits(state: State, company: Company) -> Sequence[str]:
    """After a Blizzard, a company leaves only by an access that it controls (DT-G39)."""
    near = state.book.places[company.at].routes
    if company.snowbound not in ("", DEFENDING):
        return [there for there in near if there == company.snowbound]
    for each in state.companies:
        if each.snowbound and each.at == company.at and each.side != company.side:
            near = tuple(there for there in near if there != each.snowbound)
    return near


def access_zones(state: State, region: str) -> list[str]:
    place = state.book.places[region]
    return [zone for zone in place.zones if zone in place.routes] or list(place.routes)


def zone_users(state: State, region: str, zone: str) -> list[Side]:
    """The alliances that will use a zone, as the orders stand."""
    return [side for used, side in _zones_used(state, region) if used == zone]


def _zones_used(state: State, region: str) -> list[tuple[str, Side]]:
    return [
        ((each.order or staying(each)).zone, each.side)
        for each in state.companies
        if each.bound_for == region
    ]


def landing_zones(state: State, side: Side, region: str) -> list[str]:
    """Where a teleport may come down (DT-G12)."""
    zones, used = access_zones(state, region), _zones_used(state, region)
    barred = [zone for zone, user in used if user != side]
    free = [zone for zone in zones if zone not in barred]
    is_unheld = not any(zone in (DEFENDING, OPEN_GROUND) for zone, _ in used)
    return [*free, *[OPEN_GROUND] * is_unheld] or zones


def zone_name(state: State, zone: str) -> str:
    return "the defender's zone" if zone in (DEFENDING, OPEN_GROUND) else f"the {road(state, zone)} road"


def road(state: State, place: str) -> str:
    return state.place_name(place).removeprefix("The ")
