"""Cantrips, Power Drain, casting from items, and powers of one's own making."""

import pytest

from tests.games.anglerre.errands import file_with, go, marked_as, owned, took, totals
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

rule, stunt = pytest.mark.rule, pytest.mark.stunt


def caster(name="Ann", **more):
    return hero(name, **{"Telekinesis": 3, "fate": 0, "aspects": [marked_as("power")], "Alertness": 1} | more)


def wand(*improvements, **more):
    listed = [{"kind": each} if isinstance(each, str) else each for each in improvements]
    return {"item": [{"name": "Wand", "improvements": listed} | more]}


def armed(*improvements, foes=(), **more):
    return fight(caster(gear=["Wand"], **more), *(foes or [foe()]), library=wand(*improvements))


@rule("LOA-309")
@stunt("Cantrip")
def test_a_cantrip_is_one_stunt_at_mediocre_without_its_power():
    (ann,) = table = scene(hero(stunts=[("Cantrip", "Disguise")], fate=0))
    assert ann.options("Cast", "working") == ["Disguise, by cantrip +1 (aspect)"]
    go(ann, "Cast", 0)
    assert (table.roll.actor.total, ann.texts) == (1, ["Looks Like the Captain"])


@rule("LOA-309")
@pytest.mark.parametrize(("choice", "is_legal"), [("Levitate", True), ("Fly", False)])
def test_a_cantrip_has_no_prerequisites(choice, is_legal):
    thief = hero(stunts=[("Cantrip", choice)], aspects=[marked_as("power")], waived=False)
    if is_legal:
        assert "Cast" in scene(thief)["Ann"].offered
    else:
        with refused("Cantrip needs"):
            scene(thief)


@rule("LOA-310")
@stunt("Power Drain")
@pytest.mark.parametrize(
    ("drain", "bonus"), [("stress", 1), ("Minor", 2), ("Major", 3), ("Severe", 4), ("Extreme", 5)]
)
def test_power_drain_buys_a_bonus_with_harm(drain, bonus):
    (ann,) = table = scene(caster(stunts=["Power Drain"]))
    go(ann, "Cast", 0, working="Prepare with Telekinesis", drain=drain)
    harm = ([], 1) if drain == "stress" else ([drain], 0)
    assert (table.roll.actor.total, (ann.grades, ann.marked("Composure"))) == (3 + bonus, harm)


@rule("LOA-310")
def test_an_extreme_drain_needs_leave_and_a_slot_is_used_once():
    (ann,) = table = scene(caster(stunts=["Power Drain"]))
    ann.does("Cast", working="Prepare with Telekinesis", drain="Extreme")
    table.referee.does("Forbid")
    go(ann, "Cast", 0, working="Prepare with Telekinesis", drain="Minor")
    with refused("no room for a Minor"):
        ann.does("Cast", working="Prepare with Telekinesis", drain="Minor")
    assert ann.grades == ["Minor"]


@rule("LOA-340")
def test_a_power_tap_bears_the_drain_once_a_day():
    (ann,) = table = scene(caster(stunts=["Power Drain"], gear=["Wand"]), library=wand("Power Tap"))
    go(ann, "Cast", 0, working="Prepare with Telekinesis", drain="Major", taps="Wand")
    assert (table.roll.actor.total, ann.grades, "Wand Is Drained (Major)" in ann.texts) == (6, [], True)
    assert "taps" not in [field["name"] for field in ann.prompt("Cast")["fields"]]
    table.referee.does("PassTime", time="a few days")
    assert (ann.options("Cast", "taps"), "Wand Is Drained (Major)" in ann.texts) == (["Wand"], False)


