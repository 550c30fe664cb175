"""Rolling dice onto the mat, and what powers and dangerous ground then do to them."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Prompt, SeatId, Step
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.damage import can_be_devastated, fellows, harm, raise_one, roll
from longtable.games.blood_red_sands.rules.ending import CheckHero
from longtable.games.blood_red_sands.state import (
    Alignment,
    Aspect,
    Damage,
    Die,
    DieState,
    Effect,
    Sands,
    State,
)
from longtable.kit import listed


def reroll(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str, *, afresh: bool = False) -> None:
    """Give dice new faces. A Legendary die is not rolled: it takes its top face (BRS-019).

    `afresh` marks the opening roll or a Refresh.
    """
    faces = iter(roll(play, seat, [die for die in dice if not die.legendary], why))
    for die in dice:
        die.face = die.size if die.legendary else next(faces)
    if play.state.mat.hazard or (afresh and play.state.players[seat].boons):
        play.then(AfterRolling(seat, [die.id for die in dice], afresh))


def roll_available(
    play: Play[State], seat: SeatId, dice: Sequence[Die], why: str, *, afresh: bool = False
) -> str:
    """Roll dice into Available, freeing the Edge under them. Returns their faces, for the log."""
    reroll(play, seat, dice, why, afresh=afresh)
    for die in dice:
        play.state.players[seat].edge += die.edge
        die.state, die.edge, die.locked = DieState.AVAILABLE, 0, False
        if die.is_lent:
            die.power, die.is_lent = die.own_power, False
    return listed(die.face for die in dice)


class AfterRolling(Step[State]):
    seat: SeatId
    dice: list[str]
    afresh: bool

    def run(self, play: Play[State]) -> None:
        state, clash, fighter = play.state, play.state.mat, play.state.mat.fighter(self.seat)
        dice = [die for die in fighter.those(self.dice) if not die.legendary]
        if dice and clash.hazard == "sward" and clash.called != fighter.side:
            is_highest = all(each.face <= dice[0].face for each in fighter.available)
            if self.afresh or (len(self.dice) == 1 and is_highest):
                self.stumble(play, dice, "The sward cuts", "BRS-211")
        if dice and self.afresh:
            for boon, _ in state.players[self.seat].powers(Effect.STUMBLE):
                self.stumble(play, dice, f"{boon} strikes", boon.rule)
            frenzied = [die for die in dice if Effect.FRENZY in die.effects and die.power is Aspect.FORCE]
            while frenzied:
                pack = [
                    frenzied[0],
                    *(die for die in fellows(state, self.seat, frenzied[0]) if die in frenzied),
                ]
                frenzied = [die for die in frenzied if die not in pack]
                raise_one(play, self.seat, pack, "Frenzy", "BRS-195")
        if clash.hazard == "cliff":
            play.then(*(Footing(self.seat, die.id) for die in dice if die.face == 1))

    def stumble(self, play: Play[State], dice: Sequence[Die], why: str, rule: str) -> None:
        """Reroll the highest die. Of several, the largest, which has most to gain (BRS-H09)."""
        die = max(dice, key=lambda die: (die.face, die.size))
        before, (die.face,) = die.face, roll(play, self.seat, [die], "your highest die, again")
        play.say(f"{why}: {play.state.name(self.seat)}'s {before} on {die} becomes {die.face}.", rule=rule)


class Footing(Step[State]):
    """On the cliffs a die that rolls a 1 is damaged, unless Edge rerolls it."""

    seat: SeatId
    die: str

    def slipping(self, table: Sands) -> Die:
        return table.mat.fighter(self.seat).those([self.die])[0]

    def lapses(self, state: State) -> bool:
        return not any(
            die.face == 1 and not die.damage for die in state.mat.fighter(self.seat).those([self.die])
        )

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        can_hold_on = state.players[self.seat].edge and self.slipping(state).can_be_rerolled
        return [HoldOn(self.seat, self), LetItFall(self.seat, self)] if can_hold_on else ()

    def run(self, play: Play[State]) -> None:
        state, die, player = play.state, self.slipping(play.state), play.state.players[self.seat]
        agenda, exchange = state.agenda(self.seat), state.mat.exchange
        alignment = agenda.alignment if agenda and not player.is_king else Alignment.NEUTRAL
        if alignment == Alignment.OPPOSED or not can_be_devastated(state, die):
            damage = Damage.BATTERED
        elif alignment == Alignment.ALIGNED:
            damage = Damage.DEVASTATED
        else:
            damage = Damage.DEVASTATED if roll(play, self.seat, [die], "the fall")[0] % 2 else Damage.BATTERED
        play.reveal()
        play.say(f"{player}'s {die} slips on the cliff, and is {damage}.", rule="BRS-209")
        harm(play, self.seat, die, damage, by_opponent=False)
        if exchange and exchange.defence and die.state is DieState.ADVANCED:
            return
        if damage is Damage.DEVASTATED:
            pain.devastate(play, player, die.slot)
            play.then(CheckHero())
        else:
            die.state, die.damage = DieState.BATTERED, Damage.NONE


class HoldOn(Prompt[State]):
    footing: Footing

    def form(self, state: State) -> Form:
        return Form(
            f"{self.footing.slipping(state)} has rolled a 1, and slips on the cliff",
            rule="BRS-209",
            button="Reroll it with Edge",
            help="If you do not, it is damaged.",
        )

    def resolve(self, play: Play[State]) -> None:
        die, player = self.footing.slipping(play.state), play.state.players[self.seat]
        reroll(play, self.seat, [die], "your footing")
        player.edge -= 1
        die.edge += 1
        play.say(f"{player} spends Edge to keep their footing: {die} shows {die.face}.", rule="BRS-209")


class LetItFall(Prompt[State]):
    footing: Footing

    def form(self, state: State) -> Form:
        return Form("Let it be damaged", rule="BRS-209", button="Let it fall")

    def resolve(self, play: Play[State]) -> None:
        self.footing.run(play)
