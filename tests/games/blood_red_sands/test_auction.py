"""The first hero: who it is, by right or by auction, and what they choose."""

import pytest

from longtable.engine.errors import Denied
from longtable.games.blood_red_sands import GAME
from longtable.games.blood_red_sands.content.tables import KINGS
from longtable.games.blood_red_sands.rules.saga import legacy
from longtable.games.blood_red_sands.state import Legacy
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.setting_up import heard_by, press_on
from tests.games.blood_red_sands.table import refused
from tests.games.blood_red_sands.tale import begun


def sealed(*bids):
    table = begun("saga", len(bids))
    for seat, bid in zip(table.seats, bids, strict=True):
        seat.does("SealBid", bid=bid)
    return table


@pytest.mark.rule("BRS-001")
@pytest.mark.parametrize("scenario", ["ordeal", "saga"])
def test_an_ordeal_seats_four_to_six_and_five_by_default(scenario):
    assert GAME.scenario(scenario).seats == 5
    for seats in (2, 7):
        with pytest.raises(Denied):
            GAME.setup(scenario, list("ABCDEFG")[:seats], {}, unattended=False)


@pytest.mark.rule("BRS-032")
def test_without_an_auction_the_owner_picks_an_unbeaten_king_and_names_the_record_keeper():
    code = legacy.write(Legacy(fallen=[KINGS[0].id]))
    ann, _, cat, *_ = table = begun("saga", auction=False, legacy=code)
    assert (table.waiting_for, table.saga.totals) == ([ann], [0] * 5)
    assert ann.options("ChooseKing", "king") == [king.name for king in KINGS[1:]]
    assert ann.options("ChooseKing", "keeper") == ["Ben", "Cat", "Dan", "Eve"]
    ann.does("ChooseKing", ANY, king=KINGS[2].name, keeper=cat)
    assert (table.saga.king, table.state.hero.name, table.waiting_for) == (KINGS[2], "Ann", [ann, cat])


@pytest.mark.rule("BRS-033")
def test_bids_of_one_to_ten_are_secret_until_the_last_is_in():
    ann, ben, cat, dan = table = begun("saga", 4)
    assert table.waiting_for == [ann, ben, cat, dan]
    for bid in (0, 11):
        with refused("is not from 1 to 10"):
            ben.does("SealBid", bid=bid)
    for seat, bid in [(ben, 7), (dan, 1), (ann, 10)]:
        seat.does("SealBid", bid=bid)
    views = [table.match.sight(seat).view for seat in (ben.seat, cat.seat, None)]
    assert [(view.sealed_bids, view.saga.bids) for view in views] == [({1: 7}, []), ({}, []), ({}, [])]
    assert "7" not in heard_by(table, cat)
    cat.does("SealBid", bid=7)
    assert table.said("Ann 10, Ben 7, Cat 7 and Dan 1")


@pytest.mark.rule("BRS-034")
def test_each_may_change_once_and_must_if_tied_and_the_owner_has_the_last_word():
    ann, ben, cat, dan = table = sealed(2, 7, 7, 4)
    ann.does("AlterBid")
    for taken in (7, 4):
        with refused("not one of the choices"):
            table.accept(table.match.move(ben.seat, ben.prompt("AlterBid")["id"], {"bid": taken}, table.luck))
    for seat, bid in [(ben, 8), (cat, 7), (dan, 9), (ann, 10)]:
        assert table.waiting_for == [seat]
        seat.does("AlterBid", bid=bid)
    assert (table.saga.bids, ann.asked) == ([10, 8, 7, 9], ["ChooseKing"])


@pytest.mark.rule("BRS-035", "BRS-032", "BRS-057", "BRS-G12")
def test_all_pay_the_top_bid_is_the_hero_and_the_rest_pick_from_high_to_low():
    ann, _, cat, _ = table = sealed(2, 6, 9, 4)
    assert press_on(table, "ChooseKing") is cat
    assert table.saga.totals == [8, 4, 1, 6]
    assert press_on(table, "AssignEdge").name == "Ben"
    assert "Ben, Dan and Ann choose in that order" in heard_by(table, ann)
    assert (press_on(table, "PickFaction").name, table.state.hero.name) == ("Ben", "Cat")
