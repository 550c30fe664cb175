"""Finding things out, and knowing them: assessments, declarations, reads and research."""

from msgspec import structs

from longtable.engine import Ask, Form, Play, Refused, Rows, SeatId, Text, Values
from longtable.games.anglerre.content.ladder import TIMES, later, rung
from longtable.games.anglerre.rules.basics import aspects, clocks, declaring, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.rolling.bearing import applies
from longtable.games.anglerre.rules.rolling.sides import difficulty, side_of
from longtable.games.anglerre.rules.skills import wealth
from longtable.games.anglerre.rules.skills.errands import Asked, Errand, Method, TellThem
from longtable.games.anglerre.state import Aspect, Figure, Holder, Roll, State, Use
from longtable.kit import an, choose, count, listed
from longtable.kit.referee import REFEREE, tell

_LENGTHY = "half an hour"


def _assessing(state: State, errand: Errand, roll: Roll) -> None:
    group = state.find(errand.target)
    if group and group.tier == "minions":
        leader = state.here(group.attached_to)
        roll.sides[1] = (
            side_of(state, leader, "Leadership", []) if leader else difficulty(group.quality, label="Quality")
        )


def _is_lengthy(state: State, errand: Errand) -> bool:
    return not state.is_fighting and TIMES.index(later(errand.task.time, errand.steps)) >= TIMES.index(
        _LENGTHY
    )


def _assess(play: Play[State], errand: Errand, roll: Roll) -> None:
    if roll.succeeds:
        finds = Find(REFEREE, errand.who, errand.target, _is_lengthy(play.state, errand))
        play.then(*[finds] * (1 + bool(roll.spin)))


class Find(Ask[State]):
    """Which secret comes out. Whoever is asked, it takes as long whether or not there is one."""

    who: str
    holder: str
    carries: bool = False
    is_deepest: bool = False
    else_made: str = ""
    is_a_fault: bool = False

    def lapses(self, state: State) -> bool:
        return not (state.find(self.who) and state.holder(self.holder))

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return seat != REFEREE and bool((holder := state.find(self.holder)) and holder.is_delegated)

    def _holder(self, state: State) -> Holder:
        holder = state.holder(self.holder)
        assert holder is not None
        return holder

    def _cards(self, state: State) -> dict[str, Card]:
        """The secrets, and after them the open aspects, whose free tag is still worth having."""
        holder, finder = self._holder(state), state.figure(self.who)
        hidden = aspects.hidden_from(finder.seat, holder)
        others = [
            each
            for each in holder.aspects
            if each.is_lasting and each.known is None and each.free != self.who and not each.is_false
        ]
        cards = [Card(holder, each) for each in [*hidden, *others] if aspects.knows(self.seat, holder, each)]
        return {card.id: card for card in cards}

    def form(self, state: State) -> Form:
        choices = {each: card.aspect.text for each, card in self._cards(state).items()}
        hidden = aspects.hidden_from(state.figure(self.who).seat, self._holder(state))
        choices = (
            {"": f"“{self.else_made}”"} | choices
            if self.else_made and not hidden
            else choices | {"": f"“{self.else_made}”" if self.else_made else "Nothing more"}
        )
        advice = "It must be the one that matters most to them. " * self.is_deepest
        advice += "It must be a weakness or a fault." * self.is_a_fault
        label = f"{state.figure(self.who).label} finds out about {self._holder(state).label}"
        return Form(
            label,
            [choose("aspect", "They learn", choices)],
            rule="LOA-041",
            button="Reveal it",
            help=advice.strip(),
        )

    def resolve(self, play: Play[State], aspect: str) -> None:
        state, finder, holder = play.state, play.state.figure(self.who), self._holder(play.state)
        if card := self._cards(state).get(aspect):
            aspects.uncover(play, finder, holder, card.aspect, carries=self.carries)
        elif self.else_made:
            declare(play, finder, holder, self.else_made).free_carries = self.carries
        else:
            play.reveal()
            tell(play, finder, "finds nothing more.", rule="LOA-041")


def declare(play: Play[State], figure: Figure, holder: Holder, text: str) -> Aspect:
    play.say(f"{holder.label} has “{text}”, and {figure.label} may tag it once for free.", rule="LOA-042")
    return aspects.place(play, holder, aspects.temporary(text, figure, sticky=True))


class Declares(Asked):
    holder: str

    def form(self, state: State) -> Form:
        return Form(
            "Your spin adds another aspect",
            [Text("text", "Aspect", ["And Another Thing", "A Second Flaw"], required=True, max=60)],
            rule="LOA-042",
        )

    def resolve(self, play: Play[State], text: str) -> None:
        declare(play, play.state.figure(self.who), play.state.holder(self.holder) or play.state.scene, text)


def _more_for_spin(play: Play[State], errand: Errand, roll: Roll) -> None:
    if applies(play.state, roll, roll.actor, "more for spin"):
        play.then(*[Declares(errand.doer(play.state).runner, errand.who, errand.target)] * roll.spin)


