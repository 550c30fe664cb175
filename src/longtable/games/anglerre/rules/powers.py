"""Using a power: manipulations, rituals, group workings, dispelling and fumbles."""

from copy import deepcopy
from random import Random
from typing import Any

from msgspec import Struct

from longtable.engine import Field, Form, Number, Pick, Picks, Play, Preview, Refused, Text, toggle
from longtable.engine.forms import Values
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact, Procedure
from longtable.games.anglerre.content.ladder import TIMES, later, rung, spin_of
from longtable.games.anglerre.content.workings import Working
from longtable.games.anglerre.rules import (
    actions,
    areas,
    aspects,
    attacks,
    blows,
    cast,
    clocks,
    compels,
    fate,
    harm,
    hits,
    manoeuvres,
    rolls,
    sheet,
    stunts,
    wounds,
    zones,
)
from longtable.games.anglerre.rules.actions import Aside
from longtable.games.anglerre.rules.acts import Act, WhileStanding, choose, pick_skill
from longtable.games.anglerre.rules.reckoning import reckon, side_of
from longtable.games.anglerre.rules.stunts import Trait
from longtable.games.anglerre.state import Figure, Part, Roll, Side, Spell, State, Strike
from longtable.kit import count
from longtable.kit.referee import named, tell

BRIEF = "a few moments"
_FUMBLE, _UNKNOWN, _NO_LINK = 3, 2, 99
_MOST_SPELLS = 20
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
    _NO_LINK: "Wholly unknown",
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
            *[
                Number(
                    "unversed", "Of those, how many lack the stunt", 0, len(helpers), default=0, folded=True
                )
            ]
            * bool(helpers),
            *by_stunt("casts on a zone", toggle("on_a_zone", "On their whole zone (1 Fate point)")),
            *by_stunt("casts afar", Number("afar", "Steps of great range (1 Fate point)", 0, 7, default=0)),
            *by_stunt("casts subtly", toggle("is_subtle", "Unnoticed")),
            *by_stunt("casts and acts", toggle("and_acts", "And act again, both at -2"))
            * (state.is_fighting and not figure.posture.quickfire),
        ]
        return Form(
            f"{figure.label} uses a power",
            fields,
            rule="LOA-190",
            button=cast.button(state, self.who, "Use a power"),
        )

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
        beyond = max((_beyond_scale(figure, each) for each in targets), default=0)
        if beyond and not _great_casting(figure):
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
        title = f"{figure.label} uses {power}" + (f" on {targets[0].label}" if targets else "")
        roll = actions.unopposed(
            state,
            title,
            "LOA-190",
            side,
            _dispel_difficulty(answer) if does == "dispel" else answer["against"] or 0,
        )
        roll.needs = FIGURES.spin * beyond
        if is_opposed or (does in ("Physical", "Composure") and not answer.get("on_a_zone")):
            distance = zones.distance(state, figure.zone, targets[0].zone)
            roll.strike = Strike(track=does, distance=distance) if does != "aspect" else None
            roll.needs += does == "aspect"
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
        if (great := _great_casting(figure)) and any(
            _beyond_scale(figure, each) for each in answer["targets"] or ()
        ):
            cost += stunts.price(figure, great)
        fate.require(state, figure, cost, "LOA-190")
        fate.pay(play, figure, cost, casting.power)
        actions.spend(play, figure, is_free=bool(answer.get("and_acts")))
        figure.posture.quickfire = "cast" if answer.get("and_acts") else ""
        needed = max(roll.other.total - max(len(helpers) - answer.get("unversed", 0), 0), 1)
        play.then(
            *(Assists(each.id, self.who, casting.power, needed) for each in helpers),
            Casts(self.who, roll, casting),
        )


def _beyond_scale(figure: Figure, target: Figure) -> int:
    return max(abs(sheet.scale(target) - sheet.scale(figure)) - FIGURES.scale_reach, 0)


def _great_casting(figure: Figure) -> Trait | None:
    return next(
        (each for each in stunts.knacks(figure, "out of scale") if "power" not in each.effect.unless), None
    )


