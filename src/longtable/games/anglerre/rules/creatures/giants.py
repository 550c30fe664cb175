"""What a gigantic creature can do to a whole zone, and what the land can do to it."""

from typing import Any, NamedTuple

from msgspec import structs

from longtable.engine import Field, Form, Number, Play, Preview, Refused, Text, toggle
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.items import Special
from longtable.games.anglerre.rules.basics import cast, clocks, declaring, fate, sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding, pick_skill, those_open
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.conflicts import (
    actions,
    areas,
    attacks,
    blows,
    manoeuvres,
    spin,
    targeting,
)
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.stress import protection
from longtable.games.anglerre.state import Figure, Roll, State, Strike, Zone
from longtable.kit import choose, count, listed, lower_first, pick
from longtable.kit.referee import tell

_MARKS = {"": "Nothing more", "burn": "Burning", "freeze": "Frozen", "stun": "Stunned"}


def _usable(state: State, figure: Figure, does: Any) -> list[Trait]:
    found = stunts.knacks(figure, does)
    return [each for each in found if anatomy.may_use(figure, each) and stunts.can_use(state, figure, each)]


def in_a_turn(state: State, figure: Figure) -> list[type[Act]]:
    if (
        state.fight.kind != "physical"
        or figure.gaze
        or not stunts.has_any(figure, ("area attack", "body attack"))
    ):
        return []
    kinds: dict[type[Act], object] = {
        AreaAttack: _usable(state, figure, "area attack"),
        BodyAttack: _usable(state, figure, "body attack"),
    }
    return those_open(kinds)


def victims(state: State, figure: Figure, zone: Zone, area: int = 1) -> list[Figure]:
    """Friend and foe alike, but not the creature itself, or what is too large or small for it."""
    own = [each.id for each in anatomy.kin(state, figure)]
    caught = areas.caught(state, zone.id, area)
    return [each for each in caught if each.id not in own and targeting.is_in_scale(figure, each)]


def tally(state: State, figure: Figure, zone: Zone, area: int = 1) -> int:
    """The foes that an attack there would catch, less the friends."""
    people = [each for each in victims(state, figure, zone, area) if each.is_a_person]
    return sum(1 if each.is_hero != figure.is_hero else -1 for each in people)


def _zone_field(state: State, figure: Figure) -> Field:
    near = [state.zone(figure.zone), *zones.reachable(state, figure.zone, 1)]
    return pick("zone", "At", sorted(near, key=lambda zone: -tally(state, figure, zone)))


def _outlook(caught: list[Figure], cost: int) -> str:
    return f"{count(cost, 'Fate point')}. It catches {listed(each.label for each in caught) or 'nobody'}."


class _Plan(NamedTuple):
    caught: list[Figure]
    cost: int
    area: int


