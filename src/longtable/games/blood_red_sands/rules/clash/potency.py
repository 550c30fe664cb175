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

_ANGER, _BARRED_ASPECT, _SILENCE = Effect.ANGER, Effect.BARRED_ASPECT, Effect.SILENCE
_ON_DICE = (Effect.FRENZY, Effect.PACK, Effect.RADIANCE, Effect.MANY_TOTEMS, Effect.INTANGIBLE, _ANGER)


def works(table: Sands, seat: SeatId, aspect: Aspect) -> bool:
    """Whether an Aspect is free of Stipulations, and of the player's own powers and their foes'."""
    return aspect not in _impotent(table, seat)


def _impotent(table: Sands, seat: SeatId) -> list[str]:
    clash = table.mat
    aspects = clash.forbidden(seat, Limit.ASPECT) if clash.stipulations else []
    if SORCERY in aspects:
        aspects += SORCERY_ASPECTS
    against = table.players[seat].powers(_BARRED_ASPECT)
    for foe in clash.foes(seat):
        against += table.players[foe].powers(_SILENCE)
    for _, power in against:
        aspects += power.aspects
    return aspects


def empower(table: Sands, seat: SeatId, dice: Sequence[tuple[Die, Slot]]) -> None:
    """Give each die those of its Trait's Aspects that work, each once, and the powers that touch it."""
    player, impotent = table.players[seat], _impotent(table, seat)
    powers = _powers_on_dice(player) if player.boons else ()
    for die, slot in dice:
        is_potent = slot.aspect not in impotent and not (powers and _is_too_great_a_totem(player, slot))
        die.power = slot.aspect if is_potent else None
        if slot.also or die.also:
            also = [] if slot.aspect is UNLIVING else slot.also
            die.also = [each for each in also if each is not slot.aspect and each not in impotent]
        if powers or die.effects:
            die.effects = _effects_on(player, slot, powers)
        if die.is_lent and REAPER in impotent:
            die.is_lent = False
        elif die.is_lent:
            die.lend()


def _powers_on_dice(player: Player) -> list[tuple[Effect, Boon]]:
    held = [power.effect for boon in player.boons for power in boon.powers]
    return [(effect, boon) for effect in _ON_DICE if effect in held for boon, _ in player.powers(effect)]


def _effects_on(player: Player, slot: Slot, powers: Sequence[tuple[Effect, Boon]]) -> list[Effect]:
    """Anger is on every die of the Main Component, whichever Trait has it."""
    found = player.holder_of(slot.id)
    assert found is not None
    component = found[0]
    effects = [effect for effect, boon in powers if effect is not _ANGER and _touches(boon, component, slot)]
    is_angry = component.main and any(effect is _ANGER for effect, _ in powers)
    return [*effects, _ANGER] if is_angry else effects


def review_silences(table: Sands) -> None:
    """A silence ends with its Trait or when its holder leaves, and begins when they join (BRS-046)."""
    if _has_had_a_silence(table):
        for fighter in table.mat.fighters:
            slots = {slot.id: slot for each in table.players[fighter.seat].components for slot in each.slots}
            empower(table, fighter.seat, [(die, slots[die.slot]) for die in fighter.dice])


def _has_had_a_silence(table: Sands) -> bool:
    for fighter in table.mat.fighters:
        for boon in table.players[fighter.seat].boons:
            for power in boon.powers:
                if power.effect is _SILENCE:
                    return True
    return False


def _is_too_great_a_totem(player: Player, slot: Slot) -> bool:
    """A Night Hunter can come by one only by stealing it, and it does nothing for them."""
    limits = player.powers(Effect.MANY_TOTEMS) if slot.aspect is FUSED else []
    return any(slot.size > power.size for _, power in limits)


def _touches(boon: Boon, component: Component, slot: Slot) -> bool:
    return boon.component in ("", component.id) and boon.slot in ("", slot.id)
