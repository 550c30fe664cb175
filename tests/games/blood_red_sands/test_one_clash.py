"""The scenario as it is shipped: what must stay true of its sheets, its secrets, and its bot."""

from collections import Counter
from random import Random

import msgspec
import pytest

from longtable.engine.chance import Seeded
from longtable.engine.match import Match
from longtable.games.blood_red_sands import GAME
from longtable.games.blood_red_sands.content import CLASH
from longtable.games.blood_red_sands.state import Aspect
from longtable.lab.simulation import Plan, simulate
from tests.games.blood_red_sands.table import bidding, refused


def setup(seats, *, unattended=False, **rules):
    return GAME.setup("clash", [None] * seats, rules, unattended=unattended)


def started(seats, **more):
    return Match.start(GAME, setup(seats, **more), Seeded(1))


def state_of(seats, **more):
    return started(seats, **more).match.flow.position.state


def slots(player):
    return [slot for component in player.components for slot in component.slots]


@pytest.mark.rule("BRS-H01", "BRS-G03")
@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
def test_it_starts_with_four_sets_a_seat_and_five_spare(seats):
    match = started(seats, opening="fresh").match
    state = match.flow.position.state
    paid = [slot.paid for player in state.players for slot in slots(player) if isinstance(slot.paid, int)]
    assert Counter(state.bone_yard) == Counter([4, 6, 8, 10] * 5 + paid)
    assert (GAME.faults(state), match.flow.waiting_for) == ([], list(range(seats)))
    assert [player.discarded for player in state.players] == [0] * seats


@pytest.mark.rule("BRS-H01")
def test_an_opening_may_have_the_hero_sworn_already_at_the_usual_cost_in_doom():
    heroes = [state_of(2, opening=opening).hero for opening in ("ambush", "fresh")]
    assert [([vow.kind for vow in hero.vows], hero.doom) for hero in heroes] == [(["failure"], 2), ([], 1)]


@pytest.mark.rule("BRS-H01")
def test_the_usual_opening_evens_the_fight_for_the_number_of_seats_and_says_so():
    match, log, *_ = started(5)
    state, plain = match.flow.position.state, state_of(5, opening="fresh")
    more = [
        (len(a.horde) - len(b.horde), a.edge - b.edge)
        for a, b in zip(state.players, plain.players, strict=True)
    ]
    assert more == [(0, 0), (8, 7), (0, 0), (8, 7), (0, 0)]
    assert ([vow.kind for vow in state.hero.vows], state.hero.doom) == (["failure", "death"], 3)
    assert "To even the fight, Vessa and Dremmet each have 8 more Horde dice and 7 more Edge." in [
        line.text for line in log
    ]
    assert [GAME.faults(state_of(seats)) for seats in range(2, 7)] == [[]] * 5


@pytest.mark.parametrize("seats", [1, 7])
def test_it_takes_two_to_six_seats(seats):
    with refused(f"takes 2 to 6 seats, not {seats}."):
        setup(seats)


@pytest.mark.rule("BRS-H01")
@pytest.mark.parametrize("opening", CLASH.openings, ids=lambda opening: opening.id)
def test_every_opening_leads_to_a_clash_for_its_target_to_trigger(opening):
    match = started(6, opening=opening.id).match
    for seat in range(6):
        match = match.move(seat, match.sight(seat).prompts[0]["id"], {}, Seeded(1)).match
    assert match.flow.waiting_for == [opening.target]
    match = match.move(opening.target, match.sight(opening.target).prompts[0]["id"], {}, Seeded(1)).match
    assert match.flow.position.state.clash.stage == "bidding"


def test_every_seat_has_the_same_dice_and_pays_the_same_for_sorcery():
    deals = [
        (sorted(s.size for s in slots(player)), sorted(str(s.paid) for s in slots(player) if s.paid))
        for player in state_of(6).players
    ]
    assert deals == deals[:1] * 6


def test_two_seats_show_all_seven_aspects_and_a_legend():
    dealt = [slot for player in state_of(2).players for slot in slots(player)]
    assert {slot.aspect for slot in dealt} == set(Aspect) - {Aspect.UNLIVING}
    assert [slot.size for slot in dealt if slot.legendary] == [4]


@pytest.mark.rule("BRS-G08", "BRS-G28")
def test_the_house_rules_are_off_unless_chosen_but_bots_alone_always_tire():
    def rules(**more):
        return msgspec.structs.astuple(state_of(2, **more).rules)[:2]

    assert rules() == (False, False)
    assert rules(legends_bleed=True) == (True, False)
    assert rules(exhaustion=True) == rules(unattended=True) == (False, True)


@pytest.mark.rule("BRS-H01")
def test_factions_know_every_agenda_and_the_hero_and_watchers_none():
    match, log, *_ = started(6)
    state = match.flow.position.state
    assert Counter(each.alignment for each in state.agendas.values()) == {
        "Aligned": 1,
        "Opposed": 1,
        "Neutral": 3,
    }
    secrets = [word for each in state.agendas.values() for word in (each.objective, each.alignment)]
    for seat in [*range(6), None]:
        sent = msgspec.json.encode([match.sight(seat), [line for line in log if line.is_for(seat)]]).decode()
        sent = sent.replace(msgspec.json.encode(state.figures).decode(), "")  # These name the Alignments.
        knows = seat not in (None, state.hero.seat)
        assert [secret in sent for secret in secrets] == [knows] * len(secrets)


def test_an_imagined_state_gives_the_same_view():
    seen = started(6).match.sight(0).view
    assert all(GAME.view(GAME.imagine(seen, Random(seed)), 0) == seen for seed in range(3))


def test_bidding_an_objective_reveals_it_for_good_and_a_preview_does_not():
    _, ben, hero = table = bidding(ann="d6", ben="d6", hero="d6")
    assert "Crown Ben" in ben.preview("NamePain", objective=True).says
    assert table.match.sight(hero.seat).view.players[ben.seat].objective is None
    ben.does("NamePain", objective=True)
    assert table.match.sight(hero.seat).view.players[ben.seat].objective == "Crown Ben"
    assert not table.match.sight(ben.seat).can_undo


def test_every_ruling_that_a_card_points_to_has_a_card():
    assert {other for card in GAME.cards.values() for other in card.see} <= set(GAME.cards)


def test_steady_beats_random():
    tally = simulate(Plan(GAME.id, setup(2, unattended=True), ("steady", "random"), seed=1), 60)
    assert tally.finished == 60
    assert tally.wins.by_bot["steady"] >= 0.85 * 60


def test_a_table_shares_nothing_with_the_next_and_keeps_its_own_house_rules():
    def dealt(**rules):
        return GAME.scenario("clash").start(setup(2, **rules))[0]

    fresh, spoilt = msgspec.json.encode(dealt()), dealt()
    spoilt.players[0].main.slots.clear()
    spoilt.hero.vows[0].kept = True
    spoilt.bone_yard.clear()
    assert [dealt(legends_bleed=each).rules.legends_bleed for each in (True, False)] == [True, False]
    assert msgspec.json.encode(dealt()) == fresh
