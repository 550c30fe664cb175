"""A move playing out on its targets, whoever makes it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from msgspec import structs

from longtable.engine import Form, Play, Preview, Prompt, SeatId, Window
from longtable.games.ash_and_flowers import odds
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.kinds import influence_name
from longtable.games.ash_and_flowers.content.shapes import (
    EMPOWERED,
    EXPOSED,
    SAPPED,
    Feat,
    Influence,
    Move,
    Perseverance,
)
from longtable.games.ash_and_flowers.rules import health, numbers
from longtable.games.ash_and_flowers.rules.acts import InTurn, d20, is_up, roll_dice
from longtable.games.ash_and_flowers.state import Deed, Figure, Spell, State
from longtable.kit import exactly, listed
from longtable.kit.referee import Act, tell


def make_move(play: Play[State], figure: Figure, move: Move, targets: Sequence[Figure], *, rule: str) -> None:
    aimed = [each.id for each in targets]
    play.state.combat.deed = Deed(by=figure.id, move=_plain(move), targets=aimed)
    if play.is_heard:
        whom = "" if aimed == [figure.id] else f" on {listed(each.label for each in targets)}"
        tell(play, figure, f"uses {move.name}{whom}.", rule=rule)
    for target in aimed:
        play.then(Lands(figure.id, target))


@lru_cache(maxsize=1024)
def _plain(move: Move) -> Move:
    return Move(**{name: getattr(move, name) for name in Move.__struct_fields__})


def put_under(state: State, figure: Figure, influence: Influence | None, level: int, by: str) -> None:
    """A second dose renews the first, at the higher of their levels."""
    if earlier := figure.under(influence):
        lift(figure, influence)
    figure.spells.append(Spell(influence, max(level, earlier), state.fight.round if state.fight else 0, by))


def lift(figure: Figure, *influences: Influence | None) -> None:
    if figure.spells:
        figure.spells = [spell for spell in figure.spells if spell.influence not in influences]


def _has_left(state: State, figure_id: str) -> bool:
    figure = state.find(figure_id)
    return figure is None or not figure.is_on_stage


def _deed(state: State) -> Deed:
    assert state.combat.deed is not None
    return state.combat.deed


class Lands(InTurn):
    """On one target. Magic against an enemy must be rolled for, and all else simply lands."""

    target: str

    def lapses(self, state: State) -> bool:
        return not is_up(state, self.who) or _has_left(state, self.target)

    def run(self, play: Play[State]) -> None:
        state, deed = play.state, _deed(play.state)
        figure, target, move = state.figure(self.who), state.figure(self.target), deed.move
        if move.magic and move.is_hostile and not _overcomes(play, figure, target, move):
            deed.marks[target.id] = "resists"
            return
        if move.heal:
            deed.marks[target.id] = f"+{health.heal(play, target, _amount(play, figure, deed))}"
        if move.damage:
            dealt = _amount(play, figure, deed)
            blow = Blow(
                who=figure.id, target=target.id, damage=numbers.damage_taken(state, target, move, dealt)
            )
            if blow.guardians(state):
                play.then(blow)
            else:
                blow.run(play)
        if move.influence:
            play.then(TakesHold(figure.id, target.id))


def _overcomes(play: Play[State], figure: Figure, target: Figure, move: Move) -> bool:
    needed = numbers.perseverance_against(play.state, target, move)
    lands, total = d20(play, figure, move.name, numbers.casting_bonus(play.state, figure, move), needed)
    if play.is_heard:
        marked = " with Deathseer" * bool(target.deathseer)
        against = f"{total} against {target.label}'s {move.against.title()} {needed}{marked}"
        play.say(f"{against}: it {'lands' if lands else 'fails'}.", rule="ASH-041")
    return lands


def _amount(play: Play[State], figure: Figure, deed: Deed) -> int:
    if deed.rolled is None:
        move, kind = deed.move, "damage" if deed.move.damage else "healing"
        rolled = roll_dice(play, figure, move.damage or move.heal, kind)
        deed.rolled = max(0, numbers.damage_dealt(figure, rolled.total) if move.damage else rolled.total)
        if play.is_heard:
            rule = "ASH-040" if move.damage and not move.magic else "ASH-H02"
            play.say(f"{rolled.shown}{_altered(figure, move)}: {deed.rolled} {kind}.", rule=rule)
        if move.damage:
            lift(figure, EMPOWERED)
    return deed.rolled


def _altered(figure: Figure, move: Move) -> str:
    """Why its damage is not what was rolled."""
    if not move.damage:
        return ""
    is_halved = not figure.is_hero and bool(figure.under(SAPPED))
    return ", Empowered" * bool(figure.under(EMPOWERED)) + ", halved for being Sapped" * is_halved


class TakesHold(Lands):
    """The move's Influence, on a target that its damage has left standing."""

    def run(self, play: Play[State]) -> None:
        deed, target = _deed(play.state), play.state.figure(self.target)
        if target.stands and (influence := deed.move.influence):
            put_under(play.state, target, influence, deed.move.level, self.who)
            deed.marks.setdefault(target.id, influence.title())
            if play.is_heard:
                rule = "ASH-H01" if influence.is_a_boon or influence is EXPOSED else "ASH-G26"
                tell(play, target, f"is {influence_name(influence, deed.move.level)}.", rule=rule)


