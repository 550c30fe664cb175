"""The ways to play: a club's whole campaign, or any one of its missions."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from longtable.engine import Role, Scenario, SeatId, Setup, Step
from longtable.games.divine_tears import house_rules
from longtable.games.divine_tears.content import BOOK, SIDES
from longtable.games.divine_tears.rules import errata, muster
from longtable.games.divine_tears.state import HouseRules, Player, State, Way

ORGANISER: SeatId = 0

_CLUB = [
    Role("Organiser", "", "Organiser", referee=True),
    *(
        Role("Commander", side, f"{side} {number}" if number > 1 else side)
        for number in range(1, BOOK.figures.most_players + 1)
        for side in SIDES
    ),
]
_OPPONENTS = [Role("Commander", side, side) for side in ("Light", "Darkness", "Destiny")]


def _table(setup: Setup, roles: Sequence[Role], organiser: SeatId | None, **more: Any) -> State:
    rules, book = setup.rules | more, BOOK
    if rules["mines_p2_values"] == "text":
        first, second = book.missions["mines"]
        book = errata.with_mission(book, "mines", 2, structs.replace(second, awards=first.awards))
    way = None if rules["battle_mode"] == "ask" else Way(rules["battle_mode"])
    players = [Player(name, role.side, way) for name, role in zip(setup.names, roles, strict=False)]
    dealt = [player.side for player in players]
    return State(
        book=book,
        rules=HouseRules(**{name: rules[name] for name in HouseRules.__struct_fields__ if name in rules}),
        players=players,
        organiser=organiser,
        sides=[side for side in SIDES if side in dealt],
        unattended=setup.unattended,
    )


def _start_campaign(setup: Setup) -> tuple[State, Step[State]]:
    state = _table(setup, _CLUB, ORGANISER)
    state.book = errata.corrected(state.book, setup.rules)
    muster.deal(state)
    return state, muster.Gathering()


def _start_mission(setup: Setup) -> tuple[State, Step[State]]:
    mission = setup.rules["mission"]
    state = _table(setup, _OPPONENTS, None, night=[mission] * setup.rules["at_night"], first_phase=1)
    state.week, state.takes_veterans = setup.rules["phase"], True
    muster.deal(state)
    return state, muster.RapidDeployment(mission)


SCENARIOS: list[Scenario[State]] = [
    Scenario(
        id="mission",
        title="One mission",
        blurb="Outguess the enemy, and seize the ore of the Mines or the prizes of ten other missions. "
        "Fight on screen, or have it keep the score for your miniatures.",
        lasts="10 minutes on screen",
        roles=_OPPONENTS,
        seats=2,
        min_seats=2,
        start=_start_mission,
        house_rules=house_rules.MISSION,
        moves=20,
        again="Next mission",
    ),
    Scenario(
        id="campaign",
        title="The campaign",
        blurb="March your companies across the map, make veterans of them, and hold the most regions "
        "after seven weeks. Play alone, or let it run your club's campaign.",
        lasts="one to two hours on screen, or seven club nights",
        roles=_CLUB,
        seats=1 + len(SIDES),
        min_seats=3,
        start=_start_campaign,
        house_rules=house_rules.CAMPAIGN,
        moves=400,
        brief={"weeks": 2, "first_phase": 1},
    ),
]
