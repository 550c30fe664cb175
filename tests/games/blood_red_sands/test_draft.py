"""The draft of the situation, the map, and the choice of Factions."""

from random import Random

import pytest

from longtable.games.blood_red_sands.content.tables import KINGS, TABLES
from longtable.games.blood_red_sands.rules.ordeal import generating, matrix
from longtable.games.blood_red_sands.state import Alignment, Extra, Goal, Revenant
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.setting_up import (
    ALIGNED,
    OPPOSED,
    RIVALS,
    SHEPHERDS,
    SLAVERS,
    TOWN,
    WARLORD,
    assign,
    drafter,
    drafting,
    heard_by,
    names,
    opening,
    playing,
    press_on,
    unveil,
)
from tests.games.blood_red_sands.table import refused

PLAIN = [TOWN, RIVALS, WARLORD, SHEPHERDS, SLAVERS]


@pytest.mark.rule("BRS-X20", "BRS-048", "BRS-049", "BRS-055", "BRS-057", "BRS-058")
def test_the_books_thirteen_picks():
    """The book gives the last to Christine, but the turn is Albert's. The Salters stand for the Sorcerer."""
    bob, albert, christine, dave, ed = table = drafting(totals=[40, 5, 30, 10, 20], keeper=2)
    assert "Cat, Ben, Dan and Eve choose in that order" in heard_by(table, albert)
    turns = []

    def pick(*choice, **more):
        turns.append(drafter(table))
        assign(table, *choice, **more)

    pick("Objective", RIVALS, "Become the Ruler", TOWN, words="Led by the headman's brother.")
    assert SHEPHERDS in names(table.state.matrix.rows)
    pick("Extra", WARLORD, "Citadel")
    assert SHEPHERDS not in names(table.state.matrix.rows)
    pick("Objective", WARLORD, "Conquest", TOWN)
    assert ed.options("AssignAlignment", "value") == ["Aligned", "Neutral"]
    pick("Extra", TOWN, "Natural Fortress")
    pick("Edge", OPPOSED, 3)
    pick("Edge", WARLORD, 2)
    pick("Edge", RIVALS, 0)
    pick("Objective", OPPOSED, "Subjugation", TOWN)
    pick("Extra", OPPOSED, "Extensive Tunnels")
    pick("Objective", TOWN, "Survive")
    pick("Edge", TOWN, 2)
    pick("Alignment", TOWN, "Aligned")
    pick("Chronicler", OPPOSED)
    assert turns == [albert, christine, dave, ed] * 3 + [albert]
    rows = table.state.matrix.rows
    assert [(r.id, r.objective.name, r.target, r.extra.name, r.edge, r.alignment) for r in rows] == [
        (OPPOSED, "Subjugation", TOWN, "Extensive Tunnels", 3, "Opposed"),
        (TOWN, "Survive", "", "Natural Fortress", 2, "Aligned"),
        (RIVALS, "Become the Ruler", TOWN, "Righteous Anger", 0, "Neutral"),
        (WARLORD, "Conquest", TOWN, "Citadel", 2, "Neutral"),
    ]

    christine.does("DrawMap")
    for seat, faction in [(christine, OPPOSED), (albert, TOWN), (dave, WARLORD)]:
        assert [each for each in table.waiting_for if each is not bob] == [seat]
        seat.does("PickFaction", row=faction)
    assert press_on(table, "FrameScene") is christine
    assert [(seat.sheet.faction, seat.edge) for seat in (christine, albert, dave, ed)] == [
        (OPPOSED, 3),
        (TOWN, 2),
        (WARLORD, 2),
        (RIVALS, 0),
    ]
    with refused("The first scene brings in the hero"):
        christine.does("FrameScene", place=christine.sheet.main.place, called=[])


@pytest.mark.rule("BRS-048", "BRS-G12")
def test_the_first_draft_starts_at_the_heros_left_and_a_later_one_with_the_fewest_vp():
    table = drafting(keeper=3)
    assert drafter(table).name == "Ben"
    table = drafting(totals=[0, 9, 8, 7, 3])
    assert drafter(table).name == "Eve"
    assign(table, "Chronicler", TOWN)
    assert drafter(table).name == "Ben"
    assert not drafter(table).may("AssignChronicler")


@pytest.mark.rule("BRS-049")
def test_a_target_is_locked_in_too_and_no_more_can_be_than_there_are_players():
    table = drafting(4)
    assign(table, "Edge", TOWN, 1)
    with refused("more than 3 Factions"):
        assign(table, "Objective", RIVALS, "Conquest", WARLORD)
    assign(table, "Objective", TOWN, "Conquest", WARLORD)
    assert names(table.state.matrix.rows) == [OPPOSED, TOWN, WARLORD]


@pytest.mark.rule("BRS-045")
def test_each_edge_option_is_used_once():
    table = drafting(4)
    assign(table, "Edge", TOWN, 2)
    assert drafter(table).options("AssignEdge", "value") == ["3 Edge", "2 Edge", "1 Edge", "0 Edge"]
    assert TOWN not in drafter(table).options("AssignEdge", "row")
    assign(table, "Edge", RIVALS, 2)
    assert drafter(table).options("AssignEdge", "value") == ["3 Edge", "1 Edge", "0 Edge"]


