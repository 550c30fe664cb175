"""The end of a Saga: its ranks, and what they bring to the next."""

import pytest

from longtable.games.blood_red_sands.content.tables import KINGS
from longtable.games.blood_red_sands.rules.ordeal import generating
from longtable.games.blood_red_sands.rules.saga import legacy, mad_god
from longtable.games.blood_red_sands.state import Alignment, Aspect, Faction, Heritage, Legacy, Sketch, Throne
from tests.games.blood_red_sands.endings import code_of, go_on, won_by, write_in
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.table import refused
from tests.games.blood_red_sands.tale import begun

FOE = KINGS[0]
ANNS, BENS, CATS = (each.faction.name for each in FOE.final.factions)
LEGENDS = (
    "a d10 legend force, b d10 legend blessed, c d8 legend reaper, d d6 force, e d4 legend; Axe: f d6 legend"
)


def ranks(table):
    return {table.state.name(seat): rank for seat, rank in table.saga.ranks.items()}


def next_saga(code, seats=5, **rules):
    return begun("saga", seats, legacy=code, **{"auction": False, "quick": True} | rules)


@pytest.mark.rule("BRS-186", "BRS-187", "BRS-188", "BRS-189")
def test_a_kings_win_makes_a_right_hand_and_a_vanquished():
    table = won_by("king")
    assert [name for name, kind in go_on(table) if kind == "Speak"] == ["King"]
    assert ranks(table) == {"King": "Victor", "Ben": "Right Hand", "Cat": "Vanquished"}
    left = legacy.read(code_of(table))
    assert left.heirs == {0: Heritage.KING, 3: Heritage.RIGHT_HAND, 4: Heritage.VANQUISHED}
    assert (left.fallen, left.revenants) == ([], [])


@pytest.mark.rule("BRS-186", "BRS-G35")
def test_objectives_and_doing_without_sorcery_count_towards_those_ranks():
    def arrange(state):
        write_in(state, objective_met={"cat": True}, has_used_sorcery={"ben": True})

    table = won_by("king", arrange=arrange)
    go_on(table)
    assert ranks(table) == {"King": "Victor", "Cat": "Right Hand", "Ben": "Vanquished"}


@pytest.mark.rule("BRS-186", "BRS-187", "BRS-190", "BRS-H08")
def test_a_heros_win_has_no_second_or_last_and_that_king_cannot_be_hunted_again():
    def arrange(state):
        state.annals.legacy.heirs = {2: Heritage.VANQUISHED}

    table = won_by("hero", arrange=arrange)
    assert [name for name, kind in go_on(table) if kind == "Speak"] == ["Hero"]
    assert ranks(table) == {"Hero": "Victor"}
    sequel = next_saga(code_of(table))
    assert sequel["ann"].options("ChooseKing", "king") == [king.name for king in KINGS[1:]]
    assert sequel.saga.legacy.heirs == {1: Heritage.HERO}


@pytest.mark.rule("BRS-182")
@pytest.mark.parametrize(("vows", "fate"), [(1, None), (2, "dead")])
def test_a_hero_who_vowed_to_die_does_not_outlive_the_victory(vows, fate):
    table = won_by("hero", vows=vows)
    assert legacy.read(code_of(table)).fallen == [FOE.id]
    assert table.saga.heroes[1].fate == fate


@pytest.mark.rule("BRS-189", "BRS-G02")
def test_the_right_hand_is_marked_and_invents_a_faction_in_place_of_the_vanquished():
    table = won_by("king")
    go_on(table, "Supplant")
    for taken in (ANNS.upper(), "hero"):
        with refused("is taken"):
            table["ben"].does("Supplant", name=taken)
    table["ben"].does("Supplant", name="Ash Riders")
    factions = legacy.unbeaten(legacy.read(code_of(table)))[0].final.factions
    assert [(each.faction.name, each.is_favoured) for each in factions] == [
        (ANNS, False),
        (BENS, True),
        ("Ash Riders", False),
    ]


@pytest.mark.rule("BRS-189")
def test_a_faction_that_replaced_another_can_be_replaced_in_its_turn():
    def arrange(state):
        state.annals.legacy.thrones = {FOE.id: Throne(replaced={CATS: "Ash Riders"})}
        state.annals.king = legacy.unbeaten(state.annals.legacy)[0]
        write_in(state, faction={"cat": "Ash Riders"})

    table = won_by("king", arrange=arrange)
    go_on(table, "Supplant")
    table["ben"].does("Supplant", name="Red Tithe")
    assert legacy.read(code_of(table)).thrones[FOE.id].replaced == {CATS: "Red Tithe"}


@pytest.mark.rule("BRS-189")
def test_a_vanquished_faction_that_was_only_brought_back_is_not_replaced():
    table = won_by("king", ann="d6", ben="d6", cat="d6", dan="d6")
    assert "Supplant" not in [kind for _, kind in go_on(table)]
    assert ranks(table)["Dan"] == "Vanquished"


