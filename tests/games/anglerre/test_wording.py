"""What the log and the prompts say, where a slip would read badly."""

import pytest

from longtable.games.anglerre.state import grammar
from tests.games.anglerre.errands import go
from tests.games.anglerre.moves import hits
from tests.games.anglerre.table import fight, foe, hero, minions


@pytest.mark.parametrize(
    ("name", "is_plural"),
    [
        ("Toll Thugs", True),
        ("Aldermen", True),
        ("Guards of the Gate", True),
        ("Wolf Pack", False),
        ("Pack of Wolves", False),
        ("Chorus", False),
    ],
)
def test_a_name_is_plural_by_the_word_that_it_hangs_on(name, is_plural):
    assert grammar.is_plural(name) == is_plural


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("tries to charm Ann", "try to charm Ann"),
        ("misses by 2", "miss by 2"),
        ("is hit, and has 2 boxes left", "are hit, and have 2 boxes left"),
        ("now acts alone", "now act alone"),
        ("tags “Wet, and is Cold”", "tag “Wet, and is Cold”"),
        ("cannot breathe", "cannot breathe"),
    ],
)
def test_a_groups_verbs_agree(one, many):
    assert grammar.for_many(one) == many


def test_a_group_attacks_and_misses_in_the_plural():
    ann, thugs = fight(hero(fate=0), minions(quality=2))
    go(thugs, "Attack", -4, 0, means="Fists")
    assert "Thugs attack Ann with Fists" in ann.heard
    assert "Thugs miss by 1." in ann.heard


def test_nobody_is_offered_a_wound_that_another_has_or_that_its_body_could_not():
    ann, bo, ogre, wolf = fight(
        hero(fate=0, Alertness=2), hero("Bo", fate=0, Alertness=1), foe(), foe("Wolf", natures=["beast"])
    )
    for attacker, victim in (ann, ogre), (bo, wolf), (ogre, ann):
        hits(attacker, victim, 1)
        victim.does("TakeHit", ways=["Major ("])
    assert [each.texts for each in (ogre, wolf, ann)] == [["Gashed Arm"], ["Gashed"], ["Twisted Knee"]]
