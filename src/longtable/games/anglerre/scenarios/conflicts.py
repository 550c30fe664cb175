"""The ways to play: a fight, a parley, a duel of magic, an encounter of one's own, and an empty table."""

from functools import partial
from typing import Any

from longtable.engine import Scenario, Setup, Step
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.rules.basics import cast
from longtable.games.anglerre.rules.interlude import Curtain
from longtable.games.anglerre.scenarios.setting import empty_table, seats
from longtable.games.anglerre.state import State
from longtable.kit import chosen_entry, entry_field
from longtable.kit.referee import MOST_PLAYERS, PLAY_ON

_SKIRMISH, _PARLEY, _SORCERY, *_ = CONTENT.built_in.of("encounter")


def _encounter(entry: str | None, setup: Setup) -> tuple[State, Step[State]]:
    _, encounter, entries = chosen_entry(entry or setup.rules["encounter"], CONTENT, "encounter")
    state = empty_table(setup, closes=setup.unattended or not setup.rules["play_on"])
    cast.add_party(state, encounter.heroes, entries)
    cast.set_out(state, encounter, entries)
    return state, Curtain()


def _open(setup: Setup) -> tuple[State, Step[State]]:
    state = empty_table(setup, closes=setup.unattended)
    state.ahead = [_SKIRMISH, _PARLEY]
    return state, Curtain()


def _ready(name: str) -> dict[str, Any]:
    players = len(CONTENT.built_in.of("encounter")[name].heroes)
    return {
        "title": name,
        "start": partial(_encounter, name),
        "house_rules": [PLAY_ON],
        "moves": 300,
        **seats(players, players),
    }


SCENARIOS: list[Scenario[State]] = [
    Scenario(
        id="skirmish",
        blurb="The place to learn: deserters have chained the only ferry, and their captain has two secrets.",
        lasts="25 minutes",
        **_ready(_SKIRMISH),
    ),
    Scenario(
        id="parley",
        blurb="A conflict with no swords. Shame, charm or frighten a reeve into opening her granary.",
        lasts="25 minutes",
        **_ready(_PARLEY),
    ),
    Scenario(
        id="sorcery",
        blurb="Three casters, and whatever they can summon, against a serpent as big as a hill.",
        lasts="35 minutes",
        **_ready(_SORCERY),
    ),
    Scenario(
        id="encounter",
        title="Your own encounter",
        blurb="Any encounter from your library, or another of ours.",
        start=partial(_encounter, None),
        house_rules=[entry_field("encounter", "Encounter", CONTENT, "encounter"), PLAY_ON],
        moves=300,
        **seats(MOST_PLAYERS, 3),
    ),
    Scenario(
        id="open",
        title="An open table",
        blurb="An empty table for a Story Teller's campaign. Make your characters here, and grow them.",
        lasts="as long as you like",
        start=_open,
        moves=600,
        **seats(MOST_PLAYERS, 3),
    ),
]
