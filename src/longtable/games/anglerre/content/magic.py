"""The book's numbers for powers, and the kinds of library entry that are about them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from longtable.engine import Entries, Kind, Refused
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.content.figures import PACKAGE
from longtable.games.anglerre.content.shapes import Grade, Named, Stunt, StuntName
from longtable.games.anglerre.content.workings import Limitation, PowerName, Working, Workings, family
from longtable.kit import listed, load_content, names_a


class Dial(Struct, frozen=True):
    """Something that the caster says about a casting. Without `options` it is a number."""

    label: str
    to: Literal["difficulty", "manipulations", "roll", "pounds", "nothing"] = "difficulty"
    options: dict[str, int] = {}
    least: int = 0
    most: int = 8
    usual: int | None = None
    each: int = 1


class Limit(Struct, frozen=True):
    about: str
    effects: list[Effect] = []
    consequences: int = 0


class Powder(Struct, frozen=True):
    blown_with: list[str]
    resisted: list[str]


class Magic(Struct, frozen=True):
    fumble: int
    strange_dispel: int
    hard_veil: int
    summons_base: int
    restore_life: int
    exposure: int
    duration_improvement: int
    battery: int
    push: int
    oathbreaker: int
    social_skills: list[str]
    drain: dict[Literal["stress"] | Grade, int]
    sight: dict[str, int]
    powder: Powder
    stuck_for: str
    night: str
    scene: str
    charged: str
    forced: dict[str, list[Limitation]]
    perilous: list[Limitation]
    always_perilous: list[Limitation]
    metal: list[str]
    skies: dict[str, list[str]]
    seasons: list[str]
    dials: dict[str, Dial]
    limitations: dict[Limitation, Limit]
    general: dict[str, list[Working]]
    """What every power can do."""
    bare: dict[str, list[Working]]
    """What a power with no trappings can do."""
    most_spells: int
    arms: list[str]


MAGIC = load_content(PACKAGE, "magic", Magic)


class Trapping(Named, frozen=True, kw_only=True, omit_defaults=True):
    """What anyone who has a power can do with it."""

    power: PowerName
    workings: Workings = []


class Tradition(Named, frozen=True, kw_only=True, omit_defaults=True):
    """A school or a god, and the powers that it gives and forbids."""

    powers: Annotated[
        list[PowerName],
        Meta(title="Gives", description="With none, all the rest.", max_length=12),
    ] = []
    forbids: Annotated[list[PowerName], Meta(title="Forbids", max_length=12)] = []
    forbids_stunts: Annotated[list[StuntName], Meta(title="Also forbids the stunts", max_length=12)] = []
    one_element: Annotated[bool, Meta(title="Gives one element only")] = False
    is_dark: Annotated[
        bool, Meta(title="Dark", description="What it forbids costs a Fate point, and does not corrupt.")
    ] = False
    falls_to: Annotated[
        str, Meta(title="The wholly corrupt become", description="A race."), names_a("race")
    ] = ""

    def bars(self, power: str, stunt: str = "") -> bool:
        return power in self.forbids or family(power) in self.forbids or stunt in self.forbids_stunts

    def breach(self, powers: list[str]) -> str:
        """What is forbidden can be had at a price. What is merely not given cannot."""
        for power in powers if self.powers else ():
            if not (power in self.powers or family(power) in self.powers or self.bars(power)):
                return f"{self.name} does not give {power}."
        elements = sum(family(each) == "Elements" for each in powers) + powers.count("Elements")
        return f"{self.name} gives one element only." * (self.one_element and elements > 1)


def check_workings(entry: Trapping | Stunt) -> None:
    names = [each.name for each in entry.workings]
    if len(set(names)) < len(names):
        raise Refused("Two workings have the same use. Give each a name of its own.")
    for working in entry.workings:
        if unknown := [name for name in working.dials if name not in MAGIC.dials]:
            raise Refused(f"There is no dial “{unknown[0]}”. Choose from {listed(MAGIC.dials, 'or')}.")
        if working.does == "attack" and not working.track:
            raise Refused("An attack needs its `track`.")
        if working.on not in (aims := _AIMS.get(working.does, (working.on,))):
            raise Refused(f"A working that does `{working.does}` must be on {listed(aims, 'or')}.")
        if working.track and working.on != "foe" and "gradual" not in working.manner:
            raise Refused("A working with a `track` must be on a foe.")


_PEOPLE = ("foe", "friend", "self")
_AIMS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("heal", "stabilize", "control", "form", "call", "repel", "move", "again"), _PEOPLE),
    **dict.fromkeys(("give luck", "steal luck", "share luck", "curse", "siphon", "hasten"), _PEOPLE),
    **dict.fromkeys(("compress", "shield", "regenerate", "resurrect"), _PEOPLE),
    **dict.fromkeys(("mend", "relieve", "shed"), ("wound",)),
    **dict.fromkeys(("stretch", "intensify", "alarm", "unveil"), ("place",)),
    **dict.fromkeys(("dispel", "pierce", "release"), ("spell", "curse", "veil", "stowed")),
    **dict.fromkeys(("revive", "seek"), ("corpse",)),
    **dict.fromkeys(("fetch", "stow"), ("gear",)),
    **dict.fromkeys(("aspect", "augur", "know", "age"), (*_PEOPLE, "place", "thing", "anything")),
    "attack": ("foe",),
    "arrest": ("ill", "curse"),
    "cure": ("ill",),
    "unmake": ("gear", "thing"),
    "border": ("border",),
}


def _check_trapping(trapping: Trapping, entries: Entries) -> None:
    if not entries.of("skill")[trapping.power].power:
        raise Refused(f"{trapping.power} is not a power. Mark the skill as one, or choose another.")
    check_workings(trapping)


def _trapping_summary(trapping: Trapping, entries: Entries | None = None) -> str:
    return f"{trapping.power}. {trapping.about}"


def _tradition_summary(tradition: Tradition, entries: Entries | None = None) -> str:
    forbidden = listed([*tradition.forbids, *tradition.forbids_stunts])
    return (
        tradition.about
        + f" Gives {listed(tradition.powers)}." * bool(tradition.powers)
        + f" Forbids {forbidden}." * bool(forbidden)
    )


KINDS = [
    Kind(
        id="trapping",
        title="Trapping",
        plural="Trappings of powers",
        shape=Trapping,
        check=_check_trapping,
        summary=_trapping_summary,
    ),
    Kind(id="tradition", title="Tradition", plural="Traditions", shape=Tradition, summary=_tradition_summary),
]
