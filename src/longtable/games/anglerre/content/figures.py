"""The book's numbers, and the tables that no library changes."""

from typing import Literal

from msgspec import Struct

from longtable.games.anglerre.content.effects import Fact, Source, Track
from longtable.games.anglerre.content.shapes import Grade, Level
from longtable.kit import load_content

PACKAGE = "longtable.games.anglerre"


class Budget(Struct, frozen=True):
    phases: int
    aspects: int
    stunts: int
    points: int
    peak: int
    pyramid: list[int]
    """A usual way to spend the points: how many skills at each rating, from Average up."""
    refresh: int = 0
    """What it adds to the usual refresh, before stunts are taken off."""


class Severity(Struct, frozen=True):
    absorbs: int
    recovery: str
    difficulty: int
    """To treat it, to buy its cure, and what it adds to a repair."""
    house: str
    repair: str
    words: dict[Literal["Physical", "Composure", "beast", "gear"], list[str]]


class Reaction(Struct, frozen=True):
    """A row of the table of what a kind of weapon does to an alien creature."""

    upto: int
    does: Literal["splits", "immune", "grows", "gains", "normal", "loses", "double", "stunned", "consequence"]
    says: str
    amount: int = 0


class Creatures(Struct, frozen=True):
    gigantic: int
    tiny: int
    part_boxes: int
    poison_advances: int
    haste: int
    elite: int
    """The peak skill from which a named foe is a match for a whole party."""
    natural_reach: int
    moving_times: list[str]
    """For a thing that is one scale smaller, and two."""
    scale_by_peak: dict[str, dict[int, int]]
    """For a race, the scale that it has from each peak skill up."""
    curses: dict[str, str]
    """For a disease, the aspect that it leaves on one whom it takes out."""
    scales: list[str]
    reactions: list[Reaction]


class Figures(Struct, frozen=True):
    ladder: list[str]
    lowest: int
    times: dict[str, int]
    """In seconds."""
    shifts: dict[str, int]
    spin: int
    invoke: int
    full_defence: int
    refresh: int
    boxes: int
    box_skills: dict[Track, str]
    consequences: int
    grades: dict[Grade, Severity]
    levels: dict[Level, Budget]
    on_the_fly_points: int
    on_the_fly_fate: int
    opening_aspects: int
    """Those that a character made on the fly may have before any skills."""
    milestone: int
    most_extra_time: int
    most_stake: int
    group_sizes: list[int]
    best_minion: int
    most_advances: dict[str, int]
    """For one ally of a stunt, besides those that are fixed."""
    advances_again: dict[str, int]
    """What taking a stunt again adds to its ally, where that is not the usual."""
    scale_reach: int
    creatures: Creatures
    human_weight: int
    capacity: list[int]
    free_load_steps: int
    most_load_penalty: int
    sensible_armour: int
    organization_funds: int
    luxury: int
    pack: list[str]
    defences: dict[str, list[str]]
    scope_skills: dict[str, list[str]]
    companion_skills: dict[str, list[str]]
    manoeuvre_skills: dict[str, list[str]]
    staples: list[str]
    usual_difficulty: int
    animal_skills: list[str]
    improvised_damage: int
    earshot: int
    last_exchange: int
    last_conflict: int
    """At an open table where only bots play."""
    ledger_lines: int
    names: list[str]


class Factor(Struct, frozen=True):
    """Something that the Story Teller is asked about a task. Without `options` it is a number."""

    name: str
    label: str
    options: dict[str, int] = {}
    least: int = 0
    most: int = 4
    default: int = 0
    to: Literal["difficulty", "roll", "nothing"] = "difficulty"
    source: Source | None = None


class Task(Struct, frozen=True):
    """A use of a skill for which the book gives a procedure."""

    name: str
    rule: str
    about: str
    skills: list[str] = []
    """With none, any."""
    facts: list[Fact] = []
    difficulty: int | None = None
    """Where it is not left to the Story Teller."""
    time: str = ""
    most_faster: int | None = None
    """The steps of time that shifts can buy."""
    factors: list[Factor] = []
    target: Literal["", "figure", "patient", "holder", "wound", "damage", "thing", "item"] = ""
    opposed: list[str] = []
    words: str = ""
    """The label of what the player says about it."""
    suggestions: list[str] = []
    outcome: str = "plain"
    by_stunt: bool = False
    where: Literal["anywhere", "conflict", "outside"] = "anywhere"

    @property
    def id(self) -> str:
        return self.name


class Row(Struct, frozen=True):
    upto: int
    says: str
    then: list[str] = []
    skill: str = ""
    resources: int | None = None


class LifeTable(Struct, frozen=True):
    name: str
    dice: Literal["d6", "d6-d6"]
    rows: list[Row]
    then: list[str] = []
    aspect: str = ""


class Lifepath(Struct, frozen=True):
    start: list[str]
    tables: list[LifeTable]


FIGURES = load_content(PACKAGE, "figures", Figures)
TASKS = {task.name: task for task in load_content(PACKAGE, "tasks", dict[str, list[Task]])["task"]}
LIFEPATH = load_content(PACKAGE, "lifepath", Lifepath)
GRADES: list[Grade] = list(FIGURES.grades)
TRACKS: list[Track] = list(FIGURES.box_skills)
