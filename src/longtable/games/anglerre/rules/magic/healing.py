"""Workings that heal. A caster has one try at each hurt."""

from collections.abc import Sequence

from longtable.engine import Form, Picks, Play, Refused
from longtable.games.anglerre.content import FIGURES, GRADES, TRACKS
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.ladder import later, spin_of
from longtable.games.anglerre.content.workings import Does, Working
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.rules.skills.errands import Asked
from longtable.games.anglerre.state import Affliction, Figure, State, Use, Wound
from longtable.kit import an
from longtable.kit.referee import tell


def _tracks(working: Working) -> list[Track]:
    return ["Physical"] if "body" in working.manner else ["Composure"] if "mind" in working.manner else TRACKS


def _try_on(card: Card, name: str = "Mending") -> Use:
    """Every stunt that speeds a consequence is the same try."""
    assert card.aspect.wound is not None
    return Use(name, "adventure", f"{card.id} {card.aspect.wound.since}")


def _try_at(now: Moment) -> Use:
    """Stress is a new hurt whenever it has changed."""
    card, casting = aspects.find(now.state, now.casting.subject), now.casting
    if card and card.aspect.wound:
        return _try_on(card) if casting.working.does == "mend" else _try_on(card, casting.name)
    if casting.subject:
        return Use(casting.name, "adventure", casting.subject)
    return Use(casting.name, "scene", f"{now.target.id} {sorted(now.figure.stress.items())}")


def _once(now: Moment, *tries: Use) -> None:
    if all(each in now.caster.used for each in tries or [_try_at(now)]) and not now.casting.item:
        raise Refused(f"{now.caster.label} has tried that already. Another may try.", rule="LOA-325")


def _tried(play: Play[State], now: Moment) -> None:
    now.caster.used += [_try_at(now)] * (not now.casting.item)


def _failed(play: Play[State], now: Moment) -> None:
    """What has worked may be done again when it is needed again."""
    if not now.roll.succeeds:
        _tried(play, now)


def _healing(now: Moment) -> None:
    if now.figure.tier == "minions" or not any(
        sheet.marked(now.figure, each) for each in _tracks(now.casting.working)
    ):
        raise Refused(f"{now.target.label} has no stress that this can heal.", rule="LOA-325")
    if "as science" not in now.casting.working.manner:
        _once(now)
        return
    now.roll.needs, posture = max(now.roll.needs, 1), now.figure.posture
    if now.state.is_fighting and (posture.was_aided or posture.has_acted):
        raise Refused(
            f"It takes the exchange of both of you, and {now.target.label} has used theirs.", rule="LOA-141"
        )


def _aided(play: Play[State], now: Moment) -> None:
    if "as science" not in now.casting.working.manner:
        _tried(play, now)
    elif now.state.is_fighting:
        now.figure.posture.was_aided = now.figure.posture.has_acted = True


def _heal(play: Play[State], now: Moment) -> None:
    """In place of Science it clears what first aid would."""
    figure, shifts = now.figure, now.roll.shifts
    boxes = (shifts + 1) // 2 if "as science" in now.casting.working.manner else shifts
    for track in sorted(_tracks(now.casting.working), key=lambda each: -sheet.marked(figure, each)):
        if cleared := min(boxes, sheet.marked(figure, track)):
            figure.stress[track], boxes = sheet.marked(figure, track) - cleared, boxes - cleared
            tell(play, figure, f"clears {cleared} {track} stress.", rule="LOA-325")
    if not shifts:
        play.say("With no shifts, it clears no stress.", rule="LOA-325")
    _aided(play, now)


def _card(now: Moment) -> tuple[Card, Wound]:
    card = aspects.find(now.state, now.casting.subject)
    assert card and card.aspect.wound
    return card, card.aspect.wound


def _treating(now: Moment) -> None:
    (card, wound), working = _card(now), now.casting.working
    if wound.track not in _tracks(working) or (
        "light wounds" in working.manner and wound.grade in GRADES[2:]
    ):
        raise Refused(
            f"{now.casting.name} cannot heal {an(wound.grade)} {wound.track} consequence.", rule="LOA-325"
        )
    if card.aspect.spell and working.does == "mend":
        raise Refused(f"“{card.aspect.text}” is magic, and does not heal.", rule="LOA-323")
    if "as science" in working.manner and wound.is_treated:
        raise Refused("A consequence can be treated only once.", rule="LOA-142")
    if "as science" in working.manner and now.state.is_fighting:
        raise Refused("A treatment takes a whole scene.", rule="LOA-142")
    now.roll.sides[1] = difficulty(FIGURES.grades[wound.grade].difficulty + now.casting.difficulty)
    _once(now)


def _treated(play: Play[State], now: Moment) -> None:
    _tried(play, now)
    if (card := aspects.find(now.state, now.casting.subject)) and card.aspect.wound:
        card.aspect.wound.is_treated |= "as science" in now.casting.working.manner


def _speed(play: Play[State], card: Card, steps: int) -> None:
    if (wound := card.aspect.wound) and wound.recovery:
        wound.recovery = later(wound.recovery, -steps)
        play.say(f"“{card.aspect.text}” will heal in {wound.recovery}.", rule="LOA-325")


def _mend(play: Play[State], now: Moment) -> None:
    if card := aspects.find(now.state, now.casting.subject):
        _speed(play, card, 1 + now.roll.spin)


def _relieve(play: Play[State], now: Moment) -> None:
    if card := aspects.find(now.state, now.casting.subject):
        durations.begin(
            play, now.casting, now.roll, now.target, f"No pain from {card.aspect.text}"
        ).quiets = [card.id]


