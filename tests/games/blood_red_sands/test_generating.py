"""Rolling an Ordeal's elements, and the Record Keeper's part in it."""

import pytest

from longtable.engine import Step
from longtable.games.blood_red_sands.content.tables import KINDS, TABLES, entries
from longtable.games.blood_red_sands.rules.ordeal import generating
from longtable.games.blood_red_sands.rules.ordeal.twists import CheckTwist
from longtable.games.blood_red_sands.rules.saga.cycles import AfterOrdeal
from longtable.games.blood_red_sands.state import (
    Alignment,
    Blank,
    Effect,
    Ending,
    Extra,
    Goal,
    Record,
    Revenant,
    Score,
    State,
)
from tests.games.blood_red_sands.setting_up import (
    ALIGNED,
    ELEMENTS,
    EXTRAS,
    OPPOSED,
    RIVALS,
    SHEPHERDS,
    SLAVERS,
    TOWN,
    WARLORD,
    assign,
    drafting,
    heard_by,
    names,
    playing,
    rolled,
    unveil,
    unveiled,
)
from tests.games.blood_red_sands.table import PLACE, refused
from tests.games.blood_red_sands.tale import Midway, begun, tale

PLAIN = [TOWN, RIVALS, WARLORD, SHEPHERDS, SLAVERS]


def generated(seats=5, twist_roll=10, spent=False):
    """The first Ordeal's lists, if each roll on a table gives the first entry that is left."""
    table = begun("saga", seats, auction=False)
    ann = table.seats[0]
    if spent:
        table.saga.thematic_twist_is_used = True
        table._reload()
    ann.does("ChooseKing", rolls=[1] * {4: 10, 5: 13, 6: 15}[seats] + [twist_roll])
    return table.state.matrix


@pytest.mark.rule("BRS-040", "BRS-045", "BRS-X19")
@pytest.mark.parametrize(
    ("seats", "counts", "edges"),
    [(4, [4, 2, 3], [3, 2, 2, 1, 0]), (5, [5, 3, 4], [3, 2, 2, 2, 1, 0]), (6, [6, 3, 5], [3, 2, 2, 2, 1, 0])],
)
def test_the_number_of_faction_players_sets_how_many_elements_are_rolled(seats, counts, edges):
    situation = generated(seats)
    lists = situation.rows, situation.objectives, situation.extras
    assert [len(set(names(each))) for each in lists] == counts
    assert (situation.geography.name, situation.edges) == ("Blood Sands", edges)


@pytest.mark.rule("BRS-047", "BRS-G01")
@pytest.mark.parametrize(("face", "is_pending"), [(2, True), (3, True), (4, False)])
def test_the_twist_check_says_only_whether_there_is_one(face, is_pending):
    situation = generated(twist_roll=face)
    assert (situation.has_twist, situation.twist) == (is_pending, None)


@pytest.mark.rule("BRS-047")
def test_the_thematic_twist_comes_once_in_a_saga_and_is_then_no_twist():
    assert generated(twist_roll=1).twist.thematic
    assert not generated(twist_roll=1, spent=True).has_twist


@pytest.mark.rule("BRS-041")
def test_on_an_open_result_anyone_suggests_and_the_record_keeper_chooses():
    ann, ben, cat, dan, _ = table = rolled(factions=PLAIN[:4], blanks=[Blank("factions", False)])
    assert (ann.may("Suggest"), cat.may("Invent")) == (False, False)
    cat.does("Suggest", name="Moth Riders")
    dan.does("Suggest", name="Tin Monks")
    assert ben.fields("Invent")["name"]["suggestions"][:2] == ["Moth Riders", "Tin Monks"]
    with refused("already have an entry called slavers"):
        ben.does("Invent", name="slavers")
    ben.does("Invent", name="Tin Monks")
    assert names(table.state.matrix.rows) == [*PLAIN[:4], "Tin Monks"]
    assert ben.may("AddElement")


@pytest.mark.rule("BRS-041")
def test_or_the_record_keeper_rolls_again_and_the_result_is_told():
    _, ben, cat, *_ = table = rolled(extras=EXTRAS[1:4], blanks=[Blank("extras", False)])
    ben.does("RollAgain", rolls=[1])
    assert names(table.state.matrix.extras)[-1] == "Citadel"
    assert "Open Extra: Citadel" in heard_by(table, cat)


