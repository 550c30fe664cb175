"""What every action of an organization has in common: its side of the roll, and what the roll uses up."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, ClassVar

from msgspec import Struct

from longtable.engine import Field, Pick, Play, Preview, Prompt, Refused
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact, Track
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.shapes import Occasion
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.basics.weighing import best_of
from longtable.games.anglerre.rules.realms import boons, charter, leaders
from longtable.games.anglerre.rules.realms.leaders import Leader
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Figure, Part, Roll, Second, Side, State
from longtable.games.anglerre.state.realm import Bank, Line
from longtable.kit import choose, count, listed, pick

WEEK = FIGURES.times["a week"]
LATER_ACTION = "Not its first action"


def this_week(state: State) -> int:
    """A week that is being played stays the same one, however long its missions take."""
    return state.seconds // WEEK + 1 if state.politics.began is None else state.politics.week


def note(play: Play[State], org: Figure, does: str, *, rule: str) -> None:
    """Log it, and write it on the calendar."""
    play.say(f"{org.label} {does}.", rule=rule)
    chronicle(play.state, org, does)


def chronicle(state: State, org: Figure, does: str) -> None:
    politics, line = state.politics, Line(this_week(state), org.id, does)
    politics.chronicle.append(line)
    del politics.chronicle[: -REALMS.chronicle_lines]


def bank(play: Play[State], org: Figure, bonus: Bank, *, rule: str) -> None:
    if bonus.amount:
        org.as_realm.banks.append(bonus)
        note(play, org, f"has {bonus.amount:+} {bank_words(play.state, bonus)}", rule=rule)


def bank_words(state: State, bonus: Bank) -> str:
    other = state.find(bonus.against)
    return (
        (f"to its next roll of {listed(bonus.skills, 'or')}" if bonus.skills else "to its next roll")
        + (f" with {other.label}" if other else "")
        + f" in week {bonus.week}" * bool(bonus.week)
    )


def _banked(state: State, org: Figure, kinds: Sequence[str], foe: str, *, acts: bool) -> Iterator[Part]:
    for each in org.as_realm.banks:
        is_apt = not each.skills or any(kind in each.skills for kind in kinds)
        is_now = each.week in (0, this_week(state)) and (acts or not each.is_for_an_action)
        if is_apt and is_now and each.against in ("", foe):
            yield Part(each.label, each.amount)


def _of_stunts(org: Figure, kind: str, on: Sequence[Occasion]) -> list[Part]:
    """A special operation is its maker's, and not also its victim's."""
    found = []
    for owned, edge in charter.edges(org, "bonus"):
        if (not edge.skills or kind in edge.skills) and not charter.is_plain(edge):
            own = [each for each in on if not (each == "special operation" and "defend" in on)]
            if any(each in own for each in edge.on):
                found.append(Part(owned.stunt.name, edge.amount))
    return found


def _of_leaders(state: State, org: Figure, rolling: Side, kinds: Sequence[str]) -> Iterator[Part]:
    """Two leaders with one stunt give it once."""
    roll = Roll(title="", rule="", sides=[rolling, difficulty(0)])
    for trait in {each.id: each for _, each in boons.leaders_bonuses(state, org, roll, rolling)}.values():
        told = REALMS.leader_stunts.get(trait.name)
        if any(kind in told for kind in kinds) if told else not trait.effect.is_toggle:
            yield Part(trait.name, trait.effect.amount)


def of_holding(org: Figure, region: str, skill: str, against: Sequence[Occasion] = ()) -> list[Part]:
    return [
        Part(each.name, each.amount)
        for each in charter.qualities_at(org, region)
        if skill in each.helps or any(occasion in against for occasion in each.hinders)
    ]


def side(
    state: State,
    org: Figure,
    skill: str,
    on: Sequence[Occasion],
    *,
    foe: Figure | None = None,
    region: str = "",
    counts_as: str = "",
    in_front: Leader | None = None,
) -> Side:
    """With a leader `in_front`, their Leadership is rolled. Banked shifts also go by what it `counts_as`."""
    kind, acts = family(skill), "defend" not in on
    kinds = [kind, counts_as] if counts_as else [kind]
    facts: list[Fact] = ["organization", *charter.facts_of(on)]
    if acts:
        facts.append("acting")
    if kind in REALMS.combat_skills or counts_as in REALMS.combat_skills:
        facts.append("physical")
    rolling = Side(label=org.label, who=org.id, skill=skill, facts=facts, given=_of_stunts(org, kind, on))
    if in_front:
        rolling.base = Part(boons.lent_by(in_front.label), in_front.leadership)
    if kind == "Information":
        rolling.seconds.append(Second("Communication", "complements"))
    rolling.backers, own = [], org.as_realm
    if own.leaders:
        rolling.backers += [each.id for each in leaders.on_the_table(state, org) if not each.is_delegated]
        rolling.given += _of_leaders(state, org, rolling, kinds)
    if own.holding:
        rolling.given += of_holding(org, region, kind, () if acts else on)
    if own.banks:
        rolling.given += _banked(state, org, kinds, foe.id if foe else "", acts=acts)
    return rolling


def best(state: State, sides: Sequence[Side]) -> Side:
    """The one that adds up to most. Of equals, the first."""
    return best_of(
        sides, lambda each: reckon(state, Roll(title="", rule="", sides=[each, difficulty(0)])).actor.total
    )


def _technology(org: Figure, on: Sequence[Occasion]) -> int:
    level = charter.rating(org, "Technology")
    for _, edge in charter.edges(org, "technology"):
        level += edge.amount * any(each in on for each in edge.on)
    return level


def technology_lead(org: Figure, target: Figure, on: Sequence[Occasion]) -> int:
    return max(_technology(org, on) - _technology(target, ["defend"]), 0)


def attacker(
    state: State, org: Figure, skill: str, on: Sequence[Occasion], target: Figure, **more: Any
) -> Side:
    rolling = side(state, org, skill, on, foe=target, **more)
    if family(skill) in ("Arms", "Security") and (lead := technology_lead(org, target, on)):
        rolling.given.append(Part("Lead in Technology", lead))
    return rolling


def defender(
    state: State,
    target: Figure,
    skills: Sequence[str],
    on: Sequence[Occasion],
    foe: Figure,
    region: str,
    *,
    may_pray: bool = False,
) -> Side:
    """It defends with the best of these, or of its Divine Protection if it `may_pray`."""
    options = [*skills, *charter.taken(target, "Divine Protection")[:1]] if may_pray else skills
    occasions: list[Occasion] = ["defend", *[each for each in on if each not in ("attack", "manoeuvre")]]
    return best(state, [side(state, target, each, occasions, foe=foe, region=region) for each in options])


class Banked(rolls.Outcome):
    """It uses up the banked shifts that went into the roll."""

    def run(self, play: Play[State]) -> None:
        for rolling in play.state.open_roll.sides:
            if (org := play.state.find(rolling.who)) and org.realm and org.realm.banks:
                used = list(rolling.given)
                for each in list(org.realm.banks):
                    if (part := Part(each.label, each.amount)) in used:
                        used.remove(part)
                        org.realm.banks.remove(each)
        super().run(play)


class Order(Struct, frozen=True, omit_defaults=True):
    """One of an organization's actions for the week."""

    org: str
    leader: str
    target: str = ""
    region: str = ""
    is_hostile: bool = False


