"""The stunts that give items, and what becomes of such items."""

import pytest

from longtable.games.anglerre import GAME
from longtable.games.anglerre.board import board
from longtable.games.anglerre.rules.basics import fate, sheet, stunts
from longtable.games.anglerre.rules.items import improvements, traps
from longtable.kit import chosen_entry
from tests.games.anglerre.errands import go, held, owned, tries
from tests.games.anglerre.items.things import WIZARD, awards, carrying, effort, having, item
from tests.games.anglerre.moves import hits, waits
from tests.games.anglerre.stunts.steps import rows
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

STEALTHY = having("Craftsmanship", skill="Stealth")


def rugged(number):
    return [having("Rugged")] * number


def sneaks(actor):
    tries(actor, "A test", 0, skill="Stealth", base=0)
    return effort(actor.table.roll.actor)


def with_boots(*others, **sheet):
    table = scene(hero(stunts=["Personal Magical Item"], **sheet), *others)
    table["Ann"].does("DesignDevice", name="Boots", improvements=[STEALTHY, *rugged(2)])
    return table


@pytest.mark.rule("LOA-344")
@pytest.mark.parametrize(
    ("stunt", "most", "is_kept"),
    rows(("Personal Magical Item", 3, True), ("Universal Magical Item", 2, False)),
)
def test_a_magical_item_has_so_many_improvements(stunt, most, is_kept):
    (ann,) = table = scene(hero(stunts=[stunt]))
    fire = having("Power Skill", power="Elements (Fire)")
    with refused(f"gives {most} improvements here, and that is {most + 1}"):
        ann.does("DesignDevice", name="Rod", improvements=[fire, *rugged(most - 1)])
    ann.does("DesignDevice", name="Rod", improvements=[fire, *rugged(most - 2)])
    assert (ann.owns("Rod").item.powers, "DesignDevice" in ann.offered) == (["Elements (Fire)"], False)
    table.referee.does("EndSession")
    assert (owned(ann), "DesignDevice" in ann.offered) == (["Rod"] * is_kept, not is_kept)


@pytest.mark.rule("LOA-344")
def test_the_builder_counts_as_you_go_and_explains_the_last_improvement():
    (ann,) = scene(hero(stunts=["Personal Magical Item"]))
    said = str(ann.foresees("DesignDevice", improvements=[having("Monstrous Target")]))
    assert "2 of 3 spent" in said and "one more scale" in said


@pytest.mark.rule("LOA-344")
def test_three_improvements_may_be_spread_over_several_items():
    (ann,) = scene(hero(stunts=["Personal Device"]))
    ann.does("DesignDevice", name="One", improvements=rugged(1))
    with refused("Spend at least one"):
        ann.does("DesignDevice", name="Free", base="Heavy Armour", improvements=[])
    ann.does("DesignDevice", name="Two", improvements=rugged(2))
    assert (owned(ann), "DesignDevice" in ann.offered) == (["One", "Two"], False)


@pytest.mark.rule("LOA-344")
def test_a_device_stunt_gives_no_magic():
    (ann,) = scene(hero(stunts=["Personal Device", "Personal Magical Item"]))
    with refused("That takes magic: Power Battery"):
        ann.does("DesignDevice", stunt="Personal Device", improvements=[having("Power Battery")])
    with refused("cannot hold magic"):
        ann.does("DesignDevice", stunt="Personal Device", base="Nettle Shirt")


@pytest.mark.rule("LOA-344")
def test_universal_stunts_pool_and_are_revealed_in_a_conflict_without_an_action():
    ann, _ = fight(hero(stunts=["Universal Device", "Universal Device", "Personal Device"]), foe())
    assert len(ann.options("DesignDevice", "stunt")) == 1
    ann.does("DesignDevice", name="Gadget", improvements=rugged(4))
    assert (ann.owns("Gadget").item.points, "DesignDevice" in ann.offered, "Attack" in ann.asked) == (
        4,
        False,
        True,
    )


