"""What must be true at every pause, whatever has happened."""

from collections import Counter

from longtable.games.blood_red_sands.state import DieState, State


def faults(state: State) -> list[str]:
    found = []
    figures, fighters = state.figures, state.clash.fighters if state.clash else []

    wagers, packages = (state.ordeal.wagers, state.ordeal.packages) if state.ordeal else ([], [])
    dice = Counter(state.bone_yard)
    dice.update(size for wager in wagers for size in wager.dice)
    dice.update(die.size for package in packages for die in package.dice)
    for player in state.players:
        dice.update(player.horde)
        dice.update(slot.size for component in player.components for slot in component.dice)
    sets = figures.horde_sets * len(state.players) + figures.bone_yard_sets
    if dice != Counter(figures.die_sizes * sets):
        found.append(f"There should be {sets} dice of each size, but there are {dict(sorted(dice.items()))}.")

    edge = [state.bone_yard_edge, *(player.edge for player in state.players)]
    edge += [die.edge for fighter in fighters for die in fighter.dice] + [each.edge for each in wagers]
    if sum(edge) != state.edge_in_play or min(edge) < 0:
        found.append(f"There should be {state.edge_in_play} Edge Tokens, but they lie as {edge}.")

    for player in state.players:
        if len(player.components) + len(player.stowed) > figures.components:
            found.append(f"{player} has too many Components.")
        found += [
            f"{c} has too many slots." for c in player.components if len(c.slots) > state.dice_for(c)[1]
        ]

    for side in state.clash.sides if state.clash else ():
        duty = side.reversal
        if duty and not state.mat.fighter(duty.by).die(duty.die):
            found.append(f"{state.name(duty.by)} must strike back with a die that has left the mat.")

    for fighter in fighters:
        slots = {slot.id: slot for each in state.players[fighter.seat].components for slot in each.dice}
        for die in fighter.dice:
            slot = slots.pop(die.slot, None)
            if slot is None or (slot.size, slot.aspect) != (die.size, die.aspect):
                found.append(f"{die} is on the mat without a slot of its own.")
            if die.face > die.size:
                found.append(f"{die} shows {die.face}.")
            is_kept = any(side.reversal and side.reversal.die == die.id for side in state.mat.sides)
            if state.mat.exchange is None and (
                die.damage or (die.state is DieState.ADVANCED and not is_kept)
            ):
                found.append(f"{die} was not cleaned up.")
    return found
