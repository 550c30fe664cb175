"""Physical conflicts: attacks of Arms, and the work of agents."""

from collections.abc import Sequence
from typing import Any, Literal

from longtable.engine import Form, Play, Refused, Text
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.shapes import Occasion
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.damage import harm, hits
from longtable.games.anglerre.rules.realms import charter, dealing, leaders
from longtable.games.anglerre.rules.realms.dealing import Dealt, Deed, Order, note
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.state import Figure, Roll, State, Strike
from longtable.games.anglerre.state.realm import Bank
from longtable.kit import choose, listed

Method = Literal["security conflict", "special operation", "assassination", "spying"]
_METHODS: dict[Method, tuple[str, str]] = {
    "security conflict": ("Security intervention", "Security"),
    "special operation": ("Special operation", "Arms"),
    "assassination": ("Assassination", "Assassination"),
    "spying": ("Spying", "Information"),
}


def arms_of(org: Figure) -> Sequence[str]:
    return charter.taken(org, "Arms") or ["Arms"]


class SendArms(Deed):
    button = "Attack {}"

    def form(self, state: State) -> Form:
        org = state.figure(self.org)

        def weakest() -> Figure:
            def promise(rival: Figure) -> tuple[bool, int]:
                return rival.is_hero != org.is_hero, self.plan(state, target=rival, skill=arms_of(org)[0])[
                    1
                ].margin

            return max(leaders.within_reach(state, org), key=promise)

        fields = [
            self.target_field(state).but(usual=weakest),
            self.skill_field(state, arms_of(org)),
            self.region_field(state),
            self.leader_field(state),
        ]
        return Form(self.title(state, "attack with Arms"), fields, rule="LOA-376", button="Attack")

    def roll_in(self, state: State, org: Figure, region: str, **answer: Any) -> Roll:
        target, skill = answer["target"], answer["skill"]
        on: list[Occasion] = ["attack", "armed attack"]
        like = charter.arms_for(target, charter.element_of(org, skill))
        sides = [
            dealing.attacker(state, org, skill, on, target),
            dealing.defender(state, target, [like], on, org, region, may_pray=True),
        ]
        title = f"{org.label} attacks {target.label} in {region}"
        return Roll(title=title, rule="LOA-376", sides=sides, strike=Strike(track="Physical"))

    def is_local(self, **answer: Any) -> bool:
        return False

    def promise(self, state: State, **answer: Any) -> str:
        return dealing.stress_words(answer["target"], "Physical")

    def outcome(self, state: State, order: Order, **answer: Any) -> Dealt:
        return RealmStruck(order)


class RealmStruck(Dealt):
    def settle(self, play: Play[State], roll: Roll) -> None:
        assert roll.strike is not None
        org, target = play.state.figure(self.order.org), play.state.figure(self.order.target)
        verb = "attacks" if roll.strike.track == "Physical" else "presses"
        result = f"for {roll.stress} stress" if roll.succeeds and roll.stress else "in vain"
        dealing.chronicle(play.state, org, f"{verb} {target.label} {result}")
        if roll.succeeds:
            play.then(harm.Lands(target.id, hits.hit_of(play.state, roll), roll.plan))


def must_find(org: Figure, target: Figure, region: str) -> bool:
    is_hidden = any("search" in each.hinders for each in charter.qualities_at(target, region))
    return bool(is_hidden or "Secrecy" in target.skills) and target.id not in org.as_realm.located


def _covert(state: State, org: Figure, target: Figure, region: str, method: Method) -> Roll:
    name, kind = _METHODS[method]
    if method == "spying":
        sides = [
            dealing.side(state, org, charter.skill_in(org, kind, region), [], foe=target),
            dealing.defender(state, target, ["Secrecy"], [], org, region),
        ]
        return Roll(
            title=f"{org.label} spies on {target.label}", rule="LOA-H71", sides=sides, is_pass_or_fail=True
        )
    on: list[Occasion] = ["attack", method]
    skills, defences = [charter.skill_in(org, kind)], ["Security"]
    if method == "special operation":
        skills += charter.taken(org, "Divine Protection")[: bool(charter.bend(org, "incarnates"))]
    actor = dealing.best(
        state, [dealing.attacker(state, org, each, on, target, counts_as=kind) for each in skills]
    )
    if method == "special operation":
        defences.append(charter.arms_for(target, charter.element_of(org, actor.skill)))
    sides = [actor, dealing.defender(state, target, defences, on, org, region, may_pray=True)]
    return Roll(title=f"{name} by {org.label} against {target.label}", rule="LOA-377", sides=sides)


