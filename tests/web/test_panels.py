"""Every installed game's board can be drawn, for every reader, at every pause of some random games."""

from random import Random

import msgspec
import pytest

from longtable import shelf
from longtable.engine import forms
from longtable.engine.bots import random_idea
from longtable.engine.errors import Denied
from longtable.hosting import seating, updates
from longtable.hosting.tokens import Links
from longtable.web import panels

NAME = "<i>Ann</i>"
LINKS = Links("http://table.test", "http://table.test")
SCENARIOS = [(game, scenario) for game in shelf.installed().values() for scenario in game.scenarios]


def random_move(now, rng):
    """Mostly what play waits for, and now and then anything at all. The same table, if it is refused."""
    flow, seat = now.match.flow, rng.choice(now.match.flow.waiting_for)
    prompts = flow.open_to(seat) if rng.random() < 0.2 else flow.required(seat)
    chosen, form, values, _ = random_idea(
        flow, rng.choices(prompts, [p.prompt.whim or 0.1 for p in prompts])[0], rng
    )
    try:
        return updates.moved(
            now, seat, now.match.reader(seat).ids[chosen.key], forms.write(form.fields, values)
        ).after
    except Denied:
        return now


def draw_a_game(game, scenario, seats, seed):
    plan = {
        "game": game.id,
        "scenario": scenario.id,
        "seed": seed,
        "seats": [{"player": "me", "name": NAME}] * seats,
    }
    empty, taken, _ = seating.lay(msgspec.convert(plan, seating.TablePlan), shelf.installed(), LINKS)
    now, rng, before = updates.seated(empty, taken).after, Random(seed), None
    while before is None or not before.match.flow.position.result:
        html = "".join(panels.render(game, now.view(rng.choice([*range(seats), None]), LINKS)).values())
        assert "&lt;i&gt;Ann" in html and NAME not in html
        before, now = now, now if now.match.flow.position.result else random_move(now, rng)


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS, ids=lambda each: each.id)
def test_the_panels_are_drawn_and_names_stay_text(game, scenario):
    for seats in range(scenario.min_seats, len(scenario.roles) + 1):
        draw_a_game(game, scenario, seats, seed=seats)
