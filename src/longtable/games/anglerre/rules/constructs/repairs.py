"""Mending a construct's consequences: on the spot, or at a yard."""

from collections.abc import Sequence
from random import Random

from longtable.engine import Field, Form, Pick, Picks, Play, Preview, Prompt, Refused, Values, toggle
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.constructs.figures import REPAIR, YARD, Repair, size_class
from longtable.games.anglerre.content.ladder import TIMES, later, rung
from longtable.games.anglerre.rules.basics import aspects, clocks
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.constructs import duties, holds, parts, posts
from longtable.games.anglerre.rules.constructs.duties import About, Chore, Duty
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.rules.skills.trades import trade_of
from longtable.games.anglerre.state import Aspect, Figure, Part, Roll, Side, State
from longtable.games.anglerre.state.craft import Component, Load
from longtable.kit import an, choose, count, pick
from longtable.kit.referee import tell

ITSELF = "itself"


def _row(consequence: Aspect) -> Repair:
    assert consequence.wound
    return YARD.repairs[consequence.wound.grade]


def _price(consequence: Aspect, *, at_a_yard: bool) -> int:
    return _row(consequence).cost if at_a_yard else _row(consequence).difficulty or 0


def _time(figure: Figure, consequence: Aspect, *, at_a_yard: bool) -> str:
    row = _row(consequence)
    return (row.yard_times if at_a_yard else row.field_times)[size_class(figure.scale)]


def needs_a_yard(figure: Figure, consequence: Aspect) -> bool:
    """It is Extreme, it has had its one try, or its component has been given up."""
    part = parts.component_hit(figure, consequence)
    is_tried = consequence.wound is not None and consequence.wound.is_treated
    return _row(consequence).difficulty is None or is_tried or bool(part and part.is_dead)


def jobs(figure: Figure, *, at_a_yard: bool = False) -> list[Card]:
    """The lightest first."""
    found = [each for each in parts.damage(figure) if at_a_yard or not needs_a_yard(figure, each)]
    return [Card(figure, each) for each in sorted(found, key=lambda each: _row(each).cost)]


def _job_words(card: Card) -> str:
    assert card.aspect.wound
    return f"{card.aspect.text} ({card.aspect.wound.grade})"


def _mend(play: Play[State], figure: Figure, consequence: Aspect, rule: str) -> None:
    parts.mend(figure, consequence)
    tell(play, figure, f"is rid of “{consequence.text}”.", rule=rule)


# On the spot


def menders(state: State, figure: Figure) -> dict[str, Side]:
    """Each who could try a repair, by ID, with their side of the roll. The best comes first."""
    system, team = figure.skills.get(REPAIR), parts.perk(figure, "repair team")
    found = {}
    for hand in posts.aboard(state, figure):
        trade = trade_of(hand, is_a_vessel=figure.as_craft.is_a_vessel, mends=True)
        if trade or "Artificer" in hand.skills:
            side = found[hand.id] = side_of(state, hand, trade or "Artificer", ["acting", "test", "repair"])
            if not trade:
                side.given.append(Part("No engineer", YARD.unskilled))
            elif system is not None:
                side.given.append(Part(REPAIR, system))
    if system is not None and (team or parts.perk(figure, "mends itself")):
        found[ITSELF] = posts.side_for(state, figure, REPAIR, ["acting", "test", "repair"])
        found[ITSELF].base = Part(REPAIR, system)
    for side in found.values():
        side.given += [Part(team.name, team.perk.amount)] if team else []
    return dict(
        sorted(found.items(), key=lambda each: -actions.unopposed(state, "", "", each[1], 0).actor.total)
    )


def _tenders(state: State, figure: Figure) -> list[Figure]:
    friends = [
        each for each in parts.constructs(state) if each.is_hero == figure.is_hero and each.id != figure.id
    ]
    return [
        each
        for each in friends
        if parts.perk(each, "repair team") and each.as_craft.place == figure.as_craft.place
    ]


def _stock(figure: Figure) -> list[Load]:
    can_use = parts.perk(figure, "mends with goods") or parts.perk(figure, "mends arms with goods")
    return holds.cargo(figure, "goods") if can_use else []


