"""What every action in a conflict shares: using it up, what is done beside it, and blocks in its way."""

from collections.abc import Sequence

from msgspec import Struct, structs

from longtable.engine import Field, Number, Play, Refused
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.rules.basics import sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Spent
from longtable.games.anglerre.rules.conflicts import defending
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.magic import sources
from longtable.games.anglerre.rules.rolling.reckoning import reckon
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


def oppose(state: State, roll: Roll, target: Figure, skills: Sequence[str] = ()) -> Roll:
    """Give a roll its defender, with whichever of its skills does best, and reckon it."""
    return reckon(state, defending.set_against(state, roll, target, skills))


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
