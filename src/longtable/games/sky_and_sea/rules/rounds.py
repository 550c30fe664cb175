"""The flow of battle: Act First, the rounds, and the end."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Preview, Prompt, SeatId, Step
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import MANEUVER, STRENGTH
from longtable.games.sky_and_sea.rules import arms, attacks, footing, holds, position
from longtable.games.sky_and_sea.rules.acts import Moment, is_over, roll, rolled
from longtable.games.sky_and_sea.rules.aftermath import BattleEnds
from longtable.games.sky_and_sea.state import Figure, Phase, State, View
from longtable.kit.referee import Act, Victor, pick_figure, tell


class ActFirst(Moment):
    def run(self, play: Play[State]) -> None:
        hero, battle = play.state.figure(self.who), play.state.fight
        face = roll(play, hero, MANEUVER, "Act First")
        hero.acted = face <= (battle.threshold or 0)
        battle.too_slow += [hero.id] * hero.acted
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


def up_next(state: State) -> dict[SeatId, Figure]:
    """The figure that each seat is asked about."""
    battle, ready, has_enemies = state.fight, [], False
    are_heroes = battle.phase != "foes"
    for each in state.figures:
        if each.fallen:
            continue
        if each.is_hero != are_heroes:
            has_enemies = True
        elif not each.acted:
            ready.append(each)
    if battle.victor or not (ready and has_enemies):
        return {}
    if len(ready) == 1:
        return {ready[0].runner: ready[0]}
    ready.sort(key=order_of_asking)
    seats: dict[SeatId, Figure] = {}
    for figure in ready:
        seats.setdefault(figure.runner, figure)
    return seats


def begin_round(state: State, phase: Phase) -> None:
    state.fight.phase = phase
    for figure in state.figures:
        figure.acted = figure.is_up = figure.must_rush = False


class Round(Step[State]):
    """One side's turns, in any order. All its seats are asked at once, and the first to answer goes."""

    lasts = True
    defers = True

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        figure = up_next(state).get(seat)
        return figure is not None and figure.is_delegated

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        prompts: list[Prompt[State]] = []
        for seat, figure in up_next(state).items():
            for kind in _actions(state, figure):
                prompts.append(kind(seat, figure.id))
        return prompts

    def options(self, state: State) -> Sequence[Prompt[State]]:
        options: list[Prompt[State]] = []
        for seat, figure in up_next(state).items():
            if _others(state, figure):
                options.append(Switch(seat, figure.id))
            if figure.wielded or arms.armaments(figure):
                options.append(footing.Ready(seat, figure.id))
            if figure.place.high and not state.locked_with(figure):
                options.append(position.ComeDown(seat, figure.id))
        return options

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


def _actions(state: State, figure: Figure) -> list[type[Act[State]]]:
    """What a figure can do with its turn, the usual thing first."""
    kinds: list[type[Act[State]]]
    if state.locked_with(figure):
        kinds = [attacks.Attack, holds.Tighten if figure.holding else holds.Escape]
    else:
        kinds = _actions_when_free(state, figure)
    if figure.now[STRENGTH] >= FIGURES.stand_fast_cost:
        kinds.append(footing.StandFast)
    kinds.append(footing.Recover)
    return kinds


def _actions_when_free(state: State, figure: Figure) -> list[type[Act[State]]]:
    has_a_target = has_a_hider = False
    for other in state.figures:
        if other.is_hero != figure.is_hero:
            has_a_target = has_a_target or attacks.is_open_to(figure, other)
            has_a_hider = has_a_hider or (other.hidden and position.is_hiding(other))
    kinds: list[type[Act[State]]] = [attacks.Attack] if has_a_target else []
    if has_a_hider:
        kinds.append(position.Search)
    scene, place = state.scene, figure.place
    zone = scene.zones[place.zone]
    if len(scene.zones) > 1 or (zone.height and not place.high):
        kinds.append(position.Rush)
    if figure.hidden or figure.unseen:
        return kinds
    if zone.cover:
        if not place.high:
            kinds.append(position.Evade)
    elif figure.is_hero and not figure.must_rush and position.cover_nearby(scene, figure):
        kinds.append(position.AskForCover)
    return kinds


def _others(state: State, figure: Figure) -> list[Figure]:
    """The rest of its seat's figures that have yet to act."""
    others = []
    for each in state.figures:
        if each.acted or each.is_hero != figure.is_hero or each is figure or each.fallen:
            continue
        if each.runner == figure.runner and not (each.is_delegated or figure.is_delegated):
            others.append(each)
    return others


class Switch(Act[State]):
    """A seat that runs several figures chooses their order."""

    whim = 0.3

    def form(self, state: State) -> Form:
        others = _others(state, state.figure(self.who))
        fields = [pick_figure("figure", "Next", others, default=others[0])]
        return Form("Who goes next?", fields, rule="SKY-039", button="Someone else first")

    def preview(self, view: View, figure: Figure) -> Preview:
        return Preview(button=f"{figure.label} goes next")

    def resolve(self, play: Play[State], figure: Figure) -> None:
        for each in play.state.run_by(self.seat):
            each.is_up = each is figure
