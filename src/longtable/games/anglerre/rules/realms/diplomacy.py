"""Conflicts without swords: diplomacy and trade."""

from typing import Any, Literal

from longtable.engine import Form, Play
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.shapes import Occasion
from longtable.games.anglerre.rules.realms import charter, dealing, leaders
from longtable.games.anglerre.rules.realms.dealing import Dealt, Deed, Order, note
from longtable.games.anglerre.rules.realms.leaders import Leader
from longtable.games.anglerre.rules.realms.physical_conflicts import RealmStruck
from longtable.games.anglerre.state import Figure, Roll, Side, State, Strike
from longtable.games.anglerre.state.realm import Agreement, Bank
from longtable.kit import choose

Aim = Literal["concession", "unrest", "trade"]
_AIMS: dict[Aim, str] = {
    "concession": "Press for concessions",
    "unrest": "Stir up a region",
    "trade": "Prepare next week's trade mission",
}


def _in_person(
    state: State, org: Figure, among: list[Leader], on: list[Occasion], foe: Figure, region: str
) -> list[Side]:
    """Only a player character's Leadership can stand in."""
    return [
        dealing.side(
            state, org, "Leadership", on, foe=foe, region=region, counts_as="Diplomacy", in_front=each
        )
        for each in among
        if each.figure and each.figure.is_hero
    ]


class SendEnvoys(Deed):
    button = "Send envoys to {}"

    def form(self, state: State) -> Form:
        fields = [
            self.target_field(state, "To"),
            choose("aim", "They", _AIMS),
            self.region_field(state),
            self.leader_field(state),
        ]
        return Form(self.title(state, "send envoys"), fields, rule="LOA-379", button="Diplomacy")

    def regions(self, state: State, org: Figure, **answer: Any) -> list[str]:
        """There is no stirring up a region against one who has no standing in it."""
        target, fronts = answer["target"], super().regions(state, org, **answer)
        if answer["aim"] != "unrest":
            return fronts
        ruled = [each for each in fronts if {f"Control ({each})", f"Sway ({each})"} & target.skills.keys()]
        return ruled or target.as_realm.regions[:1]

    def roll_in(self, state: State, org: Figure, region: str, **answer: Any) -> Roll:
        target, aim = answer["target"], answer["aim"]
        on: list[Occasion] = ["trade"] if aim == "trade" else ["attack"]
        met: list[Occasion] = ["defend", "trade"] if aim == "trade" else ["defend"]
        skills = [f"Control ({region})", f"Sway ({region})"] if aim == "unrest" else ["Diplomacy"]
        attacks = [
            dealing.side(state, org, "Diplomacy", on, foe=target, region=region),
            *_in_person(state, org, [answer["leader"]], on, target, region),
        ]
        defences = [
            dealing.defender(state, target, skills, on, org, region, may_pray=aim != "trade"),
            *_in_person(state, target, leaders.named(state, target), met, org, region),
        ]
        return Roll(
            title=f"{org.label} sends envoys to {target.label} in {region}",
            rule="LOA-379",
            sides=[dealing.best(state, attacks), dealing.best(state, defences)],
            strike=None if aim == "trade" else Strike(track="Composure"),
        )

    def is_local(self, **answer: Any) -> bool:
        return bool(answer["aim"] == "unrest")

    def is_hostile(self, **answer: Any) -> bool:
        return bool(answer["aim"] != "trade")

    def promise(self, state: State, **answer: Any) -> str:
        if answer["aim"] == "trade":
            return "Win or lose, the difference goes to a trade mission to them next week."
        return dealing.stress_words(answer["target"], "Composure")

    def outcome(self, state: State, order: Order, **answer: Any) -> Dealt:
        return GroundLaid(order) if answer["aim"] == "trade" else RealmStruck(order)


class GroundLaid(Dealt):
    def settle(self, play: Play[State], roll: Roll) -> None:
        week = dealing.this_week(play.state) + 1
        bonus = Bank(
            label="Envoys", amount=roll.margin, skills=["Trade"], against=self.order.target, week=week
        )
        dealing.bank(play, play.state.figure(self.order.org), bonus, rule="LOA-379")


def _recent(state: State, org: Figure) -> list[int]:
    return [
        each for each in org.as_realm.trade_missions if dealing.this_week(state) - each < REALMS.trade_weeks
    ]


def may_trade(state: State, org: Figure) -> bool:
    more = charter.bend(org, "more missions")
    return len(_recent(state, org)) <= (more[1].amount if more else 0)


class SendTraders(Deed):
    button = "Trade with {}"

    def form(self, state: State) -> Form:
        fields = [self.target_field(state, "To"), self.leader_field(state)]
        return Form(self.title(state, "send a trade mission"), fields, rule="LOA-380", button="Trade")

    def roll_in(self, state: State, org: Figure, region: str, **answer: Any) -> Roll:
        target = answer["target"]
        sides = [
            dealing.side(state, org, "Trade", ["trade"], foe=target),
            dealing.defender(state, target, ["Trade"], ["trade"], org, region),
        ]
        return Roll(title=f"{org.label} bargains with {target.label}", rule="LOA-380", sides=sides)

    def is_local(self, **answer: Any) -> bool:
        return False

    def is_hostile(self, **answer: Any) -> bool:
        return False

    def promise(self, state: State, **answer: Any) -> str:
        use = (
            "counts toward your claim" if state.politics.rivalry else "adds to Resources once a game session"
        )
        return f"The shifts are the worth of the agreement, and your best one {use}."

    def outcome(self, state: State, order: Order, **answer: Any) -> Dealt:
        return BargainStruck(order)


class BargainStruck(Dealt):
    def settle(self, play: Play[State], roll: Roll) -> None:
        state = play.state
        org, partner = state.figure(self.order.org), state.figure(self.order.target).label
        own = org.as_realm
        own.trade_missions = [*_recent(state, org), dealing.this_week(state)]
        if roll.shifts > max((each.value for each in own.agreements if each.partner == partner), default=0):
            own.agreements = [each for each in own.agreements if each.partner != partner]
            own.agreements.append(Agreement(partner, roll.shifts))
            note(play, org, f"has a trade agreement with {partner}, worth {roll.shifts:+}", rule="LOA-380")
        else:
            note(play, org, f"gets no better terms from {partner}", rule="LOA-380")
