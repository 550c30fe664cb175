"""Pain: naming it, and suffering it."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from longtable.engine import Field, Later, Pick, Picks, Play, Refused, Rows, SeatId, Text, toggle
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules.clash.dice import discard
from longtable.games.blood_red_sands.rules.narration import does, in_passing
from longtable.games.blood_red_sands.state import (
    CROSSED,
    Component,
    Constraint,
    Goal,
    Pain,
    PainKind,
    Player,
    Sands,
    Slot,
    State,
    Weakness,
)
from longtable.kit import choose, listed

MOST_AT_ONCE = 10
LONGEST_WORDS = 80

_LOSS = re.compile(r"(.*? loses?) (“.*” \(d\d+\))(.*)")
_loss_in = lru_cache(maxsize=1024)(_LOSS.fullmatch)
_DEVASTATE = PainKind.DEVASTATE
_KINDS = {
    PainKind.WEAKNESS: "Inflict a Weakness",
    PainKind.CONSTRAIN: "Constrain for a Chapter",
    PainKind.OATH: "Extract an Oath",
}
_RULES = {
    PainKind.DEVASTATE: "BRS-075",
    PainKind.CONSTRAIN: "BRS-078",
    PainKind.FREEDOM: "BRS-079",
    PainKind.WEAKNESS: "BRS-080",
    PainKind.OATH: "BRS-082",
    PainKind.DEFEAT: "BRS-103",
}


def devastation(table: Sands, victim: SeatId, by: SeatId, slot: Slot, *, steal: bool = False) -> Pain:
    found = table.players[victim].holder_of(slot.id)
    assert found is not None
    thief = f" to {table.name(by)}" if steal else ""
    says = f"{does(found[0], 'loses', 'lose')} “{slot.trait}” (d{slot.size}){thief}"
    return Pain(_DEVASTATE, victim, by, says, found[0].id, slot.id, steals=steal)


def affliction(
    table: Sands, kind: PainKind, component: Component, by: SeatId, words: str, *, barred: bool = False
) -> Pain:
    """A Constraint, a Weakness or an Oath."""
    if kind is PainKind.CONSTRAIN:
        says = (
            f"{does(component, 'is', 'are')} {'barred from' if barred else 'held at'} {words} for a Chapter"
        )
    elif kind is PainKind.WEAKNESS:
        says = f"{does(component, 'gains', 'gain')} the Weakness “{words}”"
    else:
        says = f"{does(component, 'swears', 'swear')} to {table.name(by)}: “{words}”"
    return Pain(kind, component.owner, by, says, component.id, words=words, barred=barred)


def defeat(table: Sands, victim: SeatId, by: SeatId) -> Pain:
    words = f"Defeated by {table.name(by)}"
    return Pain(
        PainKind.DEFEAT, victim, by, f"{table.name(victim)} gains the Weakness “{words}”", words=words
    )


def may_claim(table: Sands, seat: SeatId, victim: SeatId) -> bool:
    """Whether a Faction's Objective is one that Pain on this player would attain (BRS-085)."""
    agenda = table.agenda(seat)
    if agenda is None or table.players[seat].objective_met is not None:
        return False
    return agenda.goal is Goal.CLAIM and agenda.target in (None, victim)


def claim(table: Sands, seat: SeatId, victim: SeatId) -> Pain:
    agenda = table.agenda(seat)
    says = f"{table.name(seat)} attains their Objective, “{agenda.objective.rstrip('.') if agenda else ''}”"
    return Pain(PainKind.OBJECTIVE, victim, seat, says)


def name_objective(play: Play[State], seat: SeatId) -> None:
    """The fiction has shown it, so the hero knows it too."""
    play.state.players[seat].objective = play.state.agendas[seat].objective
    play.reveal()


