"""A hero leaves the hunt for the Witch King, and their player tells what became of them."""

from typing import NamedTuple

from longtable.engine import Ask, Form, Play, SeatId, Text
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.components.building import LONGEST_NAME
from longtable.games.blood_red_sands.rules.narration import LONGEST, lines
from longtable.games.blood_red_sands.state import Component, Faction, Hero, Sands, Sketch, State

LEAST_GREAT_LEGEND = 8


class Fate(NamedTuple):
    name: str
    why: str
    what: str


HUNTED = Fate("hunted", "With more Doom than Legends", "dies at the Witch King's hand")
PEACEFUL = Fate("peaceful", "With more d8 and d10 Legends than smaller ones", "finds peace")
BLEAK = Fate("bleak", "With no more d8 and d10 Legends than smaller ones", "comes to a bleak end")


def fate_of(hero: Hero) -> Fate:
    if hero.doom > len(hero.legends):
        return HUNTED
    great = sum(slot.size >= LEAST_GREAT_LEGEND for slot in hero.legends)
    return PEACEFUL if great > len(hero.legends) - great else BLEAK


def retire(play: Play[State], seat: SeatId, why: str, rule: str) -> None:
    """A player who has had no hero yet will now never have one."""
    saga = play.state.annals
    saga.out.append(seat)
    if hero := saga.heroes.get(seat):
        hero.fate = "retired"
        saga.returning.append(_as_faction(hero))
        play.say(f"{hero.name} retires, {why}.", rule=rule)
        play.then(Coda(seat))
    else:
        play.say(f"{play.state.name(seat)} will have no hero in this Saga.", rule=rule)


def _as_faction(hero: Hero) -> Faction:
    """How a retired hero comes back into a later Ordeal, with their first Feature (BRS-043)."""
    main, *features = map(_sketch, hero.components)
    return Faction(
        name=f"Band of {hero.name}"[:LONGEST_NAME].rstrip(),
        tale=f"{hero.name} once hunted the Witch King, and has found a smaller quarrel.",
        home="the old camp",
        main=main,
        follower=next(iter(features), None),
    )


def _sketch(component: Component) -> Sketch:
    slots = sorted(component.slots, key=lambda slot: -slot.size)
    return Sketch(component.name, {slot.trait: slot.aspect for slot in slots})


class Coda(Ask[State]):
    def form(self, state: Sands) -> Form:
        hero = state.annals.heroes[self.seat]
        fate = fate_of(hero)
        suggestions = lines(state, TALES.codas[fate.name], hero=hero.components[0], king=state.annals.foe)
        return Form(
            f"What becomes of {hero}?",
            [Text("words", "Their last days (left empty, they stay a mystery)", suggestions, max=LONGEST)],
            rule="BRS-174",
            button="Close the Chronicle",
            help=f"{fate.why}, your hero {fate.what}.",
        )

    def resolve(self, play: Play[State], words: str) -> None:
        hero = play.state.annals.heroes[self.seat]
        hero.coda = words
        if words:
            play.say(f"{hero.name} {fate_of(hero).what}.", rule="BRS-174")
            play.quote(self.seat, words, rule="BRS-174")
        else:
            play.say(f"What became of {hero.name} is a mystery.", rule="BRS-174")
