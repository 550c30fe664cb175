"""Building the situation, out of the hero's sight: the rolls, the draft, and who plays which Faction."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from longtable.engine import Ask, Field, Form, Pick, Play, Preview, Prompt, SeatId, Step, Text, Vote
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.narration import the
from longtable.games.blood_red_sands.rules.ordeal import generating, matrix
from longtable.games.blood_red_sands.rules.ordeal.keeper import DrawMap, SettleElements
from longtable.games.blood_red_sands.rules.ordeal.matrix import Link, Part
from longtable.games.blood_red_sands.rules.ordeal.objectives import criterion
from longtable.games.blood_red_sands.rules.ordeal.seating import confide, highest, ranked, roll_in_secret
from longtable.games.blood_red_sands.state import (
    THE_HERO,
    THE_KING,
    Element,
    Goal,
    Objective,
    Row,
    Sands,
    Situation,
    State,
    View,
)
from longtable.kit import listed


class RollElements(Step[State]):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.tale.stage = "elements"
        situation = state.situation = generating.generate(
            state, play.draw, lambda die: roll_in_secret(play, die, "whether a Twist is pending")
        )
        rolled = [each for each in generating.listed_so_far(situation) if each is not situation.twist]
        names = [*map(generating.name_of, rolled), *map(generating.name_of, situation.blanks)]
        twist = "A Twist is pending." if situation.has_twist else "There is no Twist."
        confide(play, f"The elements: {listed(names)}. {twist}", "BRS-040")
        play.then(SettleElements(), BeginDraft())


class BeginDraft(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, saga, seats = play.state, play.state.annals, faction_seats(play.state)
        state.tale.stage = "draft"
        added = generating.complete_lists(state, state.matrix, play.draw)
        if (geography := state.matrix.geography) and geography.says:
            confide(play, f"{geography}: {geography.says}", geography.rule)
        for element in added:
            if element.thematic:
                confide(play, f"Nothing is Thematic, so {element} is rolled and added.", "BRS-042")
            else:
                confide(play, f"{element} takes the place of another Extra.", "BRS-207")
        _report(play, *matrix.make(state.matrix, None))
        order = state.matrix.pick_order = _pick_order(play)
        confide(play, f"After the draft, {listed(map(state.name, order))} choose in that order.", "BRS-057")
        is_ranked = saga.records or saga.bids
        first = highest(play, seats, lambda seat: -saga.totals[seat]) if is_ranked else seats[0]
        play.then(Draft(first), SettleMap())


def _pick_order(play: Play[State]) -> list[SeatId]:
    saga, tale, seats = play.state.annals, play.state.tale, faction_seats(play.state)
    if tale.kind == "final":
        return ranked(play, seats, lambda seat: -saga.totals[seat])
    if tale.most_devastated is not None:
        seats.remove(tale.most_devastated)
        return [tale.most_devastated, *ranked(play, seats, lambda seat: saga.totals[seat])]
    return sorted(seats, key=lambda seat: -saga.bids[seat]) if saga.bids else seats


def faction_seats(table: Sands) -> list[SeatId]:
    """Clockwise from the hero's left."""
    return [seat for seat in table.left_of(table.hero.seat) if not table.players[seat].is_king]


def described(link: Link) -> str:
    """Who is given what, after the word "gives"."""
    against = f", against {the(link.target)}" if link.target else ""
    gift = {
        "objective": f"the Objective {link.value}{against}",
        "edge": f"{link.value} Edge",
        "alignment": f"the Alignment {link.value}",
        "opens": "the first scene",
    }.get(link.part, f"the Extra {link.value}")
    return f"{the(link.row)} {gift}"


def _report(play: Play[State], forced: Sequence[Link], dropped: Sequence[Row]) -> None:
    for row in dropped:
        confide(play, f"There is no room in this Ordeal for {the(row)}.", "BRS-049")
    for link in forced:
        confide(play, f"The only way left gives {described(link)}.", "BRS-G12")


class Draft(Step[State]):
    turn: SeatId

    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [_PICKS[part](self.turn) for part in matrix.open_parts(state.matrix)]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        return [AskToStartOver(player.seat) for player in state.factions]

    def run(self, play: Play[State]) -> None:
        play.state.tale.stage = "map"
        generating.sketch_map(play.state.matrix, play.state.tale.number)
        confide(play, "Every Faction has its Objective, Extra and Edge. The draft is over.", "BRS-055")


