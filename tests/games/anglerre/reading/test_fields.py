"""Each part of a stat block, and what is flagged about it."""

import pytest

from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.shapes import Disease, Taken
from tests.games.anglerre.reading.printing import BOX, BULLET, MARSH, block, foes, group, only, read


@pytest.mark.rule("LOA-470")
def test_an_extra_an_elite_and_minions_have_their_figures_as_printed():
    lurker, fry, dame = foes(MARSH).values()
    figures = ("name", "tier", "quality", "physical", "composure", "fate", "scale", "consequences")
    assert [getattr(lurker, each) for each in figures] == ["Fen Lurker", "extra", 3, 6, 4, 7, 3, 2]
    assert [getattr(dame, each) for each in figures] == ["Dame Tallow", "named", 5, 7, 0, 3, 2, 3]
    assert (fry.name, fry.tier, fry.quality, fry.number) == ("Lurker Fry", "minions", 2, 4)
    assert fry.skills == {"Bite": 2, "Tusks": 2}
    assert lurker.skills == {"Claws": 3, "Stealth": 2, "Mud Spit": 2, "Sleight of Hand": 1, "Intimidation": 1}
    assert dame.skills == {"Elements (Fire)": 5, "Melee Weapons": 4, "Art": 4, "Endurance": 3, "Resolve": 3}
    assert [each.natures for each in (lurker, fry, dame)] == [["planar"], ["planar"], ["undead"]]
    assert lurker.diseases == [Disease(name="Fen Ague", period="an hour")]
    assert dame.about == "Art (Bells). She never leaves her shop by day."


def test_aspects_are_parted_at_capitals_but_not_in_a_name_or_a_quotation():
    lurker, fry, dame = ([(each.text, each.kind) for each in foe.aspects] for foe in foes(MARSH).values())
    plain = ["Patient as peat", "Bow-legged", "Hated across the Grey Marches", "Smells of eels, and worse"]
    assert lurker == [*((text, "plain") for text in plain), ("Dry Salt", "minor weakness")]
    assert fry == [("All mouth", "plain")]
    assert dame[1::2] == [("“Mind the wick, my dear!”", "plain"), ("A cold draught", "major weakness")]
    assert "parted at their capitals" in " ".join(read(MARSH).found[0].unsure)


def test_known_stunts_are_linked_and_the_rest_are_kept_as_text():
    reading = read(MARSH)
    lurker, _, dame = reading.found
    assert [each.stunt for each in lurker.entry.stunts] == [
        "Outer Shell",
        "Outer Shell",
        "Claws",
        "Bog Breath",
    ]
    assert dame.entry.stunts[1] == Taken(stunt="Extreme Conditions", choice="heat")
    made = reading.supporting.of("stunt")
    assert list(made) == ["Bog Breath", "Wax Double"]
    assert made["Bog Breath"].about == "Whoever shares its zone cannot light a lantern."
    assert "The stunt Bog Breath is text only, for the table to play." in lurker.unsure


@pytest.mark.parametrize(
    ("skill", "printed", "stunt", "choice"),
    [
        ("Fire", "Create Fire", "Create Element", "Elements (Fire)"),
        ("Air", "Windstorm", "Elemental Storm", "Elements (Air)"),
        ("Water", "Summon Lesser Water Elemental", "Summon Lesser Elemental", "Elements (Water)"),
        ("Earth", "Elemental Walk", "Elemental Walk", "Elements (Earth)"),
        ("Life", "Destroy Undead", "Destroy Undead (Life)", ""),
        ("Life", "Destroy Undead (Death)", "Destroy Undead (Death)", ""),
        ("Creatures", "Animal Companion", "Animal Companion (Creatures)", ""),
        ("Creatures", "Command", "Command", ""),
        ("Survival", "Animal Companion", "Animal Companion", ""),
        ("Breath", "Area Attack (Breath)", "Area Attack", "Breath"),
    ],
)
def test_a_stunt_is_linked_through_the_creatures_skills(skill, printed, stunt, choice):
    hob, unsure = only(block(skills=f"Good (+3) {skill}", more=f"Stunts {BULLET} {printed}: as usual"))
    assert hob.stunts == [Taken(stunt=stunt, choice=choice)]
    assert "text only" not in unsure


def test_two_stunts_of_one_name_keep_their_own_texts():
    text = block(more=f"Stunts {BULLET} Drip: wets") + block("Old Hob", more=f"Stunts {BULLET} Drip: soaks")
    made = read(text).supporting.of("stunt")
    assert {name: each.about for name, each in made.items()} == {"Drip": "Wets.", "Drip (Old Hob)": "Soaks."}


@pytest.mark.rule("LOA-G54")
def test_a_giant_that_takes_four_to_outnumber_has_that_variant():
    giant, _ = only(block(more=f"Stunts {BULLET} Gargantuan: outnumbered when facing 4 foes, and not before"))
    assert giant.stunts == [Taken(stunt="Gargantuan", choice="4")]


