"""A foe's turn: a card is drawn, and then the move that it calls for plays out."""

from collections.abc import Sequence
from random import Random

from longtable.engine import Field, Form, Pick, Picks, Play, Preview, Prompt, Refused, Values
from longtable.games.ash_and_flowers import odds
from longtable.games.ash_and_flowers.content.kinds import move_summary
from longtable.games.ash_and_flowers.content.shapes import Group, Move
from longtable.games.ash_and_flowers.content.tarot import GROUPS, TAROT, Card
from longtable.games.ash_and_flowers.rules import aiming, decks, numbers, stage, star
from longtable.games.ash_and_flowers.rules.acts import InTurn
from longtable.games.ash_and_flowers.rules.moves import make_move
from longtable.games.ash_and_flowers.rules.turns import Flee, walk
from longtable.games.ash_and_flowers.state import Draw, Figure, Square, State
from longtable.kit import exactly, listed
from longtable.kit.referee import Act, named, tell


class FoeTurn(InTurn):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [DrawCard(state.figure(self.who).runner, self.who)]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        foe = state.figure(self.who)
        return [Flee(foe.runner, foe.id)] * numbers.can_move(foe)


class DrawCard(Act[State]):
    def form(self, state: State) -> Form:
        advice = "The card decides its move."
        return Form(
            f"{state.figure(self.who).label}'s turn", rule="ASH-020", button="Draw its card", help=advice
        )

    def resolve(self, play: Play[State]) -> None:
        foe, fight = play.state.figure(self.who), play.state.combat
        card = decks.draw(play, foe)
        fight.draw, fight.deed = Draw(by=foe.id, cards=[card.name], turn=fight.turns), None
        if play.is_heard:
            stars = f" {'✦' * GROUPS[card.group].stars}".rstrip()
            tell(play, foe, f"draws {card.spoken}{stars}.", rule=GROUPS[card.group].rule)
        play.then(StarRises(foe.id) if card.group is Group.STAR else CardPlays(foe.id, card.name))


class StarRises(InTurn):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [DrawTwo(state.figure(self.who).runner, self.who)]


class DrawTwo(Act[State]):
    def form(self, state: State) -> Form:
        return Form("The Star calls for two more cards", rule="ASH-034", button="Draw them")

    def preview(self, view: State) -> Preview:
        foe = view.figure(self.who)
        none, one, two = map(
            exactly, odds.majors_among_two(decks.whole_deck(view, foe), decks.cards_left(view, foe))
        )
        return Preview(
            f"Two majors reset the fight: {two}. One uncovers a weakness: {one}. "
            f"None weakens the foe: {none}."
        )

    def resolve(self, play: Play[State]) -> None:
        foe, fight = play.state.figure(self.who), play.state.combat
        assert fight.draw is not None
        for _ in range(2):
            fight.draw.cards.append(decks.draw(play, foe, fight.draw.cards).name)
        pair = [TAROT[name] for name in fight.draw.cards[1:]]
        play.say(f"The Star brings {listed(card.spoken for card in pair)}.", rule="ASH-034")
        fight.draw.says = star.shine(play, foe, majors=sum(card.is_major for card in pair))
        if play.state.rules.star_cards_act:
            play.then(*(CardPlays(foe.id, card.name) for card in pair))


class CardPlays(InTurn):
    card: str

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        foe = state.figure(self.who)
        for each in state.figures if TAROT[self.card].group in foe.oracle else ():
            if each.is_hero != foe.is_hero and each.stands:
                return PlayCard(foe.runner, foe.id, self.card), Direct(foe.runner, foe.id, self.card)
        return ()

    def run(self, play: Play[State]) -> None:
        tell(
            play,
            play.state.figure(self.who),
            f"can do nothing with {TAROT[self.card].spoken}.",
            rule="ASH-G08",
        )


def _play(play: Play[State], foe: Figure, card: Card, move: Move, targets: Sequence[Figure]) -> None:
    if targets:
        make_move(play, foe, move, targets, rule=GROUPS[card.group].rule)
    else:
        tell(play, foe, f"has nobody in reach of {move.name}, and the card is spent.", rule="ASH-G21")


