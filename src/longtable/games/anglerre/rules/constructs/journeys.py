"""A group character's journey: obstacles that it always gets past, at a price."""

from collections.abc import Sequence
from random import Random
from typing import Any

from longtable.engine import (
    Field,
    Form,
    Number,
    Pick,
    Play,
    Preview,
    Prompt,
    Refused,
    Rows,
    Text,
    Values,
    toggle,
)
from longtable.games.anglerre.content import FIGURES, TRACKS
from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.rules.basics import clocks, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.constructs import bonds, duties, mishaps, parts, posts
from longtable.games.anglerre.rules.constructs.duties import About, Duty
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Aspect, Figure, Part, Roll, State
from longtable.games.anglerre.state.craft import Obstacle
from longtable.kit import choose, count
from longtable.kit.referee import REFEREE, tell


def next_leg(state: State, party: Figure) -> Prompt[State] | None:
    craft = party.as_craft
    if party.out or craft.must_camp:
        return MakeCamp(party.runner, party.id)
    if not (craft.is_travelling or any(party.stress.values())):
        return None
    return (MeetObstacle if craft.road else Arrive)(party.runner, party.id)


class PlanJourney(Duty):
    words, rule = "Send it on a journey", "LOA-433"
    advice = "They always get past. What a lost roll costs them is stress."

    def is_open(self, state: State, figure: Figure) -> bool:
        return self.seat == REFEREE and not figure.as_craft.is_travelling

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        row = [
            Text("what", "Obstacle", ["A Rockfall"], required=True, max=60),
            Pick("quality", "Quality", range(9), say=rung, default=2),
            choose("way", "They would usually", {way: way for way in YARD.ways}),
            toggle("tags", "It tags a consequence of theirs"),
            toggle("then_camp", "Then they camp"),
        ]
        return [Rows("road", "The road", row, min=1, max=12, add="Add an obstacle", default=YARD.usual_road)]

    def resolve(self, play: Play[State], figure: Figure, road: list[Values]) -> None:
        craft = figure.as_craft
        craft.road, craft.is_travelling = [Obstacle(**row) for row in road], True
        play.heading(f"{figure.label} takes to the road", rule=self.rule)


def _untagged(party: Figure) -> Aspect | None:
    """The worst consequence whose free tag the Story Teller has not used."""
    fresh = [
        each
        for each in parts.damage(party)
        if each.wound and not each.wound.patched_until and each.text not in party.as_craft.tagged
    ]
    return max(
        fresh, key=lambda each: FIGURES.grades[each.wound.grade].absorbs if each.wound else 0, default=None
    )


def _roll(state: State, party: Figure, way: str) -> Roll:
    obstacle, how = party.as_craft.road[0], YARD.ways[way]
    side = posts.side_for(state, party, how.skill, ["acting", "test"])
    own = next((each for each in parts.working(party, how.skill) if not each.is_lent), None)
    options = [Part(how.skill, parts.effective(party, own) if own else 0)]
    options += [
        Part(f"{skill} ({each.label})", sheet.rating(each, skill))
        for each in posts.aboard(state, party)
        for skill in how.stand_ins
    ]
    side.base = max(options, key=lambda each: each.amount)
    roll = actions.unopposed(state, f"{party.label} meets {obstacle.what}", "LOA-433", side, obstacle.quality)
    if obstacle.tags and (tagged := _untagged(party)):
        roll.other.given.append(Part(tagged.text, FIGURES.invoke))
    return reckon(state, roll)