@pytest.mark.rule("LOA-344")
@pytest.mark.parametrize(("ruling", "is_used"), [("Accept", True), ("Decline", False)])
def test_a_wonderful_toy_takes_the_place_of_the_item_unless_it_is_vetoed(ruling, is_used):
    (ann,) = table = scene(hero(stunts=["Universal Magical Item"]))
    ann.does("WonderfulToy", does="We float across.")
    table.referee.does(ruling)
    assert (len(table.state.facts), "DesignDevice" in ann.offered, "WonderfulToy" in ann.offered) == (
        is_used,
        not is_used,
        not is_used,
    )


@pytest.mark.rule("LOA-334")
@pytest.mark.parametrize(("ruling", "gear"), [("Accept", ["Engine"]), ("Decline", [])])
def test_technology_needs_the_story_tellers_leave(ruling, gear):
    (ann,) = table = scene(hero(stunts=["Personal Device"]))
    ann.does("DesignDevice", name="Engine", improvements=[having("Technology", says="Steam")])
    table.referee.does(ruling)
    assert owned(ann) == gear


@pytest.mark.rule("LOA-304")
@pytest.mark.parametrize(
    ("stunt", "most", "is_kept"),
    rows(
        ("Potion", 3, True),
        ("Universal Potion", 2, False),
        ("Magical Inscription", 3, True),
        ("Universal Magical Inscription", 2, False),
    ),
)
def test_a_stored_power_has_so_many_advances(stunt, most, is_kept):
    (ann,) = table = scene(hero(stunts=[stunt]))
    with refused(f"gives {most} advances here, and that is {most + 1}"):
        ann.does("DesignStored", name="Cure", rating=str(most), stunts=["Major Healing"])
    ann.does("DesignStored", name="Cure", rating=str(most))
    assert [(each.rating, each.renews) for each in ann.owns("Cure").item.stores] == [(most, True)]
    table.referee.does("EndSession")
    assert owned(ann) == ["Cure"] * is_kept


@pytest.mark.rule("LOA-X50", "LOA-304")
def test_three_advances_buy_a_fair_scroll_of_creating_fire():
    (ann,) = scene(hero(stunts=["Magical Inscription"]))
    scroll = {"name": "Scroll", "power": "Elements (Fire)", "rating": "2", "stunts": ["Create Element"]}
    for more in "manipulations", "fate":
        with refused("that is 4"):
            ann.does("DesignStored", **scroll, **{more: 1})
    ann.does("DesignStored", **scroll)
    assert (ann.owns("Scroll").item.points, "DesignStored" in ann.offered) == (3, False)


@pytest.mark.rule("LOA-346", "LOA-344")
def test_a_lent_item_works_for_the_borrower_frees_no_stunt_and_comes_back():
    ann, bo = table = with_boots(hero("Bo"))
    ann.does("Lend", to=bo)
    assert (sneaks(bo), sneaks(ann), "DesignDevice" in ann.offered) == (1, 0, False)
    table.referee.does("EndSession")
    assert (owned(ann), owned(bo)) == (["Boots"], [])


@pytest.mark.rule("LOA-346")
def test_a_lent_item_shares_its_uses():
    wand = item(having("Special Effect", says="Light"), uses=2, limitations=[{"kind": "Charges"}])
    ann, bo = table = carrying(wand, hero("Bo"))
    for user, other in (ann, bo), (bo, ann):
        user.does("UseItem")
        table.referee.does("Accept")
        user.does("Lend", to=other)
    assert (owned(ann), improvements.usable(ann.figure)) == (["Relic"], [])


def can_drink(actor):
    return "Cast" in actor.offered


@pytest.mark.rule("LOA-304", "LOA-346")
def test_a_stunts_potion_is_drunk_once_a_scene_by_whoever_has_it():
    ann, bo = table = scene(hero(stunts=["Potion"], fate=0), hero("Bo", fate=0))
    ann.does("DesignStored", name="Cure", rating="3")
    ann.does("Lend", to=bo)
    go(bo, "Cast", 0, working="Invigorate")
    assert effort(table.roll.actor) == 3
    bo.does("Lend", to=ann)
    assert (can_drink(ann), can_drink(bo)) == (False, False)
    table.referee.does("EndScene")
    assert can_drink(ann)


@pytest.mark.rule("LOA-344")
def test_a_lost_item_is_back_between_adventures():
    (ann,) = table = with_boots()
    table.referee.does("RuleOnItem", ruling="lost")
    table.referee.does("EndSession")
    assert (owned(ann), "DesignDevice" in ann.offered, "Recover" in ann.offered) == ([], False, False)
    table.referee.does("EndSession", ends_adventure=True)
    assert sneaks(ann) == 1


