"""Extras, minions and companions."""

import pytest

from tests.games.anglerre.errands import go, held, took, totals, tries
from tests.games.anglerre.table import fight, foe, hero, minions, scene
from tests.games.refereed import refused


def patron(*advances, ally=None, **more):
    """Ann, with Pip, whom the story has given her."""
    return hero(allies=[{"name": "Pip", "advances": list(advances)} | (ally or {})], **{"fate": 0} | more)


def designs(actor, *advances, name="Pip", **more):
    actor.does("DesignAlly", name=name, advances=[{"advance": each} for each in advances], **more)
    return actor.table[name] if name in [each.label for each in actor.table] else None


def leader(*stunts, **more):
    (ann,) = scene(hero(stunts=stunts, **{"Leadership": 5} | more))
    return ann


@pytest.mark.rule("LOA-145")
@pytest.mark.parametrize(
    ("target", "boxes", "has_consequences"),
    [(foe(), 5, True), (foe(tier="extra", physical=2), 2, True), (minions(count=1, quality=3), 3, False)],
)
def test_named_foes_and_extras_take_consequences_and_minions_do_not(target, boxes, has_consequences):
    ann, other = fight(hero(fate=0, Fists=4, Alertness=4), target)
    go(ann, "Attack", 0, 0, means="Fists")
    assert (other.boxes(), "TakeHit" in other.asked) == (boxes, has_consequences)


@pytest.mark.rule("LOA-146")
@pytest.mark.parametrize("quality", [1, 2, 3])
@pytest.mark.parametrize(("means", "is_in_scope"), [("Fists", True), ("Threats", False)])
def test_a_minions_quality_is_its_boxes_and_its_skill_in_one_kind_of_conflict(quality, means, is_in_scope):
    ann, thugs = table = fight(hero(fate=0, Alertness=4), minions(count=1, quality=quality))
    go(ann, "Attack", -1, 0, means=means)
    assert (thugs.boxes(), table.roll.other.total) == (quality, quality * is_in_scope)


@pytest.mark.rule("LOA-147")
@pytest.mark.parametrize(
    ("count", "bonus"), [(1, 0), (2, 1), (3, 1), (4, 2), (6, 2), (7, 3), (9, 3), (10, 4), (20, 4)]
)
def test_a_group_rolls_once_with_a_bonus_for_its_size(count, bonus):
    _, thugs = table = fight(hero(fate=0), minions(count=count))
    go(thugs, "Attack", 0, 0, means="Fists")
    assert table.roll.actor.total == 1 + bonus


@pytest.mark.rule("LOA-147", "LOA-148", "LOA-G27")
def test_stress_spills_from_minion_to_minion_and_the_bonus_shrinks():
    ann, thugs = table = fight(hero(fate=0, Alertness=3, Fists=5), minions(count=5, quality=2))
    go(ann, "Attack", +4, 0, means="Fists")
    assert (totals(table), thugs.number, thugs.marked()) == ((9, 4), 3, 1)
    go(thugs, "Attack", 0, 0, means="Fists")
    assert table.roll.actor.total == 3


@pytest.mark.rule("LOA-148")
def test_one_group_for_each_hero_is_suggested():
    assert "One group for each hero" in scene(hero()).referee.field("AddFoes", "number")["help"]


def led(count=3, quality=1, **boss):
    """The boss is up, and has attached the thugs."""
    table = fight(hero(fate=0), foe("Boss", Alertness=5, **boss), minions(count=count, quality=quality))
    table["Boss"].does("Attach")
    return table


@pytest.mark.rule("LOA-149")
def test_a_leader_counts_in_the_group_and_attached_minions_do_not_act():
    _, boss, _ = table = led(Fists=2)
    go(boss, "Attack", -4, +1, means="Fists")
    assert (table.roll.actor.total, table.up) == (2 + 2 - 4, "Ann")


@pytest.mark.rule("LOA-149")
@pytest.mark.parametrize(("throw", "left", "stress"), [(+4, 1, 0), (+5, 0, 0)])
def test_attached_minions_take_the_damage_first(throw, left, stress):
    ann, boss, thugs = led()
    go(boss, "Attack", -3, 0, means="Fists")
    go(ann, "Attack", throw, 0, means="Fists")
    assert (thugs.number, boss.marked()) == (left, stress)


