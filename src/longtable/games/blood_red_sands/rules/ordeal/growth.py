"""The hero changes: healing, Legend, Edge and Doom, sobriquets and scars, the Chronicle, and retirement."""

from collections.abc import Sequence

from longtable.engine import Ask, Choice, Form, Pick, Play, Preview, SeatId, Step, Text
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.components import LONGEST_NAME
from longtable.games.blood_red_sands.rules.narration import LONGEST, lines, telling
from longtable.games.blood_red_sands.rules.ordeal.epilogue import earned
from longtable.games.blood_red_sands.rules.ordeal.heroes import heal
from longtable.games.blood_red_sands.rules.refreshing import sworn
from longtable.games.blood_red_sands.state import Alignment, Hero, Sands, Slot, State
from longtable.kit import count

LONGEST_CHRONICLE = 6000
LEAST_GOOD_LEGEND = 8


def hero_of(table: Sands) -> Hero:
    return table.annals.heroes[table.hero.seat]


class HeroChanges(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, saga, player = play.state, play.state.annals, play.state.hero
        state.tale.stage = "growth"
        hero, is_alive = heal(state, player), player.fate != "dead"
        hero.ordeals, hero.doom = hero.ordeals + 1, player.doom + 1
        play.heading("The hero changes" if is_alive else "The hero is remembered", rule="BRS-173")
        for faction in state.factions:
            if faction.alignment != Alignment.NEUTRAL:
                outcome = (
                    f"The {faction.alignment} Faction {'succeeded' if faction.objective_met else 'failed'}"
                )
                if (faction.alignment == Alignment.ALIGNED) == faction.objective_met:
                    saga.king_edge += 1
                    play.say(f"{outcome}: 1 Edge to {saga.foe}.", rule="BRS-170")
                elif is_alive:
                    hero.edge += 1
                    play.say(f"{outcome}: 1 Edge to {hero}.", rule="BRS-169")
        if is_alive:
            play.say(f"{hero} heals, and now bears {hero.doom} Doom.", rule="BRS-171")
            self.award(play)
        else:
            hero.fate = "dead"
        play.then(WriteChronicle(player.seat))

    def award(self, play: Play[State]) -> None:
        state, seat, legends = play.state, play.state.hero.seat, earned(play.state).legends
        if legends and not any(faction.objective_met for faction in state.factions):
            play.say("No Faction met its Objective, so there is nothing to make a Legend of.", rule="BRS-167")
            legends = []
        state.annals.records[-1].legends = list(legends)
        play.then(*(MarkLegend(seat, size) for size in legends))
        play.then(*[RaiseTrait(seat, size, len(legends)) for size in legends[:1]])
        for number, vow in enumerate(state.hero.vows):
            play.then(Bestow(state.tale.keeper if vow.kept else seat, number))


class MarkLegend(Choice[State, Slot]):
    size: int

    def choices(self, state: Sands) -> Sequence[Slot]:
        """Dice of that size or, if need be, smaller."""
        slots = [slot for each in hero_of(state).components for slot in each.slots if not slot.legendary]
        smaller = sorted((slot for slot in slots if slot.size < self.size), key=lambda slot: -slot.size)
        return [slot for slot in slots if slot.size == self.size] or smaller

    def form(self, state: State) -> Form:
        slots = self.choices(state)
        return Form(
            f"You have earned a d{self.size} Legend: which Trait are you known for?",
            [Pick("choice", "Trait", slots, default=slots[0])],
            rule="BRS-166",
            button="Make it Legendary",
            help="A Legendary die is never rolled: it always shows its top face.",
        )

    def resolve(self, play: Play[State], choice: Slot) -> None:
        choice.legendary = True
        play.say(f"{choice} becomes Legendary.", rule="BRS-166")


class RaiseTrait(Choice[State, Slot]):
    legend: int
    times: int
    raised: str = ""

    def choices(self, state: Sands) -> Sequence[Slot]:
        slots = [
            s for s in hero_of(state).components[0].slots if s.size < self.legend and s.id != self.raised
        ]
        return sorted(slots, key=lambda slot: (not slot.legendary, slot.size))

    def form(self, state: State) -> Form:
        slots = self.choices(state)
        words = telling("What taught you", lines(state, TALES.growth, trait=slots[0].trait), "BRS-168")
        fields = [Pick("choice", "Trait", slots, default=slots[0]), words]
        return Form("Raise one of your own Traits by a die size", fields, rule="BRS-168", button="Raise it")

    def larger(self, table: Sands, slot: Slot) -> int:
        return min(size for size in table.figures.die_sizes if size > slot.size)

    def preview(self, view: Sands, choice: Slot, words: str) -> Preview:
        return Preview(f"{choice} becomes a d{self.larger(view, choice)}.")

    def resolve(self, play: Play[State], choice: Slot, words: str = "") -> None:
        play.say(f"{choice} grows to a d{self.larger(play.state, choice)}.", rule="BRS-168")
        play.quote(self.seat, words, rule="BRS-168")
        choice.size = self.larger(play.state, choice)
        if self.times > 1:
            play.then(RaiseTrait(self.seat, self.legend, self.times - 1, choice.id))


class Bestow(Ask[State]):
    """For a Vow kept, the others' sobriquet, which the Record Keeper writes down. For one broken, a scar."""

    vow: int

    def form(self, state: Sands) -> Form:
        vow, hero = state.hero.vows[self.vow], hero_of(state)
        patterns, worn = (TALES.sobriquets, hero.sobriquets) if vow.kept else (TALES.scars, hero.scars)
        start = (3 * state.tale.number + state.tale.chapter) % len(patterns)
        unused = [each for each in patterns[start:] + patterns[:start] if each not in worn]
        label = f"Give {hero} a sobriquet" if vow.kept else "Choose a scar"
        words = Text(
            "words", "Sobriquet" if vow.kept else "Scar", unused, required=True, max=2 * LONGEST_NAME
        )
        advice = f"The Vow that {sworn(state, vow)} was {'kept. Ask the others what they think' if vow.kept else 'broken'}."
        return Form(label, [words], rule="BRS-172", button="Write it down", help=advice)

    def resolve(self, play: Play[State], words: str) -> None:
        hero, is_kept = hero_of(play.state), play.state.hero.vows[self.vow].kept
        play.say(f"{hero} {'is hailed as' if is_kept else 'bears a scar:'} “{words}”.", rule="BRS-172")
        (hero.sobriquets if is_kept else hero.scars).append(words)


class WriteChronicle(Ask[State]):
    def form(self, state: Sands) -> Form:
        names = {"hero": state.hero.main, "place": state.hero.main.place}
        note = f"One of {state.figures.chronicle_words} words or more earns your hero 1 Edge."
        fields = [
            Text(
                "name",
                "This Ordeal's name",
                lines(state, TALES.ordeals, **names),
                required=True,
                max=2 * LONGEST_NAME,
            ),
            Text("summary", "In short", lines(state, TALES.summaries, **names), required=True, max=LONGEST),
            Text(
                "chronicle",
                "A full Chronicle, for 1 Edge",
                max=LONGEST_CHRONICLE,
                help=note,
                folded=True,
                rule="BRS-169",
            ),
        ]
        return Form("Continue your Chronicle", fields, rule="BRS-172", button="Write it down", help=note)

    def preview(self, view: Sands, name: str, summary: str, chronicle: str) -> Preview:
        words, needed = len(chronicle.split()), view.figures.chronicle_words
        return Preview(
            f"{count(words, 'word')}: {'that earns 1 Edge' if words >= needed else f'{needed} would earn 1 Edge'}."
            * bool(words)
        )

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


def fate_in_retirement(hero: Hero) -> str:
    good = sum(slot.size >= LEAST_GOOD_LEGEND for slot in hero.legends)
    return (
        "hunted" if hero.doom > len(hero.legends) else "peaceful" if 2 * good > len(hero.legends) else "bleak"
    )


def retire(play: Play[State], seat: SeatId, why: str, rule: str) -> None:
    """A player is out of the hunt for the Witch King. If they had a hero, they may tell what became of them."""
    saga = play.state.annals
    saga.out.append(seat)
    if hero := saga.heroes.get(seat):
        hero.fate = "retired"
        play.say(f"{hero} retires, {why}.", rule=rule)
        play.then(Coda(seat))
    else:
        play.say(f"{play.state.name(seat)} will have no hero in this Saga.", rule=rule)


class Coda(Ask[State]):
    def form(self, state: Sands) -> Form:
        hero = state.annals.heroes[self.seat]
        fate = fate_in_retirement(hero)
        advice = {
            "hunted": "With more Doom than Legends, they die at the Witch King's hand in the end.",
            "peaceful": "With more great Legends than small, they find peace.",
            "bleak": "With no more great Legends than small, their end is bleak.",
        }[fate]
        suggestions = lines(state, TALES.codas[fate], hero=hero.components[0], king=state.annals.foe)
        words = Text("words", "Their last days, or leave it a mystery", suggestions, max=LONGEST)
        return Form(
            f"What becomes of {hero}?", [words], rule="BRS-174", button="Close the Chronicle", help=advice
        )

    def resolve(self, play: Play[State], words: str) -> None:
        hero = play.state.annals.heroes[self.seat]
        fates = {
            "hunted": "is hunted down by the Witch King",
            "peaceful": "finds peace",
            "bleak": "comes to a bleak end",
        }
        hero.coda = words
        play.say(f"{hero} {fates[fate_in_retirement(hero)]}.", rule="BRS-174")
        play.quote(self.seat, words, rule="BRS-174")
