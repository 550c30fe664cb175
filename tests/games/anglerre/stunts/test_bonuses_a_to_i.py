"""Stunts that change what a roll adds up to: Academics to Intimidation, the races and the templates."""

import pytest

from tests.games.anglerre.stunts.occasions import (
    QUICK,
    ann_with,
    attacks,
    attempts,
    buys,
    claims,
    defends,
    effort,
    manoeuvres,
    reads,
    resists,
    rolls,
    row,
    side,
    studies,
    toggles,
    tries,
)
from tests.games.anglerre.table import fight, foe, hero, scene

SOCIAL = ["Contacting", "Deceit", "Intimidation", "Rapport"]
PLAUSIBLE = {"interesting": "No"}


def sprints(ann):
    ann, _ = fight(ann, foe())
    ann.does("Sprint", 0, to="Beyond")
    return ann


def blocks(ann):
    ann, _, _ = fight(ann, hero("Bo"), foe())
    ann.does("SetBlock", 0, aim="Protect someone", skill="Athletics")
    return ann


def passes_a_block(ann):
    ann, ogre = fight(ann, foe(**QUICK))
    ogre.does("SetBlock", +5, aim="Stop foes: move")
    ann.does("Sprint", 0, to="Near")
    return ann


def is_shoved(how):
    def occasion(ann):
        ann, ogre = fight(ann, foe(**QUICK))
        ogre.does("Shove", +5, 0, how=how, skill="Might")
        return ann

    return occasion


def disarms(ann):
    ann, _ = fight(ann, foe(gear=["Hand Axe"], Athletics=8))
    ann.does("Disarm", 0, 0, skill="Melee Weapons")
    return ann


def is_poisoned(ann):
    (ann,) = table = scene(ann)
    table.referee.does("Peril", +5, 0, victims=[ann], peril="A fast poison", potency=5)
    return ann


def flees(ann):
    ann, _ = table = scene(ann, foe())
    table.referee.does("StartChase")
    ann.does("Flee", 0, dare=3)
    return ann


def rams(ann):
    ann, _, gate = fight(ann, foe(), foe("Gate", tier="thing", quality=4))
    ann.does("Attack", 0, target=gate, means="Fists")
    return ann


@pytest.mark.parametrize(
    ("stunt", "occasion", "bonus"),
    [
        row("Combat Dodge", defends("Hand Axe", gear=["Hand Axe"], Melee_Weapons=1), 1),
        row("Acrobat", tries("Fall", height="Up to 40 feet"), 2),
        row("Slippery", is_shoved("Push"), 2),
        row("Slippery", is_shoved("Throw"), 2),
        row("Fancy Footwork", blocks, 2),
        row("Fancy Footwork", passes_a_block, 2),
        row("Fast as a Leopard", sprints, 2),
        row("Strong Swimmer", tries("Swim", zones=4), 1),
        row("Spider Climb", tries("Climb", height="Up to 40 feet"), 2),
        row("Mental Map", studies("Case a place", None), 2),
        row("Racing Team", flees, 1),
        row("Developed Immunities", is_poisoned, 2),
        row("Giant-Slayer", attacks(scale=3), 1),
        row("Giant-Slayer", defends(scale=3), 1),
        row("Nothing to fear!", defends("Threats"), 2),
        row("Nothing to fear!", resists("Resolve", "Intimidation"), 2),
        row("Ruin", rams, 1),
        row("Entrance", manoeuvres("Art"), 1),
        row("Template: Manoeuvre Bonus", disarms, 2),
        row("Template: Declaration Bonus", studies("Declare a fact", "Academics", **PLAUSIBLE), 2),
        row("Template: Assessment Bonus", studies("Assess", "Investigation", concealment=4), 2),
        row("Template: Two Benefits", studies("Declare a fact", "Academics", **PLAUSIBLE), 2),
    ],
)
def test_a_bonus_that_the_table_can_tell_is_added_unasked(stunt, occasion, bonus):
    assert effort(occasion(ann_with(stunt))) == bonus


