"""Compels: accepted, refused, raised and asked for."""

import pytest

from tests.games.anglerre.moves import tries
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

rule = pytest.mark.rule


def compelled(fate=5, **how):
    table = scene(hero(aspects=["Greedy", "Loyal"], fate=fate))
    table.referee.does("Compel", first="Greedy", **how)
    return table


def refuses(actor):
    actor.does("Decline")
    actor.table.referee.does("Escalate", raises=False)


@rule("LOA-036", "LOA-G07")
def test_accepting_a_compel_earns_a_point_from_the_bank_and_the_trouble_is_recorded():
    (ann,) = table = compelled(words="You pocket the idol.")
    ann.does("Accept")
    assert (ann.fate, [entry.change for entry in table.state.ledger][-1]) == (6, 1)
    assert "You pocket the idol." in table.watcher.heard


@rule("LOA-036")
def test_refusing_a_compel_costs_a_point_and_brings_no_trouble():
    (ann,) = compelled(bite="aspect", aspect="Laden")
    refuses(ann)
    assert (ann.fate, ann.texts) == (4, ["Greedy", "Loyal"])


@rule("LOA-036")
def test_a_compel_may_be_an_automatic_failure():
    (ann,) = table = scene(hero(aspects=["Gullible"], fate=1))
    tries(ann, +5)
    table.referee.does("Compel", bite="roll")
    ann.does("Accept")
    ann.does("Invoke")
    table.settles()
    assert (table.roll.succeeds, table.roll.shifts, table.roll.is_open) == (False, 0, False)


@rule("LOA-036")
def test_a_compel_may_fail_a_defence():
    ann, ogre = table = fight(hero(aspects=["Gullible"], fate=1), foe(Alertness=1, gear=["Club"]))
    ann.always_asks("rolls")
    ogre.does("Attack", -2, 0)
    table.referee.does("Compel", first="Gullible", bite="roll")
    ann.does("Accept")
    ann.does("TakeHit")
    assert ann.marked() == 2


@rule("LOA-036", "LOA-109")
def test_a_sprint_that_a_compel_fails_has_no_shifts():
    ann, _ = table = fight(hero(aspects=["Lame"]), foe())
    ann.does("Sprint", +5, to="Beyond")
    table.referee.does("Compel", bite="roll")
    ann.does("Accept")
    table.settles()
    assert ann.place == "Near"


@rule("LOA-036")
def test_a_compel_may_cost_the_next_action():
    ann, _ = table = fight(hero(aspects=["Late"]), foe())
    table.referee.does("Compel", bite="action")
    ann.does("Accept")
    assert table.up == "Ogre"


@rule("LOA-G05")
def test_with_no_fate_points_a_compel_cannot_be_refused():
    assert compelled(fate=0)["Ann"].asked == ["Accept"]


@rule("LOA-037", "LOA-G06")
@pytest.mark.parametrize(
    ("raises", "answer", "fate"), [(1, "Accept", 7), (2, "Accept", 8), (1, "Decline", 3), (2, "Decline", 2)]
)
def test_a_refused_compel_may_be_raised_to_three_and_only_the_last_stake_counts(raises, answer, fate):
    (ann,) = table = compelled()
    for _ in range(raises):
        ann.does("Decline")
        table.referee.does("Escalate", raises=True)
        assert ann.fate == 5
    ann.does(answer)
    if (raises, answer) == (1, "Decline"):
        table.referee.does("Escalate", raises=False)
    assert (ann.fate, "Escalate" in table.referee.asked) == (fate, False)


@rule("LOA-037")
@pytest.mark.parametrize(("ruling", "asked", "fate"), [({}, True, 5), ({"raises": False}, False, 4)])
def test_a_player_may_invite_a_raise_and_pays_if_none_comes(ruling, asked, fate):
    (ann,) = table = compelled()
    ann.does("Dare")
    table.referee.does("Escalate", **ruling)
    assert ("Accept" in ann.asked, ann.fate) == (asked, fate)


@rule("LOA-038")
@pytest.mark.parametrize(("verdict", "now", "later"), [("no", 10, 10), ("now", 11, 11), ("later", 10, 11)])
def test_a_request_for_a_compel_is_declined_or_paid_now_or_next_session(verdict, now, later):
    (ann,) = table = scene(hero(aspects=["Greedy"]))
    ann.does("AskCompel")
    table.referee.does("JudgeCompel", verdict=verdict)
    assert ann.fate == now
    table.referee.does("EndSession")
    table.referee.does("EndSession")
    assert ann.fate == later


@rule("LOA-038")
def test_asking_for_a_compel_of_one_s_own_aspect_is_free():
    (ann,) = table = scene(hero(aspects=["Greedy"], fate=0))
    ann.does("AskCompel")
    table.referee.does("JudgeCompel", verdict="compel")
    ann.does("Accept")
    assert ann.fate == 1


@rule("LOA-039")
def test_an_off_screen_compel_pays_and_cannot_be_refused():
    (ann,) = compelled(bite="off-screen")
    assert (ann.fate, ann.asked) == (6, [])


@rule("LOA-040")
@pytest.mark.parametrize(("accepts", "fate"), [((True, True), 7), ((True, False), 5), ((False, False), 3)])
def test_two_compels_at_once_are_answered_one_by_one(accepts, fate):
    (ann,) = compelled(second="Loyal")
    for text, is_accepted in zip(["Greedy", "Loyal"], accepts, strict=True):
        assert text in str(ann.prompt("Accept"))
        ann.does("Accept") if is_accepted else refuses(ann)
    assert ann.fate == fate


@rule("LOA-031")
@pytest.mark.parametrize(("accepts", "fate"), [(True, 3), (False, 1)])
def test_a_tag_for_effect_starts_a_compel_and_the_tagger_gets_nothing_of_a_buy_out(accepts, fate):
    ann, king = table = scene(hero(fate=1), foe("King", ["Guilty"], fate=2))
    ann.does("AskCompel", aspect="Guilty")
    table.referee.does("JudgeCompel", verdict="compel")
    king.does("Accept") if accepts else refuses(king)
    assert (ann.fate, king.fate) == (0, fate)
    with refused("That costs 1 Fate point"):
        ann.does("AskCompel", aspect="Guilty")


@rule("LOA-031", "LOA-117")
def test_a_free_tag_may_be_for_effect_and_uses_up_a_fragile_aspect():
    ann, ogre = table = fight(hero(fate=0), foe())
    ann.does("Manoeuvre", +1, 0, text="Blinded")
    ann.does("AskCompel", aspect="Blinded")
    table.referee.does("JudgeCompel", verdict="compel")
    ogre.does("Accept")
    assert (ann.fate, ogre.fate, ogre.texts) == (0, 1, [])
