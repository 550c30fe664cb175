"""Every mission's objectives and endings, scored as at a gaming table. Light attacks and Darkness defends."""

import pytest

from tests.games.divine_tears.table import mission

ORE, ROCK = 1, 7
"""Places in the Mines' deck, which has its ore first."""


def case(name, phase, first, second, *marks, **held):
    return pytest.param(name, phase, held, first, second, marks=marks, id=f"{name}-{phase}-{'-'.join(held)}")


@pytest.mark.parametrize(
    ("name", "phase", "held", "first", "second"),
    [
        case(
            "crossroads",
            1,
            (9, 575),
            (9, 375),
            pytest.mark.rule("DT-121", "DT-122"),
            Light="Crossroads, Ruin 1, Supplies 1",
        ),
        case("crossroads", 2, (6, 200), (6, 200), pytest.mark.rule("DT-029"), Darkness="Ruin 1, Ruin 2"),
        case("graveyard", 1, (4, 50), (4, 50), pytest.mark.rule("DT-129", "DT-130"), Light="Grave"),
        case("graveyard", 2, (4, 50), (4, 50), pytest.mark.rule("DT-136", "DT-137"), Light="Grave"),
        case(
            "valley",
            1,
            (5, 300),
            (5, 50),
            pytest.mark.rule("DT-146", "DT-147"),
            Light="Nexus, Pillar 1, Supplies 1",
        ),
        case(
            "valley",
            2,
            (6, 400),
            (6, 150),
            pytest.mark.rule("DT-148", "DT-149"),
            Light="Nexus, Pillar 1, Pillar 2, Supplies 1",
        ),
        case(
            "stones", 1, (5, 300), (5, 150), pytest.mark.rule("DT-155", "DT-159"), Light="Stones, Supplies 1"
        ),
        case("stones", 1, (3, 300), (3, 150), pytest.mark.rule("DT-156"), Darkness="Stones, Supplies 1"),
        case("stones", 2, (5, 300), (5, 150), pytest.mark.rule("DT-157"), Light="Stones, Supplies 1"),
        case("stones", 2, (3, 300), (3, 150), pytest.mark.rule("DT-158"), Darkness="Stones, Supplies 1"),
        case(
            "village",
            1,
            (6, 350),
            (6, 200),
            pytest.mark.rule("DT-173", "DT-175"),
            Light="House 1, House 2, Supplies 1",
        ),
        case(
            "village", 2, (4, 350), (4, 200), pytest.mark.rule("DT-174"), Light="House 1, House 2, Supplies 1"
        ),
        case(
            "portals",
            1,
            (3, 250),
            (3, 100),
            pytest.mark.rule("DT-179", "DT-180"),
            Light="Chest 1, Supplies 1",
        ),
        case(
            "portals",
            2,
            (2, 500),
            (2, 200),
            pytest.mark.rule("DT-181", "DT-182"),
            Light="Nexus 6, Chest 1, Supplies 1",
        ),
        case(
            "oasis",
            1,
            (7, 450),
            (7, 250),
            pytest.mark.rule("DT-188", "DT-189"),
            Light="Tower, Light's pond or seal",
        ),
        case("oasis", 1, (6, 100), (6, 100), pytest.mark.rule("DT-188"), Darkness="Light's pond or seal"),
        case(
            "oasis",
            2,
            (8, 300),
            (8, 300),
            pytest.mark.rule("DT-190", "DT-191"),
            Light="Tower, Darkness's pond or seal",
        ),
        case("post", 1, (4, 250), (4, 100), pytest.mark.rule("DT-195", "DT-G33"), Light="Tower, Supplies 1"),
        case(
            "holy",
            1,
            (5, 250),
            (5, 100),
            pytest.mark.rule("DT-203", "DT-204"),
            Light="Pond, Nexus, Supplies 1",
        ),
        case(
            "holy",
            2,
            (2, 400),
            (2, 325),
            pytest.mark.rule("DT-207", "DT-208"),
            Light="Tower, Pond, Nexus, Supplies 1",
        ),
        case(
            "gorge",
            1,
            (8, 650),
            (8, 350),
            pytest.mark.rule("DT-213", "DT-215"),
            Light="Fort, Nexus 1, Nexus 2, Supplies 1",
        ),
        case("gorge", 1, (7, 450), (7, 250), pytest.mark.rule("DT-214"), Darkness="Fort, Nexus 1, Nexus 2"),
        case(
            "gorge", 2, (4, 400), (4, 200), pytest.mark.rule("DT-217", "DT-218"), Light="Nexus 1, Supplies 1"
        ),
    ],
)
def test_control_pays_each_round_and_capture_once(name, phase, held, first, second):
    table, (side,) = mission(name, phase), held
    assert table.score(**held).scores()[side] == first
    assert table.do("ScoreRound").scores()[side] == (first[0] + second[0], first[1] + second[1])