@pytest.mark.parametrize(
    ("stunt", "occasion"),
    [
        row("Combat Dodge", rolls("Athletics")),
        row("Slippery", defends()),
        row("Fast as a Leopard", tries("Climb", height="Up to 40 feet")),
        row("Strong Swimmer", sprints),
        row("Mental Map", tries("Pick a lock", lock="A safe")),
        row("Racing Team", rolls("Drive")),
        row("Developed Immunities", rolls("Endurance")),
        row("Giant-Slayer", attacks()),
        row("Axe Warrior", attacks()),
        row("Nothing to fear!", defends("Charm")),
        row("Ruin", attacks()),
        row("Entrance", rolls("Art")),
        row("Good as New", rolls("Artificer")),
        row("Brawler", defends()),
    ],
)
def test_such_a_bonus_is_not_added_to_other_rolls(stunt, occasion):
    assert effort(occasion(ann_with(stunt))) == 0


@pytest.mark.stunt("Axe Warrior")
def test_an_axe_warrior_attacks_at_one_more_with_an_axe():
    assert effort(attacks("Hand Axe")(ann_with("Axe Warrior", gear=["Hand Axe"]))) == 1


@pytest.mark.parametrize(
    ("stunt", "occasion", "when", "bonus"),
    [
        row("Scholar", rolls("Academics"), ["your field"], 1),
        row("Scholar", rolls("Academics"), ["your field", "speciality"], 2),
        row("Virtuoso", rolls("Art"), ["knowledge"], 1),
        row("Virtuoso", rolls("Art"), ["speciality"], 1),
        row("Journeyman", rolls("Artificer"), ["your craft"], 1),
        row("Journeyman", rolls("Artificer"), ["your craft", "speciality"], 2),
        row("Master Craftsman", rolls("Artificer"), ["near your craft"], 2),
        row("Armourer", rolls("Artificer"), ["weapon or armour"], 1),
        row("Sapper", rolls("Artificer"), ["undermined"], 3),
        row("She'll Hold Together", rolls("Artificer"), ["vehicle"], 1),
        row("Siege Engineer", studies("Declare a fact", "Artificer", **PLAUSIBLE), ["structure"], 2),
        row("Acrobat", rolls("Athletics"), ["acrobatic feat"], 2),
        row("Slippery", rolls("Athletics"), ["bonds"], 2),
        row("Fast Swimmer", tries("Swim", zones=4), ["speed"], 2),
        row("Distance Swimmer", tries("Swim", zones=4), ["long way"], 2),
        row("I Know a Guy Who Knows a Guy", rolls("Contacting"), ["second source"], 2),
        row("Talk the Talk", rolls("Rapport"), ["your field"], 2),
        row("Renowned", rolls("Rapport"), ["heard of you"], 2),
        row("Renowned", attacks("Threats"), ["heard of you"], 2),
        row("The Honest Lie", attacks("Lies"), ["truth"], 2),
        row("Custom Carriage", flees, ["own vehicle"], 1),
        row("The Sceptic's Ear", resists("Empathy", "Deceit"), ["on your guard"], 2),
        row("Infuriate", attacks("Threats"), ["enrage"], 2),
        row("Detect Secret Doors", tries("Search", faint=4), ["secret door"], 2),
        row("Detect Secret Doors", rolls("Alertness"), ["secret door"], 2),
        row("Elf Sight", rolls("Alertness"), ["sight"], 1),
        row("Elven Lore", rolls("Academics"), ["old lore"], 1),
        row("Enemy of the Dark Lord", defends("Threats"), ["evil magic"], 2),
        row("Enemy of the Dark Lord", rolls("Resolve"), ["evil magic"], 2),
        row("Dwarfcraft", rolls("Artificer"), ["adamant"], 2),
        row("Stonework", rolls("Survival"), ["underground"], 2),
        row("Goblin-Slayer", attacks(), ["goblin"], 1),
        row("Nothing to fear!", rolls("Resolve"), ["fear"], 2),
        row("Sticky Fingers", rolls("Sleight of Hand"), ["palming"], 1),
        *(row("Great Drinker", rolls(each), ["drunk"], 1) for each in ["Rapport", "Resolve", "Intimidation"]),
        row("Wild Musician", rolls("Art"), ["pipes"], 1),
        row("Wild Musician", attacks(), ["made you wild"], 1),
        row("Draconic Knowledge", studies("Declare a fact", "Academics", **PLAUSIBLE), ["lore"], 1),
        row("Draconic Knowledge", studies("Assess", "Academics", concealment=4), ["lore"], 1),
        row("See Vice", reads, ["fault"], 1),
        row("Smell Gold", tries("Search", faint=4), ["valuables"], 1),
        row("Possess Gold", defends(), ["hoard"], 2),
        row("Great Seducer", attacks("Charm"), ["seduction"], 1),
        row("Template: Narrow Bonus", rolls("Art"), ["music"], 1),
        row("Template: Greater Bonus", rolls("Art"), ["music"], 2),
    ],
)
def test_a_bonus_that_hangs_on_the_story_is_claimed_for_nothing(stunt, occasion, when, bonus):
    ann = occasion(ann_with(stunt))
    assert effort(ann) == 0
    claims(ann, *when)
    assert (effort(ann), ann.fate) == (bonus, 9)


