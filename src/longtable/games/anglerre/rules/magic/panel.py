"""The casting panel: its fields, each asked only of the workings that it bears on."""

from collections.abc import Callable, Iterator, Sequence

from longtable.engine import Field, Number, Pick, Picks, Text, toggle
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.effects import Procedure
from longtable.games.anglerre.content.ladder import TIMES
from longtable.games.anglerre.content.magic import MAGIC, Dial
from longtable.games.anglerre.content.workings import Working, family, parameter
from longtable.games.anglerre.rules.basics import aspects, stunts
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.magic import aiming, group_working, summoning
from longtable.games.anglerre.rules.magic.durations import BRIEF
from longtable.games.anglerre.rules.magic.manipulations import IN_SIGHT
from longtable.games.anglerre.rules.magic.sources import Option
from longtable.games.anglerre.state import Figure, State, Use
from longtable.kit import choose, pick
from longtable.kit.referee import named

_LASTING = (
    "aspect", "block", "deed", "control", "form", "make", "unmake", "border", "stretch", "intensify",
    "portal", "share luck", "hasten", "compress", "shield", "alarm", "weather",
)  # fmt: skip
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

When = Callable[[Callable[[Option], object]], tuple[str, list[str]]]


def has_a_duration(working: Working) -> bool:
    is_lasting = working.does in _LASTING or bool({"repeats", "spans time"} & set(working.manner))
    return is_lasting and working.lasts == "duration"


def _in_order(state: State, options: Sequence[Option]) -> Sequence[Option]:
    """In a conflict, what wins one comes first."""
    return sorted(options, key=lambda each: state.is_fighting and each.working.does not in _URGENT)


