"""Defensive spin, and the stunts that do more with it."""

from collections.abc import Sequence

from longtable.engine import Choice, Form, Number, Play, Prompt, SeatId, Text
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact, Procedure
from longtable.games.anglerre.rules.basics import fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, Chance
from longtable.games.anglerre.rules.conflicts import actions, pushing
from longtable.games.anglerre.rules.conflicts.overflow import Overflow
from longtable.games.anglerre.rules.creatures import stings
from longtable.games.anglerre.rules.damage import harm, hits, wounds
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.rules.rolling.stress import protection
from longtable.games.anglerre.state import Figure, Part, Roll, Spin, State, Strike
from longtable.kit import choose, pick
from longtable.kit.referee import tell

_SPENDERS: tuple[Procedure, ...] = (
    "turns about", "ripostes", "throws back", "catches", "banks spin", "carries spin",
)  # fmt: skip


def held_off(play: Play[State], roll: Roll) -> None:
    """An attack or a manoeuvre has failed."""
    state = play.state
    actor, defender = state.find(roll.actor.who), state.here(roll.other.who)
    if actor and actions.is_blocked(roll):
        failed_to_pass(play, roll)
    elif actor and defender and defender.is_a_person:
        if hits.tags_a_major_weakness(state, roll):
            play.then(wounds.Forced(defender.id, "Physical", by=actor.id))
        stings.bristle(play, roll, defender)
        points = roll.defence_spin - stunts.amount(actor, "cuts off")
        if points > 0 and state.is_fighting:
            play.then(_spin_from(roll, points))


def _spin_from(roll: Roll, points: int) -> "HasSpin":
    actor, other = roll.sides
    return HasSpin(
        who=other.who,
        foe=actor.who,
        points=points,
        shifts=-roll.margin,
        facts=[fact for fact in other.facts if fact in ("melee", "thrown", "physical")],
        skill=other.using,
        item=actor.item,
    )


def failed_to_pass(play: Play[State], roll: Roll) -> None:
    figure = play.state.figure(roll.actor.who)
    tell(play, figure, "cannot get past the block.", rule="LOA-106")
    if play.state.here(roll.blocker):
        harm.hurt(play, figure, 1, by=roll.blocker)


class HasSpin(Chance):
    """Left alone, it helps its owner's side in the very next action."""

    foe: str
    points: int
    shifts: int
    facts: list[Fact]
    skill: str
    item: str = ""

    rule = "LOA-010"
    topic = "spin"
    go_on = "Help my side"

    def lapses(self, state: State) -> bool:
        return not (state.is_fighting and state.here(self.who) and self.points)

    def question(self, state: State, seat: SeatId) -> str:
        return state.figure(self.who).does(f"has {self.points} spin")

    def advice(self, state: State, seat: SeatId) -> str:
        return f"A fine defence. Left alone, it gives your side {self.points:+} on the very next action."

    def _can_catch(self, state: State) -> bool:
        """It takes a free hand, and the Might to hold what was thrown."""
        figure, foe = state.figure(self.who), state.here(self.foe)
        held = [gear.item for gear in figure.gear if gear.is_ready]
        hands = sum(1 + item.two_handed for item in held if item.is_weapon or item.kind == "shield")
        pounds = gear.item.weight if foe and (gear := foe.owns(self.item)) else 0
        return bool(foe) and hands <= 1 and pounds <= sheet.capacity(sheet.rating(figure, "Might"))

    def uses(self, state: State) -> dict[str, str]:
        figure = state.figure(self.who)
        if figure.stunts.sorts.isdisjoint(_SPENDERS):
            return {}
        is_melee = "melee" in self.facts and state.here(self.foe)
        offers: list[tuple[Procedure, object, str]] = [
            ("turns about", is_melee, f"deal {self.shifts} stress"),
            ("ripostes", is_melee, f"deal {self.points} stress, past armour"),
            ("throws back", is_melee, "throw them"),
            ("catches", "thrown" in self.facts and self._can_catch(state), "catch it"),
            ("banks spin", self.skill == "Fists", "save it for your next attack"),
            ("carries spin", "physical" in self.facts, "cancel their next spin"),
        ]
        found: dict[str, str] = {}
        for does, is_apt, words in offers:
            if is_apt and (trait := stunts.ready(state, figure, does, self.foe)):
                found[does] = f"{trait.label}: {words}"
        if "catches" in found and figure.fate:
            found["returns"] = "Catch it and throw it back (1 Fate point)"
        return found

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        if (runner := state.figure(self.who).runner) in self.passed:
            return ()
        uses = self.uses(state)
        return [*[SpinStunt(runner, self.who, uses)] * bool(uses), SteerSpin(runner, self.who, self.points)]

    def matters(self, state: State, seat: SeatId) -> bool:
        return bool(self.uses(state))

    def run(self, play: Play[State]) -> None:
        keep(play, play.state.figure(self.who), self.points)


