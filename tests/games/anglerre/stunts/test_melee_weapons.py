"""The stunts of Melee Weapons and Might, and a fighter's training."""

import pytest

from tests.games.anglerre.stunts.steps import calls_on, claimable, claims, rows, tries
from tests.games.anglerre.table import fight, foe, hero, minions, scene

SPECIALIST = ("Weapon Specialist", "Club")


def fighter(*stunts, gear=("Club",), fate=0, **more):
    """A club deals +2."""
    return hero(stunts=stunts, gear=list(gear), fate=fate, **{"Melee_Weapons": 3} | more)


def quick(**more):
    """A foe who acts first."""
    return foe(Alertness=1, **more)


@pytest.mark.parametrize(
    ("stunt", "choice", "weapon", "stress"),
    rows(
        ("Military Training", "", "Club", 3 + 2 + 1),
        ("Military Training", "", "Sling", 3 + 2),
        ("Weapon Specialist", "Club", "Club", 3 + 2 + 2),
        ("Weapon Specialist", "Sling", "Sling", 3 + 2 + 2),
        ("Weapon Specialist", "Dagger", "Club", 3 + 2),
    ),
)
def test_training_adds_damage(stunt, choice, weapon, stress):
    ann, _ = table = fight(fighter((stunt, choice), gear=[weapon], Ranged_Weapons=3), foe())
    ann.does("Attack", 0, 0, means=weapon)
    assert table.roll.stress == stress


@pytest.mark.stunt("Flawless Parry")
@pytest.mark.parametrize(("skills", "total"), [({}, 3 + 3), ({"Athletics": 5}, 5 + 2)])
def test_a_flawless_parry_makes_a_full_defence_with_a_weapon_three(skills, total):
    ann, ogre = table = fight(fighter("Flawless Parry", **skills), foe())
    ann.does("FullDefence")
    ogre.does("Attack", +5, 0)
    assert table.roll.other.total == total


@pytest.mark.stunt("Riposte")
def test_a_riposte_deals_a_stress_for_each_spin_past_armour():
    ann, ogre = fight(fighter("Riposte"), quick(gear=["Heavy Armour"]))
    ogre.does("Attack", 0, +3)
    ann.does("SpinStunt")
    ogre.does("TakeHit")
    assert ogre.marked() == 2


@pytest.mark.stunt("Riposte")
def test_there_is_no_riposte_to_a_missile():
    _, ogre = table = fight(fighter("Riposte"), quick(gear=["Sling"]))
    ogre.does("Attack", 0, +5, means="Sling")
    assert (table.up, ogre.marked(), "Attack" in table["Ann"].asked) == ("Ann", 0, True)


@pytest.mark.stunt("Turnabout")
def test_a_turnabout_deals_the_shifts_of_a_defence_once_a_foe():
    ann, ogre = fight(fighter("Riposte", "Turnabout", fate=2), quick())
    ogre.does("Attack", 0, +1)
    ann.does("SpinStunt", use="Turnabout")
    ogre.does("TakeHit", ways=[])
    assert (ogre.marked(), ann.fate) == (4, 1)
    ann.does("FullDefence")
    ogre.does("Attack", 0, +1)
    assert [each.split(":")[0] for each in ann.options("SpinStunt", "use")] == ["Riposte"]


@pytest.mark.stunt("Tactical Advantage", "Crippling Strike")
def test_carried_spin_cancels_the_spin_of_the_next_attack():
    ann, ogre = fight(
        fighter("Tactical Advantage"),
        foe(stunts=[SPECIALIST, "Crippling Strike"], gear=["Club"], physical=12),
    )
    ann.does("Attack", 0, 0)
    ann.does("HeroicSpin", carried=1)
    ogre.does("TakeHit", ways=[])
    assert ogre.marked() == 2
    ogre.does("Attack", +5, -4)
    assert ogre.field("HeroicSpin", "consequences")["max"] == 2 - 1


