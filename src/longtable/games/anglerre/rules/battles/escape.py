"""Running for it, getting away, and giving up."""

from collections.abc import Container, Sequence

from longtable.engine import Ask, Form, Play, Prompt, SeatId, Text
from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.constructs.figures import SENSING
from longtable.games.anglerre.rules.basics import declaring, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.battles import detection, field, movement, orders, personnel
from longtable.games.anglerre.rules.battles.field import OTHER, InBattle
from longtable.games.anglerre.rules.battles.interrupts import BattleWindow
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.rules.damage import defeat
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.kit import stopped
from longtable.kit.referee import REFEREE, tell


def _pursuers(state: State, unit: Figure) -> list[Figure]:
    return [
        each
        for each in field.units(state, OTHER[field.party(unit)])
        if each.as_craft.helm and not field.is_fleeing(state, each)
    ]


def is_clear(state: State, unit: Figure) -> bool:
    own, pursuers = field.station(state, unit), _pursuers(state, unit)
    if 0 < own.hid_in < state.open_battle.exchange:
        return True
    if movement.grappler(state, unit):
        return False
    if unit.as_craft.is_a_vessel:
        return all(field.gap(state, unit, each) > detection.sight(each) for each in pursuers)
    return all(field.gap(state, unit, each) >= WARFARE.land_escape for each in pursuers)


def leave(play: Play[State], unit: Figure) -> None:
    state = play.state
    field.let_go(state, unit)
    for each in [unit, *parts.berthed(state, unit)]:
        if each.id in state.open_battle.stations:
            field.station(state, each).gone = "escaped"
    tell(play, unit, "has escaped.", rule="LOA-427")
    trackers = [each for each in field.units(state, OTHER[field.party(unit)]) if parts.perk(each, "tracks")]
    play.then(*(Tracks(each.id, unit.id) for each in trackers[:1]))


class GetsAway(InBattle):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.open_battle.stage = "escape"
        field.keep_secrets(play)
        for unit in [
            each for each in field.units(state) if field.is_fleeing(state, each) and is_clear(state, each)
        ]:
            leave(play, unit)


class Tracks(InBattle):
    who: str
    quarry: str

    def run(self, play: Play[State]) -> None:
        state, unit, quarry = play.state, play.state.figure(self.who), play.state.figure(self.quarry)
        sides = [
            personnel.own_side(state, unit, SENSING, ["tracks"]),
            personnel.own_side(state, quarry, field.defends_with(quarry), ["acting"]),
        ]
        rolls.begin(
            play,
            Roll(
                title=f"{unit.label} tracks {quarry.label}", rule="LOA-427", sides=sides, is_pass_or_fail=True
            ),
            Tracked(),
        )


