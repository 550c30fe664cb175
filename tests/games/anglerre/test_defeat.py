"""Being taken out, and conceding."""

import pytest

from tests.games.anglerre.moves import hits, wounded
from tests.games.anglerre.table import fight, foe, hero

rule = pytest.mark.rule


def struck(fate=0, foe_fate=0, **how):
    """The ogre has hit Ann for all her boxes. Bo keeps the conflict going."""
    ann, _, ogre = table = fight(hero(fate=fate), hero("Bo", fate=0), foe(Alertness=1, fate=foe_fate))
    hits(ogre, ann, 5, **how)
    return ann, ogre, table


@rule("LOA-134")
@pytest.mark.parametrize("dies", [False, True])
def test_the_victor_says_how_the_loser_loses_and_that_may_be_death(dies):
    ann, ogre, table = struck()
    ann.does("TakeHit", ways=[])
    assert ann.asked == []
    ogre.does("WordDefeat", how="Thrown from the wall.", dies=dies)
    assert ann.out.startswith("Thrown from the wall")
    table.referee.does("EndConflict")
    table.referee.does("EndScene")
    assert (ann.is_dead, bool(ann.out)) == (dies, dies)


@rule("LOA-134")
def test_nobody_dies_of_shame():
    ann, ogre, _ = struck(means="Intimidation")
    ann.does("TakeHit", ways=[])
    assert [field["name"] for field in ogre.prompt("WordDefeat")["fields"]] == ["how"]


@rule("LOA-135")
def test_the_loser_may_pay_every_fate_point_for_another_outcome():
    ann, ogre, table = struck(fate=4)
    ann.does("TakeHit", ways=[])
    ogre.does("WordDefeat", dies=True)
    ann.does("Protest")
    ogre.does("WordDefeat", how="Taken captive.")
    assert (ann.fate, ann.is_dead, ann.out, table.up) == (0, False, "Taken captive.", "Bo")


@rule("LOA-135")
def test_another_outcome_takes_at_least_one_fate_point():
    ann, ogre, table = struck()
    ann.does("TakeHit", ways=[])
    ogre.does("WordDefeat")
    assert (ann.asked, table.up) == ([], "Bo")


@rule("LOA-136")
def test_an_accepted_concession_is_defeat_on_one_s_own_terms_and_earns_nothing():
    ann, ogre, table = struck(fate=2)
    ann.does("Concede", terms="I play dead.")
    ogre.does("Accept")
    assert "I play dead." in ann.out
    assert (ann.fate, ann.grades, ann.marked(), table.up) == (2, [], 0, "Bo")


@rule("LOA-093", "LOA-136")
def test_a_conflict_ends_when_a_side_concedes():
    ann, ogre = table = fight(hero(fate=0), foe())
    hits(ann, ogre, 5)
    ogre.does("Concede")
    ann.does("Accept")
    assert (table.state.conflict, table.state.record) == (None, ["heroes"])


@rule("LOA-137", "LOA-G05")
@pytest.mark.parametrize(
    ("reasonable", "had", "fates"), [(True, 2, (1, 1)), (True, 0, (1, 0)), (False, 2, (0, 2))]
)
def test_refusing_a_reasonable_concession_costs_a_fate_point_and_the_hit_lands(reasonable, had, fates):
    ann, ogre, table = struck(foe_fate=had)
    ann.does("Concede")
    ogre.does("Decline")
    table.referee.does("JudgeConcession", reasonable=reasonable)
    assert ((ann.fate, ogre.fate), ann.asked) == (fates, ["TakeHit"])
    ann.does("TakeHit", ways=["Minor"])
    assert ann.marked() == 3


@rule("LOA-138")
@pytest.mark.parametrize(
    ("grit", "is_used", "concedes"), [(1, True, True), (2, True, False), (1, False, False)]
)
def test_a_foe_concedes_once_it_has_taken_as_many_consequences_as_its_grit(grit, is_used, concedes):
    ann, ogre = fight(hero(fate=0), foe(grit=grit), rules={"grit": is_used})
    wounded(ann, ogre, "Minor")
    hits(ann, ogre, 5)
    assert (ogre.asked[0] == "Concede", ogre.options("TakeHit", "ways") == []) == (concedes, concedes)
