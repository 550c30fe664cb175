"""Manoeuvres: temporary aspects, numbers, disarming, pushing, flourishes and combos."""

import pytest

from tests.games.anglerre.moves import border, card, hits, waits
from tests.games.anglerre.table import fight, foe, hero, minions, scene
from tests.games.refereed import refused

rule = pytest.mark.rule


@rule("LOA-115", "LOA-G01")
@pytest.mark.parametrize(("throw", "texts"), [(0, []), (+1, ["Off Balance"])])
def test_a_manoeuvre_on_a_character_takes_a_shift_and_does_no_harm(throw, texts):
    ann, ogre = table = fight(hero(fate=0), foe())
    ann.does("Manoeuvre", throw, 0, text="Off Balance")
    assert (ogre.texts, ogre.marked(), table.up) == (texts, 0, "Ogre")


@rule("LOA-115")
@pytest.mark.parametrize(("answer", "texts", "fate"), [("BuyOff", [], 0), ("Pass", ["Pinned"], 1)])
def test_the_target_may_pay_a_fate_point_to_avoid_a_manoeuvre(answer, texts, fate):
    ann, ogre = fight(hero(fate=0), foe(fate=1))
    ann.does("Manoeuvre", +4, 0, text="Pinned")
    ogre.does("Pass")
    ogre.does(answer)
    assert (ogre.texts, ogre.fate, ann.fate) == (texts, fate, 0)


@rule("LOA-116")
@pytest.mark.parametrize(("throw", "texts"), [(+2, []), (+3, ["On Fire"])])
def test_a_manoeuvre_on_the_scene_meets_a_difficulty_that_the_story_teller_sets(throw, texts):
    ann, _ = table = fight(hero(fate=0), foe())
    ann.does("Manoeuvre", target="A test", text="On Fire")
    table.referee.does("Adjust", side="Difficulty", amount=2)
    table.referee.does("Pass", throw)
    assert [aspect.text for aspect in table.state.scene.aspects] == texts


@rule("LOA-116")
def test_the_story_teller_may_forbid_a_change_to_the_scene_or_allow_an_aspect_s_removal():
    ann, _ = table = fight(hero(fate=0), foe(), aspects=[{"text": "Foggy"}])
    ann.does("ClearAspect", aspect="Foggy")
    table.referee.does("Forbid")
    assert (table.up, len(table.state.scene.aspects)) == ("Ann", 1)
    ann.does("ClearAspect", aspect="Foggy")
    table.referee.does("Pass", +1)
    assert table.state.scene.aspects == []


def test_a_forbidden_action_gives_back_the_spin_and_the_move_that_went_with_it():
    ann, ogre = table = fight(hero(fate=0), foe(Alertness=1))
    ogre.does("Attack", -3, 0)
    ann.does("Manoeuvre", target="A test", move="Near")
    table.referee.does("Forbid")
    assert ann.place == "Here"
    ann.does("Attack", -2, 0, means="Fists")
    assert table.roll.actor.total == -1


@rule("LOA-117", "LOA-012")
@pytest.mark.parametrize(
    ("throw", "by_ruling", "stays"), [(2, False, False), (3, False, True), (1, True, True)]
)
def test_an_aspect_goes_after_one_tag_unless_spin_or_a_ruling_makes_it_sticky(throw, by_ruling, stays):
    ann, ogre = table = fight(hero(fate=0), foe())
    ann.does("Manoeuvre", throw, 0, text="Pinned")
    if by_ruling:
        table.referee.does("ChangeAspect", change="sticky")
    waits(ogre)
    ann.does("Attack", -3, 0)
    ann.does("Invoke")
    table.settles()
    assert (table.roll.actor.total, ogre.texts) == (-1, ["Pinned"] * stays)


@rule("LOA-117")
@pytest.mark.parametrize("how", ["a manoeuvre", "circumstances", "the scene's end"])
def test_a_temporary_aspect_can_be_removed(how):
    ann, ogre = table = fight(hero(fate=0), foe())
    ann.does("Manoeuvre", +3, 0, text="Pinned")
    assert ogre.texts == ["Pinned"]
    if how == "a manoeuvre":
        ogre.does("ClearAspect", +1)
    elif how == "circumstances":
        table.referee.does("ChangeAspect", change="remove")
    else:
        table.referee.does("EndConflict")
        table.referee.does("EndScene")
    assert ogre.texts == []


