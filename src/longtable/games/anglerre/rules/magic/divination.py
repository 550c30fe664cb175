"""Workings that find things out, see through things and foretell."""

from longtable.engine import Form, Number, Play, Refused, Text, toggle
from longtable.games.anglerre.content.ladder import later
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import fate
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.magic.sources import is_any
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.rules.skills import knowing
from longtable.games.anglerre.rules.skills.errands import Asked, TellThem
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State
from longtable.kit import count
from longtable.kit.referee import REFEREE, tell


def _learn(play: Play[State], now: Moment) -> None:
    casting = now.casting
    span = f", over {later(durations.BRIEF, casting.steps)}" * ("spans time" in casting.working.manner)
    gained = count(now.roll.shifts, "surface thought" if "surface" in casting.working.manner else "shift")
    question = f"{casting.title}{span}, with {gained}: “{casting.words}”"
    tell(play, now.caster, f"asks: “{casting.words}”", rule="LOA-301")
    play.then(TellThem(REFEREE, casting.who, question, "LOA-301"))


def _know(play: Play[State], now: Moment) -> None:
    """What reads only the surface uncovers no secret."""
    match now.casting.choices["way"]:
        case "assess" if "surface" not in now.casting.working.manner:
            finds = knowing.Find(REFEREE, now.casting.who, now.target.id)
            play.then(*[finds] * (1 + bool(now.roll.spin)))
        case "declare":
            knowing.declare(play, now.caster, now.target, now.casting.words)
        case _:
            _learn(play, now)


def _detect(play: Play[State], now: Moment) -> None:
    """Foes that have minds resist. The Story Teller speaks for any that are not on the table."""
    working = now.casting.working
    for each in [
        each for each in now.state.present if each.zone == now.target.id and is_any(each, working.only)
    ]:
        if each.is_hero != now.caster.is_hero and not is_any(each, ["mindless"]):
            play.then(Evades(each.id, actions.fixed(now.roll.actor), working.resisted))
        else:
            _sense(play, now.caster, each)
    play.then(
        TellThem(REFEREE, now.casting.who, f"{now.casting.title}: is there any more to sense?", "LOA-301")
    )


def _sense(play: Play[State], caster: Figure, figure: Figure) -> None:
    actions.come_out(play, figure)
    tell(play, caster, f"senses {figure.label}.", rule="LOA-301")


def _unveil(play: Play[State], now: Moment) -> None:
    """Each foe who hides in the zone stands at the effort with which it hid."""
    foes = [each for each in now.state.enemies(now.caster) if each.zone == now.target.id]
    found = [each for each in foes if each.hidden is not None and each.hidden <= now.roll.shifts]
    for each in found:
        _sense(play, now.caster, each)
    if not found:
        tell(play, now.caster, "sees nobody who hides there.", rule="LOA-324")


class Evades(WhileStanding):
    side: Side
    skills: list[str]

    def run(self, play: Play[State]) -> None:
        if play.state.find(self.side.who):
            roll = Roll(title=f"{self.side.label} feels for what hides", rule="LOA-301", sides=[self.side])
            rolls.begin(
                play, actions.oppose(play.state, roll, play.state.figure(self.who), self.skills), Sensed()
            )


class Sensed(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            _sense(play, play.state.figure(roll.actor.who), play.state.figure(roll.other.who))


def _piercing(now: Moment) -> None:
    spell = durations.find(now.state, now.casting.subject)
    assert spell is not None
    is_glamour = "glamour only" in now.casting.working.manner
    if is_glamour and spell.power != now.casting.power:
        raise Refused(f"“{spell.text}” is no illusion.", rule="LOA-324")
    is_hard = is_glamour and (spell.illusion == "seeming" or spell.working.yields_to)
    now.roll.sides[1] = difficulty(
        spell.effort, *[Part("A seeming or a disguise", MAGIC.hard_veil)] * bool(is_hard)
    )


def _pierce(play: Play[State], now: Moment) -> None:
    if spell := durations.find(now.state, now.casting.subject):
        tell(
            play,
            now.caster,
            f"sees through “{spell.text}”, with {count(now.roll.shifts, 'shift')}.",
            rule="LOA-324",
        )
        for each in [each for each in now.target.aspects if each.spell == spell.id]:
            each.free = now.caster.id
        if "hides" in spell.working.manner and (hider := now.state.here(spell.on)):
            actions.come_out(play, hider)


def _augur(play: Play[State], now: Moment) -> None:
    """Only one is in effect at a time."""
    for spell in [
        each for each in now.state.spells if (each.name, each.by) == (now.casting.name, now.caster.id)
    ]:
        durations.end(play, spell, "gives way to the next", "LOA-319")
    spell = durations.begin(play, now.casting, now.roll, now.target)
    durations.show(play, spell, now.target)
    play.then(JudgeAugury(REFEREE, now.caster.id, spell.id, now.roll.shifts))


class JudgeAugury(Asked):
    spell: str
    shifts: int

    def form(self, state: State) -> Form:
        fields = [Number("harder", "How much harder it really was", 0, 12, default=0)]
        advice = f"It is false if that is more than {self.shifts}. They find out when they first use it."
        return Form(
            "A prediction has been made", fields, rule="LOA-319", button="Keep it secret", help=advice
        )

    def resolve(self, play: Play[State], harder: int) -> None:
        if spell := durations.find(play.state, self.spell):
            spell.is_false = harder > self.shifts
            play.say(
                f"“{spell.text}” is {'false' if spell.is_false else 'true'}.", rule="LOA-319", to=[REFEREE]
            )


class Dream(Asked):
    def form(self, state: State) -> Form:
        fields = [
            Text("dream", "The dream", ["A white hart, and a well with no water."], required=True, max=600)
        ]
        return Form(f"{state.figure(self.who).label} dreams", fields, rule="LOA-319", button="Send it")

    def resolve(self, play: Play[State], dream: str) -> None:
        dreamer = play.state.figure(self.who)
        play.say(f"{dreamer.label} dreams: {dream}", rule="LOA-319", to=sorted({REFEREE, dreamer.seat}))
        play.reveal()
        play.then(Recount(dreamer.runner, self.who), JudgeDream(REFEREE, self.who))


class Recount(Asked):
    def form(self, state: State) -> Form:
        fields = [Text("words", "You say", ["I had the strangest dream."], required=True, max=600)]
        return Form("Bring your dream into the story", fields, rule="LOA-319", button="Tell it")

    def resolve(self, play: Play[State], words: str) -> None:
        play.quote(self.seat, words, rule="LOA-319")


class JudgeDream(Asked):
    def form(self, state: State) -> Form:
        fields = [toggle("earns", "It was told well, and earns a Fate point", default=True)]
        return Form("A dream has been told", fields, rule="LOA-319", button="Rule")

    def resolve(self, play: Play[State], earns: bool) -> None:
        dreamer = play.state.figure(self.who)
        fate.gain(play, dreamer, earns, "A dream well told")
        tell(play, dreamer, "gains a Fate point." if earns else "gains nothing by it.", rule="LOA-319")


METHODS: dict[Does, Method] = {
    "learn": Method(_learn),
    "know": Method(_know),
    "detect": Method(_detect),
    "unveil": Method(_unveil),
    "pierce": Method(_pierce, _piercing),
    "augur": Method(_augur),
    "dream": Method(lambda play, now: play.then(Dream(REFEREE, now.casting.who))),
}
