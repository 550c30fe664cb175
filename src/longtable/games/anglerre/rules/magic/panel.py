"""The casting panel: its fields, each asked only of the workings that it bears on."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from longtable.engine import Field, Later, Number, Pick, Picks, Text, toggle
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.effects import Procedure
from longtable.games.anglerre.content.ladder import TIMES
from longtable.games.anglerre.content.magic import MAGIC, Dial
from longtable.games.anglerre.content.workings import family, parameter
from longtable.games.anglerre.rules.basics import aspects, stunts
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.magic import aiming, group_working, summoning
from longtable.games.anglerre.rules.magic.asking import SUBJECTS
from longtable.games.anglerre.rules.magic.durations import BRIEF
from longtable.games.anglerre.rules.magic.manipulations import IN_SIGHT
from longtable.games.anglerre.rules.magic.sources import Option
from longtable.games.anglerre.state import Figure, State, Use
from longtable.kit import choose, pick
from longtable.kit.referee import named

_URGENT = ("attack", "summon", "heal", "shield")
_WAYS = {"ask": "Ask the Story Teller", "assess": "Find out an aspect", "declare": "Declare an aspect"}
_ILLUSIONS = {
    "image": "An image, which all can see",
    "hallucination": "A hallucination, which Resolve resists",
    "seeming": "A seeming, which is real while it lasts",
}
_LIKE = [
    name
    for name, item in CONTENT.built_in.of("item").items()
    if item.kind in ("melee", "thrown", "shield", "armour")
    and not (item.is_magical or item.special or item.improvements)
]

When = Callable[[str], tuple[str, list[str]]]
"""For the name of a field, the workings of which it is asked."""


def _in_order(state: State, options: Sequence[Option]) -> Sequence[Option]:
    """In a conflict, what wins one comes first."""
    return (
        sorted(options, key=lambda each: each.working.does not in _URGENT) if state.is_fighting else options
    )


def fields(state: State, caster: Figure, options: Sequence[Option], usual: Option) -> list[Field]:
    users = defaultdict[str, list[str]](list)
    for option in options:
        for name in option.questions:
            users[name].append(option.id)

    def when(name: str) -> tuple[str, list[str]]:
        return "working", users[name]

    every = [
        choose(
            "working", "Use", {each.id: each.label for each in _in_order(state, options)}, default=usual.id
        ),
        Picks(
            "targets",
            "On",
            [each for each in state.holders if not (isinstance(each, Figure) and each.out)],
            say=lambda each: each.label,
            when=when("targets"),
        ),
        *_subjects(state, caster, options, when),
        *_particulars(state, caster, options, when),
        *_dials(users, when),
        *_manipulations(state, caster, when),
        *_techniques(state, caster, options, when),
        *_stunts(state, caster, options),
        *(_burdens(caster, options) if caster.limitations else ()),
    ]
    return [each for each in every if each.when is None or each.when[1]]


def fitted(state: State, caster: Figure, option: Option) -> list[Field]:
    """The targets, the creatures and the words that suit one working."""
    apt, when = aiming.targets(state, caster, option.working), ("working", [option.id])
    found: list[Field] = []
    if apt and option.working.on != "self":
        found.append(
            Picks("targets", "On", apt, say=lambda each: each.label, min=1, default=apt[:1], when=when)
        )
    if option.working.does == "summon":
        found += summoning.fields(caster, [option])
    if option.suggestions:
        label = {"aspect": "The aspect", "know": "About", "learn": "You ask"}.get(
            option.working.does, "In words"
        )
        found.append(Text("words", label, option.suggestions, required=True, max=60, when=when))
    return found


def _subjects(state: State, caster: Figure, options: Sequence[Option], when: When) -> Iterator[Field]:
    for kind in dict.fromkeys([each.working.on for each in options if each.working.on in SUBJECTS]):
        yield pick(kind, SUBJECTS[kind], aiming.subjects(state, caster, kind), when=when(kind))
    yield pick("to", "To", state.zones[::-1], when=when("to"))
    yield pick(
        "far_end", "Its other end, if that is on the map", state.zones, optional=True, when=when("far_end")
    )
    cards = Later(partial(_replaceable, state))
    yield pick("replaces", "In place of", cards, optional=True, folded=True, when=when("replaces"))


def _replaceable(state: State) -> list[aspects.Card]:
    return [
        card
        for card in aspects.cards(state, None)
        if card.aspect.kind not in ("gear", "consequence", "magic") and not card.aspect.spell
    ]


def _beasts(caster: Figure) -> list[str]:
    own = [parameter(each) or "Your own beast" for each in caster.powers if family(each) == "Creatures"]
    return list(
        dict.fromkeys([*own, *filter(None, (each.choice for each in stunts.knacks(caster, "more beasts")))])
    )


def _particulars(state: State, caster: Figure, options: Sequence[Option], when: When) -> Iterator[Field]:
    yield choose("way", "To", _WAYS, when=when("way"), rule="LOA-041")
    yield Text("words", "In words", max=60, when=when("words"))
    if beasts := _beasts(caster):
        yield Pick("beast", "Beast", beasts, default=beasts[0], when=when("beast"), rule="LOA-315")
    illusions = dict(list(_ILLUSIONS.items())[: 2 + bool(stunts.knack(caster, "seemings"))])
    yield choose("illusion", "As", illusions, when=when("illusion"), rule="LOA-324")
    yield Pick("like", "It serves as", _LIKE, optional=True, when=when("like"))
    yield Pick("sky", "Sky", list(MAGIC.skies), default=MAGIC.skies[state.sky][-1], when=when("sky"))
    yield Pick("season", "Season", MAGIC.seasons, default=state.season, when=when("season"), rule="LOA-332")
    yield Pick("dead_for", "Dead for", TIMES, default=TIMES[3], when=when("dead_for"))
    yield toggle("components", "With components", when=when("components"))
    yield from summoning.fields(caster, [each for each in options if each.working.does == "summon"])


def _dial(name: str, dial: Dial, asked: tuple[str, list[str]]) -> Field:
    if dial.options:
        return Pick(name, dial.label, list(dial.options), default=next(iter(dial.options)), when=asked)
    return Number(name, dial.label, dial.least, dial.most, default=dial.usual or dial.least, when=asked)


def _dials(asked: Collection[str], when: When) -> list[Field]:
    return [_dial(name, dial, when(name)) for name, dial in MAGIC.dials.items() if name in asked]


def _manipulations(state: State, caster: Figure, when: When) -> Iterator[Field]:
    yield Pick("duration", "For", TIMES[1:], default=BRIEF, when=when("duration"))
    links = list(MAGIC.sight)[1:-1]
    yield Pick("link", "The target is", links, default=links[2], when=when("link"))
    yield Pick("sight", "The target is", list(MAGIC.sight), default=IN_SIGHT, folded=True, when=when("sight"))
    if not state.is_fighting:
        yield Number("ritual", "Steps of ritual", 0, 12, default=0, folded=True, rule="LOA-191")
    if assistants := group_working.helpers(state, caster):
        yield Picks("helpers", "Assistants", assistants, say=named, rule="LOA-193")


def _of_stunts(state: State, caster: Figure, when: When) -> dict[Procedure, Field]:
    offers: dict[Procedure, Field] = {
        "casts on a zone": toggle("on_a_zone", "On their whole zone (1 Fate point)", when=when("on_a_zone")),
        "casts afar": Number("afar", "Steps of great range (1 Fate point)", 0, 7, default=0, folded=True),
        "casts across": Number("planes", "Planes crossed (1 Fate point)", 0, 9, default=0, folded=True),
        "casts subtly": toggle("is_subtle", "Unnoticed"),
        "sigils": toggle("sigils", "With sigils (1 Fate point)", when=when("sigils"), rule="LOA-331"),
        "pushes the odds": toggle("pushes", "Push the odds", when=when("pushes"), rule="LOA-466"),
        "conducts": toggle(
            "conducts", "They are near a place of power", when=when("conducts"), rule="LOA-466"
        ),
        "drains power": Pick(
            "drain",
            "Power Drain",
            list(MAGIC.drain),
            say=lambda harm: f"{harm.title()}: {MAGIC.drain[harm]:+}",
            optional=True,
            rule="LOA-310",
        ),
    }
    if state.is_fighting and not caster.posture.quickfire:
        offers["casts and acts"] = toggle("and_acts", "And act again, both at -2")
    return offers


def _techniques(state: State, caster: Figure, options: Sequence[Option], when: When) -> Iterator[Field]:
    """The caster's own stunts serve any working, and those of an inscription only its own."""
    inscribed = [each for each in options if each.source.techniques]
    offers = _of_stunts(state, caster, when) if inscribed or "procedure" in caster.stunts.sorts else {}
    for does, field in offers.items():
        if not stunts.ready(state, caster, does):
            ids = [
                one.id for one in inscribed if any(does == each.effect.does for each in one.source.techniques)
            ]
            field.when = "working", [each for each in ids if field.when is None or each in field.when[1]]
        yield field


def _stunts(state: State, caster: Figure, options: Sequence[Option]) -> Iterator[Field]:
    taps = [
        gear
        for gear in caster.gear
        if improvements.amount(gear, "Power Tap") and Use(f"Tapping {gear.id}", "day") not in caster.used
    ]
    if taps and stunts.knack(caster, "drains power"):
        yield Pick(
            "taps",
            "It falls on",
            taps,
            say=lambda gear: gear.id,
            optional=True,
            when=("drain", list(MAGIC.drain)),
        )
    if state.is_fighting and Use("A bound creature", "exchange") not in caster.used:
        bound = "working", [each.id for each in options if each.source.kind == "bound"]
        yield toggle(
            "alone", "It acts by itself (1 Fate point, unless Independent)", when=bound, rule="LOA-342"
        )


def _burdens(caster: Figure, options: Sequence[Option]) -> Iterator[Field]:
    personal = "working", [each.id for each in options if each.source.is_personal]
    if "Focus" in caster.limitations:
        yield toggle("unfocused", "I am without my focus", when=personal, rule="LOA-H40")
    if "Restricted" in caster.limitations:
        yield toggle("restricted", "My restriction applies", when=personal, rule="LOA-H40")
