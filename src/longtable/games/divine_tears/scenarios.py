"""The ways to play: a club's whole campaign, or any one of its missions."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from longtable.engine import Role, Scenario, SeatId, Setup, Step
from longtable.games.divine_tears import house_rules
from longtable.games.divine_tears.content import BOOK, SIDES, own_book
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
    rules, book = setup.rules | more, own_book()
    if rules["mines_p2_values"] == "text":
        book.missions["mines"][1].awards = deepcopy(book.missions["mines"][0].awards)
    way = None if rules["battle_mode"] == "ask" else Way(rules["battle_mode"])
    players = [Player(name, role.side, way) for name, role in zip(setup.names, roles, strict=False)]
    return State(
        book=book,
        rules=HouseRules(
            **{name: deepcopy(rules[name]) for name in HouseRules.__struct_fields__ if name in rules}
        ),
        players=players,
        organiser=organiser,
        sides=[side for side in SIDES if any(player.side == side for player in players)],
        unattended=setup.unattended,
    )


def _start_campaign(setup: Setup) -> tuple[State, Step[State]]:
    state = _table(setup, _CLUB, ORGANISER)
    errata.correct(state.book, setup.rules)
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
        id="campaign",
        title="The campaign",
        blurb="Seven weeks on one map, for two or three alliances of up to four players each. The "
        "organiser may play too.",
        lasts="seven club nights, or an hour or two with quick battles",
        roles=_CLUB,
        seats=1 + len(SIDES),
        min_seats=3,
        start=_start_campaign,
        house_rules=house_rules.CAMPAIGN,
        moves=400,
        brief={"weeks": 2, "first_phase": 1},
    ),
    Scenario(
        id="mission",
        title="One mission",
        blurb="Any of the 11 missions on its own, scored for your miniatures or as a quick battle.",
        lasts="10 minutes as a quick battle",
        roles=_OPPONENTS,
        seats=2,
        min_seats=2,
        start=_start_mission,
        house_rules=house_rules.MISSION,
        moves=20,
    ),
]
