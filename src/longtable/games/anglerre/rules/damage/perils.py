"""Harm that nobody deals: fire, cold and acid, poison, disease and drowning."""

from typing import Any

from longtable.engine import Form, Number, Pick, Picks, Play, Prompt, Text
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.ladder import TIMES, rung
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.damage import harm, wounds
from longtable.games.anglerre.rules.magic import sources
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Affliction, Figure, Part, Poison, Roll, Second, Side, State
from longtable.kit import choose
from longtable.kit.referee import named, tell

DISEASES = ("airborne", "contact")


def is_beset(state: State, figure: Figure) -> bool:
    return bool(
        state.zone(figure.zone).hazard
        or figure.afflictions
        or figure.breathless is not None
        or figure.floundering is not None
    )


class Suffers(WhileStanding):
    """All that wears at a figure as an exchange begins."""

    def run(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        if (zone := state.zone(figure.zone)).hazard:
            tell(play, figure, f"is in {zone.label}, which deals {zone.hazard} stress.", rule="LOA-162")
            harm.hurt(play, figure, zone.hazard * figure.number, is_hazard=True)
        for each in figure.afflictions:
            play.then(*[Resist(self.who, each.poison)] * (each.poison.kind == "damaging"))
            if each.poison.kind == "airborne" and not each.has_spread:
                each.has_spread = True
                play.then(
                    *(Resist(other.id, each.poison) for other in state.present if other.zone == figure.zone)
                )
        play.then(
            *[Gasp(self.who)] * (figure.breathless is not None),
            *[Flounder(self.who)] * (figure.floundering is not None),
        )


def has(figure: Figure, poison: Poison) -> Affliction | None:
    return next((each for each in figure.afflictions if each.poison.name == poison.name), None)


def afflict(play: Play[State], victim: Figure, poison: Poison) -> None:
    if not victim.is_a_person or has(victim, poison):
        return
    if poison.kind in ("damaging", "slow"):
        victim.afflictions.append(Affliction(poison))
        tell(play, victim, f"is poisoned: {poison.name}, of {rung(poison.potency)} Potency.", rule="LOA-165")
    if poison.kind not in ("damaging", "slow") or not play.state.is_fighting:
        play.then(Resist(victim.id, poison))


def take_hold(play: Play[State], figure: Figure) -> None:
    exposures, figure.exposures = figure.exposures, []
    for poison in exposures:
        afflict(play, figure, poison)


def infect_by_touch(play: Play[State], attacker: Figure, victim: Figure) -> None:
    for each in [each for each in attacker.afflictions if each.poison.kind == "contact"]:
        afflict(play, victim, each.poison)


class Resist(WhileStanding):
    poison: Poison

    def run(self, play: Play[State]) -> None:
        state, victim, poison = play.state, play.state.figure(self.who), self.poison
        is_a_disease = poison.kind in DISEASES
        if victim.is_a_person and not (is_a_disease and has(victim, poison)):
            skills = ["Endurance", *sources.guards(state, victim, ["poison"])]
            skill = max(skills, key=lambda each: sheet.rating(victim, each))
            sides = [
                Side(label=poison.name, base=Part("Potency", poison.potency)),
                side_of(state, victim, skill, ["poison"] * (not is_a_disease)),
            ]
            roll = Roll(
                title=f"{poison.name} works on {victim.label}",
                rule="LOA-163" if is_a_disease else "LOA-165",
                sides=sides,
                needs=int(poison.kind == "exotic"),
            )
            rolls.begin(play, roll, Resisted(poison))


class Resisted(rolls.Outcome):
    poison: Poison

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, victim, poison = play.state, play.state.figure(roll.other.who), self.poison
        if not roll.succeeds:
            if poison.kind == "damaging" and roll.defence_spin and not poison.is_relentless:
                victim.afflictions = [each for each in victim.afflictions if each.poison != poison]
                tell(play, victim, f"throws off {poison.name}.", rule="LOA-165")
        elif poison.kind == "damaging":
            harm.hurt(play, victim, roll.shifts + poison.extra, is_poison=True)
        elif poison.kind == "slow":
            play.then(
                *[wounds.Forced(victim.id, "Physical", words=f"Sick with {poison.name}", is_poison=True)]
                * bool(roll.spin)
            )
        elif poison.kind == "exotic":
            for text in [poison.name, f"In the Grip of {poison.name}"][: poison.visions if roll.spin else 1]:
                aspects.place(
                    play,
                    victim,
                    aspects.temporary(text, state.find(poison.by), sticky=text == poison.name, how="poison"),
                )
                tell(play, victim, f"has “{text}”.", rule="LOA-165")
        else:
            victim.afflictions.append(Affliction(poison, bool(roll.spin), state.seconds))
            tell(
                play,
                victim,
                f"{'suffers from' if roll.spin else 'carries'} {poison.name}.",
                rule="LOA-163",
            )


def sicken(play: Play[State], figure: Figure) -> None:
    """A consequence for each of a disease's periods that has gone by."""
    for each in [each for each in figure.afflictions if each.suffers and each.poison.kind in DISEASES]:
        period = max(FIGURES.times[each.poison.period], 1)
        periods = (play.state.seconds - each.since) // period
        each.since += periods * period
        play.then(
            *[wounds.Forced(figure.id, "Physical", words=each.poison.name, is_poison=True)]
            * min(periods, FIGURES.consequences + 2)
        )


def cure(play: Play[State], figure: Figure) -> None:
    figure.afflictions, figure.breathless, figure.is_drowning, figure.floundering = [], None, False, None
    figure.exposures = []
    for aspect in figure.wounds:
        if aspect.wound and aspect.wound.is_poison:
            aspect.wound.is_poison, aspect.wound.since = False, play.state.seconds


class Gasp(WhileStanding):
    def run(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        if anatomy.breathes_water(figure):
            tell(play, figure, "can breathe under water.", rule="LOA-306")
        elif figure.is_drowning:
            play.then(wounds.Forced(self.who, "Physical", words="Lungs Full of Water"))
        elif figure.breathless is not None:
            side = side_of(state, figure, "Endurance", ["acting"])
            rolls.begin(
                play,
                actions.pass_or_fail(
                    state, f"{figure.label} cannot breathe", "LOA-174", side, figure.breathless
                ),
                Gasped(),
            )
            figure.breathless += 1


class Gasped(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if not roll.succeeds:
            play.state.figure(roll.actor.who).is_drowning = True
            play.then(Gasp(roll.actor.who))


class MayFlounder(WhileStanding):
    """A swimmer who has taken a consequence must roll again."""

    wounds: int
    difficulty: int

    def run(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        if len(figure.wounds) > self.wounds and not anatomy.breathes_water(figure):
            figure.floundering = self.difficulty
            tell(play, figure, "is floundering, and must roll again.", rule="LOA-173")
            play.then(*[Flounder(self.who)] * (not play.state.is_fighting))


class Flounder(WhileStanding):
    def run(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        if figure.floundering is not None:
            side = side_of(state, figure, "Athletics", ["acting", "swim"])
            side.seconds.append(Second("Endurance", "restricts"))
            rolls.begin(
                play,
                actions.pass_or_fail(state, f"{figure.label} flounders", "LOA-173", side, figure.floundering),
                Floundered(),
            )


class Floundered(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(roll.actor.who)
        if roll.succeeds:
            figure.floundering = None
            tell(play, figure, "finishes the swim.", rule="LOA-173")
        else:
            play.then(
                wounds.Forced(figure.id, "Physical", words="Half Drowned"),
                *[Flounder(figure.id)] * (not play.state.is_fighting),
            )


_PERILS = {
    "damaging": "A fast poison",
    "slow": "A slow poison",
    "exotic": "A poison that gives an aspect",
    "airborne": "An airborne disease",
    "contact": "A contact disease",
    "breathless": "They cannot breathe",
    "exchange": "Another exchange of what they suffer",
    "cure": "They are cured, and can breathe",
}

_ROLLED_AT_ONCE = ("exotic", *DISEASES)


class Peril(Prompt[State]):
    """In a conflict it may come in the midst of a roll, so its own roll waits for the exchange's end."""

    whim = 0.05

    def form(self, state: State) -> Form:
        poisons = list(_PERILS)[:5]
        fields = [
            Picks("victims", "Who", [each for each in state.present if each.is_a_person], say=named, min=1),
            choose(
                "peril",
                "Peril",
                {
                    kind: words
                    for kind, words in _PERILS.items()
                    if kind != "exchange" or not state.is_fighting
                },
            ),
            Text(
                "name",
                "Called",
                ["Adder's Kiss", "Marsh Fever", "Deep Sleep"],
                required=True,
                max=40,
                when=("peril", poisons),
            ),
            Number("potency", "Potency", 0, 12, default=2, when=("peril", poisons)),
            Pick("period", "A consequence every", TIMES[7:], default="a day", when=("peril", DISEASES)),
        ]
        return Form("Poison, disease or drowning", fields, rule="LOA-165", button="A peril", rare=True)

    def resolve(
        self,
        play: Play[State],
        victims: list[Figure],
        peril: Any,
        name: str | None,
        potency: int | None,
        period: str | None = None,
    ) -> None:
        for victim in victims:
            if name:
                poison = Poison(name=name, kind=peril, potency=potency or 0, period=period or "a day")
                if play.state.is_fighting and peril in _ROLLED_AT_ONCE:
                    victim.exposures = [*(each for each in victim.exposures if each.name != name), poison]
                    tell(play, victim, f"must resist {name} when this exchange ends.", rule="LOA-165")
                else:
                    afflict(play, victim, poison)
            elif peril == "cure":
                cure(play, victim)
                tell(play, victim, "is out of danger.", rule="LOA-165")
            elif peril == "breathless":
                victim.breathless = victim.breathless or 0
                tell(play, victim, "cannot breathe.", rule="LOA-174")
                play.then(*[Gasp(victim.id)] * (not play.state.is_fighting))
            else:
                tell(play, victim, "suffers another exchange.", rule="LOA-162")
                play.then(Suffers(victim.id))
