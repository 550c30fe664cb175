"""Rolling dice on the mat, and what a roll sets off: a call to block it, a power, or a fall from a cliff."""

from collections.abc import Sequence

from longtable.engine import Forgo, Form, Play, Prompt, SeatId, Step, Window
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.calls import Call, CallWindow
from longtable.games.blood_red_sands.rules.clash import faces
from longtable.games.blood_red_sands.rules.clash.damage import becomes, can_be_devastated, harm, roll
from longtable.games.blood_red_sands.rules.clash.dice import show
from longtable.games.blood_red_sands.rules.clash.rescues import pay_to_save
from longtable.games.blood_red_sands.rules.ending import CheckHero
from longtable.games.blood_red_sands.state import AVAILABLE, Alignment, Damage, Die, DieState, Sands, State
from longtable.kit import listed


def _cast(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str) -> list[Die]:
    """Give dice new faces. Returns those that were rolled, as a Legend takes its top face (BRS-019)."""
    rolled = []
    for die in dice:
        if not die.legendary:
            rolled.append(die)
    faces = roll(play, seat, rolled, why)
    for die in dice:
        die.face = die.size if die.legendary else faces.pop(0)
    return rolled


def _make_available(table: Sands, seat: SeatId, dice: Sequence[Die]) -> None:
    for die in dice:
        die.state, die.locked = AVAILABLE, False
        if die.edge:
            table.players[seat].edge += die.edge
            die.edge = 0
        if die.is_lent:
            die.power, die.is_lent = die.own_power, False


def _reroll(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str, *, afresh: bool = False) -> None:
    rolled = _cast(play, seat, dice, why)
    if play.state.mat.hazard or (afresh and play.state.players[seat].boons):
        play.then(AfterRolling(seat, [die.id for die in rolled], afresh))


def roll_available(
    play: Play[State], seat: SeatId, dice: Sequence[Die], why: str, *, afresh: bool = False
) -> str:
    """Roll dice into Available, freeing the Edge under them. Returns their faces, for the log.

    `afresh` marks the opening roll, a Refresh or a Vow, and not a die that an Aspect brings back.
    """
    _reroll(play, seat, dice, why, afresh=afresh)
    _make_available(play.state, seat, dice)
    return listed([die.face for die in dice]) if play.is_heard else ""


def roll_newcomers(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str) -> str:
    """The same for reinforcements and rescued dice, whose roll only the cliff can spoil."""
    mind_footing(play, seat, _cast(play, seat, dice, why))
    _make_available(play.state, seat, dice)
    return listed([die.face for die in dice]) if play.is_heard else ""


def rescue(play: Play[State], seat: SeatId, die: Die) -> bool:
    """Bring back a die that is marked as Devastated, if a power can."""
    rule = pay_to_save(play, seat, die)
    if rule is None:
        return False
    die.damage = Damage.NONE
    face = roll_newcomers(play, seat, [die], "a die that is saved")
    play.say(f"{die} is Available again, showing {face}.", rule=rule)
    return True


class AfterRolling(Step[State]):
    seat: SeatId
    dice: list[str]
    afresh: bool

    def rolled(self, table: Sands) -> list[Die]:
        return table.mat.fighter(self.seat).those(self.dice)

    def lapses(self, state: State) -> bool:
        return not self.rolled(state)

    def run(self, play: Play[State]) -> None:
        rolled = self.rolled(play.state)
        faces.cut_by_sward(play, self.seat, rolled)
        if self.afresh:
            faces.stumble(play, self.seat, rolled)
            faces.frenzy(play, self.seat, rolled)
        mind_footing(play, self.seat, rolled)


