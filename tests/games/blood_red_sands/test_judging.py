"""The Legend Judging, and the duel that settles a tie."""

import pytest

from longtable.games.blood_red_sands.rules.saga import legacy
from longtable.games.blood_red_sands.state import Aspect, Heritage, Weakness
from tests.games.blood_red_sands.endings import between, go_on, veteran
from tests.games.blood_red_sands.seat import ANY


def last_two(anns=(4,), bens=(4,), arrange=None):
    def weigh(state):
        veteran(state, 0, anns, features=1)
        veteran(state, 1, bens, features=1)
        if arrange:
            arrange(state)

    table = between([0], [1, 2, 3, 4, 5], cycle=2, out=[2, 3, 4], arrange=weigh)
    for seat in table.waiting_for:
        if seat.may("Muster"):
            seat.does("Muster", ANY)
    return table


def duel(arrange=None):
    """Returns who attacks first, who defends, and the table. Their dice all show 3, but for the Legends."""
    table = last_two(arrange=arrange)
    first, second = (table.seats[fighter.seat] for fighter in table.clash.fighters)
    first.does("Commit", components=[first.sheet.main.name])
    second.does("Commit", [3] * 10, components=[second.sheet.main.name])
    return first, second, table


@pytest.mark.rule("BRS-175", "BRS-036")
@pytest.mark.parametrize(("anns", "bens", "winner"), [([4, 6, 6], [8, 10], "Ben"), ([6, 6], [10], "Ann")])
def test_of_the_last_two_heroes_the_greater_sum_of_legends_goes_on(anns, bens, winner):
    table = last_two(anns, bens)
    (loser,) = table.waiting_for
    loser.does("Coda", ANY)
    assert (table.ordeal.kind, table.state.hero.name) == ("final", winner)
    assert table.saga.heroes[loser.seat].fate == "retired"


@pytest.mark.rule("BRS-176")
def test_on_a_tie_they_clash_alone_and_whoever_yields_retires():
    first, second, table = duel()
    assert [side.spoils for side in table.clash.sides] == [[], []]
    assert not first.may("MakeVow") and not first.may("ProposeSurrender")
    first.attacks(3, 3)
    assert not second.may("MakeVow")
    second.defends(3, 3, rolls=ANY)
    go_on(table, "AdvanceAttack")
    assert "must then retire" in second.prompt("Yield")["help"]
    second.does("Yield")
    assert go_on(table, "PickFaction") == [(second.name, "Coda")]
    assert table.state.hero.name == first.name


@pytest.mark.rule("BRS-176")
def test_a_bystander_cannot_call_in_an_oath_during_the_duel():
    def arrange(state):
        for hero in state.annals.heroes.values():
            hero.components[0].weaknesses = [Weakness(state.fresh_id("weakness"), "I owe you", "oath", 2)]

    first, second, table = duel(arrange)
    first.attacks(3, 3)
    assert table.waiting_for == [second]
    assert table.saga.heroes[0].components[0].weaknesses


@pytest.mark.rule("BRS-176")
def test_a_hero_who_dies_in_the_duel_is_out_and_the_other_goes_on_unharmed():
    first, second, table = duel()
    first.bargains_away(first.sheet.main.slots[0].trait, to=second)
    for slots in (second.sheet.main.slots[:3], second.sheet.main.slots[3:]):
        first.does("RiseUp", target=second)
        second.does("Bargain", dice=[slot.trait for slot in slots])
        first.does("SitDown", ANY)
    assert (table.saga.heroes[second.seat].fate, table.state.hero.name) == ("dead", first.name)
    go_on(table, "FrameScene")
    assert len(table.state.hero.main.dice) == 6


@pytest.mark.rule("BRS-176", "BRS-G10")
def test_if_both_die_in_the_duel_no_hero_is_left():
    def arrange(state):
        for hero in state.annals.heroes.values():
            main = hero.components[0]
            main.slots = main.slots[:2]
            for slot in main.slots:
                slot.aspect = Aspect.FORGED

    table = last_two(arrange=arrange)
    first, second = (table.seats[fighter.seat] for fighter in table.clash.fighters)
    first.does("Commit", components=[first.sheet.main.name])
    second.does("Commit", [3] * 4, components=[second.sheet.main.name])
    first.attacks(3, 3)
    second.defends(3, 3, rolls=ANY)
    go_on(table)
    assert [hero.fate for hero in table.saga.heroes.values()] == ["dead", "dead"]
    assert table.winners == [table["eve"]]


@pytest.mark.rule("BRS-G35")
def test_lots_are_drawn_for_the_duels_first_attack():
    tables = [between([0], [1, 2, 3, 4], cycle=2, out=[2, 3], seed=seed) for seed in range(6)]
    assert {table.clash.sides[0].leader for table in tables} == {0, 1}


@pytest.mark.rule("BRS-G10")
@pytest.mark.parametrize("quick", [True, False])
def test_a_hero_who_has_not_been_featured_is_created_for_the_judging(quick):
    def arrange(state):
        veteran(state, 0, [4, 6])

    table = between([0, 1, 2], [1, 2, 3, 4], out=[1], fate="dead", quick=quick, arrange=arrange)
    go_on(table, "PickFaction")
    assert (table.saga.heroes[3].legend, table.saga.heroes[3].fate) == (4, "retired")
    assert table.state.hero.name == "Ann"


@pytest.mark.rule("BRS-G10")
def test_with_no_hero_left_the_most_victory_points_win_and_there_are_no_heirs():
    def arrange(state):
        state.annals.legacy.heirs = {0: Heritage.KING}

    table = between([0, 1, 2, 3], [1, 9, 3, 4, 5, 6], out=[0, 1, 2], fate="dead", arrange=arrange)
    assert table.winners == [table["ben"]]
    assert legacy.read(table.result.sequel["legacy"]).heirs == {}
