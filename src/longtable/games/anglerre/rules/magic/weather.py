"""The sky and the season, and the powers that change them."""

from longtable.engine import Form, Pick, Play, Prompt, Refused, Values
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Does, Working
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.state import State
from longtable.kit import listed

STORM = "storm"


def _between(sky: str, other: str) -> int:
    reached, steps = [sky], 0
    while other not in reached:
        reached, steps = [near for each in reached for near in MAGIC.skies[each]], steps + 1
    return steps


def steps(state: State, working: Working, answer: Values) -> int:
    """From the weather as it is to the one that is wanted."""
    if "weathered" not in working.manner:
        return 0
    apart = abs(MAGIC.seasons.index(state.season) - MAGIC.seasons.index(answer.get("season") or state.season))
    return _between(state.sky, answer.get("sky") or STORM) + min(apart, len(MAGIC.seasons) - apart)


def _changing(now: Moment) -> None:
    near = MAGIC.skies[now.state.sky]
    if "weathered" not in now.casting.working.manner and now.casting.choices["sky"] not in near:
        raise Refused(f"From {now.state.sky}, the next weather is {listed(near, 'or')}.", rule="LOA-332")


def _change(play: Play[State], now: Moment) -> None:
    """Weather that is made comes at once and passes. Weather that is nudged comes when the scene ends."""
    state, sky = now.state, now.casting.choices["sky"]
    season = now.casting.choices.get("season", state.season)
    is_made = "weathered" in now.casting.working.manner
    for earlier in [each for each in state.spells if is_made and each.undo and each.undo.season]:
        durations.end(play, earlier, "gives way", "LOA-332")
    undo = durations.undoing(durations.begin(play, now.casting, now.roll, None, f"Weather: {sky}, {season}"))
    if is_made:
        undo.sky, undo.season, state.sky, state.season = state.sky, state.season, sky, season
    else:
        undo.sky = sky


class SetWeather(Prompt[State]):
    whim = 0.02
    pauses = False

    def form(self, state: State) -> Form:
        fields = [
            Pick("sky", "Sky", list(MAGIC.skies), default=state.sky),
            Pick("season", "Season", MAGIC.seasons, default=state.season),
        ]
        return Form("Say what the weather is", fields, rule="LOA-332", button="The weather", rare=True)

    def resolve(self, play: Play[State], sky: str, season: str) -> None:
        play.state.sky, play.state.season = sky, season
        play.say(f"The weather: {sky}, in {season}.", rule="LOA-332")


METHODS: dict[Does, Method] = {"weather": Method(_change, _changing)}
