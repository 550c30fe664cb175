"""Keeping a Component out of a scene: its owner dodges a summons, or the Chronicler sends it away."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from longtable.engine import (
    Accept,
    Choice,
    Field,
    Form,
    Offer,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    Window,
)
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.rules.calls import Call, callable_weaknesses
from longtable.games.blood_red_sands.rules.narration import company, does, in_passing
from longtable.games.blood_red_sands.rules.ordeal import wagers
from longtable.games.blood_red_sands.rules.ordeal.unveiling import meet
from longtable.games.blood_red_sands.state import Component, Effect, Loose, Place, Sands, Scene, State, Wager
from longtable.kit import exactly


def scene_of(table: Sands) -> Scene:
    assert table.tale.scene is not None
    return table.tale.scene


def _is_free(table: Sands, component: Component) -> bool:
    """Whether it is in the scene and could leave it, and its presence has not been settled."""
    return (
        table.is_here(component)
        and component.id not in scene_of(table).stay
        and _has_refuge(table, component)
    )


def _has_refuge(table: Sands, component: Component) -> bool:
    for place in table.tale.places:
        if _is_refuge(table, component, place):
            return True
    return False


def _is_refuge(table: Sands, component: Component, place: Place) -> bool:
    return place.name != table.place and component.can_be_at(place.name)


def refuges(table: Sands, component: Component) -> list[Place]:
    return [place for place in table.tale.places if _is_refuge(table, component, place)]


def unwelcome(table: Sands, seat: SeatId) -> list[Component]:
    """Those of one player that the Chronicler could keep out, until the first Pain of the scene."""
    is_too_late = scene_of(table).has_begun or table.players[seat].powers(Effect.TUNNELS)
    return [] if is_too_late else [each for each in table.players[seat].components if _is_free(table, each)]


def chance_to_prevail(table: Sands, mine: Wager, theirs: Wager) -> Fraction:
    """In a roll over who is in the scene. Ties are rolled again, unless a power wins them."""
    if wagers.wins_ties(table, mine.by, theirs.by):
        return odds.contest(mine.dice, theirs.dice, wins_ties=True)
    if wagers.wins_ties(table, theirs.by, mine.by):
        return odds.contest(mine.dice, theirs.dice)
    return odds.roll_off(mine.dice[0], theirs.dice[0])


def _prevails(play: Play[State], offer: Wager, refusal: Wager) -> SeatId:
    while True:
        offered, refused = wagers.throw(play, [offer, refusal], "who is in the scene", "BRS-066")
        if offered != refused:
            return offer.by if offered > refused else refusal.by
        for one, another in (offer.by, refusal.by), (refusal.by, offer.by):
            if wagers.wins_ties(play.state, one, another):
                return one


def keep_out(play: Play[State], ids: Sequence[str]) -> None:
    """Those who travelled here never set out. The owner of any that were here already says where they go."""
    state, scene = play.state, scene_of(play.state)
    for component in [each for each in state.living if each.id in ids]:
        if component.id in scene.came_from:
            state.move(component, scene.came_from[component.id])
            play.say(f"{does(component, 'stays', 'stay')} at {component.place}.", rule="BRS-065")
        else:
            play.then(Relocate(component.owner, component.id))


class Relocate(Choice[State, Place]):
    component: str

    def choices(self, state: State) -> Sequence[Place]:
        component = state.component(self.component)
        return refuges(state, component) if component else []

    def form(self, state: State) -> Form:
        places = self.choices(state)
        choice = Pick("choice", "Place", places, default=places[0])
        label = f"Choose another place for {in_passing(state.component(self.component))}"
        return Form(label, [choice], rule="BRS-065", button="Go there")

    def resolve(self, play: Play[State], choice: Place) -> None:
        if component := play.state.component(self.component):
            play.state.move(component, choice.name)
            play.say(f"{does(component, 'leaves', 'leave')} for {choice}.", rule="BRS-065")


class Summons(Window[State]):
    seat: SeatId

    rule = "BRS-064"
    topic = "summons"
    go_on = "Come"

    def question(self, state: State, seat: SeatId) -> str:
        summoned = company(Dodge(seat).components(state))
        return f"{state.name(state.chronicler)} summons {summoned} to {state.place}"

    def advice(self, state: State, seat: SeatId) -> str:
        return "To stay away you must offer the Chronicler a Horde die or Edge."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        dodge = Dodge(self.seat)
        return (
            [dodge]
            if not self.passed and wagers.can_wager(state, self.seat) and dodge.components(state)
            else ()
        )


class OfferToKeepOut(wagers.Wagering):
    label: ClassVar[str]
    button: ClassVar[str]

    whim = 0.3

    def components(self, table: Sands) -> list[Component]:
        raise NotImplementedError

    def form(self, state: State) -> Form:
        components = self.components(state)
        theirs = [each for each in components if each.owner == components[0].owner]
        return Form(
            self.label,
            [
                Picks("components", "Components", components, min=1, default=theirs),
                *wagers.wager_fields(state, self.seat),
            ],
            rule="BRS-065",
            button=self.button,
            help="They can take your die and agree, or roll against it with one of their own.",
        )

    def preview(
        self, view: Sands, components: list[Component], dice: Sequence[Loose] = (), edge: int = 0
    ) -> Preview:
        mine, other = Wager(self.seat, [die.size for die in dice], edge), self.other(view, components)
        says = f"You offer {wagers.says(mine)} to keep {company(components)} out."
        if not wagers.can_wager(view, other, edge):
            says += " They have nothing to refuse it with."
        elif edge:
            says += " They can refuse it only with more Edge."
        elif horde := view.players[other].horde:
            chance = chance_to_prevail(view, mine, Wager(other, [max(horde)]))
            says += f" If they refuse with a d{max(horde)}, you win {exactly(chance)}."
        return Preview(says, "Offer it")

    def other(self, table: Sands, components: Sequence[Component]) -> SeatId:
        return components[0].owner if self.seat == table.chronicler else table.chronicler

    def resolve(
        self, play: Play[State], components: list[Component], dice: Sequence[Loose] = (), edge: int = 0
    ) -> None:
        state = play.state
        if any(each.owner != components[0].owner for each in components):
            raise Refused("Deal with one player at a time.", rule="BRS-065")
        wager, ids = wagers.push(state, self.seat, dice, edge, "BRS-065"), [each.id for each in components]
        scene_of(state).stay += ids
        line = f"{state.name(self.seat)} offers {wagers.says(wager)} to keep {company(components)} out of it."
        play.say(line, rule="BRS-067" if edge else "BRS-065")
        meet(play, self.seat)
        play.then(Bribe(self.seat, self.other(state, components), ids))


class Dodge(OfferToKeepOut):
    label, button = "Offer a die to stay away", "Stay away"

    def components(self, table: Sands) -> list[Component]:
        came = scene_of(table).came_from
        return [
            each for each in table.players[self.seat].components if each.id in came and _is_free(table, each)
        ]

    def resolve(
        self, play: Play[State], components: list[Component], dice: Sequence[Loose] = (), edge: int = 0
    ) -> None:
        super().resolve(play, components, dice, edge)
        play.cancel(Summons)


class SendAway(OfferToKeepOut):
    label, button = "Offer a die to keep someone out of the scene", "Send someone away"

    def components(self, table: Sands) -> list[Component]:
        return [each for seat in table.left_of(self.seat) for each in unwelcome(table, seat)]

    def is_possible(self, table: Sands) -> bool:
        for seat in () if scene_of(table).has_begun else table.left_of(self.seat):
            if unwelcome(table, seat):
                return True
        return False


class Bribe(Offer[State]):
    components: list[str]

    rule = "BRS-065"
    yes = "Take it, and agree"

    def question(self, state: State) -> str:
        names = company(each for each in state.living if each.id in self.components)
        wager = wagers.says(state.tale.wagers[0])
        return f"{state.name(self.by)} offers you {wager} to keep {names} out of the scene"

    def is_moot(self, table: Sands) -> bool:
        """A Challenge has taken them all out of the scene."""
        return not any(each.id in self.components and table.is_here(each) for each in table.living)

    def terms(self, state: State) -> str:
        if state.tale.wagers[0].edge:
            return "Only more Edge can refuse it."
        return "To refuse, stake a Horde die. The higher roll has its way, and the lower takes both dice."

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        if self.is_moot(state):
            return ()
        ways: list[Prompt[State]] = []
        if wagers.can_wager(state, self.to, state.tale.wagers[0].edge):
            ways.append(Resist(self.to, self.components))
        if self.to == state.chronicler and callable_weaknesses(state, self.to, self.by):
            ways.append(CallToCome(self.to, self.by))
        return [Accept(self.to, self), *ways] if ways else ()

    def run(self, play: Play[State]) -> None:
        if self.is_moot(play.state):
            wagers.pay_out(play.state)
            play.say(f"They are gone, so {play.state.name(self.by)} takes back the offer.", rule="BRS-065")
        else:
            self.accepted(play)

    def accepted(self, play: Play[State]) -> None:
        prize = wagers.pay_out(play.state, self.to)
        play.say(f"{play.state.name(self.to)} takes the {prize}.", rule="BRS-065")
        keep_out(play, self.components)


class Resist(wagers.Wagering):
    components: list[str]

    def form(self, state: State) -> Form:
        fields = wagers.wager_fields(state, self.seat, against_edge=state.tale.wagers[0].edge)
        return Form("Refuse the offer", fields, rule="BRS-066", button="Refuse")

    def preview(self, view: Sands, dice: Sequence[Loose] = (), edge: int = 0) -> Preview:
        if edge:
            return Preview("You have your way, and they take all that is wagered.")
        chance = chance_to_prevail(view, Wager(self.seat, [dice[0].size]), view.tale.wagers[0])
        return Preview(f"{exactly(chance)} to have your way. The loser takes both dice.", "Roll for it")

    def resolve(self, play: Play[State], dice: Sequence[Loose] = (), edge: int = 0) -> None:
        state, offer, rule = play.state, play.state.tale.wagers[0], "BRS-067" if edge else "BRS-066"
        refusal = wagers.push(state, self.seat, dice, edge, rule)
        play.say(f"{state.name(self.seat)} refuses, with {wagers.says(refusal)}.", rule=rule)
        meet(play, self.seat)
        winner = self.seat if edge else _prevails(play, offer, refusal)
        loser = offer.by if winner == self.seat else self.seat
        prize = wagers.pay_out(state, loser)
        play.say(f"{state.name(winner)} has their way, and {state.name(loser)} takes {prize}.", rule=rule)
        if winner == offer.by:
            keep_out(play, self.components)


class CallToCome(Call):
    rule = "BRS-068"

    def button(self, table: Sands) -> str:
        return "Make them come"

    def purpose(self, table: Sands) -> str:
        return f"make {table.name(self.on)} stay in the scene"

    def force(self, play: Play[State]) -> None:
        wagers.pay_out(play.state)
        play.say(f"{play.state.name(self.on)} must come, and keeps what they offered.", rule=self.rule)


class CallAway(Call):
    rule = "BRS-068"
    whim = 0.2

    def button(self, table: Sands) -> str:
        return f"Call to keep {table.name(self.on)} out"

    def purpose(self, table: Sands) -> str:
        return f"keep {table.name(self.on)} out of the scene"

    def fields(self, state: State) -> list[Field]:
        theirs = unwelcome(state, self.on)
        return [Picks("components", "Components", theirs, min=1, default=theirs)]

    def force(self, play: Play[State], components: list[Component]) -> None:
        scene_of(play.state).stay += [each.id for each in components]
        keep_out(play, [each.id for each in components])
