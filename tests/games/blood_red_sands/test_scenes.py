"""Setting a scene, and settling who is in it."""

import pytest

from longtable.games.blood_red_sands.state import Boon, Constraint, Effect, Power
from tests.games.blood_red_sands.chapter import accept, cast, hurt, kinds, midway
from tests.games.blood_red_sands.table import PLACE, Sheet, refused

AWAY = "Ben (absent): eye d6, d4"


def summoned(ann=None, ben=None, **more):
    """Ann has summoned Ben from the hill to the ford."""
    ann, ben = ann or Sheet("d6", horde=[8]), ben or Sheet(AWAY, horde=[6])
    table = midway(ann=ann, ben=ben, hero="Hero (jailed): d4", scene=False, **more)
    table["ann"].does("FrameScene", place=PLACE, called=["Ben"])
    return table


def extra(seat, effect, *, is_met=True):
    def arrange(state):
        player = state.players[seat]
        player.is_met = is_met
        (player if is_met else state.agendas[seat]).boons.append(Boon("X", "", "BRS-H05", [Power(effect)]))

    return arrange


@pytest.mark.rule("BRS-062")
def test_the_chronicler_says_where_and_when_and_may_cut_to_a_new_place_in_the_same_chapter():
    ann, _ = table = midway(ann="d6", ben="d6", scene=False)
    assert not ann.may("InflictPain")
    ann.does("FrameScene", place=PLACE, called=[], time="That night", words="Frogs sang.")
    table["hero"].does("Arrive", components=[])
    assert table.said("That night, at the ford: Ann and Ben.") and table.said("Frogs sang.")
    ann.does("FrameScene", elsewhere="the mill", called=["Ann"])
    assert (table.state.place, table.ordeal.places[-1].name) == ("the mill", "the mill")
    assert (cast(table), table.ordeal.chapter) == (["Ann"], 2)


@pytest.mark.rule("BRS-063")
def test_a_scene_needs_one_of_the_chroniclers_components():
    ann, _ = midway(ann="d6", ben=AWAY, scene=False)
    with refused("One of your own Components must be in the scene."):
        ann.does("FrameScene", place="the hill", called=["Ben"])


@pytest.mark.rule("BRS-063")
def test_a_chronicler_sets_scenes_only_where_a_component_of_theirs_can_be():
    ann, _ = midway(ann="Ann (jailed): d6; Keep (immobile): d6", ben="d6", scene=False)
    assert ann.options("FrameScene", "place") == ["the hill", "the jail"]


@pytest.mark.rule("BRS-063")
@pytest.mark.parametrize(
    ("place", "there"), [(PLACE, []), ("the hill", ["Keep"]), ("the jail", ["Dog", "Hero"])]
)
def test_the_immobile_and_the_held_are_in_every_scene_at_their_place_and_in_no_other(place, there):
    sheet = "d6; Keep (immobile): d6; Dog (jailed): d6"
    ann, ben, _ = table = midway(ann=Sheet("d6", horde=[4]), ben=sheet, hero="Hero (jailed): d4", scene=False)
    assert "Keep" not in ann.options("FrameScene", "called")
    ann.does("FrameScene", place=place, called=["Ann", "Ben", "Dog"])
    assert (cast(table), ben.asked) == (["Ann", "Ben", *there], [])
    assert ann.options("SendAway", "components") == ["Ben"]


@pytest.mark.rule("BRS-064")
def test_those_there_stay_the_summoned_come_and_then_the_rest_bring_their_own_clockwise():
    sheets = {"ben": f"{AWAY}; Dog (absent): d4", "cat": "d6; Owl (absent): d4", "hero": "Hero (absent): d4"}
    ann, ben, cat, hero = table = midway(ann="d6", **sheets, scene=False)
    ann.does("FrameScene", place=PLACE, called=["Ben"])
    assert cast(table) == ["Ann", "Ben", "Cat"]
    for seat, brought in (ben, ["Dog"]), (cat, []), (hero, ["Hero"]):
        assert table.waiting_for == [seat]
        seat.does("Arrive", components=brought)
    assert (cast(table), ann.asked[0]) == (["Ann", "Ben", "Dog", "Cat", "Hero"], "InflictPain")


