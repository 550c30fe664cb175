"""Fate points, invoking and tagging, and finding or declaring aspects."""

import pytest

from tests.games.anglerre.moves import card, hits, tries, waits
from tests.games.anglerre.table import ROW, fight, foe, hero, minions, scene, secret
from tests.games.refereed import refused

rule = pytest.mark.rule
DARK = [{"text": "Dark"}]

# Fate points


@rule("LOA-019")
@pytest.mark.parametrize(("stunts", "fate"), [([], 10), (["Brawler", "Linguist", "Solo Combo"], 7)])
def test_play_starts_with_ten_fate_points_less_one_a_stunt(stunts, fate):
    assert scene(hero(stunts=stunts))["Ann"].fate == fate


@rule("LOA-020")
@pytest.mark.parametrize(
    ("prompt", "answer", "after"),
    [("EndSession", {}, 9), ("EndSession", {"refreshes": False}, 2), ("Refresh", {}, 9), ("EndScene", {}, 2)],
)
def test_a_refresh_comes_between_sessions_or_by_a_ruling_and_never_lowers(prompt, answer, after):
    ann, bo = table = scene(hero(stunts=["Brawler"], fate=2), hero("Bo", fate=12))
    table.referee.does(prompt, **answer)
    assert (ann.fate, bo.fate) == (after, 12)


@rule("LOA-021", "LOA-G03")
def test_any_number_of_fate_points_may_each_add_one():
    (ann,) = table = scene(hero(fate=11))
    tries(ann, 0)
    for _ in range(11):
        ann.does("Spend")
    assert (table.roll.actor.total, ann.fate) == (11, 0)


@rule("LOA-G03")
@pytest.mark.parametrize("most", [0, 2])
def test_a_table_may_cap_the_bare_bonus_or_do_without_it(most):
    (ann,) = scene(hero(aspects=["Bold"]), rules={"flat_bonus": most})
    tries(ann, 0)
    for _ in range(most):
        ann.does("Spend")
    assert "Invoke" in ann.asked
    assert "Spend" not in ann.asked + ann.offered


# Invoking


@rule("LOA-022")
def test_a_reroll_stands_though_it_is_worse_and_earlier_bonuses_still_count():
    (ann,) = table = scene(hero(aspects=["Bold", "Quick"], fate=3))
    assert "Invoke" not in ann.asked + ann.offered
    tries(ann, +1)
    ann.does("Invoke", aspect="Bold")
    assert (table.roll.actor.total, ann.fate) == (3, 2)
    ann.does("Invoke", -4, aspect="Quick", use="Reroll")
    assert (table.roll.actor.total, ann.fate) == (-2, 1)


@rule("LOA-023", "LOA-025", "LOA-X10")
def test_an_aspect_serves_once_a_roll_but_an_ally_s_may_be_tagged():
    ann, bo = table = scene(hero(aspects=["To the Rescue"], fate=5), hero("Bo", ["Save Me"], fate=0))
    tries(ann, -3)
    ann.does("Invoke", +1, aspect="To the Rescue", use="Reroll")
    assert ann.options("Invoke", "aspect") == ["Save Me (Bo)"]
    ann.does("Invoke", aspect="Save Me")
    table.settles()
    assert (table.roll.actor.total, ann.fate, bo.fate) == (3, 3, 0)
    tries(ann, 0)
    assert "To the Rescue (Ann)" in ann.options("Invoke", "aspect")


@rule("LOA-024")
def test_the_story_teller_has_the_last_word_and_a_veto_costs_nothing():
    (ann,) = table = scene(hero(aspects=["Crazy"], fate=1))
    tries(ann, -3)
    ann.does("Invoke", +4, use="Reroll", why="Only a fool would try.")
    assert (table.waiting_for, table.roll.is_open) == ([table.referee], True)
    table.referee.does("Veto", why="There is no risk in it.")
    assert (table.roll.actor.total, ann.fate) == (-3, 1)
    assert "Only a fool would try." in table.watcher.heard
    assert "There is no risk in it." in table.watcher.heard


@rule("LOA-025")
@pytest.mark.parametrize("text", ["Dark", "Muddy", "Clumsy", "Rotten"])
def test_an_aspect_of_the_scene_a_zone_a_foe_or_a_thing_costs_a_point_to_tag(text):
    cast = hero(fate=2), foe(aspects=["Clumsy"]), foe("Door", ["Rotten"], tier="thing")
    ann, *_ = table = scene(*cast, aspects=DARK, zones=[ROW[0] | {"aspects": [{"text": "Muddy"}]}])
    tries(ann, 0)
    ann.does("Invoke", aspect=text)
    assert (table.roll.actor.total, ann.fate) == (2, 1)


