"""The power of Warding."""

import pytest

from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.powers.mages import (
    casts,
    each,
    friend,
    here,
    idles,
    laid,
    mage,
    rule,
    stunt,
    takes,
    waits,
    witch,
)
from tests.games.anglerre.table import fight, foe, scene


def warder(*stunts, **more):
    return mage(*stunts, Warding=3, **more)


@pytest.mark.parametrize(
    ("name", "use", "text"),
    [each("Protection", ": aspect", "Warded"), each("Neutral Ground", "", "Neutral Ground")],
)
def test_a_ward_is_an_aspect_on_a_place(name, use, text):
    (ann,) = table = scene(warder("Neutral Ground"))
    casts(ann, name + use, 0, on="Here")
    assert laid(here(table)) == [text]


@pytest.mark.parametrize(
    ("name", "means", "defence"),
    [
        each("Protection", "Fists", 3),
        each("Protection", "Intimidation", 0),
        each("Neutral Ground", "Intimidation", 3),
    ],
)
def test_warding_defends_against_blows_and_with_neutral_ground_against_words(name, means, defence):
    _, ogre = table = fight(warder(*[name] * (name != "Protection")), foe(Alertness=1))
    go(ogre, "Attack", -1, 0, means=means)
    assert table.roll.other.total == defence


@stunt("Countermagic")
def test_warding_defends_against_powers():
    ann, hag = table = scene(warder(), witch(Fate=2))
    casts(hag, "Malediction", 0, 0, on=ann)
    assert (table.roll.other.using, totals(table), laid(ann)) == ("Warding", (2, 3), [])


@rule("LOA-331")
@pytest.mark.parametrize(("name", "stress"), [each("Protection", 3), each("Circle of Protection", 2)])
def test_a_block_keeps_off_attacks_and_a_circle_adds_one(name, stress):
    ann, bob, hag = table = scene(warder("Circle of Protection"), friend(), witch(War=1))
    table.referee.does("Begin")
    casts(ann, f"{name}: block", 0, on=bob)
    idles(bob)
    casts(hag, "Battle Magic", +5, -2, on=bob)
    assert table.roll.stress == stress


@rule("LOA-331")
@stunt("Circle of Protection")
def test_a_circle_keeps_off_a_power_that_is_no_attack():
    ann, bob, hag = fight(warder("Circle of Protection"), friend(), witch(Fate=3))
    casts(ann, "Circle of Protection: block", 0, on=bob)
    idles(bob)
    casts(hag, "Malediction", 0, -2, on=bob)
    assert bob.texts == []


@rule("LOA-331", "LOA-122")
@stunt("Circle of Protection")
@pytest.mark.parametrize(("shifts", "place"), [(2, "Here"), (3, "Near"), (6, "Near"), (7, "Far")])
def test_a_circles_knockback_pays_for_weight_and_distance(shifts, place):
    ann, ogre = scene(warder("Circle of Protection"), foe())
    casts(ann, "Circle of Protection: knock back", shifts - 3, 0, on=ogre)
    assert ogre.place == place


@rule("LOA-331")
@stunt("Concealment")
@pytest.mark.parametrize(("senses", "throw", "hidden"), [(0, 0, 3), (2, 0, 3), (2, -2, None)])
def test_each_further_sense_concealed_is_one_harder(senses, throw, hidden):
    ann, bob = table = scene(warder(), friend())
    casts(ann, "Concealment", throw, on=bob, concealed=senses)
    assert (table.roll.other.total, bob.hidden) == (senses, hidden)


@stunt("Concealment")
@pytest.mark.parametrize(("throw", "hidden"), [(0, 3), (+2, None)])
def test_concealment_stands_against_a_search(throw, hidden):
    ann, ogre = scene(warder(), foe(Alertness=2))
    casts(ann, "Concealment", 0, on=ann)
    go(ogre, "Challenge", throw)
    assert ann.hidden == hidden


@rule("LOA-331")
@stunt("Alarms")
def test_an_alarm_tells_only_its_caster_how_many_strangers_cross_and_which_way():
    ann, bob, ogre = fight(warder(), friend(), foe(zone="Near"))
    casts(ann, "Alarms", 0, duration="a minute")
    go(bob, "Sprint", +1, to="Near")
    go(ogre, "Sprint", +1, to="Here")
    idles(ann, bob)
    go(ogre, "Sprint", +1, to="Near")
    alarms = [line for line in ann.heard.splitlines() if "alarm:" in line]
    assert alarms == ["Ann's alarm: 1 entering Here.", "Ann's alarm: 1 leaving Here."]
    assert "alarm:" not in bob.heard


@stunt("Wizard Lock")
@pytest.mark.parametrize("skill", ["Burglary", "Might", "Melee Weapons"])
@pytest.mark.parametrize(("throw", "holds"), [(+2, True), (+4, False)])
def test_a_wizard_lock_blocks_picking_forcing_and_hacking(skill, throw, holds):
    ann, ogre = table = scene(warder(), foe())
    casts(ann, "Wizard Lock", 0)
    go(ogre, "Challenge", throw, skill=skill)
    assert bool(table.state.spells) == holds


@rule("LOA-331")
@stunt("Sigils")
def test_sigils_cost_a_point_and_attack_the_body_of_one_who_forces_a_ward():
    ann, ogre = table = scene(warder("Sigils", fate=1), foe(Endurance=1))
    casts(ann, "Wizard Lock", +2, sigils=True)
    go(ogre, "Challenge", 0, 0, 0)
    takes(ogre)
    assert (ann.fate, totals(table), ogre.marked()) == (0, (3, 1), 2)


@rule("LOA-331")
@stunt("Sigils")
def test_sigils_attack_the_mind_of_one_who_dispels_a_ward():
    ann, hag = table = scene(warder("Sigils", fate=1), witch(Warding=3, Resolve=1))
    casts(ann, "Wizard Lock", -1, sigils=True)
    casts(hag, "Dispel with Warding", 0, 0, 0)
    takes(hag)
    assert (table.state.spells, hag.marked("Composure")) == ([], 2)


@rule("LOA-331")
@stunt("Sigils")
@pytest.mark.parametrize(("by_power", "marks"), [(False, (3, 0)), (True, (0, 3))])
def test_sigils_answer_an_attack_on_the_warded(by_power, marks):
    ann, hag = fight(warder("Sigils", fate=1), witch(War=1))
    casts(ann, "Protection: block", 0, on=ann, sigils=True)
    if by_power:
        casts(hag, "Battle Magic", 0, 0, 0, 0, on=ann)
    else:
        go(hag, "Attack", +1, 0, 0, 0, means="Fists")
    takes(hag)
    assert (hag.marked(), hag.marked("Composure")) == marks


@rule("LOA-331")
@stunt("Shield")
def test_a_shield_takes_a_point_of_physical_stress_for_each_shift():
    ann, bob, hag = table = scene(warder("Shield", fate=1), friend(), witch(War=1))
    casts(ann, "Shield", +2, on=bob)
    casts(hag, "Battle Magic", +2, 0, on=bob)
    takes(bob)
    assert (ann.fate, bob.marked()) == (0, 0)
    casts(hag, "Battle Magic", +2, 0, on=bob)
    takes(bob)
    assert (bob.marked(), table.state.spells) == (1, [])


@stunt("Shield")
def test_a_shield_goes_when_its_time_is_up():
    ann, bob = table = scene(warder("Shield", fate=1), friend())
    casts(ann, "Shield", +2, on=bob)
    waits(table, "a minute")
    assert bob.charms == []