def field_repair(
    state: State, figure: Figure, job: Card, side: Side, *, goods: Load | None = None, in_battle: bool = False
) -> tuple[Roll, About]:
    """A roll to begin, for one of `jobs` by one of `menders`. In a battle no time passes."""
    part = parts.component_hit(figure, job.aspect)
    if goods:
        if not (
            parts.perk(figure, "mends with goods")
            or (part and part.fitting.group in ("offensive", "defensive"))
        ):
            raise Refused("An Armoury's goods mend only weapons and defences.", rule="LOA-429")
        side.given.append(Part(goods.what, goods.quality))
    title = f"{side.label} repairs “{job.aspect.text}”"
    roll = actions.unopposed(state, title, "LOA-429", side, _price(job.aspect, at_a_yard=False))
    return roll, Repaired(figure.id, job.id, goods=goods, is_timed=not in_battle)


class FieldRepair(Chore):
    words, rule = "Repair it", "LOA-429"
    advice = "Each consequence gets one try. After a failure only a yard can mend it."

    def _menders(self, state: State, figure: Figure) -> dict[str, Side]:
        mine = [ITSELF, *(each.id for each in self.hands(state))]
        return {who: side for who, side in menders(state, figure).items() if who in mine}

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(jobs(figure) and self._menders(state, figure))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        who = {
            who: "Its own repairers" if who == ITSELF else side.label
            for who, side in self._menders(state, figure).items()
        }
        tenders, stock = _tenders(state, figure), _stock(figure)
        return [
            Pick("job", "Mend", jobs(figure), say=_job_words, default=jobs(figure)[0]),
            choose("mender", "Who", who),
            *[toggle("ashore", "It is hauled ashore")] * figure.as_craft.is_a_vessel,
            *[pick("tender", "Helped by", tenders, optional=True)] * bool(tenders),
            *[pick("goods", "Using", stock, optional=True)] * bool(stock),
        ]

    def roll(
        self,
        state: State,
        figure: Figure,
        job: Card,
        mender: str,
        ashore: bool = False,
        tender: Figure | None = None,
        goods: Load | None = None,
    ) -> tuple[Roll, About]:
        side = menders(state, figure)[mender]
        side.given += [Part("Ashore", YARD.ashore)] * ashore
        side.given += [Part(tender.label, tender.skills.get(REPAIR, 0))] if tender else []
        return field_repair(state, figure, job, side, goods=goods)


class Repaired(About):
    job: str
    at_a_yard: bool = False
    yard: int = 0
    goods: Load | None = None
    is_timed: bool = True

    def promise(self, state: State) -> str:
        card = aspects.find(state, self.job)
        return (
            f"It takes {_time(state.figure(self.who), card.aspect, at_a_yard=self.at_a_yard)}."
            if card
            else ""
        )

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, figure, card = play.state, play.state.figure(self.who), aspects.find(play.state, self.job)
        if not (card and card.aspect.wound):
            return
        if roll.succeeds:
            if self.goods:
                holds.take(figure, self.goods, 1)
            time = _time(figure, card.aspect, at_a_yard=self.at_a_yard) * self.is_timed
            _mend(play, figure, card.aspect, roll.rule)
            play.then(Leftovers(self.who, roll.shifts, time, self.at_a_yard, self.yard or roll.shifts))
        elif self.at_a_yard:
            figure.as_craft.yard_opens_at = state.seconds + FIGURES.times["a day"]
            play.say("The yard cannot do it for that today.", rule="LOA-430")
            play.then(
                Leftovers(
                    self.who, roll.actor.total, "", True, min(self.yard, _row(card.aspect).cost - 1), True
                )
            )
        else:
            card.aspect.wound.is_treated = True
            play.say(f"Only a yard can mend “{card.aspect.text}” now.", rule="LOA-429")


