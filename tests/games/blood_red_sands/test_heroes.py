"""The hero: creation, return, growth and Features."""

import pytest

from longtable.games.blood_red_sands.rules.ordeal.heroes import heal
from longtable.games.blood_red_sands.rules.saga.final import BeginFinal
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.setting_up import KING, heard_by, names, opening
from tests.games.blood_red_sands.table import Sheet, refused
from tests.games.blood_red_sands.tale import begun, tale

SIX = "Barek: d10 force, d10 force, d8 force, d6 force, d6 force, d4 force legend"
SET = [4, 6, 8, 10]


def dice(*sizes, **more):
    return [{"size": size, "aspect": "Force", **more} for size in sizes]


def created():
    table = opening(4)
    table.seats[0].does("CreateHero", name="Barek", origin="A soldier who ran.")
    return table, table.seats[0]


def sizes(component):
    return [slot.size for slot in component.dice]


@pytest.mark.rule("BRS-X18", "BRS-025", "BRS-G06", "BRS-G07", "BRS-014", "BRS-017")
def test_the_books_hero():
    table, bob = created()
    traits = [(10, "Force"), (6, "Finesse"), (4, "Force"), (6, "Fortitude"), (10, "Finesse"), (8, "Force")]
    own = [{"size": size, "aspect": aspect, "trait": f"Any words {size}"} for size, aspect in traits]
    own[2]["legendary"] = True
    bob.does("Rebuild Barek", dice=own)
    traits = [(8, "Finesse"), (8, "Soul Forged"), (10, "Soul Fused"), (6, "Fortitude")]
    spear = [{"size": size, "aspect": aspect} for size, aspect in traits]
    bob.does(f"Rebuild {bob.sheet.components[1]}", name="The spear", dice=spear)
    bob.does("Ready")
    assert (bob.horde, bob.sheet.discarded) == ([4, 4, 4, 6], 0)
    assert sorted(table.state.bone_yard) == sorted([*SET * 5, 8, 10])
    assert [(slot.size, slot.trait) for slot in bob.sheet.main.dice if slot.legendary] == [(4, "Any words 4")]


@pytest.mark.rule("BRS-023", "BRS-024", "BRS-013")
def test_a_new_hero_has_a_name_exactly_six_dice_and_one_feature_of_up_to_four():
    _, ann = created()
    hero, feature = ann.sheet.components
    assert (hero.name, sorted(sizes(hero) + sizes(feature) + ann.horde)) == ("Barek", sorted(SET * 4))
    for wrong in (dice(4, 4, 4, 6, 6), dice(4, 4, 4, 6, 6, 8, 8)):
        with refused("choose 6"):
            ann.does("Rebuild Barek", dice=wrong)
    with refused("at most 4"):
        ann.does(f"Rebuild {feature}", dice=dice(4, 4, 4, 6, 6))
    assert "what the hero is or knows" in ann.prompt("Rebuild Barek")["help"]
    assert not ann.may("Build")


@pytest.mark.rule("BRS-026", "BRS-019")
def test_a_new_hero_has_two_edge_one_doom_and_one_legendary_d4_on_the_hero_or_the_feature():
    _, ann = created()
    feature = f"Rebuild {ann.sheet.components[1]}"
    assert (ann.edge, ann.sheet.doom) == (2, 1)
    with refused("1 Legendary die"):
        ann.does(feature, dice=dice(8) + dice(4, legendary=True))
    ann.does("Rebuild Barek", dice=dice(10, 10, 8, 8, 6) + dice(6, legendary=True))
    with refused("mark one d4 as Legendary"):
        ann.does("Ready")
    ann.does(feature, dice=dice(8) + dice(4, legendary=True))
    ann.does("Ready")


@pytest.mark.rule("BRS-027")
def test_the_hero_recites_their_origin_and_chronicle_to_all_as_play_opens():
    def remember(state):
        hero = state.saga.heroes[0]
        hero.chronicle, hero.sobriquets, hero.scars = ["I burned the ford."], ["the Late"], ["a limp"]

    table = opening(4, hero=SIX, quick=True, arrange=remember)
    assert "Barek, the Late, who bears a limp. Born in ash. I burned the ford." in heard_by(table, None)
    table, _ = created()
    assert table.saga.heroes[0].origin == "A soldier who ran."


# A returning hero


def returning(sheet, features=None, **more):
    table = opening(4, hero=sheet, **{"cycle": 2} | more)
    ann = table.seats[0]
    if ann.may("Muster"):
        ann.does("Muster", **({} if features is None else {"features": features}))
    return table, ann


