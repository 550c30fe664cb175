"""Running the lab in tests."""

from longtable.lab.crews import Crew
from longtable.lab.reference import load_game
from longtable.lab.subject import Subject


def subject_of(reference, scenario=None, *, bot="steady", seats=None, side="", **rules):
    game = load_game(reference)
    chosen = game.scenario(scenario) if scenario else game.scenarios[0]
    setup = game.setup(chosen.id, [None] * (seats or chosen.seats), rules, unattended=True)
    return Subject(reference, setup, (bot,), side)


def found(study, crew=None):
    for _ in study.run(crew or Crew()):
        pass
    return study.findings()
