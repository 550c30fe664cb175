"""A figure's numbers as they stand, with Deathseer, Influences and any Weakened State counted in."""

from longtable.games.ash_and_flowers.content import FIGURES, Deathseer
from longtable.games.ash_and_flowers.content.shapes import (
    DAZZLED,
    EMPOWERED,
    EXPOSED,
    IMMOBILIZED,
    PARALYZED,
    SAPPED,
    WARDED,
    Magic,
    Move,
    Perseverance,
    Trait,
)
from longtable.games.ash_and_flowers.state import Figure, State


def deathseer(figure: Figure) -> Deathseer:
    """Only a Soul Heal gives a feat, and it halves the first level alone."""
    return FIGURES.soothed if figure.feat and figure.deathseer == 1 else FIGURES.deathseer[figure.deathseer]


def is_weakened(figure: Figure) -> bool:
    return bool(figure.under(None))


def inclination(figure: Figure, magic: Magic | None) -> int:
    if magic is None:
        return 0
    overriding = deathseer(figure).raw if magic is Magic.RAW else deathseer(figure).concocted
    return figure.inclination.get(magic, 0) if overriding is None else overriding


def dazzled(state: State, figure: Figure) -> int:
    """What comes off each of its d20 rolls."""
    return max(figure.under(DAZZLED), deathseer(figure).dazzled * (state.hour < figure.dazzled_until))


def armor(figure: Figure) -> int:
    worn = figure.weakened_state.armor if figure.weakened_state and is_weakened(figure) else figure.armor
    return worn + deathseer(figure).armor + figure.under(WARDED)


def perseverance(figure: Figure, which: Perseverance) -> int:
    marks = deathseer(figure)
    marked = marks.fortitude if which == "fortitude" else marks.reflex if which == "reflex" else 0
    lost = figure.weakened_state.perseverance if figure.weakened_state and is_weakened(figure) else 0
    return figure.perseverance[which] + marked - lost - figure.under(EXPOSED)


def perseverance_against(state: State, figure: Figure, move: Move) -> int:
    number, marks = perseverance(figure, move.against), deathseer(figure)
    if state.rules.sensitivity == "defence":
        number += inclination(figure, move.magic)
    if move.mind and move.against is Perseverance.INSTINCT:
        number += marks.numb if move.damage else marks.numb_to_influences
    return number + marks.elemental * (move.elemental and bool(move.damage))


def casting_bonus(state: State, figure: Figure, move: Move) -> int:
    return figure.magic + inclination(figure, move.magic) * (state.rules.sensitivity == "casting")


def trait_bonus(figure: Figure, trait: Trait) -> int:
    if trait is Trait.CHARISMA:
        return figure.charisma + deathseer(figure).charisma
    if trait is Trait.MAGIC:
        return figure.magic
    return perseverance(figure, Perseverance(trait)) - FIGURES.average_perseverance


def damage_dealt(figure: Figure, rolled: int) -> int:
    """A foe has only one move to lose, so being Sapped halves its damage instead."""
    total = rolled + figure.under(EMPOWERED)
    return total // 2 if not figure.is_hero and figure.under(SAPPED) else total


def damage_shifts(state: State, figure: Figure, move: Move) -> dict[str, int]:
    """What adds to or comes off the damage that a figure takes, by its name."""
    shifts = {}
    for weakness in figure.weaknesses[: figure.uncovered]:
        if weakness.to == (move.magic or "physical") or (weakness.to == "elemental" and move.elemental):
            shifts[weakness.name] = weakness.extra
    if move.magic is None:
        shifts["Armor"] = -armor(figure)
    elif state.rules.sensitivity == "damage":
        shifts[f"{move.magic.title()} magic"] = -inclination(figure, move.magic)
    return {name: shift for name, shift in shifts.items() if shift}


def shifted(dealt: int, shifts: dict[str, int]) -> int:
    return max(0, dealt + sum(shifts.values()))


def damage_taken(state: State, figure: Figure, move: Move, dealt: int) -> int:
    return shifted(dealt, damage_shifts(state, figure, move))


def healing_taken(figure: Figure, rolled: int) -> int:
    return max(0, rolled + deathseer(figure).healing)


def actions(figure: Figure) -> int:
    return 0 if figure.under(PARALYZED) else FIGURES.actions - bool(figure.under(SAPPED))


def can_move(figure: Figure) -> bool:
    return not (figure.spells and figure.under(IMMOBILIZED))


def feat_is_ready(state: State, figure: Figure) -> bool:
    return figure.feat is not None and figure.is_alive and state.hour >= figure.feat_ready_at
