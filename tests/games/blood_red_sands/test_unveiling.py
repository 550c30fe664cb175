"""From one Ordeal's sheets to the next one's, and what the hero is and is not shown."""

from random import Random

import msgspec
import pytest

from longtable.games.blood_red_sands import GAME
from longtable.games.blood_red_sands.rules.ordeal.heroes import heal
from longtable.games.blood_red_sands.rules.saga.cycles import BeginOrdeal
from longtable.games.blood_red_sands.state import Blank, Vow, VowKind
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.setting_up import (
    ELEMENTS,
    TOWN,
    assign,
    drafting,
    heard_by,
    names,
    opening,
    playing,
    press_on,
    rolled,
    unveil,
    unveiled,
)
from tests.games.blood_red_sands.table import Sheet
from tests.games.blood_red_sands.tale import begun, tale

SET = [4, 6, 8, 10]


def shown(table, seat):
    """All that a seat or a watcher is sent, but for who is being waited for."""
    sight = table.match.sight(seat and seat.seat)
    return msgspec.json.encode([sight.view, sight.prompts]).decode() + heard_by(table, seat)


@pytest.mark.rule("BRS-039")
def test_nothing_that_the_hero_or_a_watcher_is_shown_depends_on_the_build():
    usual, other = rolled(4), rolled(4, geography="Blood Sands", blanks=[Blank("extras", False)])
    other.seats[2].does("Suggest", name="Moth Wing")
    other.seats[1].does("Invent")
    other.seats[1].does("AddElement", kind="twists", rolls=ANY)
    assign(other, "Edge", TOWN, words="For the salt.")
    for until in ("AssignEdge", "DrawMap", "PickFaction"):
        for table in (usual, other):
            press_on(table, until)
        assert shown(usual, usual.seats[0]) == shown(other, other.seats[0])
        assert shown(usual, None) == shown(other, None)
        assert shown(usual, usual.seats[3]) != shown(other, other.seats[3])


@pytest.mark.rule("BRS-039", "BRS-H07")
def test_the_returning_hero_sees_the_map_and_sheets_but_no_aim_alignment_extra_or_twist():
    ann, ben, *_ = table = unveiled(
        4, geography="Fire Lands", extras=["Old Debts", "Curse", "Extensive Tunnels"]
    )
    aims = [agenda.objective for agenda in table.state.agendas.values()]
    secrets = [*aims, "Old Debts", "Curse", "Tunnels", "Natural Disaster", ELEMENTS[TOWN].tale]
    for secret in secrets:
        assert secret in shown(table, ben)
        assert secret not in shown(table, ann) + shown(table, None)
    view = table.match.sight(ann.seat).view
    assert (view.known, view.situation, {each.alignment for each in view.players}) == ({}, None, {None})


@pytest.mark.rule("BRS-H07", "BRS-046")
def test_a_factions_extra_is_shown_and_takes_effect_once_it_is_in_a_scene():
    table = drafting(4)
    assign(table, "Extra", TOWN, "Extensive Tunnels")
    assign(table, "Chronicler", TOWN)
    town = press_on(table, "FrameScene")
    assert not town.sheet.boons
    town.does("FrameScene")
    while not town.may("InflictPain"):
        seat = table.waiting_for[0]
        seat.does(seat.asked[0], **({"components": []} if seat.may("Arrive") else {}))
    heard = heard_by(table, table.seats[0])
    assert ("Extensive Tunnels" in heard, ELEMENTS[TOWN].tale in heard, "Citadel:" in heard) == (
        True,
        True,
        False,
    )
    assert [(boon.name, boon.component, boon.slot) for boon in town.sheet.boons] == [
        ("Extensive Tunnels", "", "")
    ]


def with_extra(name):
    table = drafting(4, extras=[name, "Curse", "Old Debts"])
    assign(table, "Extra", TOWN, name)
    return table, playing(unveil(table), TOWN)


@pytest.mark.rule("BRS-046", "BRS-G05")
def test_a_required_component_is_one_of_the_four_is_built_before_play_and_takes_its_power_with_it():
    table, town = with_extra("Citadel")
    (boon,), citadel = table.state.agendas[town.seat].boons, town.sheet.components[1]
    assert (boon.component, len(citadel.dice), town.sheet.still_has(boon)) == (citadel.id, 4, True)
    press_on(table, "FrameScene")
    town.bargains_away(*[slot.trait for slot in citadel.dice], to=table.seats[0])
    assert not town.sheet.still_has(boon)


