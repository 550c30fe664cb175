"""What follows when a whole side is out: the dice go home, and the Spoils land."""

from itertools import product

from longtable.engine import (
    Play,
    SeatId,
    Step,
)
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.ending import CheckHero
from longtable.games.blood_red_sands.rules.stealing import land
from longtable.games.blood_red_sands.state import (
    LYING_BATTERED,
    Fighter,
    Goal,
    Player,
    Sands,
    State,
)


def send_home(table: Sands, fighter: Fighter, *, battered_too: bool) -> None:
    """Dice go back to their slots, and the Edge under them to its owner (BRS-G29)."""
    staying = []
    for die in fighter.dice:
        if die.state is LYING_BATTERED and not battered_too:
            staying.append(die)
        elif die.edge:
            table.players[fighter.seat].edge += die.edge
    fighter.dice, side = staying, table.mat.sides[fighter.side]
    if side.reversal and side.reversal.by == fighter.seat:
        side.reversal = None


def lose(play: Play[State], side: int) -> None:
    play.state.mat.loser = side
    play.unwind(to=Aftermath)


def would_break(table: Sands, player: Player) -> bool:
    """Whether a hero's side would lose with every die of the Hero Component still damaged (BRS-G31).

    So too the Witch King's, if the hero is still standing on the other side (BRS-184).
    """
    clash, fighter = table.mat, table.mat.fighter(player.seat)
    if player.fate or not (player.is_hero or player.is_king):
        return False
    if player.is_king and table.hero.seat not in [each.seat for each in clash.standing(1 - fighter.side)]:
        return False
    battered = [die.slot for die in fighter.lying(LYING_BATTERED)]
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
        side = "'s side" if len(winners) > 1 else ""
        play.say(f"{state.name(won.first_leader)}{side} wins the Clash.", rule="BRS-153")
        for winner, loser in product(winners, losers):
            winner.add_feat(Goal.DEFEAT, loser.seat)
        broken = [player for player in losers if would_break(state, player)]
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