@pytest.mark.rule("LOA-344")
def test_an_aspect_gets_it_back_at_once():
    (ann,) = table = with_boots(aspects=["My Mother's Boots"], fate=2)
    table.referee.does("RuleOnItem", ruling="lost")
    ann.does("Recover")
    table.referee.does("Accept")
    assert (owned(ann), ann.fate) == (["Boots"], 1)


@pytest.mark.rule("LOA-344")
def test_an_item_goes_with_its_stunt():
    (ann,) = table = with_boots(Artificer=1)
    table.referee.does("EndSession")
    ann.does("ChangeStunt", old="Personal Magical Item", stunt="Traps")
    assert owned(ann) == []


def test_a_downloaded_hero_brings_its_item_and_does_not_get_another():
    (ann,) = table = with_boots(Artificer=1)
    file = board(table.state, ann.seat)["as_a_file"](ann.figure)
    assert chosen_entry(file, GAME.content, "hero").entry.gear == ["Boots"]
    (again,) = other = scene(hero("Bo"))
    again.does("BringHero", hero=file)
    assert (sneaks(other["Ann"]), "DesignDevice" in other["Ann"].offered) == (1, False)


# Artifacts


@pytest.mark.rule("LOA-343")
def test_blank_improvements_are_discovered_in_play():
    (ann,) = scene(hero(stunts=["Personal Magical Item"]))
    ann.does("DesignDevice", name="Amulet", improvements=[having("Blank")] * 3)
    ann.does("Discover", improvements=[STEALTHY])
    with refused("2 blanks, and that is 3"):
        ann.does("Discover", improvements=rugged(3))
    assert sneaks(ann) == 1
    ann.does("Discover", improvements=[having("Power Skill", power="Life")])
    assert ("Discover" in ann.offered, ann.owns("Amulet").item.points) == (False, 3)


@pytest.mark.rule("LOA-343")
def test_two_of_a_devices_improvements_must_be_defined():
    (ann,) = scene(hero(stunts=["Personal Device"]))
    with refused("Only one"):
        ann.does("DesignDevice", improvements=[having("Blank")] * 2)


@pytest.mark.rule("LOA-343")
def test_abilities_that_lie_in_an_item_are_lost_with_it():
    (ann,) = table = carrying(item(magical=True), stunts=["Good as New"], Glamour=2, **WIZARD)
    ann.does("Imbue", abilities=["Glamour", "Good as New"])

    def has():
        return "Glamour" in sheet.rollable(table.state, ann.figure), bool(list(stunts.traits(ann.figure)))

    table.referee.does("RuleOnItem", ruling="lost")
    assert has() == (False, False)
    table.referee.does("RuleOnItem", ruling="found")
    assert has() == (True, True)


@pytest.mark.rule("LOA-343")
def test_a_great_deed_enchants_a_dagger_for_good():
    (ann,) = table = scene(hero(gear=["Dagger"]))
    table.referee.does("Enchant", improvements=[STEALTHY], aspect="Wyrmsbane")
    table.referee.does("EndSession")
    assert (sneaks(ann), ann.owns("Dagger").item.aspects[-1]) == (1, "Wyrmsbane")


@pytest.mark.rule("LOA-350")
def test_a_spell_book_frees_refresh_for_a_game_sessions_change():
    (ann,) = table = carrying(item("Spell Slot"), stunts=["Major Healing", "Remove Curse"], Life=2, **WIZARD)
    assert "Shelve" not in ann.offered
    table.referee.does("EndSession")
    ann.does("Shelve", stunt="Major Healing")
    assert (held(ann), fate.refresh_rate(ann.figure), "Shelve" in ann.offered) == (["Remove Curse"], 9, False)
    table.referee.does("EndSession")
    ann.does("Shelve", stunt="Remove Curse")
    assert (held(ann), ann.owns("Relic").item.improvements[0].stunt) == (["Major Healing"], "Remove Curse")


# Allies


def quality(number):
    return [{"advance": "Quality"}] * number


