"""The target's answer to Pain: accept it, haggle, Contest or fight."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import (
    Accept,
    Field,
    Form,
    Offer,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    Step,
    Window,
    toggle,
)
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.components import piles
from longtable.games.blood_red_sands.rules.components.sorcery import sizes
from longtable.games.blood_red_sands.rules.ending import CheckHero
from longtable.games.blood_red_sands.rules.ordeal.chronicler import Landing, Telling, clear_offers
from longtable.games.blood_red_sands.rules.ordeal.contests import (
    AnswerWindow,
    ground_for_clash,
    take_it_to_the_dice,
    ways_to_contest,
)
from longtable.games.blood_red_sands.rules.ordeal.objectives import CheckObjectives
from longtable.games.blood_red_sands.rules.stealing import land
from longtable.games.blood_red_sands.state import Component, Loose, Package, Pain, PainKind, Sands, State
from longtable.kit import count


def within_reach(table: Sands) -> list[Loose]:
    """The dice that the Chronicler could offer."""
    on_offer = [die for package in table.tale.packages[-1:] for die in package.dice]
    return [*on_offer, *piles.horde_of(table, None), *piles.horde_of(table, table.chronicler)]


def dice_field(
    table: Sands, usual: Sequence[Loose], pains: int = pain.MOST_AT_ONCE, reach: Sequence[Loose] = ()
) -> Picks:
    """The dice to offer. Narrowed to one for each Pain, touching one more takes the place of the first."""
    dice = reach or within_reach(table)
    return Picks("offer", "Dice to offer", dice, max=max(1, pains), default=usual, rule="BRS-072")


def price_of(table: Sands, dice: Sequence[Loose], oath: str) -> str:
    parts = [sizes([die.size for die in dice])] if dice else []
    if oath:
        parts.append(f"{table.name(table.chronicler)}'s Oath “{oath}”")
    return " and ".join(parts)


def check_price(pains: Sequence[Pain], dice: Sequence[Loose], oath: str) -> None:
    if len(dice) > len(pains):
        message = f"That is {len(dice)} dice for {count(len(pains), 'Pain')}, and the most is one each."
        raise Refused(f"{message} Touch a die to take it out of the offer.", rule="BRS-072")
    if oath and len(dice) == len(pains):
        raise Refused("An Oath goes in place of a die: take a die out of the offer.", rule="BRS-072")


class AnswerPain(Step[State]):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        seat = state.tale.package.to
        answers: list[Prompt[State]] = [TakeThePain(seat)]
        if ground_for_clash(state):
            answers.append(Defy(seat))
        answers += ways_to_contest(state, seat)
        if Haggle(seat).is_possible(state):
            answers.append(Haggle(seat))
        return answers

    def options(self, state: State) -> Sequence[Prompt[State]]:
        return [TakeItBack(state.chronicler)]


class TakeItBack(Prompt[State]):
    """How the Chronicler gives way to a Challenge over the Pain itself."""

    whim = 0.02

    def form(self, state: State) -> Form:
        advice = "If it has been Challenged, withdraw it and tell it differently."
        return Form("Take back the Pain", rule="BRS-074", button="Take it back", help=advice, rare=True)

    def resolve(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.seat)} takes it back. The Pain never happened.", rule="BRS-074")
        clear_offers(play.state)
        play.unwind(to=Telling)


class TakeThePain(Prompt[State]):
    def form(self, state: State) -> Form:
        package = state.tale.package
        price = price_of(state, package.dice, package.oath)
        ways = [f"Accept, and you suffer it and get {price}."] if price else []
        if ground_for_clash(state):
            ways.append("Fight, and it falls only if you lose.")
        if ways_to_contest(state, self.seat):
            ways.append("Contest, and one roll may undo it and make you the Chronicler.")
        payment = sizes([die.size for die in package.dice]) or "the Oath"
        return Form(
            f"{state.name(state.chronicler)} inflicts Pain on you",
            rule="BRS-073",
            button=f"Accept, for {payment}" if price else "Let it be",
            help=" ".join([f"{pain.told(package.pains)}.", *ways]),
        )

    def resolve(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.seat)} accepts.", rule="BRS-073")
        accept(play)


def accept(play: Play[State]) -> None:
    package = play.state.tale.package
    package.is_accepted = True
    play.then(AnswerWindow(package.to), OthersMayContest())


class Defy(Prompt[State]):
    def form(self, state: State) -> Form:
        advice = "You suffer none of it unless you lose, and only a Clash scores VP. It ends the Chapter."
        return Form("Fight over it", rule="BRS-092", button="Fight: a Clash!", help=advice)

    def resolve(self, play: Play[State]) -> None:
        take_it_to_the_dice(play)


class OthersMayContest(Window[State]):
    """The target has had first say. Now anyone with a Component in the scene may Contest."""

    rule = "BRS-074"
    topic = "contests"
    go_on = "Let it land"

    def question(self, state: State, seat: SeatId) -> str:
        package = state.tale.package
        return f"{state.name(package.to)} accepts this: {pain.told(package.pains)}. Contest it?"

    def advice(self, state: State, seat: SeatId) -> str:
        return "You stake Horde dice or Edge on one roll. Win, and this is undone and you are the Chronicler."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        others = [seat for seat in state.left_of(state.chronicler) if seat != state.tale.package.to]
        return [way for seat in others for way in ways_to_contest(state, seat)]

    def matters(self, state: State, seat: SeatId) -> bool:
        """When an Objective is claimed, or it would be the end of a Component."""
        package = state.tale.package
        slots, hurt = {each.slot for each in package.pains}, [each.component for each in package.pains]
        for each in state.players[package.to].components:
            if each.id in hurt and (dice := each.dice) and slots.issuperset([slot.id for slot in dice]):
                return True
        return PainKind.OBJECTIVE in [each.kind for each in package.pains]


class PainLands(Landing):
    def run(self, play: Play[State]) -> None:
        state, package = play.state, play.state.tale.packages.pop()
        if not _is_a_release(package):
            state.tale.ousted = None
        land(play, package.pains)
        if dice := [die.size for die in package.dice]:
            state.players[package.to].horde += dice
            play.say(f"{state.name(package.to)} takes {sizes(dice)}.", rule="BRS-073")
        if package.oath and package.is_accepted and (swearer := _swearer(state, package)):
            pain.inflict(play, pain.affliction(state, PainKind.OATH, swearer, package.to, package.oath))
        play.then(CheckHero(), CheckObjectives())


def _is_a_release(package: Package) -> bool:
    return package.pains[0].kind is PainKind.FREEDOM


def _swearer(table: Sands, package: Package) -> Component | None:
    """Who is bound by an Oath that the Chronicler offered."""
    return table.component(package.doer or "") or next(iter(table.players[table.chronicler].living), None)


class Haggle(Prompt[State]):
    """Other terms, from the target or, in answer to those, from the Chronicler."""

    whim = 0.5

    def is_possible(self, table: Sands) -> bool:
        package = table.tale.package
        return table.is_in_scene(package.to) and not _is_a_release(package)

    def form(self, state: State) -> Form:
        package = state.tale.package
        named = [each.slot for each in package.pains]
        fields: list[Field] = [
            Picks("keep", "Keep", package.pains, default=package.pains),
            *pain.pain_fields(state, [package.to], named, is_told=True),
            dice_field(state, package.dice),
        ]
        if len(package.pains) > 1 and self.seat == package.to:
            fields.append(toggle("split", "Answer the rest of it separately"))
        advice = "Touch other dice for the price, or untick Pain and name a Trait or an Oath in its place."
        return Form("Haggle over the Pain", fields, rule="BRS-073", button="Haggle", help=advice)

    def counter(
        self, table: Sands, keep: list[Pain], offer: list[Loose], split: bool = False, **instead: Any
    ) -> "Counter":
        """An Oath on offer stays, unless dice have taken its place."""
        package, pains = table.tale.package, [structs.replace(each) for each in keep]
        pains += pain.named(table, (table.chronicler, package.to), **instead)
        oath = package.oath if len(offer) < len(pains) else ""
        is_split = split and len(keep) < len(package.pains)
        return Counter(self.seat, table.chronicler, pains, offer, oath, is_split)

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        pains = sum(len(answer[name]) for name in ("keep", "dice", "other"))
        return [dice_field(view, view.tale.package.dice[:pains], pains)]

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        reach = within_reach(state)
        offer = {"offer": rng.sample(reach, min(1, len(reach)))}
        return offer | {"dice": [], "other": []} if rng.random() < 0.7 else offer

    def preview(self, view: Sands, **answer: Any) -> Preview:
        return Preview(self.counter(view, **answer).terms(view), "Propose it")

    def check(self, table: Sands, counter: "Counter") -> None:
        package = table.tale.package
        if not counter.pains:
            raise Refused("Keep some of the Pain, or name other Pain in its place.", rule="BRS-073")
        check_price(counter.pains, counter.dice, counter.oath)
        is_same_pain = sorted(map(str, counter.pains)) == sorted(map(str, package.pains))
        if is_same_pain and set(counter.dice) == set(package.dice):
            raise Refused("Those are the terms on offer. Change the Pain or the dice.", rule="BRS-073")
        if self.seat == table.chronicler and not (counter.dice or counter.oath):
            raise Refused("Offer at least one die.", rule="BRS-G15")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, package = play.state, play.state.tale.package
        counter = self.counter(state, **answer)
        self.check(state, counter)
        for each in counter.pains:
            each.id = each.id or state.fresh_id("pain")
        package.haggles += 1
        terms = counter.terms(state)
        if counter.pains == package.pains:
            terms = f"The same Pain, for {price_of(state, counter.dice, counter.oath) or 'nothing'}."
        play.say(f"{state.name(self.seat)} haggles. {terms}", rule="BRS-073")
        if self.seat == state.chronicler:
            piles.put_back(state, package.dice)
            package.pains, package.oath = counter.pains, counter.oath
            package.dice = piles.pick_up(state, counter.dice)
            play.then(AnswerPain())
        else:
            play.then(counter)


class Counter(Offer[State]):
    """The terms on which the target would accept."""

    pains: list[Pain]
    dice: list[Loose]
    oath: str
    is_split: bool

    rule = "BRS-073"
    no = "Keep to my offer"

    def question(self, state: State) -> str:
        return f"{state.name(self.by)} would accept, on these terms"

    def terms(self, state: Sands) -> str:
        price = price_of(state, self.dice, self.oath) or "nothing"
        rest = " The rest is answered separately." if self.is_split else ""
        return f"{pain.told(self.pains)}, for {price}.{rest}"

    def counters(self, state: State) -> Sequence[Prompt[State]]:
        return [Haggle(self.to)] if Haggle(self.to).is_possible(state) else ()

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        """Terms cannot be accepted once a die that they ask for has been spent."""
        can_pay = piles.can_pick_up(state, [die for die in self.dice if not die.is_offered])
        return [each for each in super().prompts(state) if can_pay or not isinstance(each, Accept)]

    def accepted(self, play: Play[State]) -> None:
        state, old = play.state, play.state.tale.package
        play.say(f"{state.name(self.to)} agrees.", rule="BRS-073")
        left = [die for die in old.dice if die not in self.dice]
        piles.put_back(state, old.dice)
        agreed = structs.replace(old, pains=self.pains, dice=piles.pick_up(state, self.dice), oath=self.oath)
        if self.is_split:
            old.pains = [each for each in old.pains if each not in self.pains]
            old.dice = piles.pick_up(state, left[: len(old.pains)])
            old.oath = "" if self.oath or len(old.dice) == len(old.pains) else old.oath
        else:
            state.tale.packages.pop()
        state.tale.packages.append(agreed)
        accept(play)
        if self.is_split:
            play.then(PainLands(), AnswerPain())

    def declined(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.to)} will not budge.", rule="BRS-073")
        play.then(AnswerPain())
