"""What organizations add to each moment of play."""

from msgspec import structs

from longtable.engine import Prompt, SeatId, Step
from longtable.games.anglerre.content import TRACKS
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.realms import (
    advancement,
    armies,
    artifacts,
    calendar,
    charter,
    conspiracy,
    extras,
    founding,
    missions,
    rivalry,
)
from longtable.games.anglerre.state import State
from longtable.kit.referee import REFEREE


def due(state: State) -> Step[State] | None:
    """What must happen before free play goes on."""
    politics = state.politics
    if politics.began is None and not (state.great and charter.every(state)):
        return None
    if politics.mission:
        return missions.due(state)
    if politics.clash:
        return armies.due(state)
    if rivalry.is_decided(state):
        return rivalry.Arbitration()
    if politics.began is not None:
        org = calendar.up(state)
        return calendar.Council(org.id) if org else calendar.WeekEnds()
    return calendar.RealmsRecover() if calendar.needs_upkeep(state) else None


def hold_the_table(state: State) -> bool:
    """Whether play is about them just now, and not about a scene."""
    politics = state.politics
    if not politics.is_on or politics.mission or state.conflict or state.chase or state.battle:
        return False
    return politics.began is not None or not any(each.is_present for each in state.foes)


def leads(state: State) -> list[Prompt[State]]:
    """What free play waits for, in place of the Story Teller's usual next move."""
    if state.politics.mission:
        return [missions.EndMission(REFEREE)] * missions.has_been_fought(state)
    return [calendar.BeginWeek(REFEREE)] * bool(hold_the_table(state) and charter.standing(state))


def in_free_play(state: State, seat: SeatId) -> list[Prompt[State]]:
    if state.battle:
        return []
    offered: list[Prompt[State]] = [founding.FoundRealm(seat)]
    if seat == REFEREE and charter.every(state):
        offered += _to_the_story_teller(state)
    for org in charter.standing(state):
        if org.runner == seat:
            offered += artifacts.offered(org)
            offered += [advancement.ImproveRealm(seat, org.id)] * bool(advancement.open_changes(state, org))
    return offered


def _to_the_story_teller(state: State) -> list[Prompt[State]]:
    politics, orgs = state.politics, charter.standing(state)
    is_idle = politics.began is None
    kinds: dict[type[Prompt[State]], object] = {
        missions.EndMission: politics.mission,
        calendar.PlayAWeek: orgs and is_idle and not hold_the_table(state),
        calendar.LeaveTheCalendar: politics.is_on and is_idle and not politics.rivalry,
        founding.Appoint: orgs,
        extras.DrawPeople: orgs,
        extras.DrawConstruct: orgs,
        extras.DrawHolding: extras.with_holdings(state),
        conspiracy.BeginWeaving: conspiracy.weavers(state),
        founding.Disband: is_idle,
    }
    return [kind(REFEREE) for kind, is_open in kinds.items() if is_open]


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    return [founding.AmendRealm(seat)] if seat == REFEREE and charter.every(state) else []


def as_seen(state: State, seat: SeatId | None) -> State:
    """A copy without what a player may not know of them. It must not change the state."""
    if not state.politics.ties:
        return state
    own = [each for each in state.politics.ties if each.seat == seat]
    return structs.replace(state, politics=structs.replace(state.politics, ties=own))


def faults(state: State) -> list[str]:
    found = []
    for org in charter.every(state):
        if org.fate < 0:
            found.append(f"{org.label} has {org.fate} Fate points.")
        if not org.out and any(not 0 <= sheet.marked(org, each) <= sheet.boxes(org, each) for each in TRACKS):
            found.append(f"{org.label} has more stress than boxes.")
        slots = [(each.wound.grade, each.wound.slot) for each in org.wounds if each.wound]
        if len(set(slots)) < len(slots):
            found.append(f"{org.label} has two consequences in one slot.")
    return found
