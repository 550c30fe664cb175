"""A casting meets each of its targets in turn."""

from copy import deepcopy

from longtable.engine import Play, Step
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import clocks, fate, zones
from longtable.games.anglerre.rules.basics.acts import Spent, WhileStanding
from longtable.games.anglerre.rules.conflicts import actions, areas
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.magic import (
    aiming,
    control,
    dispels,
    divination,
    fumbles,
    healing,
    luck,
    objects,
    places,
    power_attacks,
    power_manoeuvres,
    restoring_life,
    shapeshifting,
    summoning,
    weather,
)
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.magic.sources import is_any
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Casting, Figure, Holder, Part, Roll, Side, State, Strike, Use
from longtable.games.anglerre.state.magic import Hanging
from longtable.kit.referee import tell

METHODS: dict[Does, Method] = {
    does: method
    for each in (
        control,
        dispels,
        divination,
        healing,
        luck,
        objects,
        places,
        power_attacks,
        power_manoeuvres,
        restoring_life,
        shapeshifting,
        summoning,
        weather,
    )
    for does, method in each.METHODS.items()
}


def _resists(caster: Figure, casting: Casting, target: Figure) -> bool:
    working = casting.working
    if working.does == "attack":
        return True
    if target is caster or ("mindless yield" in working.manner and is_any(target, ["mindless"])):
        return False
    if not target.is_a_person:
        is_graded = any(MAGIC.dials[name].to == "difficulty" for name in casting.values)
        return working.does in ("aspect", "age", "unmake") and not is_graded
    if casting.values.get("willing"):
        return False
    is_hostile = working.on in ("foe", "anything", "gear") and working.does not in ("block", "augur", "learn")
    is_hostile |= casting.illusion == "hallucination"
    is_seen_by_all = casting.illusion == "image" and not (working.track or working.resisted)
    is_hostile &= "sure" not in working.manner and (working.does != "know" or bool(working.resisted))
    return is_hostile and not is_seen_by_all and target.is_hero != caster.is_hero


def meeting(
    state: State, casting: Casting, side: Side, target: Holder, title: str, *, is_resisted: bool = True
) -> Roll:
    """Against the unwilling it is a contest, to which any difficulty but an object's bulk is added."""
    caster, working = state.figure(casting.who), casting.working
    if "bulk" in working.dials and isinstance(target, Figure) and not target.is_a_person:
        casting.difficulty = max(target.scale, target.quality)
    roll = actions.unopposed(state, title, "LOA-301", side, casting.difficulty)
    if is_resisted and isinstance(target, Figure) and _resists(caster, casting, target):
        if working.track:
            far = zones.distance(state, caster.zone, target.zone)
            roll.strike = Strike(track=working.track, distance=far, forces=working.forces)
        roll.needs = int(working.does == "aspect")
        actions.put_block_in_the_way(state, roll, caster, "attack" if working.track else "manoeuvre")
        usual = ["Resolve"] if casting.illusion == "hallucination" else working.resisted
        actions.oppose(state, roll, target, usual)
        harder = casting.difficulty - casting.values.get("bulk", 0)
        roll.other.given += [Part("Difficulty", harder)] * (harder > 0)
    elif "sure" in working.manner or "sure if willing" in working.manner:
        side.rolls, side.base, side.given = False, Part("No roll", casting.difficulty), []
    return reckon(state, roll)


def at_hand(caster: Figure, power: str) -> Use:
    return Use(f"{power} at hand", "scene", caster.zone)


class Casts(WhileStanding):
    roll: Roll
    casting: Casting
    spent: Spent
    needs_leave: bool

    def run(self, play: Play[State]) -> None:
        caster = play.state.figure(self.who)
        self.roll.actor.given += [Part("Assistants' spin", caster.banked_spin)] * bool(caster.banked_spin)
        caster.banked_spin = 0
        rolls.begin(play, self.roll, Worked(self.casting), needs_leave=self.needs_leave, spent=self.spent)


