"""The sharp bot in each of our games. Its strength is measured by bench/bots.py."""

from random import Random

import pytest

from longtable import shelf
from longtable.engine.bots import ideas
from longtable.engine.chance import Seeded
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow
from longtable.engine.match import Match
from longtable.lab.check.twins import imagine_twin

EFFORT = 0.2


def searched(game_id, scenario_id, seat):
    """Each match of a game between steady bots in which this seat would search, with what it finds."""
    game = shelf.find(game_id)
    setup = game.setup(scenario_id, [None] * game.scenario(scenario_id).seats, {}, unattended=True)
    chance, rng = Seeded(1), Random(1)
    flow, _ = Flow.start(game, setup, chance)
    while flow.asked:
        asked = flow.asked[0].prompt.seat
        if asked == seat and "playouts" in next(ideas(flow, seat, "sharp", Random(0), effort=EFFORT)).why:
            match = Match.take_up(flow.copy(), [], []).match
            yield match, match.hint(seat, "sharp", Random(0), effort=EFFORT)
        for idea in ideas(flow, asked, "steady", rng):
            try:
                flow.answer(idea.chosen, idea.values, chance)
                break
            except Refused:
                continue


@pytest.mark.parametrize(
    ("game", "scenario", "seat"),
    [
        ("blood-red-sands", "clash", 0),
        ("sky-and-sea", "kiln", 1),
        ("ash-and-flowers", "boss", 1),
        ("anglerre", "skirmish", 1),
    ],
)
def test_sharp_plays_the_same_whatever_the_secrets_are(game, scenario, seat):
    twins = 0
    for (match, hint), seed in zip(searched(game, scenario, seat), range(6), strict=False):
        if twin := imagine_twin(match, seat, Random(seed)):
            twins += 1
            assert twin.hint(seat, "sharp", Random(0), effort=EFFORT) == hint
    assert twins


@pytest.mark.parametrize(
    ("game", "scenario", "seat"),
    [
        ("blood-red-sands", "clash", 1),
        ("sky-and-sea", "kiln", 0),
        ("ash-and-flowers", "skirmish", 0),
        ("anglerre", "skirmish", 0),
        ("divine-tears", "mission", 0),
    ],
)
def test_sharp_finds_moves_of_its_own_and_says_why_in_a_line(game, scenario, seat):
    match, hint = next(each for each in searched(game, scenario, seat) if each[1].why.endswith("did best."))
    assert hint.answer != match.hint(seat, "steady", Random(0)).answer
    assert match.preview(seat, hint.prompt, hint.answer).legal
    assert not hint.why.startswith("Of ")
    assert len(hint.why) < 140