@rule("LOA-026")
def test_a_tagger_may_give_the_bonus_to_a_friend():
    ann, bo = table = scene(hero(fate=1), hero("Bo", fate=1), aspects=DARK)
    tries(ann, 0)
    bo.does("Assist", aspect="Dark")
    assert (table.roll.actor.total, ann.fate, bo.fate) == (2, 1, 0)
    assert "Invoke" not in ann.asked


@rule("LOA-026")
def test_a_friend_with_no_fate_points_can_be_helped_with_an_apt_aspect():
    ann, bo = table = scene(hero(fate=0), hero("Bo"), aspects=[{"text": "Dark", "helps": ["Stealth"]}])
    tries(ann, 0, "Stealth")
    bo.does("Assist")
    table.settles()
    assert (table.roll.succeeds, table.roll.is_open, bo.fate) == (True, False, 9)


def test_a_helper_is_not_troubled_with_every_roll_unless_they_ask_to_be():
    ann, bo = table = scene(hero(fate=0), hero("Bo"), aspects=DARK)
    tries(ann, 0)
    assert not table.roll.is_open
    bo.always_asks("rolls")
    tries(ann, 0)
    assert bo.asked == ["Pass", "Assist"]


def test_a_helper_who_lets_a_hit_stand_leaves_the_victim_to_take_it():
    ogre_first = foe(Alertness=1, Fists=0)
    ann, bo, ogre = fight(hero(fate=0), hero("Bo"), ogre_first, aspects=DARK)
    bo.always_asks("rolls")
    hits(ogre, ann, 2)
    bo.does("Pass")
    ann.does("TakeHit")
    assert ann.marked() == 2


def declares(actor, throw=0, text="Superstitious", holder="Ogre", **ruling):
    actor.does("Attempt", task="Declare a fact", holder=holder, words=text)
    actor.table.referee.does("Judge", throw, **ruling)
    actor.table.settles()


@rule("LOA-027", "LOA-023", "LOA-117")
def test_whoever_makes_an_aspect_tags_it_once_for_nothing():
    ann, bo, _ = table = scene(hero(fate=2), hero("Bo", fate=2), foe())
    declares(ann)
    for actor, fate in (bo, 1), (ann, 2), (ann, 1):
        tries(actor, 0)
        actor.does("Invoke", aspect="Superstitious")
        assert (table.roll.actor.total, actor.fate, "Invoke" in actor.asked) == (2, fate, False)
        table.settles()


@rule("LOA-027", "LOA-132")
def test_a_free_tag_ends_with_the_scene():
    ann, ogre = table = fight(hero(fate=0), foe())
    hits(ann, ogre, 1)
    ogre.does("TakeHit", ways=["Major"], words="Lame")
    table.referee.does("EndConflict")
    table.referee.does("EndScene")
    tries(ann, 0)
    assert (ogre.texts, ann.asked) == (["Lame"], [])


@rule("LOA-024", "LOA-027")
def test_a_vetoed_free_tag_is_given_back():
    ann, ogre = table = scene(hero(fate=0), foe())
    declares(ann)
    tries(ann, 0)
    ann.does("Invoke")
    table.referee.does("Veto")
    assert (card(ogre, "Superstitious").free, ann.fate, table.roll.actor.total) == (ann.id, 0, 0)


@rule("LOA-028")
def test_a_free_tag_may_be_handed_to_an_ally():
    ann, bo, _ = table = scene(hero(fate=0), hero("Bo", fate=0), foe())
    declares(ann)
    ann.does("PassTag", to=bo)
    tries(ann, +3)
    assert not table.roll.is_open
    tries(bo, 0)
    bo.does("Invoke", aspect="Superstitious")
    assert table.roll.actor.total == 2


@rule("LOA-029")
def test_a_point_paid_to_tag_a_foe_is_theirs_when_the_exchange_ends():
    ann, ogre = table = fight(hero(fate=1), foe(aspects=["Clumsy"]))
    ann.does("Attack", -3, 0)
    ann.does("Invoke", aspect="Clumsy")
    table.settles()
    assert (table.up, ann.fate, ogre.fate) == ("Ogre", 0, 0)
    waits(ogre)
    assert ogre.fate == 1


@rule("LOA-029")
def test_a_free_tag_pays_its_victim_nothing():
    ann, ogre = table = fight(hero(fate=0), foe())
    declares(ann)
    ann.does("Attack", -3, 0)
    ann.does("Invoke")
    table.settles()
    waits(ogre)
    assert (table.state.fight.exchange, ogre.fate) == (2, 0)


@rule("LOA-029")
def test_a_hero_who_is_tagged_by_a_rival_hero_is_paid():
    ann, bo = table = scene(hero(fate=1), hero("Bo", ["Vain"], fate=0))
    ann.does("Attempt", task="A contest", figure=bo)
    table.referee.does("Judge", -1, 0)
    ann.does("Invoke", aspect="Vain")
    table.settles()
    assert (ann.fate, bo.fate) == (0, 1)


