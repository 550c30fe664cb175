"""Dealing dice out of a Horde: to suggested Components (BRS-H02), and to those of a returning hero."""

from collections.abc import Sequence

from longtable.engine import Refused
from longtable.games.blood_red_sands.rules.components.building import slot_dice, standard_rows
from longtable.games.blood_red_sands.rules.components.sorcery import DieRow, Tariff, price
from longtable.games.blood_red_sands.state import Aspect, Component, Player, Sketch, Slot, SlotState, State


def nearest(horde: Sequence[int], size: int) -> int | None:
    """That size or else the next smaller, and failing both the smallest there is."""
    if size in horde:
        return size
    return max((each for each in horde if each < size), default=min(horde, default=None))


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
        {"size": size, "trait": trait, "aspect": aspect}
        for size, (trait, aspect) in zip(dice, traits, strict=False)
    ]
    rows += standard_rows(player, dice[len(rows) :])
    try:
        price(player.horde, player.edge, rows, Tariff(state, player.seat, component), component.id)
    except Refused:
        rows = [{**row, "aspect": Aspect.FORCE} if row["aspect"].is_sorcery else row for row in rows]
    slot_dice(state, player, rows, component, in_play=False)


def allot(player: Player) -> tuple[list[int], int]:
    """Fill a returning hero's slots, their own before the Features'. Returns the dice and Edge paid."""
    paid, edge = list[int](), player.edge
    for components in (player.components[:1], player.components[1:]):
        slots = [slot for component in components for slot in component.slots]
        slots.sort(key=lambda slot: (not slot.legendary, -slot.size))
        short = [slot for slot in slots if not _take(player.horde, slot.size)]
        for slot in short:
            _stand_in(player.horde, slot)
        for slot in slots:
            if slot.aspect.is_sorcery and slot.paid != "free":
                paid += _pay(player, slot)
    return paid, edge - player.edge


def _take(horde: list[int], size: int) -> bool:
    if is_there := size in horde:
        horde.remove(size)
    return is_there


def _stand_in(horde: list[int], slot: Slot) -> None:
    """The next smaller die takes the slot (BRS-G33). With none, it waits for a die to be won."""
    if smaller := max((size for size in horde if size < slot.size), default=None):
        horde.remove(smaller)
        slot.true_size, slot.size = slot.true_size or slot.size, smaller
    else:
        slot.state = SlotState.REOPENED


def _pay(player: Player, slot: Slot) -> list[int]:
    """A die of like size or else a larger one (BRS-G06).

    Failing that, Edge pays if it did at first, and otherwise the Trait's own die does and takes a stand-in.
    A Trait that has no die cannot pay, and is out for this Ordeal.
    """
    if slot.state is not SlotState.FILLED:
        slot.state = SlotState.CROSSED
        return []
    if spare := min((size for size in player.horde if size >= slot.size), default=None):
        player.horde.remove(spare)
        return [spare]
    if slot.paid == "edge" and player.edge:
        player.edge -= 1
        return []
    own = slot.size
    _stand_in(player.horde, slot)
    return [own]