class Worked(rolls.Outcome):
    casting: Casting

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, casting, caster = play.state, self.casting, play.state.figure(roll.actor.who)
        self._pay(play, caster, roll)
        if caster.posture.quickfire and roll.succeeds:
            state.hanging = Hanging(casting, deepcopy(roll))
            play.say(f"{casting.title} works if {caster.label}'s other action does.", rule="LOA-301")
        else:
            caster.posture.has_acted |= bool(caster.posture.quickfire)
            self.take_effect(play, roll)

    def take_effect(self, play: Play[State], roll: Roll) -> None:
        state, casting, caster = play.state, self.casting, play.state.figure(roll.actor.who)
        if casting.time:
            clocks.take_time(play, casting.time)
        if beast := casting.choices.get("beast"):
            play.say(f"The beast: {beast}.", rule="LOA-315")
        reached = 1 + roll.shifts if casting.is_multicast else len(casting.targets)
        first, *others = casting.targets[:reached] or [state.scene.id]
        if casting.on_a_zone:
            self._spread(play, roll, state.holder(first) or caster)
        else:
            meet(play, casting, roll, first)
            play.then(*(Reaches(each, actions.fixed(roll.actor), casting) for each in others))
        fumbles.follow(play, Moment(state, casting, roll, state.holder(first) or state.scene), METHODS)

    def _pay(self, play: Play[State], caster: Figure, roll: Roll) -> None:
        """What is not given back if the Story Teller forbids it."""
        casting = self.casting
        fate.pay(play, caster, casting.owed * roll.succeeds, casting.name)
        if per := casting.working.per:
            caster.used.append(Use(casting.name, per))
        if casting.found_element:
            caster.used.append(at_hand(caster, casting.power))
        if gear := caster.owns(casting.item):
            improvements.use_up(play, caster, gear)
        if casting.drain:
            fumbles.drain(play, caster, casting)

    def _spread(self, play: Play[State], roll: Roll, first: Holder) -> None:
        """Over a zone, and one more for each point of spin. An attack pays for those in shifts."""
        state, casting, caster = play.state, self.casting, play.state.figure(self.casting.who)
        working, middle = casting.working, aiming.zone_of(first, caster)
        aimed_at = [aiming.zone_of(each, caster) for each in filter(None, map(state.holder, casting.targets))]
        beside = [
            zone.id for zone in zones.reachable(state, middle, 1) if not working.track or zone.id in aimed_at
        ]
        near, side = [middle, *beside[: roll.spin]], actions.fixed(roll.actor)
        spent = min(FIGURES.spin * len(near[1:]), roll.shifts) * bool(working.track)
        side.given += [Part("Further zones", -spent)] * bool(spent)
        caught = [
            each.id
            for each in aiming.targets(state, caster, working) * roll.succeeds
            if isinstance(each, Figure)
            and each.zone in near
            and (each is not caster or working.on == "friend")
        ]
        if working.does == "attack" and working.track and not (working.forces or working.manner):
            blast = areas.Blast(
                name=casting.title,
                by=caster.id,
                difficulty=roll.shifts - spent,
                damage=roll.shifts - spent,
                track=working.track,
            )
            play.then(*(areas.Dodge(each, blast) for each in caught))
        else:
            play.then(*(Reaches(each, side, casting) for each in caught))


class Unhung(Step[State]):
    """A turn is over, and a power that was cast beside its action takes effect."""

    def run(self, play: Play[State]) -> None:
        state = play.state
        hanging, state.hanging = state.hanging, None
        if hanging and all(state.here(side.who) for side in hanging.roll.sides if side.who):
            state.roll = hanging.roll
            Worked(hanging.casting).take_effect(play, hanging.roll)


def meet(play: Play[State], casting: Casting, roll: Roll, target_id: str) -> None:
    state, method = play.state, METHODS[casting.working.does]
    if (target := state.holder(target_id)) is None:
        return
    now = Moment(state, casting, roll, target)
    method.tried(play, now)
    _notice(play, now)
    if roll.strike:
        power_attacks.strike(play, now)
        if casting.working.does != "attack" and roll.succeeds:
            play.then(Overcome(casting, deepcopy(roll), now.figure.number))
    elif roll.succeeds and "gradual" in casting.working.manner:
        power_attacks.wear_down(play, now, method)
    elif roll.succeeds:
        method.work(play, now)


def _notice(play: Play[State], now: Moment) -> None:
    manner, roll = now.casting.working.manner, now.roll
    if isinstance(now.target, Figure) and (
        "noticed" in manner
        or ("noticed on failure" in manner and not roll.succeeds)
        or ("noticed on spin" in manner and roll.defence_spin)
    ):
        tell(play, now.target, f"knows what {now.caster.label} is trying.", rule="LOA-320")


class Overcome(Step[State]):
    """If the hit has taken its target out, the power has its way with them."""

    casting: Casting
    roll: Roll
    number: int

    def run(self, play: Play[State]) -> None:
        target = play.state.find(self.roll.other.who)
        if (
            target
            and target.out
            and not target.out.startswith("conceded")
            and play.state.find(self.casting.who)
        ):
            now = Moment(play.state, self.casting, self.roll, target)
            target.number = self.number
            METHODS[self.casting.working.does].work(play, now)


class Reaches(Step[State]):
    """A further target meets the effort that has been rolled."""

    target: str
    side: Side
    casting: Casting

    def run(self, play: Play[State]) -> None:
        state, target = play.state, play.state.holder(self.target)
        if target and state.find(self.casting.who) and not (isinstance(target, Figure) and target.out):
            title = f"{self.casting.title} reaches {target.label}"
            roll = meeting(state, self.casting, deepcopy(self.side), target, title)
            rolls.begin(play, roll, Reached(self.target, self.casting))


class Reached(rolls.Outcome):
    target: str
    casting: Casting

    def settle(self, play: Play[State], roll: Roll) -> None:
        meet(play, self.casting, roll, self.target)
