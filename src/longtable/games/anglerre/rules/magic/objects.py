"""Workings that make, unmake, fetch and stow objects."""

from msgspec import structs

from longtable.engine import Play, Refused
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import cast
from longtable.games.anglerre.rules.items import keeping
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Gear, State
from longtable.kit import an
from longtable.kit.referee import tell

_LONGEST_NAME = 40


def _making(now: Moment) -> None:
    if any(each.owns(now.casting.words[:_LONGEST_NAME]) for each in now.state.figures):
        raise Refused(
            f"Someone has {an(now.casting.words)} already. Give this one another name.", rule="LOA-314"
        )


def _make(play: Play[State], now: Moment) -> None:
    name, like = now.casting.words[:_LONGEST_NAME], now.casting.choices.get("like")
    item = (
        structs.replace(CONTENT.built_in.of("item")[like], name=name, base=like) if like else Item(name=name)
    )
    cast.give(now.caster, item)
    durations.undoing(durations.begin(play, now.casting, now.roll, now.caster)).made = name


def _take(now: Moment) -> Gear | None:
    if gear := now.figure.owns(now.named):
        now.figure.gear.remove(gear)
    return gear


def _unmaking(now: Moment) -> None:
    """Gear that nobody guards stands at its quality."""
    gear = now.figure.owns(now.named)
    if gear and not now.roll.other.who and not now.casting.difficulty:
        now.roll.sides[1] = difficulty(gear.item.cost, label="Quality")


def _unmake(play: Play[State], now: Moment) -> None:
    if now.casting.working.on == "thing":
        now.figure.out = "unmade"
        durations.undoing(durations.begin(play, now.casting, now.roll, now.target, "Unmade")).returns = True
    elif gear := _take(now):
        durations.undoing(
            durations.begin(play, now.casting, now.roll, now.target, f"{gear.id}, unmade")
        ).gear = gear


def _fetching(now: Moment) -> None:
    if now.caster.owns(now.named):
        raise Refused(f"{now.caster.label} has {an(now.named)} already.", rule="LOA-301")


def _fetch(play: Play[State], now: Moment) -> None:
    """What a stunt paid for is only borrowed, and frees no stunt."""
    if not now.caster.owns(now.named) and (gear := now.figure.owns(now.named)):
        gear.lender = gear.lender or now.figure.id * bool(gear.item.paid_by)
        keeping.pass_on(now.state, now.figure, gear, now.caster)
        tell(play, now.caster, f"has {gear.id} in hand.", rule="LOA-301")


def _stowing(now: Moment) -> None:
    gear = now.caster.owns(now.named) if now.target is now.caster else None
    if gear is None or gear.item.scale > now.casting.working.amount:
        raise Refused("Only your own gear of scale 1 goes into it.", rule="LOA-318")


def _stow(play: Play[State], now: Moment) -> None:
    if gear := _take(now):
        gear.is_ready = False
        durations.undoing(
            durations.begin(play, now.casting, now.roll, now.caster, f"{gear.id}, stowed")
        ).gear = gear


METHODS: dict[Does, Method] = {
    "make": Method(_make, _making),
    "unmake": Method(_unmake, _unmaking),
    "fetch": Method(_fetch, _fetching),
    "stow": Method(_stow, _stowing),
}
