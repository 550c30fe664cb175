"""Highlight scenes and emergencies in a mass battle, for heroes who have no leading part in a unit."""

from collections.abc import Sequence

from longtable.engine import Ask, Field, Form, Number, Play, Preview, Prompt, SeatId, Text
from longtable.games.anglerre.content.battles.shapes import Party
from longtable.games.anglerre.content.constructs.figures import SYSTEMS
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.rules.basics import fate, sheet
from longtable.games.anglerre.rules.basics.acts import Act, Spent, pick_skill
from longtable.games.anglerre.rules.battles import field, generals
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty, side_of
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State
from longtable.games.anglerre.state.craft import ABOARD
from longtable.kit import pick
from longtable.kit.referee import REFEREE, tell

_RULE = "LOA-H77"
_CRISES = ("The standard has fallen.", "A galloper lies dead, with the orders in his glove.")


def free_hands(state: State) -> list[Figure]:
    posted: dict[str, str] = {}
    for unit in field.units(state, "heroes") if state.open_battle.is_mass else ():
        posted |= unit.as_craft.crew
    if ABOARD not in posted.values():
        return []
    return [each for each in state.party if each.is_present and posted.get(each.id) == ABOARD]


def _skill_field(state: State, hero: Figure) -> Field:
    return pick_skill(hero, sheet.rollable(state, hero), label="With")


def _roll(state: State, hero: Figure, does: str, skill: str, against: Side) -> Roll:
    sides = [side_of(state, hero, skill, ["acting"]), against]
    return reckon(state, Roll(title=f"{hero.label} {does}", rule=_RULE, sides=sides, is_pass_or_fail=True))


def _tip(play: Play[State], side: Party, label: str) -> None:
    play.state.open_battle.armies[side].edges.append(Part(label, REALMS.highlight))
    play.say(
        f"{generals.name(play.state, side)} has {REALMS.highlight:+} to the next orders check.", rule=_RULE
    )


class TakeAHand(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        hero = state.figure(self.who)
        fields = [_skill_field(state, hero), Text("words", "What you do", ["I ride down the line."], max=200)]
        label = f"A highlight scene for {hero.label}, for a Fate point"
        return Form(label, fields, rule=_RULE, button=f"{hero.label} takes a hand")

    def _plan(self, state: State, skill: str) -> Roll:
        flag = field.find(state, state.open_battle.armies["foes"].headquarters)
        against = difficulty(flag.skills.get(SYSTEMS, 0) if flag else 0, label=f"Their {SYSTEMS}")
        return _roll(state, state.figure(self.who), "takes a hand", skill, against)

    def preview(self, view: State, skill: str, words: str) -> Preview:
        says = attacks.forecast(view, self._plan(view, skill))
        return Preview(f"{says} Success is {REALMS.highlight:+} to your general's next orders check.")

    def resolve(self, play: Play[State], skill: str, words: str) -> None:
        hero, roll = play.state.figure(self.who), self._plan(play.state, skill)
        fate.pay(play, hero, 1, "A highlight scene")
        play.quote(self.seat, words, rule=_RULE)
        rolls.begin(play, roll, TookAHand(), needs_leave=True, spent=Spent(hero.zone, [], None, 1))


class TookAHand(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            _tip(play, "heroes", "Highlight scene")


def _in_turn(state: State, heroes: list[Figure]) -> list[Figure]:
    """Two for each of them. Whoever had the last one is spared the next, if there is anyone else."""
    called = state.open_battle.emergencies
    if len(called) >= REALMS.emergencies * len(heroes):
        return []
    return [each for each in heroes if [each.id] != called[-1:]] or heroes


class RaiseACrisis(Prompt[State]):
    whim = 0.2

    def form(self, state: State) -> Form:
        fields = [
            pick("hero", "For", _in_turn(state, free_hands(state))),
            Text("words", "The trouble", _CRISES, required=True, max=200),
            Number("level", "Difficulty", 0, 8, default=REALMS.emergency_difficulty, folded=True),
        ]
        advice = f"If they fail, the foes have {REALMS.highlight:+} to their next orders check."
        return Form("Declare an emergency scene", fields, rule=_RULE, button="An emergency", help=advice)

    def resolve(self, play: Play[State], hero: Figure, words: str, level: int) -> None:
        play.state.open_battle.emergencies.append(hero.id)
        tell(play, hero, f"faces an emergency. {words}", rule=_RULE)
        play.then(MeetACrisis(hero.runner, hero.id, words, level))


class MeetACrisis(Ask[State]):
    who: str
    words: str
    level: int

    def lapses(self, state: State) -> bool:
        return not field.is_on(state) or state.here(self.who) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.who).is_delegated

    def form(self, state: State) -> Form:
        hero = state.figure(self.who)
        return Form(
            f"{hero.label}: {self.words}", [_skill_field(state, hero)], rule=_RULE, button="Deal with it"
        )

    def _plan(self, state: State, skill: str) -> Roll:
        return _roll(state, state.figure(self.who), "meets an emergency", skill, difficulty(self.level))

    def preview(self, view: State, skill: str) -> Preview:
        says = attacks.forecast(view, self._plan(view, skill))
        return Preview(f"{says} If you fail, the enemy has {REALMS.highlight:+} to their next orders check.")

    def resolve(self, play: Play[State], skill: str) -> None:
        rolls.begin(play, self._plan(play.state, skill), MetACrisis())


class MetACrisis(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if not roll.succeeds:
            _tip(play, "foes", "Their emergency")


def offered(state: State) -> Sequence[Prompt[State]]:
    """While special actions are taken."""
    if not (heroes := free_hands(state)):
        return ()
    return [
        *(TakeAHand(each.runner, each.id) for each in heroes if each.fate),
        *[RaiseACrisis(REFEREE)] * bool(_in_turn(state, heroes)),
    ]
