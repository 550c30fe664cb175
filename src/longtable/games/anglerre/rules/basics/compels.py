"""Compels: trouble offered with a Fate point, refused with one, and raised."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct, structs

from longtable.engine import Ask, Field, Form, Offer, Play, Prompt, Refused, SeatId, Step, Text, Values
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.rules.basics import aspects, declaring, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import throw
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.rolling import boosts
from longtable.games.anglerre.state import Aspect, Figure, State, Use
from longtable.kit import choose, count, pick
from longtable.kit.referee import REFEREE, tell

Bite = Literal["story", "aspect", "action", "roll", "off-screen"]
COMPELLED = Use("a compel", "scene")
_USUAL_TROUBLE = "It gets the better of you, at the worst moment."


class Trouble(Struct, frozen=True, omit_defaults=True):
    who: str
    card: str
    words: str
    bite: Bite = "story"
    aspect: str = ""
    stake: int = 1
    is_invited: bool = False


def _compellable(state: State, seat: SeatId) -> Iterator[Card]:
    """A player is shown a planted aspect like any other."""
    for each in [*state.figures, *state.great]:
        if _may_be_compelled(each):
            cards = aspects.cards_of(each, seat)
            yield from (card for card in cards if seat != REFEREE or not card.aspect.is_false)


def compellable(state: State, seat: SeatId = REFEREE) -> list[Card]:
    return list(_compellable(state, seat))


def can_compel(state: State, seat: SeatId) -> bool:
    for figure in state.figures:
        if _may_be_compelled(figure) and any(
            each.known is None and not each.is_false for each in figure.aspects
        ):
            return True
    return any(_compellable(state, seat))


def _may_be_compelled(figure: Figure) -> bool:
    return figure.tier in ("named", "extra", "organization", "construct") and not (
        figure.unseen or figure.is_dead
    )


def _audience(state: State, trouble: Trouble) -> list[SeatId] | None:
    """A compel does not give away a secret."""
    card = aspects.find(state, trouble.card)
    return aspects.audience(card) if card else None


def _text(state: State, trouble: Trouble) -> str:
    card = aspects.find(state, trouble.card)
    return f"“{card.aspect.text}”" if card else "an aspect"


def _bites(state: State) -> dict[Bite, str]:
    offers: dict[Bite, tuple[object, str]] = {
        "story": (True, "It plays out in the story"),
        "aspect": (True, "They gain a passing aspect"),
        "action": (state.is_fighting, "They lose their next action"),
        "roll": (state.is_rolling, "They fail this roll"),
        "off-screen": (not state.is_fighting, "It happened off-screen, and cannot be refused"),
    }
    return {bite: words for bite, (is_open, words) in offers.items() if is_open}


def _trouble_fields(state: State, suggestion: str) -> list[Field]:
    return [
        Text("words", "The trouble", [suggestion or _USUAL_TROUBLE], required=True, max=200),
        choose("bite", "If they accept", _bites(state)),
        Text(
            "aspect",
            "The aspect",
            ["Exposed", "Distracted"],
            required=True,
            max=60,
            when=("bite", ["aspect"]),
        ),
    ]


def compel(play: Play[State], figure: Figure, card: Card, words: str, bite: Bite, aspect: str | None) -> None:
    raised = [
        each.effect.amount
        for each in stunts.knacks(figure, "raises compels")
        if each.choice == card.aspect.text
    ]
    trouble = Trouble(figure.id, card.id, words, bite, aspect or "", max(raised, default=1))
    figure.used.append(COMPELLED)
    play.say(
        f"The Story Teller compels {figure.label}'s {_text(play.state, trouble)}: {words}",
        rule="LOA-036",
        to=_audience(play.state, trouble),
    )
    play.then(Bitten(trouble) if bite == "off-screen" else Compelled(REFEREE, figure.runner, trouble))


class Compel(Prompt[State]):
    whim = 0.5
    nests = False

    def form(self, state: State) -> Form:
        cards = compellable(state)
        fields = [
            pick("first", "Aspect", cards),
            *_trouble_fields(state, cards[0].aspect.trouble),
            pick("second", "And at once, another", cards, optional=True, folded=True, rule="LOA-040"),
        ]
        return Form(
            "Compel an aspect",
            fields,
            rule="LOA-036",
            button="Compel",
            help="They take the trouble and a Fate point, or pay one to refuse.",
        )

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return _trouble_fields(view, answer["first"].aspect.trouble)[:1] if answer["first"] else ()

    def resolve(
        self, play: Play[State], first: Card, words: str, bite: Bite, aspect: str | None, second: Card | None
    ) -> None:
        if second and second.id == first.id:
            raise Refused("Choose two different aspects, or one.", rule="LOA-040")
        for card in filter(None, [first, second]):
            assert isinstance(card.holder, Figure)
            compel(
                play,
                card.holder,
                card,
                words,
                bite if card is first or bite == "off-screen" else "story",
                aspect,
            )


class Compelled(Offer[State]):
    trouble: Trouble

    rule = "LOA-036"

    def lapses(self, state: State) -> bool:
        return state.find(self.trouble.who) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.trouble.who).is_delegated

    def question(self, state: State) -> str:
        return f"Compel, for {count(self.trouble.stake, 'Fate point')}: {_text(state, self.trouble)}"

    def _is_a_compulsion(self, state: State) -> bool:
        card = aspects.find(state, self.trouble.card)
        return card is not None and anatomy.is_compelled_by(state.figure(self.trouble.who), card.aspect)

    def _can_refuse(self, state: State) -> bool:
        return not self._is_a_compulsion(state) and state.figure(self.trouble.who).fate >= self.trouble.stake

    def terms(self, state: State) -> str:
        bite = {
            "aspect": f" You would be “{self.trouble.aspect}”, which a foe can tag once for free.",
            "action": " You would lose your next action.",
            "roll": " You would fail this roll.",
        }
        stake = self.trouble.stake
        choice = (
            f"Accept and gain {count(stake, 'Fate point')}, or pay {stake} to refuse."
            if self._can_refuse(state)
            else "It is a compulsion, and cannot be refused."
            if self._is_a_compulsion(state)
            else "You cannot pay to refuse it."
        )
        return f"{self.trouble.words}{bite.get(self.trouble.bite, '')} {choice}"

    def counters(self, state: State) -> Sequence[Prompt[State]]:
        return [Dare(self.to, self.trouble)] * (
            self.trouble.stake < FIGURES.most_stake and not self._is_a_compulsion(state)
        )

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return super().prompts(state)[: None if self._can_refuse(state) else 1]

    def accepted(self, play: Play[State]) -> None:
        play.then(Bitten(self.trouble))

    def declined(self, play: Play[State]) -> None:
        play.then(Escalate(REFEREE, self.trouble))


class Dare(Prompt[State]):
    trouble: Trouble

    whim = 0.2

    def form(self, state: State) -> Form:
        return Form("Refuse, but hint that more would tempt you", rule="LOA-037", button="Hold out for more")

    def resolve(self, play: Play[State]) -> None:
        play.then(Escalate(REFEREE, structs.replace(self.trouble, is_invited=True)))


class Escalate(Ask[State]):
    """No Fate point changes hands until the bidding is over."""

    trouble: Trouble

    def lapses(self, state: State) -> bool:
        return state.find(self.trouble.who) is None

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [self] * (self.trouble.stake < FIGURES.most_stake)

    def form(self, state: State) -> Form:
        label = (
            f"{state.figure(self.trouble.who).label} refuses"
            + ", and invites you to raise it" * self.trouble.is_invited
        )
        choices = {False: "Let it go", True: f"Raise it to {self.trouble.stake + 1}"}
        return Form(
            label,
            [choose("raises", "You", choices, default=self.trouble.is_invited)],
            rule="LOA-037",
            button="Go on",
        )

    def resolve(self, play: Play[State], raises: bool) -> None:
        if not raises:
            self.run(play)
            return
        raised = structs.replace(self.trouble, stake=self.trouble.stake + 1, is_invited=False)
        play.say(f"The Story Teller raises the compel to {raised.stake}.", rule="LOA-037")
        play.then(Compelled(REFEREE, play.state.figure(raised.who).runner, raised))

    def run(self, play: Play[State]) -> None:
        figure = play.state.figure(self.trouble.who)
        fate.pay(play, figure, self.trouble.stake, "Refused a compel")
        tell(play, figure, f"pays {count(self.trouble.stake, 'Fate point')} to refuse.", rule="LOA-036")
        aspects.use_up(play, self.trouble.card)


class Bitten(Step[State]):
    trouble: Trouble

    def lapses(self, state: State) -> bool:
        return state.find(self.trouble.who) is None

    def run(self, play: Play[State]) -> None:
        state, trouble, figure = play.state, self.trouble, play.state.figure(self.trouble.who)
        fate.gain(play, figure, trouble.stake, "A compel")
        tell(
            play,
            figure,
            f"takes the compel, and {count(trouble.stake, 'Fate point')}.",
            rule="LOA-039" if trouble.bite == "off-screen" else "LOA-036",
        )
        if (card := aspects.find(state, trouble.card)) and card.aspect.how in FIGURES.creatures.curses:
            _change(play, figure)
        aspects.use_up(play, trouble.card)
        if trouble.bite == "aspect":
            aspects.place(
                play,
                figure,
                aspects.temporary(trouble.aspect, next(iter(state.enemies(figure)), None), sticky=False),
            )
            tell(play, figure, f"has “{trouble.aspect}”, for one tag.", rule="LOA-117")
        elif trouble.bite == "action" and state.is_fighting:
            figure.misses_a_turn, figure.posture.has_acted = figure.posture.has_acted, True
        elif trouble.bite == "roll" and state.is_rolling:
            for side in [n for n, each in enumerate(state.open_roll.sides) if each.who == figure.id]:
                state.open_roll.doomed = side
                boosts.reopen(state)


def _change(play: Play[State], figure: Figure) -> None:
    """A compel may come in the midst of another roll, so this is a bare throw."""
    plus, minus = throw(play, figure, "the change")
    effort = plus - minus + sheet.rating(figure, "Creatures")
    if effort >= 0:
        aspects.place(play, figure, Aspect(text="In the Shape of a Beast", kind="stance", lasts="scene"))
    tell(
        play,
        figure,
        f"rolls {effort:+}, and {'becomes the beast' if effort >= 0 else 'does not change'}.",
        rule="LOA-474",
    )


class AskCompel(Prompt[State]):
    """Of one's own aspect it is a request. Of anyone else's it is a tag for effect."""

    whim = 0.2
    nests = False

    def form(self, state: State) -> Form:
        known = compellable(state, self.seat)
        own = [each.id for each in state.run_by(self.seat)]
        known.sort(key=lambda card: card.holder.id not in own)
        fields = [
            pick("figure", "As", declaring.own(state, self.seat)),
            pick("aspect", "Aspect", known),
            Text("words", "The trouble", [_USUAL_TROUBLE], required=True, max=200),
        ]
        advice = "Asking on your own aspect is free. On someone else's it takes a Fate point or a free tag."
        return Form("Ask for a compel", fields, rule="LOA-038", button="Ask for a compel", help=advice)

    def resolve(self, play: Play[State], figure: Figure, aspect: Card, words: str) -> None:
        if aspect.holder is not figure:
            fate.require(play.state, figure, declaring.cost_of(figure, aspect), "LOA-031")
        play.then(JudgeCompel(REFEREE, figure.id, Trouble(aspect.holder.id, aspect.id, words)))


class JudgeCompel(Ask[State]):
    asker: str
    trouble: Trouble

    def lapses(self, state: State) -> bool:
        return not (state.find(self.asker) and aspects.find(state, self.trouble.card))

    def form(self, state: State) -> Form:
        card = aspects.find(state, self.trouble.card)
        verdicts = {"compel": "Compel it", "no": "Decline"}
        if card and card.aspect.is_false:
            verdicts = {"no": "Decline: the aspect is a lie", "compel": "Compel it all the same"}
        if self.asker == self.trouble.who:
            verdicts |= {
                "now": "They have played it already: pay now",
                "later": "Pay at the next game session",
            }
        fields = [choose("verdict", "Ruling", verdicts), *_trouble_fields(state, self.trouble.words)]
        for field in fields[1:3]:
            field.when = ("verdict", ["compel"])
        label = f"{state.figure(self.asker).label} asks for a compel of {_text(state, self.trouble)}"
        return Form(
            label,
            fields,
            rule="LOA-038" if self.asker == self.trouble.who else "LOA-031",
            button="Rule",
            help=self.trouble.words,
        )

    def resolve(
        self, play: Play[State], verdict: str, words: str | None, bite: Bite | None, aspect: str | None
    ) -> None:
        state, asker, card = (
            play.state,
            play.state.figure(self.asker),
            aspects.find(play.state, self.trouble.card),
        )
        assert card is not None
        if verdict == "compel":
            if card.holder is not asker:
                declaring.spend_on(play, asker, card, "A tag for effect")
            compel(play, state.figure(self.trouble.who), card, words or "", bite or "story", aspect)
            return
        fate.gain(play, asker, verdict == "now", "A compel, played unasked")
        asker.owed_fate += verdict == "later"
        tell(
            play,
            asker,
            {
                "now": "gets a Fate point for it.",
                "later": "will get a Fate point at the next game session.",
            }.get(verdict, "gets no compel."),
            rule="LOA-038",
        )


class WildCompel(Step[State]):
    """A fumbled power stirs up trouble for anyone at all."""

    def lapses(self, state: State) -> bool:
        return not compellable(state)

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [Compel(REFEREE)]
