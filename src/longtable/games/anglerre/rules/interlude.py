"""Between conflicts: characters are made and grow, skills are tried, and the Story Teller leads."""

from collections.abc import Sequence

from longtable.engine import Entries, Play, Prompt, SeatBySeat, SeatId
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.shapes import Hero
from longtable.games.anglerre.rules import scales
from longtable.games.anglerre.rules.basics import cast, clocks, declaring
from longtable.games.anglerre.rules.basics.acts import Act, put_to, those_open
from longtable.games.anglerre.rules.characters import (
    advancement,
    creation,
    custom,
    milestones,
    phases,
    retinue,
)
from longtable.games.anglerre.rules.conflicts import allies, chases, conflict, moving
from longtable.games.anglerre.rules.creatures import abilities
from longtable.games.anglerre.rules.damage import perils
from longtable.games.anglerre.rules.items import handling, mishaps
from longtable.games.anglerre.rules.magic import offers
from longtable.games.anglerre.rules.skills import crafts, shopping, tasks
from longtable.games.anglerre.rules.telling import staging
from longtable.games.anglerre.state import Figure, State
from longtable.kit import referee
from longtable.kit.referee import REFEREE


class Interlude(SeatBySeat[State]):
    """Free play. It stays beneath every conflict, and comes up again afterwards."""

    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        """The Story Teller is not waited for until everyone who is here has a hero."""
        if mishaps.is_due(state) or scales.due(state):
            return ()
        party = state.party
        making = [
            creation.steps_of(state, hero)[0](hero.runner, hero.id)
            for hero in party
            if phases.is_being_made(hero)
        ]
        without = [
            seat
            for seat in state.players
            if seat not in state.empty and all(hero.seat != seat or hero.is_dead for hero in party)
        ]
        has_room = (
            without
            and len(party) < creation.MOST_HEROES
            and state.has_room()
            and not (party and state.record)
        )
        return (
            [
                *making,
                *offers.owed(state),
                *(kind(seat) for seat in without if has_room for kind in (creation.NewHero, BringHero)),
            ]
            or scales.leads(state)
            or _leads(state)[:1]
        )

    def first_turn(self, state: State) -> tuple[Sequence[Prompt[State]], Sequence[Prompt[State]]]:
        asked = self.prompts(state)
        return asked, self._besides(state, asked[0].seat, asked) if asked else ()

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        return self._besides(state, seat, asked) if (asked := self.prompts(state)) else ()

    def _besides(self, state: State, seat: SeatId, asked: Sequence[Prompt[State]]) -> list[Prompt[State]]:
        offered = _leads(state) + offers.to_the_story_teller(state) if seat == REFEREE else []
        offered += scales.in_free_play(state, seat)
        for figure in state.run_by(seat):
            if figure.is_present and (figure.tier in ("named", "extra") or figure.is_independent):
                offered += put_to(figure, _free_play(state, figure))
        offered += [declaring.DefyDeath(seat)] * bool(declaring.may_defy_death(state, seat))
        offered += [creation.NewHero(seat), custom.Propose(seat), *[BringHero(seat)] * (seat != REFEREE)]
        return [prompt for prompt in offered if prompt not in asked]

    def run(self, play: Play[State]) -> None:
        play.then(scales.due(play.state) or mishaps.Mishap(), Interlude())


def _leads(state: State) -> list[Prompt[State]]:
    """What the Story Teller may do, with what usually comes next first."""
    party, foes = state.party, state.people(of_heroes=False)
    can_fight = foes and any(hero.is_present for hero in party)
    kinds: list[tuple[type[Prompt[State]], object]] = [
        (clocks.EndScene, state.scene.is_played),
        (conflict.Begin, can_fight),
        (staging.SetScene, True),
        (staging.BlankScene, True),
        (clocks.EndScene, True),
        (clocks.PassTime, True),
        (clocks.EndSession, party),
        (milestones.ReachPlot, milestones.open_plots(state)),
        (milestones.Milestone, party),
        (perils.Peril, foes or state.people(of_heroes=True)),
        (chases.StartChase, chases.drivers(state, heroes=True) and chases.drivers(state, heroes=False)),
        (clocks.Refresh, party),
        (Close, True),
    ]
    return [kind(REFEREE) for kind in dict.fromkeys(kind for kind, is_open in kinds if is_open)]


def _free_play(state: State, figure: Figure) -> list[type[Act]]:
    if phases.is_being_made(figure):
        return creation.steps_of(state, figure)
    is_a_hero, sorts = figure.is_of_the_party, figure.stunts.sorts
    kinds: dict[type[Act], object] = {
        tasks.Attempt: True,
        shopping.Buy: is_a_hero,
        shopping.PayFor: is_a_hero,
        shopping.ClaimWorkspace: is_a_hero and shopping.workspaces_due(figure) > 0,
        crafts.KeepPatched: "patches" in sorts and crafts.patches(state, figure),
        moving.Ready: is_a_hero,
        creation.Finish: figure.making,
        retinue.Endow: state.guardians and retinue.guardians_of(state, figure),
        retinue.DesignAlly: retinue.stunts_with_room(state, figure),
    }
    grows = advancement.open_to(figure) if is_a_hero and not figure.making else []
    return [
        *those_open(kinds),
        *offers.in_free_play(state, figure),
        *handling.in_free_play(state, figure),
        *abilities.in_free_play(state, figure),
        *grows,
        *allies.at_hand(state, figure),
    ]


class Curtain(referee.Curtain):
    free_play = Interlude

    def describe(self, play: Play[State]) -> None:
        cast.describe(play)


class BringHero(referee.BringHero):
    content = CONTENT

    def enlist(self, state: State, sheet: Hero, entries: Entries, seat: SeatId) -> Figure:
        return cast.add_hero(state, sheet, entries, seat)


class Close(referee.Close):
    fight = "conflict"
