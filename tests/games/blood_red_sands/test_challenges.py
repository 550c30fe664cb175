"""Challenges, and what they do to the play they interrupt."""

import pytest

from tests.games.blood_red_sands.table import Sheet, bidding, fight, refused, scene

FOUR = "arm d10 7, leg d8 5, rib d6 3, toe d4 1"


def put_to_the_table(seats):
    """Ann has Challenged Ben, and will not withdraw."""
    names = ["ann", "ben", *["cat", "dan", "eve"][: seats - 3], "hero"]
    ann, ben, *_ = table = scene(**dict.fromkeys(names, "d6"))
    ann.does("RiseUp", target=ben)
    ben.does("StandBy")
    ann.does("AppealToTable")
    return table


def comes_to_nothing(challenger, target):
    """A Challenge holds up every other question, and gives each back as it was."""
    table = challenger.table
    before = [(seat.asked, [prompt["label"] for prompt in seat.prompts]) for seat in table]
    challenger.does("RiseUp", target=target)
    assert (table.waiting_for, target.asked) == ([target], ["Retell", "StandBy", "Bargain"])
    target.does("Retell")
    challenger.does("SitDown")
    assert [(seat.asked, [prompt["label"] for prompt in seat.prompts]) for seat in table] == before


@pytest.mark.rule("BRS-008")
def test_anyone_may_challenge_anyone_else_and_who_whom_and_why_are_recorded():
    ann, _, cat = table = fight(ann=FOUR, ben=FOUR, cat="Cat (absent): d6")
    assert cat.options("RiseUp", "target") == ["Hero", "Ann", "Ben"]
    with refused("Your objection: write a few words."):
        cat.does("RiseUp", target=ann, reason="")
    cat.does("RiseUp", target=ann, reason="Camels do not fly.")
    (challenge,) = table.match.sight(None).view.challenges
    assert (challenge.by, challenge.of, challenge.reason) == (cat.seat, ann.seat, "Camels do not fly.")
    assert table.said("Cat rises to Challenge Ann.")


@pytest.mark.rule("BRS-008")
def test_play_stops_altogether():
    ann, ben = fight(ann=Sheet("d10 7, d8 5, d6 blessed", edge=1), ben=Sheet(FOUR, edge=1))
    ann.attacks(7, 5)
    ben.does("RiseUp", target=ann)
    assert [prompt["kind"] for prompt in ben.prompts] == ["SetHabits"]
    assert [prompt["kind"] for prompt in ann.prompts] == [
        "Retell",
        "StandBy",
        "Bargain",
        "RiseUp",
        "SetHabits",
    ]


@pytest.mark.rule("BRS-008", "BRS-111")
def test_even_a_won_challenge_changes_the_telling_and_never_the_move():
    ann, ben = table = fight(ann=FOUR, ben=FOUR)
    ann.attacks(7, 5, words="I kill him.")
    ben.does("RiseUp", target=ann)
    ann.does("StandBy")
    ben.does("AppealToTable")
    table["hero"].does("Stand")
    ann.does("Revise", words="I swing at him.")
    ben.does("Sit")
    table["hero"].does("Sit")
    assert (ann.advanced, ben.prompt("AdvanceDefence")["label"]) == ([5, 7], "Your defence: reach 12")


@pytest.mark.rule("BRS-008")
def test_a_challenge_can_interrupt_every_stage():
    ann, ben, cat = table = scene(ann=Sheet(FOUR, weaknesses=["Lame"], edge=1), ben=FOUR, cat="d6")
    for seat, move, answer in [
        (ben, "Trigger", {}),
        (ben, "Stipulate", {"limit": "No Refreshing"}),
        (ann, "Decline", {}),
        (ben, "CallSpoils", {}),
        (cat, "StayOut", {}),
        (ann, "Commit", {}),
        (ben, "Commit", {"rolls": [7, 5, 3, 1] * 2}),
        (ann, "SpendEdge", {"die": 1}),
        (ben, "Pass", {}),
        (cat, "Pass", {"rolls": [2]}),
        (ann, "AdvanceAttack", {"dice": [7, 5]}),
        (ben, "ForceDie", {"die": 2}),
        (ann, "AdvanceAttack", {"dice": [7, 2]}),
        (ben, "AdvanceDefence", {"dice": [7, 3]}),
        (ben, "ProposeSurrender", {}),
        (ann, "Accept", {}),
    ]:
        comes_to_nothing(cat, ann)
        seat.does(move, **answer)
    assert table.winners == [ann]


