"""The Token Pool, and a fight from its start to its end."""

from collections.abc import Sequence

from longtable.engine import Forgo, Form, Play, Prompt, Step
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.shapes import BINDING
from longtable.games.ash_and_flowers.rules import cast, numbers, stage
from longtable.games.ash_and_flowers.rules.acts import WhileAlive
from longtable.games.ash_and_flowers.rules.aftermath import FightEnds
from longtable.games.ash_and_flowers.rules.moves import lift
from longtable.games.ash_and_flowers.rules.oracle import FoeTurn
from longtable.games.ash_and_flowers.rules.turns import HeroTurn
from longtable.games.ash_and_flowers.state import Fight, Figure, State
from longtable.kit.referee import REFEREE, Act, Victor, tell


def begin_fight(play: Play[State]) -> None:
    state = play.state
    state.fight = Fight()
    play.reveal()
    if state.broken_off:
        _recover(play)
    for figure in state.figures:
        figure.used, figure.fresh_wounds = [], 0
        if figure.is_on_stage:
            stage.put_near(state, figure, figure.square)
    play.then(*(SoulWaits(hero.id) for hero in state.living if hero.has_soul), NextToken())


def _recover(play: Play[State]) -> None:
    play.state.broken_off = False
    for foe in [each for each in play.state.foes if each.is_alive]:
        lost = foe.most_health - foe.health
        if (healed := lost if play.state.rules.reengage_heal == "full" else min(lost, foe.fresh_wounds)) > 0:
            foe.health += healed
            tell(play, foe, f"has healed {healed} since the last fight.", rule="ASH-018")


class SoulWaits(WhileAlive):
    def lapses(self, state: State) -> bool:
        return super().lapses(state) or not (state.is_fighting and state.figure(self.who).has_soul)

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [kind(state.figure(self.who).runner, self.who) for kind in (CallSoul, KeepSoul)]


class CallSoul(Act[State]):
    def form(self, state: State) -> Form:
        label = f"Is this the battle for {state.figure(self.who).label}'s Lost Soul?"
        return Form(
            label, rule="ASH-070", button="Call it", help="It fights beside you in one battle, and then goes."
        )

    def resolve(self, play: Play[State]) -> None:
        hero = play.state.figure(self.who)
        play.state.check_room(1)
        soul = cast.add_hero(play.state, FIGURES.lost_soul, hero.seat)
        hero.has_soul, soul.is_soul, soul.by_bot = False, True, hero.by_bot
        stage.put_near(play.state, soul, hero.square)
        tell(play, hero, "calls a Lost Soul to the fight.", rule="ASH-070")


class KeepSoul(Act[State], Forgo[State]):
    topic = "soul"

    def form(self, state: State) -> Form:
        return Form("Keep it for another", rule="ASH-070", button="Keep it")

    def resolve(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "keeps the Lost Soul for another battle.", rule="ASH-070")


def _victor(state: State) -> Victor | None:
    party = foes = False
    for figure in state.figures:
        if figure.is_hero:
            party = party or (figure.stands and not figure.is_soul)
        else:
            foes = foes or figure.stands
    return state.combat.victor or (
        None if party and foes else "heroes" if party else "foes" if foes else "nobody"
    )


class NextToken(Step[State]):
    """Between any two turns."""

    def run(self, play: Play[State]) -> None:
        state, fight = play.state, play.state.combat
        play.reveal()  # What comes next depends on whether any foe is unseen.
        _end_turn(state)
        if (victor := _victor(state)) == "heroes" and not fight.victor:
            for foe in [each for each in state.foes if each.unseen and each.is_alive]:
                cast.come_into_view(play, foe)
            victor = _victor(state)
        if victor:
            play.then(FightEnds(victor))
        elif state.unattended and fight.turns >= FIGURES.last_turn:
            play.say(f"After {fight.turns} turns, both sides draw off.", rule="ASH-H05")
            play.then(FightEnds("nobody", capped=True))
        else:
            _sift_pool(state)
            if not fight.pool:
                _begin_round(play)
            _begin_turn(play, _draw_token(play))
            play.then(NextToken())


def _sift_pool(state: State) -> None:
    """Only those who stand keep their tokens."""
    pool = []
    for token in state.combat.pool:
        if (figure := state.find(token)) and figure.stands:
            pool.append(token)
    state.combat.pool = pool


def _draw_token(play: Play[State]) -> Figure:
    state = play.state
    token = play.draw_card(
        state.combat.pool,
        deck="tokens",
        by=REFEREE,
        why="the next turn",
        say=lambda id: state.figure(id).label,
    )
    return state.figure(token)


def _begin_round(play: Play[State]) -> None:
    state, fight = play.state, play.state.combat
    for figure in state.figures:
        if spells := figure.spells:
            figure.spells = [each for each in spells if each.round >= fight.round or not each.lasts_a_round]
        figure.has_reacted = False
        cast.note_footing(state, figure)
    fight.round += 1
    fight.pool, fight.drawn = [figure.id for figure in state.figures if figure.stands], []
    play.heading(f"Round {fight.round}", rule="ASH-015")


def _begin_turn(play: Play[State], figure: Figure) -> None:
    state, fight = play.state, play.state.combat
    fight.turns += 1
    fight.drawn.append(figure.id)
    fight.up, fight.actions, fight.has_acted = figure.id, numbers.actions(figure), False
    if state.rules.one_round == "next_turn":
        for each in state.figures:
            if spells := each.spells:
                each.spells = [spell for spell in spells if spell.by != figure.id or not spell.lasts_a_round]
    if not fight.actions:
        play.say(f"{figure.label}'s token is drawn. Paralyzed, it must pass.", rule="ASH-G14")
        return
    if play.is_heard:
        play.say(f"{figure.label}'s token is drawn.", rule="ASH-012")
    play.then(HeroTurn(figure.id) if figure.is_hero else FoeTurn(figure.id))


def _end_turn(state: State) -> None:
    if figure := state.find(state.combat.up):
        lift(figure, *BINDING)
        figure.stand_in = False
    state.combat.up = None
