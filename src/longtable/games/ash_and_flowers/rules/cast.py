"""Bringing sheets and encounters onto the table. A figure keeps its own copy of it all."""

from typing import Any

from longtable.engine import Entries, Play, SeatId
from longtable.games.ash_and_flowers.content import CONTENT
from longtable.games.ash_and_flowers.content.shapes import Encounter, Foe, Hero, Magic, Perseverance, Sheet
from longtable.games.ash_and_flowers.rules import stage
from longtable.games.ash_and_flowers.state import Figure, Footing, Square, Staging, State
from longtable.kit.referee import REFEREE, tell

_FRONT = -3
"""The column in which the party starts."""
_PERSEVERANCES, _MAGICS = tuple(Perseverance), tuple(Magic)


def _figure(sheet: Sheet, **more: Any) -> Figure:
    return Figure(
        called=sheet.name,
        about=sheet.about,
        health=sheet.health,
        most_health=sheet.health,
        armor=sheet.armor,
        magic=sheet.magic,
        perseverance={which: getattr(sheet, which) for which in _PERSEVERANCES},
        **more,
    )


def _in_line(x: int, number: int) -> Square:
    """Every other square of a column, outward from the middle."""
    row = (number + 1) // 2 * (2 if number % 2 else -2)
    return Square(min(x, stage.EDGE), max(-stage.EDGE, min(row, stage.EDGE)))


def add_hero(state: State, sheet: Hero, seat: SeatId) -> Figure:
    hero = _figure(
        sheet,
        is_hero=True,
        seat=seat,
        calling=sheet.calling,
        charisma=sheet.charisma,
        inclination={magic: getattr(sheet, magic) for magic in _MAGICS},
        moves=list(sheet.moves),
        deathseer=sheet.deathseer,
        feat=sheet.feat,
    )
    stage.put_near(state, hero, _in_line(_FRONT, len(state.heroes)))
    state.enter(hero)
    note_footing(state, hero)
    return hero


def add_party(state: State, names: list[str], entries: Entries) -> None:
    """These heroes or, if there are none, those of the first built-in encounter."""
    first: Encounter = next(iter(CONTENT.built_in.of("encounter").values()))
    for name in names or first.heroes:
        add_hero(state, entries.of("hero")[name], state.idlest_player())


def add_foe(state: State, sheet: Foe, feet: int, *, unseen: bool) -> Figure:
    foe = _figure(
        sheet,
        unseen=unseen,
        is_boss=sheet.boss,
        oracle=sheet.moves,
        weakened_state=sheet.weakened,
        weaknesses=list(sheet.weaknesses),
    )
    number = sum(each.unseen <= unseen for each in state.foes)  # No gap in the line gives away the unseen.
    stage.put_near(state, foe, _in_line(_FRONT + stage.steps_in(feet), number))
    state.enter(foe)
    note_footing(state, foe)
    return foe


def note_footing(state: State, figure: Figure) -> None:
    """The Star's reset goes back to how each figure came into the fight."""
    if state.fight and figure.id not in state.fight.footings and figure.stands:
        state.fight.footings[figure.id] = Footing(figure.health, figure.square, list(figure.spells))


def arrive(state: State, foe: Figure) -> None:
    """A foe that was unseen takes a free square."""
    stage.put_near(state, foe, foe.square)
    note_footing(state, foe)


def come_into_view(play: Play[State], foe: Figure) -> None:
    play.state.unveil(foe)
    arrive(play.state, foe)
    play.reveal()
    tell(play, foe, "appears.", rule="ASH-H03")


def staging_of(encounter: Encounter, entries: Entries) -> Staging:
    return Staging(encounter, [entries.of("foe")[band.foe] for band in encounter.foes])


def set_out(state: State, staging: Staging) -> None:
    """The last scene's foes go, and the party lines up as it is."""
    encounter = staging.encounter
    state.title, state.about, state.broken_off = encounter.name, encounter.about, False
    state.figures = state.heroes
    state.ahead = [name for name in state.ahead if name != encounter.name]
    for number, hero in enumerate(state.heroes):
        hero.square = _in_line(_FRONT, number)
    for band, sheet in zip(encounter.foes, staging.sheets, strict=True):
        for _ in range(band.count):
            add_foe(state, sheet, band.distance, unseen=band.unseen)


def describe(play: Play[State]) -> None:
    play.heading(play.state.title, rule="ASH-016")
    play.quote(REFEREE, play.state.about, rule="ASH-016")