@pytest.mark.rule("BRS-008")
def test_a_challenge_can_interrupt_a_challenge_even_in_its_vote():
    ann, ben, cat, dan, hero = table = put_to_the_table(5)
    cat.does("Stand")
    comes_to_nothing(dan, cat)
    dan.does("Stand")
    hero.does("Sit")
    assert ben.asked == ["Revise"]
    assert [(each.by, each.of) for each in table.state.challenges] == [(ann.seat, ben.seat)]


@pytest.mark.rule("BRS-009")
@pytest.mark.parametrize("answer", ["Retell", "StandBy", "Bargain"])
def test_the_target_answers_and_the_challenger_may_withdraw(answer):
    ann, ben = table = scene(ann="d6", ben="d6")
    ann.does("RiseUp", target=ben)
    ben.does(answer, words="It was a mirage.")
    assert table.said("It was a mirage.")
    assert ann.asked == ["SitDown", "AppealToTable", "AskForMore"]
    ann.does("SitDown")
    assert (table.state.challenges, ben.asked) == ([], ["Trigger"])


@pytest.mark.rule("BRS-009")
def test_pain_in_a_bargain_lands_on_either_party_when_it_is_agreed():
    ann, ben = scene(ann="eye d6, d4", ben=FOUR)
    ann.does("RiseUp", target=ben)
    ben.does("Bargain", dice=["eye", "toe"])
    assert (ann.lost, ben.lost) == ([], [])
    ann.does("SitDown")
    assert (ann.lost, ben.lost, ann.vp, ben.vp) == (["eye"], ["toe"], 0, 0)


@pytest.mark.rule("BRS-009")
def test_a_bargain_that_is_not_agreed_costs_nothing():
    ann, ben = table = scene(ann="d6", ben=FOUR)
    ann.does("RiseUp", target=ben)
    ben.does("Bargain", dice=["toe"])
    ann.does("AskForMore")
    ben.does("Retell")
    ann.does("SitDown")
    ann.does("RiseUp", target=ben)
    ben.does("Bargain", dice=["toe"])
    ann.does("AppealToTable")
    table["hero"].does("Sit")
    assert (ben.lost, table.state.challenges) == ([], [])


@pytest.mark.rule("BRS-X02", "BRS-009")
def test_a_challenged_reinforcement_joins_with_a_weakness():
    ann, ben = table = fight(ann=FOUR, ben=f"{FOUR}; Ox: d4 2; Guard: fist d10")
    ann.attacks(7, 5)
    ben.defends(7, 5)
    ben.attacks(3, 1)
    ann.defends(3, 1)
    ben.does("BringIn", rolls=[9])
    ann.does("RiseUp", target=ben, reason="He was drunk.")
    ben.does("Bargain", other=[{"component": "Guard", "weakness": "Sore head"}])
    ann.does("SitDown")
    assert ([each.text for each in ben.component("Guard").weaknesses], ben.available) == (
        ["Sore head"],
        [2, 9],
    )
    assert not table.said("turns to the table")


@pytest.mark.rule("BRS-010", "BRS-X01")
@pytest.mark.parametrize(
    ("votes", "wins"),
    [
        ("Stand Sit Sit", False),
        ("Stand Stand Sit", True),
        ("Stand Sit", False),
        ("Stand Stand", True),
        ("Stand Stand Sit Sit", False),
        ("Stand Stand Stand Sit", True),
    ],
)
def test_the_challenge_needs_more_standing_than_sitting(votes, wins):
    _, ben, *others = table = put_to_the_table(len(votes.split()) + 2)
    for index, (seat, vote) in enumerate(zip(others, votes.split(), strict=True)):
        assert (table.waiting_for, seat.asked) == (others[index:], ["Ballot", "Ballot"])
        seat.does(vote)
    assert ben.asked == ["Revise" if wins else "Trigger"]


@pytest.mark.rule("BRS-010", "BRS-011")
def test_between_two_players_the_target_always_wins_and_the_challenger_submits():
    ann, hero = table = scene(ann="d6", hero="d6")
    ann.does("RiseUp")
    hero.does("StandBy")
    ann.does("AppealToTable")
    assert table.said("1 standing to 1 sitting: the Challenge fails, and Ann submits.")
    assert hero.asked == ["Trigger"]


@pytest.mark.rule("BRS-010")
def test_a_vote_may_be_changed_until_the_last_is_in():
    _, ben, cat, hero = put_to_the_table(4)
    cat.does("Stand")
    cat.does("Sit")
    hero.does("Stand")
    assert ben.asked == ["Trigger"]