class RerollWindow(CallWindow):
    """A reroll with Edge or by Finesse has been declared."""

    die: str
    with_edge: bool
    reaper: bool = False

    rule = "BRS-125"

    def _die(self, table: Sands) -> Die:
        die = table.mat.fighter(self.on).die(self.die)
        assert die is not None
        return die

    def lapses(self, state: State) -> bool:
        die = state.mat.fighter(self.on).die(self.die)
        is_unpaid = self.with_edge and not state.players[self.on].edge
        return die is None or not die.can_be_rerolled() or is_unpaid

    def declared(self, table: Sands) -> str:
        return f"is about to reroll the {show(self._die(table))}"

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        return [BlockReroll(caller, self.on, self.die)]

    def is_worth_stopping(self, table: Sands, caller: SeatId) -> bool:
        die = self._die(table)
        would_fall = table.mat.hazard == "cliff" and die.face == 1
        return would_fall or odds.gain_of_reroll(die) >= odds.WORTH_A_CALL

    def run(self, play: Play[State]) -> None:
        player, die = play.state.players[self.on], self._die(play.state)
        before = die.face
        _reroll(play, self.on, [die], "a reroll")
        if self.with_edge:
            player.edge -= 1
            die.edge += 1
        if play.is_heard:
            means, rule = ("an Edge Token", "BRS-123") if self.with_edge else ("Finesse", "BRS-133")
            play.say(
                f"{player} uses {means} to reroll {die}: {before} {becomes(before, die.face)}.", rule=rule
            )
        if self.reaper and not die.is_lent:
            die.lend()
            play.say(f"The Well of Souls makes {die} a Soul Reaper.", rule="BRS-206")


class BlockReroll(Call):
    die: str

    rule = "BRS-125"

    def button(self, table: Sands) -> str:
        return "Block the reroll"

    def purpose(self, table: Sands) -> str:
        return f"block {table.name(self.on)}'s reroll"

    def force(self, play: Play[State]) -> None:
        for die in play.state.mat.fighter(self.on).those([self.die]):
            die.locked = True
            play.say(f"{die} stays at {die.face} until it is used or damaged.", rule="BRS-125")
        play.cancel(Window)


def mind_footing(play: Play[State], seat: SeatId, rolled: Sequence[Die]) -> None:
    if play.state.mat.hazard == "cliff":
        play.then(*(Footing(seat, die.id) for die in rolled if die.face == 1))


class Footing(Step[State]):
    """On the cliff a die that rolls a 1 is damaged, unless Edge rerolls it."""

    seat: SeatId
    die: str

    def slipping(self, table: Sands) -> Die:
        return table.mat.fighter(self.seat).those([self.die])[0]

    def lapses(self, state: State) -> bool:
        die = state.mat.fighter(self.seat).die(self.die)
        return die is None or die.face != 1 or not die.is_in_play

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        can_hold_on = state.players[self.seat].edge and self.slipping(state).can_be_rerolled()
        return [HoldOn(self.seat, self), LetItFall(self.seat, self)] if can_hold_on else ()

    def fate(self, table: Sands) -> Damage | None:
        """What the fall does, by Alignment. For a Neutral, as the hero is (BRS-G36), it is left to a roll."""
        agenda = table.agenda(self.seat)
        alignment = agenda.alignment if agenda else Alignment.NEUTRAL
        if alignment == Alignment.OPPOSED or not can_be_devastated(table, self.slipping(table)):
            return Damage.BATTERED
        return Damage.DEVASTATED if alignment == Alignment.ALIGNED else None

    def run(self, play: Play[State]) -> None:
        die, player = self.slipping(play.state), play.state.players[self.seat]
        damage = self.fate(play.state)
        if damage is None:
            (face,) = roll(play, self.seat, [die], "the fall")
            damage = Damage.DEVASTATED if face % 2 else Damage.BATTERED
        play.reveal()
        play.say(f"{player}'s {die} slips on the cliff, and is {damage}.", rule="BRS-209")
        harm(play, self.seat, die, damage, by_opponent=False)
        if die.state is DieState.ADVANCED:
            return  # It still counts in its Exchange, and is cleaned up with it.
        if damage is Damage.BATTERED:
            die.state, die.damage, die.locked = DieState.BATTERED, Damage.NONE, False
        elif not rescue(play, self.seat, die):
            pain.devastate(play, player, die.slot)
            play.then(CheckHero())


class HoldOn(Prompt[State]):
    footing: Footing

    def form(self, state: State) -> Form:
        fate = self.footing.fate(state) or "Battered or Devastated, at even odds"
        return Form(
            f"{self.footing.slipping(state)} has rolled a 1, and slips on the cliff",
            rule="BRS-209",
            button="Reroll it with Edge",
            help=f"If you do not, it is {fate}.",
        )

    def resolve(self, play: Play[State]) -> None:
        die = self.footing.die
        play.then(RerollWindow(self.seat, die, with_edge=True), Footing(self.seat, die))


class LetItFall(Forgo[State]):
    footing: Footing

    topic = "footing"

    def form(self, state: State) -> Form:
        return Form("Let it be damaged", rule="BRS-209", button="Let it fall")

    def resolve(self, play: Play[State]) -> None:
        self.footing.run(play)
