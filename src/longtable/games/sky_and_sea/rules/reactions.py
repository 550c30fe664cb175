"""Abilities in battle, and the reactions that can spoil a hit once it has been announced."""

from collections.abc import Sequence
from typing import ClassVar

from longtable.engine import Form, Play, Preview, Prompt, Refused, SeatId, Window
from longtable.games.sky_and_sea import odds
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.kinds import ability_summary, pool_name
from longtable.games.sky_and_sea.content.shapes import GRACE, Ability
from longtable.games.sky_and_sea.rules import arms, ways
from longtable.games.sky_and_sea.rules.acts import roll, rolled
from longtable.games.sky_and_sea.rules.secrets import bands_may_fall, its, show_ability
from longtable.games.sky_and_sea.state import MISS, Blow, Fact, Figure, Outcome, State, View
from longtable.kit import an, upper_first
from longtable.kit.referee import Act, tell


def ability_of(figure: Figure, name: str) -> Ability:
    return next(each for each in figure.abilities if each.name == name)


def card_of(name: str) -> str:
    return FIGURES.ability_cards.get(name, "SKY-H05")


def use(play: Play[State], figure: Figure, ability: Ability) -> None:
    show_ability(figure, ability.name)
    if ability.pays:
        figure.now[ability.pays] -= ability.cost
        if ability.pays is GRACE:
            bands_may_fall(play.state, figure, ability.cost)
    if play.is_heard:
        cost = f", for {ability.cost} {pool_name(ability.pays)}" if ability.pays else ""
        tell(play, figure, f"uses {ability.name}{cost}.", rule=card_of(ability.name))


def outcome_of(state: State, blow: Blow) -> Outcome:
    return MISS if blow.spoiled else arms.outcome_on(state.figure(blow.target), blow, state.rules)


def in_flight(state: State) -> Blow | None:
    """The Attack under way, if the battle and both its parties still are, and it can still reach."""
    battle = state.battle
    if battle is None or battle.victor or (blow := battle.blow) is None:
        return None
    attacker, target = state.standing(blow.attacker), state.standing(blow.target)
    return blow if attacker and target and (blow.ranged or attacker.place == target.place) else None


class Response(Window[State], kw_only=True):
    """A pause for the target of an Attack."""

    expects_a_response = True

    def lapses(self, state: State) -> bool:
        return in_flight(state) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        attacker, target = self.parties(state)
        return (target if seat == target.runner else attacker).is_delegated

    def parties(self, state: State) -> tuple[Figure, Figure]:
        blow = state.fight.blow
        assert blow is not None
        return state.figure(blow.attacker), state.figure(blow.target)


def offer_reactions(play: Play[State], blow: Blow, target: Figure) -> bool:
    """Gives whether the target has any to make."""
    names = []
    for each in target.abilities:
        if each.use != "reaction" or each.name in blow.reactions:
            continue
        if ways.can_pay(target, [each]) and ways.applies(each, blow.conditions):
            names.append(each.name)
    if not names or outcome_of(play.state, blow) is MISS:
        return False
    play.then(Reactions(abilities=names))
    return True


class Reactions(Response, kw_only=True):
    abilities: list[str]

    rule: ClassVar[str] = "SKY-064"
    topic: ClassVar[str] = "reactions"
    go_on: ClassVar[str] = "Take the hit"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        (_, target), blow = self.parties(state), state.fight.blow
        if blow and target.is_hero and outcome_of(state, blow) is MISS:  # It has been amended.
            return ()
        return [React(target.runner, target.id, name) for name in self.abilities]


class React(Act[State]):
    ability: str

    def form(self, state: State) -> Form:
        blow = state.fight.blow
        assert blow is not None
        outcome = outcome_of(state, blow)
        kind = "A grab" if blow.grabs else "A miss" if outcome is MISS else f"{upper_first(an(outcome))} hit"
        label = f"{kind} is about to land on {state.figure(self.who).label}"
        return Form(label, rule="SKY-064", button=self.ability)

    def preview(self, view: View) -> Preview:
        ability = ability_of(view.figure(self.who), self.ability)
        return Preview(f"{odds.escape_words(view, ability)} {ability_summary(ability)}")

    def resolve(self, play: Play[State]) -> None:
        state, blow, target = play.state, play.state.fight.blow, play.state.figure(self.who)
        ability = next((each for each in target.abilities if each.name == self.ability), None)
        if blow is None or ability is None or not ways.can_pay(target, [ability]):
            raise Refused(f"{target.label} can no longer use {self.ability}.", rule="SKY-G15")
        play.cancel(Reactions)
        play.reveal()
        use(play, target, ability)
        blow.reactions.append(ability.name)
        blow.bonus += ability.bonus
        _spoil(play, blow, ability, state.figure(blow.attacker), target)
        offer_reactions(play, blow, target)


def _spoil(play: Play[State], blow: Blow, ability: Ability, attacker: Figure, target: Figure) -> None:
    number = None if ability.must_beat is None else target.core[ability.must_beat]
    core = "" if number is None else its(play.state, target, Fact(str(ability.must_beat)), number, core=True)
    if knack := ability.disadvantage:
        if number is not None and min(blow.kept, attacker.dice[knack]) + blow.bonus <= number:
            blow.spoiled = True
            play.say(f"With {knack.title()} disadvantage it cannot beat {core}.", rule="SKY-067")
            return
        face = roll(play, attacker, knack, "disadvantage")
        blow.kept = min(blow.kept, face)
        does = f"has {knack.title()} disadvantage: {rolled(attacker, knack, face)}"
        tell(play, attacker, f"{does}, so the result is {blow.result}.", rule="SKY-065")
    if number is not None and blow.result <= number:
        blow.spoiled = True
        play.say(f"{blow.result} does not beat {core}.", rule="SKY-066")
