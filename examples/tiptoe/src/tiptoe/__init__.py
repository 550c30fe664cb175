from longtable.engine import Game, Number, Scenario
from longtable.kit import load_cards

from .bot import steady
from .rules import ROLES, start
from .state import State
from .view import imagine, view

HEIST = Scenario(
    id="heist",
    title="The heist",
    blurb="Fill your sack, and be gone before it wakes. Each of you knows only part of how deeply it sleeps.",
    lasts="10 minutes",
    roles=ROLES,
    seats=3,
    min_seats=2,
    start=start,
    house_rules=[Number("nights", "Nights", 1, 9, default=3)],
)

GAME = Game(
    id="tiptoe",
    title="Tiptoe",
    blurb="Rob a sleeping dragon, and each other.",
    package=__name__,
    state=State,
    scenarios=[HEIST],
    cards=load_cards(__name__),
    topics={"snatch": "A rival lifts some loot"},
    view=view,
    imagine=imagine,
    steady=steady,
)
