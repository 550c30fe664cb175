"""The Challenge: anyone may rise against anyone's narration, at any time, and the table decides."""

from collections.abc import Mapping, Sequence
from typing import Any

from longtable.engine import (
    Ask,
    Field,
    Form,
    Number,
    Pick,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    Step,
    Text,
    Vote,
    toggle,
)
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.ending import CheckHero
from longtable.games.blood_red_sands.rules.ordeal.chronicler import Telling, clear_offers
from longtable.games.blood_red_sands.rules.ordeal.seating import has_secrets
from longtable.games.blood_red_sands.state import Challenge, Component, Sands, Slot, State
from longtable.kit import listed

_OBJECTION = Text("reason", "Your objection", SUGGEST.objections, required=True)


class RiseUp(Prompt[State]):
    whim = 0

    def form(self, state: State) -> Form:
        others, exchange = state.left_of(self.seat), state.clash and state.clash.exchange
        narrator = exchange.attack.seat if exchange else state.chronicler
        usual = narrator if narrator in others else others[0]
        fields: list[Field] = [
            Pick("target", "Whose words", others, say=state.name, default=usual),
            _OBJECTION,
        ]
        advice = "Play stops until it is settled. You can object to the telling, never to a legal move."
        if state.is_a("ordeal") and not state.tale.is_unveiled and self.seat != state.hero.seat:
            advice += " The hero will hear it, so say nothing of the situation."
        if has_secrets(state):
            is_faction, figures = ("target", [each.seat for each in state.factions]), state.figures
            fields += [
                toggle("told", "They gave away an Alignment", folded=True, when=is_faction, rule="BRS-059"),
                Number("fine", "VP it costs", 1, figures.objective_vp, figures.fine, when=("told", [True])),
            ]
        if taken := [each for each in _newly_built(state) if each.owner != self.seat]:
            label = "They built what the Chronicler described"
            fields.append(Pick("component", label, taken, optional=True, folded=True, rule="BRS-016"))
        return Form("Challenge someone's narration", fields, rule="BRS-008", button="Challenge", help=advice)

    def resolve(
        self,
        play: Play[State],
        target: SeatId,
        reason: str,
        told: bool | None = None,
        fine: int | None = None,
        component: Component | None = None,
    ) -> None:
        state = play.state
        if component and component.owner != target:
            raise Refused(f"It was {state.name(component.owner)} who built {component}.", rule="BRS-016")
        challenge = Challenge(self.seat, target, reason, standing=[self.seat], fine=fine or 0)
        challenge.component = component.id if component else ""
        state.challenges.append(challenge)
        over = f" for giving away an Alignment, at {fine} VP" if told else ""
        over += f" over {component}" if component else ""
        play.say(f"{state.name(self.seat)} rises to Challenge {state.name(target)}{over}.", rule="BRS-008")
        play.quote(self.seat, reason, rule="BRS-008")
        play.then(AnswerChallenge(), CloseChallenge(), CheckHero())


def _newly_built(table: Sands) -> list[Component]:
    built = table.ordeal.newly_built if table.ordeal and table.is_in_play and not table.clash else []
    return [each for each in table.living if each.id in built] if built else []


def _exact_penalties(play: Play[State]) -> None:
    """What a Challenge that has carried costs its target, besides a new telling."""
    state, challenge = play.state, play.state.challenges[-1]
    player = state.players[challenge.of]
    if challenge.fine:
        player.fines += challenge.fine
        play.say(f"{player} forfeits {challenge.fine} VP.", rule="BRS-059")
    for component in _newly_built(state):
        if component.id == challenge.component:
            player.components.remove(component)
            player.horde += [slot.size for slot in component.dice]
            play.say(f"{component} is the Chronicler's to tell of, and is taken apart.", rule="BRS-016")
    challenge.fine, challenge.has_carried = 0, True


def answer(play: Play[State], words: str, rule: str) -> None:
    challenge = play.state.challenges[-1]
    challenge.answer = words
    play.quote(challenge.of, words, rule=rule)


class AnswerChallenge(Step[State]):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        target = state.challenges[-1].of
        return [Retell(target), StandBy(target), Bargain(target)]


class Retell(Prompt[State]):
    def form(self, state: State) -> Form:
        challenge = state.challenges[-1]
        return Form(
            f"{state.name(challenge.by)} Challenges you: “{challenge.reason}”",
            [Text("words", "How it really went", SUGGEST.retellings, required=True)],
            rule="BRS-009",
            button="Tell it differently",
            help="Change your telling, defend it, or bargain.",
        )

    def resolve(self, play: Play[State], words: str) -> None:
        play.say(f"{play.state.name(self.seat)} tells it differently.", rule="BRS-009")
        answer(play, words, "BRS-009")
        play.then(WeighAnswer())


class StandBy(Prompt[State]):
    def form(self, state: State) -> Form:
        fields = [Text("words", "Your case", SUGGEST.pleas)]
        return Form("Defend your telling", fields, rule="BRS-009", button="Defend it")

    def resolve(self, play: Play[State], words: str) -> None:
        play.say(f"{play.state.name(self.seat)} defends the telling.", rule="BRS-009")
        answer(play, words, "BRS-009")
        play.then(WeighAnswer())


