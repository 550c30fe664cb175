"""Damage to a construct: through its armour, its components and its crew, to its tracks and its end."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from msgspec import Struct, structs

from longtable.engine import (
    Field,
    Form,
    Later,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    Step,
    Text,
    Values,
    any_of,
    toggle,
)
from longtable.games.anglerre.content import FIGURES, GRADES
from longtable.games.anglerre.content.constructs.figures import ARMOUR, GRAPPLING, SYSTEMS
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.rules.basics import fate, sheet
from longtable.games.anglerre.rules.basics.acts import Act, Chance
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.rules.battles import evacuation, field, personnel
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.rules.constructs.damage import inflict
from longtable.games.anglerre.rules.damage import hits, wounds
from longtable.games.anglerre.state import Figure, Part, Roll, State
from longtable.games.anglerre.state.craft import Component
from longtable.kit import an, count
from longtable.kit.referee import tell

_BETTER_SIDE, _SPARED = "Its better side", "spared"
_USES = {"manoeuvre": 3, "offensive": 2, "defensive": 2}
_GIVEN_UP = "It is out of action until a yard mends it, and its consequences cannot be tagged."


class Blow(Struct, frozen=True, kw_only=True, omit_defaults=True):
    who: str
    stress: int
    track: Track = "Physical"
    by: str = ""
    """Who gets the free tags."""
    aim: str = ""
    """The skill on which its consequences must fall."""
    pierces: bool = False
    forced: list[Grade] = []
    """The least grade of each consequence that it deals whatever the stress."""
    is_exotic: bool = False


def armour(state: State, unit: Figure, track: Track) -> list[Part]:
    """What it takes off a hit. Armour and a protection of the same track do not add up."""
    own, found = field.station(state, unit), []
    for each in parts.shields(unit, track):
        found.append(
            Part(each.id, -(each.rating if own.doings.defers else max(parts.effective(unit, each), 0)))
        )
    is_bare = track == "Physical" and ARMOUR not in unit.skills and _BETTER_SIDE not in own.used
    if is_bare and parts.perk(unit, "better side") and parts.built(unit, ARMOUR):
        found.append(Part(_BETTER_SIDE, -parts.built(unit, ARMOUR)))
    return [min(found, key=lambda part: part.amount)] if found[1:] else found


def of_roll(play: Play[State], roll: Roll, **more: object) -> Blow:
    """What a successful attack deals."""
    hit, unit = hits.hit_of(play.state, roll), play.state.figure(roll.other.who)
    if any(part.label == _BETTER_SIDE for part in roll.blow):
        field.station(play.state, unit).used.append(_BETTER_SIDE)
    blow = Blow(who=unit.id, stress=hit.stress, track=hit.track, by=hit.by, forced=[GRADES[0]] * hit.forced)
    return structs.replace(blow, **more)


def deal(play: Play[State], blow: Blow) -> None:
    if blow.stress:
        play.then(Looms(blow))
    for grade in blow.forced:
        play.then(Cripples(blow, grade))


class Soak(Struct, frozen=True):
    """A consequence, or else the stunt that `spares` it one."""

    slot: Slot | None = None
    spares: str = ""

    @property
    def id(self) -> str:
        return self.slot.id if self.slot else _SPARED

    @property
    def label(self) -> str:
        return _soak_words(self.slot) if self.slot else f"{self.spares} takes the lightest (1 Fate point)"


def _soak_words(slot: Slot) -> str:
    return f"{hits.slot_words(slot)} (-{slot.absorbs})"


def _slots(state: State, unit: Figure, blow: Blow) -> list[Slot]:
    """Its armour's, and then its own."""
    own = sheet.free_slots(state, unit, blow.track)
    return own if blow.pierces else parts.skill_slots(unit, blow.track) + own


def soaks(state: State, blow: Blow) -> list[Soak]:
    unit = state.figure(blow.who)
    found, spares = list(map(Soak, _slots(state, unit, blow))), parts.perk(unit, "spares")
    is_unspent = spares and _SPARED not in field.station(state, unit).used
    if spares and is_unspent and _own(found) and personnel.can_pay(state, unit, 1):
        found.append(Soak(spares=spares.name))
    return found


