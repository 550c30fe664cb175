"""Attacks, and the damage they deal."""

import pytest

from tests.games.refereed import refused
from tests.games.sky_and_sea.table import ability, battle, beset, foe, gear, hero


@pytest.mark.rule("SKY-001", "SKY-018", "SKY-019", "SKY-020", "SKY-X01")
@pytest.mark.parametrize(
    ("result", "outcome", "grace", "life"),
    [(3, "miss", 3, 16), (4, "guarded", 2, 16), (7, "guarded", 2, 16), (8, "lethal", 2, 13)],
)
def test_an_attack_on_chom(result, outcome, grace, life):
    chom, ogre = beset("Chom", foe())
    assert (ogre.strikes(chom, result), chom.grace, chom.life) == (outcome, grace, life)


@pytest.mark.rule("SKY-021", "SKY-X01")
@pytest.mark.parametrize(("result", "outcome"), [(5, "miss"), (6, "lethal")])
def test_with_no_guard_every_hit_on_wandu_is_lethal(result, outcome):
    wandu, ogre = beset("Wandu", foe())
    assert ogre.strikes(wandu, result) == outcome


@pytest.mark.rule("SKY-024", "SKY-X01", "SKY-G02")
def test_both_thresholds_fall_with_grace():
    chom, a, b, c = beset("Chom", foe(count=3))
    a.strikes(chom, 4)
    assert chom.bands() == (2, 6)
    assert b.strikes(chom, 3) == "guarded"
    assert chom.bands() == (1, 5)
    assert c.strikes(chom, 6) == "lethal"


@pytest.mark.rule("SKY-X03")
def test_the_odds_of_a_d10():
    chom, wandu, ogre = beset("Chom", "Wandu", foe(move="d10"))
    assert "miss 30%, guarded 40%, lethal 30%" in ogre.foresees("Attack", target=chom).says
    assert "miss 50%, guarded 0%, lethal 50%" in ogre.foresees("Attack", target=wandu).says


@pytest.mark.rule("SKY-002", "SKY-016")
@pytest.mark.parametrize(("action", "die"), [("Attack", 8), ("Rush", 8), ("Evade", 10)])
def test_each_action_rolls_its_own_die(action, die):
    ann, _ = battle(hero(move="d8", maneuver="d10", brace="d4"), foe())
    with pytest.raises(AssertionError, match=f"gives 99 to a d{die}"):
        ann.does(action, 99)


@pytest.mark.rule("SKY-007")
def test_an_attack_is_announced_and_so_is_its_outcome():
    chom, ogre = table = battle("Chom", foe(natural_armor=2))
    chom.strikes(ogre, 4)
    assert (
        "Chom attacks Ogre (spear): 4 on a d8.\nOgre guards it, and takes 1 grace damage."
        in table.watcher.heard
    )


@pytest.mark.rule("SKY-017")
def test_a_melee_attack_closes_by_itself():
    ann, ogre = battle(hero(), foe(zone="Yard"))
    assert ann.strikes(ogre, 4, way="Bare hands") == "lethal"
    assert "Rush" not in ann.heard


@pytest.mark.rule("SKY-022", "SKY-003")
@pytest.mark.parametrize("way", ["Bare hands", "Thrown rock"])
def test_a_blow_or_a_rock_deals_core_strength(way):
    ann, ogre = battle(hero(strength=4), foe())
    ann.does("StandFast")
    ann.strikes(ogre, 12, way=way)
    assert (ann.strength, ogre.grace, ogre.life) == (3, 2, 6)


@pytest.mark.rule("SKY-023")
def test_damage_depends_on_attacker_and_weapon():
    wandu, chom, ogre = battle("Wandu", "Chom", foe(natural_armor=2, life=20))
    wandu.strikes(ogre, 8)
    assert (ogre.grace, ogre.life) == (2, 16)
    chom.strikes(ogre, 3)
    assert (ogre.grace, ogre.life) == (1, 16)


@pytest.mark.rule("SKY-H05")
def test_gear_may_add_dice_to_a_lethal_hit():
    ann, ogre = battle(hero(gear=["Brand"]), foe(life=20), gear("Brand", extra_damage="2D4kh1 + 1"))
    ann.strikes(ogre, 12, 2, 4)
    assert ogre.life == 20 - (3 + 4 + 1)


CLUMSY = ability("Clumsy", bonus=-3)


@pytest.mark.rule("SKY-025")
def test_a_melee_attack_cannot_miss_at_zero_grace():
    ann, ogre = battle(hero(abilities=["Clumsy"]), foe(grace=0), CLUMSY)
    assert ann.strikes(ogre, 1, way="Bare hands") == "lethal"


@pytest.mark.rule("SKY-026", "SKY-G03")
@pytest.mark.parametrize(
    ("ruling", "result", "lost"), [("applies", 2, 1), ("applies", 3, 1 + 3), ("ignored", 2, 1 + 3)]
)
def test_at_zero_grace_grace_damage_comes_off_life(ruling, result, lost):
    ann, ogre = battle(hero(), foe(grace=0, natural_armor=2), zero_grace_guard=ruling)
    ann.strikes(ogre, result, way="Bare hands")
    assert (ogre.grace, ogre.life) == (0, 10 - lost)