@pytest.mark.parametrize(
    ("stunt", "weapons"),
    rows(
        ("Weapon in Both Hands", ["Club", "Dagger"]),
        ("Both Barrels", ["Black Powder Pistol", "Blunderbuss"]),
    ),
)
class TestTwoWeapons:
    def armed(self, stunt, weapons, opponent):
        ann, _ = table = scene(fighter(stunt, gear=weapons, Ranged_Weapons=3, Athletics=3), opponent)
        ann.does("Ready", gear=weapons)
        table.referee.does("Begin")
        return table

    @pytest.mark.parametrize(("shifts", "more"), [(0, 0), (1, 1)])
    def test_a_hit_with_shifts_deals_one_more(self, stunt, weapons, shifts, more):
        ann, _ = table = self.armed(stunt, weapons, foe(Athletics=3))
        ann.does("Attack", shifts, 0, means=weapons[0])
        damage = {"Club": 2, "Black Powder Pistol": 3}[weapons[0]]
        assert table.roll.stress == shifts + damage + more

    def test_a_defence_against_disarming_is_one_better(self, stunt, weapons):
        _, ogre = table = self.armed(stunt, weapons, quick())
        ogre.does("Disarm", +4, 0, skill="Fists")
        assert table.roll.other.total == 3 + 1


@pytest.mark.stunt("Cleave Through Hordes")
def test_each_spin_takes_out_a_group_of_minions():
    ann, ogre, thugs, rats = fight(
        fighter(SPECIALIST, "Cleave Through Hordes", Alertness=5), foe(), minions(), minions("Rats", 9)
    )
    ann.does("Attack", +3, 0, target=ogre)
    ann.does("HeroicSpin", groups=[thugs, rats])
    assert (thugs.is_present, rats.is_present) == (False, False)


@pytest.mark.stunt("Crippling Strike")
def test_each_spin_of_a_crippling_strike_is_a_consequence():
    ann, ogre = fight(fighter(SPECIALIST, "Crippling Strike"), foe())
    ann.does("Attack", +3, 0)
    ann.does("HeroicSpin", consequences=2)
    ogre.does("TakeHit", ways=[])
    assert (ogre.grades, ogre.marked()) == (["Minor", "Major"], 4)


@pytest.mark.parametrize("stunt", rows(("Crippling Strike",), ("Cleave Through Hordes",)))
def test_mastery_needs_the_specialists_weapon(stunt):
    ann, ogre, _ = fight(fighter(SPECIALIST, stunt, gear=["Hand Axe"], Alertness=5), foe(), minions())
    ann.does("Attack", +3, 0, target=ogre)
    assert ("HeroicSpin" in ann.asked, "TakeHit" in ogre.asked) == (False, True)


@pytest.mark.stunt("Whirlwind Attack")
@pytest.mark.parametrize(("more", "stress"), [([], 3 + 2), ([SPECIALIST], 3 + 2 + 2)])
def test_a_whirlwind_hits_one_foe_and_one_more_for_each_spin(more, stress):
    foes = [foe(name, physical=12) for name in ["Ogre", "Troll", "Giant"]]
    ann, ogre, troll, giant = table = fight(fighter("Whirlwind Attack", *more, fate=1), *foes)
    ann.does("Whirl", 0, 0)
    ogre.does("TakeHit", 0, ways=[])
    troll.does("TakeHit", ways=[])
    assert [each.marked() for each in (ogre, troll, giant)] == [stress, stress, 0]
    assert (ann.fate, table.up) == (0, "Ogre")


@pytest.mark.stunt("Great Blow")
def test_a_great_blow_spends_a_spin_to_reach_one_more_scale():
    ann, bob, _ = table = fight(
        fighter("Great Blow", Melee_Weapons=4), hero("Bob"), foe(scale=5, physical=12)
    )
    ann.does("Attack", +5, 0)
    assert table.roll.stress == 9 - 3 + 2
    table["Ogre"].does("TakeHit", ways=[])
    assert (table.up, bob.foresees("Attack").says.split()[0]) == ("Bob", "Threats")


