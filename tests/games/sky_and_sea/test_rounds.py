"""Setting the scene, Act First, and the order of turns."""

import pytest

from longtable.games.sky_and_sea.content import FIGURES
from tests.games.refereed import refused
from tests.games.sky_and_sea.table import Table, battle, beset, encounter_file, foe, hero, scene


@pytest.mark.rule("SKY-005")
def test_the_guide_runs_every_foe_and_each_player_a_hero():
    table = Table("ghouls", 3)
    assert [figure.seat for figure in table] == [1, 2, 3, 0, 0]
    with refused("is a foe, so only you or a bot can run it"):
        table.guide.does("HandOver", figure=list(table)[3], to="Player 1")


@pytest.mark.rule("SKY-004")
def test_a_player_sees_the_whole_sheet():
    _, matreyis, chom, *_ = Table("ghouls", 3)
    sheet = matreyis.sees(chom)
    assert sheet.now == sheet.core == {"grace": 3, "strength": 5, "awareness": 2, "life": 16, "stratagem": 0}
    assert (sheet.weight, sheet.focus, sheet.wielded) == (5, 0, ["Spear", "Heavy shield"])
    assert (len(sheet.kit.gear), sheet.abilities[0].name) == (3, "Mighty Blow")


@pytest.mark.rule("SKY-030")
def test_the_guide_lays_out_the_ground_and_everyone_is_told():
    ann, _ = table = scene(hero(), foe())
    zones = [{"name": "Ford", "cover": "Reeds", "height": ""}, {"name": "Bank", "height": "A willow"}]
    table.guide.does("LayOut", title="The crossing", visibility="Dusk", zones=zones, about="Frogs sing.")
    assert ann.heard.endswith(
        "The crossing\nFrogs sing.\nVisibility: dusk. Cover: Reeds. High ground: a willow."
    )
    assert (ann.where, ann.awareness) == ("Ford", 3)


@pytest.mark.rule("SKY-031")
@pytest.mark.parametrize(("answer", "awareness", "is_told"), [("Accept", 1, True), ("Decline", 3, False)])
def test_a_hero_may_pay_awareness_to_learn_more(answer, awareness, is_told):
    ann, _ = table = scene(hero(), foe())
    table.guide.does("NamePrice", hero=ann, cost=2, shows="It hobbles.")
    assert "hobbles" not in ann.heard + str(ann.sight)
    ann.does(answer)
    assert (ann.awareness, ann.core["awareness"], "It hobbles." in ann.heard) == (awareness, 3, is_told)


@pytest.mark.rule("SKY-031", "SKY-G15")
def test_a_price_must_be_one_that_can_be_paid():
    ann, _ = table = scene(hero(awareness=1), foe())
    with refused("Ann has 1 awareness, and cannot pay 2."):
        table.guide.does("NamePrice", hero=ann, cost=2)


@pytest.mark.rule("SKY-032", "SKY-033", "SKY-035", "SKY-001", "SKY-G25")
def test_heroes_who_beat_the_keenest_foe_act_first():
    cast = hero(maneuver="d10"), hero("Bea", maneuver="d4"), foe(awareness=1), foe("Imp", awareness=4)
    ann, bea, ogre, imp = table = scene(*cast)
    table.guide.does("Begin", 10, 4)
    assert table.waiting_for == [ann]
    ann.waits()
    ogre.waits()
    imp.waits()
    assert table.waiting_for == [ann, bea]


@pytest.mark.rule("SKY-034")
def test_the_guide_may_change_the_threshold_for_everyone():
    ann, bea, _ = table = scene(hero(), hero("Bea"), foe())
    table.guide.does("Begin", 3, 2, threshold=2)
    assert table.waiting_for == [ann]
    assert "The Guide rules that the heroes must beat 2." in bea.heard


@pytest.mark.rule("SKY-036")
def test_talking_is_free_even_without_a_turn():
    ann, bea, _ = table = scene(hero(), hero("Bea"), foe())
    table.guide.does("Begin", 6, 1)
    bea.does("Speak", words="Good evening!")
    ann.does("Speak", words="Hush.")
    assert table.guide.heard.endswith("Bea: Good evening!\nAnn: Hush.")
    assert table.waiting_for == [ann]


@pytest.mark.rule("SKY-037")
def test_the_foes_round_and_the_hero_round_alternate():
    ann, ogre = table = battle(hero(), foe())
    rounds = []
    for actor in ann, ogre, ann, ogre:
        rounds.append(table.round)
        assert table.waiting_for == [actor]
        actor.waits()
    assert rounds == [(0, "opening"), (1, "foes"), (1, "heroes"), (2, "foes")]


@pytest.mark.rule("SKY-038")
def test_each_foe_has_one_turn_in_the_order_the_guide_likes():
    ann, a, b, c = table = beset(hero(), foe(count=3))
    table.guide.does("Switch", figure=c)
    turns = []
    while table.waiting_for == [table.guide]:
        table.guide.does("Recover")
        turns.append([each.acted for each in (a, b, c)])
    assert turns == [[False, False, True], [True, False, True], [False, False, False]]
    assert table.waiting_for == [ann]


@pytest.mark.rule("SKY-039")
def test_heroes_go_in_any_order_once_each():
    ann, bea, cy, ogre = table = beset(hero(), hero("Bea"), hero("Cy"), foe())
    ogre.waits()
    cy.waits()
    assert table.waiting_for == [ann, bea]
    ann.waits()
    assert table.waiting_for == [bea]


@pytest.mark.rule("SKY-040")
@pytest.mark.parametrize("action", ["Attack", "Rush", "Evade"])
def test_a_failed_action_uses_the_turn(action):
    ann, bea, _ = table = battle(hero(), hero("Bea"), foe())
    ann.does(action, 1)
    table.let_it_pass()
    assert table.waiting_for == [bea]


@pytest.mark.rule("SKY-041")
def test_everyone_sees_who_has_gone_and_counters_use_no_turn():
    ann, bea, ogre = table = battle(hero(), hero("Bea"), foe())
    ann.attacks(ogre, 1)
    ogre.counters(1)
    assert table.waiting_for == [ann]
    ann.does("Pass")
    assert [table.watcher.sees(each).acted for each in (ann, bea, ogre)] == [True, False, False]
    bea.waits()
    ogre.attacks(ann, 1)
    ann.counters(1)
    ogre.does("Pass")
    assert table.waiting_for == [ann, bea]


@pytest.mark.rule("SKY-G27")
@pytest.mark.parametrize(("pool", "after"), [("Grace", (2, 2)), ("Awareness", (1, 3))])
def test_giving_up_a_turn_brings_back_one_point(pool, after):
    ann, ogre = table = beset(hero(natural_armor=3), foe(gear=["Great mace"]))
    ogre.attacks(ann, 4)
    ann.counters(1)
    table.let_it_pass()
    ann.does("Recover", pool=pool)
    assert ((ann.grace, ann.awareness), table.round) == (after, (2, "foes"))


@pytest.mark.rule("SKY-H03")
@pytest.mark.parametrize("unattended", [True, False])
def test_only_a_battle_of_bots_is_cut_short(unattended):
    file, _ = encounter_file([hero(), foe()], [{"name": "Yard"}])
    ann, ogre = table = Table("encounter", 1, unattended=unattended, encounter=file)
    table.guide.does("Begin", 1)
    table.guide.amends("The battle", round=FIGURES.last_round)
    ogre.waits()
    ann.waits()
    assert (table.result.capped, table.result.winners) == (True, []) if unattended else table.result is None
