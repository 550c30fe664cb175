"""Epic and mythic actions: swaying a crowd, overawing it, a dancer's scarf, and second sight."""

from collections.abc import Sequence
from copy import deepcopy

from longtable.engine import Form, Play, Prompt, SeatId, Text
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact, Procedure
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.rules.basics import cast, sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act, Chance, WhileStanding, pick_skill
from longtable.games.anglerre.rules.conflicts import actions, blows, manoeuvres, targeting
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.damage import defeat, harm
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.rules.sagas import epic_spin
from longtable.games.anglerre.rules.skills import tasks
from longtable.games.anglerre.rules.skills.errands import Errand, TellThem
from longtable.games.anglerre.state import Figure, Holder, Part, Roll, Side, State, Strike, Zone
from longtable.kit import choose, pick
from longtable.kit.referee import REFEREE, tell

_AWES = ["Leadership", "Rapport", "Intimidation"]
_SWAYS = [*_AWES, "Deceit"]
_WAYS = {"attack": "Attack", "manoeuvre": "Manoeuvre"}

_ACTS: frozenset[Procedure] = frozenset(
    ["harangues", "awes", "scarf", "shines", "sees causes", "sees the divine"]
)


def open_to(state: State, figure: Figure) -> list[type[Act]]:
    """In its turn, or in free play."""
    if figure.stunts.sorts.isdisjoint(_ACTS) or all(held.stunt.origin != "calling" for held in figure.stunts):
        return []
    won, foes = epic_spin.of(state, figure), _foes(state, figure)
    kinds: dict[type[Act], object] = {
        Harangue: state.is_fighting and foes and stunts.knack(figure, "harangues"),
        Overawe: state.is_fighting and foes and stunts.ready(state, figure, "awes"),
        Scarf: state.is_fighting
        and won.points
        and stunts.knack(figure, "scarf")
        and _within_a_scarf(state, figure),
        Shine: won.shines and foes and stunts.ready(state, figure, "shines"),
        TraceCauses: stunts.knack(figure, "sees causes"),
        SeeDivine: stunts.knack(figure, "sees the divine"),
    }
    return [kind for kind, is_open in kinds.items() if is_open]


def _foes(state: State, figure: Figure) -> list[Figure]:
    return [each for each in targeting.visible(state, figure) if each.is_a_person]


def _best_first(figure: Figure, skills: Sequence[str]) -> list[str]:
    allowed = [each for each in skills if not sheet.is_barred(figure, each)] or list(skills)
    return sorted(allowed, key=lambda skill: -sheet.rating(figure, skill))


