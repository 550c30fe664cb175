"""Calling on a Weakness or an Oath to force a decision. Each use stands beside the rule it interrupts."""

from collections.abc import Sequence
from typing import Any, ClassVar

from longtable.engine import Field, Form, Pick, Play, Prompt, Refused, SeatId, Text, Window
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.state import Aspect, Component, Limit, Sands, State, Weakness
from longtable.kit import listed

WEAKNESSES = "Weaknesses"
"""What a Stipulation names to forbid calling on them."""


def callable_weaknesses(table: Sands, caller: SeatId, on: SeatId) -> list[Weakness]:
    """The Weaknesses and Oaths of one player that another is placed to call, as far as everyone can tell."""
    found = []
    for component in table.players[on].components if caller != on else ():
        for weakness in component.weaknesses:
            if weakness.holder in (None, caller) and _is_within_reach(table, caller, component, weakness):
                found.append(weakness)
    return found


def can_call(table: Sands, caller: SeatId, on: SeatId) -> bool:
    return bool(callable_weaknesses(table, caller, on))


def callable_players(table: Sands, caller: SeatId) -> list[SeatId]:
    return [on for on in table.left_of(caller) if callable_weaknesses(table, caller, on)]


def _has_weaknesses(table: Sands, seat: SeatId) -> bool:
    for component in table.players[seat].components:
        if component.weaknesses:
            return True
    return False


def _is_within_reach(table: Sands, caller: SeatId, component: Component, weakness: Weakness) -> bool:
    clash = table.clash
    if weakness.kind == "oath":
        return True
    if (
        clash
        and clash.stipulations
        and clash.stage != "bidding"
        and clash.forbids(caller, Limit.ASPECT, WEAKNESSES)
    ):
        return False
    if weakness.kind == "defeat":
        if clash is None or clash.side_of(caller) in (None, clash.side_of(component.owner)):
            return False
        return not clash.fighter(caller).has_yielded
    if not (table.is_here(component) and table.is_in_scene(caller)):
        return False
    return _smells_blood(table, caller, weakness, table.players[caller].alignment or weakness.callers)


def _smells_blood(table: Sands, caller: SeatId, weakness: Weakness, alignment: str | None) -> bool:
    """An heir's Weakness is only for Factions of one Alignment, and perhaps for the Blessed (BRS-188)."""
    if weakness.kind != "blood":
        return True
    is_blessed = any(slot.aspect is Aspect.BLESSED for each in table.in_scene(caller) for slot in each.dice)
    return (table.is_a("ordeal") and alignment == weakness.callers) or (weakness.blessed_too and is_blessed)


def may_call(table: Sands, caller: SeatId, weakness: Weakness) -> bool:
    """What only the caller can tell, as it may hang on a secret Alignment."""
    agenda = table.agenda(caller)
    return _smells_blood(table, caller, weakness, agenda.alignment if agenda else None)


class Call(Prompt[State]):
    """Spend a Weakness or Oath of the player it is called `on`."""

    on: SeatId

    rule: ClassVar[str] = "BRS-084"

    def button(self, table: Sands) -> str:
        raise NotImplementedError

    def purpose(self, table: Sands) -> str:
        """What the call is for, after the word "to"."""
        raise NotImplementedError

    def fields(self, state: State) -> list[Field]:
        return []

    def check(self, table: Sands, *args: Any, **answer: Any) -> None:
        """Refuse an answer before the Weakness is spent."""

    def force(self, play: Play[State], *args: Any, **answer: Any) -> None:
        raise NotImplementedError

    def form(self, state: State) -> Form:
        weaknesses = callable_weaknesses(state, self.seat, self.on)
        weaknesses.sort(key=lambda each: not may_call(state, self.seat, each))
        to_justify = [weakness for weakness in weaknesses if weakness.kind != "defeat"]
        reasons = SUGGEST.oath_calls if weaknesses[0].kind == "oath" else SUGGEST.calls
        fields = [
            *self.fields(state),
            Pick("weakness", "Call on", weaknesses, say=lambda each: each.text, default=weaknesses[0]),
            Text("reason", "How it applies", reasons, required=True, when=("weakness", to_justify)),
        ]
        return Form(
            f"Call on a Weakness or Oath to {self.purpose(state)}",
            fields,
            rule=self.rule,
            button=self.button(state),
            help="It works once, and is then crossed off. They may Challenge your reason.",
            rare=True,
        )

    def resolve(self, play: Play[State], weakness: Weakness, reason: str | None, **answer: Any) -> None:
        state = play.state
        if not may_call(state, self.seat, weakness):
            blessed = " or a Blessed character" * weakness.blessed_too
            raise Refused(
                f"Only the {weakness.callers} Faction{blessed} may call on {weakness}.", rule="BRS-188"
            )
        self.check(state, **answer)
        if weakness.kind == "blood":
            play.reveal()
        for component in state.players[self.on].components:
            if weakness in component.weaknesses:
                component.weaknesses.remove(weakness)
        if play.is_heard:
            rule = {"oath": "BRS-082", "defeat": "BRS-103"}.get(weakness.kind, "BRS-081")
            play.say(f"{state.name(self.seat)} calls on {weakness} against {state.name(self.on)}.", rule=rule)
            play.quote(self.seat, reason or "", rule=rule)
        self.force(play, **answer)


class CallWindow(Window[State]):
    """The moment between a player declaring something and doing it, in which others may call."""

    on: SeatId

    rule = "BRS-084"
    topic = "calls"
    go_on = "Let it stand"

    def declared(self, table: Sands) -> str:
        """What the player is about to do, after their name."""
        raise NotImplementedError

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        raise NotImplementedError

    def is_worth_stopping(self, table: Sands, caller: SeatId) -> bool:
        return True

    def question(self, state: State, seat: SeatId) -> str:
        weakness = callable_weaknesses(state, seat, self.on)[0]
        return f"{state.name(self.on)} {self.declared(state)}. Call on {weakness}?"

    def advice(self, state: State, seat: SeatId) -> str:
        purposes = listed((call.purpose(state) for call in self.calls(state, seat)), "or")
        return f"You can spend it to {purposes}. It works only once, so you may prefer to save it."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        calls: list[Call] = []
        if _has_weaknesses(state, self.on):
            for seat in state.left_of(self.on):
                if seat not in self.passed and callable_weaknesses(state, seat, self.on):
                    calls += self.calls(state, seat)
        return calls

    def matters(self, state: State, seat: SeatId) -> bool:
        is_foe = state.mat.side_of(seat) not in (None, state.mat.side_of(self.on))
        return is_foe and self.is_worth_stopping(state, seat)

    def is_owed_an_oath(self, table: Sands, seat: SeatId) -> bool:
        return any(each.kind == "oath" for each in callable_weaknesses(table, seat, self.on))


class ImproviseCall(Call):
    """A use that the book does not list. The table carries it out, or Challenges it."""

    nests = False
    whim = 0

    def button(self, table: Sands) -> str:
        return f"Improvise a call on {table.name(self.on)}"

    def purpose(self, table: Sands) -> str:
        return f"demand something else of {table.name(self.on)}"

    def fields(self, state: State) -> list[Field]:
        note = "Longtable records this and does not enforce it. The usual calls are offered as they come up."
        return [Text("demand", "What they must do", SUGGEST.demands, required=True, help=note)]

    def force(self, play: Play[State], demand: str) -> None:
        play.say(f"{play.state.name(self.on)} must do this, or Challenge it: “{demand}”", rule="BRS-084")
