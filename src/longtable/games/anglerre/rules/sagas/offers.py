"""What whole campaigns add to each moment of play."""

from msgspec import structs

from longtable.engine import Prompt, SeatId, Step
from longtable.games.anglerre.rules.basics import stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.sagas import (
    campaign_creation,
    environments,
    epic_occupations,
    epic_stunts,
    locations,
    otherworld,
    plot_tracks,
    spin_stunts,
    tale,
    top_tips,
    treasure,
    using_treasure,
    worlds,
)
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE


def due(state: State) -> Step[State] | None:
    """What must happen before free play goes on."""
    saga = state.saga
    if saga.rays:
        return environments.Radiate()
    if saga.tracks and (track := plot_tracks.owing(state)):
        return plot_tracks.CrossOff(REFEREE if track.keeper in state.empty else track.keeper, track.id)
    if saga.boons and using_treasure.lapsed(state):
        return using_treasure.BoonsLapse()
    if treasure.must_carouse(state):
        return treasure.Carouse()
    if saga.careers and epic_occupations.veteran(state):
        return epic_occupations.NextAdvancement()
    return tale.due(state)


def leads(state: State) -> list[Prompt[State]]:
    """What free play waits for, in place of the Story Teller's usual next move."""
    return tale.leads(state)


def in_free_play(state: State, seat: SeatId) -> list[Prompt[State]]:
    offered = _to_the_story_teller(state) if seat == REFEREE else []
    for hero in state.party:
        if hero.runner == seat and not hero.making:
            offered += [kind(seat, hero.id) for kind in _to_a_hero(state, hero)]
    for each in using_treasure.holdings(state):
        if each.runner == seat and each.treasures:
            offered.append(using_treasure.SpendTreasure(seat, each.id))
    return offered


def _to_the_story_teller(state: State) -> list[Prompt[State]]:
    saga, party, has_room = state.saga, state.party, len(state.saga.tracks) < plot_tracks.MOST_TRACKS
    tools: dict[type[Prompt[State]], object] = {
        campaign_creation.DrawMap: len(saga.maps) < campaign_creation.MOST_MAPS,
        campaign_creation.GoThere: saga.maps,
        campaign_creation.TearUpMap: saga.maps,
        plot_tracks.PlanCampaign: has_room,
        plot_tracks.PlanShared: has_room and party,
        plot_tracks.DropPlot: saga.tracks,
        treasure.AwardTreasure: party,
        using_treasure.PoolTreasure: using_treasure.holdings(state) and using_treasure.shared(state),
        treasure.SetWealth: True,
        worlds.MakeWorld: True,
        worlds.CrossWorlds: len(saga.worlds) > 1,
        environments.Surround: environments.people(state),
        locations.SetLocation: True,
        otherworld.Strand: any(
            hero.is_present and (hero.destiny.callings or hero.id in saga.sojourns) for hero in party
        ),
        top_tips.Outline: True,
    }
    return [kind(REFEREE) for kind, is_open in tools.items() if is_open]


def _to_a_hero(state: State, hero: Figure) -> list[type[Act]]:
    kinds: dict[type[Act], object] = {
        otherworld.FightBack: otherworld.may_fight_back(state, hero),
        otherworld.CheatDeath: otherworld.may_cheat_death(hero),
    }
    if hero.is_present:
        kinds |= {
            locations.FaceChallenge: locations.ahead(state),
            using_treasure.SpendTreasure: hero.treasures,
            treasure.SellValuable: hero.id in state.saga.purses and state.saga.purse(hero.id).valuables,
            using_treasure.CallInFavour: hero.id in state.saga.purses and state.saga.purse(hero.id).services,
            plot_tracks.Rethink: plot_tracks.may_rethink(state, hero),
            otherworld.Raid: hero.id not in state.saga.sojourns and stunts.knack(hero, "raids"),
            epic_occupations.TakeUp: epic_occupations.may_take_up(hero),
        }
        kinds |= dict.fromkeys(epic_stunts.open_to(state, hero), True)
    return [kind for kind, is_open in kinds.items() if is_open]


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    offered: list[Prompt[State]] = []
    for who in () if state.is_rolling else state.saga.glories:
        if (figure := state.here(who)) and figure.runner == seat:
            offered += [kind(seat, who) for kind in spin_stunts.open_to(state, figure)]
    if seat == REFEREE and state.saga.tracks and plot_tracks.causes(state):
        offered.append(plot_tracks.DealPlotStress(seat))
    if seat == REFEREE and top_tips.extras(state):
        offered.append(top_tips.FleshOut(seat))
    return offered


def as_seen(state: State, seat: SeatId | None) -> State:
    """A copy without what a player may not know of them. It must not change the state."""
    saga = state.saga
    if not (saga.tracks or saga.outline):
        return state
    tracks = [structs.replace(each, triggers=[]) for each in saga.tracks if each.of != "campaign"]
    return structs.replace(state, saga=structs.replace(saga, tracks=tracks, outline={}))


def faults(state: State) -> list[str]:
    saga = state.saga
    return [
        *(f"{each.name} has more stress than boxes." for each in saga.tracks if each.marked > each.boxes),
        *("A purse has fewer than no coins." for each in saga.purses.values() if each.coins < 0),
        *("More spin has been spent than there was." for each in saga.glories.values() if each.points < 0),
    ]