@pytest.mark.rule("LOA-472")
def test_an_unknown_skill_is_made_and_is_an_attack_if_its_name_says_so():
    reading = read(block(skills="Good (+3) Fists (Pincers) Acid Spray Brooding Fair (+2) Hooves & Teeth"))
    made = {name: each.counts_as for name, each in reading.supporting.of("skill").items()}
    assert made == {
        "Pincers": "Fists",
        "Acid Spray": "Ranged Weapons",
        "Brooding": "",
        "Hooves & Teeth": "Fists",
    }


def test_equipment_is_the_games_where_its_figures_agree_and_takes_the_armours_consequences():
    reading = read(MARSH)
    lurker, _, dame = (each.entry for each in reading.found)
    assert (lurker.gear, dame.gear) == ([], ["Club", "Long snuffer", "Waxed apron"])
    snuffer, apron = reading.supporting.of("item").values()
    assert (snuffer.kind, snuffer.damage, snuffer.aspects) == ("melee", 3, ["Sooty", "Awkward"])
    assert (apron.kind, apron.armour, apron.slots) == ("armour", 1, ["Minor", "Major"])

    (club,) = read(block(more="Equipment Club (+5 damage)")).supporting.of("item").values()
    assert (club.name, club.damage, club.base) == ("Club (Moss Hob)", 5, "Club")
    assert CONTENT.built_in.of("item")["Club"].damage == 2


@pytest.mark.rule("LOA-473", "LOA-G69")
def test_advances_are_counted_with_summonable_and_a_wrong_total_is_flagged():
    assert [each.advances for each in foes(MARSH).values()] == [7, 4, 0]
    lore = "It takes a Major Summoning roll to call this hob out of the moss (12 advances).\n\n"
    hob, unsure = only(lore + block(more="Advances Summonable Quality x 2 Stunts x 9 Skilled"))
    assert hob.advances == 13
    assert "add up to 13, where the text says 12" in unsure


def test_minions_may_carry_a_weapon_or_a_poison():
    armed, unsure = only(group(attack="Club +2, Poison"))
    assert (armed.skills, armed.gear, armed.stunts) == (
        {"Melee Weapons": 1},
        ["Club"],
        [Taken(stunt="Poison")],
    )
    assert "read as their weapon" in unsure


def test_an_infinitesimal_has_no_boxes():
    mote, unsure = only(
        "Mote\nAverage Infinitesimal\nFate points: 2 Scale: Infinitesimal (0) Consequences: 1 "
        f"Aspects Glints Stunts {BULLET} Minute: too small to fight"
    )
    assert (mote.scale, mote.physical, mote.composure, mote.skills, unsure) == (0, 0, 0, {}, "")


def test_a_plain_block_has_nothing_flagged():
    assert only(block())[1] == ""


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        (block(rank="Gritty Extra"), "Gritty is read as Good"),
        (block(rank=""), "It has no rank"),
        (block(boxes=0), "No Physical boxes could be counted"),
        (block().replace(BOX, "O"), "Each “O” is counted as a Physical box"),
        (block().replace("Fate points: 1 ", ""), "No figure is given for “Fate points”"),
        (block().replace("Consequences: 3", "Consequences: 3 +1 Major"), "further consequence “1 Major”"),
        (block().replace("Fate points", "Morale Stress: 2 Fate points"), "“morale stress: 2” is left out"),
        (block(skills="Good (+4) Fists"), "Good is not +4"),
        (block(skills="Good (+3) Fists Fair (+2) Fists"), "Fists is listed twice"),
        (block(aspects="Weakness: Soap"), "has no grade"),
        (block(aspects="Very " + "very " * 20 + "damp"), "is cut to 80 characters"),
        (block(more=f"Stunts {BULLET} Scary x 2: boo"), "Scary is taken 1 time, where the block has it 2"),
        (block(more=f"Stunts {BULLET} Claws: +5 damage"), "gives +3 damage, where the block has +5"),
        (block(more=f"Stunts {BULLET} Poison: a Superb (+5) venom"), "Its poison is the usual one"),
        (block(more="Stunts Scary: boo Drip: wets"), "have no bullets"),
        (block(more="Equipment Wand (+1 damage, sparkles)"), "“sparkles”, of “Wand”, is kept only as a note"),
        (block(more="Advances Summonable Winged"), "“Winged”, among its advances"),
        (block() + "Also: a hat", "“Also: a hat”, is not read as part of it"),
        (group(opening="Five hoblings"), "There are 5 of them, though their 6 boxes"),
        (group(attack="Fists +4"), "By the rules, 3 of them attack at +2"),
    ],
    ids=lambda each: each if len(each) < 60 else "",
)
def test_what_is_guessed_or_left_out_is_flagged(text, flag):
    assert flag in only(text)[1]
