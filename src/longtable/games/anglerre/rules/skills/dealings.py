"""Dealing with people outside a fight: contests, first impressions, rumours, gambling and fast talk."""

from collections.abc import Sequence
from copy import deepcopy

from longtable.engine import Form, Play, Prompt, SeatId
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import declaring, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, Chance, throw
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.rolling import pausing, rolls
from longtable.games.anglerre.rules.rolling.bearing import applies
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.rules.skills import debts
from longtable.games.anglerre.rules.skills.errands import Asked, Errand, Method
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State
from longtable.kit import choose, count
from longtable.kit.referee import REFEREE, roll_for, tell

_OPINIONS = ["hostile", "negative", "neutral", "positive", "warm"]
_RUMOURS = {
    0: "gets a mention",
    3: "spreads",
    4: "spreads, and someone acts on it",
    5: "spreads, is acted on, and grows new versions",
}
_HIGH_STAKES = 2
_BEST_RIVAL = "The best rival"


def _contest(play: Play[State], errand: Errand, roll: Roll) -> None:
    if roll.margin:
        play.say(f"{roll.sides[roll.margin < 0].label} wins by {abs(roll.margin)}.", rule="LOA-008")
    else:
        play.then(Tie(REFEREE, errand.who, errand))


def again(play: Play[State], outcome: rolls.Outcome) -> None:
    """The last roll afresh, with nothing that was added to it."""
    last = deepcopy(play.state.open_roll)
    for side in last.sides:
        side.faces, side.boosts = [], []
    rolls.begin(play, Roll(title=last.title, rule=last.rule, sides=last.sides, needs=last.needs), outcome)


class Tie(Asked):
    errand: Errand

    def lapses(self, state: State) -> bool:
        return pausing.is_void(state)

    def form(self, state: State) -> Form:
        return Form(
            "It is a tie",
            [choose("rerolls", "So", {False: "Both succeed", True: "Roll again"})],
            rule="LOA-008",
            button="Rule",
        )

    def resolve(self, play: Play[State], rerolls: bool) -> None:
        play.say("They roll again." if rerolls else "It is a draw: both succeed.", rule="LOA-008")
        if rerolls:
            again(play, Recontested(self.errand))


class Recontested(rolls.Outcome):
    errand: Errand

    def settle(self, play: Play[State], roll: Roll) -> None:
        _contest(play, self.errand, roll)


