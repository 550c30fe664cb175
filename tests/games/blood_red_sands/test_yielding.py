"""Yielding, surrender on terms, and the aftermath."""

import pytest

from tests.games.blood_red_sands.table import PLACE, Sheet, Told, bidding, fight

THREES = "d6 3, d6 3, d8 3, d8 3, d10 3, d10 3"
ASKED = {"yielding": "always"}


def outnumbered(**sheets):
    """Ann and her ally Eve against Bob, Cat and Dan."""
    allies = {name: Sheet(THREES, joins="bob") for name in ("cat", "dan")} | {
        "eve": Sheet(THREES, joins="ann")
    }
    return fight(**{"ann": THREES, "bob": THREES} | allies | sheets, orders=ASKED)


def struck(table, attacker, defender):
    table.seats[0].picks(attacker)
    attacker.attacks(3, 3, target=defender)
    defender.defends(3, 3)


@pytest.mark.rule("BRS-151", "BRS-H04")
def test_a_lone_fighter_may_yield_after_defending_and_never_after_attacking():
    ann, bob = fight(ann=THREES, bob=THREES, orders=ASKED)
    assert not ann.may("Yield")
    ann.attacks(3, 3)
    assert not bob.may("Yield")
    bob.defends(3, 3)
    assert (bob.asked, bob.may("Yield"), ann.may("Yield")) == (["AdvanceAttack"], True, False)
    bob.attacks(3, 3)
    assert not bob.may("Yield")
    ann.defends(3, 3)
    assert (bob.may("Yield"), ann.may("Yield")) == (False, True)


@pytest.mark.rule("BRS-H04")
@pytest.mark.parametrize(("move", "rolls"), [("Refresh", [1] * 4), ("MakeVow", [1] * 4), ("BringIn", [1])])
def test_the_chance_passes_with_a_refresh_a_vow_or_a_reinforcement(move, rolls):
    hero, bob = fight(hero=f"{THREES}; Dog: d4; Cart: d4", bob=THREES)
    hero.attacks(3, 3)
    bob.defends(3, 3)
    bob.attacks(3, 3)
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
    ann, bob, cat, _, _ = table = outnumbered(cat=Sheet(THREES, joins="bob", edge=1))
    cat.does("SpendEdge", die=3, rolls=[3])
    struck(table, ann, cat)
    cat.does("Yield")
    assert (cat.dice, cat.lost, cat.edge, ann.vp) == ([], [], 1, 0)
    assert bob.options("NameAttacker") == ["Bob", "Dan"]
    bob.picks(bob)
    bob.attacks(3, 3, target=ann)
    ann.defends(3, 3)
    ann.passes()
    ann.picks(ann)
    assert ann.options("AdvanceAttack", "target") == ["Bob", "Dan"]


def test_a_call_cancels_one_yield():
    ann, bob = table = fight(ann=THREES, bob=Sheet(THREES, sworn_to="ann"), orders=ASKED)
    ann.attacks(3, 3)
    bob.defends(3, 3)
    ann.passes()
    bob.does("Yield")
    ann.does("ForbidYield")
    assert (table.result, bob.may("Yield"), bob.asked) == (None, False, ["AdvanceAttack"])
    bob.attacks(3, 3)
    ann.defends(3, 3)
    ann.attacks(3, 3)
    bob.defends(3, 3)
    bob.does("Yield")
    assert table.winners == [ann]


@pytest.mark.rule("BRS-152")
def test_an_assistant_who_yields_is_defeated_by_their_last_attacker():
    _, bob, cat, _, eve = table = outnumbered()
    struck(table, eve, cat)
    cat.does("Yield")
    assert [(each.text, each.holder) for each in cat.sheet.main.weaknesses] == [("Defeated by Eve", eve.seat)]
    assert (table.result, bob.weaknesses, bob.asked) == (None, [], ["NameAttacker"])


@pytest.mark.rule("BRS-152")
def test_so_is_one_who_is_routed():
    ann, _, cat, _, eve = outnumbered(cat=Sheet("d4 1", joins="bob"))
    ann.picks(eve)
    eve.attacks(3, 3, target=cat, rolls=[2])
    assert cat.weaknesses == ["Defeated by Eve"]


@pytest.mark.rule("BRS-151", "BRS-152")
def test_one_who_follows_their_leader_out_is_defeated_by_the_opposing_leader():
    ann, bob, cat, dan, eve = table = outnumbered()
    struck(table, eve, dan)
    dan.passes()
    bob.picks(bob)
    bob.attacks(3, 3, target=ann)
    ann.defends(3, 3)
    ann.passes()
    struck(table, eve, bob)
    bob.does("Yield")
    bob.picks(cat)
    cat.passes()
    dan.does("Yield")
    assert (dan.weaknesses, cat.weaknesses, cat.asked) == (["Defeated by Ann"], [], ["AdvanceAttack"])


@pytest.mark.rule("BRS-153", "BRS-G20")
def test_a_leader_who_yields_appoints_a_successor_and_the_side_fights_on():
    ann, bob, cat, dan, _ = table = outnumbered()
    struck(table, ann, bob)
    bob.does("Yield")
    assert bob.options("AppointSuccessor") == ["Cat", "Dan"]
    bob.picks(dan)
    table.let_it_pass()
    assert (table.waiting_for, dan.options("NameAttacker"), bob.weaknesses) == ([dan], ["Cat", "Dan"], [])
    assert not cat.may("ProposeSurrender")


