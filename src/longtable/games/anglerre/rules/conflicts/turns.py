"""A figure's turn, and what others may do just before it."""

from collections.abc import Sequence

from longtable.engine import Ask, Form, Play, Prompt, SeatId, Window
from longtable.games.anglerre.rules.basics import fate, stunts
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding, put_to, those_open
from longtable.games.anglerre.rules.conflicts import (
    allies,
    areas,
    attacks,
    blocks,
    extras,
    grappling,
    manoeuvres,
    moving,
    ruin,
    targeting,
)
from longtable.games.anglerre.rules.creatures import abilities, giants, multiple_attacks
from longtable.games.anglerre.rules.items import handling
from longtable.games.anglerre.rules.magic import casting, durations, offers, outcomes
from longtable.games.anglerre.rules.sagas import turns as sagas
from longtable.games.anglerre.rules.skills import tasks
from longtable.games.anglerre.state import Deed, Figure, State
from longtable.kit import choose
from longtable.kit.referee import REFEREE, tell


def next_up(state: State, *, but: Figure | None = None) -> Figure | None:
    """The first who has yet to act. Those who are holding their action come last."""
    found = None
    for who in state.fight.order:
        figure = state.find(who)
        if figure is None or figure.posture.has_acted or figure is but:
            continue
        if figure.is_present and not allies.stands_by(state, figure):
            if not figure.posture.is_holding:
                return figure
            found = found or figure
    return found


def comes_up(play: Play[State], figure: Figure) -> None:
    """Its turn begins, unless someone could act before it."""
    if _before_a_turn(play.state, figure):
        play.then(Between(who=figure.id))
    else:
        take_turn(play, figure)


def take_turn(play: Play[State], figure: Figure) -> None:
    state, fight = play.state, play.state.fight
    casts_and_acts = stunts.knack(figure, "casts and acts")
    fight.up, figure.posture.is_holding = figure.id, False
    if fight.blocks:
        fight.blocks = [block for block in fight.blocks if block.by != fight.up]
    if state.spells:
        durations.turn_begins(play, figure)
    if fight.looming:
        ruin.unleash(play, figure)
    if areas.held_by(figure):
        play.then(areas.Struggle(figure.id))
    play.then(Turn(figure.id))
    if casts_and_acts:
        play.then(outcomes.Unhung())


def _is_over(state: State, figure: Figure) -> bool:
    posture = figure.posture
    return bool(posture.has_acted or posture.is_holding or figure.attached_to or not state.is_fighting)


def _is_dwarfed(figure: Figure, looming: list[Figure]) -> bool:
    return any(not targeting.is_in_scale(figure, each) for each in looming)


def _may_hold(state: State, figure: Figure) -> bool:
    """There must be someone to wait for."""
    other = next_up(state, but=figure)
    return other is not None and not other.posture.is_holding


class Turn(WhileStanding):
    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        if _is_over(state, figure) or not ((foes := targeting.seen(state, figure)) or state.enemies(figure)):
            return ()
        can_attack = targeting.has_a_target(state, figure, foes)
        looming = giants.looming_over(state, figure)
        kinds: dict[type[Act], object] = {
            attacks.Attack: can_attack,
            casting.Cast: figure.powers and casting.can_cast(state, figure),
            giants.UseTerrain: looming and _is_dwarfed(figure, looming),
            moving.Sprint: not can_attack and moving.can_sprint(state, figure),
            manoeuvres.Manoeuvre: True,
            FullDefence: True,
        }
        return put_to(figure, those_open(kinds))

    def in_order(self, state: State, prompts: Sequence[Prompt[State]]) -> Sequence[Prompt[State]]:
        if casting.is_best_weapon(state, state.figure(self.who)):
            return sorted(prompts, key=lambda prompt: type(prompt) is not casting.Cast)
        return prompts

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        if _is_over(state, figure):
            return ()
        offered = put_to(figure, _other_actions(state, figure)) if seat == figure.runner else []
        offered += _during_a_turn(state, figure, seat)
        offered += sagas.in_a_turn(state, figure)
        if seat == REFEREE:
            offered += offers.to_the_story_teller(state)
        return offered

    def run(self, play: Play[State]) -> None:
        if play.state.figure(self.who).posture.struck:
            play.then(multiple_attacks.MoreAttacks(self.who))


