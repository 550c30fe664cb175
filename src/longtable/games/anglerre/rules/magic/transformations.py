"""Spells running out, and the danger of staying in another form."""

from longtable.engine import Play
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.ladder import TIMES, later
from longtable.games.anglerre.rules.basics.acts import Personal
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.damage import perils, wounds
from longtable.games.anglerre.rules.magic import durations, power_attacks
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Roll, Spell, State
from longtable.kit.referee import tell


def _is_due(state: State, spell: Spell) -> bool:
    reached = state.seconds if spell.until is None else min(state.seconds, spell.until)
    return bool(spell.check and state.here(spell.on)) and spell.since + FIGURES.times[spell.check] <= reached


def expire(play: Play[State]) -> None:
    """A form does not end before the rolls that fell due while it lasted."""
    state = play.state
    for spell in list(state.spells):
        if _is_due(state, spell):
            play.then(Strays(spell.by if "possesses" in spell.working.manner else spell.on, spell.id))
        elif durations.is_over(state, spell):
            durations.end(play, spell)
            if spell.undo and spell.undo.ills and (patient := state.find(spell.on)):
                perils.sicken(play, patient)
        elif spell.working.does == "age":
            power_attacks.finish_ageing(play, spell)


class Strays(Personal):
    spell: str

    def run(self, play: Play[State]) -> None:
        state, figure, spell = play.state, play.state.figure(self.who), durations.find(play.state, self.spell)
        if spell and _is_due(state, spell):
            side = side_of(state, figure, "Resolve", ["acting"])
            title = f"{figure.label} has been “{spell.text}” for {spell.check}"
            rolls.begin(
                play, actions.unopposed(state, title, "LOA-329", side, spell.tries), Strayed(spell.id)
            )
            spell.check, spell.tries = later(spell.check, 1) * (spell.check != TIMES[-1]), spell.tries + 1


class Strayed(rolls.Outcome):
    spell: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        spell = durations.find(play.state, self.spell)
        if spell and roll.succeeds and spell.is_stuck:
            durations.end(play, spell, "lets go at last", "LOA-329")
        elif spell:
            slips = wounds.Forced(roll.actor.who, "Composure", words=f"Forgetting Myself ({spell.tries})")
            play.then(*[slips] * (not roll.succeeds), StaysSo(roll.actor.who, self.spell))


class StaysSo(Personal):
    spell: str

    def run(self, play: Play[State]) -> None:
        figure, spell = play.state.figure(self.who), durations.find(play.state, self.spell)
        if spell and figure.out:
            spell.until, spell.lasts, spell.check, spell.is_stuck = None, "always", "", True
            tell(play, figure, f"is “{spell.text}” until someone else undoes it.", rule="LOA-329")
        expire(play)
