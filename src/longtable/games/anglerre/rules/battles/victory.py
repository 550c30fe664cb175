"""Who has won, and the end of a battle."""

from fractions import Fraction

from longtable.engine import Form, Number, Play, Prompt, Step
from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.battles.shapes import Goal, Party
from longtable.games.anglerre.rules.battles import field, unusual_weapons
from longtable.games.anglerre.rules.battles.field import OTHER
from longtable.games.anglerre.state import State, Victor
from longtable.kit import count, referee
from longtable.kit.referee import REFEREE, result_of

ENDINGS: dict[Victor, str] = {
    "heroes": "The heroes win",
    "foes": "The heroes lose",
    "nobody": "Neither side wins",
}
_ROUTS = [Goal(side=side, aim="rout") for side in OTHER]


def strength(state: State, side: Party, *, of_all: bool = False) -> int:
    """In members, so that combining and splitting change nothing."""
    total = 0
    for each in field.roster(state, side):
        if of_all or field.is_left(state, each):
            total += each.as_craft.members * WARFARE.scales_up ** len(each.as_craft.made_of)
    return total


def is_met(state: State, goal: Goal) -> bool:
    battle, enemy = state.open_battle, OTHER[goal.side]
    match goal.aim:
        case "rout":
            return all(battle.is_mass and field.is_fleeing(state, each) for each in field.units(state, enemy))
        case "half":
            return 2 * strength(state, enemy) <= strength(state, enemy, of_all=True)
        case "headquarters":
            return field.find(state, battle.armies[enemy].headquarters) is None
        case "seize":
            there = [
                each
                for each in field.units(state)
                if state.zone(each.zone).label == goal.zone and not field.is_fleeing(state, each)
            ]
            return {field.party(each) for each in there} == {goal.side}
        case "hold out":
            return battle.exchange >= goal.exchanges and bool(field.units(state, goal.side))


def _how_won(goal: Goal) -> str:
    """As the end of a sentence about the heroes."""
    winners, losers = ("they", "the enemy's") if goal.side == "heroes" else ("the foes", "their")
    return {
        "rout": f"nothing of {losers} side is left in the fight",
        "half": f"half of {losers} side is beaten",
        "headquarters": f"{losers} flag has fallen",
        "seize": f"{winners} hold {goal.zone}",
        "hold out": f"{winners} have held out",
    }[goal.aim]


def judge(state: State) -> None:
    """If both sides have done what they came for, the one with more of its strength left has won."""
    battle = state.open_battle
    met = {each.side: each for each in reversed(battle.goals + _ROUTS) if is_met(state, each)}
    if len(met) > 1:
        left = {side: Fraction(strength(state, side), strength(state, side, of_all=True)) for side in met}
        met = {side: goal for side, goal in met.items() if left[side] >= left[OTHER[side]]}
    if len(met) == 1:
        ((battle.victor, goal),) = met.items()
        battle.why = _how_won(goal)
    elif met:
        battle.victor, battle.why = "nobody", "each has done what it came for"
    elif state.unattended and battle.exchange >= WARFARE.last_exchange:
        battle.victor = "nobody"


class BattleEnds(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, battle = play.state, play.state.open_battle
        victor = battle.victor or "nobody"
        lasted = count(battle.exchange, "day" if battle.is_siege else "exchange")
        says = f"{ENDINGS[victor]} after {lasted}" + f": {battle.why}" * bool(battle.why) + "."
        play.heading(says, rule="LOA-444")
        play.quote(
            REFEREE, {"heroes": state.scene.won, "foes": state.scene.lost}.get(victor, ""), rule="LOA-444"
        )
        play.reveal()
        state.record.append(victor)
        for unit in field.roster(state):
            unusual_weapons.put_out(state, unit)
            unit.as_craft.squads_lost = 0
            field.station(state, unit).is_hidden = False
        if state.is_finished:
            is_capped = victor == "nobody" and not battle.why and battle.exchange >= WARFARE.last_exchange
            play.finish(result_of(state, victor, says, capped=is_capped, how=victor))
        else:
            _strike_camp(state)


def _strike_camp(state: State) -> None:
    """The foes who came with it leave, except for wrecks, prizes and prisoners."""
    battle = state.open_battle
    prizes = [each for each, own in battle.stations.items() if own.gone == "conceded"]
    gone = [each.id for each in filter(None, map(state.here, battle.raised)) if each.id not in prizes]
    state.great = [each for each in state.great if each.id not in gone]
    state.figures = [each for each in state.figures if each.id not in gone and each.patron not in gone]
    for unit in field.roster(state):
        unit.out = unit.out or "surrendered" * (unit.id in prizes and unit.is_hero)
    state.battle = state.roll = None


class EndBattle(referee.EndFight):
    fight = "battle"
    rule = "LOA-444"

    def decide(self, state: State, victor: Victor) -> None:
        state.open_battle.victor = victor


class SetFog(Prompt[State]):
    whim = 0.02
    pauses = False

    def form(self, state: State) -> Form:
        fields = [Number("fog", "Fog of War", 0, WARFARE.most_fog, default=state.open_battle.fog)]
        advice = (
            "0 is ideal. Dusk or drizzle is 1, darkness or rough ground 2, and each further hardship 1 more."
        )
        return Form(
            "The conditions change",
            fields,
            rule="LOA-438",
            button="Change the Fog of War",
            help=advice,
            rare=True,
        )

    def resolve(self, play: Play[State], fog: int) -> None:
        play.state.open_battle.fog = fog
        play.say(f"The Fog of War is now {fog:+}.", rule="LOA-438")
