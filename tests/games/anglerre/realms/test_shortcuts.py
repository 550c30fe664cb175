"""Each quick way to an organization's answer gives what the slow and obvious one does."""

from itertools import permutations
from random import Random

from longtable.engine import Refused
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.games.anglerre import GAME
from longtable.games.anglerre.rules.realms import charter, leaders
from longtable.games.anglerre.rules.realms.diplomacy import SendEnvoys, SendTraders
from longtable.games.anglerre.rules.realms.physical_conflicts import SendAgents, SendArms
from longtable.lab.playout import play_out

DEEDS = [
    (SendArms, {"skill": "Arms"}),
    (SendTraders, {}),
    *((SendEnvoys, {"aim": aim}) for aim in ("concession", "unrest", "trade")),
    *((SendAgents, {"method": each}) for each in ("security conflict", "special operation", "spying")),
]


def positions():
    seats, chance, rng = GAME.scenario("kingdoms").seats, Seeded(1), Random(1)
    flow, _ = Flow.start(GAME, GAME.setup("kingdoms", [None] * seats, {}, unattended=True), chance)
    for _ in range(4):
        yield flow.position.state
        play_out(flow, ["random"] * seats, chance, rng, 15)


def test_a_deed_is_planned_in_the_best_of_all_its_regions():
    had_a_choice = 0
    for state in positions():
        for org, target in permutations(charter.standing(state), 2):
            for kind, more in DEEDS:
                deed, answer = kind(0, org.id), {"target": target, "leader": leaders.council(org), **more}
                try:
                    every = [
                        deed.plan(state, region=each, **answer) for each in deed.regions(state, org, **answer)
                    ]
                except Refused:
                    continue
                assert deed.plan(state, **answer) == max(every, key=lambda plan: plan[1].margin)
                had_a_choice += len({roll.margin for _, roll in every}) > 1
    assert had_a_choice


def test_an_organization_can_act_just_when_it_has_someone_free():
    for state in positions():
        for org in charter.standing(state):
            assert leaders.can_act(state, org) == bool(leaders.free(state, org))
