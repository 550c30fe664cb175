"""Stipulations, and asking for less Pain."""

import pytest

from tests.games.blood_red_sands.table import Sheet, Told, bidding, refused

ANN = "eye d10 9, arm d8 8; Spear: point d10 2, shaft d6 3; Dog: fang d6 1"
BEN = "wit d10 4, leg d8 3, rib d6 2"
EVEN = "d6 3, d6 3, d8 3, d8 3; Dog: d4 3, d4 3; Cart: d4 1"


def agreed(stipulation, **sheets):
    """Ben has proposed it, and Ann has accepted."""
    table = bidding(**{"ann": ANN, "ben": BEN} | sheets)
    table.seats[1].does("Stipulate", **stipulation)
    table.seats[0].accepts()
    return table


def stipulations(table):
    return [each.says for each in table.clash.stipulations]


@pytest.mark.rule("BRS-097")
def test_an_accepted_stipulation_is_the_proposers_bid():
    ann, _ = table = agreed({"limit": "No Refreshing"})
    assert stipulations(table) == ["Ann's side may not Refresh"]
    assert table.waiting_for == [ann]


@pytest.mark.rule("BRS-097")
def test_after_a_refusal_the_proposer_bids_again():
    ann, ben = table = bidding(ann=ANN, ben=BEN)
    ben.does("Stipulate", limit="No Refreshing")
    assert stipulations(table) == []
    ann.declines()
    assert (stipulations(table), table.waiting_for) == ([], [ben])
    assert ben.may("NamePain")


@pytest.mark.rule("BRS-097")
def test_a_stipulation_may_be_made_mutual():
    ann, ben = table = bidding(ann=ANN, ben=BEN)
    ben.does("Stipulate", limit="No Refreshing")
    ann.does("MakeMutual")
    ben.accepts()
    assert stipulations(table) == ["Ann's side may not Refresh", "Ben's side may not Refresh"]
    assert table.waiting_for == [ann]


@pytest.mark.rule("BRS-097")
@pytest.mark.parametrize(
    ("answer", "holding"),
    [("Accept", ["Ann's side may not Refresh", "Ben may not use “wit” (d10 Finesse)"]), ("Decline", [])],
)
def test_a_trade_stands_or_falls_whole_and_uses_both_bids(answer, holding):
    ann, ben = table = bidding(ann=ANN, ben="wit d10 finesse, d6")
    ben.does("Stipulate", limit="No Refreshing")
    ann.does("Stipulate", limit="Ban Traits", traits=["wit"])
    ben.does(answer)
    assert (stipulations(table), table.waiting_for) == (holding, [ben])


@pytest.mark.rule("BRS-095", "BRS-097")
def test_pain_is_reduced_only_by_consent():
    ann, ben = table = bidding(ann=ANN, ben=BEN, told=[Told("devastate")])
    ben.does("AskForLess", strike=["wit"], instead="rib")
    ann.declines()
    assert (ben.at_stake, table.waiting_for) == (["Ben loses “wit” (d10)"], [ben])
    ben.does("AskForLess", strike=["wit"], instead="leg")
    ann.accepts()
    assert (ben.at_stake, ann.at_stake, table.waiting_for) == (["Ben loses “leg” (d8)"], [], [ann])


@pytest.mark.rule("BRS-097")
def test_a_reduction_may_be_traded_for_another():
    ann, ben = table = bidding(ann=ANN, ben=BEN)
    ben.does("NamePain", dice=["eye"])
    ann.does("AskForLess", strike=["eye"])
    ben.does("AskForLess", strike=["Shamed"])
    ann.accepts()
    assert (ann.at_stake, ben.at_stake, table.waiting_for) == ([], [], [ann])


def test_the_same_stipulation_is_not_a_second_bid():
    ann, ben = agreed({"limit": "No Refreshing"})
    ann.does("NamePain", dice=["wit"])
    with refused("It is already agreed that Ann's side may not Refresh."):
        ben.does("Stipulate", limit="No Refreshing")


@pytest.mark.rule("BRS-098")
def test_a_banned_component_can_be_neither_committed_nor_brought_in():
    ann, ben = table = agreed({"limit": "Ban a Component", "component": "Dog"}, ann=EVEN, ben=EVEN)
    ann.does("CallSpoils")
    assert ann.options("Commit", "components") == ["Ann", "Cart"]
    ann.commits("Ann")
    table.to_arms()
    for attacker, defender in [(ann, ben), (ben, ann)]:
        attacker.attacks(3, 3)
        defender.defends(3, 3)
    assert ann.options("BringIn", "component") == ["Cart"]


@pytest.mark.rule("BRS-098")
def test_a_list_of_components_shuts_out_all_others_even_new_ones():
    limit = {"limit": "Allow only certain", "allowed": ["Ann", "Dog"]}
    ann, ben = table = agreed(limit, ann=Sheet(EVEN, horde=[6, 6]), ben=EVEN)
    ann.does("CallSpoils")
    assert ann.options("Commit", "components") == ["Ann", "Dog"]
    table.to_arms()
    for attacker, defender in [(ann, ben), (ben, ann)]:
        attacker.attacks(3, 3)
        defender.defends(3, 3)
    assert ann.asked == ["AddDice", "StandPat"]


