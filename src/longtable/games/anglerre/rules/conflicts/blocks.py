"""Blocks: keeping someone safe, or keeping something from being done."""

from longtable.engine import Form, Play, Text, toggle
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.basics.acts import Act, pick_skill
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.bearing import applies
from longtable.games.anglerre.state import Block, Deed, Figure, Roll, State, Zone
from longtable.kit import choose, pick
from longtable.kit.referee import tell

DEEDS: dict[Deed, str] = {
    "attack": "Attack",
    "manoeuvre": "Manoeuvre",
    "move": "Move",
    "draw": "Draw a weapon",
}


class SetBlock(Act):
    whim = 0.4

    def _is_last(self, state: State) -> bool:
        return all(
            each.posture.has_acted or each.attached_to for each in state.enemies(state.figure(self.who))
        )

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        friends = state.friends(figure)
        aims = ({"protect": "Protect someone"} if friends else {}) | {
            deed: f"Stop foes: {words.lower()}" for deed, words in DEEDS.items()
        }
        fields = [
            choose("aim", "To", aims),
            *[pick("friend", "Whom", friends, when=("aim", ["protect"]))] * bool(friends),
            pick("foe", "Only this foe", state.enemies(figure), optional=True, when=("aim", list(DEEDS))),
            pick_skill(figure, sheet.rollable(state, figure)),
            toggle(
                "until_turn",
                "Until my next turn",
                default=self._is_last(state),
                folded=not self._is_last(state),
                rule="LOA-G19",
            ),
            *actions.aside_fields(state, figure),
            Text("words", "How", ["I stand in the way."], folded=True, max=200),
        ]
        advice = (
            "Your total becomes the block's strength, which a foe must beat."
            + " Every foe has acted, so one that ends with this exchange would do nothing."
            * self._is_last(state)
        )
        return Form("Block", fields, rule="LOA-104", button="Block", help=advice)

    def resolve(
        self,
        play: Play[State],
        aim: str,
        foe: Figure | None,
        skill: str,
        until_turn: bool,
        move: Zone | None,
        extras: int,
        words: str,
        friend: Figure | None = None,
    ) -> None:
        stops = next((deed for deed in DEEDS if deed == aim), None)
        target = friend or foe
        block = Block(
            by=self.who, strength=0, stops=stops, target=target.id if target else "", until_turn=until_turn
        )
        _raise(play, block, skill, Aside(move, extras))
        play.quote(self.seat, words, rule="LOA-104")


class BlockThat(Act):
    foe: str

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        skills = [
            each for each in sheet.rollable(state, figure) if each != "Athletics" or not figure.posture.dodged
        ]
        return Form(
            f"Block {state.figure(self.foe).label}",
            [pick_skill(figure, skills)],
            rule="LOA-104",
            button="Block",
        )

    def resolve(self, play: Play[State], skill: str) -> None:
        figure, foe = play.state.figure(self.who), play.state.figure(self.foe)
        figure.gaze = ""
        stops = next((deed for deed in DEEDS if deed == foe.posture.intent), None)
        _raise(play, Block(by=self.who, strength=0, stops=stops or "attack", target=foe.id), skill, Aside())
        foe.posture.is_thwarted = True


def _raise(play: Play[State], block: Block, skill: str, aside: Aside) -> None:
    state, figure = play.state, play.state.figure(block.by)
    side = actions.acting(
        state,
        figure,
        skill,
        ["block", actions.manner(state, skill)],
        state.find(block.target) if block.stops else None,
        aside,
    )
    side.item = actions.in_hand(figure, skill)
    spent = actions.spend(play, figure, aside)
    figure.posture.is_blocking = True
    roll = actions.unopposed(state, figure.does(purpose(state, block)), "LOA-104", side, 0)
    rolls.begin(play, roll, Blocked(block), needs_leave=bool(block.stops), spent=spent)


def purpose(state: State, block: Block) -> str:
    target = state.find(block.target)
    if not block.stops:
        return f"protects {target.label if target else 'a friend'}"
    return f"blocks any attempt{f' by {target.label}' if target else ''} to {DEEDS[block.stops].lower()}"


class Blocked(rolls.Outcome):
    block: Block

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, block = play.state, self.block
        if state.is_fighting:
            hurts = bool(applies(state, roll, roll.actor, "hold hurts"))
            made = Block(
                by=block.by,
                strength=roll.margin,
                stops=block.stops,
                target=block.target,
                until_turn=block.until_turn,
                hurts=hurts,
            )
            state.fight.blocks.append(made)
            tell(
                play,
                state.figure(block.by),
                f"{purpose(state, block)}, at {rung(made.strength)}.",
                rule="LOA-104",
            )