def keep(play: Play[State], figure: Figure, points: int, *, helps: bool = True) -> None:
    if points:
        play.state.fight.spin.append(Spin(figure.id, points, helps))
        tell(
            play,
            figure,
            f"has {points} spin: {points if helps else -points:+} to their side on the next action.",
            rule="LOA-009",
        )


class SteerSpin(Act):
    points: int

    def form(self, state: State) -> Form:
        fields = [
            choose("helps", "In the next action it", {True: "Helps my side", False: "Hinders my side"}),
            Number("overflow", "Points to use as overflow", 0, self.points, default=0, rule="LOA-011"),
            Text("words", "How", ["They are left off balance."], max=200),
        ]
        return Form("Say how your spin works", fields, rule="LOA-010", button="Steer it")

    def resolve(self, play: Play[State], helps: bool, overflow: int, words: str) -> None:
        play.cancel(HasSpin)
        keep(play, play.state.figure(self.who), self.points - overflow, helps=helps)
        play.quote(self.seat, words, rule="LOA-010")
        play.then(*[Overflow(who=self.who, shifts=FIGURES.spin * overflow, is_chosen=True)] * bool(overflow))


class SpinStunt(Act):
    uses: dict[str, str]

    whim = 2.0

    def form(self, state: State) -> Form:
        return Form("Use your spin", [choose("use", "For", self.uses)], rule="LOA-010", button="Use a stunt")

    def resolve(self, play: Play[State], use: Procedure) -> None:
        state, spin = play.state, play.pending(HasSpin)
        figure, foe = state.figure(self.who), state.find(spin.foe)
        trait = stunts.knack(figure, use) or stunts.knack(figure, "catches")
        assert trait is not None
        stunts.pay_for(play, figure, trait, spin.foe)
        tell(play, figure, f"uses {trait.name}.", rule="LOA-010")
        play.cancel(HasSpin)
        if use == "banks spin":
            figure.banked_spin += spin.points
        elif use == "carries spin":
            figure.carried_spin[spin.foe] = spin.points
        elif foe and use == "throws back":
            keep(play, figure, spin.points - 1)
            pushing.throw_back(play, figure, foe)
        elif foe and use in ("ripostes", "turns about"):
            armour = 0 if use == "ripostes" else sum(part.amount for part in protection(foe))
            stress = spin.points if use == "ripostes" else max(spin.shifts + armour, 0)
            harm.hurt(play, foe, stress, by=figure.id, pierces=use == "ripostes", may_concede=True)
        elif foe:
            _catch(play, figure, foe, spin, returns=use != "catches")


def _catch(play: Play[State], figure: Figure, foe: Figure, spin: HasSpin, *, returns: bool) -> None:
    state, gear = play.state, foe.owns(spin.item)
    keep(play, figure, spin.points)
    if gear is None:
        return
    foe.gear.remove(gear)
    if not returns:
        figure.gear += [gear] * (figure.owns(gear.id) is None)
        gear.is_ready = False
        return
    fate.pay(play, figure, 1, "Throwing it back")
    side = side_of(
        state, figure, "Melee Weapons", ["acting", "attack", "physical", "thrown", "missile", "armed"], foe
    )
    strike = Strike(track="Physical", damage=[Part(gear.id, gear.item.damage)])
    roll = Roll(
        title=figure.does(f"throws it back at {foe.label}"), rule="LOA-099", sides=[side], strike=strike
    )
    rolls.begin(play, actions.oppose(state, roll, foe), ThrownBack())


class ThrownBack(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            play.then(harm.Lands(roll.other.who, hits.hit_of(play.state, roll), roll.plan))
        else:
            held_off(play, roll)


def lend(play: Play[State], leader: Figure, points: int) -> None:
    if points and stunts.knack(leader, "lends spin") and play.state.friends(leader):
        play.then(*[LendSpin(leader.runner, leader.id)] * points)


class LendSpin(Choice[State, Figure]):
    who: str

    def lapses(self, state: State) -> bool:
        return state.here(self.who) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.who).is_delegated

    def choices(self, state: State) -> list[Figure]:
        return state.friends(state.figure(self.who))

    def form(self, state: State) -> Form:
        return Form(
            "Give a point of your spin",
            [pick("choice", "To", self.choices(state))],
            rule="LOA-012",
            button="Give it",
        )

    def resolve(self, play: Play[State], choice: Figure) -> None:
        choice.lent_spin += 1
        tell(play, choice, "is given a point of heroic spin.", rule="LOA-012")
