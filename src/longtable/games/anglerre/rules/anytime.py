"""What may be done at any time."""

from collections.abc import Sequence

from longtable.engine import Play, Prompt, SeatId
from longtable.games.anglerre.rules import scales
from longtable.games.anglerre.rules.basics import compels, declaring, zones
from longtable.games.anglerre.rules.basics.acts import those_open
from longtable.games.anglerre.rules.characters import creation
from longtable.games.anglerre.rules.damage import perils
from longtable.games.anglerre.rules.interlude import BringHero
from longtable.games.anglerre.rules.items import awards, snares, traps
from longtable.games.anglerre.rules.magic import offers
from longtable.games.anglerre.rules.telling import drawing, staging
from longtable.games.anglerre.rules.telling.amending import Amend
from longtable.games.anglerre.state import State, Victor
from longtable.kit import referee
from longtable.kit.referee import REFEREE


class Speak(referee.Speak):
    rule = "LT-15"
    suggestions = ("Stand aside.", "We can talk about this.", "Now!")


def anytime(state: State, seat: SeatId) -> Sequence[Prompt[State]]:
    is_referee, own = seat == REFEREE, declaring.own(state, seat)
    may_compel = compels.can_compel(state, seat)
    tools: dict[type[Prompt[State]], object] = {
        compels.Compel: is_referee and may_compel,
        declaring.CallOnStunt: declaring.stunt_uses(state, seat),
        declaring.PassTag: declaring.free_tags(state, seat),
        declaring.Declare: own and not is_referee,
        compels.AskCompel: own and may_compel and not is_referee,
        Speak: True,
        declaring.ShareSecret: declaring.secrets(state, seat),
        referee.HandOver: any(seat in (REFEREE, each.seat) for each in state.figures),
    }
    offered = [kind(seat) for kind in those_open(tools | _referees(state) if is_referee else tools)]
    unfinished = [each for each in own if each.making and each.making.on_the_fly]
    return [
        *(kind(seat, each.id) for each in unfinished for kind in creation.on_the_fly(each)),
        *offered,
        *offers.anytime(state, seat),
        *scales.anytime(state, seat),
    ]


def _referees(state: State) -> dict[type[Prompt[State]], object]:
    has_people = any(each.is_a_person for each in state.present)
    has_gear = any(each.gear for each in state.figures)
    return {
        Amend: True,
        staging.PlaceAspect: True,
        staging.ChangeAspect: any(holder.aspects for holder in state.holders),
        staging.AddFoes: True,
        staging.Reveal: staging.Reveal.unseen(state),
        awards.AwardItem: has_people,
        awards.Enchant: has_gear,
        awards.RuleOnItem: has_gear or awards.lost(state),
        traps.PlaceTrap: True,
        traps.MeetTrap: has_people and snares.armed(state),
        drawing.DrawZone: True,
        drawing.DrawBorder: any(zones.beside(state, zone) for zone in state.zones),
        drawing.Place: state.figures,
        staging.Unfamiliar: state.party,
        referee.ShowPicture: True,
        BringHero: True,
        Remove: state.figures,
        referee.PutAway: state.pictures,
        perils.Peril: state.is_fighting and has_people,
        EndConflict: state.is_fighting,
    }


class Remove(referee.Remove):
    def mend(self, play: Play[State]) -> None:
        state = play.state
        for figure in state.figures:
            figure.attached_to = figure.attached_to if state.find(figure.attached_to) else ""
            figure.gaze = figure.gaze if state.find(figure.gaze) else ""
        if state.roll and any(side.who and not state.find(side.who) for side in state.roll.sides):
            state.roll = None


class EndConflict(referee.EndFight):
    fight = "conflict"
    rule = "LOA-093"

    def decide(self, state: State, victor: Victor) -> None:
        state.fight.victor = victor
