"""Yielding, surrender on terms, and the aftermath."""

import pytest

from tests.games.blood_red_sands.table import PLACE, Sheet, Told, bidding, fight

THREES = "d6 3, d6 3, d8 3, d8 3, d10 3, d10 3"
ASKED = {"yielding": "always"}


def outnumbered(**sheets):
    """Ann and her ally Eve against Ben, Cat and Dan."""
    allies = {name: Sheet(THREES, joins="ben") for name in ("cat", "dan")} | {
        "eve": Sheet(THREES, joins="ann")
    }
    return fight(**{"ann": THREES, "ben": THREES} | allies | sheets, orders=ASKED)


def struck(table, attacker, defender):
    table.seats[0].picks(attacker)
    attacker.attacks(3, 3, target=defender)
    defender.defends(3, 3)


@pytest.mark.rule("BRS-151", "BRS-H04")
def test_a_lone_fighter_may_yield_after_defending_and_never_after_attacking():
    ann, ben = fight(ann=THREES, ben=THREES, orders=ASKED)
    assert not ann.may("Yield")
    ann.attacks(3, 3)
    assert not ben.may("Yield")
    ben.defends(3, 3)
    assert (ben.asked, ben.may("Yield"), ann.may("Yield")) == (["AdvanceAttack"], True, False)
    ben.attacks(3, 3)
    assert not ben.may("Yield")
    ann.defends(3, 3)
    assert (ben.may("Yield"), ann.may("Yield")) == (False, True)


@pytest.mark.rule("BRS-H04")
@pytest.mark.parametrize(("move", "rolls"), [("Refresh", [1] * 4), ("MakeVow", [1] * 4), ("BringIn", [1])])
def test_the_chance_passes_with_a_refresh_a_vow_or_a_reinforcement(move, rolls):
    hero, ben = fight(hero=f"{THREES}; Dog: d4; Cart: d4", ben=THREES)
    hero.attacks(3, 3)
    ben.defends(3, 3)
    ben.attacks(3, 3)
    hero.defends(3, 3)
    if move != "BringIn":
        hero.does("StandPat")
    assert hero.may("Yield")
    hero.does(move, rolls)
    assert not hero.may("Yield")


@pytest.mark.rule("BRS-151")
def test_with_allies_the_defender_alone_is_asked_and_only_then():
    ann, _, cat, _, _ = table = outnumbered()
    struck(table, ann, cat)
    assert [seat for seat in table if seat.may("Yield")] == [cat]
    cat.passes()
    assert not any(seat.may("Yield") for seat in table)


@pytest.mark.rule("BRS-151", "BRS-G29")
def test_undamaged_dice_go_home_and_the_player_can_no_longer_be_attacked():
    ann, ben, cat, _, _ = table = outnumbered(cat=Sheet(THREES, joins="ben", edge=1))
    cat.does("SpendEdge", die=3, rolls=[3])
    struck(table, ann, cat)
    cat.does("Yield")
    assert (cat.dice, cat.lost, cat.edge, ann.vp) == ([], [], 1, 0)
    assert ben.options("NameAttacker") == ["Ben", "Dan"]
    ben.picks(ben)
    ben.attacks(3, 3, target=ann)
    ann.defends(3, 3)
    ann.passes()
    ann.picks(ann)
    assert ann.options("AdvanceAttack", "target") == ["Ben", "Dan"]


def test_a_call_cancels_one_yield():
    ann, ben = table = fight(ann=THREES, ben=Sheet(THREES, sworn_to="ann"), orders=ASKED)
    ann.attacks(3, 3)
    ben.defends(3, 3)
    ann.passes()
    ben.does("Yield")
    ann.does("ForbidYield")
    assert (table.result, ben.may("Yield"), ben.asked) == (None, False, ["AdvanceAttack"])
    ben.attacks(3, 3)
    ann.defends(3, 3)
    ann.attacks(3, 3)
    ben.defends(3, 3)
    ben.does("Yield")
    assert table.winners == [ann]


