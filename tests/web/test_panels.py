"""Every installed game's board can be drawn, for every reader, at pauses all through some random games."""

import gc
from dataclasses import replace
from math import ceil

import pytest

from longtable import shelf
from longtable.engine.game import Role
from longtable.engine.match import Match
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.tokens import Links
from longtable.lab.check.trial import Trial
from longtable.lab.check.walk import Walk
from longtable.store.rows import Seat, Terms
from longtable.web import panels
from longtable.web.redrawing import Alike

NAME = "<i>Ann</i>"
LINKS = Links("http://table.test", "http://table.test")
SCENARIOS = [(game, scenario) for game in shelf.installed().values() for scenario in game.scenarios]

EFFORT = 750
"""No game of a scenario is begun after this much work. A move counts 1."""
DRAWING = 8
"""What drawing the panels counts."""


def named_ann(game, scenario):
    roles = [Role(role.role, role.side, f"{NAME} {seat}") for seat, role in enumerate(scenario.roles)]
    return replace(game, scenarios=[replace(scenario, roles=roles)])


def snapshot_of(walk):
    trial, names = walk.trial, walk.trial.setup().names
    terms = Terms("id", "invite", trial.game.id, trial.scenario, trial.rules, names, None, 0)
    seats = {number: Seat(number, name) for number, name in enumerate(names)}
    return Snapshot(trial.game, terms, seats, Match.take_up(walk.flow, [], []).match)


def draw(walk, reader):
    now = snapshot_of(walk)
    html = "".join(panels.render(now.game, now.view(reader, LINKS)).values())
    assert "&lt;i&gt;Ann" in html and NAME not in html


def draw_a_game(trial, every):
    """Draw it at every so many moves, at each new kind of question and at its end. Gives the effort."""
    walk, rng, readers = Walk(trial), trial.rng("readers"), [*range(trial.seats), None]
    met, drawings = set(), 0
    while asked := walk.flow.asked:
        fresh = {type(each.prompt): each.prompt.seat for each in asked if type(each.prompt) not in met}
        met.update(fresh)
        for reader in {*fresh.values(), *([] if walk.moves % every else [rng.choice(readers)])}:
            draw(walk, reader)
            drawings += 1
        walk.advance()
    for reader in readers:
        draw(walk, reader)
    return walk.moves + DRAWING * drawings


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS, ids=lambda each: each.id)
def test_the_panels_are_drawn_and_names_stay_text(game, scenario):
    game, effort = named_ann(game, scenario), 0
    for number in range(1, len(scenario.roles) - scenario.min_seats + 2):  # each seat count in turn
        trial = Trial.draw(game, scenario.id, 0, number, brief=True)
        effort += draw_a_game(trial, every=ceil(scenario.moves / 100))
        if effort > EFFORT:
            break


@pytest.mark.parametrize("game", shelf.installed().values(), ids=lambda game: game.id)
def test_a_drawing_leaves_nothing_for_the_garbage_collector(game):
    """A macro makes a cycle if it sets a variable with the name of a macro that leads to it."""
    walk = Walk(Trial.draw(named_ann(game, game.scenarios[0]), game.scenarios[0].id, 0, 1, brief=True))
    draw(walk, 0)  # Compiling the templates does.
    gc.disable()
    try:
        gc.collect(0)
        draw(walk, 0)
        assert gc.collect(0) == 0
    finally:
        gc.enable()


@pytest.mark.parametrize("scenario", ["clash", "ordeal"])
def test_a_board_that_shares_blocks_with_other_readers_is_what_it_would_be_alone(scenario):
    walk, alike = Walk(Trial.draw(shelf.find("blood-red-sands"), scenario, 0, 3, brief=True)), Alike()
    while walk.flow.asked and walk.moves < 400:
        if walk.moves % 10 == 0:
            now = snapshot_of(walk)
            for reader in [*range(walk.trial.seats), None]:
                table, blocks = now.view(reader, LINKS), alike.at(now, now.match.sent(reader).view)
                shared = panels.Shown(may_splice=False).redraw(now.game, table, blocks, with_sheets=True)
                assert shared == panels.render(now.game, table)
        walk.advance()
