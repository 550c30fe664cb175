"""Changing weather. What it does is in the briefing, and in `melee` for a quick battle."""

from longtable.engine import Play
from longtable.games.divine_tears.content.shapes import BLIZZARD
from longtable.games.divine_tears.state import Battle, State


def roll(play: Play[State], battle: Battle) -> None:
    state = play.state
    if not battle.is_crossroads and (fixed := state.book.places[battle.mission].weather):
        battle.weather = fixed
        play.say(f"{state.book.weather[fixed].name}, as always there.", rule="DT-187")
    elif state.rules.weather:
        is_away = state.organiser is not None and state.players[state.organiser].is_away
        total = sum(play.roll([6, 6], by=state.organiser, why="the weather", by_hand=not is_away))
        battle.weather = state.phase.weather[total - 2]
        weather = state.book.weather[battle.weather]
        play.say(f"The weather roll is {total}: {weather.name}.", rule=weather.rule)
        if battle.weather == BLIZZARD and state.is_lone_mission:
            play.say("A lone mission cannot wait a week, so the weather is rolled again.", rule="DT-G39")
            roll(play, battle)
