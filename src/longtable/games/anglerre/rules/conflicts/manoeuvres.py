"""Manoeuvres: putting an aspect on someone or something, clearing one, and combos."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from longtable.engine import Field, Form, Play, Preview, Prompt, Refused, SeatId, Text, Values, toggle
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.rules.basics import aspects, fate, sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act, Chance, pick_skill, those_open
from longtable.games.anglerre.rules.basics.aspects import OUTNUMBERED, Card
from longtable.games.anglerre.rules.conflicts import actions, attacks, defending, spin, targeting
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.damage import hits, wounds
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.rules.rolling.stress import weaknesses_tagged
from longtable.games.anglerre.state import Combo, Figure, Holder, Part, Roll, State, Zone
from longtable.kit import pick
from longtable.kit.referee import tell

CLOSE = ("Fists", "Melee Weapons", "Might")
_ON_A_FOE = {
    "physical": ["Off Balance", "Blinded", "Marked", "Pinned"],
    "social": ["On the Back Foot", "Flattered", "Caught in a Lie"],
}
_ON_A_FRIEND = ["In Position", "Taking Aim", "Heartened"]
_ON_A_PLACE = ["On Fire", "Overturned Tables", "Thick Smoke"]


def in_a_turn(state: State, figure: Figure, foes: list[Figure]) -> list[type[Act]]:
    kinds: dict[type[Act], object] = {
        ClearAspect: _has_one_to_clear(state),
        Outnumber: _outnumberable(state, figure, foes),
    }
    return those_open(kinds)


def within_reach(state: State, figure: Figure) -> list[Figure]:
    return [each for each in targeting.seen(state, figure) if each.zone == figure.zone]


def manoeuvre(
    state: State, figure: Figure, target: Holder, skill: str, aside: Aside, title: str, *facts: Fact
) -> Roll:
    """Against a foe it is a contest that takes a shift, and otherwise a simple action. It is not reckoned."""
    foe = target if isinstance(target, Figure) and target.is_hero != figure.is_hero else None
    kind = figure.kind_of(skill)
    manner = actions.manner(state, kind)
    about: list[Fact] = ["manoeuvre", manner, *facts]
    about += ["melee"] if kind in CLOSE[:2] else ["missile"] if kind == "Ranged Weapons" else []
    if foe and kind in CLOSE:
        reach = max(
            (gear.item.reach for gear in sheet.wielded(figure) if gear.item.used_with == skill), default=0
        )
        if zones.distance(state, aside.to.id if aside.to else figure.zone, foe.zone) > reach:
            raise Refused(
                f"{foe.label} is out of reach of {skill}. Move first, or use another skill.", rule="LOA-094"
            )
    side = actions.acting(state, figure, skill, about, foe, aside)
    side.item = actions.in_hand(figure, skill)
    if foe:
        roll = Roll(title=figure.does(title), rule="LOA-115", sides=[side], needs=1)
        actions.put_block_in_the_way(state, roll, figure, "manoeuvre")
        return defending.set_against(state, roll, foe)
    roll = Roll(title=figure.does(title), rule="LOA-116", sides=[side, difficulty(FIGURES.usual_difficulty)])
    actions.put_block_in_the_way(state, roll, figure, "manoeuvre")
    return roll


def suited_skills(state: State, figure: Figure) -> list[str]:
    """Those that suit the conflict first."""
    suit = FIGURES.manoeuvre_skills[state.conflict.kind if state.conflict else "physical"]
    return sorted(sheet.rollable(state, figure), key=_counting_as(figure, suit).__contains__, reverse=True)


def _counting_as(figure: Figure, kinds: Sequence[str]) -> set[str]:
    """Those skills, and its natural attacks of their kind."""
    naturals = figure.naturals
    return set(kinds).difference(naturals).union([each for each in naturals if naturals[each] in kinds])


def _partners(state: State, figure: Figure) -> list[Figure]:
    """Who could take up a group combo. A leader may have let some followers in."""
    let_in = state.conflict.impromptu if state.conflict else {}

    def can(each: Figure) -> bool:
        is_let_in = let_in and any(let_in.get(leader.id) for leader in state.friends(each))
        return bool(is_let_in or stunts.knack(each, "group combo"))

    return [each for each in state.friends(figure) if can(each)] if can(figure) else []


def _may_chain(state: State, figure: Figure) -> bool:
    links = figure.combo.solo_links if figure.combo else 0
    return (
        state.is_fighting
        and figure.fate > 0
        and any(each.effect.amount > links for each in stunts.knacks(figure, "solo combo"))
    )


class Manoeuvre(Act):
    whim = 1.5

    def _targets(self, state: State) -> list[Holder]:
        figure = state.figure(self.who)
        return [*targeting.visible(state, figure), figure, *state.friends(figure), *state.zones, state.scene]

    def form_fields(self, state: State) -> Sequence[Field]:
        figure, targets = state.figure(self.who), self._targets(state)
        fields = [pick("target", "On", targets), *self._fitting(state, targets[0])]
        if any(stunts.knack(each, "hungry") for each in state.enemies(figure)):
            fields.append(toggle("with_food", "It is done with food", rule="LOA-357"))
        fields += actions.aside_fields(state, figure)
        if _may_chain(state, figure):
            fields.append(toggle("chains", "Solo combo: act again (1 Fate point)", rule="LOA-125"))
        if partners := _partners(state, figure):
            fields.append(
                pick("partner", "Group combo: pass it on to", partners, optional=True, rule="LOA-124")
            )
        return fields

    def form(self, state: State) -> Form:
        advice = "Put an aspect on someone or something. You can tag it once for free, for +2."
        return Form("Manoeuvre", self.form_fields(state), rule="LOA-115", button="Manoeuvre", help=advice)

    def _fitting(self, state: State, target: Holder) -> list[Field]:
        figure = state.figure(self.who)
        skills, words = suited_skills(state, figure), _ON_A_PLACE
        if isinstance(target, Figure):
            is_foe, is_physical = (
                target.is_hero != figure.is_hero,
                not state.conflict or state.conflict.kind == "physical",
            )
            words = _ON_A_FOE["physical" if is_physical else "social"] if is_foe else _ON_A_FRIEND
            if is_foe and target.zone != figure.zone:
                skills.sort(key=_counting_as(figure, CLOSE).__contains__)
        if figure.posture.dodged:
            skills.sort(key="Athletics".__eq__)
        return [
            Text("text", "The aspect", words, required=True, max=60, rule="LOA-123"),
            pick_skill(figure, skills),
        ]

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return self._fitting(view, answer["target"]) if answer["target"] else ()

    def sample(self, state: State, rng: Random) -> Values:
        return {"extras": 0}

    def _roll(
        self, state: State, target: Holder, text: str, skill: str, aside: Aside, with_food: bool
    ) -> Roll:
        if text.casefold() == OUTNUMBERED.casefold():
            raise Refused("Use Outnumber for that. It is open when you have the numbers.", rule="LOA-112")
        figure = state.figure(self.who)
        whom = "" if target.id == figure.id else f" on {target.label}"
        roll = manoeuvre(state, figure, target, skill, aside, f"tries for “{text}”{whom}")
        if skill == "Fists" and stunts.knack(figure, "fist to fist") and (foe := state.find(roll.other.who)):
            defending.set_against(state, roll, foe, ["Fists"])
        for trait in (
            stunts.knacks(foe, "hungry") if with_food and (foe := state.find(roll.other.who)) else ()
        ):
            roll.other.given.append(Part(trait.name, trait.effect.amount))
        return roll

    def preview(
        self,
        view: State,
        target: Holder,
        text: str,
        skill: str,
        move: Zone | None,
        extras: int,
        with_food: bool = False,
        **combo: Any,
    ) -> Preview:
        roll = self._roll(view, view.holder(target.id) or target, text, skill, Aside(move, extras), with_food)
        return Preview(f"“{text}” on {target.label}. {attacks.forecast(view, reckon(view, roll))}")

    def resolve(
        self,
        play: Play[State],
        target: Holder,
        text: str,
        skill: str,
        move: Zone | None,
        extras: int,
        with_food: bool = False,
        chains: bool = False,
        partner: Figure | None = None,
    ) -> None:
        figure = play.state.figure(self.who)
        if chains and partner:
            raise Refused("A combo is your own or a group's. Choose one.", rule="LOA-124")
        roll, so_far = (
            self._roll(play.state, target, text, skill, Aside(move, extras), with_food),
            figure.combo or Combo(),
        )
        heir = figure if chains else partner
        if heir:
            roll.actor.given = [part for part in roll.actor.given if part.label != "Combo"]
        fate.pay(play, figure, chains, "Solo Combo")
        spent = actions.spend(play, figure, Aside(move, extras), is_free=chains)
        spent.fate = int(chains)
        rolls.begin(
            play,
            roll,
            Manoeuvred(target.id, text, heir.id if heir else "", so_far),
            needs_leave=not roll.other.who,
            spent=spent,
        )


class Manoeuvred(rolls.Outcome):
    target: str
    text: str
    heir: str = ""
    """Who takes up the combo that this is a link of."""
    so_far: Combo | None = None

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, figure, target = play.state, play.state.figure(roll.actor.who), play.state.holder(self.target)
        points = roll.spin * roll.succeeds
        if (foe := state.find(roll.other.who)) and foe.gaze not in ("", figure.id):
            wounds.break_gaze(state, foe)
        if heir := state.here(self.heir):
            self._pass_on(play, figure, heir, roll.actor.skill, points)
        if not roll.succeeds or target is None:
            spin.held_off(play, roll)
            return
        _lead(play, figure, roll, points)
        exploit(play, roll)
        is_reshaped = not isinstance(target, Figure) and stunts.knack(figure, "reshapes") is not None
        is_sticky = bool(points) or self.text == OUTNUMBERED or is_reshaped
        play.then(
            Sticks(
                who=self.target,
                by=figure.id,
                tagger=self.heir or figure.id,
                text=self.text,
                skill=roll.actor.using,
                is_sticky=is_sticky,
                is_opposed=bool(roll.other.who),
            )
        )

    def _pass_on(self, play: Play[State], figure: Figure, heir: Figure, skill: str, points: int) -> None:
        state, so_far = play.state, self.so_far or Combo()
        heir.combo = Combo(
            so_far.spin + points,
            [*so_far.skills, skill],
            so_far.solo_links + (heir is figure),
            [*so_far.texts, self.text],
        )
        for holder in state.holders:
            for aspect in [
                each for each in holder.aspects if each.free == figure.id and each.text in so_far.texts
            ]:
                aspect.free = heir.id
        for joiner in [
            each for each in (figure, heir) if heir is not figure and not stunts.knack(each, "group combo")
        ]:
            for leader in [
                each
                for each in state.friends(joiner)
                if state.conflict and state.fight.impromptu.get(each.id)
            ][:1]:
                state.fight.impromptu[leader.id] -= not (joiner is figure and so_far.skills)
        tell(
            play,
            heir,
            f"takes up the combo, with {heir.combo.spin} spin.",
            rule="LOA-125" if heir is figure else "LOA-124",
        )


def exploit(play: Play[State], roll: Roll) -> None:
    """A manoeuvre has worked, and may have found a weakness."""
    if hits.tags_a_major_weakness(play.state, roll):
        play.then(wounds.Forced(roll.other.who, "Physical", by=roll.actor.who))
    if "weak spot" in weaknesses_tagged(play.state, roll):
        play.then(wounds.Forced(roll.other.who, "Physical", "Severe", roll.actor.who))


def _lead(play: Play[State], figure: Figure, roll: Roll, points: int) -> None:
    state = play.state
    if roll.actor.using != "Leadership" or not points or not state.is_fighting:
        return
    if stunts.knack(figure, "leads combo"):
        state.fight.rallied[figure.id] = points
        tell(play, figure, f"can bring {points} more into a combo in the next exchange.", rule="LOA-124")
    spin.lend(play, figure, points)


class Sticks(Chance):
    """The aspect is placed, unless its target buys it off."""

    by: str
    tagger: str
    text: str
    skill: str
    is_sticky: bool
    is_opposed: bool

    rule = "LOA-115"
    topic = "manoeuvres"
    go_on = "Take it"

    def lapses(self, state: State) -> bool:
        return state.holder(self.who) is None

    def question(self, state: State, seat: SeatId) -> str:
        return f"“{self.text}” is being put on {state.figure(self.who).label}"

    def advice(self, state: State, seat: SeatId) -> str:
        return "Your foe could tag it once for free, for +2 against you. A Fate point would keep it off."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.find(self.who)
        return (
            [BuyOff(figure.runner, self.who)]
            if figure and self.is_opposed and fate.purse(state, figure).fate
            else ()
        )

    def run(self, play: Play[State]) -> None:
        holder = play.state.holder(self.who)
        assert holder is not None
        aspect = aspects.temporary(self.text, play.state.find(self.by), sticky=self.is_sticky, how=self.skill)
        aspect.free = self.tagger
        aspects.place(play, holder, aspect)
        has = f"has “{self.text}”, {'which stays' if self.is_sticky else 'for one tag'}."
        play.say(holder.does(has) if isinstance(holder, Figure) else f"{holder.label} {has}", rule="LOA-117")


class BuyOff(Act):
    whim = 0.5

    def form(self, state: State) -> Form:
        return Form("Pay a Fate point to avoid it", rule="LOA-115", button="Buy it off")

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        fate.pay(play, figure, 1, "Avoided a manoeuvre")
        tell(play, figure, "pays a Fate point to avoid it.", rule="LOA-115")
        play.cancel(Sticks)


def _may_be_cleared(holders: Iterable[Holder]) -> Iterator[Card]:
    for holder in holders:
        is_a_place = type(holder) is not Figure
        for each in holder.aspects:
            if (is_a_place or (each.kind == "temporary" and each.binds is None)) and each.known is None:
                yield Card(holder, each)


def _has_one_to_clear(state: State) -> bool:
    """The scene usually has."""
    return any(_may_be_cleared([state.scene])) or any(_may_be_cleared(state.holders))


def _clearable(state: State, figure: Figure) -> list[Card]:
    return sorted(_may_be_cleared(state.holders), key=lambda card: card.holder is not figure)


class ClearAspect(Act):
    whim = 0.4

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            pick("aspect", "Aspect", _clearable(state, figure)),
            pick_skill(figure, suited_skills(state, figure)),
        ]
        return Form("Manoeuvre to be rid of an aspect", fields, rule="LOA-117", button="Clear an aspect")

    def resolve(self, play: Play[State], aspect: Card, skill: str) -> None:
        figure = play.state.figure(self.who)
        roll = manoeuvre(
            play.state, figure, aspect.holder, skill, Aside(), f"tries to be rid of “{aspect.aspect.text}”"
        )
        spent = actions.spend(play, figure)
        rolls.begin(play, roll, Cleared(aspect.id), needs_leave=not roll.other.who, spent=spent)


class Cleared(rolls.Outcome):
    card: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if not roll.succeeds:
            spin.held_off(play, roll)
        elif card := aspects.find(play.state, self.card):
            aspects.remove(card.holder, card.aspect)
            play.say(f"“{card.aspect.text}” is gone.", rule="LOA-117")


def _outnumberable(state: State, figure: Figure, foes: list[Figure]) -> list[Figure]:
    found = []
    for foe in foes:
        if (
            foe.zone == figure.zone
            and aspects.outnumber(state, figure, foe)
            and not aspects.named(foe, OUTNUMBERED)
        ):
            found.append(foe)
    return found


class Outnumber(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            pick("target", "Target", _outnumberable(state, figure, targeting.seen(state, figure))),
            pick_skill(figure, suited_skills(state, figure)),
        ]
        return Form(
            "Make your numbers tell",
            fields,
            rule="LOA-112",
            button="Outnumber",
            help="It can be tagged for as long as it is true.",
        )

    def resolve(self, play: Play[State], target: Figure, skill: str) -> None:
        figure = play.state.figure(self.who)
        roll = manoeuvre(play.state, figure, target, skill, Aside(), f"closes in on {target.label}")
        actions.spend(play, figure)
        rolls.begin(play, roll, Manoeuvred(target.id, OUTNUMBERED))
