"""The ways to play: a single fight, an adventure, and an empty table."""

from functools import partial
from typing import Any

from longtable.engine import Scenario, Setup, Step
from longtable.games.ash_and_flowers.content import CONTENT, FIGURES
from longtable.games.ash_and_flowers.rules import cast
from longtable.games.ash_and_flowers.rules.interlude import Curtain
from longtable.games.ash_and_flowers.rules.story import Page
from longtable.games.ash_and_flowers.state import Clock, HouseRules, State
from longtable.kit import chosen_entry, entry_field, rules_of
from longtable.kit.adventure import Story
from longtable.kit.referee import MOST_PLAYERS, PLAY_ON, empty_table, seats

Start = tuple[State, Step[State]]

_SKIRMISH, _BOSS, *_ = CONTENT.built_in.of("encounter")
_ADVENTURE = next(iter(CONTENT.built_in.of("adventure")))


def _table(setup: Setup, **more: Any) -> State:
    state = empty_table(State, setup, rules=rules_of(setup, HouseRules), **more)
    state.clock = None if state.closes else Clock(costs=[FIGURES.chapter_units] * FIGURES.chapters)
    return state


def _fight(entry: str | None, setup: Setup) -> Start:
    _, encounter, entries = chosen_entry(entry or setup.rules["encounter"], CONTENT, "encounter")
    state = _table(setup)
    cast.add_party(state, encounter.heroes, entries)
    cast.set_out(state, cast.staging_of(encounter, entries))
    state.is_bright = encounter.bright
    return state, Curtain()


def _adventure(entry: str | None, setup: Setup) -> Start:
    _, tale, entries = chosen_entry(entry or setup.rules["adventure"], CONTENT, "adventure")
    state = _table(setup, closes=False)
    state.clock = Clock()
    state.story = Story(title=tale.name, scenes=list(tale.scenes))
    fights = [scene.fight for scene in tale.scenes if scene.fight]
    state.stagings = {name: cast.staging_of(entries.of("encounter")[name], entries) for name in fights}
    cast.add_party(state, tale.heroes, entries)
    return state, Page()


def _open(setup: Setup) -> Start:
    state = _table(setup, closes=False)
    state.ahead, state.closes = [_SKIRMISH, _BOSS], setup.unattended
    return state, Curtain()


def _ready(kind: str, name: str) -> dict[str, Any]:
    players = len(CONTENT.built_in.of(kind)[name].heroes)
    start = partial(_fight if kind == "encounter" else _adventure, name)
    return {"title": name, "start": start, **seats("Referee", players)}


_OWN = seats("Referee", MOST_PLAYERS, 4)


SCENARIOS: list[Scenario[State]] = [
    Scenario(
        id="skirmish",
        blurb="The place to learn: four heroes against lesser foes, whose moves come from a tarot deck.",
        lasts="15 minutes",
        house_rules=[PLAY_ON],
        moves=100,
        **_ready("encounter", _SKIRMISH),
    ),
    Scenario(
        id="boss",
        blurb="One great foe and all 78 cards. Two of them could end the party.",
        lasts="25 minutes",
        house_rules=[PLAY_ON],
        moves=150,
        **_ready("encounter", _BOSS),
    ),
    Scenario(
        id="adventure",
        blurb="Five chapters against the Augur Clock. Win allies and spend time, to one of four endings.",
        lasts="an evening",
        moves=500,
        **_ready("adventure", _ADVENTURE),
    ),
    Scenario(
        id="encounter",
        title="Your own encounter",
        blurb="Any encounter from your library, or another of ours.",
        start=partial(_fight, None),
        house_rules=[entry_field("encounter", "Encounter", CONTENT, "encounter"), PLAY_ON],
        moves=100,
        **_OWN,
    ),
    Scenario(
        id="own-adventure",
        title="Your own adventure",
        blurb="Any adventure from your library.",
        start=partial(_adventure, None),
        house_rules=[entry_field("adventure", "Adventure", CONTENT, "adventure")],
        moves=500,
        **_OWN,
    ),
    Scenario(
        id="open",
        title="An open table",
        blurb="An empty table for a referee's campaign, with the calendar and the Augur Clock.",
        lasts="as long as you like",
        start=_open,
        **_OWN,
    ),
]