@pytest.mark.rule("DT-G19")
def test_a_capture_pays_each_side_once():
    table = (
        mission("village").score(Light="Supplies 1").score(Darkness="Supplies 1").score(Light="Supplies 1")
    )
    assert table.scores() == {"Light": (0, 350), "Darkness": (0, 250)}


def outcome(table):
    return table.battle().outcome


def idle(table, rounds, *faces):
    for left in range(rounds, 0, -1):
        table.score(*faces if left == 1 else ())
    return table


@pytest.mark.rule("DT-120", "DT-124", "DT-029", "DT-G20")
def test_a_race_ends_at_20_after_the_whole_control_phase_and_the_opponent_confirms():
    table = mission("crossroads")
    for _ in range(3):
        table.score(Light="Crossroads", Darkness="Ruin 1, Ruin 2")
    assert not outcome(table)
    table.score(Light="Ruin 1", Darkness="Crossroads")
    assert (table.scores()["Light"][0], table.asked("ConfirmResult"), table.result) == (21, [1], None)
    assert table.do("ConfirmResult").result.side == "Darkness"


@pytest.mark.rule("DT-174", "DT-X04")
def test_houses_score_their_square():
    table = mission("village", 2).score(Light="House 1, House 2").score(Light="House 1, House 2, House 3")
    assert table.do("ScoreRound").scores()["Light"] == (22, 400)
    assert outcome(table) == "Light wins on Elixir"


@pytest.mark.parametrize(
    ("name", "phase", "ours", "theirs", "rounds"),
    [
        pytest.param(
            "village", 1, "House 1, House 2", "House 3, House 4", 4, marks=pytest.mark.rule("DT-177")
        ),
        pytest.param("portals", 1, "Chest 1", "Chest 2", 7, marks=pytest.mark.rule("DT-185")),
        pytest.param(
            "portals", 2, "Nexus 1, Nexus 2", "Nexus 3, Nexus 4", 5, marks=pytest.mark.rule("DT-G34")
        ),
    ],
)
def test_a_tied_race_is_played_on_and_goes_to_the_most_mp(name, phase, ours, theirs, rounds):
    table = mission(name, phase)
    for _ in range(rounds):
        table.score(Light=ours, Darkness=theirs)
    assert not outcome(table) and table.said("another round is played")
    assert outcome(table.score(Darkness="Supplies 1")) == "Darkness wins on MP"


@pytest.mark.rule("DT-210")
def test_a_tie_at_the_holy_site_goes_to_the_most_mp():
    table = mission("holy")
    for light, darkness in [("Nexus, Supplies 1", "Tower"), ("Tower", "Nexus")] * 3:
        table.score(Light=light, Darkness=darkness)
    assert (table.scores()["Darkness"], outcome(table)) == ((21, 0), "Light wins on MP")


@pytest.mark.rule("DT-193")
def test_a_tie_at_the_oasis_is_played_on():
    table, ponds = mission("oasis", 2), "Light's pond or seal, Darkness's pond or seal"
    for light, darkness in [("Tower", ponds), (ponds, "Tower")] * 2:
        table.score(Light=light, Darkness=darkness)
    assert (table.scores()["Light"][0], table.scores()["Darkness"][0], outcome(table)) == (20, 20, "")
    assert outcome(table.score(Darkness="Tower")) == "Darkness wins on Elixir"