@rule("LOA-340")
def test_a_battery_adds_two_shifts_to_a_success_once_a_scene_and_a_spin_once_a_day():
    (ann,) = table = scene(caster(gear=["Wand"]), library=wand("Power Battery"))

    def offered(throw):
        ann.does("Cast", throw, working="Prepare with Telekinesis")
        return ann.options("UseStunt", "stunt") if "UseStunt" in ann.asked else []

    assert offered(-4) == []
    table.settles()
    for name in offered(0):
        ann.does("UseStunt", stunt=name)
    table.settles()
    assert (table.roll.shifts, offered(0)) == (3 + 2 + 3, [])
    table.settles()
    table.referee.does("EndScene")
    assert offered(0) == ["Wand"]


@rule("LOA-339")
def test_an_item_gives_a_power_at_mediocre_with_its_stunt_and_an_amplifier_adds_one():
    held = [{"kind": "Power Skill", "skill": "Glamour"}, {"kind": "Power Stunt", "stunt": "Disguise"}]
    library = wand(*held, {"kind": "Power Amplifier", "skill": "Glamour"})
    (ann,) = table = scene(hero(gear=["Wand"], fate=0), library=library)
    efforts = []
    for working in ("Ethereal Glow, by Wand", "Disguise, by Wand"):
        go(ann, "Cast", 0, working=working)
        efforts.append(table.roll.actor.total)
    assert efforts == [1, 2]


@rule("LOA-339")
@pytest.mark.parametrize(
    ("improvement", "how", "costs"),
    [
        ("Extend Range", {"targets": ["Far"]}, 2 - 1),
        ("Multi-target", {"targets": ["Ogre", "Troll"]}, 1 - 1),
        ("Extend Duration", {"duration": "a few minutes"}, 3 - 2),
    ],
)
def test_an_item_pays_for_a_manipulation(improvement, how, costs):
    table = armed(improvement, foes=[foe(), foe("Troll"), foe("Far", zone="Far")])
    table["Ann"].does("Cast", *[0] * (1 + len(how.get("targets", [0]))), working="Magic Hand: aspect", **how)
    assert table.roll.actor.total == 3 - costs


@rule("LOA-339")
def test_monstrous_target_reaches_one_more_scale():
    table = armed("Monstrous Target", foes=[foe(scale=5), foe("Titan", scale=6)])
    with refused("scales"):
        table["Ann"].does("Cast", targets=["Titan"])
    table["Ann"].does("Cast", 0, 0, targets=["Ogre"])
    assert table.roll.stress == 3


@rule("LOA-339")
@pytest.mark.parametrize(
    ("improvement", "working", "throws", "bonus"),
    [
        ("Pre-casting", "Prepare with Telekinesis", [0], 1),
        ("Pre-casting", "Magic Hand: attack", [0, 0], 0),
        ("Augment Attack", "Magic Hand: attack", [0, 0], 1),
        ("Augment Alteration", "Magic Hand: aspect", [0, 0], 1),
        ("Augment Defence", "Magic Hand: attack", [0, 0], 0),
    ],
)
def test_some_add_one_to_a_kind_of_casting(improvement, working, throws, bonus):
    table = armed(improvement)
    table["Ann"].does("Cast", *throws, working=working)
    assert table.roll.actor.total == 3 + bonus


@rule("LOA-339")
@pytest.mark.parametrize(("move", "defence"), [("Cast", 4), ("Attack", 3)])
def test_countermagic_adds_one_against_magic(move, defence):
    table = armed("Countermagic", foes=[foe(War=1, Alertness=2)])
    table["Ogre"].does(move, 0, 0)
    assert (table.roll.other.using, table.roll.other.total) == ("Telekinesis", defence)


@rule("LOA-339")
@pytest.mark.parametrize(("miss", "stress"), [(1, None), (2, 1)])
def test_a_backfire_shield_ignores_a_shift_of_failure(miss, stress):
    (ann,) = scene(caster(gear=["Wand"], limitations=["Backlash"]), library=wand("Backfire Shield"))
    go(ann, "Cast", -3 - miss, working="Prepare with Telekinesis")
    felt = ann.options("Backlash", "price") if ann.asked else None
    assert felt == (stress and [f"{stress} Composure stress"])


