"""What a construct adds to a character's roll: its takings and goods, its library and its laboratory."""

from typing import NamedTuple

from longtable.engine import Form, Offer, Play, Preview, Prompt
from longtable.games.anglerre.content.constructs.figures import SYSTEMS, YARD
from longtable.games.anglerre.rules.basics import fate
from longtable.games.anglerre.rules.constructs import holds, parts, posts
from longtable.games.anglerre.rules.rolling.boosts import Adding, add_boost, result_words, wins, with_boost
from longtable.games.anglerre.state import Boost, Figure, State
from longtable.games.anglerre.state.craft import Load
from longtable.kit import pick
from longtable.kit.referee import REFEREE, tell

_MONEY = "Cargo: "
_STUDIED = {skill for skills in YARD.studies.values() for skill in skills}


class Aid(NamedTuple):
    construct: str
    label: str
    amount: int
    rule: str = "LOA-401"
    payer: str = ""
    """Whose Fate point it takes."""
    goods: Load | None = None

    @property
    def id(self) -> str:
        return f"{self.construct} {self.label}"

    def boost(self, person: str) -> Boost:
        by = self.payer or person
        return Boost(
            kind="pool", label=self.label, by=by, paid=bool(self.payer) * 1, amount=self.amount, is_firm=True
        )


def _money(state: State, person: Figure, side: int) -> list[Aid]:
    """One to a roll, and only where it makes the roll succeed: one that is used in vain is not lost."""
    if any(each.label.startswith(_MONEY) for each in state.open_roll.sides[side].boosts):
        return []
    found = []
    for each in [each for each in parts.constructs(state) if each.is_hero == person.is_hero]:
        takings = sorted(set(each.as_craft.takings))
        found += [Aid(each.id, f"{_MONEY}takings {bonus:+}", bonus) for bonus in takings]
        found += [
            Aid(each.id, f"{_MONEY}{load.label}", load.quality, goods=load)
            for load in holds.cargo(each, "goods")
        ]
    return [each for each in found if wins(with_boost(state, side, each.boost(person.id)), side)]


def _learning(state: State, person: Figure, side: int) -> list[Aid]:
    rolling = state.open_roll.sides[side]
    home = posts.berth_of(state, person) if rolling.skill in _STUDIED else None
    payer = home and next((each for each in (home, person) if fate.purse(state, each).fate), None)
    if not (home and payer):
        return []
    return [
        Aid(home.id, knack.name, home.skills.get(SYSTEMS, 0), "LOA-404", payer.id)
        for does in ("library", "laboratory")
        for knack in parts.perks(home, does)
        if rolling.skill in YARD.studies[does] and all(each.label != knack.name for each in rolling.boosts)
    ]


def aids(state: State, person: Figure, side: int) -> list[Aid]:
    if person.tier in ("construct", "organization"):
        return []
    is_paying = state.open_roll.sides[side].skill == "Resources"
    return _money(state, person, side) if is_paying else _learning(state, person, side)


def responses(state: State, person: Figure, side: int) -> list[Prompt[State]]:
    return (
        [DrawOnConstruct(person.runner, person.id, side)] if state.great and aids(state, person, side) else []
    )


class DrawOnConstruct(Adding):
    whim = 0.5

    def form(self, state: State) -> Form:
        offered = aids(state, state.figure(self.who), self.side)
        label = "Spend cargo on it" if offered[0].label.startswith(_MONEY) else f"Use {offered[0].label}"
        return Form(label, [pick("aid", "Use", offered)], rule=offered[0].rule, button=label)

    def preview(self, view: State, aid: Aid) -> Preview:
        result = result_words(with_boost(view, self.side, aid.boost(self.who)), self.side)
        cost = f"It takes a Fate point of {view.figure(aid.payer).label}'s" if aid.payer else "It is used up"
        return Preview(f"{cost}, and {result}.", f"Add {aid.amount:+}")

    def resolve(self, play: Play[State], aid: Aid) -> None:
        if aid.goods and self.seat != REFEREE:
            play.then(PayInKind(self.seat, REFEREE, self.who, self.side, aid))
        else:
            _add(play, self.who, self.side, aid)


def _add(play: Play[State], who: str, side: int, aid: Aid) -> None:
    home = play.state.figure(aid.construct)
    if aid.goods:
        holds.take(home, aid.goods, 1)
    elif not aid.payer:
        home.as_craft.takings.remove(aid.amount)
    tell(play, play.state.figure(who), f"takes {aid.amount:+} from {home.label}: {aid.label}.", rule=aid.rule)
    add_boost(play, side, aid.boost(who))


class PayInKind(Offer[State]):
    who: str
    side: int
    aid: Aid

    rule = "LOA-401"
    yes, no = "Allow it", "Forbid it"

    def lapses(self, state: State) -> bool:
        person = state.here(self.who)
        return not (person and state.is_rolling and self.aid in aids(state, person, self.side))

    def question(self, state: State) -> str:
        return f"{state.open_roll.title}, with {self.aid.label.removeprefix(_MONEY)}"

    def terms(self, state: State) -> str:
        return "Unsold goods help only with what has to do with their kind."

    def accepted(self, play: Play[State]) -> None:
        _add(play, self.who, self.side, self.aid)

    def declined(self, play: Play[State]) -> None:
        play.say("Those goods are no use here until they are sold.", rule="LOA-401")