class SettleMap(Step[State]):
    """With the whole situation before them, the players have a last chance to throw it away."""

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [DrawMap(state.tale.keeper)]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        return [AskToStartOver(player.seat) for player in state.factions]


class Assign(Prompt[State]):
    """One turn of the draft. It offers only what leaves the situation possible to complete."""

    part: ClassVar[Part]
    thing: ClassVar[str]
    button: ClassVar[str]
    advice: ClassVar[str]

    def say(self, value: Any) -> str:
        return f"{value} (Thematic)" if isinstance(value, Element) and value.thematic else str(value)

    def fields(self, situation: Situation, answer: dict[str, Any]) -> list[Field]:
        """Each field's options are those that fit the earlier ones. With no answer yet, they are all."""
        legal = list(matrix.links(situation, self.part))
        rows = [situation.row(name) for name in dict.fromkeys(link.row for link in legal)]
        for_row = [link for link in legal if link.row == (answer.get("row") or rows[0]).id]
        rest = [] if answer else legal
        values = list({str(link.value): link.value for link in for_row + rest}.values())
        fields: list[Field] = [
            Pick("row", "Faction", rows, default=rows[0]),
            Pick("value", self.thing, values, say=self.say, default=values[0]),
        ]
        if self.part == "objective":
            for_value = [link for link in for_row if link.value == answer.get("value")] or for_row
            targets = list(dict.fromkeys(link.target for link in for_value + rest if link.target))
            is_aimed = ("value", [value for value in values if value.goal is not Goal.SURVIVE])
            fields.append(
                Pick("target", "Against", targets, default=next(iter(targets), None), when=is_aimed)
            )
        return fields

    def form(self, state: State) -> Form:
        note = Text("words", "Add who, why or how", TALES.motives, folded=True, rule="BRS-054")
        return Form(
            "Give any Faction one thing. You choose yours later",
            [*self.fields(state.matrix, {}), note],
            rule="BRS-048",
            button=self.button,
            help=self.advice,
        )

    def narrow(self, view: View, answer: dict[str, Any]) -> Sequence[Field]:
        return self.fields(view.matrix, answer)

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        link = rng.choice(list(matrix.links(state.matrix, self.part)))
        aimed = {"target": link.target or None} if self.part == "objective" else {}
        return {"row": state.matrix.row(link.row), "value": link.value} | aimed

    def preview(self, view: View, row: Row, value: Any, words: str, target: str | None = None) -> Preview:
        link, says = Link(self.part, row.id, value, target or ""), self.advice
        if isinstance(value, Objective):
            test = criterion(value.goal, value.amount, the(link.target))
            says = f"{value.tale.replace('{target}', the(link.target))} {test}"
        elif isinstance(value, Element):
            says = generating.about(value)
        return Preview(f"You give {described(link)}. {says}", "Assign it")

    def resolve(self, play: Play[State], row: Row, value: Any, words: str, target: str | None = None) -> None:
        state, link = play.state, Link(self.part, row.id, value, target or "")
        if refusal := matrix.objection(state.matrix, link):
            raise refusal
        confide(play, f"{state.name(self.seat)} gives {described(link)}.", "BRS-048")
        if words:
            row.notes.append(words)
            confide(play, f"“{words}”", "BRS-054")
        _report(play, *matrix.make(state.matrix, link))
        seats = faction_seats(state)
        play.pending(Draft).turn = seats[(seats.index(self.seat) + 1) % len(seats)]


class AssignObjective(Assign):
    part, thing, button = "objective", "Objective", "Give an Objective"
    advice = "An Objective is worth 10 VP, and sets one Faction against another."


class AssignExtra(Assign):
    part, thing, button = "extra", "Extra", "Give an Extra"
    advice = "An Extra gives a Faction a special rule, for better or worse."


class AssignSecondExtra(Assign):
    part, thing, button = "second_extra", "Extra", "Give a second Extra"
    advice = "Here every Faction has a second Extra."