@pytest.mark.rule("BRS-098")
def test_the_original_target_cannot_be_banned():
    ann, ben = bidding(ann=ANN, ben="d6; Ox: d8; Hut: d4", told=[Told(victim=1)])
    ben.does("NamePain", dice=["eye"])
    with refused("Ox is in the act that started this"):
        ann.does("Stipulate", limit="Ban a Component", component="Ox")
    with refused("Ox is in the act that started this"):
        ann.does("Stipulate", limit="Allow only certain", allowed=["Ben", "Hut"])


@pytest.mark.rule("BRS-098")
def test_the_only_component_available_cannot_be_banned():
    ann, ben = agreed({"limit": "Ban a Component", "component": "Dog"}, told=[Told(doer=1)])
    ann.bargains_away("point", "shaft", to=ben)
    ann.does("NamePain", dice=["wit"])
    with refused("That would leave Ann nothing to fight with."):
        ben.does("Stipulate", limit="Ban a Component", component="Ann")


@pytest.mark.rule("BRS-099")
def test_banned_traits_stay_on_the_sheet():
    ann, _ = agreed({"limit": "Ban Traits", "traits": ["eye", "shaft"]}).to_arms()
    assert [die.trait for die in ann.dice] == ["arm", "point"]


@pytest.mark.rule("BRS-099")
def test_a_limited_aspect_leaves_its_dice_but_not_their_power():
    ann, ben = agreed(
        {"limit": "Limit an Aspect", "aspect": "Force"},
        ann="d6 4 force, d6 3 fortitude, d8 1, d8 2",
        ben="d6 4 force, d6 3, d8 1, d8 2",
    ).to_arms()
    ann.attacks(4, 3)
    ben.defends(4, 3)
    ann.picks(1, rolls=[2])
    ann.picks(1)
    assert (ben.available, ben.battered, ben.lost) == ([1, 2], [], [])
    assert (ann.used, ben.horde) == ([1, 3, 4], [4])


@pytest.mark.rule("BRS-099")
def test_all_sorcery_can_be_limited_at_once():
    ann, ben = agreed(
        {"limit": "Limit an Aspect", "aspect": "Sorcery"},
        ann="d6 4 forged, d6 3 blessed, d8 1 fused, d8 2 reaper, d4 1 force",
        ben="d6 4, d6 3, d8 1, d8 2",
    ).to_arms()
    assert [die.power for die in ann.dice] == [None, None, None, None, "Force"]
    ann.attacks(4, 3)
    ben.defends(4, 3)
    assert (ann.vp, ben.used, ben.asked) == (0, [3, 4], ["AdvanceAttack"])


@pytest.mark.rule("BRS-099")
def test_a_limit_on_weaknesses_stops_the_rival_calling_on_them():
    ann, ben = table = agreed(
        {"limit": "Limit an Aspect", "aspect": "Weaknesses"},
        ann=Sheet(EVEN, weaknesses=["Vain"]),
        ben=Sheet(EVEN, weaknesses=["Lame"], defeated_by="ann"),
    ).to_arms()
    ann.attacks(3, 3)
    assert ben.may("ForceDie")
    ben.passes()
    ben.defends(3, 3)
    assert table.waiting_for == [ben]
    assert not ann.may("ImproviseCall")


@pytest.mark.rule("BRS-100", "BRS-G20")
def test_a_limit_on_reinforcing_binds_the_whole_side_and_only_that_side():
    ann, ben, cat = table = agreed(
        {"limit": "No Reinforcing"}, ann=EVEN, ben=EVEN, cat=Sheet(EVEN, joins="ann")
    )
    table.to_arms()
    ann.picks(cat)
    cat.attacks(3, 3)
    ben.defends(3, 3)
    ben.attacks(3, 3, target=ann)
    ann.defends(3, 3)
    assert (table.waiting_for, ben.asked) == ([ben], ["BringIn", "StandPat"])


@pytest.mark.rule("BRS-100", "BRS-G20")
def test_a_limit_on_refreshing_binds_the_whole_side_and_only_that_side():
    ann, ben, cat = agreed(
        {"limit": "No Refreshing"}, ann=EVEN, ben=EVEN, cat=Sheet(EVEN, joins="ann")
    ).to_arms()
    ann.picks(cat)
    cat.attacks(3, 3)
    ben.defends(3, 3)
    assert "your side's last" in ben.prompt("Refresh")["help"]
    ben.attacks(3, 3, target=cat)
    assert cat.used == [3, 3]
    assert not cat.may("Refresh")


@pytest.mark.rule("BRS-100")
def test_aspects_and_vows_refresh_despite_a_limit():
    hero, ben = table = bidding(hero="d6 4 fortitude, d6 3, d8 1, d8 2", ben=EVEN)
    ben.does("Stipulate", limit="No Refreshing")
    hero.accepts()
    table.to_arms()
    hero.attacks(3, 1)
    ben.defends(3, 3)
    ben.attacks(3, 3)
    assert not hero.may("Refresh")
    hero.does("MakeVow", rolls=[5, 6])
    hero.defends(4, 2)
    hero.picks(2, rolls=[8])
    assert hero.available == [5, 6, 8]


@pytest.mark.rule("BRS-G20")
def test_other_stipulations_bind_the_leader_alone():
    ann, _, cat = agreed(
        {"limit": "Limit an Aspect", "aspect": "Force"}, ann="d6 force", cat=Sheet("d6 force", joins="ann")
    ).to_arms()
    assert (ann.dice[0].power, cat.dice[0].power) == (None, "Force")
