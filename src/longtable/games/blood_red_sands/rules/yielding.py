"""Yielding, surrender on terms, and what follows when a whole side is out."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from msgspec import structs

from longtable.engine import (
    Choice,
    Field,
    Form,
    Offer,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    SeatId,
    Step,
    Window,
    toggle,
)
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.calls import Call, CallWindow
from longtable.games.blood_red_sands.rules.dice import end_reversal
from longtable.games.blood_red_sands.rules.ending import CheckHero
from longtable.games.blood_red_sands.rules.stealing import land
from longtable.games.blood_red_sands.state import (
    DieState,
    Fighter,
    Goal,
    Pain,
    PainKind,
    Player,
    Sands,
    Slot,
    State,
)
from longtable.kit import listed


class AfterDefending(Step[State]):
    """The defender may Yield. One who fights alone and attacks next is not stopped to be asked:
    Yielding stays open to them until they do something else.
    """

    seat: SeatId

    def run(self, play: Play[State]) -> None:
        clash, fighter = play.state.mat, play.state.mat.fighter(self.seat)
        if len(clash.standing(fighter.side)) == 1 and fighter.available:
            fighter.may_yield = True
        else:
            play.then(YieldOrStay(self.seat))


class YieldOrStay(Window[State]):
    seat: SeatId
    following: bool = False
    """Their Leader has just Yielded."""

    rule = "BRS-151"
    topic = "yielding"
    go_on = "Fight on"

    def lapses(self, state: State) -> bool:
        fighter = state.mat.fighter(self.seat)
        return fighter.has_yielded or (self.following and not fighter.may_follow)

    def run(self, play: Play[State]) -> None:
        play.state.mat.fighter(self.seat).may_follow = False

    def question(self, state: State, seat: SeatId) -> str:
        return f"{'Your Leader has Yielded' if self.following else 'You have defended'}. Fight on, or Yield?"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return [Yield(self.seat, self.following, in_window=True)]


class Yield(Prompt[State]):
    following: bool = False
    in_window: bool = False

    nests = False
    whim = 0.2

    def form(self, state: State) -> Form:
        clash, fighter = state.mat, state.mat.fighter(self.seat)
        side = clash.sides[fighter.side]
        if len(clash.standing(fighter.side)) == 1:
            spoils = f": {listed(side.spoils)}" if side.spoils else ""
            cost = f"Your side loses the Clash{spoils}.{_dread(state, self.seat)}"
        elif side.first_leader == self.seat:
            cost = "You appoint a new Leader, and still suffer the Spoils if your side loses."
        else:
            cost = "You take a “Defeated by” Weakness, and your side fights on."
        advice = f"Your undamaged dice go home. {cost}"
        return Form("Yield", rule="BRS-151", button="Yield", help=advice, grave=True)

    def resolve(self, play: Play[State]) -> None:
        fighter = play.state.mat.fighter(self.seat)
        fighter.may_yield = fighter.may_follow = False
        if self.in_window:
            play.cancel(YieldOrStay)
        play.then(YieldWindow(self.seat, self.following))


def _dread(table: Sands, seat: SeatId) -> str:
    """A warning, if losing now would cost a hero or a Witch King more than the Spoils."""
    if table.is_a("judging"):
        return " Your hero must then retire."
    if _would_break(table, table.players[seat]):
        return f" With every die damaged, {table.players[seat].main} will be Broken."
    return ""


class YieldWindow(CallWindow):
    following: bool

    def declared(self, table: Sands) -> str:
        return "is about to Yield"

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        return [ForbidYield(caller, self.on)]

    def matters(self, state: State, seat: SeatId) -> bool:
        return super().matters(state, seat) or self.is_owed_an_oath(state, seat)

    def run(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.on)} Yields.", rule="BRS-151")
        play.then(Withdraw(self.on, self.following))


class ForbidYield(Call):
    def button(self, table: Sands) -> str:
        return "Make them fight on"

    def purpose(self, table: Sands) -> str:
        return f"stop {table.name(self.on)} Yielding this time"

    def force(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.on)} may not Yield, and must fight on.", rule="BRS-084")
        play.cancel(Window)


def send_home(table: Sands, fighter: Fighter, *, battered_too: bool) -> None:
    """Dice go back to their slots, and the Edge under them to its owner (BRS-G29)."""
    staying = [] if battered_too else [die for die in fighter.dice if die.state is DieState.BATTERED]
    for die in fighter.dice:
        if die not in staying:
            table.players[fighter.seat].edge += die.edge
            end_reversal(table, die)
    fighter.dice = staying


class Withdraw(Step[State]):
    """A player is out, by Yielding or by a Rout."""

    seat: SeatId
    following: bool = False

    def run(self, play: Play[State]) -> None:
        state, clash, fighter = play.state, play.state.mat, play.state.mat.fighter(self.seat)
        side = clash.sides[fighter.side]
        fighter.has_yielded = True
        send_home(state, fighter, battered_too=False)
        if self.seat != side.first_leader:
            last = None if self.following else fighter.last_attacker
            pain.inflict(
                play, pain.defeat(state, self.seat, clash.rival(self.seat) if last is None else last)
            )
        rest = clash.standing(fighter.side)
        if not rest:
            lose(play, fighter.side)
        elif self.seat == side.leader:
            for each in rest:
                each.may_follow = True
            play.then(AppointSuccessor(self.seat), *(YieldOrStay(each.seat, following=True) for each in rest))


class AppointSuccessor(Choice[State, SeatId]):
    def choices(self, state: State) -> Sequence[SeatId]:
        return [fighter.seat for fighter in state.mat.standing(state.mat.fighter(self.seat).side)]

    def form(self, state: State) -> Form:
        seats = self.choices(state)
        choice = Pick("choice", "New Leader", seats, say=state.name, default=seats[0])
        return Form("Who leads your side now?", [choice], rule="BRS-153", button="Appoint them")

    def resolve(self, play: Play[State], choice: SeatId) -> None:
        state = play.state
        state.mat.camp(self.seat).leader = choice
        play.say(f"{state.name(choice)} now leads in place of {state.name(self.seat)}.", rule="BRS-153")


class ProposeSurrender(Prompt[State]):
    """Either Leader may propose that either side give up, for Spoils other than those named."""

    is_counter: bool = False

    nests = False
    whim = 0

    def form(self, state: State) -> Form:
        clash, mine = state.mat, state.mat.fighter(self.seat).side
        sides = {mine: "We give up", 1 - mine: "They give up"}
        named = [each for side in sides for each in clash.sides[side].spoils]
        fields: list[Field] = [
            Pick("loser", "Terms", list(sides), say=sides.__getitem__, default=mine),
            Picks("spoils", "Spoils that still land", named),
        ]
        for field in pain.pain_fields(state, [clash.sides[side].first_leader for side in sides]):
            field.folded = isinstance(field, Picks)
            fields.append(field)
        fields.append(
            toggle("defeated", "The loser is “Defeated by” the victor", folded=True, rule="BRS-103")
        )
        return Form(
            "Propose terms of surrender",
            fields,
            rule="BRS-154",
            button="Offer other terms" if self.is_counter else "Surrender terms",
            help="If the other Leader agrees, the Clash ends and these terms replace the Spoils.",
        )

    def offer(
        self,
        table: Sands,
        loser: int,
        spoils: list[Pain],
        dice: Sequence[Slot] = (),
        other: Sequence[Mapping[str, Any]] = (),
        defeated: bool = False,
    ) -> "Surrender":
        first, second = leaders = [side.first_leader for side in table.mat.sides]
        fresh = [slot for slot in dice if slot.id not in [each.slot for each in spoils]]
        pains = [structs.replace(each) for each in spoils] + pain.named(table, (first, second), fresh, other)
        if defeated and (PainKind.DEFEAT, leaders[loser]) not in [(each.kind, each.victim) for each in pains]:
            pains.append(pain.defeat(table, leaders[loser], leaders[1 - loser]))
        return Surrender(self.seat, table.mat.rival(self.seat), loser, pains)

    def preview(self, view: Sands, **answer: Any) -> Preview:
        return Preview(self.offer(view, **answer).terms(view), "Propose it")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        offer = self.offer(play.state, **answer)
        play.say(f"{play.state.name(self.seat)} proposes terms. {offer.terms(play.state)}", rule="BRS-154")
        play.then(offer)


class Surrender(Offer[State]):
    loser: int
    pains: list[Pain]

    rule = "BRS-154"
    no = "Fight on"

    def question(self, state: State) -> str:
        offers = state.mat.fighter(self.by).side == self.loser
        return f"{state.name(self.by)} {'offers to' if offers else 'asks you to'} surrender"

    def terms(self, state: Sands) -> str:
        loser = state.name(state.mat.sides[self.loser].leader)
        return f"{loser}'s side loses the Clash, and {listed(self.pains) or 'nobody suffers any Pain'}."

    def counters(self, state: State) -> Sequence[Prompt[State]]:
        return [ProposeSurrender(self.to, is_counter=True)]

    def accepted(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.to)} accepts the terms.", rule="BRS-154")
        play.state.mat.sides[self.loser].spoils = self.pains
        lose(play, self.loser)

    def declined(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.to)} refuses the terms.", rule="BRS-154")


def lose(play: Play[State], side: int) -> None:
    play.state.mat.loser = side
    play.unwind(to=Aftermath)


def _would_break(table: Sands, player: Player) -> bool:
    """Whether a hero's side would lose with every die of the Hero Component still damaged (BRS-G31).

    So too the Witch King's, if the hero is still standing on the other side (BRS-184).
    """
    clash, fighter = table.mat, table.mat.fighter(player.seat)
    if player.fate or not (player.is_hero or player.is_king):
        return False
    if player.is_king and table.hero.seat not in [each.seat for each in clash.standing(1 - fighter.side)]:
        return False
    battered = [die.slot for die in fighter.lying(DieState.BATTERED)]
    return all(slot.id in battered for slot in player.main.dice)


def clear_away(table: Sands) -> None:
    clash = table.mat
    clash.stage, clash.exchange = "over", None
    for fighter in clash.fighters:
        send_home(table, fighter, battered_too=True)


class Aftermath(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, clash = play.state, play.state.mat
        assert clash.loser is not None
        lost, won = clash.sides[clash.loser], clash.sides[1 - clash.loser]
        losers = [state.players[each.seat] for each in clash.fighters if each.side == clash.loser]
        winners = [state.players[each.seat] for each in clash.fighters if each.side != clash.loser]
        play.heading("Aftermath", rule="BRS-153")
        play.say(f"{state.name(won.first_leader)}'s side wins the Clash.", rule="BRS-153")
        for winner, loser in product(winners, losers):
            winner.add_feat(Goal.DEFEAT, loser.seat)
        broken = [player for player in losers if _would_break(state, player)]
        clear_away(state)
        if state.ordeal:
            pain.count_down_constraints(play)
        land(play, lost.spoils)
        play.then(*(Break(player.seat, won.leader) for player in broken))
        _learn_alignments(play)
        play.then(CheckHero())


class Break(Step[State]):
    seat: SeatId
    by: SeatId

    def lapses(self, state: State) -> bool:
        """The Spoils have killed them."""
        return state.players[self.seat].main.is_destroyed

    def run(self, play: Play[State]) -> None:
        player = play.state.players[self.seat]
        player.fate, player.last_hurt_by = "broken", self.by
        fate, rule = ("is captured", "BRS-184") if player.is_king else ("must retire", "BRS-157")
        play.say(f"{player.main} is Broken, and {fate}.", rule=rule)


def _learn_alignments(play: Play[State]) -> None:
    """A hero who took part learns those of the other side."""
    state, hero = play.state, play.state.hero
    for fighter in state.mat.fighters:
        foe, agenda = state.players[fighter.seat], state.agenda(fighter.seat)
        is_foe = state.mat.side_of(hero.seat) == 1 - fighter.side
        if is_foe and agenda and agenda.alignment and not foe.alignment:
            foe.alignment = agenda.alignment
            play.say(f"{hero} learns that {foe}'s Faction is {foe.alignment}.", rule="BRS-155")
            play.reveal()
