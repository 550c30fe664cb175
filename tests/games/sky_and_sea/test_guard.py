"""Arms, hands and guard."""

import pytest

from tests.games.refereed import refused
from tests.games.sky_and_sea.table import ability, battle, beset, foe, hero


@pytest.mark.rule("SKY-008", "SKY-G26")
def test_two_armaments_may_be_readied_for_free_on_ones_own_turn():
    ann, _ = battle(hero(gear=["Dagger", "Sling", "Sword", "Light shield"]), foe())
    with refused("That takes 3 hands, and Ann has 2."):
        ann.does("Ready", wielded=["Dagger", "Sword", "Light shield"])
    ann.does("Ready", wielded=["Sword", "Light shield"])
    assert (ann.wielded, ann.acted) == (["Sword", "Light shield"], False)
    ann.waits()
    assert "Ready" not in ann.offered


@pytest.mark.rule("SKY-008")
def test_a_counter_must_use_what_is_in_hand():
    ann, ogre = beset(hero(gear=["Dagger", "Light shield", "Sword"]), foe())
    ogre.attacks(ann, 1)
    assert ann.options("Counter", "way") == ["Dagger", "Bare hands", "Light shield"]


@pytest.mark.rule("SKY-009")
def test_a_two_handed_armament_fills_both_hands():
    ann, ogre = battle(hero(gear=["Light shield", "Great mace"]), foe())
    with refused("That takes 3 hands") as refusal:
        ann.does("Ready", wielded=["Great mace", "Light shield"])
    assert refusal.value.rule == "SKY-009"
    assert "Puts away: Light shield" in ann.foresees("Attack", way="Great mace").says
    ann.attacks(ogre, 1, way="Great mace")
    assert (ann.wielded, ann.bands()) == (["Great mace"], (3, 4))


@pytest.mark.rule("SKY-010")
def test_armor_guard_is_body_armor_helmet_and_natural_armor():
    ann, ogre = beset(hero(gear=["Laminate cuirass", "Helmet"], natural_armor=2), foe())
    assert ann.bands() == ann.bands(ranged=True) == (3, 7)
    assert ogre.strikes(ann, 7) == "guarded"


@pytest.mark.rule("SKY-011", "SKY-014", "SKY-G26")
@pytest.mark.parametrize(("result", "outcome"), [(7, "guarded"), (8, "lethal")])
def test_only_the_best_armament_adds_to_armor(result, outcome):
    chom, ogre = beset("Chom", foe())
    assert ogre.strikes(chom, result) == outcome


@pytest.mark.rule("SKY-012", "SKY-014")
def test_a_character_picks_which_armament_guards():
    chom, ogre = battle("Chom", foe())
    chom.does("Ready", guard="Spear")
    assert ogre.strikes(chom, 7) == "lethal"


@pytest.mark.rule("SKY-012")
def test_what_is_not_in_hand_cannot_guard():
    chom, _ = battle("Chom", foe())
    with refused("Spear cannot guard unless it is in hand."):
        chom.does("Ready", wielded=["Heavy shield"], guard="Spear")


@pytest.mark.rule("SKY-013")
@pytest.mark.parametrize(("arm", "outcome"), [("Light shield", "guarded"), ("Spear", "lethal")])
def test_only_a_shield_guards_against_a_ranged_attack(arm, outcome):
    ann, ogre = beset(hero(gear=[arm, "Helmet"]), foe(gear=["Bow"]))
    assert ogre.strikes(ann, 5, way="Bow") == outcome


@pytest.mark.rule("SKY-015", "SKY-014", "SKY-X02")
def test_chom_without_his_shield():
    chom, ogre = table = beset("Chom", foe(gear=["Sling"]))
    table.guide.does("TakeAway", lost="Chom: Heavy shield")
    assert (chom.bands(), chom.bands(ranged=True)) == ((3, 6), (3, 4))
    assert ogre.strikes(chom, 5, way="Sling") == "lethal"


@pytest.mark.rule("SKY-015", "SKY-H05")
def test_being_disarmed_lowers_guard_at_once():
    chom, ogre = beset("Chom", foe(abilities=["Twist"]), ability("Twist", disarms=True))
    assert ogre.strikes(chom, 4) == "guarded"
    assert (chom.wielded, chom.bands()) == (["Spear"], (2, 5))


@pytest.mark.rule("SKY-G07")
@pytest.mark.parametrize(
    ("arm", "guard", "grace", "life", "is_ranged"),
    [
        ("Dagger", 0, 1, 2, False),
        ("Spear", 2, 1, 3, False),
        ("Sword", 2, 1, 3, False),
        ("Great mace", 1, 2, 4, False),
        ("Sling", 0, 1, 1, True),
        ("Bow", 0, 1, 2, True),
        ("Light shield", 2, 1, 0, False),
        ("Heavy shield", 3, 1, 0, False),
    ],
)
def test_the_table_of_arms(arm, guard, grace, life, is_ranged):
    ann, ogre = table = battle(hero(gear=[arm], strength=1), foe())
    assert ann.bands() == (3, 3 + guard)
    ann.attacks(ogre, 12, way=arm)
    assert (3 - ogre.grace, 10 - ogre.life, table.state.battle.blow.ranged) == (grace, 1 + life, is_ranged)
