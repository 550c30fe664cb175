"""The stunts of Leadership, those that give followers, and the general stunts."""

import pytest

from tests.games.anglerre.stunts.steps import claimable, claims, rows, tries
from tests.games.anglerre.table import fight, foe, hero, minions, scene
from tests.games.refereed import refused


@pytest.mark.stunt("Quick Decisions under Fire")
@pytest.mark.parametrize(("others", "alertness", "first"), [(1, 2, "Ann"), (1, 4, "Ogre"), (0, 2, "Ogre")])
def test_quick_decisions_are_two_to_initiative_when_outnumbered(others, alertness, first):
    leader = hero(stunts=["Quick Decisions under Fire"], Alertness=1)
    assert fight(leader, foe(Alertness=alertness), *[foe("Troll")] * others).up == first


@pytest.mark.stunt("Battlefield Veteran")
def test_a_veterans_shifts_are_a_pool_of_bonuses_once_a_scene():
    ann, bob, ogre = table = fight(
        hero(stunts=["Battlefield Veteran"], Leadership=4, fate=2), hero("Bob", fate=0), foe()
    )
    tries(ann, "Size up the fight", +1, odds="Stronger")
    table.settles()
    bob.does("Attack", -2, +1, means="Fists")
    assert (ann.fate, bob.field("DrawOnPool", "points")["max"]) == (1, 3)
    bob.does("DrawOnPool", points=2)
    assert (table.roll.actor.total, bob.field("DrawOnPool", "points")["max"]) == (0, 1)
    table.settles()
    ogre.does("FullDefence")
    assert "Size up the fight" not in ann.options("Attempt", "task")


@pytest.mark.stunt("Warlord")
@pytest.mark.parametrize(("shifts", "carried"), [(1, 0), (0, 1)])
def test_a_warlords_spin_is_a_followers_shift_or_tactical_advantage(shifts, carried):
    ann, bob, ogre = fight(hero(stunts=["Warlord"], Leadership=4, fate=0), hero("Bob", fate=0), foe())
    tries(ann, "A test", 0, skill="Leadership", base=1)
    bob.does("Attack", +1, 0, means="Fists")
    bob.does("HeroicSpin", shifts=shifts, carried=carried)
    ogre.does("TakeHit", ways=[])
    assert (ogre.marked(), bob.carried_spin.get(ogre.id, 0)) == (1 + shifts, carried)


@pytest.mark.stunt("Warlord")
def test_a_warlords_spin_lets_a_follower_reach_one_more_scale():
    ann, bob, ogre = fight(hero(stunts=["Warlord"], Leadership=4, fate=0), hero("Bob", fate=0), foe(scale=5))
    tries(ann, "A test", 0, skill="Leadership", base=1)
    bob.does("Attack", +1, 0, means="Fists")
    ogre.does("TakeHit", ways=[])
    assert (ogre.marked(), bob.lent_spin) == (1, 0)


@pytest.mark.stunt("Mythic Leader")
@pytest.mark.parametrize(("dice", "may"), [(+2, True), (-2, False)])
def test_a_mythic_leaders_spin_lets_followers_into_a_combo_in_the_next_exchange(dice, may):
    ann, bob, cat, ogre = fight(
        hero(stunts=["Mythic Leader", "Group Combo"], Leadership=4, fate=0), hero("Bob"), hero("Cat"), foe()
    )
    ann.does("Manoeuvre", dice, 0, target=ogre, skill="Leadership", text="Surrounded")
    ann.table.settles()
    for can_join in False, may, False:
        assert ("partner" in [field["name"] for field in bob.prompt("Manoeuvre")["fields"]]) == can_join
        for each in bob, cat, ogre, ann:
            each.does("FullDefence")


@pytest.mark.stunt("Emperor, King, or Tyrant")
def test_a_ruler_in_the_thick_of_it_pays_for_three_more():
    (ann,) = scene(hero(stunts=["Emperor, King, or Tyrant"], fate=2))
    tries(ann, "Act through an organization", 0)
    assert (claims(ann, "thick"), ann.fate) == (3, 1)


@pytest.mark.stunt("Born Leader")
def test_a_born_leader_adds_to_the_organizations_own_skill():
    (ann,) = table = scene(hero(stunts=["Born Leader"], Leadership=1))
    tries(ann, "Act through an organization", 0, rating=4)
    assert table.roll.actor.total == 4 + 1


# Followers


def designs(ann, *advances, name="Kit"):
    ann.does("DesignAlly", name=name, advances=[{"advance": each} for each in advances])