class PlayCard(Act[State]):
    """As the foe would if left to itself."""

    card: str

    whim = 10.0

    def form(self, state: State) -> Form:
        foe = state.figure(self.who)
        move = aiming.usual_way(foe, foe.oracle[TAROT[self.card].group])
        return Form(f"{self.card}: {move.name}", rule="ASH-020", button="Play it")

    def preview(self, view: State) -> Preview:
        foe = view.figure(self.who)
        move = aiming.usual_way(foe, foe.oracle[TAROT[self.card].group])
        square = aiming.best_square(view, foe, move)
        sure, tied, places = aiming.usual_targets(view, foe, move, square)
        walks = f"It moves {foe.square.feet_to(square)} feet. " * (square != foe.square)
        says = [f"{walks}{move.name}: {move_summary(move)}.", odds.on_each(view, foe, move, sure)]
        if places:
            says += [f"It picks {places} of these by lot.", odds.on_each(view, foe, move, tied)]
        return Preview(" ".join(filter(None, says)) + " Nobody is in reach." * (not (sure or places)))

    def resolve(self, play: Play[State]) -> None:
        state, foe, card = play.state, play.state.figure(self.who), TAROT[self.card]
        move = aiming.usual_way(foe, foe.oracle[card.group])
        walk(play, foe, aiming.best_square(state, foe, move))
        sure, tied, places = aiming.usual_targets(state, foe, move, foe.square)
        _play(play, foe, card, move, sure + [play.draw(tied) for _ in range(places)])


class Direct(Act[State]):
    """The referee says where the foe goes and whom it aims at."""

    card: str

    def form(self, state: State) -> Form:
        foe = state.figure(self.who)
        written = foe.oracle[TAROT[self.card].group]
        usual, ways = aiming.usual_way(foe, written), aiming.ways(written)
        squares = stage.in_a_stride(state, foe) if numbers.can_move(foe) else [foe.square]
        square = aiming.best_square(state, foe, usual)
        fields = [
            Pick(
                "way", "As", list(ways), say=str.capitalize, default="attack" if usual.is_hostile else "aid"
            ),
            Pick("to", "Moves to", squares, say=lambda each: stage.bearing(foe.square, each), default=square),
            self._targets(state, usual, square, [each for each in state.figures if each.is_on_stage]),
        ]
        return Form(f"{foe.label}: {written.name}", fields, rule="ASH-G21", button="Aim it yourself")

    def _targets(self, state: State, move: Move, square: Square, options: list[Figure]) -> Picks:
        sure, tied, places = aiming.usual_targets(state, state.figure(self.who), move, square)
        return Picks("targets", "On", options, say=named, default=sure + tied[:places])

    def _way(self, state: State, way: str) -> Move:
        return aiming.ways(state.figure(self.who).oracle[TAROT[self.card].group])[way]

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        if not (answer["way"] and answer["to"]):
            return ()
        move = self._way(view, answer["way"])
        return [
            self._targets(
                view, move, answer["to"], aiming.reached(view, view.figure(self.who), move, answer["to"])
            )
        ]

    def sample(self, state: State, rng: Random) -> Values:
        return (
            {field.name: field.read(None) for field in self.form(state).fields} if rng.random() < 0.5 else {}
        )

    def preview(self, view: State, way: str, to: Square, targets: list[Figure]) -> Preview:
        move = self._way(view, way)
        chances = odds.on_each(view, view.figure(self.who), move, [view.figure(each.id) for each in targets])
        return Preview(
            f"{move_summary(move)}. {chances or 'It is aimed at nobody, so the card is wasted.'}", "Play it"
        )

    def resolve(self, play: Play[State], way: str, to: Square, targets: list[Figure]) -> None:
        state, foe, card, move = (
            play.state,
            play.state.figure(self.who),
            TAROT[self.card],
            self._way(play.state, way),
        )
        reached = aiming.reached(state, foe, move, to)
        if far := [each.label for each in targets if each not in reached]:
            raise Refused(f"{move.name} cannot be used on {listed(far)} from there.", rule="ASH-G21")
        if move.targets in ("all", "allies") and len(targets) < len(reached):
            raise Refused(f"{move.name} takes in all {len(reached)} in its reach.", rule="ASH-G21")
        if move.targets in ("one", "ally") and len(targets) > 1:
            raise Refused(f"{move.name} has one target, and you chose {len(targets)}.", rule="ASH-G21")
        closest = stage.nearest(to, [each for each in reached if each.stands])
        if (
            GROUPS[card.group].nearest
            and move.targets == "one"
            and any(each not in closest for each in targets)
        ):
            raise Refused(f"{card.name} is for the nearest who is standing.", rule=GROUPS[card.group].rule)
        walk(play, foe, to)
        if reached and not targets:
            tell(play, foe, f"holds back {move.name}.", rule="ASH-G21")
        else:
            _play(play, foe, card, move, targets)
