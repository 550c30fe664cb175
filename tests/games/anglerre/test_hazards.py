"""Fire, disease, poison, blasts, falls and water."""

import pytest

from tests.games.anglerre.errands import go, took, totals, tries
from tests.games.anglerre.table import ROW, fight, foe, hero, minions, scene
from tests.games.refereed import refused

HEIGHTS = {"Up to 20 feet": 2, "Up to 40 feet": 4, "Up to 100 feet": 6, "Higher still": 8}
SHORT, MEDIUM, LONG, EXTREME = HEIGHTS


def plain(name="Ann", **more):
    return hero(name, fate=0, **more)


def exposes(actor, peril, *throws, **more):
    go(actor.table.referee, "Peril", *throws, victims=[actor], peril=peril, **more)


def marks(actor, *throws):
    """It takes a hit as stress, and gives all that it has marked."""
    if "TakeHit" in actor.asked:
        go(actor, "TakeHit", *throws, ways=[])
    return actor.marked()


def waits_out_the_exchange(table, *throws):
    *others, last = [
        each for each in map(table.state.figure, table.state.fight.order) if not each.posture.has_acted
    ]
    for each in others:
        go(table[each.label], "FullDefence")
    go(table[last.label], "FullDefence", *throws)


@pytest.mark.rule("LOA-162")
@pytest.mark.parametrize("intensity", [0, 1, 2])
def test_fire_deals_its_intensity_as_each_exchange_starts(intensity):
    zones = [ROW[0] | {"hazard": intensity}, ROW[1]]
    ann, ogre = table = fight(plain(gear=["Heavy Armour"]), foe(zone="Near"), zones=zones)
    assert marks(ann) == intensity
    waits_out_the_exchange(table)
    assert (marks(ann), ogre.marked()) == (2 * intensity, 0)


@pytest.mark.rule("LOA-162")
def test_fire_burns_every_minion_of_a_group():
    _, thugs = fight(
        plain(), minions(quality=3, count=5, zone="Near"), zones=[ROW[0], ROW[1] | {"hazard": 3}]
    )
    assert thugs.out


@pytest.mark.rule("LOA-163")
@pytest.mark.parametrize(
    ("throw", "is_carrier", "grades"), [(-1, False, []), (+2, True, []), (+3, True, ["Minor", "Major"])]
)
def test_a_disease_makes_a_carrier_and_with_spin_a_consequence_each_period(throw, is_carrier, grades):
    (ann,) = table = scene(plain(Endurance=2))
    exposes(ann, "contact", throw, 0, potency=2, period="a week")
    for _ in range(2):
        table.referee.does("PassTime", time="a week")
    assert (bool(ann.afflictions), ann.grades) == (is_carrier, grades)


@pytest.mark.rule("LOA-163", "LOA-165")
@pytest.mark.parametrize(("peril", "ills", "texts"), [("contact", 1, []), ("exotic", 0, ["Deep Sleep"])])
def test_what_is_met_in_a_conflict_is_resisted_as_the_exchange_ends(peril, ills, texts):
    ann, _ = table = fight(plain(), foe())
    exposes(ann, peril, name="Deep Sleep", potency=2)
    waits_out_the_exchange(table, 0, 0)
    assert (len(ann.afflictions), ann.texts, table.state.fight.exchange) == (ills, texts, 2)


@pytest.mark.rule("LOA-163")
def test_an_airborne_disease_attacks_the_zone():
    ann, ogre, troll = table = scene(plain(), foe(), foe("Troll", zone="Near"))
    exposes(ogre, "airborne", 0, 0)
    go(table.referee, "Begin", 0, 0)
    assert (bool(ann.afflictions), troll.afflictions) == (True, [])


@pytest.mark.rule("LOA-163")
@pytest.mark.parametrize(("means", "throws"), [("Fists", [0, 0]), ("Club", [])])
def test_a_contact_disease_passes_by_a_hit_with_fists(means, throws):
    ann, ogre = table = scene(plain(), foe(Alertness=1, gear=["Club"]))
    exposes(ogre, "contact", 0, 0)
    table.referee.does("Begin")
    go(ogre, "Attack", +1, 0, means=means)
    marks(ann, *throws)
    assert bool(ann.afflictions) == bool(throws)


@pytest.mark.rule("LOA-163", "LOA-G26")
def test_a_healer_slows_a_disease_by_a_step():
    ann, bob = table = scene(plain(), plain("Bob", stunts=["Healer"], gear=["Healer's Kit"]))
    exposes(ann, "contact", +3, 0, period="a day")
    tries(bob, "Treat a disease", 0, patient=ann)
    table.referee.does("PassTime", time="a day")
    assert ann.grades == []
    table.referee.does("PassTime", time="a few days")
    assert ann.grades == ["Minor"]


