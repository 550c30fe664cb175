"""Using a skill for anything but a blow: the try, the Story Teller's ruling, the roll and its time."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import (
    Ask,
    Field,
    Form,
    Later,
    Number,
    Pick,
    Play,
    Preview,
    Refused,
    SeatId,
    Text,
    Values,
    toggle,
)
from longtable.games.anglerre.content import FIGURES, TASKS
from longtable.games.anglerre.content.figures import Factor, Task
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import aspects, cast, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.rules.skills.concluding import METHODS, Done
from longtable.games.anglerre.rules.skills.errands import Errand
from longtable.games.anglerre.state import Figure, Part, Roll, Second, State
from longtable.kit import choose, listed, pick
from longtable.kit.referee import REFEREE, tell

_IMPOSSIBLE = 99
_TARGETS = {
    "figure": "Against",
    "patient": "Patient",
    "holder": "Of",
    "wound": "Consequence",
    "damage": "Damage",
    "thing": "What",
}


def targets(state: State, figure: Figure, kind: str) -> Sequence[Any]:
    match kind:
        case "figure":
            return [*state.enemies(figure), *state.friends(figure)]
        case "patient":
            people = sorted(
                (each for each in state.figures if each.is_about),
                key=lambda each: each.is_hero == figure.is_hero,
            )
            return [
                each
                for each in people[::-1]
                if each.tier != "minions" and (each.zone == figure.zone or not state.is_fighting)
            ]
        case "holder":
            return [*targets(state, figure, "figure"), *state.zones, state.scene, *state.things]
        case "thing":
            return state.things
        case "item":
            return []
    return [
        aspects.Card(each, aspect)
        for each in state.figures
        if not each.unseen
        for aspect in each.aspects
        if aspect.wound and bool(aspect.wound.item) == (kind == "damage")
    ]


def _key(state: State, figure: Figure, task: str) -> Trait | None:
    """The stunt that opens a task."""
    return next(
        (
            each
            for each in stunts.traits(figure, "unlock")
            if each.effect.task == task and stunts.can_use(state, figure, each)
        ),
        None,
    )


def is_open(state: State, figure: Figure, name: str) -> bool:
    return bool(open_tasks(state, figure, [TASKS[name]]))


def open_tasks(state: State, figure: Figure, among: Collection[Task]) -> list[Task]:
    barred = "outside" if state.is_fighting else "conflict"
    keyed = [
        each.effect.task for each in stunts.traits(figure, "unlock") if stunts.can_use(state, figure, each)
    ]
    tasks = [each for each in among if each.where != barred and (not each.by_stunt or each.name in keyed)]
    lacking = {kind for kind in {each.target for each in tasks} if kind and not targets(state, figure, kind)}
    return [each for each in tasks if each.target not in lacking]


def _skills(state: State, figure: Figure, task: Task) -> list[str]:
    return [
        skill for skill in sheet.rollable(state, figure) if not task.skills or skill in task.skills
    ] or task.skills


class Attempt(Act):
    whim = 1.0

    def tasks(self, state: State) -> list[Task]:
        return open_tasks(state, state.figure(self.who), TASKS.values())

    def form_fields(self, state: State) -> Sequence[Field]:
        figure, tasks = state.figure(self.who), self.tasks(state)
        fields: list[Field] = [Pick("task", "What", [task.name for task in tasks], default=tasks[0].name)]
        for kind, label in _TARGETS.items():
            if names := [task.name for task in tasks if task.target == kind]:
                fields.append(pick(kind, label, targets(state, figure, kind), when=("task", names)))
        return fields + self._fitting(state, None, tasks)

    def form(self, state: State) -> Form:
        label = f"{state.figure(self.who).label} uses a skill"
        return Form(label, self.form_fields(state), rule="LOA-003", button=self._button(state))

    def _button(self, state: State) -> str:
        return cast.button(state, self.who, "Use a skill")

    def _fitting(self, state: State, task: Task | None, tasks: list[Task]) -> list[Field]:
        figure = state.figure(self.who)
        skills = Later(lambda: ["", *_skills(state, figure, task or TASKS["A test"])])

        def rated(skill: str) -> str:
            return f"{skill} {sheet.rating(figure, skill):+}" if skill else "The best for it"

        label, suggestions = (
            (task.words, task.suggestions)
            if task and task.words
            else ("In your words", ["I have a go at it."])
        )
        return [
            Pick(
                "skill",
                "Skill",
                skills,
                say=rated,
                default="",
                when=("task", [each.name for each in tasks if len(each.skills) != 1]),
            ),
            Text(
                "words",
                label,
                suggestions,
                max=80,
                when=("task", [each.name for each in tasks if each.words]),
            ),
        ]

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return self._fitting(view, TASKS[answer["task"]], self.tasks(view)) if answer["task"] else ()

    def sample(self, state: State, rng: Random) -> Values:
        return {"skill": ""}

    def preview(self, view: State, task: str, **answer: Any) -> Preview:
        time = f" It takes {TASKS[task].time}." * bool(TASKS[task].time and not view.is_fighting)
        return Preview(f"{TASKS[task].about}{time}", "Try it")

    def _stunt(self) -> str:
        return ""

    def resolve(
        self, play: Play[State], task: str, skill: str | None, words: str | None, **chosen: Any
    ) -> None:
        state, figure, chosen_task = play.state, play.state.figure(self.who), TASKS[task]
        skills = _skills(state, figure, chosen_task)
        if skill and skill not in skills:
            raise Refused(f"That takes {listed(skills, 'or')}.", rule=chosen_task.rule)
        errand = Errand(
            who=self.who,
            name=task,
            skill=skill or skills[0],
            target=chosen[chosen_task.target].id if chosen_task.target else "",
            words=words or "".join(chosen_task.suggestions[:1]),
            stunt=self._stunt(),
        )
        actions.acting(state, figure, errand.skill, [], None, Aside())
        if chosen_task.factors or chosen_task.difficulty is None or chosen_task.opposed == ["*"]:
            tell(
                play,
                figure,
                f"tries: {task.lower()}, with {errand.skill}." + f" “{errand.words}”" * bool(errand.words),
                rule=chosen_task.rule,
            )
            play.then(Judge(REFEREE, errand))
        else:
            launch(play, errand, build(state, errand, chosen_task.difficulty))


class FreeAttempt(Attempt):
    stunt: str

    whim = 0.3

    def tasks(self, state: State) -> list[Task]:
        return [
            TASKS[each.effect.task]
            for each in stunts.traits(state.figure(self.who), "extra")
            if each.name == self.stunt
        ]

    def _button(self, state: State) -> str:
        return self.stunt

    def _stunt(self) -> str:
        return self.stunt


def _field(factor: Factor) -> Field:
    if factor.options:
        return Pick(factor.name, factor.label, list(factor.options), default=next(iter(factor.options)))
    return Number(factor.name, factor.label, factor.least, factor.most, default=factor.default)


class Judge(Ask[State]):
    errand: Errand

    def lapses(self, state: State) -> bool:
        return self.errand.is_moot(state)

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return False

    def form(self, state: State) -> Form:
        errand, task = self.errand, self.errand.task
        verdicts = {"roll": "Roll for it", "succeeds": "It simply works", "no": "It cannot be done"}
        fields = [choose("verdict", "Ruling", verdicts)]
        rest: list[Field] = [_field(factor) for factor in task.factors]
        if task.opposed == ["*"]:
            skills = sheet.rollable(state, state.figure(errand.target))
            usual = errand.skill if errand.skill in skills and task.target == "figure" else skills[0]
            rest.insert(0, Pick("against", "Opposed by", skills, default=usual))
        elif task.difficulty is None:
            rest[:0] = [
                Pick(
                    "base",
                    "Difficulty",
                    range(-3, 13),
                    say=rung,
                    default=FIGURES.usual_difficulty,
                    rule="LOA-007",
                ),
                Number("complications", "Complications", 0, 9, default=0, help="Each adds 1."),
            ]
        hows = {
            "modifies": "Modifies (+1 or -1)",
            "complements": "Complements (+1)",
            "restricts": "Restricts (-1)",
        }
        rest += [
            Pick("second", "A second skill", sheet.SKILLS, optional=True, folded=True, rule="LOA-014"),
            choose("how", "It", hows, when=("second", sheet.SKILLS), folded=True),
            toggle(
                "may_linger",
                "They may take longer to succeed",
                default=bool(task.time) and not state.is_fighting,
                folded=True,
                rule="LOA-017",
            ),
        ]
        label = f"{errand.doer(state).label}: {task.name.lower()}, with {errand.skill}"
        return Form(
            label,
            [*fields, *rest],
            rule=task.rule,
            button="Rule",
            help=f"“{errand.words}”" * bool(errand.words),
        )

    def resolve(
        self, play: Play[State], verdict: str, second: str | None, how: Any, may_linger: bool, **given: Any
    ) -> None:
        state, task = play.state, self.errand.task
        values = {
            each.name: each.options[given[each.name]] if each.options else given[each.name]
            for each in task.factors
        }
        errand = structs.replace(self.errand, values=self.errand.values | values)
        base = given.get("base", task.difficulty or 0) + given.get("complications", 0)
        try:
            if verdict == "no":
                raise Refused("It cannot be done.", rule="LOA-007")
            roll = build(state, errand, base, given.get("against"))
        except Refused as reason:
            play.say(reason.message, rule=reason.rule or task.rule)
            return
        roll.actor.seconds += [Second(second, how)] if second else []
        if verdict == "succeeds":
            play.say("It needs no roll.", rule="LOA-007")
            roll.sides[1:], roll.actor.rolls, roll.actor.base = (
                [difficulty(0)],
                False,
                Part("No roll", roll.needs),
            )
            roll.other.who, roll.actor.given = errand.target * bool(state.find(errand.target)), []
        launch(play, errand, roll, may_linger=may_linger)


def build(state: State, errand: Errand, base: int, against: str | None = None) -> Roll:
    figure, task, target = errand.doer(state), errand.task, state.find(errand.target)
    is_opposed = bool(task.opposed and target and target.is_a_person)
    side = actions.acting(
        state, figure, errand.skill, ["test", *task.facts], target if is_opposed else None, Aside()
    )
    roll = Roll(title=f"{figure.label}: {task.name.lower()}", rule=task.rule, sides=[side, difficulty(base)])
    if target and is_opposed:
        actions.oppose(state, roll, target, [against] if against else task.opposed)
        if "social" not in task.facts:
            roll.other.facts.remove("defend")
    for factor in task.factors:
        value = errand.values[factor.name]
        if value == _IMPOSSIBLE and factor.options:
            raise Refused("It cannot be tried without tools.", rule=task.rule)
        if factor.source == "tools" and not value:
            side.facts.append("proper tools")
        if value and factor.to != "nothing" and not (is_opposed and factor.name == "concealment"):
            eased = min(errand.values.get("weeks", 0), value) * (factor.name == "strange")
            roll.sides[factor.to == "difficulty"].given.append(
                Part(factor.label.rstrip("?"), value - eased, factor.source)
            )
    METHODS[task.outcome].prepare(state, errand, reckon(state, roll))
    return reckon(state, roll)


def launch(play: Play[State], errand: Errand, roll: Roll, *, may_linger: bool | None = None) -> None:
    state, figure, task = play.state, errand.doer(play.state), errand.task
    free = [each for each in stunts.traits(figure, "extra") if each.name == errand.stunt]
    for trait in free or filter(None, [_key(state, figure, task.name) if task.by_stunt else None]):
        stunts.pay_for(play, figure, trait)
    actions.spend(play, figure, is_free=bool(free) or task.outcome == "declare")
    may_linger = bool(task.time) and not state.is_fighting if may_linger is None else may_linger
    if roll.actor.rolls and (hurdle := METHODS[task.outcome].hurdle(state, errand)):
        rolls.begin(play, hurdle, Hurdled(errand, roll, may_linger))
    else:
        _set_about(play, errand, roll, may_linger)


def _set_about(play: Play[State], errand: Errand, roll: Roll, may_linger: bool) -> None:
    METHODS[errand.task.outcome].begin(play, errand, roll)
    rolls.begin(play, roll, Done(errand, may_linger and not roll.other.who))


class Hurdled(rolls.Outcome):
    errand: Errand
    then: Roll
    may_linger: bool

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            _set_about(play, self.errand, deepcopy(self.then), self.may_linger)
        else:
            tell(play, self.errand.doer(play.state), "gets no further.", rule=roll.rule)
