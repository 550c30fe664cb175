"""What powers add to each moment of play."""

from longtable.engine import Play, Prompt, SeatId
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.magic import (
    binding,
    casting,
    control,
    luck,
    memorization,
    places,
    power_attacks,
    traditions,
    weaknesses,
    weather,
)
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE


def to_a_figure(state: State, figure: Figure) -> list[type[Act]]:
    """In its turn, or in free play."""
    kinds: dict[type[Act], object] = {casting.Cast: casting.can_cast(state, figure)}
    if state.spells:
        kinds |= {
            control.Challenge: control.barriers(state, figure),
            control.Touch: control.images(state, figure),
            places.StepThrough: places.far_ends(state, figure),
            control.LetGo: control.own_spells(state, figure),
            binding.Bind: not state.is_fighting and binding.bindable(state, figure),
            binding.Release: binding.bound_by(state, figure),
        }
    if figure.powers and not state.is_fighting:
        kinds |= {
            memorization.Memorize: memorization.may_memorize(state, figure),
            traditions.Adopt: figure.is_hero,
        }
    return [kind for kind, is_open in kinds.items() if is_open]


def to_the_story_teller(state: State) -> list[Prompt[State]]:
    """Between actions, since these may start a roll."""
    kinds: dict[type[Prompt[State]], object] = {
        control.Strain: state.spells and control.chafing(state),
        weaknesses.Expose: weaknesses.exposed(state),
    }
    return [kind(REFEREE) for kind, is_open in kinds.items() if is_open]


def owed(state: State) -> list[Prompt[State]]:
    """What heroes must settle before play goes on."""
    prompts: list[Prompt[State]] = []
    for hero in [
        each for each in state.party if each.powers and not (each.making and not each.making.on_the_fly)
    ]:
        if weaknesses.must_choose(state, hero):
            prompts.append(weaknesses.ChooseLimitation(hero.runner, hero.id))
        elif traditions.owes(hero):
            prompts.append(traditions.Corrupt(hero.runner, hero.id))
    return prompts


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    offered: list[Prompt[State]] = [
        luck.DrawOnDestiny(seat, each.id)
        for each in state.run_by(seat)
        if state.spells and luck.partners(state, each)
    ]
    if seat == REFEREE and any(each.powers or each.limitations for each in state.present):
        offered += [weaknesses.Limit(seat), weather.SetWeather(seat)]
    return offered + [luck.BreakOath(seat)] * bool(seat == REFEREE and luck.oaths(state))


def exchange_begins(play: Play[State]) -> None:
    state = play.state
    for figure in state.present:
        is_slow = "Slower than Normal" in figure.limitations and not state.fight.exchange % 2
        figure.posture.has_acted |= is_slow or figure.is_made("gone") or figure.is_made("absent")
    for spell in [each for each in state.spells if each.working.does == "age" and each.exchanges]:
        power_attacks.grow_older(play, spell)
    play.then(*power_attacks.going_on(state))