@pytest.mark.rule("LOA-149")
def test_leaving_a_group_is_free():
    _, boss, thugs = table = led()
    boss.does("Detach")
    assert (thugs.attached_to, table.up) == ("", "Boss")


@pytest.mark.rule("LOA-149")
def test_moving_away_detaches():
    _, boss, thugs = table = led()
    go(boss, "Sprint", 0, to="Near")
    assert (thugs.attached_to, thugs.place, table.up) == ("", "Here", "Thugs")


@pytest.mark.rule("LOA-150", "LOA-X16")
@pytest.mark.parametrize(("leadership", "effort"), [(4, 5), (3, 4), (2, 3)])
def test_commanded_minions_roll_modified_by_leadership(leadership, effort):
    ann, boss, _ = table = led(quality=3, Leadership=leadership)
    go(boss, "Command", 0, +5)
    assert (table.roll.actor.label, table.roll.actor.total) == ("Thugs", effort)
    if "TakeHit" in ann.asked:
        go(ann, "TakeHit")
    assert table.up == "Ann"


@pytest.mark.rule("LOA-151")
def test_a_companion_starts_average_with_one_scope():
    _, pip = scene(patron())
    assert (pip.quality, pip.scopes, list(pip.skills.values()), pip.boxes()) == (1, ["physical"], [1], 2)


@pytest.mark.rule("LOA-151")
@pytest.mark.parametrize(
    ("own", "ally", "effort"),
    [
        (3, {"skills": ["Fists"]}, 4),
        (0, {"skills": ["Fists"]}, 3),
        (3, {"skills": ["Might", "Stealth"]}, 3),
        (0, {"skills": ["Fists"], "scopes": ["social"]}, 0),
    ],
)
def test_an_attached_companion_adds_one_in_its_skills_and_lends_a_higher_rating(own, ally, effort):
    ann, *_ = table = fight(patron("Quality", ally=ally, Fists=own, Alertness=1), foe())
    go(ann, "Attack", 0, 0, means="Fists")
    assert table.roll.actor.total == effort


@pytest.mark.rule("LOA-151")
def test_only_one_companion_attaches():
    ann, pip, tom = scene(hero(allies=[{"name": "Pip"}, {"name": "Tom"}]))
    assert (pip.attached_to, tom.attached_to, "Attach" in ann.offered) == (ann.id, "", False)


@pytest.mark.rule("LOA-152", "LOA-157", "LOA-X25")
@pytest.mark.parametrize(
    ("quality", "skilled", "ratings", "boxes"),
    [(2, 0, [2, 1], 3), (3, 0, [3, 2, 1], 4), (3, 1, [3, 2, 2, 1, 1], 4), (3, 2, [3, 2, 2, 1, 1, 1], 4)],
)
def test_a_companion_has_columns_of_skills_and_a_box_more_than_its_quality(quality, skilled, ratings, boxes):
    skills = ["Art", "Drive", "Fists", "Might", "Pilot", "Science"][: len(ratings)]
    _, pip = scene(patron(*["Quality"] * (quality - 1), *["Skilled"] * skilled, ally={"skills": skills}))
    assert (pip.skills, pip.boxes()) == (dict(zip(skills, ratings, strict=True)), boxes)


@pytest.mark.rule("LOA-G27")
def test_a_companion_gains_boxes_from_endurance():
    _, pip = scene(patron(ally={"skills": ["Endurance"]}))
    assert pip.boxes() == 3


def hit_for(stress, *advances):
    _, _, ogre = table = fight(patron(*advances, ally={"skills": ["Art"]}), foe(Alertness=2))
    go(ogre, "Attack", stress, 0, means="Fists")
    return table


@pytest.mark.rule("LOA-153")
def test_an_attached_companion_can_take_the_hit():
    ann, pip, _ = hit_for(1)
    go(ann, "TakeHit", ways=["Pip takes the hit"])
    go(pip, "TakeHit", ways=[])
    assert (ann.marked(), pip.marked()) == (0, 1)


@pytest.mark.rule("LOA-153")
def test_a_companion_can_be_lost_as_an_extra_consequence():
    ann, pip, _ = hit_for(5)
    go(ann, "TakeHit", ways=["Pip is lost instead"])
    assert (ann.marked(), ann.grades, bool(pip.out)) == (0, [], True)