@pytest.mark.rule("BRS-046", "BRS-H02")
def test_a_required_trait_is_the_first_of_the_main_component_however_it_is_rebuilt():
    table, town = with_extra("Righteous Anger")
    assert town.sheet.main.slots[0].id == table.state.agendas[town.seat].boons[0].slot
    dice = [{"size": 4, "trait": trait} for trait in ("Wrath", "Tall", "Old")]
    town.does(f"Rebuild {town.sheet.main}", dice=dice)
    (boon,) = table.state.agendas[town.seat].boons
    press_on(table, "FrameScene")
    town.bargains_away("Tall", to=table.seats[0])
    assert town.sheet.still_has(boon)
    town.bargains_away("Wrath", to=table.seats[0])
    assert not town.sheet.still_has(boon)


@pytest.mark.rule("BRS-001", "BRS-003", "BRS-004", "BRS-005", "BRS-G03", "BRS-H11")
@pytest.mark.parametrize("seats", [4, 5, 6])
def test_a_quick_start_deals_one_hero_and_a_faction_each_out_of_four_sets_with_five_to_spare(seats):
    table = begun("ordeal", seats, seed=seats)
    state = table.state
    assert [seat.asked for seat in table.waiting_for] == [["FrameScene"]]
    assert (state.hero.seat, len({player.faction for player in state.factions})) == (0, seats - 1)
    assert GAME.faults(state) == []
    fresh = opening(seats).state
    assert [sorted(player.horde) for player in fresh.players] == [sorted(SET * 4)] * seats
    assert sorted(fresh.bone_yard) == sorted(SET * 5)


@pytest.mark.rule("BRS-005", "BRS-058")
def test_after_the_first_ordeal_the_most_devastated_has_a_set_out_of_the_bone_yard():
    table = opening(totals=[1] * 5, keeper=3)
    assert [len(seat.horde) for seat in table.seats] == [16, 16, 16, 20, 16]
    assert sorted(table.state.bone_yard) == sorted(SET * 4)


@pytest.mark.rule("BRS-124", "BRS-145", "BRS-029", "BRS-020")
def test_drawn_edge_vows_and_wounds_last_one_ordeal_and_a_destroyed_feature_is_gone():
    def having_drawn_edge_and_sworn(state):
        state.hero.edge += 2
        state.hero.vows = [Vow(kind, 0) for kind in (VowKind.FAILURE, VowKind.SUCCESS, VowKind.DEATH)]
        state.saga.is_quick = True
        state.saga.heroes[state.hero.seat] = heal(state, state.hero)
        return BeginOrdeal(state.hero.seat, 0)

    sheet = Sheet("Barek: d6 force, scar d8 force crossed; Axe: d8 force crossed", edge=2)
    *_, hero = tale(ann="d6", ben="d6", cat="d6", hero=sheet, arrange=having_drawn_edge_and_sworn)
    assert (hero.edge, hero.sheet.vows, hero.lost) == (2, [], [])
    assert (names(hero.sheet.components), hero.sheet.stowed) == (["Barek"], [])


@pytest.mark.rule("BRS-039")
@pytest.mark.parametrize("until", ["KeepTheLists", "AssignEdge", "PickFaction", "Ready", "FrameScene"])
def test_a_state_imagined_from_the_heros_view_gives_that_view(until):
    table = rolled(4, geography="Cliff of Caves")
    press_on(table, until)
    seen = table.match.sight(0).view
    assert GAME.view(GAME.imagine(seen, Random(1)), 0) == seen


@pytest.mark.rule("BRS-007")
def test_every_tally_is_public():
    def tally(state):
        state.players[0].vp, state.players[0].discarded, state.saga.totals = 3, 2, [9, 8, 7]

    table = tale(ann="d6", ben="d6", hero="d6, d4 legend", arrange=tally)
    for seat in (1, 2, None):
        view = table.match.sight(seat).view
        assert (view.players[0].vp, view.players[0].discarded, view.saga.totals) == (3, 2, [9, 8, 7])
        assert [slot.size for slot in view.hero.main.dice if slot.legendary] == [4]
