"""Making a character at an open table."""

import pytest

from longtable.games.anglerre.content import CONTENT, LIFEPATH, budget
from longtable.games.anglerre.rules.basics import cast
from tests.games.anglerre.errands import by_chance, file_with, go, held, owned
from tests.games.anglerre.table import Table, d6, hero, scene
from tests.games.refereed import refused

LEVELS = {"Good": (3, 6, 3, 15, 7), "Great": (4, 8, 4, 20, 6), "Superb": (5, 10, 5, 35, 5)}
BUILDS, RACES = list(CONTENT.built_in.of("build")), list(CONTENT.built_in.of("race"))
SKILLS = [name for name, skill in CONTENT.built_in.of("skill").items() if not skill.power]
PACK = ["Bedroll", "Tinder Box", "Backpack", "Trail Rations", "Torch", "Waterskin"]


def making(*names, rules=None, **how):
    table = Table("open", len(names), **rules or {})
    for player, name in zip(table.players, names, strict=True):
        player.does("NewHero", name=name, **{"way": "phases"} | how)
    return table


def rows(**skills):
    return {
        f"at{rating}": [{"skill": name.replace("_", " ")} for name in skills if skills[name] == rating]
        for rating in range(1, 6)
    }


def pyramid(*counts):
    """From the top down."""
    ratings = [len(counts) - place for place, number in enumerate(counts) for _ in range(number)]
    return rows(**dict(zip(SKILLS, ratings, strict=False)))


def writes_own_phases(actor):
    for number in range(2):
        actor.does("WritePhase", first=f"First {number}", second=f"Second {number}")


def assert_whole(figure, level):
    _, aspects, stunts, points, refresh = LEVELS[level]
    assert (figure.making, figure.waived) == (None, False)
    assert (len(figure.aspects), len(figure.stunts), figure.fate) == (aspects, stunts, refresh)
    assert sum(figure.skills.values()) == points
    assert budget.breaches(cast.as_hero(figure), CONTENT.built_in) == []


@pytest.mark.rule("LOA-044", "LOA-062", "LOA-G08")
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("build", BUILDS)
def test_the_one_click_character_is_legal_for_every_build(build, level):
    table = Table("open", 1)
    by_chance(table.players[0], "NewHero", build + level, name="Ann", build=build, level=level)
    assert_whole(table["Ann"].figure, level)
    assert set(CONTENT.built_in.of("build")[build].skills) <= table["Ann"].skills.keys()


@pytest.mark.rule("LOA-044", "LOA-060")
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("race", RACES)
def test_the_one_click_character_is_legal_for_every_race(race, level):
    table = Table("open", 1, kits=False)
    by_chance(table.players[0], "NewHero", race + level, name="Ann", race=race, level=level)
    assert_whole(table["Ann"].figure, level)
    assert table["Ann"].race.name == race


@pytest.mark.rule("LOA-062")
def test_filling_in_the_rest_keeps_what_was_chosen():
    (ann,) = making("Ann", build="Thief")
    ann.does("WritePhase", first="Born in a Ditch")
    ann.does("AddStunt", stunt="Linguist")
    by_chance(ann, "FillTheRest", 1)
    assert_whole(ann.figure, "Great")
    assert "Born in a Ditch" in ann.texts
    assert held(ann)[0] == "Linguist"


@pytest.mark.rule("LOA-044", "LOA-047")
@pytest.mark.parametrize("level", LEVELS)
def test_each_phase_has_a_summary_and_two_aspects(level):
    (ann,) = making("Ann", level=level)
    while "WritePhase" in ann.asked:
        number = len(ann.phases)
        ann.does("WritePhase", summary=f"Tale {number}", first=f"One {number}", second=f"Two {number}")
    assert (len(ann.phases), len(ann.aspects)) == LEVELS[level][:2]
    assert [each.title for each in ann.phases[:2]] == ["Early days", "First legend"]
    assert ann.phases[2].summary == "Tale 2"
    assert "AddAspect" not in ann.asked + ann.offered


