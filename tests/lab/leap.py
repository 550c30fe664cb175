"""Leap: Ann and Bo each roll a d20 to clear a ditch, so every chance is known exactly."""

import os
import time
from dataclasses import replace

from msgspec import Struct

from longtable.engine import Dial, Game, Lab, Number, Refused, Result, Role, Scenario, Step, Toll

ANN, BO = "=Ann;+1", "<b>Bo</b>"


class State(Struct):
    width: int
    toll: int = 0
    rolls: list[int] = []


class Leap(Step[State]):
    def run(self, play):
        state = play.state
        state.rolls = play.roll([20, 20], by=None, why="the leap")
        side = "Leapers" if state.rolls[0] > state.width + state.toll else "Ditch"
        play.finish(Result([], side, "It is over."))


def start(setup):
    if setup.rules["width"] > 18 or setup.rules["width"] == 11:
        raise Refused("No ditch is dug so.")
    return State(setup.rules["width"]), Leap()


def toll(state, side):
    fallen = {name: roll <= state.width for name, roll in zip((ANN, BO), state.rolls, strict=False)}
    return Toll(fallen, {"Breath": 100 + sum(state.rolls)}, len(state.rolls), "Leaps")


ROLES = [Role("Leaper", "Leapers", "Ann"), Role("Ditch", "Ditch", "Ditch")]
LEAP = Game(
    id="leap",
    title="Leap",
    package=__name__,
    state=State,
    scenarios=[Scenario(id="ditch", title="The ditch", roles=ROLES, seats=2, min_seats=2, start=start)],
    cards={},
    view=lambda state, seat: state,
    imagine=lambda view, rng: view,
    house_rules=[Number("width", "Width", 0, 30, 5)],
    lab=Lab(toll=toll, dials=lambda state: [Dial("toll", "Toll", state.toll, 0, 9, [["toll"]])]),
)
BUGGY = replace(LEAP, lab=Lab(toll=lambda state, side: Toll(length=1 // (len(state.rolls) - 2))))


def niceness():
    return os.nice(0)


def hang(sign):
    sign.touch()
    time.sleep(600)
