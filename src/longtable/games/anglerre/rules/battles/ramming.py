"""Ramming: a contest of Manoeuvre that hurts both sides."""

from longtable.engine import Form, Play, Preview, Refused, Step, toggle
from longtable.games.anglerre import odds
from longtable.games.anglerre.content.constructs.figures import GRAPPLING, HARDENED
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.battles import damage, field, movement, orders, personnel, weapons
from longtable.games.anglerre.rules.battles.field import InBattle
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, Part, Roll, State, Strike
from longtable.kit import pick


def can_ram(unit: Figure) -> bool:
    craft = unit.as_craft
    return bool(craft.helm and (craft.build in ("ship", "flier", "machine") or parts.perk(unit, "ram")))


def rammable(state: State, unit: Figure) -> list[Figure]:
    if field.doings(state, unit).has_rammed or not can_ram(unit) or field.is_fleeing(state, unit):
        return []
    near = field.alongside(state, unit, orders.targets(state, unit))
    if not near or movement.grappler(state, unit):
        return []
    return [each for each in near if field.is_in_scale(unit, each)]


def _hull(state: State, unit: Figure) -> list[Part]:
    hardened = max(unit.skills.get(HARDENED, 0), 0)
    return [*[Part(HARDENED, -hardened)] * bool(hardened), *damage.armour(state, unit, "Physical")]


def recoil(state: State, unit: Figure, target: Figure) -> int:
    return max(target.scale + sum(part.amount for part in _hull(state, unit)), 0)


def _is_oared(unit: Figure) -> bool:
    return parts.perk(unit, "oars") is not None


def roll_for(state: State, unit: Figure, target: Figure) -> Roll:
    """It has yet to be reckoned."""
    own = field.station(state, unit)
    side = personnel.rolling(state, unit, unit.as_craft.helm, ["attack", "manoeuvre"], target)
    movement.handling(state, unit, target, personnel.strain(state, unit, side))
    side.given += parts.bonuses(unit, "ram")
    if _is_oared(target):
        side.given += parts.bonuses(unit, "oar swipe")
    if (own.holds, own.held_since) == (target.id, state.open_battle.exchange):
        side.given.append(Part(GRAPPLING, unit.skills.get(GRAPPLING, 0)))
    side.given += weapons.stance(state, unit)
    prow = [Part(each.name, unit.skills[HARDENED]) for each in parts.perks(unit, "prow")]
    return Roll(
        title=f"{unit.label} rams {target.label}",
        rule="LOA-424",
        sides=[side, movement.evading(state, target, unit)],
        strike=Strike(track="Physical", damage=[Part("Its scale", unit.scale), *prow, *_hull(state, target)]),
        floor=field.doings(state, target).guard,
    )


def should_ram(state: State, unit: Figure) -> bool:
    """Whether it stands to deal half as much again as it takes, and has no boarders at work."""
    if field.station(state, unit).troops:
        return False
    target = rammable(state, unit)[0]
    taken = recoil(state, unit, target)
    if taken >= sheet.boxes_left(unit, "Physical") and sheet.room(state, unit) <= 1:
        return False
    roll = reckon(state, roll_for(state, unit, target))
    chance = odds.chance(roll, 0, 1)
    return 2 * chance >= 1 and 2 * attacks.expected_stress(state, roll) > 3 * chance * taken


class Ramming(orders.UnitOrder):
    def is_keen(self, state: State, unit: Figure) -> bool:
        return should_ram(state, unit)

    def form(self, state: State) -> Form:
        able = self.keenest(state)
        targets = {each.id: each for unit in able for each in rammable(state, unit)}
        fields = [
            self.pick_unit(able),
            pick("target", "Ram", list(targets.values())),
            *[toggle("shears", "Shear their oars, for a Fate point", rule="LOA-405")]
            * any(parts.perk(each, "shears") for each in able),
        ]
        return Form(self.title(state, "ram"), fields, rule="LOA-424", button="Ram")

    def _check(self, state: State, unit: Figure, target: Figure, shears: bool) -> None:
        if target not in rammable(state, unit):
            raise Refused(f"{target.label} is not in {unit.label}'s zone.", rule="LOA-424")
        if shears and not (parts.perk(unit, "shears") and _is_oared(target)):
            raise Refused("That takes shearing blades, and a target with oars.", rule="LOA-405")
        personnel.require(state, unit, shears, "LOA-405")

    def preview(self, view: State, unit: Figure, target: Figure, shears: bool = False) -> Preview:
        unit, target = view.figure(unit.id), view.figure(target.id)
        self._check(view, unit, target, shears)
        says = attacks.forecast(view, reckon(view, roll_for(view, unit, target)))
        return Preview(
            f"{says} If you hit, you take {recoil(view, unit, target)} stress too.", f"Ram {target.label}"
        )

    def declare(self, play: Play[State], unit: Figure, target: Figure, shears: bool) -> Step[State]:
        self._check(play.state, unit, target, shears)
        orders.spend(play, unit, "movement", self.leave)
        orders.target(play, unit, target)
        field.doings(play.state, unit).has_rammed = True
        return Rams(unit.id, target.id, shears)


class Rams(InBattle):
    who: str
    target: str
    shears: bool

    def run(self, play: Play[State]) -> None:
        state = play.state
        unit, target = field.find(state, self.who), field.find(state, self.target)
        if unit and target and unit.as_craft.helm and not field.gap(state, unit, target):
            roll = roll_for(state, unit, target)
            personnel.tally(state, unit, unit.as_craft.helm)
            rolls.begin(play, roll, Rammed(self.who, self.shears))


class Rammed(rolls.Outcome):
    who: str
    shears: bool

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            unit, target = play.state.figure(self.who), play.state.figure(roll.other.who)
            blow = damage.of_roll(play, roll)
            damage.deal(play, blow)
            if self.shears and personnel.can_pay(play.state, unit, 1):
                personnel.pay(play, unit, 1, "Shearing their oars")
                sheared = damage.Blow(who=target.id, stress=0, by=blow.by, aim=target.as_craft.helm)
                play.then(damage.Cripples(sheared, "Minor", "Oars Sheared Off"))
            damage.deal(play, damage.Blow(who=unit.id, stress=recoil(play.state, unit, target), by=target.id))
