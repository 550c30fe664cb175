"""What battles of constructs and armies add to each moment of play."""

from msgspec import structs

from longtable.engine import Play, Prompt, SeatId, Step
from longtable.games.anglerre.content import TRACKS
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.battles import field, muster, quick_conflicts, sequence, victory
from longtable.games.anglerre.state import State
from longtable.games.anglerre.state.battle import Doings
from longtable.kit.referee import REFEREE


class Battles(Step[State]):
    """Free play gives way to a battle that has been drawn up."""

    def run(self, play: Play[State]) -> None:
        play.then(sequence.Musters(), sequence.BattleExchange(), victory.BattleEnds())


def due(state: State) -> Step[State] | None:
    """What must happen before free play goes on."""
    return Battles() if state.battle else None


def in_free_play(state: State, seat: SeatId) -> list[Prompt[State]]:
    if seat != REFEREE:
        return []
    can_clash = (
        state.great
        and quick_conflicts.rivals(state, is_hero=True)
        and quick_conflicts.rivals(state, is_hero=False)
    )
    return [muster.StartBattle(REFEREE), *[quick_conflicts.QuickClash(REFEREE)] * bool(can_clash)]


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    if seat != REFEREE or not field.is_on(state):
        return []
    return [victory.EndBattle(seat), *[victory.SetFog(seat)] * state.open_battle.is_mass]


def as_seen(state: State, seat: SeatId | None) -> State:
    """A player knows that an undetected foe is about, and not where it is or what it has done."""
    battle = state.battle
    if battle is None or not field.is_any_hidden(state):
        return state
    hidden = [each.id for each in field.roster(state, "foes") if field.station(state, each).is_hidden]
    if not hidden:
        return state
    blank = {
        each: structs.replace(battle.stations[each], doings=Doings(), sought_by=[], lead=0) for each in hidden
    }
    return structs.replace(
        state,
        great=[
            structs.replace(each, zone="")
            if each.id in hidden or (each.craft and each.craft.berth in hidden)
            else each
            for each in state.great
        ],
        battle=structs.replace(battle, stations=battle.stations | blank),
    )


def faults(state: State) -> list[str]:
    if state.battle is None:
        return []
    found = []
    for unit in field.units(state):
        own = field.station(state, unit)
        if any(sheet.boxes_left(unit, track) <= 0 for track in TRACKS):
            found.append(f"{unit.label} has no boxes left, and fights on.")
        if own.holds and not field.find(state, own.holds):
            found.append(f"{unit.label} holds something that has left the battle.")
    return found + [
        f"The {side} have overspent their orders."
        for side, army in state.battle.armies.items()
        if min(army.orders, army.surprises) < 0
    ]
