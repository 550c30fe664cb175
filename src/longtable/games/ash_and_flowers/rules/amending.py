"""Every value that the referee can amend: of a figure, the fight, the time and the house rules."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Field, Pick, Play, Refused, Text, toggle
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.shapes import Feat, Influence, Magic, Perseverance
from longtable.games.ash_and_flowers.house_rules import HOUSE_RULES
from longtable.games.ash_and_flowers.rules import calendar, health, stage
from longtable.games.ash_and_flowers.rules.moves import lift, put_under
from longtable.games.ash_and_flowers.state import Figure, Square, State, Status
from longtable.kit import referee
from longtable.kit.referee import HOUSE, Subject, amount, rules_as_set, tell

FIGHT, TIME = Subject("fight", "the fight"), Subject("time", "the time")
_NO_FEAT = "None"
_MOST_HEALTH, _MOST_HOURS = 999, 100_000


class Amend(referee.Amend[State]):
    def others(self, state: State) -> Sequence[Subject]:
        return [*[FIGHT] * state.is_fighting, TIME, HOUSE]

    def values(self, state: State, subject: Figure | Subject) -> Sequence[Field]:
        if isinstance(subject, Figure):
            own = _hero_values(state, subject) if subject in state.party else _foe_values(subject)
            return [*_figure_values(subject), *own]
        if subject == FIGHT:
            fight = state.combat
            return [
                amount("actions", "Actions left", fight.actions, 0, 9),
                amount("round", "Round", fight.round, 0, 999),
            ]
        return _time_values(state) if subject == TIME else rules_as_set(HOUSE_RULES, state.rules)

    def apply(self, play: Play[State], subject: Figure | Subject, name: str, value: Any) -> None:
        state = play.state
        if isinstance(subject, Figure):
            _amend_figure(play, subject, name, value)
        elif subject == TIME:
            _amend_time(play, name, value)
        elif name == "deck_scope" and state.is_fighting:
            raise Refused("The decks are in use. Change this between fights.", rule="ASH-G08")
        else:
            setattr(state.rules if subject == HOUSE else state.combat, name, value)
        play.reveal()


def _figure_values(figure: Figure) -> list[Field]:
    feet, edge = FIGURES.square_feet, FIGURES.stage_feet
    return [
        amount("health", "Health", figure.health, 0, _MOST_HEALTH),
        amount("east", "Feet east of the middle", figure.square.x * feet, -edge, edge),
        amount("south", "Feet south of the middle", figure.square.y * feet, -edge, edge),
        *(
            amount(each, each.title(), figure.under(each), 0, 1 if each.binds_a_turn else 10)
            for each in Influence
        ),
        amount("most_health", "Full health", figure.most_health, 1, _MOST_HEALTH),
        amount("armor", "Armor", figure.armor, -10, 20),
        amount("magic", "Magic bonus", figure.magic, -10, 20),
        *(amount(each, each.title(), figure.perseverance[each], 0, 30) for each in Perseverance),
        Text("called", "Name", [figure.called], required=True, max=36),
    ]


def _hero_values(state: State, hero: Figure) -> list[Field]:
    return [
        amount("charisma", "Charisma", hero.charisma, -10, 20),
        *(
            amount(each, f"Inclination to {each.title()} magic", hero.inclination[each], -10, 20)
            for each in Magic
        ),
        amount("deathseer", "Deathseer", hero.deathseer, 0, FIGURES.most_revivals),
        Pick("feat", "Feat", [_NO_FEAT, *Feat], default=hero.feat or _NO_FEAT),
        amount("cooldown", "Hours until its feat is ready", hero.feat_ready_at - state.hour, 0, _MOST_HOURS),
        toggle("has_soul", "Has a Lost Soul", default=hero.has_soul),
        amount("uses", "Limited uses spent", len(hero.used), 0, 99),
    ]


def _foe_values(foe: Figure) -> list[Field]:
    if foe.is_hero:
        return []
    return [
        amount("uncovered", "Weaknesses uncovered", foe.uncovered, 0, 4),
        amount("weakened", "Weakened", foe.under(None), 0, 1),
    ]


def _time_values(state: State) -> list[Field]:
    day, hour = divmod(state.hour, calendar.HOURS_A_DAY)
    values: list[Field] = [amount("day", "Day", day + 1, 1, _MOST_HOURS), amount("hour", "Hour", hour, 0, 23)]
    if clock := state.clock:
        most = FIGURES.clock_units
        values += [
            amount("units", "Units on the clock", clock.units, 0, most),
            amount("won", "Units won in this chapter", clock.won, -most, most),
        ]
    return values


def _amend_time(play: Play[State], name: str, value: int) -> None:
    day, hour = divmod(play.state.hour, calendar.HOURS_A_DAY)
    if name in ("day", "hour"):
        day, hour = (value - 1, hour) if name == "day" else (day, value)
        play.state.hour = day * calendar.HOURS_A_DAY + hour
        calendar.mourn(play)
    else:
        setattr(play.state.clock, name, value)


def _amend_figure(play: Play[State], figure: Figure, name: str, value: Any) -> None:
    state = play.state
    match name:
        case "health":
            _set_health(play, figure, value)
        case "most_health":
            figure.most_health, figure.health = value, min(figure.health, value)
        case "east" | "south":
            steps = round(value / FIGURES.square_feet)
            stage.put_near(
                state,
                figure,
                Square(steps, figure.square.y) if name == "east" else Square(figure.square.x, steps),
            )
        case "called":
            state.call(figure, value)
        case "feat":
            figure.feat = None if value == _NO_FEAT else value
        case "cooldown":
            figure.feat_ready_at = state.hour + value
        case "uses" if value > len(figure.used):
            raise Refused(f"Uses can only be given back, and {figure.label} has spent {len(figure.used)}.")
        case "uses":
            figure.used = figure.used[:value]
        case "uncovered" if value > len(figure.weaknesses):
            raise Refused(f"{figure.label} has only {len(figure.weaknesses)}.", rule="ASH-036")
        case _ if name == "weakened" or name in list(Influence):
            influence = None if name == "weakened" else Influence(name)
            lift(figure, influence)
            if value:
                put_under(state, figure, influence, value, "")
        case _ if name in list(Perseverance):
            figure.perseverance[Perseverance(name)] = value
        case _ if name in list(Magic):
            figure.inclination[Magic(name)] = value
        case _:
            setattr(figure, name, value)


def _set_health(play: Play[State], figure: Figure, value: int) -> None:
    if value > figure.most_health:
        raise Refused(f"{figure.label}'s full health is {figure.most_health}. Raise that first.")
    figure.health = value
    if not value:
        health.fall(play, figure)
        stage.put_near(play.state, figure, figure.square)
    elif figure.status not in (Status.UP, Status.FLED):
        figure.status = Status.UP
        stage.put_near(play.state, figure, figure.square)
        tell(play, figure, "is standing again.", rule="LT-13")
