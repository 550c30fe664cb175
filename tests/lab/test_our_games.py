"""The lab on the installed games: their hooks, their entries' numbers, live positions and replays."""

from random import Random

import pytest
from msgspec import structs

from longtable import shelf
from longtable.engine import Refused
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.engine.match import Match
from longtable.kit.entries import chosen_entry
from longtable.lab.plan import Dealer
from longtable.lab.playout import play_out
from longtable.lab.replays import replay
from longtable.lab.study import Comparison, Study
from longtable.lab.subject import Subject
from longtable.store.archive import saved_match
from longtable.store.rows import Terms
from tests.lab.studies import found, subject_of


def opening(subject):
    return Dealer(subject.game, subject.plan(1)).open(0).flow.position.state


def at_table(game_id, scenario_id, moves, **rules):
    """A table of people who roll their own dice, some way into play."""
    game = shelf.find(game_id)
    setup = game.setup(scenario_id, [None] * game.scenario(scenario_id).seats, rules, unattended=False)
    flow, _ = Flow.start(game, setup, chance := Seeded(1))
    play_out(flow, ["steady"] * len(setup.names), chance, Random(1), moves)
    for habits in flow.position.habits:
        habits.own_dice = True
    terms = Terms("", "", game_id, scenario_id, rules, setup.names, None, 0)
    before = game.copy(flow.position)
    subject = Subject.at_table(game_id, terms, setup.names, flow.position, ("steady",), "")
    assert game.copy(flow.position) == before
    return subject


@pytest.mark.parametrize(
    ("game", "scenario", "bot", "hero", "unit"),
    [
        ("sky-and-sea", "ghouls", "steady", "Wandu", "Rounds"),
        ("ash-and-flowers", "boss", "random", "Sefa", "Rounds"),
        ("anglerre", "skirmish", "random", "Maud", "Exchanges"),
        ("blood-red-sands", "clash", "random", "Orsk of the Ash Road", "Rounds"),
        ("divine-tears", "mission", "steady", "Levy", "Rounds"),
    ],
)
def test_a_replay_is_the_game_that_was_counted(game, scenario, bot, hero, unit):
    study = Study(subject := subject_of(game, scenario, bot=bot), 2, 5)
    (figures,) = found(study).variants
    assert (hero in figures.falls, figures.length.label) == (True, unit)
    assert figures.length.median > 0 < figures.spent[0].bins[-1].most
    plan = study.base.run.plan
    flow, _, bots, chance, rng = Dealer(subject.game, plan).open(1)
    play_out(flow, bots, chance, rng, 10_000)
    table = replay(plan, 1)
    assert Match.load(subject.game, saved_match(table.records)).flow.position == flow.copy().position


@pytest.mark.parametrize(
    ("game", "scenario", "name"),
    [
        ("sky-and-sea", "ghouls", "Ghoul.life"),
        ("ash-and-flowers", "skirmish", "Cinder hound.count"),
        ("anglerre", "sea-battle", "Maud.Athletics"),
        ("divine-tears", "mission", "Levy.attack"),
    ],
)
def test_a_number_set_to_what_it_is_changes_nothing(game, scenario, name):
    subject = subject_of(game, scenario)
    assert opening(subject.changed({name: subject.setting(name).value})) == opening(subject)


def test_a_count_a_foes_figure_and_a_heros_gear_can_all_be_changed():
    ghouls = subject_of("sky-and-sea", "ghouls")
    state = opening(ghouls.changed({"ghoul.count": "5", "Ghoul.life": 7, "spear.guard": 6, "seats": 2}))
    assert [foe.now["life"] for foe in state.foes] == [7] * 5
    assert {gear.guard for hero in state.heroes for gear in hero.kit.gear if gear.name == "Spear"} == {6}
    assert len(state.names) == 2
    assert [foe.now["life"] for foe in opening(ghouls).foes] == [20, 20]


def test_two_bands_of_one_foe_are_told_apart():
    jackals = subject_of("sky-and-sea", "jackals").changed({"Dune jackal 2.count": 1})
    entry = chosen_entry(jackals.plan(1).setup.rules["encounter"], jackals.game.content, "encounter").entry
    assert [band.count for band in entry.foes] == [3, 1]


def test_a_price_can_be_changed_for_one_variant_alone():
    campaign = subject_of("divine-tears", "campaign")
    key, usual = next((key, each.mp) for key, each in opening(campaign).book.purchases.items())
    assert opening(campaign.changed({f"{key}.mp": 1})).book.purchases[key].mp == 1
    assert opening(campaign).book.purchases[key].mp == usual > 1


def test_more_ghouls_are_harder():
    ghouls = subject_of("sky-and-sea", "ghouls")
    easy, hard = found(Comparison(ghouls, ghouls.changed({"ghoul.count": 6}), 6, 1)).variants
    assert hard.difference.high < 0
    assert hard.everyone_falls.estimate == 1 > easy.everyone_falls.estimate


@pytest.mark.parametrize(
    ("game", "scenario", "rules", "unit"),
    [
        ("sky-and-sea", "journey", {}, "Rounds"),
        ("ash-and-flowers", "boss", {"play_on": "yes"}, "Rounds"),
        ("anglerre", "skirmish", {"play_on": "yes"}, "Exchanges"),
        ("divine-tears", "campaign", {"weeks": 1}, "Weeks"),
    ],
)
def test_a_live_table_is_played_to_the_end_of_its_fight(game, scenario, rules, unit):
    (figures,) = found(Study(at_table(game, scenario, 8, **rules), 1, 1)).variants
    assert (figures.finished, figures.length.label) == (1, unit)


def test_a_live_foes_life_can_be_changed():
    table = at_table("sky-and-sea", "ghouls", 2)
    name = next(name for name in table.settings if name.endswith(".life"))
    before, after = opening(table), opening(table.changed({name: 3}))
    assert after.foes[0].now["life"] == 3
    assert structs.replace(after, figures=after.heroes) == structs.replace(before, figures=before.heroes)


@pytest.mark.parametrize("game", ["sky-and-sea", "ash-and-flowers", "anglerre"])
def test_an_empty_table_has_nothing_to_test(game):
    with pytest.raises(Refused, match="Put heroes and foes on the table first"):
        at_table(game, "open", 0)


def test_other_built_in_entries_keep_the_original_of_a_changed_one():
    jackals = subject_of("sky-and-sea", "jackals").changed({"ishmet.life": 99})
    _, entry, entries = chosen_entry(
        jackals.plan(1).setup.rules["encounter"], jackals.game.content, "encounter"
    )
    assert [entries.of("hero")[name].life == 99 for name in ("Ishmet", "Ishmet (original)")] == [True, False]
    assert "Ishmet" in entry.heroes
    assert "Ishmet (original)" in entries.of("encounter")["The cold kiln"].heroes
