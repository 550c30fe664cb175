"""Tables at which someone has a power from the real content, dealt as an Ordeal deals it.

    ann, ben = table = powered(ann=Dealt("Citadel"), ben="d10 7, d8 5")
    roll_in(table, pitch=9, arm=4)  # The dice that Ann commits, each by a word of its Trait.

`armed` does both. In between, Ann is preparing and may build.

A sheet is written as in `table.py`, or is `Dealt`, or a `King`'s. One that is dealt
has a Main Component of plain dice: arm and leg (d10), rib (d8), eye and ear (d6), and toe (d4). A Required
Trait takes the place of the first.

The Clash is between the first two players, over their Main Components, and the second Calls.
"""

from copy import deepcopy
from dataclasses import dataclass
from functools import cache

from msgspec import structs

from longtable.engine import Step
from longtable.games.blood_red_sands.content.tables import KINGS, TABLES
from longtable.games.blood_red_sands.rules.ordeal.unveiling import RiseAndRecite, Unveil, meet
from longtable.games.blood_red_sands.rules.saga.final import BeginFinal
from longtable.games.blood_red_sands.state import Alignment, Aspect, Geography, Row, Sketch
from tests.games.blood_red_sands.table import PLACE, Sheet
from tests.games.blood_red_sands.tale import PLACES, Midway, tale

EXTRAS = {each.name: each for tables in (TABLES, *(king.tables for king in KINGS)) for each in tables.extras}
FACTIONS = {each.name: each for each in TABLES.factions}
LANDS = {each.name: each for each in TABLES.geography}
SETS = [4, 6, 8, 10] * 4
BODY = Sketch(
    "Body",
    {
        "arm": Aspect.FORCE,
        "leg": Aspect.FORTITUDE,
        "rib": Aspect.FORCE,
        "eye": Aspect.FINESSE,
        "ear": Aspect.FORTITUDE,
        "toe": Aspect.FORCE,
    },
)


class Dealt:
    """A Faction with these Extras and, if one is named, that Faction's rule."""

    def __init__(self, *extras, faction="Cult", edge=0, alignment="Neutral", away=False):
        self.extras = [EXTRAS[name] for name in extras]
        self.faction = structs.replace(FACTIONS.get(faction, TABLES.factions[0]), main=BODY, follower=None)
        if faction not in FACTIONS:
            self.faction = structs.replace(self.faction, name=faction, powers=[])
        self.edge, self.alignment, self.away = edge, Alignment(alignment), away
        self.sheet = Sheet("d4", horde=SETS)


@dataclass
class King:
    """The powers of a Witch King, on a sheet of the test's own."""

    id: str
    sheet: Sheet | str


@cache
def enthroned(king_id):
    """The King's player, as the Final Ordeal sets them up."""

    def arrange(state):
        state.saga.king = next(king for king in KINGS if king.id == king_id)
        state.saga.out = [player.seat for player in state.factions]
        state.saga.heroes[state.hero.seat].components = deepcopy(state.hero.components)
        return BeginFinal()

    return tale(ann="d4", ben="d4", cat="d4", arrange=arrange).state.king


class Muster(Step):
    """Deal those who are `Dealt`, and leave everything else where the sheets put it."""

    away: list[int]
    """The seats whose Required Components are not in the scene."""
    met: bool

    def run(self, play):
        state, places = play.state, {each.id: each.place for each in play.state.living}
        if state.matrix.rows:
            self.unveil(play)
            play.then(RiseAndRecite())
        for each in state.living:
            is_away = each.owner in self.away and not each.main
            state.move(each, places.get(each.id, PLACES[1] if is_away else PLACE))
        for row in state.matrix.rows if self.met else ():
            meet(play, row.seat)
        Midway().run(play)

    def unveil(self, play):
        """Every Faction must be dealt, so a stand-in is dealt for each whose sheet is written."""
        state, rows = play.state, list(play.state.matrix.rows)
        written = [(player, state.agendas[player.seat]) for player in state.factions if player.components]
        for player, _ in written:
            state.players[player.seat] = structs.replace(player, horde=list(SETS))
            _enrol(state, player.seat, Dealt(faction=player.faction))
        Unveil().run(play)
        state.matrix.rows = rows
        for player, agenda in written:
            state.players[player.seat], state.agendas[player.seat] = player, agenda


