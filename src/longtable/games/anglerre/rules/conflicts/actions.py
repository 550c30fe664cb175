"""What every action in a conflict shares: using it up, what is done beside it, and blocks in its way."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct, structs

from longtable.engine import Field, Number, Play, Refused
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.content.workings import Guard
from longtable.games.anglerre.rules.basics import sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Spent
from longtable.games.anglerre.rules.basics.weighing import best_of
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.magic import ongoing, sources
from longtable.games.anglerre.rules.rolling.reckoning import effort, reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty, side_of
from longtable.games.anglerre.state import Block, Deed, Figure, Gear, Part, Roll, Side, State, Zone
from longtable.kit import pick
from longtable.kit.referee import tell


class Aside(Struct, frozen=True):
    """What is done beside the main action."""

    to: Zone | None = None
    extras: int = 0


NOTHING = Aside()


def stride(figure: Figure, skill: str = "") -> int:
    """How many zones it can move beside an action."""
    for trait in stunts.knacks(figure, "long move"):
        if not trait.effect.skills or skill in trait.effect.skills:
            return 2
    return 1


def is_pinned(state: State, figure: Figure) -> bool:
    """Whether it is kept from any move that takes no roll."""
    return bool(
        figure.is_made("rooted") or block_on(state, figure, "move") or improvements.is_stranded(state, figure)
    )


def steps_open(state: State, figure: Figure, skill: str = "") -> list[Zone]:
    if figure.posture.struck or is_pinned(state, figure):
        return []
    return zones.reachable(state, figure.zone, stride(figure, skill))


def aside_fields(state: State, figure: Figure, skill: str = "") -> list[Field]:
    return [
        pick(
            "move", "Move first", steps_open(state, figure, skill), optional=True, folded=True, rule="LOA-108"
        ),
        Number("extras", "Extra actions, at -1 each", 0, 3, default=0, folded=True, rule="LOA-107"),
    ]


def block_on(state: State, figure: Figure, deed: Deed) -> Block | None:
    """The strongest that stands against it."""
    found = None
    for block in state.blocks:
        if (
            block.stops == deed
            and (not block.only or sources.is_any(figure, block.only))
            and (blocker := state.here(block.by))
            and (block.target == figure.id or (not block.target and blocker.is_hero != figure.is_hero))
            and (found is None or block.strength > found.strength)
        ):
            found = block
    return found


def spin_parts(state: State, figure: Figure) -> list[Part]:
    """A point off one side is as good as a point on the other, so it is all put on the one who acts."""
    parts = []
    for spin in state.conflict.spin if state.conflict else ():
        if owner := state.find(spin.owner):
            helps = (owner.is_hero == figure.is_hero) == spin.helps
            parts.append(Part(f"{owner.label}'s spin", spin.points if helps else -spin.points))
    return parts


def acting(
    state: State, figure: Figure, skill: str, facts: list[Fact], foe: Figure | None, aside: Aside
) -> Side:
    """The side of whoever acts, with all that is taken off or added for the moment."""
    if skill in sheet.barred(figure):
        raise Refused(f"{figure.label} cannot use {skill} here.", rule="LOA-018")
    if skill == "Athletics" and figure.posture.dodged:
        raise Refused(
            figure.does("has dodged in this exchange, and so cannot act with Athletics."), rule="LOA-101"
        )
    if figure.gaze and (skill != "Intimidation" or not foe or foe.id != figure.gaze):
        raise Refused(
            f"{figure.label}'s eyes are locked: it must be Intimidation, against that foe.", rule="LOA-098"
        )
    side = side_of(state, figure, skill, ["acting", *facts], foe)
    side.given += spin_parts(state, figure)
    if aside.extras:
        side.given.append(Part("Supplemental", -aside.extras, "supplemental"))
    if aside.to:
        side.given += _moving(state, figure, aside.to, skill)
        side.facts.append("moved")
    if combo := figure.combo:
        if skill in combo.skills and not combo.solo_links:
            raise Refused(f"{skill} has been used in this combo already.", rule="LOA-124")
        side.given += [Part("Combo", combo.spin)] * bool(combo.spin)
        side.facts += ["combo"] * bool(combo.solo_links)
    if (
        figure.posture.is_thwarted
        and {"move": "sprint"}.get(figure.posture.intent, figure.posture.intent) not in facts
    ):
        side.given.append(Part("Changed their mind", -1))
    if figure.posture.quickfire:
        side.given.append(Part("Two things at once", stunts.amount(figure, "casts and acts")))
    return side


def _moving(state: State, figure: Figure, to: Zone, skill: str) -> list[Part]:
    if to.id not in [zone.id for zone in steps_open(state, figure, skill)]:
        raise Refused(f"{to.label} is too far to reach beside that action.", rule="LOA-108")
    path = zones.route(state, figure.zone, to.id, by_borders=False) or []
    parts = [Part("Moving", -len(path), "moving")]
    for value in zones.borders_on(state, figure.zone, path):
        if value:
            parts.append(Part("Border", -value, "border"))
    if sheet.load_penalty(figure):
        parts.append(Part("Carrying", -sheet.weight_factor(figure.load) * len(path)))
    return parts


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


def oppose(state: State, roll: Roll, target: Figure, skills: Sequence[str] = ()) -> Roll:
    return reckon(state, set_against(state, roll, target, skills))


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


_MIRRORED: set[Fact] = {
    "physical", "social", "melee", "thrown", "missile", "push", "throw", "disarm", "read", "poison", "tracks",
}  # fmt: skip


def manner(state: State, skill: str) -> Fact:
    return "physical" if skill in FIGURES.scope_skills["physical"] else "social"


def in_hand(figure: Figure, skill: str) -> str:
    for gear in sheet.wielded(figure):
        if gear.item.used_with == skill:
            return gear.id
    return ""


def fixed(side: Side) -> Side:
    """An effort that has been rolled, and now stands against one more opponent."""
    effort = Part(side.using, side.total - side.dice)
    return Side(
        label=side.label,
        who=side.who,
        rolls=False,
        skill=side.using,
        base=effort,
        facts=list(side.facts),
        faces=list(side.faces),
    )


def unopposed(state: State, title: str, rule: str, side: Side, against: int) -> Roll:
    return reckon(state, Roll(title=title, rule=rule, sides=[side, difficulty(against)]))


def pass_or_fail(state: State, title: str, rule: str, side: Side, against: int) -> Roll:
    """A simple action whose shifts buy nothing."""
    return structs.replace(unopposed(state, title, rule, side, against), is_pass_or_fail=True)


def put_block_in_the_way(state: State, roll: Roll, figure: Figure, deed: Deed) -> None:
    """Of two blocks, the stronger counts."""
    if (block := block_on(state, figure, deed)) and block.strength >= roll.costs.get("block", block.strength):
        roll.costs["block"], roll.blocker = block.strength, block.by * block.hurts
        roll.actor.facts.append("past a block")


def is_blocked(roll: Roll) -> bool:
    return "block" in roll.left and roll.actor.total <= roll.left["block"]


def spend(play: Play[State], figure: Figure, aside: Aside | None = None, *, is_free: bool = False) -> Spent:
    """Use up its action, and with that any spin that was waiting for the next one."""
    state, posture = play.state, figure.posture
    spent = Spent(figure.zone, state.conflict.spin if state.conflict else [], figure.combo)
    if state.is_fighting:
        state.fight.spin = []
        posture.has_acted, posture.is_holding = (
            posture.has_acted or not is_free,
            posture.is_holding and is_free,
        )
        posture.quickfire = ""
    figure.combo = None
    if aside and aside.to:
        if zones.distance(state, figure.zone, aside.to.id) > 1:
            come_out(play, figure)
        zones.move(play, figure, aside.to.id)
        tell(play, figure, f"moves to {aside.to.label}.", rule="LOA-108")
    return spent


def come_out(play: Play[State], figure: Figure) -> None:
    if figure.hidden is not None:
        figure.hidden = None
        tell(play, figure, "breaks cover.", rule="LOA-188")


def take_up(figure: Figure, weapon: Gear, *, both_hands: bool) -> None:
    """Anything that is thrown leaves the other hand as it was. Two hands on a weapon bar a shield."""
    for gear in figure.gear:
        if gear.item.kind == "shield":
            gear.is_ready = not both_hands and (gear.is_ready or not weapon.is_ready)
        elif (
            gear.item.is_weapon
            and weapon.item.kind != "thrown"
            and gear is not weapon
            and (both_hands or not weapon.is_ready)
        ):
            gear.is_ready = False
    weapon.is_ready, weapon.dropped = True, None
