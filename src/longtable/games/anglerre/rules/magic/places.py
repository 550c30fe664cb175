"""Workings on the map: borders, hazards, and moving figures about."""

from longtable.engine import Form, Play, Refused
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import cast, sheet, zones
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.rules.magic import aiming, durations
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.rules.skills.errands import TellThem
from longtable.games.anglerre.state import Figure, Spell, State, Zone
from longtable.kit import count, pick
from longtable.kit.referee import REFEREE, tell


def _shift(state: State, spell: Spell, edge: str, by: int) -> None:
    """No power makes a wall of an open border."""
    was = state.borders.get(edge, 0)
    state.borders[edge] = max(min(was + by, max(was, zones.WALL - 1)), 0)
    durations.undoing(spell).borders[edge] = state.borders[edge] - was


def _border(play: Play[State], now: Moment) -> None:
    by = now.casting.working.amount * now.roll.shifts
    spell = durations.begin(play, now.casting, now.roll, now.target, f"{now.casting.name}: a border {by:+}")
    _shift(now.state, spell, now.casting.subject, by)


def _stretch(play: Play[State], now: Moment) -> None:
    """Each zone within it is a point of border all round."""
    more, zone = now.casting.working.amount + now.roll.spin, now.state.zone(now.target.id)
    spell = durations.begin(play, now.casting, now.roll, zone, f"{count(more, 'more zone')} inside")
    for other in zones.beside(now.state, zone):
        _shift(now.state, spell, zones.between(zone.id, other.id), more)


def _intensity(now: Moment) -> int:
    return now.state.zone(now.target.id).hazard or now.casting.values.get("intensity", 0)


def _intensifying(now: Moment) -> None:
    now.roll.sides[1] = difficulty(_intensity(now), label="Intensity")


def _intensify(play: Play[State], now: Moment) -> None:
    zone, was = now.state.zone(now.target.id), _intensity(now)
    becomes = max(was + now.casting.working.amount * now.roll.shifts, 0)
    spell = durations.begin(play, now.casting, now.roll, zone, f"{now.casting.title}: intensity {becomes}")
    if zone.hazard:
        zone.hazard, durations.undoing(spell).hazard = becomes, becomes - was


def _put(play: Play[State], figure: Figure, zone: Zone, how: str) -> None:
    zones.move(play, figure, zone.id)
    tell(play, figure, f"{how} {play.state.zone(figure.zone).label}.", rule="LOA-301")


def _calling(now: Moment) -> None:
    is_near = isinstance(now.target, Figure) and now.target.zone == now.caster.zone
    if is_near and "from afar" in now.casting.working.manner:
        raise Refused(f"{now.target.label} is in your zone already.", rule="LOA-316")


def _call(play: Play[State], now: Moment) -> None:
    if isinstance(now.target, Figure):
        _put(play, now.target, now.state.zone(now.caster.zone), "is drawn to")
    else:
        question = f"{now.casting.title}, with {count(now.roll.shifts, 'shift')}: what comes, and how soon?"
        play.then(TellThem(REFEREE, now.casting.who, question, "LOA-301"))


def _repel(play: Play[State], now: Moment) -> None:
    """By the working's own number of zones. With none, the lesser undead flee, and any other is thrown."""
    state, figure, working = now.state, now.figure, now.casting.working
    if working.only and figure.tier == "named":
        tell(play, figure, "is too great to be driven off.", rule="LOA-H41")
        return
    near = zones.reachable(state, figure.zone, working.amount or max(now.roll.shifts, 1))
    places = [state.zone(figure.zone), *near]
    away = max(places, key=lambda zone: zones.distance(state, now.caster.zone, zone.id))
    if not (working.amount or working.only) and away.id != figure.zone:
        path, each = zones.route(state, figure.zone, away.id) or [], 1 + sheet.weight_of(figure)
        away = state.zone(zones.furthest(state, figure.zone, path, now.roll.shifts, each=each, more_each=1))
        if away.id == figure.zone:
            tell(play, figure, "is too heavy to shift with that.", rule="LOA-122")
            return
    wounds.break_gaze(state, figure)
    _put(play, figure, away, "is driven to" if away.id != figure.zone else "has nowhere to go from")


def _move(play: Play[State], now: Moment) -> None:
    zones.put(play, now.figure, now.state.zone(now.casting.choices["to"]).id)
    tell(play, now.figure, f"steps through to {now.state.zone(now.figure.zone).label}.", rule="LOA-318")


def _spanning(now: Moment) -> None:
    """On the map, the zones between its ends are counted."""
    if far_end := now.casting.choices.get("far_end"):
        near, far = now.state.zone(aiming.zone_of(now.target, now.caster)), now.state.zone(far_end)
        span = abs(near.column - far.column) + abs(near.row - far.row)
        now.roll.sides[1] = difficulty(now.casting.difficulty - now.casting.values.get("span", 0) + span)


def _portal(play: Play[State], now: Moment) -> None:
    near = now.state.zone(aiming.zone_of(now.target, now.caster))
    durations.begin(play, now.casting, now.roll, near).leads_to = now.casting.choices.get("far_end", "")


def far_ends(state: State, figure: Figure) -> list[Zone]:
    ends = [(each.on, each.leads_to) for each in state.spells if each.leads_to]
    others = [end for pair in ends if figure.zone in pair for end in pair if end != figure.zone]
    return [zone for zone in state.zones if zone.id in others and not figure.is_made("rooted")]


class StepThrough(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        fields = [pick("to", "To", far_ends(state, state.figure(self.who)))]
        return Form(
            "Go through the portal", fields, rule="LOA-318", button=cast.button(state, self.who, "Portal")
        )

    def resolve(self, play: Play[State], to: Zone) -> None:
        figure = play.state.figure(self.who)
        actions.spend(play, figure)
        zones.put(play, figure, to.id)
        tell(play, figure, f"steps through to {to.label}.", rule="LOA-318")


def _alarm(play: Play[State], now: Moment) -> None:
    durations.begin(play, now.casting, now.roll, now.target)


METHODS: dict[Does, Method] = {
    "border": Method(_border),
    "stretch": Method(_stretch),
    "intensify": Method(_intensify, _intensifying),
    "call": Method(_call, _calling),
    "repel": Method(_repel),
    "move": Method(_move),
    "portal": Method(_portal, _spanning),
    "alarm": Method(_alarm),
}
