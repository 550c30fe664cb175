"""Special actions at close quarters: grappling, gigs, boarding and sallies, and beating them off."""

from collections.abc import Sequence

from longtable.engine import Play
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.constructs.figures import DOCKS, GRAPPLING, PROTECTION, SYSTEMS, TROOPS
from longtable.games.anglerre.rules.basics import zones
from longtable.games.anglerre.rules.battles import (
    field,
    movement,
    orders,
    personnel,
    reactive_attacks,
    weapons,
)
from longtable.games.anglerre.rules.battles.tactic import Tactic, as_unit
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.state import Figure, Holder, Part, Roll, State
from longtable.games.anglerre.state.battle import Troops
from longtable.kit import count
from longtable.kit.referee import tell


def _exchange(state: State) -> int:
    return state.open_battle.exchange


def _has_squads_at_home(state: State, unit: Figure) -> bool:
    return not field.station(state, unit).troops and bool(parts.squads(unit))


def _assailable(state: State, unit: Figure) -> list[Figure]:
    """Its squads are bound by its scale, as its weapons are."""
    return [each for each in orders.targets(state, unit) if field.is_in_scale(unit, each)]


def _land(play: Play[State], unit: Figure, target: Figure, does: str) -> None:
    own = field.station(play.state, unit)
    stopped = own.troops.stopped if own.troops else 0
    own.troops = Troops(stage="aboard", since=_exchange(play.state), target=target.id, stopped=stopped)
    tell(
        play,
        unit,
        f"{does} {target.label}, with {count(len(weapons.squads(play.state, unit)), 'squad')}.",
        rule="LOA-422",
    )


class Grapple(Tactic):
    says, rule, is_hostile = "Grapple {}", "LOA-400", True
    about = (
        "It cannot leave without breaking free, your weapons are +3 on it, and you can board next exchange."
    )

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        if GRAPPLING not in unit.skills:
            return ()
        return [
            each
            for each in field.in_reach(state, unit, orders.targets(state, unit))
            if field.station(state, unit).holds != each.id
            if not field.gap(state, unit, each) or self._can_haul(state, unit, each)
        ]

    def _can_haul(self, state: State, unit: Figure, target: Figure) -> bool:
        is_light = target.scale <= unit.scale - FIGURES.scale_reach and target.as_craft.build != "building"
        return is_light and field.can_enter(state, target, unit.zone)

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        mine = personnel.rolling(state, unit, GRAPPLING, ["acting"], as_unit(target))
        return self.contest(unit, target, mine, movement.evading(state, as_unit(target), unit))

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        own, caught = field.station(play.state, unit), as_unit(target)
        if field.gap(play.state, unit, caught):
            field.station(play.state, caught).lead = 0
            movement.shift(play, caught, unit.zone)
            tell(play, caught, "is hauled in.", rule="LOA-G59")
            play.then(reactive_attacks.Clash(caught.id))
        own.holds, own.held_since = caught.id, _exchange(play.state)
        tell(play, unit, f"has grappled {caught.label}.", rule=self.rule)


class Board(Tactic):
    says, rule, is_hostile = "Board {}", "LOA-422", True
    about = "Each of your squads then attacks it in every attack phase."

    def _is_fast(self, state: State, unit: Figure, target: Figure) -> bool:
        mine, theirs = field.station(state, unit), field.station(state, target)
        is_held = any(
            one.holds == other.id and one.held_since < _exchange(state)
            for one, other in ((mine, target), (theirs, unit))
        )
        return is_held or target.skills.get(target.as_craft.helm, 0) <= 0

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        if not unit.as_craft.is_a_vessel:
            return ()
        troops = field.station(state, unit).troops
        has_gigs = troops is not None and troops.stage == "gigs" and troops.since < _exchange(state)
        if not has_gigs and (troops or TROOPS not in unit.skills):
            return ()
        near = field.alongside(state, unit, _assailable(state, unit))
        if not (near and (has_gigs or parts.squads(unit))):
            return ()
        return [
            each
            for each in near
            if each.as_craft.is_a_vessel and (has_gigs or self._is_fast(state, unit, each))
        ]

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll | None:
        if self._is_fast(state, unit, as_unit(target)):
            return None
        mine = personnel.own_side(state, unit, TROOPS, ["acting"])
        mine.base = Part("Gigs", parts.squads(unit)[0] + parts.amount(unit, "assault gigs"))
        return self.contest(unit, target, mine, movement.evading(state, as_unit(target), unit))

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        _land(play, unit, as_unit(target), "boards")