def spend_action(state: State, order: Order) -> None:
    org = state.figure(order.org)
    org.as_realm.acted += 1
    state.politics.busy += [order.leader, org.id]
    for each in (org, state.figure(order.target)) if order.is_hostile else ():
        each.as_realm.fought = this_week(state)


class Dealt(Banked):
    """An action is spent only once it has been rolled, so one that is forbidden costs nothing."""

    order: Order

    def run(self, play: Play[State]) -> None:
        if self.is_finished(play.state.open_roll):
            spend_action(play.state, self.order)
        super().run(play)

    def is_finished(self, roll: Roll) -> bool:
        return True


class Commanded(Prompt[State]):
    """Something that a seat does with an organization, through one of the leaders that it runs."""

    org: str

    whim = 6.0

    def leaders(self, state: State) -> list[Leader]:
        return [each for each in leaders.free(state, state.figure(self.org)) if each.seat == self.seat]

    def leader_field(self, state: State) -> Field:
        return pick("leader", "Led by", self.leaders(state), folded=True, rule="LOA-375")

    def target_field(self, state: State, label: str = "Against") -> Field:
        return pick("target", label, leaders.within_reach(state, state.figure(self.org)), rule="LOA-364")

    def region_field(self, state: State) -> Field:
        regions = list(
            dict.fromkeys(each for org in charter.standing(state) for each in org.as_realm.regions)
        )
        advice = "Left empty, it is wherever your chance is best."
        return Pick("region", "Region", regions, optional=True, folded=True, help=advice, rule="LOA-H70")

    def skill_field(self, state: State, skills: Sequence[str], label: str = "With", **more: Any) -> Field:
        org = state.figure(self.org)
        rated = {each: f"{each} {charter.rating(org, each):+}" for each in skills}
        return choose("skill", label, rated, **more)

    def title(self, state: State, words: str) -> str:
        org = state.figure(self.org)
        penalty = f", at {-org.as_realm.acted:+}" * bool(org.as_realm.acted)
        return f"{org.label}: {words}{penalty}"


