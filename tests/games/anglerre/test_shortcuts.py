"""Each quick way to an answer gives what the slow and obvious one does."""

from collections import Counter
from copy import deepcopy
from itertools import product
from random import Random

import msgspec
import pytest

from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.games.anglerre import GAME, odds
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.rules.basics import aspects, fate, stunts, zones
from longtable.games.anglerre.rules.battles import field
from longtable.games.anglerre.rules.rolling import invoking, reckoning
from longtable.games.anglerre.state import Figure, Held, Part, Roll, Side
from longtable.lab.playout import play_out

STUNTS = CONTENT.built_in.of("stunt")


def positions(scenario, moves):
    seats, chance, rng = GAME.scenario(scenario).seats, Seeded("shortcuts"), Random(1)
    flow, _ = Flow.start(GAME, GAME.setup(scenario, [None] * seats, {}, unattended=True), chance)
    for _ in range(moves):
        yield flow.position.state
        play_out(flow, ["random"] * seats, chance, rng, 1)


def test_the_index_of_every_stunt_finds_what_reading_its_effects_would():
    for stunt in STUNTS.values():
        figure = Figure(called="Ann", stunts=[Held(stunt)])
        plain = [each for each in stunt.effects if not (each.chosen or each.during)]
        assert [each.effect for each in stunts.traits(figure)] == plain
        for effect in plain:
            alike = [each for each in plain if each.kind == effect.kind]
            assert [each.effect for each in stunts.traits(figure, effect.kind)] == alike
            assert (effect in [each.effect for each in stunts.traits(figure, "toggle")]) == effect.is_toggle
            if effect.kind == "procedure":
                assert effect in [each.effect for each in stunts.knacks(figure, effect.does)]


def test_the_index_of_a_stunt_is_neither_saved_nor_handed_on_to_a_changed_copy():
    stunt = STUNTS["Herculean Strength"]
    assert "bonus" in stunt.by_sort
    assert b"by_sort" not in msgspec.json.encode(stunt)
    assert "bonus" not in msgspec.structs.replace(stunt, effects=[Effect(kind="soak")]).by_sort


def test_what_can_be_invoked_is_every_known_card_that_is_unused_and_can_be_paid_for():
    answers = Counter()
    for state in positions("skirmish", 200):
        for figure, side in product(state.present, [0, 1]) if state.is_rolling else ():
            used = [boost.card for boost in state.roll.sides[side].boosts]
            slowly = {
                card.id
                for card in aspects.cards(state, figure.runner)
                if card.id not in used
                and (card.aspect.how != aspects.OF_A_SHIELD or stunts.knack(figure, "shield training"))
                and invoking.price(state, figure, card) <= fate.purse(state, figure).fate
            }
            assert {card.id for card in invoking.invokable(state, figure, side)} == slowly
            assert invoking.can_invoke(state, figure, side) == bool(slowly)
            answers[bool(slowly)] += 1
    assert answers[True] and answers[False]


def test_the_index_of_a_figures_stunts_follows_them_and_is_never_saved():
    figure = Figure(called="Ann")
    bare = msgspec.json.encode(figure)
    figure.stunts = figure.stunts.plus(held := Held(STUNTS["Herculean Strength"]))
    assert stunts.traits(figure, "bonus")
    assert b"by_sort" not in (saved := msgspec.json.encode(figure))
    assert stunts.traits(msgspec.json.decode(saved, type=Figure)) == stunts.traits(figure)

    figure.stunts = figure.stunts.less(held)
    assert (stunts.traits(figure, "bonus"), msgspec.json.encode(figure)) == ((), bare)


def test_the_aptest_card_is_the_first_of_all_those_that_can_be_invoked():
    answers = Counter()
    for state in positions("skirmish", 120):
        for figure, side in product(state.present, [0, 1]) if state.is_rolling else ():
            first = invoking.invokable(state, figure, side)[:1]
            apt = [card for card in first if invoking.aptness(state, figure, side, card) >= invoking.APT]
            assert [invoking.aptest(state, figure, side)] == (apt or [None])
            answers[bool(apt)] += 1
    assert answers[True] and answers[False]


@pytest.mark.parametrize("scenario", ["skirmish", "sorcery"])
def test_at_every_pause_an_open_roll_is_what_reckoning_it_afresh_would_give(scenario):
    rolls = 0
    for state in positions(scenario, 150):
        if not state.is_rolling:
            continue
        roll, rolls = state.open_roll, rolls + 1
        assert reckoning.reckon(state, deepcopy(roll)) == roll
        for side in [number for number in (0, 1) if roll.sides[number].faces]:
            for thrown in reckoning.rethrown(state, roll, side, [-5, 0, 4]):
                slowly = deepcopy(roll)
                slowly.sides[side].faces = thrown.sides[side].faces
                assert reckoning.reckon(state, slowly) == thrown
    assert rolls > 30


@pytest.mark.parametrize("more", [{}, {"needs": 3}, {"floor": 2}])
@pytest.mark.parametrize("flat", [-2, 0, 3])
def test_the_stress_to_expect_is_that_of_all_1296_throws(more, flat):
    sides = [Side(label="Ann", parts=[Part("Fists", 3)]), Side(label="Ogre", parts=[Part("Fists", 1)])]
    roll = Roll(title="", rule="", sides=sides, **more)
    spare = [
        roll.margin_of(3 + a - b, 1 + c - d) - roll.needs for a, b, c, d in product(range(1, 7), repeat=4)
    ]
    assert odds.dealt(roll, flat) == sum(max(each + flat, 0) for each in spare if each >= 0)


def test_the_ways_across_a_map_follow_each_change_to_it():
    state = next(positions("war", 1))
    unit = next(each for each in field.units(state) if len(field.routes(state, each)) > 1)
    near, ((_, cost),) = next(each for each in field.routes(state, unit).items() if len(each[1]) == 1)
    assert zones.distance(state, unit.zone, near) == 1

    state.battle.barriers[near] = state.battle.barriers.get(near, 0) + 2
    assert field.routes(state, unit)[near][-1] == (near, cost + 2)

    for zone in zones.beside(state, state.zone(unit.zone)):
        state.borders[zones.between(unit.zone, zone.id)] = zones.WALL
    assert zones.distance(state, unit.zone, near) == zones.OUT_OF_REACH
    assert list(field.routes(state, unit)) == [unit.zone]


@pytest.mark.parametrize("more", [{}, {"left": {"border": 2}}, {"left": {"block": 3}}, {"floor": 2}])
def test_margins_are_those_of_all_1296_throws(more):
    sides = [Side(label="Ann", parts=[Part("Fists", 3)]), Side(label="Ogre", parts=[Part("Fists", 1)])]
    roll, counted = Roll(title="", rule="", sides=sides, **more), Counter()
    for margin, ways in odds.margins(roll, 0, 1):
        counted[margin] += ways
    throws = product(range(1, 7), repeat=4)
    assert counted == Counter(roll.margin_of(3 + a - b, 1 + c - d) for a, b, c, d in throws)
