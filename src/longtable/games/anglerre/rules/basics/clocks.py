"""The clocks: game time, the scene, the game session and the adventure."""

from longtable.engine import Form, Pick, Picks, Play, Preview, Prompt, toggle
from longtable.games.anglerre.content import FIGURES, GRADES
from longtable.games.anglerre.content.ladder import TIMES, about, later
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.rules.basics import aspects, fate, stunts
from longtable.games.anglerre.rules.creatures import exertion
from longtable.games.anglerre.rules.damage import perils, wounds
from longtable.games.anglerre.rules.items import keeping
from longtable.games.anglerre.rules.magic import durations, transformations
from longtable.games.anglerre.rules.skills import upkeep
from longtable.games.anglerre.state import ANYONE, Aspect, Figure, Holder, Posture, State
from longtable.kit import listed
from longtable.kit.referee import named, tell

TIMED_BY_THEIR_RULE = ("research", "read", "craft", "set trap", "sleep", "build", "seek", "potion")
_DAY = FIGURES.times["a day"]
_QUICK_MAJOR = "an hour"
"""For one who heals fast: the book counts the steps from six hours, and not from a few days."""


def recovery(figure: Figure, aspect: Aspect) -> int:
    """How long a consequence lasts in all, in seconds."""
    assert aspect.wound is not None
    faster = stunts.amount(figure, "heals fast") * (aspect.wound.track == "Physical")
    if faster and aspect.wound.grade == "Major":
        faster = TIMES.index(FIGURES.grades["Major"].recovery) - TIMES.index(_QUICK_MAJOR)
    return FIGURES.times[later(aspect.wound.recovery, -faster - stunts.amount(figure, "regenerates"))]


def healed_after(state: State, figure: Figure, seconds: int) -> list[Aspect]:
    wounds = [
        each
        for each in figure.wounds
        if each.wound and not (each.wound.is_poison or each.spell or figure.is_dead)
    ]
    return [
        each
        for each in wounds
        if each.wound and state.seconds + seconds - each.wound.since >= recovery(figure, each)
    ]


def take_time(play: Play[State], time: str) -> None:
    """Time spent on something, which is no rest."""
    play.say(f"It takes {time}.", rule="LOA-016")
    pass_time(play, FIGURES.times[time], rests=False)


def pass_time(play: Play[State], seconds: int, *, rests: bool = True) -> None:
    state, month = play.state, FIGURES.times["a month"]
    months = (state.seconds + seconds) // month - state.seconds // month
    is_another_day = (state.seconds + seconds) // _DAY > state.seconds // _DAY
    state.seconds += seconds
    for figure in state.figures:
        stunts.renew(figure, *["day"] * is_another_day)
        if rests and seconds >= FIGURES.times[MAGIC.night]:
            figure.burnt = {}
        for aspect in healed_after(state, figure, 0):
            if aspect.wound and (rests or aspect.wound.grade != "Minor"):
                _heal(play, figure, aspect)
        perils.sicken(play, figure)
    expire(play)
    upkeep.fall_due(play, months)


def _heal(play: Play[State], figure: Figure, aspect: Aspect) -> None:
    if aspect.spell:
        return
    aspects.remove(figure, aspect)
    tell(play, figure, f"recovers from “{aspect.text}”.", rule="LOA-139")
    if aspect.wound and aspect.wound.grade == GRADES[-1] and figure.is_hero and figure.tier == "named":
        figure.advancement = figure.advancement or "session"
        tell(play, figure, "may change an aspect or a skill to show what it has cost.", rule="LOA-139")


def expire(play: Play[State]) -> None:
    state = play.state
    keeping.recharge(state)
    transformations.expire(play)
    holders: list[Holder] = [*state.figures, *state.zones, state.scene]
    for holder in holders:
        for aspect in holder.aspects:
            if aspect.lasts == "day" and aspect.until < state.seconds:
                aspects.remove(holder, aspect)
    for figure in state.figures:
        for gear in figure.gear:
            if 0 < gear.works_until < state.seconds:
                gear.is_broken, gear.works_until = True, 0
    exertion.tire(play)


