"""What a caster is offered, and what the log says of it."""

import pytest

from tests.games.anglerre.creatures.beasts import would
from tests.games.anglerre.powers.casters import adept, casts, workings
from tests.games.anglerre.table import Table, fight, foe
from tests.games.refereed import refused


def test_a_turn_opens_on_a_power_only_if_that_is_the_better_weapon():
    def first(power, **more):
        return fight(adept(power, Alertness=1, **more), foe())["Ann"].asked[0]

    assert [first("War"), first("War", Fists=4), first("Warding")] == ["Cast", "Attack", "Attack"]


def test_attacks_come_first_in_a_conflict_and_say_what_they_are():
    ann, _ = fight(adept("War", Alertness=1), foe())
    assert ann.options("Cast", "working")[:3] == [
        "Battle Magic +4 (attack)",
        "Second Wind +4",
        "Bless Warrior +4 (aspect)",
    ]


def test_each_summoning_offers_its_own_creatures_and_only_once_a_scene():
    table = Table("sorcery", 3, play_on=True)
    orla, lesser, greater = table["Orla"], "Summon Lesser Fire Elemental", "Summon Greater Fire Elemental"
    (ally,) = [each for each in orla.foresees("Cast", working=lesser).fields if each["name"] == "ally"]
    assert "Clinker" not in [each["id"] for each in ally["options"]]
    casts(orla, greater, 0)
    assert (lesser in workings(orla), greater in workings(orla)) == (True, False)
    assert "Orla summons Clinker, for the scene." in orla.heard


@pytest.mark.rule("LOA-312")
def test_fire_summons_no_being_of_water():
    orla = Table("sorcery", 3, play_on=True)["Orla"]
    with refused("Nix is not a being of fire"):
        casts(orla, "Summon Greater Fire Elemental", ally="A creature from the library", creature="Nix")


def test_a_bot_does_not_burn_the_man_whom_it_is_persuading():
    ann, _ = fight(adept("War", Empathy=1), foe(), conflict="social")
    assert would(ann)[0] == "Attack"