@pytest.mark.parametrize(
    ("stunt", "advances", "quality", "number", "is_independent"),
    rows(
        ("Lieutenant", 1, 2, 1, True),
        ("Minions", 3, 1, 3, False),
        ("Trusted Retainer", 3, 2, 1, True),
        ("Animal Companion", 4, 1, 1, False),
        ("Divine Servitor", 4, 1, 1, False),
    ),
)
def test_a_follower_and_its_free_advances(stunt, advances, quality, number, is_independent):
    (ann,) = table = scene(hero(stunts=[stunt], Leadership=5))
    with refused(f"its stunt gives {advances}"):
        designs(ann, *["Skilled"] * (advances + 1))
    designs(ann, *["Skilled"] * advances)
    kit = table["Kit"]
    assert (kit.quality, kit.number, kit.is_independent) == (quality, number, is_independent)


@pytest.mark.parametrize(("stunt", "advances"), rows(("Lieutenant", 1 + 3), ("Minions", 3 + 3)))
def test_taking_it_again_gives_three_more_advances(stunt, advances):
    (ann,) = scene(hero(stunts=[stunt, stunt], Leadership=5))
    with refused(f"its stunt gives {advances}"):
        designs(ann, *["Skilled"] * (advances + 1))


@pytest.mark.stunt("Animal Companion")
def test_an_animal_spends_two_advances_on_skill_or_quality():
    (ann,) = scene(hero(stunts=["Animal Companion"], Survival=4))
    with refused("two of its advances"):
        designs(ann, "Quality", "Keeping Up")


@pytest.mark.stunt("Personal Conspiracy")
@pytest.mark.parametrize(("advances", "is_officer"), [(1, False), (2, True)])
def test_a_conspirator_comes_when_called(advances, is_officer):
    (ann,) = table = scene(hero(stunts=["Personal Conspiracy"], Leadership=4, fate=2))
    designs(ann, *["Quality"] * advances)
    assert len(table.state.figures) == 1
    ann.does("CallAlly")
    assert (table["Kit"].quality, table["Kit"].is_independent, ann.fate) == (1 + advances, is_officer, 2)


@pytest.mark.stunt("Personal Conspiracy")
def test_the_story_teller_gives_an_officer_two_aspects_which_the_caller_has_for_the_scene():
    (ann,) = table = scene(hero(aspects=["Sworn", "Bold"], stunts=["Personal Conspiracy"], Leadership=4))
    designs(ann, "Quality", "Quality")
    ann.does("CallAlly")
    table.referee.does("Conspire", tie="Sworn", mischief="Watched")
    assert (table["Kit"].texts, ann.texts) == (["Sworn", "Watched"], ["Sworn", "Bold", "Watched"])
    table.referee.does("EndScene")
    assert ann.texts == ["Sworn", "Bold"]


@pytest.mark.stunt("Band of Brothers")
def test_a_fate_point_brings_the_gang_once_a_session():
    (ann,) = table = scene(hero(stunts=["Band of Brothers"], Leadership=4, fate=2))
    with refused("its stunt gives 3"):
        designs(ann, *["Skilled"] * 4)
    designs(ann, *["Skilled"] * 3)
    ann.does("CallAlly")
    assert (table["Kit"].number, ann.fate) == (3, 1)
    table.referee.does("EndScene")
    assert (len(table.state.figures), "CallAlly" in ann.offered) == (1, False)


@pytest.mark.parametrize("stunt", rows(("Advanced Summoning",), ("Advanced Creation",)))
def test_what_is_summoned_has_three_more_advances(stunt):
    (ann,) = scene(hero(stunts=["Divine Servitor", stunt], Life=4))
    with refused("its stunt gives 4"):
        designs(ann, *["Skilled"] * 5)
    with refused("its stunt gives 7"):
        designs(ann, "Summonable", *["Skilled"] * 7)


@pytest.mark.stunt("Binding")
@pytest.mark.parametrize("binds", [True, False])
def test_what_is_bound_outlasts_the_scene(binds):
    (ann,) = table = scene(hero(stunts=["Divine Servitor", "Binding"], Life=4))
    designs(ann, "Summonable")
    ann.does("CallAlly", binds=binds)
    table.referee.does("EndScene")
    assert len(table.state.figures) == 1 + binds


@pytest.mark.stunt("Reinforcements")
def test_reinforcements_replace_half_the_lost_at_the_next_exchange():
    guard = {"name": "Guard", "stunt": "Minions", "advances": ["Strength in Numbers"]}
    table = fight(hero(stunts=["Minions", "Reinforcements"], allies=[guard], fate=1), foe(Alertness=1))
    ann, guard, ogre = table
    ogre.does("Attack", +5, -2, means="Fists")
    table.settles()
    assert guard.number == 6 - 4
    ann.does("Reinforce")
    assert (guard.number, ann.fate) == (2, 0)
    ann.does("FullDefence")
    assert guard.number == 2 + 2


# General stunts


@pytest.mark.stunt("Signature Aspect")
def test_a_signature_aspect_is_free_once_a_scene():
    (ann,) = table = scene(hero(aspects=["Bold"], stunts=[("Signature Aspect", "Bold")], fate=2))

    def invokes():
        tries(ann, "A test", 0, skill="Might")
        ann.does("Invoke", aspect="Bold")
        table.settles()
        return table.roll.actor.total, ann.fate

    assert [invokes(), invokes()] == [(2, 2), (2, 1)]
    table.referee.does("EndScene")
    assert invokes() == (2, 1)