def _declare(play: Play[State], errand: Errand, roll: Roll) -> None:
    if roll.succeeds:
        declare(play, errand.doer(play.state), errand.holder(play.state), errand.words)
        _more_for_spin(play, errand, roll)
    else:
        play.say(f"“{errand.words}” is not so.", rule="LOA-043")
        play.then(Mistaken(REFEREE, errand.who))


class Mistaken(Asked):
    def form(self, state: State) -> Form:
        fields = [
            choose("marks", "Their mistake", {True: "Gives them the aspect Mistaken", False: "Has no effect"})
        ]
        return Form(f"{state.figure(self.who).label} is wrong", fields, rule="LOA-043", button="Rule")

    def resolve(self, play: Play[State], marks: bool) -> None:
        if marks:
            aspects.place(play, play.state.figure(self.who), aspects.temporary("Mistaken", None, sticky=True))
            tell(play, play.state.figure(self.who), "is Mistaken.", rule="LOA-043")


def _case(play: Play[State], errand: Errand, roll: Roll) -> None:
    """What is found against a guard is about the place that the guard keeps."""
    if roll.other.who:
        errand = structs.replace(errand, target=play.state.figure(roll.other.who).zone)
    if roll.succeeds:
        play.then(Find(REFEREE, errand.who, errand.target, carries=True, else_made=errand.words))
        _more_for_spin(play, errand, roll)


def _reading(state: State, errand: Errand, roll: Roll) -> None:
    reader = errand.doer(state)
    if reader.has_read.count(errand.target) >= max(sheet.rating(reader, "Empathy"), 1):
        raise Refused(
            f"{reader.label} can learn no more of them: one aspect for each point of Empathy.", rule="LOA-180"
        )
    roll.needs = 1


def _read(play: Play[State], errand: Errand, roll: Roll) -> None:
    """It takes a step longer for each time that it has been done before."""
    reader, subject = errand.doer(play.state), play.state.figure(errand.target)
    errand = structs.replace(errand, steps=errand.steps + reader.has_read.count(subject.id))
    poise, carries = roll.other.poise, _is_lengthy(play.state, errand)
    if roll.succeeds:
        reader.has_read.append(subject.id)
        is_deepest, is_a_fault = bool(stunts.knack(reader, "deepest aspect")), roll.actor.using == "Deceit"
        play.then(Find(REFEREE, reader.id, subject.id, carries, is_deepest, is_a_fault=is_a_fault))
        if trait := stunts.knack(reader, "peeks"):
            play.then(Peek(reader.runner, reader.id, trait.name))
    elif poise == "opening up" and roll.defence_spin and stunts.knack(subject, "only a fact"):
        play.then(
            TellThem(
                subject.runner, reader.id, "Give away something true about yourself, but no aspect", "LOA-180"
            )
        )
    elif poise == "opening up":
        play.then(Find(subject.runner, reader.id, subject.id, carries))
    elif poise == "false face" and roll.margin < 0:
        play.then(Plant(subject.runner, subject.id, reader.id, carries))
        play.then(*[Find(REFEREE, subject.id, reader.id)] * bool(stunts.knack(subject, "reads back")))
    elif poise == "cat and mouse":
        harm.hurt(play, reader, -roll.margin, "Composure", by=subject.id)
    if not play.state.is_fighting:
        clocks.take_time(play, later(errand.task.time, errand.steps))


class Peek(Asked):
    stunt: str

    def form(self, state: State) -> Form:
        fields = [Text("question", "Your question", ["Would they betray a friend?"], required=True, max=200)]
        return Form(
            self.stunt,
            fields,
            rule="LOA-180",
            button="Ask",
            help="Ask what they would do. The answer is yes, no or maybe.",
        )

    def resolve(self, play: Play[State], question: str) -> None:
        play.quote(self.seat, question, rule="LOA-180")
        play.then(TellThem(REFEREE, self.who, "Answer yes, no or maybe", "LOA-180"))


class Plant(Asked):
    dupe: str
    carries: bool = False

    def lapses(self, state: State) -> bool:
        return not (state.find(self.who) and state.find(self.dupe))

    def form(self, state: State) -> Form:
        fields = [
            Text("text", "The false aspect", ["Nothing to Hide", "Easily Bought"], required=True, max=60)
        ]
        return Form("Your false face has worked", fields, rule="LOA-179", button="Plant it")

    def resolve(self, play: Play[State], text: str) -> None:
        liar, dupe = play.state.figure(self.who), play.state.figure(self.dupe)
        lie = aspects.named(liar, text) or aspects.place(
            play, liar, Aspect(text=text, known=[], is_false=True)
        )
        aspects.uncover(play, dupe, liar, lie, carries=self.carries)


