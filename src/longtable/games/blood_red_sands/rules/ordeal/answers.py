"""The target's answer to Pain: accept it, haggle, Contest or fight."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import (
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
    Text,
    Window,
    toggle,
)
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules import pain, piles
from longtable.games.blood_red_sands.rules.ending import CheckHero
from longtable.games.blood_red_sands.rules.ordeal.chronicler import Landing
from longtable.games.blood_red_sands.rules.ordeal.contests import (
    AnswerWindow,
    ground_for_clash,
    take_it_to_the_dice,
    ways_to_contest,
)
from longtable.games.blood_red_sands.rules.ordeal.objectives import CheckObjectives
from longtable.games.blood_red_sands.rules.sorcery import sizes
from longtable.games.blood_red_sands.rules.stealing import land
from longtable.games.blood_red_sands.state import Loose, Pain, PainKind, Sands, Slot, State
from longtable.kit import listed


def within_reach(table: Sands) -> list[Loose]:
    """The dice that the Chronicler could offer."""
    on_offer = [die for package in table.tale.packages[-1:] for die in package.dice]
    return [*on_offer, *piles.horde_of(table, None), *piles.horde_of(table, table.chronicler)]


def price_of(table: Sands, dice: Sequence[Loose], oath: str) -> str:
    parts = [
        sizes([die.size for die in dice]),
        f"{table.name(table.chronicler)}'s Oath “{oath}”" * bool(oath),
    ]
    return " and ".join(filter(None, parts))


def check_price(pains: Sequence[Pain], dice: Sequence[Loose]) -> None:
    if len(dice) > len(pains):
        raise Refused(
            f"At most one die goes with each Pain: that is {len(dice)} for {len(pains)}.", rule="BRS-072"
        )


class AnswerPain(Step[State]):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        seat = state.tale.package.to
        fight: list[Prompt[State]] = [Defy(seat)] if ground_for_clash(state) else []
        return [
            TakeThePain(seat),
            *fight,
            *ways_to_contest(state, seat),
            *[Haggle(seat)] * Haggle(seat).is_possible(state),
        ]


class TakeThePain(Prompt[State]):
    def form(self, state: State) -> Form:
        package = state.tale.package
        price = price_of(state, package.dice, package.oath)
        ways = (
            "fight over it in a Clash, " * bool(ground_for_clash(state))
            + "Contest the Chronicler's role, or haggle"
        )
        return Form(
            f"{state.name(state.chronicler)} tells it so: {listed(package.pains)}",
            rule="BRS-073",
            button=f"Accept, for {sizes([die.size for die in package.dice]) or 'the Oath'}"
            if price
            else "Let it be",
            help=f"Accept and take {price}, or {ways}." if price else "Let it be, or resist.",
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
        return Form("Fight over it", rule="BRS-092", button="Fight: a Clash!")

    def resolve(self, play: Play[State]) -> None:
        take_it_to_the_dice(play)


class OthersMayContest(Window[State]):
    """The target has had first say. Now anyone with a Component in the scene may Contest."""

    rule = "BRS-074"
    topic = "contests"
    go_on = "Let it land"

    def question(self, state: State, seat: SeatId) -> str:
        return f"{state.name(state.tale.package.to)} accepts that {listed(state.tale.package.pains)}. Contest it?"

    def advice(self, state: State, seat: SeatId) -> str:
        return "If you win, it never happens and you are the Chronicler."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        others = [seat for seat in state.left_of(state.chronicler) if seat != state.tale.package.to]
        return [way for seat in others for way in ways_to_contest(state, seat)]

    def matters(self, state: State, seat: SeatId) -> bool:
        """When an Objective is claimed, or it would be the end of a Component."""
        package = state.tale.package
        slots = [each.slot for each in package.pains]
        is_fatal = any(
            all(slot.id in slots for slot in each.dice) for each in state.players[package.to].living
        )
        return is_fatal or any(each.kind is PainKind.OBJECTIVE for each in package.pains)


class PainLands(Landing):
    def run(self, play: Play[State]) -> None:
        state, package = play.state, play.state.tale.packages.pop()
        victim, state.tale.ousted = state.players[package.to], None
        land(play, package.pains)
        if package.dice:
            victim.horde += [die.size for die in package.dice]
            play.say(f"{victim} takes {sizes([die.size for die in package.dice])}.", rule="BRS-073")
        swearer = state.component(package.doer or "") or next(
            iter(state.players[state.chronicler].living), None
        )
        if package.oath and package.is_accepted and swearer:
            pain.inflict(play, pain.affliction(state, PainKind.OATH, swearer, package.to, package.oath))
        play.then(CheckHero(), CheckObjectives())


class Haggle(Prompt[State]):
    """Other terms, from the target or, in answer to those, from the Chronicler."""

    whim = 0.5

    def is_possible(self, table: Sands) -> bool:
        package = table.tale.package
        return bool(table.in_scene(package.to)) and package.pains[0].kind is not PainKind.FREEDOM

    def form(self, state: State) -> Form:
        package = state.tale.package
        named = [each.slot for each in package.pains]
        slots = [slot for each in state.in_scene(package.to) for slot in each.dice if slot.id not in named]
        fields: list[Field] = [
            Picks("keep", "Keep", package.pains, default=package.pains),
            Picks("instead", "Other Traits to Devastate", slots, max=pain.MOST_AT_ONCE),
            Picks("offer", "Dice for it", within_reach(state), max=pain.MOST_AT_ONCE, default=package.dice),
            Text(
                "oath",
                "An Oath to the Chronicler",
                SUGGEST.oaths,
                max=pain.LONGEST_WORDS,
                folded=True,
                rule="BRS-082",
            ),
        ]
        if len(package.pains) > 1 and self.seat == package.to:
            fields.append(toggle("split", "Answer the rest of it separately"))
        advice = "Touch other dice to pay with, or other Traits to be lost, and untick Pain to drop it."
        return Form("Haggle over the Pain", fields, rule="BRS-073", button="Haggle", help=advice)

    def counter(
        self,
        table: Sands,
        keep: list[Pain],
        instead: list[Slot],
        offer: list[Loose],
        oath: str,
        split: bool = False,
    ) -> "Counter":
        victim, pains = table.tale.package.to, [structs.replace(each) for each in keep]
        pains += [pain.devastation(table, victim, table.chronicler, slot) for slot in instead]
        if oath:
            pains.append(
                pain.affliction(table, PainKind.OATH, table.in_scene(victim)[0], table.chronicler, oath)
            )
        return Counter(
            self.seat, table.chronicler, pains, offer, split and len(keep) < len(table.tale.package.pains)
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        reach = within_reach(state)
        return {"offer": rng.sample(reach, min(1, len(reach)))} | (
            {"instead": []} if rng.random() < 0.7 else {}
        )

    def preview(self, view: Sands, **answer: Any) -> Preview:
        return Preview(self.counter(view, **answer).terms(view), "Propose it")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, counter = play.state, self.counter(play.state, **answer)
        if not counter.pains:
            raise Refused("Keep some of the Pain, or name a Trait or an Oath in its place.", rule="BRS-073")
        check_price(counter.pains, counter.dice)
        if (counter.pains, counter.dice) == (state.tale.package.pains, state.tale.package.dice):
            raise Refused("Those are the terms on offer. Change the Pain or the dice.", rule="BRS-073")
        package = state.tale.package
        if self.seat == state.chronicler and not (counter.dice or package.oath):
            raise Refused("Offer at least one die.", rule="BRS-G15")
        for each in counter.pains:
            each.id = each.id or state.fresh_id("pain")
        package.haggles += 1
        play.say(f"{state.name(self.seat)} haggles. {counter.terms(state)}", rule="BRS-073")
        if self.seat == state.chronicler:
            piles.put_back(state, package.dice)
            package.pains, package.dice = counter.pains, piles.pick_up(state, counter.dice)
        play.then(AnswerPain() if self.seat == state.chronicler else counter)


class Counter(Offer[State]):
    pains: list[Pain]
    dice: list[Loose]
    is_split: bool

    rule = "BRS-073"
    no = "Take it or leave it"

    def question(self, state: State) -> str:
        return f"{state.name(self.by)} offers other terms"

    def terms(self, state: Sands) -> str:
        price = price_of(state, self.dice, state.tale.package.oath) or "nothing"
        return f"{listed(self.pains)}, for {price}.{' The rest is answered separately.' * self.is_split}"

    def counters(self, state: State) -> Sequence[Prompt[State]]:
        return [Haggle(self.to)] if Haggle(self.to).is_possible(state) else ()

    def accepted(self, play: Play[State]) -> None:
        state, old = play.state, play.state.tale.package
        play.say(f"{state.name(self.to)} agrees.", rule="BRS-073")
        left = [die for die in old.dice if die not in self.dice]
        piles.put_back(state, old.dice)
        agreed = structs.replace(old, pains=self.pains, dice=piles.pick_up(state, self.dice))
        if self.is_split:
            old.pains, old.oath = [each for each in old.pains if each not in self.pains], ""
            old.dice = piles.pick_up(state, left[: len(old.pains)])
        else:
            state.tale.packages.pop()
        state.tale.packages.append(agreed)
        accept(play)
        play.then(*([PainLands(), AnswerPain()] if self.is_split else []))

    def declined(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.to)} will not budge.", rule="BRS-073")
        play.then(AnswerPain())
