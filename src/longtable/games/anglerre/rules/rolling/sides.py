"""Setting out one side of a roll, with the facts of how it stands."""

from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.rules.basics import aspects, sheet, stunts
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.magic import sources
from longtable.games.anglerre.state import Figure, Part, Side, State

_GAZE_PENALTY = 2
_OF_ARMS: frozenset[Fact] = frozenset(["two-handed", "two weapons", "two firearms"])


def side_of(state: State, figure: Figure, skill: str, facts: list[Fact], foe: Figure | None = None) -> Side:
    """A figure's side. A fact that takes work to tell is left out unless an effect asks about it."""
    asked = stunts.facts_asked(state, figure)
    known = facts + _standing(state, figure, skill, asked)
    if not asked.isdisjoint(_OF_ARMS):
        known += _armed(figure, is_attacking="attack" in facts)
    if foe and asked:
        known += _facing(state, figure, foe, asked)
    side = Side(label=figure.label, who=figure.id, skill=skill, facts=known)
    if figure.gaze and foe and figure.gaze != foe.id and "defend" in facts:
        side.given.append(Part("Eyes locked", -_GAZE_PENALTY))
    return side


def _standing(state: State, figure: Figure, skill: str, asked: frozenset[Fact]) -> list[Fact]:
    facts: list[Fact] = []
    if skill in figure.powers:
        facts.append("power")
    if figure.posture.full_defence:
        facts.append("full defence")
    if "fighting" in asked and state.is_fighting:
        facts.append("fighting")
    if figure.hidden is not None:
        facts.append("hidden")
    if state.conflict and state.conflict.exchange <= 1:
        facts.append("first exchange")
    if "outnumbered" in asked and aspects.is_outnumbered(state, figure):
        facts.append("outnumbered")
    return facts


def _armed(figure: Figure, *, is_attacking: bool) -> list[Fact]:
    facts: list[Fact] = []
    weapons = sheet.wielded(figure)
    if not is_attacking and any(gear.item.two_handed for gear in weapons):
        facts.append("two-handed")
    if weapons[1:] and sum(gear.item.kind == "melee" for gear in weapons) > 1:
        facts.append("two weapons")
    if weapons[1:] and sum(gear.item.powder for gear in weapons) > 1:
        facts.append("two firearms")
    return facts


def _facing(state: State, figure: Figure, foe: Figure, asked: frozenset[Fact]) -> list[Fact]:
    facts: list[Fact] = []
    if "against minions" in asked and _minions_with(state, foe) > 1:
        facts.append("against minions")
    if foe.tier == "thing":
        facts.append("against a thing")
    if "against the living" in asked and anatomy.is_living(foe):
        facts.append("against the living")
    if "against a larger foe" in asked and sheet.scale(foe) > sheet.scale(figure):
        facts.append("against a larger foe")
    if "against evil" in asked and sources.is_any(foe, ["undead", "evil"]):
        facts.append("against evil")
    if "against the charged" in asked and figure.powers and aspects.named(foe, MAGIC.charged):
        facts.append("against the charged")
    if figure.designated == foe.id:
        facts.append("designated")
    if figure.gaze == foe.id:
        facts.append("eyes locked")
    if figure.grudges and figure.grudges.get(foe.id):
        facts.append("grudge")
    if foe.id in figure.has_read:
        facts.append("has read them")
    return facts


def _minions_with(state: State, figure: Figure) -> int:
    return sum([each.number for each in [figure, *state.attached(figure)] if each.tier == "minions"])


def difficulty(amount: int, *more: Part, label: str = "Difficulty") -> Side:
    return Side(label=label, rolls=False, given=[Part(label, amount), *more])
