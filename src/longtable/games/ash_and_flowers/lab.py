"""What the balance lab measures and may vary."""

from longtable.engine import Dial, Lab, Refused, Toll
from longtable.games.ash_and_flowers.state import State, Status
from longtable.kit.referee import figure_dial, leave_to_bots

_MOST_HEALTH = 999
_MOST_ARMOR = 20


def _toll(state: State, side: str) -> Toll:
    party = state.party
    fallen = {hero.label: hero.was_downed or not hero.is_alive for hero in party}
    spent = {
        "Health lost": sum(hero.most_health - hero.health for hero in party),
        "Heroes dead": len(party) - len(state.living),
    }
    if state.story and state.clock and not state.closes:
        return Toll(
            fallen, spent | {"Clock units spent, net": -state.clock.units}, len(state.record), "Fights"
        )
    spent["Limited moves used"] = sum(len(hero.used) for hero in party)
    return Toll(fallen, spent, state.fight.round if state.fight else 0, "Rounds")


def _rehearse(state: State) -> None:
    """Between an adventure's fights, the rest of the adventure is played."""
    has_fight = state.is_fighting or (not state.story and any(foe.is_alive for foe in state.foes))
    if not state.living or not (has_fight or state.story):
        raise Refused("There is no fight to test. Put heroes and foes on the table first.")
    leave_to_bots(state, closes=has_fight)
    for hero in state.party:
        hero.was_downed = hero.status is Status.DOWNED


def _dials(state: State) -> list[Dial]:
    dials = []
    for foe in state.foes:
        if foe.is_alive:
            dials.append(
                figure_dial(state, foe, "health", foe.health, (1, _MOST_HEALTH), "health", "most_health")
            )
            dials.append(figure_dial(state, foe, "armor", foe.armor, (0, _MOST_ARMOR), "armor"))
    return dials


LAB = Lab(toll=_toll, falling="Downed at least once", rehearse=_rehearse, dials=_dials)