@pytest.mark.rule("BRS-042", "BRS-044", "BRS-X19")
def test_a_thematic_faction_is_picked_from_the_kings_list_and_locked_in_with_its_alignment():
    _, ben, *_ = table = rolled(factions=PLAIN[:4], blanks=[Blank("factions", True)])
    assert (ben.asked, ben.options("PickThematic", "element")) == (["PickThematic"], [ALIGNED, OPPOSED])
    ben.does("PickThematic", element=OPPOSED)
    ben.does("KeepTheLists")
    locked = [(row.id, row.alignment) for row in table.state.matrix.rows if row.is_locked]
    assert locked == [(OPPOSED, Alignment.OPPOSED)]


@pytest.mark.rule("BRS-042")
def test_a_thematic_result_cannot_be_rolled_once_the_kings_list_is_spoken_for():
    blanks = [Blank("factions", False), Blank("factions", True)]
    _, ben, *_ = table = rolled(factions=[OPPOSED, *PLAIN[:2]], blanks=blanks)
    entries_left, open_results = len(TABLES.factions) - 2, 1
    with pytest.raises(AssertionError, match=f"to a d{entries_left + open_results}"):
        ben.does("RollAgain", rolls=[entries_left + open_results + 1])
    assert len(table.state.matrix.blanks) == 2


@pytest.mark.rule("BRS-044")
def test_a_second_extra_that_would_make_its_faction_aligned_is_not_listed():
    def two_fallen_heroes(state):
        for name in ("First", "Second"):
            extra = Extra(name=name, kind="component", powers=[], alignment=Alignment.ALIGNED)
            state.saga.legacy.revenants.append(Revenant(extra, "host"))

    table = rolled(extras=EXTRAS[:3], blanks=[Blank("extras", False)], arrange=two_fallen_heroes)
    ben = table.seats[1]
    ben.does("RollAgain", rolls=[len(TABLES.extras) - 3 + 1])
    assert names(table.state.matrix.extras)[-1] == "First"
    assert "Second" not in ben.options("AddElement", "extras")


@pytest.mark.rule("BRS-042", "BRS-043")
@pytest.mark.parametrize(("face", "added"), [(1, ALIGNED), (3, "The Cutting"), (6, "Walking Briar")])
def test_with_nothing_thematic_one_is_rolled_and_added_beside_the_record_keepers_choice(face, added):
    _, ben, *_ = table = rolled(factions=PLAIN)
    ben.does("AddElement", kind="geography", geography="Salt Pans", rolls=[face])
    situation = table.state.matrix
    assert [each.name for each in generating.listed_so_far(situation) if each.thematic] == [added]
    assert situation.geography.name == "Salt Pans"


@pytest.mark.rule("BRS-043")
@pytest.mark.parametrize(
    ("kind", "label", "name"),
    [
        ("factions", "Witches", "Witches"),
        ("factions", "Deserters (returning)", "Deserters"),
        ("objectives", "The Cutting (Thematic)", "The Cutting"),
        ("extras", "Ghost", "Ghost"),
        ("twists", "Soul Storm", "Soul Storm"),
    ],
)
def test_the_record_keeper_adds_one_element_standard_thematic_or_returning(kind, label, name):
    _, ben, cat, *_ = table = rolled(arrange=lambda state: state.saga.returning.append(ELEMENTS["Deserters"]))
    assert not cat.may("AddElement")
    ben.does("AddElement", kind=kind, **{kind: label})
    assert name in names(generating.listed_so_far(table.state.matrix))
    assert (ben.may("AddElement"), ben.may("Invent")) == (False, False)


@pytest.mark.rule("BRS-043", "BRS-207")
def test_no_twist_can_be_added_where_the_geography_has_its_own():
    _, ben, *_ = rolled(geography="Fire Lands")
    assert "Twist" not in ben.options("AddElement", "kind") + ben.options("Invent", "kind")


# The group's own entries


