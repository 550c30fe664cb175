"""Dealing suggested Components out of a Horde, for their player to keep or rebuild (BRS-H02)."""

from collections.abc import Sequence

from longtable.engine import Refused
from longtable.games.blood_red_sands.rules.components import slot_dice, standard_rows
from longtable.games.blood_red_sands.rules.sorcery import DieRow, Tariff, price
from longtable.games.blood_red_sands.state import Aspect, Component, Player, Sketch, State


def nearest(horde: Sequence[int], size: int) -> int | None:
    """That size or else the next smaller, and failing both the smallest there is."""
    return max((each for each in horde if each <= size), default=min(horde, default=None))


def deal(
    state: State, player: Player, component: Component, sketch: Sketch | None, wanted: Sequence[int]
) -> None:
    """Sorcery that cannot be had is dealt as Force, and missing Traits are made up."""
    horde, dice = list(player.horde), []
    for size in wanted:
        if found := nearest(horde, size):
            horde.remove(found)
            dice.append(found)
    traits = sketch.traits.items() if sketch else ()
    rows: list[DieRow] = [
        {"size": s, "trait": t, "aspect": a} for s, (t, a) in zip(dice, traits, strict=False)
    ]
    rows += standard_rows(player, dice[len(rows) :])
    try:
        price(player.horde, player.edge, rows, Tariff(state, player.seat, component), component.id)
    except Refused:
        rows = [{**row, "aspect": Aspect.FORCE} if row["aspect"].is_sorcery else row for row in rows]
    slot_dice(state, player, rows, component, in_play=False)
