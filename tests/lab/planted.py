"""Games with one fault each, for the conformance check to find. Most are Knucklebones with one more move."""

import itertools
from dataclasses import replace

from longtable.engine import Ask, Card, Form, Move, Number, Pick, Prompt, Refused, Result, Step
from tests import toy
from tests.toy import TOY


class Extra(Prompt[toy.State]):
    """A move that is open at any time and does nothing, until a subclass spoils it."""

    def form(self, state):
        return Form("Fidget", rule="TOY-2")

    def resolve(self, play, **answer):
        pass

    def rivals_charm(self, state):
        return state.secrets.get((self.seat + 1) % len(state.names))


def with_move(kind):
    return replace(TOY, anytime=lambda state, seat: [kind(seat)])


def starting_with(step):
    race = replace(TOY.scenarios[0], start=lambda setup: (toy.start(setup)[0], step()))
    return replace(TOY, package=__name__, scenarios=[race], anytime=lambda state, seat: [])


# Crashes


class CrashInResolve(Extra):
    def resolve(self, play):
        raise KeyError("in resolve")


class CrashInForm(Extra):
    def form(self, state):
        if max(state.scores) > 3:
            raise KeyError("in form")
        return super().form(state)


class CrashInPreview(Extra):
    def preview(self, view):
        raise KeyError("in preview")


class CrashOnPartialAnswer(Extra):
    def form(self, state):
        return Form("Fidget", [Number("times", "Times", 1, 3)], rule="TOY-2")

    def narrow(self, view, answer):
        return [Number("times", "Times", 1, answer["times"] + 1)]


def _watcher_crashes(state, seat):
    return toy.view(state, seat + 0 if state.secrets else seat)


crash_in_resolve = with_move(CrashInResolve)
crash_in_form = with_move(CrashInForm)
crash_in_preview = with_move(CrashInPreview)
crash_on_partial_answer = with_move(CrashOnPartialAnswer)
crash_in_view = replace(TOY, view=_watcher_crashes)
crash_in_steady = replace(TOY, steady=lambda turn: turn.required[5])
crash_at_start = starting_with(lambda: 1 / 0)


# Games that never end


class Forgetful(Ask[toy.State]):
    def form(self, state):
        return Form("Go on", rule="TOY-2")

    def resolve(self, play):
        pass


class Obstinate(Forgetful):
    def resolve(self, play):
        raise Refused("Never.", rule="TOY-2")


class Treadmill(Forgetful):
    def resolve(self, play):
        play.then(Treadmill(self.seat))


nobody_asked = starting_with(lambda: Forgetful(0))
no_legal_answer = starting_with(lambda: Obstinate(0))
endless = starting_with(lambda: Treadmill(0))


# Invariants


class Overspend(Extra):
    def resolve(self, play):
        play.state.jinxes[self.seat] = -1


class CrownAStranger(Step[toy.State]):
    def run(self, play):
        play.finish(Result([], "Up", "Up wins."))


class PromiseTooMuch(Step[toy.State]):
    def run(self, play):
        play.finish(Result([], None, "To be continued.", sequel={"goal": 501}))


bad_sequel = starting_with(PromiseTooMuch)
broken_invariant = with_move(Overspend)
unknown_winner = starting_with(CrownAStranger)


class Trudge(Ask[toy.State]):
    """Goes on for ever, and spends a jinx twice at its 26th move."""

    def form(self, state):
        return Form("Trudge", rule="TOY-2")

    def resolve(self, play):
        play.state.scores[0] += 1
        play.state.jinxes[0] -= 2 * (play.state.scores[0] == 26)
        play.then(Trudge(0))


def lengthened(game):
    return replace(game, scenarios=[replace(game.scenarios[0], moves=15_000)])


late_fault = lengthened(starting_with(lambda: Trudge(0)))


# Saving

_fidgets = itertools.count()


class ShareAList(Extra):
    def resolve(self, play):
        play.state.jinxes = play.state.scores


class CountOutside(Extra):
    def resolve(self, play):
        play.say(f"Fidget number {next(_fidgets)}.", rule="TOY-2")


class StoreTheWrongType(Extra):
    def resolve(self, play):
        play.state.voting = "perhaps"


shared_list = with_move(ShareAList)
state_outside = with_move(CountOutside)
wrong_type = with_move(StoreTheWrongType)


# Refusals


class ChangeThenRefuse(Extra):
    def resolve(self, play):
        play.state.scores[self.seat] += 1
        raise Refused("No.", rule="TOY-2")


