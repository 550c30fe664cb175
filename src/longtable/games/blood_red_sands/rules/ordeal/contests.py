"""Contesting the Chronicler, over Pain or over any narration."""

from collections.abc import Sequence
from fractions import Fraction

from longtable.engine import Form, Play, Preview, Prompt, SeatId, Step, Window
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.calls import Call, CallWindow, can_call
from longtable.games.blood_red_sands.rules.clash.trigger import trigger
from longtable.games.blood_red_sands.rules.narration import lines, telling
from longtable.games.blood_red_sands.rules.ordeal import wagers
from longtable.games.blood_red_sands.rules.ordeal.chronicler import (
    ChapterCloses,
    Landing,
    Telling,
    appoint,
    clear_offers,
)
from longtable.games.blood_red_sands.rules.ordeal.unveiling import meet
from longtable.games.blood_red_sands.state import Loose, PainKind, Sands, State, Wager
from longtable.kit import exactly, roughly


def offered(table: Sands) -> list[int]:
    """The dice that the Chronicler would roll."""
    return [die.size for package in table.tale.packages[-1:] for die in package.dice]


def is_target(table: Sands, seat: SeatId) -> bool:
    return bool(table.tale.packages) and table.tale.package.to == seat


def may_contest(table: Sands, seat: SeatId) -> bool:
    """One just ousted or beaten must wait. Against another's Pain it takes a Component in the scene."""
    tale = table.tale
    if is_target(table, seat):
        return True
    if seat in (table.chronicler, tale.ousted, *tale.outvoiced):
        return False
    return not tale.packages or table.is_in_scene(seat)


def ways_to_contest(table: Sands, seat: SeatId) -> list[Prompt[State]]:
    if not may_contest(table, seat):
        return []
    ways: list[Prompt[State]] = [Contest(seat)] if wagers.can_wager(table, seat) else []
    if can_call(table, seat, table.chronicler):
        ways.append(CallToSeize(seat, table.chronicler))
    return ways


def chance_to_win(table: Sands, seat: SeatId, dice: Sequence[int], against: Sequence[int] = ()) -> Fraction:
    """Against the dice on offer or, with none, the best die that the Chronicler could answer with."""
    theirs = against or offered(table) or sorted(table.players[table.chronicler].horde)[-1:]
    if not theirs:
        return Fraction(1)
    return odds.contest(dice, theirs, wins_ties=wagers.wins_ties(table, seat, table.chronicler))


class Contest(wagers.Wagering):
    whim = 0.4

    def form(self, state: State) -> Form:
        words = telling("How it really went", lines(state, TALES.contests), "BRS-086")
        return Form(
            f"Contest {state.name(state.chronicler)} for the Chronicler's role",
            [*wagers.wager_fields(state, self.seat, max(1, len(offered(state)))), words],
            rule="BRS-086",
            button="Contest",
            help="The best single die wins, and ties go to the Chronicler. The loser takes all the dice.",
            rare=not state.tale.packages,
        )

    def preview(self, view: Sands, words: str, dice: Sequence[Loose] = (), edge: int = 0) -> Preview:
        their_edge = view.players[view.chronicler].edge
        if edge:
            risk = "unless they put up more" if their_edge > edge else "and they cannot outbid you"
            says = f"Edge beats any dice, {risk}. The loser takes it all."
            return Preview(says, f"Contest with {edge} Edge")
        chance = chance_to_win(view, self.seat, [die.size for die in dice])
        if offered(view) or not wagers.can_wager(view, view.chronicler):
            says = f"{exactly(chance)} to become the Chronicler"
        else:
            says = f"You become the Chronicler {roughly(chance)} of the time"
            says += ", unless they answer with Edge" if their_edge else ", if they answer with their best die"
        if view.tale.packages:
            says += ". That undoes the Pain. If you lose it lands, but you take all the dice."
        else:
            says += ". If you lose, you take both dice."
        return Preview(says, "Roll for it")

    def resolve(self, play: Play[State], words: str, dice: Sequence[Loose] = (), edge: int = 0) -> None:
        wager = wagers.says(wagers.push(play.state, self.seat, dice, edge, "BRS-086"))
        play.say(f"{play.state.name(self.seat)} Contests the telling, with {wager}.", rule="BRS-086")
        play.quote(self.seat, words, rule="BRS-086")
        meet(play, self.seat)
        play.then(ContestWindow(self.seat))


class AnswerWindow(CallWindow):
    """The target has accepted the Pain. A call can still make them fight."""

    rule = "BRS-083"

    def declared(self, table: Sands) -> str:
        return "is about to accept the Pain"

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        return [ForceClash(caller, self.on)] if is_target(table, self.on) and ground_for_clash(table) else []

    def matters(self, state: State, seat: SeatId) -> bool:
        return seat == state.chronicler


class ContestWindow(AnswerWindow):
    def declared(self, table: Sands) -> str:
        return "Contests the telling"

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        calls = super().calls(table, caller)
        return [CallToHold(caller, self.on), *calls] if caller == table.chronicler else calls

    def run(self, play: Play[State]) -> None:
        play.then(SettleContest(self.on))


class SettleContest(Step[State]):
    """Dice on offer are rolled. With none, or against Edge, the Chronicler answers or cedes (BRS-G16)."""

    seat: SeatId

    def is_rolled(self, table: Sands) -> bool:
        return bool(offered(table)) and not table.tale.wagers[0].edge

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        if self.is_rolled(state) or not wagers.can_wager(state, state.chronicler, state.tale.wagers[0].edge):
            return ()
        return [StandFirm(state.chronicler), Cede(state.chronicler)]

    def run(self, play: Play[State]) -> None:
        state = play.state
        if self.is_rolled(state):
            _roll(play, Wager(state.chronicler, offered(state)))
        else:
            decide(play, self.seat, is_won=True, rule="BRS-088" if state.tale.wagers[0].edge else "BRS-G16")


