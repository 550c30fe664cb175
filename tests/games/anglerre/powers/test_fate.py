"""The power of Fate."""

import pytest

from tests.games.anglerre.errands import go, totals, tries
from tests.games.anglerre.powers.mages import casts, each, friend, laid, mage, rule, stunt, waits
from tests.games.anglerre.table import foe, scene
from tests.games.refereed import refused


def spends(actor):
    actor.does("Attempt", task="A test", skill="Athletics")
    actor.table.referee.does("Judge", -1)
    go(actor, "Spend")


@pytest.mark.parametrize("name", [each("Luck"), each("Malediction")])
@pytest.mark.parametrize(("resolve", "texts"), [(2, ["Jinxed"]), (3, [])])
def test_luck_and_a_malediction_are_passing_aspects_that_resolve_resists(name, resolve, texts):
    ann, ogre = table = scene(mage(Fate=3), foe(Resolve=resolve))
    casts(ann, name, 0, 0, on=ogre, words="Jinxed")
    assert (totals(table), ogre.texts) == ((3, resolve), texts)
    waits(table, "a minute")
    assert ogre.texts == []


@rule("LOA-322")
@stunt("Give Luck")
def test_a_given_point_takes_no_roll_is_spent_first_and_then_comes_back():
    ann, bob = scene(mage(Fate=1, fate=2), friend(fate=1))
    casts(ann, "Give Luck", on=bob)
    assert (ann.fate, bob.fate) == (1, 2)
    spends(bob)
    assert (ann.fate, bob.fate) == (2, 1)
    spends(bob)
    assert (ann.fate, bob.fate) == (2, 0)


@rule("LOA-322")
@stunt("Give Luck")
def test_there_must_be_a_point_to_give():
    ann, bob = scene(mage(Fate=1), friend())
    with refused("costs 1 Fate point"):
        casts(ann, "Give Luck", on=bob)


@rule("LOA-322")
@stunt("Give Luck")
def test_a_refresh_does_not_bring_back_a_point_that_is_still_lent():
    ann, bob = table = scene(mage(Fate=1, fate=10), friend())
    casts(ann, "Give Luck", on=bob)
    table.referee.does("Refresh")
    assert ann.fate == 9
    spends(bob)
    assert ann.fate == 10


@rule("LOA-322")
@stunt("Steal Luck")
def test_a_stolen_point_goes_back_once_it_is_spent():
    ann, ogre = table = scene(mage(Fate=3), foe(Resolve=2, fate=1))
    casts(ann, "Steal Luck", 0, 0, on=ogre)
    assert (totals(table), ann.fate, ogre.fate) == ((3, 2), 1, 0)
    spends(ann)
    assert (ann.fate, ogre.fate) == (0, 1)


@rule("LOA-322")
@stunt("Steal Luck")
@pytest.mark.parametrize(
    ("own", "theirs", "reason"), [(10, 1, "must spend"), (9, 0, "no Fate point to steal")]
)
def test_luck_is_not_stolen_beyond_refresh_or_from_the_luckless(own, theirs, reason):
    ann, ogre = scene(mage(Fate=3, fate=own), foe(fate=theirs))
    with refused(reason):
        casts(ann, "Steal Luck", on=ogre)


@rule("LOA-322")
@stunt("Steal Luck")
@pytest.mark.parametrize(("miss", "left"), [(2, 2), (3, 1)])
def test_a_fumbled_theft_costs_a_point(miss, left):
    ann, ogre = scene(mage(Fate=1, fate=2), foe(Resolve=1, fate=1))
    casts(ann, "Steal Luck", 0, miss, on=ogre)
    assert (ann.fate, ogre.fate) == (left, 1)


@rule("LOA-323")
@stunt("Fortune")
def test_fortune_costs_a_point_and_stays_until_it_is_dispelled():
    ann, ogre = table = scene(mage("Fortune", Fate=3, fate=1), foe())
    casts(ann, "Fortune", -1, 0, on=ogre, words="Born Unlucky")
    table.referee.does("EndScene", time="a year")
    assert (ann.fate, [(each.text, each.kind) for each in ogre.aspects]) == (0, [("Born Unlucky", "magic")])
    casts(ann, "Dispel with Fate", 0)
    assert ogre.texts == []


