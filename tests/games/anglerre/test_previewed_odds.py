"""The chance that a preview states, against playing the answer with every throw of the dice."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from longtable.engine import forms
from longtable.engine.bots import ideas
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.games.anglerre import GAME, odds
from longtable.games.anglerre.rules.rolling import prospects
from tests.games.anglerre.items.test_traps import beside_it
from tests.games.anglerre.moves import border, tries
from tests.games.anglerre.powers.test_time import casts, mage
from tests.games.anglerre.sagas.test_epic import PARAGON
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.chances import stated, told


def succeeds(state):
    roll = state.roll
    return roll.succeeds if roll and all(side.faces or not side.rolls for side in roll.sides) else None


def test_a_ruling_on_a_test_shows_what_its_difficulty_means():
    (ann,) = table = scene(hero(Athletics=2))
    ann.does("Attempt", task="A test", skill="Athletics")
    said, truth = told(table.referee, "Judge", succeeds, base=3, complications=1)
    assert said == [truth[True]] == [Fraction(10, 36)]
    assert not stated(table.referee.foresees("Judge", verdict="It simply works").says)


def test_a_defender_sees_what_full_defence_would_change():
    ann, ogre = table = fight(hero(Athletics=1, fate=0), foe(Fists=3, Alertness=3, fate=0))
    ann.always_asks("brace")
    ogre.does("Attack")
    said, truth = told(ann, "FullDefenceNow", succeeds)
    assert said == [truth[True]] == [Fraction(721, 1296)]
    assert stated(ann.prompt("Pass")["help"]) == [Fraction(986, 1296), truth[True]]
    assert table.roll.other.total == 1


@pytest.mark.parametrize(("to", "borders"), [("Near", []), ("Near", [border(2)]), ("Far", [border(1)])])
def test_a_sprint_gets_there_as_often_as_is_said(to, borders):
    ann, _ = table = fight(hero(Athletics=1, fate=0), foe(zone="Beyond"), borders=borders)

    def arrives(state):
        is_over = state.roll and not state.roll.is_open
        return state.zone(state.figure(ann.id).zone).label == to if is_over else None

    said, truth = told(ann, "Sprint", arrives, to=to)
    assert said == [truth[True]] and table.up == "Ann"


def test_a_block_is_as_strong_as_is_said():
    ann, _ = fight(hero(Might=2, fate=0), foe())

    def is_two_or_more(state):
        return state.roll.actor.total >= 2 if state.roll and state.roll.actor.faces else None

    said, truth = told(ann, "SetBlock", is_two_or_more, aim="attack", skill="Might")
    assert said == [truth[True]] == [Fraction(21, 36)]


@pytest.mark.parametrize("stunts", [[], ["Skill Mastery"]])
def test_a_reroll_is_weighed_against_two_more_even_if_a_stunt_has_fixed_the_dice(stunts):
    (ann,) = table = scene(hero(aspects=["Bold"], stunts=stunts, destiny=PARAGON, Art=3, fate=3))
    tries(ann, -2, "Art", base=9 if stunts else 5)
    if stunts:
        ann.does("UseStunt")
    two_more = table.roll.actor.total + 2

    def afterwards(state):
        roll = state.roll
        is_rerolled = any(boost.kind == "reroll" for boost in roll.actor.boosts)
        return (roll.succeeds, roll.actor.total > two_more) if is_rerolled else None

    said, truth = told(ann, "Invoke", afterwards, use="reroll")
    chances = [sum(truth[each] for each in truth if each[part]) for part in (0, 1)]
    assert chances == ([0, 0] if stunts else [Fraction(10, 36), Fraction(15, 36)])
    assert said == ([] if stunts else chances)
    assert ("No reroll could do better" in ann.foresees("Invoke").says) == bool(stunts)


def test_a_deceiver_is_saved_as_often_as_is_said():
    ann, cat = fight(hero(fate=0), foe(stunts=["Deceptive"], fate=2))
    ann.does("Attack", 4, 1)
    said, truth = told(cat, "Deceive", lambda state: state.roll.succeeds if state.roll.actor.boosts else None)
    assert said == [truth[False]] == [Fraction(21, 36)]


def test_deja_vu_saves_as_often_as_is_said():
    ann, ogre = fight(mage("Deja Vu", Time=3), foe())
    casts(ann, "Deja Vu: reroll", 0, 0, on=ogre)
    ogre.does("Attack", +4, 0, means="Fists")
    said, truth = told(
        ann, "ForceReroll", lambda state: None if state.figure(ogre.id).aspects else state.roll.succeeds
    )
    assert said == [truth[False]] and 0 < truth[False] < 1


def test_a_shove_goes_as_far_as_often_as_is_said():
    ann, ogre = fight(hero(Might=3, fate=0), foe(fate=0))
    shown = stated(ann.foresees("Shove", to="Near").says)
    start, arrived = ann.table.match, Fraction()
    for lead in range(-10, 11):
        ann.table.match = start
        ann.does("Shove", max(-5, min(5, lead)), max(-5, min(5, lead)) - lead, to="Near")
        ann.table.settles()
        ways = sum(odds.WAYS[one] * odds.WAYS.get(one - lead, 0) for one in odds.WAYS)
        arrived += Fraction(ways, 36**2) * (ogre.place == "Near")
    assert shown == [arrived] and 0 < arrived < 1


def test_a_trap_gives_no_chance_away_until_it_has_been_assessed():
    ann = beside_it(ann={"Burglary": 3}, simple=True)
    says = ann.foresees("Tackle", way="disable").says
    assert "unknown" in says and not stated(says)
    ann.does("Tackle", 5, 0, way="assess")
    ann.table.settles()
    said, truth = told(
        ann, "Tackle", lambda state: succeeds(state) if state.rolled > 1 else None, way="disable"
    )
    assert said == [truth[True]] and 0 < truth[True] < 1


class _Thrown(Exception):
    pass


class _NoDice:
    def roll(self, sides):
        raise _Thrown


def roll_begun(flow, seat, idea):
    """The real state just before the first dice of a roll that a move begins, if it does."""
    twin = flow.copy()
    chosen = twin.find(seat, idea.chosen.key)
    answer = forms.write(idea.form.fields, idea.values)
    with suppress(_Thrown):
        twin.answer(chosen, forms.read(twin.form(chosen).fields, answer), _NoDice())
    state = twin.position.state
    return state if state.rolled == flow.position.state.rolled + 1 and odds.unthrown(state.roll) else None


@pytest.mark.parametrize(
    ("scenario", "kinds"),
    [
        ("sorcery", {"Attack", "Cast"}),
        ("sea-battle", {"Volley"}),
        ("war", {"Volley", "MoveUnit"}),
        ("kingdoms", {"SendArms"}),
        ("adventure", {"TakeAWay"}),
    ],
)
def test_in_seeded_play_what_a_seat_is_told_is_true_of_the_roll_that_follows(scenario, kinds):
    """Sprints and shoves may get part of the way, so they have tests of their own."""
    setup = GAME.setup(scenario, [None] * GAME.scenario(scenario).seats, {}, unattended=True)
    rng, chance, checked = Random(1), Seeded(1), Counter()
    flow, _ = Flow.start(GAME, setup, chance)
    for _ in range(100):
        if not flow.asked:
            break
        seat = flow.asked[0].prompt.seat
        idea = next(ideas(flow, seat, "steady", rng))
        prompt, kind = idea.chosen.prompt, type(idea.chosen.prompt).__name__
        said = stated(prompt.preview(GAME.view(flow.position.state, seat), **idea.values).says)
        is_due = said and kind not in ("Sprint", "Shove", "Invoke", "Assist") and checked[kind] < 4
        if is_due and (state := roll_begun(flow, seat, idea)):
            throws = prospects.throws(state, state.roll, *odds.unthrown(state.roll))
            assert said[0] == sum(share for roll, share in throws if roll.succeeds), state.roll.title
            checked[kind] += 1
        flow.answer(idea.chosen, idea.values, chance)
    assert kinds <= set(checked)
