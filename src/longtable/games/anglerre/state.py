"""The state of a table. A seat's view has the same shape, with what it does not know left out."""

from typing import Literal

from msgspec import Struct, field

from longtable.engine import SeatId
from longtable.games.anglerre.content.effects import Fact, Period, Source, Track
from longtable.games.anglerre.content.shapes import (
    Ally,
    AspectKind,
    Grade,
    Item,
    Level,
    Race,
    Scope,
    Skill,
    Special,
    Stunt,
    Tier,
)
from longtable.kit.referee import MOST_FIGURES, Campaign, Piece

PARTY, FOES = "Heroes", "Foes"
ANYONE = "anyone"
"""In place of a figure, as the holder of a free tag: whoever tags it first."""
Victor = Literal["heroes", "foes", "nobody"]


class Wound(Struct, kw_only=True, omit_defaults=True):
    """What makes an aspect a consequence."""

    grade: Grade
    track: Track = "Physical"
    item: str = ""
    """The gear that took it, which never heals."""
    slot: str = ""
    """The stunt whose extra slot it fills."""
    recovery: str = ""
    since: int = 0
    is_treated: bool = False
    is_stable: bool = False
    is_poison: bool = False
    patched_until: int = 0
    """The last scene in which it cannot be tagged."""
    harder: int = 0


class Plot(Struct):
    text: str
    is_done: bool = False


class Aspect(Struct, kw_only=True, omit_defaults=True):
    text: str
    kind: AspectKind | Literal["temporary", "consequence", "gear", "plot", "stance"] = "plain"
    lasts: Literal["always", "day", "scene", "tag"] = "always"
    """One that lasts a tag is fragile."""
    until: int = 0
    known: list[SeatId] | None = None
    """Who has found it out, besides whoever runs its holder and the Story Teller. None is everyone."""
    free: str = ""
    """The figure that holds its free tag."""
    free_carries: bool = False
    by: str = ""
    how: str = ""
    """The skill, poison or stunt that it came of."""
    is_false: bool = False
    helps: list[str] = []
    hinders: list[str] = []
    trouble: str = ""
    wound: Wound | None = None
    festers: Grade | None = None
    """What it becomes when the exchange `until` ends."""
    binds: int | None = None
    """The force against which its holder rolls to be able to act."""
    plots: list[Plot] = []

    def is_free_to(self, figure_id: str) -> bool:
        return self.free == figure_id or (self.free == ANYONE and self.by != figure_id)

    @property
    def is_lasting(self) -> bool:
        """Whether it is one of a sheet's own."""
        return self.kind not in ("temporary", "consequence", "gear", "plot", "stance")


class Held(Struct, omit_defaults=True):
    stunt: Stunt
    choice: str = ""


class Use(Struct, frozen=True):
    stunt: str
    per: Period
    foe: str = ""


