"""Bonuses, substitutes, complements, eased penalties and saved time, from Investigation onwards."""

import pytest

from tests.games.anglerre.stunts.steps import claimable, claims, hinders, rows, skilled, time_taken, tries
from tests.games.anglerre.table import foe, hero, scene


def rolling(stunt, skill, ratings=None, task="A test", choice=""):
    """Ann has thrown 0 for a task, and may still add to it."""
    ann, _ = table = scene(hero(stunts=[(stunt, choice)], fate=3, **skilled(ratings or {})), foe())
    tries(ann, task, 0, skill=skill)
    return ann, table


@pytest.mark.parametrize(
    ("stunt", "skill", "bonus", "cost"),
    rows(
        ("Lip Reading", "Investigation", 2, 0),
        ("Squadron or Unit Leader", "Leadership", 1, 0),
        ("Fleet or Battlefield Commander", "Leadership", 1, 0),
        ("Admiral or General", "Leadership", 1, 0),
        ("Legendary Commander", "Leadership", 3, 1),
        ("Lawspeaker", "Leadership", 2, 0),
        ("Herculean Strength", "Might", 2, 0),
        ("Unbound", "Might", 2, 0),
        ("Personal Vessel", "Pilot", 1, 0),
        ("Trick Shot", "Ranged Weapons", 2, 0),
        ("Comely Lad / Lass", "Rapport", 2, 0),
        ("Natural Diplomat", "Rapport", 2, 0),
        ("The Best that Money can buy", "Resources", 1, 0),
        ("Treasure Hoard", "Resources", 2, 0),
        ("Money is no Object", "Resources", 5, 1),
        ("Juggler", "Art", 2, 0),
        ("Legerdemain", "Stealth", 1, 0),
        ("Animal Companion", "Survival", 1, 0),
        ("Animal Friend", "Survival", 2, 0),
        ("King of the Beasts", "Survival", 2, 0),
        ("Due North", "Survival", 2, 0),
        ("Streetwise", "Contacting", 1, 0),
        ("Streetwise", "Rapport", 1, 0),
        ("The Ties That Bind", "Resources", 1, 0),
        ("The Ties That Bind", "Contacting", 1, 0),
        ("The Ties That Bind", "Rapport", 1, 0),
        ("Air of Authority", "Leadership", 1, 0),
        ("Air of Authority", "Intimidation", 1, 0),
    ),
)
def test_a_claimed_bonus_is_for_its_own_skill(stunt, skill, bonus, cost):
    ann, table = rolling(stunt, skill, {skill: 2})
    assert table.roll.actor.total == 2
    assert (claims(ann, stunt), ann.fate) == (bonus, 3 - cost)
    assert not claimable(rolling(stunt, "Gambling")[0])


@pytest.mark.parametrize(
    ("stunt", "task", "skill", "words", "bonus"),
    rows(
        ("Hero", "Act through an organization", None, "Arms or Security", 1),
        ("Master Diplomat", "Act through an organization", None, "Diplomacy", 1),
        ("Breaking It In", "A test", "Survival", "breaking in", 2),
        ("Breaking It In", "A test", "Survival", "broke in", 1),
        ("Lightfoot", "A test", "Burglary", "trap", 2),
        ("Streetwise", "Declare a fact", "Academics", "street", 1),
    ),
)
def test_a_claimed_bonus_for_one_kind_of_task(stunt, task, skill, words, bonus):
    ann, _ = rolling(stunt, skill, task=task)
    assert claims(ann, words) == bonus


@pytest.mark.parametrize(
    ("stunt", "task", "skill", "field"),
    rows(
        ("Recognized Leader", "A test", "Leadership", "sphere"),
        ("Magical Genius", "A test", "Academics", "field"),
        ("Magical Genius", "A test", "Science", "field"),
    ),
)
def test_a_field_is_worth_one_and_its_speciality_two(stunt, task, skill, field):
    ann, _ = rolling(stunt, skill, task=task, choice="Dragons")
    assert (claims(ann, field), claims(ann, "speciality")) == (1, 1)


@pytest.mark.parametrize(
    ("stunt", "task", "skill"),
    rows(
        ("Born Leader", "Act through an organization", "Leadership"),
        ("Emperor, King, or Tyrant", "Act through an organization", "Leadership"),
        ("With a Single Drop", "Brew a poison", "Science"),
    ),
)
def test_a_bonus_of_one_that_needs_no_claim(stunt, task, skill):
    assert rolling(stunt, None, {skill: 2}, task)[1].roll.actor.total == 2 + 1
    assert rolling(stunt, skill, {skill: 2})[1].roll.actor.total == 2


