"""Powers that answer damage at the end of an Exchange, and giving a Faction's own rule to a Component."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Form, Pick, Play, Prompt, SeatId, Step
from longtable.games.blood_red_sands.rules.rolling import roll_available
from longtable.games.blood_red_sands.state import (
    Aspect,
    Boon,
    Component,
    Damage,
    Die,
    Effect,
    Sands,
    Slot,
    State,
)


class Rescues(Step[State]):
    """The Unliving get up again, and a Blood Stone buys back a die. The VP for them stands (BRS-120)."""

    def run(self, play: Play[State]) -> None:
        state = play.state
        for hand in state.exchange.hands:
            dying = [die for die in state.mat.fighter(hand.seat).dice if die.damage is Damage.DEVASTATED]
            for die in sorted(dying, key=lambda die: -die.size):
                if die.id not in state.exchange.reaped and (rule := _rescue(play, hand.seat, die)):
                    die.damage = Damage.NONE
                    face = roll_available(play, hand.seat, [die], "a die that is saved")
                    play.say(f"{die} is Available again, showing {face}.", rule=rule)


def _rescue(play: Play[State], seat: SeatId, die: Die) -> str | None:
    """Pay for saving a die, if any power can. Returns its rule."""
    player, fighter = play.state.players[seat], play.state.mat.fighter(seat)
    found = player.holder_of(die.slot)
    if found and die.power is Aspect.UNLIVING and _shrink(play, seat, found[1]):
        return "BRS-205"
    for boon, _ in player.powers(Effect.BLOOD_STONE):
        stone = player.holder_of(boon.slot)
        is_lost = any(each.slot == boon.slot and each.damage is Damage.DEVASTATED for each in fighter.dice)
        if stone and not is_lost and _shrink(play, seat, stone[1]):
            return boon.rule
    return None


def _shrink(play: Play[State], seat: SeatId, slot: Slot) -> bool:
    """Discard a slot's die for the next smaller in the Bone Yard, if there is one."""
    state = play.state
    smaller = max((size for size in state.bone_yard if size < slot.size), default=None)
    if smaller is None:
        return False
    rule = "BRS-205" if slot.aspect is Aspect.UNLIVING else "BRS-196"
    play.say(f"{state.name(seat)} discards the die of {slot}, and a d{smaller} takes its place.", rule=rule)
    state.bone_yard.remove(smaller)
    state.bone_yard.append(slot.size)
    state.players[seat].discarded += 1
    slot.size = smaller
    for die in state.mat.fighter(seat).dice:
        if die.slot == slot.id:
            die.size, die.face = smaller, min(die.face, smaller)
    return True


class Designate(Prompt[State]):
    """Make a Component a pack of Bestials, a Huntsman band or Unliving, by the Faction's optional rule."""

    nests = False
    whim = 0.3

    def boon(self, table: Sands) -> Boon | None:
        player = table.players[self.seat]
        return next((b for b in player.boons if b.price is not None and b.price <= len(player.horde)), None)

    def components(self, table: Sands) -> Sequence[Component]:
        player, boon = table.players[self.seat], self.boon(table)
        done = [each.component for each in player.boons if boon and each.name == boon.name]
        return [each for each in player.living if boon and each.id not in done]

    def form(self, state: State) -> Form:
        boon, components = self.boon(state), self.components(state)
        assert boon is not None
        fields = [Pick("component", "Component", components, default=components[-1])]
        if boon.price:
            horde = sorted(set(state.players[self.seat].horde))
            fields.append(Pick("die", "Discard", horde, say="d{}".format, default=horde[0]))
        label = f"Use your Faction's rule: {boon}"
        return Form(
            label, fields, rule=boon.rule, button=f"{boon}…", help=boon.says, rare=not state.preparing
        )

    def resolve(self, play: Play[State], component: Component, die: int | None = None) -> None:
        state, player, boon = play.state, play.state.players[self.seat], self.boon(play.state)
        assert boon is not None
        if die:
            player.horde.remove(die)
            state.bone_yard.append(die)
            player.discarded += self.seat not in state.preparing
        player.boons.append(
            structs.replace(boon, component=component.id, price=None, powers=list(boon.powers))
        )
        if any(power.effect is Effect.UNLIVING for power in boon.powers):
            for slot in component.slots:
                slot.aspect, slot.also = Aspect.UNLIVING, []
        paid = f" discards a d{die}, and" if die else ""
        play.say(f"{player}{paid} gives {component} the power of the {boon}.", rule=boon.rule)