@pytest.mark.rule("BRS-188", "BRS-189", "BRS-190")
@pytest.mark.parametrize(
    ("heritage", "legend", "edge", "doom", "blood"),
    [
        (Heritage.KING, 10, 2, 1, [("Tainted Blood", Alignment.ALIGNED, True)]),
        (Heritage.RIGHT_HAND, 4, 3, 0, []),
        (Heritage.VANQUISHED, 4, 0, 2, []),
        (Heritage.HERO, 10, 4, 1, [("Burden of Expectations", Alignment.OPPOSED, False)]),
        (Heritage.USURPER, 10, 3, 2, [("Tainted Blood", Alignment.ALIGNED, True)]),
    ],
)
def test_a_players_next_hero_is_marked_by_the_last_saga(heritage, legend, edge, doom, blood):
    table = next_saga(legacy.write(Legacy(heirs={0: heritage})), quick=False)
    go_on(table, "Ready")
    hero = table.state.hero
    assert [slot.size for each in hero.components for slot in each.dice if slot.legendary] == [legend]
    assert (hero.edge, hero.doom) == (edge, doom)
    assert [(each.text, each.callers, each.blessed_too) for each in hero.main.weaknesses] == blood


@pytest.mark.rule("BRS-188")
@pytest.mark.parametrize(("aspect", "cost"), [("Soul Reaper", 0), ("Soul Fused", 0), ("Soul Forged", 1)])
def test_the_kings_child_has_a_reaper_or_fused_trait_free(aspect, cost):
    table = next_saga(legacy.write(Legacy(heirs={0: Heritage.KING})), quick=False)
    go_on(table, "Ready")
    ann = table["ann"]
    rebuild = f"Rebuild {ann.sheet.components[1]}"
    ann.does(rebuild, dice=[{"size": 4}, {"size": 4}])
    horde = len(ann.horde)
    ann.does(rebuild, dice=[{"size": 4, "aspect": aspect}, {"size": 4}])
    assert len(ann.horde) == horde - cost


@pytest.mark.rule("BRS-191", "BRS-190")
def test_a_hero_who_swore_to_the_mad_god_and_won_is_the_next_sagas_king():
    left = legacy.read(code_of(won_by("hero", vows=3, hero=LEGENDS)))
    king = legacy.unbeaten(left)[0]
    assert (king.id, king.name, left.fallen, left.heirs) == (FOE.id, "Hero", [], {1: Heritage.USURPER})
    assert [(die.trait, die.aspect, die.legendary) for die in king.final.king.dice[1:4]] == [
        ("b", Aspect.FORCE, True),
        ("c", Aspect.REAPER, True),
        ("d", Aspect.FORCE, False),
    ]
    assert FOE.name != "Hero"


@pytest.mark.rule("BRS-191")
def test_one_who_swore_and_lost_serves_an_aligned_faction_in_the_next_saga():
    table = next_saga(code_of(won_by("king", vows=3, hero=LEGENDS)), quick=False, seed=1)
    keeper = table.play_until("AddElement")
    assert "Hero, risen" in [each.name for each in generating.standard(table.state, "extras")]
    if "Hero, risen" not in [each.name for each in table.state.situation.extras]:
        keeper.does("AddElement", ANY, kind="extras", extras="Hero, risen")
    table.play_until("FrameScene")
    (row,) = [row for row in table.state.situation.rows if row.extra.name == "Hero, risen"]
    master = table.state.players[row.seat]
    assert (row.alignment, master.edge) == (Alignment.ALIGNED, row.edge + 3)
    assert [(slot.trait, slot.legendary) for slot in master.components[1].dice] == [
        (trait, False) for trait in "abcf"
    ]


@pytest.mark.rule("BRS-191")
def test_a_revenant_rests_when_its_own_king_is_slain():
    def arrange(state):
        state.annals.legacy.revenants = [mad_god.revenant(Sketch(k.id), k.id, 3) for k in KINGS[:2]]

    left = legacy.read(code_of(won_by("hero", arrange=arrange)))
    assert [each.until for each in left.revenants] == [KINGS[1].id]


@pytest.mark.rule("BRS-002", "BRS-H08")
@pytest.mark.parametrize(("fallen", "is_complete"), [(3, False), (4, True)])
def test_beating_all_five_kings_ends_the_epic(fallen, is_complete):
    def arrange(state):
        state.annals.legacy.fallen = [king.id for king in KINGS[1 : 1 + fallen]]
        state.annals.legacy.entries.factions = [Faction(name="Salt Guild")]

    table = won_by("hero", arrange=arrange)
    left = legacy.read(code_of(table))
    assert ("the Epic is complete" in table.result.says) is is_complete
    assert (len(legacy.unbeaten(left)), len(left.entries.factions)) == (5 if is_complete else 1, 1)