@pytest.mark.rule("BRS-064")
def test_an_owner_says_where_a_component_goes_while_it_is_out_of_the_scene_and_free():
    def bar(state):
        state.players[1].components[1].constraints = [Constraint("the jail", barred=True)]

    sheet = "d6; Dog (absent): d4; Owl (absent): d4; Keep (immobile): d4; Rat (jailed): d4"
    ann, ben = table = midway(ann="d6", ben=sheet, arrange=bar)
    assert ben.fields("Narrate")["to"]["when"]["is"] == ["Dog", "Owl"]
    assert ben.options("Narrate", "to") == ["the hill", "the jail"]
    with refused("Dog is barred from the jail."):
        ben.does("Narrate", voice="Dog", to="the jail")
    ben.does("Narrate", voice="Owl", to="the jail")
    ann.does("FrameScene", place="the jail", called=["Ann"])
    assert cast(table) == ["Ann", "Owl", "Rat"]


def test_the_hero_cannot_be_left_out_of_the_first_scene_or_dodge_it():
    def first(state):
        state.ordeal.chapter = 1

    ann, hero = midway(ann="d6", hero=Sheet("Hero (absent): d6", horde=[8]), scene=False, arrange=first)
    assert ann.asked == ["FrameScene"]
    with refused("The first scene brings in the hero"):
        ann.does("FrameScene", place=PLACE, called=[])
    ann.does("FrameScene", place=PLACE)
    assert (hero.asked, hero.sheet.main.present) == ([], True)


@pytest.mark.rule("BRS-065")
def test_a_summons_is_dodged_with_a_horde_die_that_the_chronicler_takes():
    ann, ben, _ = table = summoned(ben=Sheet(f"{AWAY}; Dog (absent): d4", horde=[6]))
    assert ben.options("Dodge", "dice") == ["d6 (Horde)"]
    ben.does("Dodge")
    ann.accepts()
    assert ben.options("Arrive", "components") == ["Dog"]
    ben.does("Arrive")
    assert (cast(table), ben.sheet.main.place, ann.horde, ben.horde) == (["Ann"], "the hill", [6, 8], [])


def test_setting_the_scene_again_in_the_same_place_does_not_undo_a_dodge():
    ann, ben, _ = table = summoned()
    ben.does("Dodge")
    ann.accepts()
    assert "Ben cannot come" in ann.preview("FrameScene", place=PLACE, called=["Ben"]).says
    ann.does("FrameScene", place=PLACE, called=["Ben"])
    assert (cast(table), table.waiting_for) == (["Ann"], [ann])
    ann.does("FrameScene", place="the jail", called=["Ann", "Ben"])
    assert "Ben" in cast(table)


@pytest.mark.rule("BRS-065")
def test_one_who_was_there_already_is_paid_to_leave_and_says_where_to():
    ann, ben = table = midway(ann=Sheet("d6", horde=[8, 4]), ben=Sheet("d6", horde=[6]))
    ann.does("SendAway", components=["Ben"], dice=["d4"])
    ben.accepts()
    assert ben.options("Relocate") == ["the hill", "the jail"]
    ben.picks("the jail")
    assert (cast(table), ben.sheet.main.place, ann.horde, ben.horde) == (["Ann"], "the jail", [8], [4, 6])


@pytest.mark.rule("BRS-065")
def test_one_who_would_come_unasked_is_paid_to_stay_where_they_were():
    ann, ben, _ = table = midway(ann=Sheet("d6", horde=[8]), ben=AWAY, hero="Hero (jailed): d4", scene=False)
    ann.does("FrameScene", place=PLACE, called=[])
    ben.does("Arrive")
    ann.does("SendAway")
    assert (cast(table), ben.sheet.main.place, ben.horde) == (["Ann"], "the hill", [8])


def test_the_cast_is_fixed_once_pain_has_been_told():
    ann, ben = midway(ann=Sheet("d6", horde=[8]), ben="eye d6, d4")
    hurt(ann, "eye")
    accept(ben)
    assert not ann.may("SendAway")


def test_an_offer_is_made_to_one_player_at_a_time():
    ann, *_ = midway(ann=Sheet("d6", horde=[8]), ben="d6", cat="d6")
    with refused("Deal with one player at a time."):
        ann.does("SendAway", components=["Ben", "Cat"])