def check_theft(table: Sands, pains: Sequence[Pain]) -> None:
    stolen = [each.slot for each in pains if each.steals]
    for hero in [player.main for player in table.players if player.is_hero] if stolen else ():
        if (dice := hero.dice) and all(slot.id in stolen for slot in dice):
            raise Refused(f"{hero} is the hero, and can never be stolen whole.", rule="BRS-077")


def pain_fields(
    table: Sands,
    victims: Sequence[SeatId],
    spoken_for: Collection[str] = (),
    suggested: int = 0,
    *,
    may_steal: bool = False,
    is_told: bool = False,
) -> list[Field]:
    """The fields `dice` and `other`, which name any Pain on these players. `named` reads them.

    They start out with the `suggested` number of Pains: dice while there are any, and then Weaknesses.
    Pain that `is_told` by the Chronicler falls only on those in the scene, and may be the world's doing.
    """
    components = [
        component
        for seat in victims
        for component in (table.in_scene(seat) if is_told else table.players[seat].living)
    ]
    if not (components and table.is_in_play):
        return []
    slots = Later(lambda: [slot for each in components for slot in each.dice if slot.id not in spoken_for])
    row = Later(partial(_told_fields if is_told else _affliction_fields, table, components))
    fields: list[Field] = [
        Picks(
            "dice", "Dice to Devastate", slots, default=slots[:suggested] if suggested else (), rule="BRS-075"
        ),
        Rows(
            "other",
            "Other Pain",
            row,
            max=MOST_AT_ONCE,
            default=[{}] * (suggested - len(slots)) if suggested else (),
            add="Add a Weakness, Constraint or Oath",
            rule="BRS-071",
        ),
    ]
    if may_steal:
        fields.append(_STEAL)
    return fields


def _told_fields(table: Sands, components: Sequence[Component]) -> list[Field]:
    seats, is_oath = [table.chronicler, *table.left_of(table.chronicler)], ("kind", [PainKind.OATH])
    holder = Pick("holder", "Sworn to", seats, say=table.name, default=seats[0], when=is_oath)
    return [*_affliction_fields(table, components), holder, _WORLDLY]


def _affliction_fields(table: Sands, components: Sequence[Component]) -> list[Field]:
    on_the_map = table.ordeal.places if table.ordeal else []
    places = [place.name for place in on_the_map if place.name != table.place] or SUGGEST.places
    place = _words("place", "Place", [*places, table.place] if table.place else places, PainKind.CONSTRAIN)
    return [
        _KIND,
        Pick("component", "On", components, default=components[0]),
        _WEAKNESS,
        _OATH,
        place,
        _BARRED,
    ]


def _words(name: str, label: str, suggestions: list[str], kind: PainKind) -> Text:
    return Text(name, label, suggestions, required=True, max=LONGEST_WORDS, when=("kind", [kind]))


_STEAL = toggle("steal", "Steal the Devastated Traits", folded=True, rule="BRS-076")
_WORLDLY = toggle("worldly", "The world does this one")
_KIND = choose("kind", "Pain", _KINDS, default=PainKind.WEAKNESS)
_WEAKNESS = _words("weakness", "Weakness", SUGGEST.weaknesses, PainKind.WEAKNESS)
_OATH = _words("oath", "Oath", SUGGEST.oaths, PainKind.OATH)
_BARRED = toggle("barred", "Barred from it, not held there", when=("kind", [PainKind.CONSTRAIN]))


def named(
    table: Sands,
    between: tuple[SeatId, SeatId],
    dice: Sequence[Slot],
    other: Sequence[Mapping[str, Any]],
    *,
    steal: bool = False,
) -> list[Pain]:
    """The Pain named through `pain_fields`. Whichever of the two players suffers it, the other deals it."""
    one, another = between
    pains = []
    for slot in dice:
        victim, by = (one, another) if table.players[one].holder_of(slot.id) else (another, one)
        pains.append(devastation(table, victim, by, slot, steal=steal))
    for row in other:
        pains.append(_pain_of_row(table, row, by=another if row["component"].owner == one else one))
    return pains