@pytest.mark.parametrize(
    ("stunt", "skill", "use", "total", "cost"),
    rows(
        ("Funding", "Resources", "Leadership", 4, 1),
        ("Instant Functionary", "Deceit", "Leadership", 4, 0),
        ("Respected Leader", "Rapport", "Leadership", 4, 0),
        ("Quake Before Me", "Intimidation", "Leadership", 4, 0),
        ("Uncanny Hunch", "Fists", "Investigation", 4, 0),
        ("Uncanny Hunch", "Deceit", "Empathy", 4, 0),
        ("Sea Legs", "Athletics", "Pilot", 4, 0),
        ("Sea Dog", "Melee Weapons", "Pilot", 4, 0),
        ("Crafter's Instinct", "Artificer", "Ranged Weapons", 4, 0),
        ("Right Place, Right Time", "Athletics", "Resolve", 4, 0),
        ("The Price of Favour", "Leadership", "Resources", 4, 0),
        ("Money Talks", "Contacting", "Resources", 4, 0),
        ("Legerdemain", "Art", "Sleight of Hand", 5, 0),
        ("Animal Friend", "Rapport", "Survival", 6, 0),
        ("King of the Beasts", "Intimidation", "Survival", 6, 0),
        ("Hunter's Grace", "Stealth", "Survival", 4, 0),
    ),
)
def test_a_great_skill_stands_in_for_an_average_one(stunt, skill, use, total, cost):
    ann, table = rolling(stunt, skill, {skill: 1, use: 4})
    assert table.roll.actor.total == 1
    claims(ann, stunt)
    assert (table.roll.actor.using, table.roll.actor.total, ann.fate) == (use, total, 3 - cost)
    assert not claimable(ann)


@pytest.mark.parametrize(
    ("stunt", "skill", "use", "words", "total"),
    rows(
        ("Boatwright", "Artificer", "Pilot", "boat or ship", 4),
        ("Boatwright", "Artificer", "Pilot", "another kind", 3),
        ("Juggler", "Art", "Sleight of Hand", "dazzle", 4),
    ),
)
def test_one_of_a_stunts_several_ways_to_stand_in(stunt, skill, use, words, total):
    ann, table = rolling(stunt, skill, {use: 4})
    claims(ann, words)
    assert table.roll.actor.total == total


@pytest.mark.stunt("The Right Questions")
def test_the_right_questions_gathers_information_with_rapport():
    ann, _ = rolling("The Right Questions", None, {"Rapport": 4}, "Gather information")
    assert claims(ann, "The Right Questions") == 4
    assert not claimable(rolling("The Right Questions", None, {"Rapport": 4}, "Plant a rumour")[0])


@pytest.mark.stunt("Tracker")
@pytest.mark.parametrize(("task", "total"), [("Read tracks", 4), ("Search", 1)])
def test_a_tracker_reads_tracks_with_survival(task, total):
    _, table = rolling("Tracker", None, {"Survival": 4, "Investigation": 1}, task)
    assert table.roll.actor.total == total


@pytest.mark.parametrize(
    ("stunt", "skill", "second"),
    rows(
        ("A Friend in every Port", "Rapport", "Pilot"),
        ("A Friend in every Port", "Contacting", "Pilot"),
        ("Champion of the Wild", "Melee Weapons", "Survival"),
        ("Champion of the Wild", "Ranged Weapons", "Survival"),
    ),
)
def test_a_skill_complements_only_a_lower_one(stunt, skill, second):
    assert claims(rolling(stunt, skill, {skill: 2, second: 3}, choice=skill)[0], stunt) == 1
    assert not claimable(rolling(stunt, skill, {skill: 2, second: 2}, choice=skill)[0])


@pytest.mark.stunt("Champion of the Wild")
def test_a_champion_of_the_wild_has_one_weapon_skill():
    ann, _ = rolling("Champion of the Wild", "Ranged Weapons", {"Survival": 3}, choice="Melee Weapons")
    assert not claimable(ann)


@pytest.mark.parametrize(
    ("stunt", "skill", "source", "left"),
    rows(
        ("Impossible Detail", "Investigation", "subtlety", 0),
        ("Law Lord", "Leadership", "unfamiliar", 0),
        ("Anything Goes", "Melee Weapons", "awkward", 0),
        ("Weapons of the World", "Melee Weapons", "unfamiliar", 0),
        ("Weathered Mariner", "Pilot", "environment", 0),
        ("Skirmisher", "Ranged Weapons", "supplemental", 3),
        ("Well-Travelled", "Rapport", "unfamiliar", 0),
        ("Cool Hand", "Sleight of Hand", "environment", 0),
        ("Master Horseman", "Survival", "space", 0),
    ),
)
def test_what_is_left_of_a_penalty_of_four(stunt, skill, source, left):
    _, table = rolling(stunt, skill)
    hinders(table, 4, source)
    assert table.roll.actor.total == -left
    hinders(table, 1, "other")
    assert table.roll.actor.total == -left - 1


