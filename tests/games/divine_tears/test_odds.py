"""The chance to hold a zone, against fighting the round out."""

from math import sqrt
from random import Random

import pytest

from longtable.engine import forms
from longtable.engine.chance import Seeded
from longtable.engine.play import Play
from longtable.games.divine_tears import odds
from longtable.games.divine_tears.content.shapes import Bonus
from longtable.games.divine_tears.rules import melee, quick
from tests.games.chances import outcomes, stated
from tests.games.divine_tears.table import Table
from tests.games.divine_tears.test_quick import duel, place

LONE = "Unit,Category,Size,Points,Bonuses\nPike,infantry,1,40,{}\n"
FIGHTS = 400


def foresee(table, kind, **answer):
    chosen = table.find(kind)
    return chosen.prompt.preview(table.state, **forms.read(table.flow.form(chosen).fields, answer)).says


def all_at(table, label):
    spot = next(spot for spot in table.battle().spots if spot.label == label)
    return {unit.id: spot.id for unit in table.find("PlaceAll").prompt.force(table.state).alive}


@pytest.mark.parametrize(
    ("mission", "ours", "theirs"), [("village", "House 2", "House 2"), ("valley", "Pillar 1", "Pillar 1")]
)
def test_the_last_to_move_is_told_the_share_of_all_throws(mission, ours, theirs):
    table = place(duel(mission, ours=LONE.format(""), theirs=LONE.format("")), theirs)
    if mission == "valley":
        table.battle().forces[0].units[0].zone = table.battle().spots[-1].id
    answer, seat = all_at(table, ours), table.find("PlaceAll").prompt.seat
    (zone,) = answer.values()

    def holder(flow):
        state = flow.position.state
        (battle,) = state.battles
        if battle.round == 1 and not flow.position.result:
            return None
        return [force.side for force in battle.forces if melee.present(force, battle.spot(zone))] == [
            "Darkness"
        ]

    says = foresee(table, "PlaceAll", **answer)
    assert stated(says) == [outcomes(table.flow, seat, "PlaceAll", answer, holder, midway=True)[True]]
    assert 0 < stated(says)[0] < 1
    assert says in foresee(table, "MoveUnits", units=list(answer), zone=zone)


def test_whoever_moves_before_an_enemy_gets_an_estimate():
    table = duel()
    says = foresee(table, "PlaceAll", **all_at(table, "House 2"))
    assert says == "Your chance to hold, if nobody else moves: about 100% for House 2."


@pytest.mark.parametrize(
    ("mission", "sent"), [("village", [4, 4]), ("valley", [4, 4]), ("crossroads", [6, 5, 4])]
)
def test_whole_armies_hold_a_zone_as_often_as_is_said(mission, sent):
    table, rng = Table("mission", len(sent), mission=mission, battle_mode="quick").take_the_field(), Random(1)
    state, battle = table.state, table.battle()
    spot = max(quick.zones(battle), key=lambda spot: spot.objective.hazard)
    for force, number in zip(battle.forces, sent, strict=True):
        for unit in force.units:
            unit.zone = ""
            unit.bonuses = tuple(rng.sample(list(Bonus), 3))
        for unit in force.units[:number]:
            unit.zone = spot.id
    said = {force.side: odds.to_hold(state, battle, spot, force.side) for force in battle.forces}
    assert any(0.02 < chance < 0.98 for chance in said.values())

    held, play = dict.fromkeys([*said, None], 0), Play(table.flow.position, Seeded(1))
    for _ in range(FIGHTS):
        fought = odds.placed(battle, {})
        sides = melee.by_zone(fought)[spot.id]
        melee.fight(play, fought, spot, sides)
        if spot.objective.hazard:
            melee.suffer_hazard(play, fought, spot)
        holder = melee.controller(state, sides)
        held[holder and holder.side] += 1
    for side, chance in said.items():
        assert abs(held[side] - FIGHTS * chance) <= 4 * sqrt(FIGHTS * chance * (1 - chance)) + 1