@pytest.mark.rule("BRS-152")
def test_an_assistant_who_yields_is_defeated_by_their_last_attacker():
    _, ben, cat, _, eve = table = outnumbered()
    struck(table, eve, cat)
    cat.does("Yield")
    assert [(each.text, each.holder) for each in cat.sheet.main.weaknesses] == [("Defeated by Eve", eve.seat)]
    assert (table.result, ben.weaknesses, ben.asked) == (None, [], ["NameAttacker"])


@pytest.mark.rule("BRS-152")
def test_so_is_one_who_is_routed():
    ann, _, cat, _, eve = outnumbered(cat=Sheet("d4 1", joins="ben"))
    ann.picks(eve)
    eve.attacks(3, 3, target=cat, rolls=[2])
    assert cat.weaknesses == ["Defeated by Eve"]


@pytest.mark.rule("BRS-151", "BRS-152")
def test_one_who_follows_their_leader_out_is_defeated_by_the_opposing_leader():
    ann, ben, cat, dan, eve = table = outnumbered()
    struck(table, eve, dan)
    dan.passes()
    ben.picks(ben)
    ben.attacks(3, 3, target=ann)
    ann.defends(3, 3)
    ann.passes()
    struck(table, eve, ben)
    ben.does("Yield")
    ben.picks(cat)
    cat.passes()
    dan.does("Yield")
    assert (dan.weaknesses, cat.weaknesses, cat.asked) == (["Defeated by Ann"], [], ["AdvanceAttack"])


@pytest.mark.rule("BRS-153", "BRS-G20")
def test_a_leader_who_yields_appoints_a_successor_and_the_side_fights_on():
    ann, ben, cat, dan, _ = table = outnumbered()
    struck(table, ann, ben)
    ben.does("Yield")
    assert ben.options("AppointSuccessor") == ["Cat", "Dan"]
    ben.picks(dan)
    table.let_it_pass()
    assert (table.waiting_for, dan.options("NameAttacker"), ben.weaknesses) == ([dan], ["Cat", "Dan"], [])
    assert not cat.may("ProposeSurrender")


@pytest.mark.rule("BRS-153", "BRS-G20")
def test_when_the_whole_side_is_out_the_first_leader_alone_suffers_the_spoils():
    ann, ben, cat, dan, eve = table = outnumbered()
    struck(table, ann, ben)
    ben.does("Yield")
    ben.picks(cat)
    cat.does("Yield")
    assert table.result is None
    dan.does("Yield")
    assert table.winners == [ann, eve]
    assert (ben.weaknesses, cat.weaknesses, dan.weaknesses) == (["Shamed"], *[["Defeated by Ann"]] * 2)


@pytest.mark.rule("BRS-153")
def test_a_leader_who_has_yielded_suffers_nothing_if_the_side_wins():
    ann, ben, cat = table = fight(ann=THREES, ben=THREES, cat=Sheet(THREES, joins="ben"), orders=ASKED)
    ann.attacks(3, 3, target=ben)
    ben.defends(3, 3)
    ben.does("Yield")
    cat.passes()
    cat.attacks(3, 3)
    ann.defends(3, 3)
    ann.does("Yield")
    assert (table.winners, ben.weaknesses) == ([ben, cat], [])


@pytest.mark.rule("BRS-151")
def test_when_two_leaders_yield_in_a_row_the_rest_are_asked_once():
    ann, ben, cat, dan, _ = table = outnumbered()
    struck(table, ann, ben)
    ben.does("Yield")
    ben.picks(cat)
    cat.does("Yield")
    dan.passes()
    assert dan.asked == ["AdvanceAttack"]


