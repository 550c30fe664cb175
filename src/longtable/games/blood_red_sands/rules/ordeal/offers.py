"""Inflicting Pain: the Chronicler's offer, made of dice or an Oath."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from longtable.engine import (
    Field,
    Form,
    Later,
    Pick,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    Text,
    any_of,
    some_of,
    toggle,
)
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.components import piles
from longtable.games.blood_red_sands.rules.narration import does, epithet, in_passing, lines, telling
from longtable.games.blood_red_sands.rules.ordeal.answers import (
    AnswerPain,
    PainLands,
    check_price,
    dice_field,
    price_of,
    within_reach,
)
from longtable.games.blood_red_sands.rules.ordeal.casting import scene_of
from longtable.games.blood_red_sands.rules.ordeal.contests import chance_to_win
from longtable.games.blood_red_sands.state import (
    Component,
    Constraint,
    Loose,
    Package,
    Pain,
    PainKind,
    Sands,
    Slot,
    State,
)
from longtable.kit import exactly, listed


class Doer(NamedTuple):
    """Who inflicts the Pain: a Component of the Chronicler's, or the world."""

    component: Component | None

    @property
    def id(self) -> str:
        return f"by-{self.component.id if self.component else 'world'}"

    def __str__(self) -> str:
        return self.component.name if self.component else "The world"


class InflictPain(Prompt[State]):
    whim = 6.0

    def victims(self, table: Sands) -> list[SeatId]:
        return (
            list(filter(table.is_in_scene, table.left_of(self.seat))) if table.is_in_scene(self.seat) else []
        )

    def is_possible(self, table: Sands) -> bool:
        return table.is_in_scene(self.seat) and any(map(table.is_in_scene, table.left_of(self.seat)))

    def doers(self, table: Sands) -> list[Doer]:
        return [*map(Doer, table.in_scene(self.seat)), Doer(None)]

    def claimable(self, table: Sands) -> list[SeatId]:
        """Those in the scene from whom the Chronicler could claim their Objective."""
        seats = [seat for seat in table.left_of(self.seat) if pain.may_claim(table, self.seat, seat)]
        return seats and [seat for seat in self.victims(table) if seat in seats]

    def words(self, table: Sands, pains: Sequence[Pain], doer: Component | None) -> Text:
        return telling(
            "Tell how it happens", Later(partial(self._ways_to_tell, table, pains, doer)), "BRS-072"
        )

    def _ways_to_tell(self, table: Sands, pains: Sequence[Pain], doer: Component | None) -> Sequence[str]:
        kind: str = PainKind.DEVASTATE
        victim = table.in_scene(self.victims(table)[0])[0]
        for first in pains[:1]:
            kind = "steal" if first.steals else first.kind
            victim = table.component(first.component) or table.in_scene(first.victim)[0]
        patterns = TALES.pain[kind] if doer else TALES.worldly.get(kind, TALES.worldly_pain)
        return lines(table, patterns, doer=doer, victim=victim, trait=epithet(table, doer))

    def form(self, state: State) -> Form:
        doers, dice = self.doers(state), within_reach(state)
        others = state.left_of(self.seat)
        fields: list[Field] = pain.pain_fields(state, others, may_steal=True, is_told=True)
        if self.claimable(state):
            claim = f"Claim your Objective, for {state.figures.objective_vp} VP"
            fields.append(toggle("objective", claim, rule="BRS-085"))
        note = "If the world does it, they cannot answer with a Clash."
        oath = Text(
            "oath", "An Oath in place of a die", SUGGEST.oaths, max=pain.LONGEST_WORDS, rule="BRS-072"
        )
        oath.folded = bool(dice)
        fields += [
            dice_field(state, dice[:1], reach=dice),
            Pick("doer", "Who does it", doers, default=doers[0], help=note, folded=True, rule="BRS-092"),
            oath,
            self.words(state, [], doers[0].component),
        ]
        return Form(
            "Inflict Pain, or pass the tale on",
            fields,
            rule="BRS-072",
            button="Inflict Pain",
            help="Touch a rival's die to destroy that Trait. They may accept, and take the die that you "
            "offer, or fight. Only a Clash scores VP.",
        )

    def pains(
        self,
        table: Sands,
        dice: Sequence[Slot],
        other: Sequence[Mapping[str, Any]],
        steal: bool,
        objective: bool = False,
        **_: object,
    ) -> list[Pain]:
        hurt = {row["component"].owner for row in other}
        if touched := {slot.id for slot in dice}:
            hurt |= {each.owner for each in table.present for slot in each.slots if slot.id in touched}
        if objective and not hurt.intersection(self.claimable(table)):
            hurt.add(self.claimable(table)[0])
        if len(hurt) > 1:
            names = listed(table.name(seat) for seat in sorted(hurt))
            raise Refused(f"One event hurts one player; that would hurt {names}.", rule="BRS-072")
        if not hurt:
            return []
        victim = hurt.pop()
        pains = pain.named(table, (self.seat, victim), dice, other, steal=steal)
        return [*pains, pain.claim(table, self.seat, victim)] if objective else pains

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        try:
            pains = self.pains(view, **answer)
        except Refused:
            return []
        words = self.words(view, pains, answer["doer"] and answer["doer"].component)
        return [dice_field(view, within_reach(view)[:1], len(pains)), words]

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        if rng.random() < 0.2:
            return {"offer": [], "oath": rng.choice(SUGGEST.oaths)}
        slots = [slot for each in state.in_scene(any_of(self.victims(state), rng)) for slot in each.dice]
        dice, reach = some_of(slots, min(len(slots), any_of((1, 1, 2, 4), rng)), rng), within_reach(state)
        offer = some_of(reach, min(len(reach), any_of(range(1, len(dice) + 1), rng)), rng)
        answer = {"dice": dice, "offer": offer, "oath": "" if offer else SUGGEST.oaths[0]}
        return answer | {"other": []} if rng.random() < 0.7 else answer

    def preview(self, view: Sands, offer: list[Loose], oath: str, doer: Doer, **answer: Any) -> Preview:
        pains = self.pains(view, **answer)
        victim = view.players[pains[0].victim]
        says = f"{pain.told(pains)}, and {victim} gets {price_of(view, offer, oath)}."
        if offer and victim.horde:
            best = sorted(victim.horde)[-len(offer) :]
            chance = chance_to_win(view, victim.seat, best, against=[die.size for die in offer])
            says += f" A Contest with their best dice wins {exactly(chance)}."
        if doer.component is None or all(each.worldly for each in pains):
            says += " The world does it, so there can be no Clash."
        return Preview(says, "Bring the Pain")

    def resolve(
        self, play: Play[State], offer: list[Loose], oath: str, doer: Doer, words: str, **answer: Any
    ) -> None:
        state = play.state
        pains = pain.at_least_one(self.pains(state, **answer), "BRS-072")
        pain.check_theft(state, pains)
        check_price(pains, offer, oath)
        if not (offer or oath):
            raise Refused("Offer a die from the Bone Yard or your Horde, or an Oath.", rule="BRS-G15")
        if answer.get("objective"):
            pain.name_objective(play, self.seat)
        doer_id = doer.component.id if doer.component else None
        put_forward(play, Package(pains[0].victim, pains, doer_id, piles.pick_up(state, offer), oath, words))
        if play.is_heard:
            by, price = in_passing(doer), price_of(state, offer, oath)
            play.say(f"Pain, dealt by {by}: {pain.told(pains)}. Offered for it: {price}.", rule="BRS-072")


