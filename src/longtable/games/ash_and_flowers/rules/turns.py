"""A hero's turn: up to three actions, spent on moves and on getting about."""

from collections.abc import Sequence
from math import ceil
from random import Random

from msgspec import Struct

from longtable.engine import Field, Form, Pick, Play, Preview, Prompt, Refused, Values, any_of
from longtable.games.ash_and_flowers import odds
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.shapes import BINDING, HeroMove
from longtable.games.ash_and_flowers.rules import numbers, stage
from longtable.games.ash_and_flowers.rules.acts import InTurn, is_up
from longtable.games.ash_and_flowers.rules.moves import make_move
from longtable.games.ash_and_flowers.state import Figure, Square, State, Status
from longtable.kit import count, listed
from longtable.kit.referee import Act, pick_figure, tell

_UNAIMED = ("self", "allies")


class Plan(Struct, frozen=True):
    """A move, after whatever walk it takes to bring its first target into reach."""

    move: HeroMove
    square: Square
    strides: int
    targets: list[Figure]

    @property
    def actions(self) -> int:
        return self.strides + self.move.actions


def aims(state: State, hero: Figure, move: HeroMove) -> list[Figure]:
    """Whom a move could be aimed at, reach aside."""
    if move.is_hostile:
        return state.enemies(hero)
    if move.targets == "ally":
        return [each for each in state.allies(hero) if move.heal or each.stands]
    return [hero]


def steps_to_spare(state: State, hero: Figure, move: HeroMove) -> int | None:
    """How far a hero could walk before a move. None if they have too few actions or uses left for it."""
    spare = state.combat.actions - move.actions
    if spare < 0 or (move.uses and hero.used.count(move.name) >= move.uses):
        return None
    return stage.STRIDE * spare if spare and numbers.can_move(hero) else 0


def plan(state: State, hero: Figure, move: HeroMove, aim: Figure, most_steps: int) -> Plan | None:
    """None if the aim is too far off, or the move would heal only the unhurt."""
    square = stage.approach(state, hero, aim, move.reach, most_steps)
    if square is None:
        return None
    targets = [aim]
    if move.targets in ("two", "all", "allies"):
        side = state.enemies(hero) if move.is_hostile else state.allies(hero)
        others = stage.in_reach(square, [each for each in side if each is not aim], move.reach)
        targets += others[:1] if move.targets == "two" else others
    if move.heal and not move.influence and all(each.health == each.most_health for each in targets):
        return None
    strides = 0 if square is hero.square else ceil(hero.square.steps_to(square) / stage.STRIDE)
    return Plan(move, square, strides, targets)


def plans(state: State, hero: Figure, move: HeroMove) -> list[Plan]:
    steps = steps_to_spare(state, hero, move)
    return [] if steps is None else _plans(state, hero, move, aims(state, hero, move), steps)


def _plans(state: State, hero: Figure, move: HeroMove, among: list[Figure], steps: int) -> list[Plan]:
    """The likeliest first: those with least walking, and of those on the target with least health left."""
    found = [each for aim in among if (each := plan(state, hero, move, aim, steps))] if among else []
    if len(found) < 2:
        return found
    if move.is_hostile:
        return sorted(found, key=lambda each: (each.strides, each.targets[0].health))
    return sorted(found, key=lambda each: each.targets[0].health / each.targets[0].most_health)


def open_moves(state: State, hero: Figure) -> tuple[list[HeroMove], list[Figure]]:
    """The moves that a hero can make, and all at whom they could be aimed, in the order of their plans."""
    moves, enemies = [], state.enemies(hero)
    aimed: dict[str, Figure] = {}
    for move in hero.moves:
        if (steps := steps_to_spare(state, hero, move)) is None:
            continue
        everyone, found = enemies if move.is_hostile else aims(state, hero, move), []
        if move.targets not in _UNAIMED:
            found = _plans(state, hero, move, [each for each in everyone if each.id not in aimed], steps)
        for each in found:
            aimed[each.targets[0].id] = each.targets[0]
        if found or _has_a_plan(state, hero, move, everyone, steps):
            moves.append(move)
    return moves, list(aimed.values())


def _has_a_plan(state: State, hero: Figure, move: HeroMove, among: list[Figure], steps: int) -> bool:
    for aim in among:
        if _can_aim(state, hero, move, aim, steps):
            return True
    return False


