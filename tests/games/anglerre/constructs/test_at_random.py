"""Whatever is done with constructs, in whatever order, the table goes on and keeps its invariants."""

from contextlib import suppress
from random import Random

from longtable.engine import Refused, forms
from longtable.engine.bots import random_idea
from longtable.engine.chance import Seeded
from tests.games.anglerre.constructs.harbour import bring, craft, stock
from tests.games.anglerre.table import hero, scene

EVERYTHING = craft(
    scale=5,
    Water_Manoeuvre=3,
    Systems=3,
    Docks=2,
    Warehousing=4,
    Mining_Equipment=3,
    Salvage_System=3,
    Manufactory=3,
    Repair_System=2,
    Armour=1,
    stunts=[
        "Smeltworks",
        "Artisans",
        "Repair Team",
        "Patch It Up",
        "Dimensional Portal",
        "Magical Guardian",
        "Livestock Area",
        "Underwater Movement",
        "Great Library",
    ],
)
_OTHERS = ("PassTime", "EndScene", "EndSession", "Remove")


def _is_wanted(prompt):
    return ".constructs." in type(prompt).__module__ or type(prompt).__name__ in _OTHERS


def play_at_random(seed, tries):
    """Gives the kinds of prompt that were answered."""
    rng, chance, answered = Random(seed), Seeded(seed), set()
    able = {"Artificer": 4, "Resources": 5, "Rapport": 3, "Science": 3, "stunts": ["Engineer"]}
    table = scene(hero(**able), hero("Bo", Pilot=3), hero("Cy"), rules={"upkeep": bool(seed % 2)})
    ship = bring(table, EVERYTHING)
    for kind in "ore", "materials", "goods", "lode", "wreck":
        stock(ship, kind, kind, 2)
    for _ in range(tries):
        flow = table.match.flow
        opened = [each for seat in range(4) for each in flow.open_to(seat)]
        is_free = any(type(each.prompt).__name__ == "BlankScene" for each in opened)
        choices = [each for each in opened if _is_wanted(each.prompt)] if is_free else flow.asked
        weights = [0.15 if type(each.prompt).__name__ in {*answered, "Remove"} else 1 for each in choices]
        idea = random_idea(flow, rng.choices(choices, weights)[0], rng)
        seat, kind = idea.chosen.prompt.seat, type(idea.chosen.prompt).__name__
        shown = table.match.sight(seat).prompts[flow.open_to(seat).index(idea.chosen)]
        answer = forms.write(idea.form.fields, idea.values) if rng.random() < 0.6 else {}
        with suppress(Refused):
            table.match.preview(seat, shown["id"], answer)
            table.accept(table.match.move(seat, shown["id"], answer, chance))
            answered.add(kind)
    return answered


def test_random_play_with_constructs_breaks_nothing():
    assert {"Befall", "TakePost"} <= play_at_random(1, 80)