def _other_actions(state: State, figure: Figure) -> list[type[Act]]:
    """Besides those that a turn opens on."""
    foes, looming = targeting.seen(state, figure), giants.looming_over(state, figure)
    kinds: dict[type[Act], object] = {
        moving.Sprint: moving.can_sprint(state, figure) and targeting.has_a_target(state, figure, foes),
        blocks.SetBlock: True,
        Hold: _may_hold(state, figure),
        tasks.Attempt: figure.tier != "minions",
        moving.Ready: moving.handy(figure),
        giants.UseTerrain: looming and not _is_dwarfed(figure, looming),
        ruin.Loom: ruin.may_loom(state, figure),
    }
    offered = those_open(kinds)
    offered += manoeuvres.in_a_turn(state, figure, foes)
    offered += grappling.in_a_turn(state, figure, foes)
    offered += allies.in_a_turn(state, figure)
    if "procedure" in figure.stunts.sorts:
        offered += extras.in_a_turn(state, figure)
        offered += giants.in_a_turn(state, figure)
        offered += abilities.actions_open(state, figure)
    offered += handling.in_a_turn(state, figure)
    offered += offers.in_a_turn(state, figure)
    return offered


class FullDefence(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        advice = "You do nothing else, and have +2 on every defence for the rest of this exchange."
        return Form(
            state.figure(self.who).does("only defends"), rule="LOA-102", button="Full defence", help=advice
        )

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        figure.posture.full_defence = figure.posture.has_acted = True
        figure.posture.is_holding, figure.combo = False, None
        tell(play, figure, "goes on full defence.", rule="LOA-102")


class EarlyDefence(FullDefence):
    whim = 0.02

    def form(self, state: State) -> Form:
        label = f"{state.figure(self.who).label}: full defence now"
        return Form(
            label,
            rule="LOA-102",
            button=label,
            help="It takes this exchange's action.",
            rare=True,
            grave=True,
        )


class Hold(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        return Form("Wait, and act later in this exchange", rule="LOA-103", button="Hold")

    def resolve(self, play: Play[State]) -> None:
        play.state.figure(self.who).posture.is_holding = True
        tell(play, play.state.figure(self.who), "holds their action.", rule="LOA-103")


def _is_waiting(state: State, figure: Figure, up: Figure) -> bool:
    """Whether it has an action left to take out of turn."""
    has_one = not figure.posture.has_acted and figure is not up and figure.is_about
    return has_one and not allies.stands_by(state, figure)


def _before_a_turn(state: State, up: Figure) -> list[Prompt[State]]:
    offered: list[Prompt[State]] = []
    for figure in state.figures:
        is_holding = figure.posture.is_holding
        if not (is_holding or "goes next" in figure.stunts.sorts) or not _is_waiting(state, figure, up):
            continue
        if not is_holding:
            if stunts.ready(state, figure, "goes next"):
                offered.append(GoNext(figure.runner, figure.id))
        elif not (up.posture.is_holding or up.posture.intent):
            offered.append(StepIn(figure.runner, figure.id))
            if figure.is_hero != up.is_hero and stunts.knack(figure, "interferes"):
                offered.append(Interfere(figure.runner, figure.id))
    return offered


def _during_a_turn(state: State, up: Figure, seat: SeatId) -> list[Prompt[State]]:
    """What a seat may do with any of its figures before the one that is up says what it does."""
    offered: list[Prompt[State]] = []
    for figure in state.figures:
        if not (figure.stunts or figure.tier == "named") or figure.runner != seat:
            continue
        if not figure.stunts.sorts.isdisjoint(extras.FREE_SORTS) and figure.is_present:
            offered += extras.free_actions(state, figure, is_up=figure is up)
        if figure.tier == "named" and _is_waiting(state, figure, up):
            offered.append(EarlyDefence(seat, figure.id))
    return offered


class Between(Window[State], kw_only=True):
    """The moment before a turn."""

    who: str

    rule = "LOA-103"
    topic = "between"
    go_on = "Wait"

    def lapses(self, state: State) -> bool:
        return not (state.is_fighting and state.here(self.who))

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return all(
            state.figure(each.who).is_delegated
            for each in self.responses(state)
            if isinstance(each, Act) and each.seat == seat
        )

    def question(self, state: State, seat: SeatId) -> str:
        return state.figure(self.who).does("is about to act")

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return _before_a_turn(state, state.figure(self.who))

    def matters(self, state: State, seat: SeatId) -> bool:
        is_a_foes = any(figure.is_hero != state.figure(self.who).is_hero for figure in state.run_by(seat))
        return is_a_foes or any(figure.posture.is_holding for figure in state.run_by(seat))

    def run(self, play: Play[State]) -> None:
        take_turn(play, play.state.figure(self.who))


class StepIn(Act):
    def form(self, state: State) -> Form:
        return Form(state.figure(self.who).does("takes the held action"), rule="LOA-103", button="Act now")

    def resolve(self, play: Play[State]) -> None:
        play.cancel(Between)
        tell(play, play.state.figure(self.who), "steps in.", rule="LOA-103")
        take_turn(play, play.state.figure(self.who))


class GoNext(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        return Form(
            state.figure(self.who).does("acts first, for a Fate point"), rule="LOA-095", button="Act first"
        )

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        trait = stunts.knack(figure, "goes next")
        assert trait is not None
        stunts.pay_for(play, figure, trait)
        tell(play, figure, f"acts first: {trait.name}.", rule="LOA-095")
        play.cancel(Between)
        take_turn(play, figure)


class Interfere(Act):
    def form(self, state: State) -> Form:
        choices = {"commit": "Block, whatever they say"} | (
            {"ask": "Decide once you hear (1 Fate point)"} if state.figure(self.who).fate else {}
        )
        return Form(
            "Make them say what they will do",
            [choose("way", "You will", choices)],
            rule="LOA-103",
            button="Run interference",
        )

    def resolve(self, play: Play[State], way: str) -> None:
        figure, up = play.state.figure(self.who), play.state.figure(play.pending(Between).who)
        fate.pay(play, figure, way == "ask", "Run Interference")
        tell(play, figure, f"runs interference on {up.label}.", rule="LOA-103")
        play.then(Intend(up.runner, up.id), Intervene(self.who, up.id, way == "commit"))


class Intend(Ask[State]):
    who: str

    def lapses(self, state: State) -> bool:
        return state.here(self.who) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.who).is_delegated

    def form(self, state: State) -> Form:
        advice = "Be truthful. If you are blocked and do something else, that is at -1."
        return Form(
            f"Say what {state.figure(self.who).label} is about to do",
            [choose("deed", "To", blocks.DEEDS)],
            rule="LOA-103",
            help=advice,
        )

    def resolve(self, play: Play[State], deed: Deed) -> None:
        play.state.figure(self.who).posture.intent = deed
        tell(play, play.state.figure(self.who), f"means to {blocks.DEEDS[deed].lower()}.", rule="LOA-103")


class Intervene(WhileStanding):
    foe: str
    is_committed: bool

    def lapses(self, state: State) -> bool:
        return not (state.here(self.who) and state.here(self.foe) and state.is_fighting)

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        runner = state.figure(self.who).runner
        return [
            blocks.BlockThat(runner, self.who, self.foe),
            *[LetThemBe(runner, self.who)] * (not self.is_committed),
        ]


class LetThemBe(Act):
    def form(self, state: State) -> Form:
        return Form("Let them go ahead", rule="LOA-103", button="Let them be")

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        play.say_pass(figure.does("lets them go ahead."), rule="LOA-103", to=figure.audience)
