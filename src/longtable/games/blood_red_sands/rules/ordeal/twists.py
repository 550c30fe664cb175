"""The Twist: the roll for it after each Clash, and what each kind of Twist does."""

from collections.abc import Callable

from msgspec import structs

from longtable.engine import Play, Step
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.components import piles
from longtable.games.blood_red_sands.rules.components.sorcery import sizes
from longtable.games.blood_red_sands.rules.ordeal import generating
from longtable.games.blood_red_sands.rules.ordeal.objectives import CheckObjectives
from longtable.games.blood_red_sands.rules.ordeal.seating import (
    confidants,
    confide,
    grant_edge,
    has_secrets,
    highest,
    ranked,
    roll_in_secret,
)
from longtable.games.blood_red_sands.state import (
    Alignment,
    Boon,
    Constraint,
    Player,
    State,
    Twist,
    Upheaval,
    Weakness,
)
from longtable.kit import count

_TURNED: dict[str, Alignment] = {Alignment.ALIGNED: Alignment.OPPOSED, Alignment.OPPOSED: Alignment.ALIGNED}


class CheckTwist(Step[State]):
    """The hero is not told whether one is pending, so it is rolled for out of sight."""

    place: str
    """Of the last scene."""

    def run(self, play: Play[State]) -> None:
        state, tale, situation = play.state, play.state.tale, play.state.matrix
        play.reveal()
        needs_a_bluff = has_secrets(state) and play.is_by_hand(tale.keeper, confidants(state))
        if tale.twist or not (situation.has_twist or needs_a_bluff):
            return
        face = roll_in_secret(play, state.figures.twist_die, "the Twist")
        if not situation.has_twist:
            confide(play, "No Twist is pending. That roll only keeps the hero guessing.", "BRS-G13")
            return
        confide(play, f"The Twist comes on a roll of {tale.chapter} or less. The roll is {face}.", "BRS-069")
        if face <= tale.chapter:
            twist = situation.twist or play.draw(generating.standard(state, "twists"))
            assert isinstance(twist, Twist)
            tale.twist = twist
            play.heading(f"A Twist: {twist}", rule="BRS-069")
            play.say(f"{twist.tale} {twist.says}".strip(), rule=twist.rule)
            _UPHEAVALS[twist.upheaval](play, twist, self.place)
            play.then(CheckObjectives())


def _wound(play: Play[State], twist: Twist, player: Player, *, largest: bool) -> None:
    """A Main Component's last die is spared."""
    for _ in range(twist.amount):
        exposed = [each for each in player.living if len(each.dice) > 1 or not each.main]
        slots = [slot for each in exposed for slot in each.dice]
        if slots:
            slot = (max if largest else min)(slots, key=lambda slot: slot.size)
            play.say(f"{pain.devastation(play.state, player.seat, player.seat, slot)}.", rule=twist.rule)
            pain.devastate(play, player, slot.id)


def _ruin(play: Play[State], twist: Twist, place: str) -> None:
    for player in play.state.players:
        _wound(play, twist, player, largest=False)


def _rampage(play: Play[State], twist: Twist, place: str) -> None:
    players = play.state.players
    leader = highest(play, [each.seat for each in players if each.living], lambda seat: players[seat].vp)
    _wound(play, twist, players[leader], largest=True)


def _sickness(play: Play[State], twist: Twist, place: str) -> None:
    for component in play.state.living:
        if component.main:
            component.weaknesses.append(Weakness(play.state.fresh_id("weakness"), twist.words))


def _famine(play: Play[State], twist: Twist, place: str) -> None:
    for player in play.state.players:
        if dice := piles.discard(play.state, player.seat, twist.amount, largest=True):
            play.say(f"{player} discards {sizes(dice)}.", rule=twist.rule)


def _windfall(play: Play[State], twist: Twist, place: str) -> None:
    players = play.state.players
    for seat in ranked(play, range(len(players)), lambda seat: players[seat].vp):
        if dice := piles.draw(play.state, seat, twist.amount, largest=True):
            play.say(f"{players[seat]} draws {sizes(dice)}.", rule=twist.rule)


def _omen(play: Play[State], twist: Twist, place: str) -> None:
    for player in play.state.players:
        grant_edge(play.state, player, twist.amount)


def _unmasking(play: Play[State], twist: Twist, place: str) -> None:
    for player in play.state.factions:
        agenda = play.state.agendas[player.seat]
        player.alignment, player.objective = agenda.alignment, agenda.objective
        says = f"{player.faction} is {agenda.alignment}. Its Objective: {agenda.objective}"
        play.say(says, rule=twist.rule)


def _betrayal(play: Play[State], twist: Twist, place: str) -> None:
    """What the hero had learned of either stays true."""
    state = play.state
    for player in state.factions:
        agenda = state.agendas[player.seat]
        if agenda.alignment not in _TURNED:
            continue
        agenda.alignment = turned = _TURNED[agenda.alignment]
        if player.alignment:
            player.alignment = turned
        for row in state.matrix.rows:
            if row.seat == player.seat:
                row.alignment = turned
        confide(play, f"{player.faction} is now {turned}.", twist.rule)


def _exile(play: Play[State], twist: Twist, place: str) -> None:
    for component in play.state.living:
        pain.constrain(play.state, component, Constraint(place, barred=True, chapters=twist.amount))
    play.say(f"Nobody may set foot in {place} for {count(twist.amount, 'Chapter')}.", rule=twist.rule)


def _summoning(play: Play[State], twist: Twist, place: str) -> None:
    for component in play.state.living:
        if component.main:
            pain.constrain(play.state, component, Constraint(twist.words or place, chapters=twist.amount))


def _amnesty(play: Play[State], twist: Twist, place: str) -> None:
    for component in play.state.living:
        component.weaknesses, component.constraints = [], []


def _weariness(play: Play[State], twist: Twist, place: str) -> None:
    play.state.tale.lost_refreshes += twist.amount


def _doom(play: Play[State], twist: Twist, place: str) -> None:
    play.state.hero.doom += twist.amount


def _tribute(play: Play[State], twist: Twist, place: str) -> None:
    play.state.annals.king_edge += twist.amount


def _lasting(play: Play[State], twist: Twist, place: str) -> None:
    for player in play.state.players:
        powers = [structs.replace(power) for power in twist.powers]
        player.boons.append(Boon(twist.name, twist.says, twist.rule, powers))


_UPHEAVALS: dict[Upheaval, Callable[[Play[State], Twist, str], None]] = {
    Upheaval.RUIN: _ruin,
    Upheaval.RAMPAGE: _rampage,
    Upheaval.SICKNESS: _sickness,
    Upheaval.FAMINE: _famine,
    Upheaval.WINDFALL: _windfall,
    Upheaval.OMEN: _omen,
    Upheaval.UNMASKING: _unmasking,
    Upheaval.BETRAYAL: _betrayal,
    Upheaval.EXILE: _exile,
    Upheaval.SUMMONING: _summoning,
    Upheaval.AMNESTY: _amnesty,
    Upheaval.WEARINESS: _weariness,
    Upheaval.DOOM: _doom,
    Upheaval.TRIBUTE: _tribute,
    Upheaval.LASTING: _lasting,
}