@pytest.mark.rule("LOA-G26")
@pytest.mark.parametrize(
    ("height", "throw", "too_short", "enough"),
    [
        (MEDIUM, 0, "a day", "a few days"),
        (LONG, 0, "a week", "a few weeks"),
        (LONG, -1, "a month", "a few months"),
    ],
)
def test_recovery_takes_a_few_days_weeks_or_months(height, throw, too_short, enough):
    (ann,) = table = scene(plain())
    tries(ann, "Fall", throw, height=height)
    assert "heals" not in str(table.referee.foresees("PassTime", time=too_short))
    table.referee.does("PassTime", time=enough)
    assert ann.grades == []


@pytest.mark.rule("LOA-G26")
def test_the_story_teller_can_change_a_recovery_time():
    (ann,) = table = scene(plain())
    tries(ann, "Fall", 0, height=MEDIUM)
    table.referee.does("ChangeAspect", aspect=ann.texts[0], change="recovery", time="a few hours")
    table.referee.does("PassTime", time="a few hours")
    assert ann.grades == []


@pytest.mark.rule("LOA-164")
def test_a_brewers_shifts_are_shared_out_up_to_the_workspace():
    (ann,) = table = scene(plain(Science=4, gear=["Dagger"]))
    tries(ann, "Brew a poison", +1, workshop=3)
    assert [ann.field("Brew", name)["max"] for name in ("potency", "subtlety")] == [3, 3]
    with refused("6 shifts, and you have 5"):
        ann.does("Brew", potency=3, subtlety=3)
    ann.does("Brew", potency=3, subtlety=2)
    poison = ann.owns("Dagger").poison
    assert (totals(table), took(table), poison.potency, poison.subtlety) == ((5, 0), "an hour", 3, 2)


def poisoned(*throws):
    ann, _ = table = fight(plain(Endurance=1), foe())
    exposes(ann, "damaging", potency=2)
    waits_out_the_exchange(table, *throws)
    return table


@pytest.mark.rule("LOA-165")
def test_a_damaging_poison_attacks_before_anyone_acts_in_every_exchange():
    ann, _ = table = poisoned(+1, 0)
    assert (totals(table), table.state.fight.up) == ((3, 1), "")
    assert marks(ann) == 2
    waits_out_the_exchange(table, 0, 0)
    assert marks(ann) == 3


@pytest.mark.rule("LOA-165")
@pytest.mark.parametrize(("throw", "goes_on"), [(+3, True), (+4, False)])
def test_defensive_spin_ends_a_damaging_poison(throw, goes_on):
    ann, _ = poisoned(0, throw)
    assert bool(ann.afflictions) == goes_on


@pytest.mark.rule("LOA-165")
@pytest.mark.parametrize("is_cured", [True, False])
def test_a_damaging_poison_ends_with_a_cure_or_the_scene(is_cured):
    ann, _ = table = poisoned(0, +2)
    table.referee.does("EndConflict")
    exposes(ann, "cure") if is_cured else table.referee.does("EndScene")
    assert ann.afflictions == []


@pytest.mark.rule("LOA-165")
def test_a_slow_poisons_spin_forces_a_consequence_that_stays_until_it_is_cured():
    (ann,) = table = scene(plain())
    exposes(ann, "slow", 0, 0, potency=2)
    assert (ann.grades, ann.marked()) == ([], 0)
    go(table.referee, "EndScene", +1, 0)
    assert (ann.grades, ann.asked) == (["Minor"], [])
    table.referee.does("PassTime", time="a week")
    assert ann.grades == ["Minor"]
    exposes(ann, "cure")
    table.referee.does("PassTime", time="an hour")
    assert ann.grades == []


@pytest.mark.rule("LOA-165")
@pytest.mark.parametrize(("throw", "texts"), [(+1, ["Deep Sleep"]), (+3, [])])
def test_an_exotic_poison_places_an_aspect(throw, texts):
    (ann,) = scene(plain())
    exposes(ann, "exotic", 0, throw, name="Deep Sleep", potency=2)
    assert (ann.texts, ann.marked()) == (texts, 0)


def bombing(*others, zones=ROW, **item):
    bomb = {"name": "Pot", "kind": "thrown", "reach": 3, "area": 1} | item
    return scene(plain(gear=["Pot"], Alertness=1), *others, zones=zones, library={"item": [bomb]})


def throws_it(table, *throws, **begin):
    table.referee.does("Begin", **begin)
    go(table["Ann"], "Attack", *throws, means="Pot", target="Ogre")


@pytest.mark.rule("LOA-166", "LOA-G28")
@pytest.mark.parametrize(("dodge", "stress"), [(2, 3), (3, 1), (5, 1)])
def test_a_failed_dodge_takes_all_of_an_area_attack_and_a_success_half(dodge, stress):
    _, ogre = table = bombing(foe(zone="Far"))
    throws_it(table, +3, dodge)
    assert (totals(table), marks(ogre)) == ((dodge, 3), stress)


