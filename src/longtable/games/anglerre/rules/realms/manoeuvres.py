"""An organization's manoeuvres."""

from typing import Any

from longtable.engine import Field, Form, Pick, Play, Refused, Text, toggle
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.realms import charter, dealing, leaders
from longtable.games.anglerre.rules.realms.dealing import Dealt, Deed, Order, note
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.games.anglerre.state.realm import Bank
from longtable.kit import pick


def skills_of(org: Figure) -> list[str]:
    """One that goes by region is offered once, and the region then settles which it is."""
    kinds = charter.kinds_of_skill(org)
    names: list[str] = []
    for kind in charter.usable(org):
        names += (kinds[kind].by == "type" and charter.taken(org, kind)) or [kind]
    return names


def any_skill_field(org: Figure) -> Field:
    def words(name: str) -> str:
        best = rolled(org, name, "")
        return f"{name} {org.skills[best]:+}" if best in org.skills else name

    skills = skills_of(org)
    return Pick("skill", "With", skills, say=words, default=skills[0])


def rolled(org: Figure, skill: str, region: str) -> str:
    return skill if skill in org.skills else charter.skill_in(org, skill, region)


def _heard_in(org: Figure) -> list[str]:
    further = [owned.choice for owned, _ in charter.bends(org, "reaches further")]
    return [*org.as_realm.regions, *further]


class Scheme(Deed):
    button = "Manoeuvre"

    def form(self, state: State) -> Form:
        org = state.figure(self.org)
        fields = [
            pick("target", "On", [*leaders.within_reach(state, org), org], rule="LOA-364"),
            any_skill_field(org),
            Text(
                "text",
                "The aspect",
                [*REALMS.schemes["rival"], *REALMS.schemes["own"]],
                required=True,
                max=60,
            ),
            *[toggle("for_talks", "With Resources, bank the shifts for Diplomacy instead", rule="LOA-367")]
            * bool(charter.bend(org, "banks for Diplomacy")),
            self.region_field(state),
            self.leader_field(state),
        ]
        return Form(self.title(state, "manoeuvre"), fields, rule="LOA-H72", button="Manoeuvre")

    def regions(self, state: State, org: Figure, **answer: Any) -> list[str]:
        target = answer["target"]
        if answer["skill"] != "Reputation":
            return leaders.fronts(org, target)
        if heard := [each for each in _heard_in(org) if each in target.as_realm.regions]:
            return heard
        raise Refused(f"{org.label}'s Reputation reaches no region of {target.label}'s.", rule="LOA-365")

    def roll_in(self, state: State, org: Figure, region: str, **answer: Any) -> Roll:
        target, skill = answer["target"], rolled(org, answer["skill"], region)
        if answer.get("for_talks") and family(skill) != "Resources":
            raise Refused(f"Only Resources banks shifts for Diplomacy, and not {skill}.", rule="LOA-367")
        if target.id == org.id:
            sides = [
                dealing.side(state, org, skill, ["manoeuvre"], region=region),
                difficulty(REALMS.usual_difficulty),
            ]
        else:
            defences = [
                charter.arms_for(target, charter.element_of(org, skill))
                if kind == "Arms"
                else charter.skill_in(target, kind, region)
                for kind in charter.kinds_of_skill(org)[family(skill)].met_by
                if charter.can_roll(target, kind)
            ]
            sides = [
                dealing.attacker(state, org, skill, ["manoeuvre"], target, region=region),
                dealing.defender(state, target, defences or ["Unity"], [], org, region, may_pray=True),
            ]
        return Roll(title=f"{org.label} manoeuvres in {region}", rule="LOA-H72", sides=sides)

    def is_hostile(self, **answer: Any) -> bool:
        return bool(answer["target"].id != self.org)

    def promise(self, state: State, **answer: Any) -> str:
        if answer.get("for_talks"):
            return "The shifts go to your next Diplomacy."
        return "The aspect lasts through next week, and your first tag of it is free."

    def outcome(self, state: State, order: Order, **answer: Any) -> Dealt:
        return Schemed(order, "" if answer.get("for_talks") else answer["text"])


def lay(play: Play[State], org: Figure, target: Figure, text: str, roll: Roll) -> None:
    """With no shifts it is fragile, as a character's would be."""
    aspect = aspects.place(play, target, aspects.temporary(text, org, sticky=roll.shifts > 0))
    aspect.until = dealing.this_week(play.state) + 1
    note(play, org, f"makes {'itself' if target is org else target.label} “{text}”", rule="LOA-H72")


class Schemed(Dealt):
    text: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        org = play.state.figure(self.order.org)
        if not roll.succeeds:
            note(play, org, "manoeuvres in vain", rule="LOA-H72")
        elif self.text:
            lay(play, org, play.state.figure(self.order.target), self.text, roll)
        else:
            dealing.bank(
                play, org, Bank(label="Gifts", amount=roll.shifts, skills=["Diplomacy"]), rule="LOA-367"
            )
