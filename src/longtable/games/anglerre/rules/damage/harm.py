"""Taking a hit: the victim's choice, and what follows from it."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Form, Later, Picks, Play, Preview, Prompt, Refused, Text, Window
from longtable.games.anglerre.content import GRADES
from longtable.games.anglerre.content.effects import Procedure, Track
from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding
from longtable.games.anglerre.rules.creatures import anatomy, toughness
from longtable.games.anglerre.rules.damage import defeat
from longtable.games.anglerre.rules.damage.hits import (
    ALONE,
    COMPANION_HIT,
    COMPANION_LOST,
    Hit,
    Way,
    a_grade_lighter,
    hit_of,
    softened,
    stress_left,
    suggestion,
    ways,
)
from longtable.games.anglerre.rules.damage.wounds import Forced, MayWorsen, mark, usual_words, wound
from longtable.games.anglerre.rules.magic import ongoing
from longtable.games.anglerre.state import Figure, Plan, State
from longtable.kit import count, listed
from longtable.kit.referee import tell

UNTIL_HURT = "a blow that stuns"
"""How an aspect came about that goes when its holder next takes stress."""
_NO_CHOICE = ("minions", "thing")
"""The tiers that have no say in how they take a hit."""
_IN_PERIL = 2
"""The boxes left at which a player is asked whether to give up their action."""


def hurt(play: Play[State], figure: Figure, stress: int, track: Track = "Physical", **more: object) -> None:
    """Stress that comes of no attack roll."""
    hit = structs.replace(Hit(who=figure.id, stress=stress, track=track, pierces=True), **more)
    play.then(Lands(figure.id, softened(play.state, hit)))


def is_in_peril(state: State, figure: Figure) -> bool:
    strike = state.open_roll.strike
    return figure.is_hero and strike is not None and sheet.boxes_left(figure, strike.track) <= _IN_PERIL


def early_choices(state: State) -> list[Prompt[State]]:
    """For a defender who could still add to the roll."""
    roll = state.open_roll
    if not (roll.strike and roll.succeeds):
        return []
    victim = state.figure(roll.other.who)
    if (
        victim.craft
        or victim.tier in _NO_CHOICE
        or anatomy.is_alien(state, victim)
        or state.minions_of(victim)
    ):
        return []
    return choices(state, hit_of(state, roll), is_early=True)


def choices(state: State, hit: Hit, *, is_early: bool = False) -> list[Prompt[State]]:
    figure = state.figure(hit.who)
    if figure.tier in _NO_CHOICE or not (hit.stress or hit.forced):
        return []
    about = figure.runner, figure.id, hit, is_early
    if not (hit.may_concede and state.here(hit.by)):
        return [TakeHit(*about)] if ways(state, hit) else []
    has_had_enough = state.rules.grit and figure.grit is not None and sheet.room(state, figure) <= 0
    if has_had_enough and (hit.forced or hit.stress >= sheet.boxes_left(figure, hit.track)):
        return [Concede(*about), TakeHit(*about)]
    return [TakeHit(*about), Concede(*about)]


class AboutAHit(Act):
    hit: Hit
    is_early: bool

    def decide(self, play: Play[State], plan: Plan) -> None:
        if self.is_early:
            play.state.open_roll.plan = plan
            play.pending(Window).passed.append(self.seat)
        else:
            play.then(Lands(self.who, self.hit, plan))


class TakeHit(AboutAHit):
    whim = 4.0
    samples_all = True

    def form(self, state: State) -> Form:
        hit, figure = self.hit, state.figure(self.who)
        usual = Later(lambda: suggestion(state, hit))

        def words() -> list[str]:
            grade = next((way.slot.grade for way in usual if way.slot and not way.slot.item), GRADES[0])
            return usual_words(state, hit.track, grade, figure)

        fields = [
            Picks(
                "ways",
                "Soak it with",
                ways(state, hit),
                say=lambda way: way.label,
                default=usual,
                rule="LOA-129",
            ),
            Text(
                "words",
                "Word the consequence",
                Later(words),
                max=60,
                folded=True,
                rule="LOA-132",
            ),
        ]
        dealt = [f"{hit.stress} {hit.track} stress"] * bool(hit.stress) + [
            count(hit.forced, "consequence")
        ] * bool(hit.forced)
        return Form(f"{figure.label} is hit for {listed(dealt)}", fields, rule="LOA-129", button="Take it")

    def sample(self, state: State, rng: object) -> dict[str, object]:
        return {"ways": suggestion(state, self.hit), "words": ""}

    def preview(self, view: State, ways: list[Way], words: str) -> Preview:
        figure = view.figure(self.who)
        stress, left = stress_left(view, self.hit, ways), sheet.boxes_left(figure, self.hit.track)
        if stress and stress >= left:
            return Preview(f"That fills the last of {figure.label}'s boxes.", "Be taken out")
        if figure.is_infinitesimal:
            return Preview("It is a consequence against one of its aspects, if any is left.", "Take it")
        taken = len([way for way in ways if way.slot])
        tagged = f" Your foe can tag {'each' if taken > 1 else 'the'} consequence once for free." * bool(
            taken and self.hit.by
        )
        says = (
            f"{count(left - stress, 'box', 'boxes')} of {sheet.boxes(figure, self.hit.track)} "
            f"will be left.{tagged}"
        )
        return Preview(says, f"Take {stress} stress" if stress and not ways else "Take it")

    def resolve(self, play: Play[State], ways: list[Way], words: str) -> None:
        stress_left(play.state, self.hit, ways)
        self.decide(play, Plan([way.id for way in ways], words))


class Concede(AboutAHit):
    whim = 0.3

    def form(self, state: State) -> Form:
        fields = [
            Text(
                "terms",
                "Your terms",
                defeat.terms(state.figure(self.who), self.hit.track),
                required=True,
                max=200,
            )
        ]
        advice = "You lose, but say how. They may refuse, and then the hit lands."
        return Form(
            f"{state.figure(self.who).label} offers to concede",
            fields,
            rule="LOA-136",
            button="Concede",
            help=advice,
        )

    def resolve(self, play: Play[State], terms: str) -> None:
        self.decide(play, Plan(words=terms, concedes=True))


# Taking it


class Lands(WhileStanding):
    hit: Hit
    plan: Plan | None = None

    def _chosen(self, state: State) -> list[Way] | None:
        """The plan's ways, if they are all still open."""
        if self.plan is None or not self.plan.ways:
            return [] if self.plan else None
        offered = {way.id: way for way in ways(state, self.hit)}
        if not set(self.plan.ways) <= offered.keys():
            return None
        chosen = [offered[each] for each in self.plan.ways]
        try:
            stress_left(state, self.hit, chosen)
        except Refused:
            return None
        return chosen

    def _minions(self, state: State) -> list[Figure]:
        return state.minions_of(state.figure(self.who)) if self.hit.by and self.hit.stress else []

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return () if self._minions(state) or self._chosen(state) is not None else choices(state, self.hit)

    def run(self, play: Play[State]) -> None:
        state, hit, figure = play.state, self.hit, play.state.figure(self.who)
        if minions := self._minions(state):
            spilt = hit.stress - sheet.boxes_left(minions[0], hit.track)
            mark(play, minions[0], hit.stress, hit.track, hit.by)
            play.then(Lands(self.who, structs.replace(hit, stress=max(spilt, 0))))
        elif self.plan and self.plan.concedes:
            play.then(*defeat.concession(play, figure, hit.by, self.plan.words))
            play.then(Lands(self.who, structs.replace(hit, may_concede=False)))
        else:
            _take(play, figure, hit, self._chosen(state) or [], self.plan.words if self.plan else "")


