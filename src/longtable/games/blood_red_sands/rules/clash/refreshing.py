"""Refreshing: getting Used dice back when it is your turn to Advance."""

from longtable.engine import Form, Play, Prompt, SeatId
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.rules.clash.rolling import roll_available
from longtable.games.blood_red_sands.rules.clash.vows import MakeVow, open_vows
from longtable.games.blood_red_sands.state import (
    USED,
    Limit,
    Sands,
    State,
)
from longtable.kit import count


def refreshes(table: Sands) -> int:
    return table.figures.refreshes - (table.ordeal.lost_refreshes if table.ordeal else 0)


def is_barred_from_refreshing(table: Sands, side: int) -> bool:
    clash = table.mat
    return bool(clash.limits(clash.sides[side].first_leader, Limit.REFRESHING))


def side_may_refresh(table: Sands, side: int) -> bool:
    """Refreshes alternate between the sides. After a Flinch there is one, for the side that did not."""
    clash = table.mat
    if clash.stipulations and is_barred_from_refreshing(table, side):
        return False
    if clash.flinched is not None:
        return side != clash.flinched and len(clash.refreshes) < min(1, refreshes(table))
    taken = clash.refreshes
    return not (taken and taken[-1] == side) and len(taken) < refreshes(table)


def can_refresh(table: Sands, seat: SeatId) -> bool:
    fighter = table.mat.fighter(seat)
    return fighter.has(USED) and side_may_refresh(table, fighter.side)


def second_winds(table: Sands, seat: SeatId, plight: str = "") -> list[Prompt[State]]:
    """What a player who is due to Advance dice may do first. A `plight` says why they may need to."""
    prompts: list[Prompt[State]] = [Refresh(seat, plight)] if can_refresh(table, seat) else []
    if open_vows(table, seat):
        prompts.append(MakeVow(seat, plight))
    return prompts


class Refresh(Prompt[State]):
    plight: str = ""

    whim = 0.5

    def form(self, state: State) -> Form:
        clash, fighter = state.mat, state.mat.fighter(self.seat)
        gets_no_turn = clash.flinched is not None or is_barred_from_refreshing(state, 1 - fighter.side)
        is_last = gets_no_turn or len(clash.refreshes) + 3 > refreshes(state)
        after = "It is your side's last." if is_last else "Your side gets another only after theirs."
        return Form(
            f"{self.plight}Refresh your {count(len(fighter.used), 'Used die', 'Used dice')}?",
            rule="BRS-139",
            button="Refresh",
            help=f"{odds.of_refresh(fighter.used)} {after}",
            grave=True,
        )

    def resolve(self, play: Play[State]) -> None:
        clash, fighter = play.state.mat, play.state.mat.fighter(self.seat)
        faces = roll_available(play, self.seat, fighter.used, "a Refresh", afresh=True)
        clash.refreshes.append(fighter.side)
        fighter.may_yield = False
        play.say(f"{play.state.name(self.seat)} Refreshes, and rolls {faces}.", rule="BRS-139")
