"""Playing it out: the heroes go themselves, and what they win or suffer comes back to their organization."""

from longtable.engine import Ask, Form, Play, Preview, Prompt, Step, Text, toggle
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.shapes import Encounter, ZoneSheet
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.rules.basics import aspects, cast, clocks
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.realms import charter, dealing, extras, leaders
from longtable.games.anglerre.rules.realms.dealing import note
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.realm import Bank, Mission
from longtable.kit import choose, count, pick
from longtable.kit.referee import REFEREE


def mission(state: State) -> Mission:
    assert state.politics.mission is not None, "There is no mission."
    return state.politics.mission


def _wounds(state: State) -> list[str]:
    return [
        f"{Card(hero, each).id} {each.wound.since}"
        for hero in state.party
        for each in hero.wounds
        if each.wound
    ]


def may_go(state: State, org: Figure) -> bool:
    """A mission takes the whole week of every hero, so none may have acted yet."""
    heroes = leaders.heroes(state, org)
    is_free = heroes and all(hero.id not in state.politics.busy for hero in state.party)
    return bool(is_free and leaders.within_reach(state, org))


class GoOnMission(Prompt[State]):
    org: str

    whim = 0.05

    def form(self, state: State) -> Form:
        org = state.figure(self.org)
        aims = {kind: f"Help its next {kind}" for kind in charter.usable(org)}
        aims |= {Card(org, each).id: f"Put right “{each.text}”" for each in org.wounds}
        fields = [
            pick("target", "Against", leaders.within_reach(state, org)),
            choose("aim", "To", aims),
            Text(
                "words",
                "The plan",
                ["We go over the wall by night, and open the gate."],
                required=True,
                max=200,
            ),
        ]
        advice = (
            "The heroes play it out, and give no other action this week. "
            f"Success is worth {REALMS.mission:+}, less 1 for each consequence that they take."
        )
        return Form("Go on a mission", fields, rule="LOA-384", button="A mission", help=advice)

    def resolve(self, play: Play[State], target: Figure, aim: str, words: str) -> None:
        state, org = play.state, play.state.figure(self.org)
        is_a_skill = charter.can_roll(org, aim)
        state.politics.mission = Mission(
            realm=org.id,
            target=target.id,
            words=words,
            skill=aim * is_a_skill,
            mends=aim * (not is_a_skill),
            conflicts=len(state.record),
            known=_wounds(state),
        )
        state.politics.busy += [hero.id for hero in state.party]
        state.roll = None
        play.heading(f"A mission for {org.label}", rule="LOA-384")
        play.quote(self.seat, words, rule="LOA-384")
        play.then(StageMission(REFEREE))


class StageMission(Ask[State]):
    def form(self, state: State) -> Form:
        target = state.figure(mission(state).target)
        ways = {True: f"Set out guards drawn from {target.label}", False: "I shall set the scene myself"}
        fields = [choose("is_drawn", "The scene", ways)]
        return Form(
            "The heroes go on a mission", fields, rule="LOA-384", button="Go on", help=mission(state).words
        )

    def resolve(self, play: Play[State], is_drawn: bool) -> None:
        state, target = play.state, play.state.figure(mission(play.state).target)
        if not is_drawn:
            return
        state.check_room(REALMS.guards - len(state.foes))
        holding = target.as_realm.holding
        zones = [ZoneSheet(name=name, column=n) for n, name in enumerate(REALMS.approaches, 1)]
        cast.set_out(
            state, Encounter(name=holding.name if holding else target.label, zones=zones), CONTENT.built_in
        )
        skill = next((each for each in target.skills if family(each) in ("Arms", "Security")), "Security")
        extras.add_people(state, extras.Asset(target, skill), "Guard", REALMS.guards, [])
        cast.describe(play)


def due(state: State) -> Step[State] | None:
    return CountTheCost() if any(each not in mission(state).known for each in _wounds(state)) else None


class CountTheCost(Step[State]):
    """Consequences are counted as they are seen, since they may heal before the mission is over."""

    def run(self, play: Play[State]) -> None:
        afoot = mission(play.state)
        fresh = [each for each in _wounds(play.state) if each not in afoot.known]
        afoot.known, afoot.taken = afoot.known + fresh, afoot.taken + len(fresh)


def has_been_fought(state: State) -> bool:
    return len(state.record) > mission(state).conflicts


class EndMission(Prompt[State]):
    whim = 4.0

    def form(self, state: State) -> Form:
        is_won = not has_been_fought(state) or state.record[-1] == "heroes"
        fields = [toggle("succeeds", "They did what they came for", default=is_won)]
        advice = "Or play another scene of it first."
        return Form("End the mission", fields, rule="LOA-384", button="End the mission", help=advice)

    def preview(self, view: State, succeeds: bool) -> Preview:
        afoot = mission(view)
        worth = f"It is worth {max(REALMS.mission - afoot.taken, 0):+} to {afoot.skill}."
        return Preview(
            f"They took {count(afoot.taken, 'consequence')}. {worth * bool(succeeds and afoot.skill)}"
        )

    def resolve(self, play: Play[State], succeeds: bool) -> None:
        state, afoot = play.state, mission(play.state)
        org, state.politics.mission = state.figure(afoot.realm), None
        clocks.end_scene(play)
        leading = [each for other in charter.every(state) for each in other.as_realm.leaders]
        state.figures = [each for each in state.figures if each.is_hero or each.id in leading]
        note(play, org, f"hears that the mission has {'succeeded' if succeeds else 'failed'}", rule="LOA-384")
        if succeeds and afoot.skill:
            worth = max(REALMS.mission - afoot.taken, 0)
            bonus = Bank(label="The mission", amount=worth, skills=[afoot.skill], is_for_an_action=True)
            dealing.bank(play, org, bonus, rule="LOA-384")
        elif succeeds and (card := aspects.find(state, afoot.mends)):
            aspects.remove(org, card.aspect)
            note(play, org, f"recovers from “{card.aspect.text}”", rule="LOA-374")
