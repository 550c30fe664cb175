"""Which Aspects and powers a committed die has, after Stipulations and the powers of both sides."""

from collections.abc import Sequence

from longtable.engine import SeatId
from longtable.games.blood_red_sands.rules.clash.stipulations import SORCERY
from longtable.games.blood_red_sands.state import (
    FUSED,
    REAPER,
    SORCERY_ASPECTS,
    UNLIVING,
    Aspect,
    Boon,
    Component,
    Die,
    Effect,
    Limit,
    Player,
    Sands,
    Slot,
)

_ON_DICE = (Effect.FRENZY, Effect.PACK, Effect.RADIANCE, Effect.MANY_TOTEMS, Effect.INTANGIBLE)


def works(table: Sands, seat: SeatId, aspect: Aspect) -> bool:
    """Whether an Aspect is free of Stipulations, and of the player's own powers and their foes'."""
    return aspect not in _impotent(table, seat)


def _impotent(table: Sands, seat: SeatId) -> list[str]:
    clash = table.mat
    aspects = clash.forbidden(seat, Limit.ASPECT)
    if SORCERY in aspects:
        aspects += SORCERY_ASPECTS
    against = table.players[seat].powers(Effect.BARRED_ASPECT)
    for foe in clash.standing(1 - clash.fighter(seat).side):
        against += table.players[foe.seat].powers(Effect.SILENCE)
    for _, power in against:
        aspects += power.aspects
    return aspects


def empower(table: Sands, seat: SeatId, dice: Sequence[Die]) -> None:
    """Give each die those of its Trait's Aspects that work, each once, and the powers that touch it."""
    player, impotent = table.players[seat], _impotent(table, seat)
    held = [power.effect for boon in player.boons for power in boon.powers]
    effects = [(effect, boon) for effect in _ON_DICE if effect in held for boon, _ in player.powers(effect)]
    is_angry = held and player.powers(Effect.ANGER)
    homes = {slot.id: (component, slot) for component in player.components for slot in component.slots}
    for die in dice:
        component, slot = homes[die.slot]
        is_potent = slot.aspect not in impotent and not (effects and _is_too_great_a_totem(player, slot))
        die.power, die.also, die.effects = slot.aspect if is_potent else None, [], []
        if slot.also and slot.aspect is not UNLIVING:
            die.also = [each for each in slot.also if each is not slot.aspect and each not in impotent]
        for effect, boon in effects:
            if _touches(boon, component, slot):
                die.effects.append(effect)
        if is_angry and component.main:
            die.effects.append(Effect.ANGER)
        if die.is_lent and REAPER not in impotent:
            die.lend()
        else:
            die.is_lent = False


def review_silences(table: Sands) -> None:
    """A silence ends with its Trait or when its holder leaves, and begins when they join (BRS-046)."""
    fighters = table.mat.fighters
    held = [
        power.effect for each in fighters for boon in table.players[each.seat].boons for power in boon.powers
    ]
    if held and Effect.SILENCE in held:
        for fighter in fighters:
            empower(table, fighter.seat, fighter.dice)


def _is_too_great_a_totem(player: Player, slot: Slot) -> bool:
    """A Night Hunter can come by one only by stealing it, and it does nothing for them."""
    limits = player.powers(Effect.MANY_TOTEMS) if slot.aspect is FUSED else []
    return any(slot.size > power.size for _, power in limits)


def _touches(boon: Boon, component: Component, slot: Slot) -> bool:
    return boon.component in ("", component.id) and boon.slot in ("", slot.id)