@pytest.mark.rule("LOA-156", "LOA-G27")
@pytest.mark.parametrize(("advances", "room"), [(0, 1), (1, 2), (2, 3)])
def test_a_companion_has_one_consequence_and_one_more_for_each_advance(advances, room):
    ann, pip, _ = hit_for(5, *["Consequences"] * advances)
    go(ann, "TakeHit", ways=["Pip takes the hit"])
    grades = ["Extreme", "Severe", "Major", "Minor"]
    with refused("room for only"):
        pip.does("TakeHit", ways=grades[: room + 1])
    go(pip, "TakeHit", ways=grades[:room])
    assert len(pip.grades) == room


@pytest.mark.rule("LOA-154")
@pytest.mark.parametrize(("advances", "fate"), [([], 0), (["Independent"], 1)])
def test_acting_alone_costs_a_fate_point_unless_independent(advances, fate):
    ann, *_ = table = fight(patron(*advances, fate=1, Alertness=2), foe())
    ann.does("Detach")
    go(ann, "FullDefence")
    assert (ann.fate, table.up) == (fate, "Pip")


@pytest.mark.rule("LOA-154")
@pytest.mark.parametrize(
    ("advances", "pays", "fate", "up"),
    [([], False, 1, "Ogre"), ([], True, 0, "Tom"), (["Independent"], False, 1, "Tom")],
)
def test_a_second_companion_acts_only_if_paid_for_or_independent(advances, pays, fate, up):
    allies = [{"name": "Pip"}, {"name": "Tom", "advances": advances}]
    ann, _, tom, _ = table = fight(hero(allies=allies, fate=1, Alertness=2), foe())
    if pays:
        ann.does("Detach", follower=tom)
    go(ann, "FullDefence")
    assert (ann.fate, table.up) == (fate, up)


@pytest.mark.rule("LOA-154")
def test_a_companion_sent_off_for_a_fate_point_is_back_in_the_next_scene():
    ann, pip = table = scene(patron(fate=1))
    ann.does("Detach")
    table.referee.does("EndScene")
    assert pip.attached_to == ann.id
    with refused("Fate point"):
        ann.does("Detach")


@pytest.mark.rule("LOA-154")
def test_an_independent_companion_shares_its_patrons_fate_points_and_two_aspects():
    ann, pip = table = scene(patron("Independent", fate=2, aspects=["Bold", "Quick", "Kind"]))
    ann.does("Detach")
    pip.does("Attempt", task="A test", skill="Art")
    table.referee.does("Judge", 0)
    go(pip, "Invoke", aspect=next(each for each in pip.options("Invoke", "aspect") if "Bold" in each))
    assert (pip.texts, table.roll.actor.total, ann.fate) == (["Bold", "Quick"], 2, 1)


@pytest.mark.rule("LOA-155")
def test_a_stunt_gives_fixed_advances_and_so_many_free_ones():
    ann = leader("Lieutenant")
    with refused("has 2 advances, and its stunt gives 1"):
        designs(ann, "Quality", "Scope")
    pip = designs(ann, "Quality")
    assert (pip.quality, pip.is_independent, len(pip.skills)) == (3, True, 5)
    assert "DesignAlly" not in ann.offered


@pytest.mark.rule("LOA-155")
def test_the_stunt_again_adds_three_advances():
    ann = leader("Lieutenant", "Lieutenant")
    with refused("its stunt gives 4"):
        designs(ann, "Quality", "Scope", "Scope", "Skilled", "Skilled")
    assert designs(ann, "Quality", "Quality", "Scope", "Skilled").quality == 4


@pytest.mark.rule("LOA-155")
def test_the_stunt_again_may_be_a_new_ally_instead():
    ann = leader("Lieutenant", "Lieutenant")
    designs(ann, "Quality")
    designs(ann, "Scope", name="Tom")
    assert ([each.name for each in ann.allies], "DesignAlly" in ann.offered) == (["Pip", "Tom"], False)


@pytest.mark.rule("LOA-155")
def test_one_taking_cannot_be_both_a_new_ally_and_three_advances():
    ann = leader("Lieutenant", "Lieutenant")
    designs(ann, "Quality", "Quality", "Scope", "Skilled")
    with refused("Lieutenant"):
        designs(ann, name="Tom")


