"""The hero changes: healing, Legend, Edge and Doom, sobriquets and scars, and the Chronicle."""

from collections.abc import Sequence

from longtable.engine import Ask, Choice, Form, Pick, Play, Preview, Step, Text
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.clash.vows import sworn
from longtable.games.blood_red_sands.rules.components.building import LONGEST_NAME
from longtable.games.blood_red_sands.rules.narration import LONGEST, lines, telling
from longtable.games.blood_red_sands.rules.ordeal.epilogue import earned
from longtable.games.blood_red_sands.rules.ordeal.heroes import heal
from longtable.games.blood_red_sands.state import Alignment, Hero, Sands, Slot, State
from longtable.kit import count

LONGEST_TITLE = 2 * LONGEST_NAME
LONGEST_CHRONICLE = 6000


def hero_of(table: Sands) -> Hero:
    return table.annals.heroes[table.hero.seat]


class HeroChanges(Step[State]):
    """A Broken hero gains all that one who walked away would. A dead one is only remembered."""

    def run(self, play: Play[State]) -> None:
        state, player = play.state, play.state.hero
        state.tale.stage = "growth"
        hero = heal(state, player)
        hero.ordeals += 1
        hero.doom = player.doom + 1
        if player.fate == "dead":
            hero.fate = "dead"
        play.heading("The hero is remembered" if hero.fate else "The hero changes", rule="BRS-173")
        _award_edge(play)
        if not hero.fate:
            play.say(f"{hero.name} heals, and now bears {hero.doom} Doom.", rule="BRS-171")
            _award_legends(play)
            for number, vow in enumerate(player.vows):
                play.then(Bestow(state.tale.keeper if vow.kept else player.seat, number))
        play.then(WriteChronicle(player.seat))


def _award_edge(play: Play[State]) -> None:
    saga, hero = play.state.annals, hero_of(play.state)
    for faction in play.state.factions:
        if faction.alignment == Alignment.NEUTRAL:
            continue
        outcome = f"The {faction.alignment} Faction {'succeeded' if faction.objective_met else 'failed'}"
        if faction.objective_met == (faction.alignment == Alignment.ALIGNED):
            saga.king_edge += 1
            play.say(f"{outcome}: 1 Edge to {saga.foe}.", rule="BRS-170")
        elif not hero.fate:
            hero.edge += 1
            play.say(f"{outcome}: 1 Edge to {hero}.", rule="BRS-169")


def _award_legends(play: Play[State]) -> None:
    state, seat, legends = play.state, play.state.hero.seat, earned(play.state).legends
    if not legends:
        play.say(f"With {state.hero.vp} VP, no Trait becomes Legendary.", rule="BRS-166")
    elif not any(faction.objective_met for faction in state.factions):
        play.say("No Faction met its Objective, so there is nothing to make a Legend of.", rule="BRS-167")
    else:
        play.then(*(MarkLegend(seat, size) for size in legends))
        play.then(RaiseTrait(seat, max(legends), times=len(legends)))


class MarkLegend(Choice[State, Slot]):
    size: int

    def choices(self, state: Sands) -> Sequence[Slot]:
        """Dice of that size or, if need be, smaller."""
        slots = [slot for each in hero_of(state).components for slot in each.slots if not slot.legendary]
        smaller = sorted((slot for slot in slots if slot.size < self.size), key=lambda slot: -slot.size)
        return [slot for slot in slots if slot.size == self.size] or smaller

    def run(self, play: Play[State]) -> None:
        if not self.choices(play.state):
            play.say(f"No die is left that could take a d{self.size} Legend.", rule="BRS-166")
        super().run(play)

    def form(self, state: State) -> Form:
        slots = self.choices(state)
        return Form(
            f"You have earned a d{self.size} Legend: which Trait are you known for?",
            [Pick("choice", "Trait", slots, default=slots[0])],
            rule="BRS-166",
            button="Make it Legendary",
            help="A Legendary die always shows its top face. On a Feature, it is lost if the Feature is.",
        )

    def resolve(self, play: Play[State], choice: Slot) -> None:
        choice.legendary = True
        play.state.annals.records[-1].legends.append(choice.size)
        play.say(f"{choice} becomes Legendary.", rule="BRS-166")


