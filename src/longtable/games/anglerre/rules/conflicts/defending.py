"""Who meets an action, and with which skill."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.content.workings import Guard
from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.rules.basics.weighing import best_of
from longtable.games.anglerre.rules.magic import ongoing, sources
from longtable.games.anglerre.rules.rolling.reckoning import effort
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State

_MIRRORED: set[Fact] = {
    "physical", "social", "melee", "thrown", "missile", "push", "throw", "disarm", "read", "poison", "tracks",
}  # fmt: skip

Met = dict[tuple[str, ...], Side]
"""How one figure would meet each kind of attack by one foe, while several are being weighed."""


def set_against(
    state: State, roll: Roll, target: Figure, skills: Sequence[str] = (), met: Met | None = None
) -> Roll:
    """Give a roll its defender, and any block that protects it. It has still to be reckoned."""
    side = roll.sides[0]
    if target.tier == "thing":
        thing = Side(label=target.label, who=target.id, rolls=False, base=Part("Quality", target.quality))
        roll.sides = [side, thing]
        return roll
    actor = state.find(side.who)
    usual = list(skills) or defences(state, target, side.skill, side.facts)
    other = _defender(state, target, side, actor, usual, {} if met is None else met)
    roll.sides = [side, other]
    if side.skill == "Deceit" and target.patron and (dupe := stunts.patrons_knack(state, target, "gullible")):
        other.rolls, other.base = False, Part(dupe.name, dupe.effect.amount)
    guards = []
    for block in state.blocks:
        if (
            not block.stops
            and block.target == target.id
            and (not block.only or (actor and sources.is_any(actor, block.only)))
            and ongoing.keeps_off(state, block, side)
        ):
            guards.append(block.strength)
    if guards:
        roll.floor = max(guards)
    return roll


def defences(state: State, figure: Figure, against: str, facts: Sequence[Fact]) -> list[str]:
    """The unarmed cannot parry."""
    table = FIGURES.defences
    if "power" in facts:
        return table["Physical" if "physical" in facts else "Composure"]
    if "missile" in facts or "thrown" in facts:
        against = "missile"
    elif against not in table:
        against = "melee" if "physical" in facts else "Intimidation"
    skills = table[against].copy()
    if "Melee Weapons" in skills and not _can_parry(figure):
        skills.remove("Melee Weapons")
    for skill in figure.naturals:
        if figure.kind_of(skill) in skills:
            skills.append(skill)
    barred = sheet.barred(figure)
    return (barred and [skill for skill in skills if skill not in barred]) or skills


def _can_parry(figure: Figure) -> bool:
    for gear in sheet.wielded(figure):
        if gear.item.kind == "melee" and gear.item.used_with == "Melee Weapons":
            return True
    return False


def _defender(
    state: State, figure: Figure, against: Side, actor: Figure | None, skills: list[str], met: Met
) -> Side:
    """With whichever of these skills, or of its powers, does best. Of equals, the first."""
    facts: list[Fact] = ["defend", *filter(_MIRRORED.__contains__, against.facts)]
    choices, is_a_power = skills, "power" in against.facts
    if figure.powers and (is_a_power or "attack" in against.facts or "manoeuvre" in against.facts):
        skills = skills + sources.guards(state, figure, _threats(against, actor), against.skill)
        choices = list(dict.fromkeys(skills + figure.powers * is_a_power))
    if is_a_power:
        facts.append("against a power")
    minds_the_skill = "against" in stunts.sorts_in_reach(state, figure)
    if (kind := (against.skill if minds_the_skill else "", *facts, *skills)) not in met:
        met[kind] = best_of(_defending(state, figure, skills, facts, actor), partial(effort, state, against))
    return structs.replace(met[kind], choices=choices)


def _defending(
    state: State, figure: Figure, skills: list[str], facts: list[Fact], foe: Figure | None
) -> list[Side]:
    """Its side with each skill. They share their lists, so only one may be kept."""
    plain, sides, in_hands = side_of(state, figure, "", facts, foe), [], {}
    for gear in sheet.wielded(figure)[::-1]:
        in_hands[gear.item.used_with] = gear.item.name
    base = Part("Surprised", 0) if figure.posture.is_surprised else None
    for skill in skills:
        side = side_of(state, figure, skill, facts, foe) if skill in figure.powers else plain
        sides.append(structs.replace(side, skill=skill, item=in_hands.get(skill, ""), base=base))
    return sides


def _threats(side: Side, actor: Figure | None) -> list[Guard]:
    """What a power must be good against, to be the defence without a word of explanation."""
    is_a_power = "power" in side.facts
    threats: dict[Guard, object] = {
        "power": is_a_power,
        "mind": is_a_power and "social" in side.facts,
        "physical": "physical" in side.facts,
        "social": "social" in side.facts and not is_a_power,
        "undead": actor and sources.is_any(actor, ["undead"]),
    }
    return [each for each in threats if threats[each]]