class Poison(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    kind: Literal["damaging", "slow", "exotic", "airborne", "contact"]
    """The last two are diseases."""
    potency: int
    subtlety: int = 0
    by: str = ""
    extra: int = 0
    is_relentless: bool = False
    visions: int = 1
    period: str = "a day"


class Affliction(Struct, omit_defaults=True):
    poison: Poison
    suffers: bool = True
    """One who has a disease and does not suffer only carries it."""
    since: int = 0
    is_treated: bool = False
    has_spread: bool = False
    """In this scene."""


class Gear(Struct, kw_only=True, omit_defaults=True):
    item: Item
    is_ready: bool = False
    used: int = 0
    is_broken: bool = False
    is_empty: bool = False
    is_spent: bool = False
    """Its last shot has been called, so that nothing but new ammunition will do."""
    dropped: int | None = None
    """The shifts of the manoeuvre that knocked it away."""
    quality_lost: int = 0
    neglect: int = 0
    works_until: int = 0
    """When it breaks again, after a thump."""
    stunt: str = ""
    times: int = 1
    """How many takings of that stunt have gone into it."""
    for_the_session: bool = False
    poison: Poison | None = None

    @property
    def id(self) -> str:
        return self.item.name


class Plans(Struct, frozen=True):
    item: Item
    time: str
    """To build it, once it is paid for."""

    @property
    def id(self) -> str:
        return self.item.name


class Posture(Struct, omit_defaults=True):
    """What a figure has done in this exchange."""

    has_acted: bool = False
    is_holding: bool = False
    full_defence: bool = False
    is_blocking: bool = False
    dodged: bool = False
    was_aided: bool = False
    is_surprised: bool = False
    only_defends: bool = False
    intent: str = ""
    """What it was made to declare."""
    is_thwarted: bool = False
    has_struggled: bool = False
    quickfire: Literal["", "cast"] = ""


class Combo(Struct):
    spin: int = 0
    skills: list[str] = []
    solo_links: int = 0
    texts: list[str] = []


class Strange(Struct):
    skill: str
    what: str
    penalty: int | None
    """None is a ban."""


class Phase(Struct):
    title: str
    summary: str = ""
    guest_in: str = ""
    """The hero whose legend it is."""


class Making(Struct, kw_only=True):
    """A character who is still being made."""

    on_the_fly: bool = False
    build: str = ""
    is_late: bool = False
    is_dealt: bool = False
    guest_in: list[str] = []
    suggested: list[str] = []
    has_lifepath: bool = False
    picks_spent: int = 0
    gifts: int = 0
    has_failed: bool = False
    fate_gained: int = 0


class Figure(Piece, kw_only=True, omit_defaults=True):
    about: str = ""
    tier: Tier = "named"
    skills: dict[str, int] = {}
    powers: list[str] = []
    aspects: list[Aspect] = []
    stunts: list[Held] = []
    gear: list[Gear] = []
    race: Race | None = None
    scale: int = 2
    fate: int = 0
    boxes: dict[Track, int] = {}
    """Only where they do not follow from the rules."""
    stress: dict[Track, int] = {}
    grit: int | None = None
    zone: str = ""
    out: str = ""
    """How it was taken out."""
    is_dead: bool = False

    # Minions, companions and things
    quality: int = 0
    number: int = 1
    mustered: int = 1
    scopes: list[Scope] = []
    consequences: int | None = None
    patron: str = ""
    attached_to: str = ""
    is_independent: bool = False
    is_summoned: bool = False
    allies: list[Ally] = []

    # In a scene
    posture: Posture = field(default_factory=Posture)
    used: list[Use] = []
    hidden: int | None = None
    """The effort with which it hid."""
    designated: str = ""
    gaze: str = ""
    grudges: dict[str, int] = {}
    has_read: list[str] = []
    banked_spin: int = 0
    carried_spin: dict[str, int] = {}
    lent_spin: int = 0
    combo: Combo | None = None
    delayed: list[Aspect] = []
    afflictions: list[Affliction] = []
    exposures: list[Poison] = []
    """What it must resist when the exchange ends."""
    breathless: int | None = None
    """The difficulty of its next roll against drowning."""
    is_drowning: bool = False
    floundering: int | None = None
    """The difficulty of the swim that it must try again."""
    load: int = 0
    misses_a_turn: bool = False
    reinforcing: int = 0
    loomed_in: int | None = None

    # A hero's
    level: Level = "Great"
    occupation: str = ""
    phases: list[Phase] = []
    lifepath: list[str] = []
    making: Making | None = None
    waived: bool = False
    earned: int = 0
    adventures: int = 0
    extra_refresh: int = 0
    advancement: Literal["", "session", "adventure"] = ""
    swaps: int = 0
    owed_fate: int = 0
    languages: list[str] = []
    strange: list[Strange] = []
    tapped_out: int = 0
    no_funds_until: int = 0
    no_supplies: bool = False
    savings: dict[str, int] = {}
    plans: list[Plans] = []
    """What it has designed, and is still finding the materials for."""
    treasures: list[int] = []
    debt: int | None = None
    family_funds: int | None = None
    family_asked_at: int | None = None
    workspaces: dict[str, int] = {}
    free_workspaces: int = 0
    hired: dict[str, int] = {}

    @property
    def is_present(self) -> bool:
        return not (self.out or self.unseen)

    @property
    def is_a_person(self) -> bool:
        return self.tier != "thing"

    @property
    def wounds(self) -> list[Aspect]:
        """Its own consequences, without those of its gear."""
        return [aspect for aspect in self.aspects if aspect.wound and not aspect.wound.item]

    def owns(self, name: str) -> Gear | None:
        return next((gear for gear in self.gear if gear.id == name), None)


def zone_id(column: int, row: int) -> str:
    return f"z{column}{row}"


class Zone(Struct, kw_only=True, omit_defaults=True):
    label: str
    column: int = 1
    row: int = 1
    cover: int = 0
    hazard: int = 0
    aspects: list[Aspect] = []

    @property
    def id(self) -> str:
        return zone_id(self.column, self.row)


class Spell(Struct, kw_only=True):
    """A power's effect that lasts, and may be dispelled."""

    id: str
    text: str
    power: str
    strength: int
    until: int
    by: str
    subtlety: int = 0
    time: str = ""
    """How long it lasts in all."""


class Scene(Struct, kw_only=True):
    label: str = "The scene"
    about: str = ""
    aspects: list[Aspect] = []
    kind: Scope = "physical"
    is_played: bool = False
    won: str = ""
    lost: str = ""
    swaps: dict[str, str] = {}
    """For a figure and a skill, the skill that the scene lets it use in that one's place."""

    @property
    def id(self) -> str:
        return "scene"


Holder = Figure | Zone | Scene


class Part(Struct, frozen=True, omit_defaults=True):
    label: str
    amount: int
    source: Source | Literal["shield"] | None = None


class Boost(Struct, kw_only=True, omit_defaults=True):
    """Something added to a side of an open roll, with all that a veto must put back."""

    id: int = 0
    kind: Literal["invoke", "reroll", "swap", "fate", "stunt", "pool"]
    label: str
    by: str
    paid: int = 0
    amount: int = 0
    card: str = ""
    was_free: bool = False
    payee: str = ""
    facts: list[Fact] = []
    faces: list[int] = []
    skill: str = ""
    use: Use | None = None
    is_firm: bool = False


class Second(Struct, frozen=True):
    skill: str
    how: Literal["modifies", "complements", "restricts"]
    bonus: int = 0


class Side(Struct, kw_only=True, omit_defaults=True):
    """One side of a roll: a figure, a hazard, or a bare difficulty."""

    label: str
    who: str = ""
    rolls: bool = True
    skill: str = ""
    base: Part | None = None
    """What stands in place of its skill."""
    item: str = ""
    facts: list[Fact] = []
    given: list[Part] = []
    seconds: list[Second] = []
    choices: list[str] = []
    """The skills that it could defend with."""
    poise: str = ""
    boosts: list[Boost] = []
    faces: list[int] = []
    # Reckoned from the rest
    using: str = ""
    parts: list[Part] = []

    @property
    def dice(self) -> int:
        return self.faces[0] - self.faces[1] if self.faces else 0

    @property
    def total(self) -> int:
        return self.dice + sum(part.amount for part in self.parts)


class Strike(Struct, kw_only=True, omit_defaults=True):
    """What an attack brings to its damage."""

    track: Track
    damage: list[Part] = []
    ignores: int = 0
    special: Special | None = None
    grade: Grade = "Minor"
    distance: int = 0
    is_exposed: bool = False
    flourish: Literal["", "quiver", "smash"] = ""


class Plan(Struct, frozen=True, omit_defaults=True):
    """How a victim has chosen to take a hit."""

    ways: list[str] = []
    words: str = ""
    concedes: bool = False


class Roll(Struct, kw_only=True, omit_defaults=True):
    """The latest roll. It stays on show once it is closed."""

    number: int = 0
    title: str
    rule: str
    sides: list[Side]
    needs: int = 0
    """The shifts without which it fails."""
    floor: int | None = None
    """The strength of a block that protects the defender."""
    blocker: str = ""
    costs: dict[Source, int] = {}
    """What stands in its way that is no part of the difficulty: a block, borders, a weight."""
    strike: Strike | None = None
    doomed: int | None = None
    """The side that a compel has made fail."""
    settled: list[int] = []
    is_bare: bool = False
    """No Fate point may be spent on it."""
    is_reviewed: bool = True
    is_open: bool = True
    plan: Plan | None = None
    says: str = ""
    # Reckoned from the rest
    left: dict[Source, int] = {}
    """The costs, once eased."""
    blow: list[Part] = []

    @property
    def actor(self) -> Side:
        return self.sides[0]

    @property
    def other(self) -> Side:
        return self.sides[1]

    def margin_of(self, effort: int, against: int) -> int:
        margin = effort - (against if self.floor is None else max(against, self.floor))
        if "block" in self.left and effort <= self.left["block"]:
            margin = min(margin, self.needs - 1, -1)
        if self.doomed is None:
            return margin
        return max(margin, self.needs) if self.doomed else min(margin, self.needs - 1, -1)

    @property
    def margin(self) -> int:
        return self.margin_of(self.actor.total, self.other.total)

    @property
    def succeeds(self) -> bool:
        return self.margin >= self.needs

    @property
    def shifts(self) -> int:
        return max(self.margin, 0)

    @property
    def stress(self) -> int:
        return max(sum(part.amount for part in self.blow), 0)


Deed = Literal["attack", "manoeuvre", "move", "draw"]


class Block(Struct, kw_only=True, omit_defaults=True):
    by: str
    strength: int
    stops: Deed | None = None
    """Without this, it protects its target."""
    target: str = ""
    """With none, it stops every opponent."""
    until_turn: bool = False
    hurts: bool = False


class Spin(Struct):
    owner: str
    points: int
    helps: bool = True
    """Whether it favours its owner's side."""


class Looming(Struct):
    by: str
    item: str
    zone: str
    exchange: int


class Conflict(Struct, kw_only=True):
    kind: Scope
    exchange: int = 0
    order: list[str] = []
    up: str = ""
    blocks: list[Block] = []
    spin: list[Spin] = []
    owed: list[str] = []
    """A Fate point for each time that a figure is listed, when the exchange ends."""
    restricted_by: str = ""
    reloads: bool = False
    pools: dict[str, int] = {}
    impromptu: dict[str, int] = {}
    """How many more followers each leader can bring into a combo."""
    looming: list[Looming] = []
    victor: Victor | None = None


class Vehicle(Struct, kw_only=True):
    label: str
    boxes: int
    driver: str = ""
    quality: int = 0
    number: int = 1
    stress: int = 0
    bonus: int = 0
    is_armed: bool = False


class Chase(Struct, kw_only=True):
    skill: str
    quarry: Vehicle
    villain: str
    pursuer: Vehicle | None = None
    budget: int = 0
    difficulty: int = 0
    helper: str = ""
    assist: int | None = None
    exchange: int = 0


class Entry(Struct, frozen=True):
    """A line of the Fate point ledger."""

    who: str
    change: int
    left: int
    why: str


class HouseRules(Struct, kw_only=True):
    initiative: str
    minion_initiative: str
    flat_bonus: int
    grit: bool
    kits: bool
    fumble_compels: bool
    upkeep: bool


class State(Campaign[Figure], kw_only=True):
    rules: HouseRules
    scene: Scene = field(default_factory=Scene)
    zones: list[Zone] = field(default_factory=lambda: [Zone(label="Here")])
    borders: dict[str, int] = {}
    conflict: Conflict | None = None
    chase: Chase | None = None
    roll: Roll | None = None
    rolled: int = 0
    spells: list[Spell] = []
    ledger: list[Entry] = []
    facts: list[str] = []
    """What has been declared true."""
    seconds: int = 0
    scenes: int = 1
    sessions: int = 1
    adventures: int = 1
    custom_skills: list[Skill] = []
    custom_stunts: list[Stunt] = []
    custom_races: list[Race] = []
    record: list[Victor] = []
    ahead: list[str] = []
    """The built-in encounters that a bot would go on to."""
    closes: bool = False
    """Whether the game ends with a defeat, or with the last of those."""
    unattended: bool = False
    seen_by: SeatId | None = 0
    """Whose view this is. The Story Teller's is the whole state."""

    @property
    def fight(self) -> Conflict:
        assert self.conflict is not None, "There is no conflict."
        return self.conflict

    @property
    def is_fighting(self) -> bool:
        return self.conflict is not None and self.conflict.victor is None

    @property
    def open_roll(self) -> Roll:
        assert self.roll is not None, "Nothing has been rolled."
        return self.roll

    @property
    def is_rolling(self) -> bool:
        return self.roll is not None and self.roll.is_open

    @property
    def party(self) -> list[Figure]:
        """The player characters."""
        return [hero for hero in self.heroes if not hero.patron and hero.tier == "named"]

    @property
    def present(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.is_present]

    def has_room(self) -> bool:
        return len(self.figures) < MOST_FIGURES

    def here(self, figure_id: str) -> Figure | None:
        figure = self.find(figure_id)
        return figure if figure and figure.is_present else None

    def enemies(self, figure: Figure) -> list[Figure]:
        return [each for each in self.present if each.is_hero != figure.is_hero and each.is_a_person]

    def friends(self, figure: Figure) -> list[Figure]:
        return [
            each
            for each in self.present
            if each.is_hero == figure.is_hero and each.is_a_person and each is not figure
        ]

    def attached(self, figure: Figure) -> list[Figure]:
        return [each for each in self.figures if each.attached_to == figure.id and each.is_present]

    def zone(self, place: str) -> Zone:
        return next((zone for zone in self.zones if zone.id == place), self.zones[0])

    @property
    def holders(self) -> list[Holder]:
        """All that can have an aspect which is in play."""
        return [*(each for each in self.figures if not each.unseen), *self.zones, self.scene]

    def holder(self, holder_id: str) -> Holder | None:
        return next((each for each in self.holders if each.id == holder_id), None)
