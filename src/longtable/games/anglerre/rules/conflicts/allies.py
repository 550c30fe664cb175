"""Minions and companions: calling them, attaching them and giving them orders."""

from longtable.engine import Ask, Form, Pick, Play, Refused, Text, toggle
from longtable.games.anglerre.content import budget
from longtable.games.anglerre.content.shapes import Ally
from longtable.games.anglerre.rules.basics import aspects, cast, clocks, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, those_open
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.conflicts import actions, arms, attacks, targeting
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.items import keeping
from longtable.games.anglerre.state import Aspect, Figure, Part, Roll, State, Use
from longtable.kit import pick
from longtable.kit.referee import REFEREE, tell

_SENT_OFF = Use("acting alone", "scene")


def in_a_turn(state: State, figure: Figure) -> list[type[Act]]:
    if not (figure.allies or _has_followers(state, figure)):
        return []
    troops = state.minions_of(figure)
    kinds: dict[type[Act], object] = {
        Command: troops and targeting.has_a_target(state, troops[0]),
        Reinforce: stunts.ready(state, figure, "reinforces") and _thinned(state, figure),
    }
    return those_open(kinds) + at_hand(state, figure)


def _has_followers(state: State, figure: Figure) -> bool:
    """Whether there is anyone that it leads, or could."""
    for each in state.figures:
        if each.tier in ("minions", "companion") and (
            figure.id in (each.patron, each.attached_to)
            or (each.is_hero == figure.is_hero and each.is_present)
        ):
            return True
    return False


def at_hand(state: State, figure: Figure) -> list[type[Act]]:
    kinds: dict[type[Act], object] = {
        Attach: _loose(state, figure),
        Detach: _held_back(state, figure),
        CallAlly: figure.allies and _away(state, figure) and state.has_room(),
    }
    return those_open(kinds)


def _must_be_paid_for(follower: Figure) -> bool:
    return follower.tier == "companion" and not follower.is_independent and _SENT_OFF not in follower.used


def stands_by(state: State, figure: Figure) -> bool:
    """It takes no turn: it is attached, or its patron is here and has not paid for it to act alone."""
    return bool(
        figure.attached_to or (figure.patron and _must_be_paid_for(figure) and state.here(figure.patron))
    )


def _held_back(state: State, figure: Figure) -> list[Figure]:
    return [
        each
        for each in state.figures
        if (each.attached_to or each.patron) == figure.id and each.is_present and stands_by(state, each)
    ]


def _loose(state: State, figure: Figure) -> list[Figure]:
    found = []
    for each in state.people(of_heroes=figure.is_hero) if figure.tier in ("named", "extra") else ():
        is_near = each.zone == figure.zone and each is not figure and each.attached_to != figure.id
        if is_near and _would_follow(state, each, figure):
            found.append(each)
    return found


def _would_follow(state: State, follower: Figure, leader: Figure) -> bool:
    """Only one companion attaches, besides guardians, and minions follow any leader of their side."""
    if state.guardians and (text := keeping.guarded(state, follower)) and aspects.named(leader, text):
        return True
    is_the_one = follower.patron == leader.id and not keeping.has_a_companion(state, leader)
    return not follower.attached_to and (follower.tier == "minions" or is_the_one)


