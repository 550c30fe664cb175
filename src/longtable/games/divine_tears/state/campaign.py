"""The campaign as a whole. A lone mission is a campaign of one battle, with no organiser."""

from enum import StrEnum

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.divine_tears.content.shapes import Book, Mission, Phase, Side
from longtable.games.divine_tears.state.battle import Battle, Force, Progress
from longtable.games.divine_tears.state.company import Company, Unit, worth
from longtable.kit import count


class Stage(StrEnum):
    MUSTER = "muster"
    REINFORCEMENTS = "reinforcements"
    PLANNING = "planning"
    BATTLES = "battles"
    DEBRIEFING = "debriefing"


class Way(StrEnum):
    """How a player fights battles."""

    MINIATURES = "miniatures"
    QUICK = "quick"
    AUTO = "auto"


class HouseRules(Struct, kw_only=True):
    weather: bool
    round_limit: int
    neutral_crystals: bool
    few_heroes: list[Side]
    night: list[str]
    weeks: int = 7
    first_phase: int = 3
    mission_max: int = 20
    loser_goes: str = "adjacent"
    purse: str = "joint"
    shuffle_home_regions: bool = False


class Player(Struct):
    name: str
    side: Side
    """Empty for an organiser who does not play."""
    way: Way | None = None
    """None until their first battle."""
    is_away: bool = False
    """A bot answers for them."""


class Alliance(Struct):
    elixir: int = 0
    mp: int = 0
    shares: dict[SeatId, int] = {}
    """What each player may still spend this week, where the pool is split."""
    bought: list[str] = []


class Affinity(Struct):
    side: Side
    family: str
    element: str


class Line(Struct, omit_defaults=True):
    """One entry in the ledger."""

    week: int
    side: Side
    why: str
    mp: int = 0
    elixir: int = 0


class Record(Struct):
    """A week on the progress sheet."""

    week: int
    holders: dict[str, Side]
    battles: list[str]


class Deadline(Struct, frozen=True):
    """How long there is for orders, in every week until it is lifted."""

    hours: int
    per_turn: bool
    """Whether that is for each turn, or for all of a week's planning."""
    serial: int
    """Setting the same deadline again starts its clock afresh."""

    def __str__(self) -> str:
        span = count(self.hours, "hour") if self.hours % 24 else count(self.hours // 24, "day")
        return f"{span} for each {'turn' if self.per_turn else 'week'} of planning"


class State(Struct, kw_only=True):
    book: Book
    rules: HouseRules
    players: list[Player]
    organiser: SeatId | None
    sides: list[Side]
    """Those that the seats were dealt. Only one of these can be named as a result's side."""
    unattended: bool
    stage: Stage = Stage.MUSTER
    week: int = 1
    alliances: dict[Side, Alliance] = {}
    companies: list[Company] = []
    holders: dict[str, Side] = {}
    affinities: dict[str, Affinity] = {}
    """By army."""
    ledger: list[Line] = []
    records: list[Record] = []
    takes_veterans: bool = False
    """Whether a new list may bring experience with it, as when a campaign is taken up from paper."""
    blessed: Side = ""
    """Who held the Gorge of Tears as phase 1 ended."""

    deadline: Deadline | None = None
    turns: list[Side] = []
    """Who is still to plan a company this week, in order."""
    in_hand: str = ""
    """The company that has been spent on in this turn, and must now be the one that is planned."""
    battles: list[Battle] = []
    called: int = 0
    """How many battles have been called this week, with any that were struck out."""
    valley_way: Side = ""
    """Whose version of the Valley's advantage Destiny has chosen this week."""
    favoured: str = ""
    """The company that has the Gorge's Faith this week."""

    @property
    def is_lone_mission(self) -> bool:
        return self.organiser is None

    @property
    def phase_number(self) -> int:
        return 1 if self.week <= self.rules.first_phase else 2

    @property
    def phase(self) -> Phase:
        return self.book.phases[self.week > self.rules.first_phase]

    @property
    def regions(self) -> list[str]:
        return [place_id for place_id, place in self.book.places.items() if not place.camp]

    def mission(self, mission_id: str) -> Mission:
        return self.book.missions[mission_id][-1 if self.week > self.rules.first_phase else 0]

    def place_name(self, place_id: str) -> str:
        return self.book.places[place_id].name

    def holder(self, place_id: str) -> Side:
        return self.book.places[place_id].camp or self.holders.get(place_id, "")

    def held_by(self, side: Side) -> list[str]:
        return [region for region in self.book.places if self.holders.get(region) == side]

    def hq(self, side: Side) -> str:
        for place_id, place in self.book.places.items():
            if place.camp == side:
                return place_id
        raise LookupError(f"{side} has no HQ.")

    def name(self, seat: SeatId) -> str:
        return self.players[seat].name

    def members(self, side: Side) -> list[SeatId]:
        return [seat for seat, player in enumerate(self.players) if player.side == side]

    def company(self, company_id: str) -> Company:
        for company in self.companies:
            if company.id == company_id:
                return company
        raise LookupError(f"There is no company {company_id}.")

    def companies_of(self, side: Side) -> list[Company]:
        return [company for company in self.companies if company.side == side]

    def owner(self, unit_id: str) -> Company:
        return self.company(unit_id.partition("-")[0])

    def unit(self, unit_id: str) -> Unit:
        for unit in self.owner(unit_id).units:
            if unit.id == unit_id:
                return unit
        raise LookupError(f"There is no unit {unit_id}.")

    def roster(self, force: Force) -> dict[str, Unit]:
        """The units of a force's companies, by ID."""
        return {unit.id: unit for each in force.companies for unit in self.company(each).units}

    def ap(self, company: Company) -> int:
        """What a company is worth. An unwritten list counts as full."""
        if not company.army:
            return self.phase.most_ap
        return worth(company.units) + company.crystals * self.book.figures.crystal_ap

    def battle(self, battle_id: str) -> Battle:
        for battle in self.battles:
            if battle.id == battle_id:
                return battle
        raise LookupError(f"There is no battle {battle_id}.")

    def progress(self, battle_id: str) -> Progress | None:
        """None for a battle that has been struck out."""
        for battle in self.battles:
            if battle.id == battle_id:
                return battle.progress
        return None

    def is_fighting(self, company: Company) -> bool:
        unfinished = [battle for battle in self.battles if battle.progress is not Progress.DONE]
        return any(company.id in force.companies for battle in unfinished for force in battle.forces)
