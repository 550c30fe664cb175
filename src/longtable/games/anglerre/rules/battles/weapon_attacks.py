"""The attack phase: one defence roll each, attacks declared together, and what a hit brings."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import (
    Field,
    Form,
    Later,
    Pick,
    Play,
    Preview,
    Refused,
    Rows,
    Step,
    Values,
    any_of,
    toggle,
)
from longtable.games.anglerre import odds
from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.constructs.figures import EXOTIC, MELEE, TROOPS
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.rules.basics.weighing import best_of
from longtable.games.anglerre.rules.battles import damage, field, orders, personnel, weapons
from longtable.games.anglerre.rules.battles.field import InBattle
from longtable.games.anglerre.rules.battles.weapons import Shot
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.games.anglerre.state.battle import Fire
from longtable.kit import exactly, listed, pick
from longtable.kit.referee import tell

ON_FIRE = "On Fire"


class Defends(InBattle):
    """Its one defence roll, if it has not made it."""

    who: str
    threat: int = 0
    is_reactive: bool = False

    def run(self, play: Play[State]) -> None:
        state, unit = play.state, field.find(play.state, self.who)
        if unit and field.doings(state, unit).defence is None:
            sides = [
                weapons.defending(state, unit, is_reactive=self.is_reactive),
                difficulty(self.threat, label="The likely attack"),
            ]
            roll = Roll(title=f"{unit.label} defends", rule="LOA-425", sides=sides, needs=1)
            roll.sets, roll.is_routine = "its defence", True
            rolls.begin(play, roll, Defended(self.who))


class Defended(rolls.Outcome):
    who: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        field.doings(play.state, play.state.figure(self.who)).defence = roll.actor.total


class Relaxes(InBattle):
    """A defence against an early attack does not serve for the attack phase."""

    def run(self, play: Play[State]) -> None:
        for each in play.state.open_battle.stations.values():
            each.doings.defence = None


def defences(state: State) -> list[Step[State]]:
    """For those that an enemy could attack. Any other rolls if it comes to be attacked after all."""
    threats: dict[str, int] = {}
    every, is_mass = field.units(state), state.open_battle.is_mass
    for enemy in every:
        is_able = not is_mass or orders.can_act(state, enemy, "attacks")
        if not is_able or field.station(state, enemy).is_hidden:
            continue
        targets = orders.targets(state, enemy)
        for weapon in weapons.combined(state, enemy) if weapons.bears_on_any(state, enemy, targets) else ():
            if reached := weapons.reached(state, enemy, weapon.skill, targets):
                threat = personnel.total(state, personnel.rolling(state, enemy, weapon.part, ["attack"]))
                for each in reached:
                    threats[each.id] = max(threat, threats.get(each.id, threat))
    return [Defends(each.id, threats[each.id]) for each in every if each.id in threats]


def volley(state: State, shots: Sequence[Shot]) -> list[Step[State]]:
    steps: list[Step[State]] = []
    for shot in shots:
        if not shot.at_troops and field.doings(state, state.figure(shot.target)).defence is None:
            threat = personnel.total(state, weapons.attacking(state, shot))
            steps.append(Defends(shot.target, threat, shot.is_reactive))
        steps.append(Fires(shot))
    return steps if state.open_battle.stage == "attacks" else [*steps, Relaxes()]


def _troops_on_the_way(state: State, unit: Figure, target: Figure) -> bool:
    troops = field.station(state, target).troops
    if not (troops and troops.stage != "aboard" and weapons.squads(state, target)):
        return False
    return field.gap(state, unit, target) <= max(field.reach(state, unit), troops.headway)


def _against_troops(state: State, unit: Figure, target: Figure) -> list[weapons.Weapon]:
    if not _troops_on_the_way(state, unit, target) or field.is_fleeing(state, unit):
        return []
    far = (TROOPS, MELEE) if unit.as_craft.is_a_vessel or field.gap(state, unit, target) else (TROOPS,)
    return [each for each in weapons.combined(state, unit) if each.skill not in far]


class Fires(InBattle):
    shot: Shot

    def run(self, play: Play[State]) -> None:
        state, shot = play.state, self.shot
        unit, target = field.find(state, shot.who), field.find(state, shot.target)
        weapon = unit and weapons.named(state, unit, shot.weapon)
        if not (unit and target and weapon):
            return
        if not (
            _troops_on_the_way(state, unit, target)
            if shot.at_troops
            else weapons.reaches(state, unit, weapon, target)
        ):
            tell(play, unit, f"finds nothing there for {weapon.id} to hit.", rule="LOA-425")
            return
        roll, own = weapons.roll_for(state, shot, weapon=weapon), field.station(state, unit)
        if not shot.is_reactive and weapon.squad is None:
            personnel.tally(state, unit, weapon.skill)
        if own.doings.moved >= WARFARE.hit_and_run and parts.perk(unit, "hit and run"):
            own.hit_and_ran = target.zone
        rolls.begin(play, roll, Fired(shot, weapon.skill, parts.effective(unit, weapon.part)))


class Fired(rolls.Outcome):
    shot: Shot
    skill: str
    rating: int

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, shot = play.state, self.shot
        unit, target = state.figure(shot.who), state.figure(shot.target)
        if roll.succeeds:
            field.station(state, unit).hit_in = state.open_battle.exchange
            if shot.at_troops:
                _hit_troops(play, target, roll.stress)
            else:
                self._hit(play, roll, unit, target)
        if shot.pierces:
            words = "Overextended" if self.skill == MELEE else "Open to a Counterstroke"
            play.then(damage.Cripples(damage.Blow(who=unit.id, stress=0, by=target.id), "Minor", words))

    def _hit(self, play: Play[State], roll: Roll, unit: Figure, target: Figure) -> None:
        is_exotic = self.skill == EXOTIC and parts.perk(unit, "docks only") is not None
        blow = damage.of_roll(play, roll, aim=self.shot.aim, pierces=self.shot.pierces, is_exotic=is_exotic)
        if self.skill == EXOTIC and parts.perk(unit, "burns"):
            own, exchange = field.station(play.state, target), play.state.open_battle.exchange
            if not own.fire or own.fire.stress <= blow.stress:
                own.fire = Fire(blow.stress, self.rating, blow.by, own.fire.since if own.fire else exchange)
            aspects.place(play, target, aspects.temporary(ON_FIRE, play.state.find(blow.by), sticky=True))
            tell(play, target, f"is {ON_FIRE}.", rule="LOA-410")
        damage.deal(play, blow)


def _hit_troops(play: Play[State], unit: Figure, stress: int) -> None:
    troops = field.station(play.state, unit).troops
    assert troops is not None
    troops.stress += stress
    if troops.stress >= WARFARE.gig_boxes[parts.perk(unit, "assault gigs") is not None]:
        troops.stress = 0
        unit.as_craft.squads_lost += 1
        tell(play, unit, "loses a squad.", rule="LOA-408")
        if not weapons.squads(play.state, unit):
            field.station(play.state, unit).troops = None


def _can_hit(state: State, unit: Figure, targets: Sequence[Figure]) -> bool:
    """Any of them, or their troops."""
    if weapons.bears_on_any(state, unit, targets):
        return True
    stations = state.open_battle.stations
    for each in targets:
        if stations[each.id].troops and _against_troops(state, unit, each):
            return True
    return False


def marks(state: State, unit: Figure) -> list[Figure]:
    """What it could attack."""
    return [each for each in orders.targets(state, unit) if _can_hit(state, unit, [each])]


def expected(state: State, unit: Figure, target: Figure) -> int:
    """The stress that all its weapons would deal, over all the throws of the dice."""
    return sum([weapons.expected(state, unit, each, target) for each in weapons.bearing(state, unit, target)])


def best_mark(state: State, unit: Figure) -> Figure:
    def promise(target: Figure) -> float:
        left = sheet.boxes_left(target, "Physical") + 4 * max(sheet.room(state, target), 0)
        return expected(state, unit, target) / (left + 1)

    return best_of(marks(state, unit), promise)


def armed(state: State, units: Sequence[Figure]) -> list[Figure]:
    """Those of one side's units that have something to attack."""
    targets = orders.targets(state, units[0]) if units else []
    return [each for each in units if _can_hit(state, each, targets)] if targets else []