class Deed(Commanded):
    """An action that is one roll. It is planned alike for the preview, for bots and for the dice."""

    button: ClassVar[str]
    """With {} for its target."""

    def roll_in(self, state: State, org: Figure, region: str, **answer: Any) -> Roll:
        raise NotImplementedError

    def outcome(self, state: State, order: Order, **answer: Any) -> Dealt:
        raise NotImplementedError

    def promise(self, state: State, **answer: Any) -> str:
        """What a success would bring."""
        raise NotImplementedError

    def is_hostile(self, **answer: Any) -> bool:
        return True

    def needs_leave(self, **answer: Any) -> bool:
        return False

    def regions(self, state: State, org: Figure, **answer: Any) -> list[str]:
        return leaders.fronts(org, answer["target"]) if answer.get("target") else org.as_realm.regions

    def is_local(self, **answer: Any) -> bool:
        """Whether a skill that goes by region may enter its roll. If not, regions differ only in holdings."""
        return True

    def _plans(self, state: State, region: str | None = None, **answer: Any) -> list[tuple[str, Roll]]:
        org = state.figure(self.org)
        regions = self.regions(state, org, **answer)
        if region and region not in regions:
            raise Refused(
                f"{org.label} can do that only in {listed(regions, 'or')}, and not in {region}.",
                rule="LOA-H70",
            )
        if region:
            regions = [region]
        elif not self.is_local(**answer):
            regions = _unlike(regions, org, answer["target"])
        plans = [(each, self.roll_in(state, org, each, **answer)) for each in regions]
        for _, roll in plans:
            hamper(org, roll.actor)
        return plans

    def plan(self, state: State, **answer: Any) -> tuple[str, Roll]:
        """The region where its chance is best, and its roll there, reckoned."""
        return max(self._plans(state, **answer), key=partial(_margin, state))

    def preview(self, view: State, **answer: Any) -> Preview:
        region, roll = self.plan(view, **answer)
        says, target = f"In {region}, {odds_words(roll)} {self.promise(view, **answer)}", answer.get("target")
        return Preview(says, self.button.format(target.label if target else ""))

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state = play.state
        region, roll = best_of(self._plans(state, **answer), partial(_margin, state))
        leader, target = answer["leader"], answer.get("target")
        answer = {name: value for name, value in answer.items() if name != "region"}
        order = Order(self.org, leader.id, target.id if target else "", region, self.is_hostile(**answer))
        leaders.hand_to(state.figure(self.org), leader)
        rolls.begin(play, roll, self.outcome(state, order, **answer), needs_leave=self.needs_leave(**answer))


def _unlike(regions: Sequence[str], org: Figure, target: Figure) -> list[str]:
    """Of the regions that are alike in whose holdings they have, only the first."""
    first: dict[tuple[bool, bool], str] = {}
    for each in regions:
        first.setdefault(
            (bool(charter.qualities_at(org, each)), bool(charter.qualities_at(target, each))), each
        )
    return list(first.values())


def _margin(state: State, plan: tuple[str, Roll]) -> int:
    return reckon(state, plan[1]).margin


def stress_words(target: Figure, track: Track) -> str:
    left = count(sheet.boxes_left(target, track), "box", "boxes")
    return f"Each shift is a point of {track} stress, and it has {left} left."


def hamper(org: Figure, rolling: Side) -> None:
    if acted := org.as_realm.acted:
        rolling.given.append(Part(LATER_ACTION, -acted))


def odds_words(roll: Roll) -> str:
    """Of a roll that has been reckoned."""
    mine, theirs = roll.actor, roll.other
    against = f"{theirs.parts[0].label} {theirs.total:+}" if theirs.rolls else f"{theirs.total:+}"
    return f"{mine.parts[0].label} {mine.total:+} against {against}: {odds.in_words(roll, aim='succeed')}."
