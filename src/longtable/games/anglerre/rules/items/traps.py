"""Traps in play: finding one, setting one off, and the four ways of dealing with one."""

from collections.abc import Sequence
from typing import Literal

from longtable.engine import Field, Form, Picks, Play, Preview, Prompt, Refused, Values
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.traps import trap_words
from longtable.games.anglerre.rules.basics import cast, sheet, zones
from longtable.games.anglerre.rules.basics.acts import Act, pick_skill
from longtable.games.anglerre.rules.conflicts import actions, attacks, blows
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.damage import defeat, harm, perils
from longtable.games.anglerre.rules.items import improvements, snares
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.rules.rolling.stress import protection
from longtable.games.anglerre.rules.skills import wealth
from longtable.games.anglerre.state import Figure, Part, Poison, Roll, Side, State, Strike, Zone
from longtable.games.anglerre.state.place import Laid, Tread
from longtable.kit import choose, chosen_entry, count, entry_field, pick
from longtable.kit.referee import named, tell

Way = Literal["assess", "disable", "avoid", "smash"]
_WAYS: dict[Way, tuple[str, str]] = {
    "disable": ("Disable it", "Burglary against its quality. A failure sets it off."),
    "assess": ("Study it", "Burglary against its quality, to learn all about it. It is safe."),
    "avoid": ("Find a way round", "Each of you rolls, against its Artificer. A failure sets it off."),
    "smash": ("Smash it", "Your best attack, against its own. If it is still whole, it strikes back."),
}
_FINDING = ("Alertness", "Investigation")
_AVOIDING = ("Burglary", "Investigation", "Science", "Athletics")


def _laid(trap: Figure) -> Laid:
    assert trap.trap is not None
    return trap.trap


def _its_side(trap: Figure, skill: str) -> Side:
    rating = trap.quality if skill == "Quality" else trap.skills.get(skill, 0)
    return Side(label=trap.label, who=trap.id, base=Part(skill, rating))


# What a trap does


def _caught(state: State, trap: Figure) -> list[Figure]:
    """Those whom it has yet to attack in this exchange."""
    since = _laid(trap).caught
    return [
        each
        for each in (state.present if since and state.is_fighting else ())
        if each.zone == trap.zone and since.get(each.id, state.seconds) < state.seconds
    ]


def waiting(state: State) -> Figure | None:
    for trap, laid in snares.armed(state):
        if laid.treads or _caught(state, trap):
            return trap
    return None


def answer(play: Play[State], trap: Figure) -> None:
    """Deal with the first of those who have disturbed it."""
    state, laid = play.state, _laid(trap)
    tread = laid.treads.pop(0) if laid.treads else Tread(_caught(state, trap)[0].id, "provokes")
    if (victim := state.here(tread.who)) is None:
        return
    if trap.unseen:
        state.unveil(trap)
    play.reveal()
    if tread.how == "enters" and victim.zone != trap.zone:
        zones.put(play, victim, trap.zone)
        tell(play, victim, f"gets no further than {state.zone(trap.zone).label}.", rule="LOA-337")
    is_hidden, laid.is_hidden = laid.is_hidden, False
    if tread.how != "enters":
        spring(play, trap, victim)
    elif is_hidden:
        skill = max(_FINDING, key=lambda each: sheet.rating(victim, each))
        sides = [side_of(state, victim, skill, ["acting", "search"]), _its_side(trap, "Stealth")]
        roll = Roll(title=f"{victim.label} comes upon {trap.label}", rule="LOA-337", sides=sides)
        rolls.begin(play, roll, Sought())