class Leftovers(WhileStanding):
    """Spare shifts mend more, or save time."""

    shifts: int
    time: str
    """Of the job that has been done, if it is counted."""
    at_a_yard: bool
    most: int
    """The dearest job that can be taken on."""
    fell_short: bool = False

    def others(self, state: State) -> list[Card]:
        every = jobs(state.figure(self.who), at_a_yard=self.at_a_yard)
        return [
            each
            for each in every
            if _price(each.aspect, at_a_yard=self.at_a_yard) <= min(self.shifts, self.most)
        ]

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [MendMore(state.figure(self.who).runner, self.who, self)] if self.others(state) else ()

    def time_for(self, figure: Figure, more: list[Card]) -> str:
        """The longest job's, less a step for each shift that is left."""
        cost = sum(_price(each.aspect, at_a_yard=self.at_a_yard) for each in more)
        if cost > self.shifts:
            raise Refused(f"Those take {count(cost, 'shift')}, and there are {self.shifts}.", rule="LOA-429")
        times = [
            _time(figure, each.aspect, at_a_yard=self.at_a_yard)
            for each in more
            if self.time or self.fell_short
        ]
        longest = max(filter(None, [self.time, *times]), key=TIMES.index, default="")
        return longest and later(longest, cost - self.shifts)

    def finish(self, play: Play[State], more: list[Card]) -> None:
        figure = play.state.figure(self.who)
        time = self.time_for(figure, more)
        for each in more:
            _mend(play, figure, each.aspect, "LOA-430" if self.at_a_yard else "LOA-429")
        if time:
            clocks.take_time(play, time)

    def run(self, play: Play[State]) -> None:
        self.finish(play, [])


class MendMore(Act):
    left: Leftovers

    def form(self, state: State) -> Form:
        others = self.left.others(state)
        fields = [Picks("more", "Also mend", others, say=_job_words, default=others[-1:])]
        label = f"{count(self.left.shifts, 'shift')} to spend on {state.figure(self.who).label}"
        return Form(
            label, fields, rule="LOA-429", button="Go ahead", help="Those that mend nothing save time."
        )

    def sample(self, state: State, rng: Random) -> Values:
        return {"more": self.left.others(state)[-1:]}

    def preview(self, view: State, more: list[Card]) -> Preview:
        time = self.left.time_for(view.figure(self.who), more)
        return Preview(f"It all takes {time}." * bool(time))

    def resolve(self, play: Play[State], more: list[Card]) -> None:
        self.left.finish(play, more)


# At a yard


class YardRepair(Chore):
    words, rule = "Pay a yard to repair it", "LOA-430"
    needs_leave = True

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(parts.damage(figure) and self.payers(state))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        every = jobs(figure, at_a_yard=True)
        return [
            Pick("job", "Mend", every, say=_job_words, default=every[-1]),
            pick("payer", "Who pays", self.payers(state)),
            Pick("yard", "The yard is", range(1, 9), say=rung, default=_row(every[-1].aspect).cost),
        ]

    def roll(self, state: State, figure: Figure, job: Card, payer: Figure, yard: int) -> tuple[Roll, About]:
        cost = _price(job.aspect, at_a_yard=True)
        if yard < cost:
            raise Refused(
                f"“{job.aspect.text}” takes {an(rung(cost))} yard, and this one is {rung(yard)}.",
                rule=self.rule,
            )
        duties.require_time(state, figure.as_craft.yard_opens_at, "The yard has no materials", self.rule)
        what = f"{an(rung(yard))} yard to mend “{job.aspect.text}”"
        return duties.payment(state, payer, what, cost, self.rule), Repaired(self.who, job.id, True, yard)


class WriteOff(Duty):
    words, rule = "Give up a damaged part", "LOA-396"
    advice = "Its consequences can no longer be tagged. It is out of action until a yard mends them."
    whim = 0.03

    def _damaged(self, figure: Figure) -> list[Component]:
        return [
            each for each in figure.as_craft.components if not each.is_dead and parts.damage_on(figure, each)
        ]

    def is_open(self, state: State, figure: Figure) -> bool:
        return self.seat == figure.runner and bool(self._damaged(figure))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [pick("part", "Part", self._damaged(figure))]

    def resolve(self, play: Play[State], figure: Figure, part: Component) -> None:
        parts.give_up(figure, part)
        tell(play, figure, f"gives up its {part.id}.", rule=self.rule)
