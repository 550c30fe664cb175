"""Battles of fleets and armies, in which each side is one stress track."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from longtable.engine import Ask, Field, Form, Picks, Play, Preview, Prompt, SeatId, Step, Text
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.shapes import Occasion
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.rules.realms import (
    charter,
    dealing,
    leaders,
    manoeuvres,
    physical_conflicts,
    unopposed,
)
from longtable.games.anglerre.rules.realms.dealing import Banked, Commanded, Order, note
from longtable.games.anglerre.rules.realms.leaders import Leader
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Aspect, Figure, Part, Roll, Side, State
from longtable.games.anglerre.state.realm import Bank, Clash, Contingent, Host
from longtable.kit import choose, count, listed, pick

OF_A_UNIT = "a unit"
_ROLLS = "LOA-387"
_FORLORN = 0.12


class Front(NamedTuple):
    region: str
    rival: Figure

    @property
    def id(self) -> str:
        return f"{self.rival.id} {self.region}"

    @property
    def label(self) -> str:
        return f"{self.region}, against {self.rival.label}"


def clash(state: State) -> Clash:
    assert state.politics.clash is not None, "There is no battle."
    return state.politics.clash


def standing_in(org: Figure, region: str) -> str:
    return max(f"Control ({region})", f"Sway ({region})", key=lambda skill: charter.rating(org, skill))


def at_hand(org: Figure, region: str) -> int:
    """The units that it has there without a roll."""
    return max(charter.rating(org, standing_in(org, region)), 0)


def open_fronts(state: State, org: Figure, rivals: Sequence[Figure]) -> Iterator[Front]:
    """A region that is held must be won from its holder."""
    for rival in rivals:
        for region in leaders.fronts(org, rival):
            holder = state.here(state.politics.held.get(region, ""))
            if holder is None or holder is rival:
                yield Front(region, rival)


def fronts(state: State, org: Figure) -> list[Front]:
    """The most promising come first."""

    def promise(front: Front) -> tuple[bool, int]:
        odds_against = at_hand(front.rival, front.region) - at_hand(org, front.region)
        return front.rival.is_hero == org.is_hero, odds_against

    return sorted(open_fronts(state, org, leaders.within_reach(state, org)), key=promise)


class GiveBattle(Commanded):
    whim = 1.5

    def form(self, state: State) -> Form:
        org = state.figure(self.org)
        levels = {True: "Units, each with an aspect", False: "Whole fleets or armies"}
        commanders = sorted(self.leaders(state), key=lambda each: -each.leadership)
        fields = [
            pick("front", "For", fronts(state, org), rule="LOA-H73"),
            self.skill_field(state, physical_conflicts.arms_of(org)),
            choose("has_units", "Count", levels, folded=True, rule="LOA-386"),
            pick("leader", "Commanded by", commanders, folded=True, rule=_ROLLS),
        ]
        return Form(self.title(state, "give battle"), fields, rule="LOA-385", button="Battle")

    def preview(self, view: State, front: Front, skill: str, has_units: bool, leader: Leader) -> Preview:
        def brings(org: Figure, other: Figure, on: Occasion) -> str:
            there = at_hand(org, front.region)
            more = dealing.technology_lead(org, other, [on])
            return count(there + more, "unit") if there else "what a roll of Arms can bring"

        org, theirs = view.figure(self.org), _best_commander(view, front.rival)
        return Preview(
            f"{leader.label} (Leadership {leader.leadership:+}) "
            f"has {brings(org, front.rival, 'armed attack')}, "
            f"and {theirs.label} ({theirs.leadership:+}) has {brings(front.rival, org, 'defend')}. "
            f"The winner holds {front.region}, and the loser takes a consequence.",
            f"Fight for {front.region}",
        )

    def resolve(self, play: Play[State], front: Front, skill: str, has_units: bool, leader: Leader) -> None:
        state, org, rival = play.state, play.state.figure(self.org), front.rival
        if penalty := org.as_realm.acted:
            week = dealing.this_week(state)
            late = Bank(
                label=dealing.LATER_ACTION, amount=-penalty, skills=["Arms"], week=week, is_for_an_action=True
            )
            org.as_realm.banks.append(late)
        dealing.spend_action(state, Order(org.id, leader.id, rival.id, is_hostile=True))
        theirs = _best_commander(state, rival)
        leaders.hand_to(org, leader)
        leaders.hand_to(rival, theirs)
        hosts = [
            Host(realm=org.id, commander=leader.id, arms=skill),
            Host(
                realm=rival.id,
                commander=theirs.id,
                arms=charter.arms_for(rival, charter.element_of(org, skill)),
            ),
        ]
        first = int(charter.initiative(rival) > charter.initiative(org))
        state.politics.clash = Clash(region=front.region, has_units=has_units, hosts=hosts, first=first)
        state.roll = None
        play.heading(f"The battle for {front.region}", rule="LOA-385")
        play.say(f"{leader.label} leads {org.label} against {rival.label}.", rule="LOA-385")


def _best_commander(state: State, org: Figure) -> Leader:
    return max(leaders.named(state, org), key=lambda each: each.leadership, default=leaders.council(org))


def commander(state: State, host: Host) -> Leader:
    return leaders.find(state, state.figure(host.realm), host.commander)


def due(state: State) -> Step[State]:
    battle = clash(state)
    for number, host in enumerate(battle.hosts):
        if not state.here(host.realm) or (host.units is not None and not host.left):
            return ClashEnds(number)
        if host.units is None:
            return MusterHost(number)
    is_long = state.unattended and battle.turns >= 2 * REALMS.last_exchange
    return ClashEnds(0, is_orderly=True) if is_long else HostsTurn()


class MusterHost(Step[State]):
    number: int

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, clash(play.state)
        host, region = battle.hosts[self.number], battle.region
        org, foe = state.figure(host.realm), state.figure(battle.hosts[1 - self.number].realm)
        if there := at_hand(org, region):
            _muster(play, self.number, there)
            return
        sides = [
            dealing.side(state, org, host.arms, ["muster"], foe=foe),
            dealing.defender(state, foe, [standing_in(foe, region)], ["muster"], org, region),
        ]
        roll = Roll(title=f"{org.label} brings what it can to {region}", rule="LOA-385", sides=sides)
        rolls.begin(play, roll, HostMustered(self.number))


class HostMustered(Banked):
    number: int

    def settle(self, play: Play[State], roll: Roll) -> None:
        _muster(play, self.number, roll.shifts)


def _muster(play: Play[State], number: int, units: int) -> None:
    state, battle = play.state, clash(play.state)
    host = battle.hosts[number]
    org, foe = state.figure(host.realm), state.figure(battle.hosts[1 - number].realm)
    units += dealing.technology_lead(org, foe, ["defend" if number else "armed attack"]) * bool(units)
    element = charter.element_of(state.figure(battle.hosts[0].realm), battle.hosts[0].arms)
    known = {each.name: each for each in [*org.as_realm.troops, *REALMS.troops] if each.element == element}
    troops = list(known.values()) if battle.has_units else []
    plain = "Unit" if battle.has_units else "Army" if element == "land" else "Fleet"
    host.units = [
        Contingent(troops[n].name, 1, troops[n].aspect)
        if n < len(troops)
        else Contingent(f"{plain} {n + 1}", 1)
        for n in range(min(units, REALMS.most_units))
    ]
    for core in host.units[:1]:
        core.boxes = REALMS.core_boxes
    host.mustered = host.left
    for text in [each.aspect for each in host.units if each.aspect]:
        aspects.place(play, org, Aspect(text=text, kind="gear", how=OF_A_UNIT, helps=["Leadership"]))
    if brought := listed(each.name for each in host.units):
        play.say(f"{org.label} brings {brought}: {count(host.left, 'box', 'boxes')}.", rule="LOA-386")
    elif number:
        play.say(f"{org.label} has no host there.", rule="LOA-386")


def _side(state: State, number: int, on: Occasion) -> Side:
    battle = clash(state)
    host, foe = battle.hosts[number], state.figure(battle.hosts[1 - number].realm)
    rolling = dealing.side(
        state,
        state.figure(host.realm),
        "Leadership",
        [on, "battle"],
        foe=foe,
        counts_as="Arms",
        in_front=commander(state, host),
    )
    if bonus := sheet.group_bonus(units := len(host.units or ())):
        rolling.given.append(Part(f"{units} units", bonus, "numbers"))
    return rolling


def exchange_of(state: State, on: Occasion) -> Roll:
    """It has yet to be reckoned."""
    up = clash(state).up
    sides = [_side(state, up, on), _side(state, 1 - up, "defend")]
    verb = "attacks" if on == "attack" else "manoeuvres"
    return Roll(title=f"{sides[0].label} {verb} in {clash(state).region}", rule=_ROLLS, sides=sides)


def is_hopeless(attack: Roll) -> bool:
    return odds.chance(attack, 0, 1) < _FORLORN


class HostsTurn(Step[State]):
    def _commander(self, state: State) -> Leader:
        return commander(state, clash(state).hosts[clash(state).up])

    def lapses(self, state: State) -> bool:
        return state.politics.clash is None or not isinstance(due(state), HostsTurn)

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return self._commander(state).is_delegated

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        seat = self._commander(state).seat
        return [PressHome(seat), Outflank(seat), QuitTheField(seat)]


class PressHome(Prompt[State]):
    whim = 6.0

    def form(self, state: State) -> Form:
        battle, roll = clash(state), reckon(state, exchange_of(state, "attack"))
        left = count(battle.hosts[1 - battle.up].left, "box", "boxes")
        advice = f"{dealing.odds_words(roll)} Each shift is a point of stress, and they have {left} left."
        advice += " Withdraw now, and you take no consequence." * is_hopeless(roll)
        return Form(f"The battle for {battle.region}", rule=_ROLLS, button="Attack", help=advice)

    def resolve(self, play: Play[State]) -> None:
        rolls.begin(play, exchange_of(play.state, "attack"), HostsMeet())


class Outflank(Prompt[State]):
    def form_fields(self, state: State) -> Sequence[Field]:
        return [
            Text("text", "They are", ["Outflanked", "Strung Out", "Facing the Sun"], required=True, max=60)
        ]

    def form(self, state: State) -> Form:
        roll, fields = reckon(state, exchange_of(state, "manoeuvre")), self.form_fields(state)
        advice = f"{dealing.odds_words(roll)} Your first tag of it is free."
        return Form("Put them at a disadvantage", fields, rule=_ROLLS, button="Manoeuvre", help=advice)

    def resolve(self, play: Play[State], text: str) -> None:
        rolls.begin(play, exchange_of(play.state, "manoeuvre"), HostsMeet(text))


class QuitTheField(Prompt[State]):
    whim = 0.3

    def form(self, state: State) -> Form:
        advice = f"You lose {clash(state).region}, but take no consequence."
        return Form("Concede the battle", rule="LOA-H73", button="Withdraw", help=advice, grave=True)

    def resolve(self, play: Play[State]) -> None:
        play.then(ClashEnds(clash(play.state).up, is_orderly=True))


class HostsMeet(Banked):
    text: str = ""

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, battle = play.state, clash(play.state)
        own, struck = battle.hosts[battle.up], 1 - battle.up
        battle.turns += 1
        if self.text and roll.succeeds:
            manoeuvres.lay(play, state.figure(own.realm), state.figure(roll.other.who), self.text, roll)
        elif not self.text and roll.shifts:
            host = battle.hosts[struck]
            if FIGURES.spin <= roll.shifts < host.left and len(host.units or ()) > 1:
                play.then(AimTheBlow(commander(state, own).seat, struck, roll.shifts))
            else:
                _mark(play, host, _as_they_would(host, roll.shifts))


def _as_they_would(host: Host, stress: int) -> list[Contingent]:
    """A box at a time: the core's until it has one left, and then the other units from the last."""
    core, *attached = host.units or []
    return [*[core] * (core.boxes - 1), *attached[::-1], core][:stress]


