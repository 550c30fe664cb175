"""Attacks on everyone in a place: bombs, clouds and explosions."""

from msgspec import Struct, structs

from longtable.engine import Ask, Form, Number, Play, SeatId
from longtable.games.anglerre.content import GRADES
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.items import Item, Special
from longtable.games.anglerre.content.ladder import spin_of
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.rules.basics import aspects, sheet, zones
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.conflicts import actions, blows
from longtable.games.anglerre.rules.damage import defeat, harm, wounds
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty, side_of
from longtable.games.anglerre.rules.rolling.stress import protection
from longtable.games.anglerre.state import Aspect, Figure, Roll, State, Strike
from longtable.kit.referee import tell

RUINS = ("unusual", "unthinkable")
LOST_IN_CLOUD = "Lost in the Cloud"


class Blast(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    by: str
    difficulty: int
    damage: int
    special: Special | None = None
    grade: Grade = "Minor"
    force: int = 0
    track: Track = "Physical"
    marks: Special | None = None
    """What it leaves on all who do not get clear."""
    only: list[str] | None = None
    """The figures that it can catch, if that is not everyone."""


def as_a_throw(state: State, roll: Roll, target: Figure) -> Roll:
    """It is aimed at the zone, and nobody defends until it lands."""
    roll.sides[1:], roll.strike, roll.needs, roll.rule = [difficulty(0)], None, 0, "LOA-166"
    return reckon(state, roll)


def thrown(play: Play[State], roll: Roll, item: Item, zone: str) -> None:
    figure = play.state.figure(roll.actor.who)
    blast = Blast(
        name=item.name,
        by=figure.id,
        difficulty=item.force or roll.shifts,
        damage=roll.shifts + item.damage,
        special=item.special,
        grade=item.grade,
        force=item.force,
    )
    if roll.succeeds and item.kind == "thrown":
        play.then(Soften(figure.runner, blast, zone, item.area))
    elif roll.succeeds:
        burst(play, blast, zone, item.area)
    elif item.kind == "thrown":
        play.say(f"The {item.name} lands at {figure.label}'s own feet.", rule="LOA-168")
        burst(play, structs.replace(blast, difficulty=0), figure.zone, item.area, thrower=-roll.margin)


def caught(state: State, zone: str, area: int) -> list[Figure]:
    return [
        each
        for each in state.present
        if zones.distance(state, zone, each.zone) < area and not each.attached_to
    ]


def burst(play: Play[State], blast: Blast, zone: str, area: int, thrower: int | None = None) -> None:
    state = play.state
    for victim in caught(state, zone, area):
        if blast.only is not None and victim.id not in blast.only:
            continue
        less = zones.distance(state, zone, victim.zone) + state.zone(victim.zone).cover
        own = thrower if thrower is not None and victim.id == blast.by else blast.difficulty - less
        play.then(
            Dodge(victim.id, structs.replace(blast, difficulty=own, damage=max(blast.damage - less, 0)))
        )


class Soften(Ask[State]):
    blast: Blast
    zone: str
    area: int

    def lapses(self, state: State) -> bool:
        return state.find(self.blast.by) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.blast.by).is_delegated

    def prompts(self, state: State) -> list["Soften"]:
        is_hero = state.figure(self.blast.by).is_hero
        return [self] * any(each.is_hero == is_hero for each in caught(state, self.zone, self.area))

    def form(self, state: State) -> Form:
        fields = [
            Number("to_dodge", "Difficulty to dodge", 0, self.blast.difficulty, default=self.blast.difficulty)
        ]
        return Form(
            "Friends are in the way",
            fields,
            rule="LOA-168",
            button="Let it fall",
            help="You may make it easier for everyone to dive clear.",
        )

    def resolve(self, play: Play[State], to_dodge: int) -> None:
        burst(play, structs.replace(self.blast, difficulty=to_dodge), self.zone, self.area)

    def run(self, play: Play[State]) -> None:
        self.resolve(play, self.blast.difficulty)