class AssignEdge(Assign):
    part, thing, button = "edge", "Edge", "Give Edge"
    advice = "Each Edge Token is a reroll in every Clash."

    def say(self, value: Any) -> str:
        return f"{value} Edge"


class AssignAlignment(Assign):
    part, thing, button = "alignment", "Alignment", "Give an Alignment"
    advice = "The hero gains by thwarting the Faction Aligned with the Witch King, and helping the Opposed."


class AssignChronicler(Assign):
    part, thing, button = "opens", "First Chronicler", "Give the first scene"
    advice = "Its player frames the first scene."

    def say(self, value: Any) -> str:
        return "Whoever plays it"


_PICKS: dict[Part, type[Assign]] = {
    kind.part: kind
    for kind in (
        AssignObjective,
        AssignExtra,
        AssignSecondExtra,
        AssignEdge,
        AssignAlignment,
        AssignChronicler,
    )
}


class AskToStartOver(Prompt[State]):
    whim = 0

    def form(self, state: State) -> Form:
        return Form(
            "Challenge the whole situation",
            [Text("words", "Your objection", SUGGEST.objections, required=True)],
            rule="BRS-055",
            button="Start over",
            help="If most of the Faction Players stand with you, all the elements are rolled anew.",
            rare=True,
        )

    def resolve(self, play: Play[State], words: str) -> None:
        confide(play, f"{play.state.name(self.seat)} would start over: “{words}”", "BRS-055")
        play.then(StartOver(voters=[seat for seat in faction_seats(play.state) if seat != self.seat]))


class StartOver(Vote[State]):
    rule, yes, no = "BRS-055", "Start over", "Keep it"

    def question(self, state: State) -> str:
        return "Throw this situation away, and roll a new one?"

    def cast(self, play: Play[State], seat: SeatId, aye: bool) -> None:
        confide(play, f"{play.state.name(seat)} {'stands' if aye else 'sits'}.", self.rule)

    def run(self, play: Play[State]) -> None:
        carries = 2 * (1 + sum(self.ballots.values())) > len(self.voters) + 1
        confide(play, "The situation is thrown away." if carries else "The situation stands.", self.rule)
        if carries:
            play.unwind(to=PickFactions)
            play.then(RollElements())


class PickFactions(Step[State]):
    """The last to choose has no choice, and takes what is left when the Factions are unveiled."""

    def run(self, play: Play[State]) -> None:
        state, seats = play.state, play.state.matrix.pick_order or _pick_order(play)
        state.tale.stage = "picks"
        play.say(f"Factions are chosen by {listed(map(state.name, seats))}, in that order.", rule="BRS-057")
        play.then(*(PickFaction(seat) for seat in seats[:-1]))


def target_of(table: Sands, row: Row) -> str:
    names = {THE_HERO: "the hero", THE_KING: table.annals.foe.name}
    return names.get(row.target, the(row.target)) if table.is_a("final") else the(row.target)


def summary(table: Sands, row: Row) -> str:
    """All that the matrix says of a Faction, and what the players added."""
    facts = [f"{row.edge} Edge"]
    if row.alignment:
        facts.append(row.alignment)
    if row.opens:
        facts.append("first Chronicler")
    extras = [f"Its Extra is {extra}: {extra.says}" for extra in row.extras]
    notes = [f"“{note}”" for note in row.notes]
    aim = matrix.aim(row, target_of(table, row))
    return " ".join([f"Objective: {aim}", *extras, f"{listed(facts)}.", *notes])


class PickFaction(Ask[State]):
    def form(self, state: State) -> Form:
        rows = [row for row in state.matrix.rows if row.seat is None]
        row = Pick("row", "Faction", rows, default=rows[0])
        return Form("Choose the Faction that you will play", [row], rule="BRS-057", button="Take it")

    def preview(self, view: Sands, row: Row) -> Preview:
        assert row.objective is not None
        target = target_of(view, row)
        test = criterion(row.objective.goal, row.objective.amount, target)
        says = [f"Your Objective: {matrix.aim(row, target)}", test, *(f"“{note}”" for note in row.notes)]
        return Preview(" ".join(says), f"Play {the(row)}")

    def resolve(self, play: Play[State], row: Row) -> None:
        row.seat = self.seat
        confide(play, f"{play.state.name(self.seat)} takes {the(row)}.", "BRS-057")