def _dispel_difficulty(answer: Values) -> int:
    spell: Spell = answer["spell"]
    return spell.strength + _UNKNOWN * bool(answer["is_strange"] or spell.power != answer["power"])


def _manipulations(state: State, figure: Figure, targets: list[Figure], answer: Values) -> list[Part]:
    """They come off the skill, which cannot go below 0. Borders come off the roll."""
    rating, afar = sheet.rating(figure, answer["power"]), answer.get("afar", 0)
    far = max(targets, key=lambda each: zones.distance(state, figure.zone, each.zone), default=figure)
    path = [] if afar else zones.route(state, figure.zone, far.zone, by_borders=False)
    if path is None or answer["sight"] == _NO_LINK:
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
        else:
            is_resisted = casting.does == "aspect" and not casting.on_a_zone
            further = [
                each
                for each in targets
                if is_resisted and each.is_hero != figure.is_hero and each.id != roll.other.who
            ]
            if roll.succeeds:
                self._take_effect(play, roll, figure, [each for each in targets if each not in further])
            play.then(
                *(
                    Withstands(each.id, actions.fixed(roll.actor), _spell(state, roll, casting))
                    for each in further
                )
            )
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
            spell = _spell(state, roll, casting)
            if casting.does == "effect":
                _begin(play, spell)
            for target in targets if casting.does == "aspect" else ():
                _enchant(play, roll, target, spell)


def _spell(state: State, roll: Roll, casting: Casting) -> Spell:
    figure = state.figure(roll.actor.who)
    time = later(BRIEF, casting.duration + roll.shifts * bool(stunts.knack(figure, "casts for longer")))
    return Spell(
        id=f"s{roll.number}",
        text=casting.words,
        name="",
        working=Working(),
        effort=0,
        power=casting.power,
        strength=sheet.rating(figure, casting.power) + spin_of(roll.shifts),
        until=state.seconds + max(FIGURES.times[time], FIGURES.times["half a minute"] * state.is_fighting),
        by=figure.id,
        subtlety=stunts.amount(figure, "casts subtly") * casting.is_subtle,
        time=time,
    )


def _begin(play: Play[State], spell: Spell) -> None:
    if spell not in play.state.spells:
        play.state.spells = [*play.state.spells, spell][-_MOST_SPELLS:]
        unnoticed = f", and is {spell.subtlety} harder to notice" * bool(spell.subtlety)
        play.say(f"“{spell.text}” lasts for {spell.time}{unnoticed}.", rule="LOA-190")


def _enchant(play: Play[State], roll: Roll, target: Figure, spell: Spell) -> None:
    """It is a manoeuvre like any other: it may find a weakness, and may be bought off."""
    is_opposed = target.id == roll.other.who
    if is_opposed and hits.tags_a_major_weakness(play.state, roll):
        play.then(wounds.Forced(target.id, "Physical", by=spell.by))
    play.then(
        Enchanted(
            who=target.id,
            by=spell.by,
            tagger=spell.by,
            text=spell.text,
            skill=spell.power,
            is_sticky=True,
            is_opposed=is_opposed,
            spell=spell,
        )
    )


class Enchanted(manoeuvres.Sticks):
    spell: Spell

    def run(self, play: Play[State]) -> None:
        placed = aspects.temporary(self.text, play.state.find(self.by), sticky=True, how=self.spell.id)
        placed.lasts, placed.until = "day", self.spell.until
        aspects.place(play, play.state.figure(self.who), placed)
        _begin(play, self.spell)


class Withstands(WhileStanding):
    """A further foe meets the effort that has been rolled."""

    side: Side
    spell: Spell

    def run(self, play: Play[State]) -> None:
        target = play.state.figure(self.who)
        if play.state.find(self.side.who):
            title = f"{self.side.label} uses {self.spell.power} on {target.label}"
            roll = Roll(title=title, rule="LOA-190", sides=[deepcopy(self.side)], needs=1)
            rolls.begin(play, actions.oppose(play.state, roll, target), Withstood(self.spell))


class Withstood(rolls.Outcome):
    spell: Spell

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            _enchant(play, roll, play.state.figure(roll.other.who), self.spell)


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
