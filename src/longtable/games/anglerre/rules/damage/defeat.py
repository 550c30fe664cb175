"""Being taken out, and conceding."""

from collections.abc import Sequence

from longtable.engine import Ask, Form, Offer, Play, Prompt, SeatId, Step, Text, toggle
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.rules.basics import aspects, fate, stunts
from longtable.games.anglerre.rules.basics.acts import Act, Chance
from longtable.games.anglerre.rules.creatures import anatomy, bodies
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.kit import an, count, lower_first, stopped
from longtable.kit.referee import REFEREE, tell

TERMS: dict[Track, list[str]] = {
    "Physical": ["I throw down my weapon, and you let me go.", "I fall, and am left for dead."],
    "Composure": ["I give way, and keep my dignity.", "I withdraw, and say no more."],
}
_SWARM_FATES: dict[Track, str] = {
    "Physical": "Thinned until it is no threat.",
    "Composure": "Scattered into harmless things.",
}
_FATES: dict[Track, list[str]] = {
    "Physical": ["Knocked senseless.", "Beaten to the ground, and disarmed.", "Driven off."],
    "Composure": ["Left with nothing to say.", "Shamed into silence.", "Won over."],
}


def terms(figure: Figure, track: Track) -> list[str]:
    if figure.realm:
        return REALMS.terms
    is_a_beast = track == "Physical" and not figure.gear and (figure.naturals or figure.is_infinitesimal)
    return ["It turns and flees, and is not followed."] if is_a_beast else TERMS[track]


def take_out(play: Play[State], figure: Figure, how: str, *, rule: str = "LOA-127", says: str = "") -> None:
    """Its followers are on their own, and what it summoned leaves."""
    state = play.state
    figure.out, figure.attached_to, figure.delayed, figure.hidden = how, "", [], None
    tell(play, figure, says or f"is taken out: {stopped(lower_first(how))}", rule=rule)
    improvements.ally_falls(state, figure)
    if state.conflict:
        state.conflict.blocks = [block for block in state.conflict.blocks if block.by != figure.id]
    for other in state.figures:
        other.attached_to = "" if other.attached_to == figure.id else other.attached_to
        other.gaze = "" if figure.id in (other.gaze, other.id) else other.gaze
        if other.patron == figure.id and other.is_summoned and not other.out:
            take_out(play, other, "gone with its summoner", rule="LOA-160")
        elif other.body == figure.id and not other.out and not stunts.knack(figure, "no weak spot"):
            take_out(play, other, "fallen with the rest of it", rule="LOA-359")


class Falls(Chance):
    """The last box is marked, or there is no room for a consequence."""

    by: str
    track: Track
    before: int
    """The stress that it had before this hit."""
    cause: str = ""
    """The words of the consequence that there was no room for."""

    rule = "LOA-134"
    topic = "stunts"
    go_on = "Be taken out"
    expects_a_response = True

    def lapses(self, state: State) -> bool:
        return state.here(self.who) is None

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        return [NineLives(figure.runner, self.who)] * bool(
            figure.fate and stunts.ready(state, figure, "nine lives")
        )

    def run(self, play: Play[State]) -> None:
        figure, victor = play.state.figure(self.who), play.state.find(self.by)
        if self.cause in FIGURES.creatures.curses and not self.by:
            _curse(play, figure, self.cause)
        elif figure.parts and self.track == "Physical":
            next_part(play, figure)
        elif stunts.knack(figure, "swarm"):
            take_out(play, figure, _SWARM_FATES[self.track], rule="LOA-358")
        elif figure.body:
            take_out(play, figure, "disabled", rule="LOA-359")
        elif figure.tier in ("named", "organization"):
            figure.out = "taken out"
            play.then(WordDefeat(victor.runner if victor else REFEREE, self.who, self.by, self.track))
        else:
            take_out(play, figure, _FATES[self.track][0] if figure.is_a_person else "broken")


def next_part(play: Play[State], figure: Figure) -> None:
    beaten = figure.label
    bodies.next_part(play.state, figure)
    play.say(f"{beaten} is beaten, and {figure.label} takes its place.", rule="LOA-358")


def _curse(play: Play[State], figure: Figure, disease: str) -> None:
    """It has run its course. Its victim starts to heal, and is a carrier."""
    text = FIGURES.creatures.curses[disease]
    for each in figure.afflictions:
        each.suffers &= each.poison.name != disease
    for wound in [each.wound for each in figure.wounds if each.wound and each.text == disease]:
        wound.is_poison, wound.since = False, play.state.seconds
    if not aspects.named(figure, text):
        trouble = "The beast in you comes out."
        aspects.place(play, figure, Aspect(text=text, kind="power", how=disease, trouble=trouble))
        tell(play, figure, f"is taken by {disease}, and is {an(text)} from now on.", rule="LOA-474")


class NineLives(Act):
    def form(self, state: State) -> Form:
        fields = [
            Text("text", "The mark that it leaves", ["Should Have Died That Day"], required=True, max=60)
        ]
        return Form(
            "Cheat death, for all your Fate points but one", fields, rule="LOA-134", button="Cheat death"
        )

    def resolve(self, play: Play[State], text: str) -> None:
        figure, fall = play.state.figure(self.who), play.pending(Falls)
        trait = stunts.knack(figure, "nine lives")
        assert trait is not None
        stunts.pay_for(play, figure, trait)
        fate.pay(play, figure, figure.fate - 1, trait.name)
        figure.stress[fall.track] = fall.before
        aspects.place(play, figure, Aspect(text=text, free=fall.by))
        tell(play, figure, f"cheats death, and is “{text}” for good.", rule="LOA-134")
        play.cancel(Falls)