def _take(play: Play[State], figure: Figure, hit: Hit, chosen: list[Way], words: str) -> None:
    state = play.state
    stress, before = stress_left(state, hit, chosen), len(figure.wounds)
    for trait in stunts.traits(figure, "soak") if hit.soaked_by else ():
        if trait.name == hit.soaked_by:
            stunts.pay_for(play, figure, trait)
            tell(play, figure, f"ignores {trait.effect.amount} of it: {trait.name}.", rule="LOA-126")
    figure.posture.was_attacked |= bool(hit.by)
    if hit.pooled:
        ongoing.absorb(play, figure, hit.pooled)
    if hit.spared:
        toughness.use_up(play, figure, hit.spared)
    if chosen:
        for guard in [way.guard for way in chosen if way.guard]:
            toughness.raise_guard(play, figure, guard, hit.stress)
        if _hand_on(play, figure, hit, [way.id for way in chosen]):
            return
        words = _fill_slots(play, figure, hit, chosen, words)
    if stress:
        figure.aspects = [each for each in figure.aspects if each.how != UNTIL_HURT]
    for slot in sheet.free_slots(state, figure, hit.track)[:1] if figure.is_infinitesimal else ():
        words = words or f"Undone: {slot.stunt}"
    mark(play, figure, stress, hit.track, hit.by)
    if hit.finds_the_spot:
        play.then(Forced(figure.id, hit.track, "Severe", hit.by))
    for number in range(hit.forced):
        play.then(Forced(figure.id, hit.track, by=hit.by, words="" if number else words))
    if hit.by and (hit.brings_a_second or hit.may_worsen) and (hit.forced or len(figure.wounds) > before):
        play.then(*[Forced(figure.id, hit.track, by=hit.by)] * hit.brings_a_second)
        play.then(*[MayWorsen(who=hit.by, victim=figure.id, before=before)] * hit.may_worsen)