@pytest.mark.rule("BRS-011")
def test_a_beaten_target_revises_until_those_standing_no_longer_outnumber_the_rest():
    ann, ben, cat, dan, hero = table = put_to_the_table(5)
    for seat in (cat, dan, hero):
        seat.does("Stand")
    ben.does("Revise", words="First try.")
    for seat, vote in [(ann, "Keep standing"), (cat, "Keep standing"), (dan, "Keep standing"), (hero, "Sit")]:
        seat.does(vote)
    ben.does("Revise", words="Second try.")
    assert table.waiting_for == [ann, cat, dan]
    for seat, vote in [(ann, "Keep standing"), (cat, "Keep standing"), (dan, "Sit")]:
        seat.does(vote)
    assert table.said("2 standing to 3 sitting: the new telling holds.")
    assert (table.state.challenges, ben.asked) == ([], ["Trigger"])


def test_a_bargain_that_devastates_an_attacking_die_lowers_the_score():
    ann, ben = table = fight(ann=Sheet(FOUR, edge=1), ben=FOUR)
    ann.does("SpendEdge", die=7, rolls=[7])
    ann.attacks(7, 5)
    ann.bargains_away("arm", to=ben)
    ben.defends(5)
    assert (table.scores, ann.used, ben.vp, table.state.bone_yard_edge) == ((5, 5), [5], 0, 1)


def test_a_bargain_that_devastates_a_defending_die_leaves_the_defence_short():
    ann, ben = table = fight(ann=FOUR, ben=Sheet(f"{FOUR}, d8 6", weaknesses=["Lame"]))
    ann.attacks(7, 5)
    ben.defends(7, 5)
    ben.bargains_away("leg", to=ann)
    ann.passes()
    ben.defends(7, 6)
    ann.passes()
    assert (table.outcome, table.scores) == ("Block", (12, 13))


@pytest.mark.rule("BRS-G27")
def test_a_bargain_that_devastates_the_kept_die_frees_the_counterattack():
    ann, ben, _ = fight(ann=FOUR, ben=FOUR, cat=Sheet("d6", joins="ann"))
    ann.attacks(3, 1)
    ben.defends(7)
    ben.bargains_away("arm", to=ann)
    assert ben.prompt("AdvanceAttack")["label"] == "Your attack: pick 2 dice"
    assert ben.options("AdvanceAttack", "target") == ["Ann", "Cat"]


@pytest.mark.rule("BRS-G27")
def test_or_the_duty_to_make_it():
    ann, ben = fight(ann=FOUR, ben=f"{FOUR}; Ox: d4; Hut: d4")
    ann.attacks(5, 3)
    ben.defends(7, 5)
    ben.attacks(3, 1)
    ann.defends(7)
    ann.bargains_away("arm", to=ben)
    assert ann.table.clash.sides[0].reversal is None
    ben.does("StandPat")
    assert ann.asked == ["Refresh"]


@pytest.mark.rule("BRS-G24")
def test_a_bargain_cannot_cheat_the_attacker_of_damage_already_done():
    ann, ben, cat = fight(
        ann="d10 9 reaper, d8 6 fortitude", ben="arm d10 6, leg d8 5, rib d6 4, d4, d4", cat="d6"
    )
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[1, 2, 2])
    ben.bargains_away("arm", "leg", to=cat)
    ann.picks(9, rolls=[1])
    assert (ann.vp, ann.horde, ben.sheet.discarded) == (1, [4, 4], 2)


def test_nor_of_a_die_already_reaped():
    ann, ben = fight(
        ann="d10 9 reaper, d8 6", ben="arm d10 6, d8 5, d6 4, d4, d4", orders={"pleas": "always"}
    )
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[1, 1, 1])
    ann.picks("arm")
    ben.bargains_away("arm", to=ann)
    ben.passes()
    assert (ann.vp, ann.horde) == (3, [10])


def test_a_reroll_lapses_if_its_die_is_bargained_away():
    ann, ben = fight(ann=Sheet(FOUR, edge=1, weaknesses=["Lame"]), ben=FOUR)
    ann.does("SpendEdge", die=1)
    ann.bargains_away("toe", to=ben)
    assert (ann.edge, ann.asked) == (1, ["AdvanceAttack"])


@pytest.mark.rule("BRS-G20")
def test_spoils_on_a_die_that_is_already_gone_lapse():
    ann, ben = table = bidding(ann="eye d4, d6", ben=FOUR)
    ben.does("NamePain", dice=["eye"])
    ann.bargains_away("eye", to=ben)
    table.to_arms()
    ann.does("ProposeSurrender", spoils=["eye"])
    ben.accepts()
    assert (ann.lost, ann.sheet.discarded) == (["eye"], 1)
