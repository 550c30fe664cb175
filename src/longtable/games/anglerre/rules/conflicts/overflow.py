"""Overflow: shifts to spare, and the stunts that attack with them."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Prompt, Refused, SeatId, Text
from longtable.games.anglerre.rules.basics import sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act, Chance
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.stress import protection
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State, Strike, Zone
from longtable.kit import count, pick
from longtable.kit.referee import tell


def beside(state: State, figure: Figure) -> list[Figure]:
    return [each for each in state.enemies(figure) if each.zone == figure.zone]


class Overflow(Chance):
    """Shifts beyond those that felled a foe or gave it a consequence."""

    shifts: int
    victim: str = ""
    wounds: int = 0
    may_cleave: bool = False
    is_paid_for: bool = False
    is_chosen: bool = False

    rule = "LOA-013"
    topic = "overflow"
    go_on = "Stay put"

    def lapses(self, state: State) -> bool:
        victim = state.here(self.victim)
        return not (state.is_fighting and state.here(self.who)) or (
            victim is not None and len(victim.wounds) <= self.wounds
        )

    def question(self, state: State, seat: SeatId) -> str:
        return state.figure(self.who).does(f"has {count(self.shifts, 'shift')} to spare")

    def advice(self, state: State, seat: SeatId) -> str:
        return "The hit was more than enough. What is left over pays for one small thing, such as a move."

    def others(self, state: State) -> list[Figure]:
        return [
            each
            for each in beside(state, state.figure(self.who))
            if each.id != self.victim and not each.attached_to
        ]

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        if figure.runner in self.passed:
            return ()
        others = self.others(state)
        continues = (
            stunts.knack(figure, "continues")
            if self.is_paid_for
            else stunts.ready(state, figure, "continues")
        )
        kinds: dict[type[Spare], object] = {
            Cleave: others and self.may_cleave and stunts.knack(figure, "cleaves"),
            CarryOn: others and self.victim and continues,
            Dash: zones_for(state, figure, self.shifts),
            Flourish: True,
        }
        return [
            kind(figure.runner, self.who, self.shifts, self.victim)
            for kind, is_open in kinds.items()
            if is_open
        ]

    def matters(self, state: State, seat: SeatId) -> bool:
        return (
            self.is_chosen
            or _would_close_in(state, state.figure(self.who), self.shifts)
            or isinstance(self.responses(state)[0], Cleave | CarryOn)
        )


def _would_close_in(state: State, figure: Figure, shifts: int) -> bool:
    """Whether it is a hero who fights hand to hand, has nobody left beside it, and could move."""
    shoots = any(gear.item.kind == "ranged" for gear in sheet.wielded(figure))
    is_alone = state.enemies(figure) and not beside(state, figure)
    return bool(
        figure.is_hero
        and state.fight.kind == "physical"
        and not shoots
        and is_alone
        and zones_for(state, figure, shifts)
    )


def zones_for(state: State, figure: Figure, shifts: int) -> list[Zone]:
    """Overflow is one supplemental action, so it moves one zone."""
    near = [] if actions.is_pinned(state, figure) else zones.reachable(state, figure.zone, 1)
    return [zone for zone in near if 1 + zones.border(state, figure.zone, zone.id) <= shifts]


class Spare(Act):
    shifts: int
    victim: str

    def others(self, state: State) -> list[Figure]:
        return Overflow(who=self.who, shifts=self.shifts, victim=self.victim).others(state)


class Dash(Spare):
    def form(self, state: State) -> Form:
        fields = [pick("to", "To", zones_for(state, state.figure(self.who), self.shifts))]
        return Form("Move with the overflow", fields, rule="LOA-013", button="Move")

    def resolve(self, play: Play[State], to: Zone) -> None:
        play.cancel(Overflow)
        zones.move(play, play.state.figure(self.who), to.id)
        tell(play, play.state.figure(self.who), f"carries on to {to.label}.", rule="LOA-013")


class Flourish(Spare):
    def form(self, state: State) -> Form:
        fields = [Text("words", "What you do", ["I snatch something up."], required=True, max=200)]
        return Form("Do one small thing with the overflow", fields, rule="LOA-013", button="Something else")

    def resolve(self, play: Play[State], words: str) -> None:
        play.cancel(Overflow)
        tell(play, play.state.figure(self.who), f"uses the overflow: “{words}”", rule="LOA-013")


class Cleave(Spare):
    def form(self, state: State) -> Form:
        return Form(
            "Carry the blow through",
            [pick("target", "Into", self.others(state))],
            rule="LOA-013",
            button="Cleave",
        )

    def resolve(self, play: Play[State], target: Figure) -> None:
        play.cancel(Overflow)
        tell(play, play.state.figure(self.who), f"cleaves into {target.label}.", rule="LOA-013")
        stress = max(self.shifts + sum(part.amount for part in protection(target)), 0)
        harm.hurt(play, target, stress, by=self.who, pierces=False, may_concede=True)


class CarryOn(Spare):
    def form(self, state: State) -> Form:
        advice = "The overflow is your effort. It costs one Fate point, however long you go on."
        return Form(
            "Attack again",
            [pick("target", "Target", self.others(state))],
            rule="LOA-013",
            button="Attack again",
            help=advice,
        )

    def resolve(self, play: Play[State], target: Figure) -> None:
        state, figure, last = play.state, play.state.figure(self.who), play.state.roll
        trait = stunts.knack(figure, "continues")
        if last is None or last.strike is None or trait is None:
            raise Refused("The moment has passed.", rule="LOA-013")
        if not play.pending(Overflow).is_paid_for:
            stunts.pay_for(play, figure, trait)
        play.cancel(Overflow)
        side = Side(
            label=figure.label,
            rolls=False,
            skill=last.actor.skill,
            facts=last.actor.facts,
            base=Part("Overflow", self.shifts),
        )
        roll = Roll(title=figure.does(f"goes on into {target.label}"), rule="LOA-013", sides=[side])
        rolls.begin(play, actions.oppose(state, roll, target), CarriedOn(self.who, last.strike))


class CarriedOn(rolls.Outcome):
    who: str
    strike: Strike

    def settle(self, play: Play[State], roll: Roll) -> None:
        victim = play.state.figure(roll.other.who)
        if roll.succeeds:
            armour = protection(victim) if self.strike.track == "Physical" else []
            stress = max(roll.shifts + sum(part.amount for part in [*self.strike.damage, *armour]), 0)
            spare = min(roll.shifts, stress - sheet.boxes_left(victim, self.strike.track))
            roll.strike = self.strike
            harm.hurt(play, victim, stress, self.strike.track, by=self.who, pierces=False, may_concede=True)
            play.then(
                *[
                    Overflow(
                        who=self.who,
                        victim=victim.id,
                        shifts=spare,
                        wounds=len(victim.wounds),
                        is_paid_for=True,
                    )
                ]
                * (spare > 0)
            )
