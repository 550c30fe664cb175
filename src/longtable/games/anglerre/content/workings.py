"""What a power can do. A trapping or a stunt has workings, each of one of a few kinds."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from longtable.games.anglerre.content.effects import Effect, Nature, Period, Skills, Track
from longtable.kit import names_a

Does = Literal[
    "aspect", "attack", "block", "defend", "deed", "dispel", "know", "learn", "detect", "pierce", "augur",
    "dream", "heal", "mend", "relieve", "regenerate", "arrest", "cure", "stabilize", "shed", "revive", "seek",
    "resurrect", "summon", "control", "form", "call", "repel", "move", "again", "make", "unmake", "fetch",
    "stow", "release", "border", "stretch", "intensify", "portal", "give luck", "steal luck", "share luck",
    "curse", "siphon", "age", "hasten", "compress", "shield", "alarm", "weather", "unveil",
]  # fmt: skip

Aim = Literal[
    "foe", "friend", "self", "place", "thing", "anything", "nothing",
    "wound", "ill", "gear", "border", "corpse", "spell", "curse", "veil", "stowed",
]  # fmt: skip

Lasts = Literal["duration", "shifts", "exchanges", "tag", "scene", "adventure", "always"]
Fumble = Literal["rebound", "epiphany", "stuck", "caught", "luck", "undead"]
Guard = Literal["physical", "social", "power", "own power", "mind", "undead", "poison"]

Manner = Literal[
    # What it takes
    "hidden", "element", "para", "charged", "components", "needs components", "weathered", "from afar",
    "sure", "sure if willing", "gradual", "mindless yield", "paid on success", "spans time",
    "in sight", "inanimate", "brings", "reaches spirits",
    # What it is
    "real", "curse", "oath", "illusion", "seeming", "veil", "glamour only", "greater",
    "as science", "body", "mind", "light wounds", "surface",
    # What it brings
    "replaces", "creates", "hides", "intangible", "gone", "fireproof", "slow", "rooted", "pooled", "spent",
    "rerolls", "repeats", "feeds", "grows", "possesses", "absent", "brief wounds", "strays",
    "noticed", "noticed on failure", "noticed on spin", "spirit", "blinds",
]  # fmt: skip
"""The ways in which one working differs from others of its kind."""

Natures = Annotated[list[Nature], Meta(max_length=6)]
Signed = Annotated[int, Meta(ge=-12, le=12)]


class Working(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Annotated[str, Meta(title="Use", description="To tell it from the others.", max_length=30)] = ""
    does: Annotated[Does, Meta(title="It does")] = "aspect"
    on: Annotated[Aim, Meta(title="On")] = "foe"
    bonus: Annotated[Signed, Meta(title="Bonus")] = 0
    difficulty: Annotated[Signed, Meta(title="Difficulty")] = 0
    cost: Annotated[int, Meta(title="Fate points", ge=0, le=3)] = 0
    per: Annotated[Period | None, Meta(title="Once per")] = None
    track: Annotated[
        Track | None, Meta(title="Stress track", description="With one, the unwilling must be taken out.")
    ] = None
    forces: Annotated[Literal["always", "instead"] | None, Meta(title="Automatic consequence")] = None
    resisted: Annotated[Skills, Meta(title="Resisted by", description="With none, by the usual skills.")] = []
    only: Annotated[Natures, Meta(title="Only on")] = []
    never: Annotated[Natures, Meta(title="Never on")] = []
    needs: Annotated[str, Meta(title="What the story must allow", max_length=80)] = ""
    says: Annotated[
        list[Annotated[str, Meta(max_length=60)]], Meta(title="Suggested words", max_length=4)
    ] = []
    dials: Annotated[list[Annotated[str, Meta(max_length=20)]], Meta(title="Dials", max_length=4)] = []
    lasts: Annotated[Lasts, Meta(title="Lasts for")] = "duration"
    base: Annotated[int, Meta(title="Steps of duration that cost nothing", ge=0, le=12)] = 0
    amount: Annotated[Signed, Meta(title="Amount")] = 0
    stops: Annotated[
        Literal["attack", "manoeuvre", "move"] | None,
        Meta(title="A block stops", description="With none, it protects its target."),
    ] = None
    guards: Annotated[list[Guard], Meta(title="A defence is good against", max_length=4)] = []
    yields_to: Annotated[Skills, Meta(title="Can be overcome by")] = []
    lends: Annotated[list[Effect], Meta(title="Effects that it lends", max_length=4)] = []
    fumble: Annotated[Fumble | None, Meta(title="A fumble")] = None
    manner: Annotated[list[Manner], Meta(title="Manner", max_length=6)] = []


Workings = Annotated[list[Working], Meta(title="Workings", max_length=6)]
PowerName = Annotated[str, Meta(title="Power", min_length=1), names_a("skill")]

Limitation = Literal[
    "Backlash", "Burnout", "Costly", "Exposure", "Focus", "Memorization", "No Fine Manipulation", "No Metal",
    "Ponderous", "Restricted", "Scary", "Showy", "Sickly", "Slower than Normal", "Small", "Wild Magic",
    "Weak", "Weak (fewer boxes)",
]  # fmt: skip


@lru_cache(maxsize=1024)
def family(power: str) -> str:
    """Elements, for Elements (Fire)."""
    return power.partition(" (")[0]


def parameter(power: str) -> str:
    """Fire, for Elements (Fire)."""
    return power.partition(" (")[2].removesuffix(")")
