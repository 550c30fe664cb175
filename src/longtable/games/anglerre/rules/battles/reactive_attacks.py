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
        state, battle = play.state, play.state.open_battle
        if not battle.is_mass:
            return
        if self.who:
            mover = field.find(state, self.who)
            involved = [mover, *near] if mover and (near := field.engaged(state, mover)) else []
        else:
            every = field.units(state)
            ours = {each.zone for each in every if each.is_hero}
            contested = {each.zone for each in every if not each.is_hero and each.zone in ours}
            involved = [
                each for each in every if each.zone in contested and not field.doings(state, each).has_fought
            ]
        for side in battle.first, field.OTHER[battle.first]:
            for each in involved:
                if field.party(each) == side:
                    play.then(Reacts(each.id, self.who))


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
