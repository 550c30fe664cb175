"""The Story Teller's say over a construct: what befalls it, what it finds, and its place at the table."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Field, Number, Pick, Play, Refused, Text, toggle
from longtable.games.anglerre.content import TRACKS
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import aspects, fate, sheet
from longtable.games.anglerre.rules.basics.acts import throw
from longtable.games.anglerre.rules.constructs import bonds, damage, holds, improving, mishaps, parts
from longtable.games.anglerre.rules.constructs.duties import Duty
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.craft import Find, Load
from longtable.kit import an, choose, pick
from longtable.kit.referee import REFEREE, tell


class Tool(Duty):
    whim = 0.03

    def is_open(self, state: State, figure: Figure) -> bool:
        return self.seat == REFEREE


class Befall(Tool):
    words, rule = "Damage it", "LOA-396"

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        grades = {slot.id: f"{slot.id} consequence" for slot in sheet.free_slots(state, figure, "Physical")}
        return [
            choose("harm", "It takes", grades | {"stress": "Stress"}),
            choose("track", "To its", {track: parts.TRACK_NAMES[track] for track in TRACKS}),
            Number("stress", "Stress, after armour", 1, 20, default=2, when=("harm", ["stress"])),
            pick("part", "On", figure.as_craft.components, optional=True, when=("harm", list(grades))),
            Text("words", "Called", ["Storm Damage"], max=60, when=("harm", list(grades))),
        ]

    def resolve(
        self,
        play: Play[State],
        figure: Figure,
        harm: str,
        track: Any,
        stress: int | None,
        part: Any,
        words: str | None,
    ) -> None:
        if stress:
            play.then(mishaps.Blow(self.who, stress, track))
        else:
            slot = next(each for each in sheet.free_slots(play.state, figure, "Physical") if each.id == harm)
            damage.inflict(play, figure, slot, track, part, words=words or "")


class Furnish(Tool):
    words, rule = "Give it a find", "LOA-403"

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        kinds = {
            "wreck": "A wreck or a ruin",
            "lode": "A lode",
            "materials": "Materials",
            "goods": "Goods",
            "ore": "Ore",
        }
        return [
            choose("kind", "It finds", kinds),
            Text("what", "Called", ["A Drifting Hulk", "Iron", "Timber"], required=True, max=40),
            choose("quality", "Quality", {0: "Roll for it"} | {n: rung(n) for n in range(1, 9)}, default=2),
            Number("loads", "Loads", 1, 40, default=3, when=("kind", ["materials", "goods", "ore"])),
            Number("boxes", "Stress before it breaks up", 1, 30, default=5, when=("kind", ["wreck"])),
            toggle("is_perilous", "It is dangerous or rare", when=("kind", ["wreck", "lode"])),
            toggle("is_ancient", "It is of an unknown craft", when=("kind", ["wreck"])),
        ]

    def resolve(
        self,
        play: Play[State],
        figure: Figure,
        kind: Any,
        what: str,
        quality: int,
        loads: int | None,
        **more: Any,
    ) -> None:
        if loads and quality and not holds.room_for(figure, Load(kind, what, quality), 1):
            raise Refused(
                f"{figure.label} has no Warehousing with room for {an(rung(quality))} load.", rule="LOA-401"
            )
        if not quality:
            plus, minus = throw(play, None, "the quality of a find")
            quality = plus - minus
        if quality <= 0:
            play.say(f"There is nothing of value in {what}.", rule=self.rule)
        elif loads:
            holds.stow(play, figure, Load(kind, what, quality), loads, "LOA-401")
        else:
            found = Find(what=what, quality=quality, **{name: value for name, value in more.items() if value})
            setattr(figure.as_craft, kind, found)
            tell(play, figure, f"comes upon {what}, of {rung(quality)} quality.", rule=self.rule)


class AmendConstruct(Tool):
    words, rule = "Amend it", "LT-13"

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        craft, hurts = figure.as_craft, [aspects.Card(figure, each) for each in parts.damage(figure)]
        offers = {
            "fate": ("Set its Fate points", True),
            "stress": ("Clear its stress", any(figure.stress.values())),
            "mend": ("Remove a consequence", hurts),
            "restore": ("It is not taken out after all", figure.out and not craft.works),
            "milestone": ("Give it the party's milestone", figure.is_hero and craft.build != "party"),
            "grow": ("It grows a scale", improving.can_grow(figure)),
            "remove": ("Take it off the table", True),
        }
        return [
            choose("what", "What", {what: words for what, (words, is_open) in offers.items() if is_open}),
            Number("points", "Fate points", 0, 99, default=min(figure.fate, 99), when=("what", ["fate"])),
            *[
                Pick(
                    "hurt",
                    "Consequence",
                    hurts,
                    say=aspects.label_of,
                    default=next(iter(hurts), None),
                    when=("what", ["mend"]),
                )
            ]
            * bool(hurts),
        ]

    def resolve(
        self,
        play: Play[State],
        figure: Figure,
        what: str,
        points: int | None,
        hurt: aspects.Card | None = None,
    ) -> None:
        if what == "milestone":
            improving.milestone(play, figure)
        elif what == "grow":
            improving.grow(play, figure)
        elif what == "remove":
            remove(play, figure)
        elif hurt:
            parts.mend(figure, hurt.aspect)
            tell(play, figure, f"is rid of “{hurt.aspect.text}”, by a ruling.", rule=self.rule)
        elif points is not None:
            fate.gain(play, figure, points - figure.fate, "Amended")
            tell(play, figure, f"has its Fate points set to {points}.", rule=self.rule)
        else:
            figure.stress, figure.out = {}, figure.out * (what != "restore")
            tell(play, figure, "has its stress cleared, by a ruling.", rule=self.rule)


def remove(play: Play[State], figure: Figure) -> None:
    state = play.state
    for member in bonds.members(state, figure):
        member.aspects = [each for each in member.aspects if each.how != figure.id]
    for each in parts.berthed(state, figure):
        each.as_craft.berth = ""
    state.great = [each for each in state.great if each is not figure]
    if state.roll and any(side.who == figure.id for side in state.roll.sides):
        state.roll = None
    tell(play, figure, "leaves the story.", rule="LT-10")
