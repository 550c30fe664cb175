"""The Record Keeper's part in building an Ordeal: Open and Thematic results, an element more, and the map."""

from collections.abc import Mapping, Sequence

from longtable.engine import Field, Form, Pick, Play, Preview, Prompt, Refused, Rows, Step, Text
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.components.building import LONGEST_NAME
from longtable.games.blood_red_sands.rules.ordeal import generating
from longtable.games.blood_red_sands.rules.ordeal.generating import KIND_NAMES, about
from longtable.games.blood_red_sands.rules.ordeal.inventing import Invent, Suggest
from longtable.games.blood_red_sands.rules.ordeal.seating import confide
from longtable.games.blood_red_sands.state import Element, Sands, Situation, State
from longtable.kit import listed

MOST_PLACES = 8
MOST_SUGGESTIONS = 10


class SettleElements(Step[State]):
    """It always asks the Record Keeper something, so the hero cannot tell what was rolled."""

    lasts = True

    def lapses(self, state: State) -> bool:
        return state.matrix.keeper_has_added

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        keeper, blanks = state.tale.keeper, state.matrix.blanks
        if not blanks:
            return [KeepTheLists(keeper), AddElement(keeper), Invent(keeper)]
        return [PickThematic(keeper)] if blanks[0].is_thematic else [RollAgain(keeper), Invent(keeper)]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        blanks = state.matrix.blanks
        if not blanks or blanks[0].is_thematic or len(blanks[0].suggestions) >= MOST_SUGGESTIONS:
            return ()
        return [Suggest(each.seat) for each in state.factions if each.seat != state.tale.keeper]


class PickThematic(Prompt[State]):
    def form(self, state: State) -> Form:
        kind = state.matrix.blanks[0].kind
        elements = generating.fresh(state.matrix, generating.thematic(state, kind))
        return Form(
            f"A Thematic {KIND_NAMES[kind]}: choose one that bears on {state.annals.foe}",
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
        return Form(
            f"An Open {KIND_NAMES[blank.kind]}: invent one, or roll again",
            rule="BRS-041",
            button="Roll again",
            help=f"Your group may write an entry of its own here, which later Ordeals can roll.{suggested}",
        )

    def resolve(self, play: Play[State]) -> None:
        state, kind = play.state, play.state.matrix.blanks.pop(0).kind
        result = generating.name_of(generating.roll_on(state, state.matrix, kind, play.draw))
        again = f"{state.name(self.seat)} rolls again for the Open {KIND_NAMES[kind]}"
        confide(play, f"{again}: {result}.", "BRS-041")


class KeepTheLists(Prompt[State]):
    def form(self, state: State) -> Form:
        kinds = [KIND_NAMES[kind] for kind in generating.addable(state.matrix)]
        return Form(
            "The makings of the Ordeal are rolled. Add one more?",
            rule="BRS-043",
            button="Start the draft",
            help=f"As Record Keeper you may add any one {listed(kinds, 'or')}. "
            "Then all but the hero take turns to share them out, in a draft.",
        )

    def resolve(self, play: Play[State]) -> None:
        play.cancel(SettleElements)


class AddElement(Prompt[State]):
    def choices(self, state: State, kind: str) -> list[Element]:
        """A Faction of an earlier Ordeal is also in one of the tables, and is listed once."""
        returning = state.annals.returning if kind == "factions" else []
        pool = [*returning, *generating.thematic(state, kind), *generating.standard(state, kind)]
        return generating.fresh(state.matrix, list({each.name: each for each in pool}.values()))

    def form(self, state: State) -> Form:
        def say(element: Element) -> str:
            if element in state.annals.returning:
                return f"{element} (returning)"
            return f"{element} (Thematic)" if element.thematic else element.name

        kinds = generating.addable(state.matrix)
        fields = [Pick("kind", "Table", kinds, say=KIND_NAMES.__getitem__, default="factions")]
        for kind in kinds:
            choices, label = self.choices(state, kind), KIND_NAMES[kind]
            fields.append(Pick(kind, label, choices, say=say, default=choices[0], when=("kind", [kind])))
        return Form(
            "Add one element",
            fields,
            rule="BRS-043",
            button="Add one",
            help="A Geography or a Twist takes the place of the one rolled. The rest widen the draft.",
        )

    def preview(self, view: Sands, kind: str, **picked: Element) -> Preview:
        return Preview(about(picked[kind]), "Add it")

    def resolve(self, play: Play[State], kind: str, **picked: Element) -> None:
        generating.enter(play.state.matrix, picked[kind])
        play.state.matrix.keeper_has_added = True
        confide(play, f"{play.state.name(self.seat)} adds the {KIND_NAMES[kind]} {picked[kind]}.", "BRS-043")


def fixture(row_id: str, extra_name: str) -> str:
    """The name under which the map has an immobile Extra."""
    return f"{extra_name} of {row_id}"


class DrawMap(Prompt[State]):
    def pawns(self, situation: Situation) -> dict[str, str]:
        """Each Faction and immobile Extra, with where it stands unless the Record Keeper says otherwise."""
        pawns = {row.id: situation.homes[row.id] for row in situation.rows}
        for row in situation.rows:
            pawns |= {fixture(row.id, extra.name): pawns[row.id] for extra in row.extras if extra.immobile}
        return pawns

    def form(self, state: State) -> Form:
        situation = state.matrix

        def place(name: str, label: str, *suggestions: str) -> Text:
            return Text(name, label, [*suggestions, *situation.places], required=True, max=LONGEST_NAME)

        fields: list[Field] = [
            Text("site", "The region", [situation.site, *TALES.sites], required=True, max=LONGEST_NAME),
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
        return Form(
            "Draw the map",
            [field.but(folded=True) for field in fields],
            rule="BRS-056",
            button="That is the map",
            help="Keep or rename the home of each Faction. The hero starts at the first other place.",
        )

    def preview(self, view: Sands, site: str, places: Sequence[Mapping[str, str]], **starts: str) -> Preview:
        homes, (first, *rest) = listed(dict.fromkeys(starts.values())), [row["name"] for row in places]
        others = f" Elsewhere: {listed(rest)}." if rest else ""
        return Preview(f"In {site}, the Factions hold {homes}, and the hero starts at {first}.{others}")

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
