"""From one Ordeal to the next: who is the hero, who keeps the records, and who retires."""

import pytest

from longtable.games.blood_red_sands.content.tables import TABLES
from longtable.games.blood_red_sands.rules.saga import mad_god
from longtable.games.blood_red_sands.state import Faction, Row, Sketch
from tests.games.blood_red_sands.endings import between, go_on, veteran
from tests.games.blood_red_sands.seat import ANY


def hero_and_keeper(table):
    return table.state.hero.name, table.state.name(table.ordeal.keeper)


def sets(seat):
    return (len(seat.horde) + sum(len(each.dice) for each in seat.sheet.components)) / 4


@pytest.mark.rule("BRS-036")
def test_the_next_hero_scored_most_in_the_last_ordeal_of_those_still_eligible():
    def arrange(state):
        state.annals.totals[2] = 99

    table = between([0, 1], [30, 30, 5, 9, 20], out=[4], arrange=arrange)
    assert (table.state.hero.name, table.saga.featured, table.saga.cycle) == ("Dan", [0, 1, 3], 1)
    assert table.said("Still in the hunt, by Legend: Sir Ann (4) and Sir Ben (4)")


@pytest.mark.rule("BRS-G09")
def test_bonuses_count_towards_the_next_hero():
    def arrange(state):
        state.annals.records[-1].scores[1].purity = 5

    assert between([0], [0, 5, 9, 0], arrange=arrange).state.hero.name == "Ben"


@pytest.mark.rule("BRS-G09")
def test_lots_are_drawn_between_those_who_tie():
    heroes = {between([0], [0, 7, 7, 1], seed=seed, quick=False).state.hero.name for seed in range(6)}
    assert heroes == {"Ben", "Cat"}


@pytest.mark.rule("BRS-038", "BRS-G11")
@pytest.mark.parametrize(("discarded", "keeper"), [([1, 9, 2, 5, 0], "Dan"), ([7, 9, 2, 5, 0], "Ann")])
def test_the_most_devastated_of_the_new_factions_keeps_the_records_with_an_extra_set(discarded, keeper):
    table = between([0], [0, 9, 1, 2, 3], discarded=discarded, quick=False)
    assert hero_and_keeper(table) == ("Ben", keeper)
    assert {seat.name: sets(seat) for seat in table if sets(seat) != 4} == {keeper: 5}


@pytest.mark.rule("BRS-038")
def test_the_most_devastated_picks_a_faction_first():
    table = between([0], [0, 9, 1, 8], discarded=[0, 0, 0, 5], quick=False)
    assert table.play_until("PickFaction").name == "Dan"


@pytest.mark.rule("BRS-X17", "BRS-037", "BRS-G09", "BRS-002")
def test_the_first_cycle_has_four_heroes_and_the_fifth_player_gets_none():
    table = between([0, 2, 1], [20, 20, 20, 4, 6])
    assert (table.state.hero.name, table.saga.cycle, table.saga.out) == ("Eve", 1, [])
    table = between([0, 2, 1, 4], [1, 2, 3, 20, 30])
    assert table.said("Dan will have no hero in this Saga")
    assert (table.state.hero.name, table.saga.cycle, table.saga.out) == ("Cat", 2, [3])


@pytest.mark.rule("BRS-002", "BRS-037")
@pytest.mark.parametrize(
    ("cycle", "featured", "out", "then", "retired"),
    [(2, [0, 1], [], 2, []), (2, [0, 1, 2], [], 3, ["Dan"]), (3, [0], [3], 3, [])],
)
def test_the_second_cycle_has_three_ordeals_and_the_third_has_two(cycle, featured, out, then, retired):
    table = between(featured, [1, 2, 3, 4], cycle=cycle, out=out)
    assert [seat.name for seat in table if seat.may("Coda")] == retired
    for name in retired:
        table[name].does("Coda", ANY)
    assert (table.saga.cycle, table.ordeal.kind, table.ordeal.number) == (then, "ordeal", 2)