def put_forward(play: Play[State], package: Package) -> None:
    state, tale = play.state, play.state.tale
    for each in package.pains:
        each.id = state.fresh_id("pain")
    tale.packages.append(package)
    tale.pains, tale.outvoiced = tale.pains + 1, []
    scene_of(state).has_begun = True
    play.quote(state.chronicler, package.words, rule="BRS-070")
    play.then(AnswerPain(), PainLands())


def _bond(component: Component) -> Constraint | None:
    """A Constraint that a player set. Those of a Twist run their course."""
    return next((each for each in component.constraints if each.by is not None), None)


class Release(Prompt[State]):
    """The Chronicler tells how a Constraint ends early. Whoever set it may resist."""

    whim = 0.5

    def constrained(self, table: Sands) -> list[Component]:
        bound = [each for player in table.players for each in player.components if each.constraints]
        return [
            each for each in bound if _bond(each) and not each.is_destroyed and table.is_in_scene(self.seat)
        ]

    def words(self, table: Sands, component: Component) -> Text:
        suggestions = lines(table, TALES.releases, doer=table.in_scene(self.seat)[0], victim=component)
        return telling("Tell how", suggestions, "BRS-079", required=True)

    def form(self, state: State) -> Form:
        held = sorted(self.constrained(state), key=lambda each: each.owner != self.seat)
        component = Pick(
            "component", "Free", held, say=lambda each: f"{each}, {_bond(each)}", default=held[0]
        )
        advice = "Whoever set it may Contest you, or fight if they have a Component here."
        return Form(
            "End a Constraint early",
            [component, self.words(state, held[0])],
            rule="BRS-079",
            button="Free someone",
            help=advice,
        )

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        return [self.words(view, answer["component"])] if answer["component"] else []

    def resolve(self, play: Play[State], component: Component, words: str) -> None:
        constraint = _bond(component)
        assert constraint is not None and constraint.by is not None
        jailer, says = constraint.by, f"{does(component, 'is', 'are')} no longer {constraint}"
        freedom = Pain(PainKind.FREEDOM, jailer, self.seat, says, component.id, words=constraint.place)
        if jailer == self.seat:
            play.quote(self.seat, words, rule="BRS-079")
            pain.inflict(play, freedom)
        else:
            put_forward(play, Package(jailer, [freedom], play.state.in_scene(self.seat)[0].id, words=words))