def with_the_rolled_objectives_taken():
    """Of five Factions, the Warlord is targeted and the Shepherds are not. Both lack an Objective."""
    table = drafting(6)
    for row, objective in [(OPPOSED, "Subjugation"), (TOWN, "Conquest"), (RIVALS, "Become the Ruler")]:
        options = drafter(table).options("AssignObjective", "value")
        assert options[0] == objective
        assert not {"Oppose", "Survive"} & set(options)
        assign(table, "Objective", row, objective, WARLORD)
    assign(table, "Edge", SHEPHERDS, 0)
    return table


@pytest.mark.rule("BRS-050", "BRS-051")
def test_the_standard_objectives_come_last_and_two_factions_cannot_oppose_each_other():
    table = with_the_rolled_objectives_taken()
    assert drafter(table).options("AssignObjective", "row") == [WARLORD, SHEPHERDS]
    assign(table, "Objective", WARLORD, "Oppose", SHEPHERDS)
    assert drafter(table).options("AssignObjective", "target") == [OPPOSED, TOWN, RIVALS]


@pytest.mark.rule("BRS-050")
def test_two_factions_cannot_oppose_the_same_one():
    table = with_the_rolled_objectives_taken()
    assign(table, "Objective", WARLORD, "Oppose", TOWN)
    assert drafter(table).options("AssignObjective", "target") == [OPPOSED, RIVALS, WARLORD]


@pytest.mark.rule("BRS-050", "BRS-052")
def test_survive_has_no_target_and_is_for_one_faction_that_another_targets():
    table = with_the_rolled_objectives_taken()
    with refused("Nobody targets Nomadic Shepherds"):
        assign(table, "Objective", SHEPHERDS, "Survive")
    assign(table, "Objective", WARLORD, "Survive")
    assert table.state.matrix.row(WARLORD).target == ""
    assert drafter(table).options("AssignObjective", "value") == ["Oppose"]


@pytest.mark.rule("BRS-044")
def test_one_faction_is_aligned_one_opposed_and_the_rest_neutral():
    table = drafting(4, factions=PLAIN[:4], objectives=["The Cutting", "Conquest"])
    assign(table, "Alignment", TOWN, "Neutral")
    assert drafter(table).options("AssignAlignment", "value") == ["Aligned", "Opposed"]
    assign(table, "Alignment", RIVALS, "Opposed")
    assign(table, "Edge", WARLORD, 1)
    assert [row.alignment for row in table.state.matrix.rows] == ["Neutral", "Opposed", "Aligned"]


@pytest.mark.rule("BRS-044", "BRS-049")
def test_a_thematic_faction_is_dropped_if_another_takes_its_alignment():
    table = drafting(4, factions=[OPPOSED, ALIGNED, TOWN, RIVALS])
    assign(table, "Alignment", TOWN, "Aligned")
    assert names(table.state.matrix.rows) == [OPPOSED, TOWN, RIVALS]


@pytest.mark.rule("BRS-053", "BRS-G12")
def test_the_only_thematic_element_is_forced_into_the_last_opening_and_the_surplus_dropped():
    table = drafting(4, factions=PLAIN[:4], extras=["Citadel", "Ghost", "Curse", "Grafted Limb"])
    assign(table, "Extra", TOWN, "Citadel")
    assign(table, "Extra", RIVALS, "Ghost")
    assert drafter(table).options("AssignExtra", "value") == ["Grafted Limb (Thematic)"]
    assign(table, "Edge", WARLORD, 3)
    assert names(row.extra for row in table.state.matrix.rows) == ["Citadel", "Ghost", "Grafted Limb"]


@pytest.mark.rule("BRS-053", "BRS-207")
def test_an_opening_that_is_kept_for_the_ghost_is_no_room_for_a_thematic_extra():
    extras = ["Citadel", "Curse", "Ghost", "Grafted Limb"]
    table = drafting(4, geography="Blood Sands", factions=PLAIN[:4], extras=extras)
    assign(table, "Extra", TOWN, "Citadel")
    assert drafter(table).options("AssignExtra", "value") == ["Grafted Limb (Thematic)"]


@pytest.mark.rule("BRS-054")
def test_a_picks_words_are_shown_to_whoever_chooses_the_faction_and_kept_with_its_objective():
    table = drafting(4)
    assign(table, "Objective", TOWN, "Conquest", RIVALS, words="Met when the gate falls.")
    assert "Met when the gate falls." in press_on(table, "PickFaction").preview("PickFaction", row=TOWN).says
    assert unveil(table).state.agendas[playing(table, TOWN).seat].notes == ["Met when the gate falls."]


