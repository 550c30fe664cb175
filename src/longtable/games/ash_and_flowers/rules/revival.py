"""Death Springs, Soul Heal, and hearing the dead."""

from collections.abc import Sequence

from longtable.engine import Ask, Forgo, Form, Pick, Play, Preview, Prompt, Text
from longtable.games.ash_and_flowers import odds
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.shapes import Feat
from longtable.games.ash_and_flowers.rules import numbers, stage
from longtable.games.ash_and_flowers.rules.acts import WhileAlive, d20
from longtable.games.ash_and_flowers.rules.calendar import make_contact
from longtable.games.ash_and_flowers.state import Figure, State, Status
from longtable.kit import exactly, listed
from longtable.kit.referee import REFEREE, Act, tell

FEAT_WORDS = {
    Feat.HYMN: "In a place that the referee marks, a d20 of 15 or more reaches any lost souls who will talk.",
    Feat.SCYTHE: "When an ally is about to be downed, d20 + 5 against the foe's Fortitude halves the damage.",
    Feat.PEACE: "On a long rest, a d20 of 15 or more finds a Lost Soul who will help in one battle.",
}


def deathseer_words(hero: Figure) -> str:
    marks = numbers.deathseer(hero)
    shifts = {
        "Raw magic": marks.raw,
        "Concocted magic": marks.concocted,
        "healing": marks.healing,
        "Perseverance against the elements": marks.elemental,
        "Armor": marks.armor,
        "Fortitude": marks.fortitude,
        "Instinct against magic on the mind": marks.numb,
        "Charisma": marks.charisma,
        "Reflex": marks.reflex,
    }
    said = [f"{name} {shift:+}" for name, shift in shifts.items() if shift]
    return listed(said + [f"Dazzled {marks.dazzled} by bright light"] * bool(marks.dazzled))


def revive(state: State, hero: Figure) -> None:
    hero.status, hero.health = Status.UP, hero.most_health
    stage.put_near(state, hero, hero.square)


def use_spring(play: Play[State], dead: Sequence[Figure]) -> None:
    for hero in dead:
        if hero.deathseer >= FIGURES.most_revivals:
            hero.status = Status.GONE
            tell(play, hero, "has been revived too often to come back.", rule="ASH-044")
            continue
        revive(play.state, hero)
        hero.deathseer += 1
        does = f"rises from the Death Spring with Deathseer {hero.deathseer}: {deathseer_words(hero)}."
        tell(play, hero, does, rule="ASH-045")
        if hero.deathseer == 1 and not hero.feat:
            play.then(SoulHeal(hero.id))


class SoulHeal(WhileAlive):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [kind(state.figure(self.who).runner, self.who) for kind in (PerformSoulHeal, ForgoSoulHeal)]


class PerformSoulHeal(Act[State]):
    whim = 5.0

    def form(self, state: State) -> Form:
        return Form(
            f"{state.figure(self.who).label} may try a Soul Heal", rule="ASH-061", button="Perform it"
        )

    def preview(self, view: State) -> Preview:
        chance = exactly(odds.d20(view, view.figure(self.who), 0, view.rules.soul_heal_target))
        return Preview(
            f"A chance of {chance} to halve Deathseer 1 and gain a feat. There is only this one try."
        )

    def resolve(self, play: Play[State]) -> None:
        hero, target = play.state.figure(self.who), play.state.rules.soul_heal_target
        succeeds, total = d20(play, hero, "Soul Heal", 0, target)
        so = "It halves Deathseer 1" if succeeds else "It fails, and Deathseer 1 stays whole"
        tell(
            play,
            hero,
            f"performs Soul Heal: {total} against {target}. {so}.",
            rule="ASH-062" if succeeds else "ASH-064",
        )
        if succeeds:
            play.then(FeatIsDue(hero.id))


class ForgoSoulHeal(Act[State]):
    def form(self, state: State) -> Form:
        return Form(
            "Do without", rule="ASH-061", button="Do without", grave=True, help="It is never offered again."
        )

    def resolve(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "does without a Soul Heal.", rule="ASH-061")


class FeatIsDue(WhileAlive):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [ChooseFeat(state.figure(self.who).runner, self.who)]


class ChooseFeat(Act[State]):
    def form(self, state: State) -> Form:
        fields = [Pick("feat", "Feat", list(Feat), default=Feat.SCYTHE)]
        return Form(f"Choose {state.figure(self.who).label}'s feat", fields, rule="ASH-063", button="Take it")

    def preview(self, view: State, feat: Feat) -> Preview:
        return Preview(f"{FEAT_WORDS[feat]} It rests for 3 days after each try.")

    def resolve(self, play: Play[State], feat: Feat) -> None:
        play.state.figure(self.who).feat = feat
        tell(play, play.state.figure(self.who), f"takes the feat {feat}.", rule="ASH-063")


def enter_marked_place(play: Play[State], souls: str) -> None:
    state = play.state
    state.souls = souls
    play.say("The dead are close to this place.", rule="ASH-066")
    play.then(*(HymnIsOpen(hero.id) for hero in state.living if hero.feat is Feat.HYMN))


class HymnIsOpen(WhileAlive):
    def lapses(self, state: State) -> bool:
        return super().lapses(state) or not numbers.feat_is_ready(state, state.figure(self.who))

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [kind(state.figure(self.who).runner, self.who) for kind in (SingHymn, KeepSilent)]


class SingHymn(Act[State]):
    def form(self, state: State) -> Form:
        return Form(
            f"{state.figure(self.who).label} may use Hymn for the Lost", rule="ASH-065", button="Listen"
        )

    def preview(self, view: State) -> Preview:
        chance = exactly(odds.d20(view, view.figure(self.who), 0, FIGURES.contact_at))
        return Preview(f"A chance of {chance} to reach any lost souls here. The feat then rests for 3 days.")

    def resolve(self, play: Play[State]) -> None:
        if make_contact(play, play.state.figure(self.who), rule="ASH-065"):
            play.then(SoulsAnswer(REFEREE))


class KeepSilent(Act[State], Forgo[State]):
    topic = "hymn"

    def form(self, state: State) -> Form:
        return Form("Save the feat", rule="ASH-065", button="Save the feat")

    def resolve(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "does not call to the dead.", rule="ASH-065")


class SoulsAnswer(Ask[State]):
    def form(self, state: State) -> Form:
        suggestions = [state.souls] * bool(state.souls) + ["No soul here is willing to speak."]
        fields = [Text("words", "They say", suggestions, required=True, max=400)]
        return Form("Do any lost souls answer?", fields, rule="ASH-066", button="Tell them")

    def resolve(self, play: Play[State], words: str) -> None:
        play.reveal()
        play.quote(self.seat, words, rule="ASH-066")
        if play.state.story:
            play.state.story.passage.append(words)
