"""After an attack's roll: the hit and heroic spin, or else the defender's spin."""

from collections.abc import Sequence
from copy import deepcopy

from longtable.engine import Ask, Field, Form, Number, Picks, Play, Refused, SeatId
from longtable.games.anglerre.content import GRADES
from longtable.games.anglerre.content.effects import Procedure
from longtable.games.anglerre.rules.basics import aspects, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.conflicts import actions, spin
from longtable.games.anglerre.rules.conflicts.overflow import Overflow, beside
from longtable.games.anglerre.rules.creatures import anatomy, random_effects, stings
from longtable.games.anglerre.rules.damage import defeat, harm, hits, perils, wounds
from longtable.games.anglerre.rules.rolling import pausing, rolls, wording
from longtable.games.anglerre.rules.rolling.bearing import applies, applies_for
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State, Strike
from longtable.kit import an
from longtable.kit.referee import named, tell

_SPENDERS: tuple[Procedure, ...] = ("cripples", "cleaves hordes", "carries spin")
"""The stunts that have a use for heroic spin."""
_LINGERS = {"burn": "Burning", "freeze": "Frozen", "stun": "Stunned"}


def follow_through(play: Play[State], roll: Roll) -> None:
    state, (actor, other) = play.state, roll.sides
    attacker, victim = state.find(actor.who), state.figure(other.who)
    victim.posture.was_attacked = True
    if victim.gaze and victim.gaze != actor.who:
        wounds.break_gaze(state, victim)
    if attacker and attacker.hidden is not None and not applies_for(attacker, roll, actor, "stays hidden"):
        actions.come_out(play, attacker)
    if attacker and applies_for(attacker, roll, actor, "locks eyes"):
        attacker.gaze, victim.gaze = victim.id, attacker.id
    cancelled = victim.carried_spin.pop(actor.who, 0)
    if (margin := roll.margin) < roll.needs:
        spin.held_off(play, roll)
        return
    heroic = max((max(margin, 0) - roll.needs) // actor.per_spin - cancelled, 0) + (
        attacker.lent_spin if attacker else 0
    )
    if (
        attacker
        and heroic
        and (attacker.lent_spin or stunts.has_any(attacker, _SPENDERS))
        and _uses(state, roll)
    ):
        play.then(HeroicSpin(attacker.runner, attacker.id, heroic))
    else:
        land(play, roll)


def land(play: Play[State], roll: Roll, *, spent: int = 0, forced: int = 0) -> None:
    state, (actor, other) = play.state, roll.sides
    victim = state.figure(other.who)
    hit = hits.hit_of(state, roll, spent=spent, forced=forced)
    if hit.track == "Physical" and anatomy.is_alien(state, victim):
        random_effects.react(play, roll, victim, hit)
    else:
        play.then(harm.Lands(victim.id, hit, None if spent or forced else roll.plan))
    assert roll.strike is not None
    if roll.strike.special in _LINGERS:
        linger(play, victim, roll.strike, actor.who)
    attacker = state.find(actor.who)
    if attacker is None:
        return
    if (gear := attacker.owns(actor.item)) and gear.poison and hit.stress:
        perils.afflict(play, victim, gear.poison)
        gear.poison = None
    if attacker.afflictions and attacker.kind_of(actor.using) == "Fists":
        perils.infect_by_touch(play, attacker, victim)
    has_cut = hit.stress and hit.track == "Physical" and "power" not in actor.facts
    if has_cut and "envenoms" in attacker.stunts.sorts and stings.doses(attacker):
        play.then(stings.MayPoison(who=attacker.id, victim=victim.id))
    _horrify(play, roll, attacker, victim)
    left_over = hit.stress - sheet.boxes_left(victim, hit.track)
    for guard in state.minions_of(victim)[:1]:
        left_over -= sheet.boxes_left(guard, hit.track)
    if left_over > 0 and (spare := min(roll.shifts - roll.needs - spent, left_over)) > 0:
        is_close = victim.tier != "minions" and "melee" in actor.facts
        play.then(
            Overflow(
                who=attacker.id,
                victim=victim.id,
                shifts=spare,
                wounds=len(victim.wounds),
                may_cleave=is_close,
            )
        )


def _horrify(play: Play[State], roll: Roll, attacker: Figure, victim: Figure) -> None:
    state, horror = play.state, applies_for(attacker, roll, roll.actor, "routs")
    if horror or (roll.strike and roll.strike.routs):
        play.then(stings.Routed(victim.id, roll.shifts, attacker.id))
    if horror:
        side = actions.fixed(roll.actor)
        side.given.append(Part("Not its focus", horror.effect.amount))
        for other in beside(state, attacker):
            if other is not victim and anatomy.is_living(other) and not other.attached_to:
                play.then(Sweep(other.id, side, Strike(track="Composure", routs=True)))


