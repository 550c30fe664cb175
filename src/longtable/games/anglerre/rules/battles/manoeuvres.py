"""Special actions that shape a battle: manoeuvres, blocks, watching, waiting and hiding."""

from collections.abc import Sequence

from longtable.engine import Play
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.constructs.figures import CONCEALMENT, INFORMATION, PROTECTION, SYSTEMS
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.battles import (
    detection,
    field,
    morale_attacks,
    movement,
    orders,
    personnel,
    reactive_attacks,
)
from longtable.games.anglerre.rules.battles.tactic import Tactic, as_unit, best_of, steers_by
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.state import Figure, Holder, Roll, Side, State
from longtable.games.anglerre.state.battle import Bar
from longtable.kit import count, listed
from longtable.kit.referee import tell


def _manoeuvring(state: State, unit: Figure, skill: str, foe: Figure | None = None) -> Side:
    side = personnel.rolling(state, unit, skill, ["acting", "manoeuvre"], foe)
    side.given += morale_attacks.formation(state, unit)
    return movement.handling(state, unit, foe, side) if foe and skill == unit.as_craft.helm else side


def _setting(roll: Roll, what: str) -> Roll:
    roll.sets = what
    return roll


class Outwit(Tactic):
    says, rule, is_hostile = "Manoeuvre against {}", "LOA-420", True
    counts_shifts = True
    about = "It gives them an aspect, and you a free tag on it."
    words = "Outmanoeuvred"
    """The aspect, if nobody words it."""

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return field.in_reach(state, unit, orders.targets(state, unit))

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        mine = _manoeuvring(state, unit, steers_by(unit), as_unit(target))
        return self.contest(unit, target, mine, movement.evading(state, as_unit(target), unit))

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        assert roll is not None
        holder = target if isinstance(target, Figure) and target.is_hero == unit.is_hero else unit
        aspect = aspects.temporary(words or self.words, holder, sticky=roll.shifts > 0)
        aspects.place(play, target, aspect)
        play.say(f"{target.label} has “{aspect.text}”, with a free tag for {holder.label}.", rule=self.rule)


class Prepare(Outwit):
    says, is_hostile = "Make an aspect for {}", False
    about = "You get a free tag on it."
    words = "The Better Ground"

    def label(self, target: Holder) -> str:
        return self.says.format(target.label if isinstance(target, Figure) else "the battlefield")

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return [unit, state.scene] * (not field.station(state, unit).is_hidden)

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        skills = [each for each in (steers_by(unit), SYSTEMS, PROTECTION) if each in unit.skills] or [SYSTEMS]
        sides = [_manoeuvring(state, unit, skill) for skill in skills]
        return self.contest(unit, target, personnel.best(state, sides), 0)


class Ward(Outwit):
    says, is_hostile = "Lend magic to {}", False
    about = "It gets an aspect of protection or concealment, and a free tag on it."
    words = "A Shimmering Ward"

    def _skills(self, unit: Figure) -> list[str]:
        return [skill for skill in (PROTECTION, CONCEALMENT) if parts.perk(unit, "supports", skill)]

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return field.in_reach(state, unit, field.friends(state, unit)) if self._skills(unit) else ()

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        skill = max(self._skills(unit), key=unit.skills.__getitem__)
        return self.contest(unit, target, _manoeuvring(state, unit, skill), 0)


