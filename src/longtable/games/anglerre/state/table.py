"""The whole table."""

from functools import cached_property

from msgspec import Struct, field

from longtable.engine import Refused, SeatId
from longtable.games.anglerre.content.magic import Trapping
from longtable.games.anglerre.content.shapes import Advance, Race, Skill, Stunt
from longtable.games.anglerre.state.battle import Battle
from longtable.games.anglerre.state.conflict import Block, Chase, Conflict
from longtable.games.anglerre.state.figure import Figure
from longtable.games.anglerre.state.gear import Gear
from longtable.games.anglerre.state.magic import Hanging, Spell
from longtable.games.anglerre.state.place import Scene, Zone
from longtable.games.anglerre.state.realm import Politics
from longtable.games.anglerre.state.roll import Roll
from longtable.games.anglerre.state.saga import Saga
from longtable.games.anglerre.state.ways import Survey
from longtable.kit import Assured
from longtable.kit.referee import Campaign

MOST_GREAT = 40


Holder = Figure | Zone | Scene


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
    perilous_magic: bool
    weapon_effects: str
    drawbacks: bool


class State(Campaign[Figure], kw_only=True, dict=True):
    rules: HouseRules
    scene: Scene = field(default_factory=Scene)
    zones: list[Zone] = field(default_factory=lambda: [Zone(label="Here")])
    borders: dict[str, int] = {}
    conflict: Conflict | None = None
    chase: Chase | None = None
    great: list[Figure] = []
    """Constructs, units and organizations. They roll and are harmed as people are, but join no brawl."""
    founded: int = 0
    """How many of those there have been."""
    battle: Battle | None = None
    politics: Politics = field(default_factory=Politics)
    saga: Saga = field(default_factory=Saga)
    roll: Roll | None = None
    rolled: int = 0
    spells: list[Spell] = []
    hanging: Hanging | None = None
    sky: str = "bright"
    season: str = "summer"
    ledger: list[Entry] = []
    facts: list[str] = []
    """What has been declared true."""
    seconds: int = 0
    scenes: int = 1
    sessions: int = 1
    adventures: int = 1
    custom_skills: list[Skill] = []
    custom_stunts: list[Stunt] = []
    custom_trappings: list[Trapping] = []
    custom_races: list[Race] = []
    custom_advances: list[Advance] = []
    guardians: dict[str, str] = {}
    """For an ally that guards the party, the aspect of those whom it guards."""
    endowments: dict[str, dict[str, list[str]]] = {}
    """For a guardian, the advances that each other hero's stunt has given it."""
    lost: dict[str, list[Gear]] = {}
    """What has been taken from each figure."""
    reactions: dict[str, dict[str, int]] = {}
    """For each alien species, the row of the table that each kind of weapon has rolled."""
    seen_by: SeatId | None = 0
    """Whose view this is. The Story Teller's is the whole state."""

    fight = Assured[Conflict]("conflict")
    open_roll = Assured[Roll]("roll")
    open_battle = Assured[Battle]("battle")

    @cached_property
    def survey(self) -> Survey:
        return Survey()

    @property
    def is_fighting(self) -> bool:
        return self.conflict is not None and self.conflict.victor is None

    @property
    def blocks(self) -> list[Block]:
        """Those of the conflict, and those that spells keep up."""
        if self.conflict and self.spells:
            return self.conflict.blocks + [each.block for each in self.spells if each.block]
        return self.conflict.blocks if self.conflict else []

    @property
    def is_rolling(self) -> bool:
        return self.roll is not None and self.roll.is_open

    @property
    def party(self) -> list[Figure]:
        """The player characters."""
        return [each for each in self.figures if each.is_hero and each.is_of_the_party]

    @property
    def present(self) -> list[Figure]:
        return [figure for figure in self.figures if not (figure.out or figure.unseen)]

    @property
    def things(self) -> list[Figure]:
        """Those that are present."""
        found = []
        for figure in self.figures:
            if figure.tier == "thing" and figure.is_present:
                found.append(figure)
        return found

    def find(self, figure_id: str | None) -> Figure | None:
        if figure_id:
            for figure in self.great if figure_id[0] == "g" else self.figures:
                if figure.id == figure_id:
                    return figure
        return None

    def found(self, figure: Figure) -> None:
        if len(self.great) >= MOST_GREAT:
            raise Refused(
                f"There is no room: a table holds {MOST_GREAT} constructs and organizations.", rule="LT-10"
            )
        self.founded += 1
        figure.id = f"g{self.founded}"
        self.great.append(figure)

    def here(self, figure_id: str) -> Figure | None:
        figure = self.find(figure_id)
        return None if figure is None or figure.out or figure.unseen else figure

    def lurks(self, figure: Figure) -> bool:
        """Whether it is a construct that is undetected in a battle, so that its zone is a secret."""
        station = self.battle.stations.get(figure.id) if self.battle else None
        return station is not None and station.is_hidden

    def people(self, *, of_heroes: bool) -> list[Figure]:
        """Those of one side who are present."""
        found = []
        for each in self.figures:
            if each.is_hero is of_heroes and not (each.out or each.unseen) and each.tier != "thing":
                found.append(each)
        return found

    def enemies(self, figure: Figure) -> list[Figure]:
        return self.people(of_heroes=not figure.is_hero)

    def friends(self, figure: Figure) -> list[Figure]:
        return [each for each in self.people(of_heroes=figure.is_hero) if each is not figure]

    def attached(self, figure: Figure) -> list[Figure]:
        found = []
        for each in self.figures:
            if each.attached_to and each.attached_to == figure.id and each.is_present:
                found.append(each)
        return found

    def minions_of(self, leader: Figure) -> list[Figure]:
        """Those that are attached."""
        attached = self.attached(leader)
        return attached and [each for each in attached if each.tier == "minions"]

    def zone(self, place: str) -> Zone:
        for zone in self.zones:
            if zone.id == place:
                return zone
        return self.zones[0]

    @property
    def holders(self) -> list[Holder]:
        """All that can have an aspect which is in play."""
        found: list[Holder] = [each for each in self.figures + self.great if not each.unseen]
        found += self.zones
        found.append(self.scene)
        return found

    def holder(self, holder_id: str) -> Holder | None:
        if figure := self.find(holder_id):
            return None if figure.unseen else figure
        for zone in self.zones:
            if zone.id == holder_id:
                return zone
        return self.scene if holder_id == self.scene.id else None
