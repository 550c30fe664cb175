"""Whether a unit may act, and what acting uses up. Among constructs nobody needs an order."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from longtable.engine import Later, Pick, Play, Prompt, Refused
from longtable.games.anglerre.rules.battles import field, personnel
from longtable.games.anglerre.rules.constructs import posts
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.battle import Stage
from longtable.kit import count

Leave = Literal["turn", "surprise", "held"]
"""What lets it act now."""


def is_independent(state: State, unit: Figure) -> bool:
    return bool(
        unit.as_craft.crew and unit.id != field.army(state, unit).headquarters and posts.aboard(state, unit)
    )


def needs_an_order(state: State, unit: Figure) -> bool:
    if not state.open_battle.is_mass:
        return False
    army = field.army(state, unit)
    if unit.id == army.headquarters:
        return army.result is None or army.result < 0
    return not is_independent(state, unit)


def can_act(state: State, unit: Figure, stage: Stage) -> bool:
    battle = state.open_battle
    done = battle.stations[unit.id].doings.phases
    if not battle.is_mass:
        return stage not in done
    return not done and (field.army(state, unit).orders > 0 or not needs_an_order(state, unit))


def give(state: State, unit: Figure) -> None:
    """Use up one of the general's orders on it, unless it has had one."""
    doings = field.doings(state, unit)
    field.army(state, unit).orders -= not doings.is_ordered
    doings.is_ordered = True


def spend(play: Play[State], unit: Figure, stage: Stage, leave: Leave = "turn") -> None:
    state = play.state
    army, doings = field.army(state, unit), field.doings(state, unit)
    if leave == "surprise":
        army.surprises -= 1
        field.report(play, unit, "acts by surprise.", rule="LOA-441")
        return
    if leave == "held":
        doings.is_holding = False
    elif not doings.phases and needs_an_order(state, unit):
        give(state, unit)
    doings.phases.append(stage)


def targets(state: State, unit: Figure) -> list[Figure]:
    """The enemies that it may be sent against. They are the same for all its side."""
    army = field.army(state, unit)
    if not state.open_battle.is_mass or len(army.targeted) < army.sighted:
        return field.enemies(state, unit)
    return [each for each in field.enemies(state, unit) if each.id in army.targeted] if army.targeted else []


def check_targets(state: State, unit: Figure, chosen: Sequence[Figure]) -> None:
    army = field.army(state, unit)
    if state.open_battle.is_mass and len({*army.targeted, *(each.id for each in chosen)}) > army.sighted:
        raise Refused(f"Your side has detected only {count(army.sighted, 'unit')} to target.", rule="LOA-439")


def target(play: Play[State], unit: Figure, enemy: Figure) -> None:
    """Any offence gives away one that was undetected."""
    army, own = field.army(play.state, unit), field.station(play.state, unit)
    army.targeted += [enemy.id] * (enemy.id not in army.targeted)
    if own.is_hidden:
        own.doings.ambushes = True
        reveal(play, unit, "bursts out of hiding")


def reveal(play: Play[State], unit: Figure, how: str) -> None:
    own = field.station(play.state, unit)
    own.is_hidden = own.lies_in_wait = False
    own.hid_in = 0
    play.reveal()
    play.say(f"{unit.label} {how}, in {play.state.zone(unit.zone).label}.", rule="LOA-419")


class UnitOrder(Prompt[State]):
    """Something that a seat does with one of some units."""

    units: list[str]
    leave: Leave = "turn"

    whim: ClassVar[float] = 3.0

    def able(self, state: State) -> list[Figure]:
        return [state.figure(each) for each in self.units]

    def is_keen(self, state: State, unit: Figure) -> bool:
        """Whether a unit would usually be given this order."""
        return True

    def is_usual(self, state: State) -> bool:
        for each in self.units:
            if self.is_keen(state, state.figure(each)):
                return True
        return False

    def keenest(self, state: State) -> Sequence[Figure]:
        """Those that are able, with the keen ones first. A lone one is not weighed."""
        able = self.able(state)
        return (
            Later(lambda: sorted(able, key=lambda each: not self.is_keen(state, each))) if able[1:] else able
        )

    def pick_unit(self, able: Sequence[Figure]) -> Pick:
        return Pick("unit", "With", able, say=lambda each: each.label, usual=lambda: able[0])

    def title(self, state: State, does: str) -> str:
        first = state.figure(self.units[0])
        if self.leave == "surprise":
            return f"A surprise: {does}"
        if len(self.units) == 1:
            return f"{first.label}: {does}"
        return does.capitalize() + self.orders_left(state)

    def price(self, state: State, unit: Figure) -> str:
        """A sentence on what acting takes from its general, if it has one."""
        if not state.open_battle.is_mass or self.leave != "turn" or field.doings(state, unit).phases:
            return ""
        return " It takes an order." if needs_an_order(state, unit) else " It needs no order."

    def orders_left(self, state: State) -> str:
        if not state.open_battle.is_mass:
            return ""
        any_unit = state.figure(self.units[0])
        speaker = personnel.general_of(state, any_unit) or self.keenest(state)[0]
        return f" ({count(field.army(state, any_unit).orders, 'order')} left)" * (speaker.runner == self.seat)
