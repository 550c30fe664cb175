"""Bringing characters and encounters from content onto the table. A figure keeps its own copy of it all."""

from msgspec import structs

from longtable.engine import Entries, Play, SeatId
from longtable.games.sky_and_sea.content import CONTENT
from longtable.games.sky_and_sea.content.shapes import Character, Encounter, Foe, Knack, Pool
from longtable.games.sky_and_sea.rules import arms
from longtable.games.sky_and_sea.rules.position import move_to
from longtable.games.sky_and_sea.state import Figure, Kit, Place, Scene, State
from longtable.kit import mid_sentence
from longtable.kit.referee import REFEREE

_POOLS, _KNACKS = tuple(Pool), tuple(Knack)


def figure_of(sheet: Character, entries: Entries) -> Figure:
    core = {pool: getattr(sheet, pool) for pool in _POOLS}
    figure = Figure(
        name=sheet.name,
        called=sheet.name,
        calling=sheet.calling,
        about=sheet.about,
        looks=sheet.looks,
        core=core,
        now=dict(core),
        dice={knack: int(getattr(sheet, knack).removeprefix("d")) for knack in _KNACKS},
        weight=sheet.weight,
        kit=Kit([entries.of("gear")[name] for name in sheet.gear], sheet.natural_armor),
        abilities=[entries.of("ability")[name] for name in sheet.abilities],
        tactic=sheet.tactic,
    )
    figure.wielded = [gear.name for gear in arms.that_fit(arms.armaments(figure))]
    return figure


def add_hero(state: State, sheet: Character, entries: Entries, seat: SeatId, place: Place) -> Figure:
    hero = figure_of(sheet, entries)
    hero.is_hero, hero.seat, hero.place = True, seat, place
    state.enter(hero)
    return hero


def add_foe(state: State, sheet: Foe, entries: Entries, place: Place, *, unseen: bool) -> Figure:
    foe = figure_of(sheet, entries)
    foe.place, foe.unseen = place, unseen
    if sheet.seems and state.rules.foe_stats != "open":
        foe.called = sheet.seems
    state.enter(foe)
    return foe


def party_for(encounter: Encounter) -> list[str]:
    """Its heroes or, if it names none, those of the book's own fight."""
    first: Encounter = next(iter(CONTENT.built_in.of("encounter").values()))
    return encounter.heroes or first.heroes


def stage(state: State, encounter: Encounter, entries: Entries, *, with_heroes: bool) -> None:
    """The last scene's foes go, and the heroes come along as they are."""
    zones = [structs.replace(zone) for zone in encounter.zones]
    state.scene = Scene(
        title=encounter.name,
        about=encounter.about,
        visibility=encounter.visibility,
        zones=zones,
        scouting=encounter.scouting,
    )
    state.figures = state.heroes
    state.ahead = [name for name in state.ahead if name != encounter.name]
    for hero in state.heroes:
        move_to(hero, Place())
        hero.holding, hero.hidden = None, False
    for name in party_for(encounter) if with_heroes else ():
        add_hero(state, entries.of("hero")[name], entries, state.idlest_player(), Place())
    numbers = {zone.name: number for number, zone in enumerate(zones)}
    for band in encounter.foes:
        place = Place(numbers.get(band.zone, len(zones) - 1), band.on_high)
        for _ in range(band.count):
            add_foe(state, entries.of("foe")[band.foe], entries, place, unseen=band.unseen)


def describe_scene(play: Play[State]) -> None:
    """The obvious facts, which are free."""
    scene = play.state.scene
    play.heading(scene.title, rule="SKY-030")
    play.quote(REFEREE, scene.about, rule="SKY-030")
    facts = {
        "Visibility": [scene.visibility],
        "Cover": [zone.cover for zone in scene.zones if zone.cover],
        "High ground": [zone.height for zone in scene.zones if zone.height],
    }
    said = (f"{what}: {', '.join(map(mid_sentence, them)) or 'none'}." for what, them in facts.items())
    play.say(" ".join(said), rule="SKY-030")
