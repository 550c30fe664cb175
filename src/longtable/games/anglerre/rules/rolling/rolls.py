"""A roll from start to finish. It stays open until both sides have nothing more to add."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Form, Pass, Play, Prompt, Refused, SeatId, Step, Window
from longtable.games.anglerre.content.ladder import rung, success
from longtable.games.anglerre.rules.basics import aspects, stunts
from longtable.games.anglerre.rules.basics.acts import Act, Spent, WhileStanding, pick_skill, throw
from longtable.games.anglerre.rules.creatures import exertion
from longtable.games.anglerre.rules.damage import harm, wounds
from longtable.games.anglerre.rules.magic import ongoing
from longtable.games.anglerre.rules.rolling import (
    aftermath,
    boosts,
    claiming,
    invoking,
    prospects,
    responses,
    rulings,
)
from longtable.games.anglerre.rules.rolling.bearing import applies_for
from longtable.games.anglerre.rules.rolling.reckoning import reckon, reckon_dice
from longtable.games.anglerre.rules.rolling.sides import difficulty, side_of
from longtable.games.anglerre.rules.sagas import epic_spin
from longtable.games.anglerre.state import Figure, Roll, Side, State
from longtable.kit import an, choose, count, exactly
from longtable.kit.referee import REFEREE

_REVIEWED = 2
"""The Story Teller, among the sides that have had their say."""
_POISES = {
    "": "Just answer",
    "closing down": "Close down (+2, and they can tell)",
    "opening up": "Open up (if you win, you pick what they learn)",
    "false face": "Put on a false face, with Deceit",
    "cat and mouse": "Play cat and mouse, with Deceit",
}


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


def is_void(state: State) -> bool:
    """The Story Teller has stopped it, or one of its figures has gone."""
    if state.roll is None:
        return True
    actor, other = state.roll.sides
    return bool((actor.who and not state.find(actor.who)) or (other.who and not state.find(other.who)))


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
        if self.needs_leave or play.may_wait or play.always_asks(Brace.topic) or _may_brace(state, roll):
            play.then(Brace(side=0), Brace(side=1), Throw(0), Throw(1))
            return
        for side in roll.sides:
            _throw(play, side)
        _read_the_dice(play, reckon_dice(state, roll))


class InRoll(Window[State], kw_only=True):
    side: int = 0

    def lapses(self, state: State) -> bool:
        return is_void(state)

    def figure(self, state: State) -> Figure | None:
        return state.here(state.open_roll.sides[self.side].who)

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        figure = self.figure(state)
        return figure is not None and figure.is_delegated and seat == figure.runner


class Leave(InRoll):
    spent: Spent | None = None

    rule = "LOA-116"
    topic = "rulings"
    go_on = "Allow it"

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return False

    def question(self, state: State, seat: SeatId) -> str:
        return state.open_roll.title

    def advice(self, state: State, seat: SeatId) -> str:
        roll = state.open_roll
        ruling = f"The difficulty is {rung(roll.other.total)}. You may change that, or forbid it."
        return f"{ruling} {prospects.outlook(state, roll)}"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return [rulings.Adjust(REFEREE), rulings.Forbid(REFEREE, self.spent)]


class Brace(InRoll):
    """What must be decided before the dice."""

    rule = "LOA-H02"
    topic = "brace"
    go_on = "Roll"

    def question(self, state: State, seat: SeatId) -> str:
        return state.open_roll.title

    def advice(self, state: State, seat: SeatId) -> str:
        roll, figure = state.open_roll, self.figure(state)
        says = prospects.outlook(state, roll)
        if not (self.side and figure and _may_give_up_action(state, figure, roll.other)):
            return says
        braced = structs.replace(roll.other, facts=[*roll.other.facts, "full defence"])
        roll = reckon(state, structs.replace(roll, sides=[structs.replace(roll.actor), braced]))
        return f"{says} On full defence, {exactly(prospects.chance(state, roll, 0, 1))}."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure, side = self.figure(state), state.open_roll.sides[self.side]
        if figure is None or not side.rolls or side.faces or figure.runner in self.passed:
            return ()
        offered: list[Prompt[State]] = []
        if self.side and _may_give_up_action(state, figure, side):
            offered.append(FullDefenceNow(figure.runner, figure.id))
        if self.side and len(side.choices) > 1:
            offered.append(DefendWith(figure.runner, figure.id))
        if self.side and "read" in side.facts and not side.poise:
            offered.append(Poise(figure.runner, figure.id))
        if claiming.toggles(state, self.side):
            offered.append(claiming.UseStunt(figure.runner, figure.id, self.side))
        return offered

    def matters(self, state: State, seat: SeatId) -> bool:
        figure = self.figure(state)
        return figure is None or _is_worth_bracing(state, figure, self.side)


def _may_brace(state: State, roll: Roll) -> bool:
    for number in 0, 1:
        figure = state.find(roll.sides[number].who)
        if figure and _is_worth_bracing(state, figure, number):
            return True
    return False


def _is_worth_bracing(state: State, figure: Figure, number: int) -> bool:
    side = state.open_roll.sides[number]
    if (
        not side.faces
        and "before" in stunts.sorts_in_reach(state, figure)
        and claiming.toggles(state, number)
    ):
        return True
    if not number:
        return False
    is_read = "read" in side.facts and not side.poise
    return is_read or (_may_give_up_action(state, figure, side) and harm.is_in_peril(state, figure))


def _may_give_up_action(state: State, figure: Figure, side: Side) -> bool:
    posture = figure.posture
    is_free = not (posture.has_acted or posture.full_defence or posture.is_surprised or figure.attached_to)
    return is_free and "defend" in side.facts and state.is_fighting and figure.is_a_person


class FullDefenceNow(Act):
    def form(self, state: State) -> Form:
        return Form(
            "Give up your action for +2 to every defence this exchange", rule="LOA-102", button="Full defence"
        )

    def resolve(self, play: Play[State]) -> None:
        figure, roll = play.state.figure(self.who), play.state.open_roll
        figure.posture.full_defence = figure.posture.has_acted = True
        roll.other.facts.append("full defence")
        reckon(play.state, roll)
        play.say(figure.does("goes on full defence."), rule="LOA-102")


class DefendWith(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        side = state.open_roll.other
        fields = [pick_skill(state.figure(self.who), side.choices, default=side.skill)]
        return Form("Defend with another skill", fields, rule="LOA-099", button="Change skill")

    def resolve(self, play: Play[State], skill: str) -> None:
        roll = play.state.open_roll
        if skill == roll.other.skill:
            raise Refused(f"You are defending with {skill} already.", rule="LOA-099")
        roll.other.skill = skill
        reckon(play.state, roll)


class Poise(Act):
    def form(self, state: State) -> Form:
        poises = {poise: words for poise, words in _POISES.items() if poise}
        return Form(
            "Someone is trying to read you",
            [choose("poise", "You", poises)],
            rule="LOA-180",
            button="Guard yourself",
        )

    def resolve(self, play: Play[State], poise: str) -> None:
        aftermath.take_poise(play.state.open_roll.other, poise)
        reckon(play.state, play.state.open_roll)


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
    _haggle(play, roll)


def sum_words(side: Side) -> str:
    """Such as "+7 (Fists +4, dice 5 - 2)"."""
    parts = [f"{part.label} {part.amount:+}" for part in side.parts if part.amount or part is side.parts[0]]
    parts += [f"dice {side.faces[0]} \N{MINUS SIGN} {side.faces[1]}"] if side.faces else []
    return f"{side.total:+} ({', '.join(parts)})" if len(parts) > 1 else rung(side.total)


def standing(roll: Roll) -> str:
    """How it would end if nobody added anything."""
    if roll.sets:
        return f"sets {roll.sets} at {roll.actor.total:+}"
    if (short := roll.needs - roll.margin) > 0:
        return f"{'misses' if roll.strike else 'fails'} by {short}"
    if roll.strike:
        return f"hits for {stress} stress" if (stress := roll.stress) else "hits, but deals no stress"
    shifts = roll.shifts
    return f"has {an(success(shifts))} success, with {count(shifts, 'shift')}"


def does(state: State, side: Side, words: str) -> str:
    figure = state.find(side.who)
    return figure.does(words) if figure and figure.label == side.label else f"{side.label} {words}"


def verdict(state: State, roll: Roll) -> str:
    return does(state, roll.actor, standing(roll))


def _announce(play: Play[State], roll: Roll) -> None:
    """The line of its dice has said all there is to say of a routine roll, unless something was added."""
    is_boosted = bool(roll.actor.boosts or roll.other.boosts)
    if is_boosted or not roll.is_routine:
        totals = f"{roll.actor.total:+} against {roll.other.total:+}. " * (is_boosted and not roll.sets)
        play.say(f"{totals}{roll.says}.", rule="LOA-126" if roll.strike and roll.succeeds else "LOA-003")


def _haggle(play: Play[State], roll: Roll) -> None:
    """The side that is losing has its say, then the other, until neither has anything to add."""
    succeeds = roll.succeeds
    for side in (1, 0) if succeeds else (0, 1):
        if side not in roll.settled:
            is_asked = responses.may_matter(roll, side, succeeds=succeeds) or play.always_asks(Say.topic)
            if is_asked and roll.sides[side].who:
                play.then(Say(side=side))
                return
            roll.settled.append(side)
    if _REVIEWED not in roll.settled:
        if not roll.is_reviewed or play.always_asks(Review.topic):
            play.then(Review())
            return
        roll.settled.append(_REVIEWED)
    aftermath.close(play, roll)
    roll.says = verdict(play.state, roll)
    if play.is_heard:
        _announce(play, roll)


class Say(InRoll):
    rule = "LOA-G04"
    topic = "rolls"
    go_on = "Let it stand"

    def question(self, state: State, seat: SeatId) -> str:
        return verdict(state, state.open_roll)

    def advice(self, state: State, seat: SeatId) -> str:
        if _are_assists(self.responses(state)):
            whom = state.open_roll.sides[self.side].label
            return f"You may tag an aspect that fits, to give {whom} +2 or a reroll."
        return invoking.outlook(state, self.side)

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        """With nothing of its own to add, a side may still have help from its friends."""
        figure = self.figure(state)
        if figure is None:
            return ()
        return responses.responses(state, figure, self.side) or responses.assists(state, figure, self.side)

    def matters(self, state: State, seat: SeatId) -> bool:
        return self._matters(state, seat, self.responses(state))

    def _matters(self, state: State, seat: SeatId, offered: Sequence[Prompt[State]]) -> bool:
        roll = state.open_roll
        if (roll.is_routine and not self.side) or _are_assists(offered):
            for each in offered:
                if (
                    each.seat == seat
                    and isinstance(each, invoking.Invoke)
                    and responses.is_needed(state, each)
                ):
                    return True
            return False
        if roll.succeeds:
            return bool(self.side) or not roll.is_pass_or_fail
        return not self.side

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        """A victim lets the roll stand and says how it takes the hit in one answer."""
        if self.passed and self._has_had_its_say(state):
            return ()
        offered = self.responses(state)
        if not (left := self._for_the_rest(offered) if self.passed else offered):
            return ()
        if self.side and not _are_assists(offered) and (taking := harm.early_choices(state)):
            return [*taking, *left]
        window, passes = Say(side=self.side, serial=self.serial), {}
        for each in left:
            if each.seat not in passes:
                passes[each.seat] = Pass(each.seat, window, self._matters(state, each.seat, offered))
        return [*passes.values(), *left]

    def _has_had_its_say(self, state: State) -> bool:
        """The usual end: one who could have invoked has passed, so that no friend is waited for."""
        figure = self.figure(state)
        return bool(figure and figure.runner in self.passed and invoking.can_invoke(state, figure, self.side))

    def _for_the_rest(self, offered: Sequence[Prompt[State]]) -> list[Prompt[State]]:
        return [each for each in offered if each.seat not in self.passed]

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        offered = responses.options(state, self.side, seat)
        return offered + rulings.options(state) if seat == REFEREE else offered

    def run(self, play: Play[State]) -> None:
        state, roll = play.state, play.state.open_roll
        roll.settled.append(self.side)
        if not roll.is_reviewed and REFEREE in self.passed and (figure := self.figure(state)):
            roll.is_reviewed = not figure.is_delegated and self.matters(state, REFEREE)
        _haggle(play, roll)


def _are_assists(offered: Sequence[Prompt[State]]) -> bool:
    return bool(offered) and isinstance(offered[0], invoking.Assist)


class Review(InRoll):
    """The Story Teller's last word on what the players have added."""

    rule = "LOA-024"
    topic = "rulings"
    go_on = "Let it stand"

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return False

    def question(self, state: State, seat: SeatId) -> str:
        return verdict(state, state.open_roll)

    def advice(self, state: State, seat: SeatId) -> str:
        added = ", ".join(boost.label for boost in rulings.vetoable(state))
        return f"You may veto what does not fit the story: {added}." if added else ""

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return rulings.options(state) if state.open_roll.settled and not self.passed else ()

    def matters(self, state: State, seat: SeatId) -> bool:
        return not state.open_roll.is_reviewed

    def run(self, play: Play[State]) -> None:
        roll = play.state.open_roll
        roll.is_reviewed = True
        roll.settled += [_REVIEWED] * bool(roll.settled)
        _haggle(play, roll)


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
