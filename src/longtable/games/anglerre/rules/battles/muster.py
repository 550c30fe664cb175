"""Drawing up a battle at a table, from its sheet and whatever is there already."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Entries, Form, Picks, Play, Preview, Prompt, Refused, toggle
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.battles.figures import scale_of
from longtable.games.anglerre.content.battles.kinds import can_stand
from longtable.games.anglerre.content.battles.shapes import BattleSheet, Force, Party
from longtable.games.anglerre.content.shapes import Encounter, ZoneSheet
from longtable.games.anglerre.rules.basics import cast, clocks, sheet
from longtable.games.anglerre.rules.battles import combining, field, personnel
from longtable.games.anglerre.rules.battles.field import OTHER
from longtable.games.anglerre.rules.battles.personnel import LEADERSHIP
from longtable.games.anglerre.rules.constructs import parts, posts, sheets
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.battle import Army, Battle, Station
from longtable.games.anglerre.state.craft import COMMAND
from longtable.games.anglerre.state.table import MOST_GREAT
from longtable.kit import chosen_entry, entry_field, listed
from longtable.kit.referee import REFEREE


def _set_out(state: State, written: BattleSheet, entries: Entries, kept: Sequence[Figure]) -> None:
    encounter = Encounter(
        name=written.name,
        about=written.about,
        zones=[
            ZoneSheet(name=each.name, column=each.column, row=each.row, aspects=each.aspects)
            for each in written.zones
        ],
        borders=written.borders,
        aspects=written.aspects,
        won=written.won,
        lost=written.lost,
    )
    cast.set_out(state, encounter, entries)
    for foe in kept:
        foe.zone = state.zones[0].id
    state.figures += kept
    places = {zone.label: zone.id for zone in state.zones}
    state.roll, state.battle = (
        None,
        Battle(
            is_mass=written.between == "armies",
            is_siege=written.is_siege,
            is_wide=written.is_wide,
            is_mapless=not written.zones,
            fog=written.fog,
            ground={places[each.name]: each.ground for each in written.zones},
            barriers={places[each.name]: each.barrier for each in written.zones if each.barrier},
            goals=list(written.goals),
            armies={side: Army() for side in OTHER},
        ),
    )


def _home(state: State, unit: Figure) -> str:
    """The heroes come on from the west, and the foes from the east."""
    fit = [zone for zone in state.zones if field.can_enter(state, unit, zone.id)] or state.zones
    return min(
        fit, key=lambda zone: (zone.column * (1 if unit.is_hero else -1), field.barrier(state, zone.id))
    ).id


def _enrol(state: State, unit: Figure, own: Station, zone: str = "") -> None:
    battle, army = state.open_battle, field.army(state, unit)
    own.is_hidden |= unit.as_craft.dives_until > 0
    battle.stations[unit.id], army.headquarters = own, army.headquarters or unit.id
    named = [each.id for each in state.zones if each.label == zone]
    field.put(state, unit, named[0] if named else _home(state, unit))


def _veteran(state: State, force: Force) -> Figure | None:
    """The heroes' own from an earlier battle, with all its scars."""
    for each in state.great if force.side == "heroes" else ():
        is_free = each.id not in state.open_battle.stations
        if is_free and each.craft and each.is_hero and each.is_present and each.called == force.called:
            return each
    return None


def _raise(state: State, force: Force, entries: Entries) -> Figure:
    battle, is_hero = state.open_battle, force.side == "heroes"
    written = structs.replace(entries.of("construct")[force.construct], name=force.called)
    while written.scale < scale_of(force.heads):
        written = combining.scaled_up(written, entries)
    unit = sheets.figure_of(
        written, entries, is_hero=is_hero, seat=state.idlest_player() if is_hero else REFEREE
    )
    if force.members > 1:
        combining.recast(unit, structs.replace(written, combined=True), force.members)
    unit.fate = unit.fate * (not battle.is_mass) if force.fate is None else force.fate
    alike = sum(each.called == unit.called for each in state.great)
    unit.letter = str(alike + 1) * bool(alike)
    state.found(unit)
    battle.raised += [unit.id] * (not is_hero)
    if force.leader:
        before = [each.id for each in state.figures]
        leader = cast.add_foes(state, entries.of("foe")[force.leader], entries, 1, state.zones[-1].id)[0]
        unit.as_craft.crew[leader.id] = COMMAND if battle.is_mass else personnel.best_post(leader, unit)
        battle.raised += [each.id for each in state.figures if each.id not in before]
    return unit


def _embark(state: State, hero: Figure, unit: Figure, post: str = "") -> None:
    for each in [each for each in state.great if each.craft and each.craft.build != "party"]:
        each.as_craft.crew.pop(hero.id, None)
    unit.as_craft.crew[hero.id] = post or personnel.best_post(hero, unit)
    field.put(state, unit, unit.zone)


def _appoint(state: State, side: Party) -> None:
    """The best leader with the headquarters is the general."""
    army = state.open_battle.armies[side]
    flag = state.figure(army.headquarters)
    if hands := posts.aboard(state, flag):
        general = max(hands, key=lambda each: sheet.rating(each, LEADERSHIP))
        army.general, flag.as_craft.crew[general.id] = general.id, COMMAND
        for unit in field.roster(state, side):
            unit.seat = general.seat if not posts.aboard(state, unit) else unit.seat


