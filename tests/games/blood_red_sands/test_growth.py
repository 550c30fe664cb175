"""How the hero changes after an Ordeal."""

import pytest

from longtable.games.blood_red_sands.state import SlotState, Weakness
from tests.games.blood_red_sands.endings import ended, go_on, player

KEPT, UNKEPT = ("success", "cat"), ("failure", "cat")


def sheet(table):
    return table.saga.heroes[table["hero"].seat]


def grown(*args, **more):
    table = ended(*args, **more)
    go_on(table, "WriteChronicle")
    return table


def offered(table, kind):
    return [option["label"].split("”")[0][1:] for option in table["hero"].fields(kind)["choice"]["options"]]


def dice(table):
    slots = [slot for component in sheet(table).components for slot in component.slots]
    return {slot.trait: (slot.size, slot.legendary) for slot in slots}


@pytest.mark.rule("BRS-166", "BRS-168")
def test_a_legend_goes_on_any_die_of_its_size_and_a_smaller_one_of_the_heros_own_is_raised():
    table = ended(16)
    go_on(table, "MarkLegend")
    assert offered(table, "MarkLegend") == ["grit", "point"]
    table["hero"].picks("point")
    assert offered(table, "RaiseTrait") == ["grudge", "guile", "speed"]
    table["hero"].picks("guile")
    assert (dice(table)["point"], dice(table)["guile"]) == ((8, True), (8, False))
    assert table["hero"].asked == ["WriteChronicle"]


@pytest.mark.rule("BRS-166")
def test_a_smaller_die_takes_the_legend_only_if_need_be():
    table = ended(16, hero="might d10, grit d8 legend, guile d6, grudge d4")
    go_on(table, "MarkLegend")
    assert offered(table, "MarkLegend") == ["guile", "grudge"]
    table["hero"].picks("guile")
    assert table.saga.records[-1].legends == [6]


@pytest.mark.rule("BRS-166")
def test_a_legend_with_no_die_to_take_it_is_lost():
    table = grown(8, hero="might d10, grudge d4 legend")
    assert (sheet(table).legend, table.saga.records[-1].legends) == (4, [])
    assert table.said("No die is left that could take a d4 Legend")


@pytest.mark.rule("BRS-168", "BRS-G33")
def test_an_epic_ending_raises_two_different_dice_and_a_legend_stays_one():
    table = ended(24, vows=[KEPT])
    go_on(table, "RaiseTrait")
    table["hero"].picks("grudge")
    assert offered(table, "RaiseTrait") == ["guile", "speed", "grit"]
    table["hero"].picks("grit")
    assert [dice(table)[trait] for trait in ("might", "wits", "grudge", "grit")] == [
        (10, True),
        (10, True),
        (6, True),
        (10, False),
    ]
    assert not table["hero"].may("RaiseTrait")


@pytest.mark.rule("BRS-167")
def test_there_is_no_legend_and_no_raise_unless_some_faction_met_its_objective():
    assert dice(grown(20, met=[])) == dice(grown(0))


@pytest.mark.rule("BRS-169", "BRS-170", "BRS-X04")
@pytest.mark.parametrize(
    ("met", "heros", "kings"), [(["ben"], 2, 0), (["ann"], 0, 2), (["ann", "ben"], 1, 1), (["cat"], 1, 1)]
)
def test_the_aligned_and_the_opposed_each_give_one_edge_to_the_hero_or_the_king(met, heros, kings):
    def arrange(state):
        state.annals.king_edge = 16

    table = grown(met=met, arrange=arrange)
    assert (sheet(table).edge, table.saga.king_edge) == (2 + heros, 16 + kings)


@pytest.mark.rule("BRS-169", "BRS-172")
@pytest.mark.parametrize(("words", "edge"), [(249, 2), (250, 3)])
def test_a_page_of_chronicle_earns_one_edge(words, edge):
    table = grown(met=["ann"])
    table["hero"].does("WriteChronicle", name="The Ford", summary="It went ill.", chronicle="sand " * words)
    assert (sheet(table).edge, sheet(table).chronicle) == (edge, ["The Ford. It went ill."])
    assert table.saga.records[-1].name == "The Ford"


@pytest.mark.rule("BRS-171", "BRS-G30")
@pytest.mark.parametrize(("vows", "doom"), [([], 2), ([KEPT], 3), ([UNKEPT], 4), ([("death", "ann")], 4)])
def test_doom_grows_with_each_ordeal_each_vow_and_each_vow_not_kept(vows, doom):
    assert sheet(grown(vows=vows)).doom == doom


@pytest.mark.rule("BRS-172", "BRS-148")
def test_a_kept_vow_earns_a_sobriquet_from_the_others_and_an_unkept_one_a_scar():
    def arrange(state):
        player(state, "dan").main.slots[0].state = SlotState.CROSSED

    table = ended(vows=[("death", "dan"), UNKEPT], arrange=arrange)
    go_on(table, "Bestow")
    table["ann"].does("Bestow", words="Dansbane")
    table["hero"].does("Bestow", words="A limp")
    assert (sheet(table).sobriquets, sheet(table).scars) == (["Dansbane"], ["A limp"])


@pytest.mark.rule("BRS-173")
def test_the_hero_heals_but_for_destroyed_features_weaknesses_and_oaths():
    def arrange(state):
        state.hero.main.weaknesses = [Weakness("w", "Lame"), Weakness("o", "I will return", "oath", 0)]

    wounded = (
        "might d10 crossed, grudge d4; Spear: point d8 legend crossed, haft d4; Horse: d6 legend crossed"
    )
    table = grown(0, met=["ann"], hero=wounded, arrange=arrange)
    hero = sheet(table)
    assert [[slot.trait for slot in each.dice] for each in hero.components] == [
        ["might", "grudge"],
        ["point", "haft"],
    ]
    assert [each.text for each in hero.components[0].weaknesses] == ["Lame", "I will return"]
    assert (table["hero"].edge, hero.edge, hero.legend, hero.ordeals) == (0, 2, 8, 1)


@pytest.mark.rule("BRS-157", "BRS-156")
@pytest.mark.parametrize(("fate", "legend", "edge"), [("broken", 6 + 10, 2 + 2 + 1), ("dead", 4, 2)])
def test_a_broken_hero_still_gains_legend_and_edge_and_a_dead_one_does_not(fate, legend, edge):
    table = grown(20, met=["ben"], fate=fate)
    assert sheet(table).legend == legend
    table["hero"].does("WriteChronicle", chronicle="sand " * 250)
    assert sheet(table).edge == edge