class MeetObstacle(Act):
    def form(self, state: State) -> Form:
        obstacle = state.figure(self.who).as_craft.road[0]
        fields = [choose("way", "You", {way: way for way in YARD.ways}, default=obstacle.way)]
        advice = "You will get past. If you lose the roll, the difference is stress."
        return Form(
            f"{obstacle.what}: {rung(obstacle.quality)}", fields, rule="LOA-433", button="Roll", help=advice
        )

    def preview(self, view: State, way: str) -> Preview:
        party = view.figure(self.who)
        leave = " The Story Teller must allow it." * (way != party.as_craft.road[0].way)
        return Preview(duties.prospects(_roll(view, party, way)) + leave, way)

    def resolve(self, play: Play[State], way: str) -> None:
        party = play.state.figure(self.who)
        is_unusual = way != party.as_craft.road[0].way
        rolls.begin(play, _roll(play.state, party, way), GotPast(self.who, way), needs_leave=is_unusual)


class GotPast(About):
    way: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        party, how = play.state.figure(self.who), YARD.ways[self.way]
        craft = party.as_craft
        obstacle = craft.road.pop(0)
        craft.must_camp = obstacle.then_camp
        if obstacle.tags and (tagged := _untagged(party)):
            craft.tagged.append(tagged.text)
        tell(
            play,
            party,
            f"gets past {obstacle.what}{'' if roll.succeeds else ', at a price'}.",
            rule="LOA-433",
        )
        shields = parts.shields(party, how.track)[:1] if how.armour else []
        stopped = sum(parts.effective(party, each) for each in shields)
        if not roll.succeeds:
            for each in shields:
                play.say(f"Its {each.id} stops {min(stopped, -roll.margin)} stress.", rule="LOA-395")
            play.then(mishaps.Blow(self.who, -roll.margin - stopped, how.track, how.armour))


class MakeCamp(Act):
    def form(self, state: State) -> Form:
        advice = "A night's rest makes each consequence a grade lighter, but for an Extreme one."
        return Form(
            f"{state.figure(self.who).label} stops for the night",
            rule="LOA-433",
            button="Make camp",
            help=advice,
        )

    def resolve(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "makes camp.", rule="LOA-433")
        clocks.pass_time(play, FIGURES.times[MAGIC.night])


class Arrive(Act):
    def _shares(self, state: State) -> dict[str, tuple[Figure, Track, int]]:
        """For each field, whose share of what it is, and the even share."""
        party = state.figure(self.who)
        members = posts.aboard(state, party)
        return {
            f"{track}_{each.id}": (each, track, (marked + len(members) - 1 - n) // len(members))
            for track in TRACKS
            if (marked := sheet.marked(party, track))
            for n, each in enumerate(members)
        }

    def form(self, state: State) -> Form:
        party = state.figure(self.who)
        fields = [
            Number(name, f"{track} stress for {each.label}", 0, sheet.marked(party, track), default=even)
            for name, (each, track, even) in self._shares(state).items()
        ]
        advice = "Share out the stress of the road. It lasts for the next scene." * bool(fields)
        return Form(f"{party.label} arrives", fields, rule="LOA-433", button="Arrive", help=advice)

    def sample(self, state: State, rng: Random) -> Values:
        return {name: even for name, (_, _, even) in self._shares(state).items()}

    def preview(self, view: State, **answer: Any) -> Preview:
        shares = self._shares(view)
        for track in dict.fromkeys(track for _, track, _ in shares.values()):
            given = sum(answer[name] for name in shares if shares[name][1] == track)
            if given != (marked := sheet.marked(view.figure(self.who), track)):
                raise Refused(
                    f"There is {marked} {track} stress to share, and that is {given}.", rule="LOA-433"
                )
        left = parts.damage(view.figure(self.who))
        return Preview(f"Each of you keeps {count(len(left), 'aspect')} of the road." * bool(left))

    def resolve(self, play: Play[State], **answer: Any) -> None:
        self.preview(play.state, **answer)
        party, shares = play.state.figure(self.who), self._shares(play.state)
        party.stress, party.as_craft.is_travelling = {}, False
        tell(play, party, "comes to the end of the road.", rule="LOA-433")
        clocks.end_scene(play)
        bonds.mirror(play, party)
        for name, (member, track, _) in shares.items():
            if answer[name] and play.state.here(member.id):
                harm.hurt(play, member, answer[name], track)