def _impression(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure, stranger = errand.doer(play.state), play.state.figure(errand.target)
    (face,) = roll_for(play, stranger, [6], "first impression")
    change = (
        1 if roll.shifts else -bool(roll.defence_spin and not stunts.knack(figure, "no worse impression"))
    )
    at_first = (face + 1) // 2
    change += bool(roll.spin and _OPINIONS[at_first] == "negative")
    tell(
        play,
        stranger,
        f"is {_OPINIONS[at_first]} at first, "
        f"and ends up {_OPINIONS[at_first + change]} towards {figure.label}.",
        rule="LOA-181",
    )


def _rumour(play: Play[State], errand: Errand, roll: Roll) -> None:
    reach = roll.actor.total if roll.other.who else roll.margin
    reached = [words for effort, words in _RUMOURS.items() if roll.succeeds and reach >= effort]
    play.say(f"The rumour {reached[-1] if reached else 'goes nowhere'}.", rule="LOA-178")
    if reached:
        declaring.record(play.state, f"A rumour is abroad: {errand.words}")


def _sneaking_in(state: State, errand: Errand) -> Roll | None:
    """One who owes for a lost game gets into another only by posing as someone else."""
    figure = errand.doer(state)
    if "gambling" not in figure.debts:
        return None
    title = figure.does("is in debt, and tries to sneak into the game")
    side = side_of(state, figure, "Deceit", ["acting", "test"])
    return actions.pass_or_fail(state, title, "LOA-185", side, errand.values["quality"])


def _gambling(state: State, errand: Errand, roll: Roll) -> None:
    figure = errand.doer(state)
    if errand.values["chance"]:
        roll.actor.given.append(Part("Pure chance", -max(sheet.rating(figure, "Gambling"), 0), "chance"))


def _rivals(play: Play[State], errand: Errand) -> int | None:
    """The best of their efforts."""
    throws = [throw(play, None, "a rival") for _ in range(errand.values["rivals"])]
    return max((errand.values["rival_skill"] + plus - minus for plus, minus in throws), default=None)


def _face_rivals(play: Play[State], errand: Errand, game: Side) -> int | None:
    """The rivals roll first, and the best of them is added to what must be beaten."""
    game.given = [each for each in game.given if each.label != _BEST_RIVAL]
    best, quality = _rivals(play, errand), sum(each.amount for each in game.given)
    if best is not None and best >= quality:
        game.given.append(Part(_BEST_RIVAL, best + 1 - quality))
    return best


def before_the_game(play: Play[State], errand: Errand, roll: Roll) -> None:
    best = _face_rivals(play, errand, roll.other)
    if best is not None and stunts.knack(errand.doer(play.state), "may fold"):
        play.then(
            MayFold(
                errand.doer(play.state).runner,
                errand.who,
                best > sheet.rating(errand.doer(play.state), "Gambling"),
            )
        )


class MayFold(Asked):
    is_outmatched: bool

    def form(self, state: State) -> Form:
        label = f"The others have rolled {'above' if self.is_outmatched else 'no more than'} your Gambling"
        return Form(
            label,
            [choose("plays", "You", {True: "Play", False: "Fold"}, default=not self.is_outmatched)],
            rule="LOA-185",
        )

    def resolve(self, play: Play[State], plays: bool) -> None:
        if not plays:
            tell(play, play.state.figure(self.who), "stays out of the game.", rule="LOA-185")
            play.state.roll = None


def _gamble(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure, cheats = errand.doer(play.state), applies(play.state, roll, roll.actor, "cheats")
    stakes = _HIGH_STAKES if cheats and not roll.succeeds else errand.values["stakes"]
    pot = errand.values["quality"] + stakes
    if roll.succeeds:
        figure.treasures.append(pot)
        tell(play, figure, f"wins the pot: a treasure of {rung(pot)} quality.", rule="LOA-185")
    else:
        if cheats:
            tell(play, figure, "is caught cheating.", rule="LOA-185")
        play.then(Loses(who=figure.id, pot=pot, is_high=bool(stakes), errand=errand))


class Loses(Chance):
    pot: int
    is_high: bool
    errand: Errand

    rule = "LOA-185"
    topic = "stunts"
    go_on = "Pay up"

    def question(self, state: State, seat: SeatId) -> str:
        return f"{state.figure(self.who).label} has lost a pot of {rung(self.pot)}"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        return [DoubleUp(figure.runner, self.who)] * bool(
            state.roll and stunts.ready(state, figure, "double or nothing")
        )

    def run(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        if self.pot <= sheet.rating(figure, "Resources"):
            tell(play, figure, f"loses {rung(self.pot)}, and can cover it.", rule="LOA-185")
            return
        before = figure.debts.get("gambling")
        owed = self.pot if before is None else max(self.pot, before + 1)
        debts.owe(play, figure, "gambling", owed, "Owes Someone Big" * self.is_high)
        tell(play, figure, f"is in debt for {rung(owed)}.", rule="LOA-185" if before is None else "LOA-H78")


class DoubleUp(Act):
    def form(self, state: State) -> Form:
        return Form("Roll again: win, or lose double", rule="LOA-185", button="Double or nothing")

    def resolve(self, play: Play[State]) -> None:
        figure, loss = play.state.figure(self.who), play.pending(Loses)
        trait = stunts.knack(figure, "double or nothing")
        assert trait is not None
        stunts.pay_for(play, figure, trait)
        play.cancel(Loses)
        _face_rivals(play, loss.errand, play.state.open_roll.other)
        again(play, Doubled(loss.pot, loss.errand))
        play.state.open_roll.is_bare = True


class Doubled(rolls.Outcome):
    pot: int
    errand: Errand

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            play.say("The loss is wiped out.", rule="LOA-185")
        else:
            play.then(Loses(who=roll.actor.who, pot=2 * self.pot, is_high=True, errand=self.errand))


def _rally(play: Play[State], errand: Errand, roll: Roll) -> None:
    if play.state.is_fighting and roll.shifts:
        play.state.fight.pools[errand.who] = roll.shifts
        tell(
            play,
            errand.doer(play.state),
            f"has a plan worth {count(roll.shifts, 'point')} to their allies.",
            rule=errand.task.rule,
        )


def _blather(play: Play[State], errand: Errand, roll: Roll) -> None:
    if roll.succeeds:
        _bewilder(play, errand.doer(play.state), play.state.figure(errand.target), roll.actor.total)
    else:
        play.then(Falters(who=errand.who, listener=errand.target))


def _bewilder(play: Play[State], talker: Figure, listener: Figure, effort: int) -> None:
    tell(
        play,
        listener,
        f"needs {rung(max(effort, sheet.rating(talker, 'Rapport')))} to notice anything amiss.",
        rule="LOA-008",
    )


class Falters(Chance):
    listener: str

    rule = "LOA-008"
    topic = "stunts"
    go_on = "Stop talking"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        return [KeepTalking(figure.runner, self.who)] * bool(figure.fate and state.find(self.listener))


class KeepTalking(Act):
    def form(self, state: State) -> Form:
        return Form("Go on as if you had won, for a Fate point", rule="LOA-008", button="Keep talking")

    def resolve(self, play: Play[State]) -> None:
        figure, listener = play.state.figure(self.who), play.state.figure(play.pending(Falters).listener)
        fate.pay(play, figure, 1, "Blather")
        play.cancel(Falters)
        _bewilder(play, figure, listener, 0)


def _organizing(state: State, errand: Errand, roll: Roll) -> None:
    roll.actor.base = Part("The organization", errand.values["rating"])


METHODS = {
    "organization": Method(prepare=_organizing),
    "contest": Method(_contest),
    "impression": Method(_impression),
    "rumour": Method(_rumour),
    "gamble": Method(_gamble, _gambling, before_the_game, _sneaking_in),
    "rally": Method(_rally),
    "blather": Method(_blather),
}
