"""Games whose outcome is known in advance, for testing the simulator's counting."""

from dataclasses import replace

from longtable.engine import Ask, Form, Result, Step
from tests import toy


class End(Step[toy.State]):
    result: Result

    def run(self, play):
        play.finish(self.result)


class Question(Ask[list]):
    """Asks the fields that are given as the state."""

    def form(self, state):
        return Form("Answer", state, rule="TOY-1")

    def resolve(self, play, **answer):
        pass


def ending_in(result, roles=toy.ROLES):
    race = replace(toy.TOY.scenarios[0], roles=roles, start=lambda setup: (toy.start(setup)[0], End(result)))
    return replace(toy.TOY, package=__name__, scenarios=[race])


north_wins = ending_in(Result([0], "North", "North wins."))
north_wins_in_pairs = ending_in(Result([0, 2], "North", "North wins."), toy.ROLES[::2] * 2)
capped_draw = ending_in(Result([], None, "Time is up.", capped=True))
