"""Which battles the orders lead to: Crossroads on the routes, then at the access zones, then the regions."""

from collections.abc import Iterator, Sequence

from longtable.engine import Form, Pick, Play
from longtable.games.divine_tears.content.shapes import CROSSROADS, Mission, Side
from longtable.games.divine_tears.rules import geography, weather
from longtable.games.divine_tears.rules.steps import CompanyQuestion
from longtable.games.divine_tears.state import DEFENDING, Battle, Company, Force, Order, Progress, Spot, State
from longtable.kit import listed


def marching(state: State) -> list[tuple[Company, Order]]:
    """The companies that can still come to a fight this week."""
    return [(c, c.order) for c in state.companies if c.order and not c.order.turned_back and c.has_units]


def bound_for(state: State, region: str) -> list[Company]:
    return [company for company, order in marching(state) if order.to == region]


def are_opposed(companies: Sequence[Company]) -> bool:
    for company in companies:
        if company.side != companies[0].side:
            return True
    return False


def is_waiting(state: State, region: str) -> bool:
    """Whether a company that is bound for a region has yet to finish a Crossroads battle."""
    unfinished = [each for each in state.battles if each.is_crossroads and each.progress is not Progress.DONE]
    held_up = [company for battle in unfinished for force in battle.forces for company in force.companies]
    return any(state.company(each).bound_for == region for each in held_up)


def call_battles(play: Play[State]) -> None:
    """Call every battle whose companies are now known. The others wait only for their own Crossroads."""
    state = play.state
    for site, title, companies in _clashes(state):
        if site not in [battle.site for battle in state.battles]:
            if len(site) == 1:
                call(play, site[0], site, title, companies, _defender(state, site[0], companies))
            else:
                call(play, CROSSROADS, site, title, companies, "")


def _clashes(state: State) -> Iterator[tuple[list[str], str, list[Company]]]:
    """Lazily, as each battle that is called changes what must wait."""
    routes: dict[tuple[str, str], list[Company]] = {}
    arriving: dict[str, list[Company]] = {}
    entering: dict[str, dict[str, list[Company]]] = {}
    for company, order in marching(state):
        arriving.setdefault(order.to, []).append(company)
        if order.zone != DEFENDING:
            entering.setdefault(order.to, {}).setdefault(order.zone, []).append(company)
        if order.via:
            ends = (order.via, order.to) if order.via < order.to else (order.to, order.via)
            routes.setdefault(ends, []).append(company)
    for ends, companies in routes.items():
        if are_opposed(companies):
            yield list(ends), f"Crossroads between {listed(map(state.place_name, ends))}", companies
    contested = [place for place in state.book.places if place in arriving and are_opposed(arriving[place])]
    for region in contested:
        for zone, companies in entering.get(region, {}).items():
            if are_opposed(companies) and not is_waiting(state, region):
                yield [region, "zone", zone], f"Crossroads outside {state.place_name(region)}", companies
    for region in contested:
        if not is_waiting(state, region):
            yield [region], state.place_name(region), arriving[region]


def strike_out(play: Play[State], battles: Sequence[Battle]) -> None:
    """Undo some battles, the latest first, so that they can be called afresh."""
    state = play.state
    for battle in reversed(battles):
        state.battles.remove(battle)
        for force in battle.forces:
            for company_id, units in force.rosters.items():
                state.company(company_id).units = units
            for company in map(state.company, force.companies if battle.is_crossroads else ()):
                assert company.order is not None
                company.order.turned_back = False
        play.say(f"{battle.title} is struck out, with any losses and experience.", rule="DT-H01")


def sequels(state: State, battle: Battle) -> list[Battle]:
    """Those that waited for a battle: at or outside the regions that its companies were bound for."""
    orders = [state.company(each).order for force in battle.forces for each in force.companies]
    regions = [order.to for order in orders if order]
    return [each for each in state.battles if each.sitting > battle.sitting and each.site[0] in regions]


