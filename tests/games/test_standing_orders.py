"""Every stop that only lets a seat react is on a topic, and "never" on that topic declines for the seat."""

from functools import cache
from itertools import product
from random import Random

import pytest

from longtable import shelf
from longtable.engine import Forgo, Pass, Window
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.engine.match import Match
from longtable.engine.position import Order
from longtable.engine.saving import _kinds_of
from longtable.lab.playout import play_out
from tests.games.anglerre import test_chases as chases
from tests.games.anglerre import test_defeat as defeat
from tests.games.anglerre.stunts import test_reflexes_and_body as body
from tests.games.ash_and_flowers import table as ash
from tests.games.ash_and_flowers import test_deathseer as deathseer
from tests.games.blood_red_sands import test_dangerous_ground as ground
from tests.games.blood_red_sands import test_doom as doom
from tests.games.blood_red_sands.table import Sheet

GAMES = shelf.installed()
TOPICS = [(game.id, topic) for game in GAMES.values() for topic in game.topics]
SEARCHED = {
    "anglerre": ["war", "parley", "skirmish"],
    "blood-red-sands": ["clash", "ordeal"],
    "sky-and-sea": ["ghouls"],
}


def a_consequence_put_off():
    ann, _ = body.beset("Last Leg")
    body.is_hit(ann, 4, "Major", "Last Leg")
    body.waits(ann)
    return ann.table


def a_hero_taken_out():
    ann, ogre, table = defeat.struck(fate=4)
    ann.does("TakeHit", ways=[])
    ogre.does("WordDefeat")
    return table


def a_quarry_ahead():
    table = chases.chase()
    table["Ann"].does("Flee", 0)
    return table


def a_marked_place():
    table = ash.scene(ash.hero(**deathseer.SOOTHED), ash.foe())
    table.referee.does("MarkPlace")
    return table


def a_soul_in_hand():
    table = ash.scene(ash.hero(deathseer=1, feat=deathseer.PEACE), ash.foe())
    table.referee.does("Rest", 15)
    table.referee.does("Begin")
    return table


def a_doomed_attack():
    hero, _ = table = doom.doomed(1)
    hero.attacks(10, 7)
    return table


STAGED = {
    ("anglerre", "chases"): a_quarry_ahead,
    ("anglerre", "defeat"): a_hero_taken_out,
    ("anglerre", "stunts"): a_consequence_put_off,
    ("ash-and-flowers", "scythe"): lambda: deathseer.guarded(8),
    ("ash-and-flowers", "hymn"): a_marked_place,
    ("ash-and-flowers", "soul"): a_soul_in_hand,
    ("blood-red-sands", "doom"): a_doomed_attack,
    ("blood-red-sands", "footing"): lambda: ground.on_the_cliff(ann=Sheet(ground.SLIPPING, edge=1)),
}
"""The topics that bots seldom come to."""


@cache
def come_upon(game_id):
    """For each other topic, the first position in bots' games that asks it of a seat that said "always"."""
    game, found = GAMES[game_id], {}
    wanted = {topic for topic in game.topics if (game_id, topic) not in STAGED}
    for seed, scenario_id, bot in product(range(20), SEARCHED[game_id], ["random", "steady"]):
        scenario, chance, rng = game.scenario(scenario_id), Seeded(seed), Random(seed)
        setup = game.setup(scenario_id, [None] * scenario.seats, scenario.brief, unattended=True)
        flow, _ = Flow.start(game, setup, chance)
        for habits in flow.position.habits:
            habits.orders = dict.fromkeys(game.topics, Order.ALWAYS)
        for _ in range(130):
            asked = {each.prompt.about() for each in flow.asked if isinstance(each.prompt, Forgo)}
            found |= {topic: flow.copy() for topic in asked - found.keys()}
            if wanted <= found.keys():
                return found
            play_out(flow, [bot] * scenario.seats, chance, rng, 1)
    return found


def asked_on(match, topic):
    seats = range(len(match.flow.position.habits))
    return [
        (s, each)
        for s in seats
        for each in match.sight(s).prompts
        if each["required"] and each["topic"] == topic
    ]


def says_never(match, seat, topic, chance):
    orders = next(each for each in match.sight(seat).prompts if each["kind"] == "SetHabits")
    return match.move(seat, orders["id"], {topic: "never"}, chance)


@pytest.mark.parametrize(("game", "topic"), TOPICS)
def test_never_does_just_what_declining_by_hand_would(game, topic):
    stage = STAGED.get((game, topic))
    match = stage().match if stage else Match.take_up(come_upon(game)[topic], [], []).match
    seat, decline = asked_on(match, topic)[0]
    ordered = says_never(match, seat, topic, Seeded(1))

    by_hand = match.move(seat, decline["id"], {}, chance := Seeded(1))
    afterwards = says_never(by_hand.match, seat, topic, chance)
    assert seat not in [each for each, _ in asked_on(ordered.match, topic)]
    assert ordered.match.flow.position.state == afterwards.match.flow.position.state
    assert ordered.log == by_hand.log + afterwards.log


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.id)
def test_the_standing_orders_list_every_topic_that_the_rules_use_and_no_other(game):
    kinds = [*_kinds_of(Window), *_kinds_of(Forgo)]
    own = [kind for kind in kinds if kind is not Pass and kind.__module__.startswith(f"{game.package}.")]
    assert {kind.topic for kind in own if hasattr(kind, "topic") or not kind.__subclasses__()} == set(
        game.topics
    )
