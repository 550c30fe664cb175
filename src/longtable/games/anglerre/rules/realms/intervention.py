"""Highlight scenes and emergencies: one character's roll, on which an organization's next one hangs."""

from collections.abc import Sequence
from typing import NamedTuple

from longtable.engine import Ask, Field, Form, Number, Play, Preview, Prompt, SeatId, Text, toggle
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.rules.basics import fate, sheet
from longtable.games.anglerre.rules.basics.acts import Spent
from longtable.games.anglerre.rules.realms import charter, dealing, leaders
from longtable.games.anglerre.rules.realms.dealing import Banked, note
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty, side_of
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State
from longtable.games.anglerre.state.realm import Bank
from longtable.kit import choose, count, pick
from longtable.kit.referee import REFEREE, tell

_OPPOSED_BY = ("Resources", "Security", "Arms", "Diplomacy")


def _divine(org: Figure) -> Sequence[str]:
    return charter.taken(org, "Divine Protection")[: bool(charter.bend(org, "incarnates"))]


def _own_fields(state: State, org: Figure, hero: Figure, apt: Sequence[str] = ()) -> list[Field]:
    names = sorted(sheet.rollable(state, hero), key=lambda each: each not in apt)
    skills = {each: f"{each} {sheet.rating(hero, each):+}" for each in names}
    skills |= {each: f"{each} {org.skills[each]:+}" for each in _divine(org)}
    holding = org.as_realm.holding
    helps = holding and any(name in skills for each in holding.qualities for name in each.helps)
    at_home = (
        [toggle("at_home", f"It happens in {holding.name}", rule="LOA-371")] if holding and helps else []
    )
    return [choose("skill", "With", skills), *at_home]


def _own_side(state: State, org: Figure, hero: Figure, skill: str, *, at_home: bool) -> Side:
    rolling, holding = side_of(state, hero, skill, ["acting"]), org.as_realm.holding
    if skill in _divine(org):
        rolling.base = Part(skill, org.skills[skill])
    rolling.given += dealing.of_holding(org, holding.sites[0], skill) if holding and at_home else []
    return rolling


def _against(target: Figure, kind: str) -> Side:
    skill = charter.skill_in(target, kind)
    return difficulty(charter.rating(target, skill), label=f"Their {skill}")


class Highlight(Prompt[State]):
    org: str
    who: str

    whim = 1.0

    def form(self, state: State) -> Form:
        org, hero = state.figure(self.org), state.figure(self.who)
        fields = [
            pick("target", "Against", leaders.within_reach(state, org)),
            *_own_fields(state, org, hero),
            Text("words", "What you do", ["I see to it myself."], max=200),
            choose(
                "against", "Opposed by their", dict(zip(_OPPOSED_BY, _OPPOSED_BY, strict=True)), folded=True
            ),
        ]
        label = f"A highlight scene for {hero.label}, for a Fate point"
        return Form(label, fields, rule="LOA-382", button=f"{hero.label} takes a hand")

    def plan(self, state: State, target: Figure, skill: str, against: str, *, at_home: bool = False) -> Roll:
        org, hero = state.figure(self.org), state.figure(self.who)
        sides = [_own_side(state, org, hero, skill, at_home=at_home), _against(target, against)]
        return reckon(
            state, Roll(title=f"{hero.label} takes a hand", rule="LOA-382", sides=sides, is_pass_or_fail=True)
        )

    def preview(
        self, view: State, target: Figure, skill: str, words: str, against: str, at_home: bool = False
    ) -> Preview:
        roll = self.plan(view, target, skill, against, at_home=at_home)
        return Preview(
            f"{dealing.odds_words(roll)} That is {REALMS.highlight:+} to the organization's next roll."
        )

    def resolve(
        self, play: Play[State], target: Figure, skill: str, words: str, against: str, at_home: bool = False
    ) -> None:
        hero, roll = (
            play.state.figure(self.who),
            self.plan(play.state, target, skill, against, at_home=at_home),
        )
        fate.pay(play, hero, 1, "A highlight scene")
        play.quote(self.seat, words, rule="LOA-382")
        rolls.begin(play, roll, Highlighted(self.org), needs_leave=True, spent=Spent(hero.zone, [], None, 1))


class Highlighted(Banked):
    org: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            bonus = Bank(label="Highlight scene", amount=REALMS.highlight)
            dealing.bank(play, play.state.figure(self.org), bonus, rule="LOA-382")


def emergencies_left(state: State, org: Figure) -> int:
    return max(REALMS.emergencies * len(leaders.heroes(state, org)) - org.as_realm.emergencies, 0)


class Post(NamedTuple):
    org: Figure
    hero: Figure

    @property
    def id(self) -> str:
        return f"{self.org.id} {self.hero.id}"

    @property
    def label(self) -> str:
        return f"{self.hero.label}, of {self.org.label}"


def _in_turn(state: State, org: Figure) -> list[Figure]:
    """Whoever had the last one is spared the next, if there is anyone else."""
    heroes = leaders.heroes(state, org)
    return [each for each in heroes if each.id != org.as_realm.last_called] or heroes


def posts(state: State) -> list[Post]:
    orgs = sorted(charter.standing(state), key=lambda org: -emergencies_left(state, org))
    return [Post(org, hero) for org in orgs if emergencies_left(state, org) for hero in _in_turn(state, org)]


def _may_alarm(state: State) -> bool:
    """It takes one that has emergencies left, and one with no heroes for a failure to help."""
    orgs = charter.standing(state)
    return any(emergencies_left(state, org) for org in orgs) and not all(
        leaders.heroes(state, org) for org in orgs
    )