def _own(chosen: Sequence[Soak]) -> list[Slot]:
    own = [each.slot for each in chosen if each.slot and not each.slot.item]
    return sorted(own, key=lambda slot: slot.absorbs) if own[1:] else own


def _is_spared(chosen: Sequence[Soak]) -> bool:
    return any(each.spares for each in chosen)


def _left(blow: Blow, chosen: Sequence[Soak]) -> int:
    return max(blow.stress - sum([each.slot.absorbs for each in chosen if each.slot]), 0)


def least(state: State, blow: Blow) -> list[Soak] | None:
    """The lightest consequences that keep it above zero. None if none can."""
    unit = state.figure(blow.who)
    boxes = sheet.boxes_left(unit, blow.track)
    if blow.stress < boxes:
        return []
    slots, room = tuple(_slots(state, unit, blow)), max(sheet.room(state, unit), 0)
    chosen = _lightest(slots, blow.stress - boxes + 1, room) if boxes > 0 else None
    return None if chosen is None else list(map(Soak, chosen))


@lru_cache(maxsize=1024)
def _lightest(slots: tuple[Slot, ...], needed: int, room: int) -> tuple[Slot, ...] | None:
    """Of those that absorb enough. A slot of its armour's or of a stunt's takes no room."""
    enough = [
        chosen
        for size in range(1, len(slots) + 1)
        for chosen in combinations(slots, size)
        if sum(each.absorbs for each in chosen) >= needed
        if sum(not (each.item or each.stunt) for each in chosen) <= room
    ]
    return min(enough, key=lambda chosen: sum(each.absorbs**1.5 for each in chosen), default=None)


def _open_to(unit: Figure, blow: Blow) -> list[Component]:
    """The components that could take its own consequences."""
    if aimed := parts.best(unit, blow.aim):
        return [aimed]
    every = parts.working(unit)
    return [each for each in every if parts.effective(unit, each) > 0] or every


def exposed(unit: Figure, blow: Blow) -> list[Component]:
    """The same, with the one that it would miss least first."""

    def worth(part: Component) -> tuple[bool, int, int]:
        use = _USES.get(part.fitting.group, 0) + (part.skill in (SYSTEMS, GRAPPLING))
        return (part.skill == SYSTEMS) != (blow.track == "Composure"), use, parts.effective(unit, part)

    return sorted(_open_to(unit, blow), key=worth)


def _suffer(
    play: Play[State],
    blow: Blow,
    slot: Slot,
    part: Component | None,
    words: str = "",
    *,
    gives_up: bool = False,
) -> None:
    unit = play.state.figure(blow.who)
    inflict(
        play, unit, slot, blow.track, None if slot.item else part, by=blow.by, words=words, gives_up=gives_up
    )
    doings = field.doings(play.state, unit)
    doings.defers, doings.is_hurt = False, True
    if wound := parts.damage(unit)[-1].wound:
        wound.is_treated |= blow.is_exotic


class UnderABlow(Step[State]):
    blow: Blow

    def lapses(self, state: State) -> bool:
        return state.battle is None or field.find(state, self.blow.who) is None


class Looms(UnderABlow):
    """Those aboard are given their chance if it would save the construct, or if anyone wants every chance."""

    def run(self, play: Play[State]) -> None:
        blow, crew = self.blow, play.state.figure(self.blow.who).as_craft.crew
        if crew and (least(play.state, blow) is None or play.always_asks(MayShield.topic)):
            play.then(MayShield(who=blow.who, blow=blow))
        play.then(Strikes(blow))


class Strikes(UnderABlow):
    """Its side says how it takes a blow, if there is more than one way."""

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return personnel.voice(state, state.figure(self.blow.who)).is_delegated

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        blow, unit = self.blow, state.figure(self.blow.who)
        ways = least(state, blow) if blow.stress else None
        has_a_say = ways is not None and (ways or _slots(state, unit, blow))
        return [Absorb(personnel.voice(state, unit).runner, blow)] if has_a_say else ()

    def run(self, play: Play[State]) -> None:
        """Where it is lost whatever it does, all that it could soak still lessens the excess."""
        state, unit = play.state, play.state.figure(self.blow.who)
        slots = _slots(state, unit, self.blow)
        plain = [each.absorbs for each in slots if not (each.item or each.stunt)][::-1]
        most = sum(each.absorbs for each in slots if each.item or each.stunt)
        most += sum(plain[: max(sheet.room(state, unit), 0)])
        mark(play, unit, max(self.blow.stress - most, 0), self.blow.track)