@pytest.mark.rule("BRS-002", "BRS-036")
def test_after_the_third_cycle_come_the_judging_and_the_final_ordeal():
    table = between([0, 1], [1, 2, 3, 4], cycle=3, out=[3], arrange=lambda state: veteran(state, 0, [8]))
    assert go_on(table, "PickFaction") == [("Cat", "Coda"), ("Ben", "Coda")]
    assert (table.ordeal.kind, table.state.hero.name) == ("final", "Ann")


@pytest.mark.rule("BRS-037", "BRS-157", "BRS-156")
@pytest.mark.parametrize(("fate", "codas"), [("dead", []), ("broken", ["Dan"])])
def test_a_dead_or_broken_hero_is_out_and_has_used_a_place(fate, codas):
    table = between([0, 1, 2, 3], [1, 2, 3, 20, 30], fate=fate)
    assert [seat.name for seat in table if seat.may("Coda")] == codas
    for name in codas:
        table[name].does("Coda", ANY)
    assert (table.saga.cycle, table.saga.running, table.state.hero.name) == (2, [0, 1, 2], "Cat")


@pytest.mark.rule("BRS-G10")
def test_a_place_that_nobody_can_fill_is_skipped():
    table = between([0, 1, 2], [1, 2, 3, 4, 5], out=[3, 4])
    assert (table.saga.cycle, table.state.hero.name) == (2, "Ben")


@pytest.mark.rule("BRS-174")
@pytest.mark.parametrize(
    ("legends", "doom", "fate"),
    [
        ([4, 8, 10], 3, "finds peace"),
        ([4, 8], 2, "comes to a bleak end"),
        ([6, 6, 10], 0, "comes to a bleak end"),
        ([4, 8, 10], 4, "dies at the Witch King's hand"),
    ],
)
def test_a_retired_heros_fate_goes_by_their_legends_and_their_doom(legends, doom, fate):
    table = between(
        [0], [1, 2, 3, 4], fate="broken", arrange=lambda state: veteran(state, 0, legends, doom=doom)
    )
    assert fate in table["ann"].prompt("Coda")["help"]
    table["ann"].does("Coda", ANY, words="So it went.")
    assert (table.saga.heroes[0].fate, table.saga.heroes[0].coda) == ("retired", "So it went.")


@pytest.mark.rule("BRS-191", "BRS-H08")
def test_the_saga_remembers_inventions_and_strengthens_a_revenant_that_was_featured():
    def arrange(state):
        risen = state.annals.legacy.revenants = [mad_god.revenant(Sketch(name), "host", 3) for name in "AB"]
        state.situation.rows = [Row(TABLES.factions[9], extra=risen[1].extra)]
        state.situation.inventions.factions = [Faction(name="Salt Guild")]

    saga = between([0], [1, 2, 3, 4], arrange=arrange, quick=False).saga
    assert [mad_god.edge_of(each) for each in saga.legacy.revenants] == [3, 4]
    assert (saga.legacy.entries.factions[0].name, saga.returning[-1]) == ("Salt Guild", TABLES.factions[9])


@pytest.mark.rule("BRS-043", "BRS-157")
def test_the_record_keeper_can_bring_a_retired_hero_back_at_the_head_of_a_faction():
    table = between([0, 1, 2], [1, 2, 3, 4], cycle=2, out=[], quick=False)
    retired = table.saga.heroes[3]
    table["dan"].does("Coda", ANY)
    keeper = table.play_until("KeepTheLists")
    keeper.does("AddElement", ANY, kind="factions", factions="Band of Sir Dan (returning)")
    leader = table.state.matrix.row("Band of Sir Dan").faction.main
    assert (leader.name, leader.traits) == (
        "Sir Dan",
        {s.trait: s.aspect for s in retired.components[0].slots},
    )