@pytest.mark.stunt("Catch")
class TestCatch:
    def thrown_at(self, fate):
        ann, ogre = table = fight(fighter("Catch", fate=fate), quick(gear=["Throwing Axe"]))
        ogre.does("Attack", 0, 0, means="Throwing Axe")
        assert (table.roll.other.using, table.roll.other.total) == ("Melee Weapons", 3)
        return ann, ogre

    def test_spin_catches_a_thrown_weapon(self):
        ann, ogre = self.thrown_at(fate=0)
        ann.does("SpinStunt")
        assert (bool(ann.owns("Throwing Axe")), bool(ogre.owns("Throwing Axe"))) == (True, False)

    def test_it_takes_a_free_hand(self):
        ann, ogre = fight(fighter("Catch", gear=["Great Sword"]), quick(gear=["Throwing Axe"]))
        ogre.does("Attack", 0, 0, means="Throwing Axe")
        assert (ann.table.roll.margin, "SpinStunt" in ann.asked) == (-3, False)

    def test_a_fate_point_throws_it_back(self):
        ann, ogre = self.thrown_at(fate=1)
        ann.does("SpinStunt", -1, 0, use="throw it back")
        ogre.does("TakeHit", ways=[])
        assert (ogre.marked(), ann.fate) == (2 + 2, 0)


@pytest.mark.stunt("Ricochet")
def test_a_ricochet_is_one_harder_and_deals_two_more():
    ann, _ = table = fight(fighter("Ricochet", gear=["Throwing Axe"]), foe())
    ann.does("Attack", means="Throwing Axe")
    ann.does("UseStunt", 0, 0)
    assert (table.roll.actor.total, table.roll.stress) == (2, 2 + 2 + 2)


@pytest.mark.stunt("Good Arm")
@pytest.mark.parametrize(("zone", "total"), [("Near", 3), ("Far", 2)])
def test_a_good_arm_throws_two_zones_at_minus_one(zone, total):
    ann, _ = table = fight(fighter("Good Arm", gear=["Throwing Axe"]), foe(zone=zone))
    ann.does("Attack", 0, 0, means="Throwing Axe")
    assert (table.roll.actor.total, ann.place) == (total, "Here")


@pytest.mark.parametrize(("stunt", "weapon"), rows(("Close at Hand", "Hand Axe"), ("Quick Shot", "Sling")))
class TestDrawing:
    def test_it_costs_nothing(self, stunt, weapon):
        for stunts, total in [([stunt], 3), ([], 2)]:
            ann, _ = table = fight(fighter(*stunts, gear=["Club", weapon], Ranged_Weapons=3), foe())
            ann.does("Attack", 0, 0, means=weapon)
            assert table.roll.actor.total == total

    @pytest.mark.parametrize(("block", "hits"), [(4, True), (5, False)])
    def test_a_block_against_it_is_two_weaker(self, stunt, weapon, block, hits):
        ann, ogre = table = fight(fighter(stunt, gear=["Club", weapon], Ranged_Weapons=3), quick())
        ogre.does("SetBlock", block, aim="draw", skill="Fists")
        ann.does("Attack", 0, 0, means=weapon)
        assert table.roll.succeeds == hits


@pytest.mark.parametrize(
    ("stunt", "base"), rows(("Weapon of Destiny", "Club"), ("Signature Ranged Weapon", "Sling"))
)
def test_a_fine_weapon_has_craftsmanship_and_one_more_improvement(stunt, base):
    ann, _ = table = scene(fighter(stunt, gear=[], Ranged_Weapons=3), foe())
    ann.does("DesignDevice", name="Grief", base=base, improvements=[{"kind": "Armed"}])
    table.referee.does("Begin")
    ann.does("Attack", 0, 0, means="Grief")
    assert (table.roll.actor.total, table.roll.stress) == (3 + 1, 4 + 2 + 1)