@pytest.mark.rule("LOA-166")
def test_spin_dives_clear_of_an_area_attack():
    _, ogre = table = bombing(foe(zone="Far"))
    throws_it(table, +2, +5)
    assert marks(ogre) == 0


@pytest.mark.rule("LOA-166")
def test_cover_lessens_an_area_attack():
    _, ogre = table = bombing(foe(zone="Near"), zones=[ROW[0], ROW[1] | {"cover": 1}])
    throws_it(table, +4, 0)
    assert (totals(table), marks(ogre)) == ((0, 3), 3)


@pytest.mark.rule("LOA-166")
def test_the_unaware_do_not_dodge():
    ann, ogre = table = bombing(foe(zone="Far", Athletics=5))
    go(table.referee, "Begin", +1, 0, ambush="heroes")
    go(ann, "Attack", +3, means="Pot")
    assert marks(ogre) == 3


@pytest.mark.rule("LOA-166", "LOA-167")
def test_area_two_reaches_one_zone_out_and_is_one_weaker_there():
    _, ogre, troll, imp = table = bombing(
        foe(zone="Beyond"), foe("Troll", zone="Far"), foe("Imp", zone="Near"), area=2
    )
    throws_it(table, +4, 0)
    assert marks(ogre, 0) == 4
    assert (totals(table), marks(troll), imp.marked()) == ((0, 3), 3, 0)


@pytest.mark.rule("LOA-168")
def test_a_thrower_may_make_the_dodge_easier():
    ann, ogre = table = bombing(foe())
    throws_it(table, +4)
    assert [ann.field("Soften", "to_dodge")[end] for end in ("min", "max")] == [0, 4]
    go(ann, "Soften", +4, 0, to_dodge=1)
    assert (totals(table), ann.marked(), marks(ogre)) == ((0, 1), 0, 4)


@pytest.mark.rule("LOA-168")
def test_a_missed_throw_lands_at_the_throwers_feet():
    table = bombing(plain("Bob"), foe(zone="Far"))
    throws_it(table, -2, +5, +3)
    dives = [line for line in table.watcher.heard.splitlines() if "dives" in line]
    assert [(line.split()[0], line.split("against ")[1]) for line in dives] == [
        ("Ann", "Fair (+2)."),
        ("Bob", "Mediocre (+0)."),
    ]


@pytest.mark.rule("LOA-169")
@pytest.mark.parametrize(
    ("dodge", "is_out", "grades"), [(1, True, []), (2, False, ["Minor"]), (5, False, [])]
)
def test_an_explosion_takes_out_whoever_fails_and_wounds_whoever_lacks_spin(dodge, is_out, grades):
    ann, ogre = table = bombing(foe(zone="Far"), special="explosion")
    throws_it(table, +2, dodge)
    assert ("WordDefeat" in ann.asked or bool(ogre.out), ogre.grades) == (is_out, grades)


def leviathan(*others, special="unusual", skills=(), **staging):
    """It has warned of its maw, which is aimed at the first zone."""
    maw = {"name": "Maw", "kind": "ranged", "reach": 3, "special": special}
    beast = foe("Beast", scale=6, fate=2, zone="Beyond", gear=["Maw"], Ranged_Weapons=4, Alertness=1)
    table = fight(
        *others, beast, library={"item": [maw], "skill": [{"name": each} for each in skills]}, **staging
    )
    go(table["Beast"], "Loom", 0, zone="Here")
    return table


@pytest.mark.rule("LOA-170")
def test_an_unusual_attack_is_paid_for_and_warned_of_and_comes_every_third_exchange():
    ann, beast = table = leviathan(plain())
    assert (beast.fate, len(table.state.zones[0].aspects), ann.grades) == (1, 1, [])
    waits_out_the_exchange(table)
    assert (ann.grades, table.state.zones[0].aspects) == (["Severe"], [])
    waits_out_the_exchange(table)
    assert (table.state.fight.exchange, "Loom" in beast.offered) == (3, False)
    waits_out_the_exchange(table)
    assert "Loom" in beast.offered


@pytest.mark.rule("LOA-170")
def test_an_unthinkable_attack_takes_out_and_fades_by_zones_and_borders():
    border = [{"between": "Near", "other": "Far", "value": 1}]
    others = [plain(), foe("Imp", zone="Near"), foe("Troll", zone="Far")]
    _, imp, troll, beast = table = leviathan(*others, special="unthinkable", borders=border)
    waits_out_the_exchange(table)
    go(beast, "WordDefeat")
    assert (bool(table["Ann"].out), imp.grades, troll.grades) == (True, ["Extreme"], ["Major"])


