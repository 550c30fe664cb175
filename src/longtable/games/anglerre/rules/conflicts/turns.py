"""A figure's turn, and what others may do just before it."""

from collections.abc import Sequence

from longtable.engine import Ask, Form, Play, Prompt, SeatId, Window
from longtable.games.anglerre.rules.basics import fate, stunts
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding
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
from longtable.kit.referee import tell


def yet_to_act(state: State) -> list[Figure]:
    waiting = {
        each.id: each
        for each in state.present
        if not (each.posture.has_acted or allies.stands_by(state, each))
    }
    return [waiting[each] for each in state.fight.order if each in waiting]


def take_turn(play: Play[State], figure: Figure) -> None:
    play.then(TurnBegins(figure.id), areas.Struggle(figure.id), Turn(figure.id))
    play.then(
        multiple_attacks.MoreAttacks(figure.id),
        *[outcomes.Unhung()] * bool(stunts.knack(figure, "casts and acts")),
    )


def _is_dwarfed(state: State, figure: Figure) -> bool:
    return any(not targeting.is_in_scale(figure, each) for each in giants.looming_over(state, figure))


class TurnBegins(WhileStanding):
    def run(self, play: Play[State]) -> None:
        fight, figure = play.state.fight, play.state.figure(self.who)
        fight.up, figure.posture.is_holding = self.who, False
        fight.blocks = [block for block in fight.blocks if block.by != self.who]
        durations.turn_begins(play, figure)
        ruin.unleash(play, figure)


class Turn(WhileStanding):
    lasts = True

    def lapses(self, state: State) -> bool:
        figure = state.here(self.who)
        if figure is None or figure.posture.has_acted or figure.posture.is_holding or figure.attached_to:
            return True
        return not (state.is_fighting and state.enemies(figure))

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        can_attack = targeting.has_a_target(state, figure)
        kinds: dict[type[Act], object] = {
            attacks.Attack: can_attack,
            casting.Cast: figure.powers and casting.can_cast(state, figure),
            giants.UseTerrain: _is_dwarfed(state, figure),
            moving.Sprint: not can_attack and moving.can_sprint(state, figure),
            manoeuvres.Manoeuvre: True,
            FullDefence: True,
        }
        offered = [kind for kind, is_open in kinds.items() if is_open]
        if casting.is_best_weapon(state, figure):
            offered.sort(key=lambda kind: kind is not casting.Cast)
        return [kind(figure.runner, self.who) for kind in offered]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        kinds: dict[type[Act], object] = {
            moving.Sprint: moving.can_sprint(state, figure) and targeting.has_a_target(state, figure),
            blocks.SetBlock: True,
            Hold: any(not each.posture.is_holding for each in yet_to_act(state) if each is not figure),
            tasks.Attempt: figure.tier != "minions",
            moving.Ready: any(gear.item.kind != "goods" for gear in moving.handy(figure)),
            giants.UseTerrain: giants.looming_over(state, figure) and not _is_dwarfed(state, figure),
            ruin.Loom: ruin.may_loom(state, figure),
        }
        offered = [kind for kind, is_open in kinds.items() if is_open]
        offered += [
            *manoeuvres.in_a_turn(state, figure),
            *grappling.in_a_turn(state, figure),
            *allies.in_a_turn(state, figure),
            *extras.in_a_turn(state, figure),
            *giants.in_a_turn(state, figure),
            *abilities.actions_open(state, figure),
            *handling.in_a_turn(state, figure),
            *(
                kind
                for kind in offers.to_a_figure(state, figure)
                if kind is not casting.Cast or not figure.powers
            ),
        ]
        return [
            *(kind(figure.runner, self.who) for kind in offered),
            *out_of_turn(state, figure, has_begun=True),
            *sagas.in_a_turn(state, figure),
            *offers.to_the_story_teller(state),
        ]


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


def out_of_turn(state: State, up: Figure, *, has_begun: bool) -> list[Prompt[State]]:
    """What others may do before the figure that is up says what it does."""
    offered: list[Prompt[State]] = []
    for figure in state.present:
        if not (has_begun or figure.stunts or figure.posture.is_holding):
            continue
        if has_begun and (figure.stunts or figure.is_hero):
            offered += extras.free_actions(state, figure, is_up=figure is up)
        if (
            figure.posture.has_acted
            or figure is up
            or not figure.is_a_person
            or allies.stands_by(state, figure)
        ):
            continue
        if has_begun:
            if figure.tier == "named":
                offered.append(EarlyDefence(figure.runner, figure.id))
        elif not figure.posture.is_holding:
            if stunts.ready(state, figure, "goes next"):
                offered.append(GoNext(figure.runner, figure.id))
        elif not (up.posture.is_holding or up.posture.intent):
            offered.append(StepIn(figure.runner, figure.id))
            if figure.is_hero != up.is_hero and stunts.knack(figure, "interferes"):
                offered.append(Interfere(figure.runner, figure.id))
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
        return out_of_turn(state, state.figure(self.who), has_begun=False)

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
