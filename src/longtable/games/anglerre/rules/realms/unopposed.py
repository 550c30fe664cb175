"""Unopposed actions: what an organization does with nobody against it."""

from typing import Any

from longtable.engine import Form, Play, Refused, Text
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.rules.realms import charter, dealing
from longtable.games.anglerre.rules.realms.dealing import Dealt, Deed, Order, note
from longtable.games.anglerre.rules.realms.manoeuvres import any_skill_field, rolled
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Figure, Roll, State

MOST_REGIONS = 12


class Undertake(Deed):
    whim = 2.0
    button = "Try it"

    def form(self, state: State) -> Form:
        fields = [
            Text("words", "To", ["Move the harvest out of harm's way."], required=True, max=120),
            any_skill_field(state.figure(self.org)),
            Text("outpost", "And so to reach a new region", ["The Marches"], max=24, folded=True),
            self.region_field(state),
            self.leader_field(state),
        ]
        advice = "Only for what is out of the ordinary. Its daily business needs no roll."
        return Form(
            self.title(state, "a task"), fields, rule="LOA-365", button="A task", help=advice, rare=True
        )

    def roll_in(self, state: State, org: Figure, region: str, **answer: Any) -> Roll:
        skill, own = rolled(org, answer["skill"], region), org.as_realm
        if answer["outpost"].casefold() in map(str.casefold, own.regions):
            raise Refused(f"{org.label} reaches {answer['outpost']} already.", rule="LOA-365")
        if answer["outpost"] and own.scope >= MOST_REGIONS:
            raise Refused(f"{org.label} reaches {MOST_REGIONS} regions, which is the most.", rule="LOA-365")
        against = (
            difficulty(own.scope, label="Its scope")
            if family(skill) in REALMS.scoped_skills
            else difficulty(REALMS.usual_difficulty)
        )
        sides = [dealing.side(state, org, skill, [], region=region), against]
        return Roll(title=f"{org.label}: {answer['words'].rstrip('.')}", rule="LOA-365", sides=sides)

    def is_hostile(self, **answer: Any) -> bool:
        return False

    def needs_leave(self, **answer: Any) -> bool:
        return True

    def promise(self, state: State, **answer: Any) -> str:
        return "The Story Teller may set another difficulty."

    def outcome(self, state: State, order: Order, **answer: Any) -> Dealt:
        return Undertaken(order, answer["words"], answer["outpost"])


def extend(org: Figure, region: str) -> None:
    if region not in org.as_realm.regions and org.as_realm.scope < MOST_REGIONS:
        org.as_realm.regions.append(region)
        charter.refit(org)


class Undertaken(Dealt):
    words: str
    outpost: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        org = play.state.figure(self.order.org)
        note(
            play, org, f"{'succeeds' if roll.succeeds else 'fails'}: {self.words.rstrip('.')}", rule="LOA-365"
        )
        if roll.succeeds and self.outpost:
            extend(org, self.outpost)
            note(play, org, f"now reaches {self.outpost}, and has scope {org.as_realm.scope}", rule="LOA-365")
