"""What the balance lab measures and may vary."""

from longtable.engine import Dial, Lab, Toll
from longtable.games.blood_red_sands.content import CLASH
from longtable.games.blood_red_sands.rules.saga import ranks
from longtable.games.blood_red_sands.state import Ending, State

_FALLS = (Ending.DEAD, Ending.BROKEN)
_OF_A_CLASH = {"refreshes": ("Refreshes in one Clash", 0, 9)}
_OF_AN_ORDEAL = {
    "leaving_vp": ("VP that let the hero leave", 1, 40),
    "objective_vp": ("VP for an Objective", 1, 40),
    "purity_vp": ("VP for using no Sorcery", 0, 20),
}


def _toll(state: State, side: str) -> Toll:
    if state.saga is None:
        ours = [player for player in state.players if CLASH.seats[player.seat].side == side]
        return Toll(
            {each.name: each.is_destroyed for player in ours for each in player.components},
            {
                "Dice lost": sum(player.discarded for player in ours),
                "Edge spent, net": -sum(player.edge for player in ours),
            },
            state.clash.round if state.clash else 0,
            "Rounds",
        )
    records = state.saga.records
    if state.saga.is_whole:
        own = [each for each in records if ranks.SIDES[each.hero] == side]
        return Toll({"Their hero": any(each.ending in _FALLS for each in own)}, {}, len(records), "Ordeals")
    heroes = [player for player in state.players if player.is_hero]
    spent = {
        "The hero's dice lost": sum(hero.discarded for hero in heroes),
        "Doom spent": sum(hero.doom_spent for hero in heroes),
    }
    fallen = {"The hero": any(each.ending in _FALLS for each in records)}
    return Toll(fallen, spent, sum(each.chapters for each in records), "Chapters")


def _dials(state: State) -> list[Dial]:
    figures = _OF_A_CLASH | (_OF_AN_ORDEAL if state.saga else {})
    return [
        Dial(name, label, getattr(state.figures, name), least, most, [("figures", name)])
        for name, (label, least, most) in figures.items()
    ]


LAB = Lab(toll=_toll, falling="Destroyed, dead or Broken at the end", dials=_dials)