def _mark(play: Play[State], host: Host, boxes: Sequence[Contingent]) -> None:
    org, units = play.state.figure(host.realm), host.units or []
    for unit in boxes:
        unit.boxes -= 1
    lost, host.units = [each for each in units if not each.boxes], [each for each in units if each.boxes]
    gone = [each.aspect for each in lost]
    org.aspects = [each for each in org.aspects if not (each.how == OF_A_UNIT and each.text in gone)]
    destroyed = f" It loses {listed(each.name for each in lost)}." * bool(lost)
    play.say(
        f"{org.label}'s host takes {len(boxes)} stress, and has {host.left} left.{destroyed}", rule="LOA-386"
    )


class AimTheBlow(Ask[State]):
    """With spin, the attacker says where the stress falls."""

    struck: int
    stress: int

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return commander(state, clash(state).hosts[1 - self.struck]).is_delegated

    def form(self, state: State) -> Form:
        core, *attached = clash(state).hosts[self.struck].units or []
        least = max(self.stress - core.boxes, 0)
        fields = [
            Picks(
                "units",
                "Destroy",
                attached,
                say=lambda each: each.name,
                min=least,
                max=self.stress,
                default=attached[: self.stress],
            )
        ]
        advice = (
            f"Each takes 1. The rest falls on {core.name}, which has {count(core.boxes, 'box', 'boxes')}."
        )
        return Form(f"Spin: aim {self.stress} stress", fields, rule=_ROLLS, button="Strike", help=advice)

    def resolve(self, play: Play[State], units: list[Contingent]) -> None:
        host = clash(play.state).hosts[self.struck]
        _mark(play, host, [*units, *(host.units or [])[:1] * (self.stress - len(units))])


class ClashEnds(Step[State]):
    loser: int
    is_orderly: bool = False

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, clash(play.state)
        beaten = battle.hosts[self.loser]
        loser, winner = state.figure(beaten.realm), state.figure(battle.hosts[1 - self.loser].realm)
        state.politics.clash = None
        for org in loser, winner:
            org.aspects = [each for each in org.aspects if each.how != OF_A_UNIT]
            org.as_realm.banks = [each for each in org.as_realm.banks if each.label != dealing.LATER_ACTION]
        if not (self.loser or beaten.mustered):
            note(play, loser, f"cannot bring a host to {battle.region}", rule="LOA-385")
            return
        state.politics.held[battle.region] = winner.id
        unopposed.extend(winner, battle.region)
        note(play, winner, f"beats {loser.label}, and holds {battle.region}", rule="LOA-H73")
        if beaten.mustered and not self.is_orderly:
            play.then(wounds.Forced(loser.id, "Physical", by=winner.id, words=f"Beaten in {battle.region}"))
