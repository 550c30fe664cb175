"""Using a power: manipulations, rituals, group workings, dispelling and fumbles."""

from random import Random
from typing import Any

from msgspec import Struct

from longtable.engine import Field, Form, Number, Pick, Picks, Play, Preview, Refused, Text, toggle
from longtable.engine.forms import Values
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact, Procedure
from longtable.games.anglerre.content.ladder import TIMES, later, rung, spin_of
from longtable.games.anglerre.rules import (
    actions,
    areas,
    aspects,
    attacks,
    blows,
    clocks,
    compels,
    fate,
    harm,
    rolls,
    sheet,
    stunts,
    zones,
)
from longtable.games.anglerre.rules.actions import Aside
from longtable.games.anglerre.rules.acts import Act, WhileStanding, choose, pick_skill
from longtable.games.anglerre.rules.reckoning import reckon, side_of
from longtable.games.anglerre.state import Figure, Part, Roll, Spell, State, Strike
from longtable.kit import count
from longtable.kit.referee import named, tell

BRIEF = "a few moments"
_FUMBLE, _UNKNOWN = 3, 2
_DOES = {
    "Physical": "Harm the body",
    "Composure": "Harm the mind",
    "aspect": "Place an aspect",
    "effect": "Work an effect",
}
_SIGHT = {
    0: "In sight",
    1: "Known, with a thing of theirs",
    2: "Known, or with a close token",
    3: "Only seen or described",
    99: "Wholly unknown",
}


class Casting(Struct, frozen=True, kw_only=True, omit_defaults=True):
    power: str
    does: str
    targets: list[str] = []
    words: str = ""
    duration: int = 0
    spell: str = ""
    on_a_zone: bool = False
    is_subtle: bool = False
    time: str = ""


class Cast(Act):
    whim = 2.0

    def _helpers(self, state: State) -> list[Figure]:
        figure = state.figure(self.who)
        able = [each for each in state.friends(figure) if each.powers and stunts.knack(each, "group combo")]
        return able if stunts.knack(figure, "group combo") and not state.is_fighting else []

    def form(self, state: State) -> Form:
        figure, helpers = state.figure(self.who), self._helpers(state)
        others = sorted(
            (each for each in state.present if each is not figure),
            key=lambda each: each.is_hero == figure.is_hero,
        )
        does = _DOES | ({"dispel": "Dispel"} if state.spells else {})
        lasting, is_out = ("does", ["aspect", "effect"]), not state.is_fighting

        def by_stunt(does: Procedure, field: Field) -> list[Field]:
            return [field] * bool(stunts.ready(state, figure, does))

        fields = [
            pick_skill(figure, figure.powers, "power", "Power"),
            choose("does", "To", does, default="effect" if is_out else "Physical"),
            Picks(
                "targets",
                "Targets",
                [*others, figure],
                say=named,
                default=state.enemies(figure)[: not is_out],
                when=("does", list(_DOES)),
            ),
            Text("words", "What it does", ["Bewitched"], required=True, max=60, when=lasting),
            Pick("duration", "For", TIMES[1:], default=BRIEF, when=lasting),
            Pick("against", "Difficulty", range(13), say=rung, default=0, when=("does", ["effect"])),
            *[
                Pick(
                    "spell",
                    "Effect",
                    state.spells,
                    say=lambda spell: spell.text,
                    default=next(reversed(state.spells), None),
                    when=("does", ["dispel"]),
                    rule="LOA-192",
                )
            ]
            * bool(state.spells),
            *[toggle("is_strange", "It is a stunt that I do not know", when=("does", ["dispel"]))]
            * bool(state.spells),
            choose("sight", "The target is", _SIGHT, folded=True),
            *[Number("ritual", "Steps of ritual", 0, 12, default=0, folded=True, rule="LOA-191")] * is_out,
            *[Picks("helpers", "Assistants", helpers, say=named, rule="LOA-193")] * bool(helpers),
            *by_stunt("casts on a zone", toggle("on_a_zone", "On their whole zone (1 Fate point)")),
            *by_stunt("casts afar", Number("afar", "Steps of great range (1 Fate point)", 0, 6, default=0)),
            *by_stunt("casts subtly", toggle("is_subtle", "Unnoticed")),
            *by_stunt("casts and acts", toggle("and_acts", "And act again, both at -2"))
            * (state.is_fighting and not figure.posture.quickfire),
        ]
        return Form(f"{figure.label} uses a power", fields, rule="LOA-190", button="Use a power")

    def sample(self, state: State, rng: Random) -> Values:
        return {"targets": state.enemies(state.figure(self.who))[:1], "sight": 0} | (
            {"duration": BRIEF} if rng.random() < 0.8 else {}
        )

    def _plan(self, state: State, answer: Values) -> tuple[Roll, Casting]:
        figure, power, does = state.figure(self.who), answer["power"], answer["does"]
        targets = [state.figure(each.id) for each in answer["targets"] or ()]
        if does in ("Physical", "Composure", "aspect") and (
            not targets or (does != "aspect" and figure in targets)
        ):
            raise Refused("Choose a target other than yourself.", rule="LOA-190")
        if any(not _is_in_scale(figure, each) for each in targets):
            raise Refused(f"A power reaches only {FIGURES.scale_reach} scales from its user.", rule="LOA-113")
        is_opposed = (
            does not in ("effect", "dispel")
            and bool(targets)
            and targets[0].is_hero != figure.is_hero
            and not answer.get("on_a_zone")
        )
        facts: list[Fact] = [
            "attack" if does in ("Physical", "Composure") else "manoeuvre",
            "social" if does == "Composure" else "physical",
        ]
        side = actions.acting(state, figure, power, facts, targets[0] if targets else None, Aside())
        side.given += _manipulations(state, figure, targets, answer)
        title = (
            f"{figure.label} uses {power}" + f" on {targets[0].label}" * bool(targets)
            if targets
            else f"{figure.label} uses {power}"
        )
        roll = actions.unopposed(
            state,
            title,
            "LOA-190",
            side,
            _dispel_difficulty(answer) if does == "dispel" else answer["against"] or 0,
        )
        if is_opposed or (does in ("Physical", "Composure") and not answer.get("on_a_zone")):
            distance = zones.distance(state, figure.zone, targets[0].zone)
            roll.strike = Strike(track=does, distance=distance) if does != "aspect" else None
            roll.needs = int(does == "aspect") + FIGURES.spin * max(
                abs(sheet.scale(targets[0]) - sheet.scale(figure)) - FIGURES.scale_reach, 0
            )
            actions.put_block_in_the_way(state, roll, figure, "attack" if roll.strike else "manoeuvre")
            actions.oppose(state, roll, targets[0])
        steps = answer.get("ritual", 0) + len(answer.get("helpers", ()))
        casting = Casting(
            power=power,
            does=does,
            targets=[each.id for each in targets],
            words=answer["words"] or "",
            duration=TIMES.index(answer["duration"] or BRIEF) - 1,
            spell=answer["spell"].id if answer.get("spell") else "",
            on_a_zone=bool(answer.get("on_a_zone") and targets),
            is_subtle=bool(answer.get("is_subtle")),
            time=later(BRIEF, steps) * bool(steps),
        )
        return reckon(state, roll), casting

    def preview(self, view: State, **answer: Any) -> Preview:
        return Preview(attacks.forecast(view, self._plan(view, answer)[0]))

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, figure = play.state, play.state.figure(self.who)
        roll, casting = self._plan(state, answer)
        cost, helpers = casting.on_a_zone + bool(answer.get("afar")), answer.get("helpers", ())
        fate.require(state, figure, cost, "LOA-190")
        fate.pay(play, figure, cost, casting.power)
        actions.spend(play, figure, is_free=bool(answer.get("and_acts")))
        figure.posture.quickfire = "cast" if answer.get("and_acts") else ""
        needed = max(roll.other.total - len(helpers), 1)
        play.then(
            *(Assists(each.id, self.who, casting.power, needed) for each in helpers),
            Casts(self.who, roll, casting),
        )