@pytest.mark.rule("DT-220")
def test_a_tie_at_the_gorge_is_played_on_whatever_the_mp():
    table = mission("gorge", 2).score(Light="kills MD1")
    for _ in range(5):
        table.score(Light="Nexus 1", Darkness="Nexus 2, Supplies 1")
    assert (table.scores(), outcome(table)) == ({"Light": (20, 600), "Darkness": (20, 1200)}, "")
    assert outcome(table.score(Light="Supplies 2")) == "Light wins on Elixir"


@pytest.mark.rule("DT-213", "DT-214", "DT-219")
def test_a_commander_scores_once_for_each_enemy_company():
    table = mission("gorge", seats=3).score(Light="kills MD1, kills PD1", Darkness="kills WL1")
    assert [elixir for elixir, _ in table.scores().values()] == [10, 0, 5]
    assert "b1.1/MD1/Light" not in [pick.name for pick in table.flow.form(table.find("ScoreRound")).fields]
    assert mission("gorge", 2).score(Light="destroys Nexus 1").battle().spots[0].is_gone


@pytest.mark.rule("DT-131", "DT-133", "DT-134", "DT-135", "DT-X05")
def test_the_leaders_roll_says_which_relics_score():
    table = mission("graveyard")
    assert [spot.kind for spot in table.battle().spots[1:]] == ["white relic"] * 10 + ["black relic"] * 10
    table.score(
        Light="Grave, White relic 1, Black relic 1, Black relic 2, Black relic 3",
        Darkness="White relic 2, White relic 3, White relic 4, White relic 5, Black relic 4",
    )
    assert table.scores() == {"Light": (4, 850), "Darkness": (0, 1000)}
    table.do("ScoreRound").do("ScoreRound").score(Darkness="Grave").do("ScoreRound").score(2)
    assert table.scores() == {"Light": (14, 950), "Darkness": (16, 1100)}
    assert outcome(table) == "Darkness wins on Elixir" and table.said("Light leads, and rolls 2")


@pytest.mark.rule("DT-135")
def test_a_tie_in_the_graveyard_goes_to_unscored_tokens_and_then_the_graves_last_holder():
    table = idle(mission("graveyard").score(Light="White relic 1"), 5, 4)
    assert outcome(table) == "Light wins on unscored tokens"
    table = idle(mission("graveyard").score(Light="Grave").score(Darkness="Grave"), 4, 4)
    assert outcome(table) == "Darkness wins as the last to hold the grave"


@pytest.mark.rule("DT-136", "DT-137", "DT-138", "DT-139", "DT-142", "DT-G36")
def test_a_gravesite_is_a_relic_on_1_to_3_and_otherwise_a_thrall():
    table = mission("graveyard", 2, seats=3).score(3, 1, 4, Light="Token 1, Token 30", Darkness="Token 2")
    assert table.scores() == {"Light": (2, 400), "Destiny": (0, 0), "Darkness": (2, 200)}
    assert table.said("Light rolls 4 for Token 30: a Thrall")
    assert outcome(idle(table, 5)) == "Light wins on unscored tokens"


@pytest.mark.rule("DT-120", "DT-151", "DT-152")
def test_the_valley_ends_when_nothing_is_left_to_score_and_a_tie_is_lost_by_all():
    assert (
        outcome(mission("valley").score(Light="Nexus").score(Darkness="destroys Nexus"))
        == "Light wins on Elixir"
    )
    table = mission("valley", 2).score(
        Light=", ".join(f"destroys Pillar {n}" for n in (1, 2, 3)) + ", Supplies 1"
    )
    table.score(Darkness="destroys Pillar 4").do("ConfirmResult")
    assert (table.result.side, table.result.winners) == (None, [])


@pytest.mark.rule("DT-155", "DT-156", "DT-162")
def test_at_the_stones_supplies_score_destroyed_or_intact_after_five_rounds():
    table = mission("stones").score(Light="destroys Supplies 1, kills Darkness", Darkness="kills Light")
    assert not outcome(idle(table, 3)) and table.scores() == {"Light": (4, 0), "Darkness": (2, 0)}
    assert table.score().scores()["Darkness"] == (10, 0) and outcome(table) == "Darkness wins on Elixir"


