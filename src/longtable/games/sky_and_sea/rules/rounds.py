"""The flow of battle: Act First, the rounds, and the end."""

from collections.abc import Collection, Sequence

from longtable.engine import Form, Play, Preview, Prompt, SeatBySeat, SeatId
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import MANEUVER, STRENGTH
from longtable.games.sky_and_sea.rules import arms, attacks, footing, holds, position
from longtable.games.sky_and_sea.rules.acts import Moment, is_over, roll, rolled
from longtable.games.sky_and_sea.rules.aftermath import BattleEnds
from longtable.games.sky_and_sea.state import Figure, Phase, Scene, State, View
from longtable.kit.referee import Act, Victor, pick_figure, tell


class ActFirst(Moment):
    def run(self, play: Play[State]) -> None:
        hero, battle = play.state.figure(self.who), play.state.fight
        face = roll(play, hero, MANEUVER, "Act First")
        hero.acted = face <= (battle.threshold or 0)
        battle.too_slow += [hero.id] * hero.acted
        if play.is_heard:
            so = "is too slow for an opening turn" if hero.acted else "Acts First"
            tell(play, hero, f"rolls {rolled(hero, MANEUVER, face)}, and {so}.", rule="SKY-035")


def victor(state: State) -> Victor | None:
    if is_over(state):
        return state.fight.victor
    heroes = foes = False
    for figure in state.figures:
        if figure.fallen:
            continue
        if figure.is_hero:
            heroes = True
        else:
            foes = True
    return None if heroes and foes else "heroes" if heroes else "foes" if foes else "nobody"


def order_of_asking(figure: Figure) -> int:
    """A figure left to a bot goes first, then the one that its seat has chosen, and the unseen last."""
    return figure.unseen - 2 * figure.is_up - 4 * (figure.by_bot and figure.is_delegated)


def sides(state: State) -> tuple[list[Figure], list[Figure]]:
    """Those who have yet to act in this round, in the order of asking, and the enemies that they face."""
    battle, ready, enemies = state.fight, [], []
    are_heroes = battle.phase != "foes"
    for each in state.figures:
        if each.fallen:
            continue
        if each.is_hero is not are_heroes:
            enemies.append(each)
        elif not each.acted:
            ready.append(each)
    if battle.victor or not enemies:
        return [], enemies
    if len(ready) > 1:
        ready.sort(key=order_of_asking)
    return ready, enemies


def up_next(state: State, seat: SeatId | None) -> Figure | None:
    """The figure that a seat is asked about."""
    return next((each for each in sides(state)[0] if each.runner == seat), None)


def begin_round(state: State, phase: Phase) -> None:
    state.fight.phase = phase
    for figure in state.figures:
        figure.acted = False
        if figure.is_up or figure.must_rush:
            figure.is_up = figure.must_rush = False


class Round(SeatBySeat[State]):
    """One side's turns, in any order. Each seat is asked about one of its figures."""

    lasts = True
    defers = True

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        figure = up_next(state, seat)
        return figure is not None and figure.is_delegated

    def prompts_for(self, state: State, asked: Collection[SeatId]) -> Sequence[Prompt[State]]:
        return self.first_turn(state, but=asked)[0]

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        return self.first_turn(state, but=[other for other in range(len(state.names)) if other != seat])[1]

    def first_turn(
        self, state: State, but: Collection[SeatId] = ()
    ) -> tuple[Sequence[Prompt[State]], Sequence[Prompt[State]]]:
        ready, enemies = sides(state)
        for figure in ready:
            if (seat := figure.runner) not in but:
                is_locked = _is_locked(figure, enemies)
                actions = _actions(state, seat, figure, enemies, is_locked)
                return actions, _free_actions(seat, figure, ready, is_locked)
        return (), ()

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, play.state.fight
        play.reveal()  # What comes next depends on whether any foe is unseen.
        if won := victor(state):
            play.then(BattleEnds(won))
        elif state.unattended and battle.phase == "heroes" and battle.round >= FIGURES.last_round:
            play.say(f"After {battle.round} rounds, both sides draw off.", rule="SKY-H03")
            play.then(BattleEnds("nobody", capped=True))
        elif battle.phase == "foes":
            begin_round(state, "heroes")
            play.heading(f"Round {battle.round}: the heroes", rule="SKY-039")
            play.then(Round())
        else:
            battle.round += 1
            begin_round(state, "foes")
            play.heading(f"Round {battle.round}: the foes", rule="SKY-037")
            play.then(Round())