def _place_heroes(state: State, wanted: dict[str, Figure]) -> None:
    """Those whom the sheet does not name take the places of those whom it does. The best leader commands."""
    battle = state.open_battle
    flag = state.figure(battle.armies["heroes"].headquarters)
    heroes = [each for each in state.party if each.is_present]
    ashore = [
        each
        for each in heroes
        if not (berth := posts.berth_of(state, each)) or berth.id not in battle.stations
    ]
    named = {each.id: wanted[each.called] for each in ashore if each.called in wanted}
    if battle.is_mass and ashore and not (posts.aboard(state, flag) or flag in named.values()):
        named[max(ashore, key=lambda each: sheet.rating(each, LEADERSHIP)).id] = flag
    spare = list(wanted.values())
    for unit in named.values():
        if unit in spare:
            spare.remove(unit)
    for hero in sorted(ashore, key=lambda each: each.id not in named):
        _embark(state, hero, named.get(hero.id) or (spare.pop(0) if spare else flag))


def check(state: State, written: BattleSheet, joining: Sequence[Figure] = ()) -> None:
    sides = {*(each.side for each in written.forces), *map(field.party, joining)}
    for side in [each for each in OTHER if each not in sides]:
        raise Refused(
            f"The {side} have nothing to fight {written.name} with. Bring a construct or a unit of theirs.",
            rule="LOA-417",
        )
    if len(state.great) + len(written.forces) > MOST_GREAT:
        raise Refused(
            f"There is no room: a table holds {MOST_GREAT} constructs and organizations.", rule="LT-10"
        )
    state.check_room(sum(bool(each.leader) for each in written.forces))


def draw_up(state: State, written: BattleSheet, entries: Entries, joining: Sequence[Figure] = ()) -> None:
    """Set out a battle, which free play then fights. `joining` are constructs at the table that take part."""
    check(state, written, joining)
    _set_out(
        state,
        written,
        entries,
        [hand for each in joining if not each.is_hero for hand in posts.aboard(state, each)],
    )
    wanted: dict[str, Figure] = {}
    for force in written.forces:
        unit = _veteran(state, force) or _raise(state, force, entries)
        is_hidden = force.is_hidden or force.lies_in_wait
        _enrol(
            state,
            unit,
            Station(is_hidden=is_hidden, lies_in_wait=force.lies_in_wait, is_alert=force.is_alert),
            force.zone,
        )
        flag = state.figure(field.army(state, unit).headquarters)
        is_housed = force.is_docked and len(parts.berthed(state, flag)) < parts.berths(flag)
        unit.as_craft.berth, unit.zone = (flag.id, flag.zone) if is_housed else ("", unit.zone)
        wanted |= dict.fromkeys(force.heroes, unit)
    for unit in [each for joined in joining for each in [joined, *parts.berthed(state, joined)]]:
        if unit.id not in state.open_battle.stations:
            _enrol(state, unit, Station())
    for unit in field.roster(state):
        unit.as_craft.berth *= unit.as_craft.berth in state.open_battle.stations
    _place_heroes(state, wanted)
    for side in OTHER if state.open_battle.is_mass else ():
        _appoint(state, side)


def _has_ground(written: BattleSheet, unit: Figure) -> bool:
    return not written.zones or any(can_stand(unit.as_craft.build, each.ground) for each in written.zones)


class StartBattle(Prompt[State]):
    whim = 0.01

    def form(self, state: State) -> Form:
        there = [each for each in parts.constructs(state) if not each.as_craft.berth]
        usual = [each for each in there if posts.aboard(state, each)]
        fields = [
            entry_field("battle", "Battle", CONTENT, "battle"),
            *[Picks("joining", "Also taking part", there, say=lambda each: each.label, default=usual)]
            * bool(there),
            toggle("with_allies", "Bring the heroes' forces that it lists", default=True, folded=not there),
            *[toggle("with_heroes", "Bring its heroes", default=True)] * (not state.heroes),
        ]
        return Form(
            "A battle of ships, castles or armies",
            fields,
            rule="LOA-417",
            button="Set out a battle",
            rare=True,
        )

    def preview(self, view: State, battle: str, joining: Sequence[Figure] = (), **more: bool) -> Preview:
        written = chosen_entry(battle, CONTENT, "battle")[1]
        barred = listed(each.label for each in joining if not _has_ground(written, each))
        return Preview(f"There is no ground there for {barred}, which will take no part." * bool(barred))

    def resolve(
        self,
        play: Play[State],
        battle: str,
        with_allies: bool,
        joining: Sequence[Figure] = (),
        with_heroes: bool = False,
    ) -> None:
        state, (_, written, entries) = play.state, chosen_entry(battle, CONTENT, "battle")
        heroes, joining = written.heroes, [each for each in joining if _has_ground(written, each)]
        written = structs.replace(
            written, forces=[each for each in written.forces if with_allies or each.side == "foes"]
        )
        check(state, written, joining)
        if state.scene.is_played:
            clocks.end_scene(play)
        if with_heroes:
            cast.add_party(state, heroes, entries)
        draw_up(state, written, entries, joining)
        cast.describe(play)
