"""The chance that a preview states, against playing the answer with every face and every card."""

from fractions import Fraction

import pytest

from longtable.games.ash_and_flowers.content.tarot import TAROT
from tests.games.ash_and_flowers.table import beset, boss, fight, foe, hero, scene
from tests.games.ash_and_flowers.test_clock import ended_with
from tests.games.ash_and_flowers.test_deathseer import guarded
from tests.games.chances import outcomes, stated, told

SPARK = {"name": "Spark", "reach": 50, "damage": "d6", "magic": "raw"}


def fate_of(target):
    def judge(state):
        mark = state.fight.deed and state.fight.deed.marks.get(target.id) if state.fight else "over"
        figure = state.find(target.id)
        if not mark:
            return None
        return "resists" if mark == "resists" else figure.status if figure else "gone"

    return judge


def test_a_spell_lands_and_destroys_as_often_as_is_said():
    ann, ogre, _ = fight(hero(moves=[SPARK]), foe(health=5, reflex=14), foe("Troll"))
    said, truth = told(ann, "UseMove", fate_of(ogre), move="Spark", foe=ogre)
    assert said == [1 - truth["resists"], 1 - truth["resists"] - truth[ogre.status]]
    assert said[1] == said[0] / 3


@pytest.mark.parametrize("prompt", ["PlayCard", "Direct"])
def test_a_foes_card_downs_a_hero_as_often_as_is_said(prompt):
    ann, _, ogre = table = beset(hero(armor=1), hero("Bea"), foe())
    table.referee.amends(ann, health=4)
    ogre.draws("Two of Cups")
    said, truth = told(ogre, prompt, fate_of(ann))
    assert said == [1 - truth[ann.status]] == [Fraction(1, 3)]


def test_a_blow_that_armor_stops_does_not_kill_the_downed():
    ann, _, ogre = table = beset(hero(armor=2), hero("Bea"), foe())
    table.referee.amends(ann, health=0)
    ogre.draws("Two of Cups")
    said, truth = told(ogre, "Direct", fate_of(ann), targets=[ann])
    assert said == [1 - truth[ann.status]] == [Fraction(2, 3)]


@pytest.mark.parametrize(
    "left", [["The Tower", "The Sun", "Two of Cups", "Ace of Cups", "Ten of Cups"], ["The Sun"]]
)
def test_the_stars_three_outcomes_even_if_the_deck_runs_out(left):
    _, dragon = table = beset(hero(), boss())
    dragon.draws("The Star")
    table.state.fight.discards[dragon.id] = [name for name in TAROT if name not in left]

    def majors(state):
        cards = state.fight.draw.cards[1:]
        return sum(TAROT[name].is_major for name in cards) if len(cards) == 2 else None

    said, truth = told(dragon, "DrawTwo", majors)
    assert said == [truth[2], truth[1], truth[0]] and 0 < truth[2] < 1


def test_scythes_edge_saves_as_often_as_is_said():
    ann, bea, _ = guarded(8)
    said, truth = told(bea, "ScythesEdge", lambda state: state.figure(ann.id).stands)
    assert said == [truth[True]] == [Fraction(3, 5)]


def test_a_test_of_a_trait_passes_as_often_as_is_said():
    (ann, _) = table = scene(hero(), foe())
    flow, wire = table.match, {"difficulty": 13}
    passes = 0
    for face in range(1, 21):
        table.match = flow
        ann.does("Try", face, **wire)
        passes += "succe" in table.log[-1].text
    assert stated(ann.foresees("Try", **wire).says) == [Fraction(passes, 20)] and 0 < passes < 20


@pytest.mark.parametrize("units", [3, 7])
def test_fate_kills_them_all_as_often_as_is_said(units):
    table = ended_with(units)
    (player,) = table.players[:1]
    truth = outcomes(
        table.match.flow,
        player.seat,
        "LeaveToFate",
        {},
        lambda flow: flow.position.result and not flow.position.state.living,
    )
    assert stated(player.prompt("LeaveToFate")["help"]) == [truth[True]]
