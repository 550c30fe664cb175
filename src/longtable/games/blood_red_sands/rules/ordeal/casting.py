"""Keeping a Component out of a scene: its owner dodges a summons, or the Chronicler sends it away."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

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
from longtable.games.blood_red_sands.rules.ordeal import wagers
from longtable.games.blood_red_sands.state import Component, Effect, Loose, Place, Sands, Scene, State
from longtable.kit import listed, percent


def scene_of(table: Sands) -> Scene:
    assert table.tale.scene is not None
    return table.tale.scene


def free_to_go(table: Sands, seat: SeatId) -> list[Component]:
    """Those in the scene that could leave it, and whose presence has not been settled."""
    return [
        c
        for c in table.in_scene(seat)
        if c.can_leave and c.id not in scene_of(table).stay and refuges(table, c)
    ]


def refuges(table: Sands, component: Component) -> list[Place]:
    return [
        place for place in table.tale.places if place.name != table.place and component.can_be_at(place.name)
    ]


def unwelcome(table: Sands, seat: SeatId) -> list[Component]:
    """Those of one player that the Chronicler could keep out, until the first Pain of the scene."""
    is_too_late = scene_of(table).has_begun or table.players[seat].powers(Effect.TUNNELS)
    return [] if is_too_late else free_to_go(table, seat)


def keep_out(play: Play[State], ids: Sequence[str]) -> None:
    """Those who travelled here never set out. The owner of any that were here already says where they go."""
    state, scene = play.state, scene_of(play.state)
    for component in [each for each in state.living if each.id in ids]:
        if component.id in scene.came_from:
            state.move(component, scene.came_from[component.id])
            play.say(f"{component} stays at {component.place}.", rule="BRS-065")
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
        return Form(
            f"Where does {state.component(self.component)} go?", [choice], rule="BRS-065", button="Go there"
        )

    def resolve(self, play: Play[State], choice: Place) -> None:
        if component := play.state.component(self.component):
            play.state.move(component, choice.name)
            play.say(f"{component} leaves for {choice}.", rule="BRS-065")


class Summons(Window[State]):
    seat: SeatId

    rule = "BRS-064"
    topic = "summons"
    go_on = "Come"

    def question(self, state: State, seat: SeatId) -> str:
        return (
            f"{state.name(state.chronicler)} summons {listed(Dodge(seat).components(state))} to {state.place}"
        )

    def advice(self, state: State, seat: SeatId) -> str:
        return "To stay away you must offer the Chronicler a Horde die or Edge."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        dodge = Dodge(self.seat)
        return [dodge] if dodge.components(state) and wagers.can_wager(state, self.seat) else ()


class OfferToKeepOut(Prompt[State]):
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

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return wagers.sample(rng, self.form(state).fields)

    def preview(
        self, view: Sands, components: list[Component], dice: Sequence[Loose] = (), edge: int = 0
    ) -> Preview:
        theirs = view.players[self.other(view, components)].horde
        risk = (
            f" If they refuse with a d{max(theirs)}, you win {percent(odds.roll_off(dice[0].size, max(theirs)))}."
            if theirs and not edge
            else ""
        )
        return Preview(
            f"You offer {f'{edge} Edge' if edge else f'a d{dice[0].size}'} to keep {listed(components)} out.{risk}",
            "Offer it",
        )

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
        line = f"{state.name(self.seat)} offers {wagers.says(wager)} to keep {listed(components)} out of it."
        play.say(line, rule="BRS-067" if edge else "BRS-065")
        play.then(Bribe(self.seat, self.other(state, components), ids))


class Dodge(OfferToKeepOut):
    label, button = "Offer a die to stay away", "Stay away"

    def components(self, table: Sands) -> list[Component]:
        return [each for each in free_to_go(table, self.seat) if each.id in scene_of(table).came_from]

    def resolve(
        self, play: Play[State], components: list[Component], dice: Sequence[Loose] = (), edge: int = 0
    ) -> None:
        super().resolve(play, components, dice, edge)
        play.cancel(Summons)


class SendAway(OfferToKeepOut):
    label, button = "Offer a die to keep someone out of the scene", "Send someone away"

    def components(self, table: Sands) -> list[Component]:
        return [each for seat in table.left_of(self.seat) for each in unwelcome(table, seat)]


class Bribe(Offer[State]):
    components: list[str]

    rule = "BRS-065"
    yes = "Take it, and agree"

    def question(self, state: State) -> str:
        names = listed(each for each in state.living if each.id in self.components)
        return f"{state.name(self.by)} offers you {wagers.says(state.tale.wagers[0])} to keep {names} out of the scene"

    def terms(self, state: State) -> str:
        if state.tale.wagers[0].edge:
            return "Only more Edge can refuse it."
        return "To refuse, stake a Horde die. The higher roll has its way, and the lower takes both dice."

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        ways: list[Prompt[State]] = []
        if wagers.can_wager(state, self.to, state.tale.wagers[0].edge):
            ways.append(Resist(self.to, self.components))
        if self.to == state.chronicler and callable_weaknesses(state, self.to, self.by):
            ways.append(CallToCome(self.to, self.by))
        return [Accept(self.to, self), *ways] if ways else ()

    def run(self, play: Play[State]) -> None:
        self.accepted(play)

    def accepted(self, play: Play[State]) -> None:
        play.say(
            f"{play.state.name(self.to)} takes the {wagers.pay_out(play.state, self.to)}.", rule="BRS-065"
        )
        keep_out(play, self.components)


class Resist(Prompt[State]):
    components: list[str]

    def form(self, state: State) -> Form:
        fields = wagers.wager_fields(state, self.seat, against_edge=state.tale.wagers[0].edge)
        return Form("Refuse the offer", fields, rule="BRS-066", button="Refuse")

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return wagers.sample(rng, self.form(state).fields)

    def preview(self, view: Sands, dice: Sequence[Loose] = (), edge: int = 0) -> Preview:
        if edge:
            return Preview("You have your way, and they take all that is wagered.")
        offer = view.tale.wagers[0]
        if wagers.wins_ties(view, self.seat, offer.by):
            chance = odds.contest([dice[0].size], offer.dice, wins_ties=True)
        elif wagers.wins_ties(view, offer.by, self.seat):
            chance = odds.contest([dice[0].size], offer.dice)
        else:
            chance = odds.roll_off(dice[0].size, offer.dice[0])
        return Preview(f"{percent(chance)} to have your way. The loser takes both dice.", "Roll for it")

    def resolve(self, play: Play[State], dice: Sequence[Loose] = (), edge: int = 0) -> None:
        state = play.state
        refusal = wagers.push(state, self.seat, dice, edge, "BRS-066")
        offerer, rule = state.tale.wagers[0].by, "BRS-067" if edge else "BRS-066"
        play.say(f"{state.name(self.seat)} refuses, with {wagers.says(refusal)}.", rule=rule)
        theirs, mine = 0, int(bool(edge))
        while theirs == mine:
            theirs, mine = wagers.throw(play, state.tale.wagers, "who is in the scene", rule)
            theirs, mine = (
                2 * theirs + wagers.wins_ties(state, offerer, self.seat),
                2 * mine + wagers.wins_ties(state, self.seat, offerer),
            )
        winner, loser = (self.seat, offerer) if mine > theirs else (offerer, self.seat)
        play.say(
            f"{state.name(winner)} has their way, and {state.name(loser)} takes {wagers.pay_out(state, loser)}.",
            rule=rule,
        )
        if winner == offerer:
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
