"""What a casting costs its caster: drain, fumbles, and the limitations that bite on a failure."""

from collections.abc import Mapping

from longtable.engine import Form, Play, Text
from longtable.games.anglerre.content import FIGURES, GRADES
from longtable.games.anglerre.content.ladder import spin_of
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import aspects, compels, fate
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.rules.damage import harm, wounds
from longtable.games.anglerre.rules.magic import durations, limits, restoring_life
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.magic.sources import improved
from longtable.games.anglerre.rules.skills.errands import Asked
from longtable.games.anglerre.state import Aspect, Casting, Figure, State, Use
from longtable.kit import choose
from longtable.kit.referee import REFEREE, tell


def drain(play: Play[State], caster: Figure, casting: Casting) -> None:
    """An item that is tapped bears it for the rest of the day."""
    grade = next((each for each in GRADES if each == casting.drain), None)
    if casting.tap:
        day = FIGURES.times["a day"]
        text = f"{casting.tap} Is Drained ({casting.drain.title()})"
        until = (play.state.seconds // day + 1) * day
        aspects.place(play, caster, Aspect(text=text, kind="magic", lasts="day", until=until))
        caster.used.append(Use(f"Tapping {casting.tap}", "day"))
        play.say(f"{text}.", rule="LOA-340")
    elif grade:
        wounds.wound(play, caster, Slot(grade), "Composure", words=f"Drained by {casting.power} ({grade})")
    else:
        wounds.mark(play, caster, 1, "Composure")


def follow(play: Play[State], now: Moment, methods: Mapping[Does, Method]) -> None:
    caster, casting, roll = now.caster, now.casting, now.roll
    missed = 0 if roll.succeeds else max(-roll.margin, 0)
    if missed >= MAGIC.fumble:
        _fumble(play, now, missed, methods[casting.working.does])
    if casting.is_pushed and missed // 2:
        tell(play, caster, "pushed the odds too far.", rule="LOA-G73")
        harm.hurt(play, caster, missed // 2)
    borne = limits.on(caster, casting.power, is_personal=casting.is_personal)
    felt = missed - improved(caster, "Backfire Shield")
    if felt > 0 and "Backlash" in borne:
        play.then(Backlash(caster.runner, caster.id, felt))
    if felt > 0 and "Burnout" in borne:
        caster.burnt[casting.power] = caster.burnt.get(casting.power, 0) + 1
        tell(play, caster, f"has 1 less {casting.power} until a night's rest.", rule="LOA-H40")
    if "Wild Magic" in borne and roll.actor.rolls and spin_of(abs(roll.margin)):
        play.then(SideEffect(REFEREE, caster.id))


def _fumble(play: Play[State], now: Moment, missed: int, method: Method) -> None:
    state, caster, working = play.state, now.caster, now.casting.working
    foe = state.find(now.roll.other.who)
    tell(play, caster, "fumbles.", rule="LOA-194")
    harm.hurt(play, caster, 1 + (missed - MAGIC.fumble) * bool(foe and foe.powers), "Composure")
    play.then(*[compels.WildCompel()] * (missed // MAGIC.fumble * state.rules.fumble_compels))
    match working.fumble:
        case "rebound":
            play.then(wounds.Forced(caster.id, working.track or "Composure"))
        case "epiphany":
            play.then(wounds.Forced(caster.id, "Composure", words="Shaken by What I Saw"))
        case "caught":
            tell(play, caster, "is caught in it.", rule="LOA-H41")
            harm.hurt(play, caster, missed, pierces=False)
        case "luck":
            fate.pay(play, caster, 1, "A fumbled theft of luck")
        case "undead":
            restoring_life.botch(play, now)
        case "stuck" if now.target is caster or "possesses" in working.manner:
            method.work(play, now)
            _stick(play, now)


def _stick(play: Play[State], now: Moment) -> None:
    if spell := durations.find(play.state, durations.id_of(now.roll)):
        spell.until, spell.lasts, spell.is_stuck, spell.check = None, "always", True, MAGIC.stuck_for
        trapped = Aspect(text=f"Trapped: {spell.text}", kind="magic", spell=spell.id)
        aspects.place(play, now.target, trapped)
        tell(play, now.caster, "cannot come back from it.", rule="LOA-329")


class Backlash(Asked):
    stress: int

    def form(self, state: State) -> Form:
        caster = state.figure(self.who)
        prices = {"stress": f"{self.stress} Composure stress"}
        prices |= {"fate": "A Fate point"} if fate.purse(state, caster).fate else {}
        fields = [choose("price", "It costs", prices)]
        return Form(f"The power lashes back at {caster.label}", fields, rule="LOA-H40", button="Bear it")

    def resolve(self, play: Play[State], price: str) -> None:
        caster = play.state.figure(self.who)
        if price == "fate":
            fate.pay(play, caster, 1, "Backlash")
            tell(play, caster, "loses a Fate point to the backlash.", rule="LOA-H40")
        else:
            harm.hurt(play, caster, self.stress, "Composure")


class SideEffect(Asked):
    def form(self, state: State) -> Form:
        fields = [
            Text("text", "Aspect", ["Sparks Crawl Everywhere", "A Smell of Thunder"], required=True, max=60),
            choose("on", "On", {"scene": "The scene", "caster": state.figure(self.who).label}),
        ]
        return Form("Wild magic leaves something behind", fields, rule="LOA-H40", button="Place it")

    def resolve(self, play: Play[State], text: str, on: str) -> None:
        holder = play.state.scene if on == "scene" else play.state.figure(self.who)
        aspects.place(play, holder, aspects.temporary(text, None, sticky=True))
        play.say(f"Wild magic leaves “{text}” on {holder.label}.", rule="LOA-H40")
