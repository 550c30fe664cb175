"""The ways seats deal with one another: offers, votes, open turns and response windows."""

from collections.abc import Collection, Sequence
from typing import ClassVar, TypeVar

from msgspec import structs

from longtable.engine.forms import Form
from longtable.engine.play import Play
from longtable.engine.steps import Prompt, SeatId, Step

S = TypeVar("S")


class Offer(Step[S]):
    """Terms that one seat puts to another, who accepts, declines or answers with one of the `counters`."""

    by: SeatId
    to: SeatId

    rule: ClassVar[str]
    yes: ClassVar[str] = "Accept"
    no: ClassVar[str] = "Refuse"

    def question(self, state: S) -> str:
        raise NotImplementedError

    def terms(self, state: S) -> str:
        """What accepting means, in full."""
        return ""

    def counters(self, state: S) -> Sequence[Prompt[S]]:
        return ()

    def accepted(self, play: Play[S]) -> None:
        raise NotImplementedError

    def declined(self, play: Play[S]) -> None:
        raise NotImplementedError

    def prompts(self, state: S) -> Sequence[Prompt[S]]:
        return [Accept(self.to, self), Decline(self.to, self), *self.counters(state)]


class Accept(Prompt[S]):
    offer: Offer[S]

    def form(self, state: S) -> Form:
        offer = self.offer
        return Form(offer.question(state), rule=offer.rule, button=offer.yes, help=offer.terms(state))

    def resolve(self, play: Play[S]) -> None:
        self.offer.accepted(play)


class Decline(Prompt[S]):
    offer: Offer[S]

    def form(self, state: S) -> Form:
        return Form(self.offer.no, rule=self.offer.rule, button=self.offer.no)

    def resolve(self, play: Play[S]) -> None:
        self.offer.declined(play)


class Vote(Step[S], kw_only=True):
    """An open vote. All `voters` are asked at once and may change their minds until the last has answered.

    `run` then acts on the `ballots`.
    """

    voters: list[SeatId]
    ballots: dict[SeatId, bool] = {}

    lasts = True
    rule: ClassVar[str]
    yes: ClassVar[str] = "Yes"
    no: ClassVar[str] = "No"

    def question(self, state: S) -> str:
        raise NotImplementedError

    def advice(self, state: S) -> str:
        return ""

    def cast(self, play: Play[S], seat: SeatId, aye: bool) -> None:
        """Make one ballot known."""

    def prompts(self, state: S) -> Sequence[Prompt[S]]:
        silent = [seat for seat in self.voters if seat not in self.ballots]
        question, advice = (self.question(state), self.advice(state)) if silent else ("", "")
        return [self._ballot(seat, aye, question, advice) for seat in silent for aye in (True, False)]

    def options(self, state: S) -> Sequence[Prompt[S]]:
        return [self._ballot(seat, not aye, "Change your vote") for seat, aye in self.ballots.items()]

    def _ballot(self, seat: SeatId, aye: bool, label: str, advice: str = "") -> "Ballot[S]":
        return Ballot(seat, aye, label, self.yes if aye else self.no, self.rule, advice)


class Ballot(Prompt[S]):
    aye: bool
    label: str
    button: str
    rule: str
    advice: str

    def form(self, state: S) -> Form:
        return Form(self.label, rule=self.rule, button=self.button, help=self.advice)

    def resolve(self, play: Play[S]) -> None:
        vote: Vote[S] = play.pending(Vote)
        vote.ballots[self.seat] = self.aye
        vote.cast(play, self.seat, self.aye)


class SeatBySeat(Step[S]):
    """Several seats are asked at once, each about its own affairs, and whoever answers first goes.

    A random playout answers for the first, so it works out only that seat's prompts and options.
    """

    _by_seat = True

    def prompts_for(self, state: S, asked: Collection[SeatId]) -> Sequence[Prompt[S]]:
        """Those of the next seat that is not among the `asked`, if there is one. None may be a `Forgo`."""
        raise NotImplementedError

    def first_turn(self, state: S) -> tuple[Sequence[Prompt[S]], Sequence[Prompt[S]]]:
        """The first seat's prompts and its options. Write this too if the two have work in common."""
        prompts = self.prompts_for(state, ())
        return prompts, self.options_for(state, prompts[0].seat) if prompts else ()

    def prompts(self, state: S) -> Sequence[Prompt[S]]:
        found: list[Prompt[S]] = []
        asked: list[SeatId] = []
        while prompts := self.prompts_for(state, asked):
            found += prompts
            asked.append(prompts[0].seat)
        return found


class Window(Step[S], kw_only=True):
    """A pause in which seats may respond to something. `run` does it once they have all let it pass.

    The window opens only for seats that have `responses`, so judge those on public facts. A response
    that stops the thing calls `play.cancel(Window)`. Standing orders on its `topic` pass for a seat.
    """

    passed: list[SeatId] = []

    lasts = True
    rule: ClassVar[str]
    topic: ClassVar[str]
    go_on: ClassVar[str] = "Let it pass"
    expects_a_response: ClassVar[bool] = False
    """Whether responding, and not passing, is the usual answer."""

    def question(self, state: S, seat: SeatId) -> str:
        """What a seat is asked as it passes. Where that is the usual answer, say what is happening."""
        return self.go_on

    def advice(self, state: S, seat: SeatId) -> str:
        """What responding would do and cost, for someone who has not read the book."""
        return ""

    def responses(self, state: S) -> Sequence[Prompt[S]]:
        raise NotImplementedError

    def matters(self, state: S, seat: SeatId) -> bool:
        """Whether this is worth a seat's attention. If not, only a seat that said "always" is asked."""
        return True

    def prompts(self, state: S) -> Sequence[Prompt[S]]:
        if not (offered := self.responses(state)):
            return ()
        responses: list[Prompt[S]] = []
        passes: list[Prompt[S]] = []
        seats, passed = [], self.passed
        for response in offered:
            if (seat := response.seat) not in passed:
                responses.append(response)
                if seat not in seats:
                    seats.append(seat)
                    passes.append(Pass(seat, structs.replace(self, passed=[]), self.matters(state, seat)))
        return responses + passes if self.expects_a_response else passes + responses


class Forgo(Prompt[S]):
    """Letting a chance to react go by. A standing order of "never" on its `topic` gives this answer.

    It is for a step that is not a `Window`, as when declining has an effect of its own. It is then resolved
    with no values.
    """

    topic: ClassVar[str]

    _forgoes = True

    def about(self) -> str:
        return self.topic

    def is_worth_asking(self) -> bool:
        return True


class Pass(Forgo[S]):
    window: Window[S]
    """Less those who have passed, so that the question stays the same while they do."""
    matters: bool

    whim = 3.0

    def about(self) -> str:
        return self.window.topic

    def is_worth_asking(self) -> bool:
        return self.matters

    def form(self, state: S) -> Form:
        window, seat = self.window, self.seat
        question, advice = window.question(state, seat), window.advice(state, seat)
        return Form(question, rule=window.rule, button=window.go_on, help=advice)

    def resolve(self, play: Play[S]) -> None:
        play.pending(Window).passed.append(self.seat)