def mark(play: Play[State], unit: Figure, stress: int, track: Track) -> None:
    if not stress:
        return
    boxes = sheet.boxes_left(unit, track)
    unit.stress[track] = sheet.marked(unit, track) + min(stress, boxes)
    doings = field.doings(play.state, unit)
    doings.marked, doings.is_hurt = doings.marked + stress * (track == "Physical"), True
    if play.is_heard:
        left, kind = count(max(boxes - stress, 0), "box", "boxes"), parts.TRACK_NAMES[track]
        tell(play, unit, f"takes {stress} {kind} stress, and has {left} left.", rule="LOA-426")
    if stress >= boxes:
        evacuation.destroy(play, unit, track, stress - boxes)


class Absorb(Prompt[State]):
    blow: Blow

    samples_all = True

    def form_fields(self, state: State) -> Sequence[Field]:
        blow, unit = self.blow, state.figure(self.blow.who)
        usual, open_to = least(state, blow) or [], Later(lambda: exposed(unit, blow))
        return [
            Picks("ways", "Soak it with", soaks(state, blow), say=lambda each: each.label, default=usual),
            Pick(
                "part",
                "Damaged part",
                open_to,
                say=lambda each: each.label,
                usual=lambda: next(iter(open_to), None),
                optional=not any(parts.is_working(unit, each) for each in unit.as_craft.components),
                folded=not _own(usual),
                rule="LOA-396",
            ),
            toggle("gives_up", "Give the part up", help=_GIVEN_UP, folded=True, rule="LOA-396"),
            Text("words", "Name the damage", ["Holed"], max=60, folded=True),
        ]

    def form(self, state: State) -> Form:
        blow, unit = self.blow, state.figure(self.blow.who)
        title = f"{unit.label} is hit for {blow.stress} {parts.TRACK_NAMES[blow.track]} stress"
        return Form(title, self.form_fields(state), rule="LOA-426", button="Take it")

    def sample(self, state: State, rng: Random) -> Values:
        open_to = _open_to(state.figure(self.blow.who), self.blow)
        part = any_of(open_to, rng) if open_to else None
        return {"ways": least(state, self.blow), "part": part, "gives_up": False, "words": ""}

    def _check(self, state: State, ways: list[Soak]) -> None:
        unit = state.figure(self.blow.who)
        own = _own(ways)
        if own and sum(not each.stunt for each in own) > (room := max(sheet.room(state, unit), 0)):
            raise Refused(
                f"{unit.label} has room for only {count(room, 'more consequence')}.", rule="LOA-G56"
            )
        if not own and _is_spared(ways):
            raise Refused("Choose a consequence of its own for the stunt to take.", rule="LOA-H63")
        if _left(self.blow, ways) >= sheet.boxes_left(unit, self.blow.track):
            raise Refused(
                f"That leaves {_left(self.blow, ways)} stress, which would be the end of {unit.label}. "
                "A construct must take consequences if they can save it.",
                rule="LOA-396",
            )

    def preview(self, view: State, ways: list[Soak], part: Component | None, **more: object) -> Preview:
        self._check(view, ways)
        unit, stress = view.figure(self.blow.who), _left(self.blow, ways)
        says = f"{count(sheet.boxes_left(unit, self.blow.track) - stress, 'box', 'boxes')} will be left."
        own = _own(ways)[_is_spared(ways) :]
        if part and own:
            lost = sum(GRADES.index(each.grade) + 1 for each in own)
            says += f" {part.id} falls to {parts.effective(unit, part) - lost:+} until it is repaired."
        return Preview(says, "Take it" if ways else f"Take {stress} stress")

    def resolve(
        self, play: Play[State], ways: list[Soak], part: Component | None, gives_up: bool, words: str
    ) -> None:
        self._check(play.state, ways)
        unit, own = play.state.figure(self.blow.who), _own(ways)
        if _is_spared(ways):
            personnel.pay(play, unit, 1, "Spared a consequence")
            field.station(play.state, unit).used.append(_SPARED)
            tell(play, unit, f"is spared {an(own.pop(0).grade)} consequence by its magic.", rule="LOA-H63")
        for slot in [*own[::-1], *(each.slot for each in ways if each.slot and each.slot.item)]:
            _suffer(play, self.blow, slot, part, words, gives_up=gives_up and not slot.item)
            words = ""
        mark(play, unit, _left(self.blow, ways), self.blow.track)


