"""The `steady` bot in an Ordeal and a Saga."""

from random import Random

import pytest

from longtable.engine.bots import steady_idea
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.games.blood_red_sands import GAME
from longtable.games.blood_red_sands.state import Goal
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.table import Sheet
from tests.games.blood_red_sands.tale import tale

STRONG = "d10, d10, d8, d8, d6, d6; Host: d10, d8, d6, d4"


def advice(seat):
    """The kind of prompt that the hint answers, and the hint."""
    hint = seat.table.match.hint(seat.seat, "steady", Random(0))
    return next(each["kind"] for each in seat.prompts if each["id"] == hint.prompt), hint


@pytest.mark.parametrize(
    ("scenario", "seats", "rules"), [("ordeal", 6, {"quick": False}), ("saga", 4, {"chapter_cap": 2})]
)
def test_it_has_a_legal_move_and_a_reason_at_every_prompt_and_varies_its_words(scenario, seats, rules):
    chance, rng, words = Seeded(1), Random(1), []
    flow, _ = Flow.start(GAME, GAME.setup(scenario, [None] * seats, rules, unattended=True), chance)
    while flow.asked:
        idea = steady_idea(flow, flow.asked[0].prompt.seat, rng)
        assert idea and idea.why, flow.asked[0].prompt
        words += [
            line.text for line in flow.answer(idea.chosen, idea.values, chance).log if line.kind == "words"
        ]
    assert flow.position.result
    assert not any("{" in line for line in words)
    assert len(set(words)) > 0.6 * len(words)


@pytest.mark.parametrize(
    ("vp", "is_met", "sheet", "leaves"),
    [
        (9, True, STRONG, False),
        (20, True, STRONG, True),
        (20, False, STRONG, False),
        (9, False, "d10, d8, d6 crossed, d6 crossed, d4 crossed, d4", True),
    ],
    ids=["too few", "enough", "no Legend yet", "hurt"],
)
def test_the_hero_leaves_with_a_good_score_or_when_hurt(vp, is_met, sheet, leaves):
    def arrange(state):
        state.hero.vp, state.factions[0].objective_met = vp, is_met or None

    hero, *_ = tale(hero=sheet, ann=STRONG, ben=STRONG, arrange=arrange)
    assert (advice(hero)[0] == "WalkAway") == leaves


@pytest.mark.parametrize(
    ("goal", "wanted"),
    [
        (Goal.CLAIM, "attains their Objective"),
        (Goal.SHAME, "Weakness"),
        (Goal.OATH, "swears"),
        (Goal.CAPTURE, "held at"),
    ],
)
def test_a_faction_brings_the_pain_that_its_objective_needs(goal, wanted):
    def arrange(state):
        state.agendas[0].goal = goal

    ann, ben, *_ = table = tale(ann=STRONG, ben=STRONG, cat=STRONG, arrange=arrange)
    table.follow_hint(ann)
    assert table.ordeal.package.to == ben.seat
    assert wanted in table.ordeal.package.pains[0].says


@pytest.mark.parametrize(
    ("trait", "offer", "horde", "kind", "why"),
    [
        ("small", "d10", [10], "TakeThePain", "worth more"),
        ("large", "d4", [10], "Contest", "75%"),  # 30 of the 40 throws of a d10 and a d4
        ("large", "d10", [4], "TakeThePain", "no good way"),
    ],
)
def test_pain_is_weighed_against_its_price_and_the_exact_odds(trait, offer, horde, kind, why):
    ann, ben, _ = tale(
        ann=STRONG, ben=Sheet("d10 large, d4 small, d6", horde=horde), bone_yard=[int(offer[1:])]
    )
    ann.does("InflictPain", dice=[trait], offer=[f"yard-{offer}-0"], doer="The world")
    found, hint = advice(ben)
    assert (found, why in hint.why) == (kind, True)


def test_it_haggles_for_a_die_that_would_make_the_pain_worth_taking():
    ann, ben, _ = tale(ann=STRONG, ben="d6 iron, d4, d8", bone_yard=[4, 10])
    ann.does("InflictPain", dice=["iron"], offer=["yard-d4-0"], doer="The world")
    kind, hint = advice(ben)
    assert (kind, hint.answer["offer"]) == ("Haggle", ["yard-d10-0"])


def test_a_bystander_joins_against_the_target_of_its_objective():
    ann, ben, cat, _ = table = tale(ann=STRONG, ben=STRONG, cat=STRONG)  # Cat's Objective is against Ann.
    ann.does("InflictPain", dice=["d4"])
    ben.does("Defy")
    ben.does("CallSpoils", ANY)
    table.follow_hint(cat)
    assert table.clash.side_of(cat.seat) == table.clash.side_of(ben.seat)


@pytest.mark.rule("BRS-G18")
@pytest.mark.parametrize(("ben", "may_leave"), [("d6 crossed", True), ("d6", False)])
def test_a_hero_with_no_vp_leaves_only_when_nobody_is_left_to_fight(ben, may_leave):
    hero, *_ = tale(hero=STRONG, ann="d6 crossed", ben=ben)
    assert hero.may("WalkAway") == (advice(hero)[0] == "WalkAway") == may_leave
