"""After the dice: a roll stays open until both sides, and the Story Teller, have nothing more to add."""

from collections.abc import Sequence

from longtable.engine import Pass, Play, Prompt, SeatId
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.rolling import aftermath, invoking, responses, rulings
from longtable.games.anglerre.rules.rolling.pausing import InRoll
from longtable.games.anglerre.rules.rolling.wording import verdict
from longtable.games.anglerre.state import Roll, State
from longtable.kit.referee import REFEREE

_REVIEWED = 2
"""The Story Teller, among the sides that have had their say."""


def haggle(play: Play[State], roll: Roll) -> None:
    """The side that is losing has its say, then the other, until neither has anything to add."""
    succeeds = roll.succeeds
    for side in (1, 0) if succeeds else (0, 1):
        if side not in roll.settled:
            is_asked = responses.may_matter(roll, side, succeeds=succeeds) or play.always_asks(Say.topic)
            if is_asked and roll.sides[side].who:
                play.then(Say(side=side))
                return
            roll.settled.append(side)
    if _REVIEWED not in roll.settled:
        if not roll.is_reviewed or play.always_asks(Review.topic):
            play.then(Review())
            return
        roll.settled.append(_REVIEWED)
    aftermath.close(play, roll)
    if play.is_heard:
        _announce(play, roll)


def _announce(play: Play[State], roll: Roll) -> None:
    """The line of its dice has said all there is to say of a routine roll, unless something was added."""
    is_boosted = bool(roll.actor.boosts or roll.other.boosts)
    if is_boosted or not roll.is_routine:
        totals = f"{roll.actor.total:+} against {roll.other.total:+}. " * (is_boosted and not roll.sets)
        play.say(
            f"{totals}{verdict(play.state, roll)}.",
            rule="LOA-126" if roll.strike and roll.succeeds else "LOA-003",
        )


class Say(InRoll):
    rule = "LOA-G04"
    topic = "rolls"
    go_on = "Let it stand"

    def question(self, state: State, seat: SeatId) -> str:
        return verdict(state, state.open_roll)

    def advice(self, state: State, seat: SeatId) -> str:
        if _are_assists(self.responses(state)):
            whom = state.open_roll.sides[self.side].label
            return f"You may tag an aspect that fits, to give {whom} +2 or a reroll."
        return invoking.outlook(state, self.side)

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        """With nothing of its own to add, a side may still have help from its friends."""
        figure = self.figure(state)
        if figure is None:
            return ()
        return responses.responses(state, figure, self.side) or responses.assists(state, figure, self.side)

    def matters(self, state: State, seat: SeatId) -> bool:
        return self._matters(state, seat, self.responses(state))

    def _matters(self, state: State, seat: SeatId, offered: Sequence[Prompt[State]]) -> bool:
        roll = state.open_roll
        if (roll.is_routine and not self.side) or _are_assists(offered):
            for each in offered:
                if (
                    each.seat == seat
                    and isinstance(each, invoking.Invoke)
                    and responses.is_needed(state, each)
                ):
                    return True
            return False
        if roll.succeeds:
            return bool(self.side) or not roll.is_pass_or_fail
        return not self.side

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        """A victim lets the roll stand and says how it takes the hit in one answer."""
        if self.passed and self._has_had_its_say(state):
            return ()
        offered = self.responses(state)
        if not (left := self._for_the_rest(offered) if self.passed else offered):
            return ()
        if self.side and not _are_assists(offered) and (taking := harm.early_choices(state)):
            return [*taking, *left]
        window, passes = Say(side=self.side, serial=self.serial), {}
        for each in left:
            if each.seat not in passes:
                passes[each.seat] = Pass(each.seat, window, self._matters(state, each.seat, offered))
        return [*passes.values(), *left]

    def _has_had_its_say(self, state: State) -> bool:
        """The usual end: one who could have invoked has passed, so that no friend is waited for."""
        figure = self.figure(state)
        return bool(figure and figure.runner in self.passed and invoking.can_invoke(state, figure, self.side))

    def _for_the_rest(self, offered: Sequence[Prompt[State]]) -> list[Prompt[State]]:
        return [each for each in offered if each.seat not in self.passed]

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        offered = responses.options(state, self.side, seat)
        return offered + rulings.options(state) if seat == REFEREE else offered

    def run(self, play: Play[State]) -> None:
        state, roll = play.state, play.state.open_roll
        roll.settled.append(self.side)
        if not roll.is_reviewed and REFEREE in self.passed and (figure := self.figure(state)):
            roll.is_reviewed = not figure.is_delegated and self.matters(state, REFEREE)
        haggle(play, roll)


def _are_assists(offered: Sequence[Prompt[State]]) -> bool:
    return bool(offered) and isinstance(offered[0], invoking.Assist)


class Review(InRoll):
    """The Story Teller's last word on what the players have added."""

    rule = "LOA-024"
    topic = "rulings"
    go_on = "Let it stand"

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return False

    def question(self, state: State, seat: SeatId) -> str:
        return verdict(state, state.open_roll)

    def advice(self, state: State, seat: SeatId) -> str:
        added = ", ".join(boost.label for boost in rulings.vetoable(state))
        return f"You may veto what does not fit the story: {added}." if added else ""

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return rulings.options(state) if state.open_roll.settled and not self.passed else ()

    def matters(self, state: State, seat: SeatId) -> bool:
        return not state.open_roll.is_reviewed

    def run(self, play: Play[State]) -> None:
        roll = play.state.open_roll
        roll.is_reviewed = True
        roll.settled += [_REVIEWED] * bool(roll.settled)
        haggle(play, roll)
