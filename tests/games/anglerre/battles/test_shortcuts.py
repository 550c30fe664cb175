"""Each quick way to an answer in a battle gives what the slow and obvious one does."""

from random import Random

import pytest

from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.games.anglerre import GAME
from longtable.games.anglerre.rules.battles import field, movement, orders, weapons
from longtable.games.anglerre.rules.constructs import parts
from longtable.lab.playout import play_out
from tests.games.anglerre.battles.staging import battle, ship
from tests.games.anglerre.table import hero


def positions(scenario):
    seats, chance, rng = GAME.scenario(scenario).seats, Seeded(3), Random(3)
    flow, _ = Flow.start(GAME, GAME.setup(scenario, [None] * seats, {}, unattended=True), chance)
    while not flow.position.result:
        yield flow.position.state
        play_out(flow, ["random"] * seats, chance, rng, 3)


@pytest.mark.parametrize("scenario", ["war", "sea-battle"])
def test_what_a_unit_can_do_follows_from_its_components_and_its_place(scenario):
    for state in positions(scenario):
        every = field.units(state)
        assert movement.movers(state, every) == [each for each in every if movement.ways(state, each)]
        for unit in every:
            helms = [each.skill for each in parts.working(unit) if each.fitting.group == "manoeuvre"]
            assert [unit.craft.helm] == (helms[:1] or [""])
            assert unit.skills == parts.skills_of(unit)
            gaps = [(each, field.gap(state, unit, each)) for each in every]
            assert field.alongside(state, unit, every) == [each for each, gap in gaps if not gap]
            assert field.within(state, unit, 2, every) == [each for each, gap in gaps if gap <= 2]
            for target in orders.targets(state, unit):
                assert weapons.bears_on_any(state, unit, [target]) == bool(
                    weapons.bearing(state, unit, target)
                )


@pytest.mark.parametrize("is_wanted", [False, True])
@pytest.mark.parametrize("window", ["MayShield", "MayFlee"])
def test_a_window_that_does_not_matter_opens_only_for_one_who_always_wants_it(window, is_wanted):
    table = battle(ship("Gull", heroes=["Ann"]), ship("Shark", side="foes", Ranged_Combat=3), hero())
    table.stops.append(window)
    if is_wanted:
        table.seat(1).does("SetHabits", battle="Always ask")
    table["Shark"].does("Volley")

    def is_open():
        return any(
            type(getattr(each.prompt, "window", None)).__name__ == window for each in table.match.flow.asked
        )

    table.until(lambda: is_open() or table.battle.exchange > 1)
    assert is_open() == is_wanted