class LaunchGigs(Tactic):
    says, rule = "Launch boarding gigs", "LOA-422"
    about = "From next exchange they can try to board a vessel in your zone, with no grapple."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return [unit] * bool(
            parts.perk(unit, "gigs") and unit.as_craft.is_a_vessel and _has_squads_at_home(state, unit)
        )

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        _come_out(play, unit)
        field.station(play.state, unit).troops = Troops(stage="gigs", since=_exchange(play.state))
        tell(play, unit, "launches its gigs.", rule=self.rule)


def _come_out(play: Play[State], unit: Figure) -> None:
    if field.station(play.state, unit).is_hidden:
        orders.reveal(play, unit, "gives itself away")


def _raidable(state: State, unit: Figure) -> list[Figure]:
    """A vessel boards its like, and lands a party against anything else."""
    return [each for each in _assailable(state, unit) if not each.as_craft.is_a_vessel]


class Sally(Tactic):
    says, rule = "Send out a sally", "LOA-422"
    about = "From next exchange your squads can rush an enemy, and fight it hand to hand."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return [unit] * bool(_has_squads_at_home(state, unit) and _raidable(state, unit))

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        _come_out(play, unit)
        field.station(play.state, unit).troops = Troops(stage="sallied", since=_exchange(play.state))
        tell(play, unit, "sends out a sally.", rule=self.rule)


class Rush(Tactic):
    says, rule, is_hostile = "Rush {} with the sally", "LOA-422", True
    about = "Once they reach it, each squad attacks it in every attack phase."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        troops = field.station(state, unit).troops
        is_out = (
            troops
            and troops.stage == "sallied"
            and troops.since < _exchange(state)
            and weapons.squads(state, unit)
        )
        return (
            [each for each in _raidable(state, unit) if zones.route(state, unit.zone, each.zone) is not None]
            if is_out
            else ()
        )

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        troops, path = (
            field.station(state, unit).troops,
            zones.route(state, unit.zone, as_unit(target).zone) or [],
        )
        far = (
            len(path)
            + sum(zones.borders_on(state, unit.zone, path))
            + sum(field.barrier(state, each) for each in path)
        )
        mine = personnel.rolling(state, unit, TROOPS, ["acting"])
        return self.contest(unit, target, mine, max(far - (troops.headway if troops else 0), 0))

    def falls_short(self, play: Play[State], unit: Figure, roll: Roll) -> None:
        if (troops := field.station(play.state, unit).troops) and roll.actor.total > 0:
            troops.headway += roll.actor.total
            tell(play, unit, "has its sally part of the way there.", rule=self.rule)

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        _land(play, unit, as_unit(target), "falls upon")


class Gate(Tactic):
    says, rule, is_hostile = "Gate troops into {}", "LOA-H66", True
    about = "Your portal puts your squads inside it at once, past walls and water."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        is_open = parts.perk(unit, "portal") and _has_squads_at_home(state, unit)
        return field.in_reach(state, unit, _assailable(state, unit)) if is_open else ()

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        ward = as_unit(target).skills.get(PROTECTION, 0) + field.barrier(state, as_unit(target).zone)
        return self.contest(unit, target, personnel.rolling(state, unit, SYSTEMS, ["acting"]), ward)

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        _land(play, unit, as_unit(target), "appears inside")


def assailants(state: State, unit: Figure) -> list[Figure]:
    """Those that have grappled it, or have troops on it or on the way."""

    def is_coming(enemy: Figure) -> bool:
        own = field.station(state, enemy)
        if own.holds == unit.id or not own.troops:
            return own.holds == unit.id
        if own.troops.target:
            return own.troops.target == unit.id
        return own.troops.stage == "sallied" or not field.gap(state, unit, enemy)

    return list(filter(is_coming, field.enemies(state, unit)))


class Repel(Tactic):
    says, rule = "Stand by to repel boarders", "LOA-420"
    about = "You defend at +2 against their squads, and do all else at -1 until they come."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        coming = [
            each
            for each in assailants(state, unit)
            if parts.squads(each) and not weapons.has_boarded(state, each, unit)
        ]
        return [unit] * bool(coming and not field.station(state, unit).repels)

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        field.station(play.state, unit).repels = True
        tell(play, unit, "stands by to repel.", rule=self.rule)


