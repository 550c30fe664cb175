"""The scenario of organizations: two alliances, five regions and a few weeks."""

from longtable.engine import Number, Scenario, Setup, Step
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.rules.basics import cast
from longtable.games.anglerre.rules.interlude import Curtain
from longtable.games.anglerre.rules.realms import charter, leaders
from longtable.games.anglerre.scenarios.setting import empty_table, seats
from longtable.games.anglerre.state import Scene, State
from longtable.games.anglerre.state.realm import Rivalry
from longtable.kit.referee import PLAY_ON

_STORY = REALMS.kingdoms
_HEROES = [name for names in _STORY.leaders.values() for name in names]


def _kingdoms(setup: Setup) -> tuple[State, Step[State]]:
    state, entries = empty_table(setup, closes=False), CONTENT.built_in
    state.scene = Scene(label=_STORY.title, about=_STORY.about)
    cast.add_party(state, _HEROES, entries)
    orgs = {name: charter.found(state, entries.of("organization")[name], entries) for name in _STORY.leaders}
    for name, org in orgs.items():
        leaders.appoint(org, [hero for hero in state.party if hero.called in _STORY.leaders[name]])
    state.politics.is_on = True
    state.politics.held = {region: orgs[name].id for region, name in _STORY.held.items()}
    state.politics.rivalry = Rivalry(
        champions=[orgs[name].id for name in _STORY.champions],
        last_week=setup.rules["weeks"],
        closes=setup.unattended or not setup.rules["play_on"],
    )
    return state, Curtain()


SCENARIOS: list[Scenario[State]] = [
    Scenario(
        id="kingdoms",
        title=_STORY.title,
        blurb="Rule a small kingdom and a guild, week by week, against a bigger neighbour and its cult.",
        lasts="45 minutes",
        start=_kingdoms,
        house_rules=[
            Number("weeks", "Weeks until the arbiter comes", 1, 12, default=_STORY.weeks, rule="LOA-H76"),
            PLAY_ON,
        ],
        brief={"weeks": 2},
        moves=200,
        **seats(len(_HEROES), len(_HEROES)),
    )
]
