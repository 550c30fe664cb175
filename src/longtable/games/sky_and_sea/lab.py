"""What the balance lab measures and may vary."""

from longtable.engine import Dial, Lab, Refused, Toll
from longtable.games.sky_and_sea.content.shapes import Pool
from longtable.games.sky_and_sea.state import State
from longtable.kit.referee import figure_dial, leave_to_bots

_SPENT = {Pool.LIFE: "Life lost", Pool.STRENGTH: "Strength spent", Pool.AWARENESS: "Awareness spent"}
_MOST = {Pool.LIFE: 200, Pool.GRACE: 6, Pool.STRENGTH: 6}


def _toll(state: State, side: str) -> Toll:
    fallen = {hero.label: hero.fallen or hero.has_fallen for hero in state.heroes}
    spent = {
        label: sum(hero.core[pool] - max(hero.now[pool], 0) for hero in state.heroes)
        for pool, label in _SPENT.items()
    }
    if state.ahead or len(state.record) > 1:
        return Toll(fallen, spent, len(state.record), "Battles")
    return Toll(fallen, spent, state.battle.round if state.battle else 0, "Rounds")


def _rehearse(state: State) -> None:
    if all(each.fallen for each in state.heroes) or all(each.fallen for each in state.foes):
        raise Refused("There is no battle to test. Put heroes and foes on the table first.")
    leave_to_bots(state, closes=True)
    state.record = []
    for hero in state.heroes:
        hero.has_fallen = False


def _dials(state: State) -> list[Dial]:
    return [
        figure_dial(
            state, foe, pool, foe.now[pool], (int(pool is Pool.LIFE), most), f"now.{pool}", f"core.{pool}"
        )
        for foe in state.foes
        if not foe.fallen
        for pool, most in _MOST.items()
    ]


LAB = Lab(toll=_toll, falling="Struck down at least once", rehearse=_rehearse, dials=_dials)
