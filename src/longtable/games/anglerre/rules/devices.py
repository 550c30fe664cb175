"""The possessions that stunts give, and their improvements."""

from random import Random
from typing import get_args

from msgspec import structs

from longtable.engine import Form, Pick, Play, Refused, Rows, Text
from longtable.engine.forms import Values
from longtable.games.anglerre.content import CONTENT, improving
from longtable.games.anglerre.content.items import Improvement, ImprovementKind, Item
from longtable.games.anglerre.content.kinds import armour_warnings, item_words
from longtable.games.anglerre.rules import cast, sheet, stunts
from longtable.games.anglerre.rules.acts import Act, pick
from longtable.games.anglerre.rules.stunts import Trait
from longtable.games.anglerre.state import Figure, State
from longtable.kit import count
from longtable.kit.referee import tell

_KINDS = list(get_args(ImprovementKind))
_MOST_IMPROVEMENTS = 12
_ELEMENTS = [
    "Expert staff",
    "Secondary facility",
    "Extensive security",
    "Utmost secrecy",
    "Communications centre",
]


def undesigned(state: State, figure: Figure) -> list[Trait]:
    """Each time that a stunt is taken, or each game session for some, it gives one."""
    traits = list(stunts.traits(figure, "device"))
    return list(
        {
            each.name: each
            for each in traits
            if stunts.can_use(state, figure, each)
            and sum(gear.times for gear in figure.gear if gear.stunt == each.name)
            < sum(other.name == each.name for other in traits)
        }.values()
    )


class DesignDevice(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        bases = [name for name, item in CONTENT.built_in.of("item").items() if item.kind != "service"]
        row = [
            Pick("kind", "Improvement", _KINDS, default="Other"),
            Pick(
                "skill",
                "Skill",
                sheet.rollable(state, figure),
                default=sheet.rollable(state, figure)[0],
                when=("kind", ["Craftsmanship", "Upgrade"]),
            ),
            Text("says", "What it is for", ["A hidden catch", *_ELEMENTS], max=80),
        ]
        fields = [
            pick("stunt", "From the stunt", undesigned(state, figure)),
            Text("name", "Name", ["Old Faithful", "The Contraption"], required=True, max=40),
            Pick("base", "It is a kind of", bases, optional=True),
            Rows("improvements", "Improvements", row, max=6, add="Add an improvement", rule="LOA-090"),
        ]
        return Form(
            "Say what your stunt gives you",
            fields,
            rule="LOA-064",
            button=cast.button(state, self.who, "Design a possession"),
            help="To improve one that this stunt gave before, use its name.",
        )

    def sample(self, state: State, rng: Random) -> Values:
        return {"base": None}

    def resolve(
        self, play: Play[State], stunt: Trait, name: str, base: str | None, improvements: list[Values]
    ) -> None:
        figure, effect = play.state.figure(self.who), stunt.effect
        if len(improvements) > effect.amount:
            raise Refused(
                f"{stunt.name} gives {count(effect.amount, 'improvement')}, and that is {len(improvements)}.",
                rule="LOA-064",
            )
        earlier = figure.owns(name)
        if earlier and earlier.stunt != stunt.name:
            raise Refused(f"{figure.label} has something called {name} already. Choose another name.")
        made = [
            Improvement(kind=row["kind"], skill=row["skill"] or "", says=row["says"]) for row in improvements
        ]
        plain = (
            CONTENT.built_in.of("item")[base]
            if base
            else Item(name=name, kind="building" if effect.mode == "place" else "goods")
        )
        item = structs.replace(
            plain,
            name=name,
            base=base or "",
            improvements=[*[Improvement(skill=effect.use)] * bool(effect.use), *made],
        )
        if earlier:
            item = structs.replace(earlier.item, improvements=[*earlier.item.improvements, *made])
        if len(item.improvements) > _MOST_IMPROVEMENTS:
            raise Refused(f"One item holds {_MOST_IMPROVEMENTS} improvements at most.", rule="LOA-064")
        if faults := list(improving.breaches(item, sheet.catalogue(play.state, figure))):
            raise Refused(faults[0], rule="LOA-090")
        stunts.pay_for(play, figure, stunt)
        gear = earlier or cast.give(figure, item)
        gear.item, gear.times = item, gear.times + bool(earlier)
        gear.stunt, gear.for_the_session = stunt.name, effect.per == "session"
        tell(play, figure, f"has {name}: {', '.join(item_words(item)) or 'unimproved'}.", rule="LOA-064")
        for warning in armour_warnings([each.item for each in figure.gear]) * bool(item.stops):
            play.say(warning, rule="LOA-090")
