"""Sprinting, and readying gear."""

from longtable.engine import Form, Number, Picks, Play, Preview, Refused
from longtable.games.anglerre.rules.basics import cast, sheet, zones
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.conflicts import actions, attacks, spin, targeting
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.bearing import applies
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Figure, Gear, Roll, State, Zone
from longtable.kit import count, listed, pick
from longtable.kit.referee import tell


def can_sprint(state: State, figure: Figure) -> bool:
    if figure.posture.dodged or figure.gaze or "Athletics" in sheet.barred(figure):
        return False
    if figure.charms and (figure.is_made("rooted") or figure.is_made("slow")):
        return False
    return not improvements.is_stranded(state, figure) and zones.has_a_way_out(state, figure.zone)


def _shifts_a_zone(figure: Figure) -> int:
    return 1 + sheet.weight_factor(figure.load) * bool(sheet.load_penalty(figure))


class Sprint(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        foes = [each.zone for each in targeting.visible(state, figure)][:1]
        places = sorted(
            zones.reachable(state, figure.zone),
            key=lambda zone: [zones.distance(state, zone.id, each) for each in foes],
        )
        return Form(figure.does("runs"), [pick("to", "To", places)], rule="LOA-109", button="Sprint")

    def _roll(self, state: State, to: Zone) -> Roll:
        figure = state.figure(self.who)
        path = zones.route(state, figure.zone, to.id) or []
        side = actions.acting(state, figure, "Athletics", ["sprint", "physical"], None, Aside())
        roll = Roll(title=figure.does(f"sprints for {to.label}"), rule="LOA-109", sides=[side, difficulty(0)])
        roll.costs["border"] = sum(zones.borders_on(state, figure.zone, path))
        actions.put_block_in_the_way(state, roll, figure, "move")
        return roll

    def preview(self, view: State, to: Zone) -> Preview:
        roll = reckon(view, self._roll(view, to))
        figure = view.figure(self.who)
        steps = len(zones.route(view, figure.zone, to.id) or [])
        shifts = steps * _shifts_a_zone(figure) + roll.left["border"]
        roll.needs = shifts if steps > 1 or roll.left["border"] else -99
        return Preview(
            f"It takes {count(shifts, 'shift')} to get there. {attacks.forecast(view, roll)}",
            f"Sprint to {to.label}",
        )

    def resolve(self, play: Play[State], to: Zone) -> None:
        roll = self._roll(play.state, to)
        actions.spend(play, play.state.figure(self.who))
        rolls.begin(play, roll, Sprinted(to.id))


class Sprinted(rolls.Outcome):
    to: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, figure = play.state, play.state.figure(roll.actor.who)
        if actions.is_blocked(roll):
            spin.failed_to_pass(play, roll)
            return
        path, eased = (
            zones.route(state, figure.zone, self.to) or [],
            roll.costs["border"] - roll.left["border"],
        )
        shifts = (roll.actor.total - roll.other.total) * roll.succeeds
        end = zones.furthest(state, figure.zone, path, shifts, eased, each=_shifts_a_zone(figure))
        if end == figure.zone and path and zones.border(state, figure.zone, path[0]) <= eased:
            end = path[0]
        if end == figure.zone:
            tell(play, figure, "does not get over the border.", rule="LOA-109")
            return
        if not applies(state, roll, roll.actor, "stays hidden"):
            actions.come_out(play, figure)
        zones.move(play, figure, end)
        tell(play, figure, f"reaches {state.zone(end).label}.", rule="LOA-109")


def handy(figure: Figure) -> list[Gear]:
    """What can be wielded or worn."""
    return [
        gear
        for gear in figure.gear
        if gear.item.kind not in ("goods", "mount", "building", "service") and not gear.is_broken
    ]


class Ready(Act):
    """Outside a conflict it is free."""

    whim = 0.1

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        gear = handy(figure)
        fields = [
            Picks(
                "gear",
                "In hand or worn",
                gear,
                say=lambda each: each.id,
                default=[each for each in gear if each.is_ready],
            ),
            Number("load", "Pounds carried", 0, 9999, default=figure.load, folded=True, rule="LOA-187"),
        ]
        advice = "It takes your action, and recovers a weapon that was knocked away." * state.is_fighting
        return Form(
            f"{figure.label}'s gear",
            fields,
            rule="LOA-118",
            button=cast.button(state, self.who, "Ready gear"),
            help=advice,
            rare=True,
        )

    def resolve(self, play: Play[State], gear: list[Gear], load: int) -> None:
        state, figure = play.state, play.state.figure(self.who)
        hands = sum(
            1 + each.item.two_handed for each in gear if each.item.is_weapon or each.item.kind == "shield"
        )
        if hands > 2:
            raise Refused(f"That takes {hands} hands.", rule="LOA-079")
        if sum(each.item.kind == "armour" for each in gear) > 1:
            raise Refused("Only one suit of armour can be worn.", rule="LOA-084")
        if load > (most := sheet.capacity(sheet.rating(figure, "Might") + 1)):
            raise Refused(f"{figure.label} cannot carry more than {most} pounds.", rule="LOA-186")
        if state.is_fighting and actions.block_on(state, figure, "draw"):
            raise Refused(
                figure.does("is being kept from drawing. Attack with the weapon to try."), rule="LOA-106"
            )
        for each in handy(figure):
            each.is_ready = any(each is chosen for chosen in gear)
            each.dropped = None if each.is_ready else each.dropped
        figure.load = load
        actions.spend(play, figure)
        tell(
            play,
            figure,
            f"has {listed(each.id for each in gear) or 'nothing'} ready"
            + f", and carries {load} pounds" * bool(load)
            + ".",
            rule="LOA-118",
        )
