"""How far a push or a throw sends someone."""

from longtable.engine import Choice, Form, Play, SeatId
from longtable.games.anglerre.rules.basics import sheet, zones
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Roll, State, Zone
from longtable.kit import pick
from longtable.kit.referee import tell


def weighed(state: State, roll: Roll, to: Zone) -> Roll:
    victim = state.figure(roll.other.who)
    roll.costs["weight"] = sheet.weight_of(victim)
    roll.costs["border"] = sum(
        zones.borders_on(state, victim.zone, zones.route(state, victim.zone, to.id) or [])
    )
    return reckon(state, roll)


def shifts_for(state: State, roll: Roll, to: Zone) -> int:
    steps = len(zones.route(state, state.figure(roll.other.who).zone, to.id) or [])
    if "push" in roll.actor.facts:
        return roll.left["weight"] + steps + roll.left["border"]
    return sum(1 + roll.left["weight"] + step for step in range(steps)) + roll.left["border"]


def send(play: Play[State], roll: Roll, to: str) -> None:
    state, figure, victim = play.state, play.state.figure(roll.actor.who), play.state.figure(roll.other.who)
    path, weight = zones.route(state, victim.zone, to) or [], roll.left["weight"]
    eased, is_a_push = roll.costs["border"] - roll.left["border"], "push" in roll.actor.facts
    if is_a_push:
        end = zones.furthest(state, victim.zone, path, roll.shifts - weight, eased)
    else:
        end = zones.furthest(state, victim.zone, path, roll.shifts, eased, each=1 + weight, more_each=1)
    rule = "LOA-121" if is_a_push else "LOA-122"
    if end == victim.zone:
        tell(play, victim, "is too heavy to shift with that.", rule=rule)
        return
    for moved in [victim, *[figure] * is_a_push]:
        zones.move(play, moved, end)
    tell(play, victim, f"is {'pushed' if is_a_push else 'thrown'} to {state.zone(end).label}.", rule=rule)


def throw_back(play: Play[State], figure: Figure, foe: Figure) -> None:
    play.then(ThrowWhere(figure.runner, figure.id, foe.id))


class ThrowWhere(Choice[State, Zone]):
    """A defender's throw is a manoeuvre that takes no action."""

    who: str
    foe: str

    def lapses(self, state: State) -> bool:
        return not (state.find(self.who) and state.here(self.foe))

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.who).is_delegated

    def choices(self, state: State) -> list[Zone]:
        return zones.reachable(state, state.figure(self.foe).zone)

    def form(self, state: State) -> Form:
        return Form(
            f"Throw {state.figure(self.foe).label}",
            [pick("choice", "To", self.choices(state))],
            rule="LOA-122",
            button="Throw",
        )

    def resolve(self, play: Play[State], choice: Zone) -> None:
        state, figure, foe = play.state, play.state.figure(self.who), play.state.figure(self.foe)
        side = side_of(state, figure, "Fists", ["acting", "manoeuvre", "physical", "melee", "throw"], foe)
        side.given += actions.spin_parts(state, figure)
        actions.spend(play, figure, is_free=True)
        roll = Roll(title=figure.does(f"tries to throw {foe.label}"), rule="LOA-122", sides=[side], needs=1)
        rolls.begin(play, weighed(state, actions.oppose(state, roll, foe), choice), Thrown(choice.id))


class Thrown(rolls.Outcome):
    to: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            send(play, roll, self.to)