class WordDefeat(Ask[State]):
    who: str
    by: str
    track: Track
    is_second: bool = False

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return bool((victor := state.find(self.by)) and victor.is_delegated)

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fates = sorted((REALMS.fates if figure.realm else _FATES)[self.track], key=figure.out.__eq__)
        fields = [
            Text("how", "How they lose", fates, required=True, max=200),
            *[toggle("dies", "They die", folded=True)] * (self.track == "Physical" and not figure.realm),
        ]
        label = figure.does("has paid for another outcome") if self.is_second else figure.does("is taken out")
        advice = (
            "Say what becomes of them. Keep to them alone, "
            "to what the conflict was about, and to what is likely."
        )
        return Form(label, fields, rule="LOA-134", button="So be it", help=advice)

    def resolve(self, play: Play[State], how: str, dies: bool = False) -> None:
        figure = play.state.figure(self.who)
        figure.is_dead = dies
        take_out(play, figure, f"{how.rstrip('.')}, and dead" if dies else how, rule="LOA-134")
        if not self.is_second:
            play.then(MayProtest(who=self.who, by=self.by, track=self.track))


class MayProtest(Chance):
    by: str
    track: Track

    rule = "LOA-135"
    topic = "defeat"
    go_on = "Accept it"

    def question(self, state: State, seat: SeatId) -> str:
        return state.figure(self.who).does(f"is taken out: {state.figure(self.who).out}")

    def matters(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.who).is_hero

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        return [Protest(figure.runner, self.who)] * bool(figure.fate)


class Protest(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        fields = [Text("wish", "What you would like", ["Anything but that."], required=True, max=200)]
        advice = f"It costs all your Fate points: {state.figure(self.who).fate}. You still lose."
        return Form("Demand another outcome", fields, rule="LOA-135", button="Demand another", help=advice)

    def resolve(self, play: Play[State], wish: str) -> None:
        state, window = play.state, play.pending(MayProtest)
        figure, victor = state.figure(self.who), state.find(window.by)
        tell(
            play,
            figure,
            f"pays {count(figure.fate, 'Fate point')} for another outcome. {wish}",
            rule="LOA-135",
        )
        fate.pay(play, figure, figure.fate, "Another outcome")
        play.cancel(MayProtest)
        play.then(
            WordDefeat(
                victor.runner if victor else REFEREE, self.who, window.by, window.track, is_second=True
            )
        )


def concession(play: Play[State], figure: Figure, to: str, terms: str) -> list[Step[State]]:
    victor = play.state.here(to)
    tell(play, figure, f"offers to concede: “{terms}”", rule="LOA-136")
    return [Concession(figure.runner, victor.runner, figure.id, to, terms)] if victor else []


class Concession(Offer[State]):
    who: str
    victor: str
    words: str

    rule = "LOA-136"

    def lapses(self, state: State) -> bool:
        return not (state.here(self.who) and state.find(self.victor))

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.victor).is_delegated

    def question(self, state: State) -> str:
        return state.figure(self.who).does("offers to concede")

    def terms(self, state: State) -> str:
        return f"“{self.words}” Accept, and they are out. Refusing a reasonable offer costs a Fate point."

    def accepted(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        take_out(play, figure, f"conceded. “{self.words}”", rule="LOA-136", says="concedes, and is out.")
        for part in [each for each in anatomy.kin(play.state, figure) if not each.out]:
            take_out(play, part, "conceded with the rest of it", rule="LOA-359")

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.victor), "refuses.", rule="LOA-137")
        play.then(JudgeConcession(REFEREE, self.who, self.victor))


class JudgeConcession(Ask[State]):
    who: str
    victor: str

    def lapses(self, state: State) -> bool:
        return not (state.find(self.who) and state.find(self.victor))

    def form(self, state: State) -> Form:
        fields = [toggle("reasonable", "It was a reasonable offer", default=True)]
        advice = "If it was, the one who offered gains a Fate point, and the one who refused loses one."
        return Form("A concession has been refused", fields, rule="LOA-137", button="Rule", help=advice)

    def resolve(self, play: Play[State], reasonable: bool) -> None:
        if reasonable:
            fate.gain(play, play.state.figure(self.who), 1, "A fair offer refused")
            fate.pay(play, play.state.figure(self.victor), 1, "Refused a fair offer")
        play.say(
            f"The offer was {'fair, and a Fate point changes hands' if reasonable else 'not a fair one'}.",
            rule="LOA-137",
        )


class MayConcede(Chance):
    """A consequence has been made worse, and its victim may think again."""

    by: str

    rule = "LOA-136"
    topic = "defeat"
    go_on = "Take it"

    def question(self, state: State, seat: SeatId) -> str:
        return "The consequence is a grade worse"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return [GiveUp(state.figure(self.who).runner, self.who)] * bool(state.here(self.who))


class GiveUp(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        fields = [
            Text("terms", "Your terms", terms(state.figure(self.who), "Physical"), required=True, max=200)
        ]
        return Form("Offer to concede", fields, rule="LOA-136", button="Concede")

    def resolve(self, play: Play[State], terms: str) -> None:
        by = play.pending(MayConcede).by
        play.cancel(MayConcede)
        play.then(*concession(play, play.state.figure(self.who), by, terms))