class Attach(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        advice = "It is free. They add their numbers to your rolls and take your hits, but no longer act."
        return Form(
            "Attach followers",
            [pick("follower", "Who", _loose(state, state.figure(self.who)))],
            rule="LOA-149",
            button=cast.button(state, self.who, "Attach"),
            help=advice,
        )

    def resolve(self, play: Play[State], follower: Figure) -> None:
        follower.attached_to = self.who
        tell(play, follower, f"joins {play.state.figure(self.who).label}.", rule="LOA-149")


class Detach(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        fields = [pick("follower", "Who", _held_back(state, state.figure(self.who)))]
        return Form(
            "Send followers to act alone",
            fields,
            rule="LOA-154",
            button=cast.button(state, self.who, "Detach"),
            help="A companion who is not Independent costs a Fate point.",
        )

    def resolve(self, play: Play[State], follower: Figure) -> None:
        figure, cost = play.state.figure(self.who), int(_must_be_paid_for(follower))
        fate.require(play.state, figure, cost, "LOA-154")
        fate.pay(play, figure, cost, f"{follower.label} acts alone")
        follower.attached_to = ""
        follower.used += [_SENT_OFF] * cost
        tell(play, follower, "now acts alone.", rule="LOA-154")


class Command(Act):
    def form(self, state: State) -> Form:
        troops = state.minions_of(state.figure(self.who))[0]
        return Form(
            f"Have {troops.label} attack",
            [pick("target", "Target", targeting.targets(state, troops))],
            rule="LOA-150",
            button="Command",
        )

    def _aim(self, state: State, target: Figure) -> tuple[Roll, arms.Means]:
        leader = state.figure(self.who)
        troops = state.minions_of(leader)[0]
        if (found := attacks.best(state, troops, target)) is None or found[1].to:
            raise Refused(f"{target.label} is out of their reach.", rule="LOA-094")
        roll = attacks.aim(state, troops, target, found[0], Aside())
        lead = sheet.rating(leader, "Leadership") - sheet.rating(troops, found[0].skill)
        roll.actor.given += [Part(f"{leader.label}'s Leadership", 1 if lead > 0 else -1)] * bool(lead)
        return roll, found[0]

    def resolve(self, play: Play[State], target: Figure) -> None:
        leader, (roll, means) = play.state.figure(self.who), self._aim(play.state, target)
        actions.spend(play, leader)
        tell(play, leader, "gives the orders.", rule="LOA-150")
        attacks.launch(play, play.state.figure(roll.actor.who), roll, means, target)


def _thinned(state: State, figure: Figure) -> list[Figure]:
    return [
        each
        for each in state.figures
        if each.patron == figure.id and each.mustered - each.number > 1 and not each.reinforcing
    ]


class Reinforce(Act):
    def form(self, state: State) -> Form:
        fields = [pick("group", "For", _thinned(state, state.figure(self.who)))]
        return Form(
            "Replace half the lost, for a Fate point", fields, rule="LOA-155", button="Reinforcements"
        )

    def resolve(self, play: Play[State], group: Figure) -> None:
        fate.pay(play, play.state.figure(self.who), 1, "Reinforcements")
        group.reinforcing = (group.mustered - group.number) // 2
        tell(play, group, f"will have {group.reinforcing} more at the next exchange.", rule="LOA-155")


# Calling


def _trait(state: State, figure: Figure, ally: Ally) -> Trait | None:
    effect = budget.ally_effect(ally, sheet.catalogue(state, figure))
    return Trait(ally.stunt, "", effect) if effect else None


def _away(state: State, figure: Figure) -> list[Ally]:
    here = [each.called for each in state.figures if each.patron == figure.id]
    cast_for = [each.stunt.name for each in figure.stunts if each.stunt.workings]
    away = [ally for ally in figure.allies if ally.name not in here and ally.stunt not in cast_for]
    return [
        ally
        for ally in away
        if not (trait := _trait(state, figure, ally)) or stunts.can_use(state, figure, trait)
    ]


class CallAlly(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        names = [ally.name for ally in _away(state, figure)]
        fields = [
            Pick("name", "Who", names, default=names[0]),
            *[toggle("binds", "Bind them, so that they stay")] * bool(stunts.knack(figure, "binds")),
        ]
        advice = (
            "A summons takes this exchange's action and a Fate point."
            if state.is_fighting
            else "A summons takes a minute."
        )
        return Form(
            "Call an ally",
            fields,
            rule="LOA-160",
            button=cast.button(state, self.who, "Call an ally"),
            help=advice,
        )

    def resolve(self, play: Play[State], name: str, binds: bool = False) -> None:
        state, figure = play.state, play.state.figure(self.who)
        ally, entries = (
            next(each for each in figure.allies if each.name == name),
            sheet.catalogue(state, figure),
        )
        trait, is_summoned = _trait(state, figure, ally), bool(budget.company(ally, entries).taken["summons"])
        haste = int(is_summoned and state.is_fighting)
        fate.require(state, figure, haste + (stunts.price(figure, trait) if trait else 0), "LOA-160")
        if trait:
            stunts.pay_for(play, figure, trait)
        fate.pay(play, figure, haste, f"Summoning {name}")
        come = cast.add_ally(state, figure, keeping.endowed(state, figure, ally), entries)
        come.is_summoned &= not binds
        tell(play, come, f"comes to {figure.label}" + ", and is bound" * binds + ".", rule="LOA-160")
        if haste:
            actions.spend(play, figure)
        elif is_summoned:
            clocks.take_time(play, "a minute")
        if come.is_independent and stunts.patrons_knack(state, come, "conspires"):
            play.then(Conspire(REFEREE, self.who, come.id))


class Conspire(Ask[State]):
    """An officer's two aspects are the Story Teller's to choose, and whoever called shares them."""

    who: str
    officer: str

    def lapses(self, state: State) -> bool:
        return not (state.find(self.who) and state.find(self.officer))

    def form(self, state: State) -> Form:
        own = [each.text for each in state.figure(self.who).aspects if each.is_lasting and each.known is None]
        fields = [
            Text("tie", "The tie to the conspiracy", [*own, "Sworn to the Cause"], required=True, max=80),
            Text("mischief", "And another", ["A Favour for a Favour"], required=True, max=80),
        ]
        label = f"Choose two aspects for {state.figure(self.officer).label}"
        return Form(label, fields, rule="LOA-161", button="Give them")

    def resolve(self, play: Play[State], tie: str, mischief: str) -> None:
        figure, officer = play.state.figure(self.who), play.state.figure(self.officer)
        officer.aspects = []
        for holder in (figure, officer):
            for text in (tie, mischief):
                aspects.place(play, holder, Aspect(text=text, kind="temporary", lasts="scene"))
        tell(
            play,
            figure,
            f"shares “{tie}” and “{mischief}” with {officer.label} for this scene. "
            "To refuse a compel of either offends the conspiracy.",
            rule="LOA-161",
        )
