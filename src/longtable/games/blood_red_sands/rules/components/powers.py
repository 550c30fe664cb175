"""Giving a Faction's own rule to one of its Components."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Form, Pick, Play, Prompt
from longtable.games.blood_red_sands.rules.narration import in_passing
from longtable.games.blood_red_sands.state import Aspect, Boon, Component, Effect, Sands, State


class Designate(Prompt[State]):
    """Make a Component a pack of Bestials, a Huntsman band or Unliving, by the Faction's optional rule."""

    nests = False
    whim = 0.3

    def boon(self, table: Sands) -> Boon | None:
        """The Faction's rule, if the player can pay for it."""
        player = table.players[self.seat]
        for boon in player.boons:
            if boon.price is not None and boon.price <= len(player.horde):
                return boon
        return None

    def components(self, table: Sands) -> Sequence[Component]:
        """Those that lack the power, even as an Extra, and whose dice are not on the mat."""
        player, boon, agenda = table.players[self.seat], self.boon(table), table.agenda(self.seat)
        if boon is None:
            return []
        held = player.boons + (agenda.boons if agenda else [])
        ruled_out = [each.component for each in held if each.powers == boon.powers]
        if table.clash and table.clash.side_of(self.seat) is not None:
            ruled_out += table.clash.fighter(self.seat).components
        return [each for each in player.living if each.id not in ruled_out]

    def form(self, state: State) -> Form:
        boon, components = self.boon(state), self.components(state)
        assert boon is not None
        fields = [Pick("component", "Component", components, default=components[-1])]
        if boon.price:
            horde = sorted(set(state.players[self.seat].horde))
            fields.append(Pick("die", "Discard", horde, say="d{}".format, default=horde[0]))
        return Form(
            f"Use your Faction's rule: {boon}",
            fields,
            rule=boon.rule,
            button=f"{boon}…",
            help=f"{boon.says} It lasts for the rest of the Ordeal.",
            rare=not state.preparing,
        )

    def resolve(self, play: Play[State], component: Component, die: int | None = None) -> None:
        state, player, boon = play.state, play.state.players[self.seat], self.boon(play.state)
        assert boon is not None
        if die:
            player.horde.remove(die)
            state.bone_yard.append(die)
            player.discarded += self.seat not in state.preparing
        given = structs.replace(boon, component=component.id, price=None, powers=list(boon.powers))
        player.boons.append(given)
        if any(power.effect is Effect.UNLIVING for power in boon.powers):
            for slot in component.slots:
                slot.aspect, slot.also = Aspect.UNLIVING, []
        paid = f" discards a d{die}, and" if die else ""
        play.say(f"{player}{paid} gives {in_passing(component)} the power of the {boon}.", rule=boon.rule)
