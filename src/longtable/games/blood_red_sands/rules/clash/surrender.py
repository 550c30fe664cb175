"""Ending a Clash on terms that both Leaders agree to."""

from collections.abc import Mapping, Sequence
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
    toggle,
)
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.clash.aftermath import lose
from longtable.games.blood_red_sands.state import (
    Pain,
    PainKind,
    Sands,
    Slot,
    State,
)
from longtable.kit import choose, listed

_DEFEATED = toggle("defeated", "The loser is “Defeated by” the victor", folded=True, rule="BRS-103")


class ProposeSurrender(Prompt[State]):
    """Either Leader may propose that either side give up, for Spoils other than those named."""

    is_counter: bool = False

    nests = False
    whim = 0

    def is_possible(self, table: Sands) -> bool:
        """While the other Leader stands, and no result or damage waits to be carried out."""
        clash = table.mat
        if table.is_a("judging") or (clash.exchange and clash.exchange.outcome):
            return False
        if clash.fighter(clash.rival(self.seat)).has_yielded:
            return False
        return not [die for fighter in clash.fighters for die in fighter.dice if die.damage]

    def form(self, state: State) -> Form:
        clash, mine = state.mat, state.mat.fighter(self.seat).side
        sides = {mine: "We give up", 1 - mine: "They give up"}
        named = [each for side in sides for each in clash.sides[side].spoils]
        fields: list[Field] = [
            choose("loser", "Terms", sides, default=mine),
            Picks("spoils", "Spoils that still land", named),
        ]
        for field in pain.pain_fields(state, [clash.sides[side].first_leader for side in sides]):
            field.folded = isinstance(field, Picks)
            fields.append(field)
        fields.append(_DEFEATED)
        return Form(
            "Propose terms of surrender",
            fields,
            rule="BRS-154",
            button="Offer other terms" if self.is_counter else "Surrender terms",
            help="If the other Leader agrees, the Clash ends and these terms replace the Spoils.",
        )

    def offer(
        self,
        table: Sands,
        loser: int,
        spoils: list[Pain],
        dice: Sequence[Slot] = (),
        other: Sequence[Mapping[str, Any]] = (),
        defeated: bool = False,
    ) -> "Surrender":
        first, second = leaders = [side.first_leader for side in table.mat.sides]
        fresh = [slot for slot in dice if slot.id not in [each.slot for each in spoils]]
        pains = [structs.replace(each) for each in spoils] + pain.named(table, (first, second), fresh, other)
        if defeated and (PainKind.DEFEAT, leaders[loser]) not in [(each.kind, each.victim) for each in pains]:
            pains.append(pain.defeat(table, leaders[loser], leaders[1 - loser]))
        return Surrender(self.seat, table.mat.rival(self.seat), loser, pains)

    def preview(self, view: Sands, **answer: Any) -> Preview:
        return Preview(self.offer(view, **answer).terms(view), "Propose it")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        offer = self.offer(play.state, **answer)
        play.say(f"{play.state.name(self.seat)} proposes terms. {offer.terms(play.state)}", rule="BRS-154")
        play.then(offer)


class Surrender(Offer[State]):
    loser: int
    pains: list[Pain]

    rule = "BRS-154"
    no = "Fight on"

    def question(self, state: State) -> str:
        offers = state.mat.fighter(self.by).side == self.loser
        return f"{state.name(self.by)} {'offers to' if offers else 'asks you to'} surrender"

    def terms(self, state: Sands) -> str:
        loser = state.name(state.mat.sides[self.loser].leader)
        return f"{loser}'s side loses the Clash, and {listed(self.pains) or 'nobody suffers any Pain'}."

    def counters(self, state: State) -> Sequence[Prompt[State]]:
        return [ProposeSurrender(self.to, is_counter=True)]

    def accepted(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.to)} accepts the terms.", rule="BRS-154")
        play.state.mat.sides[self.loser].spoils = self.pains
        lose(play, self.loser)

    def declined(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.to)} refuses the terms.", rule="BRS-154")