class Harangue(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        crowded = list(dict.fromkeys(each.zone for each in _foes(state, figure)))
        fields = [
            pick("zone", "Every foe in", [state.zone(each) for each in crowded]),
            pick_skill(figure, _best_first(figure, _SWAYS)),
            choose("way", "To", _WAYS),
            Text("text", "The aspect", ["Swayed"], required=True, max=60, when=("way", ["manoeuvre"])),
        ]
        return Form("Work on a whole crowd", fields, rule="LOA-H84", button="Demagogue")

    def resolve(self, play: Play[State], zone: Zone, skill: str, way: Fact, text: str | None) -> None:
        state, figure = play.state, play.state.figure(self.who)
        side = actions.acting(state, figure, skill, [way, "social"], None, Aside())
        crowd = [each.id for each in _foes(state, figure) if each.zone == zone.id]
        actions.spend(play, figure)
        roll = actions.unopposed(state, f"{figure.label} addresses {zone.label}", "LOA-166", side, 0)
        rolls.begin(play, roll, Harangued(crowd, text or ""))


class Harangued(rolls.Outcome):
    crowd: list[str]
    text: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        play.then(*(Hears(each, actions.fixed(roll.actor), self.text) for each in self.crowd * roll.succeeds))


class Hears(WhileStanding):
    side: Side
    text: str

    def run(self, play: Play[State]) -> None:
        state, hearer = play.state, play.state.figure(self.who)
        if state.find(self.side.who):
            title = f"{self.side.label} works on {hearer.label}"
            roll = Roll(title=title, rule="LOA-H84", sides=[deepcopy(self.side)], needs=1)
            heard = manoeuvres.Manoeuvred(self.who, self.text) if self.text else Heard()
            rolls.begin(play, actions.oppose(state, roll, hearer), heard)


class Heard(rolls.Outcome):
    """As in any area attack, one who resists takes half, and one who does so with spin takes none."""

    def settle(self, play: Play[State], roll: Roll) -> None:
        stress = roll.actor.total if roll.succeeds else 0 if roll.defence_spin else roll.actor.total // 2
        if stress > 0:
            harm.hurt(play, play.state.figure(roll.other.who), stress, "Composure", by=roll.actor.who)


class Overawe(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [pick_skill(figure, _best_first(figure, _AWES))]
        return Form("Attack every foe, for a Fate point", fields, rule="LOA-451", button="Divine Aura")

    def resolve(self, play: Play[State], skill: str) -> None:
        state, figure = play.state, play.state.figure(self.who)
        trait = stunts.knacks(figure, "awes")[0]
        side = actions.acting(state, figure, skill, ["attack", "social"], None, Aside())
        side.given.append(Part(trait.name, trait.effect.amount))
        stunts.pay_for(play, figure, trait)
        actions.spend(play, figure)
        rolls.begin(
            play, actions.unopposed(state, f"{figure.label} shines forth", "LOA-451", side, 0), Overawed()
        )


class Overawed(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        figure, side = play.state.figure(roll.actor.who), actions.fixed(roll.actor)
        foes, rating = play.state.enemies(figure), sheet.rating(figure, roll.actor.using)
        lesser = [each.id for each in foes if each.tier == "minions" and each.quality < rating]
        play.then(*[Cower(who=figure.id, side=side, minions=lesser)] * bool(lesser))
        for foe in [each for each in foes if each.id not in lesser]:
            play.then(blows.Sweep(foe.id, side, Strike(track="Composure")))


def _scatter(play: Play[State], minions: Sequence[str]) -> None:
    for group in filter(None, map(play.state.here, minions)):
        defeat.take_out(play, group, "overcome with awe", rule="LOA-451")


class Cower(Chance):
    side: Side
    minions: list[str]

    rule = "LOA-451"
    topic = "stunts"
    go_on = "Let them go"

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return False

    def question(self, state: State, seat: SeatId) -> str:
        return f"The minions quail before {self.side.label}"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        leaders = [each for each in state.enemies(state.figure(self.who)) if each.tier in ("named", "extra")]
        return [SteadyMinions(each.runner, each.id) for each in leaders if not each.posture.has_acted]

    def run(self, play: Play[State]) -> None:
        _scatter(play, self.minions)


class SteadyMinions(Act):
    def form(self, state: State) -> Form:
        name = state.figure(self.who).label
        return Form(f"{name} spends an action on Leadership", rule="LOA-451", button=f"{name} steadies them")

    def resolve(self, play: Play[State]) -> None:
        leader, cower = play.state.figure(self.who), play.pending(Cower)
        play.cancel(Cower)
        leader.posture.has_acted = True
        sides = [deepcopy(cower.side), side_of(play.state, leader, "Leadership", ["defend", "social"])]
        roll = Roll(title=f"{leader.label} steadies the minions", rule="LOA-451", sides=sides)
        rolls.begin(play, roll, MinionsSteadied(cower.minions))


class MinionsSteadied(rolls.Outcome):
    minions: list[str]

    def settle(self, play: Play[State], roll: Roll) -> None:
        _scatter(play, self.minions * roll.succeeds)


def _within_a_scarf(state: State, figure: Figure) -> list[Figure]:
    near = [each for each in _foes(state, figure) if targeting.is_in_scale(figure, each)]
    return [each for each in near if zones.distance(state, figure.zone, each.zone) <= SAGA.scarf_reach]


class Scarf(Act):
    def form(self, state: State) -> Form:
        fields = [
            pick("target", "On", _within_a_scarf(state, state.figure(self.who))),
            choose("way", "To", _WAYS),
            Text("text", "The aspect", ["Wound in Silk"], required=True, max=60, when=("way", ["manoeuvre"])),
        ]
        return Form("Fight with Art, for 1 spin", fields, rule="LOA-451", button="Scarf Magic")

    def resolve(self, play: Play[State], target: Figure, way: Fact, text: str | None) -> None:
        state, figure = play.state, play.state.figure(self.who)
        roll = Roll(
            title=f"{figure.label}'s scarf reaches for {target.label}",
            rule="LOA-451",
            sides=[actions.acting(state, figure, "Art", [way, "physical", "melee"], target, Aside())],
            needs=int(bool(text)),
            strike=None if text else Strike(track="Physical"),
        )
        actions.put_block_in_the_way(state, roll, figure, "manoeuvre" if text else "attack")
        epic_spin.of(state, figure).points -= 1
        actions.spend(play, figure)
        outcome = manoeuvres.Manoeuvred(target.id, text) if text else blows.Swept()
        rolls.begin(play, actions.oppose(state, roll, target), outcome)


class Shine(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            pick("target", "On", _foes(state, figure)),
            pick_skill(figure, _best_first(figure, _AWES[1:])),
            choose("way", "To", _WAYS),
            Text("text", "The aspect", ["Awestruck"], required=True, max=60, when=("way", ["manoeuvre"])),
        ]
        button = cast.button(state, self.who, "Divine light")
        return Form("A free action, for a Fate point", fields, rule="LOA-449", button=button)

    def resolve(self, play: Play[State], target: Figure, skill: str, way: Fact, text: str | None) -> None:
        state, figure = play.state, play.state.figure(self.who)
        roll = Roll(
            title=f"{figure.label}'s light falls on {target.label}",
            rule="LOA-449",
            sides=[actions.acting(state, figure, skill, [way, "social"], target, Aside())],
            needs=int(bool(text)),
            strike=None if text else Strike(track="Composure"),
        )
        epic_spin.of(state, figure).shines = False
        stunts.pay_for(play, figure, stunts.knacks(figure, "shines")[0])
        actions.spend(play, figure, is_free=True)
        outcome = manoeuvres.Manoeuvred(target.id, text) if text else blows.Swept()
        rolls.begin(play, actions.oppose(state, roll, target), outcome)


class TraceCauses(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            choose(
                "task", "You", {"Declare a fact": "Declare what follows", "Assess": "Find a hidden cause"}
            ),
            pick("holder", "For", tasks.targets(state, figure, "holder")),
            pick_skill(figure, sheet.rollable(state, figure)),
            Text(
                "words",
                "The aspect",
                ["For Want of a Nail"],
                required=True,
                max=80,
                when=("task", ["Declare a fact"]),
            ),
        ]
        button = cast.button(state, self.who, "World Machine")
        return Form("See how one thing leads to another", fields, rule="LOA-452", button=button)

    def resolve(self, play: Play[State], task: str, holder: Holder, skill: str, words: str | None) -> None:
        tell(play, play.state.figure(self.who), f"traces causes, with {skill}.", rule="LOA-452")
        errand = Errand(who=self.who, name=task, skill=skill, target=holder.id, words=words or "")
        play.then(tasks.Judge(REFEREE, errand))


class SeeDivine(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        button = cast.button(state, self.who, "See Divine")
        return Form("Look for what mortals cannot see", rule="LOA-451", button=button)

    def resolve(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        side = actions.acting(state, figure, "Alertness", ["test"], None, Aside())
        spent = actions.spend(play, figure)
        title = f"{figure.label} looks into the gods' world"
        roll = actions.unopposed(state, title, "LOA-451", side, FIGURES.usual_difficulty)
        rolls.begin(play, roll, SawDivine(), needs_leave=True, spent=spent)


class SawDivine(rolls.Outcome):
    """Whatever is of another plane loses its hiding, and the Story Teller says what else there is."""

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(roll.actor.who)
        if not roll.succeeds:
            return
        for other in [each for each in play.state.enemies(figure) if "planar" in each.natures]:
            veils = [each.effect.says for each in stunts.knacks(other, "invisible")]
            other.hidden, other.aspects = None, [each for each in other.aspects if each.text not in veils]
            tell(play, figure, f"sees {other.label} plainly.", rule="LOA-451")
        play.then(
            TellThem(REFEREE, figure.id, f"What of the gods' world does {figure.label} see?", "LOA-451")
        )