def links(actor, dice, skill, text, **combo):
    """A manoeuvre on the ogre, who throws 0."""
    actor.does("Manoeuvre", dice, 0, target="Ogre", skill=skill, text=text, **combo)
    actor.table.settles()


def finishes(actor, *texts):
    """The total of a punch with no skill and level dice, once these aspects are tagged."""
    actor.does("Attack", 0, 0, means="Fists")
    for text in texts:
        actor.does("Invoke", aspect=text)
    return actor.table.roll.actor.total


@pytest.mark.stunt("Group Combo")
def test_a_group_combos_finisher_has_all_the_spin_and_free_tags():
    ann, bob, cat, _ = fight(
        *(hero(name, stunts=["Group Combo"], fate=0) for name in ["Ann", "Bob", "Cat"]), foe()
    )
    links(ann, +3, "Athletics", "Tossed", partner=bob)
    links(bob, +5, "Might", "Shoved", partner=cat)
    assert finishes(cat, "Tossed", "Shoved") == 1 + 1 + 2 + 2


@pytest.mark.stunt("Solo Combo")
def test_a_solo_combo_is_one_manoeuvre_and_a_finisher_for_a_fate_point():
    ann, _ = table = fight(hero(stunts=["Solo Combo"], Athletics=3, fate=3), foe())
    links(ann, +1, "Athletics", "Diving", chains=True)
    assert "chains" not in [field["name"] for field in ann.prompt("Manoeuvre")["fields"]]
    assert (finishes(ann, "Diving"), ann.fate, table.state.fight.exchange) == (3, 2, 1)


@pytest.mark.stunt("Advanced Solo Combo")
def test_an_advanced_solo_combo_is_a_fate_point_for_each_manoeuvre():
    ann, _ = fight(hero(stunts=["Solo Combo", "Advanced Solo Combo"], Might=2, Athletics=1, fate=3), foe())
    links(ann, +1, "Might", "Under a Rock", chains=True)
    links(ann, +5, "Athletics", "Diving", chains=True)
    assert (finishes(ann, "Under a Rock", "Diving"), ann.fate) == (7, 1)


@pytest.mark.stunt("Automatic Solo Combo")
def test_an_automatic_solo_combo_makes_the_dice_five():
    ann, _ = table = fight(hero(stunts=["Solo Combo", "Automatic Solo Combo"], fate=3), foe())
    links(ann, +1, "Athletics", "Diving", chains=True)
    ann.does("Attack", -2, 0, means="Fists")
    claims(ann, "Automatic Solo Combo")
    assert (table.roll.actor.total, ann.fate) == (5, 1)


@pytest.mark.stunt("Automatic Solo Combo")
def test_the_dice_are_not_automatic_outside_a_combo():
    ann, _ = fight(hero(stunts=["Solo Combo", "Automatic Solo Combo"]), foe())
    ann.does("Attack", -2, 0, means="Fists")
    assert not claimable(ann)


@pytest.mark.stunt("Continuous Action")
def test_continuous_action_goes_on_until_the_shifts_run_out():
    bands = [minions(name, 1) for name in ["Thugs", "Rats"]]
    ann, thugs, rats, ogre = table = fight(
        hero(stunts=["Continuous Action"], Fists=5, Alertness=5, fate=1), *bands, foe()
    )
    ann.does("Attack", +3, 0, target=thugs, means="Fists")
    ann.does("Pass")
    ann.does("CarryOn", 0, target=rats)
    ann.does("CarryOn", 0, target=ogre)
    ogre.does("TakeHit", ways=[])
    assert (table.state.present, ogre.marked(), ann.fate) == ([ann.figure, ogre.figure], 8 - 2 - 2, 0)


@pytest.mark.stunt("Nine Lives")
def test_nine_lives_turns_defeat_into_an_aspect_once_a_session():
    ann, ogre = table = fight(hero(stunts=["Nine Lives"], fate=4), foe(Alertness=1))
    table.referee.amends(ann, Physical=2)
    ogre.does("Attack", +5, 0, means="Fists")
    ann.does("TakeHit", ways=[])
    ann.does("NineLives", text="Scarred")
    assert (ann.is_present, ann.marked(), ann.fate, ann.texts) == (True, 2, 1, ["Scarred"])
    table.settles()
    ann.does("FullDefence")
    ogre.does("Attack", +5, 0, means="Fists")
    ann.does("TakeHit", ways=[])
    ogre.does("Pass")
    assert not ann.is_present


@pytest.mark.stunt("Centre of the Web")
def test_shifts_speed_inside_word_by_two_steps_at_most():
    (ann,) = table = scene(hero(stunts=["Centre of the Web"], Leadership=4, fate=0))
    tries(ann, "Hear inside word", +1)
    table.settles()
    assert ann.field("SpendShifts", "faster")["max"] == 2
