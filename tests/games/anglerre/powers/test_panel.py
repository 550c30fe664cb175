"""What a caster is offered, and what the log says of it."""

from tests.games.anglerre.powers.casters import adept, casts, workings
from tests.games.anglerre.table import Table, fight, foe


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
