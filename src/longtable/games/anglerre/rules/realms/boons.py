"""What an organization can add to an open roll besides aspects and its own plain stunts."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from longtable.engine import Form, Play, Preview, Prompt
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.shapes import Edge
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.rules.basics import fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import throw
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.damage import hits
from longtable.games.anglerre.rules.realms import charter, leaders
from longtable.games.anglerre.rules.rolling import boosts, prospects
from longtable.games.anglerre.rules.rolling.bearing import fits
from longtable.games.anglerre.state import Boost, Figure, Roll, Side, State, Use
from longtable.games.anglerre.state.realm import Owned
from longtable.kit import count, pick
from longtable.kit.referee import tell

AGREEMENT = Use("a trade agreement", "session")


class Boon(NamedTuple):
    boost: Boost
    rule: str
    does: Literal["adds", "rerolls", "saves"] = "adds"
    is_plain: bool = True
    """Whether it needs nothing of the story."""

    @property
    def id(self) -> str:
        return self.boost.label + ", to reroll" * (self.does == "rerolls")

    @property
    def label(self) -> str:
        gives = f": {self.boost.amount:+}" * (self.does == "adds")
        return self.id + gives + f" ({count(self.boost.paid, 'Fate point')})" * bool(self.boost.paid)


def lent_by(leader: str) -> str:
    """How a leader's own skill is shown on an organization's side of a roll."""
    return f"Leadership ({leader})"


def leaders_bonuses(state: State, org: Figure, roll: Roll, side: Side) -> Iterator[tuple[Figure, Trait]]:
    """Those for any organization that they lead, and those of a leader whose Leadership is rolled."""
    for leader in leaders.on_the_table(state, org):
        is_in_front = side.base is not None and side.base.label == lent_by(leader.label)
        for trait in stunts.traits(leader, "bonus"):
            if ("organization" in trait.effect.on or is_in_front) and fits(trait, leader, roll, side):
                yield leader, trait


def _of_leaders(state: State, org: Figure, roll: Roll, side: Side) -> Iterator[Boon]:
    for leader, trait in leaders_bonuses(state, org, roll, side):
        effect = trait.effect
        if (
            effect.is_toggle
            and trait.name not in REALMS.leader_stunts
            and stunts.can_use(state, leader, trait)
        ):
            boost = Boost(
                kind="pool",
                label=trait.id,
                by=leader.id,
                paid=effect.cost,
                amount=effect.amount,
                use=stunts.use_of(trait),
                is_firm=not effect.when,
            )
            yield Boon(boost, "LOA-382", is_plain=effect.usually or not effect.when)


def _agreement(org: Figure) -> Iterator[Boon]:
    drawn, best = org.used.count(AGREEMENT), sorted(org.as_realm.agreements, key=lambda each: -each.value)
    second = charter.bend(org, "more agreements")
    cost = second[1].cost if second and drawn else 0
    if drawn < min(len(best), 1 + bool(second)) and cost <= org.fate:
        label, value = f"Trade with {best[drawn].partner}", best[drawn].value
        yield Boon(
            Boost(kind="pool", label=label, by=org.id, paid=cost, amount=value, use=AGREEMENT, is_firm=True),
            "LOA-380",
        )


def _tribute(org: Figure, side: Side, owned: Owned, edge: Edge) -> list[Boon]:
    use = Use(owned.stunt.name, "session")
    if family(side.using) not in edge.skills or use in org.used:
        return []
    label = f"Tribute from {owned.choice}"
    return [
        Boon(Boost(kind="pool", label=label, by=org.id, amount=FIGURES.invoke, use=use), "LOA-368"),
        Boon(Boost(kind="reroll", label=label, by=org.id, use=use, faces=side.faces), "LOA-368", "rerolls"),
    ]


def _is_its_end(state: State, org: Figure, roll: Roll) -> bool:
    if not (roll.strike and roll.succeeds and roll.other.who == org.id):
        return False
    hit = hits.hit_of(state, roll)
    return hits.stress_left(state, hit, hits.suggestion(state, hit)) >= sheet.boxes_left(org, hit.track)


def _all_of(state: State, org: Figure, roll: Roll, side: Side) -> list[Boon]:
    own = org.as_realm
    found: list[Boon] = []
    if own.leaders:
        found += _of_leaders(state, org, roll, side)
    if own.agreements and family(side.using) == "Resources":
        found += _agreement(org)
    for owned, edge in charter.bends(org, "tribute"):
        found += _tribute(org, side, owned, edge)
    if (wind := charter.bend(org, "survives")) and wind[1].cost <= org.fate and _is_its_end(state, org, roll):
        boost = Boost(kind="pool", label=wind[0].stunt.name, by=org.id, paid=wind[1].cost, is_firm=True)
        found.append(Boon(boost, "LOA-367", "saves"))
    return found


def open_to(state: State, org: Figure, number: int) -> list[Boon]:
    side, found = state.open_roll.sides[number], {}
    for boon in _all_of(state, org, state.open_roll, side):
        if all(boon.boost.label != had.label for had in side.boosts):
            found[boon.id] = boon
    return list(found.values())


def offered(state: State, org: Figure, side: int) -> list[Prompt[State]]:
    return [CallOnBoon(org.runner, org.id, side)] if org.realm and open_to(state, org, side) else []


class CallOnBoon(boosts.Adding):
    whim = 0.7

    def form(self, state: State) -> Form:
        boons = open_to(state, state.figure(self.who), self.side)
        return Form(
            "Call on a leader, a partner or a patron",
            [pick("boon", "Call on", boons)],
            rule=boons[0].rule,
            button="Call on help",
        )

    def preview(self, view: State, boon: Boon) -> Preview:
        if boon.does == "saves":
            return Preview("The attack fails.")
        roll = boosts.with_boost(view, self.side, boon.boost)
        if boon.does == "rerolls":
            return Preview(f"{prospects.of_reroll(view, roll, self.side, self.side)}.")
        return Preview(f"Then {boosts.result_words(roll, self.side)}.")

    def resolve(self, play: Play[State], boon: Boon) -> None:
        state, roll = play.state, play.state.open_roll
        if boon.does == "rerolls":
            roll.sides[self.side].faces = throw(play, state.figure(self.who), "reroll")
        elif boon.does == "saves":
            roll.doomed = 0
        tell(play, fate.purse(state, state.figure(boon.boost.by)), f"calls on {boon.id}.", rule=boon.rule)
        boosts.add_boost(play, self.side, boon.boost)