def _is_locked(figure: Figure, enemies: list[Figure]) -> bool:
    for enemy in enemies:
        if enemy.holding == figure.id:
            return True
    return figure.holding is not None


def _actions(
    state: State, seat: SeatId, figure: Figure, enemies: list[Figure], is_locked: bool
) -> list[Prompt[State]]:
    """What a figure can do with its turn, the usual thing first."""
    who = figure.id
    actions: list[Prompt[State]]
    if is_locked:
        actions = [attacks.Attack(seat, who), (holds.Tighten if figure.holding else holds.Escape)(seat, who)]
    else:
        actions = _actions_when_free(state.scene, seat, figure, enemies)
    if figure.now[STRENGTH] >= FIGURES.stand_fast_cost:
        actions.append(footing.StandFast(seat, who))
    actions.append(footing.Recover(seat, who))
    return actions


def _actions_when_free(
    scene: Scene, seat: SeatId, figure: Figure, enemies: list[Figure]
) -> list[Prompt[State]]:
    who, place = figure.id, figure.place
    actions: list[Prompt[State]] = []
    for enemy in enemies:
        if attacks.is_open_to(figure, enemy):
            actions.append(attacks.Attack(seat, who))
            break
    for enemy in enemies:
        if enemy.hidden and position.is_hiding(enemy):
            actions.append(position.Search(seat, who))
            break
    zone = scene.zones[place.zone]
    if len(scene.zones) > 1 or (zone.height and not place.high):
        actions.append(position.Rush(seat, who))
    if figure.hidden or figure.unseen:
        return actions
    if zone.cover:
        if not place.high:
            actions.append(position.Evade(seat, who))
    elif figure.is_hero and not figure.must_rush and position.cover_nearby(scene, figure):
        actions.append(position.AskForCover(seat, who))
    return actions


def _free_actions(seat: SeatId, figure: Figure, ready: list[Figure], is_locked: bool) -> list[Prompt[State]]:
    """What it can do without using its turn."""
    actions: list[Prompt[State]] = []
    if len(ready) > 1 and _others(seat, figure, ready):
        actions.append(Switch(seat, figure.id))
    if figure.wielded or arms.armaments(figure):
        actions.append(footing.Ready(seat, figure.id))
    if figure.place.high and not is_locked:
        actions.append(position.ComeDown(seat, figure.id))
    return actions


def _others(seat: SeatId, figure: Figure, ready: list[Figure]) -> list[Figure]:
    """The rest of a seat's figures that it may choose to go next."""
    others = []
    for each in ready:
        if each is not figure and each.runner == seat and not (each.is_delegated or figure.is_delegated):
            others.append(each)
    return others


class Switch(Act[State]):
    """A seat that runs several figures chooses their order."""

    whim = 0.3

    def form(self, state: State) -> Form:
        others = _others(self.seat, state.figure(self.who), sides(state)[0])
        others.sort(key=state.figures.index)
        fields = [pick_figure("figure", "Next", others, default=others[0])]
        return Form("Who goes next?", fields, rule="SKY-039", button="Someone else first")

    def preview(self, view: View, figure: Figure) -> Preview:
        return Preview(button=f"{figure.label} goes next")

    def resolve(self, play: Play[State], figure: Figure) -> None:
        for each in play.state.run_by(self.seat):
            each.is_up = each is figure