@pytest.mark.parametrize(
    ("stunt", "skill", "source", "total"),
    rows(
        ("Flawless Navigation", "Pilot", "environment", -2),
        ("Cool Hand", "Burglary", "environment", 0),
        ("Cool Hand", "Sleight of Hand", "tools", 0),
        ("Hands Free", "Ranged Weapons", "supplemental", -4),
        ("Hands Free", "Melee Weapons", "moving", -4),
        ("Ride Anything", "Survival", "unfamiliar", 0),
        ("Due North", "Survival", "unfamiliar", 2),
    ),
)
def test_a_claim_eases_a_penalty_of_five(stunt, skill, source, total):
    ann, table = rolling(stunt, skill)
    hinders(table, 5, source)
    assert table.roll.actor.total == -5
    claims(ann, stunt)
    assert table.roll.actor.total == total


@pytest.mark.stunt("Cool Hand")
def test_a_cool_hand_ignores_one_other_penalty_a_scene():
    ann, table = rolling("Cool Hand", "Sleight of Hand")
    hinders(table, 2, "tools")
    hinders(table, 1, "complexity")
    assert claims(ann, "Cool Hand") == 2
    table.settles()
    tries(ann, "A test", 0, skill="Sleight of Hand")
    hinders(table, 2, "tools")
    assert not claimable(ann)


@pytest.mark.parametrize(
    ("stunt", "more", "task", "usual", "faster"),
    rows(
        ("Quick Eye", [], "Search", "a few minutes", "half a minute"),
        ("Centre of the Web", [], "Hear inside word", "15 minutes", "a few minutes"),
        ("Power behind the Throne", ["Centre of the Web"], "Hear inside word", "15 minutes", "a minute"),
        ("Swift Brew", [], "Brew a poison", "an hour", "half an hour"),
    ),
)
def test_a_task_takes_less_time(stunt, more, task, usual, faster):
    ann, bob = table = scene(hero(stunts=[stunt, *more]), hero("Bob"))
    for who, time in [(ann, faster), (bob, usual)]:
        tries(who, task, 0)
        assert time_taken(table) == time


@pytest.mark.parametrize(
    ("stunt", "task", "words", "faster"),
    rows(
        ("Lawspeaker", "Hear inside word", "court", "a few minutes"),
        ("Magical Genius", "Research", "speciality", "15 minutes"),
    ),
)
def test_a_claim_saves_a_step_of_time(stunt, task, words, faster):
    ann, table = rolling(stunt, None, task=task)
    claims(ann, words)
    assert time_taken(table) == faster


@pytest.mark.parametrize(
    ("stunt", "task", "skill", "cost"),
    rows(
        ("Scene of the Crime", "See what has changed", "Investigation", 0),
        ("Eye for Detail", "Search from memory", "Investigation", 1),
        ("Lip Reading", "Read lips", "Investigation", 0),
        ("Stage Magic", "Stage a great illusion", "Sleight of Hand", 0),
    ),
)
def test_a_stunt_opens_a_task(stunt, task, skill, cost):
    ann, bob = table = scene(hero(stunts=[stunt], fate=3, **skilled({skill: 3})), hero("Bob"))
    assert task not in bob.options("Attempt", "task")
    tries(ann, task, +1)
    assert (table.roll.actor.total, ann.fate) == (4, 3 - cost)


@pytest.mark.parametrize(
    ("stunt", "words", "cost"),
    rows(
        ("Power behind the Throne", "gets word", 1),
        ("Anything Goes", "grab", 0),
        ("Weapon of Destiny", "near at hand", 0),
        ("Weapon of Destiny", "against all odds", 1),
        ("Five-Minute Friends", "new friend", 1),
        ("Trackless Step", "whose trail", 1),
    ),
)
def test_a_stunt_makes_something_so(stunt, words, cost):
    (ann,) = table = scene(hero(stunts=[stunt], fate=3))
    ann.does("CallOnStunt", use=words, words="It is so.")
    table.referee.does("Accept")
    assert (table.state.facts, ann.fate) == (["It is so."], 3 - cost)