class Aiming(orders.UnitOrder):
    """All that reaches the target attacks it, unless it is given another."""

    def _fields(self, state: State, able: Sequence[Figure], usual: Figure) -> list[Field]:
        every = Later(lambda: list({each.id: each for unit in able for each in marks(state, unit)}.values()))
        skills = Later(lambda: sorted({part.skill for each in every for part in parts.working(each)}))
        return [
            Pick(
                "target", "Attack", every, say=lambda each: each.label, usual=lambda: best_mark(state, usual)
            ),
            Pick("aim", "Aim at a part", skills, optional=True, folded=True, rule="LOA-445"),
            *self._apart(state, every),
        ]

    def _apart(self, state: State, targets: Sequence[Figure]) -> list[Field]:
        """Only for those that have more than one weapon."""
        able = [each for each in self.able(state) if weapons.has_several(state, each)]
        if not able:
            return []

        def row() -> list[Field]:
            names = [each.id for unit in able for each in weapons.combined(state, unit) + weapons.split(unit)]
            return [
                Pick("weapon", "Weapon", list(dict.fromkeys(names)), default=names[0]),
                pick("target", "At (or nothing, to hold it back)", targets, optional=True),
            ]

        return [
            Rows(
                "apart",
                "Split fire",
                Later(row),
                max=8,
                add="Aim a weapon apart",
                folded=True,
                rule="LOA-406",
            )
        ]

    def form_fields(self, state: State) -> Sequence[Field]:
        able = self.able(state)
        fields = [self.pick_unit(able), *self._fields(state, able, able[0])]
        if squads := sum([len(weapons.boarders(state, unit)) for unit in able]):
            fields.append(
                Pick("morale", "Squads that attack Morale", range(squads + 1), default=0, rule="LOA-422")
            )
        if any(parts.perk(each, "aims at armour") for each in able):
            fields.append(
                toggle("pierces", "Punch through armour, and take a Minor consequence", rule="LOA-407")
            )
        raiders = [each for each in field.enemies(state, able[0]) if field.station(state, each).troops]
        if any(_troops_on_the_way(state, unit, each) for each in raiders for unit in able):
            fields.append(toggle("at_troops", "At its troops, while they are on the way", rule="LOA-422"))
        return fields

    def form(self, state: State) -> Form:
        button = "Surprise attack" if self.leave == "surprise" else "Attack"
        return Form(self.title(state, "attack"), self.form_fields(state), rule="LOA-425", button=button)

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        unit = answer["unit"] and view.figure(answer["unit"].id)
        return self._fields(view, [unit], unit) if unit and len(self.units) > 1 else ()

    def sample(self, state: State, rng: Random) -> Values:
        unit = state.figure(any_of(self.units, rng))
        return {"unit": unit, "target": any_of(marks(state, unit), rng), "aim": None, "apart": []}

    def _shots(self, state: State, answer: Values) -> list[Shot]:
        unit, main = state.figure(answer["unit"].id), state.figure(answer["target"].id)
        bearing = [] if answer.get("at_troops") else weapons.bearing(state, unit, main)
        at_troops = not bearing
        aimed = {each.id: (each, main) for each in bearing or _against_troops(state, unit, main)}
        if not aimed:
            raise Refused(
                f"Nothing of {unit.label}'s reaches {main.label}"
                + "'s troops" * bool(answer.get("at_troops"))
                + ".",
                rule="LOA-397",
            )
        for row in answer.get("apart", ()):
            self._set_apart(state, unit, aimed, row, main)
        if not aimed:
            raise Refused("That holds every weapon back.", rule="LOA-425")
        if answer["aim"] and not parts.working(main, answer["aim"]):
            raise Refused(f"{main.label} has no {answer['aim']} to aim at.", rule="LOA-425")
        orders.check_targets(state, unit, [target for _, target in aimed.values()])
        squads = [name for name, (weapon, _) in aimed.items() if weapon.skill == TROOPS]
        shots = [
            Shot(
                who=unit.id,
                weapon=name,
                target=target.id,
                track="Composure" if name in squads[: answer.get("morale", 0)] else "Physical",
                aim=(answer["aim"] or "") * (target is main),
                at_troops=at_troops and target is main,
            )
            for name, (weapon, target) in aimed.items()
        ]
        if answer.get("pierces"):
            able = [n for n, each in enumerate(aimed.values()) if weapons.can_pierce(state, unit, *each)]
            if not able or at_troops:
                raise Refused(
                    "That takes the stunt, and a weapon that is better than their armour.", rule="LOA-407"
                )
            shots[able[0]] = structs.replace(shots[able[0]], pierces=True)
        return shots

    def _set_apart(
        self,
        state: State,
        unit: Figure,
        aimed: dict[str, tuple[weapons.Weapon, Figure]],
        row: Values,
        main: Figure,
    ) -> None:
        weapon = weapons.named(state, unit, row["weapon"])
        if weapon is None:
            raise Refused(f"{unit.label} has no {row['weapon']}.", rule="LOA-406")
        kind = weapon.part.choice or weapon.skill
        if weapon in weapons.split(unit) and kind in aimed:
            del aimed[kind]
            aimed |= {
                each.id: (each, main)
                for each in weapons.split(unit)
                if each.part.choice == weapon.part.choice
            }
        elif weapon.id == kind:
            for each in [each for each in weapons.split(unit) if each.part.choice == weapon.part.choice]:
                aimed.pop(each.id, None)
        aimed.pop(weapon.id, None)
        if target := row["target"] and state.figure(row["target"].id):
            if not weapons.reaches(state, unit, weapon, target):
                raise Refused(f"{weapon.id} does not reach {target.label}.", rule="LOA-397")
            aimed[weapon.id] = weapon, target

    def preview(self, view: State, **answer: Any) -> Preview:
        lines, earlier = [], 0
        for shot in self._shots(view, answer):
            roll = reckon(view, weapons.roll_for(view, shot, earlier))
            earlier += not (roll.actor.aboard or roll.actor.skill == TROOPS)
            lines.append(
                f"{shot.weapon} {roll.actor.total:+} against {roll.other.total:+} hits "
                f"{exactly(odds.chance(roll, 0, 1))} of the time, "
                f"for {float(attacks.expected_stress(view, roll)):.1f} stress on average"
            )
        unit = view.figure(answer["unit"].id)
        says = f"{unit.label}: " * (len(self.units) > 1) + f"{listed(lines)}, before aspects."
        return Preview(says + self.price(view, unit), f"Attack {answer['target'].label}")

    def declare(self, play: Play[State], answer: Values) -> list[Step[State]]:
        state, shots, unit = play.state, self._shots(play.state, answer), answer["unit"]
        orders.spend(play, unit, "attacks", self.leave)
        field.doings(state, unit).has_fought = True
        for shot in shots:
            orders.target(play, unit, state.figure(shot.target))
        return volley(state, shots)