def _pain_of_row(table: Sands, row: Mapping[str, Any], by: SeatId) -> Pain:
    component, words = row["component"], row["weakness"] or row["oath"] or row["place"]
    holder = by if row.get("holder") in (None, component.owner) else row["holder"]
    pain = affliction(table, row["kind"], component, holder, words, barred=bool(row["barred"]))
    pain.by, pain.worldly = by, bool(row.get("worldly"))
    pain.holder = None if holder == by else holder
    return pain


def told(pains: Sequence[Pain]) -> str:
    """Several Pains as prose, naming each Component once: "Karn loses “Iron” (d8) and “Wit” (d6)"."""
    if len(pains) == 1:
        return pains[0].says
    if pains and {(each.kind, each.component) for each in pains} == {(PainKind.WEAKNESS, pains[0].component)}:
        bearer = pains[0].says.removesuffix(f" “{pains[0].words}”")
        return f"{bearer}es {listed(f'“{each.words}”' for each in pains)}"
    alike: dict[tuple[str, str], list[str]] = {}
    for each in pains:
        loss = _loss_in(each.says) if each.kind is _DEVASTATE else None
        subject, trait, thief = loss.groups() if loss else (each.says, "", "")
        alike.setdefault((subject, thief), []).append(trait)
    parts = [
        f"{subject} {listed(traits)}{thief}" if traits[0] else subject + _times(len(traits))
        for (subject, thief), traits in alike.items()
    ]
    if len({each.component for each in pains}) == 1 and (loss := _loss_in(pains[0].says)):
        loser = loss[1].rpartition(" ")[0]
        return listed([parts[0], *(part.removeprefix(f"{loser} ") for part in parts[1:])])
    parts[1:] = map(in_passing, parts[1:])
    return "; ".join(parts) if len(parts) < len(pains) else listed(parts)


def _times(number: int) -> str:
    return f", {number} times over" if number > 1 else ""


def at_least_one(pains: list[Pain], rule: str) -> list[Pain]:
    if not pains:
        raise Refused("Name some Pain: touch a die to Devastate, or add another kind.", rule=rule)
    return pains


def inflict_all(play: Play[State], pains: Sequence[Pain]) -> None:
    """The Traits that a Component loses one after another are told in one line, as are its Weaknesses."""
    if len(pains) == 1:
        inflict(play, pains[0])
        return
    for _, run in groupby(pains, lambda each: (each.kind, each.component)):
        alike = list(run)
        homes = {each.slot: _falls_on(play.state, each) for each in alike}
        if alike[0].kind is PainKind.DEVASTATE and len(homes) == len(alike) and all(homes.values()):
            if play.is_heard:
                play.say(f"{told(alike)}.", rule=_RULES[_DEVASTATE])
            for each in alike:
                _lose_trait(play, each)
        elif alike[0].kind is PainKind.WEAKNESS and (bearer := homes[alike[0].slot]):
            if play.is_heard:
                play.say(f"{told(alike)}.", rule=_RULES[PainKind.WEAKNESS])
            for each in alike:
                _weaken(play.state, each, bearer)
        else:
            for each in alike:
                inflict(play, each)


def inflict(play: Play[State], pain: Pain) -> None:
    """Pain lands, and scores nobody anything. If what it names is already gone, it lapses (BRS-G20)."""
    state = play.state
    if pain.kind is PainKind.OBJECTIVE:
        state.players[pain.by].objective_met = True
        play.say(f"{pain}.", rule="BRS-085")
    elif (component := _falls_on(state, pain)) is None:
        play.say(f"There is nothing left for this Pain to fall on: {pain}.", rule="BRS-G20")
    else:
        _suffer(play, pain, component)


def _falls_on(table: Sands, pain: Pain) -> Component | None:
    if pain.kind is PainKind.DEFEAT:
        return next(iter(table.players[pain.victim].living), None)
    component = table.component(pain.component)
    if component and pain.kind is _DEVASTATE:
        return component if pain.slot in [slot.id for slot in component.dice] else None
    return component


