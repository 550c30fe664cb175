"""Setting the table for an Ordeal: fresh sheets, Hordes and Edge, and the order in which players go."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby

from longtable.engine import Play, SeatId
from longtable.games.blood_red_sands.state import Ordeal, Player, Sands, State


def clear_table(state: State, ordeal: Ordeal, heroes: Collection[SeatId], sets: Mapping[SeatId, int]) -> None:
    """Deal so many sets to these seats, the usual number to the rest, and what is left to the Bone Yard."""
    figures = state.figures
    dealt = [sets.get(player.seat, figures.horde_sets) for player in state.players]
    state.players = [
        Player(each.seat, each.name, None if each.seat in heroes else "", figures.die_sizes * number, edge=0)
        for each, number in zip(state.players, dealt, strict=True)
    ]
    spare = figures.horde_sets * len(dealt) + figures.bone_yard_sets - sum(dealt)
    state.bone_yard = figures.die_sizes * spare
    state.bone_yard_edge = state.edge_in_play = 0
    state.ordeal, state.situation, state.clash, state.agendas = ordeal, None, None, {}
    state.place, state.chronicler = "", ordeal.keeper


def grant_edge(state: State, player: Player, tokens: int) -> None:
    player.edge += tokens
    state.edge_in_play += tokens


def ranked(play: Play[State], seats: Sequence[SeatId], by: Callable[[SeatId], int]) -> list[SeatId]:
    """From the lowest up. Lots are drawn between those who tie (BRS-G09)."""
    order = []
    for _, group in groupby(sorted(seats, key=by), key=by):
        tied = list(group)
        order += [play.draw(tied) for _ in range(len(tied) - 1)] + tied
    return order


def highest(play: Play[State], seats: Sequence[SeatId], by: Callable[[SeatId], int]) -> SeatId:
    best = max(map(by, seats))
    return ranked(play, [seat for seat in seats if by(seat) == best], by)[0]


def has_secrets(table: Sands) -> bool:
    """Whether the situation is being kept from the hero, as it is until an ordinary Ordeal is scored."""
    return table.is_a("ordeal") and table.tale.stage not in ("scoring", "epilogue", "growth")


def confidants(state: State) -> list[SeatId] | None:
    """The Faction Players, who keep things from the hero (BRS-039). The Final has no secrets."""
    return None if state.is_a("final") else [player.seat for player in state.factions]


def confide(play: Play[State], text: str, rule: str) -> None:
    play.say(text, rule=rule, to=confidants(play.state))


def roll_in_secret(play: Play[State], die: int, why: str) -> int:
    """The Record Keeper rolls, out of the hero's sight."""
    return play.roll([die], by=play.state.tale.keeper, why=why, seen_by=confidants(play.state))[0]