def end_scene(play: Play[State], *, keeps_stress: bool = False) -> None:
    state = play.state
    play.heading(f"The scene ends. Stress {'carries over' if keeps_stress else 'clears'}.", rule="LOA-128")
    durations.close(play, "scene", "tag")
    for figure in state.figures:
        _write_out(play, figure)
    state.figures = [
        each
        for each in state.figures
        if not (each.is_summoned or (each.out and not each.is_hero) or (each.out and not each.is_a_person))
    ]
    for holder in [*state.figures, *state.zones, state.scene]:
        assert isinstance(holder, Holder)
        holder.aspects = [each for each in holder.aspects if each.lasts in ("always", "day")]
        for aspect in [each for each in holder.aspects if each.free != ANYONE]:
            aspect.free, aspect.free_carries = aspect.free * aspect.free_carries, False
    for figure in state.figures:
        _settle_down(play, figure, keeps_stress=keeps_stress)
    for figure in state.present:
        _rejoin(state, figure)
    state.scene.swaps, state.scene.is_played, state.roll = {}, False, None
    state.scenes += 1


def _write_out(play: Play[State], patron: Figure) -> None:
    called = [each.called for each in play.state.figures if each.patron == patron.id]
    for ally in [each for each in patron.allies if each.is_brief and each.name in called]:
        patron.allies.remove(ally)
        play.state.figures = [
            each for each in play.state.figures if (each.patron, each.called) != (patron.id, ally.name)
        ]
        patron.used.append(stunts.written_out(ally.stunt))
        tell(play, patron, f"has seen the last of {ally.name}.", rule="LOA-155")


def _rejoin(state: State, figure: Figure) -> None:
    """The Fate point that lets a companion act alone lasts for a scene."""
    patron = state.here(figure.patron)
    if (
        patron
        and figure.tier == "companion"
        and not figure.is_independent
        and (keeping.guarded(state, figure) or not keeping.has_a_companion(state, patron))
    ):
        figure.attached_to, figure.zone = patron.id, patron.zone


def _settle_down(play: Play[State], figure: Figure, *, keeps_stress: bool) -> None:
    stunts.renew(figure, "exchange", "scene", "opponent")
    wounds.land_delayed(play, figure)
    for aspect in figure.wounds if stunts.knack(figure, "heals fast") and not figure.is_dead else ():
        if (
            (wound := aspect.wound)
            and (wound.grade, wound.track) == ("Minor", "Physical")
            and not wound.is_poison
        ):
            _heal(play, figure, aspect)
    if figure.out and not figure.is_dead:
        figure.out, figure.stress, figure.number = "", {}, figure.mustered
    figure.stress = figure.stress if keeps_stress else {}
    figure.posture, figure.hidden, figure.combo, figure.loomed_in, figure.breathless, figure.floundering = (
        Posture(),
        None,
        None,
        None,
        None,
        None,
    )
    figure.designated, figure.gaze, figure.grudges, figure.carried_spin = "", "", {}, {}
    figure.banked_spin = figure.lent_spin = figure.reinforcing = 0
    figure.is_drowning = figure.misses_a_turn = False
    figure.attached_to = figure.attached_to if play.state.here(figure.attached_to) else ""
    for gear in figure.gear:
        gear.is_ready, gear.dropped = gear.is_ready or gear.dropped is not None, None
        gear.is_empty = gear.is_spent = gear.is_resting = False
        gear.strain = 0
    slow = [each.poison for each in figure.afflictions if each.poison.kind == "slow"]
    others = [each for each in figure.afflictions if each.poison.kind != "damaging"]
    if not (others or durations.holds_off_an_illness(play.state, figure)):
        perils.cure(play, figure)
    figure.afflictions = others
    for each in others:
        each.has_spread = False
    play.then(*(perils.Resist(figure.id, poison) for poison in slow))


def _mending(state: State, time: str | None) -> str:
    healed = [
        each.text
        for hero in state.heroes
        for each in healed_after(state, hero, FIGURES.times[time or TIMES[0]])
    ]
    return f"That heals {listed(healed)}." if healed else ""


