"""Whose an item is: getting one, handing one on, and what lapses or comes back."""

from msgspec import structs

from longtable.engine import Entries, Play
from longtable.games.anglerre.content.items import SPECIAL, Item, LimitationKind, Stored
from longtable.games.anglerre.content.shapes import Ally
from longtable.games.anglerre.rules.basics import cast, sheet
from longtable.games.anglerre.state import Figure, Gear, State
from longtable.kit import listed
from longtable.kit.referee import tell


def doses(stored: Stored) -> int:
    return 1 if stored.form == "inscription" else SPECIAL.stunt_doses if stored.stunts else SPECIAL.doses


def as_equipment(item: Item) -> Item:
    """Without a stunt behind it, a potion or an inscription is used up."""
    stores = [structs.replace(each, renews=False) for each in item.stores]
    return structs.replace(
        item, stores=stores, uses=item.uses or sum(map(doses, stores)), paid_by={}, ally=""
    )


def hurdles(item: Item) -> list[LimitationKind]:
    return [each.kind for each in item.limitations if each.kind != "Charges"]


def acquire(figure: Figure, item: Item) -> Gear:
    gear = cast.give(figure, as_equipment(item))
    gear.balks = hurdles(item)
    return gear


def adopt(state: State, item: Item, entries: Entries) -> None:
    """The table keeps whatever an item from a library names."""
    known = sheet.catalogue(state)
    skills = [*item.powers, *(name for each in item.improvements for name in (each.skill, each.instead))]
    stunts = [
        *(each.stunt for each in item.improvements),
        *(name for each in item.stores for name in each.stunts),
    ]
    sheet.keep_advances(state, entries)
    state.custom_skills += [
        entries.of("skill")[name] for name in dict.fromkeys(skills) if name and name not in known.of("skill")
    ]
    state.custom_stunts += [
        entries.of("stunt")[name] for name in dict.fromkeys(stunts) if name and name not in known.of("stunt")
    ]


def reveal(play: Play[State], gear: Gear) -> None:
    if gear.secret:
        gear.item, gear.balks, gear.secret = gear.secret, hurdles(gear.secret), None
        play.reveal()


def owned(state: State, figure: Figure) -> list[Gear]:
    """Wherever it is: carried, lent, lost, or kept by a spell."""
    lent = [gear for each in state.figures for gear in each.gear if gear.lender == figure.id]
    away = [each.undo.gear for each in state.spells if each.on == figure.id and each.undo and each.undo.gear]
    return [gear for gear in [*figure.gear, *state.lost.get(figure.id, ()), *away] if not gear.lender] + lent


def take_from(state: State, figure: Figure, gear: Gear) -> None:
    """Its mind goes with it."""
    figure.gear = [each for each in figure.gear if each is not gear]
    gear.yields_to += [figure.id] * (not gear.balks and figure.id not in gear.yields_to)
    if gear.item.improved("Intelligent") and not gear.item.ally:
        state.figures = [each for each in state.figures if (each.patron, each.called) != (figure.id, gear.id)]


def hand_to(figure: Figure, gear: Gear) -> None:
    gear.is_ready = cast.give(figure, gear.item).is_ready
    figure.gear[-1] = gear
    gear.balks, gear.strain, gear.dropped = [] if figure.id in gear.yields_to else hurdles(gear.item), 0, None
    gear.lender *= gear.lender != figure.id


def pass_on(state: State, giver: Figure, gear: Gear, taker: Figure) -> None:
    """Its damage goes with it."""
    damage = [each for each in giver.aspects if each.wound and each.wound.item == gear.id]
    giver.aspects = [each for each in giver.aspects if each not in damage]
    taker.aspects += damage
    take_from(state, giver, gear)
    hand_to(taker, gear)


def lose(state: State, figure: Figure, gear: Gear) -> None:
    """Only a special item is remembered."""
    owner, gear.lender = gear.lender or figure.id, ""
    take_from(state, figure, gear)
    if gear.item.points or gear.item.paid_by or gear.id in figure.imbued.values():
        state.lost[owner] = [*(each for each in state.lost.get(owner, ()) if each.id != gear.id), gear]


def recover(play: Play[State], figure: Figure, gear: Gear) -> None:
    play.state.lost[figure.id].remove(gear)
    hand_to(figure, gear)
    tell(play, figure, f"has {gear.id} back.", rule="LOA-344")


def recharge(state: State) -> None:
    for gear in [
        gear for figure in state.figures for gear in figure.gear if 0 < gear.recharges_at <= state.seconds
    ]:
        gear.used, gear.is_drained, gear.recharges_at = 0, False, 0


def end_session(play: Play[State], *, ends_adventure: bool) -> None:
    state = play.state
    for figure in state.figures:
        for gear in [each for each in figure.gear if each.item.paid_by]:
            if lender := state.find(gear.lender):
                pass_on(state, figure, gear, lender)
    for figure in state.figures:
        lost = [each for each in state.lost.pop(figure.id, ()) if not each.for_the_session]
        state.lost |= {figure.id: lost} if lost else {}
        for gear in [each for each in lost if ends_adventure and each.item.paid_by]:
            recover(play, figure, gear)
        _lapse(play, figure)


def _lapse(play: Play[State], figure: Figure) -> None:
    if lapsed := [gear.id for gear in figure.gear if gear.for_the_session or gear.plain]:
        play.say(
            f"No stunt holds {figure.label}'s work on {listed(lapsed)}, so it lapses.",
            rule="LOA-346",
            to=figure.audience,
        )
    figure.gear = [gear for gear in figure.gear if not gear.for_the_session]
    for gear in figure.gear:
        gear.item, gear.plain = gear.plain or gear.item, None


def drop_unpaid(state: State, figure: Figure) -> None:
    """What a stunt gave goes with it."""
    held = [each.stunt.name for each in figure.stunts]
    gone = [gear for gear in owned(state, figure) if any(name not in held for name in gear.item.paid_by)]
    for each in state.figures:
        each.gear = [gear for gear in each.gear if all(gear is not other for other in gone)]
    if not any(
        effect.kind == "ally" and effect.mode == "magical"
        for each in figure.stunts
        for effect in each.stunt.effects
    ):
        for given in state.endowments.values():
            given.pop(figure.id, None)
    figure.imbued = {
        name: item for name, item in figure.imbued.items() if name in held or name in figure.skills
    }


def guarded(state: State, ally: Figure) -> str:
    """The aspect of those whom it guards, if it is a guardian."""
    return state.guardians.get(f"{ally.patron} {ally.called}", "")


def has_a_companion(state: State, figure: Figure) -> bool:
    """A guardian does not count."""
    return any(each.tier == "companion" and not guarded(state, each) for each in state.attached(figure))


def endowed(state: State, patron: Figure, ally: Ally) -> Ally:
    """With the advances that the rest of the party has given it."""
    given = state.endowments.get(f"{patron.id} {ally.name}", {})
    return structs.replace(
        ally, advances=[*ally.advances, *(name for each in given.values() for name in each)]
    )


def endowments_by(state: State, figure: Figure) -> int:
    return sum(figure.id in each for each in state.endowments.values())