def _stabilize(play: Play[State], now: Moment) -> None:
    for each in now.figure.wounds:
        if each.wound and each.wound.track == "Physical":
            each.wound.is_stable = True
    tell(play, now.figure, "is stable.", rule="LOA-141")


def _shedding(now: Moment) -> None:
    card, wound = _card(now)
    if card.holder.id != now.casting.who or card.aspect.spell:
        raise Refused("The land takes only your own consequences, and no curse.", rule="LOA-327")
    now.roll.needs += FIGURES.grades[wound.grade].absorbs


def _shed(play: Play[State], now: Moment) -> None:
    if card := aspects.find(now.state, now.casting.subject):
        aspects.remove(card.holder, card.aspect)
        zone = now.state.zone(now.caster.zone)
        aspects.place(play, zone, aspects.temporary("Blighted", None, sticky=True))
        play.say(f"{zone.label} is Blighted, and takes “{card.aspect.text}”.", rule="LOA-327")


def _natural(figure: Figure) -> list[Card]:
    return [Card(figure, each) for each in figure.wounds if not each.spell]


def _within(caster: Figure, patient: Figure, effort: int) -> list[Card]:
    return [
        card
        for card in _natural(patient)
        if card.aspect.wound
        and _try_on(card) not in caster.used
        and spin_of(effort - FIGURES.grades[card.aspect.wound.grade].difficulty)
    ]


def _regenerating(now: Moment) -> None:
    if not _natural(now.figure):
        raise Refused(f"{now.target.label} has no consequence that can heal.", rule="LOA-325")
    _once(now, *map(_try_on, _natural(now.figure)))


def _fell_short(play: Play[State], now: Moment) -> None:
    """With no consequence named beforehand, a roll that reaches none has been a try at them all."""
    if not (now.casting.item or _within(now.caster, now.figure, now.roll.shifts)):
        now.caster.used += [
            each for each in map(_try_on, _natural(now.figure)) if each not in now.caster.used
        ]


def _regenerate(play: Play[State], now: Moment) -> None:
    if _within(now.caster, now.figure, now.roll.shifts):
        play.then(Regrow(now.caster.runner, now.caster.id, now.figure.id, now.roll.shifts))
    else:
        play.say("It takes spin against the consequence's difficulty, and there is none.", rule="LOA-325")


class Regrow(Asked):
    patient: str
    effort: int

    def lapses(self, state: State) -> bool:
        caster, patient = state.find(self.who), state.find(self.patient)
        return not (caster and patient and _within(caster, patient, self.effort))

    def form(self, state: State) -> Form:
        cards = _within(state.figure(self.who), state.figure(self.patient), self.effort)
        fields = [Picks("wounds", "Consequences", cards, say=aspects.label_of, min=1, default=cards[:1])]
        advice = (
            "The worst sets the difficulty. Each takes a point of spin, and the first has what is left over."
        )
        return Form("Choose what to regenerate", fields, rule="LOA-325", button="Regenerate", help=advice)

    def resolve(self, play: Play[State], wounds: Sequence[Card]) -> None:
        hardest = max(
            FIGURES.grades[each.aspect.wound.grade].difficulty for each in wounds if each.aspect.wound
        )
        points, over = divmod(self.effort - hardest, FIGURES.spin)
        if len(wounds) > points:
            raise Refused(
                f"Against the worst of those you have {points} spin, and each takes 1.", rule="LOA-325"
            )
        play.state.figure(self.who).used += map(_try_on, wounds)
        for number, card in enumerate(wounds):
            _speed(play, card, 1 + (points - len(wounds) + over) * (not number))


def _ill(now: Moment) -> Affliction | None:
    return next((each for each in now.figure.afflictions if each.poison.name == now.named), None)


def _opposing(now: Moment) -> None:
    """An illness stands at its potency, and a curse at its effort."""
    spell = durations.find(now.state, now.casting.subject)
    if now.casting.working.on == "stowed":
        return
    ill = None if spell else _ill(now)
    now.roll.sides[1] = difficulty(
        spell.effort if spell else ill.poison.potency if ill else 0, label="Potency"
    )
    _once(now)


def _arrest(play: Play[State], now: Moment) -> None:
    if curse := durations.find(now.state, now.casting.subject):
        spell = durations.begin(play, now.casting, now.roll, now.target, f"{curse.text}, held off")
        spell.quiets = [Card(now.target, each).id for each in now.target.aspects if each.spell == curse.id]
    elif now.casting.working.on == "ill" and (ill := _ill(now)):
        now.figure.afflictions.remove(ill)
        spell = durations.begin(play, now.casting, now.roll, now.target, f"{ill.poison.name}, held off")
        durations.undoing(spell).ills.append(ill)


def _cure(play: Play[State], now: Moment) -> None:
    if ill := _ill(now):
        now.figure.afflictions.remove(ill)
        for wound in [each.wound for each in now.figure.wounds if each.wound and not now.figure.afflictions]:
            wound.is_poison, wound.since = False, now.state.seconds if wound.is_poison else wound.since
        tell(play, now.figure, f"is rid of {ill.poison.name}.", rule="LOA-316")


def _release(play: Play[State], now: Moment) -> None:
    if spell := durations.find(now.state, now.casting.subject):
        durations.end(play, spell, "is lifted" if now.casting.working.on == "curse" else "ends")


METHODS: dict[Does, Method] = {
    "heal": Method(_heal, _healing, _aided),
    "mend": Method(_mend, _treating, _treated),
    "relieve": Method(_relieve, _treating, _failed),
    "stabilize": Method(_stabilize),
    "shed": Method(_shed, _shedding),
    "regenerate": Method(_regenerate, _regenerating, _fell_short),
    "arrest": Method(_arrest, _opposing, _failed),
    "cure": Method(_cure, _opposing, _failed),
    "release": Method(_release, _opposing, _tried),
}