class AreaAttack(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        skills = [anatomy.skill_for(figure, each) for each in _usable(state, figure, "area attack")]
        fields = [
            _zone_field(state, figure),
            pick_skill(figure, list(dict.fromkeys(skills))),
            choose("marks", "For a Fate point more, they are", _MARKS, folded=True),
            *[toggle("wider", "And all the zones around it")] * bool(stunts.knack(figure, "wider area")),
            *[toggle("explodes", "An explosion (1 Fate point)")] * bool(stunts.knack(figure, "explodes")),
        ]
        return Form("Attack everyone in a zone", fields, rule="LOA-354", button="Area attack")

    def _plan(self, state: State, zone: Zone, marks: str, wider: bool, explodes: bool) -> _Plan:
        figure = state.figure(self.who)
        cost = _usable(state, figure, "area attack")[0].effect.cost + bool(marks) + explodes
        fate.require(state, figure, cost, "LOA-354")
        return _Plan(victims(state, figure, zone, 1 + wider), cost, 1 + wider)

    def preview(
        self, view: State, zone: Zone, skill: str, marks: str, wider: bool = False, explodes: bool = False
    ) -> Preview:
        plan = self._plan(view, zone, marks, wider, explodes)
        return Preview(_outlook(plan.caught, plan.cost))

    def resolve(
        self,
        play: Play[State],
        zone: Zone,
        skill: str,
        marks: Special | None,
        wider: bool = False,
        explodes: bool = False,
    ) -> None:
        state, figure = play.state, play.state.figure(self.who)
        plan = self._plan(state, zone, marks or "", wider, explodes)
        side = actions.acting(state, figure, skill, ["attack", "physical"], None, Aside())
        roll = actions.unopposed(state, f"{figure.label} attacks all in {zone.label}", "LOA-354", side, 0)
        actions.put_block_in_the_way(state, roll, figure, "attack")
        blast = areas.Blast(
            name=skill,
            by=self.who,
            difficulty=0,
            damage=0,
            special="explosion" if explodes else None,
            marks=marks or None,
            only=[each.id for each in plan.caught],
        )
        fate.pay(play, figure, plan.cost, "An area attack")
        actions.spend(play, figure)
        actions.come_out(play, figure)
        rolls.begin(play, roll, AreaAttacked(blast, zone.id, plan.area))


class AreaAttacked(rolls.Outcome):
    blast: areas.Blast
    zone: str
    area: int

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            blast = structs.replace(self.blast, difficulty=roll.shifts, damage=roll.shifts)
            areas.burst(play, blast, self.zone, self.area)
        else:
            spin.held_off(play, roll)


class BodyAttack(Act):
    def form(self, state: State) -> Form:
        fields = [_zone_field(state, state.figure(self.who)), toggle("shocks", "Shock them (1 Fate point)")]
        return Form("Crush everyone in a zone", fields, rule="LOA-354", button="Body attack")

    def _cost(self, state: State, shocks: bool) -> int:
        cost = _usable(state, state.figure(self.who), "body attack")[0].effect.cost + shocks
        fate.require(state, state.figure(self.who), cost, "LOA-354")
        return cost

    def preview(self, view: State, zone: Zone, shocks: bool) -> Preview:
        return Preview(_outlook(victims(view, view.figure(self.who), zone), self._cost(view, shocks)))

    def resolve(self, play: Play[State], zone: Zone, shocks: bool) -> None:
        state, figure = play.state, play.state.figure(self.who)
        trait = _usable(state, figure, "body attack")[0]
        fate.pay(play, figure, self._cost(state, shocks), trait.name)
        actions.spend(play, figure)
        actions.come_out(play, figure)
        tell(play, figure, f"brings its bulk down on {zone.label}.", rule="LOA-354")
        play.then(
            *(
                Crushed(each.id, self.who, trait.effect.amount, shocks)
                for each in victims(state, figure, zone)
            )
        )


class Crushed(WhileStanding):
    by: str
    stress: int
    shocks: bool

    def run(self, play: Play[State]) -> None:
        victim = play.state.figure(self.who)
        stress = max(self.stress + sum(part.amount for part in protection(victim)), 0)
        harm.hurt(play, victim, stress, by=self.by, pierces=False, may_concede=True)
        if self.shocks and victim.is_a_person:
            blows.linger(play, victim, Strike(track="Physical", special="stun"), self.by, "Shocked")


def may_move_mountains(state: State, figure: Figure) -> bool:
    return not state.is_fighting and bool(_usable(state, figure, "moves mountains"))


class MoveMountains(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        scale = sheet.scale(state.figure(self.who))
        times = enumerate(FIGURES.creatures.moving_times, 1)
        fields = [
            Text("what", "What it does", ["It drags a ship ashore."], required=True, max=200),
            choose(
                "smaller", "The thing is", {less: f"Scale {scale - less}: {time}" for less, time in times}
            ),
        ]
        button = cast.button(state, self.who, "Monstrous Might")
        return Form("Shift something huge, for a Fate point", fields, rule="LOA-355", button=button)

    def resolve(self, play: Play[State], what: str, smaller: int) -> None:
        figure = play.state.figure(self.who)
        stunts.pay_for(play, figure, _usable(play.state, figure, "moves mountains")[0])
        declaring.record(play.state, what)
        tell(play, figure, f"uses its monstrous might: “{what}”", rule="LOA-355")
        clocks.take_time(play, FIGURES.creatures.moving_times[smaller - 1])


# Using the land against it


def looming_over(state: State, figure: Figure) -> list[Figure]:
    """The gigantic foes that it could drive into something."""
    found = []
    for each in state.figures if state.fight.kind == "physical" and not figure.gaze else ():
        if (
            each.scale >= FIGURES.creatures.gigantic
            and each.is_hero != figure.is_hero
            and each.is_about
            and each.hidden is None
            and not each.attached_to
            and sheet.scale(each) > sheet.scale(figure)
        ):
            found.append(each)
    return found


def terrain_skills(state: State, figure: Figure, giant: Figure) -> list[str]:
    """The best that it can use from where it stands comes first."""
    skills = manoeuvres.suited_skills(state, figure)
    skills.sort(key=lambda skill: figure.kind_of(skill) in manoeuvres.CLOSE and giant.zone != figure.zone)
    return sorted(skills, key=lambda skill: skill == "Athletics" and figure.posture.dodged)


def _in_a_sentence(thing: str) -> str:
    """A name keeps its capital."""
    return lower_first(thing) if thing.startswith(("A ", "An ", "The ")) else thing


class UseTerrain(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        giants = looming_over(state, figure)
        fields = [
            pick("target", "Target", giants),
            Text("thing", "Into", ["A cliff", "The river", "A tower"], required=True, max=60),
            Number("scale", "Its scale", 1, 12, default=sheet.scale(giants[0]), folded=True),
            pick_skill(figure, terrain_skills(state, figure, giants[0])),
        ]
        advice = (
            "Lure or drive it into something huge. It resists with Might, and your shifts are its stress."
        )
        return Form("Turn the land on it", fields, rule="LOA-361", button="Use the terrain", help=advice)

    def _roll(self, state: State, target: Figure, thing: str, scale: int, skill: str) -> Roll:
        if abs(sheet.scale(target) - scale) > FIGURES.scale_reach:
            raise Refused(
                f"{target.label} is scale {sheet.scale(target)}, so the thing must be within "
                f"{FIGURES.scale_reach} of that, and not {scale}.",
                rule="LOA-361",
            )
        title = f"tries to drive {target.label} into {_in_a_sentence(thing)}, of scale {scale}"
        roll = manoeuvres.manoeuvre(state, state.figure(self.who), target, skill, Aside(), title)
        roll.rule = "LOA-361"
        return actions.oppose(state, roll, target, ["Might"])

    def preview(self, view: State, target: Figure, **how: Any) -> Preview:
        return Preview(attacks.forecast(view, self._roll(view, view.figure(target.id), **how)))

    def resolve(self, play: Play[State], target: Figure, **how: Any) -> None:
        roll = self._roll(play.state, target, **how)
        spent = actions.spend(play, play.state.figure(self.who))
        rolls.begin(play, roll, Driven(), needs_leave=True, spent=spent)


class Driven(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            manoeuvres.exploit(play, roll)
            harm.hurt(play, play.state.figure(roll.other.who), roll.shifts, by=roll.actor.who)
        else:
            spin.held_off(play, roll)