def _can_aim(state: State, hero: Figure, move: HeroMove, aim: Figure, steps: int) -> bool:
    """Whether there is a `plan`, without making it unless that depends on who is hurt."""
    if move.heal:
        return plan(state, hero, move, aim, steps) is not None
    return stage.approach(state, hero, aim, move.reach, steps) is not None


def has_a_move(state: State, hero: Figure) -> bool:
    for move in hero.moves:
        steps = steps_to_spare(state, hero, move)
        if steps is not None and _has_a_plan(state, hero, move, aims(state, hero, move), steps):
            return True
    return False


class HeroTurn(InTurn):
    lasts = True

    def lapses(self, state: State) -> bool:
        is_on = is_up(state, self.who) and state.combat.actions
        return not (is_on and state.has_enemies(state.figure(self.who)))

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        hero = state.figure(self.who)
        seat = hero.runner
        prompts: list[Act[State]] = [UseMove(seat, hero.id)] if has_a_move(state, hero) else []
        if numbers.can_move(hero):
            prompts.append(Walk(seat, hero.id))
        prompts.append(EndTurn(seat, hero.id))
        return prompts

    def options(self, state: State) -> Sequence[Prompt[State]]:
        if state.combat.has_acted:
            return ()
        hero = state.figure(self.who)
        return [Flee(hero.runner, hero.id)] if numbers.can_move(hero) else ()


def _spend(state: State, actions: int) -> None:
    state.combat.actions -= actions
    state.combat.has_acted = True


def _heading(state: State, hero: Figure) -> str:
    bound = [
        spell.influence.title() for spell in hero.spells if spell.influence in BINDING and spell.influence
    ]
    name = f"{hero.label} ({listed(bound)})" if bound else hero.label
    return f"{name} has {count(state.combat.actions, 'action')}"


def walk(play: Play[State], figure: Figure, to: Square) -> None:
    if to != figure.square:
        if play.is_heard:
            tell(play, figure, f"moves {figure.square.feet_to(to)} feet.", rule="ASH-G16")
        figure.square = to


def _aim_fields(moves: list[HeroMove], aimed: list[Figure]) -> list[Field]:
    """A field for moves at a foe, and one for moves on an ally, with those `aimed` at to choose from."""
    fields: list[Field] = []
    if foes := [each for each in aimed if not each.is_hero]:
        hostile = [move.name for move in moves if move.is_hostile]
        fields.append(pick_figure("foe", "At", foes, default=foes[0], when=("move", hostile)))
    if len(foes) < len(aimed):
        allies = [each for each in aimed if each.is_hero]
        helpful = [move.name for move in moves if move.targets == "ally"]
        fields.append(pick_figure("ally", "On", allies, default=allies[0], when=("move", helpful)))
    return fields