class Twisting(Step[State]):
    def run(self, play):
        play.then(CheckTwist(PLACE), Midway())


def inventing(seats=4, **answer):
    table = rolled(seats)
    table.seats[1].does("Invent", name="Ours", **answer)
    assert not table.seats[1].may("Invent")
    return table


@pytest.mark.rule("BRS-043")
def test_an_invented_geography_gives_the_map():
    table = unveil(inventing(kind="geography", tale="All glass.", place="the pane"))
    assert (table.ordeal.geography.name, table.state.hero.main.place) == ("Ours", "the pane")


@pytest.mark.rule("BRS-043")
def test_an_invented_faction_is_played_with_its_main_character_at_its_home():
    table = inventing(kind="factions", place="the den", leader="Old Tin")
    assign(table, "Edge", "Ours", 3)
    main = playing(unveil(table), "Ours").sheet.main
    assert (main.name, main.place, len(main.dice)) == ("Old Tin", "the den", 6)


@pytest.mark.rule("BRS-043")
def test_an_invented_objective_is_checked_as_its_author_says():
    table = inventing(kind="objectives", tale="Burn the boats.", goal="Devastating dice", amount=3)
    assign(table, "Objective", TOWN, "Ours", RIVALS)
    agenda = unveil(table).state.agendas[playing(table, TOWN).seat]
    assert (agenda.goal, agenda.amount, agenda.target) == (Goal.WOUND, 3, playing(table, RIVALS).seat)
    assert agenda.objective == "Burn the boats, against the Internal Rivals."


@pytest.mark.rule("BRS-043")
def test_an_invented_extra_has_the_rule_and_dice_of_its_model():
    table = inventing(kind="extras", extras="Forge Knight")
    assign(table, "Extra", TOWN, "Ours")
    town = playing(unveil(table), TOWN)
    assert [slot.aspect for slot in town.component("Ours").dice if slot.paid == "free"] == ["Soul Fused"]
    (boon,) = table.state.agendas[town.seat].boons
    assert (boon.name, boon.powers[0].effect) == ("Ours", Effect.FREE_SORCERY)


@pytest.mark.rule("BRS-043")
def test_an_invented_twist_is_the_one_that_comes_and_acts_like_its_model():
    invented = inventing(kind="twists", twists="Monster Rampage").state.matrix

    def after_a_late_clash(state):
        state.situation, state.players[1].vp = invented, 5
        return Twisting()

    _, ben, _ = table = tale(
        ann="d6", ben="d4, d4, big d10", hero="d6", chapter=10, arrange=after_a_late_clash
    )
    assert (table.ordeal.twist.name, "big" in ben.lost) == ("Ours", True)


@pytest.mark.rule("BRS-043")
def test_invented_entries_join_the_tables_once_the_ordeal_is_over():
    invented = inventing(kind="extras").state.matrix

    def at_its_end(state):
        state.situation, state.saga.is_whole = invented, True
        state.saga.records = [Record(1, 3, None, "", 1, Ending.LEFT, [Score(0, 0)] * 4)]
        return AfterOrdeal()

    table = tale(ann="d6", ben="d6", cat="d6", hero="d6", arrange=at_its_end)
    assert (table.ordeal.number, names(generating.standard(table.state, "extras"))[-1]) == (2, "Ours")


@pytest.mark.rule("BRS-041", "BRS-043")
@pytest.mark.parametrize("kind", KINDS)
def test_a_later_ordeal_can_roll_an_invented_entry_and_suggests_another_name(kind):
    first = rolled(4, blanks=[Blank(kind, False)])
    first.seats[1].does("Invent")
    (entry,) = entries(first.state.matrix.inventions, kind)

    def remember(state):
        entries(state.saga.legacy.entries, kind).append(entry)

    later = rolled(4, blanks=[Blank(kind, False)], arrange=remember)
    assert later.seats[1].fields("Invent")["name"]["default"] != entry.name
    last = len(generating.fresh(later.state.matrix, generating.standard(later.state, kind)))
    later.seats[1].does("RollAgain", rolls=[last])
    assert entry in generating.listed_so_far(later.state.matrix)


# Geography


