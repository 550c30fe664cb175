"""The generals' two checks in each exchange of a mass battle, and what else a general may do."""

from longtable.engine import Form, Picks, Play, Prompt, Refused, SeatId
from longtable.games.anglerre.content.battles.figures import MINDLINK, SEE_BATTLE, WARFARE
from longtable.games.anglerre.content.battles.shapes import Party
from longtable.games.anglerre.content.constructs.figures import SYSTEMS
from longtable.games.anglerre.content.ladder import spin_of
from longtable.games.anglerre.rules.basics import sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import throw
from longtable.games.anglerre.rules.battles import (
    detection,
    field,
    manoeuvres,
    movement,
    orders,
    personnel,
    reactive_attacks,
)
from longtable.games.anglerre.rules.battles.field import OTHER, InBattle
from longtable.games.anglerre.rules.battles.personnel import LEADERSHIP
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State
from longtable.kit import count, pick

_DIVINATION, _WAR = "Divination", "War"


def name(state: State, side: Party) -> str:
    general = state.find(state.open_battle.armies[side].general)
    return general.label if general else {"heroes": "The heroes' army", "foes": "The enemy"}[side]


def _staff(state: State, side: Party) -> tuple[Figure | None, Figure | None]:
    """Its headquarters, and its general if they are with it."""
    army = state.open_battle.armies[side]
    flag = field.find(state, army.headquarters)
    return flag, state.here(army.general) if flag and army.general in flag.as_craft.crew else None


def _modifier(label: str, second: int, first: int) -> list[Part]:
    return [Part(f"{label} {'helps' if second > first else 'hinders'}", 1 if second > first else -1)] * (
        second != first
    )


def sighting(state: State, flag: Figure) -> Roll:
    hands = posts.aboard(state, flag)
    own = personnel.own_side(state, flag, detection.senses(flag), ["search"])
    seers = [each for each in hands if each.has_stunt(SEE_BATTLE)]
    sides = [
        personnel.for_a_hand(state, flag, each, _DIVINATION, own)
        for each in hands
        if _DIVINATION in each.skills
    ]
    sides += [personnel.for_a_hand(state, flag, each, _WAR, own) for each in seers]
    side = personnel.best(state, [own, *sides])
    side.given += [Part(SEE_BATTLE, WARFARE.see_battle)] * bool(seers)
    side.given += parts.bonuses(flag, "divines")
    rival, fog = _staff(state, OTHER[field.party(flag)])[1], state.open_battle.fog
    guile = sheet.rating(rival, LEADERSHIP) if rival else 0
    against = (
        difficulty(guile, label=f"{rival.label}'s {LEADERSHIP}")
        if rival and guile > fog
        else difficulty(fog, label="Fog of War")
    )
    title = f"{name(state, field.party(flag))} looks for the enemy"
    return Roll(title=title, rule="LOA-439", sides=[side, against], needs=1, is_routine=True)


def ordering(state: State, flag: Figure) -> Roll:
    own, general = personnel.own_side(state, flag, SYSTEMS, ["acting"]), _staff(state, field.party(flag))[1]
    sides = [
        personnel.for_a_hand(state, flag, each, _WAR, own)
        for each in posts.aboard(state, flag)
        if each.has_stunt(MINDLINK)
    ]
    if general:
        side = personnel.for_a_hand(state, flag, general, LEADERSHIP, own)
        side.given += _modifier(SYSTEMS, flag.skills.get(SYSTEMS, 0), sheet.rating(general, LEADERSHIP))
        personnel.grant(state, side, "orders")
        sides.append(side)
    fog, away = state.open_battle.fog, zones.distances(state, flag.zone)
    far = max([away[each.zone] % zones.OUT_OF_REACH for each in field.units(state, field.party(flag))])
    against = difficulty(far, label="The furthest unit") if far > fog else difficulty(fog, label="Fog of War")
    side = personnel.best(state, [*sides, own])
    side.given += field.army(state, flag).edges
    roll = Roll(title=f"{name(state, field.party(flag))} gives orders", rule="LOA-440", sides=[side, against])
    if jams := manoeuvres.jams(state, flag):
        roll.costs["block"] = max(each.strength for each in jams)
    return roll


def regrouping(state: State, side: Party) -> Side:
    flag, general = _staff(state, side)
    assert flag is not None
    own = personnel.own_side(state, flag, SYSTEMS, ["acting"])
    if general:
        leadership = sheet.rating(general, LEADERSHIP)
        own.given += _modifier(LEADERSHIP, leadership, flag.skills.get(SYSTEMS, 0))
        own.given += [Part(each.name, each.effect.amount) for each in stunts.knacks(general, "forges armies")]
    return own


class Surveys(InBattle):
    side: Party

    def run(self, play: Play[State]) -> None:
        play.state.open_battle.stage = "detection"
        if flag := _staff(play.state, self.side)[0]:
            rolls.begin(play, sighting(play.state, flag), Surveyed(self.side))


class Surveyed(rolls.Outcome):
    side: Party

    def settle(self, play: Play[State], roll: Roll) -> None:
        play.state.open_battle.armies[self.side].sighted = roll.shifts
        can = f"can target {count(roll.shifts, 'enemy unit')}" if roll.shifts else "can pick out no target"
        play.say(f"{name(play.state, self.side)} {can} in this exchange.", rule="LOA-439")