def fields(state: State, caster: Figure, options: Sequence[Option], usual: Option) -> list[Field]:
    def when(is_apt: Callable[[Option], object]) -> tuple[str, list[str]]:
        return "working", [each.id for each in options if is_apt(each)]

    every = [
        choose(
            "working", "Use", {each.id: each.label for each in _in_order(state, options)}, default=usual.id
        ),
        Picks(
            "targets",
            "On",
            [each for each in state.holders if not (isinstance(each, Figure) and each.out)],
            say=lambda each: each.label,
            when=when(lambda each: each.working.on not in (*aiming.SUBJECTS, "self", "nothing")),
        ),
        *_subjects(state, caster, options, when),
        *_particulars(state, caster, options, when),
        *_dials(options),
        *_manipulations(state, caster, when),
        *_techniques(state, caster, options, when),
        *_stunts(state, caster, when),
        *_burdens(caster, when),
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
    for kind in dict.fromkeys(each.working.on for each in options if each.working.on in aiming.SUBJECTS):
        ids = [each.id for each in options if each.working.on == kind]
        yield pick(kind, aiming.SUBJECTS[kind], aiming.subjects(state, caster, kind), when=("working", ids))
    yield pick("to", "To", state.zones[::-1], when=when(lambda each: each.working.does == "move"))
    is_a_portal = when(lambda each: each.working.does == "portal")
    yield pick(
        "far_end", "Its other end, if that is on the map", state.zones, optional=True, when=is_a_portal
    )
    if (replacing := when(lambda each: "replaces" in each.working.manner))[1]:
        cards = [
            card
            for card in aspects.cards(state, None)
            if card.aspect.kind not in ("gear", "consequence", "magic") and not card.aspect.spell
        ]
        yield pick("replaces", "In place of", cards, optional=True, folded=True, when=replacing)


def _beasts(caster: Figure) -> list[str]:
    own = [parameter(each) or "Your own beast" for each in caster.powers if family(each) == "Creatures"]
    return list(
        dict.fromkeys([*own, *filter(None, (each.choice for each in stunts.knacks(caster, "more beasts")))])
    )


def _particulars(state: State, caster: Figure, options: Sequence[Option], when: When) -> Iterator[Field]:
    yield choose("way", "To", _WAYS, when=when(lambda each: each.working.does == "know"), rule="LOA-041")
    yield Text("words", "In words", max=60, when=when(lambda each: each.working.says))
    if beasts := _beasts(caster):
        of_beasts = when(lambda each: family(each.source.power) == "Creatures")
        yield Pick("beast", "Beast", beasts, default=beasts[0], when=of_beasts, rule="LOA-315")
    illusions = dict(list(_ILLUSIONS.items())[: 2 + bool(stunts.knack(caster, "seemings"))])
    is_plain = when(lambda each: "illusion" in each.working.manner and "seeming" not in each.working.manner)
    yield choose("illusion", "As", illusions, when=is_plain, rule="LOA-324")
    yield Pick(
        "like", "It serves as", _LIKE, optional=True, when=when(lambda each: each.working.does == "make")
    )
    yield Pick(
        "sky",
        "Sky",
        list(MAGIC.skies),
        default=MAGIC.skies[state.sky][-1],
        when=when(lambda each: each.working.does == "weather"),
    )
    weathered = when(lambda each: "weathered" in each.working.manner)
    yield Pick("season", "Season", MAGIC.seasons, default=state.season, when=weathered, rule="LOA-332")
    yield Pick(
        "dead_for", "Dead for", TIMES, default=TIMES[3], when=when(lambda each: each.working.does == "revive")
    )
    yield toggle(
        "components",
        "With components",
        when=when(lambda each: {"components", "needs components"} & set(each.working.manner)),
    )
    yield from summoning.fields(caster, [each for each in options if each.working.does == "summon"])


def dials_of(working: Working) -> list[str]:
    is_an_illusion = "illusion" in working.manner
    return [
        *working.dials,
        *["senses"] * is_an_illusion,
        *["complexity"] * (is_an_illusion and not working.track),
    ]


def _dial(name: str, dial: Dial, asked: tuple[str, list[str]]) -> Field:
    if dial.options:
        return Pick(name, dial.label, list(dial.options), default=next(iter(dial.options)), when=asked)
    return Number(name, dial.label, dial.least, dial.most, default=dial.usual or dial.least, when=asked)


def _dials(options: Sequence[Option]) -> list[Field]:
    users: dict[str, list[str]] = {}
    for each in options:
        for name in dict.fromkeys(dials_of(each.working)):
            users.setdefault(name, []).append(each.id)
    return [
        _dial(name, dial, ("working", users[name])) for name, dial in MAGIC.dials.items() if name in users
    ]


def _manipulations(state: State, caster: Figure, when: When) -> Iterator[Field]:
    yield Pick(
        "duration", "For", TIMES[1:], default=BRIEF, when=when(lambda each: has_a_duration(each.working))
    )
    links = list(MAGIC.sight)[1:-1]
    yield Pick(
        "link",
        "The target is",
        links,
        default=links[2],
        when=when(lambda each: "hidden" in each.working.manner),
    )
    yield Pick(
        "sight",
        "The target is",
        list(MAGIC.sight),
        default=IN_SIGHT,
        folded=True,
        when=when(
            lambda each: (
                each.working.track != "Physical"
                and each.working.on not in ("self", "nothing")
                and "hidden" not in each.working.manner
            )
        ),
    )
    if not state.is_fighting:
        yield Number("ritual", "Steps of ritual", 0, 12, default=0, folded=True, rule="LOA-191")
    if assistants := group_working.helpers(state, caster):
        yield Picks("helpers", "Assistants", assistants, say=named, rule="LOA-193")


def _of_stunts(state: State, caster: Figure, when: When) -> dict[Procedure, Field]:
    aimed = when(lambda each: each.working.on in ("foe", "friend", "anything"))
    wild = when(lambda each: each.source.power == "Wild Magic")
    wards = when(lambda each: each.source.power == "Warding" and not each.is_stunt)
    offers: dict[Procedure, Field] = {
        "casts on a zone": toggle("on_a_zone", "On their whole zone (1 Fate point)", when=aimed),
        "casts afar": Number("afar", "Steps of great range (1 Fate point)", 0, 7, default=0, folded=True),
        "casts across": Number("planes", "Planes crossed (1 Fate point)", 0, 9, default=0, folded=True),
        "casts subtly": toggle("is_subtle", "Unnoticed"),
        "sigils": toggle("sigils", "With sigils (1 Fate point)", when=wards, rule="LOA-331"),
        "pushes the odds": toggle("pushes", "Push the odds", when=wild, rule="LOA-466"),
        "conducts": toggle("conducts", "They are near a place of power", when=wild, rule="LOA-466"),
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
    offers = _of_stunts(state, caster, when) if inscribed or stunts.traits(caster, "procedure") else {}
    for does, field in offers.items():
        if not stunts.ready(state, caster, does):
            ids = [
                one.id for one in inscribed if any(does == each.effect.does for each in one.source.techniques)
            ]
            field.when = "working", [each for each in ids if field.when is None or each in field.when[1]]
        yield field


def _stunts(state: State, caster: Figure, when: When) -> Iterator[Field]:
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
        bound = when(lambda each: each.source.kind == "bound")
        yield toggle(
            "alone", "It acts by itself (1 Fate point, unless Independent)", when=bound, rule="LOA-342"
        )


def _burdens(caster: Figure, when: When) -> Iterator[Field]:
    personal = when(lambda each: each.source.is_personal)
    if "Focus" in caster.limitations:
        yield toggle("unfocused", "I am without my focus", when=personal, rule="LOA-H40")
    if "Restricted" in caster.limitations:
        yield toggle("restricted", "My restriction applies", when=personal, rule="LOA-H40")
