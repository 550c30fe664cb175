"""The teaching tale."""

from longtable.engine import Scenario, Setup, Step
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.sagas.tale import TALE
from longtable.games.anglerre.rules.basics import cast
from longtable.games.anglerre.rules.interlude import Interlude
from longtable.games.anglerre.scenarios.setting import empty_table, seats
from longtable.games.anglerre.state import State
from longtable.games.anglerre.state.saga import Tale
from longtable.kit.referee import PLAY_ON


def _adventure(setup: Setup) -> tuple[State, Step[State]]:
    state = empty_table(setup, closes=False)
    state.saga.tale = Tale(closes=setup.unattended or not setup.rules["play_on"])
    cast.add_party(state, TALE.heroes, CONTENT.built_in)
    return state, Interlude()


SCENARIOS: list[Scenario[State]] = [
    Scenario(
        id="adventure",
        title=TALE.name,
        blurb="Learn the game in six scenes, from one roll of the dice to a battle. You can play it alone.",
        lasts="an hour",
        start=_adventure,
        house_rules=[PLAY_ON],
        moves=550,
        **seats(len(TALE.heroes), 1),
    )
]