def _is_in_scale(figure: Figure, target: Figure) -> bool:
    return abs(sheet.scale(target) - sheet.scale(figure)) <= FIGURES.scale_reach or bool(
        stunts.knack(figure, "out of scale")
    )


def _dispel_difficulty(answer: Values) -> int:
    spell: Spell = answer["spell"]
    return spell.strength + _UNKNOWN * bool(answer["is_strange"] or spell.power != answer["power"])


def _manipulations(state: State, figure: Figure, targets: list[Figure], answer: Values) -> list[Part]:
    """They come off the skill, which cannot go below 0. Borders come off the roll."""
    rating, afar = sheet.rating(figure, answer["power"]), answer.get("afar", 0)
    far = max(targets, key=lambda each: zones.distance(state, figure.zone, each.zone), default=figure)
    path = [] if afar else zones.route(state, figure.zone, far.zone, by_borders=False)
    if path is None or answer["sight"] not in range(_FUMBLE + 1):
        raise Refused("A power cannot reach a target that is walled off, or wholly unknown.", rule="LOA-190")
    is_free = stunts.knack(figure, "casts on more") or answer.get("on_a_zone")
    costs = {
        "Range": len(path) + afar,
        "Targets": 0 if is_free else len(targets[1:]),
        "Duration": TIMES.index(answer["duration"] or BRIEF) - 1,
        "Unseen": answer["sight"],
    }
    if sum(costs.values()) > max(rating, 0):
        raise Refused(
            f"That is {count(sum(costs.values()), 'manipulation')}, "
            f"and {answer['power']} at {rung(rating)} allows {max(rating, 0)}.",
            rule="LOA-190",
        )
    parts = [Part(label, -cost) for label, cost in costs.items() if cost]
    parts += [
        Part("Border", -value, "border") for value in zones.borders_on(state, figure.zone, path) if value
    ]
    parts += [Part("Ritual", min(answer["ritual"], rating))] if answer.get("ritual") else []
    return parts + [Part("Two things at once", stunts.amount(figure, "casts and acts"))] * bool(
        answer.get("and_acts")
    )


