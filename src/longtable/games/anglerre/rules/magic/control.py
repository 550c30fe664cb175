"""Taking command of another, and breaking out of a spell."""

from longtable.engine import Form, Pick, Play, Prompt, Refused
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import fate, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.magic import aiming, durations, power_attacks
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Allegiance, Figure, Roll, Spell, State
from longtable.kit import choose, listed
from longtable.kit.referee import REFEREE, tell


def enlist(figure: Figure, master: Figure) -> None:
    """Minions with a patron roll only the skills that they have by name."""
    if figure.tier == "minions" and not figure.patron:
        usual = {skill: figure.quality for scope in figure.scopes for skill in FIGURES.scope_skills[scope]}
        figure.skills = usual | figure.skills
    figure.is_hero, figure.seat, figure.by_bot = master.is_hero, master.seat, master.by_bot
    figure.patron, figure.attached_to = master.id, ""


def _control(play: Play[State], now: Moment) -> None:
    """A foe changes sides. A player's hero stays out of the conflict instead."""
    state, figure, caster = now.state, now.figure, now.caster
    possesses = "possesses" in now.casting.working.manner
    for spell in [
        each for each in state.spells if each.on == figure.id and each.undo and each.undo.allegiance
    ]:
        durations.end(play, spell)
    spell = durations.begin(
        play, now.casting, now.roll, figure, f"{'Possessed' if possesses else 'Ruled'} by {caster.label}"
    )
    durations.show(play, spell, figure)
    if figure in state.party:
        figure.out = figure.out or spell.text
        return
    durations.undoing(spell).allegiance = Allegiance(
        figure.is_hero, figure.seat, figure.by_bot, figure.patron
    )
    for follower in state.attached(figure):
        follower.attached_to = ""
    figure.out, figure.is_dead, figure.gaze = "", False, ""
    if now.casting.working.track:
        figure.stress.pop("Physical" if figure.tier == "minions" else "Composure", None)
    enlist(figure, caster)
    if possesses:
        durations.charm(spell, caster).manner = ["absent"]
    tell(play, figure, f"does {caster.label}'s bidding.", rule="LOA-316")


def chafing(state: State) -> list[Spell]:
    return [
        each
        for each in state.spells
        if state.here(each.on)
        and (each.excess is not None or (each.working.does == "control" and each.working.yields_to))
    ]


class Strain(Prompt[State]):
    whim = 0.2

    def form(self, state: State) -> Form:
        choices = {
            each.id: f"{state.figure(each.on).label}, against {each.effort:+}" for each in chafing(state)
        }
        advice = "For a Major Summoning it is a compel, and earns the summoner a Fate point."
        return Form(
            "A creature tries to break free",
            [choose("spell", "Which", choices)],
            rule="LOA-473",
            button="Break free",
            help=advice,
        )

    def resolve(self, play: Play[State], spell: str) -> None:
        state, hold = play.state, next(each for each in play.state.spells if each.id == spell)
        figure = state.figure(hold.on)
        if hold.excess is not None and (summoner := state.find(hold.by)):
            fate.gain(play, summoner, 1, f"{figure.label} strains at its bonds")
        side = side_of(state, figure, "Resolve", ["acting"])
        roll = actions.unopposed(state, f"{figure.label} strains to be free", "LOA-473", side, hold.effort)
        roll.is_bare = True
        rolls.begin(play, roll, Broke(spell))


def turn_on(play: Play[State], figure: Figure, spell: Spell) -> None:
    """What was summoned is loose, and on the other side."""
    play.state.spells.remove(spell)
    figure.charms = [each for each in figure.charms if each.spell != spell.id]
    figure.is_hero, figure.seat, figure.patron, figure.attached_to = False, REFEREE, "", ""
    figure.is_summoned = figure.by_bot = False
    tell(play, figure, "is free, and answers to nobody.", rule="LOA-473")


def barriers(state: State, figure: Figure) -> list[Spell]:
    return [
        each
        for each in state.spells
        if each.working.yields_to and each.working.does != "control" and each.by != figure.id
    ]


class Challenge(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        spells = barriers(state, state.figure(self.who))
        skills = list(dict.fromkeys(skill for each in spells for skill in each.working.yields_to))
        fields = [
            choose("spell", "Which", {each.id: f"{each.text}, against {each.effort:+}" for each in spells}),
            Pick("skill", "With", skills, optional=True),
        ]
        return Form("Force a seal, or see through a guise", fields, rule="LOA-331", button="Overcome a spell")

    def resolve(self, play: Play[State], spell: str, skill: str | None) -> None:
        state, figure = play.state, play.state.figure(self.who)
        barrier = next(each for each in state.spells if each.id == spell)
        skills = barrier.working.yields_to
        if skill and skill not in skills:
            raise Refused(f"That takes {listed(skills, 'or')}.", rule="LOA-331")
        skill = skill or max(skills, key=lambda each: sheet.rating(figure, each))
        side = actions.acting(state, figure, skill, ["test"], None, Aside())
        actions.spend(play, figure)
        title = f"{figure.label} tries “{barrier.text}”"
        rolls.begin(play, actions.unopposed(state, title, "LOA-331", side, barrier.effort), Broke(spell))


class Broke(rolls.Outcome):
    spell: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        spell, figure = durations.find(play.state, self.spell), play.state.figure(roll.actor.who)
        if spell is None:
            return
        if spell.sigils is not None:
            play.then(power_attacks.Sigils(figure.id, spell.sigils, "Physical", spell.by))
        if roll.succeeds and spell.working.does == "summon":
            turn_on(play, figure, spell)
        elif (
            roll.succeeds and spell.working.does in ("aspect", "form") and "hides" not in spell.working.manner
        ):
            tell(play, figure, f"sees through “{spell.text}”.", rule="LOA-324")
        elif roll.succeeds:
            durations.end(play, spell, "is overcome", "LOA-331")


def images(state: State, figure: Figure) -> list[Spell]:
    """Others' images that are within its reach."""
    return [
        each
        for each in state.spells
        if each.illusion == "image"
        and (caster := state.find(each.by))
        and caster.is_hero != figure.is_hero
        and (holder := state.holder(each.on))
        and aiming.zone_of(holder, figure) == figure.zone
    ]


class Touch(Act):
    whim = 0.1

    def form(self, state: State) -> Form:
        choices = {each.id: each.text for each in images(state, state.figure(self.who))}
        fields = [choose("spell", "What", choices)]
        return Form("Touch it, to see if it is real", fields, rule="LOA-324", button="Touch an image")

    def resolve(self, play: Play[State], spell: str) -> None:
        figure, image = play.state.figure(self.who), durations.find(play.state, spell)
        assert image is not None
        actions.spend(play, figure)
        durations.end(play, image, f"is only an image, as {figure.label} finds", "LOA-324")


def own_spells(state: State, figure: Figure) -> list[Spell]:
    """Those that it can simply let go of."""
    kept = ("stow", "augur", "age", "curse", "seek", "weather")
    return [
        each
        for each in state.spells
        if each.by == figure.id
        and not (each.is_stuck or each.bound or each.lasts == "always" or each.working.does in kept)
    ]


class LetGo(Act):
    whim = 0.05

    def form(self, state: State) -> Form:
        choices = {each.id: each.text for each in reversed(own_spells(state, state.figure(self.who)))}
        return Form(
            "End a spell of yours", [choose("spell", "Which", choices)], rule="LOA-301", button="End a spell"
        )

    def resolve(self, play: Play[State], spell: str) -> None:
        durations.end(play, next(each for each in play.state.spells if each.id == spell))


METHODS: dict[Does, Method] = {"control": Method(_control)}
