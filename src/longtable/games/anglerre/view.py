"""What one seat may know, and a state imagined from that."""

from random import Random
from typing import TypeVar

from msgspec import structs

from longtable.engine import SeatId
from longtable.games.anglerre.content.traps import Trap
from longtable.games.anglerre.rules import scales
from longtable.games.anglerre.rules.basics.aspects import knows
from longtable.games.anglerre.state import Aspect, Figure, Gear, Held, Repertoire, Scene, State, Zone
from longtable.kit.referee import REFEREE

H = TypeVar("H", Figure, Zone, Scene)


def view(state: State, seat: SeatId | None) -> State:
    if seat == REFEREE:
        return state
    return structs.replace(
        scales.as_seen(structs.replace(state, great=[_as_known(each, seat) for each in state.great]), seat),
        figures=[_unspoilt(_as_known(figure, seat)) for figure in state.figures if not figure.unseen],
        zones=[_as_known(zone, seat) for zone in state.zones],
        scene=_so_far(state, _as_known(state.scene, seat)),
        spells=[structs.replace(each, is_false=False) for each in state.spells],
        pictures=state.pictures_for(seat),
        lost={
            each.id: _as_they_seem(state.lost[each.id])
            for each in state.figures
            if each.id in state.lost and not each.unseen
        },
        prepared=0,
        ahead=[],
        seen_by=seat,
    )


def _so_far(state: State, scene: Scene) -> Scene:
    """Of its two endings, only one that has come about."""
    victor = state.conflict and state.conflict.victor
    return structs.replace(scene, won=scene.won * (victor == "heroes"), lost=scene.lost * (victor == "foes"))


def _as_they_seem(gear: list[Gear]) -> list[Gear]:
    return [structs.replace(each, secret=None) if each.secret else each for each in gear]


def _unspoilt(figure: Figure) -> Figure:
    """Without an item's secret powers, or the workings of a trap that nobody has studied."""
    if figure.trap and not figure.trap.is_assessed:
        laid = structs.replace(figure.trap, plan=Trap(name=figure.called, physical=figure.trap.plan.physical))
        return structs.replace(figure, trap=laid, skills={}, quality=0)
    for gear in figure.gear:
        if gear.secret:
            return structs.replace(figure, gear=_as_they_seem(figure.gear))
    return figure


def _as_known(holder: H, seat: SeatId | None) -> H:
    for aspect in holder.aspects:
        if aspect.known is not None or aspect.is_false:
            return _with_secrets_kept(holder, seat)
    return holder


def _with_secrets_kept(holder: H, seat: SeatId | None) -> H:
    owns = isinstance(holder, Figure) and holder.seat == seat
    known = [aspect for aspect in holder.aspects if knows(seat, holder, aspect)]
    told = [each if owns or _is_plain(each) else _as_told(each, seat) for each in known]
    seen = structs.replace(holder, aspects=told)
    if isinstance(seen, Figure) and len(known) < len(holder.aspects):
        untold = [each.text for each in holder.aspects if not knows(seat, holder, each)]
        if any(each.choice in untold for each in seen.stunts):
            seen.stunts = Repertoire(
                Held(each.stunt) if each.choice in untold else each for each in seen.stunts
            )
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
