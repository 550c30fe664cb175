"""What comes of a task: taking longer, spending shifts, and its procedure."""

from msgspec import structs

from longtable.engine import Form, Number, Play, Preview, Refused
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.ladder import later
from longtable.games.anglerre.rules.basics import clocks
from longtable.games.anglerre.rules.conflicts import spin
from longtable.games.anglerre.rules.damage import healing
from longtable.games.anglerre.rules.rolling import pausing, rolls
from longtable.games.anglerre.rules.rolling.bearing import steps_saved
from longtable.games.anglerre.rules.skills import crafts, dealings, feats, knowing
from longtable.games.anglerre.rules.skills.errands import Asked, Errand, Method
from longtable.games.anglerre.state import Part, Roll, State
from longtable.kit import choose, count, listed
from longtable.kit.referee import tell

METHODS: dict[str, Method] = {
    "plain": Method(),
    **knowing.METHODS,
    **crafts.METHODS,
    **healing.METHODS,
    **feats.METHODS,
    **dealings.METHODS,
}
_BUYS_WITH_SHIFTS = ("plain", "facts", "forge", "craft", "research")


class Done(rolls.Outcome):
    errand: Errand
    may_linger: bool

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, errand = play.state, self.errand
        errand = structs.replace(
            errand,
            steps=errand.values.get("pace", 0) + errand.values.get("slower", 0) - steps_saved(state, roll),
        )
        runner, short = errand.doer(state).runner, roll.needs - roll.margin
        if (
            self.may_linger
            and 0 < short <= FIGURES.most_extra_time - max(errand.values.get("pace", 0), 0)
            and roll.doomed is None
            and errand.task.outcome != "research"
        ):
            play.then(Linger(runner, errand.who, errand, short))
        elif (
            roll.succeeds
            and roll.shifts
            and errand.task.outcome in _BUYS_WITH_SHIFTS
            and errand.task.time
            and not state.is_fighting
        ):
            play.then(SpendShifts(runner, errand.who, errand, roll.shifts))
        else:
            conclude(play, errand)


def conclude(play: Play[State], errand: Errand) -> None:
    state, roll, task = play.state, play.state.open_roll, errand.task
    if errand.is_moot(state):
        return
    METHODS[task.outcome].settle(play, errand, roll)
    if state.is_fighting and roll.actor.using == "Leadership" and roll.succeeds:
        spin.lend(play, errand.doer(state), roll.spin)
    if task.time and not state.is_fighting and task.outcome not in clocks.TIMED_BY_THEIR_RULE:
        clocks.take_time(play, later(task.time, errand.steps))


class AboutAnErrand(Asked):
    errand: Errand

    def lapses(self, state: State) -> bool:
        return pausing.is_void(state) or self.errand.is_moot(state)


class Linger(AboutAnErrand):
    short: int

    def form(self, state: State) -> Form:
        time = later(self.errand.task.time or "a few moments", self.errand.steps + self.short)
        choices = {True: f"Take {time}, and succeed", False: "Give up"}
        return Form(f"You are {self.short} short", [choose("lingers", "You", choices)], rule="LOA-017")

    def resolve(self, play: Play[State], lingers: bool) -> None:
        roll = play.state.open_roll
        if lingers:
            roll.actor.parts.append(Part("Taking longer", self.short))
            tell(
                play,
                self.errand.doer(play.state),
                f"takes {count(self.short, 'step')} longer, and succeeds.",
                rule="LOA-017",
            )
        conclude(play, structs.replace(self.errand, steps=self.errand.steps + self.short * lingers))


class SpendShifts(AboutAnErrand):
    shifts: int

    def form(self, state: State) -> Form:
        fastest = min(self.shifts, self.errand.task.most_faster or self.shifts)
        fields = [
            Number("faster", "Steps faster", 0, fastest, default=0),
            Number("subtler", "Harder to detect", 0, self.shifts, default=0),
        ]
        return Form(
            f"You have {count(self.shifts, 'shift')}",
            fields,
            rule="LOA-006",
            button="Spend them",
            help="The rest make the result better.",
        )

    def _better(self, faster: int, subtler: int) -> int:
        if faster + subtler > self.shifts:
            raise Refused(f"That is {faster + subtler} shifts, and you have {self.shifts}.", rule="LOA-006")
        return self.shifts - faster - subtler

    def preview(self, view: State, faster: int, subtler: int) -> Preview:
        return Preview(
            f"It takes {later(self.errand.task.time, self.errand.steps - faster)}, "
            f"and is {self._better(faster, subtler)} better."
        )

    def resolve(self, play: Play[State], faster: int, subtler: int) -> None:
        better = self._better(faster, subtler)
        bought = {
            f"{count(faster, 'step')} faster": faster,
            f"{better} better": better,
            f"{subtler} harder to detect": subtler,
        }
        play.say(f"It is {listed(words for words in bought if bought[words])}.", rule="LOA-006")
        values = self.errand.values | {"better": better}
        conclude(play, structs.replace(self.errand, steps=self.errand.steps - faster, values=values))
