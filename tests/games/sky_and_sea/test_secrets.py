"""What the players know of a foe, and what they are never sent."""

import pytest
from msgspec import json

from longtable.games.sky_and_sea.board.rulers import ruler
from tests.games.refereed import refused
from tests.games.sky_and_sea.table import ability, battle, beset, foe, hero, scene


def sent(seat):
    sight = seat.sight
    return json.encode([sight.view, sight.prompts]).decode() + seat.heard


def bands_shown(seat, actor):
    runs = ruler(seat.sight.view.rules, seat.sees(actor), ranged=False)
    return ", ".join(f"{run.does} {run.results}" for run in runs).replace("\N{EN DASH}", "-")


@pytest.mark.rule("SKY-006")
def test_foes_with_different_sheets_look_alike_to_a_player():
    def seen(**sheet):
        ann, _ = table = battle(hero(), foe(seems="A shape", **sheet))
        return sent(ann), sent(table.watcher), ann.foresees("Attack").says

    frail = seen(name="Imp", grace=1, life=3, strength=1, about="Only a child.")
    assert frail == seen(name="Troll", grace=6, life=90, natural_armor=4, abilities=["Clay body"], move="d4")
    assert "Imp" not in frail[0]


@pytest.mark.rule("SKY-006")
def test_the_guide_reveals_what_a_foe_is_and_then_one_number():
    ann, ghoul = table = battle(hero(), "Ghoul")
    assert (ann.sees(ghoul).label, ann.sees(ghoul).now) == ("Gaunt figure", {})
    table.guide.does("Reveal", foes=[ghoul], facts=["What it is"])
    assert (ann.sees(ghoul).label, ann.sees(ghoul).now) == ("Ghoul", {})
    table.guide.does("Reveal", foes=[ghoul], facts=["Life"])
    assert ann.sees(ghoul).now == {"life": 20}
    ann.strikes(ghoul, 12)
    assert ann.sees(ghoul).now == {"life": ghoul.life} != {"life": 20}
    with refused("Choose what to tell them"):
        table.guide.does("Reveal", foes=[ghoul])


@pytest.mark.rule("SKY-G28")
def test_a_players_odds_are_a_range_until_the_numbers_are_known():
    ann, ghoul = table = battle(hero(), "Ghoul")
    assert "its defences are still unknown" in ann.foresees("Attack").says
    table.guide.does("Reveal", foes=[ghoul], facts=["Grace"])
    assert "hit 92% (11/12), lethal 0 to 92%" in ann.foresees("Attack").says
    table.guide.does("Reveal", foes=[ghoul], facts=["Guard and gear"])
    assert "miss 8% (1/12), guarded 25%, lethal 67% (2/3)" in ann.foresees("Attack").says


@pytest.mark.rule("SKY-G28")
def test_a_house_rule_opens_every_sheet():
    ann, ghoul = battle(hero(), "Ghoul", foe_stats="open")
    assert (ann.sees(ghoul).now["life"], bands_shown(ann, ghoul)) == (20, "miss 1, guarded 2-4, lethal 5+")


@pytest.mark.rule("SKY-H02")
def test_each_attack_narrows_the_bands_that_the_heroes_are_shown():
    ann, bea, cal, ogre = table = battle(hero(), hero("Bea"), hero("Cal"), foe(grace=3, natural_armor=3))
    assert bands_shown(ann, ogre) == "unknown 1+"
    ann.strikes(ogre, 2)
    assert bands_shown(ann, ogre) == "miss 1-2, unknown 3+"
    bea.strikes(ogre, 5)  # Guarded, and it costs a point of grace.
    assert bands_shown(ann, ogre) == "miss 1, not lethal 2-4, hit 5+"
    cal.strikes(ogre, 8)
    assert bands_shown(ann, ogre).endswith("lethal 8+")
    assert bands_shown(table.guide, ogre) == "miss 1, guarded 2-4, lethal 5+"


@pytest.mark.rule("SKY-H02")
def test_a_die_that_is_rolled_and_an_ability_that_is_used_become_known():
    ann, ogre = beset(hero(), foe(move="d8", abilities=["Mighty Blow", "Slow"]))
    assert (ann.sees(ogre).dice, ann.sees(ogre).abilities) == ({}, [])
    ogre.attacks(ann, 1, abilities=["Mighty Blow"])
    assert (ann.sees(ogre).dice, [each.name for each in ann.sees(ogre).abilities]) == (
        {"move": 8},
        ["Mighty Blow"],
    )


@pytest.mark.rule("SKY-H01", "LT-11")
def test_an_unseen_foe_moves_in_secret_and_appears_when_it_attacks():
    lurker = foe("Lurker", unseen=True, zone="Lane", abilities=["Ambush"])
    ann, ogre, lurker = table = beset(hero(), foe(), lurker)
    ogre.waits()
    lurker.does("Rush", 12, to="Yard")
    assert ann.options("Attack", "target") == ["Ogre"]
    assert "Lurker" not in sent(ann) + sent(table.watcher)
    assert "Lurker Rushes" in table.guide.heard
    ann.waits()
    ogre.waits()
    lurker.attacks(ann, 1)
    assert (table.outcome, ann.sees(table["Lurker"]).label) == ("lethal", "Lurker")


@pytest.mark.rule("SKY-H01")
def test_an_unseen_foes_awareness_counts_for_act_first():
    table = scene(hero(), foe(awareness=1), foe("Lurker", awareness=5, unseen=True))
    table.guide.does("Begin", 5)
    assert table.round == (1, "foes")


def test_a_foes_unused_reaction_is_not_named():
    dodge = ability("Sidestep", use="reaction", pays="awareness", bonus=-2)
    ann, ogre = table = battle(hero(), foe(abilities=["Sidestep"]), dodge)
    ann.attacks(ogre, 9)
    table.let_it_pass()
    assert "Sidestep" not in sent(ann)


def test_open_sheets_do_not_tell_an_unseen_foes_awareness():
    def seen(awareness):
        table = scene(
            hero(), foe(awareness=1), foe("Lurker", awareness=awareness, unseen=True), foe_stats="open"
        )
        table.guide.does("Begin", 6)
        return sent(table["Ann"])

    assert seen(5) == seen(1)


def test_an_unseen_foe_that_searches_is_seen():
    ann, ogre, lurker = table = battle(hero(), foe(), foe("Lurker", unseen=True))
    ann.does("Evade", 6)
    ogre.waits()
    lurker.does("Search", 6)
    assert not table["Lurker"].unseen and not ann.hidden


def test_what_is_known_of_a_foe_stays_true_when_it_falls_standing_fast():
    ann, bea, ogre, imp = beset(hero(), hero("Bea"), foe(natural_armor=2, life=3), foe("Imp"))
    ogre.does("StandFast")
    imp.waits()
    ann.strikes(ogre, 6)
    bea.strikes(ogre, 12)
    assert ann.knows_bands(ogre)[1][0] <= ogre.bands()[1]


def test_life_that_is_lost_for_want_of_grace_is_counted_where_that_is_known():
    ann, ogre = table = battle(hero(), foe(grace=0, natural_armor=4))
    table.guide.does("Reveal", foes=[ogre], facts=["Grace"])
    ann.strikes(ogre, 2)
    assert ann.sees(ogre).wounds == 1
