"""Claiming a stunt on an open roll."""

from collections.abc import Sequence

from longtable.engine import Form, Number, Play, Preview
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.rules.basics import stunts
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.rolling.bearing import fits, is_claimed, within_reach
from longtable.games.anglerre.rules.rolling.boosts import Adding, add_boost, result_words, with_boost
from longtable.games.anglerre.state import Boost, Figure, Roll, Side, State, Use
from longtable.kit import pick
from longtable.kit.referee import tell

_ON_ROLLS = ("bonus", "substitute", "complement", "ease", "time", "damage", "tag", "force")
_ROLL_PROCEDURES = (
    "artwork",
    "backlash",
    "best dice",
    "cannot fail",
    "cheats",
    "clears more",
    "grudge",
    "hold hurts",
    "hushes",
    "last shot",
    "locks eyes",
    "loses self",
    "more for spin",
    "never restricts",
    "patches",
    "routs",
    "shorter fall",
    "stays hidden",
    "taps out",
)


def toggles(state: State, side: int) -> list[Trait]:
    """The effects that a side could claim now. Before the dice, only those that cannot wait."""
    roll, found = state.open_roll, {}
    rolling = roll.sides[side]
    if (figure := state.find(rolling.who)) is None:
        return []
    tagged: list[Fact] = []
    for boost in rolling.boosts:
        tagged += boost.facts
    for _, trait in within_reach(state, figure, "toggle" if rolling.faces else "before"):
        if (
            not (trait.effect.before and rolling.faces)
            and fits(trait, figure, roll, rolling, tagged)
            and _bears_on(trait, roll, rolling)
            and not (trait.id in found or is_claimed(trait, rolling))
            and stunts.can_use(state, figure, trait, roll.sides[1 - side].who)
            and _matters(state, side, trait)
        ):
            found[trait.id] = trait
    return list(found.values())


def _bears_on(trait: Trait, roll: Roll, side: Side) -> bool:
    match trait.effect.kind:
        case "damage" | "force":
            return bool(roll.strike) and side is roll.actor and (trait.effect.before or roll.succeeds)
        case "time":
            return "test" in side.facts
    return trait.effect.kind in _ON_ROLLS or trait.effect.does in _ROLL_PROCEDURES


def _matters(state: State, side: int, trait: Trait) -> bool:
    """There is no offer of a worse skill, or of easing a penalty that is not there."""
    if trait.effect.kind not in ("substitute", "complement", "ease") and trait.effect.does not in (
        "never restricts",
        "loses self",
        "backlash",
        "cheats",
        "cannot fail",
    ):
        return True
    roll = state.open_roll
    would_be = with_boost(state, side, claim(state, side, trait))
    return would_be.sides[side].total > roll.sides[side].total or would_be.left != roll.left


def claim(state: State, side: int, trait: Trait) -> Boost:
    sides = state.open_roll.sides
    use: Use | None = stunts.use_of(trait, sides[1 - side].who)
    return Boost(
        kind="stunt",
        label=trait.id,
        by=sides[side].who,
        paid=trait.effect.cost,
        use=use,
        is_firm=not trait.effect.when,
    )


class UseStunt(Adding):
    whim = 0.7

    def form(self, state: State) -> Form:
        advice = "If the story allows it. The Story Teller may say that it does not."
        return Form(
            "Use a stunt",
            [pick("stunt", "Stunt", toggles(state, self.side))],
            rule="LOA-H01",
            button="Use a stunt",
            help=advice,
        )

    def preview(self, view: State, stunt: Trait) -> Preview:
        would_be = with_boost(view, self.side, claim(view, self.side, stunt))
        about = next(
            (held.stunt.about for held in view.figure(self.who).stunts if held.stunt.name == stunt.name), ""
        )
        result = f" Then {result_words(would_be, self.side)}." if would_be.actor.faces else ""
        return Preview(f"{stunt.label}. {about}{result}", f"Use {stunt.name}")

    def resolve(self, play: Play[State], stunt: Trait) -> None:
        tell(play, play.state.figure(self.who), f"uses {stunt.id}.", rule="LOA-H01")
        add_boost(play, self.side, claim(play.state, self.side, stunt))


def pools(state: State, figure: Figure) -> Sequence[Figure]:
    """The leaders who have sized up the fight, and still have bonuses to give this figure."""
    given = state.conflict.pools if state.conflict else {}
    return [each for each in state.friends(figure) if given.get(each.id)] if given else ()


class DrawOnPool(Adding):
    def form(self, state: State) -> Form:
        leader = pools(state, state.figure(self.who))[0]
        fields = [Number("points", "Bonus", 1, state.fight.pools[leader.id], default=1)]
        return Form(f"Follow {leader.label}'s plan", fields, rule="LOA-064", button="Follow the plan")

    def resolve(self, play: Play[State], points: int) -> None:
        state, figure = play.state, play.state.figure(self.who)
        leader = pools(state, figure)[0]
        state.fight.pools[leader.id] -= points
        tell(play, figure, f"takes +{points} from {leader.label}'s plan.", rule="LOA-064")
        add_boost(
            play,
            self.side,
            Boost(kind="pool", label=f"{leader.label}'s plan", by=self.who, amount=points, is_firm=True),
        )