class Sought(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        figure, trap = (play.state.figure(side.who) for side in roll.sides)
        if roll.succeeds:
            tell(play, figure, f"finds {trap.label} in time.", rule="LOA-337")
        else:
            _laid(trap).treads.insert(0, Tread(figure.id, "provokes"))


def spring(play: Play[State], trap: Figure, victim: Figure) -> None:
    state, laid = play.state, _laid(trap)
    tell(play, trap, f"goes off at {victim.label}.", rule="LOA-337")
    if laid.plan.strikes == "every exchange" and victim.zone == trap.zone:
        laid.caught[victim.id] = state.seconds
    if not laid.plan.weapon:
        _envenom(play, trap, victim)
        _spend(play, trap)
        return
    side, title = _its_side(trap, laid.plan.weapon), f"{trap.label} attacks {victim.label}"
    side.rolls, side.facts = laid.plan.strikes != "passively", ["attack", "physical", "missile"]
    roll = Roll(
        title=title, rule="LOA-337", sides=[side], strike=Strike(track="Physical") if side.rolls else None
    )
    rolls.begin(play, actions.oppose(state, roll, victim, ["Athletics"]), Sprung())


def _envenom(play: Play[State], trap: Figure, victim: Figure) -> None:
    if potency := _laid(trap).plan.poison:
        perils.afflict(
            play, victim, Poison(name=f"The poison of {trap.called}", kind="damaging", potency=potency)
        )


class Sprung(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        trap, victim = (play.state.figure(side.who) for side in roll.sides)
        stress = roll.stress
        play.reveal()
        if roll.strike:
            blows.follow_through(play, roll)
        elif roll.succeeds:
            stress = max(roll.shifts + sum(part.amount for part in protection(victim)), 0)
            harm.hurt(play, victim, stress, pierces=False)
        if stress:
            _envenom(play, trap, victim)
        _spend(play, trap)


def _spend(play: Play[State], trap: Figure) -> None:
    if _laid(trap).plan.single:
        defeat.take_out(play, trap, "spent", rule="LOA-337")


# What is done to one


def at_hand(state: State, figure: Figure) -> list[Figure]:
    found = []
    for trap, laid in snares.armed(state):
        is_unknown = trap.unseen or (laid.is_hidden and trap.is_hero != figure.is_hero)
        if trap.zone == figure.zone and not is_unknown:
            found.append(trap)
    return found


class Tackle(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        traps = at_hand(state, figure)
        skills = sorted(_AVOIDING, key=lambda each: -sheet.rating(figure, each))
        fields = [
            pick("trap", "Trap", traps),
            self._ways(traps),
            pick_skill(figure, skills, when=("way", ["avoid"])),
        ]
        return Form(
            f"{figure.label} deals with a trap",
            fields,
            rule="LOA-337",
            button=cast.button(state, self.who, "Deal with a trap"),
        )

    def _ways(self, traps: Sequence[Figure]) -> Field:
        is_open = {
            "assess": any(not _laid(each).is_assessed for each in traps),
            "smash": any(sheet.boxes(each, "Physical") for each in traps),
        }
        return choose(
            "way", "You", {way: words for way, (words, _) in _WAYS.items() if is_open.get(way, True)}
        )

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return [self._ways([answer["trap"]])] if answer["trap"] else ()

    def preview(self, view: State, trap: Figure, way: Way, skill: str | None) -> Preview:
        return Preview(_WAYS[way][1], _WAYS[way][0])

    def resolve(self, play: Play[State], trap: Figure, way: Way, skill: str | None) -> None:
        state, figure, plan = play.state, play.state.figure(self.who), _laid(trap).plan
        if way == "smash":
            _smash(play, figure, trap)
            return
        side = actions.acting(state, figure, skill or "Burglary", ["test"], None, Aside())
        play.reveal()
        if not {"avoid": plan.avoided_by != "nothing", "disable": plan.secrets}.get(way, True):
            tell(play, figure, f"sees that there is no way to {way} {trap.label}.", rule="LOA-337")
            return
        is_long = {"avoid": plan.avoided_by == "a conflict", "disable": not plan.simple}.get(way, False)
        roll = Roll(
            title=f"{figure.label} tries to {way} {trap.label}",
            rule="LOA-337",
            sides=[side, _its_side(trap, "Artificer" if way == "avoid" else "Quality")],
            needs=int(is_long),
        )
        actions.spend(play, figure)
        rolls.begin(play, roll, Tackled(way))


def _smash(play: Play[State], figure: Figure, trap: Figure) -> None:
    state, laid = play.state, _laid(trap)
    found = attacks.best(state, figure, trap)
    if not (found and laid.plan.physical):
        raise Refused(f"{figure.label} cannot smash {trap.label}.", rule="LOA-337")
    roll = attacks.aim(state, figure, trap, found[0], Aside())
    roll.sides[1] = _its_side(trap, laid.plan.weapon or "Quality")
    actions.spend(play, figure)
    play.reveal()
    laid.treads.append(Tread(figure.id, "provokes"))
    attacks.launch(play, figure, reckon(state, roll), found[0], trap)


class Tackled(rolls.Outcome):
    way: Way

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure, trap = (play.state.figure(side.who) for side in roll.sides)
        laid = _laid(trap)
        play.reveal()
        if roll.succeeds and self.way == "assess":
            _assess(play, figure, trap)
        elif roll.succeeds and self.way == "disable":
            _disable(play, trap, roll.shifts)
        elif roll.succeeds:
            _avoid(play, figure, trap, roll.shifts)
        is_under_fire = figure.id in laid.caught and not play.state.is_fighting
        if is_under_fire or not (roll.succeeds or self.way == "assess"):
            laid.treads.append(Tread(figure.id, "provokes"))


def _assess(play: Play[State], figure: Figure, trap: Figure) -> None:
    laid = _laid(trap)
    laid.is_assessed = True
    for aspect in trap.aspects:
        aspect.known = None
    for aspect in trap.aspects[:1]:
        aspect.free = figure.id
    play.say(f"{trap.label} is of {trap_words(laid.plan)}", rule="LOA-337")


def _disable(play: Play[State], trap: Figure, shifts: int) -> None:
    laid = _laid(trap)
    laid.marked = laid.plan.secrets if laid.plan.simple else min(laid.marked + shifts, laid.plan.secrets)
    if laid.marked < laid.plan.secrets:
        tell(play, trap, f"takes {shifts} Secrets stress.", rule="LOA-337")
    else:
        defeat.take_out(play, trap, "disabled", rule="LOA-337")


def _avoid(play: Play[State], figure: Figure, trap: Figure, shifts: int) -> None:
    laid = _laid(trap)
    headway = laid.headway[figure.id] = laid.headway.get(figure.id, 0) + shifts
    if laid.plan.avoided_by == "a conflict" and headway < laid.plan.secrets:
        tell(play, figure, f"is {count(headway, 'shift')} of the way round {trap.label}.", rule="LOA-337")
        return
    laid.avoided.append(figure.id)
    laid.caught.pop(figure.id, None)
    tell(play, figure, f"has a safe way round {trap.label}.", rule="LOA-337")


# Walking, placing and buying


def can_walk(state: State, figure: Figure) -> bool:
    return bool(zones.reachable(state, figure.zone)) and not improvements.is_stranded(state, figure)


class Walk(Act):
    """Outside a conflict it takes no roll."""

    whim = 0.1

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [pick("to", "To", zones.reachable(state, figure.zone))]
        return Form(
            f"{figure.label} walks", fields, rule="LOA-094", button=cast.button(state, self.who, "Walk")
        )

    def resolve(self, play: Play[State], to: Zone) -> None:
        figure = play.state.figure(self.who)
        tell(play, figure, f"makes for {to.label}.", rule="LOA-094")
        zones.move(play, figure, to.id)


class PlaceTrap(Prompt[State]):
    whim = 0.03
    pauses = False

    def form(self, state: State) -> Form:
        return Form(
            "Place a trap",
            [entry_field("trap", "Trap", CONTENT, "trap"), pick("zone", "In", state.zones[::-1])],
            rule="LOA-336",
            button="Place a trap",
            help="One with Stealth is hidden until a hero enters its zone.",
        )

    def resolve(self, play: Play[State], trap: str, zone: Zone) -> None:
        plan = chosen_entry(trap, CONTENT, "trap").entry
        play.state.check_room(1)
        tell(play, snares.lay(play.state, plan, zone.id), f"is set in {zone.label}.", rule="LOA-336")


class MeetTrap(Prompt[State]):
    """For what the map cannot show, such as a lid that is lifted."""

    whim = 0.05
    pauses = False

    def form(self, state: State) -> Form:
        people = [each for each in state.present if each.is_a_person]
        fields = [
            pick("trap", "Trap", [trap for trap, _ in snares.armed(state)]),
            Picks("victims", "Who", people, say=named, min=1, default=people[:1]),
        ]
        advice = "If it is still hidden, the first of them may find it in time."
        return Form("Someone disturbs a trap", fields, rule="LOA-337", button="Disturb a trap", help=advice)

    def resolve(self, play: Play[State], trap: Figure, victims: list[Figure]) -> None:
        laid = _laid(trap)
        laid.treads += [Tread(each.id, "enters" if laid.is_hidden else "provokes") for each in victims]
        tell(play, trap, "is disturbed.", rule="LOA-337")


class BuyTrap(wealth.Paying):
    whim = 0.05

    def form(self, state: State) -> Form:
        return Form(
            "Have a trap set where you stand",
            [entry_field("trap", "Trap", CONTENT, "trap"), self.funds(state)],
            rule="LOA-336",
            button=cast.button(state, self.who, "Buy a trap"),
            rare=True,
        )

    def purchase(self, state: State, **answer: str) -> wealth.Purchase:
        plan = chosen_entry(answer["trap"], CONTENT, "trap").entry
        return wealth.Purchase(
            label=plan.name, cost=plan.quality, rule="LOA-336", gives="trap", trap=plan, funds=answer["funds"]
        )