class StandDown(Tactic):
    says, rule, is_free = "Stop standing by to repel", "LOA-420", True
    about = "You lose the bonus and the penalty."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return [unit] * field.station(state, unit).repels

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        field.station(play.state, unit).repels = False
        tell(play, unit, "stands down.", rule=self.rule)


class PointDefence(Tactic):
    says, rule = "Use point defence on {}", "LOA-407"
    about = "It cuts their grapple, and throws back as many squads as your weapon's rating."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return assailants(state, unit) if parts.perk(unit, "point defence") else ()

    def _skill(self, unit: Figure) -> str:
        return max(
            (each.skill for each in parts.perks(unit, "point defence")),
            key=unit.skills.__getitem__,
            default="",
        )

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        enemy = as_unit(target)
        against = enemy.skills.get(TROOPS if field.station(state, enemy).troops else GRAPPLING, 0)
        return self.contest(
            unit, target, personnel.rolling(state, unit, self._skill(unit), ["attack"]), against
        )

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        enemy = as_unit(target)
        theirs = field.station(play.state, enemy)
        if theirs.troops:
            stopped = min(max(unit.skills[self._skill(unit)], 0), len(weapons.squads(play.state, enemy)))
            theirs.troops.stopped += stopped
            theirs.troops = theirs.troops if weapons.squads(play.state, enemy) else None
            tell(play, unit, f"throws back {count(stopped, 'squad')}.", rule=self.rule)
        else:
            theirs.holds = ""
            tell(play, unit, "cuts the grapple.", rule=self.rule)


class FendOff(Tactic):
    says, rule = "Fend off {}", "LOA-400"
    about = "Your grappling gear, turned about, ends their grapple and their boarding."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return assailants(state, unit) if parts.perk(unit, "retrieves") else ()

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        mine = personnel.rolling(state, unit, GRAPPLING, ["acting"])
        return self.contest(unit, target, mine, movement.evading(state, as_unit(target), unit))

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        theirs = field.station(play.state, as_unit(target))
        theirs.holds, theirs.troops = "" if theirs.holds == unit.id else theirs.holds, None
        tell(play, unit, f"fends off {target.label}.", rule=self.rule)


class Deploy(Tactic):
    says, rule = "Send out {}", "LOA-399"
    about = "It takes the field here. With Rapid Deployment, all that you house go with it."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        if DOCKS not in unit.skills or not parts.berths(unit):
            return ()
        housed = [each for each in parts.berthed(state, unit) if each.id in state.open_battle.stations]
        return [each for each in housed if field.can_enter(state, each, unit.zone)]

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        _come_out(play, unit)
        every = [target, *(each for each in self.targets(play.state, unit) if each is not target)]
        docks = len(parts.working(unit, DOCKS))
        for each in map(as_unit, every if parts.perk(unit, "deploys all") else every[:docks]):
            each.as_craft.berth = ""
            tell(play, unit, f"sends out {each.label}.", rule=self.rule)
            play.then(reactive_attacks.Clash(each.id))


class Retrieve(Tactic):
    says, rule = "Take in {}", "LOA-399"
    about = "Your docks or barracks take it back, and others in reach, up to your Grappling System in all."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        if not parts.perk(unit, "retrieves") or len(parts.berthed(state, unit)) >= parts.berths(unit):
            return ()
        near = field.in_reach(state, unit, field.friends(state, unit))
        return [
            each
            for each in near
            if each.scale < unit.scale and each.as_craft.helm and not parts.berthed(state, each)
        ]

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        state = play.state
        every = [target, *(each for each in self.targets(state, unit) if each is not target)]
        room = parts.berths(unit) - len(parts.berthed(state, unit))
        for each in map(as_unit, every[: min(max(unit.skills[GRAPPLING], 1), room)]):
            movement.shift(play, each, unit.zone)
            each.as_craft.berth = unit.id
            tell(play, unit, f"takes in {each.label}.", rule=self.rule)


TACTICS = [
    Board(),
    Rush(),
    Grapple(),
    LaunchGigs(),
    Sally(),
    Gate(),
    Repel(),
    StandDown(),
    PointDefence(),
    FendOff(),
    Deploy(),
    Retrieve(),
]
