"""The powers that act as a Chapter opens, and as one closes on a Clash."""

from longtable.engine import Play
from longtable.games.blood_red_sands.rules.components import piles
from longtable.games.blood_red_sands.rules.components.sorcery import sizes
from longtable.games.blood_red_sands.state import Boon, Clash, Effect, Player, SlotState, State


def as_chapter_opens(play: Play[State]) -> None:
    for player in [each for each in play.state.players if each.boons]:
        for boon, power in player.powers(Effect.INCOME):
            if dice := piles.draw(play.state, player.seat, power.amount):
                play.say(f"{boon} brings {player} {sizes(dice)} from the Bone Yard.", rule=boon.rule)
        for boon, power in player.powers(Effect.REGROWTH):
            for _ in range(power.amount):
                _regrow(play, player, boon)


def _regrow(play: Play[State], player: Player, boon: Boon) -> None:
    """The largest Trait that has a die of its size in the Horde. Failing any, the smallest die stands in."""
    crossed = [slot for slot in player.main.slots if slot.state is SlotState.CROSSED]
    if not (crossed and player.horde) or player.main.is_destroyed:
        return
    slot = max(crossed, key=lambda slot: (slot.size in player.horde, slot.size))
    if slot.size not in player.horde:
        slot.true_size, slot.size = slot.true_size or slot.size, min(player.horde)
    player.horde.remove(slot.size)
    slot.state = SlotState.FILLED
    play.say(f"{player.main} grows {slot} anew.", rule=boon.rule)


def after_clash(play: Play[State], clash: Clash) -> None:
    state, hero = play.state, play.state.hero
    for fighter in clash.fighters:
        player = state.players[fighter.seat]
        for boon, power in player.powers(Effect.TITHE):
            if dice := piles.discard(state, player.seat, power.amount):
                play.say(f"{boon} takes its due from {player}: {sizes(dice)}.", rule=boon.rule)
        if clash.side_of(hero.seat) == 1 - fighter.side:
            for boon, power in player.powers(Effect.DREAD):
                hero.doom += power.amount
                play.say(f"For facing {boon}, {hero.main} gains {power.amount} Doom.", rule=boon.rule)
