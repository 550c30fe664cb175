"""Setting up the Final Ordeal, and how it is won."""

import pytest

from longtable.games.blood_red_sands.content.tables import KINGS, TABLES
from longtable.games.blood_red_sands.rules.saga import legacy
from longtable.games.blood_red_sands.state import Aspect, Ending, Legacy, Preset, ReadyDie, Throne
from tests.games.blood_red_sands.endings import (
    FRAIL,
    STRONG,
    clash,
    final,
    go_on,
    hurt,
    last_hero,
    strike,
    veteran,
)
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.table import Sheet, refused

VP = [50, 20, 40, 10, 30, 5]
"""Ann is the hero and Cat the King. The Factions are picked by Eve, Ben, Dan and Fay."""


def against(king, throne=None):
    """A code that leaves only this King."""
    fallen = [each.id for each in KINGS if each is not king]
    return legacy.write(Legacy(fallen=fallen, thrones={king.id: throne} if throne else {}))


def in_play(seats=5, **more):
    table = last_hero(VP[:seats], **more)
    go_on(table, "FrameScene")
    return table


def dice_of(player):
    return len(player.horde) + sum(len(each.dice) for each in player.components)


@pytest.mark.rule("BRS-177", "BRS-G02")
def test_roles_go_by_the_sagas_victory_points_which_then_start_again():
    table = last_hero(VP[:5])
    assert (table.state.king.name, table.state.name(table.ordeal.keeper)) == ("Cat", "Dan")
    assert go_on(table, "FrameScene") == [("Eve", "PickFaction"), ("Ben", "PickFaction")]
    assert (table.saga.totals, table.ordeal.most_devastated) == ([0] * 5, None)
    assert [agenda.alignment for agenda in table.state.agendas.values()] == [""] * 3
    assert table.waiting_for == [table["cat"]]


@pytest.mark.rule("BRS-X03", "BRS-178", "BRS-179")
def test_the_hero_has_seven_sets_the_king_six_and_the_bone_yard_none():
    table = last_hero(VP[:5], arrange=lambda state: veteran(state, 0, ordeals=1))
    assert [dice_of(player) / 4 for player in table.state.players] == [7, 4, 6, 4, 4]
    assert table.state.bone_yard == []


@pytest.mark.rule("BRS-178", "BRS-G10")
@pytest.mark.parametrize(("earned", "slots"), [(3, 9), (1, 7)])
def test_the_hero_brings_four_features_and_the_slots_that_were_earned(earned, slots):
    def arrange(state):
        veteran(state, 0, features=4).components[0].extra_slots = earned

    state = in_play(arrange=arrange).state
    assert (len(state.hero.living), state.dice_for(state.hero.main)[1]) == (5, slots)


@pytest.mark.rule("BRS-178")
def test_the_hero_cannot_leave_and_a_win_opens_the_tenth_slot():
    def arrange(state):
        state.hero.vp, state.hero.main.extra_slots = 30, 3

    hero, king, *_ = table = final(hero=STRONG, king=FRAIL, arrange=arrange)
    assert not hero.may("WalkAway")
    clash(hero, king)
    hero.attacks(1, 2)
    king.defends(6, 5)
    king.does("Yield")
    assert table.state.dice_for(hero.sheet.main)[1] == 10


@pytest.mark.rule("BRS-179", "BRS-180", "BRS-X04", "BRS-G02")
@pytest.mark.parametrize("king", KINGS, ids=lambda king: king.id)
def test_each_king_has_ten_dice_legends_open_features_and_the_sagas_edge(king):
    def arrange(state):
        state.annals.king_edge = 18

    player = last_hero(VP[:5], legacy=against(king), arrange=arrange).state.king
    assert (player.main.name, len(player.main.dice), dice_of(player)) == (king.name, 10, 24)
    assert any(slot.legendary for slot in player.main.dice)
    assert 5 - len(player.components) in (1, 2)
    assert 20 <= player.edge == 18 + king.final.edge <= 23


@pytest.mark.rule("BRS-180")
def test_the_king_pays_for_later_sorcery_and_can_never_be_blessed():
    king = in_play()["cat"]
    small, second = king.horde[:2]
    with refused("can never take Blessed"):
        king.does("Build", dice=[{"size": small, "aspect": "Blessed"}, {"size": second}])
    king.does("Build", dice=[{"size": small, "aspect": "Soul Forged"}, {"size": second}])
    assert dice_of(king.sheet) == 23


@pytest.mark.rule("BRS-180", "BRS-182", "BRS-G30")
def test_the_hero_vows_in_order_at_one_doom_each_and_the_king_never():
    king, hero, *_ = final(king="d6 3, d8 3", hero="d6 3, d8 3")
    clash(king, hero)
    assert not king.may("MakeVow")
    king.attacks(3, 3)
    for vow in ("King will be overthrown", "victory is worth dying for", "the Mad God will have a servant"):
        assert hero.options("MakeVow", "vow") == [vow]
        hero.does("MakeVow")
    assert (hero.may("MakeVow"), hero.sheet.doom) == (False, 3)


@pytest.mark.rule("BRS-182")
@pytest.mark.parametrize(("vows", "is_unlocked"), [(0, False), (1, True)])
def test_the_first_vow_unlocks_the_heros_doom_and_each_refreshes(vows, is_unlocked):
    def arrange(state):
        state.hero.doom = 2

    orders = {"doom": "never"}
    hero, king, *_ = final(
        hero="d6 3, d8 3, d10 3", king="d6 3, d8 3, d10 1, d4 1", vows=vows, arrange=arrange, orders=orders
    )
    clash(hero, king)
    assert king.may("SpendDoom") is is_unlocked
    hero.attacks(3, 3)
    king.defends(3, 3)
    king.attacks(1, 1)
    hero.does("MakeVow", rolls=[5, 6])
    assert (hero.available, king.may("SpendDoom")) == ([3, 5, 6], True)