@pytest.mark.stunt("Weapon of Destiny", "Weapon Specialist")
def test_a_named_weapon_is_still_of_its_kind():
    ann, _ = table = scene(fighter("Weapon of Destiny", SPECIALIST, gear=[]), foe())
    ann.does("DesignDevice", name="Grief", base="Club", improvements=[])
    table.referee.does("Begin")
    ann.does("Attack", 0, 0, means="Grief")
    assert table.roll.stress == 4 + 2 + 2


@pytest.mark.stunt("Weapons of the World")
def test_a_story_about_a_weapon_is_worth_one_for_the_scene():
    (ann,) = table = scene(fighter("Weapons of the World"))
    calls_on(ann, "Weapons of the World")
    tries(ann, "A test", 0, skill="Melee Weapons")
    assert table.roll.actor.total == 4
    table.referee.does("EndScene")
    tries(ann, "A test", 0, skill="Melee Weapons")
    assert table.roll.actor.total == 3


@pytest.mark.stunt("Shield Training")
class TestShieldTraining:
    @pytest.mark.parametrize(("stunts", "defence", "takes"), [(["Shield Training"], 4, True), ([], 3, False)])
    def test_a_shield_adds_to_defence_and_takes_a_consequence(self, stunts, defence, takes):
        ann, ogre = table = fight(fighter(*stunts, gear=["Club", "War Shield"]), quick(Fists=2))
        ogre.does("Attack", +5, 0)
        assert (table.roll.other.total, table.roll.stress) == (defence, 3)
        assert any("War Shield" in way for way in ann.options("TakeHit", "ways")) == takes

    @pytest.mark.parametrize(("dice", "stress"), [(-1, 2 + 2 - 1), (0, 3 + 2)])
    def test_spin_gets_past_a_shield(self, dice, stress):
        ann, _ = table = fight(fighter("Shield Training"), foe(gear=["War Shield"]))
        ann.does("Attack", dice, 0)
        assert table.roll.stress == stress


@pytest.mark.parametrize(
    ("stunt", "more", "choice", "total"),
    rows(
        ("Armour Training", [], "", -1),
        ("Advanced Armour Training", ["Armour Training"], "Heavy Armour", 0),
        ("Advanced Armour Training", ["Armour Training"], "Medium Armour", -1),
    ),
)
def test_training_lightens_heavy_armour(stunt, more, choice, total):
    (ann,) = table = scene(fighter((stunt, choice), *more, gear=["Heavy Armour"]))
    tries(ann, "A test", 0, skill="Stealth")
    assert table.roll.actor.total == total


@pytest.mark.stunt("Formation Training")
def test_a_formation_is_worth_two_in_attack_and_defence():
    ann, ogre = fight(fighter("Formation Training"), foe(physical=12))
    ann.does("Attack", 0, 0)
    assert claims(ann, "Formation Training") == 2
    ann.table.settles()
    ogre.does("TakeHit", ways=[])
    ogre.does("Attack", +4, 0)
    assert claims(ann, "Formation Training") == 2


# Might


@pytest.mark.stunt("Herculean Strength")
def test_herculean_strength_lifts_as_if_two_steps_stronger():
    (ann,) = table = scene(hero(stunts=["Herculean Strength"], Might=2))
    tries(ann, "Lift", pounds=350)
    table.settles()
    assert "Ann lifts 350 pounds" in ann.heard


@pytest.mark.stunt("Piledriver")
def test_a_piledriver_deals_four_more_to_a_thing():
    door = foe("Door", tier="thing", quality=2, physical=12)
    ann, _, door = fight(hero(stunts=["Piledriver"], Might=3, fate=0), foe(), door)
    ann.does("Attack", 0, target=door, means="Brute force")
    assert door.marked() == 1 + 4