@rule("LOA-123")
@pytest.mark.parametrize(
    ("text", "skill"), [("Blinded", "Melee Weapons"), ("Marked", "Fists"), ("Pinned", "Might")]
)
def test_blinding_marking_and_an_indirect_attack_are_suggested_and_place_aspects(text, skill):
    ann, ogre = fight(hero(fate=0), foe())
    assert text in ann.field("Manoeuvre", "text")["suggestions"]
    ann.does("Manoeuvre", +1, 0, text=text, skill=skill)
    assert card(ogre, text).free == ann.id


@rule("LOA-123")
def test_an_indirect_attack_may_be_a_block_that_athletics_must_pass():
    ann, ogre = table = fight(hero(Might=2, fate=0), foe(Athletics=1))
    ann.does("SetBlock", aim="move", skill="Might", words="I topple the barrels.")
    table.referee.does("Pass", +1)
    ogre.does("Sprint", +2)
    assert (table.roll.actor.using, ogre.place) == ("Athletics", "Here")


# Numbers and size


def band(number, **more):
    return [hero(name, fate=0, **more) for name in ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"][:number]]


@rule("LOA-112")
def test_numbers_give_nothing_until_a_manoeuvre_and_then_only_while_they_last():
    ann, bo, ogre = table = fight(*band(2), foe())
    ann.does("Outnumber", +1, 0)
    assert table.roll.actor.total == 1
    ann.does("PassTag", to=bo)
    bo.does("Attack", -3, 0)
    assert table.roll.actor.total == -3
    bo.does("Invoke", aspect="Outnumbered")
    table.settles()
    waits(ogre)
    assert ogre.texts == ["Outnumbered"]
    ann.does("Sprint", 0, to="Near")
    assert ogre.texts == []


@rule("LOA-112", "LOA-113", "LOA-X23")
@pytest.mark.parametrize(
    ("number", "scale", "can"), [(1, 2, False), (2, 2, True), (3, 3, False), (4, 3, True), (6, 4, False)]
)
def test_outnumbering_a_larger_foe_takes_more_than_its_scale(number, scale, can):
    ann = fight(*band(number), foe(scale=scale))["Ann"]
    assert ("Outnumber" in ann.offered) == can
    with refused("Use Outnumber"):
        ann.does("Manoeuvre", text="Outnumbered")


@rule("LOA-112")
def test_a_leader_with_followers_is_not_outnumbered_by_fewer():
    ann, *_ = table = scene(*band(2), foe(), minions())
    table.referee.does("Attach")
    table.referee.does("Begin")
    assert (table.up, "Outnumber" in ann.offered) == ("Ann", False)


@rule("LOA-113")
def test_a_human_can_attack_only_what_is_within_two_scales():
    ann, *_ = fight(hero(), foe("Giant", scale=4), foe("Dragon", scale=5), foe("Flea", scale=0))
    says = {name: ann.foresees("Attack", target=name).says for name in ("Giant", "Dragon", "Flea")}
    assert [name for name in says if says[name].startswith("Fists")] == ["Giant", "Flea"]


@rule("LOA-G21")
@pytest.mark.parametrize(("foes", "defence"), [([foe()], 2), ([foe(), foe("Troll")], 3)])
def test_a_brawler_defends_better_when_outnumbered(foes, defence):
    ann, ogre, *_ = table = fight(hero(stunts=["Brawler"], Fists=2, fate=0), *foes)
    waits(ann)
    ogre.does("Attack", 0, 0)
    assert table.roll.other.total == defence


@rule("LOA-G21")
def test_a_tavern_regular_denies_minions_their_group_bonus():
    _, thugs = table = fight(hero(stunts=["Tavern Regular"], fate=0), minions(count=7))
    thugs.does("Attack", +1, 0)
    assert table.roll.shifts == 2


@rule("LOA-G21")
def test_a_tavern_regular_denies_foes_the_tag_on_outnumbered():
    ann, ogre, troll = table = fight(hero(stunts=["Tavern Regular"], fate=0), foe(), foe("Troll"))
    waits(ann)
    ogre.does("Outnumber", +1, 0)
    waits(troll, ann)
    ogre.does("Attack", +1, 0)
    ogre.does("Invoke", aspect="Outnumbered")
    assert table.roll.shifts == 1


# Disarming


def disarmed():
    ann, _ = table = fight(hero(fate=0), foe(Melee_Weapons=2, gear=["Club"]))
    ann.does("Disarm", +5, 0)
    return table


@rule("LOA-118")
def test_snatching_a_weapon_up_costs_one_and_the_shifts_of_the_disarm():
    _, ogre = table = disarmed()
    ogre.does("Attack", +1, 0, means="Club")
    assert (table.roll.actor.total, ogre.owns("Club").is_ready) == (2 + 1 - 4, True)


@rule("LOA-118")
def test_rearming_as_the_whole_action_costs_nothing_later():
    ann, ogre = table = disarmed()
    ogre.does("Ready", gear=["Club"])
    waits(ann)
    ogre.does("Attack", -3, 0, means="Club")
    assert table.roll.actor.total == -1


@rule("LOA-118", "LOA-100")
def test_the_disarmed_cannot_parry():
    ann, ogre = table = disarmed()
    waits(ogre)
    ann.does("Attack", -1, 0)
    assert table.roll.other.total == 0


# Flourishes


@rule("LOA-119")
def test_emptying_the_quiver_doubles_the_bonus_and_leaves_nothing_to_shoot():
    ann, ogre = fight(hero(gear=["Long Bow"], fate=0), foe(Endurance=3))
    hits(ann, ogre, 1, means="Long Bow", flourish="quiver")
    ogre.does("TakeHit", ways=[])
    waits(ogre)
    assert (ogre.marked(), ann.texts) == (5, ["Out of Ammunition"])
    assert not any("Long Bow" in each for each in ann.options("Attack", "means"))


@rule("LOA-120")
def test_a_smash_doubles_the_bonus_damages_the_weapon_and_breaks_it_the_second_time():
    ann, ogre = table = fight(hero(gear=["Club"], fate=0), foe())
    hits(ann, ogre, 0, means="Club", flourish="smash")
    ogre.does("TakeHit", ways=[])
    (damage,) = ann.aspects
    assert (ogre.marked(), damage.wound.grade, damage.wound.item, ann.grades) == (4, "Major", "Club", [])
    waits(ogre)
    ann.does("Attack", -1, 0, means="Club", flourish="smash")
    waits(ogre)
    assert table.up == "Ann"
    assert not any("Club" in each for each in ann.options("Attack", "means"))


@rule("LOA-119", "LOA-120")
@pytest.mark.parametrize(("means", "flourish"), [("Sling", "smash"), ("Club", "quiver"), ("Fists", "smash")])
def test_a_flourish_needs_its_kind_of_weapon(means, flourish):
    ann, _ = fight(hero(gear=["Sling", "Club"]), foe())
    with refused("weapon"):
        ann.does("Attack", means=means, flourish=flourish)


def test_an_improvised_weapon_deals_one_more():
    ann, _ = table = fight(hero(Melee_Weapons=1, fate=0), foe())
    ann.does("Attack", +2, 0, means="Improvised")
    assert (table.roll.shifts, table.roll.stress) == (2, 3)


# Pushing and throwing


def shoved(how, shifts, scale=2, value=0):
    ann, _ = table = fight(hero(Might=shifts, fate=0), foe(scale=scale), borders=[border(value)])
    ann.does("Shove", 0, 0, how=how, to="Beyond", skill="Might")
    return [actor.place for actor in table]


@rule("LOA-121", "LOA-G23")
@pytest.mark.parametrize(
    ("shifts", "value", "place"),
    [(2, 0, "Here"), (3, 0, "Near"), (4, 0, "Far"), (4, 2, "Here"), (5, 2, "Near")],
)
def test_a_push_moves_both_for_the_weight_and_one_a_zone_and_the_borders(shifts, value, place):
    assert shoved("push", shifts, value=value) == [place, place]


@rule("LOA-122", "LOA-G23")
@pytest.mark.parametrize(
    ("shifts", "place"), [(2, "Here"), (3, "Near"), (6, "Near"), (7, "Far"), (11, "Far"), (12, "Beyond")]
)
def test_a_throw_costs_one_and_the_weight_and_each_further_zone_one_more(shifts, place):
    assert shoved("throw", shifts) == ["Here", place]


@pytest.mark.parametrize(("shifts", "place"), [(4, "Here"), (5, "Near")])
def test_each_step_of_scale_adds_two_to_a_weight_factor(shifts, place):
    assert shoved("push", shifts, scale=3) == [place, place]


# Combos


def links(actor, shifts, skill, text, **how):
    """A manoeuvre against the usual difficulty, by one with no rating in the skill."""
    actor.does("Manoeuvre", target=actor, skill=skill, text=text, **how)
    actor.table.referee.does("Pass", shifts + 1 - actor.skills.get(skill, 0))
    actor.table.settles()


@rule("LOA-124", "LOA-X21", "LOA-012")
def test_the_finisher_of_a_group_combo_has_every_link_s_spin_and_free_tag():
    finisher = ["Group Combo", ("Weapon Specialist", "Brass Knuckles"), "Crippling Strike", "Great Blow"]
    ann, bo, cy, dragon = table = fight(
        hero(stunts=["Group Combo"], fate=0),
        hero("Bo", stunts=["Group Combo"], Might=5, fate=0),
        hero("Cy", stunts=finisher, Fists=3, gear=["Brass Knuckles"], fate=0),
        foe("Dragon", scale=5, Athletics=4),
    )
    links(ann, 3, "Athletics", "Tossed", partner=bo)
    with refused("Athletics has been used in this combo already."):
        bo.does("Manoeuvre", target=cy, skill="Athletics", partner=cy)
    links(bo, 6, "Might", "Shoved", partner=cy)
    cy.does("Attack", 0, 0)
    cy.does("Invoke", aspect="Tossed")
    cy.does("Invoke", aspect="Shoved")
    table.settles()
    assert (table.roll.actor.total, table.roll.shifts) == (10, 6)
    assert cy.field("HeroicSpin", "consequences")["max"] == 1
    cy.does("HeroicSpin")
    dragon.does("TakeHit", ways=[])
    assert (dragon.grades, dragon.marked()) == (["Minor"], 1 + 2)


@rule("LOA-124")
def test_all_in_a_group_combo_need_the_stunt():
    combo = {"stunts": ["Group Combo"]}
    ann, bo, *_ = fight(hero(**combo), hero("Bo"), hero("Cy", **combo), foe())
    assert ann.options("Manoeuvre", "partner") == ["Cy"]
    waits(ann)
    assert "partner" not in [field["name"] for field in bo.prompt("Manoeuvre")["fields"]]


@rule("LOA-125", "LOA-X22")
@pytest.mark.parametrize(("throws", "use", "total"), [([], "+2", 3 - 4), ([+2], "Reroll", 1 + 2)])
def test_a_solo_combo_is_a_manoeuvre_and_a_finisher_in_one_exchange_for_a_fate_point(throws, use, total):
    ann, _ = table = fight(hero(stunts=["Solo Combo"], fate=2), foe())
    links(ann, 4, "Athletics", "Diving", chains=True)
    assert "chains" not in [field["name"] for field in ann.prompt("Manoeuvre")["fields"]]
    ann.does("Attack", -4, 0)
    ann.does("Invoke", *throws, aspect="Diving", use=use)
    assert (table.roll.actor.total, ann.fate, table.state.fight.exchange) == (total, 1, 1)


@rule("LOA-125")
def test_an_advanced_solo_combo_costs_a_fate_point_for_each_manoeuvre():
    ann, _ = table = fight(hero(stunts=["Solo Combo", "Advanced Solo Combo"], Athletics=2, fate=2), foe())
    links(ann, 3, "Might", "Rock Aloft", chains=True)
    links(ann, 6, "Athletics", "Diving", chains=True)
    ann.does("Attack", 0, 0)
    ann.does("Invoke")
    ann.does("Invoke")
    assert (table.roll.actor.total, ann.fate, table.state.fight.exchange) == (7, 0, 1)