class DriveBack(Tactic):
    says, rule, is_hostile = "Drive back {}", "LOA-H65", True
    about = "They are pushed one zone toward their own side."

    def _behind(self, state: State, target: Figure) -> str | None:
        near = [zone for zone, route in field.routes(state, target).items() if len(route) == 1]
        return min(
            near, key=lambda zone: state.zone(zone).column * (1 if target.is_hero else -1), default=None
        )

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        if not (state.open_battle.is_mass and unit.as_craft.helm):
            return ()
        near = field.alongside(state, unit, orders.targets(state, unit))
        return [
            each
            for each in near
            if each.scale <= unit.scale and each.as_craft.helm and self._behind(state, each)
        ]

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        mine = _manoeuvring(state, unit, unit.as_craft.helm, as_unit(target))
        return self.contest(unit, target, mine, movement.evading(state, as_unit(target), unit), needs=1)

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        pushed = as_unit(target)
        movement.shift(play, pushed, self._behind(play.state, pushed) or pushed.zone)
        tell(play, pushed, f"is driven back to {play.state.zone(pushed.zone).label}.", rule=self.rule)
        play.then(reactive_attacks.Clash(pushed.id))


class ClearFog(Tactic):
    says, rule = "Lessen the Fog of War", "LOA-438"
    about = "Beacons and runners take 1 off it, for both sides."
    by = -1

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        battle = state.open_battle
        return [unit] * (battle.is_mass and 0 <= battle.fog + self.by <= WARFARE.most_fog)

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        fog = state.open_battle.fog
        return self.contest(unit, target, _manoeuvring(state, unit, SYSTEMS), max(fog, fog + self.by))

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        play.state.open_battle.fog += self.by
        play.say(f"The Fog of War is now {play.state.open_battle.fog:+}.", rule=self.rule)


class RaiseFog(ClearFog):
    says, about, by = "Thicken the Fog of War", "Smoke and din add 1 to it, for both sides.", 1


class Screen(Tactic):
    says, rule = "Shield {}", "LOA-421"
    counts_shifts = True
    about = "In this exchange it defends with your roll, if that is better than its own."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return field.comrades(state, unit) if unit.as_craft.helm else ()

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        mine = personnel.rolling(state, unit, steers_by(unit), ["acting", "block"])
        return _setting(self.contest(unit, target, mine, 0), "its block")

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        assert roll is not None
        doings = field.doings(play.state, as_unit(target))
        doings.guard = max(roll.actor.total, doings.guard or 0)


class Blockade(Screen):
    says = "Bar the way into {}"
    about = "In this exchange, an enemy that moves in must beat your roll."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        is_open = not (state.open_battle.is_mapless or field.station(state, unit).is_hidden)
        return [state.zone(unit.zone)] * is_open

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        assert roll is not None
        play.state.open_battle.bars.append(Bar(unit.id, target.id, roll.actor.total))


def jams(state: State, unit: Figure) -> list[Bar]:
    """The blocks on its signals that its stunt does not get round."""
    bars = [each for each in state.open_battle.bars if each.on == unit.id and field.find(state, each.by)]
    if bars and parts.perk(unit, "signals"):
        return [
            each for each in bars if unit.skills[SYSTEMS] < state.figure(each.by).skills.get(INFORMATION, 0)
        ]
    return bars


class Jam(Blockade):
    says, rule, is_hostile = "Block the signals of {}", "LOA-409", True
    about = "Until they clear it, their orders must beat your roll."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        if not (state.open_battle.is_mass and INFORMATION in unit.skills):
            return ()
        return [
            each for each in orders.targets(state, unit) if each.id == field.army(state, each).headquarters
        ]

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        mine = personnel.rolling(state, unit, INFORMATION, ["acting", "block"])
        return _setting(self.contest(unit, target, mine, 0), "its block")


class Unjam(Tactic):
    says, rule = "Clear the block by {}", "LOA-409"
    about = "Your signals get through again."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        flag = field.find(state, field.army(state, unit).headquarters) if state.open_battle.bars else None
        if not (flag and (unit is flag or INFORMATION in unit.skills)):
            return ()
        return [state.figure(by) for by in dict.fromkeys(each.by for each in jams(state, flag))]

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        mine = personnel.rolling(state, unit, best_of(state, unit, INFORMATION, SYSTEMS).skill, ["acting"])
        return self.contest(
            unit, target, mine, personnel.own_side(state, as_unit(target), INFORMATION, ["acting"])
        )

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        battle, flag = play.state.open_battle, field.army(play.state, unit).headquarters
        battle.bars = [each for each in battle.bars if (each.by, each.on) != (target.id, flag)]
        tell(play, unit, "gets its side's signals through.", rule=self.rule)


