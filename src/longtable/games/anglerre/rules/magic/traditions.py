"""Traditions of magic: what each gives and forbids, and the corruption of taking what is forbidden."""

from longtable.engine import Form, Play, Refused, Text
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.kit import choose, chosen_entry, entry_field
from longtable.kit.referee import tell


def costs_a_point(figure: Figure, power: str, stunt: str) -> bool:
    return bool(figure.tradition and figure.tradition.is_dark and figure.tradition.bars(power, stunt))


def owes(figure: Figure) -> bool:
    """A corruption aspect for each forbidden skill and stunt. The dark owe one qualm for them all."""
    tradition = figure.tradition
    if tradition is None:
        return False
    forbidden = sum(tradition.bars(each) for each in figure.powers)
    forbidden += sum(tradition.bars(each.stunt.group, each.stunt.name) for each in figure.taken)
    kinds = [each.kind for each in figure.aspects if each.is_lasting]
    if tradition.is_dark:
        return bool(forbidden) and "qualm" not in kinds
    return kinds.count("corruption") < min(forbidden, len(kinds))


class Adopt(Act):
    whim = 0.02

    def form(self, state: State) -> Form:
        label = f"{state.figure(self.who).label} follows a tradition"
        fields = [entry_field("tradition", "Tradition", CONTENT, "tradition")]
        return Form(label, fields, rule="LOA-467", button=label, rare=True)

    def resolve(self, play: Play[State], tradition: str) -> None:
        figure, (_, chosen, entries) = (
            play.state.figure(self.who),
            chosen_entry(tradition, CONTENT, "tradition"),
        )
        if fault := chosen.breach(figure.powers):
            raise Refused(fault, rule="LOA-467")
        figure.tradition = chosen
        if chosen.falls_to and chosen.falls_to not in sheet.catalogue(play.state).of("race"):
            play.state.custom_races.append(entries.of("race")[chosen.falls_to])
        tell(play, figure, f"follows {chosen.name}.", rule="LOA-467")


class Corrupt(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        if figure.tradition and figure.tradition.is_dark:
            fields = [Text("text", "Aspect", ["I Remember the Light"], required=True, max=80)]
            return Form(
                f"{figure.label} still knows a gentler magic",
                fields,
                rule="LOA-467",
                button="Take the aspect",
            )
        own = [each.text for each in figure.aspects if each.is_lasting and each.kind != "corruption"]
        return Form(
            f"Forbidden magic corrupts {figure.label}",
            [
                choose("old", "Give up", {text: text for text in reversed(own)}),
                Text(
                    "text", "For", [f"Once {own[-1]}"[:80], "Power Is Its Own Excuse"], required=True, max=80
                ),
            ],
            rule="LOA-468",
            button="Be corrupted",
        )

    def resolve(self, play: Play[State], text: str, old: str = "") -> None:
        figure = play.state.figure(self.who)
        if aspects.named(figure, text):
            raise Refused(f"{figure.label} has that aspect already.", rule="LOA-468")
        figure.aspects = [each for each in figure.aspects if each.text != old or not each.is_lasting]
        aspects.place(play, figure, Aspect(text=text, kind="corruption" if old else "qualm"))
        tell(play, figure, f"is now “{text}”.", rule="LOA-468" if old else "LOA-467")
        fallen = (
            sheet.catalogue(play.state).of("race").get(figure.tradition.falls_to if figure.tradition else "")
        )
        if fallen and all(each.kind == "corruption" for each in figure.aspects if each.is_lasting):
            figure.race = fallen
            tell(play, figure, f"has nothing left uncorrupted, and becomes: {fallen.name}.", rule="LOA-468")
