"""What a creature adds to a blow, or gives back for one: poison, terror and quills."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Prompt, SeatId
from longtable.games.anglerre.content import creatures
from longtable.games.anglerre.rules.basics import stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act, Chance, WhileStanding
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.damage import harm, perils, wounds
from longtable.games.anglerre.rules.rolling.stress import protection
from longtable.games.anglerre.state import Figure, Poison, Roll, State, Use
from longtable.kit import choose
from longtable.kit.referee import tell


def _dose(number: int) -> Use:
    return Use(f"a dose of poison {number}", "scene")


def doses(figure: Figure) -> dict[int, creatures.Venom]:
    """Each taking of the stunt is a poison of its own. These have a use left in the scene."""
    venoms = enumerate(creatures.venom(each.choice) for each in stunts.knacks(figure, "envenoms"))
    return {number: each for number, each in venoms if figure.used.count(_dose(number)) <= each.more_uses}


def _name(figure: Figure) -> str:
    return f"{figure.species or figure.called}'s Poison"


class MayPoison(Chance):
    victim: str

    rule = "LOA-309"
    topic = "stunts"
    go_on = "Save it"
    expects_a_response = True

    def lapses(self, state: State) -> bool:
        figure, victim = state.here(self.who), state.here(self.victim)
        if not (figure and victim and victim.is_a_person):
            return True
        return any(each.poison.name == _name(figure) for each in victim.afflictions)

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        return [Envenom(figure.runner, self.who, self.victim)] * bool(doses(figure))


class Envenom(Act):
    victim: str

    def form(self, state: State) -> Form:
        choices = {number: each.label for number, each in doses(state.figure(self.who)).items()}
        label = f"Poison {state.figure(self.victim).label}"
        return Form(label, [choose("poison", "With", choices)], rule="LOA-309", button="Poison them")

    def resolve(self, play: Play[State], poison: int) -> None:
        figure = play.state.figure(self.who)
        venom = doses(figure)[poison]
        figure.used.append(_dose(poison))
        play.cancel(MayPoison)
        made = Poison(
            name=_name(figure), kind=venom.kind, potency=venom.potency, subtlety=venom.subtlety, by=self.who
        )
        perils.afflict(play, play.state.figure(self.victim), made)


class Routed(WhileStanding):
    shifts: int
    by: str

    def run(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        ways = (
            []
            if actions.block_on(state, figure, "move")
            else zones.reachable(state, figure.zone, self.shifts)
        )
        if ways:
            foes = [each.zone for each in state.enemies(figure)]
            to = max(
                ways, key=lambda zone: (zones.distance(state, figure.zone, zone.id), -foes.count(zone.id))
            )
            zones.move(play, figure, to.id)
            tell(play, figure, f"flees to {to.label}.", rule="LOA-311")
        elif self.shifts:
            tell(play, figure, "has nowhere to run.", rule="LOA-311")
            play.then(wounds.Forced(self.who, "Composure", by=self.by, words="Frozen with Horror"))


def bristle(play: Play[State], roll: Roll, defender: Figure) -> None:
    """An attack has been held off."""
    is_close = "melee" in roll.actor.facts and roll.strike and not roll.strike.distance
    if is_close and stunts.knack(defender, "quills") and defender.kind_of(roll.other.using) == "Fists":
        stress = -roll.margin + stunts.amount(defender, "quills")
        play.then(MayBristle(who=defender.id, foe=roll.actor.who, stress=stress))


class MayBristle(Chance):
    foe: str
    stress: int

    rule = "LOA-308"
    topic = "stunts"
    go_on = "Keep them"

    def lapses(self, state: State) -> bool:
        return not (state.here(self.who) and state.here(self.foe))

    def question(self, state: State, seat: SeatId) -> str:
        return f"{state.figure(self.who).label} could loose its quills"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return [Bristle(state.figure(self.who).runner, self.who, self.foe, self.stress)]


class Bristle(Act):
    foe: str
    stress: int

    def form(self, state: State) -> Form:
        label = f"Take 1 stress, and deal {self.stress} to {state.figure(self.foe).label}"
        return Form(label, rule="LOA-308", button="Loose the quills")

    def resolve(self, play: Play[State]) -> None:
        figure, foe = play.state.figure(self.who), play.state.figure(self.foe)
        play.cancel(MayBristle)
        tell(play, figure, "looses its quills.", rule="LOA-308")
        stress = max(self.stress + sum(part.amount for part in protection(foe)), 0)
        harm.hurt(play, foe, stress, by=self.who, pierces=False, may_concede=True)
        wounds.mark(play, figure, 1, "Physical")
