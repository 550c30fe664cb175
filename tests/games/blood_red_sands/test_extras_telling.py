"""What Extras and Witch Kings do in scenes, as Chapters open, and after Clashes."""

import pytest

from longtable.games.blood_red_sands.content.tables import KINGS
from tests.games.blood_red_sands.powered import EXTRAS, Dealt, King, armed, enthroned, get_ready, powered
from tests.games.blood_red_sands.table import Sheet

PLAIN = "d10 6, d8 5, d6 4, d4 3"


def told(**sheets):
    """The Factions have been met, and the first player is telling the scene."""
    return get_ready(powered(met=True, **sheets))


@pytest.mark.parametrize("king", KINGS, ids=lambda king: king.id)
def test_a_king_is_enthroned_with_their_own_power(king):
    assert all(enthroned(king.id).powers(power.effect) for power in king.powers)


@pytest.mark.rule("BRS-193")
@pytest.mark.parametrize(
    ("extra", "can_be_kept_out"), [("Extensive Tunnels", False), ("Walking Briar", False), ("Curse", True)]
)
def test_no_offer_and_no_call_keeps_out_those_with_tunnels(extra, can_be_kept_out):
    ann, ben, _ = told(ann=Sheet(PLAIN, horde=[8, 8]), ben=Dealt(extra), hero="Hero (jailed): d4")
    ann.does("InflictPain", other=[{"component": "Body", "weakness": "Lame"}])
    ben.does("TakeThePain")
    ann.does("FrameScene", place="the hill", called=["Ann", "Body"])
    ben.passes()
    if ben.may("Arrive"):  # The briar is still to come.
        ben.does("Arrive")
    assert (ann.may("SendAway"), ann.may("CallAway")) == (can_be_kept_out, can_be_kept_out)


@pytest.mark.rule("BRS-046")
def test_the_briars_way_in_is_lost_with_it():
    ann, ben = told(ann=Sheet(PLAIN, horde=[8]), ben=Dealt("Walking Briar"))
    ben.bargains_away(*EXTRAS["Walking Briar"].sketch.traits, to=ann)
    assert ann.may("SendAway")


@pytest.mark.rule("BRS-G36")
@pytest.mark.parametrize(
    ("extra", "wins"), [("Cryptic Prophecy", True), ("Borrowed Eye", True), ("Curse", False)]
)
def test_foresight_wins_a_tied_contest(extra, wins):
    ann, ben = table = told(ann=Sheet(PLAIN, horde=[8]), ben=Dealt(extra))
    ben.does("Contest")
    ann.does("StandFirm", rolls=[5, 5])
    assert table.state.chronicler == (ben if wins else ann).seat


@pytest.mark.rule("BRS-G36")
@pytest.mark.parametrize("extra", ["Cryptic Prophecy", "Borrowed Eye"])
def test_foresight_wins_a_tie_over_who_is_in_a_scene(extra):
    ann, ben = table = told(ann=Sheet(PLAIN, horde=[8]), ben=Dealt(extra))
    ann.does("SendAway")
    ben.does("Resist", rolls=[5, 5])
    assert table.said("Ben has their way")


@pytest.mark.rule("BRS-G36")
@pytest.mark.parametrize(
    ("extra", "left"), [("Mad Hermit", [6, 8]), ("Secret Larder", [8]), ("Writ of Requisition", [8])]
)
def test_income_is_the_smallest_dice_in_the_bone_yard_as_a_chapter_opens(extra, left):
    ann, ben = table = told(ann=PLAIN, ben=Dealt(extra), bone_yard=[8, 4, 6])
    before = len(ben.horde)
    ann.does("PassTheTale")
    assert (sorted(table.state.bone_yard), len(ben.horde)) == (left, before + 3 - len(left))


@pytest.mark.rule("BRS-G36")
@pytest.mark.parametrize("extra", ["Fiend", "Kitchen Hogs", "Writ of Requisition"])
def test_a_tithe_is_the_smallest_horde_die_after_a_clash(extra):
    ann, ben = table = armed({"arm": 6, "leg": 5, "rib": 1}, ann=Dealt(extra), ben="d10 6, d8 5, d4 1")
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.does("Yield")
    assert table.said(f"{extra} takes its due from Ann: d4.")
    assert ann.sheet.discarded == 1


def test_the_evergreen_grows_back_one_trait_as_a_chapter_opens():
    king, _ = told(
        ann=King("evergreen", Sheet("d10, oak d8 crossed, ivy d6 crossed", horde=[6, 8])), hero=PLAIN
    )
    king.does("PassTheTale")
    assert (king.lost, king.horde) == (["ivy"], [6])


@pytest.mark.parametrize(("joins", "doom"), [("ann", 1), ("hero", 0), (None, 0)])
def test_the_hero_gains_doom_after_facing_the_mourner(joins, doom):
    ann, hero, _ = armed(ann=PLAIN, hero=PLAIN, ben=King("mourner", Sheet(PLAIN, joins=joins)))
    ann.does("ProposeSurrender", loser="They give up")
    hero.accepts()
    assert hero.sheet.doom == doom