class UseMove(Act[State]):
    whim = 6.0
    samples_all = True

    def form(self, state: State) -> Form:
        hero = state.figure(self.who)
        moves, aimed = open_moves(state, hero)
        by_name = {move.name: move for move in moves}

        def say(name: str) -> str:
            return f"{name} {'●' * by_name[name].actions}"

        def usual() -> str:
            return max(moves, key=lambda move: move.is_hostile).name

        move = Pick("move", "Move", list(by_name), say=say, usual=usual)
        fields = [move, *_aim_fields(moves, aimed)]
        return Form(_heading(state, hero), fields, rule="ASH-039", button="Do it")

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        hero = view.figure(self.who)
        moves, _ = open_moves(view, hero)
        chosen = [each for each in moves if each.name == answer["move"] and each.targets not in _UNAIMED]
        return _aim_fields(moves, [each.targets[0] for move in chosen for each in plans(view, hero, move)])

    def sample(self, state: State, rng: Random) -> Values:
        """Moves and aims are tried by lot until one will do, as the form must weigh them all."""
        hero = state.figure(self.who)
        moves = hero.moves[:]
        while True:
            move = moves.pop(any_of(range(len(moves)), rng))
            if (steps := steps_to_spare(state, hero, move)) is None:
                continue
            among = aims(state, hero, move)
            while among:
                aim = among.pop(any_of(range(len(among)), rng))
                if _can_aim(state, hero, move, aim, steps):
                    at = {} if move.targets in _UNAIMED else {"foe" if move.is_hostile else "ally": aim}
                    return {"move": move.name, **at}

    def _plan(self, state: State, name: str, aim: Figure | None) -> Plan:
        hero = state.figure(self.who)
        move = hero.move_called(name)
        aim = state.figure(aim.id) if aim else hero
        if not move.is_hostile and aim not in aims(state, hero, move):
            raise Refused(f"{move.name} is no use to {aim.label}, who is downed.", rule="ASH-G22")
        steps = steps_to_spare(state, hero, move)
        if steps is not None and (found := plan(state, hero, move, aim, steps)):
            return found
        if move.heal and aim.health == aim.most_health:
            raise Refused(f"{aim.label} is not hurt.", rule="ASH-H02")
        far = f"{aim.label} is {hero.square.feet_to(aim.square)} feet off and {name} reaches {move.reach}"
        raise Refused(f"{far}. {hero.label} cannot get close enough this turn.", rule="ASH-G16")

    def preview(
        self, view: State, move: str, foe: Figure | None = None, ally: Figure | None = None
    ) -> Preview:
        hero, chosen = view.figure(self.who), self._plan(view, move, foe or ally)
        walks = f"Walks {hero.square.feet_to(chosen.square)} feet first. " * bool(chosen.strides)
        left = chosen.move.uses - hero.used.count(move)
        uses = f" {count(left, 'use')} left in this fight." * bool(chosen.move.uses)
        says = f"{walks}{odds.forecast(view, hero, chosen.move, chosen.targets)}{uses}"
        return Preview(says, f"{move} ({count(chosen.actions, 'action')})")

    def resolve(
        self, play: Play[State], move: str, foe: Figure | None = None, ally: Figure | None = None
    ) -> None:
        hero, chosen = play.state.figure(self.who), self._plan(play.state, move, foe or ally)
        _spend(play.state, chosen.actions)
        if chosen.move.uses:
            hero.used.append(move)
        walk(play, hero, chosen.square)
        make_move(play, hero, chosen.move, chosen.targets, rule="ASH-039")


class Walk(Act[State]):
    samples_all = True

    def form(self, state: State) -> Form:
        hero = state.figure(self.who)
        squares = stage.in_a_stride(state, hero)
        if stage.is_free(state, hero, hero.square):
            squares.remove(hero.square)

        def usual() -> Square:
            goal = stage.toward(state, hero, stage.nearest(hero.square, state.enemies(hero))[0].square)
            return goal if goal in squares else min(squares, key=hero.square.steps_to)

        fields = [
            Pick("to", "To", squares, say=lambda square: stage.bearing(hero.square, square), usual=usual)
        ]
        return Form(f"{_heading(state, hero)}: touch a square", fields, rule="ASH-G16", button="Walk")

    def sample(self, state: State, rng: Random) -> Values:
        hero, steps = state.figure(self.who), range(-stage.STRIDE, stage.STRIDE + 1)
        while True:
            to = Square(hero.square.x + any_of(steps, rng), hero.square.y + any_of(steps, rng))
            if to != hero.square and stage.is_free(state, hero, to):
                return {"to": to}

    def preview(self, view: State, to: Square) -> Preview:
        hero = view.figure(self.who)
        foes = stage.in_reach(to, view.enemies(hero), 2 * FIGURES.stage_feet)[:3]
        away = listed(f"{to.feet_to(foe.square)} feet from {foe.label}" for foe in foes)
        return Preview(f"That is {away}.", f"Walk {hero.square.feet_to(to)} feet (1 action)")

    def resolve(self, play: Play[State], to: Square) -> None:
        _spend(play.state, 1)
        play.state.combat.deed = None
        walk(play, play.state.figure(self.who), to)


class EndTurn(Act[State]):
    whim = 0.3

    def form(self, state: State) -> Form:
        advice = "Actions that are not used are lost."
        return Form(_heading(state, state.figure(self.who)), rule="ASH-G15", button="End turn", help=advice)

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        play.say_pass(f"{figure.label} ends the turn.", rule="ASH-G15", to=figure.audience)
        _spend(play.state, play.state.combat.actions)


class Flee(Act[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        advice = "It takes the whole turn. If the fight is taken up again, the foes will have healed."
        advice += " Anyone who is left downed in a lost fight dies." * figure.is_hero
        return Form(f"{figure.label} flees", rule="ASH-017", button="Flee", help=advice, grave=True)

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        figure.status, figure.spells = Status.FLED, []
        tell(play, figure, "flees.", rule="ASH-017")
