"""Real dice and real cards in each of the games."""

from random import Random

import pytest

from longtable import shelf
from longtable.engine import Refused, forms
from longtable.engine.bots import ideas
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.engine.habits import AboutDice, EnterFaces, RollForMe
from longtable.engine.position import Habits, Scope
from tests.games.ash_and_flowers.table import beset, boss, fight, hero
from tests.games.blood_red_sands.chapter import afflict, midway
from tests.games.blood_red_sands.test_twists import SHEETS, pending
from tests.games.divine_tears.table import mission
from tests.games.refereed import Seat, refused


def play_on(game, scenario, moves, *, by_hand):
    """With `by_hand`, seat 0 has real dice and cards for everyone, which fall just as the table's would."""
    chance, rng, rolled = Seeded(5), Random(5), []
    seats = game.scenario(scenario).seats
    flow, _ = Flow.start(
        game, game.setup(scenario, [None] * seats, {}, unattended=True), chance, range(1, seats)
    )
    if by_hand:
        flow.position.habits[0] = Habits(own_dice=True, decks=list(game.decks), scope=Scope.BOTS)
    for _ in range(moves):
        for idea in ideas(flow, flow.waiting_for[0], "steady", rng) if flow.asked else ():
            try:
                rolled += flow.answer(idea.chosen, idea.values, chance).rolled
                break
            except Refused:
                continue
        while asked := [each for each in flow.asked if isinstance(each.prompt, AboutDice)]:
            chosen = next(each for each in asked if isinstance(each.prompt, EnterFaces | RollForMe))
            faces = {field.name: chance.roll(field.max) for field in flow.form(chosen).fields}
            rolled += flow.answer(chosen, forms.read(flow.form(chosen).fields, faces), chance).rolled
    return flow.position.state, rolled


@pytest.mark.parametrize(
    ("game", "scenario"),
    [
        ("blood-red-sands", "clash"),
        ("sky-and-sea", "ghouls"),
        ("ash-and-flowers", "skirmish"),
        ("anglerre", "skirmish"),
        ("anglerre", "war"),
    ],
)
def test_every_roll_can_be_made_by_hand_and_the_same_faces_give_the_same_game(game, scenario):
    state, rolled = play_on(shelf.installed()[game], scenario, 40, by_hand=False)
    real_state, real = play_on(shelf.installed()[game], scenario, 40, by_hand=True)
    assert real_state == state
    assert [(each.by, each.faces) for each in real] == [(each.by, each.faces) for each in rolled]
    assert ({each.real for each in rolled}, {each.real for each in real}) == ({False}, {True})


@pytest.mark.rule("ASH-034")
def test_the_star_and_its_two_cards_come_from_a_real_deck_that_holds_each_once():
    _, dragon = table = beset(hero(), boss())
    referee = Seat(table, 0)
    referee.does("SetHabits", decks=["tarot"])
    referee.does("DrawCard")
    assert len(referee.options("EnterCard", "card")) == 78
    referee.does("EnterCard", card="The Star")
    referee.does("DrawTwo")
    referee.does("EnterCard", card="King of Cups")
    assert len(referee.options("EnterCard", "card")) == 76
    with refused("'King of Cups' is not one of the choices"):
        referee.does("EnterCard", card="King of Cups")
    referee.does("EnterCard", 1, card="Two of Wands")  # The table draws the last turn token.
    assert "The Star brings the King of Cups and the Two of Wands." in dragon.heard


@pytest.mark.rule("ASH-015")
def test_turn_tokens_come_from_a_real_bag():
    ann, *_ = table = fight(hero(), hero("Bea"), hero("Cy"), boss())
    table.referee.does("SetHabits", decks=["tokens"])
    ann.does("EndTurn")
    assert table.referee.options("EnterCard", "card")[:2] == ["Bea", "Cy"]
    Seat(table, 0).does("EnterCard", card="Cy")
    assert table.up == "Cy"


@pytest.mark.rule("DT-164")
def test_the_mines_have_no_sixth_rock():
    table = mission("mines").do("SetHabits", by=0, decks=["mines"])
    table.score(Light=", ".join(f"Card {number}" for number in range(1, 7)))
    for _ in range(5):
        assert table.choices("EnterCard", "card") == ["ore", "rock"]
        table.do("EnterCard", card="rock")
    assert [spot.kind for spot in table.battle().spots[:6]] == ["rock"] * 5 + ["ore"]


@pytest.mark.rule("DT-139")
def test_a_gravesite_is_rolled_for_by_the_side_that_holds_it():
    table = mission("graveyard", 2).do("SetHabits", by=1, own_dice=True).score(Darkness="Token 2")
    assert table.asked("EnterFaces") == [1]
    assert table.do("EnterFaces", die1=4).said("Darkness rolls 4 for Token 2: a Thrall")


def at_the_twist(table):
    """A Clash ends, and the Record Keeper, who is returned, has a real die."""
    ann, ben, keeper = table["ann"], table["ben"], table.seats[table.ordeal.keeper]
    afflict(ann, "Ben")
    ben.does("Defy")
    ben.does("CallSpoils")
    table.to_arms()
    keeper.does("SetHabits", own_dice=True)
    ben.does("ProposeSurrender", spoils=[])
    ann.accepts()
    return keeper


@pytest.mark.rule("BRS-069", "BRS-G13")
def test_with_a_real_die_the_hero_still_cannot_tell_a_miss_from_no_twist_at_all():
    def seen(table):
        keeper, the_hero = at_the_twist(table), table["hero"].seat
        waiting = table.match.sight(the_hero)
        keeper.does("EnterFaces", die1=10)
        return waiting, table.match.sight(the_hero), [each for each in table.log if each.is_for(the_hero)]

    assert seen(pending("Red Comet", vp=())) == seen(midway(**SHEETS))


def test_the_roll_for_the_twist_is_recorded_as_kept_from_the_hero():
    table = pending("Red Comet")
    keeper = at_the_twist(table)
    (roll,) = table.match.move(keeper.seat, keeper.prompt("EnterFaces")["id"], {"die1": 9}, Seeded(0)).rolled
    assert (roll.faces, sorted(roll.seen_by)) == ([9], sorted([table["ann"].seat, table["ben"].seat]))