@pytest.mark.stunt("Unstoppable")
class TestUnstoppable:
    def test_it_sprints_with_might_through_a_border_two_lower(self):
        ann, _ = table = fight(hero(stunts=["Unstoppable"], Might=3, fate=0), foe())
        table.referee.does("DrawBorder", between="Here and Near", value=3)
        ann.does("Sprint", 0, to="Beyond")
        claims(ann, "smash")
        table.settles()
        assert ann.place == "Far"

    @pytest.mark.parametrize(("block", "moves"), [(4, True), (5, False)])
    def test_a_block_in_its_way_is_two_lower(self, block, moves):
        ann, ogre = fight(hero(stunts=["Unstoppable"], Might=3, fate=0), quick())
        ogre.does("SetBlock", block, aim="move", skill="Fists")
        ann.does("Sprint", 0, to="Near")
        assert (ann.place == "Near") == moves


@pytest.mark.parametrize(
    ("stunt", "gear", "total"),
    rows(("Wrestler", [], 4), ("Savage Fighter", ["Staff"], 4), ("Savage Fighter", ["Club"], 1)),
)
class TestFightingWithMight:
    def test_attack(self, stunt, gear, total):
        ann, _ = table = fight(fighter(stunt, gear=gear, Might=4, Melee_Weapons=1), foe())
        ann.does("Attack", 0, 0, means=(gear or ["Fists"])[0])
        assert table.roll.actor.total == total

    def test_defence(self, stunt, gear, total):
        _, ogre = table = fight(fighter(stunt, gear=gear, Might=4, Melee_Weapons=1), quick())
        ogre.does("Attack", +4, 0)
        assert table.roll.other.total == total


@pytest.mark.stunt("Body Toss")
@pytest.mark.parametrize("how", ["push", "throw"])
@pytest.mark.parametrize(("stunts", "place"), [(["Body Toss"], "Near"), ([], "Here")])
def test_a_body_toss_moves_a_human_with_two_shifts(how, stunts, place):
    ann, ogre = fight(hero(stunts=stunts, Might=2, fate=0), foe())
    ann.does("Shove", 0, 0, how=how, to="Near", skill="Might")
    assert ogre.place == place


@pytest.mark.stunt("Hammerlock")
def test_a_hammerlock_blocks_at_one_more_and_hurts_whoever_fails_to_break_it():
    ann, ogre = table = fight(hero(stunts=["Hammerlock"], Might=3, fate=0), foe())
    ann.does("SetBlock", aim="move", foe=ogre, skill="Might")
    table.referee.does("Pass", 0)
    assert claims(ann, "Hammerlock") == 1
    table.settles()
    ogre.does("Sprint", +3, to="Near")
    ogre.does("TakeHit", ways=[])
    assert (ogre.place, ogre.marked()) == ("Here", 1)


@pytest.mark.stunt("Cleave")
def test_cleave_carries_four_spare_shifts_into_another_foe():
    ann, ogre, troll = fight(
        hero(stunts=["Cleave"], Fists=4, fate=0), foe(tier="extra", physical=3), foe("Troll")
    )
    ann.does("Attack", +3, 0, target=ogre, means="Fists")
    ogre.does("TakeHit", ways=[])
    ann.does("Cleave", target=troll)
    troll.does("TakeHit", ways=[])
    assert (ogre.is_present, troll.marked()) == (False, 4)


@pytest.mark.stunt("Sucker Punch")
def test_a_sucker_punch_is_for_the_first_exchange():
    ann, ogre = fight(hero(stunts=["Sucker Punch"], Sleight_of_Hand=4, Fists=1, fate=0), foe())
    ann.does("Attack", 0, 0, means="Fists")
    assert claims(ann, "Sucker Punch") == 3
    ann.table.settles()
    ogre.does("TakeHit")
    ogre.does("FullDefence")
    ann.does("Attack", 0, 0, means="Fists")
    assert not claimable(ann)


@pytest.mark.stunt("Juggler")
def test_juggling_complements_a_throw():
    ann, _ = table = fight(fighter("Juggler", gear=["Throwing Axe"], Sleight_of_Hand=4), foe())
    ann.does("Attack", 0, 0, means="Throwing Axe")
    assert table.roll.actor.total == 3 + 1