def _roll(play: Play[State], chroniclers: Wager) -> None:
    contest = play.state.tale.wagers[0]
    mine, theirs = wagers.throw(play, [contest, chroniclers], "the Contest", "BRS-087")
    wins_ties = wagers.wins_ties(play.state, contest.by, chroniclers.by)
    decide(play, contest.by, is_won=mine > theirs or (mine == theirs and wins_ties), rule="BRS-087")


class StandFirm(wagers.Wagering):
    def form(self, state: State) -> Form:
        contest = state.tale.wagers[0]
        answer = "more Edge" if contest.edge else "a Horde die"
        return Form(
            f"{state.name(contest.by)} Contests you with {wagers.says(contest)}",
            wagers.wager_fields(state, self.seat, against_edge=contest.edge),
            rule="BRS-G17" if contest.edge else "BRS-G16",
            button="Keep the tale",
            help=f"Answer with {answer}, or take theirs and give up the role.",
        )

    def preview(self, view: Sands, dice: Sequence[Loose] = (), edge: int = 0) -> Preview:
        contest = view.tale.wagers[0]
        if edge:
            return Preview(f"You stay the Chronicler, and {view.name(contest.by)} takes all that is wagered.")
        chance = 1 - chance_to_win(view, contest.by, contest.dice, against=[dice[0].size])
        return Preview(f"{exactly(chance)} to stay the Chronicler. The loser takes both dice.", "Roll for it")

    def resolve(self, play: Play[State], dice: Sequence[Loose] = (), edge: int = 0) -> None:
        state, rule = play.state, "BRS-G17" if edge else "BRS-G16"
        answer = wagers.push(state, self.seat, dice, edge, rule)
        play.say(f"{state.name(self.seat)} answers with {wagers.says(answer)}.", rule=rule)
        if edge:
            decide(play, state.tale.wagers[0].by, is_won=False, rule=rule)
        else:
            _roll(play, answer)


class Cede(Prompt[State]):
    def form(self, state: State) -> Form:
        button = f"Take the {wagers.says(state.tale.wagers[0])}, and cede"
        return Form("Give up the role", rule="BRS-G16", button=button)

    def resolve(self, play: Play[State]) -> None:
        decide(play, play.state.tale.wagers[0].by, is_won=True, rule="BRS-G16")


def decide(play: Play[State], seat: SeatId, *, is_won: bool, rule: str) -> None:
    """The loser takes all that was offered or wagered."""
    state, tale, ousted = play.state, play.state.tale, play.state.chronicler
    loser = ousted if is_won else seat
    for package in tale.packages[-1:]:
        tale.wagers.append(Wager(ousted, offered(state)))
        package.dice.clear()
    if prize := wagers.pay_out(state, loser):
        play.say(f"{state.name(loser)} loses the Contest, but takes the stakes: {prize}.", rule=rule)
    if is_won:
        undone = "The Pain never happened. " if tale.packages else ""
        play.say(f"{undone}{state.name(seat)} is the Chronicler now, and goes on from here.", rule="BRS-090")
        clear_offers(state)
        appoint(state, seat)
        tale.ousted = ousted
        play.unwind(to=Telling)
        return
    play.say("It happens as it was told.", rule="BRS-089")
    tale.outvoiced.append(seat)
    if tale.packages:
        play.unwind(to=Landing)


class CallToSeize(Call):
    rule = "BRS-083"
    whim = 0.5

    def button(self, table: Sands) -> str:
        return "Call on a Weakness or Oath"

    def purpose(self, table: Sands) -> str:
        undo = "undo this Pain and " if table.tale.packages else ""
        return f"{undo}become the Chronicler, with no roll"

    def force(self, play: Play[State]) -> None:
        decide(play, self.seat, is_won=True, rule=self.rule)


class CallToHold(Call):
    rule = "BRS-083"

    def button(self, table: Sands) -> str:
        return "Win the Contest"

    def purpose(self, table: Sands) -> str:
        return "win the Contest with no roll"

    def force(self, play: Play[State]) -> None:
        play.cancel(Window)
        decide(play, self.on, is_won=False, rule=self.rule)


def ground_for_clash(table: Sands) -> tuple[str, str] | None:
    """The Chronicler's Component and the target's that it acted on, if the world did not do it all."""
    package = table.tale.package
    here = [each.id for each in table.in_scene(package.to)]
    doer = table.component(package.doer or "")
    if not (here and doer and table.is_here(doer)):
        return None
    for each in package.pains:
        victim = here[0] if each.kind in (PainKind.OBJECTIVE, PainKind.FREEDOM) else each.component
        if victim in here and not each.worldly:
            return doer.id, victim
    return None


def take_it_to_the_dice(play: Play[State]) -> None:
    """A Clash closes the Chapter. The dice on offer go back."""
    state, tale, ground = play.state, play.state.tale, ground_for_clash(play.state)
    assert ground is not None and tale.scene is not None
    state.target, rejected = tale.package.to, [each for package in tale.packages for each in package.pains]
    clear_offers(state)
    for player in state.factions:
        if state.is_in_scene(player.seat):
            meet(play, player.seat)
    play.unwind(to=ChapterCloses)
    trigger(play, *ground, rejected)
    state.mat.hazard = tale.geography.hazard if tale.geography and tale.scene.is_hazardous else None


class ForceClash(Call):
    rule = "BRS-083"

    def button(self, table: Sands) -> str:
        return "Make them fight"

    def purpose(self, table: Sands) -> str:
        return f"make {table.name(self.on)} trigger a Clash"

    def force(self, play: Play[State]) -> None:
        take_it_to_the_dice(play)
