"""Bringing back the dead."""

from longtable.engine import Form, Play, Refused, Text
from longtable.games.anglerre.content import FIGURES, GRADES, budget
from longtable.games.anglerre.content.ladder import TIMES
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.rules.skills.errands import Asked
from longtable.games.anglerre.state import Aspect, Figure, Part, State
from longtable.kit import count
from longtable.kit.referee import tell

_BEYOND_RECALL = "Beyond Recall"


def _steps_dead(now: Moment) -> int:
    """An instant is the first."""
    return TIMES.index(now.casting.choices["dead_for"]) + 1


def _reviving(now: Moment) -> None:
    if aspects.named(now.target, _BEYOND_RECALL):
        raise Refused(f"That has been tried on {now.target.label}, and cannot be again.", rule="LOA-326")
    now.roll.sides[1] = difficulty(MAGIC.restore_life, Part("Time dead", _steps_dead(now)))


def _tried(play: Play[State], now: Moment) -> None:
    if not now.roll.succeeds:
        aspects.place(play, now.target, Aspect(text=_BEYOND_RECALL, kind="magic"))


def _revive(play: Play[State], now: Moment) -> None:
    figure = now.figure
    figure.out, figure.is_dead = "", False
    for aspect in figure.wounds:
        assert aspect.wound is not None
        if place := GRADES.index(aspect.wound.grade):
            aspect.wound.grade, aspect.wound.since = GRADES[place - 1], now.state.seconds
            aspect.wound.recovery = FIGURES.grades[aspect.wound.grade].recovery
        else:
            aspects.remove(figure, aspect)
    _lose_points(figure, _steps_dead(now))
    figure.stress = {"Physical": max(sheet.boxes(figure, "Physical") - 1, 0)}
    tell(play, figure, f"lives again, and has lost {count(_steps_dead(now), 'skill point')}.", rule="LOA-326")


def _lose_points(figure: Figure, points: int) -> None:
    """Unspent ones go first, and then those at the top of the pyramid."""
    most = FIGURES.levels[figure.level].points
    unspent = max(most + figure.earned - budget.points(figure.skills), 0) * figure.is_hero
    figure.earned = max(figure.earned - points, -most)
    for _ in range(min(points - unspent, budget.points(figure.skills))):
        figure.skills[max(figure.skills, key=figure.skills.__getitem__)] -= 1


def _double(state: State, model: Figure, called: str, *, is_hero: bool) -> Figure:
    double = Figure(
        called=called[:40], tier="extra", is_hero=is_hero, zone=model.zone, skills=dict(model.skills)
    )
    state.enter(double)
    return double


def botch(play: Play[State], now: Moment) -> None:
    if play.state.has_room():
        risen = _double(play.state, now.figure, f"What was {now.figure.called}", is_hero=False)
        risen.natures = ["undead"]
        tell(play, risen, "rises, undead. Only a quest can free the soul.", rule="LOA-326")


def _seeking(now: Moment) -> None:
    if any(each.body == now.target.id for each in now.state.spells):
        raise Refused(f"The spirit of {now.target.label} has been found already.", rule="LOA-326")


def _seek(play: Play[State], now: Moment) -> None:
    """The spirit comes on as a foe, with nothing but Composure."""
    if play.state.has_room():
        spirit = _double(
            play.state, now.figure, f"Spirit of {now.figure.called}", is_hero=not now.caster.is_hero
        )
        spirit.boxes, spirit.zone = {"Physical": 0}, now.caster.zone
        spell = durations.begin(play, now.casting, now.roll, spirit, spirit.label)
        spell.body = now.figure.id
        durations.charm(spell, spirit).manner.append("rooted")


def _resurrect(play: Play[State], now: Moment) -> None:
    for spell in [each for each in now.state.spells if each.on == now.target.id and each.body]:
        durations.end(play, spell, "is won over", "LOA-326")
        if figure := now.state.find(spell.body):
            figure.out, figure.is_dead, figure.stress, figure.afflictions = "", False, {}, []
            figure.aspects = [
                each for each in figure.aspects if not each.wound and each.text != _BEYOND_RECALL
            ]
            tell(play, figure, "lives again, whole.", rule="LOA-326")
            play.then(Returned(figure.runner, figure.id))


class Returned(Asked):
    def form(self, state: State) -> Form:
        fields = [Text("text", "Aspect", ["I Have Seen the Other Shore"], required=True, max=80)]
        return Form("Death has left its mark", fields, rule="LOA-326", button="Take the aspect")

    def resolve(self, play: Play[State], text: str) -> None:
        aspects.place(play, play.state.figure(self.who), Aspect(text=text, kind="magic"))
        tell(play, play.state.figure(self.who), f"is “{text}” for good.", rule="LOA-326")


METHODS: dict[Does, Method] = {
    "revive": Method(_revive, _reviving, _tried),
    "seek": Method(_seek, _seeking),
    "resurrect": Method(_resurrect),
}