@rule("LOA-G07")
def test_a_point_paid_to_tag_minions_is_gone():
    ann, thugs = table = fight(hero(Alertness=3, fate=1), minions(aspects=["Drunk"]))
    ann.does("Attack", -1, 0)
    ann.does("Invoke", aspect="Drunk")
    table.settles()
    waits(thugs)
    assert (table.state.fight.exchange, ann.fate, thugs.fate) == (2, 0, 0)
    assert "gets the Fate point" not in ann.heard


@rule("LOA-G07")
def test_a_named_foe_spends_only_the_points_on_its_own_sheet():
    ann, ogre, troll = fight(hero(fate=0), foe(aspects=["Huge"], fate=1), foe("Troll", ["Warty"], fate=0))
    hits(ann, ogre, 3)
    ogre.does("Invoke", aspect="Huge")
    assert (ogre.fate, troll.fate, ogre.asked) == (0, 0, ["TakeHit", "Concede"])


@rule("LOA-030")
@pytest.mark.parametrize("because", [{}, {"aspect": "Guild Member"}])
@pytest.mark.parametrize(("ruling", "fate", "facts"), [("Accept", 0, ["I know her."]), ("Decline", 1, [])])
def test_a_fate_point_buys_a_fact_unless_it_is_vetoed(because, ruling, fate, facts):
    (ann,) = table = scene(hero(aspects=["Guild Member"], fate=1))
    ann.does("Declare", fact="I know her.", **because)
    table.referee.does(ruling)
    assert (ann.fate, table.state.facts) == (fate, facts)


@rule("LOA-030")
def test_no_fact_can_be_bought_without_a_fate_point():
    with refused("That costs 1 Fate point, and Ann has 0."):
        scene(hero(fate=0))["Ann"].does("Declare")


@rule("LOA-032")
@pytest.mark.parametrize(("all_scene", "later"), [(False, 1), (True, 4)])
def test_a_scene_aspect_may_swap_a_skill_for_a_roll_or_the_scene(all_scene, later):
    (ann,) = table = scene(hero(aspects=["Dashing"], Rapport=1, Intimidation=4, fate=1), aspects=DARK)
    tries(ann, 0, "Rapport")
    with refused("Only an aspect of the scene or a zone"):
        ann.does("Invoke", aspect="Dashing", use="Another skill", skill="Intimidation")
    ann.does("Invoke", aspect="Dark", use="Another skill", skill="Intimidation")
    assert (table.roll.actor.total, ann.fate) == (4, 0)
    if all_scene:
        table.referee.does("KeepSwap")
    table.settles()
    tries(ann, 0, "Rapport")
    assert table.roll.actor.total == later
    table.referee.does("EndScene")
    tries(ann, 0, "Rapport")
    assert table.roll.actor.total == 1


# Guessing


@rule("LOA-034")
def test_a_guess_that_is_near_enough_reveals_the_aspect_and_tags_it():
    (ann,) = table = scene(hero(fate=2), aspects=[secret("Shadowed Corners")])
    tries(ann, 0)
    ann.does("Guess", holder="A test", text="Darkness")
    table.referee.does("JudgeGuess", verdict="Near enough")
    assert (table.roll.actor.total, ann.fate) == (2, 1)
    assert "Shadowed Corners" in table.watcher.heard


@rule("LOA-034")
@pytest.mark.parametrize(("verdict", "fate"), [("harmless", 2), ("telling", 1)])
def test_a_wrong_guess_costs_the_point_only_if_it_tells_a_secret(verdict, fate):
    ann, ogre = table = fight(hero(fate=2), foe(aspects=[secret("Greedy")]))
    ann.does("Attack", -1, 0)
    ann.does("Guess", holder=ogre, text="Guilty Conscience")
    table.referee.does("JudgeGuess", verdict=verdict)
    assert (table.roll.actor.total, ann.fate, ogre.fate) == (-1, fate, 0)
    assert "Greedy" not in ann.heard


@rule("LOA-035")
@pytest.mark.parametrize(
    ("answer", "fate", "on_ann", "on_ogre"),
    [("expose", 1, [], []), ("string", 2, ["Wrong-Footed"], ["Soft"])],
)
def test_a_deceiver_lets_the_point_go_or_refunds_it_and_gains_an_edge(answer, fate, on_ann, on_ogre):
    ann, ogre = table = scene(hero(fate=2), foe())
    ann.does("Attempt", task="Read a person", figure=ogre)
    ogre.does("Poise", -1, 0, poise="false face")
    table.settles()
    ogre.does("Plant", text="Soft")
    table.referee.does("EndScene")
    table.referee.does("EndScene")
    tries(ann, 0)
    ann.does("Invoke", aspect="Soft")
    ogre.does("Duped", answer=answer)
    assert (table.roll.actor.total, ann.fate, ogre.fate) == (0, fate, 0)
    assert (ann.texts, ogre.texts) == (on_ann, on_ogre)
    assert all(aspect.free == ogre.id for aspect in ann.aspects)


