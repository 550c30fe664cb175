"""Inflicting Pain: the Chronicler's offer, made of dice or an Oath."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from longtable.engine import (
    Field,
    Form,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    Text,
    toggle,
)
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules import pain, piles
from longtable.games.blood_red_sands.rules.narration import epithet, lines, telling
from longtable.games.blood_red_sands.rules.ordeal.answers import (
    AnswerPain,
    PainLands,
    check_price,
    price_of,
    within_reach,
)
from longtable.games.blood_red_sands.rules.ordeal.casting import scene_of
from longtable.games.blood_red_sands.state import (
    Component,
    Loose,
    Package,
    Pain,
    PainKind,
    Sands,
    Slot,
    State,
)
from longtable.kit import listed, percent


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
        seats = table.left_of(self.seat)
        return [seat for seat in seats if table.in_scene(seat)] if table.in_scene(self.seat) else []

    def doers(self, table: Sands) -> list[Doer]:
        return [*map(Doer, table.in_scene(self.seat)), Doer(None)]

    def claimed_from(self, table: Sands) -> SeatId | None:
        return next((seat for seat in self.victims(table) if pain.may_claim(table, self.seat, seat)), None)

    def words(self, table: Sands, pains: Sequence[Pain], doer: Component | None) -> Text:
        first = pains[0] if pains else None
        victim = table.component(first.component) if first else None
        victim = victim or table.in_scene(first.victim if first else self.victims(table)[0])[0]
        kind = "steal" if first and first.steals else first.kind if first else PainKind.DEVASTATE
        patterns = TALES.pain[kind] if doer else TALES.worldly_pain
        suggestions = lines(table, patterns, doer=doer, victim=victim, trait=epithet(table, doer))
        return telling("Tell how it happens", suggestions, "BRS-072")

    def form(self, state: State) -> Form:
        doers, dice = self.doers(state), within_reach(state)
        fields: list[Field] = pain.pain_fields(state, self.victims(state), may_steal=True, is_told=True)
        if self.claimed_from(state) is not None:
            fields.append(toggle("objective", "Claim your Objective", rule="BRS-085"))
        note = "If the world does it, they cannot answer with a Clash."
        fields += [
            Picks("offer", "Dice to offer", dice, max=pain.MOST_AT_ONCE, default=dice[:1], rule="BRS-072"),
            Pick("doer", "Who does it", doers, default=doers[0], help=note, folded=True, rule="BRS-092"),
            Text("oath", "Offer an Oath", SUGGEST.oaths, max=pain.LONGEST_WORDS, folded=True, rule="BRS-072"),
            self.words(state, [], doers[0].component),
        ]
        return Form(
            "Inflict Pain, or pass the tale on",
            fields,
            rule="BRS-072",
            button="Inflict Pain",
            help="Touch a rival's Trait to Devastate it, and the die that you offer for it. "
            "They accept, haggle, Contest you or fight.",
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
        owners = [
            seat for seat in self.victims(table) for slot in dice if table.players[seat].holder_of(slot.id)
        ]
        owners += [row["component"].owner for row in other]
        owners += [seat for seat in [self.claimed_from(table)] if objective and seat is not None]
        if len(set(owners)) > 1:
            raise Refused(
                f"One event hurts one player; that would hurt {listed(map(table.name, sorted(set(owners))))}.",
                rule="BRS-072",
            )
        pains = pain.named(table, (self.seat, owners[0]), dice, other, steal=steal) if owners else []
        return [*pains, pain.claim(table, self.seat, owners[0])] if objective else pains

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        try:
            return [self.words(view, self.pains(view, **answer), answer["doer"] and answer["doer"].component)]
        except Refused:
            return []

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        if rng.random() < 0.2:
            return {"oath": rng.choice(SUGGEST.oaths)}
        slots = [slot for each in state.in_scene(rng.choice(self.victims(state))) for slot in each.dice]
        dice = rng.sample(slots, min(len(slots), rng.choice([1, 1, 2, 4])))
        offer = rng.sample(within_reach(state), min(len(within_reach(state)), rng.randint(1, len(dice))))
        return {"dice": dice, "offer": offer, "oath": "" if offer else SUGGEST.oaths[0]} | (
            {"other": []} if rng.random() < 0.7 else {}
        )

    def preview(self, view: Sands, offer: list[Loose], oath: str, doer: Doer, **answer: Any) -> Preview:
        pains = self.pains(view, **answer)
        name, best = view.name(pains[0].victim), sorted(view.players[pains[0].victim].horde)[-len(offer) :]
        chance = (
            f" A Contest with their best dice wins {percent(odds.contest(best, [d.size for d in offer]))}."
            if best and offer
            else ""
        )
        fight = "" if doer.component else " The world does it, so there can be no Clash."
        return Preview(
            f"{listed(pains)}, and {name} gets {price_of(view, offer, oath)}.{chance}{fight}",
            "Bring the Pain",
        )

    def resolve(
        self, play: Play[State], offer: list[Loose], oath: str, doer: Doer, words: str, **answer: Any
    ) -> None:
        state = play.state
        pains = pain.at_least_one(self.pains(state, **answer), "BRS-072")
        pain.check_theft(state, pains)
        check_price(pains, offer)
        if not (offer or oath):
            raise Refused("Offer a die from the Bone Yard or your Horde, or an Oath.", rule="BRS-G15")
        if answer.get("objective"):
            pain.name_objective(play, self.seat)
        package = Package(
            pains[0].victim, pains, doer.component.id if doer.component else None, oath=oath, words=words
        )
        package.dice = piles.pick_up(state, offer)
        put_forward(play, package)
        play.say(
            f"The Pain, by {doer if doer.component else 'the world'}: {listed(pains)}. The offer: {price_of(state, offer, oath)}.",
            rule="BRS-072",
        )


def put_forward(play: Play[State], package: Package) -> None:
    state, tale = play.state, play.state.tale
    for each in package.pains:
        each.id = state.fresh_id("pain")
    tale.packages.append(package)
    tale.pains, tale.outvoiced, scene_of(state).has_begun = tale.pains + 1, [], True
    tale.ousted = None if tale.ousted == package.to else tale.ousted
    play.quote(state.chronicler, package.words, rule="BRS-070")
    play.then(AnswerPain(), PainLands())


class Release(Prompt[State]):
    """The Chronicler tells how a Constraint ends early. Whoever set it may resist."""

    whim = 0.5

    def constrained(self, table: Sands) -> list[Component]:
        return [each for each in table.living if each.constraints] if table.in_scene(self.seat) else []

    def words(self, table: Sands, component: Component) -> Text:
        suggestions = lines(table, TALES.releases, doer=table.in_scene(self.seat)[0], victim=component)
        return telling("Tell how", suggestions, "BRS-079", required=True)

    def form(self, state: State) -> Form:
        held = sorted(self.constrained(state), key=lambda each: each.owner != self.seat)
        component = Pick("component", "Free", held, say=lambda c: f"{c}, {c.constraints[0]}", default=held[0])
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
        constraint = component.constraints[0]
        jailer = self.seat if constraint.by is None else constraint.by
        says = f"{component} is no longer {constraint}"
        freedom = Pain(PainKind.FREEDOM, jailer, self.seat, says, component.id, words=constraint.place)
        if jailer == self.seat:
            play.quote(self.seat, words, rule="BRS-079")
            pain.inflict(play, freedom)
        else:
            put_forward(play, Package(jailer, [freedom], play.state.in_scene(self.seat)[0].id, words=words))