@pytest.mark.stunt("Developed Immunities")
def test_a_poison_met_before_is_resisted_at_six():
    ann = is_poisoned(ann_with("Developed Immunities"))
    claims(ann, "met this poison")
    assert effort(ann) == 6


@pytest.mark.stunt("Scholar")
def test_the_bonuses_of_two_fields_do_not_overlap():
    ann = rolls("Academics")(hero(stunts=[("Scholar", "Dragons"), ("Scholar", "History")]))
    claims(ann, "your field (Dragons)", "speciality in (Dragons)")
    assert effort(ann) == 2


@pytest.mark.stunt("The Sceptic's Ear")
def test_in_a_conflict_the_sceptics_full_defence_takes_her_action():
    ann, ogre = fight(ann_with("The Sceptic's Ear", Empathy=1), foe(**QUICK), conflict="social")
    ann.does("EarlyDefence")
    ogre.does("Attack", +5, 0, means="Lies")
    assert (side(ann).using, effort(ann), toggles(ann), ann.posture.has_acted) == ("Empathy", 3, [], True)


def her(skill, rating=4):
    return {skill.replace(" ", "_"): rating}


@pytest.mark.parametrize(
    ("stunt", "use", "occasion", "when", "total"),
    [
        row("Dizzying Intellect", "Academics", attacks("Lies"), "your field", 4),
        row("Rhetoric and Debate", "Academics", attacks("Charm"), "debate", 4),
        row("Rhetoric and Debate", "Academics", defends("Charm"), "debate", 4),
        row("Take It All In", "Alertness", tries("Search", faint=6), "take the time", 4),
        row("The Artist's Eye", "Art", rolls("Investigation"), "who made it", 4),
        row("The Artist's Eye", "Art", reads, "through a work", 4),
        row("All the World's a Stage", "Art", rolls("Deceit"), "acting a part", 4),
        row("Master Craftsman", "Artificer", rolls("Academics"), "lore", 4),
        row("Marathon Training", "Athletics", rolls("Endurance"), "long athletic effort", 4),
        row("Equestrian", "Athletics", rolls("Survival"), "riding", 4),
        row("Criminal Mind", "Burglary", rolls("Investigation"), "burglary", 4),
        row("Trap Sense", "Burglary", rolls("Alertness"), "trap", 4),
        row("Trap Sense", "Burglary", rolls("Investigation"), "trap", 4),
        row("Insider", "Contacting", rolls("Leadership"), "bureaucracy", 4),
        row("Famed", "Contacting", buys, "your field", 4),
        row("Talk the Talk", "Contacting", rolls("Rapport"), "use your name", 4),
        row("Charlatan", "Deceit", reads, "faults", 4),
        row("Pretender", "Deceit", rolls("Leadership"), "bureaucracy", 4),
        row("Takes One to Know One", "Deceit", resists("Empathy", "Deceit"), "whether they lie", 4),
        row("Wainwright", "Drive", rolls("Artificer"), "cart", 4),
        row("Wainwright", "Drive", rolls("Artificer"), "stranger vehicle", 3),
        *(
            row("Track the Soul", "Empathy", rolls(each), "someone you know", 4)
            for each in ["Contacting", "Investigation", "Survival"]
        ),
        row("Hit Them Where It Hurts", "Empathy", attacks("Threats"), "bested them", 4),
        row("Demoralizing Stance", "Fists", attacks("Threats"), "fighting form", 4),
        row("Never Bluff a Bluffer", "Gambling", rolls("Deceit"), "bluff", 4),
        row("Never Bluff a Bluffer", "Gambling", resists("Empathy", "Deceit"), "bluff", 4),
        row("Gambling Den", "Gambling", tries("Gather information", base=8), "gamblers", 4),
        row("Serpent's Tongue", "Intimidation", reads, "information", 4),
        row("Serpent's Tongue", "Intimidation", rolls("Rapport"), "information", 4),
        row("Template: Narrow Swap", "Art", rolls("Rapport"), "musicians", 4),
        row("Template: Broad Swap", "Survival", rolls("Alertness"), "out of doors", 4),
        row("Template: Combat Swap", "Survival", defends("Sling", gear=["Sling"]), "wilds", 4),
    ],
)
def test_a_great_skill_stands_in_when_the_story_allows(stunt, use, occasion, when, total):
    ann = occasion(ann_with(stunt, **her(use)))
    assert effort(ann) == 0
    claims(ann, when)
    assert (side(ann).using, effort(ann), ann.fate) == (use, total, 9)