@pytest.mark.rule("BRS-055")
@pytest.mark.parametrize("stage", ["draft", "map"])
def test_a_challenge_that_most_faction_players_back_starts_the_build_again(stage):
    ann, ben, cat, dan, eve = table = drafting()
    assign(table, "Edge", TOWN, 3)
    if stage == "map":
        press_on(table, "DrawMap")
    assert not ann.may("AskToStartOver")
    for second_backer, outcome in [("Keep it", stage), ("Start over", "elements")]:
        cat.does("AskToStartOver")
        ben.does("Start over")
        dan.does(second_backer)
        eve.does("Keep it", ANY)
        assert table.ordeal.stage == outcome
    assert all(row.edge is None for row in table.state.matrix.rows)
    assert len(unveil(table).state.agendas) == 4


@pytest.mark.rule("BRS-056", "BRS-021")
def test_the_record_keeper_maps_the_site_the_places_the_factions_and_their_immobile_extras():
    _, ben, *_ = table = drafting(4, extras=["Citadel", "Curse", "Ghost"])
    assign(table, "Extra", TOWN, "Citadel")
    assert press_on(table, "DrawMap") is ben
    pawns = {each["label"]: name for name, each in ben.fields("DrawMap").items()}
    starts = {pawns[TOWN]: "the square", pawns["Citadel of Market Town"]: "the bluff"}
    ben.does("DrawMap", site="the far south", places=[{"name": "the ferry"}, {"name": "the mill"}], **starts)
    town = playing(unveil(table), TOWN).sheet
    assert [(each.place, each.immobile) for each in town.components[:2]] == [
        ("the square", False),
        ("the bluff", True),
    ]
    assert (table.ordeal.site, table.state.hero.main.place) == ("the far south", "the ferry")
    assert {"the ferry", "the mill", "the square", "the bluff"} <= set(names(table.ordeal.places))


@pytest.mark.rule("BRS-057")
def test_in_the_first_ordeal_factions_are_chosen_from_the_heros_left():
    table = drafting(4, keeper=3)
    assert press_on(table, "PickFaction").name == "Ben"
    assert table.said("Factions are chosen by Ben, Cat and Dan")


# Any sequence of legal picks

REVENANT = Revenant(Extra(name="Risen", kind="component", powers=[], alignment=Alignment.ALIGNED), "host")


def drafted_at_random(state, geography, rng):
    """With any Witch King, perhaps a fallen hero among the Extras, and perhaps an element added."""

    def draw(cards):
        return cards.pop(rng.randrange(len(cards)))

    state.saga.king = rng.choice(KINGS)
    situation = generating.generate(state, draw)
    generating.fill_blanks(state, situation, draw)
    situation.geography = geography
    if rng.random() < 0.3:
        situation.extras[0] = REVENANT.extra
    if kind := rng.choice(["factions", "objectives", "extras", None]):
        pool = rng.choice([generating.standard, generating.thematic])(state, kind)
        for element in generating.fresh(situation, pool)[:1]:
            generating.enter(situation, element)
    generating.complete_lists(state, situation, draw)
    rolled = len(situation.objectives)
    matrix.make(situation, None)
    while parts := matrix.open_parts(situation):
        matrix.make(situation, rng.choice(list(matrix.links(situation, rng.choice(parts)))))
    return situation, rolled


def check(situation, players, rolled):
    rows, geography = situation.rows, situation.geography
    assert sorted(row.alignment for row in rows) == ["Aligned", *["Neutral"] * (players - 2), "Opposed"]
    assert all(row.faction.alignment in (None, row.alignment) for row in rows)
    assert sum(row.opens for row in rows) == 1
    assert all(
        [row.edge for row in rows].count(edge) <= most for edge, most in [(0, 1), (1, 1), (3, 1), (None, 0)]
    )
    extras = [extra.name for row in rows for extra in row.extras]
    assert len(set(extras)) == players * (2 if geography.second_extras else 1)
    assert all(row.extra.alignment in (None, row.alignment) for row in rows)
    if geography.extra_is_opposed:
        assert [row.alignment for row in rows if row.extra.name == geography.extra] == ["Opposed"]
    used = [geography, *(each for row in rows for each in (row.faction, row.objective, row.extra))]
    assert any(each.thematic for each in used)
    standard = [row for row in rows if row.objective.goal in (Goal.OPPOSE, Goal.SURVIVE)]
    assert len(standard) == max(0, players - rolled)
    for row in rows:
        if row.objective.goal is Goal.SURVIVE:
            assert row.id in [other.target for other in rows]
        else:
            target = situation.row(row.target)
            assert target is not row
            assert not (row.objective == target.objective and target.target == row.id)


@pytest.mark.rule("BRS-G12", "BRS-044", "BRS-050", "BRS-053", "BRS-055")
@pytest.mark.parametrize("players", [3, 4, 5])
def test_any_sequence_of_legal_picks_completes_a_legal_situation(players):
    state, rng = opening(players + 1).state, Random(players)
    thematic = [each for king in KINGS for each in king.tables.geography]
    for geography in [*TABLES.geography, *thematic]:
        situation, rolled = drafted_at_random(state, geography, rng)
        check(situation, players, rolled)
