"""Which Aspects and powers a committed die has, after Stipulations and the powers of both sides."""

from longtable.engine import SeatId
from longtable.games.blood_red_sands.rules.stipulations import SORCERY
from longtable.games.blood_red_sands.state import Aspect, Component, Die, Effect, Limit, Player, Sands, Slot

_ON_DICE = (Effect.FRENZY, Effect.PACK, Effect.RADIANCE, Effect.MANY_TOTEMS, Effect.INTANGIBLE)


def works(table: Sands, seat: SeatId, aspect: Aspect) -> bool:
    """Whether an Aspect is free of Stipulations, and of the player's own powers and their foes'."""
    clash = table.mat
    against = table.players[seat].powers(Effect.BARRED_ASPECT)
    for foe in clash.standing(1 - clash.fighter(seat).side):
        against += table.players[foe.seat].powers(Effect.SILENCE)
    names = [aspect, SORCERY] if aspect.is_sorcery else [aspect]
    is_stipulated = any(clash.forbids(seat, Limit.ASPECT, name) for name in names)
    return not is_stipulated and all(aspect not in power.aspects for _, power in against)


def empower(table: Sands, seat: SeatId, die: Die) -> None:
    """Give a die those of its Trait's Aspects that work, each once, and the powers that touch it."""
    player = table.players[seat]
    found = player.holder_of(die.slot)
    assert found is not None
    component, slot = found
    is_potent = works(table, seat, slot.aspect) and not _is_too_great_a_totem(player, slot)
    die.power = slot.aspect if is_potent else None
    further = [] if slot.aspect is Aspect.UNLIVING else slot.also
    die.also = [aspect for aspect in further if aspect is not slot.aspect and works(table, seat, aspect)]
    die.effects = _effects_on(player, component, slot)
    if die.is_lent and works(table, seat, Aspect.REAPER):
        die.lend()
    else:
        die.is_lent = False


def review_silences(table: Sands) -> None:
    """A silence ends with its Trait or when its holder leaves, and begins when they join (BRS-046)."""
    fighters = table.mat.fighters
    boons = [boon for fighter in fighters for boon in table.players[fighter.seat].boons]
    if any(power.effect is Effect.SILENCE for boon in boons for power in boon.powers):
        for fighter in fighters:
            for die in fighter.dice:
                empower(table, fighter.seat, die)


def _is_too_great_a_totem(player: Player, slot: Slot) -> bool:
    """A Night Hunter can come by one only by stealing it, and it does nothing for them."""
    limits = [power.size for _, power in player.powers(Effect.MANY_TOTEMS)]
    return slot.aspect is Aspect.FUSED and any(slot.size > limit for limit in limits)


def _effects_on(player: Player, component: Component, slot: Slot) -> list[Effect]:
    effects = [
        effect
        for effect in _ON_DICE
        for boon, _ in player.powers(effect)
        if boon.component in ("", component.id) and boon.slot in ("", slot.id)
    ]
    if component.main and player.powers(Effect.ANGER):
        effects.append(Effect.ANGER)
    return effects