@pytest.mark.rule("DT-158", "DT-162")
def test_a_tie_at_the_stones_goes_to_their_holder_then_to_mp_then_to_another_round():
    table = idle(mission("stones", 2).score(Light="Supplies 1"), 3).score(Darkness="Stones")
    assert outcome(table) == "Darkness wins by holding the stones"
    table = mission("stones", 2).score(Light="Stones", Darkness="destroys Supplies 1").score(Light="Stones")
    assert outcome(idle(table, 3)) == "Light wins on MP"
    assert idle(mission("stones", 2), 5).battle().round == 6


@pytest.mark.rule("DT-164", "DT-165", "DT-166", "DT-167", "DT-X08")
def test_the_mines_cards_are_dealt_as_they_are_controlled_and_stay():
    table = mission("mines").score(ORE, ROCK, Light="Card 1, Card 2").do("ScoreRound")
    assert table.scores()["Light"] == (4, 200)
    table.score(Darkness=", ".join(f"Card {number}" for number in range(3, 12)))
    assert sorted(spot.kind for spot in table.battle().spots) == ["ore"] * 6 + ["rock"] * 5


@pytest.mark.rule("DT-168", "DT-169", "DT-170", "DT-171", "DT-G32")
def test_in_phase_2_the_cards_score_once_and_the_mines_end_with_the_ore():
    table = mission("mines", 2).score(ORE, ROCK, Light="Card 1, Card 2").do("ScoreRound")
    assert table.scores()["Light"] == (5, 400)
    table.score(*[ORE] * 5, Light="Card 3, Card 4", Darkness="Card 5, Card 6, Card 7")
    assert outcome(table) == "Light wins on MP"
    assert mission("mines", 2, mines_p2_values="text").score(ORE, Light="Card 1").scores()["Light"] == (
        2,
        100,
    )


@pytest.mark.rule("DT-197", "DT-198", "DT-200", "DT-201")
def test_the_posts_supplies_score_once_and_it_ends_when_they_and_the_tower_are_gone():
    table = (
        mission("post", 2).score(Light="Supplies 1, Supplies 2", Darkness="destroys Tower").do("ScoreRound")
    )
    assert table.scores() == {"Light": (6, 1000), "Darkness": (5, 0)}
    table.score(Light="Supplies 3", Darkness="Supplies 4, Supplies 5, Supplies 6")
    assert outcome(table) == "Darkness wins on Elixir"


@pytest.mark.rule("DT-201")
def test_a_tie_at_the_post_goes_to_whoever_holds_the_tower():
    table = mission("post")
    table.battle().force("Light").elixir, table.battle().force("Darkness").elixir = 16, 20
    assert outcome(table.score(Light="Tower", Darkness="Supplies 1")) == "Light wins by holding the tower"


@pytest.mark.rule("DT-G21")
def test_the_round_limit_ends_a_battle_that_would_never_end():
    assert outcome(idle(mission("village", round_limit=6), 6)) == "Darkness wins as the defender"
    assert outcome(idle(mission("crossroads", round_limit=6), 6, 1)) == "Light wins by lot"


def test_marks_that_contradict_each_other_are_refused():
    table, both = mission("village"), ["b1.1.1/Light/holds", "b1.1.1/Darkness/holds"]
    table.refuses("House 1: choose at most 1", "ScoreRound", **{"b1.1.1": both})
    fallen = {"b1.1.1": both[0], "b1.1/Light": "b1.1/Light/falls"}
    table.refuses("Light holds House 1 and is wiped out", "ScoreRound", **fallen)


def test_the_short_form_needs_a_winner_that_fits_and_a_corrected_result_is_confirmed_afresh():
    table = mission("village")
    table.refuses("tied on Elixir", "FinalResult", elixir_light=20, elixir_darkness=20)
    table.refuses("Darkness cannot be the winner", "FinalResult", elixir_light=20, winner="Darkness")
    table.do("FinalResult", by=0, elixir_light=21, elixir_darkness=18).do(
        "FinalResult", by=1, elixir_darkness=24
    )
    assert table.asked("ConfirmResult") == [0]
    assert table.do("ConfirmResult").result.side == "Darkness"


def test_the_log_names_objectives_of_one_kind_together():
    table = mission("village").score(Light="House 1, House 3, Supplies 2")
    assert table.said("Light holds House (1, 3) and Supplies 2.")