def powered(*, land=None, hazardous=True, met=False, alignments=None, arrange=None, **sheets):
    """`land` names the Geography, and the scene is out on its dangerous ground if it is `hazardous`.

    Extras are shown when the Clash begins, or at once if their Factions are already `met`.
    """
    options = {name: sheets.pop(name) for name in ("bone_yard", "rules", "orders") if name in sheets}
    options["orders"] = {"contests": "never"} | options.get("orders", {})
    specs = list(sheets.values())
    dealt = {seat: each for seat, each in enumerate(specs) if isinstance(each, Dealt)}
    geography = structs.replace(LANDS[land] if land else Geography(name="The Waste"), places=PLACES)

    def set_up(state):
        state.tale.geography = state.matrix.geography = geography
        state.matrix.places = list(PLACES)
        state.tale.scene.is_hazardous = hazardous and bool(geography.hazard)
        for seat, each in dealt.items():
            _enrol(state, seat, each)
        for seat, each in enumerate(specs):
            if isinstance(each, King):
                _crown(state, seat, each.id)
        for seat, alignment in enumerate(alignments or ()):
            state.agendas[seat].alignment = alignment
        if arrange:
            arrange(state)
        return Muster([seat for seat, each in dealt.items() if each.away], met)

    written = {name: getattr(each, "sheet", each) for name, each in sheets.items()}
    table = tale(arrange=set_up, **options, **written)
    for seat in table.seats:
        if seat.seat not in dealt and seat.may("Ready"):
            seat.does("Ready")
    table.named = len(sheets)
    for seat in dealt:
        required = sum(extra.kind == "trait" for extra in dealt[seat].extras)
        table.plain |= {slot.id for slot in table.seats[seat].sheet.main.slots[required:]}
    return table


def _enrol(state, seat, dealt):
    player = state.players[seat]
    player.components, player.is_met = [], False
    row = Row(dealt.faction, True, TABLES.objectives[0], dealt.faction.name, *dealt.extras)
    row.edge, row.alignment, row.seat = dealt.edge, dealt.alignment, seat
    state.matrix.rows.append(row)
    state.matrix.homes[row.id] = PLACE


def _crown(state, seat, king_id):
    state.tale.kind = "final"
    state.players[seat].is_king, state.players[seat].boons = True, deepcopy(enthroned(king_id).boons)
    del state.agendas[seat]


def slot_of(seat, word):
    slots = [slot for component in seat.sheet.components for slot in component.slots]
    return next((slot for slot in slots if word in slot.trait.lower().split()), None)


def die_of(seat, word):
    return next(die for die in seat.dice if die.slot == slot_of(seat, word).id)


def get_ready(table):
    for seat in table.seats:
        if seat.may("Ready"):
            seat.does("Ready")
    return table


def to_defiance(table):
    """The second player defies a Weakness, and is to bid."""
    chronicler, target = get_ready(table).seats[:2]
    chronicler.does("InflictPain", other=[{"component": target.sheet.main.id, "weakness": "Shamed"}])
    target.does("Defy")
    return table


def to_commitment(table):
    """Call, and take sides as the sheets say."""
    if table.clash is None:
        to_defiance(table)
    while "Commit" not in (seat := table.waiting_for[0]).asked:
        if "StayOut" in seat.asked:
            leader = table.sheets[seat.name.lower()].joins
            seat.does(f"Join {leader.title()}" if leader else "StayOut")
            table.let_it_pass()
        else:
            seat.does("CallSpoils")
    return table


def roll_in(table, rolls=(), **faces):
    """Commit and roll. Whoever was dealt commits the dice named in `faces`. `rolls` follow the opening."""
    to_commitment(table)
    dealt, opening = [row.seat for row in table.state.matrix.rows], []
    fighters = [table.seats[fighter.seat] for fighter in table.clash.fighters]
    for seat in fighters:
        here = table.state.in_scene(seat.seat)
        if seat.seat in dealt:
            table.faces |= {slot.id: face for word, face in faces.items() if (slot := slot_of(seat, word))}
            here = [each for each in here if each.main or any(slot.id in table.faces for slot in each.dice)]
        slots = [slot for each in here for slot in each.dice]
        held = [slot for slot in slots if seat.seat in dealt and slot.id not in table.faces]
        opening += [table.faces[slot.id] for slot in slots if slot not in held and not slot.legendary]
        seat.does(
            "Commit",
            [*opening, *rolls] if seat is fighters[-1] else [],
            components=[each.name for each in here],
            hold_back=[slot.trait for slot in held],
        )
    return table


def armed(faces=None, *, rolls=(), **sheets):
    """The dice are rolled, and the first player is to attack."""
    return roll_in(powered(**sheets), rolls, **faces or {})


def rebuild(seat, component, *dice):
    """Each die is its size and Aspect, such as "d6 Soul Reaper", and its Trait is "t0", "t1" and so on."""
    seat.does(f"Rebuild {seat.sheet.components[component]}", dice=rows(*dice))


def rows(*dice):
    sizes_and_aspects = [die.split(" ", 1) for die in dice]
    return [
        {"size": size, "aspect": aspect, "trait": f"t{number}"}
        for number, (size, aspect) in enumerate(sizes_and_aspects)
    ]


def aspects(seat, component=1):
    """A Component's dice, as `rebuild` names them."""
    slots = seat.sheet.components[component].dice
    return [f"d{slot.size} {' + '.join([slot.aspect, *slot.also])}" for slot in slots]
