"""What constructs between battles add to each moment of play."""

from collections import Counter

from longtable.engine import Prompt, SeatId, Step
from longtable.games.anglerre.content import TRACKS
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.constructs import (
    crewing,
    founding,
    groups,
    healers,
    housekeeping,
    improving,
    industry,
    journeys,
    maintenance,
    market,
    overseeing,
    parts,
    posts,
    repairs,
    salvage,
    shipbuilding,
    voyages,
)
from longtable.games.anglerre.rules.constructs.duties import Duty
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE

_IN_SERVICE: tuple[type[Duty], ...] = (
    crewing.TakePost,
    founding.TakeFreeStunt,
    repairs.FieldRepair,
    repairs.YardRepair,
    repairs.WriteOff,
    maintenance.Service,
    healers.SeeTheHealer,
    voyages.Voyage,
    industry.Prospect,
    industry.WorkTheLode,
    industry.Smelt,
    industry.Manufacture,
    salvage.StripWreck,
    salvage.PatchUp,
    market.SellCargo,
    improving.Improve,
    crewing.Dock,
    crewing.Lodge,
    crewing.Entrust,
    crewing.Gate,
    voyages.Dive,
    voyages.Signal,
    voyages.PutToTheTest,
    crewing.Convey,
    overseeing.Befall,
    overseeing.Furnish,
    overseeing.AmendConstruct,
)
_OF_A_PARTY = (
    journeys.PlanJourney,
    groups.Regroup,
    groups.Disband,
    overseeing.Befall,
    overseeing.AmendConstruct,
)
_OUT_OF_SERVICE = (shipbuilding.CarryOnBuilding, overseeing.AmendConstruct)


def due(state: State) -> Step[State] | None:
    """What must happen before free play goes on."""
    return housekeeping.CatchUp() if state.great and not state.battle and housekeeping.is_due(state) else None


def leads(state: State) -> list[Prompt[State]]:
    """What free play waits for, in place of the Story Teller's usual next move."""
    for each in () if state.battle else state.great:
        if each.craft and each.craft.build == "party" and (leg := journeys.next_leg(state, each)):
            return [leg]
    return []


def duties_of(state: State, figure: Figure, seat: SeatId) -> list[Duty]:
    """A player who has nobody aboard may only come aboard."""
    kinds: tuple[type[Duty], ...] = _OF_A_PARTY if figure.as_craft.build == "party" else _IN_SERVICE
    if figure.out:
        kinds = _OUT_OF_SERVICE
    elif seat not in (REFEREE, figure.runner, *(each.runner for each in posts.aboard(state, figure))):
        kinds = (crewing.TakePost,) if figure.is_hero and kinds is _IN_SERVICE else ()
    return [duty for duty in (kind(seat, figure.id) for kind in kinds) if duty.is_open(state, figure)]


def in_free_play(state: State, seat: SeatId) -> list[Prompt[State]]:
    if state.battle or (state.closes and not state.great):
        return []
    if seat != REFEREE and not any(each.is_present and each.runner == seat for each in state.party):
        return []
    offered: list[Prompt[State]] = []
    for figure in state.great:
        if figure.craft and not figure.unseen:
            offered += duties_of(state, figure, seat)
    offered += [founding.BringConstruct(seat), founding.DesignConstruct(seat)]
    if len(groups.free_to_band(state)) > 1:
        offered.append(groups.BandTogether(seat))
    return offered


def faults(state: State) -> list[str]:
    found = []
    for figure in [each for each in state.great if each.craft]:
        if figure.fate < 0:
            found.append(f"{figure.label} has {figure.fate} Fate points.")
        if any(not 0 <= sheet.marked(figure, track) <= sheet.boxes(figure, track) for track in TRACKS):
            found.append(f"{figure.label} has more stress than boxes.")
        if figure.skills != parts.skills_of(figure):
            found.append(f"{figure.label} has skills that do not follow from its components.")
        slots = Counter(
            (each.wound.grade, each.wound.slot, each.wound.item) for each in figure.aspects if each.wound
        )
        if any(times > 1 for times in slots.values()):
            found.append(f"{figure.label} has two consequences in one slot.")
    return found