def _facts(play: Play[State], errand: Errand, roll: Roll) -> None:
    state, figure = play.state, errand.doer(play.state)
    if "search" in errand.task.facts:
        for foe in [
            each
            for each in state.enemies(figure)
            if each.hidden is not None
            and each.hidden <= roll.actor.total
            and not stunts.knack(each, "off stage")
        ]:
            actions.come_out(play, foe)
    if roll.succeeds:
        play.then(
            TellThem(
                REFEREE,
                errand.who,
                f"{figure.label} finds out, with {count(roll.shifts, 'shift')}",
                errand.task.rule,
            )
        )


def _research(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure = errand.doer(play.state)
    library = wealth.workspace(
        figure, "Library" if errand.skill == "Academics" else "Laboratory", errand.values["library"]
    )
    if roll.succeeds or library >= roll.other.total:
        clocks.take_time(play, later(errand.task.time, errand.steps + max(-roll.margin, 0)))
        play.then(
            TellThem(REFEREE, errand.who, f"{figure.label} finds the answer to “{errand.words}”", "LOA-175")
        )
    else:
        play.say(f"The answer is not in a library of {rung(library)} quality.", rule="LOA-175")


def _unmasking(state: State, errand: Errand, roll: Roll) -> None:
    if stunts.knack(state.figure(errand.target), "off stage"):
        if errand.skill != "Investigation":
            raise Refused("Only Investigation finds a master of disguise.", rule="LOA-179")
        fate.require(state, errand.doer(state), 1, "LOA-179")
        roll.needs = 1
        return
    if Use(errand.skill, "opponent", errand.target) in errand.doer(state).used:
        raise Refused(f"{errand.skill} can be tried on a disguise once a scene.", rule="LOA-179")
    if errand.skill == "Investigation" and not stunts.knack(state.figure(errand.target), "full disguise"):
        roll.sides[1] = difficulty(0)


def _unmask(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure = errand.doer(play.state)
    figure.used.append(Use(errand.skill, "opponent", errand.target))
    tell(play, figure, "sees through any disguise." if roll.succeeds else "notices nothing.", rule="LOA-179")
    master = play.state.figure(errand.target)
    if roll.succeeds and (trait := stunts.knack(master, "off stage")):
        master.aspects = [each for each in master.aspects if (each.kind, each.how) != ("stance", trait.name)]
        master.hidden = None
        play.then(PointOut(figure.runner, figure.id, master.label))


def _pay_to_unmask(play: Play[State], errand: Errand, roll: Roll) -> None:
    if trait := stunts.knack(play.state.figure(errand.target), "off stage"):
        fate.pay(play, errand.doer(play.state), 1, f"Looking for {an(trait.name)}")


class PointOut(Asked):
    master: str

    def form(self, state: State) -> Form:
        fields = [Text("words", "They are", ["the nearest guard"], required=True, max=80)]
        return Form(f"Say which bystander is {self.master}", fields, rule="LOA-179", button="Unmask them")

    def resolve(self, play: Play[State], words: str) -> None:
        tell(play, play.state.figure(self.who), f"unmasks {self.master}: “{words}”", rule="LOA-179")


def _details(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure = errand.doer(play.state)
    tell(play, figure, f"fixes {count(roll.shifts, 'detail')} in mind.", rule=errand.task.rule)
    if roll.shifts:
        play.then(NameDetails(figure.runner, figure.id, roll.shifts))


class NameDetails(Asked):
    most: int

    def form(self, state: State) -> Form:
        detail = Text("detail", "Detail", ["The door", "What is on the table"], required=True, max=40)
        fields = [Rows("details", "Details", [detail], min=1, max=self.most, default=[{}])]
        return Form("Say what you fix in mind", fields, rule="LOA-064", button="Remember it")

    def resolve(self, play: Play[State], details: list[Values]) -> None:
        state, named = play.state, listed(f"“{row['detail']}”" for row in details)
        declaring.record(
            state, f"{state.figure(self.who).label} can examine {named} of {state.scene.label} later."
        )
        play.say(state.facts[-1], rule="LOA-064")


def _infiltrating(state: State, errand: Errand, roll: Roll) -> None:
    if not stunts.knack(errand.doer(state), "off stage"):
        raise Refused("That is done while away in disguise.", rule="LOA-179")


def _infiltrate(play: Play[State], errand: Errand, roll: Roll) -> None:
    play.then(
        *[
            TellThem(
                REFEREE,
                errand.who,
                f"They learn a fact or leave a sign, {count(roll.shifts, 'time')}",
                "LOA-179",
            )
        ]
        * bool(roll.shifts)
    )


METHODS = {
    "assess": Method(_assess, _assessing),
    "declare": Method(_declare),
    "case": Method(_case),
    "read": Method(_read, _reading),
    "facts": Method(_facts),
    "research": Method(_research),
    "unmask": Method(_unmask, _unmasking, _pay_to_unmask),
    "details": Method(_details),
    "infiltrate": Method(_infiltrate, _infiltrating),
}
