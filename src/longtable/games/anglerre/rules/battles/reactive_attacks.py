"""In a mass battle, enemies in one zone fight unbidden."""

from longtable.engine import Play
from longtable.games.anglerre.rules.basics.weighing import best_of
from longtable.games.anglerre.rules.battles import field, weapon_attacks, weapons
from longtable.games.anglerre.rules.battles.field import InBattle
from longtable.games.anglerre.rules.battles.weapons import Shot
from longtable.games.anglerre.state import State


class Clash(InBattle):
    """Of one that has just arrived and those whom it finds there, or else of all who have yet to fight."""

    who: str = ""

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, field.battle(play.state)
        if not battle.is_mass:
            return
        if self.who:
            mover = field.find(state, self.who)
            involved = [mover, *field.engaged(state, mover)] if mover else []
        else:
            contested = [each.zone for each in field.units(state, "heroes")]
            contested = [each.zone for each in field.units(state, "foes") if each.zone in contested]
            there = [each for each in field.units(state) if each.zone in contested]
            involved = [each for each in there if not field.doings(state, each).has_fought]
        involved.sort(key=lambda each: field.party(each) != battle.first)
        play.then(*(Reacts(each.id, self.who) for each in involved))


class Reacts(InBattle):
    who: str
    arrival: str

    def run(self, play: Play[State]) -> None:
        state, unit = play.state, field.find(play.state, self.who)
        if unit is None or (doings := field.doings(state, unit)).has_reacted or doings.holds_back:
            return
        near = field.engaged(state, unit)
        near = [each for each in near if each.id == self.arrival] or near
        able = [(weapon, each) for each in near for weapon in weapons.bearing(state, unit, each)]
        if able:
            weapon, target = best_of(able, lambda each: weapons.expected(state, unit, *each))
            doings.has_reacted = True
            play.then(
                *weapon_attacks.volley(
                    state, [Shot(who=unit.id, weapon=weapon.id, target=target.id, is_reactive=True)]
                )
            )
