"""A roll from start to finish: it is set out, thrown and haggled over, and then has its outcome."""

from longtable.engine import Play, Step
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.basics.acts import Spent, WhileStanding, throw
from longtable.games.anglerre.rules.creatures import exertion
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.rules.magic import ongoing
from longtable.games.anglerre.rules.rolling import boosts
from longtable.games.anglerre.rules.rolling.bearing import applies_for
from longtable.games.anglerre.rules.rolling.bracing import Brace, Leave, may_brace
from longtable.games.anglerre.rules.rolling.haggling import haggle
from longtable.games.anglerre.rules.rolling.pausing import is_void
from longtable.games.anglerre.rules.rolling.reckoning import reckon, reckon_dice
from longtable.games.anglerre.rules.rolling.sides import difficulty, side_of
from longtable.games.anglerre.rules.rolling.wording import sum_words
from longtable.games.anglerre.rules.sagas import epic_spin
from longtable.games.anglerre.state import Roll, Side, State


def begin(
    play: Play[State],
    roll: Roll,
    outcome: "Outcome",
    *,
    needs_leave: bool = False,
    spent: Spent | None = None,
) -> None:
    """It need not have been reckoned. With `needs_leave`, the Story Teller may first change or forbid it."""
    state = play.state
    state.rolled += 1
    roll.number, state.roll = state.rolled, roll
    needs_leave = needs_leave and boosts.is_a_players(state, roll.actor)
    play.then(SetOut(needs_leave, spent if needs_leave else None), outcome)


class Outcome(Step[State]):
    """What comes of a roll, once it is closed."""

    def lapses(self, state: State) -> bool:
        return is_void(state)

    def run(self, play: Play[State]) -> None:
        state, roll = play.state, play.state.open_roll
        ongoing.after_roll(play, roll)
        epic_spin.after_roll(play, roll)
        self.settle(play, roll)
        for side in roll.sides:
            if (figure := state.find(side.who)) is None or not figure.stunts:
                continue
            backlash = applies_for(figure, roll, side, "backlash")
            if backlash and (roll.margin if side is roll.actor else -roll.margin) < 1:
                play.then(wounds.Forced(side.who, "Composure", "Minor", words="Crestfallen"))
            if side.boosts:
                exertion.after_a_burst(play, roll, side)
            if applies_for(figure, roll, side, "loses self"):
                play.then(KeepHold(side.who, side.parts[0].amount))

    def settle(self, play: Play[State], roll: Roll) -> None:
        """With nothing here, the roll speaks for itself."""


class SetOut(Step[State]):
    """The roll is added up. Its dice follow at once, unless someone may be asked something first."""

    needs_leave: bool = False
    spent: Spent | None = None

    def lapses(self, state: State) -> bool:
        return is_void(state)

    def run(self, play: Play[State]) -> None:
        state = play.state
        roll = reckon(state, state.open_roll)
        if self.needs_leave:
            play.then(Leave(spent=self.spent))
        if self.needs_leave or play.may_wait or play.always_asks(Brace.topic) or may_brace(state, roll):
            play.then(Brace(side=0), Brace(side=1), Throw(0), Throw(1))
            return
        for side in roll.sides:
            _throw(play, side)
        _read_the_dice(play, reckon_dice(state, roll))


class Throw(Step[State]):
    side: int

    def lapses(self, state: State) -> bool:
        return is_void(state)

    def run(self, play: Play[State]) -> None:
        roll = play.state.open_roll
        _throw(play, roll.sides[self.side])
        if self.side:
            _read_the_dice(play, reckon(play.state, roll))


def _throw(play: Play[State], side: Side) -> None:
    if side.rolls and not side.faces:
        side.faces = throw(play, play.state.find(side.who), side.using or side.label)


def _read_the_dice(play: Play[State], roll: Roll) -> None:
    if play.is_heard:
        sums = " against ".join(map(sum_words, roll.sides[: 1 if roll.sets else 2]))
        play.say(f"{roll.title}: {sums}.", rule=roll.rule)
    haggle(play, roll)


class KeepHold(WhileStanding):
    """After borrowing a persona's skill, a roll of Resolve against it not to be lost in the part."""

    rating: int

    def run(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        sides = [side_of(play.state, figure, "Resolve", ["acting"]), difficulty(self.rating)]
        begin(
            play,
            Roll(
                title=figure.does("keeps hold of who they are"),
                rule="LOA-179",
                sides=sides,
                is_pass_or_fail=True,
            ),
            KeptHold(),
        )


class KeptHold(Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if not roll.succeeds:
            lost = aspects.temporary("Lost in the Part", None, sticky=True)
            aspects.place(play, play.state.figure(roll.actor.who), lost)
            play.say(
                f"{roll.actor.label} is Lost in the Part, and owes a compel for nothing.", rule="LOA-179"
            )