class Dodge(WhileStanding):
    blast: Blast

    def run(self, play: Play[State]) -> None:
        state, victim = play.state, play.state.figure(self.who)
        if victim.posture.is_surprised or not victim.is_a_person:
            tell(play, victim, "has no chance to dive clear.", rule="LOA-166")
            suffer(play, victim, self.blast, -1)
            return
        side = side_of(state, victim, "Athletics", ["defend", "physical"])
        rolls.begin(
            play,
            actions.unopposed(
                state,
                victim.does(f"dives from the {self.blast.name}"),
                "LOA-166",
                side,
                self.blast.difficulty,
            ),
            Dodged(self.blast),
        )


class Dodged(rolls.Outcome):
    blast: Blast

    def settle(self, play: Play[State], roll: Roll) -> None:
        suffer(play, play.state.figure(roll.actor.who), self.blast, roll.margin)


def suffer(play: Play[State], victim: Figure, blast: Blast, margin: int) -> None:
    state, fails = play.state, margin < 0
    victim.posture.was_attacked = True
    if blast.marks and victim.is_a_person and not spin_of(margin):
        blows.linger(play, victim, Strike(track="Physical", special=blast.marks), blast.by)
    match blast.special:
        case "grenade" if fails and victim.tier != "named":
            defeat.take_out(play, victim, "caught in the blast", rule="LOA-G28")
        case "grenade" if margin < len(GRADES):
            play.then(wounds.Forced(victim.id, "Physical", GRADES[::-1][max(margin, 0)], blast.by))
        case "smoke" | "gas" if fails:
            play.then(
                *[wounds.Forced(victim.id, "Physical", "Major", blast.by, "Choking")]
                * (blast.special == "gas")
            )
            aspects.place(
                play, victim, aspects.temporary(LOST_IN_CLOUD, state.find(blast.by), sticky=True)
            ).binds = blast.force
            tell(play, victim, f"is {LOST_IN_CLOUD}.", rule="LOA-083")
        case "explosion" if fails:
            fell(play, victim, blast.by)
        case "explosion" if not spin_of(margin):
            play.then(wounds.Forced(victim.id, "Physical", by=blast.by))
        case None | "burn" | "freeze" | "stun" if not spin_of(margin):
            stress = (blast.damage if fails else blast.damage // 2) + sum(
                part.amount for part in protection(victim) if blast.track == "Physical"
            )
            harm.hurt(
                play, victim, max(stress, 0), blast.track, by=blast.by, pierces=blast.track != "Physical"
            )
            if blast.special and fails:
                blows.linger(
                    play,
                    victim,
                    Strike(track="Physical", special=blast.special, grade=blast.grade, distance=1),
                    blast.by,
                )
        case _:
            tell(play, victim, "gets clear.", rule="LOA-166")


def fell(play: Play[State], victim: Figure, by: str) -> None:
    play.then(defeat.Falls(who=victim.id, by=by, track="Physical", before=sheet.marked(victim, "Physical")))


def held_by(figure: Figure) -> Aspect | None:
    for aspect in figure.aspects:
        if aspect.binds is not None:
            return aspect
    return None


class Struggle(WhileStanding):
    """One who is held by a weapon's force must get free before acting."""

    def run(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        if not figure.posture.has_struggled and (aspect := held_by(figure)):
            figure.posture.has_struggled = True
            side = side_of(state, figure, "Athletics", ["acting", "physical"])
            rolls.begin(
                play,
                actions.pass_or_fail(
                    state, figure.does(f"is {aspect.text}"), "LOA-083", side, aspect.binds or 0
                ),
                Struggled(),
            )


class Struggled(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(roll.actor.who)
        if roll.succeeds:
            figure.aspects = [each for each in figure.aspects if each.binds is None]
        figure.posture.has_acted |= not roll.succeeds
        tell(play, figure, "recovers, and may act." if roll.succeeds else "loses the action.", rule="LOA-083")
