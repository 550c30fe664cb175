"""In a mass battle, numbers can break the nerve of a unit that stands alone."""

from longtable.engine import Form, Play, Preview, Refused
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.battles import damage, field, orders, personnel, weapon_attacks
from longtable.games.anglerre.rules.battles.personnel import LEADERSHIP
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State, Strike
from longtable.kit import pick


def outfaced(state: State, unit: Figure) -> list[Figure]:
    """The enemy that stands alone, and no larger, where it has a friend."""
    if not state.open_battle.is_mass or field.is_fleeing(state, unit):
        return []
    near = field.engaged(state, unit)
    if len(near) != 1 or near[0].scale > unit.scale:
        return []
    is_open = field.comrades(state, unit)
    return near if is_open and near[0] in orders.targets(state, unit) and _can_bear_down(state, unit) else []


def _leaders(state: State, unit: Figure) -> list[Figure]:
    return [each for each in personnel.backers(state, unit)[1:] if LEADERSHIP in each.skills]


def _can_bear_down(state: State, unit: Figure) -> bool:
    return bool(unit.as_craft.helm or _leaders(state, unit))


def _bearing(state: State, unit: Figure) -> Side | None:
    skill, sides = unit.as_craft.helm, list[Side]()
    if skill:
        sides.append(personnel.rolling(state, unit, skill, ["attack", "manoeuvre"]))
        sides[0].given += formation(state, unit)
    for hand in _leaders(state, unit):
        sides.append(
            personnel.for_a_hand(
                state, unit, hand, LEADERSHIP, personnel.own_side(state, unit, LEADERSHIP, ["attack"])
            )
        )
        personnel.grant(state, sides[-1], "orders" if hand is personnel.general_of(state, unit) else "unit")
    return personnel.best(state, sides) if sides else None


def formation(state: State, unit: Figure) -> list[Part]:
    drill = parts.bonuses(unit, "formations")
    return drill if drill and field.comrades(state, unit) else []


def _nerve(state: State, unit: Figure) -> Side:
    sides = [personnel.own_side(state, unit, field.defends_with(unit), ["defend"])]
    for hand in _leaders(state, unit):
        sides.append(personnel.own_side(state, unit, LEADERSHIP, ["defend"]))
        sides[-1].base = Part(f"{LEADERSHIP} ({hand.label})", sheet.rating(hand, LEADERSHIP))
    return personnel.best(state, sides)


def daunting(state: State, unit: Figure, target: Figure) -> Roll:
    """It has yet to be reckoned."""
    side = _bearing(state, unit)
    assert side is not None
    return Roll(
        title=f"{unit.label} bears down on {target.label}",
        rule="LOA-443",
        sides=[side, _nerve(state, target)],
        strike=Strike(track="Composure", damage=damage.armour(state, target, "Composure")),
    )


def should_daunt(state: State, unit: Figure) -> bool:
    """Whether it stands to do more harm that way than with its weapons."""
    target = outfaced(state, unit)[0]
    roll = reckon(state, daunting(state, unit, target))
    return attacks.stress_over_all_throws(state, roll) > weapon_attacks.expected(state, unit, target)


class Daunt(orders.UnitOrder):
    def is_keen(self, state: State, unit: Figure) -> bool:
        return not weapon_attacks.armed(state, [unit]) or should_daunt(state, unit)

    def form(self, state: State) -> Form:
        able = self.keenest(state)
        targets = {each.id: each for unit in able for each in outfaced(state, unit)}
        return Form(
            self.title(state, "attack their Morale"),
            [self.pick_unit(able), pick("target", "Against", list(targets.values()))],
            rule="LOA-443",
            button="Break their nerve",
            help="They are alone against several, and armour is no help to them.",
        )

    def _roll(self, state: State, unit: Figure, target: Figure) -> Roll:
        unit, target = state.figure(unit.id), state.figure(target.id)
        if target not in outfaced(state, unit):
            raise Refused(f"{unit.label} is not facing {target.label}.", rule="LOA-443")
        return daunting(state, unit, target)

    def preview(self, view: State, unit: Figure, target: Figure) -> Preview:
        says = attacks.forecast(view, reckon(view, self._roll(view, unit, target)))
        return Preview(says + self.price(view, view.figure(unit.id)))

    def resolve(self, play: Play[State], unit: Figure, target: Figure) -> None:
        roll = self._roll(play.state, unit, target)
        orders.spend(play, unit, "attacks", self.leave)
        orders.target(play, unit, target)
        field.doings(play.state, unit).has_fought = True
        rolls.begin(play, roll, Daunted())


class Daunted(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            damage.deal(play, damage.of_roll(play, roll))