# Assessments and declarations


def assesses(actor, holder, *throws, **ruling):
    actor.does("Attempt", task="Assess", holder=holder, skill="Investigation")
    actor.table.referee.does("Judge", *throws, **ruling)


@rule("LOA-041", "LOA-027")
def test_an_assessment_takes_time_and_uncovers_an_aspect_with_a_free_tag():
    ann, ogre = table = scene(hero(fate=0), foe(aspects=[secret("Greedy"), secret("Vain")]))
    assesses(ann, ogre, +2, 0)
    table.referee.does("Find", aspect="Vain")
    assert (table.state.seconds, "Find" in table.referee.asked) == (180, False)
    tries(ann, 0)
    assert ann.options("Invoke", "aspect") == ["Vain (Ogre)"]


@rule("LOA-041")
@pytest.mark.parametrize(
    ("target", "throws", "against"),
    [(foe(Rapport=2, Deceit=1), [0, 0], 2), (foe(Deceit=3), [0, 1], 4), (minions("Ogre", quality=2), [0], 2)],
)
def test_a_person_resists_with_rapport_or_deceit_and_a_group_with_its_quality(target, throws, against):
    ann, ogre = table = scene(hero(fate=0), target)
    assesses(ann, ogre, *throws, may_linger=False)
    assert (table.roll.other.total, "Find" in table.referee.asked) == (against, False)


@rule("LOA-041")
def test_a_group_with_a_leader_resists_with_leadership():
    ann, _, thugs = table = scene(hero(fate=0), foe(Leadership=4), minions(count=1))
    table.referee.does("Attach")
    assesses(ann, thugs, 0, 0)
    assert (table.roll.other.using, table.roll.other.parts[0].amount) == ("Leadership", 4)


@rule("LOA-041")
@pytest.mark.parametrize(("ruling", "against"), [({}, 0), ({"concealment": 3}, 3)])
def test_a_place_resists_with_its_concealment(ruling, against):
    (ann,) = table = scene(hero(fate=0))
    assesses(ann, "Here", 0, **ruling)
    assert table.roll.other.total == against


@rule("LOA-041", "LOA-012")
def test_spin_on_an_assessment_uncovers_one_more():
    (ann,) = table = scene(hero(Investigation=2, fate=0), aspects=[secret(each) for each in "XYZ"])
    assesses(ann, "A test", +4)
    table.referee.does("Find")
    table.referee.does("Find")
    assert [aspect.text for aspect in ann.sight.view.scene.aspects] == ["X", "Y"]
    assert "Find" not in table.referee.asked


@rule("LOA-041")
@pytest.mark.parametrize(("throw", "scenes"), [(0, 0), (-2, 1)])
def test_the_free_tag_of_a_lengthy_assessment_keeps_for_one_more_scene(throw, scenes):
    (ann,) = table = scene(hero(fate=0), aspects=[secret("A Loose Stone")])
    assesses(ann, "A test", throw)
    if throw:
        ann.does("Linger")
    table.referee.does("Find")
    for _ in range(scenes):
        table.referee.does("EndScene")
    assert table.state.scene.aspects[0].free == ann.id
    table.referee.does("EndScene")
    assert table.state.scene.aspects[0].free == ""


@rule("LOA-042")
@pytest.mark.parametrize("noes", range(4))
def test_a_declaration_is_two_harder_for_each_way_in_which_it_is_dull(noes):
    ann, ogre = table = scene(hero(Academics=2, fate=0), foe())
    declares(ann, +4, **dict.fromkeys(["interesting", "if_wrong", "action"][:noes], "No"))
    assert (table.roll.other.total, ogre.texts, table.state.seconds) == (2 * noes, ["Superstitious"], 0)


@rule("LOA-042")
def test_a_declaration_takes_no_action():
    ann, _ = table = fight(hero(fate=0), foe())
    declares(ann)
    assert (table.up, "Attack" in ann.asked) == ("Ann", True)


@rule("LOA-043")
@pytest.mark.parametrize(("marks", "texts"), [(True, ["Mistaken"]), (False, [])])
def test_a_failed_declaration_is_false_and_may_leave_one_mistaken(marks, texts):
    ann, ogre = table = scene(hero(fate=0), foe())
    declares(ann, -1)
    table.referee.does("Mistaken", marks=marks)
    assert (ann.texts, ogre.texts) == (texts, [])
    table.referee.does("EndScene")
    assert ann.texts == []