def linger(play: Play[State], victim: Figure, strike: Strike, by: str, text: str = "") -> None:
    """Cover makes what it would become lighter, or keeps it off altogether."""
    state = play.state
    place = GRADES.index(strike.grade) - (state.zone(victim.zone).cover if strike.distance else 0)
    if place < 0:
        tell(play, victim, "is sheltered from the worst of it.", rule="LOA-143")
        return
    aspect = aspects.place(
        play, victim, aspects.temporary(text or _LINGERS[strike.special or ""], state.find(by), sticky=True)
    )
    if not aspect.festers:
        aspect.until = state.conflict.exchange + 1 if state.conflict else 0
    aspect.festers = max(GRADES[place], aspect.festers or GRADES[0], key=GRADES.index)
    tell(
        play,
        victim,
        f"is {aspect.text}. Unless that is dealt with next exchange, it is {an(aspect.festers)} consequence.",
        rule="LOA-144",
    )


def _carries(state: State, roll: Roll) -> bool:
    return "melee" in roll.actor.facts and bool(applies(state, roll, roll.actor, "carries spin"))


def _uses(state: State, roll: Roll) -> list[str]:
    has_groups = any(each.tier == "minions" for each in beside(state, state.figure(roll.actor.who)))
    lent = state.figure(roll.actor.who).lent_spin
    uses = {
        "consequences": state.figure(roll.other.who).tier != "minions"
        and applies(state, roll, roll.actor, "cripples"),
        "groups": has_groups and applies(state, roll, roll.actor, "cleaves hordes"),
        "carried": lent or _carries(state, roll),
        "shifts": lent,
    }
    return [use for use in uses if uses[use]]


class HeroicSpin(Ask[State]):
    who: str
    points: int

    def lapses(self, state: State) -> bool:
        return pausing.is_void(state)

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.who).is_delegated

    def form(self, state: State) -> Form:
        groups = [each for each in beside(state, state.figure(self.who)) if each.tier == "minions"]
        roll, lent = state.open_roll, state.figure(self.who).lent_spin
        cripples = "consequences" in _uses(state, roll)
        every: list[Field] = [
            Number("consequences", "Consequences", 0, self.points, default=self.points),
            Picks("groups", "Groups to take out", groups, say=named, max=self.points),
            Number(
                "carried", "Carried forward", 0, self.points if _carries(state, roll) else lent, default=0
            ),
            Number("shifts", "Your leader's spin, as shifts", 0, lent, default=0 if cripples else lent),
        ]
        fields = [field for field in every if field.name in _uses(state, state.open_roll)]
        advice = f"Each point of your own that you spend takes {roll.actor.per_spin} shifts off the hit."
        return Form(
            f"You have {self.points} heroic spin", fields, rule="LOA-012", button="Strike", help=advice
        )

    def resolve(
        self,
        play: Play[State],
        consequences: int = 0,
        groups: Sequence[Figure] = (),
        carried: int = 0,
        shifts: int = 0,
    ) -> None:
        roll, figure = play.state.open_roll, play.state.figure(self.who)
        if (points := consequences + len(groups) + carried + shifts) > self.points:
            raise Refused(f"That is {points} points of spin, and you have {self.points}.", rule="LOA-012")
        lent = min(figure.lent_spin, points)
        figure.lent_spin -= lent
        if points:
            tell(play, figure, f"spends {points} heroic spin.", rule="LOA-012")
        if carried:
            figure.carried_spin[roll.other.who] = carried
        for group in groups:
            defeat.take_out(play, group, "cut down to the last", rule="LOA-012")
        land(play, roll, spent=roll.actor.per_spin * (points - lent) - shifts, forced=consequences)


class Sweep(WhileStanding):
    """An attack that has been rolled already reaches one more target, who defends as usual."""

    side: Side
    strike: Strike

    def run(self, play: Play[State]) -> None:
        state, target = play.state, play.state.figure(self.who)
        if state.find(self.side.who):
            roll = Roll(
                title=wording.does(state, self.side, f"attacks {target.label}"),
                rule="LOA-099",
                sides=[deepcopy(self.side)],
                strike=deepcopy(self.strike),
            )
            rolls.begin(play, actions.oppose(state, roll, target), Swept())


class Swept(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        follow_through(play, roll)
