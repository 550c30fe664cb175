"""Building organizations, and what follows from their sheets."""

import tomllib

import pytest

from longtable.games.anglerre import GAME
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.realms import budget
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.rules.realms import charter
from longtable.games.anglerre.rules.realms.founding import drafted
from tests.games.anglerre.realms.court import brings, court, file_of, org, rival, seated, totals, tries
from tests.games.anglerre.table import Actor, hero, scene, secret
from tests.games.refereed import refused

ALL = CONTENT.built_in


def legal(**more):
    return org(**{"scale": 2, "waived": False, "Arms": 2, "Trade": 1, "Unity": 1} | more)


def test_the_catalogues_have_the_books_numbers_and_the_house_four_keep_the_rules():
    assert [len(ALL.of(kind)) for kind in (budget.SKILL, budget.STUNT, budget.QUALITY)] == [19, 47, 8]
    house = ALL.of("organization").values()
    assert [(each.waived, budget.spent(each) / each.scale) for each in house] == [(False, 4)] * 4


@pytest.mark.rule("LOA-364", "LOA-X57")
def test_one_click_makes_an_empire_of_six_aspects_and_24_points_that_its_maker_leads():
    (ann,) = table = scene(hero())
    ann.does("FoundRealm", source="Kingdom", scale=6, regions="Vale, Hills")
    empire = Actor(table, "g1")
    assert (len(empire.aspects), sum(empire.skills.values()), len(empire.stunts)) == (6, 24, 3)
    assert (empire.fate, empire.realm.scope, empire.realm.leaders, empire.seat) == (7, 2, [ann.id], 1)


@pytest.mark.parametrize("temper", REALMS.tempers)
def test_every_one_that_the_table_builds_is_legal_and_complete(temper):
    for scale in range(1, 11):
        made = drafted("Any", temper, scale, ["Vale"])
        assert [*budget.faults(made, ALL), *budget.breaches(made, ALL)] == []
        assert (budget.spent(made), len(made.aspects)) == (4 * scale, scale)


@pytest.mark.rule("LOA-364", "LOA-366", "LOA-367", "LOA-371")
@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"scale": 1, "qualities": ["Big"]}, "That is 5 skill points, and scale 1 has 4."),
        ({"Trade": 2}, "The pyramid has 2 skills at Fair (+2)"),
        ({"aspects": ["A", "B", "C"]}, "That is 3 aspects, and scale 2 has 2."),
        ({"qualities": ["Big", "Big"]}, "The quality Big is listed twice."),
        ({"skills": {"Sway (Moon)": 1}}, "Sway needs one of its regions: Vale or Hills."),
        ({"skills": {"Security (Night)": 1}}, "Security has no region or type."),
        ({"sites": ["Moon"]}, "The holding stands in Moon, which is not one of its regions."),
        ({"past": "Old Bones"}, "Only an Ancient holding has an aspect"),
        ({"stunts": ["Conscripts"] * 3}, "Conscripts can be taken only 2 times"),
        ({"stunts": ["Paranoia"] * 2}, "Paranoia can be taken only once"),
        ({"stunts": ["Ruthless"]}, "Ruthless needs Kick-ass Reputation."),
        ({"stunts": ["Demons"]}, "Demons needs the skill Assassination."),
        ({"stunts": ["Divine Wind"], "Divine_Protection": 1}, "needs 1 other Divine Protection stunt."),
        ({"stunts": ["Personality Cult"]}, "needs one of its open aspects as its choice."),
        ({"stunts": [("Strongholds", "Moon")]}, "needs one of its regions as its choice."),
    ],
)
def test_a_sheet_that_breaks_a_rule_is_refused(more, message):
    with refused(message):
        brings(scene(hero()), legal(**more))


@pytest.mark.parametrize(
    ("regions", "message"),
    [(" , ", "That is 0 regions."), ("Vale, vale", "listed twice"), ("x" * 25, "24 characters at most")],
)
def test_bad_regions_are_refused(regions, message):
    with refused(message):
        scene(hero()).referee.does("FoundRealm", source="Guild", regions=regions)