def _suffer(play: Play[State], pain: Pain, component: Component) -> None:
    state, victim, doer = play.state, play.state.players[pain.victim], play.state.players[pain.by]
    play.say(f"{pain.says}.", rule=_RULES[pain.kind])
    match pain.kind:
        case PainKind.DEVASTATE:
            _lose_trait(play, pain)
        case PainKind.CONSTRAIN:
            doer.add_feat(Goal.CAPTURE, victim.seat, component.main)
            constrain(state, component, Constraint(pain.words, pain.barred, by=pain.by))
        case PainKind.FREEDOM:
            component.constraints = [each for each in component.constraints if each.place != pain.words]
        case PainKind.WEAKNESS:
            _weaken(state, pain, component)
        case PainKind.DEFEAT:
            doer.add_feat(Goal.SHAME, victim.seat)
            component.weaknesses.append(Weakness(state.fresh_id("weakness"), pain.words, "defeat", pain.by))
        case PainKind.OATH:
            holder = pain.by if pain.holder is None else pain.holder
            state.players[holder].add_feat(Goal.OATH, victim.seat)
            component.weaknesses.append(Weakness(state.fresh_id("weakness"), pain.words, "oath", holder))


def _weaken(state: State, pain: Pain, component: Component) -> None:
    state.players[pain.by].add_feat(Goal.SHAME, pain.victim)
    component.weaknesses.append(Weakness(state.fresh_id("weakness"), pain.words))


def _lose_trait(play: Play[State], pain: Pain) -> None:
    victim, doer = play.state.players[pain.victim], play.state.players[pain.by]
    doer.add_feat(Goal.WOUND, victim.seat)
    doer.add_feat(Goal.STEAL, victim.seat, pain.steals)
    victim.last_hurt_by = doer.seat
    devastate(play, victim, pain.slot)


def constrain(state: State, component: Component, fresh: Constraint) -> None:
    """A Constraint lengthens the same one, and ends any that it contradicts. The pawn goes where it must."""
    if state.ordeal:
        fresh.place = state.mapped(fresh.place)
    for constraint in component.constraints:
        if (constraint.place.casefold(), constraint.barred) == (fresh.place.casefold(), fresh.barred):
            constraint.chapters += fresh.chapters
            return
    component.constraints = [each for each in component.constraints if not _contradict(each, fresh)]
    component.constraints.append(fresh)
    if state.ordeal and not component.immobile and component.is_kept_from(component.place):
        allowed = [place.name for place in state.ordeal.places if not component.is_kept_from(place.name)]
        state.move(component, allowed[0] if allowed else component.place)


def _contradict(one: Constraint, another: Constraint) -> bool:
    """Whether one holds a Component at a place that the other keeps it from."""
    pairs = (one, another), (another, one)
    return any(not hold.barred and other.keeps_from(hold.place) for hold, other in pairs)


def count_down_constraints(play: Play[State]) -> None:
    """A Chapter has closed."""
    bound = [each for player in play.state.players for each in player.components if each.constraints]
    for component in filter(Component.has_dice, bound):
        for constraint in component.constraints:
            constraint.chapters -= 1
            if constraint.chapters <= 0:
                play.say(f"{does(component, 'is', 'are')} no longer {constraint}.", rule="BRS-078")
        component.constraints = [each for each in component.constraints if each.chapters > 0]


def devastate(play: Play[State], owner: Player, slot_id: str) -> None:
    """Cross off a slot and discard its die, from the sheet or from the mat."""
    found = owner.holder_of(slot_id)
    assert found is not None
    component, slot = found
    slot.state = CROSSED
    discard(play.state, owner.seat, slot_id).append(slot.size)
    owner.discarded += 1
    if not component.has_dice():
        component.weaknesses.clear()
        play.say(f"{does(component, 'is', 'are')} destroyed, with no dice left.", rule="BRS-020")
