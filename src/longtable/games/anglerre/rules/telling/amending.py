"""Every value that the Story Teller can amend: of a figure, the conflict and the house rules."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Field, Play, Refused, Text, toggle
from longtable.games.anglerre.content import TRACKS
from longtable.games.anglerre.house_rules import HOUSE_RULES
from longtable.games.anglerre.rules.basics import cast, fate, sheet
from longtable.games.anglerre.rules.damage import defeat
from longtable.games.anglerre.rules.rolling import boosts
from longtable.games.anglerre.state import Figure, State
from longtable.kit import choose, referee
from longtable.kit.referee import HOUSE, Subject, amount, rules_as_set

CONFLICT = Subject("conflict", "the conflict")
_MOST = 99
_RESTRICTIONS = {"": "Nothing"} | {skill: skill for skill in ("Endurance", "Alertness", "Resolve")}


def _name(skill: str) -> str:
    return f"skill {skill}"


class Amend(referee.Amend[State]):
    def others(self, state: State) -> Sequence[Subject]:
        return [*[CONFLICT] * state.is_fighting, HOUSE]

    def values(self, state: State, subject: Figure | Subject) -> Sequence[Field]:
        if subject == CONFLICT:
            return [
                amount("exchange", "Exchange", state.fight.exchange, 1, _MOST),
                choose(
                    "restricted_by",
                    "All rolls restricted by",
                    _RESTRICTIONS,
                    default=state.fight.restricted_by,
                ),
            ]
        if not isinstance(subject, Figure):
            return rules_as_set(HOUSE_RULES, state.rules)
        return [
            *[amount("fate", "Fate points", subject.fate, 0, _MOST)]
            * (subject.tier not in ("minions", "thing")),
            *(
                amount(track, f"{track} stress", sheet.marked(subject, track), 0, _MOST)
                for track in sheet.tracks(subject)[: 1 + (subject.tier != "minions")]
            ),
            *[amount("number", "How many", subject.number, 1, 30)] * (subject.tier == "minions"),
            toggle("out", "Taken out", default=bool(subject.out)),
            toggle("has_acted", "Has acted", default=subject.posture.has_acted),
            *[amount("earned", "Skill points earned", subject.earned, 0, 200)] * subject.is_hero,
            amount("scale", "Scale", subject.scale, 0, 12),
            Text("called", "Name", [subject.called], required=True, max=36),
            *(
                amount(_name(skill), skill, sheet.rating(subject, skill), -3, 12)
                for skill in dict.fromkeys([*sheet.SKILLS, *subject.skills])
            ),
        ]

    def apply(self, play: Play[State], subject: Figure | Subject, name: str, value: Any) -> None:
        state = play.state
        if isinstance(subject, Figure):
            _amend_figure(play, subject, name, value)
        else:
            setattr(state.rules if subject == HOUSE else state.fight, name, value)
        if state.is_rolling:
            boosts.reopen(state)
        play.reveal()


def _amend_figure(play: Play[State], figure: Figure, name: str, value: Any) -> None:
    if track := next((each for each in TRACKS if each == name), None):
        if value >= (boxes := sheet.boxes(figure, track)):
            raise Refused(
                f"{figure.label} has {boxes} boxes, and the last is defeat. Amend “Taken out” for that.",
                rule="LOA-127",
            )
        figure.stress[track] = value
    elif name == "fate":
        fate.gain(play, figure, value - figure.fate, "Amended")
    elif name == "out" and value:
        defeat.take_out(play, figure, "by a ruling", rule="LT-13")
    elif name == "out":
        figure.out, figure.is_dead, figure.stress, figure.number = "", False, {}, max(figure.number, 1)
    elif name == "has_acted":
        figure.posture.has_acted = value
    elif name == "called":
        play.state.call(figure, value)
    elif name.startswith(_name("")):
        cast.set_skills(
            figure, figure.skills | {name.removeprefix(_name("")): value}, sheet.catalogue(play.state)
        )
    else:
        setattr(figure, name, value)
