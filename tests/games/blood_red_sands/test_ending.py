"""The hero's death, and being Broken."""

import pytest

from tests.games.blood_red_sands.table import Sheet, Told, bidding, fight, scene

ANN = "d10 9, d8 6, d4 1, d4 2"
HERO = "d10 6, d8 5, d6 4; Axe: d4 1, d4 2, d10 9, d10 9"


def struck(rolls, **sheets):
    """Every die of the Hero Component has been damaged."""
    table = fight(**{"ann": ANN, "hero": HERO} | sheets)
    table["ann"].attacks(9, 6, target=table["hero"])
    table["hero"].defends(6, 5, 4, rolls=rolls)
    return table


@pytest.mark.rule("BRS-H01")
def test_the_hero_dies_with_their_last_die_and_play_stops_with_their_side_beaten():
    ann, hero, _ = table = struck([1, 1, 1], cat=Sheet(ANN, joins="hero"))
    assert (hero.sheet.fate, table.winners, ann.vp) == ("dead", [ann], 3)
    assert (hero.prompts, hero.dice) == ([], [])


def test_a_weakness_can_save_the_heros_life():
    ann, hero = table = struck([1, 1, 1], orders={"pleas": "usual"})
    hero.does("Plead", die=4)
    ann.accepts()
    table.let_it_pass()
    assert (hero.sheet.fate, table.result) == (None, None)


def test_losing_a_whole_feature_does_not_kill():
    _, hero = table = struck([1, 1, 1], hero="d4 1, d4 2; Axe: d10 6, d8 5, d6 4")
    assert (hero.sheet.fate, table.result) == (None, None)


def test_the_spoils_can_kill():
    ann, hero = fight(ann=ANN, hero="d10; Axe: d4", told=[Told("devastate")])
    ann.attacks(9, 6)
    hero.does("BeRouted", rolls=[2, 2])
    assert hero.sheet.fate == "dead"


@pytest.mark.rule("BRS-H01")
def test_a_bargain_can_kill_inside_another_challenge():
    ann, hero, cat = table = bidding(ann=ANN, hero="life d10", cat="d6")
    cat.does("RiseUp", target=ann)
    hero.bargains_away("life", to=ann)
    assert (hero.sheet.fate, table.winners, table.state.challenges) == ("dead", [ann], [])


def test_nobody_wins_if_the_hero_dies_outside_the_clash():
    ann, _, hero = table = scene(ann=ANN, ben="d6", hero="life d10")
    hero.bargains_away("life", to=ann)
    assert (hero.sheet.fate, table.winners) == ("dead", [])


@pytest.mark.rule("BRS-G31")
def test_a_hero_who_loses_with_every_die_damaged_is_broken():
    _, hero = struck([1, 2, 2])
    assert hero.sheet.fate is None
    hero.does("Yield")
    assert hero.sheet.fate == "broken"


@pytest.mark.rule("BRS-G31")
def test_but_not_if_their_side_wins():
    _, hero = table = struck([1, 2, 2])
    hero.attacks(9, 9)
    table["ann"].does("BeRouted", rolls=[2, 2])
    assert (table.winners, hero.sheet.fate) == ([hero], None)


@pytest.mark.rule("BRS-G31")
def test_nor_if_one_die_has_been_mended():
    _, hero = struck([2, 2, 2], hero=HERO.replace("d6 4", "d6 4 fortitude"))
    hero.picks(6)
    hero.does("Yield")
    assert hero.sheet.fate is None


@pytest.mark.rule("BRS-G31")
def test_a_hero_who_has_yielded_is_broken_when_the_side_goes_on_to_lose():
    ann, hero, cat = struck([2, 2, 2], cat=Sheet(ANN, joins="hero"), orders={"yielding": "always"})
    hero.does("Yield")
    assert (hero.sheet.fate, ann.table.result) == (None, None)
    cat.does("Yield")
    assert hero.sheet.fate == "broken"
