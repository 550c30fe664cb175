"""Braces: Restrain, Shove, escaping and hanging on."""

from collections.abc import Sequence

from longtable.engine import Forgo, Form, Play, Preview, Prompt
from longtable.games.sky_and_sea import odds
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import AWARENESS, BRACE, STRENGTH
from longtable.games.sky_and_sea.rules.acts import Moment, Turn, beats, roll, rolled
from longtable.games.sky_and_sea.rules.damage import break_hold, grace_words, hurt
from longtable.games.sky_and_sea.rules.position import move_to
from longtable.games.sky_and_sea.rules.secrets import its
from longtable.games.sky_and_sea.state import Fact, Figure, Place, State, View
from longtable.kit.referee import Act, tell


def brace(play: Play[State], figure: Figure, other: Figure, to: str, *, rule: str) -> bool:
    face, strength = roll(play, figure, BRACE, "Brace"), other.now[STRENGTH]
    if play.is_heard:
        against = f"{beats(face, strength)} {its(play.state, other, Fact.STRENGTH, strength)}"
        tell(play, figure, f"Braces to {to}: {rolled(figure, BRACE, face)} {against}.", rule=rule)
    return face > strength


class Braced(Act[State]):
    """A Brace against another's strength."""

    other: str

    def preview(self, view: View) -> Preview:
        chance = odds.against(view.figure(self.who), BRACE, view.body(self.other), STRENGTH)
        return Preview(f"{chance} {self.effect(view)}")

    def effect(self, view: View) -> str:
        raise NotImplementedError


def restrain(play: Play[State], figure: Figure, victim: Figure) -> None:
    if brace(play, figure, victim, "Restrain", rule="SKY-058"):
        figure.holding, figure.focus, figure.goal, victim.focus, victim.goal = victim.id, 0, None, 0, None
        if play.is_heard:
            grace = grace_words(play.state, victim, FIGURES.restrain_damage)
            tell(play, victim, f"is Restrained, and takes {grace}.", rule="SKY-059")
        hurt(play, victim, FIGURES.restrain_damage)


class FollowUp(Moment):
    """The Brace that follows a Grab-Attack's hit. A third party can Shove into a hold, but not join it."""

    target: str

    def lapses(self, state: State) -> bool:
        if super().lapses(state) or not (target := state.standing(self.target)):
            return True
        figure = state.figure(self.who)
        return target.place != figure.place or target.hidden or figure.hidden or figure.holding == target.id

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        figure, target = state.figure(self.who), state.figure(self.target)
        if state.locked_with(figure) or state.locked_with(target):
            return ()
        return [Restrain(figure.runner, self.who, self.target), Shove(figure.runner, self.who, self.target)]

    def run(self, play: Play[State]) -> None:
        Shove(play.state.figure(self.who).runner, self.who, self.target).resolve(play)


class Restrain(Braced):
    def form(self, state: State) -> Form:
        label = f"{state.figure(self.who).label} has hold of {state.figure(self.other).label}"
        return Form(label, rule="SKY-057", button="Restrain")

    def effect(self, view: View) -> str:
        return f"It takes {FIGURES.restrain_damage} grace, and then you two can attack only each other."

    def resolve(self, play: Play[State]) -> None:
        restrain(play, play.state.figure(self.who), play.state.figure(self.other))


class Shove(Braced):
    def form(self, state: State) -> Form:
        return Form(f"Shove {state.figure(self.other).label}", rule="SKY-G20", button="Shove")

    def effect(self, view: View) -> str:
        return f"It takes {FIGURES.shove_damage} grace, breaks a hold and knocks off high ground."

    def resolve(self, play: Play[State]) -> None:
        figure, target = play.state.figure(self.who), play.state.figure(self.other)
        if not brace(play, figure, target, "Shove", rule="SKY-G20"):
            return
        if play.is_heard:
            off = " off the high ground" * target.place.high
            grace = grace_words(play.state, target, FIGURES.shove_damage)
            tell(play, target, f"is Shoved{off}, and takes {grace}.", rule="SKY-G20")
        break_hold(play, target, rule="SKY-G20")
        if target.place.high:
            move_to(target, Place(target.place.zone))
        hurt(play, target, FIGURES.shove_damage)


class Tighten(Turn):
    """A holder Restrains its victim again."""

    samples_all = True

    def form(self, state: State) -> Form:
        return Form(f"{state.figure(self.who).label} tightens the hold", rule="SKY-G19", button="Restrain")

    def preview(self, view: View) -> Preview:
        figure = view.figure(self.who)
        chance = odds.against(figure, BRACE, view.body(figure.holding or ""), STRENGTH)
        return Preview(f"{chance} It takes {FIGURES.restrain_damage} more grace. The hold lasts either way.")

    def take(self, play: Play[State], figure: Figure) -> None:
        restrain(play, figure, play.state.figure(figure.holding or ""))


class Escape(Turn):
    samples_all = True

    def form(self, state: State) -> Form:
        return Form(
            f"{state.figure(self.who).label} tries to break free", rule="SKY-G18", button="Break free"
        )

    def preview(self, view: View) -> Preview:
        holder = next(each for each in view.bodies if each.holding == self.who)
        return Preview(odds.against(view.figure(self.who), BRACE, holder, STRENGTH))

    def take(self, play: Play[State], figure: Figure) -> None:
        holder = play.state.holder_of(figure)
        if holder and brace(play, figure, holder, "break free", rule="SKY-G18"):
            break_hold(play, figure, rule="SKY-G18")


class LetGo(Act[State], Forgo[State]):
    topic = "holds"
    whim = 0.2

    def form(self, state: State) -> Form:
        return Form(f"{state.figure(self.who).label} lets go", rule="SKY-G18", button="Let go")

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        tell(play, figure, "lets go.", rule="SKY-G18")
        break_hold(play, figure, rule="SKY-G18")


class Wounded(Moment):
    """A holder has lost life, and must let go or pay to hang on."""

    def lapses(self, state: State) -> bool:
        return super().lapses(state) or not state.figure(self.who).holding

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        holder = state.figure(self.who)
        if holder.spent:
            return ()
        return [HangOn(holder.runner, self.who, holder.holding or ""), LetGo(holder.runner, self.who)]

    def run(self, play: Play[State]) -> None:
        holder = play.state.figure(self.who)
        tell(play, holder, "is too spent to hang on.", rule="SKY-G19")
        break_hold(play, holder, rule="SKY-061")


class HangOn(Braced):
    def form(self, state: State) -> Form:
        label = f"{state.figure(self.who).label} is wounded: hang on to {state.figure(self.other).label}?"
        return Form(label, rule="SKY-061", button="Hang on")

    def effect(self, view: View) -> str:
        return f"It costs {FIGURES.hang_on_cost} awareness, and is your counter."

    def resolve(self, play: Play[State]) -> None:
        holder = play.state.figure(self.who)
        holder.now[AWARENESS] -= FIGURES.hang_on_cost
        if blow := play.state.fight.blow:
            blow.answered = True
        if not brace(play, holder, play.state.figure(self.other), "hang on", rule="SKY-062"):
            break_hold(play, holder, rule="SKY-062")