@pytest.mark.rule("LOA-047")
def test_aspects_can_be_left_until_after_the_phases():
    (ann,) = making("Ann", level="Good")
    for _ in range(3):
        ann.does("WritePhase", first="", second="")
    assert (ann.texts, ann.asked) == ([], ["AddAspect"])
    ann.does("AddAspect", text="Late Bloomer")
    with refused("already"):
        ann.does("AddAspect", text="Late Bloomer")


@pytest.mark.rule("LOA-045", "LOA-046", "LOA-X02")
@pytest.mark.parametrize("counts", [(1, 2, 3, 4), (2, 4, 6), (1, 5, 7)])
def test_the_books_pyramids_cost_twenty_points(counts):
    (ann,) = making("Ann")
    ann.does("ChooseSkills", **pyramid(*counts))
    assert (sum(ann.skills.values()), budget.peak(ann.skills)) == (20, len(counts))


@pytest.mark.rule("LOA-046")
@pytest.mark.parametrize("counts", [(2, 2), (1, 1, 3), (1, 0, 4), (1, 2, 2)])
def test_each_level_needs_more_skills_beneath_it(counts):
    (ann,) = making("Ann")
    with refused("The pyramid has"):
        ann.does("ChooseSkills", **pyramid(*counts))


@pytest.mark.rule("LOA-045", "LOA-G08")
def test_a_good_character_has_fifteen_points_and_not_twenty():
    (ann,) = making("Ann", level="Good")
    with refused("costs 16 points, and a Good character has 15"):
        ann.does("ChooseSkills", **pyramid(1, 3, 7))
    ann.does("ChooseSkills", **pyramid(1, 3, 6))


@pytest.mark.rule("LOA-048")
@pytest.mark.parametrize("seed", range(3))
def test_nobody_is_dealt_their_own_legend_or_the_same_one_twice(seed):
    ann, *_ = table = making("Ann", "Bob", "Cat", "Dan", level="Superb")
    writes_own_phases(ann)
    by_chance(ann, "DealLegends", seed)
    dealt = {each.label: each.making.guest_in for each in table}
    for name, hosts in dealt.items():
        assert sorted([name, *hosts]) == ["Ann", "Bob", "Cat", "Dan"]
    assert all(len(set(phase)) == 4 for phase in zip(*dealt.values(), strict=True))
    ann.does("WritePhase")
    assert ann.phases[2].guest_in == dealt["Ann"][0]


@pytest.mark.rule("LOA-049")
def test_a_latecomer_joins_two_legends_and_volunteers_gain_nothing():
    table = scene(hero("Ann"), hero("Bob"), hero("Cat"))
    table.players[0].does("NewHero", name="Dan", way="phases", level="Superb")
    dan = table["Dan"]
    dan.does("WritePhase")
    dan.does("WritePhase", summary="A heist.", volunteers=["Bob"])
    dan.does("DealLegends", d6(2), d6(2), d6(1))
    assert dan.making.guest_in == ["Bob", "Cat"]
    assert (dan.phases[1].summary, table["Bob"].texts) == ("A heist. With Bob.", [])


@pytest.mark.rule("LOA-050")
def test_a_character_made_on_the_fly_starts_blank_and_can_play():
    (ann,) = making("Ann", way="fly")
    assert (ann.skills, ann.fate, ann.boxes(), ann.boxes("Composure")) == ({}, 0, 5, 5)
    assert "Attempt" in ann.offered


@pytest.mark.rule("LOA-050")
def test_on_the_fly_aspects_follow_skills_and_stunts_follow_aspects():
    (ann,) = making("Ann", way="fly")
    ann.does("AddAspect", text="A Good One")
    assert "AddStunt" not in ann.offered
    ann.does("AddAspect", text="A Bad One")
    ann.does("AddStunt", stunt="Linguist")
    for skill in SKILLS[:6]:
        assert not {"AddAspect", "AddStunt"} & set(ann.offered)
        ann.does("AddSkill", skill=skill)
    assert "AddAspect" in ann.offered


