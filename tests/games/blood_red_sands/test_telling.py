"""The chronicle tells the fighting in the characters' names."""

from longtable.engine.chance import Seeded
from longtable.engine.match import Match
from longtable.engine.position import Entry
from longtable.engine.telling import Voices
from longtable.games.blood_red_sands import GAME
from tests.games.blood_red_sands.endings import between

ATTACK = "BRS-110"


def retold(log, text):
    voices, line = Voices(GAME.telling), Entry(text, ATTACK)
    for entry in log:
        voices.note(entry)
    return voices.voiced(GAME.telling.retold(line), line)


def started(scenario, *names):
    return Match.start(GAME, GAME.setup(scenario, list(names), {}, unattended=False), Seeded(3))


def test_in_a_clash_the_ready_characters_fight():
    assert (
        retold(started("clash", "Sam", "Kit").log, "Sam attacks Kit with 6 + 4 = 10.")
        == "Orsk attacks Vessa."
    )


def test_in_an_ordeal_it_is_the_hero_and_each_factions_main_character_while_they_live():
    match, log, *_ = started("ordeal", "Sam", "Kit", None, None)
    hero, leader = (player.main.name for player in match.flow.position.state.players[:2])
    assert retold(log, "Kit attacks Sam with 3.") == f"{leader} attacks {hero}."
    death = Entry(f"{leader} is destroyed, with no dice left.", "BRS-020")
    assert retold([*log, death], "Kit attacks Sam with 3.") == f"Kit attacks {hero}."


def test_in_the_final_ordeal_it_is_the_witch_king():
    table = between([0], [0, 0, 9, 0], cycle=3, out=[1, 2, 3])
    assert retold(table.log, f"{table.state.king} attacks.") == f"{table.saga.king} attacks."