@pytest.mark.rule("BRS-207")
def test_in_the_blood_sands_the_opposed_faction_has_the_ghost():
    table = drafting(
        geography="Blood Sands", factions=PLAIN, objectives=["The Cutting", "Conquest", "Ransom"]
    )
    situation = table.state.matrix
    assert names(situation.extras) == EXTRAS[:3]
    assign(table, "Extra", TOWN, "Citadel")
    with refused("The Opposed Faction's Extra must be Ghost"):
        assign(table, "Alignment", TOWN, "Opposed")
    assign(table, "Alignment", RIVALS, "Opposed")
    assert table.state.matrix.row(RIVALS).extra.name == "Ghost"


@pytest.mark.rule("BRS-207")
def test_in_the_flutes_curse_takes_the_place_of_a_rolled_extra_and_not_of_the_groups_own():
    _, ben, *_ = table = rolled(geography="Flutes", extras=EXTRAS[:3], blanks=[Blank("extras", False)])
    ben.does("Invent", name="Ours")
    ben.does("AddElement", kind="extras", extras="Fiend")
    assert names(table.state.matrix.extras) == [*EXTRAS[:2], "Ours", "Fiend", "Curse"]


@pytest.mark.rule("BRS-207", "BRS-208")
@pytest.mark.parametrize(
    ("geography", "twist"),
    [
        ("Fire Lands", "Natural Disaster"),
        ("Shard Sea", "Natural Disaster"),
        ("Canyon Country", "Monster Rampage"),
        ("Howling Wastes", "Soul Storm"),
        ("God Bridge", None),
    ],
)
def test_some_geography_brings_a_twist_that_has_yet_to_be_triggered(geography, twist):
    table = drafting(4, geography=geography)
    situation = table.state.matrix
    assert (situation.has_twist, situation.twist, table.ordeal.twist) == (
        bool(twist),
        ELEMENTS.get(twist),
        None,
    )


@pytest.mark.rule("BRS-208")
@pytest.mark.parametrize(
    ("geography", "seconds"),
    [
        ("Canyon Country", "Forge Knight, Hoard of Treasure, Monster, Blood Stone, Soul Forge"),
        ("God Bridge", "Pack of Bestials, The Unliving, Mad Hermit, Cryptic Prophecy, Hoard of Treasure"),
        ("Howling Wastes", "Pack of Bestials, Ghost, Fiend, Well of Souls, Curse"),
    ],
)
def test_some_geography_offers_a_second_extra_from_its_own_list(geography, seconds):
    _, ben, *_ = drafting(4, geography=geography)
    assert ben.options("AssignSecondExtra", "value") == seconds.split(", ")


@pytest.mark.rule("BRS-208")
def test_every_faction_then_plays_with_two_different_extras():
    table = unveiled(4, geography="Canyon Country", extras=["Monster", "Blood Stone", "Righteous Anger"])
    held = [boon.name for agenda in table.state.agendas.values() for boon in agenda.boons]
    assert len(set(held)) == 6


@pytest.mark.rule("BRS-208")
def test_a_table_may_do_without_the_optional_rules():
    _, ben, *_ = table = drafting(geography="Canyon Country", optional_rules=False)
    assert (ben.may("AssignSecondExtra"), table.state.matrix.has_twist) == (False, False)


@pytest.mark.rule("BRS-210")
@pytest.mark.parametrize(
    ("geography", "gift"), [("Iron Mountains", "Soul Forged"), ("Southern Jungle", "Soul Fused")]
)
def test_the_opposed_take_two_aspects_free_the_neutral_one_and_the_aligned_none(geography, gift):
    table, free = unveiled(4, geography=geography, extras=["Old Debts", "Curse", "Extensive Tunnels"]), {}
    for seat in table.seats[1:]:
        dice = [{"size": size, "aspect": gift} for size in (4, 6, 8)]
        seat.does(f"Rebuild {seat.sheet.main}", dice=dice)
        payments = [slot.paid for slot in seat.sheet.main.dice]
        free[table.state.agendas[seat.seat].alignment] = payments.count("free")
    assert free == {"Opposed": 2, "Neutral": 1, "Aligned": 0}