@pytest.mark.parametrize(
    ("stunt", "occasion", "total"),
    [
        row("Scary", defends("Threats"), 4),
        row("Scary", resists("Resolve", "Intimidation"), 4),
        row("Scary", defends("Charm"), 0),
        row("Unapproachable", defends("Charm"), 4),
        row("Unapproachable", defends("Lies"), 4),
        row("Unapproachable", resists("Resolve", "Empathy"), 4),
        row("Unapproachable", defends("Threats"), 0),
    ],
)
def test_great_intimidation_stands_in_for_resolve_against_some_skills(stunt, occasion, total):
    assert effort(occasion(ann_with(stunt, Intimidation=4))) == total


@pytest.mark.parametrize(
    ("stunt", "use", "skill", "total"),
    [
        *(row("Weight of Reputation", "Art", each, 4) for each in ["Deceit", "Intimidation", "Rapport"]),
        row("Weight of Reputation", "Art", "Contacting", 4),
        *(row("Epic Repute", "Contacting", each, 4) for each in ["Deceit", "Leadership", "Resolve"]),
        *(row("Epic Repute", "Contacting", each, 6) for each in ["Rapport", "Intimidation"]),
    ],
)
def test_a_great_name_stands_in_for_a_fate_point(stunt, use, skill, total):
    ann = rolls(skill)(ann_with(stunt, **her(use)))
    claims(ann, stunt)
    assert (effort(ann), ann.fate) == (total, 8)


@pytest.mark.stunt("Epic Repute")
def test_epic_repute_may_use_a_lower_contacting_for_the_sake_of_its_bonus():
    ann = rolls("Rapport")(ann_with("Epic Repute", Contacting=3, Rapport=4))
    claims(ann, "Epic Repute")
    assert effort(ann) == 5


@pytest.mark.stunt("Talk the Talk")
def test_talk_the_talk_gives_the_bonus_or_the_other_skill_and_never_both():
    ann = rolls("Rapport")(ann_with("Talk the Talk", Contacting=4))
    claims(ann, "Talk the Talk: they are of your field", "use your name")
    assert effort(ann) == 4


@pytest.mark.stunt("Criminal Mind")
def test_a_crime_like_her_own_is_one_easier_for_a_criminal_mind():
    ann = rolls("Investigation")(ann_with("Criminal Mind", Burglary=4))
    claims(ann, "was a burglary", "done the like")
    assert effort(ann) == 5


@pytest.mark.parametrize(("stunt", "use"), [row("Commissions", "Art"), row("Winnings", "Gambling")])
def test_another_skill_pays_once_a_game_session(stunt, use):
    ann = buys(ann_with(stunt, **her(use)))
    claims(ann, stunt)
    assert effort(ann) == 4
    for ending, is_back in [("EndScene", False), ("EndSession", True)]:
        ann.table.settles()
        ann.table.referee.does(ending)
        attempts(ann, "A test", 0, skill="Resources", ruling={"base": 8})
        assert bool(toggles(ann)) == is_back


@pytest.mark.parametrize(
    ("stunt", "use", "occasion", "when", "total"),
    [
        *(row("Do You Know Who I Am?", "Art", rolls(each), "your name", 1) for each in SOCIAL),
        row("Razor Tongue", "Art", rolls("Rapport"), "insult", 1),
        row("Crafter's Connections", "Artificer", rolls("Contacting"), "makers", 1),
        row("Crafter's Reputation", "Artificer", rolls("Rapport"), "maker", 1),
        row("Marathon Training", "Athletics", rolls("Endurance"), "fitness", 1),
        row("Infuriate", "Intimidation", defends(), "provoked", 1),
    ],
)
def test_a_better_skill_complements_when_the_story_allows(stunt, use, occasion, when, total):
    ann = occasion(ann_with(stunt, **her(use)))
    assert effort(ann) == 0
    claims(ann, when)
    assert effort(ann) == total