@pytest.mark.rule("SKY-G04")
@pytest.mark.parametrize(("ruling", "life"), [("lost", 10), ("life", 9)])
def test_grace_damage_beyond_what_is_left(ruling, life):
    ann, ogre = battle(hero(gear=["Great mace"]), foe(grace=1, natural_armor=3), grace_overflow=ruling)
    ann.strikes(ogre, 2)
    assert (ogre.grace, ogre.life) == (0, life)


@pytest.mark.rule("SKY-G05")
@pytest.mark.parametrize(
    ("ruling", "face", "outcome", "life"),
    [("melee", 3, "miss", 10), ("melee", 4, "guarded", 10), ("all", 3, "guarded", 9)],
)
def test_a_ranged_attack_at_zero_grace(ruling, face, outcome, life):
    cast = hero(abilities=["Clumsy"]), foe(grace=0, natural_armor=2), CLUMSY
    ann, ogre = battle(*cast, zero_grace_scope=ruling)
    assert (ann.strikes(ogre, face, way="Thrown rock"), ogre.life) == (outcome, life)


@pytest.mark.rule("SKY-G05")
@pytest.mark.parametrize(("ruling", "life"), [("melee", 10), ("all", 8)])
def test_a_restrain_at_zero_grace(ruling, life):
    ann, ogre = battle(hero(), foe(grace=0), zero_grace_scope=ruling)
    ann.restrains(ogre)
    assert ogre.life == life


@pytest.mark.rule("SKY-027")
def test_clay_reduces_grace_damage_but_not_life_damage():
    wandu, ghoul = battle("Wandu", "Ghoul")
    wandu.strikes(ghoul, 8)
    assert (ghoul.grace, ghoul.life) == (1, 16)
    assert "0 grace (Clay body stops 1)" in wandu.heard


@pytest.mark.rule("SKY-027", "SKY-G06")
@pytest.mark.parametrize(("reduction", "life"), [(0, 8), (1, 9), (3, 10)])
def test_clay_counts_before_grace_damage_comes_off_life(reduction, life):
    clay_hero = hero(grace=0, natural_armor=3, abilities=["Clay body"])
    ann, ogre = beset(clay_hero, foe(gear=["Great mace"]), clay_reduction=reduction)
    ogre.strikes(ann, 1)
    assert ann.life == life


@pytest.mark.rule("SKY-028", "SKY-G09")
@pytest.mark.parametrize(
    ("ruling", "life", "falls"),
    [("zero", 4, False), ("zero", 3, True), ("below", 3, False), ("below", 2, True)],
)
def test_a_foe_whose_life_is_used_up_is_destroyed(ruling, life, falls):
    ann, bea, ogre, _ = battle(hero(), hero("Bea"), foe(life=life), foe("Imp"), defeat_at=ruling)
    ann.strikes(ogre, 12)
    assert (ogre.fallen, "Ogre" not in bea.options("Attack", "target")) == (falls, falls)


@pytest.mark.rule("SKY-029", "SKY-003", "SKY-G21")
@pytest.mark.parametrize("bonus", [0, 1, 2])
def test_standing_fast_brings_back_all_grace_for_one_strength(bonus):
    chom, ogre = table = beset("Chom", foe(gear=["Great mace"]), stand_fast_guard=bonus)
    ogre.strikes(chom, 4)
    assert chom.grace == 1
    chom.does("StandFast")
    assert (chom.grace, chom.strength, chom.core["strength"], table.round) == (3, 4, 5, (2, "foes"))
    assert chom.bands() == (3, 7 + bonus)
    chom.strikes(ogre, 1)
    assert chom.bands() == (3, 7)


@pytest.mark.rule("SKY-029", "SKY-G15")
def test_standing_fast_needs_strength():
    ann, _ = battle(hero(strength=0), foe())
    assert "StandFast" not in ann.asked


@pytest.mark.rule("SKY-G22")
@pytest.mark.parametrize(("penalty", "outcome"), [(0, "lethal"), (2, "miss")])
def test_a_ranged_attack_reaches_anyone_in_view(penalty, outcome):
    ann, ogre = battle(hero(gear=["Bow"]), foe(zone="Field"), ranged_penalty=penalty)
    assert ann.strikes(ogre, 5) == outcome


@pytest.mark.rule("SKY-G23")
@pytest.mark.parametrize("place", [{"zone": "Lane"}, {"on_high": True}])
def test_melee_does_not_reach_another_zone_or_higher_ground(place):
    ann, ogre, _ = battle(hero(gear=["Sword"]), foe(**place), foe("Imp"))
    with refused("Ogre is out of reach"):
        ann.attacks(ogre, way="Sword")
    fields = ann.foresees("Attack", target=ogre).fields
    assert [option["label"] for option in fields[1]["options"]] == ["Thrown rock"]