@pytest.mark.rule("BRS-066")
@pytest.mark.parametrize(
    ("rolls", "there", "hordes"),
    [([3, 3, 5, 4], ["Ann"], ([6, 8], [])), ([3, 3, 4, 5], ["Ann", "Ben"], ([], [6, 8]))],
)
def test_a_refusal_is_rolled_for_with_ties_rolled_again_and_the_loser_takes_both_dice(rolls, there, hordes):
    ann, ben, _ = table = summoned()
    assert "you win 36%" in ben.preview("Dodge").says  # 15 of the 42 rolls that are not ties
    ben.does("Dodge")
    assert ann.preview("Resist").says.startswith("64%")
    ann.does("Resist", rolls=rolls)
    assert (cast(table), (ann.horde, ben.horde)) == (there, hordes)
    assert not (ann.may("SendAway") or ben.may("Dodge"))


def test_foresight_wins_a_tied_roll_even_in_its_factions_first_scene():
    ann, ben, _ = table = summoned(arrange=extra(1, Effect.FORESIGHT, is_met=False))
    ben.does("Dodge")
    assert ann.preview("Resist").says.startswith("56%")  # 27 of 48
    ann.does("Resist", rolls=[3, 3])
    assert cast(table) == ["Ann"]


@pytest.mark.rule("BRS-067")
def test_edge_cannot_be_refused_with_dice_or_with_as_much_edge():
    ann, ben, _ = table = summoned(ann=Sheet("d6", horde=[10], edge=1), ben=Sheet(AWAY, horde=[4], edge=1))
    ben.does("Dodge", edge=1)
    assert (cast(table), ann.edge, ben.edge, ben.horde) == (["Ann"], 2, 0, [4])


@pytest.mark.rule("BRS-067")
def test_more_edge_refuses_it_with_no_roll():
    ann, ben, _ = table = summoned(ann=Sheet("d6", horde=[10], edge=3), ben=Sheet(AWAY, edge=1))
    ben.does("Dodge")
    assert list(ann.fields("Resist")) == ["edge"]
    with refused("1 is not from 2 to 3"):
        ann.does("Resist", edge=1)
    ann.does("Resist")
    assert (cast(table), ann.edge, ben.edge) == (["Ann", "Ben"], 1, 3)


@pytest.mark.rule("BRS-068", "BRS-X05", "BRS-083")
def test_the_chronicler_calls_an_oath_to_keep_the_hero_out_and_no_dice_move():
    sworn = Sheet("Hero (absent): d6", horde=[10], sworn_to="ann")
    ann, _, hero = table = midway(ann=Sheet("d6", horde=[4]), ben="d6", hero=sworn, scene=False)
    ann.does("FrameScene", place=PLACE, called=[])
    hero.does("Arrive")
    ann.does("CallAway")
    assert (cast(table), hero.weaknesses, ann.horde, hero.horde) == (["Ann", "Ben"], [], [4], [10])


@pytest.mark.rule("BRS-068")
def test_the_chronicler_calls_a_weakness_to_make_someone_come_whatever_they_offer():
    ann, ben, _ = table = summoned(ben=Sheet(AWAY, edge=2, weaknesses=["Curious"]))
    ben.does("Dodge", edge=2)
    ann.does("CallToCome")
    assert (cast(table), ben.weaknesses, ben.edge, ann.horde) == (["Ann", "Ben"], [], 2, [8])


@pytest.mark.rule("BRS-068", "BRS-083")
def test_only_the_chronicler_decides_by_a_call_who_is_in_the_scene():
    ann, ben, cat = table = midway(ann="d6", ben=Sheet("d6", weaknesses=["Shy"]), cat="d6")
    assert not cat.may("CallAway")
    ann.does("CallAway")
    ben.picks("the hill")
    assert cast(table) == ["Ann", "Cat"]


def test_tunnels_let_nobody_keep_a_faction_out():
    ben = Sheet("d6", weaknesses=["Shy"])
    ann, _ = midway(ann=Sheet("d6", horde=[4]), ben=ben, arrange=extra(1, Effect.TUNNELS))
    assert not (ann.may("SendAway") or ann.may("CallAway"))


def test_an_offer_goes_back_if_a_challenge_leaves_nobody_to_keep_out():
    ann, ben = table = midway(ann=Sheet("d6", horde=[8]), ben=Sheet("d6; Dog: fang d4", horde=[6]))
    ann.does("SendAway", components=["Dog"])
    ben.bargains_away("fang", to=ann)
    assert (ann.horde, ben.horde, table.waiting_for) == ([8], [6], [ann])


@pytest.mark.parametrize(("order", "asked"), [("always", "Ben"), ("usual", "Ben"), ("never", "Ann")])
def test_a_standing_order_answers_a_summons(order, asked):
    assert list(kinds(summoned(orders={"summons": order}))) == [asked]