def _defender(state: State, region: str, companies: Sequence[Company]) -> Side:
    """There is never more than one (DT-061)."""
    stayed = [each.side for each in companies if each.order and each.order.zone == DEFENDING]
    return max(stayed, key=lambda side: side == state.holder(region), default="")


def call(
    play: Play[State],
    mission_id: str,
    site: list[str],
    title: str,
    companies: Sequence[Company],
    defender: Side,
) -> None:
    state = play.state
    present = [company.side for company in companies]
    sides = [side for side in state.alliances if side in present]
    forces = [_force(side, [each for each in companies if each.side == side]) for side in sides]
    for force in forces:
        force.defends = force.side == defender
    state.called += 1
    battle_id = f"b{state.week}.{state.called}"
    battle = Battle(
        battle_id, mission_id, site, title, forces, _spots(battle_id, state.mission(mission_id), sides)
    )
    state.battles.append(battle)
    if play.is_heard:
        who = " against ".join(listed(force.companies) + " (defending)" * force.defends for force in forces)
        rule = "DT-029" if state.is_lone_mission else ("DT-054", "DT-055", "DT-056")[battle.sitting - 1]
        play.say(f"{title}: {who}.", rule=rule)
    weather.roll(play, battle)


def _force(side: Side, companies: Sequence[Company]) -> Force:
    zones = dict.fromkeys(company.order.zone for company in companies if company.order)
    return Force(side, companies[0].commander, [company.id for company in companies], zones=list(zones))


def _spots(battle_id: str, mission: Mission, sides: Sequence[Side]) -> list[Spot]:
    spots: list[Spot] = []
    for objective in mission.objectives:
        number = objective.count * (len(sides) if objective.per_side else 1)
        is_owned = objective.per_side and objective.count == 1
        for index in range(number):
            spot_id, owner = f"{battle_id}.{len(spots) + 1}", sides[index] if is_owned else ""
            spots.append(Spot(spot_id, objective, objective.kind, index + 1 if number > 1 else 0, owner))
    return spots


def lacks_a_zone(state: State, company: Company) -> bool:
    order = company.order
    return bool(order and order.via and order.zone not in geography.access_zones(state, order.to))


class FindZone(CompanyQuestion):
    """A company whose route has no access zone takes a free one, or else defends, or else picks (DT-154)."""

    def _order(self, state: State) -> Order:
        order = self.company(state).order
        assert order is not None
        return order

    def lapses(self, state: State) -> bool:
        return not lacks_a_zone(state, self.company(state))

    def _free(self, state: State) -> list[str]:
        side, region = self.company(state).side, self._order(state).to
        zones = [*geography.access_zones(state, region), DEFENDING]
        return [zone for zone in zones if set(geography.zone_users(state, region, zone)) <= {side}]

    def _choices(self, state: State) -> list[str]:
        free, zones = self._free(state), geography.access_zones(state, self._order(state).to)
        return [zone for zone in free if zone in zones] or free or zones

    def is_needed(self, state: State) -> bool:
        is_opposed = geography.enemies_at(state, self.company(state).side, self._order(state).to)
        return bool(is_opposed) and len(self._choices(state)) > 1

    def run(self, play: Play[State]) -> None:
        self.resolve(play, self._choices(play.state)[0])

    def form(self, state: State) -> Form:
        zones = self._choices(state)
        forces_one = "Every way in is taken, so it fights a Crossroads battle for the one that you pick."
        return Form(
            f"How does {self.company_id} enter {state.place_name(self._order(state).to)}?",
            [Pick("zone", "By", zones, say=lambda zone: geography.zone_name(state, zone), default=zones[0])],
            rule="DT-154",
            help="Its own route has no access zone there." if self._free(state) else forces_one,
        )

    def resolve(self, play: Play[State], zone: str) -> None:
        state, order = play.state, self._order(play.state)
        order.zone = zone
        if geography.enemies_at(state, self.company(state).side, order.to):
            play.say(f"{self.company_id} arrives by {geography.zone_name(state, zone)}.", rule="DT-154")
