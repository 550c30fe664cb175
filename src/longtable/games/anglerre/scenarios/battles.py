"""A sea fight, and a battle of armies or any other from a library."""

from functools import partial

from longtable.engine import Scenario, Setup, Step
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.rules.basics import cast
from longtable.games.anglerre.rules.battles import muster
from longtable.games.anglerre.rules.interlude import Curtain
from longtable.games.anglerre.scenarios.setting import empty_table, seats
from longtable.games.anglerre.state import State
from longtable.kit import chosen_entry, entry_field
from longtable.kit.referee import MOST_PLAYERS, PLAY_ON

_WAR, _SEA_BATTLE, *_ = CONTENT.built_in.of("battle")


def _battle(entry: str | None, setup: Setup) -> tuple[State, Step[State]]:
    _, battle, entries = chosen_entry(entry or setup.rules["battle"], CONTENT, "battle")
    state = empty_table(setup, closes=setup.unattended or not setup.rules["play_on"])
    cast.add_party(state, battle.heroes, entries)
    muster.draw_up(state, battle, entries)
    return state, Curtain()


SCENARIOS: list[Scenario[State]] = [
    Scenario(
        id="sea-battle",
        title=_SEA_BATTLE,
        blurb="Crew a galley against two raiders, one of them hidden in the fog. Ram, grapple and board.",
        lasts="30 minutes",
        start=partial(_battle, _SEA_BATTLE),
        house_rules=[PLAY_ON],
        moves=200,
        **seats(3, 3),
    ),
    Scenario(
        id="war",
        title=_WAR,
        blurb="Two armies, and never enough orders. Or choose a siege, or a battle from your library.",
        lasts="40 minutes",
        start=partial(_battle, None),
        house_rules=[entry_field("battle", "Battle", CONTENT, "battle"), PLAY_ON],
        moves=250,
        **seats(MOST_PLAYERS, 3),
    ),
]
