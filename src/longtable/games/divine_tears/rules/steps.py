"""What this game's steps have in common: a bot answers for whoever is away, and a battle can move on."""

from collections.abc import Sequence
from operator import attrgetter
from typing import ClassVar

from msgspec import structs

from longtable.engine import Pick, Play, Prompt, SeatId, Step
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.state import Battle, Company, Force, Progress, State, Way
from longtable.games.divine_tears.state.battle import FORFEITED

_CALLED, _AUTO = Progress.CALLED, Way.AUTO
_label = attrgetter("label")


class CampaignStep(Step[State]):
    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.players[seat].is_away


class Question(Prompt[State], CampaignStep, kw_only=True):
    """One question, put to whoever is in command when it comes up. If it is not needed, it runs."""

    seat: SeatId = 0

    def asks(self, state: State) -> SeatId:
        raise NotImplementedError

    def is_needed(self, state: State) -> bool:
        return False

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [structs.replace(self, seat=self.asks(state))] if self.is_needed(state) else ()


class OrganiserQuestion(Question):
    def asks(self, state: State) -> SeatId:
        assert state.organiser is not None
        return state.organiser

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return False


class CompanyQuestion(Question):
    company_id: str

    def company(self, state: State) -> Company:
        return state.company(self.company_id)

    def asks(self, state: State) -> SeatId:
        return self.company(state).commander


class BattleStep(CampaignStep):
    """It lapses when its battle moves on, as it may at any moment by the organiser's word."""

    battle_id: str

    during: ClassVar[Progress]

    def battle(self, state: State) -> Battle:
        return state.battle(self.battle_id)

    def lapses(self, state: State) -> bool:
        return state.progress(self.battle_id) is not self.during


class ForceQuestion(Question):
    """A question for one side's commander in a battle. It lapses as a `BattleStep` does, or by a forfeit."""

    battle_id: str
    side: Side

    during: ClassVar[Progress]

    def battle(self, state: State) -> Battle:
        return state.battle(self.battle_id)

    def force(self, state: State) -> Force:
        return state.battle(self.battle_id).force(self.side)

    def asks(self, state: State) -> SeatId:
        return self.force(state).seat

    def lapses(self, state: State) -> bool:
        if state.progress(self.battle_id) is not self.during:
            return True
        return self.during is _CALLED and self.force(state).status is FORFEITED


class Afterwards(ForceQuestion):
    during = Progress.AFTERMATH

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        is_left_to_a_bot = self.battle(state).is_quick and state.players[seat].way is _AUTO
        return is_left_to_a_bot or super().is_delegated(state, seat)


class BattlePrompt(Prompt[State]):
    battle_id: str

    def battle(self, state: State) -> Battle:
        return state.battle(self.battle_id)

    def button(self, state: State, does: str) -> str:
        """It names its battle if the seat is in another too."""
        for other in state.battles:
            if other.is_running and other.id != self.battle_id and self.seat in other.seats:
                return f"{does} at {self.battle(state).title}"
        return does

    def fixture(self, state: State) -> Pick:
        """A field with no choice, by which a button on the board tells one battle's prompt from another's."""
        return Pick("fixture", "Battle", [self.battle(state)], say=lambda battle: battle.title)


def is_at_hand(state: State, battle: Battle, seat: SeatId) -> bool:
    """Nobody waits for the real dice or cards of a player who is away, or has left a battle to a bot."""
    player = state.players[seat]
    return not (player.is_away or (battle.is_quick and player.way is _AUTO))


def roll_in(play: Play[State], battle: Battle, seat: SeatId, die: int, why: str) -> int:
    return play.roll([die], by=seat, why=why, by_hand=is_at_hand(play.state, battle, seat))[0]


def pick_company(companies: Sequence[Company]) -> Pick:
    return Pick("company", "Company", companies, say=_label, default=companies[0])
