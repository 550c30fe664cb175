"""Special actions with the stranger weapons: propaganda, fire, lent magic and super weapons."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Form, Play, Prompt, SeatId
from longtable.games.anglerre.content.constructs.figures import (
    EXOTIC,
    INFORMATION,
    REPAIR,
    SUPER_WEAPON,
    SYSTEMS,
)
from longtable.games.anglerre.rules.basics import aspects, zones
from longtable.games.anglerre.rules.basics.acts import Act, Chance
from longtable.games.anglerre.rules.battles import damage, evacuation, field, orders, personnel
from longtable.games.anglerre.rules.battles.field import InBattle
from longtable.games.anglerre.rules.battles.tactic import Tactic, as_unit, best_of
from longtable.games.anglerre.rules.battles.weapon_attacks import ON_FIRE
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.state import Figure, Holder, Roll, State, Strike
from longtable.games.anglerre.state.battle import Doom
from longtable.kit.referee import tell

_ARTIFICER, _OMEN = "Artificer", "Something Dreadful Gathers"


def _is_time_for_words(state: State) -> bool:
    return state.open_battle.is_siege or state.open_battle.exchange == 1


class Propaganda(Tactic):
    says, rule, is_hostile = "Spread propaganda in {}", "LOA-409", True
    counts_shifts = True
    about = "It attacks their Morale."
    resisted = (INFORMATION, SYSTEMS)

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return orders.targets(state, unit) if INFORMATION in unit.skills and _is_time_for_words(state) else ()

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        mine, enemy = personnel.rolling(state, unit, INFORMATION, ["attack"]), as_unit(target)
        roll = self.contest(unit, target, mine, best_of(state, enemy, *self.resisted))
        roll.strike = Strike(track="Composure", damage=damage.armour(state, enemy, "Composure"))
        return roll

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        assert roll is not None
        play.then(MayCounter(who=target.id, blow=damage.of_roll(play, roll)))


class Sabotage(Propaganda):
    says = "Sabotage {}"
    resisted = (REPAIR, SYSTEMS)


class Turncoat(Sabotage):
    says, about = "Sabotage {} through a turncoat", "It attacks their Morale at +2, in any exchange."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return orders.targets(state, unit) if parts.perk(unit, "turncoats") else ()

    def cost(self, state: State, unit: Figure) -> int:
        return parts.perks(unit, "turncoats")[0].perk.cost

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        roll = super().roll(state, unit, target)
        roll.actor.given += parts.bonuses(unit, "turncoats")
        return roll


class MayCounter(Chance):
    blow: damage.Blow

    rule = "LOA-409"
    topic = "battle"
    go_on = "Take it"

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return personnel.voice(state, state.figure(self.who)).is_delegated

    def question(self, state: State, seat: SeatId) -> str:
        return f"{state.figure(self.who).label} is about to take {self.blow.stress} Morale stress"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        unit = state.figure(self.who)
        is_able = unit.skills.get(INFORMATION, 0) > 0 and not field.doings(state, unit).phases
        return [Counteract(personnel.voice(state, unit).runner, self.who)] * bool(
            is_able and self.blow.stress
        )

    def run(self, play: Play[State]) -> None:
        damage.deal(play, self.blow)


class Counteract(Act):
    def form(self, state: State) -> Form:
        less = state.figure(self.who).skills[INFORMATION]
        return Form(f"Give up your special action to take {less} off it", rule="LOA-409", button="Counter it")

    def resolve(self, play: Play[State]) -> None:
        unit, window = play.state.figure(self.who), play.pending(MayCounter)
        field.doings(play.state, unit).phases.append("special")
        window.blow = structs.replace(
            window.blow, stress=max(window.blow.stress - unit.skills[INFORMATION], 0)
        )
        tell(play, unit, f"counters it, which leaves {window.blow.stress} stress.", rule="LOA-409")


class Douse(Tactic):
    says, rule = "Put out the fire", "LOA-410"
    about = "Otherwise it does its damage again in every exchange."

    def _hands(self, state: State, unit: Figure) -> list[Figure]:
        return [each for each in posts.aboard(state, unit) if _ARTIFICER in each.skills]

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return [unit] * bool(
            field.station(state, unit).fire and (REPAIR in unit.skills or self._hands(state, unit))
        )

    def roll(self, state: State, unit: Figure, target: Holder) -> Roll:
        fire, own = field.station(state, unit).fire, personnel.own_side(state, unit, REPAIR, ["acting"])
        sides = [
            personnel.for_a_hand(state, unit, each, _ARTIFICER, own) for each in self._hands(state, unit)
        ]
        best = personnel.best(state, [*sides, *[own] * (REPAIR in unit.skills)])
        return self.contest(unit, target, best, fire.rating if fire else 0)

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        put_out(play.state, unit)
        tell(play, unit, "has put the fire out.", rule=self.rule)


def put_out(state: State, unit: Figure) -> None:
    field.station(state, unit).fire = None
    if aspect := aspects.named(unit, ON_FIRE):
        aspects.remove(unit, aspect)


class Burns(InBattle):
    def run(self, play: Play[State]) -> None:
        for unit in field.units(play.state):
            if (
                fire := field.station(play.state, unit).fire
            ) and fire.since < play.state.open_battle.exchange:
                tell(play, unit, "is still burning.", rule="LOA-410")
                damage.deal(play, damage.Blow(who=unit.id, stress=fire.stress, by=fire.by))


class Empower(Tactic):
    says, rule = "Lend a weapon's magic to {}", "LOA-410"
    about = "For the rest of the battle it attacks with your weapon's rating, if that is better."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        return (
            field.in_reach(state, unit, field.friends(state, unit))
            if parts.perk(unit, "supports", EXOTIC)
            else ()
        )

    def cost(self, state: State, unit: Figure) -> int:
        return parts.perks(unit, "supports", EXOTIC)[0].perk.cost

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        field.station(play.state, as_unit(target)).support = unit.skills[EXOTIC]
        play.say(f"{target.label} attacks with the magic of {unit.label}.", rule=self.rule)


class OpenArmoury(Tactic):
    says, rule, is_free = "Draw on the armoury", "LOA-H63", True
    about = "Damaged weapons and armour work in full for this exchange, or until the next consequence."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        if not parts.perk(unit, "defers damage") or field.doings(state, unit).defers:
            return ()
        arms = [each for each in parts.working(unit) if each.fitting.group in ("offensive", "defensive")]
        return [unit] * any(parts.effective(unit, each) < each.rating for each in arms)

    def cost(self, state: State, unit: Figure) -> int:
        return parts.perks(unit, "defers damage")[0].perk.cost

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        field.doings(play.state, unit).defers = True
        field.report(play, unit, "draws on its armoury.", rule=self.rule)


class Unleash(Tactic):
    says, rule = "Aim the super weapon at {}", "LOA-411"
    about = "Whatever is still there after next exchange's movement is crippled, friend or foe."

    def targets(self, state: State, unit: Figure) -> Sequence[Holder]:
        if SUPER_WEAPON not in unit.skills or any(each.by == unit.id for each in state.open_battle.dooms):
            return ()
        return [
            each
            for each in state.zones
            if zones.distance(state, unit.zone, each.id) <= field.reach(state, unit)
        ]

    def cost(self, state: State, unit: Figure) -> int:
        return 1

    def work(self, play: Play[State], unit: Figure, target: Holder, roll: Roll | None, words: str) -> None:
        battle = play.state.open_battle
        if field.station(play.state, unit).is_hidden:
            orders.reveal(play, unit, "gives itself away")
        battle.dooms.append(Doom(unit.id, target.id, battle.exchange + 1))
        aspects.place(play, target, aspects.temporary(_OMEN, None, sticky=True))
        play.say(f"“{_OMEN}” over {target.label}. It will fall in the next exchange.", rule=self.rule)


class DoomFalls(InBattle):
    def run(self, play: Play[State]) -> None:
        state, battle = play.state, play.state.open_battle
        for doom in [each for each in battle.dooms if each.exchange <= battle.exchange]:
            battle.dooms.remove(doom)
            zone, owner = state.zone(doom.zone), field.find(state, doom.by)
            zone.aspects = [each for each in zone.aspects if each.text != _OMEN]
            if not (skills := parts.working(owner, SUPER_WEAPON) if owner else []):
                continue
            play.say(f"The super weapon strikes {zone.label}.", rule="LOA-411")
            for unit in [
                each
                for each in field.units(state)
                if each.zone == zone.id and not field.station(state, each).lead
            ]:
                if len(skills) > 1:
                    evacuation.destroy(play, unit, "Physical", 0)
                else:
                    play.then(damage.Cripples(damage.Blow(who=unit.id, stress=0, by=doom.by), "Severe"))


TACTICS = [Douse(), Propaganda(), Sabotage(), Turncoat(), Empower(), OpenArmoury(), Unleash()]
