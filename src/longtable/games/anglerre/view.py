"""What one seat may know, and a state imagined from that."""

from random import Random
from typing import TypeVar

from msgspec import structs

from longtable.engine import SeatId
from longtable.games.anglerre.rules.aspects import knows
from longtable.games.anglerre.state import Aspect, Figure, Held, Scene, State, Zone
from longtable.kit.referee import REFEREE

H = TypeVar("H", Figure, Zone, Scene)


def view(state: State, seat: SeatId | None) -> State:
    if seat == REFEREE:
        return state
    return structs.replace(
        state,
        figures=[_as_known(state, figure, seat) for figure in state.figures if not figure.unseen],
        zones=[_as_known(state, zone, seat) for zone in state.zones],
        scene=structs.replace(_as_known(state, state.scene, seat), won="", lost=""),
        pictures=state.pictures_for(seat),
        prepared=0,
        ahead=[],
        seen_by=seat,
    )


def _as_known(state: State, holder: H, seat: SeatId | None) -> H:
    if all(_is_plain(aspect) for aspect in holder.aspects):
        return holder
    owns = isinstance(holder, Figure) and holder.seat == seat
    known = [aspect for aspect in holder.aspects if knows(seat, holder, aspect)]
    told = [each if owns or _is_plain(each) else _as_told(each, seat) for each in known]
    seen = structs.replace(holder, aspects=told)
    if isinstance(seen, Figure):
        untold = [each.text for each in holder.aspects if not knows(seat, holder, each)]
        seen.stunts = [Held(each.stunt) if each.choice in untold else each for each in seen.stunts]
    return seen


def _is_plain(aspect: Aspect) -> bool:
    return aspect.known is None and not aspect.is_false


def _as_told(aspect: Aspect, seat: SeatId | None) -> Aspect:
    """A planted aspect looks like any other that has been found out."""
    return Aspect(
        text=aspect.text,
        kind=aspect.kind,
        known=None if aspect.known is None or seat is None else [seat],
        free=aspect.free,
        free_carries=aspect.free_carries,
        helps=aspect.helps,
        hinders=aspect.hinders,
    )


def imagine(view: State, rng: Random) -> State:
    if view.seen_by == REFEREE:
        return view

    def with_secrets(holder: H) -> H:
        is_own = isinstance(holder, Figure) and holder.is_hero
        more = [Aspect(text="Something Untold", known=[])] * (not is_own and rng.random() < 0.5)
        return structs.replace(holder, aspects=holder.aspects + more)

    return structs.replace(
        view,
        figures=[with_secrets(figure) for figure in view.figures],
        zones=[with_secrets(zone) for zone in view.zones],
        scene=with_secrets(view.scene),
        seen_by=REFEREE,
    )