class Blow(Window[State], kw_only=True):
    """Damage that is about to be taken. Scythe's Edge may get in its way."""

    who: str
    target: str
    damage: int
    tried: bool = False

    rule: ClassVar[str] = "ASH-067"
    topic: ClassVar[str] = "scythe"
    go_on: ClassVar[str] = "Let it fall"
    expects_a_response = True

    def lapses(self, state: State) -> bool:
        return not is_up(state, self.who) or _has_left(state, self.target)

    def guardians(self, state: State) -> list[Figure]:
        target = state.figure(self.target)
        if self.tried or not (self.damage >= target.health and target.stands and target in state.party):
            return []
        ready = [
            each for each in state.party if each.feat is Feat.SCYTHE and numbers.feat_is_ready(state, each)
        ]
        return [
            each
            for each in ready
            if each is not target and each.stands and not each.has_reacted and numbers.actions(each)
        ]

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return all(each.is_delegated for each in self.guardians(state) if each.runner == seat)

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return [
            ScythesEdge(each.runner, each.id, structs.replace(self, passed=[]))
            for each in self.guardians(state)
        ]

    def run(self, play: Play[State]) -> None:
        state, target = play.state, play.state.figure(self.target)
        if play.is_heard:
            tell(play, target, self._taking(state, target), rule="ASH-G20")
        _deed(state).marks[target.id] = f"\N{MINUS SIGN}{self.damage}" if self.damage else "0"
        health.hurt(play, target, self.damage)

    def _taking(self, state: State, target: Figure) -> str:
        shifts = numbers.damage_shifts(state, target, _deed(state).move)
        if self.damage != numbers.shifted(_deed(state).rolled or 0, shifts):
            shifts = {}  # They no longer add up, after Scythe's Edge or an amendment.
        why = f" ({', '.join(f'{shift:+} for {name}' for name, shift in shifts.items())})" * bool(shifts)
        left = f", and has {target.health - self.damage} left" * (0 < self.damage < target.health)
        return f"takes {self.damage}{why}{left}."


class ScythesEdge(Act[State]):
    blow: Blow

    def _needed(self, state: State) -> int:
        return numbers.perseverance(state.figure(self.blow.who), Perseverance.FORTITUDE)

    def form(self, state: State) -> Form:
        label = f"{self.blow.damage} damage is about to down {state.figure(self.blow.target).label}"
        return Form(label, rule="ASH-067", button=f"Scythe's Edge: {state.figure(self.who).label}")

    def preview(self, view: State) -> Preview:
        chance = odds.d20(view, view.figure(self.who), FIGURES.scythe_bonus, self._needed(view))
        half, target = self.blow.damage // 2, view.figure(self.blow.target)
        then = "which still downs" if half >= target.health else f"which leaves {target.health - half} health"
        return Preview(
            f"A chance of {exactly(chance)} to halve it to {half}, {then}. The feat then rests for 3 days."
        )

    def resolve(self, play: Play[State]) -> None:
        state, blow, guardian = play.state, play.pending(Blow), play.state.figure(self.who)
        needed = self._needed(state)
        guards, total = d20(play, guardian, str(Feat.SCYTHE), FIGURES.scythe_bonus, needed)
        guardian.has_reacted, guardian.feat_ready_at = True, state.hour + FIGURES.feat_cooldown_hours
        blow.damage, blow.tried = blow.damage // 2 if guards else blow.damage, True
        so = "The damage is halved" if guards else "It does not help"
        tell(play, guardian, f"uses Scythe's Edge: {total} against Fortitude {needed}. {so}.", rule="ASH-068")
