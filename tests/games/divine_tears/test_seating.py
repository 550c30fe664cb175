"""The organiser has a seat but no side."""

from longtable.games.divine_tears import GAME
from longtable.lab.simulation import Plan, simulate
from longtable.web.starts import quick_starts

CAMPAIGN = GAME.scenario("campaign")


def test_the_lobby_offers_one_alliance_against_bots():
    assert [start.players for start in quick_starts(CAMPAIGN)] == [
        ["bot", "me", "bot", "bot"],
        ["me", "invite", "invite", "invite"],
    ]


def test_the_simulator_gives_steady_each_alliance_in_turn_and_it_beats_two_random_bots():
    setup = GAME.setup("campaign", [None] * 4, {"weeks": 3}, unattended=True)
    wins = simulate(Plan("longtable.games.divine_tears:GAME", setup, ("steady", "random"), 1), 3).wins
    assert (wins.by_side, wins.by_bot["steady"]) == ({"Light": 1, "Destiny": 1, "Darkness": 1}, 3)
