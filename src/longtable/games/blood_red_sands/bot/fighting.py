"""Choices about dice: attacks, defences, rerolls, Aspects and reinforcements."""

from collections.abc import Sequence
from itertools import combinations

from longtable.engine import Move, Pass, SeatId, Turn
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.bot.loyalties import favour
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules.clash import dice as mat
from longtable.games.blood_red_sands.rules.clash.advancing import (
    ForceDie,
    forcible,
    held,
    held_and_free,
    in_reach,
    narration,
)
from longtable.games.blood_red_sands.rules.clash.aspects import (
    AspectEffect,
    Finesse,
    Force,
    Fortitude,
    SoulForged,
    SoulReaper,
)
from longtable.games.blood_red_sands.rules.clash.attack import AdvanceAttack, NameAttacker, targets
from longtable.games.blood_red_sands.rules.clash.blessed import Sacrifice, threats
from longtable.games.blood_red_sands.rules.clash.cleanup import BoneYardDraw, NameTrait, component_of
from longtable.games.blood_red_sands.rules.clash.defence import (
    AdvanceDefence,
    BeRouted,
    holds,
    strongest_defence,
)
from longtable.games.blood_red_sands.rules.clash.doom import WORTH_DOOM, SpendDoom
from longtable.games.blood_red_sands.rules.clash.refreshing import Refresh
from longtable.games.blood_red_sands.rules.clash.reinforcing import (
    BuildAndCommit,
    Invite,
    StandPat,
)
from longtable.games.blood_red_sands.rules.clash.rerolls import FinesseReroll, SpendEdge
from longtable.games.blood_red_sands.rules.clash.rolling import BlockReroll, HoldOn
from longtable.games.blood_red_sands.rules.clash.sides import Commit
from longtable.games.blood_red_sands.rules.clash.vows import MakeVow, open_vows, spent
from longtable.games.blood_red_sands.rules.clash.yielding import Yield
from longtable.games.blood_red_sands.rules.components.building import name_field, standard_rows
from longtable.games.blood_red_sands.state import Aspect, Die, DieState, Outcome, View

# Rough worth, in points, of an Aspect taking effect and of each result for the defender.
_POWER: dict[Aspect | None, float] = {
    Aspect.FORGED: 2.5,
    Aspect.FORCE: 1.2,
    Aspect.FORTITUDE: 1.2,
    Aspect.REAPER: 1.2,
    Aspect.FINESSE: 0.5,
}
_RESULT = {Outcome.REVERSAL: 2.5, Outcome.BLOCK: 0.0, Outcome.DAMAGED: -5.0, Outcome.ROUTED: -12.0}
_USUAL: dict[type, str] = {
    Finesse: "Not being damaged is worth more than their mending.",
    SoulForged: "Take their largest die.",
    Force: "Risk the die that you will miss least.",
    Fortitude: "Save a die from Devastation if you can. If not, get back your largest.",
    SoulReaper: "Take the largest die on offer.",
    BoneYardDraw: "A reroll is worth more than a small die.",
}
_PIP = 0.15
_TOO_FEW_PIPS = 8
_EDGE_TO_SPARE = 4


def decide(turn: Turn[View]) -> Move | None:
    if turn.offered(BeRouted):
        return _defend(turn)
    if turn.offered(StandPat):
        return _reinforce(turn)
    match turn.required[0]:
        case AdvanceAttack() as prompt:
            return _give_up(turn) or _edge(turn) or _attack(turn, prompt)
        case HoldOn() as prompt:
            return Move(prompt, why="A reroll costs less than a damaged die.")
        case AdvanceDefence():
            return _defend(turn)
        case Refresh() | MakeVow():
            return _second_wind(turn, "You have too few dice to attack with.") or Move(turn.required[-1])
        case FinesseReroll() as prompt:
            return _finesse(turn, prompt)
        case NameAttacker() as prompt:
            seat = max(prompt.choices(turn.view), key=lambda s: _pips(turn.view.mat.fighter(s).available))
            return Move(prompt, {"choice": seat}, "They have the most left to fight with.")
        case AspectEffect() | BoneYardDraw() as prompt:
            return Move(prompt, why=_USUAL.get(type(prompt), _USUAL[Force]))
        case Commit() as prompt:
            return Move(prompt, why="Commit your strongest Components in full.")
        case Pass():
            return _respond(turn)
    return None


def strength(view: View, side: int) -> int:
    """Roughly how much fight a side has left in it."""
    dice = [die for fighter in view.mat.standing(side) for die in fighter.dice]
    return sum(
        die.face if die.state is DieState.AVAILABLE else 2
        for die in dice
        if die.state is not DieState.BATTERED
    )