@pytest.mark.rule("LOA-341", "LOA-309")
@pytest.mark.stunt("Magical Ally", "Divine Servitor")
@pytest.mark.parametrize("stunt", ["Magical Ally", "Divine Servitor"])
def test_a_magical_allys_four_advances_may_buy_improvements(stunt):
    (ann,) = scene(hero(stunts=[stunt], Art=8))
    with refused("its stunt gives 4"):
        ann.does("DesignAlly", name="Cat", advances=quality(5))
    ann.does("DesignAlly", name="Cat", advances=quality(3))
    with refused("gives 1 improvement"):
        ann.does("DesignDevice", name="Cat's Tread", improvements=rugged(2))
    ann.does("DesignDevice", name="Cat's Tread", improvements=[STEALTHY])
    assert (sneaks(ann), {"DesignDevice", "DesignAlly"} & set(ann.offered)) == (1, set())


@pytest.mark.rule("LOA-341")
def test_its_improvements_are_gone_while_it_is_out():
    ann, ogre = table = scene(hero(stunts=["Magical Ally"], Alertness=1, fate=0), foe())
    ann.does("DesignAlly", name="Cat")
    ann.does("DesignDevice", name="Cat's Tread", improvements=[STEALTHY])
    table.referee.does("Begin")
    waits(ann)
    hits(ogre, ann, 1)
    ann.does("TakeHit", ways=["lost instead"])
    assert improvements.usable(ann.figure) == []


@pytest.mark.rule("LOA-341")
def test_a_guardian_joins_anyone_with_its_aspect_beside_another_companion():
    sworn = {"aspects": ["Under the Banner"]}
    ann, bo, cy = table = scene(
        hero(stunts=["Magical Ally"], **sworn), hero("Bo", stunts=["Magical Ally"], **sworn), hero("Cy")
    )
    ann.does("DesignAlly", name="Eagle")
    bo.does("DesignAlly", name="Cat")
    assert "Attach" not in bo.offered
    ann.does("NameGuardian")
    assert "Attach" not in cy.offered
    bo.does("Attach")
    assert [each.label for each in table.state.attached(bo.figure)] == ["Eagle", "Cat"]


@pytest.mark.rule("LOA-341")
def test_another_hero_strengthens_the_guardian_in_place_of_having_an_ally():
    sworn = {"aspects": ["Under the Banner"], "stunts": ["Magical Ally"], "Art": 8}
    ann, bo = table = scene(hero(**sworn), hero("Bo", **sworn))
    ann.does("DesignAlly", name="Eagle", advances=quality(2))
    ann.does("NameGuardian")
    with refused("3 advances, and that is 4"):
        bo.does("Endow", advances=quality(4))
    bo.does("Endow", advances=quality(3))
    assert (table["Eagle"].quality, {"Endow", "DesignAlly"} & set(bo.offered)) == (6, set())
    ann.does("DesignAlly", name="Eagle", advances=quality(3))
    assert table["Eagle"].quality == 7


@pytest.mark.rule("LOA-350")
def test_a_hero_who_is_an_item_moves_only_with_its_bearer():
    ann, _ = table = scene(hero(stunts=["Lieutenant"], Leadership=4, Alertness=1), foe(zone="Far"))
    ann.does("DesignAlly", name="Hob")
    ann.does("ChooseBearer")
    table.referee.does("Accept")
    go(ann, "Walk", to="Near")
    ann.does("Detach")
    assert (ann.place, table["Hob"].place, traps.can_walk(table.state, ann.figure)) == ("Near", "Near", False)
    table.referee.does("Begin")
    assert ("Sprint" in ann.asked + ann.offered, ann.options("Attack", "move")) == (False, [])


@pytest.mark.stunt("Stronghold")
def test_a_secondary_facility_is_a_workspace_at_resources_less_three():
    (ann,) = scene(hero(stunts=["Stronghold"], Resources=4))
    ann.does("ClaimWorkspace", kind="Library")
    assert "ClaimWorkspace" not in ann.offered
    ann.does("DesignDevice", improvements=[{"says": "Secondary facility"}])
    ann.does("ClaimWorkspace", kind="Workshop")
    assert ann.workspaces["Workshop"] == 1


def test_the_story_teller_cannot_give_two_things_of_one_name():
    (ann,) = scene(hero(gear=["Dagger"]))
    with refused("already"):
        awards(ann, "Dagger")
