"""The house content: its sizes, its cross-references, and that every line can be told."""

from collections import Counter
from string import Formatter

import msgspec
import pytest

from longtable.games.blood_red_sands.content import FIGURES
from longtable.games.blood_red_sands.content.tables import HEROES, KINDS, KINGS, TABLES, TALES, entries
from longtable.games.blood_red_sands.state.elements import Alignment, Goal, Upheaval
from longtable.games.blood_red_sands.state.powers import Aspect, Effect

LONGEST_NAME = 40
LONGEST_TEXT = 160
KING_SETS = 6

PAIN = "doer victim trait place"
PLACEHOLDERS = {
    "scenes": "place doer other trait",
    "asides": "doer trait place",
    "pain.devastate": PAIN,
    "pain.steal": PAIN,
    "pain.constrain": PAIN,
    "pain.weakness": PAIN,
    "pain.oath": PAIN,
    "pain.objective": PAIN,
    "worldly_pain": "victim place",
    "worldly.constrain": "victim",
    "worldly.oath": "victim place",
    "worldly.objective": "victim place",
    "releases": "doer victim",
    "departures": "hero place",
    "deaths": "victim doer place",
    "breakings": "victim doer place",
    "successes": "faction",
    "failures": "faction",
    "epilogues.triumph": "faction",
    "epilogues.ruin": "faction",
    "epilogues.neutral": "faction",
    "epilogues.hero": "hero",
    "epilogues.saved": "name hero",
    "epilogues.exception": "name",
    "epilogues.epic": "hero",
    "epilogues.king-wins": "king hero",
    "epilogues.hero-wins": "king hero",
    "growth": "trait",
    "ordeals": "place",
    "summaries": "hero place",
    "codas.peaceful": "hero",
    "codas.bleak": "hero",
    "codas.hunted": "hero king",
    "final_vows.slay": "name",
    "final_vows.die": "name",
    "final_vows.serve": "name",
    **dict.fromkeys(
        ["times", "contests", "motives", "sobriquets", "scars", "names", "factions", "sites"], ""
    ),
}

each_king = pytest.mark.parametrize("king", KINGS, ids=lambda king: king.id)


def rolled(kind):
    return [each for tables in [TABLES, *(king.tables for king in KINGS)] for each in entries(tables, kind)]


def everywhere(kind):
    presets = [preset for king in KINGS for preset in king.final.factions]
    in_finals = {
        "geography": [king.final.geography for king in KINGS],
        "factions": [preset.faction for preset in presets],
        "objectives": [preset.objective for preset in presets],
    }
    return rolled(kind) + in_finals.get(kind, [])


def names(elements):
    return [each.name for each in elements]


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def placeholders(line):
    return {name for _, name, _, _ in Formatter().parse(line) if name is not None}


def tale_lists():
    found = {}
    for field, value in msgspec.structs.asdict(TALES).items():
        found |= (
            {f"{field}.{key}": value[key] for key in value} if isinstance(value, dict) else {field: value}
        )
    return found


def alike(elements, mechanics):
    """The names of those that share their mechanics, in groups."""
    groups = {}
    for each in elements:
        groups.setdefault(msgspec.json.encode(mechanics(each)), []).append(each.name)
    return [group for group in groups.values() if len(group) > 1]


@pytest.mark.parametrize(
    ("kind", "size"),
    [("geography", 20), ("factions", 20), ("objectives", 12), ("extras", 20), ("twists", 10)],
)
def test_a_table_is_large_enough(kind, size):
    assert len(entries(TABLES, kind)) >= size


@pytest.mark.parametrize("kind", KINDS)
def test_elements_have_their_own_names_and_fit_a_phone(kind):
    assert not repeated(names(everywhere(kind)))
    for each in everywhere(kind):
        assert 0 < len(each.name) <= LONGEST_NAME
        assert 0 < len(each.tale) <= LONGEST_TEXT, each.name
        assert len(each.says) <= LONGEST_TEXT, each.name


def test_whatever_has_a_rule_says_it():
    for each in rolled("extras") + rolled("twists") + KINGS:
        assert each.says, each.name
    for faction in rolled("factions"):
        assert bool(faction.says) == bool(faction.powers), faction.name
    for land in rolled("geography"):
        has_rule = land.extra or land.twist or land.second_extras or land.gift or land.hazard
        assert bool(land.says) == bool(has_rule), land.name


def test_sketches_fill_their_slots():
    sketches = [(each.main, 6) for each in everywhere("factions")] + [(each.hero, 6) for each in HEROES]
    sketches += [(each.follower, 4) for each in everywhere("factions")] + [
        (each.feature, 4) for each in HEROES
    ]
    for extra in rolled("extras"):
        assert (extra.sketch is not None) == (extra.kind == "component"), extra.name
        if extra.sketch:
            more = sum(power.amount for power in extra.powers if power.effect is Effect.MORE_SLOTS)
            sketches.append((extra.sketch, 4 + more))
    assert not repeated(sketch.name for sketch, _ in sketches)
    for sketch, slots in sketches:
        assert len(sketch.traits) == slots, sketch.name
        assert all(0 < len(words) <= LONGEST_NAME for words in [sketch.name, *sketch.traits]), sketch.name


