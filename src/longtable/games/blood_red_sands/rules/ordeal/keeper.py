"""The Record Keeper's part in building an Ordeal: Open and Thematic results, one element more, and the map."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import structs

from longtable.engine import (
    Ask,
    Field,
    Form,
    Number,
    Pick,
    Play,
    Preview,
    Prompt,
    Refused,
    Rows,
    Step,
    Text,
)
from longtable.games.blood_red_sands.content.tables import KINDS, TALES, entries
from longtable.games.blood_red_sands.rules.components import LONGEST_NAME
from longtable.games.blood_red_sands.rules.ordeal import generating
from longtable.games.blood_red_sands.rules.ordeal.objectives import CHECKABLE, GOAL_NAMES
from longtable.games.blood_red_sands.rules.ordeal.seating import confide
from longtable.games.blood_red_sands.state import (
    HOUSE_CONTENT,
    Element,
    Faction,
    Geography,
    Goal,
    Objective,
    Sands,
    Situation,
    Sketch,
    State,
)
from longtable.kit import listed

MOST_PLACES = 8
MOST_SUGGESTIONS = 10
KIND_NAMES = dict(zip(KINDS, ("Geography", "Faction", "Objective", "Extra", "Twist"), strict=True))


def about(element: Element) -> str:
    return f"{element.tale.replace('{target}', 'another Faction')} {element.says}".strip()


class SettleElements(Step[State]):
    """It always asks the Record Keeper something, so the hero cannot tell what was rolled."""

    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        keeper, blanks = state.tale.keeper, state.matrix.blanks
        if not blanks:
            return [KeepTheLists(keeper), AddElement(keeper), Invent(keeper)]
        return [PickThematic(keeper)] if blanks[0].is_thematic else [RollAgain(keeper), Invent(keeper)]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        is_open = any(
            not each.is_thematic and len(each.suggestions) < MOST_SUGGESTIONS
            for each in state.matrix.blanks[:1]
        )
        return [Suggest(each.seat) for each in state.factions if is_open and each.seat != state.tale.keeper]


class PickThematic(Prompt[State]):
    def form(self, state: State) -> Form:
        kind = state.matrix.blanks[0].kind
        elements = generating.fresh(state.matrix, generating.thematic(state, kind))
        label = f"A Thematic {KIND_NAMES[kind]}: choose one that bears on {state.annals.foe}"
        return Form(
            label,
            [Pick("element", KIND_NAMES[kind], elements, default=elements[0])],
            rule="BRS-042",
            button="List it",
        )

    def preview(self, view: Sands, element: Element) -> Preview:
        return Preview(about(element))

    def resolve(self, play: Play[State], element: Element) -> None:
        play.state.matrix.blanks.pop(0)
        generating.enter(play.state.matrix, element)
        confide(play, f"{play.state.name(self.seat)} lists the Thematic {element}.", "BRS-042")


class RollAgain(Prompt[State]):
    def form(self, state: State) -> Form:
        blank = state.matrix.blanks[0]
        suggested = f" Suggested: {listed(blank.suggestions)}." if blank.suggestions else ""
        advice = f"Your group may write an entry of its own here, which later Ordeals can roll.{suggested}"
        return Form(
            f"An Open {KIND_NAMES[blank.kind]}: invent one, or roll again",
            rule="BRS-041",
            button="Roll again",
            help=advice,
        )

    def resolve(self, play: Play[State]) -> None:
        situation = play.state.matrix
        kind = situation.blanks.pop(0).kind
        generating.roll_on(play.state, situation, kind, play.draw)
        confide(play, f"{play.state.name(self.seat)} rolls again for the Open {KIND_NAMES[kind]}.", "BRS-041")


class Suggest(Prompt[State]):
    whim = 0.2

    def form(self, state: State) -> Form:
        kind = KIND_NAMES[state.matrix.blanks[0].kind]
        name = Text("name", "Name", TALES.factions, required=True, max=LONGEST_NAME)
        return Form(
            f"Suggest a {kind} to the Record Keeper", [name], rule="BRS-041", button=f"Suggest a {kind}"
        )

    def resolve(self, play: Play[State], name: str) -> None:
        play.state.matrix.blanks[0].suggestions.append(name)
        confide(play, f"{play.state.name(self.seat)} suggests “{name}”.", "BRS-041")


class Invent(Prompt[State]):
    """An entry of the group's own. An Extra or a Twist borrows its rule from another."""

    whim = 0.3

    def form(self, state: State) -> Form:
        blanks = state.matrix.blanks[:1]
        kinds = [blank.kind for blank in blanks] or list(KINDS)
        names = [*(name for blank in blanks for name in blank.suggestions), *TALES.factions]

        def like(kind: str) -> Field:
            models = [
                each for each in generating.standard(state, kind) if not getattr(each, "alignment", None)
            ]
            return Pick(kind, "It works like", models, default=models[0], when=("kind", [kind]))

        is_objective = ("kind", ["objectives"])
        fields = [
            Pick("kind", "Table", kinds, say=KIND_NAMES.__getitem__, default=kinds[0]),
            Text("name", "Name", names, required=True, max=LONGEST_NAME),
            Text("tale", "What it is", max=160),
            Text(
                "place",
                "A place on the map",
                ["the old road"],
                required=True,
                max=LONGEST_NAME,
                when=("kind", KINDS[:2]),
            ),
            Text(
                "leader",
                "Main Character",
                TALES.names,
                required=True,
                max=LONGEST_NAME,
                when=("kind", ["factions"]),
            ),
            Pick(
                "goal",
                "It is met by",
                CHECKABLE,
                say=GOAL_NAMES.__getitem__,
                default=Goal.CLAIM,
                when=is_objective,
            ),
            Number("amount", "How many, where it counts", 1, 10, 1, when=is_objective),
            like("extras"),
            like("twists"),
        ]
        return Form("Write an entry of your own", fields, rule="BRS-043", button="Invent one")

    def element(self, kind: str, name: str, tale: str, **more: Any) -> Element:
        if kind == "geography":
            return Geography(name=name, tale=tale, places=[more["place"]])
        if kind == "factions":
            return Faction(name=name, tale=tale, home=more["place"], main=Sketch(more["leader"]))
        if kind == "objectives":
            aim = f"{tale.rstrip('.') or name}, against {{target}}."
            return Objective(name=name, tale=aim, goal=more["goal"], amount=more["amount"])
        model: Element = more[kind]
        sketch = {"sketch": Sketch(name)} if kind == "extras" else {}
        return structs.replace(model, name=name, tale=tale, rule=model.rule or HOUSE_CONTENT, **sketch)

    def preview(self, view: Sands, **answer: Any) -> Preview:
        return Preview(about(self.element(**answer)), "Write it in")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, situation, element = play.state, play.state.matrix, self.element(**answer)
        known = [
            each
            for kind in KINDS
            for each in generating.standard(state, kind) + generating.thematic(state, kind)
        ]
        if any(
            each.name.casefold() == element.name.casefold()
            for each in known + generating.listed_so_far(situation)
        ):
            raise Refused(f"The tables already have an entry called {element}.", rule="BRS-041")
        entries(situation.inventions, answer["kind"]).append(element)
        generating.enter(situation, element)
        confide(
            play,
            f"{state.name(self.seat)} writes in a new {KIND_NAMES[answer['kind']]}: {element}.",
            "BRS-041",
        )
        if situation.blanks:
            situation.blanks.pop(0)
        else:
            play.cancel(SettleElements)


