"""The book's numbers for organizations, and the house tables that go with them."""

from msgspec import Struct

from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.figures import PACKAGE
from longtable.games.anglerre.content.realms.shapes import Edge, Rated, Trait, Troop
from longtable.games.anglerre.content.shapes import Grade
from longtable.kit import load_content


class Temper(Struct, frozen=True):
    """What a kind of organization takes first, when the table builds one."""

    skills: list[Rated]
    stunts: list[str]
    aspects: list[Trait]


class Improvement(Struct, frozen=True):
    about: str
    edge: Edge


class Story(Struct, frozen=True):
    title: str
    about: str
    weeks: int
    leaders: dict[str, list[str]]
    """For each organization, the heroes who lead it."""
    champions: list[str]
    held: dict[str, str]


class Figures(Struct, frozen=True):
    points_a_scale: int
    reach: int
    led_reach: int
    box_skills: dict[Track, list[str]]
    initiative: list[str]
    combat_skills: list[str]
    scoped_skills: list[str]
    usual_difficulty: int
    recovery: dict[Grade, str]
    trade_weeks: int
    highlight: int
    emergencies: int
    emergency_difficulty: int
    mission: int
    core_boxes: int
    harder_to_raise: int
    holdings: list[str]
    banks: dict[str, list[str]]
    leader_stunts: dict[str, list[str]]
    improvements: dict[str, Improvement]
    last_exchange: int
    most_units: int
    guards: int
    chronicle_lines: int
    region_claim: int
    kingdoms: Story
    approaches: list[str]
    drawn: list[str]
    holding_skills: list[str]
    crises: dict[str, list[str]]
    schemes: dict[str, list[str]]
    words: dict[Grade, dict[Track, list[str]]]
    fates: dict[Track, list[str]]
    terms: list[str]
    spare_skills: list[Rated]
    troops: list[Troop]
    tempers: dict[str, Temper]


REALMS = load_content(PACKAGE, "realms/figures", Figures)
