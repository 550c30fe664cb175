"""The table of what each kind of weapon does to an utterly alien creature."""

from copy import deepcopy

from msgspec import structs

from longtable.engine import Play
from longtable.games.anglerre.content import CONTENT, FIGURES
from longtable.games.anglerre.content.figures import Reaction
from longtable.games.anglerre.content.shapes import Stunt
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.rules.basics.acts import WhileStanding, throw
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.damage.hits import Hit
from longtable.games.anglerre.state import Figure, Held, Roll, State
from longtable.kit.referee import tell

_ROWS = FIGURES.creatures.reactions
_SHAPES = ("has parts", "comes in parts", "no weak spot", "swarm", "weakness")
"""What a creature cannot grow or shed in the midst of a fight."""


def _weapon(state: State, roll: Roll) -> str:
    if "axe or hammer" in roll.actor.facts:
        return "Axes and hammers"
    attacker = state.find(roll.actor.who)
    return attacker.kind_of(roll.actor.skill) if attacker else roll.actor.skill


def _reaction(play: Play[State], victim: Figure, weapon: str) -> Reaction:
    """A row that another weapon has gives way to the nearest free one, the higher first."""
    known = play.state.reactions.setdefault(victim.species, {})
    if weapon not in known:
        plus, minus = throw(play, victim, f"what {weapon} does")
        rolled = next(place for place, row in enumerate(_ROWS) if plus - minus <= row.upto)
        free = [place for place in range(len(_ROWS)) if place not in known.values()]
        known[weapon] = min(free, key=lambda place: (abs(place - rolled), -place), default=rolled)
    row = _ROWS[known[weapon]]
    play.say(f"{weapon} against {victim.label}: {row.says}.", rule="LOA-363")
    return row


def _is_passing(stunt: Stunt) -> bool:
    return all(effect.does not in _SHAPES for effect in stunt.effects)


def react(play: Play[State], roll: Roll, victim: Figure, hit: Hit) -> None:
    """The hit lands, as the table makes it."""
    row = _reaction(play, victim, _weapon(play.state, roll))
    losable = [each for each in victim.stunts if each.stunt.origin != "weakness" and _is_passing(each.stunt)]
    match row.does:
        case "immune":
            return
        case "grows":
            has = FIGURES.consequences if victim.consequences is None else victim.consequences
            victim.consequences, victim.grit = has + 1, None if victim.grit is None else victim.grit + 1
        case "gains":
            _gain(play, victim)
        case "loses" if losable:
            lost = play.draw(losable) if losable[1:] else losable[0]
            for part in [each for each in anatomy.kin(play.state, victim) if lost in each.stunts]:
                part.stunts = part.stunts.less(lost)
                part.stress = {track: min(n, sheet.boxes(part, track)) for track, n in part.stress.items()}
            tell(play, victim, f"loses {lost.stunt.name}.", rule="LOA-363")
        case "loses":
            hit = structs.replace(hit, stress=hit.stress + row.amount)
        case "double":
            hit = structs.replace(hit, stress=2 * (hit.stress + hit.spared), spared=0, finds_a_weakness=True)
        case "consequence":
            hit = structs.replace(hit, forced=hit.forced + 1, finds_a_weakness=True)
    play.then(harm.Lands(victim.id, hit))
    play.then(*[Splits(victim.id)] * (row.does == "splits"))
    play.then(*[Reels(victim.id, hit.by)] * (row.does == "stunned"))


def _gain(play: Play[State], victim: Figure) -> None:
    """A size stunt comes with a monstrous weakness."""
    for origin in ("gigantic", "weakness"):
        has = [each.stunt.name for each in victim.stunts]
        fresh = [
            stunt
            for stunt in CONTENT.built_in.of("stunt").values()
            if stunt.origin == origin and _is_passing(stunt) and stunt.name not in has
            if set(stunt.needs) <= set(has)
        ]
        if not fresh:
            return
        gained = play.draw(fresh) if fresh[1:] else fresh[0]
        for part in anatomy.kin(play.state, victim):
            part.stunts = part.stunts.plus(Held(gained))
        tell(play, victim, f"gains {gained.name}.", rule="LOA-363")


class Splits(WhileStanding):
    def run(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        if not state.has_room():
            tell(play, figure, "has no room to split.", rule="LOA-363")
            return
        twin = deepcopy(figure)
        twin.letter, twin.allies = "", []
        if figure.part and not figure.parts:
            twin.body, twin.aspects, twin.fate = figure.body or figure.id, twin.wounds, 0
        state.enter(twin)
        tell(play, twin, f"splits off from {figure.label}.", rule="LOA-363")


class Reels(WhileStanding):
    by: str

    def run(self, play: Play[State]) -> None:
        stunned = aspects.temporary("Stunned", play.state.find(self.by), sticky=True, how=harm.UNTIL_HURT)
        aspects.place(play, play.state.figure(self.who), stunned)
