"""Every value that the Guide can amend: of a figure, of the battle, and of the house rules."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Field, Number, Pick, Play, Refused, Text, toggle
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.kinds import pool_name
from longtable.games.sky_and_sea.content.shapes import DIE_SIZES, Knack, Pool
from longtable.games.sky_and_sea.house_rules import HOUSE_RULES
from longtable.games.sky_and_sea.rules.acts import is_over
from longtable.games.sky_and_sea.rules.damage import break_hold, fall
from longtable.games.sky_and_sea.rules.guide.mending import mend
from longtable.games.sky_and_sea.rules.position import move_to
from longtable.games.sky_and_sea.rules.rounds import begin_round
from longtable.games.sky_and_sea.rules.secrets import knows
from longtable.games.sky_and_sea.state import Clues, Fact, Figure, State
from longtable.kit import choose, referee
from longtable.kit.referee import HOUSE, Subject, amount, rules_as_set, tell

BATTLE = Subject("battle", "the battle")
_NOBODY = "nobody"
_PHASES = {"opening": "The opening", "foes": "The foes", "heroes": "The heroes"}
_MARKERS = {"acted": "Has had its turn", "hidden": "Hidden", "standing_fast": "Standing Fast"}
_SECRETS = {"natural_armor": Fact.GUARD, "name": Fact.IDENTITY} | {
    name: Fact(fact) for fact in Fact for name in (fact.value, f"core_{fact}")
}
_SHIFT_BANDS = ("grace", "core_grace", "natural_armor", "standing_fast")


class Amend(referee.Amend[State]):
    def others(self, state: State) -> Sequence[Subject]:
        return [HOUSE] if is_over(state) else [BATTLE, HOUSE]

    def values(self, state: State, subject: Figure | Subject) -> Sequence[Field]:
        if isinstance(subject, Figure):
            return _figure_values(state, subject)
        if subject == BATTLE:
            return _battle_values(state)
        return rules_as_set(HOUSE_RULES, state.rules)

    def is_known(self, state: State, subject: Figure | Subject, name: str) -> bool:
        if isinstance(subject, Figure) and name == "name" and subject.called == subject.name:
            return True
        return not (isinstance(subject, Figure) and name in _SECRETS) or knows(state, subject, _SECRETS[name])

    def apply(self, play: Play[State], subject: Figure | Subject, name: str, value: Any) -> None:
        state = play.state
        if isinstance(subject, Figure):
            _amend_figure(play, subject, name, value)
        elif subject == HOUSE:
            setattr(state.rules, name, value)
            for figure in state.figures:
                figure.clues = Clues()
        elif name == "phase":
            begin_round(state, value)
        elif name == "result" and state.fight.blow:
            state.fight.blow.bonus = value - state.fight.blow.kept
        else:
            state.fight.round = value
        play.reveal()
        mend(play)


def _number(name: str, label: str, value: int, least: int = 0, most: int = FIGURES.most_value) -> Number:
    return amount(name, label, value, least, most)


def _figure_values(state: State, figure: Figure) -> list[Field]:
    def pool(each: Pool, prefix: str, label: str, values: dict[Pool, int]) -> Number:
        most = FIGURES.most_life if each is Pool.LIFE else FIGURES.most_value
        least = int(each is Pool.LIFE and bool(prefix))
        return _number(prefix + each, (label + pool_name(each)).capitalize(), values[each], least, most)

    victims = {_NOBODY: "Nobody"} | {each.id: each.label for each in state.figures if not each.unseen}
    pools = [Pool.LIFE, *(each for each in Pool if each is not Pool.LIFE)]
    return [
        *(pool(each, "", "", figure.now) for each in pools),
        Pick("place", "Place", state.scene.places, say=state.scene.name, default=figure.place),
        *(toggle(name, label, default=getattr(figure, name)) for name, label in _MARKERS.items()),
        choose("holding", "Holding", victims, default=figure.holding or _NOBODY),
        _number("focus", "Focus", figure.focus),
        *(pool(each, "core_", "core ", figure.core) for each in pools),
        _number("weight", "Weight", figure.weight),
        _number("natural_armor", "Natural armor", figure.kit.natural_armor),
        *(
            Pick(k.value, f"{k.title()} die", DIE_SIZES, say="d{}".format, default=figure.dice[k])
            for k in Knack
        ),
        Text("name", "Name", [figure.name], required=True, max=36),
    ]


def _battle_values(state: State) -> list[Field]:
    battle = state.fight
    values: list[Field] = [
        choose("phase", "Whose round", _PHASES, default=battle.phase),
        _number("round", "Round", battle.round, most=999),
    ]
    if battle.blow and battle.blow.outcome is None:
        values.insert(0, _number("result", "The Attack's result", battle.blow.result, most=40))
    return values


def _amend_figure(play: Play[State], figure: Figure, name: str, value: Any) -> None:
    state = play.state
    if name in _SHIFT_BANDS:
        figure.clues = Clues()
    match name:
        case "life":
            _set_life(play, figure, value)
        case "place":
            move_to(figure, value)
        case "holding":
            _set_hold(play, figure, state.find(value))
        case "focus" if figure.goal is None:
            raise Refused(f"{figure.label} is not Rushing anywhere, so there is nothing for focus to add to.")
        case "natural_armor":
            figure.kit.natural_armor = value
        case "name":
            is_known = figure.called == figure.name or knows(state, figure, Fact.IDENTITY)
            figure.name = value
            state.call(figure, value if is_known else figure.called)
        case _ if name.startswith("core_"):
            pool = Pool(name.removeprefix("core_"))
            figure.core[pool], figure.now[pool] = value, min(figure.now[pool], value)
        case _ if name in list(Pool):
            figure.now[Pool(name)] = value
        case _ if name in list(Knack):
            figure.dice[Knack(name)] = value
        case _:
            setattr(figure, name, value)


def _set_life(play: Play[State], figure: Figure, life: int) -> None:
    figure.now[Pool.LIFE] = life
    if life and figure.fallen:
        figure.fallen = False
        tell(play, figure, "is back on its feet." if not figure.is_hero else "comes round.", rule="LT-13")
    elif not life and not figure.fallen and play.state.rules.defeat_at == "zero":
        fall(play, figure)


def _set_hold(play: Play[State], holder: Figure, victim: Figure | None) -> None:
    if victim and (victim not in play.state.enemies(holder) or holder.fallen or holder.unseen):
        raise Refused("A hold is between two enemies who are both standing and in view.", rule="SKY-G18")
    break_hold(play, holder, rule="SKY-G18")
    if victim:
        break_hold(play, victim, rule="SKY-G18")
        move_to(holder, victim.place)
        holder.holding, holder.hidden, victim.hidden = victim.id, False, False