@pytest.mark.rule("LOA-050")
def test_on_the_fly_each_aspect_or_stunt_earns_a_fate_point_up_to_five():
    (ann,) = making("Ann", way="fly")
    for skill in SKILLS[:8]:
        ann.does("AddSkill", skill=skill)
    earned = []
    for number in range(4):
        ann.does("AddAspect", text=f"Aspect {number}")
        earned.append(ann.fate)
    for stunt in ("Linguist", "Walking Library"):
        ann.does("AddStunt", stunt=stunt)
        earned.append(ann.fate)
    assert earned == [1, 2, 3, 4, 5, 5]


@pytest.mark.rule("LOA-050", "LOA-046")
def test_on_the_fly_skills_must_fit_a_pyramid_of_twenty_points():
    (ann,) = making("Ann", way="fly")
    ann.does("AddSkill", skill="Pilot", rating="Great (+4)")
    with refused("would cost 30 points, and there are 20"):
        ann.does("AddSkill", skill="Art", rating="Great (+4)")


@pytest.mark.rule("LOA-051")
def test_a_stunt_is_offered_once_its_prerequisite_is_held():
    (ann,) = making("Ann")
    assert "Poison Words" not in ann.options("AddStunt", "stunt")
    ann.does("AddStunt", stunt="Razor Tongue")
    assert "Razor Tongue" not in ann.options("AddStunt", "stunt")
    ann.does("AddStunt", stunt="Poison Words")
    with refused("Poison Words depends on Razor Tongue"):
        ann.does("TakeBack", what="Stunt: Razor Tongue")


@pytest.mark.rule("LOA-051")
def test_some_stunts_can_be_taken_again():
    (ann,) = making("Ann")
    ann.does("AddStunt", stunt="Scholar", choice="dragons")
    ann.does("AddStunt", stunt="Scholar", choice="law")
    assert [each.choice for each in ann.stunts] == ["dragons", "law"]


@pytest.mark.rule("LOA-051")
@pytest.mark.parametrize(("ruling", "is_ready"), [("Accept", True), ("Decline", False)])
def test_a_stunt_of_an_untaken_skill_needs_the_story_tellers_leave(ruling, is_ready):
    (ann,) = table = making("Ann")
    ann.does("AddStunt", stunt="Linguist")
    ann.does("Finish")
    table.referee.does(ruling)
    assert (ann.making is None, ann.waived) == (is_ready, is_ready)


@pytest.mark.rule("LOA-052", "LOA-G09")
@pytest.mark.parametrize(("rating", "boxes"), list(enumerate([5, 5, 6, 6, 7, 7, 8, 8, 9, 9], -1)))
def test_endurance_and_resolve_add_boxes(rating, boxes):
    ann, bob = scene(hero(Endurance=rating), hero("Bob", Resolve=rating))
    assert (ann.boxes(), ann.boxes("Composure")) == (boxes, 5)
    assert (bob.boxes(), bob.boxes("Composure")) == (5, boxes)


@pytest.mark.rule("LOA-X05", "LOA-068")
def test_a_finished_great_character_has_its_boxes_six_fate_points_and_a_pack():
    (ann,) = making("Ann")
    ann.does("ChooseSkills", **rows(Academics=2, Art=1, Endurance=1))
    for stunt in ("Linguist", "Walking Library", "Razor Tongue", "Poison Words"):
        ann.does("AddStunt", stunt=stunt)
    assert "AddStunt" not in ann.asked + ann.offered
    ann.does("Finish")
    assert (ann.boxes(), ann.boxes("Composure"), ann.fate, owned(ann)) == (6, 5, 6, PACK)