def rivals(state: State) -> list[Figure]:
    return [each for each in charter.standing(state) if not leaders.heroes(state, each)]


class DeclareEmergency(Prompt[State]):
    whim = 1.0

    def form(self, state: State) -> Form:
        fields = [
            pick("post", "For", posts(state)),
            Text("words", "The trouble", list(REALMS.crises), required=True, max=200),
            pick("rival", "If they fail, it helps", rivals(state)),
            Number("level", "Difficulty", 0, 8, default=REALMS.emergency_difficulty, folded=True),
        ]
        return Form("Declare an emergency scene", fields, rule="LOA-383", button="An emergency")

    def preview(self, view: State, post: Post, words: str, rival: Figure, level: int) -> Preview:
        left = count(emergencies_left(view, post.org), "point")
        return Preview(f"It takes 1 of your {left} for {post.org.label} in this game session.")

    def resolve(self, play: Play[State], post: Post, words: str, rival: Figure, level: int) -> None:
        post.org.as_realm.emergencies += 1
        _alarm(play, post, words, rival, level)


def _alarm(play: Play[State], post: Post, words: str, rival: Figure, level: int) -> None:
    post.org.as_realm.last_called = post.hero.id
    tell(play, post.hero, f"faces an emergency. {words}", rule="LOA-383")
    play.then(MeetEmergency(post.hero.runner, post.org.id, post.hero.id, rival.id, words, level))


class MeetEmergency(Ask[State]):
    org: str
    who: str
    rival: str
    words: str
    level: int

    def lapses(self, state: State) -> bool:
        return state.here(self.who) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.who).is_delegated

    def form(self, state: State) -> Form:
        hero = state.figure(self.who)
        fields = _own_fields(state, state.figure(self.org), hero, REALMS.crises.get(self.words, ()))
        return Form(f"{hero.label}: {self.words}", fields, rule="LOA-383", button="Deal with it")

    def _plan(self, state: State, skill: str, *, at_home: bool) -> Roll:
        hero = state.figure(self.who)
        sides = [
            _own_side(state, state.figure(self.org), hero, skill, at_home=at_home),
            difficulty(self.level),
        ]
        return reckon(
            state,
            Roll(title=f"{hero.label} meets an emergency", rule="LOA-383", sides=sides, is_pass_or_fail=True),
        )

    def preview(self, view: State, skill: str, at_home: bool = False) -> Preview:
        odds = dealing.odds_words(self._plan(view, skill, at_home=at_home))
        return Preview(f"{odds} If you fail, {view.figure(self.rival).label} has {REALMS.highlight:+}.")

    def resolve(self, play: Play[State], skill: str, at_home: bool = False) -> None:
        rolls.begin(
            play, self._plan(play.state, skill, at_home=at_home), Weathered(self.rival), needs_leave=True
        )
        play.then(StillPressing(self.seat, self.org, self.who, self.rival, self.words, self.level))


class StillPressing(MeetEmergency):
    """If the Story Teller forbade that way of meeting it, the hero must find another."""

    def lapses(self, state: State) -> bool:
        return state.roll is not None or super().lapses(state)


class Weathered(Banked):
    rival: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if not roll.succeeds:
            bonus = Bank(label="Their emergency", amount=REALMS.highlight)
            dealing.bank(play, play.state.figure(self.rival), bonus, rule="LOA-383")


class WakeTheCell(Prompt[State]):
    """The stunt Conspiracy."""

    org: str

    def form(self, state: State) -> Form:
        scenes = {"highlight": "A highlight scene for you", "emergency": "An emergency for them"}
        fields = [
            pick("target", "Against", leaders.within_reach(state, state.figure(self.org))),
            choose("scene", "It brings about", scenes),
            Text("words", "What happens", list(REALMS.crises), required=True, max=200),
        ]
        return Form("Wake the secret cell, for a Fate point", fields, rule="LOA-H74", button="Conspiracy")

    def resolve(self, play: Play[State], target: Figure, scene: str, words: str) -> None:
        state, org, level = play.state, play.state.figure(self.org), REALMS.emergency_difficulty
        fate.pay(play, org, 1, "Conspiracy")
        note(play, org, f"wakes its cell against {target.label}", rule="LOA-H74")
        if scene == "emergency" and (heroes := _in_turn(state, target)):
            _alarm(play, Post(target, heroes[0]), words, org, level)
            return
        play.quote(self.seat, words, rule="LOA-H74")
        if scene == "emergency":
            sides = [dealing.side(state, target, "Security", ["defend"], foe=org), difficulty(level)]
            roll = Roll(
                title=f"{target.label} meets an emergency", rule="LOA-383", sides=sides, is_pass_or_fail=True
            )
            rolls.begin(play, roll, Weathered(org.id))
        else:
            skill = charter.skill_in(org, "Influence")
            sides = [dealing.side(state, org, skill, [], foe=target), _against(target, _OPPOSED_BY[0])]
            rolls.begin(
                play,
                Roll(title=f"{org.label}'s cell acts", rule="LOA-382", sides=sides, is_pass_or_fail=True),
                Highlighted(org.id),
            )


def offered(state: State, org: Figure, seat: SeatId) -> Sequence[Prompt[State]]:
    """To one seat, while it is an organization's turn."""
    found: list[Prompt[State]] = []
    for hero in leaders.heroes(state, org):
        if hero.fate and hero.runner == seat:
            found.append(Highlight(seat, org.id, hero.id))
    if org.runner == seat and org.fate and charter.bend(org, "conspires"):
        found.append(WakeTheCell(seat, org.id))
    if found and not leaders.within_reach(state, org):
        found = []
    return [DeclareEmergency(seat), *found] if seat == REFEREE and _may_alarm(state) else found