@rule("LOA-322")
@stunt("Shared Destiny")
def test_shared_destiny_costs_both_a_point_and_opens_each_purse_while_it_lasts():
    ann, bob = table = scene(mage("Shared Destiny", Fate=3, fate=2), friend(fate=3))
    casts(ann, "Shared Destiny", 0, on=bob)
    bob.does("Accept")
    assert (ann.fate, bob.fate) == (1, 2)
    ann.does("DrawOnDestiny")
    assert (ann.fate, bob.fate) == (2, 1)
    bob.does("DrawOnDestiny")
    assert (ann.fate, bob.fate) == (1, 2)
    waits(table, "a minute")
    assert "DrawOnDestiny" not in ann.offered


@rule("LOA-322")
@stunt("Shared Destiny")
def test_a_destiny_is_shared_only_with_the_willing():
    ann, bob = scene(mage("Shared Destiny", Fate=3, fate=2), friend(fate=3))
    casts(ann, "Shared Destiny", 0, on=bob)
    bob.does("Decline")
    assert (bob.fate, "DrawOnDestiny" in ann.offered) == (3, False)


@rule("LOA-323")
@pytest.mark.parametrize("name", [each("Oath"), each("Geas")])
def test_an_oath_costs_a_point_may_be_resisted_and_lapses(name):
    ann, ogre, troll = table = scene(mage("Oath", "Geas", Fate=3, fate=1), foe(), foe("Troll", Resolve=2))
    casts(ann, name, 0, 0, 0, on=[ogre, troll], words="Sworn")
    assert (ann.fate, ogre.texts, troll.texts) == (0, ["Sworn"], [])
    waits(table, "a minute")
    assert (ogre.texts, "BreakOath" in table.referee.offered) == ([], False)


@rule("LOA-323")
@stunt("Oath")
@pytest.mark.parametrize("times", [1, 2])
def test_an_oathbreaker_has_one_less_in_company_and_two_once_it_is_known(times):
    ann, bob, ogre = table = scene(mage("Oath", Fate=3, fate=1), friend(Intimidation=3, Might=1), foe())
    casts(ann, "Oath", 0, on=bob, words="Sworn")
    for _ in range(times):
        table.referee.does("BreakOath")
    waits(table, "a year")
    tries(bob, "A test", 0, skill="Might")
    assert (bob.texts, table.roll.actor.total) == (["Oathbreaker"], 1)
    table.referee.does("Begin", kind="social")
    go(ann, "FullDefence")
    go(bob, "Attack", +3, 0, target=ogre, means="Intimidation")
    assert (table.roll.actor.total, table.roll.stress) == (6 - times, 6 - 2 * times)


@rule("LOA-323")
@stunt("Bestow Curse")
@pytest.mark.parametrize(("on", "track"), [("the body", "Physical"), ("the mind", "Composure")])
def test_a_curse_is_a_consequence_that_time_does_not_heal(on, track):
    ann, ogre = table = scene(mage("Bestow Curse", Fate=3, fate=1), foe(Resolve=2))
    casts(ann, f"Bestow Curse: {on}", 0, 0, on=ogre, words="Struck Blind")
    table.referee.does("EndScene", time="a year")
    assert (ann.fate, [(each.text, each.wound.track) for each in ogre.wounds]) == (
        0,
        [("Struck Blind", track)],
    )


@rule("LOA-323")
@stunt("Bestow Curse")
def test_components_help_a_curse_and_a_quest_ends_it():
    ann, ogre = table = scene(mage("Bestow Curse", Fate=2, fate=2), foe(Resolve=3))
    ann.does("Cast", 0, 0, working="Bestow Curse: the mind", targets=[ogre], words="Unloved", components=True)
    go(ann, "Invoke", aspect="The Right Components")
    assert laid(ogre) == ["Unloved"]
    table.referee.does("ChangeAspect", aspect="Unloved", change="remove")
    waits(table, "a minute")
    assert (ogre.wounds, table.state.spells) == ([], [])