@pytest.mark.rule("LOA-170", "LOA-X32")
@pytest.mark.parametrize(("throw", "grades"), [(+2, []), (+3, ["Severe"])])
def test_a_larger_target_that_stands_still_is_rolled_for_against_its_scale(throw, grades):
    _, city, _ = table = leviathan(plain(), foe("City", tier="thing", scale=7))
    waits_out_the_exchange(table, throw)
    assert (totals(table), city.grades) == ((4 + throw, 7), grades)


@pytest.mark.rule("LOA-170")
@pytest.mark.parametrize(
    ("target", "throws", "grades"),
    [
        ({"scale": 7, "Athletics": 3}, [0, +1], ["Severe"]),
        ({"scale": 8, "Athletics": 3}, [0, +2], []),
        ({"scale": 7, "tier": "thing", "Armour": 5, "Manoeuvre": 1}, [0, 0], []),
        ({"scale": 9}, [], []),
        ({"scale": 6, "zone": "Near"}, [0, 0], ["Major"]),
    ],
)
def test_a_target_up_to_two_scales_larger_defends_with_its_best(target, throws, grades):
    _, giant, _ = table = leviathan(plain(), foe("Giant", **target), skills=["Armour", "Manoeuvre"])
    waits_out_the_exchange(table, *throws)
    assert giant.grades == grades


@pytest.mark.rule("LOA-171", "LOA-G29")
@pytest.mark.parametrize(
    ("height", "effort", "result"),
    [
        *[(SHORT, 2, None), (SHORT, 1, "Minor"), (SHORT, -1, "Major")],
        *[(MEDIUM, 4, "Minor"), (MEDIUM, 0, "Major"), (MEDIUM, -1, "Severe")],
        *[(LONG, 6, "Major"), (LONG, 5, "Severe"), (LONG, -1, "Extreme")],
        *[(EXTREME, 8, "Severe"), (EXTREME, 7, "out"), (EXTREME, -1, "out")],
    ],
)
def test_a_fall_follows_the_table(height, effort, result):
    (ann,) = table = scene(plain(Athletics=3))
    tries(ann, "Fall", effort - 3, height=height)
    is_out = ann.out or "WordDefeat" in table.referee.asked
    assert (table.roll.other.total, "out" if is_out else next(iter(ann.grades), None)) == (
        HEIGHTS[height],
        result,
    )


@pytest.mark.rule("LOA-172")
@pytest.mark.parametrize(
    ("climb", "difficulty"),
    [
        *[({"height": height}, difficulty) for height, difficulty in HEIGHTS.items()],
        ({"surface": "Wet or slick", "light": "Dark, or rain", "distraction": "Harmless"}, 5),
        ({"surface": "Smooth", "light": "Pitch black", "distraction": "Threatening"}, 8),
    ],
)
def test_a_climb_is_as_hard_as_its_height_and_conditions(climb, difficulty):
    (ann,) = table = scene(plain())
    tries(ann, "Climb", 0, **climb)
    assert table.roll.other.total == difficulty


@pytest.mark.rule("LOA-173")
@pytest.mark.parametrize(
    ("water", "endurance", "stress"), [("Calm", 2, 1), ("Not ideal", 2, 2), ("Poor", 2, 3), ("Calm", 1, 2)]
)
def test_a_swim_is_restricted_by_endurance_and_the_shortfall_is_stress(water, endurance, stress):
    (ann,) = scene(plain(Athletics=2, Endurance=endurance))
    tries(ann, "Swim", 0, zones=3, water=water)
    assert marks(ann) == stress


@pytest.mark.rule("LOA-173")
def test_a_swimmer_who_takes_a_consequence_rolls_on_and_takes_another_for_each_failure():
    ann, _ = table = fight(plain(), foe())
    tries(ann, "Swim", 0, zones=2)
    go(ann, "TakeHit", ways=["Minor"])
    waits_out_the_exchange(table, +1)
    waits_out_the_exchange(table, +2)
    waits_out_the_exchange(table)
    assert ann.grades == ["Minor", "Major"]


@pytest.mark.rule("LOA-173")
def test_a_water_hazard_is_worn_down():
    ann, storm = scene(plain(), foe("Storm", tier="thing", quality=3, physical=5))
    tries(ann, "Swim a hazard", +5)
    tries(ann, "Swim a hazard", +2)
    assert (marks(ann), storm.marked()) == (1, 2)


@pytest.mark.rule("LOA-174")
def test_holding_ones_breath_gets_harder_and_then_costs_a_consequence_every_exchange():
    ann, _ = table = fight(plain(Endurance=1), foe())
    exposes(ann, "breathless")
    seen = []
    for throws in ([0], [0], [0], []):
        waits_out_the_exchange(table, *throws)
        seen.append((table.roll.other.total, len(ann.grades)))
    assert seen == [(0, 0), (1, 0), (2, 1), (2, 2)]