def a_changed_throne(king):
    dice = [ReadyDie(10, Aspect.FORGED, f"Wrath {number}", legendary=number < 2) for number in range(7)]
    names = [each.faction.name for each in king.final.factions]
    return Throne(Preset("Barek", dice), names[2], {names[0]: "Ash Riders", names[1]: names[0]})


@pytest.mark.rule("BRS-181", "BRS-189", "BRS-191")
@pytest.mark.parametrize("is_changed", [False, True], ids=["as written", "changed"])
@pytest.mark.parametrize("seats", [4, 5, 6])
@pytest.mark.parametrize("king", KINGS, ids=lambda king: king.id)
def test_every_final_ordeal_sets_up_at_every_count(king, seats, is_changed):
    throne = a_changed_throne(king) if is_changed else Throne()
    table = in_play(seats, legacy=against(king, throne), seed=seats + KINGS.index(king))
    presets = [each.faction.name for each in king.final.factions if seats > 4 or not each.spare]
    expected = {throne.replaced.get(name, name) for name in presets}
    returning = {TABLES.factions[0].name} if seats == 6 else set()
    assert {player.faction for player in table.state.factions} == expected | returning
    for seat, agenda in table.state.agendas.items():
        assert agenda.target != seat and (agenda.target is None) == (agenda.goal == "survive")
    main = table.state.king.main
    assert (main.name, len(main.dice)) == ("Barek" if is_changed else king.name, 10)
    table["cat"].does("FrameScene", ANY)


@pytest.mark.rule("BRS-181")
def test_at_six_seats_an_old_faction_returns_with_no_edge_before_the_picks():
    table = last_hero(VP, quick=False)
    old = TABLES.factions[3].name
    assert table.waiting_for == [table["fay"]]
    table["fay"].does("BringBack", ANY, faction=old, target="The Witch King")
    row = table.state.situation.rows[-1]
    assert (row.edge, row.objective in TABLES.objectives, row.extra in TABLES.extras) == (0, True, True)
    table["eve"].does("PickFaction", ANY, row=old)
    go_on(table, "FrameScene")
    assert (table["eve"].sheet.faction, table.state.agendas[4].target) == (old, table["cat"].seat)


@pytest.mark.rule("BRS-184", "BRS-185", "BRS-G35")
def test_the_king_dies_with_his_last_die_and_the_clash_is_fought_out():
    hero, king, *_ = table = final(hero=STRONG, king=FRAIL)
    strike(hero, king, [1, 1, 1])
    assert (king.sheet.fate, table.clash.stage) == ("dead", "fighting")
    king.does("Yield")
    assert (table.ordeal.ending, hero.asked) == (Ending.KING_DEAD, ["TellTheFall"])
    go_on(table)
    assert table.winners == [hero]


@pytest.mark.rule("BRS-184", "BRS-G35")
def test_a_broken_king_is_captured_if_the_hero_wins_that_clash():
    hero, king, *_ = table = final(hero=STRONG, king=FRAIL)
    strike(hero, king, [1, 2, 2])
    king.does("Yield")
    go_on(table)
    assert (table.ordeal.ending, table.winners) == (Ending.KING_BROKEN, [hero])


@pytest.mark.rule("BRS-184")
def test_he_recovers_if_the_hero_yields():
    hero, king, *_ = table = final(hero="d10 9, d8 6, d4 4, d4 3", king=FRAIL, orders={"yielding": "always"})
    strike(hero, king, [2, 2, 2])
    king.attacks(1, 2)
    hero.defends(4, 3)
    hero.does("Yield")
    assert (king.sheet.fate, len(king.sheet.main.dice), table.ordeal.chapter) == (None, 3, 3)


@pytest.mark.rule("BRS-184")
def test_a_faction_alone_cannot_capture_him():
    ann, king, *_ = table = final(ann=STRONG, king=FRAIL, hero=Sheet("Hero (absent): d6"))
    strike(ann, king, [2, 2, 2])
    king.does("Yield")
    assert (king.sheet.fate, table.ordeal.chapter) == (None, 3)


@pytest.mark.rule("BRS-185", "BRS-G35")
def test_a_broken_hero_has_lost():
    king, hero, *_ = table = final(king=STRONG, hero=FRAIL)
    strike(king, hero, [2, 2, 2])
    hero.does("Yield")
    go_on(table)
    assert (table.ordeal.ending, table.winners) == (Ending.BROKEN, [king])


@pytest.mark.rule("BRS-185")
@pytest.mark.parametrize(("king_dies", "winner"), [(False, "king"), (True, "hero")])
def test_play_goes_on_to_the_chapters_end_and_a_dead_hero_wins_if_the_king_is_dead_too(king_dies, winner):
    ann, king, hero, *_ = table = final(ann="d6", king="crown d10; Guard: d4", hero="life d10; Axe: d4")
    hurt(ann, hero, dice=["life"])
    assert (hero.sheet.fate, table.ordeal.stage) == ("dead", "play")
    if king_dies:
        hurt(ann, king, dice=["crown"])
    ann.does("PassTheTale")
    go_on(table)
    assert table.winners == [table[winner]]