@rule("LOA-339")
def test_subtle_casting_makes_a_spell_one_harder_to_notice():
    (ann,) = scene(caster(gear=["Wand"]), library=wand("Subtle Casting"))
    go(ann, "Cast", 0, working="Prepare with Telekinesis")
    assert "1 harder to notice" in ann.heard


@rule("LOA-313")
def test_a_potion_is_rolled_at_its_quality_and_is_used_up():
    potion = wand(uses=1, stores=[{"power": "Life", "rating": 3}])
    ann, ogre = table = fight(hero(gear=["Wand"], fate=0), foe(Alertness=1), library=potion)
    ogre.does("Attack", +4, 0)
    go(ann, "TakeHit", ways=[])
    go(ann, "Cast", 0, working="Minor Healing, by Wand")
    assert (table.roll.actor.total, ann.marked(), owned(ann)) == (3, 1, [])


@rule("LOA-304", "LOA-347")
def test_an_inscription_holds_its_stunt_with_the_manipulations_and_fate_points_paid():
    stored = {"form": "inscription", "power": "Warding", "stunts": ["Shield"], "manipulations": 2, "fate": 1}
    (ann,) = table = scene(hero(gear=["Wand"], fate=0), library=wand(uses=1, stores=[stored]))
    assert ann.options("Cast", "working") == ["Shield, by Wand +0 (armour)"]
    with refused("holds 2"):
        ann.does("Cast", duration="a few minutes")
    go(ann, "Cast", +2, duration="a minute")
    assert (table.roll.shifts, [spell.time for spell in table.state.spells]) == (2, ["a minute"])


@rule("LOA-350")
def test_a_stunt_in_a_book_is_one_harder_and_takes_a_fate_point_and_a_scene():
    book = wand({"kind": "Spell Slot", "stunt": "Feather Touch"})
    (ann,) = table = scene(caster(gear=["Wand"], fate=1), library=book)
    go(ann, "Cast", 0, working="Feather Touch, by Wand")
    assert (totals(table), ann.fate, took(table)) == ((3, 1), 0, "15 minutes")


@rule("LOA-333")
def test_a_trapping_of_ones_own_is_proposed_allowed_and_cast():
    crush = {
        "name": "Crush",
        "power": "Telekinesis",
        "workings": [{"does": "attack", "track": "Physical", "bonus": 1}],
    }
    ann, _ = table = scene(caster(), foe())
    ann.does("Propose", entry=file_with(trapping=[crush]))
    assert ann.sight.view.custom_trappings == []
    table.referee.does("Accept")
    table.referee.does("Begin")
    ann.does("Cast", 0, 0, working="Crush")
    assert (table.roll.stress, "Crush may be chosen" in ann.heard) == (4, True)


@rule("LOA-333")
@pytest.mark.parametrize(
    ("trapping", "reason"),
    [
        ({"workings": [{"does": "attack"}]}, "needs its `track`"),
        ({"workings": [{"does": "mend"}]}, "must be on wound"),
        ({"workings": [{"dials": ["colour"]}]}, "no dial"),
        ({"workings": [{}, {}]}, "same use"),
        ({"power": "Fists"}, "not a power"),
    ],
)
def test_a_faulty_trapping_is_refused_with_its_cause(trapping, reason):
    (ann,) = scene(caster())
    with refused(reason):
        ann.does("Propose", entry=file_with(trapping=[{"name": "Odd", "power": "Life"} | trapping]))


@rule("LOA-333")
def test_a_power_with_no_trappings_can_strike_and_work_an_effect():
    library = {"skill": [{"name": "Song", "power": True}]}
    (ann,) = table = scene(hero(Song=2, fate=0), library=library)
    go(ann, "Cast", 0, working="Work with Song", words="The river stands still")
    assert [spell.text for spell in table.state.spells] == ["The river stands still"]