class Study(Tactic):
    says, rule = "Study {}", "LOA-420"
    counts_shifts = True
    about = "You learn one of its aspects, and one more for each point of spin, with a free tag on each."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return field.within(state, unit, detection.sight(unit), field.enemies(state, unit))

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        mine = personnel.rolling(state, unit, detection.senses(unit), ["assess"])
        return self.contest(unit, target, mine, best_of(state, as_unit(target), INFORMATION, SYSTEMS))

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        assert roll is not None
        learner = play.state.figure(roll.actor.who)
        fresh = [each for each in target.aspects if each.is_lasting and not each.free and not each.by]
        for aspect in sorted(fresh, key=lambda each: each.known is None)[: 1 + roll.shifts // FIGURES.spin]:
            aspect.by = learner.id
            aspects.uncover(play, learner, target, aspect)
        housed = [each.label for each in parts.berthed(play.state, as_unit(target))]
        has = [count(len(parts.squads(as_unit(target))), "squad"), *housed]
        play.say(f"{target.label} carries {listed(has)}.", rule=self.rule)


class Search(Tactic):
    says, rule = "Search for the enemy", "LOA-418"
    about = "You try again to detect any that are within your range."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return [unit] * bool(detection.hidden_from(state, unit))

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        for each in [field.station(play.state, each) for each in detection.hidden_from(play.state, unit)]:
            each.sought_by = [seeker for seeker in each.sought_by if seeker != unit.id]
        field.report(play, unit, "searches.", rule=self.rule)
        play.then(detection.Watches())


class GoToGround(Tactic):
    says, rule = "Hide in the cover here", "LOA-427"
    about = "If nobody detects you in the next exchange, you have escaped."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        if not (field.is_fleeing(state, unit) and unit.as_craft.is_a_vessel and unit.as_craft.helm):
            return ()
        is_loose = not (field.station(state, unit).is_hidden or movement.grappler(state, unit))
        return [unit] * bool(is_loose and field.barrier(state, unit.zone))

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        mine = personnel.rolling(state, unit, unit.as_craft.helm, ["acting", "hide"])
        return self.contest(unit, target, mine, field.barrier(state, unit.zone))

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        field.let_go(play.state, unit)
        tell(play, unit, "slips out of sight.", rule=self.rule)
        own = field.station(play.state, unit)
        own.is_hidden, own.sought_by, own.hid_in = True, [], play.state.open_battle.exchange


class AllOutDefence(Tactic):
    says, rule = "Full defence", "LOA-420"
    about = "In this exchange you defend at +2, and attack at -4."

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        field.doings(play.state, unit).full_defence = True
        field.report(play, unit, "goes on full defence.", rule=self.rule)


class HoldFire(Tactic):
    says, rule = "Hold your action", "LOA-420"
    about = "You may attack out of turn, as soon as an enemy moves into reach."

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        field.doings(play.state, unit).is_holding = True
        field.report(play, unit, "holds its action.", rule=self.rule)


class HoldBack(Tactic):
    says, rule = "Do not engage", "LOA-442"
    about = "It makes no attack of its own accord in this exchange."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return [unit] * state.open_battle.is_mass

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        field.doings(play.state, unit).holds_back = True
        field.report(play, unit, "holds back.", rule=self.rule)


TACTICS = [
    *(Outwit(), Prepare(), Ward(), DriveBack(), Screen(), Blockade(), Jam(), Unjam(), Study(), Search()),
    *(GoToGround(), AllOutDefence(), HoldFire(), HoldBack(), ClearFog(), RaiseFog()),
]