class EndScene(Prompt[State]):
    def form(self, state: State) -> Form:
        fields = [
            Pick("time", "Then they rest for", TIMES, default="a few minutes", rule="LOA-139"),
            toggle("keeps_stress", "Stress carries over", folded=True, rule="LOA-128"),
        ]
        return Form(
            "End the scene",
            fields,
            rule="LOA-128",
            button="End the scene",
            help="Passing aspects and free tags go, and so do beaten foes.",
        )

    def preview(self, view: State, time: str, keeps_stress: bool) -> Preview:
        return Preview(_mending(view, time))

    def resolve(self, play: Play[State], time: str, keeps_stress: bool) -> None:
        end_scene(play, keeps_stress=keeps_stress)
        pass_time(play, FIGURES.times[time], rests=time != TIMES[0])


class PassTime(Prompt[State]):
    whim = 0.2

    def form(self, state: State) -> Form:
        fields = [
            Pick("time", "For", TIMES[1:], default="a day"),
            toggle("resupplies", "They resupply", default=True, folded=True, rule="LOA-071"),
        ]
        return Form("Let time pass", fields, rule="LOA-016", button="Pass time")

    def preview(self, view: State, time: str, resupplies: bool) -> Preview:
        return Preview(_mending(view, time))

    def resolve(self, play: Play[State], time: str, resupplies: bool) -> None:
        play.say(f"{time.capitalize()} goes by.", rule="LOA-016")
        for hero in play.state.heroes if resupplies else ():
            hero.no_supplies = False
        pass_time(play, FIGURES.times[time])


class EndSession(Prompt[State]):
    whim = 0.2

    def form(self, state: State) -> Form:
        fields = [
            toggle("ends_adventure", "The adventure ends too", rule="LOA-058"),
            Picks(
                "standouts",
                "A second skill point, if the table agrees",
                state.party,
                say=named,
                when=("ends_adventure", [False]),
                rule="LOA-056",
            ),
            toggle("refreshes", "Fate points refresh", default=True, rule="LOA-020"),
            toggle("straight_on", "The next begins with no time between", folded=True, rule="LOA-140"),
        ]
        return Form(
            f"End game session {state.sessions}", fields, rule="LOA-056", button="End the game session"
        )

    def resolve(
        self,
        play: Play[State],
        ends_adventure: bool,
        standouts: list[Figure] | None,
        refreshes: bool,
        straight_on: bool,
    ) -> None:
        state = play.state
        end_scene(play)
        durations.close(play, *["adventure"] * ends_adventure)
        state.sessions, state.adventures = state.sessions + 1, state.adventures + ends_adventure
        play.heading(
            f"Game session {state.sessions}" + f", and adventure {state.adventures}" * ends_adventure,
            rule="LOA-056",
        )
        keeping.end_session(play, ends_adventure=ends_adventure)
        if refreshes:
            fate.refresh(play)
        for hero in state.heroes:
            stunts.renew(hero, "session", *["adventure"] * ends_adventure)
            hero.tapped_out = 0
            if straight_on:
                _carry_over(play, hero)
        for hero in state.party:
            hero.earned += not ends_adventure
            hero.advancement = "adventure" if ends_adventure or hero.advancement == "adventure" else "session"
            fate.gain(play, hero, hero.owed_fate, "A compel from last time")
            hero.owed_fate = 0
        gains = "a stunt, an aspect or more refresh" if ends_adventure else "a skill point and one change"
        play.say(f"Each hero gains {gains}.", rule="LOA-058" if ends_adventure else "LOA-056")
        for hero in standouts or ():
            hero.earned += 1
            tell(play, hero, "gains a second skill point.", rule="LOA-056")


def _carry_over(play: Play[State], hero: Figure) -> None:
    for aspect in hero.wounds:
        assert aspect.wound is not None
        if place := GRADES.index(aspect.wound.grade):
            aspect.wound.recovery = min(
                aspect.wound.recovery, FIGURES.grades[GRADES[place - 1]].recovery, key=TIMES.index
            )
            play.say(f"“{aspect.text}” will heal in {aspect.wound.recovery}.", rule="LOA-140")
        else:
            _heal(play, hero, aspect)


class Refresh(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        return Form(
            "Refresh Fate points now", rule="LOA-020", button="An extra refresh", rare=True, grave=True
        )

    def resolve(self, play: Play[State]) -> None:
        fate.refresh(play)


def left_to_heal(state: State, figure: Figure, aspect: Aspect) -> str:
    assert aspect.wound is not None
    return about(max(recovery(figure, aspect) - state.seconds + aspect.wound.since, 1))
