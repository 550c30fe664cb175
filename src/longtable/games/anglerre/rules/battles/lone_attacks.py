"""A character who works no post attacks a construct by themselves, with a weapon or a power."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from longtable.engine import Form, Play, Preview, Prompt, SeatId, Values, any_of
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.battles.figures import MASS_EFFECT, RUIN, WATERSPOUT
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.content.ladder import spin_of
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.rules.basics import fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.battles import damage, field, personnel, weapon_attacks, weapons
from longtable.games.anglerre.rules.battles.field import InBattle
from longtable.games.anglerre.rules.conflicts import arms, attacks
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.magic import manipulations, sources
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Part, Roll, State, Strike
from longtable.games.anglerre.state.craft import ABOARD
from longtable.kit import count, pick
from longtable.kit.referee import tell


class Feat(NamedTuple):
    """One way to attack one construct."""

    means: str
    target: Figure
    skill: str
    facts: list[Fact]
    given: list[Part]
    damage: list[Part]
    cost: int = 0
    needs: int = 0
    by: str = ""
    """The stunt that gets it past Anti-personnel Armour."""

    @property
    def id(self) -> str:
        return f"{self.means} {self.by} {self.target.id}"

    @property
    def label(self) -> str:
        return f"{self.means} at {self.target.label}" + f" ({self.by})" * bool(self.by)


def _is_proof(hero: Figure, target: Figure) -> bool:
    return parts.perk(target, "anti-personnel") is not None and not hero.has_stunt(RUIN)


def _with_arms(state: State, hero: Figure, target: Figure, gap: int) -> Iterator[Feat]:
    if _is_proof(hero, target) or abs(sheet.scale(hero) - target.scale) > FIGURES.scale_reach:
        return
    for means in arms.means_of(state, hero):
        is_a_weapon = means.limb or (means.gear and hero.owns(means.gear.id) and not means.gear.item.area)
        if is_a_weapon and means.track == "Physical" and gap <= arms.reach(hero, means):
            yield Feat(
                means.id,
                target,
                means.skill,
                means.facts,
                [],
                [Part(means.id, means.damage)] * bool(means.damage),
            )


def _plain_powers(state: State, hero: Figure) -> list[sources.Option]:
    """Its own that could wound anything."""
    return [
        each
        for each in (sources.options(state, hero) if hero.powers else ())
        if each.working.track == "Physical" and each.source.kind == "own"
        if not (each.working.only or each.working.per or each.working.needs)
    ]


def _with_powers(
    state: State, hero: Figure, target: Figure, gap: int, plain: Sequence[sources.Option]
) -> Iterator[Feat]:
    beyond, great = manipulations.beyond_scale(hero, target), manipulations.great_casting(hero)
    if beyond and not great:
        return
    cost = stunts.price(hero, great) if beyond and great else 0
    ways = [""] if not _is_proof(hero, target) else [MASS_EFFECT] * bool(stunts.knack(hero, "mass effect"))
    ways += [WATERSPOUT] * (
        hero.has_stunt(WATERSPOUT) and state.open_battle.ground.get(target.zone) == "water"
    )
    for option in plain:
        working, source = option.working, option.source
        for way in ways if gap <= source.rating else ():
            given = [part for part in (Part("Range", -gap), Part(option.name, working.bonus)) if part.amount]
            price = cost + working.cost + bool(way) + ("Costly" in hero.limitations)
            price += state.saga.has("costly magic")
            yield Feat(
                option.id,
                target,
                source.power,
                ["power", "physical"],
                given,
                [],
                price,
                beyond * FIGURES.spin,
                way,
            )


def feats(state: State, hero: Figure) -> list[Feat]:
    unit = posts.berth_of(state, hero)
    if unit is None or not field.find(state, unit.id) or unit.as_craft.crew[hero.id] != ABOARD:
        return []
    powers, found = _plain_powers(state, hero), {}
    for target in field.enemies(state, unit):
        gap = field.gap(state, unit, target)
        if gap and state.open_battle.is_wide:
            continue
        for feat in *_with_powers(state, hero, target, gap, powers), *_with_arms(state, hero, target, gap):
            if feat.cost <= hero.fate:
                found[feat.id] = feat
    return list(found.values())


def roll_for(state: State, hero: Figure, feat: Feat) -> Roll:
    target = feat.target
    side = side_of(state, hero, feat.skill, ["attack", "against a thing", *feat.facts])
    side.given, side.backers = [*feat.given, *weapons.cover(state, hero.zone, target.zone)], []
    if feat.by == WATERSPOUT:
        personnel.grant(state, side, "spout")
    roll = Roll(
        title=f"{hero.label} attacks {target.label} with {feat.means.partition(':')[0]}",
        rule="LOA-445",
        sides=[side, weapons.defence(state, target, None)],
        needs=feat.needs,
        strike=Strike(track="Physical", damage=[*feat.damage, *damage.armour(state, target, "Physical")]),
        floor=field.doings(state, target).guard,
    )
    roll.strike = roll.strike if feat.by != MASS_EFFECT else None
    return reckon(state, roll)


def _worth(state: State, hero: Figure, feat: Feat) -> float:
    dealt = float(attacks.expected_stress(state, roll_for(state, hero, feat)))
    return dealt / (FIGURES.spin if feat.by == MASS_EFFECT else 1) - feat.cost / 2


def prospect(state: State, hero: Figure) -> float:
    """About how much stress their best attack is worth."""
    return max(_worth(state, hero, each) for each in feats(state, hero))


class ActsAlone(InBattle):
    who: str

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.who).is_delegated

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        hero = state.here(self.who)
        return (
            [StrikeAlone(hero.runner, hero.id), StayYourHand(hero.runner, hero.id)]
            if hero and feats(state, hero)
            else ()
        )


class StayYourHand(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        return Form(f"{state.figure(self.who).label} does nothing", rule="LOA-445", button="Do nothing")

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        play.say_pass(f"{figure.label} waits.", rule="LOA-445", to=figure.audience)


class StrikeAlone(Act):
    samples_all = True

    def sample(self, state: State, rng: Random) -> Values:
        return {"feat": any_of(feats(state, state.figure(self.who)), rng)}

    def form(self, state: State) -> Form:
        hero = state.figure(self.who)
        every = sorted(feats(state, hero), key=lambda each: -_worth(state, hero, each))
        return Form(
            f"{hero.label} attacks alone", [pick("feat", "With", every)], rule="LOA-445", button="Attack"
        )

    def preview(self, view: State, feat: Feat) -> Preview:
        says = attacks.forecast(view, roll_for(view, view.figure(self.who), feat))
        says += " It deals 1 stress for each point of spin." * (feat.by == MASS_EFFECT)
        return Preview(says + f" It costs {count(feat.cost, 'Fate point')}." * bool(feat.cost))

    def resolve(self, play: Play[State], feat: Feat) -> None:
        threat = roll_for(play.state, play.state.figure(self.who), feat).actor.total
        play.then(weapon_attacks.Defends(feat.target.id, threat), StrikesAlone(self.who, feat.id))


class StrikesAlone(InBattle):
    who: str
    feat: str

    def run(self, play: Play[State]) -> None:
        hero = play.state.here(self.who)
        for feat in [each for each in feats(play.state, hero) if each.id == self.feat] if hero else ():
            assert hero is not None
            fate.pay(play, hero, feat.cost, feat.by or feat.means)
            rolls.begin(play, roll_for(play.state, hero, feat), StruckAlone())


class StruckAlone(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        hero, target = play.state.figure(roll.actor.who), play.state.figure(roll.other.who)
        if roll.succeeds and roll.strike:
            damage.deal(play, damage.of_roll(play, roll))
        elif roll.succeeds:
            shifts = roll.shifts - roll.needs
            through = shifts + sum(part.amount for part in damage.armour(play.state, target, "Physical"))
            stress = max(min(spin_of(shifts), through), 0)
            play.say(f"{MASS_EFFECT} deals {stress} stress.", rule="LOA-H68")
            damage.deal(play, damage.Blow(who=target.id, stress=stress, by=hero.id))
        elif "power" in roll.actor.facts and -roll.margin >= MAGIC.fumble:
            tell(play, hero, "fumbles.", rule="LOA-194")
            harm.hurt(play, hero, 1, "Composure")
