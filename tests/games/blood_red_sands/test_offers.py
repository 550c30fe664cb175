import pytest

from tests.games.blood_red_sands.table import Sheet
from tests.games.blood_red_sands.tale import begun, tale


@pytest.mark.rule("BRS-X06")
def test_pain_from_the_world_is_paid_for_and_cannot_be_fought():
    ann, ben, _ = tale(ann="d8, d6", ben=Sheet("d6 finesse drill, d4", horde=[8]))
    ann.does("InflictPain", dice=["drill"], offer=["yard-d6-0"], doer="The world")
    assert not ben.may("Defy")
    ben.does("TakeThePain")
    assert (ben.lost, ben.sheet.discarded, ben.horde, ann.vp) == (["drill"], 1, [6, 8], 0)


def test_a_quick_start_opens_on_the_first_scene():
    table = begun()
    assert [seat.asked for seat in table.waiting_for] == [["FrameScene"]]
