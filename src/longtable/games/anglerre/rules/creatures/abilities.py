"""Special abilities that are used apart from any blow: healing, flight, leaps and senses."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from longtable.engine import Form, Play, Text
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Procedure
from longtable.games.anglerre.content.ladder import later
from longtable.games.anglerre.rules.basics import aspects, cast, fate, sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act, those_open
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.conflicts import actions, targeting
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.creatures import anatomy, giants
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.rules.skills.errands import TellThem
from longtable.games.anglerre.state import Aspect, Figure, Roll, State, Use, Zone
from longtable.kit import count, pick
from longtable.kit.referee import REFEREE, tell

_BASE_TIME = "a few moments"
_TRIED = Use("taking wing", "exchange")


class Offered(NamedTuple):
    """One thing that an ability could do now."""

    label: str
    does: Procedure
    use: Callable[[Play[State]], None]

    @property
    def id(self) -> str:
        return self.label


def offers(state: State, figure: Figure, *, is_up: bool) -> list[Offered]:
    """Those that take no action. Only healing and shrugging off numbers can be done out of turn."""
    found: dict[str, Offered] = {}
    for trait in stunts.traits(figure, "procedure") if stunts.has_any(figure, PROCEDURES) else ():
        does = trait.effect.does
        if does in _OFFERS and (is_up or does in ("heals at once", "discounts")):
            for words, use in _OFFERS[does](state, figure, trait):
                found[words] = Offered(words, does, partial(use, figure=figure, trait=trait))
    return list(found.values())


Uses = Iterator[tuple[str, Callable[..., None]]]


def _healing(state: State, figure: Figure, trait: Trait) -> Uses:
    if sheet.marked(figure, "Physical") and stunts.can_use(state, figure, trait):
        yield f"{trait.label}: clear {trait.effect.amount} stress", _heal


def _heal(play: Play[State], figure: Figure, trait: Trait) -> None:
    stunts.pay_for(play, figure, trait)
    _clear(play, figure, trait.effect.amount, trait)


def _clear(play: Play[State], figure: Figure, boxes: int, trait: Trait) -> None:
    boxes = min(boxes, sheet.marked(figure, "Physical"))
    figure.stress["Physical"] = sheet.marked(figure, "Physical") - boxes
    tell(play, figure, f"clears {boxes} Physical stress: {trait.name}.", rule="LOA-307")


def _regenerating(state: State, figure: Figure, trait: Trait) -> Uses:
    is_apt = state.is_fighting and sheet.marked(figure, "Physical") and not stunts.holds(figure, trait.name)
    if is_apt and stunts.can_use(state, figure, trait):
        yield f"{trait.label}: start to regenerate", _start_regenerating


def _start_regenerating(play: Play[State], figure: Figure, trait: Trait) -> None:
    stunts.pay_for(play, figure, trait)
    aspects.place(play, figure, Aspect(text=trait.effect.says, kind="stance", lasts="scene", how=trait.name))
    tell(play, figure, "starts to regenerate.", rule="LOA-307")


def regenerate(play: Play[State], figure: Figure) -> None:
    """As an exchange ends."""
    if (trait := stunts.knack(figure, "regenerates")) and stunts.holds(figure, trait.name):
        is_resting = not (figure.posture.has_moved or figure.posture.was_attacked)
        if is_resting and sheet.marked(figure, "Physical"):
            _clear(play, figure, 1, trait)


def _discounting(state: State, figure: Figure, trait: Trait) -> Uses:
    if state.is_fighting and stunts.can_use(state, figure, trait) and aspects.is_outnumbered(state, figure):
        yield f"{trait.label}: discount one opponent", _discount


def _discount(play: Play[State], figure: Figure, trait: Trait) -> None:
    stunts.pay_for(play, figure, trait)
    anatomy.body_of(play.state, figure).used.append(anatomy.DISCOUNTED)
    tell(play, figure, "counts one opponent fewer against it.", rule="LOA-355")
    aspects.end_outnumbering(play)


def _ambushing(state: State, figure: Figure, trait: Trait) -> Uses:
    is_unlooked_for = state.is_fighting and (state.fight.exchange == 1 or figure.hidden is not None)
    for foe in (
        targeting.visible(state, figure) if is_unlooked_for and stunts.can_use(state, figure, trait) else ()
    ):
        is_wary = stunts.knack(foe, "never ambushed") or stunts.knack(foe, "never surprised")
        if foe.is_a_person and not (is_wary or foe.posture.is_surprised):
            yield f"{trait.label}: ambush {foe.label}", partial(_ambush, foe=foe)


def _ambush(play: Play[State], figure: Figure, trait: Trait, foe: Figure) -> None:
    stunts.pay_for(play, figure, trait)
    foe.posture.is_surprised = foe.posture.only_defends = foe.posture.has_acted = True
    tell(play, foe, f"is surprised by {figure.label}, and defends at Mediocre.", rule="LOA-356")


def _keeping_up(skills: tuple[str, ...], state: State, figure: Figure, trait: Trait) -> Uses:
    if trait.effect.does == "breathes water" and trait.choice.casefold() != anatomy.MAGICAL:
        return
    if stunts.holds(figure, trait.name):
        yield f"{trait.name}: stop {trait.effect.says}", _stop
    elif not (state.is_fighting and _TRIED in figure.used):
        skill = max(skills, key=partial(sheet.rating, figure))
        yield f"{trait.name}: start {trait.effect.says}", partial(_start, skill=skill)


def _stop(play: Play[State], figure: Figure, trait: Trait) -> None:
    figure.aspects = [each for each in figure.aspects if (each.kind, each.how) != ("stance", trait.name)]
    tell(play, figure, f"is no longer {trait.effect.says}.", rule="LOA-306")


def _start(play: Play[State], figure: Figure, trait: Trait, skill: str) -> None:
    figure.used += [_TRIED] * play.state.is_fighting
    side = side_of(play.state, figure, skill, ["acting", "physical"])
    roll = actions.unopposed(play.state, f"{figure.label} uses {trait.name}", "LOA-306", side, 0)
    rolls.begin(play, roll, Sustained(trait.name, trait.effect.says))


class Sustained(rolls.Outcome):
    stunt: str
    text: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            figure, time = play.state.figure(roll.actor.who), later(_BASE_TIME, roll.shifts)
            aspect = aspects.place(play, figure, Aspect(text=self.text, lasts="scene"))
            aspect.kind, aspect.how, aspect.span = "stance", self.stunt, FIGURES.times[time]
            aspect.until = play.state.seconds + aspect.span
            tell(play, figure, f"is {self.text}, and can keep that up for {time}.", rule="LOA-306")


def _sensing(verb: str, state: State, figure: Figure, trait: Trait) -> Uses:
    reach = max(sheet.rating(figure, "Alertness"), 0)
    for zone in [state.zone(figure.zone), *zones.reachable(state, figure.zone, reach)]:
        yield f"{trait.name}: {zone.label}", partial(_sense, question=f"{verb} in {zone.label}")
    if reach and fate.purse(state, figure).fate:
        far = f"up to {count(reach, 'mile')} away"
        yield f"{trait.name} (1 Fate point): {far}", partial(_sense, question=f"{verb} {far}", cost=1)


def _scenting(state: State, figure: Figure, trait: Trait) -> Uses:
    hours = max(sheet.rating(figure, "Alertness"), sheet.rating(figure, "Investigation"), 0)
    words = f"what has been here in the last {count(hours, 'hour')}" if hours else "what is here now"
    yield f"{trait.name}: {words}", partial(_sense, question=f"scents {words}")


def _sense(play: Play[State], figure: Figure, trait: Trait, question: str, cost: int = 0) -> None:
    fate.pay(play, figure, cost, trait.name)
    tell(play, figure, f"{question}.", rule="LOA-303")
    play.then(TellThem(REFEREE, figure.id, f"{figure.label} {question}", "LOA-303"))


_OFFERS: dict[Procedure, Callable[[State, Figure, Trait], Uses]] = {
    "heals at once": _healing,
    "regenerates": _regenerating,
    "discounts": _discounting,
    "ambushes": _ambushing,
    "flies": partial(_keeping_up, ("Athletics",)),
    "breathes water": partial(_keeping_up, ("Athletics", "Endurance")),
    "far sight": partial(_sensing, "makes out fine detail"),
    "far hearing": partial(_sensing, "listens for sounds"),
    "keen nose": _scenting,
}
PROCEDURES = frozenset(_OFFERS)


class UseAbility(Act):
    is_up: bool = True

    whim = 0.3

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        return Form(
            f"{figure.label} uses an ability",
            [pick("use", "Ability", offers(state, figure, is_up=self.is_up))],
            rule="LOA-302",
            button=cast.button(state, self.who, "Use an ability")
            if self.is_up
            else f"{figure.label}: an ability",
            help="It takes no action." * state.is_fighting,
        )

    def resolve(self, play: Play[State], use: Offered) -> None:
        use.use(play)


# Those that are an action


def _glides(state: State, figure: Figure) -> list[Zone]:
    return zones.reachable(state, figure.zone, sheet.rating(figure, "Athletics"))


def actions_open(state: State, figure: Figure) -> list[type[Act]]:
    if figure.gaze or figure.stunts.sorts.isdisjoint(("glides", "jumps", "astral sight", "moves mountains")):
        return []
    does = [each.effect.does for each in stunts.traits(figure, "procedure")]
    is_nimble = not (figure.posture.dodged or sheet.is_barred(figure, "Athletics"))
    kinds: dict[type[Act], object] = {
        Glide: "glides" in does and _glides(state, figure) and not actions.block_on(state, figure, "move"),
        Leap: "jumps" in does and is_nimble,
        SenseMagic: "astral sight" in does and not sheet.is_barred(figure, "Alertness"),
        giants.MoveMountains: "moves mountains" in does and giants.may_move_mountains(state, figure),
    }
    return those_open(kinds)


def in_free_play(state: State, figure: Figure) -> list[type[Act]]:
    return [*[UseAbility] * bool(offers(state, figure, is_up=True)), *actions_open(state, figure)]


class Glide(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        return Form(
            "Glide down from a height",
            [pick("to", "To", _glides(state, state.figure(self.who)))],
            rule="LOA-306",
            button=cast.button(state, self.who, "Glide"),
            help="You must start from somewhere higher.",
        )

    def resolve(self, play: Play[State], to: Zone) -> None:
        figure = play.state.figure(self.who)
        actions.spend(play, figure)
        zones.move(play, figure, to.id)
        tell(play, figure, f"glides down to {to.label}.", rule="LOA-306")


class Leap(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            pick("to", "To", [*zones.reachable(state, figure.zone), state.zone(figure.zone)]),
            Text("text", "An aspect that it gives you", ["On Higher Ground"], max=60),
        ]
        return Form("Leap", fields, rule="LOA-306", button=cast.button(state, self.who, "Leap"))

    def resolve(self, play: Play[State], to: Zone, text: str) -> None:
        state, figure = play.state, play.state.figure(self.who)
        side = actions.acting(state, figure, "Athletics", ["jump", "physical"], None, Aside())
        far = max(zones.distance(state, figure.zone, to.id), 1)
        roll = actions.unopposed(state, f"{figure.label} leaps for {to.label}", "LOA-306", side, far)
        actions.put_block_in_the_way(state, roll, figure, "move")
        actions.spend(play, figure)
        rolls.begin(play, reckon(state, roll), Leapt(to.id, text))


class Leapt(rolls.Outcome):
    to: str
    text: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, figure = play.state, play.state.figure(roll.actor.who)
        if roll.succeeds:
            zones.move(play, figure, state.zone(self.to).id)
            if self.text:
                aspects.place(play, figure, aspects.temporary(self.text, figure, sticky=False))
            has = f", and has “{self.text}”" * bool(self.text)
            tell(play, figure, f"lands in {state.zone(self.to).label}{has}.", rule="LOA-306")


class SenseMagic(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        button = cast.button(state, self.who, "Astral Sight")
        return Form("Look for magic and spirits", rule="LOA-303", button=button)

    def resolve(self, play: Play[State]) -> None:
        """The Story Teller raises the difficulty for what is concealed."""
        state, figure = play.state, play.state.figure(self.who)
        side = actions.acting(state, figure, "Alertness", ["test"], None, Aside())
        roll = actions.unopposed(state, f"{figure.label} looks for magic and spirits", "LOA-303", side, 0)
        rolls.begin(play, roll, SensedMagic(), needs_leave=True, spent=actions.spend(play, figure))


class SensedMagic(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            details = f", and {count(roll.shifts, 'detail')} more" * bool(roll.shifts)
            question = f"{roll.actor.label} learns whether there is magic or a spirit, roughly where{details}"
            play.then(TellThem(REFEREE, roll.actor.who, question, "LOA-303"))