class RollThenRefuse(Extra):
    def resolve(self, play):
        play.roll([6], by=None, why="luck")
        raise Refused("No.", rule="TOY-2")


changes_then_refuses = with_move(ChangeThenRefuse)
rolls_then_refuses = with_move(RollThenRefuse)


# One seed, one game


class IterateOverASet(Extra):
    def resolve(self, play):
        play.say("".join(set("abcdefghijklmnopqrstuvwxyz")), rule="TOY-2")


set_order = with_move(IterateOverASet)


# Undo


class RollUnrecorded(Extra):
    def resolve(self, play):
        play.roll([6], by=None, why="luck")
        play.drawn.clear()


class Peek(Extra):
    def resolve(self, play):
        play.say(f"Your rival's charm is {self.rivals_charm(play.state)}.", rule="TOY-1", to=[self.seat])


class PeekOpenly(Peek):
    def resolve(self, play):
        play.reveal()
        super().resolve(play)


unrecorded_roll = with_move(RollUnrecorded)
unmarked_reveal = with_move(Peek)
marked_reveal = with_move(PeekOpenly)


# Secrecy


class TellInForm(Extra):
    def form(self, state):
        return Form(f"Fidget {self.rivals_charm(state)} times", rule="TOY-2")


class TellInRefusal(Extra):
    def resolve(self, play):
        raise Refused(f"Not against a charm of {self.rivals_charm(play.state)}.", rule="TOY-1")


class TellInLog(Extra):
    def resolve(self, play):
        play.say(f"A charm of {play.state.secrets.get(self.seat)} glints.", rule="TOY-1")


class GuessTooWell(Ask[toy.State]):
    def form(self, state):
        return Form("Guess", [Pick("charm", "Charm", [0, 1, 2])], rule="TOY-1")

    def sample(self, state, rng):
        return {"charm": state.secrets[1]}

    def resolve(self, play, charm):
        play.then(GuessTooWell(self.seat))


class HideThenGuess(Step[toy.State]):
    def run(self, play):
        play.state.secrets[1] = 2
        play.then(GuessTooWell(0))


class DrawWhatIsLeft(Extra):
    def resolve(self, play):
        left = [card for card in range(3) if card != self.rivals_charm(play.state)]
        play.draw_card(left, deck="charms", by=self.seat, why="a charm", among=self.among)

    among = None


class DrawFromAll(DrawWhatIsLeft):
    among = range(3)


def _imagine_afresh(seen, rng):
    return toy.imagine(toy.view(seen, None), rng)


leaky_view = replace(TOY, view=lambda state, seat: state, imagine=_imagine_afresh)
leaky_form = with_move(TellInForm)
leaky_refusal = with_move(TellInRefusal)
leaky_log = with_move(TellInLog)
leaky_deck = replace(with_move(DrawWhatIsLeft), decks={"charms": "Charms"})
sound_deck = replace(with_move(DrawFromAll), decks={"charms": "Charms"})
leaky_hint = starting_with(HideThenGuess)


# Rule cards


class CiteInLog(Extra):
    rule = "TOY-99"

    def resolve(self, play):
        play.say("Fidgets.", rule=self.rule)


class CiteNothing(CiteInLog):
    rule = None


class CiteInForm(Extra):
    def form(self, state):
        return Form("Fidget", rule="TOY-99")


class CiteInField(Extra):
    def form(self, state):
        return Form("Fidget", [Number("times", "Times", 1, 3, rule="TOY-99")], rule="TOY-2")


class CiteInRefusal(Extra):
    def resolve(self, play):
        raise Refused("No.", rule="TOY-99")


no_card_for_log = with_move(CiteInLog)
uncited_log = with_move(CiteNothing)
no_card_for_form = with_move(CiteInForm)
no_card_for_field = with_move(CiteInField)
no_card_for_refusal = with_move(CiteInRefusal)
no_card_to_see = replace(TOY, cards={**TOY.cards, "TOY-5": Card("Five", "Text.", see=("TOY-99",))})


# Bots


class SampleOutOfBounds(Extra):
    def form(self, state):
        return Form("Fidget", [Number("times", "Times", 1, 3)], rule="TOY-2")

    def sample(self, state, rng):
        return {"times": 4}


def _overreach(turn):
    return (walk := turn.offered(toy.Walk)) and Move(walk, {"paces": 3})


steady_refused = replace(TOY, steady=_overreach)
bad_sample = with_move(SampleOutOfBounds)