@pytest.mark.rule("LOA-364", "LOA-X57", "LOA-371")
@pytest.mark.parametrize(
    ("heroes", "more", "reached"),
    [
        ([], {}, ["3"]),
        (None, {}, ["3", "4"]),
        ([], {"notables": [{"name": "Reeve"}]}, ["3", "4"]),
        (None, {"qualities": ["Big"]}, ["3", "4", "5"]),
    ],
)
def test_a_company_reaches_two_scales_and_three_when_led(heroes, more, reached):
    others = [org(str(scale), scale=scale) for scale in (3, 4, 5, 6)]
    ours, *_ = court(org(scale=1, Security=1, **more), *others, heroes=heroes)
    assert ours.options("SendArms", "target") == reached


@pytest.mark.rule("LOA-366")
@pytest.mark.parametrize(
    ("skill", "region", "total"),
    [
        ("Control", "Vale", 0),
        ("Control", "Hills", -3),
        ("Sway", "Hills", 2),
        ("Sway", "Vale", 0),
        ("Influence", "Hills", -3),
        ("Information", "Hills", 0),
        ("Arms", "Vale", -3),
        ("Trade", "Hills", 0),
    ],
)
def test_a_skill_that_it_has_not_taken_has_its_default(skill, region, total):
    ours, *_ = court(org(skills={"Sway (Hills)": 2}))
    assert tries(ours, skill, region=region) == total


@pytest.mark.rule("LOA-366", "LOA-G55")
def test_four_skills_cannot_be_rolled_untaken():
    ours, *_ = court(org(Unity=1))
    offered = {each["id"] for each in ours.field("Undertake", "skill")["options"]}
    barred = {"Assassination", "Lore", "Ancient Technology", "Divine Protection"}
    assert ALL.of(budget.SKILL).keys() - offered == barred


@pytest.mark.rule("LOA-366")
def test_communication_complements_information():
    assert tries(court(org(Information=1, Communication=2))[0], "Information") == 2


@pytest.mark.rule("LOA-373")
def test_its_tracks_follow_its_best_skills_and_heroes_may_add_its_scope():
    ours, theirs, table = seated(org(Arms=3, Security=1, Diplomacy=1, skills={"Sway (Hills)": 4}))
    assert (ours.boxes(), ours.boxes("Composure"), theirs.boxes()) == (8, 9, 5)
    table.referee.does("Appoint", org=ours.id, figures=["Ann"], adds_scope=True)
    assert (ours.boxes(), ours.boxes("Composure")) == (10, 11)
    with refused("Only one that player characters lead"):
        table.referee.does("Appoint", org=theirs.id, adds_scope=True)


@pytest.mark.rule("LOA-372", "LOA-X58")
def test_its_people_and_its_ships_have_one_skill_at_its_rating_and_related_ones_lower():
    *_, table = seated(org(), rival(skills={"Arms (Fleet)": 3, "Arms (Horse)": 2}))
    table.referee.does("DrawPeople", asset="Horse", name="Rider")
    assert table["Rider"].skills == {"Melee Weapons": 2, "Ranged Weapons": 1, "Athletics": 1}
    table.referee.does("DrawConstruct", asset="Fleet")
    ship = table.state.great[-1]
    assert ship.skills == {"Ranged Combat": 3, "Armour": 2, "Systems": 2, "Water Manoeuvre": 2}
    assert (ship.craft.owner, ship.is_hero, table["Rider"].is_hero) == ("g2", False, False)


@pytest.mark.rule("LOA-372")
def test_the_people_of_the_heroes_own_are_run_by_them():
    *_, table = seated(org(Security=2))
    table.referee.does("DrawPeople", asset="Security", main="Stealth", others=["Burglary"])
    assert (table["Guard"].skills, table["Guard"].seat) == ({"Stealth": 2, "Burglary": 1}, 1)