class Tracked(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            fact = f"{roll.actor.label} knows which way {roll.other.label} went."
            declaring.record(play.state, fact)
            play.say(fact, rule="LOA-427")
            play.then(MayForesee(who=roll.actor.who, quarry=roll.other.label))


class MayForesee(BattleWindow):
    who: str
    quarry: str

    rule = "LOA-427"
    go_on = "Leave it there"

    def question(self, state: State, seat: SeatId) -> str:
        return f"You know which way {self.quarry} went"

    def advice(self, state: State, seat: SeatId) -> str:
        return "For a Fate point, you can also work out where it is bound."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        unit = field.find(state, self.who)
        if unit and unit.is_hero and personnel.can_pay(state, unit, _price(unit)):
            return [Foresee(personnel.voice(state, unit).runner, self.who, self.quarry)]
        return ()


def _price(unit: Figure) -> int:
    return sum(each.perk.cost for each in parts.perks(unit, "tracks")[:1])


class Foresee(Act):
    quarry: str

    def form(self, state: State) -> Form:
        return Form(f"Work out where {self.quarry} is bound", rule="LOA-427", button="Pay, and learn it")

    def resolve(self, play: Play[State]) -> None:
        unit = play.state.figure(self.who)
        personnel.pay(play, unit, _price(unit), f"Tracking {self.quarry}")
        play.cancel(MayForesee)
        play.then(NameItsHaven(REFEREE, self.quarry))


class NameItsHaven(Ask[State]):
    quarry: str

    def form(self, state: State) -> Form:
        fields = [Text("haven", "It is bound for", ["the nearest safe place"], required=True, max=80)]
        return Form(f"Where is {self.quarry} bound?", fields, rule="LOA-427", button="Tell them")

    def resolve(self, play: Play[State], haven: str) -> None:
        declaring.record(play.state, fact := stopped(f"{self.quarry} is bound for {haven}"))
        play.say(fact, rule="LOA-427")


def is_desperate(state: State, unit: Figure) -> bool:
    return not parts.is_armed(unit) or sheet.room(state, unit) <= 0


def choices(state: State, seats: Container[SeatId]) -> list[orders.UnitOrder]:
    """For each of some seats, what it could declare with its units."""
    stations = state.open_battle.stations
    found: dict[tuple[type[orders.UnitOrder], SeatId], list[str]] = {}
    for unit in field.units(state):
        own, seat = stations[unit.id], personnel.voice(state, unit).runner
        if seat in seats:
            if own.flees or unit.as_craft.helm:
                found.setdefault((TurnAndFight if own.flees else RunForIt, seat), []).append(unit.id)
            found.setdefault((StrikeColours, seat), []).append(unit.id)
        if own.flees and field.is_fleeing(state, unit) and not own.is_hidden:
            for chaser in _pursuers(state, unit)[:1]:
                if (seat := personnel.voice(state, chaser).runner) in seats:
                    found.setdefault((LetItEscape, seat), []).append(unit.id)
    return [kind(seat, units) for (kind, seat), units in found.items()]


def _wavering(state: State) -> list[Figure]:
    """Those that are running, or that this exchange has left with nothing to fall back on."""
    stations, found = state.open_battle.stations, []
    for unit in field.units(state):
        own = stations[unit.id]
        is_spent = own.doings.is_hurt and unit.wounds and is_desperate(state, unit)
        if is_spent or (own.flees and field.is_fleeing(state, unit)):
            found.append(unit)
    return found


class TakesStock(InBattle):
    def run(self, play: Play[State]) -> None:
        if _wavering(play.state) or play.always_asks(MayFlee.topic):
            play.then(MayFlee())


class MayFlee(BattleWindow):
    rule = "LOA-427"
    go_on = "Carry on"

    def _own(self, state: State, seat: SeatId) -> list[Figure]:
        return [each for each in _wavering(state) if personnel.voice(state, each).runner == seat]

    def question(self, state: State, seat: SeatId) -> str:
        for unit in self._own(state, seat)[:1]:
            return (
                f"{unit.label} {'is running' if field.is_fleeing(state, unit) else 'cannot take much more'}"
            )
        return "The exchange is ending"

    def advice(self, state: State, seat: SeatId) -> str:
        return "One that runs for it makes no more attacks, until it escapes or turns to fight."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        is_contested = field.units(state, "heroes") and field.units(state, "foes")
        return choices(state, range(len(state.names))) if is_contested else ()

    def matters(self, state: State, seat: SeatId) -> bool:
        return bool(self._own(state, seat))


class Resolution(orders.UnitOrder):
    whim = 0.05
    button, about = "", ""

    def form(self, state: State) -> Form:
        return Form(
            self.button,
            [self.pick_unit(self.able(state))],
            rule="LOA-427",
            button=self.button,
            help=self.about,
            rare=True,
        )


class RunForIt(Resolution):
    button, about = "Run for it", "From the next exchange it makes no attacks, and tries to get away."

    def resolve(self, play: Play[State], unit: Figure) -> None:
        field.station(play.state, unit).flees = play.state.open_battle.exchange + 1
        field.report(play, unit, "means to run for it.", rule="LOA-427")


class TurnAndFight(Resolution):
    button, about = "Turn and fight", "It gives up running."

    def resolve(self, play: Play[State], unit: Figure) -> None:
        own = field.station(play.state, unit)
        own.flees = own.lead = own.hid_in = 0
        field.report(play, unit, "turns to fight.", rule="LOA-427")


class LetItEscape(Resolution):
    button, about = "Let the enemy go", "Nobody pursues it, and it escapes."

    def resolve(self, play: Play[State], unit: Figure) -> None:
        leave(play, unit)


class StrikeColours(Resolution):
    whim = 0.01
    button, about = (
        "Surrender",
        "It is out of the battle with no more damage, and those aboard are prisoners.",
    )

    def resolve(self, play: Play[State], unit: Figure) -> None:
        state = play.state
        field.let_go(state, unit)
        for each in [unit, *parts.berthed(state, unit)]:
            if each.id in state.open_battle.stations:
                field.station(state, each).gone = "conceded"
        tell(play, unit, "surrenders.", rule="LOA-444")
        for hand in posts.aboard(state, unit):
            defeat.take_out(play, hand, "a prisoner", rule="LOA-444")
