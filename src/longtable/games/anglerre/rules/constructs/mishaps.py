"""Harm that comes to a construct outside a battle."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from longtable.engine import Form, Picks, Play, Preview, Prompt, Refused, Text, Values
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.rules.constructs import damage, parts
from longtable.games.anglerre.state import Figure, State
from longtable.kit import count
from longtable.kit.referee import tell

HALTED = "worn out, and must rest"


def take_out(play: Play[State], figure: Figure) -> None:
    figure.out = HALTED if figure.as_craft.build == "party" else "wrecked"
    tell(play, figure, f"is {figure.out}.", rule="LOA-433" if figure.out == HALTED else "LOA-396")


def force(play: Play[State], figure: Figure, consequences: int) -> None:
    """Each goes in the lightest free slot. One too many takes it out."""
    for _ in range(consequences):
        if not (slots := sheet.free_slots(play.state, figure, "Physical")):
            take_out(play, figure)
            return
        damage.inflict(play, figure, slots[0], "Physical")


def _slots(state: State, figure: Figure, track: Track, armoured: bool) -> list[Slot]:
    return [*(parts.skill_slots(figure, track) if armoured else ()), *sheet.free_slots(state, figure, track)]


def _has_room(state: State, figure: Figure, slots: Sequence[Slot]) -> bool:
    return sum(not (each.item or each.stunt) for each in slots) <= max(sheet.room(state, figure), 0)


def lightest(state: State, figure: Figure, stress: int, track: Track, armoured: bool) -> list[Slot] | None:
    """The least that keeps a box free, if anything does."""
    slots, needed = _slots(state, figure, track, armoured), stress - sheet.boxes_left(figure, track) + 1
    enough = [
        list(chosen)
        for number in range(len(slots) + 1)
        for chosen in combinations(slots, number)
        if sum(each.absorbs for each in chosen) >= needed and _has_room(state, figure, chosen)
    ]
    return min(enough, key=lambda chosen: (sum(each.absorbs for each in chosen), len(chosen)), default=None)


def _mark(play: Play[State], figure: Figure, stress: int, track: Track) -> None:
    if stress <= 0:
        return
    figure.stress[track] = min(sheet.marked(figure, track) + stress, sheet.boxes(figure, track))
    left = sheet.boxes_left(figure, track)
    tell(
        play,
        figure,
        f"takes {stress} {parts.TRACK_NAMES[track]} stress, and has {count(left, 'box', 'boxes')} left.",
        rule="LOA-391",
    )
    if not left:
        take_out(play, figure)


class Blow(WhileStanding):
    stress: int
    track: Track
    armoured: bool = True
    """Whether its skills may take consequences for it."""

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        has_a_choice = self.stress > 0 and _slots(state, figure, self.track, self.armoured)
        if has_a_choice and lightest(state, figure, self.stress, self.track, self.armoured) is not None:
            return [BearIt(figure.runner, self.who, self.stress, self.track, self.armoured)]
        return ()

    def run(self, play: Play[State]) -> None:
        _mark(play, play.state.figure(self.who), self.stress, self.track)


class BearIt(Act):
    stress: int
    track: Track
    armoured: bool

    def _usual(self, state: State) -> list[Slot]:
        return lightest(state, state.figure(self.who), self.stress, self.track, self.armoured) or []

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        slots = _slots(state, figure, self.track, self.armoured)
        fields = [
            Picks(
                "slots",
                "Soak it with",
                slots,
                say=lambda slot: f"{slot.id} ({-slot.absorbs})",
                default=self._usual(state),
            ),
            Text("words", "Word the consequence", ["The Worse for Wear"], max=60, folded=True),
        ]
        label = f"{figure.label} takes {self.stress} {parts.TRACK_NAMES[self.track]} stress"
        return Form(label, fields, rule="LOA-396", button="Take it")

    def sample(self, state: State, rng: Random) -> Values:
        return {"slots": self._usual(state)}

    def preview(self, view: State, slots: list[Slot], words: str) -> Preview:
        figure = view.figure(self.who)
        if not _has_room(view, figure, slots):
            raise Refused(
                f"{figure.label} has room for {count(sheet.room(view, figure), 'more consequence')}.",
                rule="LOA-396",
            )
        left = sheet.boxes_left(figure, self.track) - max(
            self.stress - sum(each.absorbs for each in slots), 0
        )
        if left <= 0:
            raise Refused(f"{figure.label} must take enough consequences to keep a box free.", rule="LOA-396")
        return Preview(f"{count(left, 'box', 'boxes')} of {sheet.boxes(figure, self.track)} will be left.")

    def resolve(self, play: Play[State], slots: list[Slot], words: str) -> None:
        self.preview(play.state, slots, words)
        figure = play.state.figure(self.who)
        for n, slot in enumerate(sorted(slots, key=lambda each: -each.absorbs)):
            damage.inflict(play, figure, slot, self.track, words=words * (not n))
        _mark(play, figure, self.stress - sum(each.absorbs for each in slots), self.track)
