"""What the steady bot does with a creature, and that no mix of abilities breaks a game."""

from random import Random

import pytest

from longtable.engine import Refused
from longtable.engine.bots import ideas
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.games.anglerre import GAME
from tests.games.anglerre.creatures.beasts import SIZE, beast, poor, takes, would
from tests.games.anglerre.moves import waits
from tests.games.anglerre.table import fight, file_of, foe, hero, minions

STUNTS = GAME.content.built_in.of("stunt").values()
ODD = [each.name for each in STUNTS if each.origin in ("ability", "gigantic", "tiny", "weakness")]
PARTS = [{"name": "Head", "attack": "Bite"}, {"name": "Tail", "attack": "Tail"}, {"name": "Legs"}]


def test_a_bot_makes_every_attack_that_it_has():
    _, cat = fight(poor(), beast(Bite=2, Claws=1))
    cat.does("Attack", -3, 0, means="Bite")
    assert would(cat)[0] == "NextAttack"


@pytest.mark.parametrize(
    ("stunt", "heroes", "kind"),
    [
        ("Area Attack", "AB", "AreaAttack"),
        ("Area Attack", "A", "Attack"),
        ("Body Attack", "AB", "BodyAttack"),
        ("Unusual Attack", "A", "Loom"),
        ("Surprise!", "A", "UseAbility"),
    ],
)
def test_a_bot_pays_for_an_ability_when_it_tells(stunt, heroes, kind):
    *_, giant = fight(*(poor(name) for name in heroes), beast(stunt, Bite=3, scale=3, fate=1))
    assert would(giant)[0] == kind


def test_a_bot_runs_from_an_unusual_attack():
    ann, wyrm = fight(poor(), beast("Unusual Attack", fate=1))
    wyrm.does("Loom", 0)
    kind, answer = would(ann)
    assert (kind, answer["to"].label) == ("Sprint", "Beyond")


@pytest.mark.parametrize(("throw", "ways"), [(1, []), (4, ["immune"])])
def test_a_bot_keeps_immunity_for_a_heavy_hit(throw, ways):
    ann, ogre = fight(poor(), foe(stunts=["Hard to Hurt"], fate=1))
    ann.does("Attack", throw, 0)
    assert [way.id for way in would(ogre)[1]["ways"]] == ways


def test_a_bot_heals_when_it_is_sore():
    ann, troll = fight(poor(), foe(stunts=["Quick Heal"], fate=1))
    ann.does("Attack", 3, 0)
    takes(troll)
    assert would(troll)[0] == "UseAbility"


def test_a_bot_turns_the_land_on_what_it_cannot_harm():
    ann, _ = fight(poor(Might=3, Alertness=1), foe(scale=5, Resolve=3))
    assert would(ann)[0] == "UseTerrain"


def test_an_infinitesimal_bot_manoeuvres():
    ann, imp = fight(poor(), foe(stunts=["Minute"]))
    waits(ann)
    assert would(imp)[0] == "Manoeuvre"


def menagerie(rng):
    def some(number):
        return rng.sample(ODD, number)

    body = rng.choice(["Dispersed Body Structure", "Run for your Life!"])
    disease = {"name": "Lycanthropy", "airborne": rng.random() < 0.5}
    return [
        hero(stunts=some(8), Fists=3, Athletics=2, Alertness=2),
        hero("Bea", stunts=some(8), Melee_Weapons=4, gear=["Long Sword"]),
        foe("Wyrm", [SIZE], [body, *some(8)], parts=PARTS, scale=rng.randint(3, 5), fate=6, Bite=2, Tail=1),
        foe("Ooze", ["Wet"], some(10), alien=True, fate=4, Claws=2, diseases=[disease], zone="Near"),
        minions(stunts=some(5), unseen=rng.random() < 0.3),
    ]


@pytest.mark.parametrize("bot", ["random", "steady"])
@pytest.mark.parametrize("seed", range(3))
def test_any_mix_of_abilities_plays_to_an_end(bot, seed):
    rng, chance = Random(seed), Seeded(seed)
    rules = {"encounter": file_of(menagerie(rng)), "weapon_effects": "gigantic"}
    flow, _ = Flow.start(GAME, GAME.setup("encounter", [None] * 3, rules, unattended=True), chance)
    while flow.asked:
        for idea in ideas(flow, flow.asked[0].prompt.seat, bot, rng):
            try:
                play = flow.answer(idea.chosen, idea.values, chance)
            except Refused:
                continue
            assert {entry.rule for entry in play.log} <= GAME.all_cards.keys()
            break
        else:
            pytest.fail(f"Nothing answers {flow.asked[0].prompt}.")
        assert not GAME.faults(flow.position.state)
    assert flow.position.result