@pytest.mark.rule("BRS-030", "BRS-005", "BRS-003", "BRS-G03")
@pytest.mark.parametrize(("ordeals", "spare"), [(1, 3), (2, 2)])
def test_a_returning_hero_has_a_set_more_for_each_ordeal_out_of_the_bone_yard(ordeals, spare):
    table, ann = returning(SIX, ordeals=ordeals, cycle=ordeals + 1)
    assert sorted(ann.horde + sizes(ann.sheet.main)) == sorted(SET * (4 + ordeals))
    assert [len(seat.horde) for seat in table.seats[1:]] == [20, 16, 16]
    assert sorted(table.state.bone_yard) == sorted(SET * spare)
    assert (ann.edge, ann.sheet.doom) == (2, 2)


@pytest.mark.rule("BRS-030", "BRS-G06", "BRS-G07")
def test_each_sorcery_aspect_brought_in_costs_a_like_die_or_failing_that_a_larger():
    sheet = f"{SIX}; Staff: d8 reaper, d6 fused, d6 force, d6 force; Ring: d10 forged, d4 force"
    table, ann = returning(sheet, ["Staff"])
    assert (table.state.bone_yard[12:], ann.sheet.discarded, ann.edge) == ([8, 8], 0, 2)


@pytest.mark.rule("BRS-G06")
@pytest.mark.parametrize(("paid", "size", "edge"), [(10, 8, 2), ("edge", 10, 1)])
def test_with_no_die_to_pay_a_trait_pays_in_edge_as_it_first_did_or_else_shrinks(paid, size, edge):
    def first_paid(state):
        state.saga.heroes[0].components[1].slots[0].paid = paid

    _, ann = returning(f"{SIX}; Axe: d10 forged, d10 force, d10 force", arrange=first_paid)
    assert (sizes(ann.component("Axe")), ann.edge) == ([size, 10, 10], edge)


@pytest.mark.rule("BRS-G06")
def test_sorcery_that_came_free_stays_free():
    def by_birth(state):
        state.saga.heroes[0].components[1].slots[0].paid = "free"

    _, ann = returning(f"{SIX}; Axe: d10 reaper", arrange=by_birth)
    assert ann.horde.count(10) == 2


@pytest.mark.rule("BRS-031", "BRS-030", "BRS-005")
def test_the_final_hero_brings_four_features_and_seven_sets_which_leaves_the_bone_yard_empty():
    sheet = "; ".join([SIX, *(f"{name}: d8 force" for name in ("Axe", "Bow", "Cub", "Dog"))])
    heroes = opening(hero=sheet, ordeals=3).saga.heroes

    def last_hero_left(state):
        saga = state.saga
        saga.king, saga.heroes, saga.out, saga.cycle, state.serial = KING, heroes, [1, 2, 3, 4], 3, 100
        return BeginFinal()

    ann, *_ = table = begun("saga", arrange=last_hero_left)
    ann.does("Muster")
    assert (len(ann.sheet.living), len(ann.horde), table.state.bone_yard) == (5, 28 - 10, [])


@pytest.mark.rule("BRS-G33")
def test_a_stand_in_lasts_one_ordeal():
    table, ann = returning(f"{SIX}; Axe: d10 force, d10 force, d10 force, d10 force")
    assert sizes(ann.component("Axe")) == [10, 10, 10, 8]
    assert sizes(heal(table.state, ann.sheet).components[1]) == [10, 10, 10, 10]


@pytest.mark.rule("BRS-031", "BRS-029")
@pytest.mark.parametrize("cycle", [2, 3])
def test_a_hero_takes_as_many_features_as_the_cycle_and_may_scrap_those_left_behind(cycle):
    features = ["Axe", "Bow", "Cub", "Dog"]
    sheet = "; ".join([SIX, *(f"{name}: d8 force, d4 force" for name in features)])
    ann, *_ = table = opening(4, hero=sheet, cycle=cycle, ordeals=cycle - 1, quick=True)
    with refused(f"at most {cycle}"):
        ann.does("Muster", features=features[: cycle + 1])
    ann.does("Muster", ANY, features=features[:cycle])
    assert (names(ann.sheet.living[1:]), names(ann.sheet.stowed)) == (features[:cycle], features[cycle:])
    assert (table.ordeal.stage, ann.may("Build")) == ("play", False)
    horde = ann.horde
    ann.does("ScrapFeature", feature="Dog")
    assert (ann.horde, ann.may("Build")) == (horde, True)


@pytest.mark.rule("BRS-031")
def test_even_a_heros_only_feature_may_be_left_behind():
    _, ann = returning(f"{SIX}; Axe: d10 forged, d10 force", [])
    assert (names(ann.sheet.stowed), ann.horde.count(10)) == (["Axe"], 3)


