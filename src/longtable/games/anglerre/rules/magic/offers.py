"""What powers add to each moment of play."""

from longtable.engine import Play, Prompt, SeatId
from longtable.games.anglerre.rules.basics.acts import Act, those_open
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


def in_a_turn(state: State, figure: Figure) -> list[type[Act]]:
    """One who has powers is asked outright whether to cast, so that is not among these."""
    may_cast = not figure.powers and casting.can_cast(state, figure)
    return [*[casting.Cast] * may_cast, *_about_spells(state, figure)]


def in_free_play(state: State, figure: Figure) -> list[type[Act]]:
    prepares: dict[type[Act], object] = {
        memorization.Memorize: figure.powers and memorization.may_memorize(state, figure),
        traditions.Adopt: figure.powers and figure.is_hero,
    }
    may_cast = casting.can_cast(state, figure)
    return [*[casting.Cast] * may_cast, *_about_spells(state, figure), *those_open(prepares)]


def _about_spells(state: State, figure: Figure) -> list[type[Act]]:
    if not state.spells:
        return []
    kinds: dict[type[Act], object] = {
        control.Challenge: control.barriers(state, figure),
        control.Touch: control.images(state, figure),
        places.StepThrough: places.far_ends(state, figure),
        control.LetGo: control.own_spells(state, figure),
        binding.Bind: not state.is_fighting and binding.bindable(state, figure),
        binding.Release: binding.bound_by(state, figure),
    }
    return those_open(kinds)


def to_the_story_teller(state: State) -> list[Prompt[State]]:
    """Between actions, since these may start a roll."""
    offered: list[Prompt[State]] = []
    if state.spells and control.chafing(state):
        offered.append(control.Strain(REFEREE))
    if weaknesses.exposed(state):
        offered.append(weaknesses.Expose(REFEREE))
    return offered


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
    for figure in state.figures:
        if (figure.limitations or figure.charms) and figure.is_present:
            is_slow = "Slower than Normal" in figure.limitations and not state.fight.exchange % 2
            figure.posture.has_acted |= is_slow or figure.is_made("gone") or figure.is_made("absent")
    if state.spells:
        for spell in [each for each in state.spells if each.working.does == "age" and each.exchanges]:
            power_attacks.grow_older(play, spell)
        play.then(*power_attacks.going_on(state))
