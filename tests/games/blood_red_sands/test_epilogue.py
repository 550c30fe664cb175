"""Which Epilogue the hero earns, and who speaks in it."""

import pytest

from tests.games.blood_red_sands.endings import ended, go_on

KEPT, UNKEPT = ("success", "cat"), ("failure", "cat")
DISCARDED = {"cat": 9, "dan": 2, "eve": 5}


def speakers(table):
    return [name for name, kind in go_on(table, "WriteChronicle") if kind.startswith("Speak")]


@pytest.mark.rule("BRS-162", "BRS-166", "BRS-G32")
@pytest.mark.parametrize(
    ("vp", "vows", "epilogue", "legends"),
    [
        (7, [], "entirely tragic", []),
        (8, [], "entirely tragic", [4]),
        (11, [], "entirely tragic", [4]),
        (12, [], "mostly tragic", [6]),
        (15, [], "mostly tragic", [6]),
        (16, [], "largely heroic", [8]),
        (19, [], "largely heroic", [8]),
        (20, [], "entirely heroic", [10]),
        (23, [KEPT], "entirely heroic", [10]),
        (24, [UNKEPT], "entirely heroic", [10]),
        (24, [KEPT, UNKEPT], "epic", [10, 10]),
    ],
)
def test_the_epilogue_and_the_legend_go_by_the_heros_points_from_clashes(vp, vows, epilogue, legends):
    table = ended(vp, vows=vows)
    go_on(table, "WriteChronicle")
    record = table.saga.records[-1]
    assert (record.epilogue, record.legends) == (epilogue, legends)
    assert table.saga.totals == [5, 6, 17, 8, 9, vp + 5]


@pytest.mark.rule("BRS-163")
def test_a_tragedy_is_told_by_the_aligned_and_then_the_neutrals_from_the_fewest_discards():
    table = ended(11, discarded=DISCARDED)
    assert speakers(table) == ["Ann", "Dan", "Eve", "Cat"]
    assert table.said("The hopes of the House of Ben are now to be undone: Crown Ben")


@pytest.mark.rule("BRS-163", "BRS-G34")
def test_in_a_mostly_tragic_ending_the_hero_first_saves_one_character():
    table = ended(12, discarded=DISCARDED)
    go_on(table, "SpeakOfOne")
    table["hero"].does("SpeakOfOne", character="Ben", words="He lived.")
    assert table.said("Hero saves Ben") and table.said("He lived.")
    assert speakers(table) == ["Ann", "Dan", "Eve", "Cat"]


@pytest.mark.rule("BRS-164")
def test_a_largely_heroic_ending_leaves_the_aligned_one_character():
    table = ended(16, discarded={"cat": 9, "dan": 5, "eve": 2})
    spoken = [name for name, kind in go_on(table, "SpeakOfOne") if kind == "Speak"]
    assert spoken == ["Ben", "Cat", "Eve", "Dan", "Hero"]
    assert table["ann"].options("SpeakOfOne", "character") == ["Ann", "Ben"]
    assert speakers(table) == ["Ann"]


@pytest.mark.rule("BRS-165")
def test_in_an_entirely_heroic_ending_the_hero_orders_the_neutrals():
    table = ended(20)
    assert go_on(table, "NextNeutral")[-1] == ("Ben", "Speak")
    table["hero"].picks("Eve")
    assert go_on(table, "NextNeutral") == [("Eve", "Speak")]
    table["hero"].picks("Dan")
    assert speakers(table) == ["Dan", "Cat", "Hero"]


@pytest.mark.rule("BRS-165")
def test_an_epic_ending_is_the_heros_alone():
    assert speakers(ended(24, vows=[KEPT])) == ["Hero"]
