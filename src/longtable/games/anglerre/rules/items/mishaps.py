"""Traps and hair triggers. What sets one off may be in the midst of a roll, so each waits for a pause."""

from longtable.engine import Play, Step
from longtable.games.anglerre.rules.basics.acts import throw
from longtable.games.anglerre.rules.conflicts import areas
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.items import improvements, traps
from longtable.games.anglerre.rules.magic import power_attacks
from longtable.games.anglerre.rules.rolling.stress import protection
from longtable.games.anglerre.state import Figure, Gear, State


def _set_off(state: State) -> tuple[Figure, Gear] | None:
    for figure in state.figures:
        for gear in figure.gear:
            if gear.trigger:
                return figure, gear
    return None


def is_due(state: State) -> bool:
    has_intruders = state.spells and any(each.intruders for each in state.spells)
    return bool(has_intruders or _set_off(state) or traps.waiting(state))


class Mishap(Step[State]):
    """The first that is due."""

    def run(self, play: Play[State]) -> None:
        if found := _set_off(play.state):
            _hair_trigger(play, *found)
        elif trap := traps.waiting(play.state):
            traps.answer(play, trap)
        else:
            play.then(*power_attacks.sigils_due(play.state))


def _hair_trigger(play: Play[State], figure: Figure, gear: Gear) -> None:
    item, trigger, gear.trigger = gear.item, gear.trigger, ""
    if trigger == "jolted":
        plus, minus = throw(play, figure, "hair trigger")
        if plus >= minus:
            play.say(
                f"{figure.label}'s {gear.id} holds, on {plus - minus:+}.", rule="LOA-335", to=figure.audience
            )
            return
    play.say(f"{figure.label}'s {gear.id} goes off.", rule="LOA-335", to=figure.audience)
    gear.is_primed, damage = False, item.damage + item.improved("Armed")
    improvements.use_up(play, figure, gear)
    if item.area:
        blast = areas.Blast(
            name=item.name,
            by=figure.id,
            difficulty=item.force,
            damage=damage,
            special=item.special,
            grade=item.grade,
            force=item.force,
        )
        areas.burst(play, blast, figure.zone, item.area)
    else:
        stopped = sum(part.amount for part in protection(figure, item.ignores))
        harm.hurt(play, figure, max(damage + stopped, 0), pierces=False)