class Commands(InBattle):
    side: Party

    def run(self, play: Play[State]) -> None:
        play.state.open_battle.stage = "orders"
        if flag := _staff(play.state, self.side)[0]:
            rolls.begin(play, ordering(play.state, flag), OrdersGiven(self.side))
        else:
            play.say(
                f"{name(play.state, self.side)} has no headquarters, and gives no orders.", rule="LOA-436"
            )


class OrdersGiven(rolls.Outcome):
    side: Party

    def settle(self, play: Play[State], roll: Roll) -> None:
        army = play.state.open_battle.armies[self.side]
        army.result, army.orders, army.surprises = roll.margin, roll.shifts, spin_of(roll.shifts)
        army.edges = []
        has = f"has {count(army.orders, 'order')}" + f" and {count(army.surprises, 'surprise move')}" * bool(
            army.surprises
        )
        has = has if army.orders else "has no orders to give, though the headquarters can act"
        play.say(
            f"{name(play.state, self.side)} {has if roll.succeeds else 'gets no orders through'}.",
            rule="LOA-440",
        )


class TakesTheLead(InBattle):
    def run(self, play: Play[State]) -> None:
        battle = play.state.open_battle
        ours, theirs = (
            -zones.OUT_OF_REACH if (result := battle.armies[each].result) is None else result
            for each in OTHER
        )
        generals = [play.state.find(battle.armies[each].general) for each in OTHER]
        while ours == theirs:
            throws = [throw(play, general, "initiative") for general in generals]
            ours, theirs = (plus - minus for plus, minus in throws)
        battle.first = "heroes" if ours > theirs else "foes"
        play.say(f"{name(play.state, battle.first)} has the initiative.", rule="LOA-G67")


# What a general may do besides


def speaker(state: State, side: Party) -> Figure | None:
    flag = field.find(state, state.open_battle.armies[side].headquarters)
    return flag and personnel.voice(state, flag)


def led_by(state: State, seat: SeatId) -> list[Party]:
    """The sides for whose headquarters a seat speaks."""
    return [side for side in OTHER if (general := speaker(state, side)) and general.runner == seat]


def swappable(state: State, side: Party) -> list[Figure]:
    armies = state.open_battle.armies
    army = armies[side]
    is_unseen = (army.result or 0) >= armies[OTHER[side]].sighted
    flag = field.find(state, army.headquarters) if is_unseen and not army.has_swapped else None
    if not (flag and personnel.can_pay(state, flag, 1)):
        return []
    able = [
        each
        for each in field.units(state, side)
        if each.as_craft.helm and not field.station(state, each).lead
    ]
    return able if len({each.zone for each in able}) > 1 else []


class SwapUnits(Prompt[State]):
    side: Party

    whim = 0.1

    def form(self, state: State) -> Form:
        able = swappable(state, self.side)
        usual = [able[-1], next(each for each in able if each.zone != able[-1].zone)]
        return Form(
            "Two units were never where the enemy thought",
            [Picks("units", "Swap", able, say=lambda each: each.label, min=2, max=2, default=usual)],
            rule="LOA-441",
            button="Swap two units",
            rare=True,
            help="They change places, for a Fate point. It takes no order.",
        )

    def resolve(self, play: Play[State], units: list[Figure]) -> None:
        state, (one, other) = play.state, units
        here, there = one.zone, other.zone
        if here == there or not (field.can_enter(state, one, there) and field.can_enter(state, other, here)):
            raise Refused(
                f"{one.label} and {other.label} must be in different zones, each fit for the other.",
                rule="LOA-441",
            )
        army = state.open_battle.armies[self.side]
        personnel.pay(play, state.figure(army.headquarters), 1, "Swapping two units")
        army.has_swapped = True
        movement.shift(play, one, there)
        movement.shift(play, other, here)
        play.say(f"{one.label} and {other.label} have changed places.", rule="LOA-441")
        play.then(detection.Watches(), reactive_attacks.Clash(one.id), reactive_attacks.Clash(other.id))


def unbacked(state: State, side: Party) -> list[Figure]:
    if state.open_battle.armies[side].orders <= 0 or not _staff(state, side)[1]:
        return []
    crewed = [each for each in field.units(state, side) if each.as_craft.crew]
    return [
        each
        for each in crewed
        if not field.doings(state, each).is_ordered and orders.is_independent(state, each)
    ]


class BackUnit(Prompt[State]):
    side: Party

    whim = 0.1

    def form(self, state: State) -> Form:
        return Form(
            "Give an order to a unit that needs none",
            [pick("unit", "Unit", unbacked(state, self.side))],
            rule="LOA-445",
            button="Back a hero's unit" if self.side == "heroes" else "Back a leader's unit",
            help="In this exchange it may use your Leadership and your Fate points.",
            rare=True,
        )

    def resolve(self, play: Play[State], unit: Figure) -> None:
        orders.give(play.state, unit)
        play.say(f"{name(play.state, self.side)} backs {unit.label}.", rule="LOA-445")