def should_yield(view: View, seat: SeatId) -> bool:
    """Battered dice come back after a Clash, so a hero or a King who is nearly Broken gets out of it."""
    player, fighter = view.players[seat], view.mat.fighter(seat)
    if not (view.saga and (player.is_hero or player.is_king)) or view.is_a("judging"):
        return False
    battered = [die.slot for die in fighter.lying(DieState.BATTERED)]
    whole = [slot for slot in player.main.dice if slot.id not in battered]
    is_losing = strength(view, fighter.side) < strength(view, 1 - fighter.side)
    return 0 < len(whole) <= 2 and is_losing and not open_vows(view, seat)


def _give_up(turn: Turn[View]) -> Move | None:
    if (prompt := turn.offered(Yield)) and should_yield(turn.view, turn.seat):
        return Move(prompt, why="Another blow could be the end of you.")
    return None


def _pips(dice: Sequence[Die]) -> int:
    return sum(die.face for die in dice)


def _grudge(view: View, seat: SeatId, foe: SeatId) -> int:
    """In pips: how much rather this foe should be hit than an easier one."""
    return -4 * favour(view, seat, foe) if view.saga else 0


def _worth(dice: Sequence[Die]) -> float:
    return sum(_POWER.get(die.power, 0) for die in dice) - _PIP * _pips(dice)


def _words(turn: Turn[View], lines: dict[Aspect, list[str]], dice: Sequence[Die], how_often: float) -> str:
    return turn.rng.choice(narration(lines, dice).suggestions) if turn.rng.random() < how_often else ""


def attacks(turn: Turn[View], prompt: AdvanceAttack) -> tuple[list[tuple[Die, ...]], SeatId]:
    """Every hand that could attack, and the foe to aim it at."""
    view, seat = turn.view, turn.seat
    must, free = held_and_free(view, seat)
    needed, most = prompt.bounds(view, must, free)
    hands = [
        dice
        for size in range(needed, most + 1)
        for dice in combinations(must + free, size)
        if mat.can_mix(dice)
        and all(die in dice for die in must)
        and size - len(prompt.fused(view, dice)) <= 2
    ]
    target = min(
        targets(view), key=lambda foe: _pips(view.mat.fighter(foe).available) - _grudge(view, seat, foe)
    )
    return hands, target


def promise(outcome: Outcome, dice: Sequence[Die]) -> float:
    """Of an attack, given the best answer to it."""
    return _worth(dice) - _RESULT[outcome] + 0.1 * _pips(dice) * (outcome is Outcome.BLOCK)


def promise_of_defence(outcome: Outcome, dice: Sequence[Die]) -> float:
    return _RESULT[outcome] + _worth(dice)


def _attack(turn: Turn[View], prompt: AdvanceAttack) -> Move:
    hands, target = attacks(turn, prompt)
    theirs = turn.view.mat.fighter(target).available
    likely = (
        sorted(hands, key=lambda dice: -_pips(dice))[:6] + sorted(hands, key=lambda dice: -_worth(dice))[:6]
    )
    outcome, dice = max(
        ((odds.best_answer(dice, theirs), dice) for dice in likely),
        key=lambda each: promise(*each),
    )
    why = {
        Outcome.ROUTED: "They cannot reach this score.",
        Outcome.DAMAGED: "They will need three dice, so all three are damaged.",
        Outcome.BLOCK: "They can Block anything, so make them spend two dice while your Aspects work.",
        Outcome.REVERSAL: "They can Reverse anything you have, so use your Aspects cheaply.",
    }[outcome]
    return Move(
        prompt, {"dice": dice, "target": target, "words": _words(turn, SUGGEST.attacks, dice, 0.7)}, why
    )


def _defend(turn: Turn[View]) -> Move:
    view, seat, prompt = turn.view, turn.seat, turn.required[0]
    pool, must = in_reach(view, seat), held(view, seat)
    clean = [(how, dice) for how, dice in odds.clean_defences(pool, must) if holds(view, dice)]
    if clean:
        outcome, dice = max(clean, key=lambda each: promise_of_defence(*each))
        words = _words(turn, SUGGEST.defences, dice, 0.6 if outcome is Outcome.REVERSAL else 0.2)
        return Move(prompt, {"dice": dice, "words": words}, f"The cheapest {outcome} you have.")
    strongest = strongest_defence(view, seat)
    is_desperate = strongest is None
    if move := _edge(turn, is_desperate) or _sacrifice_against_fused(turn):
        return move
    if (is_desperate or len(view.mat.fighter(seat).used) >= 4) and (
        move := _second_wind(turn, "You cannot Block with what you have.", may_vow=is_desperate)
    ):
        return move
    if strongest:
        dice = list(strongest)
        for die in sorted(strongest, key=lambda die: (die.face, -die.size)):
            if die not in must and holds(view, rest := [other for other in dice if other is not die]):
                dice = rest
        return Move(prompt, {"dice": dice}, "You cannot Block, so risk as few dice as you can.")
    return Move(turn.required[-1], why="Nothing you have can reach the score.")