class Bargain(Prompt[State]):
    def form(self, state: State) -> Form:
        words = Text("words", "What you propose", SUGGEST.retellings, required=True)
        return Form(
            "Bargain over the Challenge",
            [words, *pain.pain_fields(state, [self.seat, state.challenges[-1].by])],
            rule="BRS-009",
            button="Bargain",
            help="The deal may include Pain for either of you, suffered if the Challenge is withdrawn.",
        )

    def preview(
        self, view: Sands, words: str, dice: Sequence[Slot] = (), other: Sequence[Mapping[str, Any]] = ()
    ) -> Preview:
        pains = pain.named(view, (self.seat, view.challenges[-1].by), dice, other)
        return Preview(f"If they withdraw: {listed(pains)}." if pains else "")

    def resolve(
        self,
        play: Play[State],
        words: str,
        dice: Sequence[Slot] = (),
        other: Sequence[Mapping[str, Any]] = (),
    ) -> None:
        state, challenge = play.state, play.state.challenges[-1]
        challenge.bargain = pain.named(state, (self.seat, challenge.by), dice, other)
        terms = f": {listed(challenge.bargain)}" if challenge.bargain else ""
        play.say(f"{state.name(self.seat)} offers a bargain{terms}.", rule="BRS-009")
        answer(play, words, "BRS-009")
        play.then(WeighAnswer())


class WeighAnswer(Step[State]):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        challenger = state.challenges[-1].by
        return [SitDown(challenger), AppealToTable(challenger), AskForMore(challenger)]


class SitDown(Prompt[State]):
    def form(self, state: State) -> Form:
        challenge = state.challenges[-1]
        terms = f"Withdrawing accepts the bargain: {listed(challenge.bargain)}." if challenge.bargain else ""
        return Form(
            f"Does {state.name(challenge.of)}'s answer satisfy you?",
            rule="BRS-009",
            button="Withdraw the Challenge",
            help=terms,
        )

    def resolve(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.seat)} sits down, satisfied.", rule="BRS-009")
        for agreed in play.state.challenges[-1].bargain:
            pain.inflict(play, agreed)


class AskForMore(Prompt[State]):
    whim = 0.3

    def form(self, state: State) -> Form:
        fields = [Text("words", "What would satisfy you", SUGGEST.objections, required=True)]
        return Form("Ask for more", fields, rule="BRS-009", button="Ask for more")

    def resolve(self, play: Play[State], words: str) -> None:
        challenge = play.state.challenges[-1]
        challenge.reason, challenge.bargain = words, []
        play.quote(self.seat, words, rule="BRS-009")
        play.then(AnswerChallenge())


class AppealToTable(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form("Put it to the table", rule="BRS-010", button="Put it to the table")

    def resolve(self, play: Play[State]) -> None:
        state, challenge = play.state, play.state.challenges[-1]
        challenge.bargain = []
        play.say(f"{state.name(self.seat)} stays standing and turns to the table.", rule="BRS-010")
        play.then(StandOrSit(voters=[seat for seat in state.left_of(self.seat) if seat != challenge.of]))


class StandOrSit(Vote[State]):
    """Nobody abstains. The Challenge needs more standing than sitting."""

    rule = "BRS-010"
    yes = "Stand"
    no = "Sit"

    def question(self, state: State) -> str:
        challenge = state.challenges[-1]
        return f"Stand with {state.name(challenge.by)} against {state.name(challenge.of)}'s telling?"

    def advice(self, state: State) -> str:
        return "Stand if you think that it should be told differently. Sit to let it be."

    def cast(self, play: Play[State], seat: SeatId, aye: bool) -> None:
        challenge = play.state.challenges[-1]
        challenge.standing = [other for other in challenge.standing if other != seat] + [seat] * aye
        play.say(f"{play.state.name(seat)} {'stands' if aye else 'sits'}.", rule=self.rule)

    def run(self, play: Play[State]) -> None:
        state, challenge = play.state, play.state.challenges[-1]
        standing = len(challenge.standing)
        sitting = len(state.players) - standing
        tally = f"{standing} standing to {sitting} sitting"
        if standing > sitting:
            play.say(f"{tally}: {state.name(challenge.of)} submits and must tell it anew.", rule="BRS-011")
            _exact_penalties(play)
            play.then(Revise(challenge.of))
        else:
            self.fails(play, tally)

    def fails(self, play: Play[State], tally: str) -> None:
        challenger = play.state.name(play.state.challenges[-1].by)
        play.say(f"{tally}: the Challenge fails, and {challenger} submits.", rule="BRS-010")


class Revise(Ask[State]):
    def form(self, state: State) -> Form:
        return Form(
            "The table is against you: tell it anew",
            [Text("words", "How it really went", SUGGEST.retellings, required=True)],
            rule="BRS-011",
            button="As you will",
            help="You need only change enough to make some of them sit.",
        )

    def resolve(self, play: Play[State], words: str) -> None:
        answer(play, words, "BRS-011")
        play.then(KeepStanding(voters=list(play.state.challenges[-1].standing)))


class KeepStanding(StandOrSit):
    """After a revision, those on their feet say whether it will do."""

    rule = "BRS-011"
    yes = "Keep standing"

    def question(self, state: State) -> str:
        return f"{state.name(state.challenges[-1].of)} has told it anew. Do you still object?"

    def fails(self, play: Play[State], tally: str) -> None:
        play.say(f"{tally}: the new telling holds.", rule="BRS-011")


class CloseChallenge(Step[State]):
    """A Challenge that carries against the Chronicler rejects any Pain that has yet to land (BRS-074)."""

    def run(self, play: Play[State]) -> None:
        state, challenge = play.state, play.state.challenges.pop()
        is_over_pain = state.ordeal and state.ordeal.packages and challenge.of == state.chronicler
        if challenge.has_carried and is_over_pain and not state.challenges:
            play.say("The Pain falls with the telling.", rule="BRS-074")
            clear_offers(state)
            play.unwind(to=Telling)
            play.then(CheckHero())