def test_places_read_well_after_at():
    homes = [faction.home for faction in rolled("factions")]
    assert not repeated(homes)
    for land in everywhere("geography"):
        assert len(set(land.places)) == len(land.places) in (3, 4), land.name
    for place in homes + [place for land in everywhere("geography") for place in land.places]:
        assert place.startswith(("the ", "a ", "an ")), place
        assert len(place) <= LONGEST_NAME


def test_geography_refers_to_what_exists():
    for land in everywhere("geography"):
        assert {land.extra, *land.second_extras} <= {"", *names(TABLES.extras)}, land.name
        assert land.twist in {"", *names(TABLES.twists)}, land.name


def test_objectives_name_their_target_and_cover_the_goals():
    assert {each.goal for each in TABLES.objectives} == set(Goal) - {Goal.OPPOSE, Goal.SURVIVE}
    for each in everywhere("objectives"):
        assert placeholders(each.tale) == (set() if each.goal is Goal.SURVIVE else {"target"}), each.name


def test_only_the_books_two_knights_do_the_same_thing():
    assert alike(rolled("extras"), lambda each: (each.kind, each.powers)) == [["Forge Knight", "Iron Lord"]]
    assert not alike(rolled("twists"), lambda each: (each.upheaval, each.amount, each.powers))
    assert not alike(KINGS, lambda king: king.powers)


def test_a_twist_has_what_its_upheaval_needs():
    for twist in rolled("twists"):
        assert bool(twist.powers) == (twist.upheaval is Upheaval.LASTING), twist.name
        assert bool(twist.words) == (twist.upheaval in (Upheaval.SICKNESS, Upheaval.SUMMONING)), twist.name


def test_there_are_five_kings():
    assert len(KINGS) >= 5
    assert not repeated(king.id for king in KINGS)
    assert not repeated(names(KINGS))


@each_king
def test_a_king_has_thematic_elements_of_every_kind(king):
    assert len(king.name) <= LONGEST_NAME
    assert len(king.tale) <= LONGEST_TEXT
    assert all(entries(king.tables, kind) for kind in KINDS)
    assert sorted(each.alignment for each in king.tables.factions) == [Alignment.ALIGNED, Alignment.OPPOSED]


@each_king
def test_a_kings_sheet_fits_its_dice(king):
    final = king.final
    dice = [die for preset in [final.king, *final.features] for die in preset.dice]
    assert len(final.king.dice) == 10
    assert sum(die.legendary for die in final.king.dice) in (6, 7)
    assert [len(feature.dice) for feature in final.features] in ([4, 4], [4, 4, 4])
    assert {die.size for die in dice} <= set(FIGURES.die_sizes)
    assert max(Counter(die.size for die in dice).values()) <= KING_SETS
    assert len(dice) <= KING_SETS * len(FIGURES.die_sizes) - 2
    assert all(die.aspect is not Aspect.BLESSED and len(die.trait) <= LONGEST_NAME for die in dice)
    assert 2 <= final.edge <= 5


@each_king
def test_a_final_ordeal_works_with_or_without_its_spare_faction(king):
    presets = king.final.factions
    kept = [preset for preset in presets if not preset.spare]
    assert (len(presets), len(kept)) == (3, 2)
    for preset in presets:
        others = [other for other in kept if other is not preset]
        assert preset.extra in names(TABLES.extras + king.tables.extras)
        assert preset.faction.home in king.final.geography.places
        if preset.objective.goal is Goal.SURVIVE:
            assert not preset.target
            assert preset.faction.name in [other.target for other in others]
        else:
            assert preset.target in ["hero", "king", *(other.faction.name for other in others)]


def test_ready_heroes_are_distinct_and_can_be_renamed():
    assert len(HEROES) >= 8
    assert not repeated(each.title for each in HEROES)
    for each in HEROES:
        assert len(each.origin) <= 240, each.title
        assert each.hero.name.split()[0] not in each.origin


def test_the_tales_have_every_list():
    assert set(tale_lists()) == set(PLACEHOLDERS)


@pytest.mark.parametrize("key", PLACEHOLDERS)
def test_lines_are_varied_and_name_only_their_own_placeholders(key):
    lines = tale_lists()[key]
    assert len(lines) >= (20 if key in ("scenes", "names", "sobriquets", "scars", "ordeals") else 6)
    assert not repeated(lines)
    for line in lines:
        assert line.format(**dict.fromkeys(PLACEHOLDERS[key].split(), "x"))
        assert len(line) <= LONGEST_TEXT, line
        if key.startswith("pain."):
            assert {"doer", "victim"} <= placeholders(line), line
