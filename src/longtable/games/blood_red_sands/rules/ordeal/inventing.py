"""Entries of the group's own, which go into the tables' Open places for later Ordeals to roll."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from longtable.engine import Field, Form, Number, Pick, Play, Preview, Prompt, Refused, Text
from longtable.games.blood_red_sands.content.tables import KINDS, PACKAGE, TALES, entries
from longtable.games.blood_red_sands.rules.components.building import LONGEST_NAME
from longtable.games.blood_red_sands.rules.ordeal import generating, matrix
from longtable.games.blood_red_sands.rules.ordeal.generating import KIND_NAMES, about
from longtable.games.blood_red_sands.rules.ordeal.objectives import CHECKABLE, GOAL_NAMES, criterion
from longtable.games.blood_red_sands.rules.ordeal.seating import confide
from longtable.games.blood_red_sands.state import (
    Element,
    Extra,
    Faction,
    Geography,
    Goal,
    Objective,
    Sands,
    Situation,
    Sketch,
    State,
    View,
)
from longtable.kit import load_content

LONGEST_TALE = 160
_NAMES = load_content(PACKAGE, "inventions", dict[str, list[str]])


def _names_in_use(table: Sands, situation: Situation) -> set[str]:
    known = [matrix.OPPOSE, matrix.SURVIVE, *generating.listed_so_far(situation)]
    for kind in KINDS:
        known += generating.standard(table, kind) + entries(table.annals.foe.tables, kind)
    return {each.name.casefold() for each in known}


def _name_field(table: Sands, situation: Situation, kind: str, suggested: Sequence[str] = ()) -> Text:
    in_use = _names_in_use(table, situation)
    numbered = f"{KIND_NAMES[kind]} {len(in_use)}"
    unused = [name for name in [*suggested, *_NAMES[kind]] if name.casefold() not in in_use]
    return Text("name", "Name", list(dict.fromkeys(unused)) or [numbered], required=True, max=LONGEST_NAME)


class Suggest(Prompt[State]):
    whim = 0.2

    def form(self, state: State) -> Form:
        kind = state.matrix.blanks[0].kind
        return Form(
            f"Suggest a name for the Open {KIND_NAMES[kind]}",
            [_name_field(state, state.matrix, kind)],
            rule="BRS-041",
            button="Suggest a name",
            help="Your group may invent this entry. The Record Keeper has the last word.",
        )

    def resolve(self, play: Play[State], name: str) -> None:
        play.state.matrix.blanks[0].suggestions.append(name)
        confide(play, f"{play.state.name(self.seat)} suggests “{name}”.", "BRS-041")


class Invent(Prompt[State]):
    """It settles an Open result or, if none is waiting, is the element that the Record Keeper adds."""

    whim = 0.3

    def name_field(self, table: Sands, situation: Situation, kind: str) -> Text:
        suggested = situation.blanks[0].suggestions if situation.blanks else []
        return _name_field(table, situation, kind, suggested)

    def form(self, state: State) -> Form:
        situation = state.matrix
        kinds = [situation.blanks[0].kind] if situation.blanks else generating.addable(situation)

        def words(name: str, label: str, suggestions: Sequence[str], *kinds: str) -> Text:
            return Text(name, label, suggestions, required=True, max=LONGEST_NAME, when=("kind", kinds))

        def like(kind: str) -> Pick:
            models = [each for each in generating.standard(state, kind) if not generating.side_of(each)]
            return Pick(kind, "It works like", models, default=models[0], when=("kind", [kind]))

        is_objective = ("kind", ["objectives"])
        goal = GOAL_NAMES.__getitem__
        fields = [
            Pick("kind", "Table", kinds, say=KIND_NAMES.__getitem__, default=kinds[0]),
            self.name_field(state, situation, kinds[0]),
            Text("tale", "What it is", max=LONGEST_TALE),
            words("place", "A place on the map", ["the old road"], "geography", "factions"),
            words("leader", "Main Character", TALES.names, "factions"),
            Pick("goal", "It is met by", CHECKABLE, say=goal, default=Goal.CLAIM, when=is_objective),
            Number("amount", "How many, where it counts", 1, 10, 1, when=is_objective),
            like("extras"),
            like("twists"),
        ]
        return Form(
            "Write an entry of your own",
            fields,
            rule="BRS-041" if situation.blanks else "BRS-043",
            button="Invent one",
            help="It joins this Ordeal's lists, and later Ordeals can roll it.",
        )

    def narrow(self, view: View, answer: dict[str, Any]) -> Sequence[Field]:
        return [self.name_field(view, view.matrix, answer["kind"])] if answer["kind"] else []

    def preview(self, view: Sands, **answer: Any) -> Preview:
        element = _invented(**answer)
        if isinstance(element, Objective):
            test = criterion(element.goal, element.amount, "that Faction")
            return Preview(f"{about(element)} {test}", "Write it in")
        return Preview(about(element), "Write it in")

    def resolve(self, play: Play[State], kind: str, **answer: Any) -> None:
        state, situation, element = play.state, play.state.matrix, _invented(kind, **answer)
        if element.name.casefold() in _names_in_use(state, situation):
            raise Refused(f"The tables already have an entry called {element}.", rule="BRS-041")
        entries(situation.inventions, kind).append(element)
        generating.enter(situation, element)
        confide(play, f"{state.name(self.seat)} writes in a new {KIND_NAMES[kind]}: {element}.", "BRS-041")
        if situation.blanks:
            situation.blanks.pop(0)
        else:
            situation.keeper_has_added = True


def _invented(kind: str, name: str, tale: str, **more: Any) -> Element:
    """An Extra or a Twist borrows its rule from another."""
    if kind == "geography":
        return Geography(name=name, tale=tale, places=[more["place"]])
    if kind == "factions":
        return Faction(name=name, tale=tale, home=more["place"], main=Sketch(more["leader"]))
    if kind == "objectives":
        aim = f"{tale.rstrip('.') or name}, against {{target}}."
        return Objective(name=name, tale=aim, goal=more["goal"], amount=more["amount"])
    element: Element = structs.replace(more[kind], name=name, tale=tale)
    if isinstance(element, Extra) and element.sketch:
        element.sketch = Sketch(name, element.sketch.traits)
    return element
