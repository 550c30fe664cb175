"""Group working: assistants roll first, and each who succeeds gives the caster an aspect."""

from collections.abc import Sequence

from longtable.engine import Play
from longtable.games.anglerre.rules.basics import aspects, stunts
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.magic.planning import Plan
from longtable.games.anglerre.rules.magic.sources import Option
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Roll, State


def helpers(state: State, caster: Figure) -> list[Figure]:
    if state.is_fighting or not stunts.knack(caster, "group combo"):
        return []
    return [each for each in state.friends(caster) if each.powers and stunts.knack(each, "group combo")]


def assistance(option: Option, plan: Plan, assistants: Sequence[Figure]) -> list["Assists"]:
    """The caster's difficulty, less 1 for each who knows the working, and never below Average."""
    versed = [each for each in assistants if not option.is_stunt or each.has_stunt(option.name)]
    needed = max(plan.roll.other.total - len(versed), 1)
    return [Assists(each.id, plan.casting.who, plan.casting.power, needed) for each in assistants]


class Assists(WhileStanding):
    caster: str
    power: str
    needed: int

    def run(self, play: Play[State]) -> None:
        state, helper = play.state, play.state.figure(self.who)
        power = self.power if self.power in helper.powers else helper.powers[0]
        side = side_of(state, helper, power, ["acting", "manoeuvre"])
        roll = actions.unopposed(state, f"{helper.label} assists", "LOA-193", side, self.needed)
        rolls.begin(play, roll, Assisted(self.caster))


class Assisted(rolls.Outcome):
    caster: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds and (caster := play.state.here(self.caster)):
            aid = aspects.temporary(f"Aided by {roll.actor.label}", caster, sticky=False)
            aspects.place(play, caster, aid)
            caster.banked_spin += roll.spin
