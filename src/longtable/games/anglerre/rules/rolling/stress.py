"""Adding up a blow: where each point of stress comes from, and what stops it."""

from longtable.games.anglerre.rules.basics import aspects, sheet, stunts
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.rolling.bearing import fits, in_force_for
from longtable.games.anglerre.state import Figure, Part, Roll, State, sum_of

IGNORES_ALL = 12


def blow(state: State, roll: Roll, shifts: int, *, past_shield: bool = False) -> list[Part]:
    actor, other = roll.sides
    strike, attacker, victim = roll.strike, state.find(actor.who), state.find(other.who)
    assert strike is not None
    parts = [Part("Shifts", shifts), *strike.damage]
    if attacker and "damage" in attacker.stunts.sorts:
        _add_stunts(parts, attacker, roll)
    if victim is None:
        return parts
    if strike.track == "Physical":
        shielded = minions[0] if (minions := state.minions_of(victim)) else victim
        parts += protection(shielded, strike.ignores, stuns=strike.special == "stun", past_shield=past_shield)
        if strike.distance and not strike.special and (cover := state.zone(victim.zone).cover):
            parts.append(Part("Cover", -cover))
    if strike.is_exposed or (actor.boosts and "minor weakness" in weaknesses_tagged(state, roll)):
        parts.append(Part("Its weakness", max(sum_of(parts), 0)))
    for trait in stunts.traits(victim, "soak"):
        if trait.effect.track == strike.track and not trait.effect.per and fits(trait, victim, roll, other):
            parts.append(Part(trait.name, -trait.effect.amount))
    return parts


def _add_stunts(parts: list[Part], attacker: Figure, roll: Roll) -> None:
    """Those that double the damage come last."""
    damage = in_force_for(attacker, roll, roll.actor, "damage")
    for trait in damage:
        effect, amount = trait.effect, trait.effect.amount
        if use := effect.use and (roll.actor.skill if "own limb" in effect.given else effect.use):
            amount += sheet.rating(attacker, use)
        if amount:
            parts.append(Part(trait.name, amount))
    for trait in damage:
        if trait.effect.doubles:
            parts.append(Part(trait.name, sum_of(parts)))


def weaknesses_tagged(state: State, roll: Roll) -> list[str]:
    """The kind of each weakness of its target's that the actor has tagged."""
    if not roll.actor.boosts:
        return []
    victim = state.find(roll.other.who)
    if not (victim and any(each.is_a_weakness for each in anatomy.body_of(state, victim).aspects)):
        return []
    cards = [aspects.find(state, boost.card) for boost in roll.actor.boosts if boost.card]
    return [
        card.aspect.kind
        for card in cards
        if card and card.aspect.is_a_weakness and card.holder is anatomy.body_of(state, victim)
    ]


def protection(
    victim: Figure, ignores: int = 0, *, stuns: bool = False, past_shield: bool = False
) -> list[Part]:
    """What its armour stops. A shield that adds to its defence does not count again."""
    parts = []
    for gear in sheet.worn(victim):
        if gear.item.kind == "shield" and (past_shield or gear is sheet.trained_shield(victim)):
            continue
        if sheet.is_sound(victim, gear) and (stopped := sheet.stops(gear, only_magic=stuns)):
            parts.append(Part(gear.id, -stopped))
    for trait in () if stuns else stunts.knacks(victim, "shell"):
        parts.append(Part(trait.name, -trait.effect.amount))
    if pierced := min(ignores, -sum_of(parts)):
        parts.append(Part("Pierces armour", pierced))
    return parts