class Cripples(UnderABlow):
    """A consequence that soaks nothing, in the lightest free slot that is bad enough."""

    grade: Grade
    words: str = ""

    def run(self, play: Play[State]) -> None:
        unit, blow = play.state.figure(self.blow.who), self.blow
        worst = FIGURES.grades[self.grade].absorbs
        if slots := [
            each for each in sheet.free_slots(play.state, unit, blow.track) if each.absorbs >= worst
        ]:
            _suffer(play, blow, slots[0], next(iter(exposed(unit, blow)), None), self.words)
        else:
            tell(play, unit, "has no room for another consequence.", rule="LOA-G56")
            evacuation.destroy(play, unit, blow.track, 0)


class MayShield(Chance):
    """The characters aboard may take some of a blow on themselves."""

    blow: Blow

    rule = "LOA-426"
    topic = "battle"
    go_on = "Keep your head down"

    def lapses(self, state: State) -> bool:
        return state.battle is None or field.find(state, self.who) is None or not self.blow.stress

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return all(each.is_delegated for each in self._able(state) if each.runner == seat)

    def _able(self, state: State) -> list[Figure]:
        """Among constructs only the heroes can. In a unit, so can a named foe."""
        hands, is_mass = posts.aboard(state, state.figure(self.who)), state.open_battle.is_mass
        return [
            each
            for each in hands
            if (each.is_hero or (is_mass and each.tier == "named"))
            and each.fate
            and sheet.free_slots(state, each, self.blow.track)
        ]

    def question(self, state: State, seat: SeatId) -> str:
        return f"{state.figure(self.who).label} is about to take {self.blow.stress} stress"

    def advice(self, state: State, seat: SeatId) -> str:
        end = "It will be lost. " * (least(state, self.blow) is None)
        return f"{end}For a Fate point, you may take a consequence in its place."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return [ShieldIt(each.runner, each.id, self.blow) for each in self._able(state)]

    def matters(self, state: State, seat: SeatId) -> bool:
        return least(state, self.blow) is None


class ShieldIt(Act):
    blow: Blow

    def _slots(self, state: State) -> list[Slot]:
        return sheet.free_slots(state, state.figure(self.who), self.blow.track)

    def _less(self, slot: Slot) -> Blow:
        return structs.replace(self.blow, stress=max(self.blow.stress - slot.absorbs, 0))

    def enough(self, state: State) -> Slot | None:
        """The lightest consequence with which the construct can be saved."""
        return next((each for each in self._slots(state) if least(state, self._less(each)) is not None), None)

    def form(self, state: State) -> Form:
        hand, slots = state.figure(self.who), self._slots(state)
        fields = [Pick("slot", "Consequence", slots, say=_soak_words, default=self.enough(state) or slots[0])]
        label = f"{hand.label} takes it instead, for a Fate point"
        return Form(label, fields, rule="LOA-426", button=f"{hand.label} takes it")

    def preview(self, view: State, slot: Slot) -> Preview:
        left, unit = self._less(slot), view.figure(self.blow.who)
        end = "which it can bear" if least(view, left) is not None else "and it is lost all the same"
        return Preview(f"That leaves {left.stress} stress for {unit.label}, {end}.")

    def resolve(self, play: Play[State], slot: Slot) -> None:
        hand = play.state.figure(self.who)
        fate.pay(play, hand, 1, f"Shielding {play.state.figure(self.blow.who).label}")
        tell(play, hand, f"takes the brunt for {play.state.figure(self.blow.who).label}.", rule="LOA-426")
        wounds.wound(play, hand, slot, self.blow.track, by=self.blow.by)
        play.pending(MayShield).blow = play.pending(Strikes).blow = self._less(slot)