def lifepath(**throws):
    """The first or middle row of every table but those named."""
    tables = {table.name: table for table in LIFEPATH.tables}

    def script(name):
        table = tables[name]
        throw = throws.get(name.replace(" ", "_"), int(table.dice == "d6"))
        yield d6(throw) if table.dice == "d6" else throw
        for following in [*next(row for row in table.rows if throw <= row.upto).then, *table.then]:
            yield from script(following)

    return [throw for name in LIFEPATH.start for throw in script(name)]


@pytest.mark.rule("LOA-053", "LOA-G31")
@pytest.mark.parametrize(
    ("throw", "funds", "skill"),
    [
        (-5, 1, "Artificer"),
        (-4, 2, "Academics"),
        (-1, 2, "Melee Weapons"),
        (2, 3, "Burglary"),
        (4, 5, "Survival"),
    ],
)
def test_a_family_gives_funds_and_an_average_skill(throw, funds, skill):
    (ann,) = making("Ann")
    ann.does("RollLifepath", *lifepath(Family_standing=throw, Family_skill=throw))
    assert (ann.family_funds, ann.skills) == (funds, {skill: 1})
    assert "RollLifepath" not in ann.offered


@pytest.mark.rule("LOA-053", "LOA-190")
def test_a_family_of_sorcerers_teaches_a_power():
    (ann,) = making("Ann")
    ann.does("RollLifepath", *lifepath(Family_skill=5))
    ann.does("FamilyPower", power="Glamour")
    assert (ann.skills, [each.kind for each in ann.aspects]) == ({"Glamour": 1}, ["power"])


@pytest.mark.rule("LOA-053")
def test_family_funds_can_be_used_once_a_month():
    (ann,) = table = making("Ann")
    ann.does("RollLifepath", *lifepath(Family_standing=3))
    ann.does("Finish")
    go(ann, "Buy", 0, item="Crossbow", funds="family")
    assert ("Crossbow" in owned(ann), table.roll.actor.total) == (True, 4)
    table.referee.does("PassTime", time="a few weeks")
    assert not any("family" in each for each in ann.options("Buy", "funds"))
    table.referee.does("PassTime", time="a few weeks")
    assert any("family" in each for each in ann.options("Buy", "funds"))


@pytest.mark.rule("LOA-060")
def test_a_racial_aspect_opens_stunts_that_take_the_usual_slots():
    table = Table("open", 2)
    table.players[0].does("NewHero", name="Ann", way="phases")
    table.players[1].does("NewHero", name="Bob", way="phases", race="Dwarf")
    ann, bob = table
    assert (ann.race, [each.kind for each in bob.aspects]) == (None, ["racial"])
    racial = set(bob.options("AddStunt", "stunt")) - set(ann.options("AddStunt", "stunt"))
    racial = {name for name in racial if CONTENT.built_in.of("stunt")[name].origin != "ability"}
    assert {CONTENT.built_in.of("stunt")[name].group for name in racial} == {"Dwarf"}
    bob.does("AddStunt", stunt=min(racial))
    bob.does("Finish")
    assert bob.fate == 9


@pytest.mark.rule("LOA-061")
def test_a_dragon_may_be_scale_three():
    (ann,) = making("Ann", race="Dragon", scale=3)
    ann.does("Finish")
    assert (ann.scale, ann.making) == (3, None)


@pytest.mark.rule("LOA-062")
def test_an_occupation_is_optional_and_its_aspect_only_opens_stunts():
    (ann,) = making("Ann")
    assert (ann.occupation, "Military Training" in ann.options("AddStunt", "stunt")) == ("", False)
    ann.does("WritePhase", first="Old Soldier", first_kind="occupation")
    assert "Military Training" in ann.options("AddStunt", "stunt")
    assert (ann.skills, ann.stunts, ann.gear) == ({}, [], [])


