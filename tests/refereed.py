"""Ambush: a small game with a referee, for testing what stands on the engine.

In each round the heroes are all asked at once, and act in the order in which they answer. Then the referee
moves the ogre, unless it has been handed to a bot, which is the referee's secret.
"""

from dataclasses import replace

from msgspec import Struct, structs

from longtable.engine import (
    Ask,
    Card,
    Content,
    Credit,
    Entries,
    Form,
    Game,
    Kind,
    Move,
    Number,
    Pick,
    Prompt,
    Result,
    Role,
    Rows,
    Scenario,
    Step,
    Upload,
)
from longtable.kit.entries import chosen_entry, entry_field

REFEREE = 0
RULE = "AMB-1"


class Ogre(Struct):
    name: str
    life: int = 50


CONTENT = Content(
    [Kind(id="ogre", title="Ogre", plural="Ogres", shape=Ogre, played_in="cave")],
    Entries({"ogre": {"Grub": Ogre("Grub"), "Runt": Ogre("Runt", 1)}}),
)


class State(Struct):
    players: list[str | None]
    life: int | None
    handed_over: bool = False
    pictures: list[str] = []


class Round(Step[State]):
    to_act: list[int]

    defers = True

    def prompts(self, state):
        return [kind(seat) for seat in self.to_act for kind in (Strike, Rush, Hide, Shove, Grab, StandFast)]

    def run(self, play):
        play.then(Stomp(REFEREE), new_round(play.state))


def new_round(state):
    return Round(list(range(1, len(state.players))))


class Strike(Prompt[State]):
    button = "Strike"

    def form(self, state):
        return Form("Your turn", rule=RULE, button=self.button)

    def resolve(self, play):
        play.say(f"Hero {self.seat}: {self.button}.", rule=RULE)
        play.state.life -= 1
        if play.state.life <= 0:
            play.finish(Result([self.seat], "Heroes", "The ogre falls."))
        play.then(Round([seat for seat in play.pending(Round).to_act if seat != self.seat]))


class Rush(Strike):
    button = "Rush"


class Hide(Strike):
    button = "Hide"


class Shove(Strike):
    button = "Shove"


class Grab(Strike):
    button = "Restrain"


class StandFast(Strike):
    button = "Stand Fast"


class Stomp(Ask[State]):
    def is_delegated(self, state, seat):
        return state.handed_over

    def form(self, state):
        return Form("Move the ogre", rule=RULE, button="Stomp")

    def resolve(self, play):
        play.say("The ogre stomps.", rule=RULE)


class HandOver(Prompt[State]):
    def form(self, state):
        return Form("Hand the ogre to a bot, or take it back", rule=RULE, button="Hand over")

    def resolve(self, play):
        play.state.handed_over = not play.state.handed_over


class Amend(Prompt[State]):
    def form(self, state):
        fields = [Pick("what", "What", ["nothing", "life"], default="nothing"), Number("to", "To", 1, 99, 9)]
        return Form("Amend the ogre", fields, rule=RULE, button="Amend")

    def resolve(self, play, what, to):
        play.state.life = to if what == "life" else play.state.life


class Show(Prompt[State]):
    def form(self, state):
        more = Rows("more", "More", [Upload("picture", "Picture")], max=3)
        return Form("Show a picture", [Upload("picture", "Picture"), more], rule=RULE, button="Show")

    def resolve(self, play, picture, more):
        play.state.pictures += [picture, *(row["picture"] for row in more)]


def start(setup):
    players = [None if seat in setup.empty else name for seat, name in enumerate(setup.names)]
    state = State(players, chosen_entry(setup.rules["ogre"], CONTENT, "ogre").entry.life)
    return state, new_round(state)


def reseat(play, seat, name):
    play.state.players[seat] = name


def steady(turn):
    """It would sooner meddle than play, so a test can see whether it is given the referee's tools."""
    if (amend := turn.offered(Amend)) and turn.view.handed_over and turn.view.life != 77:
        return Move(amend, {"what": "life", "to": 77})
    return Move(turn.required[0])


ROLES = [
    Role("Referee", "Ogre", "The Keeper", referee=True),
    *(Role("Hero", "Heroes", name) for name in ("Ash", "Birch", "Cedar")),
]
CAVE = Scenario(
    id="cave",
    title="The cave",
    roles=ROLES,
    seats=3,
    min_seats=2,
    start=start,
    house_rules=[
        entry_field("ogre", "Ogre", CONTENT, "ogre"),
        Number("torches", "Torches", 0, 9, 2, folded=True),
    ],
)

AMBUSH = Game(
    id="ambush",
    title="Ambush",
    credit=Credit("The Book of Ogres", "Nobody", note="We have only its first page."),
    package=__name__,
    state=State,
    scenarios=[CAVE, replace(CAVE, id="open", title="An open table", seats=4)],
    cards={RULE: Card("A round", "The heroes act, and then the ogre.", "house ruling")},
    view=lambda state, seat: (
        state if seat == REFEREE else structs.replace(state, life=None, handed_over=False)
    ),
    imagine=lambda view, rng: structs.replace(view, life=view.life or rng.randint(1, 99)),
    anytime=lambda state, seat: [HandOver(seat), Amend(seat), Show(seat)] if seat == REFEREE else [],
    steady=steady,
    content=CONTENT,
    reseat=reseat,
)
