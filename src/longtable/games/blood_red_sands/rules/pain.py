"""Pain: naming it, and suffering it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from longtable.engine import Field, Pick, Picks, Play, Refused, Rows, SeatId, Text, toggle
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules.dice import discard
from longtable.games.blood_red_sands.state import (
    Component,
    Constraint,
    Pain,
    PainKind,
    Player,
    Sands,
    Slot,
    SlotState,
    State,
    Weakness,
)

MOST_AT_ONCE = 10
LONGEST_WORDS = 80

_KINDS = {
    PainKind.WEAKNESS: "Inflict a Weakness",
    PainKind.CONSTRAIN: "Constrain for a Chapter",
    PainKind.OATH: "Extract an Oath",
}


def devastation(table: Sands, victim: SeatId, by: SeatId, slot: Slot) -> Pain:
    found = table.players[victim].holder_of(slot.id)
    assert found is not None
    says = f"{found[0]} loses “{slot.trait}” (d{slot.size})"
    return Pain(PainKind.DEVASTATE, victim, by, says, found[0].id, slot.id)


def affliction(
    table: Sands, kind: PainKind, component: Component, by: SeatId, words: str, *, barred: bool = False
) -> Pain:
    """A Constraint, a Weakness or an Oath."""
    says = {
        PainKind.CONSTRAIN: f"is {'barred from' if barred else 'held at'} {words} for a Chapter",
        PainKind.WEAKNESS: f"gains the Weakness “{words}”",
        PainKind.OATH: f"swears to {table.name(by)}: “{words}”",
    }[kind]
    return Pain(kind, component.owner, by, f"{component} {says}", component.id, words=words, barred=barred)


def defeat(table: Sands, victim: SeatId, by: SeatId) -> Pain:
    words = f"Defeated by {table.name(by)}"
    return Pain(
        PainKind.DEFEAT, victim, by, f"{table.name(victim)} gains the Weakness “{words}”", words=words
    )


def pain_fields(
    table: Sands, victims: Sequence[SeatId], spoken_for: Collection[str] = (), suggested: int = 0
) -> list[Field]:
    """The fields `dice` and `other`, which name any Pain on these players. `named` reads them.

    They start out with the `suggested` number of Pains: dice while there are any, and then Weaknesses.
    """
    components = [component for seat in victims for component in table.players[seat].living]
    if not components:
        return []
    slots = [slot for component in components for slot in component.dice if slot.id not in spoken_for]

    def words(name: str, label: str, suggestions: list[str], kind: PainKind) -> Text:
        return Text(name, label, suggestions, required=True, max=LONGEST_WORDS, when=("kind", [kind]))

    row = [
        Pick("kind", "Pain", list(_KINDS), say=_KINDS.__getitem__, default=PainKind.WEAKNESS),
        Pick("component", "On", components, default=components[0]),
        words("weakness", "Weakness", SUGGEST.weaknesses, PainKind.WEAKNESS),
        words("oath", "Oath", SUGGEST.oaths, PainKind.OATH),
        words("place", "Place", [*SUGGEST.places, table.place], PainKind.CONSTRAIN),
        toggle("barred", "Barred from it, not held there", when=("kind", [PainKind.CONSTRAIN])),
    ]
    return [
        Picks("dice", "Dice to Devastate", slots, default=slots[:suggested], rule="BRS-075"),
        Rows(
            "other",
            "Other Pain",
            row,
            max=MOST_AT_ONCE,
            default=[{}] * (suggested - len(slots)),
            add="Add a Weakness, Constraint or Oath",
            rule="BRS-071",
        ),
    ]


def named(
    table: Sands, between: tuple[SeatId, SeatId], dice: Sequence[Slot], other: Sequence[Mapping[str, Any]]
) -> list[Pain]:
    """The Pain named through `pain_fields`. Whichever of the two players suffers it, the other deals it."""
    one, another = between
    pains = [
        devastation(
            table, *((one, another) if table.players[one].holder_of(slot.id) else (another, one)), slot
        )
        for slot in dice
    ]
    for row in other:
        by = another if row["component"].owner == one else one
        words = row["weakness"] or row["oath"] or row["place"]
        pains.append(affliction(table, row["kind"], row["component"], by, words, barred=bool(row["barred"])))
    return pains


def at_least_one(pains: list[Pain], rule: str) -> list[Pain]:
    if not pains:
        raise Refused("Name some Pain: touch a die to Devastate, or add another kind.", rule=rule)
    return pains


def inflict(play: Play[State], pain: Pain) -> None:
    """Pain lands, and scores nobody anything. If what it names is already gone, it lapses (BRS-G20)."""
    state, victim = play.state, play.state.players[pain.victim]
    if pain.kind is PainKind.OBJECTIVE:
        state.players[pain.by].objective_met = True
        play.say(f"{pain}.", rule="BRS-085")
        return
    component = (
        next(iter(victim.living), None) if pain.kind is PainKind.DEFEAT else victim.component(pain.component)
    )
    slot = next((slot for slot in component.dice if slot.id == pain.slot), None) if component else None
    if component is None or component.is_destroyed or (pain.kind is PainKind.DEVASTATE and slot is None):
        play.say(f"There is nothing left for this Pain to fall on: {pain}.", rule="BRS-G20")
    elif slot:
        play.say(f"{pain}.", rule="BRS-075")
        devastate(play, victim, slot.id)
    elif pain.kind is PainKind.CONSTRAIN:
        play.say(f"{pain}.", rule="BRS-078")
        _constrain(component, Constraint(pain.words, pain.barred))
    elif pain.kind is PainKind.WEAKNESS:
        play.say(f"{pain}.", rule="BRS-080")
        component.weaknesses.append(Weakness(state.fresh_id("weakness"), pain.words))
    else:
        is_oath = pain.kind is PainKind.OATH
        play.say(f"{pain}.", rule="BRS-082" if is_oath else "BRS-103")
        weakness = Weakness(state.fresh_id("weakness"), pain.words, "oath" if is_oath else "defeat", pain.by)
        component.weaknesses.append(weakness)


def _constrain(component: Component, fresh: Constraint) -> None:
    """A second instance of the same Constraint lengthens it."""
    for constraint in component.constraints:
        if (constraint.place.casefold(), constraint.barred) == (fresh.place.casefold(), fresh.barred):
            constraint.chapters += 1
            return
    component.constraints.append(fresh)


def devastate(play: Play[State], owner: Player, slot_id: str) -> None:
    """Cross off a slot and discard its die, from the sheet or from the mat."""
    found = owner.holder_of(slot_id)
    assert found is not None
    component, slot = found
    slot.state = SlotState.CROSSED
    discard(play.state, owner.seat, slot_id).append(slot.size)
    owner.discarded += 1
    if component.is_destroyed:
        component.weaknesses.clear()
        play.say(f"{component} has no dice left, and is destroyed.", rule="BRS-020")
