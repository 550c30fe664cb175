"""Bots set one foe on an unskilled hero, for as long as it takes to see it strike."""

import re
from random import Random

import tomlkit

from longtable.engine import Refused
from longtable.engine.bots import ideas
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.games.anglerre import GAME

MOST_MOVES = 80


def log_of(name, number=1, library="", *, conflict="physical"):
    """Each line, as it is played. `library` is the TOML of a foe that is not built in."""
    encounter = {"name": "A brawl", "conflict": conflict, "foes": [{"foe": name, "count": number}]}
    file = {"hero": [{"name": "Novice"}], "encounter": [encounter | {"heroes": ["Novice"]}]}
    rules = {"encounter": f"{library}\n{tomlkit.dumps(file)}"}
    chance, rng = Seeded(1), Random(1)
    flow, _ = Flow.start(GAME, GAME.setup("encounter", [None, None], rules, unattended=True), chance)
    for _ in range(MOST_MOVES):
        for idea in ideas(flow, flow.asked[0].prompt.seat, "steady", rng) if flow.asked else ():
            try:
                play = flow.answer(idea.chosen, idea.values, chance)
            except Refused:
                continue
            assert not GAME.faults(flow.position.state)
            yield from (entry.text for entry in play.log)
            break


def first_blow(name, *more, **how):
    """The line in which it first attacks, uses a power or manoeuvres, if it does."""
    strikes = re.compile(rf"{re.escape(name)}(?::.*?)? (?:attacks?|uses|tries|brings) ")
    return next(filter(strikes.match, log_of(name, *more, **how)), None)