@pytest.mark.rule("LOA-064")
def test_the_story_teller_allows_a_skill_a_stunt_or_a_race_of_ones_own():
    (ann,) = table = making("Ann")
    for entry in (
        file_with(skill=[{"name": "Guns"}]),
        file_with(stunt=[{"name": "Whistler", "origin": "general", "effects": [{"amount": 1}]}]),
        file_with(race=[{"name": "Troll"}]),
    ):
        ann.does("Propose", entry=entry)
        table.referee.does("Accept")
    ann.does("ChooseSkills", **rows(Guns=1))
    ann.does("AddStunt", stunt="Whistler")
    assert (ann.skills, held(ann)) == ({"Guns": 1}, ["Whistler"])
    assert "Troll" in ann.options("NewHero", "race")


@pytest.mark.rule("LOA-064")
def test_a_stunt_that_is_refused_cannot_be_taken():
    (ann,) = table = making("Ann")
    ann.does("Propose", entry=file_with(stunt=[{"name": "Whistler"}]))
    table.referee.does("Decline")
    assert "Whistler" not in ann.options("AddStunt", "stunt")


def shopping(*names, **how):
    """Each has Average Resources and four aspects."""
    table = making(*names, **how)
    for each in table:
        writes_own_phases(each)
        each.does("ChooseSkills", **rows(Resources=1, Art=1))
    return table


@pytest.mark.rule("LOA-065")
def test_there_is_one_item_for_each_aspect_and_stunt():
    (ann,) = shopping("Ann")
    for item in ("Club", "Dagger", "Staff", "Sling"):
        ann.does("ChooseGear", item=item)
    assert "ChooseGear" not in ann.offered
    ann.does("AddStunt", stunt="Razor Tongue")
    ann.does("ChooseGear", item="Flask")
    assert owned(ann) == ["Club", "Dagger", "Staff", "Sling", "Flask"]


@pytest.mark.rule("LOA-065", "LOA-G11")
def test_dearer_gear_is_rolled_for_without_fate_points_until_a_roll_fails():
    (ann,) = table = shopping("Ann")
    table.referee.amends(ann, fate=3)
    ann.does("ChooseGear", +1, item="Short Sword")
    ann.does("ChooseGear", 0, item="Flail")
    assert not {"Spend", "Invoke"} & set(ann.asked + ann.offered)
    with refused("After one failed roll"):
        ann.does("ChooseGear", item="Spear")
    ann.does("ChooseGear", item="Club")
    assert owned(ann) == ["Short Sword", "Club"]


@pytest.mark.rule("LOA-G11")
@pytest.mark.parametrize(("kits", "throws", "gear"), [(True, [], ["Long Bow"]), (False, [0], [])])
def test_the_table_may_grant_a_builds_kit(kits, throws, gear):
    (ann,) = shopping("Ann", build="Archer", rules={"kits": kits})
    go(ann, "ChooseGear", *throws, item="Long Bow")
    assert owned(ann) == gear


@pytest.mark.rule("LOA-066", "LOA-067", "LOA-X08")
def test_each_pick_that_a_friend_gives_up_adds_one():
    ann, bob = table = shopping("Ann", "Bob")
    ann.does("WritePhase", first="Captain of the Guard", first_kind="occupation")
    ann.does("AddStunt", stunt="Access to Restricted Equipment")
    bob.does("GivePicks", to=ann, picks=2)
    go(ann, "ChooseGear", +2, item="War Horse")
    assert (table.roll.actor.total, owned(ann)) == (5, ["War Horse"])
    assert "2 picks" in bob.prompt("ChooseGear")["help"]
    go(ann, "ChooseGear", 0, item="Spear")
    assert table.roll.actor.total == 1


@pytest.mark.rule("LOA-067")
@pytest.mark.parametrize(("ruling", "throws", "gear"), [("Accept", [2], ["Long Sword"]), ("Decline", [], [])])
def test_restricted_starting_gear_needs_the_stunt_or_leave(ruling, throws, gear):
    (ann,) = table = shopping("Ann")
    ann.does("ChooseGear", item="Long Sword")
    go(table.referee, ruling, *throws)
    assert owned(ann) == gear