@pytest.mark.rule("LOA-156", "LOA-158", "LOA-159", "LOA-160", "LOA-161")
@pytest.mark.parametrize(
    ("stunt", "advances", "more", "fault"),
    [
        ("Contact", ["Quality"] * 3, {}, "no better than Good (+3)"),
        ("Minions", ["Quality"] * 2, {}, "no better than Fair (+2)"),
        ("Contact", ["Scope"] * 3, {}, "Scope only 2 times"),
        ("Contact", ["Consequences"] * 3, {}, "Consequences only 2 times"),
        ("Contact", ["Summonable"] * 2, {}, "Summonable only 1 time"),
        ("Contact", [], {"scopes": ["physical", "social"]}, "needs a Scope advance"),
        ("Contact", ["Variable Summons"], {}, "needs Summonable"),
        ("Contact", ["Stunt"] * 2, {}, "fewer stunts than its patron"),
        ("Contact", [], {"borrowed": [{"stunt": "Linguist"}]}, "needs a Stunt advance"),
        ("Contact", ["Stunt"], {"borrowed": [{"stunt": "Minions"}]}, "allies of its own"),
        ("Contact", [], {"texts": "One, Two, Three"}, "too many aspects"),
        ("Minions", ["Quality"], {"texts": "One, Two, Three"}, "too many aspects"),
    ],
)
def test_advances_have_limits(stunt, advances, more, fault):
    with refused(fault):
        designs(leader(stunt, "Linguist", Leadership=4), *advances, **more)


@pytest.mark.rule("LOA-156", "LOA-159", "LOA-161")
def test_a_companion_can_have_all_that_its_advances_allow():
    pip = designs(
        leader("Contact", "Linguist"),
        *("Quality", "Scope", "Stunt"),
        scopes=["social", "mental"],
        borrowed=[{"stunt": "Razor Tongue"}],
        texts="One, Two, Three, Four",
    )
    assert (pip.quality, pip.scopes, held(pip), len(pip.texts)) == (
        2,
        ["social", "mental"],
        ["Razor Tongue"],
        4,
    )


@pytest.mark.rule("LOA-159")
def test_communication_and_keeping_up_are_only_recorded():
    ann = leader("Contact")
    pip = designs(ann, "Communication", "Keeping Up")
    assert (ann.allies[0].advances, pip.quality, len(pip.skills)) == (["Communication", "Keeping Up"], 1, 1)


@pytest.mark.rule("LOA-G27")
def test_quality_that_a_stunt_grants_may_pass_the_cap():
    assert designs(leader("Lieutenant", Leadership=1)).quality == 2


@pytest.mark.rule("LOA-158")
@pytest.mark.parametrize(("more", "number"), [(0, 3), (1, 6), (2, 9)])
def test_strength_in_numbers_makes_three_minions_at_a_time(more, number):
    pip = designs(leader("Minions"), "Quality", *["Strength in Numbers"] * more)
    assert (pip.tier, pip.number, pip.boxes()) == ("minions", number, 2)


@pytest.mark.rule("LOA-160")
def test_a_summons_takes_a_minute_and_lasts_a_scene():
    (ann,) = table = scene(patron("Summonable"))
    ann.does("CallAlly")
    assert (took(table), len(list(table))) == ("a minute", 2)
    table.referee.does("EndScene")
    assert (len(list(table)), "CallAlly" in ann.offered) == (1, True)


@pytest.mark.rule("LOA-160")
def test_a_summons_in_one_exchange_costs_a_fate_point_and_goes_with_its_summoner():
    ann, ogre = table = fight(patron("Summonable", fate=1), foe())
    go(ann, "CallAlly")
    assert (ann.fate, table.up) == (0, ogre.label)
    table.referee.amends(ann, out=True)
    assert table["Pip"].out


@pytest.mark.rule("LOA-160")
def test_variable_summons_is_free_once_an_adventure():
    ann = leader("Contact", fate=2)
    left = []
    for advance in ("Quality", "Scope", "Skilled", None, "Quality"):
        if advance:
            designs(ann, "Summonable", "Variable Summons", advance)
        else:
            ann.table.referee.does("EndSession", ends_adventure=True, refreshes=False)
        left.append(ann.fate)
    assert (left, len(ann.allies)) == ([2, 2, 1, 1, 1], 1)


@pytest.mark.rule("LOA-X17")
def test_a_battlefield_veterans_shifts_are_a_pool_of_bonuses():
    ann, _ = table = fight(hero(stunts=["Battlefield Veteran"], Leadership=3, fate=1), foe())
    tries(ann, "Size up the fight", +2, odds="Stronger")
    assert (totals(table), table.state.fight.pools) == ((5, 2), {ann.id: 3})
