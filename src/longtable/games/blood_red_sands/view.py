"""What one seat may know, and a state imagined from that."""

from random import Random
from typing import Any, TypeVar

from longtable.engine import SeatId
from longtable.games.blood_red_sands.content import CLASH
from longtable.games.blood_red_sands.content.tables import TABLES
from longtable.games.blood_red_sands.rules.ordeal import generating
from longtable.games.blood_red_sands.rules.ordeal.seating import has_secrets
from longtable.games.blood_red_sands.state import Agenda, Alignment, Player, Sands, Situation, State, View

T = TypeVar("T")


def view(state: State, seat: SeatId | None) -> View:
    """All that is in the open, a seat's own sealed bid and, for a Faction Player, the situation (BRS-039)."""
    is_told_to_all = state.ordeal is not None and not has_secrets(state)
    in_the_know = is_told_to_all or (seat is not None and not state.players[seat].is_hero)
    return View(
        **_in_the_open(state),
        known=state.agendas if in_the_know else {},
        situation=state.situation if in_the_know else None,
        sealed_bids={seat: state.sealed_bids[seat]} if seat in state.sealed_bids else {},
    )


def imagine(seen: View, rng: Random) -> State:
    state = State(**_in_the_open(seen), agendas=seen.known, situation=seen.situation)
    if seen.saga and not seen.saga.bids:
        most = seen.figures.auction_vp
        state.sealed_bids = {
            seat: seen.sealed_bids.get(seat) or rng.randint(1, most) for seat in seen.saga.sealed
        }
    if not seen.known:
        state.agendas = _guess_agendas(seen, rng)
    if seen.is_a("ordeal") and not seen.situation:
        state.situation = _guess_situation(seen, rng)
    return state


def _guess_agendas(seen: View, rng: Random) -> dict[SeatId, Agenda]:
    factions = [player for player in seen.factions if player.faction]
    unknown: list[str] = [Alignment.ALIGNED, Alignment.OPPOSED, *[Alignment.NEUTRAL] * (len(factions) - 2)]
    unknown = unknown if seen.saga else list(CLASH.alignments)
    for player in factions:
        if player.alignment in unknown:
            unknown.remove(player.alignment)
    rng.shuffle(unknown)

    def guess(player: Player) -> Agenda:
        alignment = player.alignment or unknown.pop()
        if not seen.saga:
            return Agenda(alignment, player.objective or rng.choice(CLASH.seats[player.seat].objectives))
        objective = rng.choice(TABLES.objectives)
        target = rng.choice([other for other in factions if other is not player])
        aim = player.objective or objective.tale.replace("{target}", target.faction or "")
        return Agenda(alignment, aim, objective.goal, objective.amount, target.seat)

    return {player.seat: guess(player) for player in factions}


def _guess_situation(seen: View, rng: Random) -> Situation:
    def draw(cards: list[T]) -> T:
        return cards.pop(rng.randrange(len(cards)))

    if seen.tale.is_unveiled:
        has_twist = rng.randint(1, seen.figures.twist_die) <= seen.figures.twist_on
        return Situation(len(seen.factions), seen.tale.geography, has_twist=has_twist)
    return generating.deal_situation(seen, draw, until=seen.tale.stage)


def _in_the_open(table: Sands) -> dict[str, Any]:
    return {name: getattr(table, name) for name in Sands.__struct_fields__}
