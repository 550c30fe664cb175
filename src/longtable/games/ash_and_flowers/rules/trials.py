"""Tests outside a fight: a d20 and a trait against a difficulty."""

from fractions import Fraction

from longtable.engine import Form, Number, Pick, Play, Preview, Prompt, SeatId, Text
from longtable.games.ash_and_flowers import odds
from longtable.games.ash_and_flowers.content.shapes import Trait
from longtable.games.ash_and_flowers.rules import numbers
from longtable.games.ash_and_flowers.rules.acts import d20
from longtable.games.ash_and_flowers.state import Figure, State
from longtable.kit import exactly
from longtable.kit.referee import REFEREE, pick_figure, tell

USUAL_DIFFICULTY = 12


def chance(state: State, hero: Figure, trait: Trait, difficulty: int) -> Fraction:
    return odds.d20(state, hero, numbers.trait_bonus(hero, trait), difficulty)


def take_test(play: Play[State], hero: Figure, trait: Trait, difficulty: int, aim: str = "") -> bool:
    passes, total = d20(play, hero, trait.title(), numbers.trait_bonus(hero, trait), difficulty)
    does = f"tests {trait.title()}{f' to {aim}' * bool(aim)}: {total} against {difficulty}"
    tell(play, hero, f"{does}, and {'succeeds' if passes else 'fails'}.", rule="ASH-H06")
    return passes


def testers(state: State, seat: SeatId) -> list[Figure]:
    return [hero for hero in state.living if seat in (REFEREE, hero.runner)]


class Try(Prompt[State]):
    whim = 0.1

    def form(self, state: State) -> Form:
        heroes = testers(state, self.seat)
        fields = [
            pick_figure("hero", "Who", heroes, default=heroes[0]),
            Pick("trait", "Trait", list(Trait), say=str.title, default=Trait.CHARISMA),
            Number("difficulty", "Difficulty", 1, 40, default=USUAL_DIFFICULTY),
            Text("aim", "To do what", ["win them over", "keep hold"], max=80, folded=True),
        ]
        return Form("Make a test", fields, rule="ASH-H06", button="Roll")

    def preview(self, view: State, hero: Figure, trait: Trait, difficulty: int, aim: str) -> Preview:
        return Preview(f"{hero.label} has a chance of {exactly(chance(view, hero, trait, difficulty))}.")

    def resolve(self, play: Play[State], hero: Figure, trait: Trait, difficulty: int, aim: str) -> None:
        take_test(play, hero, trait, difficulty, aim)
