"""Unusual and Unthinkable attacks."""

from longtable.engine import Form, Play
from longtable.games.anglerre.content import FIGURES, GRADES
from longtable.games.anglerre.content.items import Item, Special
from longtable.games.anglerre.rules.basics import aspects, fate, sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.conflicts.areas import RUINS, fell
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import difficulty, side_of
from longtable.games.anglerre.state import Figure, Gear, Looming, Part, Roll, Side, State, Zone
from longtable.kit import pick
from longtable.kit.referee import tell

WARNING = "Something Terrible Is Coming"
_EXCHANGES_APART = 3
_DEFENCES = ("Athletics", "Manoeuvre", "Armour")


def _ruins(figure: Figure) -> list[Gear]:
    """The stunt is as good as a weapon, and taken twice it is Unthinkable."""
    found = []
    for gear in figure.gear:
        if gear.item.special in RUINS:
            found.append(gear)
    if "unusual" not in figure.stunts.sorts:
        return found
    if taken := [each for each in stunts.knacks(figure, "unusual") if anatomy.may_use(figure, each)]:
        name, skill = (
            "Unthinkable Attack" if taken[1:] else "Unusual Attack",
            anatomy.skill_for(figure, taken[0]),
        )
        special: Special = "unthinkable" if taken[1:] else "unusual"
        found.append(
            Gear(item=Item(name=name, skill=skill, special=special, reach=FIGURES.creatures.natural_reach))
        )
    return found


def may_loom(state: State, figure: Figure) -> bool:
    is_rested = figure.loomed_in is None or state.fight.exchange - figure.loomed_in >= _EXCHANGES_APART
    return bool(_ruins(figure) and fate.purse(state, figure).fate and is_rested)


def in_reach(state: State, figure: Figure) -> list[Zone]:
    return [state.zone(figure.zone), *zones.reachable(state, figure.zone, _ruins(figure)[0].item.reach)]


class Loom(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        item = _ruins(figure)[0].item
        advice = "It costs a Fate point, and strikes in your next turn unless the warning is cleared."
        return Form(
            f"Ready {item.name}",
            [pick("zone", "At", in_reach(state, figure))],
            rule="LOA-170",
            button=item.name,
            help=advice,
        )

    def resolve(self, play: Play[State], zone: Zone) -> None:
        state, figure = play.state, play.state.figure(self.who)
        item = _ruins(figure)[0].item
        side = actions.acting(state, figure, item.used_with, ["manoeuvre", "physical"], None, Aside())
        fate.pay(play, figure, 1, item.name)
        actions.spend(play, figure)
        figure.loomed_in = state.fight.exchange
        rolls.begin(
            play,
            actions.unopposed(state, f"{figure.label} readies {item.name}", "LOA-170", side, 0),
            Loomed(item.name, zone.id),
        )


class Loomed(rolls.Outcome):
    item: str
    zone: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        state = play.state
        if roll.succeeds and state.is_fighting:
            state.fight.looming.append(Looming(roll.actor.who, self.item, self.zone, state.fight.exchange))
            aspects.place(play, state.zone(self.zone), aspects.temporary(WARNING, None, sticky=True))
            play.say(
                f"{self.item} will strike {state.zone(self.zone).label} in the next exchange.", rule="LOA-170"
            )


def forget_lapsed(state: State) -> None:
    for looming in [
        each
        for each in state.fight.looming
        if each.exchange < state.fight.exchange or not state.here(each.by)
    ]:
        _forget(state, looming)


def _forget(state: State, looming: Looming) -> bool:
    """True if its warning still stood."""
    state.fight.looming.remove(looming)
    warning = aspects.named(state.zone(looming.zone), WARNING)
    if warning:
        aspects.remove(state.zone(looming.zone), warning)
    return warning is not None


def unleash(play: Play[State], figure: Figure) -> None:
    state = play.state
    for looming in [
        each for each in state.fight.looming if each.by == figure.id and each.exchange < state.fight.exchange
    ]:
        gear = next((each for each in _ruins(figure) if each.id == looming.item), None)
        if _forget(state, looming) and gear:
            figure.posture.has_acted = True
            tell(play, figure, f"lets loose {gear.id}.", rule="LOA-170")
            worst = len(GRADES) if gear.item.special == "unthinkable" else GRADES.index("Severe")
            for victim in [each for each in state.present if each not in anatomy.kin(state, figure)]:
                if (path := zones.route(state, looming.zone, victim.zone)) is not None:
                    less = len(path) + sum(zones.borders_on(state, looming.zone, path))
                    play.then(
                        *[
                            Ruin(
                                victim.id,
                                figure.id,
                                gear.item.used_with,
                                worst - less,
                                sheet.scale(figure) - less,
                            )
                        ]
                        * (less <= worst)
                    )


class Ruin(WhileStanding):
    by: str
    skill: str
    severity: int
    """A place among the grades, or one past them for being taken out."""
    scale: int

    def run(self, play: Play[State]) -> None:
        state, victim, attacker = play.state, play.state.figure(self.who), play.state.find(self.by)
        if sheet.scale(victim) <= self.scale:
            _ruin(play, victim, self.by, self.severity)
        elif attacker and sheet.scale(victim) <= self.scale + FIGURES.scale_reach:
            roll = Roll(
                title=f"{attacker.label} would ruin {victim.label}",
                rule="LOA-170",
                sides=[side_of(state, attacker, self.skill, ["acting", "physical"], victim)],
            )
            roll.sides.append(_defence(state, victim, attacker))
            rolls.begin(play, roll, Ruined(self.who, self.severity))


def _defence(state: State, victim: Figure, attacker: Figure) -> Side:
    """A thing with none of the skills stands still, and has only its scale."""
    known = [skill for skill in _DEFENCES if victim.is_a_person or skill in victim.skills]
    if not known:
        return difficulty(victim.scale, label="Scale")
    skill = max(known, key=lambda each: sheet.rating(victim, each))
    side = side_of(state, victim, skill, ["defend", "physical"], attacker)
    side.base = None if victim.is_a_person else Part(skill, victim.skills[skill])
    return side


class Ruined(rolls.Outcome):
    who: str
    severity: int

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds and (victim := play.state.here(self.who)):
            _ruin(play, victim, roll.actor.who, self.severity)


def _ruin(play: Play[State], victim: Figure, by: str, severity: int) -> None:
    if severity == len(GRADES) or victim.tier == "minions":
        fell(play, victim, by)
    elif victim.is_a_person:
        play.then(wounds.Forced(victim.id, "Physical", GRADES[severity], by))
    else:
        wounds.wound(play, victim, sheet.Slot(GRADES[severity]), "Physical", by=by, words="Devastated")
