"""Marking stress, and taking consequences."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Prompt, SeatId
from longtable.games.anglerre.content import FIGURES, GRADES
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.rules.basics import aspects, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, Chance, WhileStanding
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.rules.damage import defeat
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.magic.resist_damage import MayIgnore
from longtable.games.anglerre.state import Aspect, Figure, State, Use, Wound
from longtable.kit import an, count
from longtable.kit.referee import tell


def usual_words(state: State, track: str, grade: Grade, figure: Figure) -> list[str]:
    """First those that nobody has, and last those that it has itself."""
    every: dict[str, list[str]] = {str(kind): words for kind, words in FIGURES.grades[grade].words.items()}
    every |= {str(kind): words for kind, words in REALMS.words[grade].items() if figure.realm}
    if track == "Physical" and ("beast" in figure.natures or figure.naturals):
        track = "beast"
    others = [each.text for other in state.present for each in other.wounds]
    return sorted(
        every[track],
        key=lambda text: (any(each.text.endswith(text) for each in figure.aspects), text in others),
    )


def hurt_by(foe: str) -> Use:
    """What keeps a grudge alive into the next exchange."""
    return Use("a grudge", "exchange", foe)


def mark(play: Play[State], figure: Figure, stress: int, track: Track, by: str = "") -> None:
    if not stress:
        return
    if figure.tier == "minions":
        total = sheet.marked(figure, track) + stress
        fell_minions(play, figure, total // sheet.boxes(figure, track), total % sheet.boxes(figure, track))
        return
    if track == "Physical":
        improvements.jolt(figure)
    before = sheet.marked(figure, track)
    figure.stress[track] = min(before + stress, sheet.boxes(figure, track))
    if by and track == "Physical" and stunts.knack(figure, "grudge"):
        figure.grudges[by] = stress
        figure.used.append(hurt_by(by))
    left = sheet.boxes_left(figure, track)
    tell(
        play,
        figure,
        f"takes {stress} {track} stress, and has {count(left, 'box', 'boxes')} left.",
        rule="LOA-127",
    )
    if left <= 0:
        play.then(defeat.Falls(who=figure.id, by=by, track=track, before=before))


def fell_minions(play: Play[State], group: Figure, fallen: int, marked: int = 0) -> None:
    fallen = min(fallen, group.number)
    group.number, group.stress = (
        group.number - fallen,
        {"Physical": marked} if marked and fallen < group.number else {},
    )
    if not group.number:
        defeat.take_out(play, group, "all down", rule="LOA-148", says="is taken out, to the last one.")
    elif fallen:
        play.say(f"{group.label}: {fallen} down, {group.number} left.", rule="LOA-148")
    else:
        play.say(f"{group.label}: one is hurt, and none is down.", rule="LOA-148")


def wound(
    play: Play[State],
    figure: Figure,
    slot: Slot,
    track: Track,
    *,
    by: str = "",
    words: str = "",
    is_poison: bool = False,
    delayed: bool = False,
) -> None:
    state = play.state
    text = words or usual_words(state, "gear" if slot.item else track, slot.grade, figure)[0]
    made = Wound(
        grade=slot.grade,
        track=track,
        item=slot.item,
        slot=slot.stunt,
        since=state.seconds,
        is_poison=is_poison,
    )
    made.recovery = "" if slot.item else FIGURES.grades[slot.grade].recovery
    aspect = Aspect(
        text=f"{slot.item} {text}" if slot.item and not words else text,
        kind="consequence",
        free=by,
        by=by,
        wound=made,
    )
    if delayed and not slot.item:
        figure.delayed.append(aspect)
        tell(play, figure, f"puts off {an(slot.grade)} consequence.", rule="LOA-129")
        return
    aspects.place(play, figure, aspect)
    whose = f"{figure.label}'s {slot.item}" if slot.item else figure.label
    play.say(
        f"{whose} takes {an(slot.grade)} consequence: “{aspect.text}”.",
        rule="LOA-084" if slot.item else "LOA-132",
        to=figure.audience,
    )
    if not slot.item and track == "Physical":
        improvements.jolt(figure)
    if not slot.item:
        play.then(
            *[MayIgnore(who=figure.id, card=aspects.Card(figure, aspect).id)]
            * bool(stunts.knack(figure, "resists damage"))
        )
        break_gaze(state, figure)
        land_delayed(play, figure)


def land_delayed(play: Play[State], figure: Figure) -> None:
    delayed, figure.delayed = figure.delayed, []
    play.then(
        *(
            Forced(figure.id, each.wound.track, each.wound.grade, each.by, each.text)
            for each in delayed
            if each.wound
        )
    )


def break_gaze(state: State, figure: Figure) -> None:
    for each in state.figures:
        if each is figure or each.gaze == figure.id:
            each.gaze = ""


class Forced(WhileStanding):
    """A consequence that absorbs nothing: in the lightest free slot that is bad enough, if there is one."""

    track: Track
    grade: Grade = "Minor"
    by: str = ""
    words: str = ""
    is_poison: bool = False

    def run(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        least = FIGURES.grades[self.grade].absorbs
        slots = [slot for slot in sheet.free_slots(play.state, figure, self.track) if slot.absorbs >= least]
        if figure.tier == "minions":
            fell_minions(play, figure, 1)
        elif slots:
            wound(play, figure, slots[0], self.track, by=self.by, words=self.words, is_poison=self.is_poison)
        else:
            tell(play, figure, "has no room for another consequence.", rule="LOA-G25")
            play.then(
                defeat.Falls(
                    who=figure.id,
                    by=self.by,
                    track=self.track,
                    before=sheet.marked(figure, self.track),
                    cause=self.words,
                )
            )


class MayWorsen(Chance):
    victim: str
    before: int
    """How many consequences the victim had."""

    rule = "LOA-133"
    topic = "stunts"
    go_on = "Leave it"

    def target(self, state: State) -> Aspect | None:
        victim = state.here(self.victim)
        fresh = victim.wounds[self.before :] if victim else []
        return next((each for each in fresh if each.wound and each.wound.grade in GRADES[:2]), None)

    def question(self, state: State, seat: SeatId) -> str:
        return "You could make that consequence a grade worse"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        return [Worsen(figure.runner, self.who)] * bool(
            self.target(state) and stunts.ready(state, figure, "worsens")
        )


class Worsen(Act):
    def form(self, state: State) -> Form:
        return Form("Make it a grade worse, for a Fate point", rule="LOA-133", button="Make it worse")

    def resolve(self, play: Play[State]) -> None:
        state, window = play.state, play.pending(MayWorsen)
        figure, victim, aspect = state.figure(self.who), state.figure(window.victim), window.target(state)
        trait = stunts.knack(figure, "worsens")
        assert trait and aspect and aspect.wound
        stunts.pay_for(play, figure, trait)
        tell(play, figure, f"uses {trait.name}.", rule="LOA-133")
        aspects.remove(victim, aspect)
        play.cancel(MayWorsen)
        worse = GRADES[GRADES.index(aspect.wound.grade) + 1]
        play.then(
            defeat.MayConcede(who=victim.id, by=figure.id),
            Forced(victim.id, aspect.wound.track, worse, figure.id),
        )


class KeepGoing(Chance):
    """Consequences that were put off land now, unless another Fate point is paid."""

    rule = "LOA-129"
    topic = "stunts"
    go_on = "Let them land"

    def question(self, state: State, seat: SeatId) -> str:
        return (
            f"{state.figure(self.who).label} has put off "
            f"{count(len(state.figure(self.who).delayed), 'consequence')}"
        )

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        return [PutOff(figure.runner, self.who)] * bool(stunts.ready(state, figure, "delays"))

    def run(self, play: Play[State]) -> None:
        land_delayed(play, play.state.figure(self.who))


class PutOff(Act):
    def form(self, state: State) -> Form:
        return Form("Keep going for another exchange, for a Fate point", rule="LOA-129", button="Keep going")

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        fate.pay(play, figure, 1, "Keeping going")
        tell(play, figure, "keeps going.", rule="LOA-129")
        play.cancel(KeepGoing)
