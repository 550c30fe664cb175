"""Heroes with every epic stunt, and a Story Teller who uses every tool, at random."""

from contextlib import suppress
from random import Random

from longtable.engine import Refused
from longtable.engine.chance import Seeded
from longtable.engine.forms import sample
from longtable.games.anglerre import GAME
from longtable.games.anglerre.rules.skills.tasks import Attempt
from longtable.lab.playout import play_out
from tests.games.anglerre.table import foe, hero, minions, scene

CHOICES = {"Noticed by the Deity": "social", "Magical Power": "Art", "Divine Creation": "personal"}
STUNTS = [
    (name, CHOICES.get(name, ""))
    for name, stunt in GAME.content.built_in.of("stunt").items()
    if stunt.origin == "calling"
]


def is_of_interest(prompt):
    return ".sagas." in type(prompt).__module__ or isinstance(prompt, Attempt)


def plays(seed, moves):
    rng = Random(seed)
    heroes = [
        hero(name, ["Fated"], rng.sample(STUNTS, 18), Art=7, Leadership=6, Endurance=5, fate=6)
        for name in ("Ann", "Bob")
    ]
    flow = scene(*heroes, minions(), foe(Fists=7, Resolve=6), foe("Imp", zone="Near")).match.flow
    chance, used = Seeded(seed), set()
    for _ in range(moves):
        if not flow.asked:
            break
        offers = [each for seat in range(3) for each in flow.open_to(seat) if is_of_interest(each.prompt)]
        if offers and rng.random() < 0.3:
            fresh = [each for each in offers if type(each.prompt) not in used]
            chosen = rng.choice(fresh or offers)
            with suppress(Refused):
                flow.answer(chosen, sample(chosen.prompt.form(flow.position.state).fields, rng), chance)
                used.add(type(chosen.prompt))
        else:
            play_out(flow, [rng.choice(["steady", "random"])] * 3, chance, rng, 1)
        assert GAME.faults(flow.position.state) == []
    return used


def test_nothing_of_a_campaign_breaks_the_table():
    assert len({kind for seed in range(4) for kind in plays(seed, 150)}) > 5