def _edge(turn: Turn[View], is_desperate: bool = False) -> Move | None:
    if prompt := turn.offered(SpendEdge):
        die = max(prompt.dice(turn.view), key=odds.gain_of_reroll)
        is_rich = turn.view.players[turn.seat].edge > _EDGE_TO_SPARE
        if odds.gain_of_reroll(die) >= (0.5 if is_desperate else 1.5 if is_rich else odds.TELLING_GAIN):
            return Move(prompt, {"die": die}, f"A d{die.size} should do better than {die.face}.")
    return None


def _sacrifice_against_fused(turn: Turn[View]) -> Move | None:
    prompt = turn.offered(Sacrifice)
    if prompt and any(die.power is Aspect.FUSED and die.face > 3 for die in threats(turn.view, turn.seat)):
        return Move(prompt, why="That takes their Soul Fused die out of the score.")
    return None


def _second_wind(turn: Turn[View], why: str, *, may_vow: bool = True) -> Move | None:
    """A Refresh or else, as it costs Doom, a Vow that brings back enough to be worth it."""
    view, seat = turn.view, turn.seat
    if refresh := turn.offered(Refresh):
        return Move(refresh, why=why)
    vow = turn.offered(MakeVow)
    if vow and may_vow and len(spent(view, seat)) > 1:
        sworn = open_vows(view, seat)[0]
        return Move(vow, {"vow": sworn, "words": turn.rng.choice(vow.words(view, sworn).suggestions)}, why)
    return None


def _finesse(turn: Turn[View], prompt: FinesseReroll) -> Move:
    is_attacker = turn.view.exchange.attack.seat == turn.seat
    dice = [die for die in prompt.dice(turn.view) if is_attacker or die.state is DieState.AVAILABLE]
    die = max(dice, key=odds.gain_of_reroll, default=None)
    if die and odds.gain_of_reroll(die) > 0:
        return Move(prompt, {"die": die}, f"A d{die.size} should do better than {die.face}.")
    return Move(prompt, why="No reroll is likely to gain you anything.")


def _reinforce(turn: Turn[View]) -> Move:
    """The usual way, except that a Component is not spent on two small dice."""
    usual, horde = turn.required[0], turn.view.players[turn.seat].horde
    is_first_round = turn.view.mat.round == 1 or not turn.view.saga
    if (invite := turn.offered(Invite)) and is_first_round and turn.rng.random() < 0.5:
        return Move(invite, why="An ally brings two whole Components.")
    if isinstance(usual, Invite) and not is_first_round:
        return Move(turn.required[-1], why="They have had their chance to join.")
    if isinstance(usual, BuildAndCommit) and sum(horde) <= _TOO_FEW_PIPS:
        return Move(turn.offered(StandPat) or usual, why="Wait until your Horde is worth a Component.")
    if isinstance(usual, BuildAndCommit) and turn.view.saga:
        largest = sorted(horde, reverse=True)[: turn.view.figures.component_dice[1]]
        rows = standard_rows(turn.view.players[turn.seat], largest, turn.rng)
        name = turn.rng.choice(name_field(turn.view).suggestions)
        return Move(usual, {"name": name, "dice": rows}, "More dice win Clashes.")
    return Move(usual, why="More dice win Clashes.")


def _respond(turn: Turn[View]) -> Move | None:
    """Windows in the middle of an Exchange. With no answer here, the window is judged as a dealing."""
    view = turn.view
    response = turn.required[1]
    if isinstance(response, NameTrait):
        hurt, *twins = response.choices(view)
        spare = [die for die in twins if not component_of(view, turn.seat, die).main]
        if spare and component_of(view, turn.seat, hurt).main:
            return Move(response, {"choice": spare[0]}, "Keep the damage off your Main Component.")
        return Move(turn.required[0], why="The other Trait would be missed just as much.")
    if isinstance(response, Sacrifice):
        powers = [die.power for die in threats(view, turn.seat)]
        if Aspect.FORGED in powers or Aspect.FUSED in powers or powers.count(Aspect.FORCE) > 1:
            return Move(response, why="One Battered die costs less than what theirs would do.")
    elif isinstance(response, SpendDoom):
        if -odds.gain_of_reroll(response.dice(view)[0]) >= WORTH_DOOM:
            return Move(response, why="That die has a long way to fall.")
    elif isinstance(response, BlockReroll) and view.mat.side_of(response.on) != view.mat.side_of(turn.seat):
        dice = view.mat.fighter(response.on).those([response.die])
        if any(odds.gain_of_reroll(die) >= odds.WORTH_A_CALL for die in dice):
            return Move(response, why="That keeps a large die on a low face.")
    elif isinstance(response, ForceDie) and view.mat.side_of(response.on) != view.mat.side_of(turn.seat):
        die = odds.spoiler(view) if view.exchange.defence else forcible(view, response.on)[0]
        if die:
            return Move(response, {"die": die}, "A low die spoils their hand.")
    return None