@pytest.mark.rule("BRS-154")
def test_the_leaders_may_agree_a_surrender_for_other_spoils_and_oaths():
    ann, ben, cat = table = bidding(
        ann=THREES, ben="arm d10, leg d8", cat=Sheet("d6", joins="ben"), told=[Told("devastate")]
    )
    ben.does("NamePain", dice=["d10"])
    ann.does("NamePain", dice=["leg"])
    table.to_arms()
    assert not cat.may("ProposeSurrender")
    oath = {"kind": "oath", "component": "Ann", "oath": "Safe passage"}
    ben.does("ProposeSurrender", loser="We give up", spoils=["leg"], other=[oath])
    ann.accepts()
    assert (table.winners, ben.lost, ann.lost, cat.weaknesses) == ([ann], ["leg"], [], [])
    assert [(each.text, each.holder) for each in ann.sheet.main.weaknesses] == [("Safe passage", ben.seat)]


@pytest.mark.rule("BRS-154")
def test_either_leader_may_refuse_or_counter():
    ann, ben = table = fight(ann=THREES, ben=THREES)
    ann.does("ProposeSurrender", loser="They give up")
    ben.declines()
    assert (table.result, ben.at_stake, ann.asked) == (
        None,
        ["Ben gains the Weakness “Shamed”"],
        ["AdvanceAttack"],
    )
    ann.does("ProposeSurrender", loser="They give up")
    ben.does("Offer other terms", loser="They give up")
    ann.declines()
    assert table.result is None
    ann.does("ProposeSurrender", loser="They give up")
    ben.accepts()
    assert (table.winners, ben.weaknesses) == ([ann], [])


@pytest.mark.rule("BRS-X16", "BRS-154", "BRS-G19")
def test_terms_of_a_defeat_and_a_whole_faction_barred_for_two_chapters():
    ann, ben = fight(ann=THREES, ben="d10; Ox: d8; Hut: d4", told=[Told("devastate")])
    barred = [
        {"kind": "constrain", "component": each.name, "place": PLACE, "barred": True}
        for each in ben.sheet.components
    ]
    ben.does("ProposeSurrender", other=barred * 2, defeated=True)
    ann.accepts()
    assert [(each.text, each.kind, each.holder) for each in ben.sheet.main.weaknesses] == [
        ("Defeated by Ann", "defeat", ann.seat)
    ]
    constraints = [(c.place, c.barred, c.chapters) for each in ben.sheet.components for c in each.constraints]
    assert (constraints, ben.lost) == ([(PLACE, True, 2)] * 3, [])


@pytest.mark.rule("BRS-155", "BRS-119", "BRS-107")
def test_afterwards_every_die_not_devastated_is_back_in_its_slot():
    ann, ben = fight(ann="d10 9, d8 6, d4 1", ben="arm d10 6, leg d8 5, rib d6 4, toe d4 1, ear d4 2")
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[1, 2, 2])
    ben.does("Yield")
    assert (ann.dice, ben.dice, len(ann.sheet.main.dice)) == ([], [], 3)
    assert [slot.trait for slot in ben.sheet.main.dice] == ["leg", "rib", "toe", "ear"]


@pytest.mark.rule("BRS-155")
@pytest.mark.parametrize(
    ("joins", "learned"),
    [("ann", [None, "Opposed", "Neutral", None]), ("ben", ["Aligned", None, None, None]), (None, [None] * 4)],
)
def test_a_hero_who_took_part_learns_the_alignment_of_each_opposing_faction(joins, learned):
    ann, ben, *_, hero = table = fight(
        ann="d6", ben="d6", cat=Sheet("d6", joins="ben"), dan="d6", hero=Sheet("d6", joins=joins)
    )
    assert not any(player.alignment for player in table.match.sight(hero.seat).view.players)
    ben.does("ProposeSurrender")
    ann.accepts()
    assert [player.alignment for player in table.match.sight(hero.seat).view.players[:4]] == learned


@pytest.mark.rule("BRS-154")
def test_terms_wait_until_an_exchange_that_has_its_result_is_finished():
    ann, ben = fight(ann="d6 3 fortitude, d8 3", ben=THREES)
    ann.attacks(3, 3)
    assert ben.may("ProposeSurrender")
    ben.defends(3, 3)
    assert (ann.asked, ben.may("ProposeSurrender")) == (["Fortitude"], False)