class RaiseTrait(Choice[State, Slot]):
    """One that is smaller than the Legend earned. An epic ending raises two different ones."""

    legend: int
    times: int
    raised: str = ""

    def choices(self, state: Sands) -> Sequence[Slot]:
        own = hero_of(state).components[0].slots
        slots = [slot for slot in own if slot.size < self.legend and slot.id != self.raised]
        return sorted(slots, key=lambda slot: (not slot.legendary, slot.size))

    def form(self, state: State) -> Form:
        slots = self.choices(state)
        words = telling("What taught you", lines(state, TALES.growth, trait=slots[0].trait), "BRS-168")
        fields = [Pick("choice", "Trait", slots, default=slots[0]), words]
        return Form("Raise one of your own Traits by a die size", fields, rule="BRS-168", button="Raise it")

    def larger(self, table: Sands, slot: Slot) -> int:
        return min(size for size in table.figures.die_sizes if size > slot.size)

    def preview(self, view: Sands, choice: Slot, words: str) -> Preview:
        legend = ", and stays Legendary" if choice.legendary else ""
        return Preview(f"{choice} becomes a d{self.larger(view, choice)}{legend}.")

    def resolve(self, play: Play[State], choice: Slot, words: str = "") -> None:
        size = self.larger(play.state, choice)
        play.say(f"{choice} grows to a d{size}.", rule="BRS-168")
        play.quote(self.seat, words, rule="BRS-168")
        choice.size = size
        if self.times > 1:
            play.then(RaiseTrait(self.seat, self.legend, self.times - 1, choice.id))


class Bestow(Ask[State]):
    """The others' sobriquet for a Vow kept, which the Record Keeper writes down, or else a scar."""

    vow: int

    def form(self, state: Sands) -> Form:
        vow, hero = state.hero.vows[self.vow], hero_of(state)
        if vow.kept:
            label, advice = (
                f"Give {hero.name} a sobriquet",
                "was kept. Agree on a name with the other Factions",
            )
            thing, ideas, worn = "Sobriquet", TALES.sobriquets, hero.sobriquets
        else:
            label, advice = "Choose a scar, of body or mind", "was not kept. A scar changes no dice"
            thing, ideas, worn = "Scar", TALES.scars, hero.scars
        start = (3 * state.tale.number + state.tale.chapter) % len(ideas)
        unworn_first = sorted(ideas[start:] + ideas[:start], key=lambda idea: idea in worn)
        return Form(
            label,
            [Text("words", thing, unworn_first, required=True, max=LONGEST_TITLE)],
            rule="BRS-172",
            button="Write it down",
            help=f"The Vow that {sworn(state, vow)} {advice}.",
        )

    def resolve(self, play: Play[State], words: str) -> None:
        hero = hero_of(play.state)
        if play.state.hero.vows[self.vow].kept:
            play.say(f"{hero.name} is hailed as “{words}”.", rule="BRS-172")
            hero.sobriquets.append(words)
        else:
            play.say(f"{hero.name} bears a scar: “{words}”.", rule="BRS-172")
            hero.scars.append(words)


def _in_a_title(place: str) -> str:
    return " ".join(word if word in ("the", "of", "a") else word.capitalize() for word in place.split())


class WriteChronicle(Ask[State]):
    def form(self, state: Sands) -> Form:
        names = {"hero": state.hero.main, "place": state.hero.main.place}
        titles = lines(state, TALES.ordeals, place=_in_a_title(state.hero.main.place))
        summaries = lines(state, TALES.summaries, **names)
        reward = f"A full Chronicle, of {state.figures.chronicle_words} words or more, earns 1 Edge."
        fields = [
            Text("name", "This Ordeal's name", titles, required=True, max=LONGEST_TITLE),
            Text("summary", "In short", summaries, required=True, max=LONGEST),
            Text("chronicle", "A full Chronicle", max=LONGEST_CHRONICLE, folded=True, rule="BRS-169"),
        ]
        advice = "This is its last page." if hero_of(state).fate else reward
        label = "Add this Ordeal to your hero's Chronicle"
        return Form(label, fields, rule="BRS-172", button="Write it down", help=advice)

    def preview(self, view: Sands, name: str, summary: str, chronicle: str) -> Preview:
        if not chronicle or hero_of(view).fate:
            return Preview()
        words, needed = len(chronicle.split()), view.figures.chronicle_words
        worth = "that earns 1 Edge" if words >= needed else f"{needed} would earn 1 Edge"
        return Preview(f"{count(words, 'word')}: {worth}.")

    def resolve(self, play: Play[State], name: str, summary: str, chronicle: str) -> None:
        state, hero = play.state, hero_of(play.state)
        state.annals.records[-1].name = name
        hero.chronicle.append(f"{name}. {summary}")
        play.say(f"This Ordeal is remembered as “{name}”.", rule="BRS-172")
        play.quote(self.seat, summary, rule="BRS-172")
        play.quote(self.seat, chronicle, rule="BRS-169")
        if len(chronicle.split()) >= state.figures.chronicle_words and not hero.fate:
            hero.edge += 1
            play.say(f"For a full Chronicle, 1 Edge to {hero}.", rule="BRS-169")
