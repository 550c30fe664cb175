"""Casters who know everything, cast at random."""

from random import Random

import pytest

from longtable.engine import Refused
from longtable.engine.chance import Seeded
from longtable.games.anglerre import GAME
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.rules.magic.casting import Cast
from longtable.lab.playout import play_out
from tests.games.anglerre.errands import marked_as
from tests.games.anglerre.table import foe, hero, minions, scene

BUILT_IN = GAME.content.built_in
POWERS = [name for name, skill in BUILT_IN.of("skill").items() if skill.power]


def adept(make, name, rng):
    powers = rng.sample(POWERS, 3)
    known = [each.name for each in BUILT_IN.of("stunt").values() if each.group in map(family, powers)]
    stunts = [*rng.sample(known, min(len(known), 15)), "Area Effect", "Power Drain", "Binding", "Multicast"]
    return make(name, [marked_as("power")], stunts, fate=9, gear=["Staff"], **dict.fromkeys(powers, 5))


def plays(seed, castings):
    rng = Random(seed)
    others = [minions(natures=["undead", "mindless"]), foe("Bear", natures=["beast"], zone="Near")]
    cast = [adept(hero, "Ann", rng), adept(hero, "Bob", rng), adept(foe, "Ogre", rng)]
    flow, chance, made = scene(*cast, *others, foe("Door", tier="thing")).match.flow, Seeded(seed), 0
    for _ in range(castings * 12):
        if not flow.asked or made == castings:
            break
        offers = [each for seat in range(3) for each in flow.open_to(seat) if isinstance(each.prompt, Cast)]
        if offers and rng.random() < 0.8:
            chosen, state = rng.choice(offers), flow.position.state
            try:
                flow.answer(chosen, chosen.prompt.sample(state, rng), chance)
                made += 1
            except Refused:
                continue
        else:
            play_out(flow, [rng.choice(["steady", "steady", "random"])] * 3, chance, rng, 1)
        assert GAME.faults(flow.position.state) == []
    return made


@pytest.mark.parametrize("seed", range(4))
def test_no_casting_breaks_the_table(seed):
    assert plays(seed, 15) > 0
