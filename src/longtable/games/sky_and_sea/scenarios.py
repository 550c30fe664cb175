"""The ways to play: each built-in encounter, all of them in a row, one's own, and an empty table."""

from collections.abc import Sequence
from functools import partial

from longtable.engine import Scenario, Setup, Step
from longtable.games.sky_and_sea.content import CONTENT, READY, Ready
from longtable.games.sky_and_sea.rules import cast
from longtable.games.sky_and_sea.rules.interlude import Curtain
from longtable.games.sky_and_sea.state import HouseRules, State
from longtable.kit import chosen_entry, entry_field, rules_of
from longtable.kit.referee import MOST_PLAYERS, PLAY_ON, empty_table, seats


def _table(setup: Setup, ahead: Sequence[str]) -> State:
    return empty_table(State, setup, rules=rules_of(setup, HouseRules), ahead=list(ahead))


def _start(encounters: Sequence[str], setup: Setup) -> tuple[State, Step[State]]:
    _, encounter, entries = chosen_entry(encounters[0], CONTENT, "encounter")
    state = _table(setup, encounters[1:])
    cast.stage(state, encounter, entries, with_heroes=True)
    return state, Curtain()


def _start_own(setup: Setup) -> tuple[State, Step[State]]:
    return _start([setup.rules["encounter"]], setup)


def _start_open(setup: Setup) -> tuple[State, Step[State]]:
    return _table(setup, list(CONTENT.built_in.of("encounter"))), Curtain()


def _ready(scenario_id: str, ready: Ready) -> Scenario[State]:
    players = len(cast.party_for(CONTENT.built_in.of("encounter")[ready.encounters[0]]))
    return Scenario(
        id=scenario_id,
        title=ready.title or ready.encounters[0],
        blurb=ready.blurb,
        lasts=ready.lasts,
        start=partial(_start, ready.encounters),
        house_rules=[PLAY_ON],
        moves=100 * len(ready.encounters),
        **seats("Guide", players),
    )


SCENARIOS: list[Scenario[State]] = [
    *(_ready(scenario_id, ready) for scenario_id, ready in READY.items()),
    Scenario(
        id="encounter",
        title="Your own encounter",
        blurb="Any encounter from your library.",
        start=_start_own,
        house_rules=[entry_field("encounter", "Encounter", CONTENT, "encounter"), PLAY_ON],
        moves=100,
        **seats("Guide", MOST_PLAYERS, 3),
    ),
    Scenario(
        id="open",
        title="An open table",
        blurb="An empty table for a Guide's campaign. Players come and go, and heroes carry on.",
        lasts="as long as you like",
        start=_start_open,
        moves=400,
        **seats("Guide", MOST_PLAYERS),
    ),
]
