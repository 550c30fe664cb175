"""How far a construct can travel or signal, and a plain roll of one of its skills."""

from collections.abc import Sequence

from longtable.engine import Field, Number, Pick, Play, Preview, Refused, Text, toggle
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.constructs.figures import INFORMATION, SYSTEMS, WATER, YARD
from longtable.games.anglerre.content.ladder import TIMES, rung
from longtable.games.anglerre.rules.basics import clocks
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.constructs import duties, parts, posts
from longtable.games.anglerre.rules.constructs.duties import About, Chore, Duty
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.kit import choose
from longtable.kit.referee import tell


def distance_words(rating: int) -> str:
    return YARD.distances[min(max(rating, min(YARD.distances)), max(YARD.distances))]


def signal_reach(figure: Figure) -> int:
    return figure.skills.get(SYSTEMS, 0) + parts.amount(figure, "signals")


def _how_far() -> Field:
    return choose(
        "distance", "How far", {n: words.capitalize() for n, words in YARD.distances.items()}, default=0
    )


def _require_reach(figure: Figure, what: str, rating: int, distance: int) -> None:
    if distance > max(rating, min(YARD.distances)):
        raise Refused(
            f"With {what} at {rung(rating)}, the furthest that {figure.label} reaches "
            f"is {distance_words(rating)}.",
            rule="LOA-397",
        )


class Voyage(Duty):
    words, rule = "Travel", "LOA-397"

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(figure.as_craft.helm)

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        times = TIMES[TIMES.index("an hour") : TIMES.index("a year")]
        return [
            Text(
                "to",
                "To",
                ["The next harbour" if figure.as_craft.is_a_vessel else "The next town"],
                required=True,
                max=60,
            ),
            _how_far(),
            Pick("time", "It takes", times, default="a few days"),
            *[toggle("ocean", "Out of sight of land")] * (figure.as_craft.helm == WATER),
        ]

    def _runs_short(self, figure: Figure, time: str) -> bool:
        return FIGURES.times[time] >= FIGURES.times[YARD.long_voyage] and not parts.perk(
            figure, "self-sufficient"
        )

    def preview(
        self, view: State, figure: Figure, to: str, distance: int, time: str, ocean: bool = False
    ) -> Preview:
        skill = figure.as_craft.helm
        _require_reach(figure, skill, figure.skills[skill], distance)
        if ocean and not parts.perk(figure, "open ocean"):
            raise Refused(f"{figure.label} must keep to the coast: it lacks Open Ocean.", rule=self.rule)
        short = " Its stores will run out on the way." * self._runs_short(figure, time)
        return Preview(
            f"The furthest that it can go is {distance_words(figure.skills[skill])}.{short}", "Set out"
        )

    def resolve(
        self, play: Play[State], figure: Figure, to: str, distance: int, time: str, ocean: bool = False
    ) -> None:
        state = play.state
        self.preview(state, figure, to, distance, time, ocean)
        for each in [figure, *parts.berthed(state, figure)]:
            craft = each.as_craft
            craft.place, craft.lode, craft.wreck, craft.market = to, None, None, None
            craft.yard_opens_at = craft.parts_come_at = 0
        figure.as_craft.berth = ""
        tell(play, figure, f"travels for {time}, and comes to: {to}.", rule=self.rule)
        clocks.pass_time(play, FIGURES.times[time])
        if self._runs_short(figure, time):
            for hand in posts.aboard(state, figure):
                hand.no_supplies = True
            tell(play, figure, "has used up its stores, and those aboard must resupply.", rule="LOA-H50")


class Dive(Duty):
    words, rule = "Dive or surface", "LOA-397"

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(
            figure.as_craft.dives_until
            or (parts.perk(figure, "submerges") and figure.skills.get(WATER, 0) > 0)
        )

    def resolve(self, play: Play[State], figure: Figure) -> None:
        craft = figure.as_craft
        craft.dives_until = 0 if craft.dives_until else play.state.scenes + figure.skills.get(WATER, 0)
        tell(play, figure, "goes under." if craft.dives_until else "comes up for air.", rule=self.rule)


class Signal(Duty):
    words, rule = "Send word", "LOA-397"

    def is_open(self, state: State, figure: Figure) -> bool:
        return SYSTEMS in figure.skills

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [
            Text("message", "Message", ["Send help."], required=True, max=200),
            _how_far(),
            Number("block", "Through a block of", 0, 12, default=0, folded=True),
        ]

    def _roll(self, state: State, figure: Figure, block: int) -> Roll | None:
        if not block or (parts.perk(figure, "signals") and figure.skills.get(SYSTEMS, 0) >= block):
            return None
        skill = max(
            (each for each in (SYSTEMS, INFORMATION) if each in figure.skills), key=figure.skills.__getitem__
        )
        side = posts.side_for(state, figure, skill, ["acting"])
        roll = actions.unopposed(state, f"{figure.label} sends word through a block", self.rule, side, block)
        roll.needs = 1
        return roll

    def preview(self, view: State, figure: Figure, message: str, distance: int, block: int) -> Preview:
        _require_reach(figure, "its signals", signal_reach(figure), distance)
        roll = self._roll(view, figure, block)
        return Preview(duties.prospects(roll) if roll else "It will get through.", self.words)

    def resolve(self, play: Play[State], figure: Figure, message: str, distance: int, block: int) -> None:
        self.preview(play.state, figure, message, distance, block)
        sent = WordSent(self.who, message, distance)
        if roll := self._roll(play.state, figure, block):
            rolls.begin(play, roll, sent)
        else:
            sent.arrive(play)


class WordSent(About):
    message: str
    distance: int

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            self.arrive(play)

    def arrive(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        tell(
            play,
            figure,
            f"gets word through ({distance_words(self.distance)}): “{self.message}”",
            rule="LOA-397",
        )


class PutToTheTest(Chore):
    words, rule = "Roll a skill", "LOA-393"
    advice = "It can roll only the skills that it has."
    needs_leave = True

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(figure.skills)

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [
            choose(
                "skill", "Skill", {skill: f"{skill} {rating:+}" for skill, rating in figure.skills.items()}
            ),
            Pick("against", "Difficulty", range(-3, 13), say=rung, default=FIGURES.usual_difficulty),
        ]

    def roll(self, state: State, figure: Figure, skill: str, against: int) -> tuple[Roll, About]:
        side = posts.side_for(state, figure, skill, ["acting", "test"])
        return actions.unopposed(state, f"{figure.label} uses {skill}", self.rule, side, against), About(
            self.who
        )