@pytest.mark.rule("BRS-031", "BRS-G33")
def test_the_hero_is_filled_first_then_legends_and_a_stand_in_takes_no_die_that_fits_elsewhere():
    axe, bow = "Axe: d10 force, d10 force, edge d10 force", "Bow: d10 force legend, d8 force, d8 force"
    ann, *_ = table = opening(4, hero=f"{SIX}; {axe}; {bow}, d8 force", cycle=2)
    assert "A d8 stands in for the d10 of “edge”" in ann.preview("Muster").says
    ann.does("Muster", features=["Axe", "Bow"])
    assert list(map(sizes, ann.sheet.components)) == [[10, 10, 8, 6, 6, 4], [10, 10, 8], [10, 8, 8, 8]]
    assert sizes(table.saga.heroes[0].components[1]) == [10, 10, 10]
    _, ann = returning(f"{SIX}, d8 force; {axe}; {bow}, d8 force", ["Axe", "Bow"])
    assert list(map(sizes, ann.sheet.components[1:])) == [[10, 10, 6], [10, 8, 8, 8]]


@pytest.mark.rule("BRS-031")
def test_a_trait_with_no_die_small_enough_waits_for_one_unless_its_sorcery_is_unpaid():
    _, ann = returning(
        f"{SIX}; Imp: d4 force, d4 force, d4 force, d4 force; Rat: d4 force, hex d4 reaper, d6 force"
    )
    assert [slot.state for slot in ann.component("Rat").slots] == ["reopened", "crossed", "filled"]


# In play


def after_a_clash(winner, table):
    """Ann and the hero fight one Exchange or two, and the loser Yields."""
    ann, _, hero = table
    ann.does("InflictPain", other=[{"kind": "weakness", "component": "Barek"}])
    hero.does("Defy")
    table.to_arms()
    ann.attacks(2, 2)
    hero.defends(3, 3)
    if winner is ann:
        hero.does("Yield", ANY)
        return
    hero.attacks(3, 3)
    ann.defends(4, 4)
    ann.does("Yield", ANY)


def duel(**more):
    ann = "d4 2, d4 2, d6 4, d6 4"
    hero = Sheet("Barek: d6 3, d6 3, d6 3, d6 3, d8 1, d8 1", horde=[8, 10])
    return tale(ann=ann, ben="Ben (absent): d6", hero=hero, orders={"yielding": "always"}, **more)


@pytest.mark.rule("BRS-028")
def test_a_win_opens_one_more_slot_to_fill_at_once_or_later():
    _, _, hero = table = duel()
    assert not hero.may("FillSlots")
    after_a_clash(hero, table)
    assert hero.asked == ["NewTrait", "NotYet"]
    hero.does("NotYet", ANY)
    with refused("at most 1"):
        hero.does("FillSlots", dice=dice(8, 10))
    hero.does("FillSlots", dice=dice(10))
    assert (len(hero.sheet.main.dice), hero.may("FillSlots")) == (7, False)


@pytest.mark.rule("BRS-028")
@pytest.mark.parametrize("has_won_before", [False, True])
def test_a_loss_opens_no_slot_and_nor_does_a_second_win(has_won_before):
    ann, _, hero = table = duel(arrange=lambda state: setattr(state.hero, "has_won", has_won_before))
    after_a_clash(hero if has_won_before else ann, table)
    assert (table.clash, hero.may("NewTrait"), hero.may("FillSlots")) == (None, False, False)


@pytest.mark.rule("BRS-029", "BRS-012")
def test_a_fifth_feature_needs_one_to_be_discarded_with_its_dice():
    sheet = Sheet("Barek: d6; Axe: d8, d10; Bow: d4; Cub: d4; Dog: d4", horde=[4, 4])
    ann, _, hero = table = tale(ann="d6, d6", ben="d6", hero=sheet, bone_yard=[])
    assert (hero.may("Build"), ann.may("ScrapFeature")) == (False, False)
    assert "Barek" not in hero.options("ScrapFeature", "feature")
    hero.does("ScrapFeature", feature="Axe")
    assert (sorted(table.state.bone_yard), hero.sheet.discarded, hero.may("Build")) == ([8, 10], 2, True)


@pytest.mark.rule("BRS-029")
def test_a_feature_cannot_be_discarded_from_under_the_pain_aimed_at_it():
    ann, _, hero = tale(ann="d6", ben="d6", hero="Barek: d6; Axe: haft d8")
    ann.does("InflictPain", dice=["haft"])
    assert not hero.may("ScrapFeature")


@pytest.mark.rule("BRS-024")
def test_a_feature_can_be_stolen():
    ann, _, hero = table = tale(ann=Sheet("d6", horde=[8]), ben="Ben (absent): d6", hero="d6; Axe: haft d8")
    ann.does("InflictPain", dice=["haft"], steal=True)
    hero.does("TakeThePain")
    while "InflictPain" not in ann.asked:
        table.follow_hint()
    assert "haft" in [slot.trait for each in ann.sheet.components for slot in each.dice]
