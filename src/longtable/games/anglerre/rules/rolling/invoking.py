"""Invoking and tagging aspects on an open roll, and spending a bare Fate point."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec import structs

from longtable.engine import Ask, Field, Form, Later, Play, Preview, Refused, SeatId, Text, Values, any_of
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.rules.basics import aspects, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import pick_skill, throw
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.rolling import prospects
from longtable.games.anglerre.rules.rolling.boosts import Adding, add_boost, result_words, with_boost
from longtable.games.anglerre.state import Boost, Figure, Side, State
from longtable.kit import choose, exactly, pick
from longtable.kit.referee import REFEREE, tell

APT = 2
"""The aptness from which a card plainly suits a roll, and a bot would use it."""


def outlook(state: State, side: int, boost: Boost | None = None) -> str:
    """A reroll against +2, exactly."""
    roll = state.open_roll
    figure = state.find(roll.sides[side].who)
    if figure is None or (boost is None and not can_invoke(state, figure, side)):
        return ""
    boost = boost or Boost(kind="invoke", label="", by=figure.id)
    plus = with_boost(state, side, structs.replace(boost, kind="invoke", amount=FIGURES.invoke))
    rerolled = with_boost(state, side, structs.replace(boost, kind="reroll", amount=0))
    better = prospects.betters(state, rerolled, side, plus.sides[side].total)
    if not better:
        return f"With +2, {result_words(plus, side)}. No reroll could do better."
    return (
        f"With +2, {result_words(plus, side)}. {prospects.of_reroll(state, rerolled, side, side)}, "
        f"and does better than +2 in {exactly(better)} of throws."
    )


def _signature(state: State, figure: Figure, card: Card) -> Trait | None:
    for trait in stunts.knacks(figure, "free invoke") if card.holder is figure else ():
        if trait.choice == card.aspect.text and stunts.can_use(state, figure, trait):
            return trait
    return None


def price(state: State, figure: Figure, card: Card) -> int:
    return 0 if card.aspect.is_free_to(figure.id) or _signature(state, figure, card) else 1


def _free_cards(state: State, figure: Figure) -> list[Card]:
    """Those that it knows of, and that cost it nothing."""
    found = []
    for holder in state.holders:
        if holder is figure and stunts.knack(figure, "free invoke"):
            found += _free_of_its_own(state, figure)
            continue
        for aspect in holder.aspects:
            if aspect.free and aspect.is_free_to(figure.id) and aspects.knows(figure.runner, holder, aspect):
                found.append(Card(holder, aspect))
    return found


def _free_of_its_own(state: State, figure: Figure) -> list[Card]:
    return [each for each in aspects.cards_of(figure, figure.runner) if not price(state, figure, each)]


def _quieted(state: State) -> list[str]:
    return [card for spell in state.spells for card in spell.quiets]


def _open(state: State, figure: Figure, side: int, cards: list[Card]) -> list[Card]:
    """Without those that have been used on this side, that a spell quiets, or that are patched up."""
    barred = _quieted(state) if state.spells else []
    for boost in state.open_roll.sides[side].boosts:
        if boost.card:
            barred.append(boost.card)
    whose = barred and [each.rpartition("-")[0] for each in barred]
    is_trained, found = stunts.knack(figure, "shield training"), []
    for card in cards:
        aspect = card.aspect
        if (
            (is_trained or aspect.how != aspects.OF_A_SHIELD)
            and not (aspect.wound and aspect.wound.patched_until >= state.scenes)
            and not (whose and card.holder.id in whose and card.id in barred)
        ):
            found.append(card)
    return found


def _usable(state: State, figure: Figure, side: int) -> list[Card]:
    can_pay = fate.purse(state, figure).fate > 0
    cards = aspects.cards(state, figure.runner) if can_pay else _free_cards(state, figure)
    return cards and _open(state, figure, side, cards)


def can_invoke(state: State, figure: Figure, side: int) -> bool:
    if fate.purse(state, figure).fate <= 0:
        cards = _free_cards(state, figure)
        return bool(cards and _open(state, figure, side, cards))
    if _has_one_to_spare(state, figure, side):
        return True
    for holder in reversed(state.holders):  # The scene and the zones have no gear to look through.
        if _open(state, figure, side, aspects.cards_of(holder, figure.runner)):
            return True
    return False


def _has_one_to_spare(state: State, figure: Figure, side: int) -> bool:
    """The usual case: more open aspects of its own than the roll has had added."""
    if figure.unseen or (state.spells and _quieted(state)):
        return False
    own, added = set(), state.open_roll.sides[side].boosts
    for each in figure.aspects:
        if each.known is None and not each.wound:
            if not added:
                return True
            own.add(each.text.casefold())
            if len(own) > len(added):
                return True
    return False


def invokable(state: State, figure: Figure, side: int) -> list[Card]:
    """All that it knows of and can pay for, the likeliest first."""
    return sorted(_usable(state, figure, side), key=_aptness(state, figure, side), reverse=True)


def aptest(state: State, figure: Figure, side: int) -> Card | None:
    """The first that is `invokable`, if it plainly suits the roll."""
    if fate.purse(state, figure).fate > 0:
        concerned, seat, cards = _concerned(state, side), figure.runner, []
        for holder in state.holders:
            if holder.id in concerned:
                cards += aspects.cards_of(holder, seat)
    else:
        cards = _free_cards(state, figure)
    if not (cards := cards and _open(state, figure, side, cards)):
        return None
    ranks = list(map(_aptness(state, figure, side), cards))
    return cards[ranks.index(max(ranks))] if max(ranks) >= APT else None


def _concerned(state: State, side: int) -> list[str]:
    """The holders whose aspects have any aptness for a roll."""
    mine, theirs = state.open_roll.sides[side], state.open_roll.sides[1 - side]
    found = [state.scene.id, theirs.who, mine.who, mine.aboard, *(mine.backers or ())]
    for each in filter(None, (state.find(mine.who), state.find(theirs.who))):
        found += each.body, each.zone
    return found


def aptness(state: State, figure: Figure, side: int, card: Card) -> int:
    """How well a card suits a roll, as far as a machine can tell."""
    return _aptness(state, figure, side)(card)


def _aptness(state: State, figure: Figure, side: int) -> Callable[[Card], int]:
    mine, theirs = state.open_roll.sides[side], state.open_roll.sides[1 - side]
    me, them = state.find(mine.who), state.find(theirs.who)
    my_body, their_body = me and me.body, them and them.body
    ours = (mine.who, mine.aboard, *(mine.backers or ()))
    near = [state.scene.id, *(each.zone for each in (me, them) if each and not state.lurks(each))]

    def of(card: Card) -> int:
        aspect, holder = card.aspect, card.holder.id
        if holder == theirs.who or (holder == their_body and aspect.is_lasting):
            is_passing = aspect.kind in ("temporary", "consequence")
            apt = 3 if is_passing or mine.skill in aspect.hinders or aspect.is_a_weakness else 1
        elif holder in ours or (holder == my_body and aspect.is_lasting):
            maker = state.find(aspect.by) if aspect.kind == "temporary" else None
            is_an_edge = maker and maker.is_hero == figure.is_hero
            apt = 2 if mine.skill in aspect.helps or mine.also in aspect.helps or is_an_edge else 1
        elif holder in near:
            is_kept_back = aspect.known is not None and figure.runner == REFEREE  # For the players to find.
            apt = (
                2 if (mine.skill in aspect.helps and not is_kept_back) or aspect.is_free_to(figure.id) else 1
            )
        else:
            return 0
        return apt + 2 * (apt > 1 and not price(state, figure, card))

    return of


def boost_for(state: State, figure: Figure, side: int, card: Card) -> Boost:
    aspect, holder, paid = card.aspect, card.holder, price(state, figure, card)
    is_opponents = holder.id == state.open_roll.sides[1 - side].who
    is_foes = isinstance(holder, Figure) and (holder.is_hero != figure.is_hero or is_opponents)
    about: dict[Fact, object] = {
        "foe's aspect": is_foes,
        "ally's aspect": isinstance(holder, Figure) and not is_foes,
        "scene aspect": not isinstance(holder, Figure),
        "temporary aspect": aspect.kind == "temporary",
        "own Fists manoeuvre": aspect.by == figure.id and aspect.how == "Fists",
        "own poison": aspect.by == figure.id and aspect.how == "poison",
    }
    was_free = aspect.is_free_to(figure.id)
    signature = None if was_free else _signature(state, figure, card)
    return Boost(
        kind="invoke",
        label=aspect.text,
        by=figure.id,
        paid=paid,
        amount=FIGURES.invoke,
        card=card.id,
        was_free=was_free,
        payee=holder.id * bool(paid and is_foes),
        facts=[fact for fact in about if about[fact]],
        use=stunts.use_of(signature) if signature else None,
        is_firm=bool(holder is figure and aspect.wound and stunts.knack(figure, "driven")),
    )


def invoke(play: Play[State], figure: Figure, side: int, card: Card, use: str, skill: str = "") -> None:
    state, boost = play.state, boost_for(play.state, figure, side, card)
    if (augury := durations.find(state, card.aspect.spell)) and augury.working.does == "augur":
        play.reveal()
        if augury.is_false:
            durations.end(play, augury, "was never true, and gives nothing", "LOA-319")
            return
    rolling = state.open_roll.sides[side]
    if use != "plus":
        boost.amount, boost.kind = 0, "reroll" if use == "reroll" else "swap"
        boost.skill, boost.faces = skill, rolling.faces
    if use == "reroll":
        rolling.faces = throw(play, state.find(rolling.who), "reroll")
    if card.aspect.known is not None:
        play.reveal()
    card.aspect.known = None
    card.aspect.free = "" if boost.was_free else card.aspect.free
    if play.is_heard:
        _tell_of(play, figure, rolling, card, boost, use)
    add_boost(play, side, boost)


def _tell_of(play: Play[State], figure: Figure, rolling: Side, card: Card, boost: Boost, use: str) -> None:
    state, skill = play.state, boost.skill
    gives = {"plus": "+2", "reroll": f"a reroll, of {rolling.dice:+}"}.get(use, f"the use of {skill}")
    is_own = card.holder is figure or card.holder is anatomy.body_of(state, figure)
    verb = "invokes" if is_own else "tags"
    whom = "" if rolling.who == figure.id or rolling.label == figure.label else f" {rolling.label}"
    rule = "LOA-032" if skill else "LOA-026" if whom else "LOA-022" if is_own else "LOA-025"
    whose = f"{card.holder.label}'s " * (isinstance(card.holder, Figure) and not is_own)
    used = f"{verb} {whose}“{card.aspect.text}”{' for free' * (not boost.paid)}"
    play.say(figure.does(f"{used}, giving{whom} {gives}."), rule=rule)


USES = {"plus": "+2", "reroll": "Reroll"}


class Invoke(Adding):
    whim = 0.7
    samples_all = True

    def form_fields(self, state: State) -> Sequence[Field]:
        figure = state.figure(self.who)
        cards = invokable(state, figure, self.side)
        return [
            pick("aspect", "Aspect", cards),
            choose("use", "For", self._uses(state, cards)),
            pick_skill(figure, Later(partial(sheet.rollable, state, figure)), when=("use", ["swap"])),
            Text("why", "How it applies", ["It fits the moment."], folded=True, max=200),
        ]

    def _uses(self, state: State, cards: list[Card]) -> dict[str, str]:
        if state.open_roll.sides[self.side].who == self.who:
            for card in reversed(cards):
                if not isinstance(card.holder, Figure):
                    return USES | {"swap": "Another skill"}
        return USES

    def form(self, state: State) -> Form:
        return Form(self._title(state), self.form_fields(state), rule="LOA-022", button=self._button(state))

    def sample(self, state: State, rng: Random) -> Values:
        """Chance has no use for the likeliest first."""
        figure = state.figure(self.who)
        cards = _usable(state, figure, self.side)
        card, use = any_of(cards, rng), any_of(list(self._uses(state, cards)), rng)
        skill = any_of(sheet.rollable(state, figure), rng) if use == "swap" else None
        return {"aspect": card, "use": use, "skill": skill, "why": ""}

    def _title(self, state: State) -> str:
        return "Invoke or tag an aspect"

    def _button(self, state: State) -> str:
        return "Invoke"

    def preview(self, view: State, aspect: Card, use: str, skill: str | None, why: str) -> Preview:
        figure = view.figure(self.who)
        card = next(card for card in invokable(view, figure, self.side) if card.id == aspect.id)
        boost = boost_for(view, figure, self.side, card)
        has = fate.purse(view, figure).fate
        cost = (
            "free"
            if not boost.paid
            else f"1 of your {has} Fate points"
            if has > 1
            else "your last Fate point"
        )
        says = f"“{card.aspect.text}” {'costs' if boost.paid else 'is'} {cost}."
        return Preview(f"{says} {outlook(view, self.side, boost)}", USES.get(use, "Swap"))

    def resolve(self, play: Play[State], aspect: Card, use: str, skill: str | None, why: str) -> None:
        figure = play.state.figure(self.who)
        if use == "swap" and isinstance(aspect.holder, Figure):
            raise Refused(
                "Only an aspect of the scene or a zone lets one skill stand for another.", rule="LOA-032"
            )
        if aspect.aspect.is_false and isinstance(aspect.holder, Figure) and aspect.holder is not figure:
            paid = price(play.state, figure, aspect)
            fate.pay(play, figure, paid, aspect.aspect.text)
            aspect.aspect.free = ""
            play.reveal()
            tell(play, figure, f"reaches for “{aspect.aspect.text}”.", rule="LOA-035")
            play.then(Duped(aspect.holder.runner, aspect.id, figure.id, paid))
        else:
            invoke(play, figure, self.side, aspect, use, skill or "")
        play.quote(self.seat, why, rule="LOA-024")


class Assist(Invoke):
    whim = 0.1

    def _title(self, state: State) -> str:
        return f"{state.figure(self.who).label} tags an aspect for {state.open_roll.sides[self.side].label}"

    def _button(self, state: State) -> str:
        return f"{state.figure(self.who).label} helps"


class Duped(Ask[State]):
    """Someone has tagged an aspect that was planted on them as a lie."""

    card: str
    who: str
    paid: int

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None or state.find(self.card.rpartition("-")[0]) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.card.rpartition("-")[0]).is_delegated

    def form(self, state: State) -> Form:
        choices = {
            "string": "Refund it, and wrong-foot them",
            "expose": "Let it go to waste, and show the ruse",
        }
        fields = [
            choose("answer", "Their Fate point", choices),
            Text(
                "text", "Their aspect", ["Wrong-Footed"], required=True, max=60, when=("answer", ["string"])
            ),
        ]
        return Form(f"{state.figure(self.who).label} has fallen for your lie", fields, rule="LOA-035")

    def resolve(self, play: Play[State], answer: str, text: str | None) -> None:
        dupe, liar = play.state.figure(self.who), play.state.figure(self.card.rpartition("-")[0])
        play.reveal()
        if text:
            fate.gain(play, dupe, self.paid, "Refunded")
            aspects.place(play, dupe, aspects.temporary(text, liar, sticky=False))
            tell(play, dupe, f"gets nothing from it, and is “{text}”.", rule="LOA-035")
        else:
            if card := aspects.find(play.state, self.card):
                aspects.remove(liar, card.aspect)
            tell(play, dupe, "has been deceived: there is no such aspect.", rule="LOA-035")


class Spend(Adding):
    whim = 0.1

    def form(self, state: State) -> Form:
        return Form(
            "Spend a Fate point for +1, with no aspect",
            rule="LOA-021",
            button="+1 for a Fate point",
            rare=True,
        )

    def resolve(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "spends a Fate point for +1.", rule="LOA-021")
        add_boost(
            play,
            self.side,
            Boost(kind="fate", label="Fate point", by=self.who, paid=1, amount=1, is_firm=True),
        )