@pytest.mark.rule("LOA-371")
@pytest.mark.parametrize(("scale", "points", "boxes"), [(1, 2, 1), (3, 4, 3), (4, 10, 5), (9, 56, 5)])
def test_a_holding_is_played_as_a_construct_of_its_scale(scale, points, boxes):
    held = org(scale=scale, holding="The Keep", qualities=["Fortified", "Ancient"], past="Old Bones")
    *_, table = seated(held)
    table.referee.does("DrawHolding")
    keep = table.state.great[-1]
    assert (keep.label, [each.text for each in keep.aspects]) == (
        "The Keep",
        ["Fortified", "Ancient", "Old Bones"],
    )
    assert (sum(each.rating for each in keep.craft.components), keep.boxes["Composure"]) == (points, boxes)
    assert "DrawHolding" not in table.referee.offered


def test_one_from_a_library_brings_its_own_skill_and_stunt_and_can_be_taken_home_again():
    library = {
        "organization-skill": [{"name": "Dragons", "barred": True, "met_by": ["Arms"]}],
        "organization-stunt": [
            {"name": "Eggs", "skill": "Dragons", "edges": [{"amount": 2, "skills": ["Dragons"]}]}
        ],
    }
    table = scene(hero())
    ours = brings(table, org(stunts=["Eggs"], Dragons=1), **library)
    written = GAME.board(table.state, 0)["realms"]["as_a_file"](ours.figure)
    assert tomllib.loads(written)["organization-stunt"] == library["organization-stunt"]
    other = scene(hero())
    other.referee.does("FoundRealm", entry=written)
    assert charter.as_sheet(other.state.great[0]) == charter.as_sheet(ours.figure)
    table.referee.does("PlayAWeek")
    assert tries(ours, "Dragons") == 3
    with refused("Ours is at the table already."):
        other.referee.does("FoundRealm", entry=file_of(org()))


@pytest.mark.rule("LOA-H71")
def test_spies_uncover_a_secret_for_their_own_side_only():
    ours, theirs, table = court(org(Information=2), rival(aspects=[secret("Bankrupt")], Secrecy=1))
    assert "Bankrupt" not in str(ours.sight)
    ours.does("SendAgents", 0, 0, method="spying")
    assert totals(table) == (2, 1)
    assert ("Bankrupt" in ours.heard, "Bankrupt" in table.watcher.heard) == (True, False)
    assert (theirs.aspects[0].free, theirs.realm.fought) == (ours.id, 0)


@pytest.mark.rule("LOA-381")
def test_a_conspiracy_is_woven_in_secret_and_only_matches_become_aspects():
    ann, bob, cat = table = scene(hero(), hero("Bob"), hero("Cat"))
    for player in table:
        player.does("FoundRealm", source="Guild", name=f"{player.label}'s", in_phases=True, leads=False)
    table.referee.does("BeginWeaving")
    with refused("cannot be both"):
        ann.does("NameTies", ally="Bob's", enemy="Bob's")
    ann.does("NameTies", ally="Bob's", enemy="Cat's", because="The siege.", text="Thick as Thieves")
    assert ["The siege" in str(each.sight) + each.heard for each in (table.referee, ann, bob)] == [
        True,
        True,
        False,
    ]
    bob.does("NameTies", ally="Cat's", enemy="Ann's")
    cat.does("NameTies", ally="Bob's", enemy="Ann's")
    assert table.referee.options("JoinThreads", "joined")[0] == "Ann's (as ally) and Bob's (as enemy)"
    table.referee.does("JoinThreads", joined=["g1 g2"])
    texts = [[each.text for each in one.aspects] for one in table.state.great]
    assert texts == [["Thick as Thieves", "Connection to Bob's"], ["Connection to Ann's"], []]
    assert "Connection" not in str(cat.sight) + cat.heard


def test_one_that_is_disbanded_leaves_the_calendar():
    ours, _, table = court(org(Arms=1))
    ours.does("SendArms", -5, 5)
    table.referee.does("StandDown")
    table.referee.does("Disband", org=ours.id)
    assert ([each.label for each in table.state.great], table.state.politics.chronicle) == (["Theirs"], [])