@pytest.mark.rule("BRS-153", "BRS-G20")
def test_when_the_whole_side_is_out_the_first_leader_alone_suffers_the_spoils():
    ann, bob, cat, dan, eve = table = outnumbered()
    struck(table, ann, bob)
    bob.does("Yield")
    bob.picks(cat)
    cat.does("Yield")
    assert table.result is None
    dan.does("Yield")
    assert table.winners == [ann, eve]
    assert (bob.weaknesses, cat.weaknesses, dan.weaknesses) == (["Shamed"], *[["Defeated by Ann"]] * 2)


@pytest.mark.rule("BRS-153")
def test_a_leader_who_has_yielded_suffers_nothing_if_the_side_wins():
    ann, bob, cat = table = fight(ann=THREES, bob=THREES, cat=Sheet(THREES, joins="bob"), orders=ASKED)
    ann.attacks(3, 3, target=bob)
    bob.defends(3, 3)
    bob.does("Yield")
    cat.passes()
    cat.attacks(3, 3)
    ann.defends(3, 3)
    ann.does("Yield")
    assert (table.winners, bob.weaknesses) == ([bob, cat], [])


@pytest.mark.rule("BRS-151")
def test_when_two_leaders_yield_in_a_row_the_rest_are_asked_once():
    ann, bob, cat, dan, _ = table = outnumbered()
    struck(table, ann, bob)
    bob.does("Yield")
    bob.picks(cat)
    cat.does("Yield")
    dan.passes()
    assert dan.asked == ["AdvanceAttack"]


@pytest.mark.rule("BRS-154")
def test_the_leaders_may_agree_a_surrender_for_other_spoils_and_oaths():
    ann, bob, cat = table = bidding(
        ann=THREES, bob="arm d10, leg d8", cat=Sheet("d6", joins="bob"), told=[Told("devastate")]
    )
    bob.does("NamePain", dice=["d10"])
    ann.does("NamePain", dice=["leg"])
    table.to_arms()
    assert not cat.may("ProposeSurrender")
    oath = {"kind": "oath", "component": "Ann", "oath": "Safe passage"}
    bob.does("ProposeSurrender", loser="We give up", spoils=["leg"], other=[oath])
    ann.accepts()
    assert (table.winners, bob.lost, ann.lost, cat.weaknesses) == ([ann], ["leg"], [], [])
    assert [(each.text, each.holder) for each in ann.sheet.main.weaknesses] == [("Safe passage", bob.seat)]


@pytest.mark.rule("BRS-154")
def test_either_leader_may_refuse_or_counter():
    ann, bob = table = fight(ann=THREES, bob=THREES)
    ann.does("ProposeSurrender", loser="They give up")
    bob.declines()
    assert (table.result, bob.at_stake, ann.asked) == (
        None,
        ["Bob gains the Weakness “Shamed”"],
        ["AdvanceAttack"],
    )
    ann.does("ProposeSurrender", loser="They give up")
    bob.does("Offer other terms", loser="They give up")
    ann.declines()
    assert table.result is None
    ann.does("ProposeSurrender", loser="They give up")
    bob.accepts()
    assert (table.winners, bob.weaknesses) == ([ann], [])


@pytest.mark.rule("BRS-X16", "BRS-154", "BRS-G19")
def test_terms_of_a_defeat_and_a_whole_faction_barred_for_two_chapters():
    ann, bob = fight(ann=THREES, bob="d10; Ox: d8; Hut: d4", told=[Told("devastate")])
    barred = [
        {"kind": "constrain", "component": each.name, "place": PLACE, "barred": True}
        for each in bob.sheet.components
    ]
    bob.does("ProposeSurrender", other=barred * 2, defeated=True)
    ann.accepts()
    assert [(each.text, each.kind, each.holder) for each in bob.sheet.main.weaknesses] == [
        ("Defeated by Ann", "defeat", ann.seat)
    ]
    constraints = [(c.place, c.barred, c.chapters) for each in bob.sheet.components for c in each.constraints]
    assert (constraints, bob.lost) == ([(PLACE, True, 2)] * 3, [])


@pytest.mark.rule("BRS-155", "BRS-119", "BRS-107")
def test_afterwards_every_die_not_devastated_is_back_in_its_slot():
    ann, bob = fight(ann="d10 9, d8 6, d4 1", bob="arm d10 6, leg d8 5, rib d6 4, toe d4 1, ear d4 2")
    ann.attacks(9, 6)
    bob.defends(6, 5, 4, rolls=[1, 2, 2])
    bob.does("Yield")
    assert (ann.dice, bob.dice, len(ann.sheet.main.dice)) == ([], [], 3)
    assert [slot.trait for slot in bob.sheet.main.dice] == ["leg", "rib", "toe", "ear"]


@pytest.mark.rule("BRS-155")
@pytest.mark.parametrize(
    ("joins", "learned"),
    [("ann", [None, "Opposed", "Neutral", None]), ("bob", ["Aligned", None, None, None]), (None, [None] * 4)],
)
def test_a_hero_who_took_part_learns_the_alignment_of_each_opposing_faction(joins, learned):
    ann, bob, *_, hero = table = fight(
        ann="d6", bob="d6", cat=Sheet("d6", joins="bob"), dan="d6", hero=Sheet("d6", joins=joins)
    )
    assert not any(player.alignment for player in table.match.sight(hero.seat).view.players)
    bob.does("ProposeSurrender")
    ann.accepts()
    assert [player.alignment for player in table.match.sight(hero.seat).view.players[:4]] == learned
