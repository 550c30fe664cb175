"""What one seat may know, and a state imagined from that."""

from random import Random
from typing import Any

from longtable.engine import SeatId
from longtable.games.blood_red_sands import content
from longtable.games.blood_red_sands.state import Agenda, Sands, State, View


def view(state: State, seat: SeatId | None) -> View:
    """Everything in the open and, for a Faction Player, every Faction's Agenda (BRS-039)."""
    in_the_know = seat is not None and not state.players[seat].is_hero
    return View(**_in_the_open(state), known=state.agendas if in_the_know else {})


def imagine(seen: View, rng: Random) -> State:
    factions = [player for player in seen.players if player.faction]
    alignments = list(content.CLASH.alignments)
    for player in factions:
        if player.alignment in alignments:
            alignments.remove(player.alignment)
    rng.shuffle(alignments)
    guessed = {
        player.seat: Agenda(
            player.alignment or alignments.pop(),
            player.objective or rng.choice(content.CLASH.seats[player.seat].objectives),
        )
        for player in factions
    }
    return State(**_in_the_open(seen), agendas=seen.known or guessed)


def _in_the_open(table: Sands) -> dict[str, Any]:
    return {name: getattr(table, name) for name in Sands.__struct_fields__}