class KeepTheLists(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form(
            "The elements are rolled. Add one more?",
            rule="BRS-043",
            button="Start the draft",
            help="As Record Keeper you may add any one Faction, Objective, Extra, Geography or Twist.",
        )

    def resolve(self, play: Play[State]) -> None:
        play.cancel(SettleElements)


class AddElement(Prompt[State]):
    def form(self, state: State) -> Form:
        fields: list[Field] = [Pick("kind", "Table", KINDS, say=KIND_NAMES.__getitem__, default="factions")]
        for kind, label in KIND_NAMES.items():
            returning = state.annals.returning if kind == "factions" else []
            pool = [*returning, *generating.thematic(state, kind), *generating.standard(state, kind)]
            elements = generating.fresh(
                state.matrix, list({each.name: each for each in reversed(pool)}.values())[::-1]
            )
            names = [each.name for each in returning]

            def say(element: Element, names: Sequence[str] = names) -> str:
                return f"{element}{' (returning)' if element.name in names else ' (Thematic)' * element.thematic}"

            fields.append(Pick(kind, label, elements, say=say, default=elements[0], when=("kind", [kind])))
        return Form("Add one element", fields, rule="BRS-043", button="Add one")

    def preview(self, view: Sands, kind: str, **picked: Element) -> Preview:
        return Preview(about(picked[kind]), "Add it")

    def resolve(self, play: Play[State], kind: str, **picked: Element) -> None:
        generating.enter(play.state.matrix, picked[kind])
        confide(play, f"{play.state.name(self.seat)} adds the {KIND_NAMES[kind]} {picked[kind]}.", "BRS-043")
        play.cancel(SettleElements)


def fixture(row_id: str, extra_name: str) -> str:
    """The name under which the map has an immobile Extra."""
    return f"{extra_name} of {row_id}"


class DrawMap(Ask[State]):
    def pawns(self, situation: Situation) -> dict[str, str]:
        """Each Faction and immobile Extra, with where it stands unless the Record Keeper says otherwise."""
        homes = situation.homes
        fixed = {fixture(r.id, e.name): homes[r.id] for r in situation.rows for e in r.extras if e.immobile}
        return {row.id: homes[row.id] for row in situation.rows} | fixed

    def form(self, state: State) -> Form:
        situation = state.matrix

        def place(name: str, label: str, *suggestions: str) -> Text:
            return Text(name, label, [*suggestions, *situation.places], required=True, max=LONGEST_NAME)

        fields: list[Field] = [
            Text("site", "On the Saga map", [situation.site, *TALES.sites], required=True, max=LONGEST_NAME),
            *(place(f"pawn{n}", pawn, home) for n, (pawn, home) in enumerate(self.pawns(situation).items())),
            Rows(
                "places",
                "Other places",
                [place("name", "Place")],
                min=1,
                max=MOST_PLACES,
                add="Add a place",
                default=[{"name": name} for name in situation.places],
            ),
        ]
        advice = (
            "Name where each Faction starts, and any other places. The hero arrives at the first of those."
        )
        return Form("Draw the map", fields, rule="BRS-056", button="That is the map", help=advice)

    def resolve(
        self, play: Play[State], site: str, places: Sequence[Mapping[str, str]], **starts: str
    ) -> None:
        situation = play.state.matrix
        names = [row["name"] for row in places]
        if len({name.casefold() for name in [*names, *starts.values()]}) < 2:
            raise Refused("A map needs at least two places.", rule="BRS-056")
        situation.homes = dict(zip(self.pawns(situation), starts.values(), strict=True))
        situation.site, situation.places = site, names
        confide(play, f"{play.state.name(self.seat)} draws the map, in {site}.", "BRS-056")