def _search(state: State, org: Figure, target: Figure, region: str) -> Roll:
    skills = ["Security", charter.skill_in(org, "Arms")]
    sides = [
        dealing.best(state, [dealing.attacker(state, org, each, ["search"], target) for each in skills]),
        dealing.defender(state, target, ["Secrecy"], ["search"], org, region),
    ]
    return Roll(
        title=f"{org.label} searches for {target.label}", rule="LOA-378", sides=sides, is_pass_or_fail=True
    )


def methods_of(org: Figure) -> dict[Method, str]:
    return {
        method: f"{name} ({kind})" for method, (name, kind) in _METHODS.items() if charter.can_roll(org, kind)
    }


class SendAgents(Deed):
    button = "Send agents to {}"

    def form(self, state: State) -> Form:
        fields = [
            self.target_field(state),
            choose("method", "On", methods_of(state.figure(self.org))),
            Text(
                "task",
                "To do this, in place of a bonus",
                ["Free the hostages."],
                max=120,
                folded=True,
                when=("method", ["security conflict", "special operation"]),
            ),
            self.region_field(state),
            self.leader_field(state),
        ]
        return Form(self.title(state, "send agents"), fields, rule="LOA-377", button="Send agents")

    def roll_in(self, state: State, org: Figure, region: str, **answer: Any) -> Roll:
        target, method = answer["target"], answer["method"]
        if method != "security conflict" or not must_find(org, target, region):
            return _covert(state, org, target, region, method)
        if target.id in org.as_realm.sought:
            raise Refused(f"{org.label} failed to find {target.label}. Try again next week.", rule="LOA-378")
        return _search(state, org, target, region)

    def is_hostile(self, **answer: Any) -> bool:
        return bool(answer["method"] != "spying")

    def is_local(self, **answer: Any) -> bool:
        return bool(answer["method"] == "spying")

    def needs_leave(self, **answer: Any) -> bool:
        return bool(answer["task"])

    def promise(self, state: State, **answer: Any) -> str:
        if answer["method"] == "spying":
            return "You would learn a secret aspect, if it has one, and tag it for free."
        is_search = self.plan(state, **answer)[1].rule == "LOA-378"
        gain = f"the shifts go to your next roll of {listed(REALMS.banks[answer['method']], 'or')}"
        return (
            "That is to find them first. " * is_search
            + f"If the agents win, {'the task is done' if answer['task'] else gain}. "
            + "If they lose, you take the difference as Composure stress."
        )

    def outcome(self, state: State, order: Order, **answer: Any) -> Dealt:
        org, target = state.figure(order.org), state.figure(order.target)
        if answer["method"] == "security conflict" and must_find(org, target, order.region):
            return RealmSought(order, answer["task"] or "")
        return AgentsReturn(order, answer["method"], answer["task"] or "")


class RealmSought(Dealt):
    """Finding them is part of the same action."""

    task: str

    def is_finished(self, roll: Roll) -> bool:
        return not roll.succeeds

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, order = play.state, self.order
        org, target = state.figure(order.org), state.figure(order.target)
        (org.as_realm.located if roll.succeeds else org.as_realm.sought).append(target.id)
        note(play, org, f"{'finds' if roll.succeeds else 'cannot find'} {target.label}", rule="LOA-378")
        if roll.succeeds:
            raid = _covert(state, org, target, order.region, "security conflict")
            dealing.hamper(org, raid.actor)
            rolls.begin(play, raid, AgentsReturn(order, "security conflict", self.task))


class AgentsReturn(Dealt):
    method: Method
    task: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, name = play.state, _METHODS[self.method][0]
        org, target = state.figure(self.order.org), state.figure(self.order.target)
        if self.method == "spying":
            _report(play, org, target, succeeds=roll.succeeds)
        elif not roll.succeeds:
            note(play, org, f"is caught out by {target.label}", rule="LOA-377")
            harm.hurt(play, org, -roll.margin, "Composure", by=target.id)
        elif self.task:
            state.facts.append(self.task)
            note(play, org, f"gets its way with {target.label}: {self.task.rstrip('.')}", rule="LOA-377")
        elif roll.shifts:
            bonus = Bank(label=name, amount=roll.shifts, skills=REALMS.banks[self.method])
            dealing.bank(play, org, bonus, rule="LOA-377")
        else:
            note(play, org, "gets its agents home, with nothing to show", rule="LOA-377")


def _report(play: Play[State], org: Figure, target: Figure, *, succeeds: bool) -> None:
    note(play, org, f"spies on {target.label}" + " in vain" * (not succeeds), rule="LOA-H71")
    if not succeeds:
        return
    play.reveal()
    if hidden := aspects.hidden_from(org.seat, target):
        aspects.uncover(play, org, target, hidden[0], carries=True)
    else:
        play.say(f"{target.label} has no secrets left.", rule="LOA-H71", to=[org.seat])