class Assists(WhileStanding):
    caster: str
    power: str
    needed: int

    def run(self, play: Play[State]) -> None:
        state, helper = play.state, play.state.figure(self.who)
        side = side_of(
            state,
            helper,
            self.power if self.power in helper.powers else helper.powers[0],
            ["acting", "manoeuvre"],
        )
        rolls.begin(
            play,
            actions.unopposed(state, f"{helper.label} assists", "LOA-193", side, self.needed),
            Assisted(self.caster),
        )


class Assisted(rolls.Outcome):
    caster: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds and (caster := play.state.here(self.caster)):
            aspects.place(
                play, caster, aspects.temporary(f"Aided by {roll.actor.label}", caster, sticky=False)
            )
            caster.banked_spin += spin_of(roll.shifts)


class Casts(WhileStanding):
    roll: Roll
    casting: Casting

    def run(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        self.roll.actor.given += [Part("Assistants' spin", figure.banked_spin)] * bool(figure.banked_spin)
        figure.banked_spin = 0
        rolls.begin(play, self.roll, Worked(self.casting), needs_leave=self.casting.does == "effect")


class Worked(rolls.Outcome):
    casting: Casting

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, casting, figure = play.state, self.casting, play.state.figure(roll.actor.who)
        reached = len(casting.targets) if not stunts.knack(figure, "casts on more") else 1 + roll.shifts
        targets = list(filter(None, map(state.here, casting.targets[:reached])))
        if casting.time:
            clocks.take_time(play, casting.time)
        if roll.strike:
            blows.follow_through(play, roll)
            play.then(
                *(
                    blows.Sweep(each.id, actions.fixed(roll.actor), roll.strike)
                    for each in targets
                    if each.id != roll.other.who
                )
            )
        elif roll.succeeds:
            self._take_effect(play, roll, figure, targets)
        if not roll.succeeds:
            figure.posture.has_acted |= figure.posture.quickfire == "cast"
            _fumble(play, figure, roll)

    def _take_effect(self, play: Play[State], roll: Roll, figure: Figure, targets: list[Figure]) -> None:
        state, casting = play.state, self.casting
        if casting.on_a_zone and targets:
            near = [state.zone(targets[0].zone), *zones.reachable(state, targets[0].zone, 1)][
                : 1 + spin_of(roll.shifts)
            ]
            targets = [
                each
                for each in state.present
                if each.zone in [zone.id for zone in near] and each is not figure
            ]
        if casting.does == "dispel":
            for spell in [each for each in state.spells if each.id == casting.spell]:
                _end(play, spell)
        elif casting.does in ("Physical", "Composure"):
            blast = areas.Blast(
                name=casting.power,
                by=figure.id,
                difficulty=roll.shifts,
                damage=roll.shifts,
                track="Composure" if casting.does == "Composure" else "Physical",
            )
            play.then(*(areas.Dodge(each.id, blast) for each in targets))
        else:
            time = later(
                BRIEF, casting.duration + roll.shifts * bool(stunts.knack(figure, "casts for longer"))
            )
            until = state.seconds + max(
                FIGURES.times[time], FIGURES.times["half a minute"] * state.is_fighting
            )
            subtlety = stunts.amount(figure, "casts subtly") * casting.is_subtle
            strength = sheet.rating(figure, casting.power) + spin_of(roll.shifts)
            state.spells = [
                *state.spells,
                Spell(
                    id=f"s{roll.number}",
                    text=casting.words,
                    power=casting.power,
                    strength=strength,
                    until=until,
                    by=figure.id,
                    subtlety=subtlety,
                ),
            ][-20:]
            for target in targets if casting.does == "aspect" else ():
                aspect = aspects.place(
                    play, target, aspects.temporary(casting.words, figure, sticky=True, how=f"s{roll.number}")
                )
                aspect.lasts, aspect.until = (
                    ("day", until) if aspect.kind == "temporary" else (aspect.lasts, aspect.until)
                )
            play.say(
                f"“{casting.words}” lasts for {time}"
                + f", and is {subtlety} harder to notice" * bool(subtlety)
                + ".",
                rule="LOA-190",
            )


def _end(play: Play[State], spell: Spell) -> None:
    play.state.spells.remove(spell)
    for figure in play.state.figures:
        figure.aspects = [each for each in figure.aspects if each.how != spell.id]
    play.say(f"“{spell.text}” is dispelled.", rule="LOA-192")


def _fumble(play: Play[State], figure: Figure, roll: Roll) -> None:
    if (missed := -roll.margin) >= _FUMBLE:
        foe = play.state.find(roll.other.who)
        tell(play, figure, "fumbles.", rule="LOA-194")
        harm.hurt(play, figure, 1 + (missed - _FUMBLE) * bool(foe and foe.powers), "Composure")
        play.then(*[compels.WildCompel()] * (missed // _FUMBLE * play.state.rules.fumble_compels))