@pytest.mark.stunt("Razor Tongue")
def test_good_art_and_fair_intimidation_get_a_rise_at_great():
    ann = rolls("Intimidation")(ann_with("Razor Tongue", Art=3, Intimidation=2))
    claims(ann, "insult")
    assert effort(ann) == 4


@pytest.mark.stunt("Scholar")
@pytest.mark.parametrize(("rapport", "circles"), [(3, ["field", "speciality"]), (4, ["speciality"]), (5, [])])
def test_good_academics_complements_as_great_in_the_field_and_superb_in_the_speciality(rapport, circles):
    ann = rolls("Rapport")(ann_with("Scholar", Academics=3, Rapport=rapport))
    assert [each for each in ["field", "speciality"] if each in " ".join(toggles(ann))] == circles
    claims(ann, *circles[:1])
    assert effort(ann) == rapport + bool(circles)


@pytest.mark.stunt("Combat Awareness")
@pytest.mark.parametrize(("alertness", "total"), [(3, 3), (2, 2), (1, 2)])
def test_combat_awareness_complements_a_fair_defence(alertness, total):
    assert effort(defends()(ann_with("Combat Awareness", Alertness=alertness, Athletics=2))) == total


def is_hindered(skill, source, penalty):
    def occasion(ann):
        ann = rolls(skill)(ann)
        ann.table.referee.does("Adjust", side="Ann", amount=-penalty, source=source)
        return ann

    return occasion


def faces_the_secure(bonus):
    def occasion(ann):
        ann = attacks("Threats", Resolve=3)(ann)
        ann.table.referee.does("Adjust", side="Ogre", amount=bonus, source="position")
        return ann

    return occasion


GRIM_CLIMB = tries("Climb", surface="Smooth", light="Dark, or rain", distraction="Threatening")


@pytest.mark.parametrize(
    ("stunt", "occasion", "when", "difficulty"),
    [
        row("Stage Presence", tries("Set a mood", distraction="Some"), [], 2 + 0),
        row("Stage Presence", tries("Set a mood", distraction="Major"), [], 2 + 1),
        row("Stage Presence", tries("Set a mood", distraction="Total"), [], 2 + 2),
        row("Lock Master", tries("Pick a lock", lock="A cell", picks="Makeshift"), [], 3),
        row("Walk the Walk", tries("Gather information", base=3, strange=4), [], 3),
        row("Subtle Menace", faces_the_secure(3), [], 3 + 1),
        row("Subtle Menace", faces_the_secure(1), [], 3 + 0),
        row("One Hand On The Reins", is_hindered("Drive", "supplemental", 1), ["driving"], 8),
        row("Elf Sight", tries("Climb", light="Dark, or rain"), ["light is poor"], 2),
        row("Darkvision", tries("Climb", light="Pitch black"), ["dark"], 2),
        row("Template: Lesser Hindrance", is_hindered("Athletics", "environment", 3), ["footing"], 8 + 1),
        row("Template: No Hindrance", faces_the_secure(4), ["troll"], 3),
    ],
)
def test_a_hindrance_is_eased(stunt, occasion, when, difficulty):
    ann = occasion(ann_with(stunt))
    claims(ann, *when)
    assert -ann.table.roll.margin == difficulty


@pytest.mark.stunt("Spider Climb")
def test_a_fate_point_takes_surface_and_weather_off_a_climb_but_not_the_archers():
    ann = GRIM_CLIMB(ann_with("Spider Climb"))
    assert ann.table.roll.margin == 2 - (2 + 2 + 1 + 2)
    claims(ann, "Spider Climb")
    assert (ann.table.roll.margin, ann.fate) == (2 - (2 + 2), 8)


@pytest.mark.parametrize(
    ("stunt", "second", "when"),
    [row("Acrobat", "Athletics", ["acrobatically"]), row("One Hand On The Reins", "Drive", [])],
)
@pytest.mark.parametrize(("rating", "total"), [(1, 2), (3, 3)])
def test_a_skill_that_would_restrict_only_complements(stunt, second, when, rating, total):
    restricted = rolls("Ranged Weapons", second=second, how="Restricts")
    ann = restricted(ann_with(stunt, Ranged_Weapons=2, **her(second, rating)))
    claims(ann, *when)
    assert effort(ann) == total