def _fill_slots(play: Play[State], figure: Figure, hit: Hit, chosen: list[Way], words: str) -> str:
    """The words go to the worst consequence of its own. They are given back if no slot was chosen."""
    ids, slots = [way.id for way in chosen], [way.slot for way in chosen if way.slot]
    for slot in sorted(slots, key=lambda slot: (bool(slot.item), -slot.absorbs)):
        if taken := a_grade_lighter(slot) if "lessens" in ids and not slot.item else slot:
            wound(
                play,
                figure,
                taken,
                hit.track,
                by=hit.by,
                words=words,
                is_poison=hit.is_poison,
                delayed="delays" in ids,
            )
        words = ""
    return words


def _hand_on(play: Play[State], figure: Figure, hit: Hit, ids: list[str]) -> bool:
    """Pay for any stunt among the ways. True if the hit has been dealt with altogether."""
    state = play.state
    paid: dict[str, Procedure] = {
        "ducks": "ducks",
        "shrugs": "shrugs",
        "lessens": "shrugs",
        "converts": "converts",
        "delays": "delays",
    }
    for trait in filter(None, [stunts.knack(figure, paid[way]) for way in ids if way in paid]):
        stunts.pay_for(play, figure, trait)
        tell(play, figure, f"uses {trait.name}" + "." * (not trait.name.endswith("!")), rule="LOA-129")
    if "converts" in ids:
        hurt(play, figure, stunts.amount(figure, "converts"), "Composure", by=hit.by)
    for companion in [each for each in state.attached(figure) if each.tier == "companion"]:
        if COMPANION_HIT in ids:
            tell(play, companion, f"takes the hit for {figure.label}.", rule="LOA-153")
            play.then(
                Lands(companion.id, structs.replace(hit, who=companion.id, may_concede=False, soaked_by=""))
            )
        elif COMPANION_LOST in ids:
            defeat.take_out(play, companion, f"lost, to save {figure.label}", rule="LOA-153")
    return any(way in ALONE and way != "converts" for way in ids)
